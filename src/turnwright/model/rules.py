"""A compiled rule set. The loader fills these objects once; play only reads them."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from turnwright.dice.handful import Count, Handful
from turnwright.dice.pool import Pool
from turnwright.model.asking import Asking
from turnwright.model.movement import Movement

if TYPE_CHECKING:
    from turnwright.model.expectation import Expectation
    from turnwright.model.frames import Frame, Run
    from turnwright.model.sheets import Sheet, Spec
    from turnwright.model.state import Body, Creature, Refusal, State

# The events that the engine itself announces, in the order of their indexes.
BUILT_IN_EVENTS: Final = (
    "fight-start",
    "round-start",
    "round-end",
    "turn-start",
    "turn-end",
    "phase-end",
    "leaving",
    "entered",
    "damaged",
    "downed",
    "blow-ended",
)
FIGHT_START: Final = 0
ROUND_START: Final = 1
ROUND_END: Final = 2
TURN_START: Final = 3
TURN_END: Final = 4
PHASE_END: Final = 5
LEAVING: Final = 6
ENTERED: Final = 7
DAMAGED: Final = 8
DOWNED: Final = 9
BLOW_ENDED: Final = 10

# Moments at which an effect ends or a budget returns.
NEVER: Final = 0
AT_TURN_START: Final = 1
AT_TURN_END: Final = 2
AT_NEXT_TURN_END: Final = 3
AT_ROUND_START: Final = 4
AT_ROUND_END: Final = 5
AT_PHASE_END: Final = 6
AT_FIGHT_END: Final = 7
AT_DAY_END: Final = 8
AT_SHORT_REST: Final = 9
AT_LONG_REST: Final = 10

# A rest does all that a shorter one does.
RESTS: Final = {"short-rest": AT_SHORT_REST, "long-rest": AT_LONG_REST, "never": NEVER}

MOMENTS: Final = {
    AT_TURN_START: "the start of {}'s next turn",
    AT_TURN_END: "the end of {}'s turn",
    AT_NEXT_TURN_END: "the end of {}'s next turn",
    AT_ROUND_START: "the start of the next round",
    AT_ROUND_END: "the end of the round",
    AT_PHASE_END: "the end of the phase",
    AT_FIGHT_END: "the end of the fight",
    AT_SHORT_REST: "the end of any rest",
    AT_LONG_REST: "the end of a long rest",
}

# Whose event a listener hears.
BY_ANYONE: Final = 0
BY_SELF: Final = 1
BY_ENEMY: Final = 2
BY_ALLY: Final = 3
BY_OTHER: Final = 4
AGAINST_SELF: Final = 5
AGAINST_ALLY: Final = 6
ROLE_NAMES: Final = (
    "by anyone",
    "by self",
    "by enemy",
    "by ally",
    "by other",
    "against self",
    "against ally",
)

# What a modifier gives, if not an edge.
FAILURE: Final = 1
CRITICAL: Final = 2
SUCCESS: Final = 3
MAXIMUM: Final = 4

# Damage and healing have modifiers as a roll has, so they come first among the kinds of roll.
DEALT: Final = 0
TAKEN: Final = 1
HEALING: Final = 2
FIRST_ROLL: Final = 3

# When an action may be taken.
ON_TURN: Final = 0
ANY_TIME: Final = 1
OUTSIDE_FIGHTS: Final = 2
AS_REACTION: Final = 3
AS_ACTIVITY: Final = 4
BY_NARRATOR: Final = 5
WHEN_CALLED: Final = 6

# The stats that every rule set has, in the order of their indexes.
BUILT_IN_STATS: Final = ("max-hp", "defense", "speed", "reach")
MAX_HP: Final = 0
DEFENSE: Final = 1
SPEED: Final = 2
REACH: Final = 3

TERRAIN: Final = ("pits", "walls")  # What `needs` can ask of the map.
FEET: Final = 5  # in a square
DAY: Final = 86400
MOST_DICE: Final = 200
MOST_FACES: Final = 1000  # Of one die.
HIGHEST_FACE: Final = -1  # As the face that explodes, on dice of any size.
WHOLE_FIGHT: Final = 100  # What stands for a creature's hit points, in a game that has none.
CHOSEN_LEVEL: Final = "chosen-level"  # The name under which a frame keeps it.
LARGEST: Final = 1_000_000_000_000  # Stored numbers are held to this, so none grows for ever.


class Expr:
    """A compiled expression. Its type, checked at load, says which method gives its value.

    Truths, creatures, items and squares are all numbers here.
    """

    def num(self, s: State, f: Frame) -> int:
        return 0

    def word(self, s: State, f: Frame) -> str:
        return ""

    def words(self, s: State, f: Frame) -> list[str]:
        """Its entries. A lone word is a list of one."""
        word = self.word(s, f)
        return [word] if word else []

    def dice(self, s: State, f: Frame) -> Dice:
        return NO_DICE

    def store(self, s: State, f: Frame, value: int) -> None:
        """Set it. The loader allows this only for nodes that name a place."""

    def linked(self, spec: Spec) -> Expr:
        """The same, given that the frame's item is this thing."""
        return self

    def is_inward(self, s: State, c: Creature) -> bool:
        """Whether, with the creature as self, it can change only with its conditions or hp."""
        return False

    def needs(self, truth: bool) -> int:
        """Conditions of which self must have one for it to come out so; 0 if it need have none."""
        return 0

    def is_true(self) -> bool:
        """Whether it holds however the game stands."""
        return False

    def is_false(self) -> bool:
        return self is NOTHING


