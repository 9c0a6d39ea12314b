"""What a spell that is built from its activity goes on doing, as its description tells it.

An activity is one roll. Only the words say that the roll comes again, and when.
"""

import re

from turnwright.importers.statblocks.block import Data
from turnwright.importers.statblocks.formats.foundry_items import Item
from turnwright.importers.statblocks.words import ABILITIES

_ENTERS = re.compile(r"\b(?:enters?|moves? into|passes through)\b")
_TURN_THERE = re.compile(r"\b(start|end)s? (?:its|their) turns? (?:there|in|within|inside)\b")
_EACH_TURN = re.compile(r"at the (start|end) of each of (?:its|their|the \w+'s) turns")
_TAKES = re.compile(r"(?:takes?|taking) (?:an extra |another )?(\d+d\d+) (\w+) damage")
_AGAIN = re.compile(r"\b(?:as|take|use) (?:an?|your) (bonus |magic )?action\b")
_LATER = re.compile(r"later turns|subsequent turns|each of your turns|until the spell ends")
_REPEATS = re.compile(r"\b(?:again|repeat|another|new|make (?:a|the|one) \w+ (?:spell )?attack)")
_OWN = ("standalone", "level", "tags", "cost", "time", "lasts", "concentration", "reminder")


def course_of(item: Item, name: str, keys: Data) -> tuple[Data, Data]:
    """More keys for the spell; and, if its caster can use it again, those of that ability."""
    if "lasts" not in keys or not keys.keys() & {"damage", "save", "bonus"}:
        return {}, {}
    text = " ".join(item.text().lower().split()).partition("using a higher-level")[0]
    sentences = re.split(r"(?<=\.) ", text.partition("at higher levels")[0])
    if "area" in keys and "bonus" not in keys and (zone := _zone(name, keys, sentences)):
        return zone, {}
    for sentence in sentences:
        if (
            (found := _AGAIN.search(sentence))
            and _LATER.search(sentence)
            and _REPEATS.search(sentence)
        ):
            again = used_again(name, keys, "bonus" if found[1] == "bonus " else "action")
            return {"do": [going(name, keys), *_at_once(keys)]}, again
    return _each_turn(item, name, keys, text), {}


def _lasting(keys: Data) -> Data:
    kept_up = {"while": "concentrating"} if "concentration" in keys else {}
    return {"cause": "item", "until": "item"} | kept_up


def _at_once(keys: Data) -> list[Data]:
    """The steps that its keys would come to by themselves."""
    if "bonus" in keys:
        return [{"for each": "target", "do": [{"do": "strike"}]}]
    once = [{"do": "roll-damage-for-area"}] if keys.keys() >= {"area", "damage"} else []
    work = [{"do": "work-without-attack"}]
    return [*once, {"for each": "affected where it is caught-by-item", "do": work}]


def _zone(name: str, keys: Data, sentences: list[str]) -> Data:
    text = " ".join(sentences)
    turn, enters = _TURN_THERE.search(text), _ENTERS.search(text)
    if not turn and not (enters and re.search(r"first time|whenever", text)):
        return {}
    strike = [{"do": "work-without-attack", "by": "source", "target": "self", "item": "cause"}]
    on = ["entered by self"] * bool(enters) + ([f"turn-{turn[1]} by self"] if turn else [])
    triggers = [{"on": each, "do": strike} for each in on]
    if enters:
        triggers[0] |= {"when": "crossing", "once": "turn"}
    zone: Data = {"zone": name} | _lasting(keys) | {"triggers": triggers}
    if keys["area"].endswith("aura"):
        zone |= {"follows": "self", "only": "others"}
    zone |= {"only": "enemies"} if keys.get("only") == "enemies" else {}
    zone |= {"difficult": True} if re.search(r"difficult ?terrain", text) else {}
    zone |= {"obscures": True} if re.search(r"heavily ?obscured", text) else {}
    first = next((x for x in sentences if re.search(r"saving throw|\btakes? \d", x)), "")
    waits = (_ENTERS.search(first) or _TURN_THERE.search(first)) and "appears" not in first
    # Each of those in it then rolls its own damage, as those who come later do.
    now = [] if waits else _at_once(keys)[-1:]
    return {"do": [zone, *now]}


def going(name: str, keys: Data) -> Data:
    """The step that lets its caster use it again."""
    return {"apply": f"{name}-going", "ends when": "self is dead"} | _lasting(keys)


def used_again(name: str, keys: Data, time: str) -> Data:
    level = f'level-used(first belonging where it.name == "{name}")'
    again = {
        key: value.replace("chosen-level", level) if isinstance(value, str) else value
        for key, value in keys.items()
        if key not in _OWN
    }
    needs = {"needs-self": [f"{name}-going"]}
    return again | {"standalone": True, "time": time, "tags": ["magical"]} | needs


def _each_turn(item: Item, name: str, keys: Data, text: str) -> Data:
    when = _EACH_TURN.search(text)
    rest = text[when.end() :][:260] if when else ""
    harm = _TAKES.search(rest)
    if when is None or "area" in keys or "damage" not in keys:
        return {}
    if not (harm or "damage again" in rest):
        return {}
    first = _TAKES.search(text)
    is_same = harm is None or first is None or harm.groups() == first.groups()
    hurt: Data = {"damage": keys["damage"] if is_same or harm is None else harm[1]}
    hurt |= {"type": harm[2] if harm else keys.get("type", "force")}
    steps = [hurt]
    saves = (x for x in item.activities.values() if x.text("type") == "save")
    if (save := next(saves, None)) and (at := rest.find("sav")) >= 0:
        stat = next((x for x in save.child("save").values("ability") if x in tuple(ABILITIES)), "")
        ends = {"save": stat, "mark": item.mark(save), "on success": [{"lift": "item"}]}
        if stat:
            steps = [hurt, ends] if harm and harm.start() < at else [ends | {"on fail": [hurt]}]
    by_source = [x | {"by": "source", "item": "cause"} if "save" in x else x for x in steps]
    trigger = {"on": f"turn-{when[1]} by self", "do": [{"set": {"target": "self"}}, *by_source]}
    step = {"apply": f"{name}-course", "to": "target"} | _lasting(keys) | {"triggers": [trigger]}
    place = "on hit" if "bonus" in keys else "on fail" if "save" in keys else "each target"
    return {place: [*keys.get(place, []), step], "repeat-save": None}
