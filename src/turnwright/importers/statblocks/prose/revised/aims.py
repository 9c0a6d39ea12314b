"""Whom a save is for: the words after "Dexterity Saving Throw: DC 14,"."""

from collections.abc import Callable

from turnwright.importers.statblocks.block import Data
from turnwright.importers.statblocks.prose.clauses.clause import Found, group
from turnwright.importers.statblocks.prose.phrases import count, creature_types, pattern

_WHO = (
    r"(?P<count>one|each|any|up to <count>) (?:(?P<size><size>) or smaller )?(?:other )?"
    r"(?:(?P<needs><condition>|bloodied) )?(?P<noun>creature|enemy|enemies|ally|target"
    r"|<kind>(?:,? (?:or )?<kind>)*)s?\b"
)
BLOODIED = "target.hp * 2 <= target.max-hp"
_GRIP = 60  # As far as any tentacle holds.
_SENSES = {"see": "sight", "hear": "hearing", "see or hear": "any-sense"}


def _conditions(found: Found) -> Data:
    return {"needs-target": pattern("<condition>").findall(found[0].lower())}


def _held(found: Found) -> Data:
    return _conditions(found) | {"by self": True}


def _line(found: Found) -> Data:
    width = {"width": int(found[2])} if found[2] != "5" else {}
    return {"area": f"{found[1]} ft line"} | width


def _spares(found: Found) -> Data:
    return {"spares": creature_types(found[1]) or [found[1].lower()]}


_LIMITS: tuple[tuple[str, Callable[[Found], Data]], ...] = (
    (r"in an? (<n>)<ft>[ -]long, (<n>)<ft>[ -]wide line", _line),
    (
        r"in an? (<n>)<ft> (cone|cube|line)(?: originating from <me>)?",
        lambda f: {"area": f"{f[1]} ft {f[2].lower()}"},
    ),
    (
        r"in an? (<n>)<ft> emanation(?: originating from (?:itself|<me>))?",
        lambda f: {"area": f"{f[1]} ft aura"},
    ),
    (
        r"in an? (<n>)<ft>[ -]radius(?: sphere|, <n><ft>[ -](?:high|tall) cylinder)"
        r" (?:centered on|originating from) a point",
        lambda f: {"area": f"{f[1]} ft sphere"},
    ),
    (
        r"and (?:each )?(?:flammable )?objects? that (?:isn't|aren't) being worn or carried",
        lambda f: {},
    ),
    (r"(?:that )?isn't (?:behind|benefiting from) total cover", lambda f: {}),
    (r"that (?:is|are) bloodied", lambda f: {"needs-target": ["bloodied"]}),
    (r"on the ground", lambda f: {"floor-only": True}),
    (r"that starts its turn", lambda f: {"passive": "on their turn"}),
    (r"of (?:<my>|<me>'s) choice", lambda f: {"only": "enemies"}),
    (r"within (<n>)<ft>(?: of (?:itself|<me>))?", lambda f: {"range": int(f[1])}),
    (r"in <me>'s space", lambda f: {"range": 5}),
    (
        r"(?:that|and) can (see or hear|see|hear) <me>",
        lambda f: {"noticed-by": _SENSES[f[1].lower()]},
    ),
    (r"(?:that )?<me> can see", lambda f: {"sight": True}),
    (r"(?:that is )?<condition>(?: or <condition>)? by <me>", _held),
    (
        r"that (?:is willing or that )?has the <condition>(?:(?:,|,? or) <condition>)* condition",
        _conditions,
    ),
    (r"(?:and|that) isn't an? (<kind>(?:,? (?:or )?(?:an? )?<kind>)*)", _spares),
    (r"\(([a-z]+)s succeed automatically\)", _spares),
    (r"\(other than (?:an? )?(<kind>)s?\)", _spares),
    (r"that isn't currently affected by this \w+", lambda f: {"fresh": True}),
    (
        r"while (?:it|<me>) is underwater",
        lambda f: {"usable-if": "self is in-water", "proviso": "its user to be under water"},
    ),
    (
        r"\((?:it|<me>) can have (?:up to|only) (<count>) creatures? swallowed at a time\)",
        lambda f: {"holds": count(f[1])},
    ),
)


def read_aim(words: str) -> Data | None:
    """The keys that say where it reaches and whom, if every word is understood."""
    if pattern(r"the triggering creature").fullmatch(words):
        return {"range": 120}
    who = pattern(_WHO).match(words)
    if not who or (group(who, "noun") == "ally" and group(who, "count") != "one"):
        return None
    keys = _limits(words[who.end() :])
    if keys is None:
        return None
    noun, many = group(who, "noun"), group(who, "count") in ("each", "any")
    if many and "area" not in keys and "range" in keys:
        keys["area"] = f"{keys.pop('range')} ft aura"
    if noun.startswith("enem") and many:
        keys["only"] = "enemies"
    if kinds := creature_types(noun):
        keys["affects"] = kinds
    if who["needs"]:
        keys["needs-target"] = [group(who, "needs")]
    if who["count"].lower().startswith("up to"):
        keys["targets"] = count(who["count"].split()[-1])
    if "needs-target" in keys and not keys.keys() & {"area", "range"}:
        keys |= {"area": f"{_GRIP} ft aura"} if many else {"range": _GRIP}
    _sift(keys, group(who, "size"))
    return keys if keys.keys() & {"area", "range"} else None


def _sift(keys: Data, size: str) -> None:
    """One target that does not qualify is refused. In an area, it is passed over."""
    whose = " by self" * keys.pop("by self", False)
    is_hurt = keys.get("needs-target") == ["bloodied"]
    if is_hurt:
        del keys["needs-target"]
    if "area" in keys:
        states = " or ".join(f"target is {x}{whose}" for x in keys.pop("needs-target", ()))
        tests = [states and f"({states})", size and f"target.size <= {size}", BLOODIED * is_hurt]
        if any(tests):
            keys["works-if"] = " and ".join(filter(None, tests))
        return
    if size:
        keys["target-size"] = size
    if is_hurt:
        keys |= {"usable-if": BLOODIED, "proviso": "a bloodied target"}


def _limits(words: str) -> Data | None:
    keys: Data = {}
    while words := words.lstrip(", "):
        for template, make in _LIMITS:
            if found := pattern(template + r"(?=$|[, ])").match(words):
                keys |= make(found)
                words = words[found.end() :]
                break
        else:
            return None
    return keys
