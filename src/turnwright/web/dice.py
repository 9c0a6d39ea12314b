"""Whose dice are real, from one game to the next."""

from turnwright.encounters import Encounter
from turnwright.model.sheets import PARTY
from turnwright.table.game import Game


def as_before(before: Game, encounter: Encounter, bringing_party: bool) -> list[str]:
    """Who rolls real dice in the next game if nothing changes, as `Game.start` takes them."""
    narrator, *others = before.position.creatures
    party = [c for c in others if c.sheet.side == PARTY and not (c.gone or c.sheet.is_object)]
    own = [c.sheet for c in encounter.state.creatures[1:]]
    coming = own + [c.sheet for c in party if bringing_party]
    real = {c.sheet.id: c.manual for c in party}
    # A newcomer does as all of its like did.
    in_party = all(real.values()) if real else narrator.manual
    return ["gm"] * narrator.manual + [
        sheet.id
        for sheet in coming
        if (real.get(sheet.id, in_party) if sheet.side == PARTY else narrator.manual)
    ]
