"""The game as it stands: plain data, which can be copied or saved at any prompt.

Creatures and things are known by their index; index 0 is the narrator, or nothing. Things and
effects are replaced, not changed, and so are the lists and dicts inside frames and creatures
(but for `budget`). A copy can therefore share them.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from turnwright.board.grid import NOWHERE, Grid
from turnwright.board.occupants import Occupants
from turnwright.dice.roller import Roller
from turnwright.model.fog import NO_FOG
from turnwright.model.frames import (
    NO_COMMANDS,
    NO_NUMBERS,
    NO_OFFERS,
    NO_RUNS,
    NO_VALUES,
    NO_WORDS,
    Command,
    Frame,
    Parked,
    Pending,
    Run,
    Window,
)
from turnwright.model.knowledge import involved, veils
from turnwright.model.places import START
from turnwright.model.records import Line, Tally
from turnwright.model.rules import Listener, Modifier, Program, RuleSet, Terms
from turnwright.model.sheets import Sheet, Spec
from turnwright.model.zones import Zone

# What is awaited, in the order of PROMPTS.
PROMPTS: Final = ("", "turn", "reaction", "roll", "ruling", "declare", "activity", "over", "choice")
RUNNING: Final = 0
TURN: Final = 1
REACTION: Final = 2
ROLL: Final = 3
RULING: Final = 4
DECLARE: Final = 5
ACTIVITY: Final = 6
OVER: Final = 7
CHOICE: Final = 8

# How far a creature is through its turn in this round.
WAITING: Final = 0
ACTIVE: Final = 1
ENDING: Final = 2
DONE: Final = 3

MOST_STRAIN: Final = 100  # For each creature.

SPANS: Final = ["turn", "round", "fight"]
NO_LISTENERS: Final[list[Listener]] = []
NO_MODIFIERS: Final[list[list[Modifier]]] = []
NO_SPENT: Final[list[tuple[int, Program]]] = []
NO_RIVALS: Final[list[list[Creature]]] = []
NO_NEWS: Final[list[tuple[int, int]]] = []
ANYONE: Final = -1


# The fields of a State that are derived, belong to the prompt, or last for one command.
UNSAVED: Final = frozenset(
    "rules present alerted listening everywhere modifiers general earshot resisting tied timed "
    "burning outfitted overheard uneven occupants rivals stirred waiting_in waiting_from "
    "blinded zoned termed lurking murk haze over dirty asking asked dice question rule "
    "answers default on_offer news spare faces fights_ahead "
    "choice ruling insist strain unbroken it depth talking lines tally blank".split()
)


class Refusal:
    def __init__(self, code: str, message: str, rule: str) -> None:
        self.code = code
        self.message = message
        self.rule = rule


class RulesLoop(Exception):
    """The rules set each other off without end. The state is unusable; go back to a copy."""


@mypyc_attr(acyclic=True)
class Creature(Roller):
    """A creature or an object in play."""

    def __init__(self, sheet: Sheet, index: int, budget: list[int]) -> None:
        super().__init__()
        self.sheet = sheet
        self.index: i64 = index
        self.budget = budget
        self.team: i64 = 0
        self.hp = 0
        self.at: i64 = NOWHERE
        self.height: i64 = 0  # In feet above the floor of its square; below 0 it is underground.
        self.moved: i64 = 0  # The feet that it has paid for this turn.
        self.conditions = 0
        self.turn: i64 = WAITING
        self.initiative = 0
        self.tiebreak = 0
        self.chained = 0
        self.idle = 0  # Between fights, the seconds in which it can catch up with the others.
        self.faced = 0  # How far the party has come with it. See `meeting`.
        self.up = False  # Here, and not out of the fight.
        self.gone = False
        self.away = False  # It is a blank, for a creature of a place that the party has left.
        self.hidden = False  # The narrator has not shown it to the players.
        self.manual = False
        self.odd = False  # Whether its next diagonal is the dearer one.
        self.declared = False
        self.bot = ""
        self.things = NO_NUMBERS
        self.near = NO_NUMBERS
        self.resources = NO_VALUES
        self.most = NO_VALUES  # That it has had of each resource.
        self.plan = NO_COMMANDS
        self.activity: Command | None = None
        self.last_activity: Command | None = None

    def copy(self) -> Creature:
        c = Creature(self.sheet, self.index, self.budget.copy())
        c.s0, c.s1, c.s2, c.s3 = self.s0, self.s1, self.s2, self.s3
        c.team = self.team
        c.hp = self.hp
        c.at = self.at
        c.height = self.height
        c.moved = self.moved
        c.conditions = self.conditions
        c.turn = self.turn
        c.initiative = self.initiative
        c.tiebreak = self.tiebreak
        c.chained = self.chained
        c.idle = self.idle
        c.faced = self.faced
        c.up = self.up
        c.gone = self.gone
        c.away = self.away
        c.hidden = self.hidden
        c.manual = self.manual
        c.odd = self.odd
        c.declared = self.declared
        c.bot = self.bot
        c.things = self.things
        c.near = self.near
        c.resources = self.resources
        c.most = self.most
        c.plan = self.plan
        c.activity = self.activity
        c.last_activity = self.last_activity
        return c


@mypyc_attr(acyclic=True)
class Thing:
    """A weapon, item, spell or the like in play."""

    def __init__(self, spec: Spec, owner: int) -> None:
        self.spec = spec
        self.owner = owner
        self.at = NOWHERE
        self.beside = 0  # With no map, the creature that it has landed by.
        self.count = 1  # At 0 it is used up or destroyed.
        self.used = 0
        self.loose = False
        self.held = False
        self.worn = False
        self.attuned = 0  # The creature that is attuned to it.
        self.lit = False
        self.fuel = -1  # Seconds left to burn, or -1 for no end.

    def copy(self) -> Thing:
        t = Thing(self.spec, self.owner)
        t.at = self.at
        t.beside = self.beside
        t.count = self.count
        t.used = self.used
        t.loose = self.loose
        t.held = self.held
        t.worn = self.worn
        t.attuned = self.attuned
        t.lit = self.lit
        t.fuel = self.fuel
        return t


@mypyc_attr(acyclic=True)
class Effect:
    """A condition on a creature: who put it there, and when it ends."""

    def __init__(self, name: str, bearer: int) -> None:
        self.name = name
        self.bearer = bearer
        self.trait = -1  # A made-up condition has none.
        self.source = 0
        self.item = 0
        self.word = ""
        self.text = ""
        self.number = 0
        self.moment = 0
        self.anchor = 0
        self.ends_at = -1
        self.tie = -1  # It lasts only while its source has this condition from the same item.
        self.inner: Command | None = None
        self.summons = False  # Its bearer is in the game only while it lasts.
        self.former: Former | None = None
        self.lent = False  # It is borne for as long as its thing is worn or held.
        self.terms: Terms | None = None
        self.values = NO_VALUES  # The named results that its terms can read.
        self.zone: Zone | None = None  # It lies on an area. Its bearer is 0, or whom that follows.
        self.within = False  # It is a zone's terms, borne for as long as its bearer is inside.
        self.began = 0  # On the clock.
        self.item_level = 0  # The level at which its item was used, if that has levels.

    def copy(self) -> Effect:
        e = Effect(self.name, self.bearer)
        e.trait = self.trait
        e.source = self.source
        e.item = self.item
        e.word = self.word
        e.text = self.text
        e.number = self.number
        e.moment = self.moment
        e.anchor = self.anchor
        e.ends_at = self.ends_at
        e.tie = self.tie
        e.inner = self.inner
        e.summons = self.summons
        e.former = self.former
        e.lent = self.lent
        e.terms = self.terms
        e.values = self.values
        e.zone = self.zone
        e.within = self.within
        e.began = self.began
        e.item_level = self.item_level
        return e


class Body:
    """A stat block, ready to come into play: a creature and its things, on no board."""

    def __init__(self, creature: Creature, things: list[Thing]) -> None:
        self.creature = creature
        self.things = things  # Each thing, and then its riders.


class Former:
    """What a creature in another form goes back to."""

    def __init__(self, sheet: Sheet, hp: int, things: list[int]) -> None:
        self.sheet = sheet
        self.hp = hp
        self.things = things


class Entry:
    """A place in the order that is no creature's. It is replaced, not changed."""

    def __init__(self, name: str, count: int, text: str) -> None:
        self.name = name
        self.count = count
        self.text = text
        self.after = 0  # In a fixed order, the creature that it follows.
        self.round = 0  # The last in which it came up.

    def had_in(self, number: int) -> Entry:
        entry = Entry(self.name, self.count, self.text)
        entry.after, entry.round = self.after, number
        return entry


