"""Grapples, webs, fire and swallowing: what holds on to its target."""

from turnwright.importers.statblocks.prose.clauses.clause import Clauses, Found, damage_of, group
from turnwright.importers.statblocks.prose.phrases import count
from turnwright.importers.statblocks.prose.reading import DoesNotFit, Reading
from turnwright.importers.statblocks.words import slug

clause = Clauses()


@clause(r"until (?:this|the) grapple ends(?=,)", complete=False)
@clause(r"until (?:this|the) grapple ends$")
def _while_grappled(reading: Reading, found: Found) -> None:
    reading.require("escape")


@clause(
    r"if <me> isn't already \w+ing (?:a|another) creature",
    r"(?:if )?<me> doesn't have (?P<count><count>) other creatures grappled",
    r"<me> has (?P<count><count>) \w+, each of which can grapple (?:only )?one target",
    r"<me> (?P<busy>can't) (?:\w+|use <my> \w+(?: \w+)? on|make \w+ attacks against)"
    r" (?:another target|other targets)",
)
def _grapple_limit(reading: Reading, found: Found) -> None:
    reading.require("escape")
    reading.put("holds", count(group(found, "count") or "one"))
    if group(found, "busy"):
        reading.put("busy", True)


@clause(r"<me> can automatically hit the target with <my> \w+")
def _automatic_hit(reading: Reading, found: Found) -> None:
    reading.require("escape")
    reading.require("bonus")
    reading.put("auto-hit", True)


_TAKES = r"takes (?P<amount><amount>) (?P<type><type>) damage"
_EACH_TURN = r"at the start of each of (?:its|the target's) turns"


@clause(rf"(?:<them> )?{_TAKES} {_EACH_TURN}", rf"{_EACH_TURN}, <them> {_TAKES}")
def _ongoing(reading: Reading, found: Found) -> None:
    reading.require("inflicts")
    reading.put("ongoing", damage_of(found))


@clause(r"(?:<them> )?(?P<breath>at risk of suffocating|unable to breathe|can't breathe)(?=$|, )")
def _smothered(reading: Reading, found: Found) -> None:
    reading.require("escape")
    reading.remind("The target cannot breathe")


@clause(
    r"(?:if the target is a creature or a flammable object, it|<them>) (?:ignites|catches fire)$"
)
def _ignite(reading: Reading, found: Found) -> None:
    reading.affect()
    reading.inflict("burning")


@clause(r"until (?:a creature|someone) takes an action to douse the fire(?=,)", complete=False)
def _while_burning(reading: Reading, found: Found) -> None:
    reading.require_inflicted("burning")


@clause(
    r"as an action, <them> can make a DC ?(?P<dc><n>) Strength check,"
    r" (?:escaping from|bursting|breaking) the \w+ on a success",
    r"a creature can use its action to make a DC ?(?P<dc><n>) Strength check to free itself"
    r"(?P<others> or another creature)?, ending the effect on a success",
)
def _break_free(reading: Reading, found: Found) -> None:
    reading.require_inflicted("restrained")
    reading.put("escape", int(found["dc"]))
    if group(found, "others"):
        reading.remind("Another creature can make the check to free it")


@clause(
    r"the effect (?:also )?ends if the \w+ is destroyed",
    r"the \w+ (?:has AC \d|can also be attacked and destroyed).+",
)
def _cut_free(reading: Reading, found: Found) -> None:
    reading.require("escape")
    reading.remind(found[0])


@clause(
    r"<me> makes (?:one|an?) (?P<attack>\w+) attack against an? (?P<size><size>) or smaller"
    r" (?:target|creature) \w+ is grappling"
)
def _bite_to_swallow(reading: Reading, found: Found) -> None:
    bite = reading.attacks.get(slug(found["attack"]), {})
    if "damage" not in bite:
        raise DoesNotFit
    kept = ("bonus", "reach", "damage", "type", "extra", "tags")
    reading.begin({key: bite[key] for key in kept if key in bite})
    reading.action.update({"needs-target": ["grappled"], "target-size": found["size"].lower()})


@clause(
    r"if the attack hits, <them> (?:takes the \w+'s damage(?:,| and)(?: the target)? )?"
    r"is (?:also )?swallowed, and the grapple ends",
    r"if the target is an? (?P<size><size>) or smaller creature grappled by <me>,"
    r" <them> is swallowed, and the grapple ends",
    r"(?P<saved>be) swallowed(?: whole)?(?: by <me>)?$",
)
def _swallow(reading: Reading, found: Found) -> None:
    reading.require("save" if group(found, "saved") else "bonus")
    size = group(found, "size") or reading.size_limit or reading.action.get("target-size")
    reading.put("swallow", {"max-size": size} if size else {})
    reading.outcome_due = True  # Until the text says what it is like inside.


@clause(
    r"(?:while swallowed, )?<them> is blinded and restrained, it has total cover against attacks"
    rf" and other effects outside <me>, and it {_TAKES} at the start of each of <me>'s turns"
)
def _inside(reading: Reading, found: Found) -> None:
    reading.part("swallow").update(damage_of(found))
    reading.outcome_due = False


@clause(
    r"(?:an? \w+|<me>) can have only (?P<count><count>) (?:creature|target)s? swallowed at a time"
)
def _room_inside(reading: Reading, found: Found) -> None:
    reading.part("swallow")["holds"] = count(found["count"])


@clause(
    r"if <me> takes (?P<damage><n>) damage or more on a single turn from (?:the swallowed creature"
    r"|a creature inside it), <me> must succeed on a DC ?(?P<dc><n>) Constitution <save> at the"
    r" end of that turn or regurgitate (?:the creature|all swallowed creatures), which falls? prone"
    r" in a space within <n><ft> of <me>$"
)
def _regurgitate(reading: Reading, found: Found) -> None:
    keys = {"gags-at": int(found["damage"]), "save": "con", "mark": int(found["dc"])}
    reading.part("swallow").update(keys)


@clause(
    r"if <me> dies, a swallowed creature is no longer restrained by it and can escape from the"
    r" corpse (?:by )?using (?P<feet><n>)<ft> of movement, exiting prone"
)
def _out_of_the_corpse(reading: Reading, found: Found) -> None:
    reading.part("swallow")["way-out"] = int(found["feet"])
