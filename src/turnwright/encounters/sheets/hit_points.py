"""Hit points that are given as dice. They count as their average until a game rolls them."""

import re

from msgspec import Struct

from turnwright.language.files import limits
from turnwright.language.files.document import Fields, Node
from turnwright.model.rules import RuleSet
from turnwright.model.state import Creature

DICE = re.compile(r"([1-9]\d{0,2})?d([1-9]\d{0,2})(?:([-+])(\d{1,6}))?")
ROLL = ("roll", "rolled")


class HitDice(Struct, frozen=True):
    count: int
    sides: int
    bonus: int

    def __str__(self) -> str:
        return f"{self.count}d{self.sides}{f'{self.bonus:+}' if self.bonus else ''}"

    @property
    def average(self) -> int:
        return max(1, self.count * (self.sides + 1) // 2 + self.bonus)

    def roll(self, c: Creature) -> int:
        """With the creature's own dice. Nobody is rolled dead."""
        return max(1, sum(int(c.roll(self.sides)) for _ in range(self.count)) + self.bonus)


def dice_in(value: object) -> HitDice | None:
    text = "".join(value.lower().split()).replace("\u2212", "-") if isinstance(value, str) else ""
    if not (found := DICE.fullmatch(text)):
        return None
    return HitDice(int(found[1] or 1), int(found[2]), int(found[3] + found[4]) if found[3] else 0)


def read(node: Node, most: int = limits.NUMBER) -> int:
    if dice := dice_in(node.value):
        return min(dice.average, most)
    if isinstance(node.value, str) and re.search(r"\dd|d\d", node.value.lower()):
        node.fail(f'"{node.value[:40]}" is not hit points', "Give a number, or dice such as 2d8+6.")
    return node.number(0, most)


def require(rules: RuleSet, node: Node) -> None:
    """Refuse hit points in a game that has none."""
    if not rules.has_hp:
        hint = "".join(f'To give it more boxes, set "max-{x.name}".' for x in rules.tracks[:1])
        node.label.fail(f"{rules.title} has no hit points", hint)


def settle_keys(fields: Fields, creature: Node) -> None:
    """Give a creature both `hp` and `max-hp`. Either stands for the other."""
    given = fields.get("hp") or fields.get("max-hp") or creature
    if isinstance(given.value, str) and given.value.lower() in ROLL:
        if "hp-dice" not in fields:
            given.fail("its stat block gives no dice to roll", "Write them out: hp: 2d8+6.")
        given = fields["hp-dice"]
        fields.pop("max-hp", None)
    if "hp-dice" in fields and not dice_in(fields["hp-dice"].value):
        fields["hp-dice"].fail('"hp-dice" should be dice, such as 2d8+6')
    most = fields.setdefault("max-hp", given)
    if most is not given and (dice_in(most.value) or dice_in(given.value)):
        most.label.fail("rolled hit points are also the maximum", 'Give "hp" alone.')
    fields["hp"] = given


def unrolled(c: Creature) -> HitDice | None:
    """The dice that the creature's maximum is still to be rolled with."""
    return dice_in(c.sheet.written().get("max-hp"))