NO_ENTRIES: Final[list[Entry]] = []


class Ruling:
    """The narrator's answer: yes, no, a mark, or a roll to be made."""

    def __init__(self, verdict: str, mark: int, stat: str, skill: str) -> None:
        self.verdict = verdict
        self.mark = mark
        self.stat = stat
        self.skill = skill


class State:
    def __init__(self, rules: RuleSet, tally: Tally) -> None:
        self.rules: Final = rules
        self.place = START
        self.grid: Grid | None = None
        self.options = NO_VALUES
        self.alternate = False
        self.dark = False
        self.dim = False
        self.fog = NO_FOG
        self.seed = 0
        self.fights_ahead = 0  # After this one and before a long rest. Bots pace themselves by it.
        self.creatures: list[Creature] = []
        self.things: list[Thing] = []
        self.effects: list[Effect] = []
        self.order = NO_NUMBERS
        self.entries = NO_ENTRIES
        self.sharing = NO_WORDS  # The sides and groups that roll one initiative each.
        self.stack: list[Pending] = []
        self.parked: list[Parked] = []
        self.later = NO_RUNS  # What an effect does as it ends; then reactions that wait their turn.
        self.spent = NO_SPENT  # Who has had which of the things that come once in a span.
        self.offers = NO_OFFERS  # Quiet reactions that can still be claimed.

        self.seconds = 0
        self.round = 0
        self.stage: i64 = 0
        self.current = 0
        self.next_up = 0
        self.next_again = False
        self.beat = 0
        self.moment = 0
        self.fighting = True
        self.fixed_order = False
        self.upheaval = False

        self.phase = 0
        self.phase_start = 0
        self.phase_closing = False
        self.outer_order = NO_NUMBERS
        self.countdowns = NO_VALUES
        self.repeats = 0
        self.area = 0

        # Derived from the above, and kept up to date by `roster` and `conditions`.
        self.present = 0
        self.alerted = 0  # The events that those conditions listen for.
        self.listening = 0
        self.modifiers = NO_MODIFIERS  # For each roll, those that this game can need.
        self.general = NO_MODIFIERS  # Those of them that belong to no trait.
        self.everywhere = 0  # The events that the map itself answers.
        self.earshot: i64 = 0  # The longest reach in the game, in squares.
        self.resisting = False
        self.tied = False
        self.termed = False  # Some effect has had terms of its own.
        self.blinded = False  # Someone has been blind while standing.
        self.zoned = False  # Some effect has lain on an area.
        self.timed = 0  # A bit for each moment of a turn or round that some effect has waited for.
        self.burning = False
        self.outfitted = False  # Some thing has benefits to give.
        self.lurking = False  # Someone is hidden, or out of a side's sight.
        self.murk = 0  # The squares that are obscured for now. See `sight.obscure`.
        self.haze = 0  # Those of them that more than a dark zone obscures.
        self.overheard = 0  # The events that someone may answer who has no part in them.
        self.uneven = False  # Creatures may be at different heights.
        self.occupants = Occupants()  # Copies share it, and `occupancy` brings it up to date.
        self.rivals = NO_RIVALS  # By team, those who stand on the others. See `roster.rivals_of`.
        self.stirred: i64 = ANYONE  # Whose effects may have ended, if anyone's. See `settle`.
        self.waiting_in = NO_NUMBERS  # An order, and a place in it before which nobody waits.
        self.waiting_from: i64 = 0
        self.news = NO_NEWS  # Events and their actors, which come before any step or prompt.
        self.over = False
        self.dirty = False

        # The prompt. A step that asks is run again, so none of this needs saving.
        self.asking: i64 = RUNNING
        self.asked = 0
        self.dice = NO_NUMBERS
        self.question = ""
        self.rule = ""
        self.answers = NO_WORDS
        self.on_offer = NO_LISTENERS  # The reactions that whoever is asked could take.
        self.default: Ruling | None = None

        # Used within one command only.
        self.spare: list[Pending] = []
        self.faces = NO_NUMBERS
        self.choice = -1
        self.ruling: Ruling | None = None
        self.insist = 0
        self.strain: i64 = 0  # Extra turns and bots' answers in this round or phase.
        self.unbroken = False  # Time is passing, and nobody has been asked anything meanwhile.
        self.it = 0
        self.depth = 0
        self.talking = False
        self.lines: list[Line] = []
        self.tally = tally
        self.blank: Final = Frame(0)

    def copy(self) -> State:
        s = State(self.rules, self.tally)
        s.place = self.place
        s.grid = self.grid
        s.options = self.options
        s.alternate = self.alternate
        s.dark = self.dark
        s.dim = self.dim
        s.fog = self.fog
        s.seed = self.seed
        s.fights_ahead = self.fights_ahead
        s.creatures = [c.copy() for c in self.creatures]
        s.things = self.things.copy()
        s.effects = self.effects.copy()
        s.order = self.order
        s.entries = self.entries
        s.sharing = self.sharing
        s.stack = [f.copy() for f in self.stack]
        s.parked = [parked.copy() for parked in self.parked]
        s.later = self.later
        s.offers = self.offers
        s.spent = self.spent
        s.seconds = self.seconds
        s.round = self.round
        s.stage = self.stage
        s.current = self.current
        s.next_up = self.next_up
        s.next_again = self.next_again
        s.beat = self.beat
        s.moment = self.moment
        s.fighting = self.fighting
        s.fixed_order = self.fixed_order
        s.upheaval = self.upheaval
        s.phase = self.phase
        s.phase_start = self.phase_start
        s.phase_closing = self.phase_closing
        s.outer_order = self.outer_order
        s.countdowns = self.countdowns
        s.repeats = self.repeats
        s.area = self.area
        s.present = self.present
        s.alerted = self.alerted
        s.listening = self.listening
        s.modifiers = self.modifiers
        s.general = self.general
        s.everywhere = self.everywhere
        s.earshot = self.earshot
        s.resisting = self.resisting
        s.tied = self.tied
        s.termed = self.termed
        s.zoned = self.zoned
        s.blinded = self.blinded
        s.timed = self.timed
        s.burning = self.burning
        s.outfitted = self.outfitted
        s.lurking = self.lurking
        s.murk, s.haze = self.murk, self.haze
        s.overheard = self.overheard
        s.uneven = self.uneven
        s.occupants = self.occupants
        s.news = self.news
        s.over = self.over
        s.dirty = self.dirty
        s.asking = self.asking
        s.asked = self.asked
        s.dice = self.dice
        s.question = self.question
        s.rule = self.rule
        s.answers = self.answers
        s.on_offer = self.on_offer
        s.default = self.default
        return s

    def change(self, item: int) -> Thing:
        """The thing, as a copy that this state alone holds and may alter."""
        thing = self.things[item].copy()
        if item:
            self.things[item] = thing
        return thing

    def count_strain(self) -> None:
        """Rules that hand out turns or actions without end would keep a round going for ever."""
        self.strain += 1
        if self.strain > MOST_STRAIN * (len(self.order) + 5):
            raise RulesLoop("The rules loop: a round hands out turns or actions without end.")

    # A list gives back its memory whenever it is emptied, which is slow. So
    # an action that finds the stack empty swaps in a list that already has room for it.

    def push(self, f: Pending) -> None:
        if len(self.stack) == 0 and len(self.spare) == 1:
            self.spare[0] = f
            self.stack, self.spare = self.spare, self.stack
        else:
            self.stack.append(f)

    def pop(self) -> None:
        if len(self.stack) == 1 and len(self.spare) == 0:
            self.stack, self.spare = self.spare, self.stack
        else:
            self.stack.pop()

    def window(self) -> Window:
        """At a reaction prompt, what is being asked about."""
        window = self.stack[-1]
        assert isinstance(window, Window)
        return window

    def running(self) -> Run:
        """At a roll or a ruling, the program that waits for it."""
        run = self.stack[-1]
        assert isinstance(run, Run)
        return run

    def clause(self) -> str:
        """That of the innermost action, trigger or the like that is under way."""
        for f in reversed(self.stack):
            if isinstance(f, Run) and f.program.clause:
                return f.program.clause
        return ""

    def has_had(self, who: int, program: Program) -> bool:
        return len(program.once) > 0 and (who, program) in self.spent

    def note_had(self, who: int, program: Program) -> None:
        if len(program.once) > 0:
            self.spent = [*self.spent, (who, program)]

    def renew(self, span: str) -> None:
        """A turn, a round or a fight begins, and so does each shorter span."""
        if self.spent:
            spans = SPANS[: SPANS.index(span) + 1]
            self.spent = [each for each in self.spent if each[1].once not in spans]

    def name(self, who: int) -> str:
        return self.creatures[who].sheet.name

    def tell(self, f: Frame | None, text: str, rule: str, about: int = 0) -> Line:
        """Add a line to the log. Callers check `talking` first, so simulations build no text."""
        line = Line(text, rule)
        line.involved = [about] if f is None else [about, *involved(f)]
        line.veils, line.fog = veils(self), self.fog
        line.quoted = "" if f is None else f.text
        line.side = self.creatures[about or (f.me if f is not None else 0)].sheet.side
        line.depth = sum([1 for frame in self.stack if isinstance(frame, Window)])
        self.lines.append(line)
        return line
