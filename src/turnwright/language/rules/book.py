"""A compiled rule set, with what is needed to read creatures and things against it."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct, field

from turnwright.engine.expressions import items
from turnwright.engine.expressions.basics import Item, Later, Word
from turnwright.engine.steps.catalogue import STEPS
from turnwright.engine.steps.definition import Definition
from turnwright.language.files import limits
from turnwright.language.files.document import Fields, Node, Report, Source, slug
from turnwright.language.rules.layering.layers import Layer
from turnwright.language.rules.layering.mentions import Mentions
from turnwright.language.rules.layering.shelves import Place, Shelved, Shelves, Stock
from turnwright.language.syntax import keys
from turnwright.language.syntax import vocabulary as v
from turnwright.language.syntax.parsing import Tree
from turnwright.model.rules import Budget, Clause, Event, Expr, Program, Requirement, RuleSet, Step

OUTCOME = "outcome"  # A name only in a game whose rolls name their outcomes.


class Property(Struct, frozen=True):
    """Something that a weapon, item, spell or the like can be given."""

    index: int
    name: str
    kind: str
    default: Expr
    text: str
    effect: bool
    aims: bool
    steps: dict[str, Node]  # By stage.
    listed: bool
    of_owner: bool
    programs: dict[str, Program]  # For the stages that are events, where they run like triggers.
    requires: dict[str, Node]
    told: str  # How `help` words it, with {} for its value.

    def given(self) -> Expr:
        """Whether the frame's item has it."""
        if self.kind == "flag":
            return items.Property(Item(), self.index)
        return items.Stated(Item(), Word(self.name))


class Parameter(Struct, frozen=True):
    key: str  # As a step spells it.
    kind: str
    default: Node | None
    among: list[str]


class Formula(Struct, frozen=True):
    name: str
    parameters: list[str]
    tree: Tree
    node: Node


