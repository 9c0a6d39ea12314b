"""What a step tells whoever wants to know what it would do, without its being done."""

from turnwright.model.frames import Frame, Run
from turnwright.model.rules import Budget
from turnwright.model.state import Creature, Effect


class Expectation:
    """A walk through steps that rolls no die. What it is all worth is for a bot to say.

    A step that changes the state for the rest of the walk puts it back afterwards.
    """

    def __init__(self, live: bool) -> None:
        self.live = live  # It is for the fight as it stands, and may be a little rougher.
        self.turns = 1
        self.asks = False
        self.refunds = False
        self.opens = False
        self.holds = False
        self.parts_with = 0  # A weapon that leaves its user's hand.
        self.ends = False

    def fork(self, f: Run, share: int) -> None:
        """Walk all that follows from this frame, which has this share of CERTAIN."""

    def go_on_changed(self, f: Run) -> None:
        """Walk all that follows, on a state that the step has changed."""

    def call(self, child: Run, caller: Run) -> None:
        """Walk the child, and then all that follows in its caller, with its results."""

    def aside(self, child: Run, times: int) -> None:
        """Walk the child alone, and count what it does this many times."""

    def best(self, outcomes: list[Run], who: int) -> int:
        """Which of these ways to go on the creature would choose."""
        return 0

    def hurt(self, c: Creature, amount: int) -> None:
        """The creature loses hit points."""

    def mend(self, f: Frame, c: Creature, amount: int) -> None:
        """The creature regains hit points."""

    def afflict(self, c: Creature, e: Effect) -> None:
        """The creature is about to get the effect."""

    def dwell(self, c: Creature, e: Effect) -> None:
        """The creature is inside a zone, whose terms the effect has."""

    def reinforce(self, c: Creature, hp: int, e: Effect) -> None:
        """The creature's side gains a body with these hit points, while the effect lasts."""

    def relieve(self, c: Creature, mask: int) -> None:
        """These conditions end."""

    def gain(self, c: Creature, budget: Budget, amount: int) -> None:
        """The creature has more of a budget."""

    def use_up(self, f: Run) -> None:
        """Self spends something that does not come back by itself."""
