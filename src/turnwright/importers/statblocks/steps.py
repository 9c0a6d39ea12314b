"""Writing what an action does as its own steps, in the order in which a stat block tells them."""

from turnwright.importers.statblocks.block import Data

_INFLICTING = (
    *("inflicts", "lasts", "minutes", "until", "escape", "ongoing", "repeat-save", "ends-on"),
    "worsens",
)
_EFFECTS = (*_INFLICTING, "push", "pull", "max-size", "worse", "immune-after")
_SAVING = ("save", "mark", "damage", "type", "half")
_LIMITS = ("affects", "spares", "hp-at-most")
_IN_A_RIDER = {*_EFFECTS, *_SAVING, *_LIMITS, "knockout", "reminder", "slays", "then"}
_OF_A_POISON = {"paralyzed", "unhealable"}  # Beside it, these come only "while poisoned".
_ENDINGS = {"damage", "shaken", "attack", "cast"}
# The steps that a game must have. One saved with older rules, or another kind of game, may not.
NEEDED = frozenset({"save", "inflict", "pull"})
NEEDED_IN_FULL = "fling"  # It came with the shelves of traits, and is on none of them.
# The short keys that steps stand for, or are written from.
REPLACED = frozenset({*_EFFECTS, "then", "save", "daunting"})
# Under this key, a thing that short keys cannot say has all that it does. These stay beside it.
IN_FULL = "in full"
_BASICS = (
    *("text", "time", "spends", "uses", "recharge", "pool", "restored-by", "tags", "passive"),
    "unless-self",
)
_OF_AN_ATTACK = ("bonus", "reach", "range", "long-range", "damage", "type", "extra", "target-size")


def short_hand(thing: Data) -> Data:
    return {key: value for key, value in thing.items() if key != IN_FULL}


def long_hand(thing: Data) -> Data:
    """The thing with steps in place of its short keys. A part that no steps can say stays short."""
    if IN_FULL in thing:
        basics = _BASICS + _OF_AN_ATTACK * ("bonus" in thing)
        whole: Data = thing[IN_FULL]
        return {key: value for key, value in thing.items() if key in basics} | whole
    blocks: Data = {}
    gone: set[str] = set()
    if _has_steps(thing):
        gone = set(_EFFECTS)
        if "bonus" in thing:
            blocks = {"on hit": _effects(thing)}
        elif "save" in thing:
            blocks = _outcomes(thing)
        elif "damage" in thing:  # Steps under `each target` would come before it.
            return thing
        else:
            blocks = {"each target": _effects(thing)}
        if "swallow" in thing:
            gone.remove("max-size")
    if "bonus" in thing and "then" in thing and _is_plain_save(thing["then"]):
        gone.add("then")
        blocks["on hit"] = [*blocks.get("on hit", ()), _save(thing["then"])]
    kept = {key: value for key, value in thing.items() if key not in gone}
    last = {key: kept.pop(key) for key in ("then", "reminder", "ruling") if key in kept}
    return kept | _given(blocks) | last


def _has_steps(part: Data) -> bool:
    endings = set(part.get("ends-on", ()))
    # A sleeper wakes by itself, so it cannot share one repeated save with its poison.
    parted = endings and part.keys() & {"repeat-save", "worsens"} and len(part["inflicts"]) > 1
    worse = part.get("worse")
    return (
        not part.keys() & {"daunting", "contest", "concentration"}
        and endings <= _ENDINGS
        and not parted
        and (worse is None or (worse["fails-by"] == 5 and _has_steps(worse)))
    )


def _is_plain_save(rider: Data) -> bool:
    return (
        "save" in rider
        and rider.keys() <= _IN_A_RIDER
        and _has_steps(rider)
        and ("then" not in rider or _is_plain_save(rider["then"]))
    )


