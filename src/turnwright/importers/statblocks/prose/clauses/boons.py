"""Healing, and what the user does to itself."""

import re

from turnwright.importers.statblocks.prose.clauses.clause import Clauses, Found, group
from turnwright.importers.statblocks.prose.phrases import SAME_IN_EACH_FORM, dice, pattern, span
from turnwright.importers.statblocks.prose.reading import DoesNotFit, Reading
from turnwright.importers.statblocks.words import SKILLS, slug

clause = Clauses()


@clause(r"(?:(?P<target>the target)|<me>) (?:magically )?regains (?P<amount><amount>) hit points")
def _heal(reading: Reading, found: Found) -> None:
    if reading.action.keys() != ({"range"} if found["target"] else set()):
        raise DoesNotFit
    reading.put("heal", dice(found["amount"]))
    if not found["target"]:
        reading.put("on-self", True)


_AILMENTS = {
    "curse": "cursed",
    "disease": "diseased",
    "poison": "poisoned",
    "blindness": "blinded",
    "deafness": "deafened",
}
_SOME_AILMENTS = (
    rf"(?:,? (?:(?:and|or|any|all|neutralizes|removes) )*(?:{'|'.join(_AILMENTS)})s?){{1,5}}"
)


@clause(
    rf"(?:<them> )?is freed from({_SOME_AILMENTS})",
    rf"the touch (?:removes|neutralizes)({_SOME_AILMENTS}) afflicting <them>",
)
def _cure(reading: Reading, found: Found) -> None:
    reading.require("heal")
    reading.put("cures", [name for word, name in _AILMENTS.items() if word in found[1].lower()])


@clause(r"<me>(?: and <my> \w+)? magically (?:turns?|becomes?) invisible")
def _turn_invisible(reading: Reading, found: Found) -> None:
    reading.begin({"on-self": True, "inflicts": ["invisible"]})


@clause(
    r"until \w+ (?P<deeds>attacks(?:,? (?:or )?(?:casts a spell|uses [a-z' ]{1,40}?)){0,3}),?"
    r" or until <my> concentration (?:ends|is broken)"
    r"(?:, up to (?P<count><n>) (?P<unit>minute|hour)s?)?(?: \(as if concentrating on a spell\))?$"
)
def _until_it_acts(reading: Reading, found: Found) -> None:
    reading.require("on-self")
    reading.require("inflicts")
    deeds = re.split(r",? or |, ", found["deeds"].lower())
    words = {"attacks": "attack", "casts a spell": "cast"}
    named = (words.get(deed) or slug(pattern("^uses (?:<my> )?").sub("", deed)) for deed in deeds)
    reading.action.update({"ends-on": list(named), "concentration": True})
    if found["count"]:
        reading.put("lasts", span(found["count"], found["unit"]))


@clause(
    r"<me> (?:magically )?enters the Ethereal Plane from the Material Plane, or vice versa",
    r"(?:as a bonus action, )?<me> can magically shift from the Material Plane to the Ethereal"
    r" Plane, or vice versa",
)
def _turn_ethereal(reading: Reading, found: Found) -> None:
    reading.begin({"on-self": True, "toggles": ["ethereal"]})


@clause(
    r"<me> (?:magically polymorphs|can use <my> action to polymorph) into [^()]{1,160}?,?"
    r" or back into <my> true form(?:, which is \w+)?$"
)
def _change_shape(reading: Reading, found: Found) -> None:
    """It counts only once the text has said that no number changes with the shape."""
    reading.begin({"on-self": True, "toggles": ["transformed"]})
    reading.outcome_due = True


@clause(SAME_IN_EACH_FORM)
def _same_in_each_form(reading: Reading, found: Found) -> None:
    reading.require("toggles")
    reading.outcome_due = False


@clause(
    r"any equipment \w+ is wearing or carrying isn't transformed",
    r"\w+ reverts to <my> true form if \w+ dies",
    r"\w+ is visible on the Material Plane while \w+ is in the Border Ethereal, and vice versa,"
    r" yet \w+ can't affect or be affected by anything on the other plane",
)
def _how_changing_works(reading: Reading, found: Found) -> None:
    reading.require("toggles")


@clause(
    r"for (?P<count><n>) (?P<unit>minute|hour)s?, <me> magically increases in size"
    r"(?:, along with anything \w+ is wearing or carrying)?"
)
def _enlarge(reading: Reading, found: Found) -> None:
    lasts = span(found["count"], found["unit"])
    reading.begin({"on-self": True, "inflicts": ["enlarged"], "lasts": lasts})


@clause(
    r"(?P<size>while enlarged, <me> is <size>), doubles <my> damage dice on Strength-based weapon"
    r" attacks \(included in the attacks\), and makes Strength checks and Strength saving throws"
    r" with advantage",
    r"(?P<size>if <me> lacks the room to become <size>, .+)",
)
def _how_enlarging_works(reading: Reading, found: Found) -> None:
    reading.require_inflicted("enlarged")
    reading.inflict("swollen")


@clause(r"<me> makes an? (?P<ability><ability>)(?: \((?P<skill>[a-z ]{1,20})\))? check")
def _check(reading: Reading, found: Found) -> None:
    skill = slug(group(found, "skill"))
    if reading.action or (skill and skill not in SKILLS):
        raise DoesNotFit
    reading.put(
        "check", {"stat": found["ability"][:3].lower()} | ({"skill": skill} if skill else {})
    )


@clause(
    r"<me> (?:can (?:then )?)?(?:moves?|fly|flies|swims?) up to (?:(?P<feet><n>)<ft>"
    r"|(?P<half>half )?<my> (?:(?P<way>fly|swim|walk|climb|burrow)(?:m?ing)? )?speed)"
    r"(?P<freely> without provoking opportunity attacks)?"
)
def _move(reading: Reading, found: Found) -> None:
    speeds = reading.speeds
    way = group(found, "way")
    speed = speeds.get(way, 0) if way else max(speeds.values(), default=0)
    feet = int(found["feet"]) if found["feet"] else speed // 2 if found["half"] else speed
    if not feet or reading.action.setdefault("move", feet) != feet:
        raise DoesNotFit
    if found["freely"]:
        reading.action["unprovoking"] = True


@clause(
    r"<me> (?:magically )?teleports(?:, along with any equipment \w+ is wearing or carrying,)?"
    r" up to (?P<feet><n>)<ft> to an unoccupied space (?:that )?\w+ can see"
)
def _teleport(reading: Reading, found: Found) -> None:
    reading.begin({"move": int(found["feet"]), "teleport": True})


@clause(
    r"if the target is a flammable object that isn't being worn or carried, it also catches fire",
    r"being underwater doesn't grant resistance against this damage",
    r"while invisible, \w+ leaves no physical evidence of <my> passage, so \w+ can be tracked only"
    r" by magic",
    r"any equipment <me> (?:wears or carries|is wearing or carrying) is invisible with \w+",
    independent=True,
)
def _description(reading: Reading, found: Found) -> None:
    """These change nothing that the referee tracks."""
