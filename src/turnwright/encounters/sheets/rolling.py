"""Rolling the hit points that an encounter gives as dice, once a game has its seed."""

import json
from collections.abc import Iterable

from turnwright.encounters.sheets.hit_points import unrolled
from turnwright.encounters.sheets.reading import read_sheet
from turnwright.engine import conditions
from turnwright.language.files.document import Report, from_data
from turnwright.language.rules import Rulebook
from turnwright.model.state import Creature, State


def roll_hit_points(book: Rulebook, s: State, creatures: Iterable[Creature]) -> None:
    for c in creatures:
        if c.index and (dice := unrolled(c)):
            _settle(book, c, hp := dice.roll(c))
            conditions.set_hp(s, c, hp)
            if s.talking:
                text = f"{c.sheet.name} has {hp} hit points, from {dice}."
                s.tell(None, text, "all.narrator", c.index).keep_to_side()


def average_hit_points(book: Rulebook, s: State) -> None:
    """As a simulation has them, so that one of its fights can be played again."""
    for c in s.creatures:
        if c.index and (dice := unrolled(c)):
            _settle(book, c, dice.average)


def _settle(book: Rulebook, c: Creature, hp: int) -> None:
    source = json.loads(c.sheet.source)
    keys = from_data(source["sheet"] | {"max-hp": hp}, "command").entries()
    c.sheet = read_sheet(book, Report(), c.sheet.id, keys, source["knows"], source["object"])