class Rulebook(Struct):
    rules: RuleSet
    layers: tuple[Layer, ...]
    top: Layer  # The file that was named, which the others lie under or are chapters of.
    shelves: Shelves
    taken: frozenset[Place]  # The entries on them that have been compiled.
    report: Report = field(default_factory=Report)
    source: Fields = field(default_factory=Fields)  # The merged files, by section.
    sections: dict[str, dict[str, Fields]] = field(default_factory=dict)  # Their entries' keys.
    budgets: dict[str, Budget] = field(default_factory=dict)  # Under their other names too.
    # Budgets that `null` took out, each with the earlier files, which may still name it.
    taken_out: dict[str, tuple[Source, ...]] = field(default_factory=dict)
    owners: dict[str, str] = field(default_factory=dict)  # The game of each inherited entry.
    damage_types: list[str] = field(default_factory=list)
    events: dict[str, Event] = field(default_factory=dict)
    properties: dict[str, Property] = field(default_factory=dict)
    counters: dict[str, str] = field(default_factory=dict)  # The type that each holds.
    formulas: dict[str, Formula] = field(default_factory=dict)
    procedures: dict[str, Node] = field(default_factory=dict)
    former: dict[str, dict[str, str]] = field(default_factory=dict)  # Names, by section.
    replaced: set[str] = field(default_factory=set)  # Of the entries that keys name under `was`.
    parameters: dict[str, list[Parameter]] = field(default_factory=dict)  # By procedure.
    steps: dict[str, Definition] = field(default_factory=STEPS.copy)  # With the rule set's own.
    implied: dict[str, Fields] = field(default_factory=dict)
    ladders: dict[str, int] = field(default_factory=dict)  # The top rung of each.
    titles: dict[str, str] = field(default_factory=dict)  # How people write some ids.
    lent: dict[str, Fields] = field(default_factory=dict)  # What each condition gives.
    stocks: dict[str, Stock] = field(default_factory=dict)
    own_steps: dict[str, str] = field(default_factory=dict)  # The procedure that each of those is.
    stages: dict[str, str] = field(default_factory=dict)
    modifiers: dict[str, str] = field(default_factory=dict)  # The formula for each score.
    saves: dict[str, str] = field(default_factory=dict)
    tags: set[str] = field(default_factory=set)
    variables: set[str] = field(default_factory=set)
    cues: set[str] = field(default_factory=set)
    action_names: set[str] = field(default_factory=set)
    keywords: set[str] = field(default_factory=set)  # All that any form has.
    flags: set[str] = field(default_factory=set)  # Those of them that `said` asks about.
    declared: dict[str, Node] = field(default_factory=dict)
    announced: set[str] = field(default_factory=set)
    called: set[str] = field(default_factory=set)
    # For each procedure: its steps, the programs that they call, and its planned step.
    compiled: dict[str, tuple[Program, list[Program], Step | None]] = field(default_factory=dict)
    requirements: dict[tuple[str, Node], Requirement] = field(default_factory=dict)
    # Each with its tree, which must outlive the key, and the parts that it counts for.
    expressions: dict[object, tuple[Any, Tree, int]] = field(default_factory=dict)
    unwritten: list[Later] = field(default_factory=list)
    trusted: set[int] = field(default_factory=set)  # The ids of the sources that `is_checked`.
    is_bundled: bool = False  # All of it, so `check` vouches for it and loading need not.
    parts: int = 0

    def __post_init__(self) -> None:
        self.trusted = {id(x.node().source) for x in self.layers if x.bundled or x.saved}
        self.is_bundled = all(layer.bundled for layer in self.layers)

    @property
    def library(self) -> Stock:
        return self.stock("library")

    @property
    def bestiary(self) -> Stock:
        return self.stock("creatures")

    @property
    def classes(self) -> Stock:
        return self.stock("classes")

    @property
    def races(self) -> Stock:
        return self.stock("races")

    def stock(self, section: str) -> Stock:
        if section not in self.stocks:
            self.stocks[section] = Stock(self.shelves, section, self.named(section))
        return self.stocks[section]

    def need(self, node: Node, under: str = "") -> None:
        """Raises Shelved if the YAML names an entry that is still on its shelf."""
        if self.shelves.sources:
            said = Mentions().read(node, under)
            if self.shelves.closure(self.taken, said) is not self.taken:
                raise Shelved(said)

    def grow(self, node: Node, parts: int = 1) -> None:
        self.parts += parts
        if self.parts > limits.COMPILED_PARTS:
            node.fail(f"the rules come to more than {limits.COMPILED_PARTS:,} parts")

    def each(self, section: str, handle: Callable[["Rulebook", str, Fields], None]) -> None:
        """Handle each of a section's entries. A mistake in one does not stop the rest."""
        for name, fields in self.sections[section].items():
            with self.report.catching():
                handle(self, name, fields)

    def is_free(self, name: str) -> bool:
        """Whether a plain name means nothing yet, so that it can be a variable."""
        if name in v.NAMES and (name not in v.NEWER or v.NAMES[name].settable):
            return False
        taken = (
            self.rules.edges,
            v.CREATURE_ATTRIBUTES,
            self.rules.stat_named,
            self.budgets,
            self.counters,
            self.rules.counts,
            [OUTCOME] * bool(self.rules.outcomes),
        )
        return "." not in name and not any(name in each for each in taken)

    def is_checked(self, node: Node) -> bool:
        """Whether it is from a file that has been found sound before: a bundled or a saved one."""
        return id(node.source) in self.trusted

    def has_own(self, name: str) -> bool:
        own = (self.variables, self.formulas, self.rules.options, self.rules.stat_named)
        return any(name in each for each in own)

    def procedure(self, node: Node) -> str:
        """The procedure that this names, by its present name."""
        present = self.former["procedures"].get(slug(node.text()), "")
        return present if present in self.procedures else node.choice(self.procedures, "procedure")

    def announce(self, node: Node) -> Event:
        self.announced.add(name := node.choice(self.events, "event"))
        return self.events[name]

    def named(self, section: str) -> dict[str, Node]:
        return self.source.named(section, self.report)

    def schedule(self, name: str) -> Fields:
        if name not in self.source:
            return Fields()
        known = keys.ROUNDS if name == "rounds" else keys.PHASES
        return self.source[name].fields(known, f'"{name}"', self.report)

    def clause_id(self, name: str) -> str:
        """The id of an entry that gives none."""
        return f"{self.owners.get(name, self.rules.name)}.{name}".lower()

    def cite(self, name: str, fields: Fields) -> str:
        """The entry's clause, which its text defines unless something else has."""
        clause = fields.text("clause", self.clause_id(name)).lower()
        known = self.rules.clauses.get(clause)
        if known is None or not (known.text or known.house):
            self.rules.clauses[clause] = Clause(clause, fields.text("text"), fields.text("house"))
        return clause
