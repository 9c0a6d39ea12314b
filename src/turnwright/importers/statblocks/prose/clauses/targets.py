"""Who is affected."""

import re

from turnwright.importers.statblocks.block import Data
from turnwright.importers.statblocks.prose.clauses.clause import Clauses, Found, group
from turnwright.importers.statblocks.prose.phrases import count, creature_types, pattern
from turnwright.importers.statblocks.prose.reading import DoesNotFit, Reading

clause = Clauses()

# For what may be used at any distance.
ANY_RANGE = 5280
_SENSES = {"see": "sight", "hear": "hearing"}


def limit_targets(reading: Reading, whom: str) -> None:
    """Read a phrase such as "one prone creature"."""
    simple = pattern(
        r"(?:one|1|an?|another) (?:(?P<size><size>) or smaller )?(?P<needs><condition> )?"
        r"(?:target|creature|(?P<kind><kind>))(?: in <me>'s space|(?P<held> grappled by <me>)"
        r"|(?P<free> not grappled by <me>))?"
    ).fullmatch(whom)
    # A type limits a save; an attack would still hit.
    if simple and not (simple["kind"] and "bonus" in reading.action):
        if simple["size"]:
            reading.action["target-size"] = simple["size"].lower()
        if simple["free"]:
            reading.action["unless-target"] = ["grappled"]
        if simple["kind"]:
            reading.action["affects"] = [simple["kind"].lower()]
        if simple["needs"] or simple["held"]:
            reading.action["needs-target"] = [group(simple, "needs").strip() or "grappled"]
    elif pattern(r"one willing creature, or a creature that is [\w ,]+").fullmatch(whom) and (
        needs := pattern("<condition>").findall(whom.lower())
    ):
        reading.action["needs-target"] = needs
    else:
        reading.unread.append(f"It can target only {whom[0].lower()}{whom[1:]}")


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
        reading.put("width", int(found["wide"]))


@clause(r"provided that .+")
def _provided(reading: Reading, found: Found) -> None:
    reading.require("area")
    if pattern(r"provided that \w+ has no creature grappled").fullmatch(found[0]):
        reading.put("usable-if", "no creature where it is grappled by self")
        reading.put("proviso", "its user to be grappling nobody")
    else:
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
    r"(?:(?P<aware> and aware of \w+)| that can (?P<sense>see|hear) <words>)?"
    r"(?:(?: and)? that isn't (?P<but><words>))?(?= must)",
    r"<me> targets (?P<choice>one or more) (?P<noun>creature)s \w+ can see"
    r" within (?P<feet><n>)<ft> of \w+",
)
def _aura(reading: Reading, found: Found) -> None:
    if "bonus" in reading.action:
        raise DoesNotFit
    reading.put("area", f"{found['feet'] or found['radius']} ft aura")
    noun, only, but = (group(found, name) for name in ("noun", "only", "but"))
    if found["choice"] or noun == "enemy":
        reading.put("only", "enemies")
    if group(found, "aware") or group(found, "sense"):
        reading.put("noticed-by", _SENSES.get(group(found, "sense"), "any-sense"))
    if noun == "humanoid":
        reading.put("affects", [noun])
    if only or but:
        spared = "undead or construct" if only == "living " else re.sub("^non-?", "", only)
        if but == "a demon" and not only:
            reading.put("spares", ["demon"])
        elif types := creature_types(f"{spared} {but}"):
            reading.put("spares", types)
        else:
            that = f" that isn't {but}" if but else ""
            reading.unread.append(f"It affects only a {only}{noun}{that}")


@clause(
    r"an? (?P<feet><n>)<ft>[ -]radius (?:cloud )?of <words> extends (?:out from|all around) <me>$"
)
@clause(
    r"creatures within (?P<feet><n>)<ft> of <me>"
    r"(?:, including ones behind barriers and around corners)?(?=,? can't)",
    complete=False,
)
def _all_around(reading: Reading, found: Found) -> None:
    reading.begin({"area": f"{found['feet']} ft aura"})


@clause(
    r"<me> (?:magically )?(?:creates|hurls|shoots) (?P<count><count>) <words>, each of which can"
    r" strike a (?:target|creature) <me> can see within (?P<feet><n>)<ft>(?: of <me>)?"
)
def _several_shots(reading: Reading, found: Found) -> None:
    shots = count(found["count"])
    reading.begin({"range": int(found["feet"]), "times": shots, "targets": shots})


@clause(
    r"<me> creates [a-z, ]{1,60} around (?:it|her|him)self or another creature \w+ can see"
    r" within (?P<feet><n>)<ft>(?: of <me>)?"
)
def _self_or_another(reading: Reading, found: Found) -> None:
    reading.begin({"range": int(found["feet"])})


@clause(r"one creature charmed by <me>(?= takes| must)", complete=False)
def _thrall(reading: Reading, found: Found) -> None:
    reading.begin({"range": ANY_RANGE, "needs-target": ["charmed"]})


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
    reading.put("range", int(group(found, "feet") or 5))
    if "can see" in found[0].lower():
        reading.put("sight", True)
    limit_targets(reading, found["whom"])


@clause(
    r"if the target is (?:a creature(?: other than (?P<but><words>)"
    r"| that has (?P<hp><n>) hit points or fewer)?|an? (?P<kind><kind>)"
    r"|(?:an? )?(?P<size><size>) or smaller(?: creature)?)(?=,)",
    r"if the target can (?P<sense>see|hear) <me>(?=,)",
    complete=False,
)
def _if_target(reading: Reading, found: Found) -> None:
    if not reading.action:
        raise DoesNotFit
    limits: Data = {}
    if but := group(found, "but"):
        limits["spares"] = creature_types(but)
    if kind := group(found, "kind"):
        limits["affects"] = [kind]
    if hp := group(found, "hp"):
        limits["hp-at-most"] = int(hp)
    if not all(limits.values()):
        raise DoesNotFit
    reading.size_limit = group(found, "size")
    if sense := group(found, "sense"):
        if reading.effect.keys() & {"bonus", "save", "damage"}:
            raise DoesNotFit
        reading.put("noticed-by", _SENSES[sense])
    if limits and reading.effect.keys() & {"bonus", "save", "damage"}:
        reading.chain.append({})
    reading.effect.update(limits)