class Number(Expr):
    def __init__(self, value: int) -> None:
        self.value = value

    def num(self, s: State, f: Frame) -> int:
        return self.value

    def is_inward(self, s: State, c: Creature) -> bool:
        return True

    def is_true(self) -> bool:
        return self.value != 0

    def is_false(self) -> bool:
        return self.value == 0


class Term:
    """Dice of one size, or none, with a bonus and a damage type."""

    def __init__(self, count: int, sides: int, bonus: Expr, kind: str) -> None:
        self.count = count
        self.sides = sides
        self.bonus: Final = bonus
        self.kind = kind
        self.sign = 1
        self.times: Expr | None = None  # What its count is multiplied by.


class Dice(Expr):
    def __init__(self, terms: list[Term]) -> None:
        self.terms: Final = terms
        self.varies = any(term.times is not None for term in terms)

    def dice(self, s: State, f: Frame) -> Dice:
        if not self.varies:
            return self
        terms: list[Term] = []
        for term in self.terms:
            count = term.count * (1 if term.times is None else term.times.num(s, f))
            terms.append(Term(max(0, min(count, MOST_DICE)), term.sides, term.bonus, term.kind))
        return Dice(terms)


NO_DICE: Final = Dice([])
NOTHING: Final = Expr()


class Step:
    """One effect in a program."""

    def __init__(self) -> None:
        self.clause = ""
        self.to: i64 = 0  # Where play goes on, for a step that can leave the straight way.

    def cite(self, s: State) -> str:
        """Its clause. A procedure's steps are shared, so theirs is that of whatever called it."""
        return self.clause or s.clause()

    def run(self, s: State, f: Run) -> bool:
        """Carry it out. True hands control back: the stack has changed, or a prompt is up."""
        return False

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        """Tell `x` what it would do. True hands control back: all that follows has been walked."""
        raise NotImplementedError(f"{type(self).__name__} has no expectation")

    def account(self, s: State, f: Run) -> str:
        """What it would do, as `help` tells it. Nothing, if that is no news to a player."""
        return ""

    def is_silent(self) -> bool:
        """Whether the log never learns from it what action is under way."""
        return False

    def plan(self, s: State, f: Frame) -> Refusal | None:
        """Why the step could not be carried out, for steps that can tell in advance."""
        return None

    def moved(self, offset: int) -> Step:
        """The step, for a place this much further on in a program."""
        return self

    def linked(self, spec: Spec) -> Step:
        """The step, given that the frame's item is this thing."""
        return self

    def skips_to(self, index: int) -> int:
        """The step to run in its stead, if it is sure to do nothing but lead there."""
        return index

    def only_branches(self) -> bool:
        """Whether it does nothing but go on, either to the next step or to `to`."""
        return False

    def announces(self) -> Event | None:
        """The event, if the step does nothing while nobody listens for that."""
        return None


