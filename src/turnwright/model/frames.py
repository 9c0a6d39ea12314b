"""What is worded and what is under way: commands, running programs, events and windows.

Lists and dicts in a frame are replaced, not changed, so copies can share them.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from turnwright.board.squares import NOWHERE
from turnwright.model.rules import Action, Event, Program, Step, Term

NO_MARK: Final = -999_999_999
NO_NUMBERS: Final[list[int]] = []
NO_WORDS: Final[list[str]] = []
NO_VALUES: Final[dict[str, int]] = {}
NO_TERMS: Final[list[Term]] = []
NO_COMMANDS: Final[list[Command]] = []
NO_RUNS: Final[list[Run]] = []
NO_ANSWERS: Final[list[tuple[int, Program]]] = []
NO_OFFERS: Final[list[Occurrence]] = []


@mypyc_attr(acyclic=True)
class Frame:
    """Who does what to whom, and with what results: all that an expression can ask about."""

    def __init__(self, me: int, like: Frame | None = None) -> None:
        """With no roles or results yet, or with those of another frame."""
        self.me: i64 = me
        self.route = NO_ROUTE
        if like is None:
            self.action: Action | None = None
            self.way: i64 = -1  # Of paying, once one is chosen.
            self.prepaid = False
            self.forced = False
            self.cause: i64 = -1  # The place on the stack of the event that this answers.
            self.actor: i64 = me
            self.target: i64 = 0
            self.item: i64 = 0
            self.source: i64 = 0  # Who made the effect that set this off,
            self.kept: i64 = 0  # and with what.
            self.square: i64 = NOWHERE
            self.origin: i64 = NOWHERE
            self.amount = 0
            self.excess = 0
            self.mark = NO_MARK
            self.total = 0
            self.natural = 0
            self.success = False
            self.critical = False
            self.edges: i64 = 0  # Those that the last roll was made with.
            self.struck = False  # An attack has hit, and its damage is still to be rolled.
            self.extra = NO_TERMS  # What has been added to that damage.
            self.stat = ""
            self.skill = ""
            self.text = ""
            self.cue = ""
            self.ruled = ""  # The narrator's last verdict.
            self.said = NO_WORDS
            self.targets = NO_NUMBERS
            self.items = NO_NUMBERS
            self.via = NO_NUMBERS
            self.values = NO_VALUES
            self.results = NO_VALUES  # The counts and outcome of the last roll that names its own.
            self.parts = NO_VALUES  # Of the amount, by damage type.
            self.inner: Command | None = None  # What it readies, or carries out.
        else:
            self.action = like.action
            self.way = like.way
            self.prepaid = like.prepaid
            self.forced = like.forced
            self.cause = like.cause
            self.actor = like.actor
            self.target = like.target
            self.item = like.item
            self.source = like.source
            self.kept = like.kept
            self.square = like.square
            self.origin = like.origin
            self.amount = like.amount
            self.excess = like.excess
            self.mark = like.mark
            self.total = like.total
            self.natural = like.natural
            self.success = like.success
            self.critical = like.critical
            self.edges = like.edges
            self.struck = like.struck
            self.extra = like.extra
            self.stat = like.stat
            self.skill = like.skill
            self.text = like.text
            self.cue = like.cue
            self.ruled = like.ruled
            self.said = like.said
            self.targets = like.targets
            self.items = like.items
            self.via = like.via
            self.values = like.values
            self.results = like.results
            self.parts = like.parts
            self.inner = like.inner

    def take_results(self, f: Frame) -> None:
        self.total, self.natural, self.edges = f.total, f.natural, f.edges
        self.success, self.critical, self.results = f.success, f.critical, f.results
        if f.me == self.me:
            self.struck, self.extra = f.struck, f.extra

    def roles(self) -> Frame:
        """The roles and results alone, to judge something else in."""
        return Frame(self.me, self)

    def child(self, program: Program) -> Run:
        """A program that starts with these roles and results."""
        return Run(program, self.me, self)


@mypyc_attr(acyclic=True)
class Course:
    """Where a move goes. On a map, its squares and what each costs; else whom it is next to."""

    def __init__(
        self, squares: list[int], costs: list[int], before: list[int], after: list[int]
    ) -> None:
        self.squares = squares
        self.costs = costs
        self.before = before
        self.after = after
        self.heights = NO_NUMBERS  # In feet over each square, unless it keeps to the floor.
        self.hemmed = False  # A chase that friends leave no room to finish. Only bots ask.

    def shortened(self) -> Course:
        """Without its last step."""
        return across(self.squares[:-1], self.costs[:-1], self.heights[:-1])


def across(squares: list[int], costs: list[int], heights: list[int] = NO_NUMBERS) -> Course:
    course = Course(squares, costs, NO_NUMBERS, NO_NUMBERS)
    course.heights = heights
    return course


NO_ROUTE: Final = across(NO_NUMBERS, NO_NUMBERS)


@mypyc_attr(acyclic=True, free_list_len=1)
class Command(Frame):
    """An action that is worded but not begun: offered, readied, declared or stated."""

    def __init__(self, action: Action, me: int, like: Frame | None = None) -> None:
        super().__init__(me, like)
        self.action = action

    @property
    def deed(self) -> Action:
        action = self.action
        assert action is not None
        return action

    def copy(self) -> Command:
        command = Command(self.deed, self.me, self)
        command.route = self.route
        return command

    def start(self) -> Run:
        run = self.child(self.deed.program)
        run.route = self.route
        return run


@mypyc_attr(acyclic=True)
class Pending(Frame):
    """Something on the stack, with what its announcing has come to."""

    def __init__(self, me: int, like: Frame | None = None) -> None:
        super().__init__(me, like)
        self.cancelled = False
        self.reacted = False
        self.asked = NO_NUMBERS  # Each creature's cue groups that have had their one chance.

    def copy(self) -> Pending:
        raise NotImplementedError

    def fill(self, twin: Pending) -> None:
        twin.route = self.route
        twin.cancelled = self.cancelled
        twin.reacted = self.reacted
        twin.asked = self.asked


@mypyc_attr(acyclic=True, free_list_len=1)
class Run(Pending):
    """A program under way."""

    def __init__(self, program: Program, me: int, like: Frame | None = None) -> None:
        super().__init__(me, like)
        self.program = program
        if program.unwritten is not None:
            program.unwritten()
        self.pc: i64 = 0
        self.progress: i64 = 0  # How far a step of several parts has got.
        self.members = NO_NUMBERS  # Of the group that it goes through.
        self.faces = NO_NUMBERS  # Those thrown so far, while some are rolled again.
        self.returns = False  # Its results go to the frame below it.

    def waiting_step(self) -> Step | None:
        """The one that it runs next, unless it has come to its end."""
        return self.program.steps[self.pc] if self.pc < len(self.program.steps) else None

    def copy(self) -> Run:
        run = Run(self.program, self.me, self)
        self.fill(run)
        run.pc = self.pc
        run.progress = self.progress
        run.members = self.members
        run.faces = self.faces
        run.returns = self.returns
        return run


@mypyc_attr(acyclic=True)
class Occurrence(Pending):
    """An event that no program is making: the start of a turn, or one kept for a quiet reaction."""

    def __init__(self, me: int, like: Frame | None = None) -> None:
        super().__init__(me, like)
        self.answer: Command | None = None  # The reaction that can still be claimed.

    def copy(self) -> Occurrence:
        occurrence = Occurrence(self.me, self)
        self.fill(occurrence)
        occurrence.answer = self.answer
        return occurrence


@mypyc_attr(acyclic=True)
class Window(Pending):
    """Asking those who can react to an event, one at a time."""

    def __init__(self, event: Event, me: int, cause: int, reactors: list[int]) -> None:
        super().__init__(me, None)
        self.event = event
        self.cause = cause
        self.reactors = reactors
        self.next = 0  # The place among them of the one to ask.
        self.taken = NO_ANSWERS  # Who has taken which reactions that combine with others.

    def copy(self) -> Window:
        window = Window(self.event, self.me, self.cause, self.reactors)
        window.next, window.taken = self.next, self.taken
        return window


class Parked:
    """An action that waits for a moment of its beat. Within one, `place` in the order decides."""

    def __init__(self, stack: list[Pending], moment: int, place: int) -> None:
        self.stack = stack
        self.moment = moment
        self.place = place

    def copy(self) -> Parked:
        return Parked([f.copy() for f in self.stack], self.moment, self.place)
