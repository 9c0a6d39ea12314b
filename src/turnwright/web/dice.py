"""Whose dice are real, from one game to the next."""

from turnwright.encounters import Encounter
from turnwright.model.sheets import PARTY, Sheet
from turnwright.table.game import Game


def as_before(before: Game, encounter: Encounter, bringing_party: bool) -> list[str]:
    """Who rolls real dice in the next game if nothing changes, as `Game.start` takes them."""
    narrator, *others = before.position.creatures
    present = [c for c in others if not (c.gone or c.sheet.is_object)]
    party = [c for c in present if c.sheet.side == PARTY]
    coming = [*encounter.state.creatures[1:], *(party if bringing_party else [])]

    def is_real(sheet: Sheet) -> bool:
        """A newcomer does as all of its like did."""
        like = [c for c in present if (c.sheet.side == PARTY) == (sheet.side == PARTY)]
        same = [c for c in like if c in party and c.sheet.id == sheet.id]
        return all(c.manual for c in same or like or [narrator])

    return ["gm"] * narrator.manual + [c.sheet.id for c in coming if is_real(c.sheet)]
