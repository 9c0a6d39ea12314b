"""The clauses of an outcome that hold a creature: grapples, bonds and swallowing."""

from turnwright.importers.statblocks.block import Data
from turnwright.importers.statblocks.prose.clauses.clause import Found, group
from turnwright.importers.statblocks.prose.phrases import count, pattern
from turnwright.importers.statblocks.prose.reading import DoesNotFit
from turnwright.importers.statblocks.prose.revised.effects import IT, STATES, clause
from turnwright.importers.statblocks.prose.revised.outcome import Outcome, conditions_in
from turnwright.importers.statblocks.words import slug

_BOND = r"\(AC (?P<ac><n>)[,;] HP (?P<hp><n>)(?P<defences>[^()]*)\)"
_ONE = r"(?:a|any|the) swallowed (?:creature|target)"


@clause(rf"{IT}has {STATES} until the grapple ends", first=True)
def _while_grappled(outcome: Outcome, found: Found) -> None:
    outcome.inflicted("grappled").extend(conditions_in(found["states"]))


@clause(r"<me> can't use this \w+ (?:against|on) another target")
def _busy(outcome: Outcome, found: Found) -> None:
    outcome.inflicted("grappled")
    outcome.thing |= {"holds": outcome.thing.get("holds", 1), "busy": True}


@clause(
    r"<me> can (?:have|smother|grapple) (?:only|up to) (?P<most><count>) creatures?"
    r"(?: grappled(?: by this action| in this way)?)? at a time",
    r"<me> can grapple one Large creature or up to (?P<most><count>) Medium or smaller creatures at"
    r" a time(?: with <word>)?",
)
def _holds(outcome: Outcome, found: Found) -> None:
    outcome.inflicted("grappled")
    outcome.thing["holds"] = count(found["most"])


@clause(r"ability checks made to escape this grapple have disadvantage")
def _sticky(outcome: Outcome, found: Found) -> None:
    outcome.inflicted("grappled").append("stuck-fast")


@clause(rf"{IT}can't be targeted by <me>'s (?P<attack>(?-i:[A-Z])[a-z]+(?: (?-i:[A-Z])[a-z]+)?)")
def _out_of_its_way(outcome: Outcome, found: Found) -> None:
    outcome.inflicted("grappled")
    outcome.thing["shields from"] = slug(found["attack"])


@clause(rf"{IT}is suffocating(?P<wet> unless it can breathe water)?")
def _suffocates(outcome: Outcome, found: Found) -> None:
    name = outcome.inflicted()[0]
    step = {"inflict": ["suffocating"], "ends when": f"self is not {name} by cause"}
    test = f"target is {name} by item" + " and target.breathes-water == 0" * bool(found["wet"])
    outcome.add({"if": test} | step)


@clause(rf"{IT}is pulled into <me>'s space")
def _drawn_in(outcome: Outcome, found: Found) -> None:
    outcome.add({"place": "target", "at": "self.square"})


@clause(r"when <me> moves, the grappled target moves with it(?:, costing it no extra movement)?")
def _carried(outcome: Outcome, found: Found) -> None:
    outcome.inflicted("restrained")
    if not any("place" in step for step in outcome.part.get(outcome.label, ())):
        raise DoesNotFit
    outcome.add({"do": "take-inside"})


@clause(
    r"as an action, a creature within 5<ft> of <me> can pull a creature out of it by"
    r" succeeding on a"
    r" DC (?P<dc><n>) Strength \(Athletics\) check"
)
def _pulled_out(outcome: Outcome, found: Found) -> None:
    outcome.inflicted("restrained")
    outcome.add({"if": "target is restrained by item", "freed at": int(found["dc"])})


def _breakable(outcome: Outcome, found: Found) -> None:
    step: Data = {"breaks at": int(found["hp"]), "defense": int(found["ac"])}
    for how, kinds in pattern(r"(\w+) to (<type>(?:,? (?:and )?<type>)*)").findall(
        found["defences"]
    ):
        key = {"immunity": "proof against", "vulnerability": "weak to"}.get(how.lower())
        if key is None:
            raise DoesNotFit
        step[key] = conditions_in(kinds)
    outcome.add(step)


