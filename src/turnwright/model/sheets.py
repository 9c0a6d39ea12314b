"""What a creature or a thing is, as against how it stands now. Play never changes these."""

from __future__ import annotations

import json
from typing import Any, Final

from mypy_extensions import i64

from turnwright.model.rules import (
    NO_DICE,
    Action,
    Budget,
    Dice,
    Duration,
    Expr,
    Linked,
    Listener,
    Pick,
    Program,
    Required,
    Terms,
    Trait,
)

SIZES: Final = ("tiny", "small", "medium", "large", "huge", "gargantuan")
PARTY: Final = "party"

WEAPON: Final = 0
ITEM: Final = 1
SPELL: Final = 2
ABILITY: Final = 3
ACTIVITY: Final = 4
AREA: Final = 5
RIDER: Final = 6
KINDS: Final = ("weapon", "item", "spell", "ability", "activity", "area", "rider")

# When a thing gives its benefits. With 0 it has none.
WORN: Final = 1
HELD: Final = 2
CARRIED: Final = 3
WORKS: Final = ("", "worn", "held", "carried")
CHARGES: Final = "charges"  # In the cost of what a thing gives, that thing's own uses.


class Spec:
    """A weapon, item, spell, ability, long activity or area, or a rider of one."""

    def __init__(self, name: str, kind: int) -> None:
        self.name = name
        self.kind = kind
        self.base = name  # The library's entry that it is made from.
        self.source = "{}"  # As JSON in the encounter file's form: what a save keeps.
        self.text = ""
        self.tags: set[str] = set()
        self.stated: set[str] = set()  # The properties that it was given.
        self.threats: list[str] = []  # The conditions and types of damage that it names.
        self.values: list[Expr] = []  # One for each property that the rule set declares.
        self.riders: list[Spec] = []  # Nested things. In a game they follow it, in this order.
        self.damage: Dice = NO_DICE
        self.type = ""
        self.reach = -1
        self.range = 0
        self.melee = False
        self.aimed = False
        self.plain = True  # A hit with it does damage, and nothing more.
        self.solid = False  # It can be carried, dropped and handed over.
        self.hands = 1
        self.budget: Budget | None = None
        self.time = ""
        self.spends = 1
        self.length = 1
        self.cost: dict[str, int] = {}  # At its lowest level, if it has levels.
        self.costs: dict[int, dict[str, int]] = {}  # At each level, the lowest first.
        self.level = 0  # At which it is used, if it has none to choose from.
        self.uses = 0
        self.pool = ""
        self.shape = ""
        self.extent = 0
        self.widens = 0  # The feet added to that for each level above its lowest.
        self.tall = 0  # In feet, if its sphere is a cylinder.
        self.width = 1  # Of a line, in squares.
        self.spreads = False  # Its sphere goes round corners.
        self.light = 0
        self.dim = 0  # The feet of dim light beyond that.
        self.duration: Duration | None = None
        self.sequence: list[str] = []
        self.choices: list[str] = []
        self.works = 0
        self.attunement: Expr | None = None  # It must be attuned to, by one of whom this holds.
        self.benefits: Terms | None = None
        self.confers: list[Trait] = []
        self.powers: list[Spec] = []  # The spells and abilities that it gives.
        self.granter = ""  # Or the name of the thing that gives it.
        self.pick: Pick | None = None
        self.blocks: dict[str, Program] = {}  # Its own steps, by the key that they stand under.
        self.programs: dict[str, Program] = {}  # All that it does not share with the rule set.
        self.terms: dict[str, Terms] = {}
        self.linked: dict[Program, Linked] = {}  # These are filled as play needs them.
        self.required: dict[Action, Required] = {}
        self.last_linked: Linked | None = None  # Most things are used in one way only.
        self.last_required: Required | None = None

    def written(self) -> Any:
        """What an encounter file has under its name, in a copy of its own."""
        return json.loads(self.source)["thing"]


def known_words(specs: list[Spec]) -> list[str]:
    """What things add to their owner's sheet, for `needs`."""
    specs = [each for spec in specs for each in (spec, *spec.powers)]
    specs = [each for spec in specs for each in (spec, *spec.riders)]
    return sorted({word for spec in specs for word in (*spec.tags, *spec.stated, spec.time)})


class Sheet:
    """A creature's or an object's stat block."""

    def __init__(self, name: str) -> None:
        self.id = name
        self.name = name
        self.source = "{}"  # As JSON in the encounter file's form: what a save keeps.
        self.side = ""
        self.stream = 0
        self.is_object = False
        self.size: i64 = 2
        self.span: i64 = 1
        self.challenge = 0  # In eighths.
        self.body: i64 = 0  # The bits of the movement's BODIES.
        self.stats: list[int] = []
        self.stated: set[str] = set()
        self.features = 0
        self.immune = 0
        self.given = 0  # The conditions that have added to it. They are no part of its source.
        self.suspended = 0  # What they make it immune to, which has no effect meanwhile.
        self.skills: set[str] = set()
        self.trained: set[str] = set()  # All else that it is proficient in, such as a save.
        self.expert: set[str] = set()
        self.title = ""  # Its race, classes and levels, in words.
        self.worked_out: set[str] = set()  # The stated stats that a class, race or feature gave.
        self.stocked: list[str] = []  # The resources that those gave.
        self.regains: dict[str, int] = {}  # What a short rest gives back of a resource, if not all.
        self.totals: dict[str, int] = {}  # Skills and saves whose whole bonus is given.
        self.words: set[str] = set()  # Tags, features, spells: all that `needs` can ask for.
        self.tools = ""
        self.flees_at = 0  # A bot runs with this many hundredths of its health left, or fewer,
        self.routs_at = 0  # or of its side. At 0 it fights on.
        self.senses: dict[str, int] = {}  # The feet that each reaches.
        # Damage type to its halves taken (0, 1 or 4) and the tags that get past that.
        self.scales: dict[str, list[tuple[int, list[str]]]] = {}
        self.orders: list[str] = []  # The standing order for each action, by its index.
        self.listeners: list[list[Listener]] = []  # For each event, by its index.
        self.listening = 0
        self.overhearing = 0  # The events that it may answer though it has no part in them.
        self.speeds: list[int] = []  # For each of the board's MODES, unless it only walks.
        self.full: list[int] = []  # Its budgets as a turn starts, if they are always the same.
        self.notes: dict[str, str] = {}
        self.most: dict[str, int] = {}  # Of each resource whose maximum is given.
        self.restored_by: dict[str, int] = {}  # The rest, for each resource that names one.

    def written(self) -> Any:
        """Its keys as an encounter file has them, in a copy of their own."""
        return json.loads(self.source)["sheet"]
