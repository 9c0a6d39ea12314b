"""Save format 2: a snapshot of a game at a prompt.

A field that has its default is left out, so a new field with a default needs no new format.
Any other change does, and a migration: no name, default or meaning here may change without one.

A creature or a thing is given by its place in the snapshot's list of them, where 0 is the
narrator, or nothing. Sheets and things' descriptions are kept once for the whole game, in the
encounter file's form, and are given by their number among those sources.
"""

from typing import Literal

from msgspec import Struct

from turnwright.saves.fog import Fog

FORMAT = 2

Square = tuple[int, int]  # x, y
Turn = Literal["waiting", "active", "ending", "done"]
Ending = Literal[
    "never",
    "turn-start",
    "turn-end",
    "next-turn-end",
    "round-start",
    "round-end",
    "phase-end",
    "fight-end",
    "short-rest",
    "long-rest",
]
Stage = Literal[
    "opening",
    "opened",
    "new-round",
    "next-turn",
    "acting",
    "turn-over",
    "round-over",
    "declaring",
    "beats",
]
# A point in a simultaneous beat. A number is that of a `wait` in the rules text.
Moment = Literal["start", "moves", "arrivals", "mending", "changes", "harm"] | int


class Part(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """Where several kinds of part can stand, each says under `type` which it is."""


class Name(Part):
    """A program, or the terms of an effect, by where it stands in the text that holds it."""

    key: str
    owner: int | None = None  # The source of the thing that holds it, if the rule set does not.


class Address(Part):
    """Where a program stands, by a step's place in the rules text. With none, at its start."""

    at: str = ""  # The step that runs next, or again.
    after: str = ""  # Or the step that has just run.
    dropped: bool = False  # Or nowhere: an edit has taken its creature or its target out.


class Roles(Part):
    """Who does what to whom: all that a command's words, or a `set` in the rules, can give."""

    me: int = 0
    action: str | None = None  # With its section: "actions.attack".
    way: str | None = None  # Of paying. A second way of one name is "minor 2".
    prepaid: bool = False
    forced: bool = False
    cause: int | None = None  # The place on the stack of the event that this answers.
    actor: int = 0
    target: int = 0
    targets: list[int] = []
    item: int = 0
    items: list[int] = []
    square: Square | None = None
    origin: Square | None = None
    via: list[Square] = []
    amount: int = 0
    mark: int | None = None
    total: int = 0
    success: bool = False
    critical: bool = False
    stat: str = ""
    skill: str = ""
    text: str = ""
    cue: str = ""
    said: list[str] = []  # The keywords of its form.
    values: dict[str, int] = {}
    route: "Route | Regrouping | None" = None


class Route(Part, tag="route"):
    """A move on a map."""

    squares: list[Square]
    costs: list[int]  # Of each step, in squares.
    heights: list[int] = []  # In feet over each square, unless it keeps to the floor.


class Regrouping(Part, tag="regrouping"):
    """A move with no map: the creatures that the mover is next to."""

    before: list[int]
    after: list[int]


class Command(Roles, tag="command"):
    """An action that is worded but not begun: readied, declared, stated or offered."""

    inner: "Command | None" = None  # The command that it readies, or carries out.


class Happening(Roles):
    """What a program or an event has come to so far."""

    source: int = 0  # The creature behind the effect that set it off,
    kept: int = 0  # and that effect's thing.
    natural: int = 0
    edges: list[str] = []  # Those that the last roll was made with.
    results: dict[str, int] = {}  # Its counts, and its outcome as the CRC-32 of the name.
    struck: bool = False  # An attack has hit, and its damage is still to be rolled.
    extra: list[tuple[int, int, int, str]] = []  # Added to it: count, sides, bonus and type.
    excess: int = 0
    parts: dict[str, int] = {}  # Of the amount, by damage type.
    ruled: str = ""  # The narrator's last verdict.
    inner: Command | None = None
    cancelled: bool = False
    reacted: bool = False
    asked: list[tuple[int, str]] = []  # Each creature that has had its one chance at a cue group.


class Running(Happening, tag="running", kw_only=True):
    """A program under way."""

    program: Name
    step: Address
    # The count that its step keeps. `for each`, the order: members begun. `repeat`: times
    # to go, the present one included. A roll: dice that explode. `announce`: 1. `damage`: 1 and
    # one more if a fall is yet to be announced. `move`: 1, and one each for leaving and entering.
    # Time passing: the moments of the round that have been announced.
    progress: int = 0
    members: list[int] = []  # Of the group that that step goes through.
    faces: list[int] = []  # Those thrown so far, while some are rolled again.
    returns: bool = False  # Its results go to the program below it.


class Event(Happening, tag="event"):
    """Something that happens with no program to make it, such as the start of a turn."""

    answer: Command | None = None  # The quiet reaction that it was kept for.


class Window(Part, tag="window"):
    """Asking those who can react to an event, one at a time."""

    event: str
    cause: int  # The place on the stack of what makes the event.
    me: int
    reactors: list[int]
    next: int = 0  # The place among them of the one to ask.
    taken: list[tuple[int, Name]] = []  # Who has taken which reactions that combine with others.
    dropped: bool = False


Stack = list[Running | Event | Window]


class Parked(Part):
    """An action that waits for the rest of its beat."""

    until: Moment
    place: int  # Of its creature in the order, when it began to wait.
    stack: Stack


class Creature(Part):
    sheet: int
    dice: tuple[int, int, int, int]  # The state of its xoshiro128** stream.
    hp: int = 0
    at: Square | None = None
    height: int = 0  # In feet above the floor.
    moved: int = 0  # The feet that it has gone this turn, if it has several speeds.
    near: list[int] = []  # With no map, those next to it.
    things: list[int] = []
    resources: dict[str, int] = {}
    most: dict[str, int] = {}  # That it has had of each resource.
    budgets: dict[str, int] = {}  # What is left of each, unless that is nothing.
    live_budgets: dict[str, int] = {}  # How far each that follows its size is from that size.
    turn: Turn = "waiting"
    initiative: int = 0
    tiebreak: int = 0
    chained: int = 0
    idle: int = 0  # Between fights, the seconds in which it can catch up with the others.
    faced: Literal["unmet", "watching", "faced", "afar"] = "unmet"  # By the party.
    odd: bool = False  # Whether its next diagonal is the dearer one.
    gone: bool = False
    away: bool = False  # It is a blank, for a creature of a place that the party has left.
    hidden: bool = False
    manual: bool = False
    bot: str = ""
    declared: bool = False
    plan: list[Command] = []  # Its chain or, outside a fight, the deed that waits for a round.
    activity: Command | None = None
    last_activity: Command | None = None


class Thing(Part):
    spec: int
    owner: int = 0
    at: Square | None = None
    beside: int = 0  # With no map, the creature that it has landed by.
    count: int = 1
    used: int = 0
    loose: bool = False
    held: bool = False
    worn: bool = False
    attuned: int = 0  # The creature that is attuned to it.
    lit: bool = False
    fuel: int | None = None  # Seconds left to burn.


class Former(Part):
    """What a creature in another form goes back to."""

    sheet: int
    hp: int
    things: list[int]


class Zone(Part):
    """The area that an effect lies on."""

    squares: list[Square] = []  # If it is fixed, with the lowest and highest levels that it fills.
    bottom: int = 0
    top: int = 0
    radius: int = 0  # In feet, if it moves with the effect's bearer.
    flat: bool = False
    whom: Literal["everyone", "others", "enemies", "allies"] = "everyone"
    difficult: bool = False
    obscures: bool = False
    dark: bool = False
    blocks: bool = False
    cover: int = 0
    solid: bool = False
    affects: list[str] = []
    spares: list[str] = []
    middle: Square | None = None
    sphere: int = -1  # Its radius in feet, if it is one.
    spreads: bool = False


class Effect(Part):
    name: str
    bearer: int
    made_up: bool = False  # It is none of the rule set's conditions.
    source: int = 0
    item: int = 0
    word: str = ""
    text: str = ""
    number: int = 0
    ending: Ending = "never"
    anchor: int = 0  # The creature whose turn `ending` means.
    ends_at: int | None = None  # On the clock.
    tie: str | None = None  # It lasts while its source has this condition from the same thing.
    inner: Command | None = None
    lent: bool = False  # It is borne for as long as its thing is worn or held.
    summons: bool = False  # Its bearer is in the game only while it lasts.
    former: Former | None = None
    terms: Name | None = None  # The modifiers, triggers and ending that its step gave it.
    values: dict[str, int] = {}  # The named results that those can read.
    zone: Zone | None = None
    within: bool = False  # Its bearer is inside a zone, whose terms these are.
    began: int = 0  # On the clock.
    item_level: int = 0  # The level at which its thing was used.


class Entry(Part):
    """A place in the order that is no creature's."""

    name: str
    count: int
    text: str = ""
    after: int = 0  # In a fixed order, the creature that it follows.
    round: int = 0  # The last in which it came up.


class Place(Part):
    """Where the party is. Each number is that of a source."""

    name: str
    title: str = ""
    map: int | None = None  # With none, the game's own.
    picture: int | None = None
    picture_type: str = ""
    others: list[int] = []  # A snapshot from the moment of leaving each, the latest last.


class Snapshot(Part):
    format: Literal[2]
    creatures: list[Creature]
    things: list[Thing]
    effects: list[Effect] = []
    # The source that lists what has been taken off the rules' shelves, as [section, name].
    unshelved: int | None = None
    place: Place | None = None
    # Doors go by their place in the map's list.
    locked_doors: list[int] = []
    secret_doors: list[int] = []
    open_doors: list[int] = []
    fog: Fog | None = None  # With none, players are shown the whole map.
    options: dict[str, int | bool] = {}
    alternate: bool = False
    dark: bool = False
    dim: bool = False
    seed: int = 0

    stack: Stack = []
    parked: list[Parked] = []
    later: list[Running] = []  # Reactions that wait for the action under way.
    offers: list[Event] = []  # Those whose quiet reactions can still be claimed.
    spent: list[tuple[int, Name]] = []  # Who has had which program that comes once in a span.

    order: list[int] = []
    entries: list[Entry] = []
    sharing: list[str] = []  # The sides and groups that roll one initiative each.
    fixed_order: bool = False
    fighting: bool = True
    seconds: int = 0
    round: int = 0
    stage: Stage = "opening"
    current: int = 0
    next_up: int = 0
    next_again: bool = False
    beat: int = 0
    moment: Moment = "start"
    upheaval: bool = False

    phase: int = 0
    phase_start: int = 0
    phase_closing: bool = False
    outer_order: list[int] = []
    countdowns: dict[str, int] = {}
    repeats: int = 0
    area: int = 0