@clause(rf"{IT}has the restrained condition until the \w+ is destroyed {_BOND}", first=True)
def _webbed(outcome: Outcome, found: Found) -> None:
    outcome.add({"inflict": ["restrained"]}, lasts=True)
    _breakable(outcome, found)


@clause(rf"the \w+ can be damaged, freeing a creature it has grappled when destroyed {_BOND}")
def _severable(outcome: Outcome, found: Found) -> None:
    outcome.inflicted("grappled")
    _breakable(outcome, found)


@clause(r"damaging the \w+ deals no damage to <me>, and a destroyed \w+ regrows at the start of .+")
def _regrows(outcome: Outcome, found: Found) -> None:
    """`holds` counts only the limbs that hold someone, so a cut one is soon as good as new."""


@clause(
    rf"{IT}is swallowed(?: by <me>)?(?:,? and (?:the grappled conditions? ends?|no longer"
    rf" grappled))?",
    r"<me> swallows <them>(?:, which is no longer grappled)?",
)
def _swallow(outcome: Outcome, found: Found) -> None:
    if outcome.thing.get("needs-target") != ["grappled"] or outcome.part is not outcome.thing:
        raise DoesNotFit
    size = outcome.guard.rpartition(" ")[2]
    limits = {"max-size": size, "holds": outcome.thing.pop("holds", 0)}
    outcome.thing["swallow"] = {key: value for key, value in limits.items() if value}


def _swallowed(outcome: Outcome) -> Data:
    if "swallow" not in outcome.thing:
        raise DoesNotFit
    inside: Data = outcome.thing["swallow"]
    return inside


@clause(
    rf"(?:{_ONE}|while swallowed, <them>)(?: isn't grappled but)? has {STATES}"
    r"(?: and can't teleport)?,(?: and)?(?: it)? has total cover against attacks and other effects"
    r" outside <me>",
    first=True,
)
def _inside(outcome: Outcome, found: Found) -> None:
    _swallowed(outcome)
    if "teleport" in found[0]:
        held = {"inflict": ["anchored"], "ends when": "self is not swallowed"}
        outcome.add({"if": "target is swallowed by self"} | held)


@clause(
    r"<me> can have only (?P<most><count>) (?:target|creature)s? swallowed at a time"
    r"(?:, and it can't use (?P<attack>[\w ]+) while it has a swallowed target)?"
)
def _room_inside(outcome: Outcome, found: Found) -> None:
    _swallowed(outcome)["holds"] = count(found["most"])
    if found["attack"]:
        outcome.thing["stops"] = slug(group(found, "attack"))


@clause(
    r"if <me> takes (?P<damage><n>) damage or more on a single turn from (?:a|the swallowed)"
    r" creature(?: inside it)?, <me> must succeed on a DC (?P<dc><n>) Constitution saving throw at"
    r" the end of that turn or regurgitate .+ prone condition"
)
def _regurgitates(outcome: Outcome, found: Found) -> None:
    keys = {"gags-at": int(found["damage"]), "save": "con", "mark": int(found["dc"])}
    _swallowed(outcome).update(keys)


@clause(
    rf"if <me> dies, {_ONE} .{{1,60}} and can escape from the corpse (?:by )?"
    r"using (?P<feet><n>)<ft> of movement, exiting (?:prone|with the prone condition)"
)
def _out_of_the_corpse(outcome: Outcome, found: Found) -> None:
    _swallowed(outcome)["way-out"] = int(found["feet"])


def bind_other_attacks(creature: Data) -> None:
    """What a hold says of the creature's other attacks goes onto those."""
    attacks = creature["attacks"]
    for thing in (*attacks.values(), *creature["abilities"].values()):
        if other := attacks.get(thing.pop("shields from", "")):
            other["unless-target"] = ["grappled"]
        if other := attacks.get(thing.pop("stops", "")):
            other["usable-if"] = "no creature where it is swallowed by self"
            other["proviso"] = "an empty stomach"