class Unweighed(Step):
    """A step that changes nothing that a bot weighs."""

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        return False


class Program:
    """Steps to run in order. Saves know it by `key`, and each step by its place."""

    def __init__(self, key: str, title: str) -> None:
        self.key = key
        self.title = title
        self.clause = ""
        self.steps: list[Step] = []
        self.places: list[str] = []  # Where each step stands in the rules' text.
        self.once = ""  # The span in which a creature runs it no more than once, if any.
        self.owner = ""  # The source of the thing whose own steps these are, if they are.
        self.unwritten: Callable[[], None] | None = None  # Most triggers never fire in a game.

    def written(self) -> list[Step]:
        """Its steps, which are compiled now if that was put off."""
        if self.unwritten is not None:
            self.unwritten()
        return self.steps


class Stop:
    """A step that a linked program runs, and its place in the written one."""

    def __init__(self, step: Step, place: i64, following: Stop | None) -> None:
        self.step: Final = step
        self.place = place
        self.following: Final = following
        event = step.announces()
        self.events = 0 if event is None else event.bit  # If any, it is idle unless one is heard.


class Linked:
    """A program as it runs for one thing. `onward` leads from any place to the next live step."""

    def __init__(self, program: Program, onward: list[Stop | None]) -> None:
        self.program: Final = program
        self.onward: Final = onward


class Required:
    """Those of an action's requirements that one thing does not meet by its very keys."""

    def __init__(self, action: Action, requirements: list[Requirement]) -> None:
        self.action: Final = action
        self.requirements: Final = requirements
        self.usual: Final[list[Requirement]] = []  # All that one can fail who has none of
        self.conditions = 0  # these.
        for requirement in requirements:
            conditions = requirement.test.needs(False)
            self.conditions |= conditions
            if not conditions:
                self.usual.append(requirement)


class Clause:
    def __init__(self, name: str, text: str, house: str) -> None:
        self.name = name
        self.text = text
        self.house = house


class Duration:
    """When an effect ends: at a moment, of `whose` turn if it is a turn's, or after a time."""

    def __init__(self, moment: int, whose: Expr, seconds: int) -> None:
        self.moment = moment
        self.whose = whose
        self.seconds = seconds


class Budget:
    """Something that a creature spends, and gets back at a stated moment."""

    def __init__(self, index: int, name: str) -> None:
        self.index = index
        self.name = name
        self.clause = ""
        self.size = NOTHING
        self.fixed = -1  # The size, if that is a plain number.
        self.stat: Stat | None = None  # Or the stat that it is.
        self.refresh = NEVER
        self.regain: Expr | None = None  # With it, what is unspent carries over.
        self.live = False  # It follows its size in mid-turn, as movement follows speed.
        self.shown = True
        self.unit = ""
        self.message: Expr | None = None
        self.forbidden_by = 0


class Stat:
    def __init__(self, index: int, name: str) -> None:
        self.index: i64 = index
        self.name = name
        self.default = 0
        self.derived: Expr | None = None
        self.modifiers: list[Modifier] = []
        self.modified_by = 0  # Conditions that change it; -1 when anything else may.
        self.restated_by = 0  # The same, for a creature that gives it and so does not work it out.
        self.shown = True
        self.rolled = False


class Trait:
    """A condition or a feature: a named bundle of modifiers and triggers."""

    def __init__(self, index: int, name: str, feature: bool) -> None:
        self.index = index
        self.name = name
        self.feature = feature
        self.bit = 1 << index
        self.mask = self.bit  # Itself and all that it implies.
        self.clause = ""
        self.text = ""
        self.ends_when: Expr | None = None
        self.ends_clause = ""
        self.suspends: Expr | None = None
        self.shown = True
        self.progress = False
        self.lapses = False
        self.announces: Event | None = None
        self.either: list[Budget] = []
        self.resets: list[str] = []  # The bearer's counters that go back to 0 when it ends.
        self.adds_up = False  # Its values do, where otherwise the highest counts.


class Track:
    """Boxes that harm fills."""

    def __init__(self, name: str, size: Stat) -> None:
        self.name = name
        self.size = size
        self.clause = ""
        self.full: Trait | None = None  # The condition of one whose boxes are all marked.
        self.spills: Track | None = None  # Where the harm goes that it has no room for.
        self.counts_down = False  # Its value is the boxes that are still empty.


