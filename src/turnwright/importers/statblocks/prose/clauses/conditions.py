"""Conditions, and how long they last."""

from turnwright.importers.statblocks.prose.clauses.clause import Clauses, Found, group
from turnwright.importers.statblocks.prose.phrases import pattern, span
from turnwright.importers.statblocks.prose.reading import DoesNotFit, Reading

clause = Clauses()


@clause(
    r"until (?:this|the) poison ends, <them> is (?:also )?(?P<condition><condition>)",
    r"<them> is (?:also )?(?P<condition><condition>) while poisoned in this way",
    r"while poisoned in this way, <them> (?:is (?:also )?(?P<condition><condition>)"
    r"|can't regain hit points(?=$|, and))",
)
def _while_poisoned(reading: Reading, found: Found) -> None:
    reading.require_inflicted("poisoned")
    reading.inflict(group(found, "condition") or "unhealable")


@clause(
    r"(?:<them> )?(?:begins to turn to stone and )?(?:(?:is|be|becomes?|falls?|has the) )?"
    r"(?:also |magically )?(?:knocked )?(?P<condition><condition>)(?: condition)?"
    r"(?: by (?:webbing|<me>(?=$| for| until)))?(?: \(escape DC ?(?P<dc><n>)\))?"
)
def _condition(reading: Reading, found: Found) -> None:
    reading.affect()
    reading.inflict(found["condition"].lower())
    if found["dc"]:
        reading.put("escape", int(found["dc"]))


@clause(r"if it is (?:an? )?(?P<size><size>) or smaller(?: creature)?")
def _if_small_enough(reading: Reading, found: Found) -> None:
    reading.require("inflicts")
    reading.put("max-size", found["size"].lower())


@clause(
    r"(?:<them> )?(?:has|have) disadvantage on Strength-based attack rolls, Strength checks,?"
    r" and Strength saving throws"
)
def _weakened(reading: Reading, found: Found) -> None:
    reading.affect()
    reading.inflict("weakened")


@clause(r"(?:<them> )?can't regain hit points(?=$|, and| until| for)")
def _unhealable(reading: Reading, found: Found) -> None:
    reading.affect()
    reading.inflict("unhealable")


@clause(r"<them> gains a \+(?P<bonus>\d) bonus to AC(?= until| for)", complete=False)
def _guarded(reading: Reading, found: Found) -> None:
    if reading.action.keys() != {"range"}:
        raise DoesNotFit
    reading.inflict("guarded")
    reading.put("guard", int(found["bonus"]))


@clause(
    r"<them> can't use reactions, its speed is halved, and it can't make more than one attack"
    r" on its turn"
)
def _slowed(reading: Reading, found: Found) -> None:
    reading.affect()
    reading.inflict("slowed")


@clause(
    r"<them> can (?:use|take) either an action or a bonus action on its turn,(?: but)? not both"
)
def _how_slowing_works(reading: Reading, found: Found) -> None:
    reading.require_inflicted("slowed")


@clause(
    r"(?:<them> )?(?:(?:is|be) )?pushed (?:up to )?(?P<feet><n>)<ft>"
    r"(?: straight)?(?: away(?: from <me>(?=$|,| and))?)?"
)
def _push(reading: Reading, found: Found) -> None:
    reading.affect()
    reading.put("push", int(found["feet"]))


@clause(
    r"(?:<them> )?(?:(?:is|be) )?pulled (?:up to )?(?P<feet><n>)<ft>(?: straight)? toward <me>$"
)
def _pull(reading: Reading, found: Found) -> None:
    reading.affect()
    reading.put("pull", int(found["feet"]))


@clause(
    r"(?:(?:these|this|the) effects? lasts? )?for (?P<count><n>|one|an?)"
    r" (?P<unit>round|minute|hour|day)s?"
)
def _lasts(reading: Reading, found: Found) -> None:
    reading.require("inflicts")
    reading.put("lasts", span(found["count"], found["unit"]))


@clause(r"until the (?P<edge>start|end) of (?:(?P<target>its|<them>'s)|<me>'s) next turn")
def _until(reading: Reading, found: Found) -> None:
    reading.require("inflicts")
    whose = "target's" if found["target"] and "on-self" not in reading.action else "own"
    ends = found["edge"].lower() == "end"
    reading.put("until", f"end of {whose} next turn" if ends else f"start of {whose} turn")


@clause(
    r"until magic such as the <words> spell removes the \w+",
    r"(?:the \w+ lasts )?until (?:it is )?(?:removed|lifted|freed) by (?:the|a) <words> spell"
    r" or (?:similar|other) magic",
)
def _until_removed(reading: Reading, found: Found) -> None:
    """A condition with no duration already stays until something ends it."""
    if "drain" not in reading.effect:
        reading.require("inflicts")


@clause(
    r"<them> (?:can repeat|repeats) the <save> at the end of each of its turns,"
    r"(?: (?P<proviso>with (?:dis)?advantage if [^,]{1,80}),)?"
    r" ending the (?:effect|(?:<condition> )?condition)(?: on itself)?"
    r" (?:on a success|with a successful save)",
    independent=True,
)
def _repeat_save(reading: Reading, found: Found) -> None:
    reading.require("save")
    reading.require("inflicts")
    reading.put("repeat-save", True)
    if pattern(r"with disadvantage if <me> is within line of sight").fullmatch(
        found["proviso"] or ""
    ):
        reading.put("daunting", True)
    elif found["proviso"]:
        reading.unread.append(f"The save is repeated {found['proviso']}")


@clause(
    r"(?:if (?:a|the) (?:creature|target)'s <save> is successful(?: or the effect ends for it)?,"
    r" <them>|on a successful <save>, <them>"
    r"|a (?:target|creature) that succeeds on the <save>) is immune to"
    r" [\w' -]{1,80}? for (?:the next )?24 hours",
    independent=True,
)
def _immune_after(reading: Reading, found: Found) -> None:
    reading.require("save")
    reading.put("immune-after", True)