def _save(rider: Data) -> Data:
    tests = [f"target is not {kind}" for kind in rider.get("spares", ())]
    if kinds := " or ".join(f"target is {kind}" for kind in rider.get("affects", ())):
        tests.append(f"({kinds})" if len(rider["affects"]) > 1 else kinds)
    if "hp-at-most" in rider:
        tests.append(f"target.hp <= {rider['hp-at-most']}")
    if "max-size" in rider and not rider.keys() & {"damage", "slays", "then"}:
        tests.append(_small_enough(rider))  # One too big has nothing to save against.
        rider = {key: value for key, value in rider.items() if key != "max-size"}
    blocks = _outcomes(rider)
    blocks["on fail"] += [{"do": "slay"}] * ("slays" in rider) + _reminder(rider)
    if "then" in rider:
        blocks["on fail"].append(_save(rider["then"]))
    if "knockout" in rider:
        blocks["on down"] = [{"do": "leave-stable"}, *_effects(rider["knockout"])]
    numbers = {key: rider[key] for key in _SAVING if key in rider}
    return _given({"if": " and ".join(tests)}) | numbers | _given(blocks)


def _outcomes(part: Data) -> Data:
    worse = part.get("worse", {})
    return {
        "on fail": _effects(part),
        "on fail by 5": _effects(worse) + _reminder(worse),
        "on success": _immunity(part),
    }


def _effects(part: Data) -> list[Data]:
    steps: list[Data] = []
    for key in part:
        if key == "inflicts":
            steps += _inflict(part)
        elif key in ("push", "pull"):
            steps.append({key: f"{part[key]} ft"})
    if "max-size" not in part:
        return steps
    tests = (" and ".join(filter(None, [_small_enough(part), x.pop("if", "")])) for x in steps)
    return [{"if": test} | step for test, step in zip(tests, steps, strict=True)]


def _inflict(part: Data) -> list[Data]:
    names = part["inflicts"]
    if "ends-on" in part and "unconscious" in names and len(names) > 1:
        # The sleeper wakes, though the poison that put it to sleep goes on.
        rest = {key: value for key, value in part.items() if key != "ends-on"}
        rest["inflicts"] = [name for name in names if name != "unconscious"]
        sleep = {key: part[key] for key in ("lasts", "minutes", "until", "ends-on") if key in part}
        drugged = {"if": "target is poisoned by item"} if names[0] == "poisoned" else {}
        return [*_inflict(rest), drugged | _inflict(sleep | {"inflicts": ["unconscious"]})[-1]]
    step = {
        "inflict": _one_or_all(names),
        "for": "minutes * 1 min" if "minutes" in part else part.get("lasts"),
        "until": part.get("until"),
        "escape": part.get("escape"),
        "each turn": [dict(part["ongoing"])] if "ongoing" in part else None,
        "ends on": list(part.get("ends-on", ())),
    }
    if names[0] == "poisoned" and _OF_A_POISON & set(names):
        step = {"if": "not immune(target, poisoned)"} | step
    if part.keys() & {"repeat-save", "worsens"}:
        step |= {"repeat save": part["save"], "on success": _immunity(part)}
    if "worsens" in part:
        over = {"clear": _one_or_all(names), "from": "target", "cause": "item"}
        step["on fail"] = [over, *_effects(part["worsens"])]
    thrown = [{"throw": part["minutes"], "as": "minutes"}] if "minutes" in part else []
    return [*thrown, _given(step)]


def _immunity(part: Data) -> list[Data]:
    return [{"immune for": "24 h"}] if "immune-after" in part else []


def _reminder(part: Data) -> list[Data]:
    # Braces would be read as an expression.
    text = part.get("reminder", "").replace("{", "(").replace("}", ")")
    return [{"say": f"{{item}}, on {{target}}: {text}", "to": "narrator"}] if text else []


def _small_enough(part: Data) -> str:
    return f"target.size <= {part['max-size']}"


def _one_or_all(names: list[str]) -> str | list[str]:
    return names[0] if len(names) == 1 else list(names)


def _given(keys: Data) -> Data:
    return {key: value for key, value in keys.items() if value}
