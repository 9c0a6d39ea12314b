"""The clauses that an action's sentences are made of, and the keys that each one sets.

Clauses are tried in the order written here. One that cannot be honoured raises `DoesNotFit`
before it changes anything.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass

from turnwright.files.statblocks.prose.phrases import dice, pattern
from turnwright.files.statblocks.prose.reading import DoesNotFit, Reading
from turnwright.files.statblocks.words import SKILLS, slug

Found = re.Match[str]
Apply = Callable[[Reading, Found], None]


@dataclass(frozen=True)
class Clause:
    template: str
    apply: Apply
    complete: bool  # it stands by itself, so it is kept even if the next clause is not known
    independent: bool  # its meaning cannot hang on an earlier sentence that was not understood


CLAUSES: list[Clause] = []


def clause(
    *templates: str, complete: bool = True, independent: bool = False
) -> Callable[[Apply], Apply]:
    def register(apply: Apply) -> Apply:
        CLAUSES.extend(Clause(template, apply, complete, independent) for template in templates)
        return apply

    return register


def _group(found: Found, name: str) -> str:
    return (found.groupdict().get(name) or "").lower()


# Attacks


@clause(
    r"(?:(?P<how>melee or ranged|melee|ranged) )?(?:(?P<kind>weapon|spell) )?"
    r"attack(?: roll)?[:.,]? ?"
    r"(?P<bonus>[+-]? ?\d\d?)(?: to hit)?(?P<aside> \([^()]{1,80}\))?[,;]? "
    r"(?:(?:reach )?(?P<reach><n>)<ft>(?:,? or |, (?=range)| and )?)?"
    r"(?:ranged? (?P<range><n>)<ft>?(?: ?/ ?(?P<long><n>)<ft>?)?)?"
    r"(?:[,.]? (?P<whom>(?:one|1|an?) .{1,160}?))?(?=$|[,;]? hit:)"
)
def _attack(reading: Reading, found: Found) -> None:
    if reading.action:
        raise DoesNotFit
    action = reading.action
    action["bonus"] = int(found["bonus"].replace(" ", ""))
    for key, group in (("reach", "reach"), ("range", "range"), ("long-range", "long")):
        if found[group]:
            action[key] = int(found[group])
    if _group(found, "how") == "ranged" and "range" not in action and "reach" in action:
        action["range"] = action.pop("reach")
    if _group(found, "kind") == "spell":
        action["tags"] = ["spell"]
    if found["aside"]:
        reading.unread.append(found["aside"].strip(" ()"))
    if found["whom"]:
        _limit_targets(reading, found["whom"])


def _limit_targets(reading: Reading, whom: str) -> None:
    """Read a phrase such as "one prone creature"."""
    simple = pattern(
        r"(?:one|1|an?|another) (?:(?P<size><size>) or smaller )?(?P<needs><condition> )?"
        r"(?:target|creature)(?: in <me>'s space|(?P<held> grappled by <me>))?"
    ).fullmatch(whom)
    if simple:
        if simple["size"]:
            reading.action["max-size"] = simple["size"].lower()
        if simple["needs"] or simple["held"]:
            reading.action["needs-target"] = [_group(simple, "needs").strip() or "grappled"]
    elif pattern(r"one willing creature, or a creature that is [\w ,]+").fullmatch(whom) and (
        needs := pattern("<condition>").findall(whom.lower())
    ):
        reading.action["needs-target"] = needs
    else:
        reading.unread.append(f"It can target only {whom[0].lower()}{whom[1:]}")


@clause(r"hit:", complete=False)
def _hit(reading: Reading, found: Found) -> None:
    reading.require("bonus")


def _other_damage(reading: Reading, found: Found) -> str | int:
    if "damage" not in reading.effect or _group(found, "type") not in (
        "",
        reading.effect.get("type"),
    ):
        raise DoesNotFit
    return dice(found["amount"])


_OR_DAMAGE = r"(?:or )?(?P<amount><amount>)(?: (?P<type><type>))? damage "


@clause(
    _OR_DAMAGE + r"(?:if|when) (?:used|wielded) (?:with two hands|in two hands|two-handed)"
    r"(?: to make a melee attack| in melee)?"
)
def _two_handed(reading: Reading, found: Found) -> None:
    damage = _other_damage(reading, found)
    reading.variants["two-handed"] = {"damage": damage, "range": None, "long-range": None}


@clause("in melee,? " + _OR_DAMAGE + "at range")
def _weaker_at_range(reading: Reading, found: Found) -> None:
    reading.require("range")
    damage = _other_damage(reading, found)
    ranges = {key: reading.action.pop(key, None) for key in ("range", "long-range")}
    reading.variants["ranged"] = {"damage": damage, "reach": None, **ranges}


@clause(_OR_DAMAGE + r"if <me> (?:has half (?:of )?<my> hit points or fewer|is bloodied)")
def _bloodied(reading: Reading, found: Found) -> None:
    reading.put("bloodied-damage", _other_damage(reading, found))


@clause(r"instead of dealing damage, <me> can grapple the target \(escape DC (?P<dc><n>)\)")
def _grapple_instead(reading: Reading, found: Found) -> None:
    reading.require("bonus")
    harmless = dict.fromkeys(("damage", "type", "extra"))
    reading.variants["grapple"] = {**harmless, "inflicts": ["grappled"], "escape": int(found["dc"])}


@clause(r"plus (<amount>) (<type>) or (<type>) damage \([\w' ]{1,40} choice\)")
def _choice_of_type(reading: Reading, found: Found) -> None:
    reading.require("bonus")
    reading.require("damage")
    first, second = (
        {"damage": dice(found[1]), "type": kind.lower()} for kind in found.groups()[1:]
    )
    reading.put("extra", [first])
    reading.variants[found[3].lower()] = {"extra": [second]}


# Who is affected

_RELEASES = r"<me> (?:magically )?(?:exhales|breathes|spits|sprays|spews|emits|releases|unleashes)"


@clause(
    _RELEASES + r" (?:<words> in )?an? (?P<feet><n>)<ft>(?:[ -]long)? (?P<shape>cone|line|cube)"
    r"(?: of <words>)?(?: that is (?P<wide><n>)<ft> wide)?$",
    _RELEASES + r" (?:<words> in )?a (?P<shape>line)(?: of <words>)? that is (?P<feet><n>)<ft> long"
    r" and (?P<wide><n>)<ft> wide",
    r"each creature in an? (?P<feet><n>)<ft>(?:-long, (?P<wide><n>)<ft>-wide)?"
    r" (?P<shape>cone|line|cube)",
)
def _shape(reading: Reading, found: Found) -> None:
    reading.put("area", f"{found['feet']} ft {found['shape'].lower()}")
    if found["wide"] not in (None, "5"):
        reading.unread.append(f"The line is {found['wide']} feet wide")


@clause(r"provided that .+")
def _provided(reading: Reading, found: Found) -> None:
    reading.require("area")
    reading.unread.append(f"It can do this only {found[0]}")


@clause(r"each (?:creature|target)(?: in (?:that|the) (?:area|line|cone|cube))?(?= must)")
def _in_that_area(reading: Reading, found: Found) -> None:
    reading.require("area")


@clause(r"<me> (?:hurls|throws|launches) <words> at a point <me> can see within (<n>)<ft> of \w+")
def _aim(reading: Reading, found: Found) -> None:
    reading.put("range", int(found[1]))


@clause(
    r"each creature (?:within (?P<a><n>)<ft> of|in an? (?P<b><n>)<ft>[ -]radius"
    r"(?: sphere)? centered on) that point"
)
def _sphere(reading: Reading, found: Found) -> None:
    reading.require("range")
    reading.put("area", f"{found['a'] or found['b']} ft sphere")


@clause(
    r"each (?P<only>non-?[a-z]+ |living )?(?P<noun>creature|humanoid|enemy)"
    r"(?P<choice> of (?:<my>|<me>'s) choice)?(?: that is)?"
    r" (?:within (?P<feet><n>)<ft>(?: of (?!that )<me>)?|in an? (?P<radius><n>)<ft>[ -]radius)"
    r"(?: and aware of \w+| that can (?:see|hear) <words>)?"
    r"(?:(?: and)? that (?P<but>isn't <words>))?(?= must)",
    r"<me> targets (?P<choice>one or more) (?P<noun>creature)s \w+ can see"
    r" within (?P<feet><n>)<ft> of \w+",
)
def _aura(reading: Reading, found: Found) -> None:
    if "bonus" in reading.action:
        raise DoesNotFit
    reading.put("area", f"{found['feet'] or found['radius']} ft aura")
    noun, only, but = (_group(found, name) for name in ("noun", "only", "but"))
    if found["choice"] or noun == "enemy":
        reading.put("only", "enemies")
    if only or but or noun == "humanoid":
        reading.unread.append(f"It affects only a {only}{noun}" + (f" that {but}" if but else ""))


@clause(
    r"(?:<me> (?:targets|fixes <my> gaze on) )?(?P<whom>one (?:[a-z]+ ){0,3}?(?:creature|humanoid"
    r"|target))(?: of <me>'s choice)?(?:(?: that)? <me> can see)?"
    r" within (?P<feet><n>)<ft>(?: of <me>)?(?: that <me> can see)?(?=$| must)",
    r"(?P<whom>one creature grappled by <me>)(?= must)",
    r"<me> touches (?P<whom>(?:another|a|one) creature)(?: with <my> \w+)?",
)
def _one_target(reading: Reading, found: Found) -> None:
    if reading.action:
        raise DoesNotFit
    reading.put("range", int(_group(found, "feet") or 5))
    _limit_targets(reading, found["whom"])


@clause(
    r"if the target is (?:a creature(?: (?P<but>other than <words>))?|an? (?P<kind>humanoid)"
    r"|(?:an? )?(?P<size><size>) or smaller(?: creature)?)(?=,)",
    r"if the target can (?:see|hear) <me>(?=,)",
    complete=False,
)
def _if_target(reading: Reading, found: Found) -> None:
    if not reading.action:
        raise DoesNotFit
    reading.size_limit = _group(found, "size")
    if but := _group(found, "but"):
        reading.unread.append(f"The effect after the damage applies only to a creature {but}")
    if kind := _group(found, "kind"):
        reading.unread.append(f"The effect after the damage applies only to a {kind}")


# Saves and damage


@clause(
    r"(?:<them> )?must (?:succeed on|make(?: on)?) an? DC ?(?P<dc><n>) (?P<ability><ability>)"
    r" <save>(?: against (?:this magic|disease|poison|being [a-z ]{1,30}$))?"
    r"(?: or\b|(?=$|, taking))",
    r"(?P<ability><ability>) saving throw: DC (?P<dc><n>)",
)
def _save(reading: Reading, found: Found) -> None:
    if "save" in reading.effect:
        raise DoesNotFit
    if "bonus" in reading.action:
        reading.chain.append({})
    reading.put("save", found["ability"][:3].lower())
    reading.put("mark", int(found["dc"]))
    reading.outcome_due = True


@clause(r"on a (?:failed save|failure)(?=,)|failure:", complete=False)
def _on_a_failure(reading: Reading, found: Found) -> None:
    if not reading.outcome_due:
        raise DoesNotFit


@clause(
    r"(?:<them> )?(?P<verb>plus |taking |takes? )?(?:an (?:extra|additional) )?(?P<amount><amount>)"
    r"(?: (?P<type><type>)(?: damage)?| damage)(?: on a (?:failed save|failure))?"
)
def _damage(reading: Reading, found: Found) -> None:
    effect = reading.effect
    # A size limit covers only conditions and pushes in the creature form.
    if reading.size_limit or not effect.keys() & {"bonus", "save", "area", "range"}:
        raise DoesNotFit
    part = {"damage": dice(found["amount"])}
    if found["type"]:
        part["type"] = found["type"].lower()
    if "damage" in effect:
        effect.setdefault("extra", []).append(part)
    else:
        effect.update(part)
    reading.outcome_due = False


@clause(
    r"(?:or )?half (?:as much|that|the)(?: damage)? on a success(?:ful (?:one|save))?",
    r"success: half damage(?: only)?",
    r"(?:on a success(?:ful save)?|if the <save> is successful), <them> takes (?:only )?half"
    r" (?:as much|the) damage(?: and isn't (?:pushed|knocked prone|<condition>))?",
)
def _half(reading: Reading, found: Found) -> None:
    reading.require("save")
    reading.require("damage")
    reading.put("half", True)


@clause(
    r"(?:(?:have )?<my>|the target's) hit point maximum (?:is )?reduced by an amount equal to the"
    r"(?: (?P<type><type>))? damage taken"
)
def _drain(reading: Reading, found: Found) -> None:
    action = reading.action
    if "damage" not in action or (found["type"] and "extra" in action):
        raise DoesNotFit
    reading.put("drain", True)
    reading.outcome_due = False


@clause(
    r"(?:this|the) reduction lasts until <them> finishes a long rest",
    r"<them> dies if this (?:effect|attack) reduces its hit point maximum to 0",
)
def _how_drain_works(reading: Reading, found: Found) -> None:
    reading.require("drain")


# Conditions


def _affect(reading: Reading) -> None:
    """Make ready to add a condition or a push to the effect."""
    effect = reading.effect
    if not effect.keys() & {"bonus", "save"} or effect.keys() & {"lasts", "until"}:
        raise DoesNotFit
    if reading.size_limit:
        if "max-size" not in effect and effect.keys() & {"inflicts", "push"}:
            raise DoesNotFit
        reading.put("max-size", reading.size_limit)
    reading.outcome_due = False


def _inflict(reading: Reading, condition: str) -> None:
    if condition not in reading.effect.setdefault("inflicts", []):
        reading.effect["inflicts"].append(condition)


@clause(
    r"until (?:this|the) poison ends, <them> is (?:also )?(?P<condition><condition>)",
    r"<them> is (?:also )?(?P<condition><condition>) while poisoned in this way",
    r"while poisoned in this way, <them> is (?:also )?(?P<condition><condition>)",
)
def _while_poisoned(reading: Reading, found: Found) -> None:
    if "poisoned" not in reading.effect.get("inflicts", ()):
        raise DoesNotFit
    _inflict(reading, found["condition"].lower())


@clause(
    r"(?:<them> )?(?:begins to turn to stone and )?(?:(?:is|be|becomes?|falls?|has the) )?"
    r"(?:also |magically )?(?:knocked )?(?P<condition><condition>)(?: condition)?"
    r"(?: by (?:webbing|<me>(?=$| for| until)))?(?: \(escape DC ?(?P<dc><n>)\))?"
)
def _condition(reading: Reading, found: Found) -> None:
    _affect(reading)
    _inflict(reading, found["condition"].lower())
    if found["dc"]:
        reading.put("escape", int(found["dc"]))


@clause(r"if it is (?:an? )?(?P<size><size>) or smaller(?: creature)?")
def _if_small_enough(reading: Reading, found: Found) -> None:
    reading.require("inflicts")
    reading.put("max-size", found["size"].lower())


@clause(r"until (?:this|the) grapple ends(?=,)", complete=False)
@clause(r"until (?:this|the) grapple ends$")
def _while_grappled(reading: Reading, found: Found) -> None:
    reading.require("escape")


@clause(
    r"if <me> (?:isn't already \w+ing (?:a|another) creature"
    r"|doesn't have \w+ other creatures grappled)",
    r"<me> doesn't have \w+ other creatures grappled",
    r"<me> can't (?:\w+|use <my> \w+(?: \w+)? on|make \w+ attacks against)"
    r" (?:another target|other targets)",
    r"<me> has \w+ \w+, each of which can grapple (?:only )?one target",
)
def _grapple_limit(reading: Reading, found: Found) -> None:
    reading.require("escape")
    limit = found[0].removeprefix("if ")
    if pattern("isn't|doesn't").search(limit):
        limit = f"It grapples only if {limit}"
    elif "can't" in limit:
        limit = f"Until this grapple ends, {limit}"
    reading.unread.append(limit)


@clause(
    r"<them> can't use reactions, its speed is halved, and it can't make more than one attack"
    r" on its turn"
)
def _slowed(reading: Reading, found: Found) -> None:
    _affect(reading)
    _inflict(reading, "slowed")


@clause(
    r"<them> can (?:use|take) either an action or a bonus action on its turn,(?: but)? not both"
)
def _how_slowing_works(reading: Reading, found: Found) -> None:
    if "slowed" not in reading.effect.get("inflicts", ()):
        raise DoesNotFit


@clause(
    r"(?:<them> )?(?:(?:is|be) )?pushed (?:up to )?(?P<feet><n>)<ft>"
    r"(?: straight)?(?: away(?: from <me>(?=$|,| and))?)?"
)
def _push(reading: Reading, found: Found) -> None:
    _affect(reading)
    reading.put("push", int(found["feet"]))


@clause(
    r"(?:(?:these|this|the) effects? lasts? )?for (?P<count><n>|one|an?)"
    r" (?P<unit>round|minute|hour|day)s?"
)
def _lasts(reading: Reading, found: Found) -> None:
    reading.require("inflicts")
    unit = {"round": "rounds", "minute": "min", "hour": "h", "day": "days"}[found["unit"].lower()]
    reading.put("lasts", f"{found['count'] if found['count'].isdigit() else 1} {unit}")


@clause(r"until the (?P<edge>start|end) of (?:(?P<target>its|<them>'s)|<me>'s) next turn")
def _until(reading: Reading, found: Found) -> None:
    reading.require("inflicts")
    whose = "target's" if found["target"] and "on-self" not in reading.action else "own"
    ends = found["edge"].lower() == "end"
    reading.put("until", f"end of {whose} next turn" if ends else f"start of {whose} turn")


@clause(
    r"until (?:the disease is cured|magic such as the <words> spell removes the \w+)",
    r"the \w+ lasts until (?:it is )?removed by the <words> spell or (?:similar|other) magic",
)
def _until_removed(reading: Reading, found: Found) -> None:
    """A condition with no duration already stays until something ends it."""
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
    if found["proviso"]:
        reading.unread.append(f"The save is repeated {found['proviso']}")


@clause(
    r"(?:if (?:a|the) (?:creature|target)'s <save> is successful(?: or the effect ends for it)?,"
    r" <them>|a (?:target|creature) that succeeds on the <save>) is immune to"
    r" [\w' -]{1,80}? for (?:the next )?24 hours",
    independent=True,
)
def _immune_after(reading: Reading, found: Found) -> None:
    reading.require("save")
    reading.put("immune-after", True)


# What the user does to itself


@clause(r"(?:(?P<target>the target)|<me>) (?:magically )?regains (?P<amount><amount>) hit points")
def _heal(reading: Reading, found: Found) -> None:
    if reading.action.keys() != ({"range"} if found["target"] else set()):
        raise DoesNotFit
    reading.put("heal", dice(found["amount"]))
    if not found["target"]:
        reading.put("on-self", True)


@clause(r"<me>(?: and <my> \w+)? magically (?:turns?|becomes?) invisible")
def _turn_invisible(reading: Reading, found: Found) -> None:
    if reading.action:
        raise DoesNotFit
    reading.action.update({"on-self": True, "inflicts": ["invisible"]})


@clause(r"<me> makes an? (?P<ability><ability>)(?: \((?P<skill>[a-z ]{1,20})\))? check")
def _check(reading: Reading, found: Found) -> None:
    skill = slug(_group(found, "skill"))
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
    way = _group(found, "way")
    speed = speeds.get(way, 0) if way else max(speeds.values(), default=0)
    feet = int(found["feet"]) if found["feet"] else speed // 2 if found["half"] else speed
    if not feet or reading.action.setdefault("move", feet) != feet:
        raise DoesNotFit
    if found["freely"]:
        reading.unread.append("The move provokes no opportunity attacks")


@clause(
    r"<me> (?:magically )?teleports(?:, along with any equipment \w+ is wearing or carrying,)?"
    r" up to (?P<feet><n>)<ft> to an unoccupied space (?:that )?\w+ can see"
)
def _teleport(reading: Reading, found: Found) -> None:
    if reading.action:
        raise DoesNotFit
    reading.action.update({"move": int(found["feet"]), "teleport": True})


@clause(
    r"if the target is a flammable object that isn't being worn or carried, it also catches fire",
    r"being underwater doesn't grant resistance against this damage",
    r"any equipment <me> (?:wears or carries|is wearing or carrying) is invisible with \w+",
    independent=True,
)
def _description(reading: Reading, found: Found) -> None:
    """These change nothing that the referee tracks."""
