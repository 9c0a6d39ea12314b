"""Who is looking: the narrator, a player, or a screen that all the players can see."""

from msgspec import Struct

from turnwright.model import knowledge
from turnwright.model.sheets import PARTY
from turnwright.model.state import Creature, State, Thing


class Seat(Struct, frozen=True):
    """A side's knowledge, and the right to command some of its creatures."""

    side: str | None = None  # None is the narrator, who knows and commands everything.
    creatures: frozenset[int] = frozenset()

    @property
    def is_narrator(self) -> bool:
        return self.side is None

    def commands(self, who: int) -> bool:
        return self.is_narrator or who in self.creatures

    def shares(self, c: Creature) -> bool:
        """Whether the creature's sheet is open to this seat."""
        return self.is_narrator or c.sheet.side == self.side or c.index in self.creatures

    def reads(self, s: State, c: Creature) -> bool:
        """Whether the seat may name what the creature has."""
        return self.is_narrator or (self.shares(c) and self.knows_of(s, c))

    def knows_of(self, s: State, c: Creature) -> bool:
        return c.index != 0 and not c.gone and self.pierces(s, c)

    def remembers(self, s: State, c: Creature) -> bool:
        """Whether it has seen the creature, and does not know where it is now."""
        return knowledge.remembers(s, c, self.side or "") and not self.pierces(s, c)

    def has_seen(self, s: State, sq: int) -> bool:
        return self.side is None or sq < 0 or knowledge.has_seen(s, sq, self.side)

    def notices(self, s: State, thing: Thing) -> bool:
        """False for a thing that lies out of its sight."""
        side = self.side
        return side is None or not thing.loose or knowledge.in_view(s, s.fog, thing.at, side)

    def planning(self, s: State) -> State:
        """A copy to check its commands on, whose paths and refusals tell of no unseen ground."""
        copy = s.copy()
        copy.grid = s.grid if self.side is None else knowledge.map_known_to(s, self.side)
        return copy

    def hidden_from(self, s: State) -> set[int]:
        """Those that the narrator keeps from this seat."""
        return {c.index for c in s.creatures if c.hidden and not self.pierces(s, c)}

    def pierces(self, s: State, c: Creature) -> bool:
        """Whether the creature, here or gone, is no secret from this seat."""
        if self.side is None:
            return True
        shared = self.shares(c)
        if not (shared or c.gone or knowledge.in_sight(s.fog, c.index, self.side)):
            return False
        return knowledge.pierces(knowledge.veil_of(s, c), shared, c.index in self.creatures)


NARRATOR = Seat()
SCREEN = Seat(PARTY)
