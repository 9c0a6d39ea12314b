"""Foundry's formulas, such as `(@scale.monk.die) + @mod`, and the numbers that they refer to."""

import ast
import math
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from turnwright.importers.statblocks.block import Unreadable
from turnwright.importers.statblocks.formats.record import Record
from turnwright.importers.statblocks.values import challenge, proficiency_bonus
from turnwright.importers.statblocks.words import ABILITIES, slug

Sum = dict[int, float]  # How many dice of each size. The constant stands under 0.

_LONGEST, _LARGEST = 300, 100_000
_FUNCTIONS: dict[str, Callable[[list[float]], float]] = {
    "min": min,
    "max": max,
    "floor": lambda given: math.floor(given[0]),
    "ceil": lambda given: math.ceil(given[0]),
    "round": lambda given: math.floor(given[0] + 0.5),
    "abs": lambda given: abs(given[0]),
}


@dataclass
class Scores:
    """The numbers of an actor that formulas refer to."""

    name: str
    abilities: dict[str, int]
    proficiency: int
    casting: str
    revised: bool = False  # It is of the 2024 edition.
    levels: dict[str, int] = field(default_factory=dict)
    known: dict[str, object] = field(default_factory=dict)  # By what follows the @.

    def modifier(self, key: str) -> int:
        key = self.casting if key == "spellcasting" else key
        return (self.abilities.get(key, 10) - 10) // 2

    def sum_of(self, text: object, local: Mapping[str, object] | None = None) -> dict[int, int]:
        written = str(text or "")

        def value(found: re.Match[str]) -> str:
            name = found[1].rstrip("-")
            # A class's table has no row until the level at which it begins.
            absent = 0 if name.startswith(("scale.", "classes.")) else "?"
            given = (local or {}).get(name, self.known.get(name, absent))
            text = str(given) if "d" in str(given) else f"({given})"
            return text + found[1][len(name) :]

        try:
            if len(written) > _LONGEST:
                raise ValueError(written)
            bare = re.sub(r"\s|\[[\w ]*\]", "", re.sub(r"@([\w.-]+)", value, written)).rstrip("+")
            bare = re.sub(r"(?<![a-z])d\(?(\d+)(?:(?<=\(\d)\)|(?<=\(\d\d)\))?", r"die(\1)", bare)
            bare = re.sub(r"(?<=[\d)])die", "*die", bare)
            total = _evaluate(ast.parse(bare or "0", mode="eval").body)
            if any(abs(count) > _LARGEST for count in total.values()):
                raise ValueError(written)
        except (ValueError, SyntaxError, ArithmeticError, RecursionError):
            cause = f'the formula "{written[:60]}" is not a sum of dice and modifiers'
            raise Unreadable(cause) from None
        return {faces: math.floor(count) for faces, count in total.items() if math.floor(count)}

    def total(self, text: object, local: Mapping[str, object] | None = None) -> int:
        found = self.sum_of(text, local)
        if found.keys() - {0}:
            raise Unreadable(f'the formula "{str(text)[:60]}" should have no dice')
        return found.get(0, 0)


def spelt(total: Mapping[int, int], gap: str = "") -> str:
    """As in 2d6+3."""
    terms = [f"{n:+}d{faces}" for faces, n in total.items() if faces]
    text = "".join([*terms, f"{total[0]:+}" if 0 in total else ""]).removeprefix("+")
    return re.sub(r"(?<=.)[+-]", rf"{gap}\g<0>{gap}", text) or "0"


def _evaluate(node: ast.expr) -> Sum:
    match node:
        case ast.Constant(value=int() | float() as number):
            return {0: number}
        case ast.UnaryOp(op=ast.UAdd() | ast.USub() as sign, operand=operand):
            return _times(_evaluate(operand), -1 if isinstance(sign, ast.USub) else 1)
        case ast.BinOp(left=left, op=ast.Add() | ast.Sub() as sign, right=right):
            one = _evaluate(left)
            other = _times(_evaluate(right), -1 if isinstance(sign, ast.Sub) else 1)
            return {faces: one.get(faces, 0) + other.get(faces, 0) for faces in one | other}
        case ast.BinOp(left=left, op=ast.Mult(), right=right):
            one, other = sorted(map(_evaluate, (left, right)), key=max)
            return _times(other, _constant(one))
        case ast.BinOp(left=left, op=ast.Div(), right=right):
            return {0: _constant(_evaluate(left)) / _constant(_evaluate(right))}
        case ast.Call(func=ast.Name(id="die"), args=[ast.Constant(value=int() as faces)]) if faces:
            return {faces: 1}
        case ast.Call(func=ast.Name(id=name), args=given) if name in _FUNCTIONS and given:
            return {0: _FUNCTIONS[name]([_constant(_evaluate(each)) for each in given])}
    raise ValueError(node)