class Edge:
    """More throws of a roll's dice: the best counts, or with a negative number the worst."""

    def __init__(self, name: str, bit: int, throws: int) -> None:
        self.name = name
        self.bit = bit
        self.throws = throws


class Modifier:
    """A change to a roll or a stat, and when it applies."""

    def __init__(self, trait: Trait | None, label: str, clause: str) -> None:
        self.trait = trait
        self.label = label
        self.clause = clause
        self.rolls = 0  # The kinds of roll that it changes, a bit for each index, or else
        self.stat: Stat | None = None
        self.against = False
        self.needs: list[str] = []  # The game must have one of these somewhere in it.
        self.when: Expr | None = None
        self.gives = 0
        self.edge: Edge | None = None
        self.add: Expr | None = None
        self.extra: Expr | None = None  # Dice that are added, or with a `sign` of -1 taken off.
        self.sign = 1
        self.reroll: Expr | None = None
        self.rerolls: Expr | None = None
        self.critical_from: Expr | None = None
        self.at_least: Expr | None = None
        self.pierces = False
        self.halves = -1  # Of damage, how many are taken.
        self.types: list[str] = []
        self.dice: Expr | None = None
        self.harder: Expr | None = None
        self.at_most: Expr | None = None
        self.first = False
        self.die: Expr | None = None
        self.denied = 0  # The edges that the roll cannot have.
        self.tags: list[str] = []  # Those that the damage counts as having.
        self.once = False
        self.bonus = ""  # The type of what it adds.
        self.shift: Expr | None = None


class Outcome:
    """One way for a roll to come out. Saves know it by `id`, which is made from its name."""

    def __init__(self, name: str, wording: str, number: int) -> None:
        self.name = name
        self.wording = wording
        self.id = number
        self.succeeds = False
        self.critical = False


class KindOfDice:
    def __init__(self, name: str, dice: Expr, sides: Expr | None) -> None:
        self.name = name
        self.dice = dice
        self.sides = sides  # In place of the dice's own.


class RollKind:
    """A way of rolling: its dice, its bonus, what it must reach, and what modifies it."""

    def __init__(self, index: int, name: str) -> None:
        self.index = index
        self.name = name
        self.clause = ""
        self.pool = Pool(1, 20)
        self.variants: dict[tuple[int, int, int, int], Pool] = {}  # As modifiers have made it.
        self.add = NOTHING
        self.against: Expr | None = None
        self.critical = 0
        self.fumble = 0
        self.attack = False
        self.before: Event | None = None
        self.after: Event | None = None
        self.title = NOTHING
        self.outcomes = ["a failure", "a success", "a critical success"]
        self.named: list[Outcome] = []  # Or outcomes of its own, the best first,
        self.tests: list[Expr] = []  # each with what must hold for it.
        self.needs_mark = False  # Some test asks about the mark.
        self.shift = NOTHING
        self.dice: list[KindOfDice] = []  # Unless `pool` says all that there is to say.
        self.counts: list[Count] = []
        self.natural: Expr | None = None  # What the dice come to, if not their sum.
        self.handfuls: dict[str, Handful] = {}
        self.modifiers: list[Modifier] = []  # Those that are used up come last.
        self.conditions = 0
        self.features = 0
        self.program = Program(f"rolls.{name}", name)


class Event:
    def __init__(self, index: int, name: str) -> None:
        self.index = index
        self.name = name
        self.bit = 1 << index
        self.title = NOTHING
        self.stops = False  # Whether an actor who is no longer able afterwards must stop.
        self.nearest_first = False
        self.count = 0  # Of the order, for one that has a place in it.
        self.listeners: list[Listener] = []
        self.conditions = 0  # Conditions whose bearers listen.
        # For a step: only enemies who have the mover in reach listen, conditions aside.
        self.local = index in (LEAVING, ENTERED)
        self.terrain: list[str] = []  # On a map with one of these, everyone listens.


