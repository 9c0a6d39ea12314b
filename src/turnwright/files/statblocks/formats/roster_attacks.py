"""The attacks of a roster's row: in columns, in shorthand, or in a stat block's prose."""

import re

from turnwright.files.statblocks.block import Data, Entry, StatBlock, Unreadable
from turnwright.files.statblocks.prose.phrases import dice, pattern
from turnwright.files.statblocks.values import number
from turnwright.files.statblocks.words import Namer, slug

PARTS = ("attack", "bonus", "damage", "damage-type", "reach", "range", "long-range")
MAX_CELL_LENGTH = 10_000

_SHORTHAND = (
    r"(?P<attack>[^\W\d][^\d+(:,]{0,60}?(?: \+\d(?=[:(, ]+[+-]\d))?)[:(, ]*"
    r"(?:(?P<bonus>[+-] ?\d\d?)(?: to hit)?[:(,/ ]+)?(?P<damage>\bd?\d.*)"
)
_BETWEEN = r"[;\n|]|, (?=(?!reach|range|plus|d\d|<type>)[a-z][a-z ]{0,40}[:(]? ?\(?[+-]?\d)"
_DAMAGE = r"(?P<amount><amount>)(?: (?P<type><type>))?(?: damage)?(?![\w.]*\d)"
# The SRD's, by how a name ends. Party sheets seldom give a range, and a bow is no club.
_USUAL_RANGES = {
    "longbow": "150/600",
    "heavycrossbow": "100/400",
    "handcrossbow": "30/120",
    "bow": "80/320",
    "sling": "30/120",
    "blowgun": "25/100",
    "dart": "20/60",
}
_DISTANCE = r"(?:(reach) (<n>)|(?:range )?\(?(<n>) ?/ ?(<n>)|range (<n>))<ft>?"


def add_attacks(block: StatBlock, parts: dict[str, str]) -> None:
    """Add what one group of attack columns holds."""
    cell = parts.get("attack", "")
    if any(len(text) > MAX_CELL_LENGTH for text in parts.values()):
        raise Unreadable(f"an attack is over the limit of {MAX_CELL_LENGTH:,} characters")
    if pattern(r"[+-]? ?\d+").fullmatch(cell) and not parts.get("bonus"):
        cell, parts = "", parts | {"attack": "", "bonus": cell}
    if parts.get("damage"):
        _add(block, parts)
    elif any(text for key, text in parts.items() if key != "attack"):
        block.entries.append(
            Entry("action", cell or "attack", ", ".join(filter(None, parts.values())))
        )
    elif pattern(r"attack(?: roll)?:|saving throw").search(cell):
        for paragraph in cell.split("\n"):
            name, _, text = re.sub(r"^([^.:]*)[.:] ", "\\1\n", paragraph).rpartition("\n")
            block.entries.append(Entry("action", name or "attack", text))
    else:
        for item in filter(None, map(str.strip, pattern(_BETWEEN).split(cell))):
            if found := pattern(_SHORTHAND).fullmatch(item[:300]):
                _add(block, {key: text or "" for key, text in found.groupdict().items()})
            else:
                block.entries.append(Entry("action", item[:60], item))


def _add(block: StatBlock, parts: dict[str, str]) -> None:
    attack: Data = {}
    if parts.get("bonus"):
        attack["bonus"] = number(parts["bonus"], "the attack bonus")
    text = re.sub(r"(?i)(?<![\w])d(?=\d)", "1d", parts["damage"])
    text = re.sub(r"(?i)(?<=\d) ?d ?(?=\d)", "d", text)
    text = pattern(r"(?<=\d)(?: ?\((<type>)\)|[,/] ?(<type>)\b)").sub(r" \1\2", text)
    first = pattern(_DAMAGE).match(text)
    if not first:
        raise Unreadable(f'the damage should be such as 1d8+3, not "{parts["damage"][:40]}"')
    attack["damage"] = dice(first["amount"])
    if kind := slug(parts.get("damage-type") or first["type"] or ""):
        attack["type"] = kind
    rest = text[first.end() :]
    while more := pattern(r",? ?(?:\+|plus|and) ?" + _DAMAGE + r"(?=$|[,)]| \+| plus| and)").match(
        rest
    ):
        extra = {"type": more["type"].lower()} if more["type"] else {}
        attack.setdefault("extra", []).append({"damage": dice(more["amount"])} | extra)
        rest = rest[more.end() :]
    for reach, feet, near, far, only in pattern(_DISTANCE).findall(rest):
        parts = parts | ({"reach": feet} if reach else {"range": near or only, "long-range": far})

    attacks = block.given.setdefault("attacks", {})
    name = Namer(attacks).free(slug(parts.get("attack", "")) or "weapon")
    if not (parts.get("range") or parts.get("reach")) and (usual := _usual_range(name)):
        block.warnings.append(f"{name} has no range given, so it gets the usual {usual}")
        parts = parts | {"range": usual}
    _add_distances(attack, parts)
    if rest := pattern(_DISTANCE).sub("", rest).strip(" ,.()"):
        attack["ruling"] = rest
    attacks[name] = attack


def _usual_range(name: str) -> str:
    letters = re.sub(r"-of-.*|[\d-]", "", name).removesuffix("s")
    found = (feet for end, feet in _USUAL_RANGES.items() if letters.endswith(end))
    return "" if letters.endswith("elbow") else next(found, "")


def _add_distances(attack: Data, parts: dict[str, str]) -> None:
    near, _, far = parts.get("range", "").partition("/")
    if near.lower() in ("melee", "touch"):
        near = ""
    for key, text in (
        ("reach", parts.get("reach")),
        ("range", near),
        ("long-range", far or parts.get("long-range")),
    ):
        if text:
            attack[key] = number(text, f"the {key}", 0)
    # One "Range" column often serves for swords as well as bows.
    if attack.get("range", 99) <= 10 and not attack.keys() & {"reach", "long-range"}:
        attack["reach"] = attack.pop("range")
    if not attack.get("range"):
        attack.pop("range", None)
        attack.setdefault("reach", 5)