def _times(total: Sum, factor: float) -> Sum:
    return {faces: count * factor for faces, count in total.items()}


def _constant(total: Sum) -> float:
    if total.keys() - {0}:
        raise ValueError(total)
    return total[0]


def system_of(document: Record) -> Record:
    return Record(document.get("system", "data"))


def identifier(item: Record) -> str:
    return slug(system_of(item).text("identifier") or item.text("name"))


def advancements(system: Record, kind: str) -> list[Record]:
    """They were a list until dnd5e 5.3."""
    listed = system.child("advancement").raw.values() or system.values("advancement")
    return [each for each in map(Record, listed) if each.text("type") == kind]


def is_revised(system: Record, otherwise: bool) -> bool:
    rules = system.child("source").text("rules")
    return rules == "2024" if rules else otherwise


def read_scores(actor: Record, system: Record) -> Scores:
    items = actor.children("items")
    classes = [item for item in items if item.text("type") == "class"]
    levels = {identifier(item): system_of(item).number("levels", 1) for item in classes}
    rating, level = system.child("details").text("cr"), sum(levels.values())
    scores = Scores(
        actor.text("name"),
        {key: system.child("abilities", key).number("value", 10) for key in ABILITIES},
        proficiency_bonus(max(level, challenge(rating) if rating else 0)),
        system.child("attributes").text("spellcasting"),
        is_revised(system, any(is_revised(system_of(item), False) for item in classes)),
        levels,
    )
    known, bonus = scores.known, scores.proficiency
    known |= {"prof": bonus, "attributes.prof": bonus, "details.level": level}
    for key, score in scores.abilities.items():
        modifier = scores.modifier(key)
        parts = {"value": score, "mod": modifier, "dc": 8 + bonus + modifier}
        parts["attack"] = bonus + modifier
        known |= {f"abilities.{key}.{part}": number for part, number in parts.items()}
    casting = scores.modifier("spellcasting")
    known |= {"attributes.spell.mod": casting, "attributes.spellmod": casting}
    known |= dict.fromkeys(("attributes.spell.dc", "attributes.spelldc"), 8 + bonus + casting)
    known |= {"attributes.spell.attack": bonus + casting}
    known |= {f"classes.{name}.levels": count for name, count in levels.items()}
    by_id = {item.text("_id"): identifier(item) for item in classes}
    for item in items:
        root = item.child("flags", "dnd5e").text("advancementRoot").partition(".")[0]
        owner = system_of(item).text("class_identifier") or by_id.get(root) or identifier(item)
        known |= _scales(item, levels.get(owner, level))
    return scores


def _scales(item: Record, level: int) -> dict[str, object]:
    """The columns of a class's table, at this level."""
    found: dict[str, object] = {}
    for column in advancements(system_of(item), "ScaleValue"):
        setup = column.child("configuration")
        name = f"scale.{identifier(item)}.{setup.text('identifier') or slug(column.text('title'))}"
        rows = {int(str(n)): x for n, x in setup.child("scale").raw.items() if str(n).isdecimal()}
        cell: dict[object, object] = {}
        for reached in sorted(n for n in rows if n <= level):
            cell |= {key: x for key, x in Record(rows[reached]).raw.items() if x is not None}
        row = Record(cell)
        if faces := row.text("faces", "die"):
            count = row.text("number", "n")
            found |= {name: f"{count}d{faces}", f"{name}.number": count or 1}
            found |= {
                f"{name}.faces": faces,
                f"{name}.die": f"d{faces}",
                f"{name}.denom": f"d{faces}",
            }
        elif row.text("value"):
            found |= dict.fromkeys((name, f"{name}.value"), row.text("value"))
    return found