class Listener:
    """What answers an event: a trigger's program, or a reaction that a creature may take."""

    def __init__(self, event: Event, role: int, clause: str) -> None:
        self.event = event
        self.role: i64 = role
        self.clause = clause
        self.cue = ""
        self.when: Expr | None = None
        self.once = 0  # Listeners that share this number ask once in an action.
        self.needs: list[str] = []  # Any one of these must be on the creature's sheet.
        self.condition: Trait | None = None
        self.program: Program | None = None
        self.reaction: Action | None = None


class Terms:
    """The modifiers, triggers and ending that a step gives to the one effect that it makes."""

    def __init__(self, key: str, owner: str) -> None:
        self.key = key
        self.owner = owner  # As for a program.
        self.modifiers: list[Modifier] = []
        self.listeners: list[Listener] = []
        self.ends_when: Expr | None = None
        self.light = 0  # The feet of bright light that the effect sheds, and of dim beyond that.
        self.dim = 0
        self.inside: list[Trait] = []  # Of a zone: what those in it have.
        self.on_end: Program | None = None


class Way:
    """One way of paying for an action."""

    def __init__(self, name: str, clause: str) -> None:
        self.name = name
        self.clause = clause
        self.budgets: list[Budget] = []
        self.amounts: list[Expr] = []
        self.timed = False  # It also costs whatever its item takes.
        self.when: Expr | None = None
        self.general = True  # Whether it is open turns on nothing of the command.


class Pick:
    """Which of the rule set's creatures a command can choose."""

    def __init__(self, defaults: list[str], among: list[str], test: Expr | None) -> None:
        self.defaults = defaults
        self.among = among
        self.test = test
        self.default_test: Expr | None = None
        self.wording: Expr | None = None


class Figures:
    """What a stat block says, before any creature is made from it."""

    def __init__(self, numbers: dict[str, int], tags: set[str]) -> None:
        self.numbers = numbers
        self.tags = tags


class Requirement:
    def __init__(self, test: Expr, code: str, message: Expr, clause: str) -> None:
        self.test: Final = test
        self.code = code
        self.message = message
        self.clause = clause
        self.firm: Expr | None = None  # When not even the narrator can waive it.
        self.general = False  # It turns on nothing of the command but its item.
        self.itemless = False  # It turns on nothing of the command's item.


class Form:
    """One way to word an action: keywords in lower case, and slots in capitals."""

    def __init__(self, parts: list[str]) -> None:
        self.parts = parts
        self.slots = [part for part in parts if part.isupper()]
        self.flags: list[str] = []  # The keywords that the rules ask about.


class Outlay:
    """So much of one of a creature's resources, which an action spends."""

    def __init__(self, name: str, amount: Expr) -> None:
        self.name = name
        self.amount = amount
        self.rungs: dict[int, str] = {}  # If it is on a ladder, all that will do, by level.


class Action:
    """An action, a reaction, a phase's activity or a narrator's command."""

    def __init__(self, index: int, key: str, name: str, timing: int) -> None:
        self.index = index
        self.name = name
        self.timing: i64 = timing
        self.aliases: list[str] = []
        self.clause = ""
        self.text = ""
        self.usage: list[str] = []
        self.forms: list[Form] = []
        self.default_item: Expr | None = None
        self.default_target: Expr | None = None
        self.at_self: Expr | None = None
        self.ways: list[Way] = []
        self.outlays: list[Outlay] = []
        self.rungs: dict[int, str] = {}  # Of the outlay that is on a ladder.
        self.requirements: list[Requirement] = []
        self.needs: list[str] = []
        self.program = Program(key, name)
        self.pick: Pick | None = None
        self.planned: Step | None = None
        self.forbidden_by = 0
        self.gated = False  # Its program pays the cost, once the gate is passed.
        self.performs = False  # It carries out a readied action.
        self.unprovoked = False
        self.speaking = False  # Its own steps only tell or ask.
        self.altering = False  # It changes the event that triggered it.
        self.combines = False  # Its creature can then answer the same event in another way.
        self.quiet_rulings = False  # A way of taking it that only asks the narrator stops nobody.
        self.quiet_alone = False  # Nor does one that touches nobody but the reactor.
        self.standing = "ask"
        self.early = False
        self.listed = True
        self.small = False  # It can be taken in a phase, and is no activity.
        self.readied_as: Action | None = None
        self.otherwise: Action | None = None
        self.readiable = True
        self.shelved = False  # It may be compiled only because someone else has it.

    @property
    def alters(self) -> bool:
        self.program.written()
        return self.altering

    @property
    def spoken(self) -> bool:
        self.program.written()
        return self.speaking


