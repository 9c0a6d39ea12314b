"""How an affliction goes on: worse on a bad save, or ended by waking."""

from turnwright.importers.statblocks.block import Data
from turnwright.importers.statblocks.prose.clauses.clause import Clauses, Found, group
from turnwright.importers.statblocks.prose.phrases import dice, span
from turnwright.importers.statblocks.prose.reading import DoesNotFit, Reading

clause = Clauses()

_BADLY = (
    r"if (?:(?:the <save> fails|<them> fails the <save>) by (?P<by><n>) or more"
    r"|its <save> result is (?P<result><n>) or lower), <them> "
)


def _worsen(reading: Reading, found: Found, keys: Data) -> None:
    reading.require("save")
    by = int(found["by"]) if found["by"] else reading.effect["mark"] - int(found["result"])
    reading.put("worse", {"fails-by": by} | keys)


@clause(
    _BADLY + r"(?:is|falls|becomes) (?:also )?(?P<condition><condition>)"
    r" (?:for the same duration|while poisoned in this way)"
)
def _fails_badly(reading: Reading, found: Found) -> None:
    if "repeat-save" in reading.effect:  # The two would not end together.
        raise DoesNotFit
    lasting = {key: reading.effect[key] for key in ("lasts", "until") if key in reading.effect}
    _worsen(reading, found, {"inflicts": [found["condition"].lower()]} | lasting)


@clause(
    _BADLY + r"is instead poisoned for (?P<amount><amount>) minutes and (?P<condition><condition>)"
    r" while poisoned in this way"
)
def _poisoned_badly(reading: Reading, found: Found) -> None:
    inflicts = ["poisoned", found["condition"].lower()]
    _worsen(reading, found, {"inflicts": inflicts, "minutes": dice(found["amount"])})


@clause(_BADLY + r"also (?P<ages>ages .{1,40} years)$")
def _ages(reading: Reading, found: Found) -> None:
    _worsen(reading, found, {"reminder": f"The target {found['ages']}."})


@clause(r"the aging effect can be reversed .+")
def _aging_reversed(reading: Reading, found: Found) -> None:
    worse = reading.part("worse")
    worse["reminder"] = f"{worse.get('reminder', '')} {found[0]}.".strip()


_SHAKEN = (
    r"(?:another creature|someone) (?:can use|uses|takes) an action to"
    r" (?:wake (?:it|<them>)|shake (?:it|<them>) awake)"
)


@clause(
    r"(?:this effect ends(?: for a creature)? if|<them> wakes up if|or until) <them>"
    rf" (?P<hurt>takes damage),? or (?:if )?{_SHAKEN}",
    _SHAKEN,
)
def _wakes(reading: Reading, found: Found) -> None:
    sleep = reading.effect.get("worse", reading.effect)
    if "unconscious" not in sleep.get("inflicts", ()):
        raise DoesNotFit
    sleep["ends-on"] = ["damage", "shaken"] if group(found, "hurt") else ["shaken"]


@clause(r"(?:this|the) effect ends (?:early )?(?:if|when) <them> takes (?:any )?damage$")
def _ends_on_damage(reading: Reading, found: Found) -> None:
    reading.require("inflicts")
    reading.put("ends-on", ["damage"])


@clause(r"<them> must repeat the <save> at the end of its next turn$")
def _second_save(reading: Reading, found: Found) -> None:
    reading.require("save")
    reading.require("inflicts")
    reading.put("worsens", {})
    reading.outcome_due = True


@clause(r"on a success, the effect ends(?: on <them>)?$")
def _second_save_made(reading: Reading, found: Found) -> None:
    reading.require("worsens")


@clause(
    r"on a failure, <them> is (?P<condition><condition>)"
    r"(?: for (?P<count><n>) (?P<unit>minute|hour|day)s?)?"
)
def _second_save_failed(reading: Reading, found: Found) -> None:
    worsens = reading.part("worsens")
    worsens["inflicts"] = [found["condition"].lower()]
    if found["count"]:
        worsens["lasts"] = span(found["count"], found["unit"])
    reading.outcome_due = False


@clause(
    r"(?:if the (?P<type><type>) damage reduces the target to 0 hit points, the target"
    r"|a creature reduced to 0 hit points by <words>) is stable but poisoned for (?P<count><n>)"
    r" (?P<unit>minute|hour)s?, even after regaining hit points, and (?:is )?"
    r"(?P<condition><condition>) while poisoned in this way"
)
def _knockout(reading: Reading, found: Found) -> None:
    reading.require("damage")
    if group(found, "type") not in ("", reading.effect.get("type")):
        raise DoesNotFit
    inflicts = ["poisoned", found["condition"].lower()]
    reading.put("knockout", {"inflicts": inflicts, "lasts": span(found["count"], found["unit"])})


@clause(
    r"(?:<them> )?(?:is|be|becomes?) (?P<name>cursed|diseased)(?: with [a-z ]{1,40})?"
    r"(?: if it is a creature)?$"
)
def _curse(reading: Reading, found: Found) -> None:
    reading.affect()
    reading.inflict(found["name"].lower())


@clause(r"until (?:the disease is|it is) cured")
def _disease(reading: Reading, found: Found) -> None:
    reading.require("inflicts")
    reading.inflict("diseased")