class RuleSet:
    def __init__(self, name: str) -> None:
        self.name = name
        self.title = name
        self.text = ""
        self.clauses: dict[str, Clause] = {}
        self.options: dict[str, int] = {}
        self.budgets: list[Budget] = []
        self.each_turn: list[Budget] = []  # Those of them that come back then.
        self.each_round: list[Budget] = []
        self.live: list[Budget] = []
        self.stats: list[Stat] = []
        self.stat_named: dict[str, Stat] = {}
        self.conditions: list[Trait] = []
        self.condition_named: dict[str, Trait] = {}
        self.features: dict[str, Trait] = {}
        self.rolls: dict[str, RollKind] = {}
        self.dealt = RollKind(DEALT, "damage dealt")
        self.taken = RollKind(TAKEN, "damage taken")
        self.healing = RollKind(HEALING, "healing")
        self.edges: dict[str, Edge] = {}
        self.outcomes: dict[int, Outcome] = {}
        self.counts: list[str] = []  # The names of all that rolls count.
        self.bonus_types: list[str] = []
        self.senses: dict[str, int] = {}  # And the hindrances that each overcomes.
        self.dark_by_name = ""  # In an older rules text, a zone with this in its name is dark.
        self.events: list[Event] = []
        self.alerts: dict[int, int] = {}  # The events that sets of conditions listen for.
        self.counted: list[Event] = []  # Those of them that have a place in the order.
        self.actions: list[Action] = []
        self.programs: dict[str, Program] = {}
        self.terms: dict[str, Terms] = {}
        self.innate: list[Spec] = []
        # A creature of the rule set's, by its name there, its id, and more keys as JSON.
        self.bestiary: Callable[[str, str, str], Body] | None = None
        self.kinds: set[str] = set()  # Those names.
        self.figures: Callable[[str], Figures] | None = None
        # A sheet by its source, with what the conditions in a mask give it.
        self.gifted: Callable[[str, int], Sheet] | None = None
        self.skills: list[str] = []
        self.cues: list[str] = []  # The triggers that an action can be readied for.
        self.tallies: set[str] = set()  # The counters that no creature has as its own resource.
        self.counters: dict[str, bool] = {}  # And whether each is shown.

        self.at_zero: Trait | None = None
        self.has_hp = True
        self.tracks: list[Track] = []
        self.track_named: dict[str, Track] = {}
        self.perils: dict[str, Expr] = {}  # Counters that take self out, and how far off that is.
        self.tracked = False  # There is more to harm than hit points, or less.
        self.survives: Expr | None = None  # Of self, who is not standing at the end of a fight.
        self.surprise: Trait | None = None
        self.out = 0  # Each of these is the mask of the conditions that say so.
        self.blind = 0
        self.unseen = 0
        self.secret = 0
        self.riding = 0
        self.rationing = 0
        self.announcing = 0
        self.announcers: list[Trait] = []
        self.mundane = 0
        self.suspending = 0
        self.giving = 0
        self.sealed = 0
        self.absent = 0
        self.serving = 0
        self.watched = 0
        self.valued = 0
        self.earshot = FEET  # The longest fixed distance at which a `local` event is heard.

        self.movement = Movement()
        self.asking = Asking()
        self.simultaneous = False
        self.sides_together = False
        self.free_play = False
        self.round_seconds = 6
        self.order: Program | None = None
        self.hands = NOTHING
        self.attunements = NOTHING
        self.piercing = False  # Some modifier gets past resistances.
        self.stacks = False
        self.qualified: Expr | None = None  # When a resistance with an `unless` counts.
        self.chain = NOTHING
        self.round_clause = ""
        self.limit_clause = ""
        self.beat_clause = ""
        self.phase_seconds = 0
        self.phases_per_shift = 1
        self.phase_clause = ""
        self.activity_clause = ""
        self.countdown_clause = ""
        self.fight_clause = ""

    def modifiable(self) -> list[RollKind]:
        """By index."""
        return [self.dealt, self.taken, self.healing, *self.rolls.values()]
