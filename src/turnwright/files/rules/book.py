"""A compiled rule set, with what is needed to read creatures and things against it."""

from dataclasses import dataclass, field

from turnwright.engine.rules import Budget, Event, Expr, Program, RuleSet, Step
from turnwright.files import limits
from turnwright.files.document import Node, Report
from turnwright.files.rules.layers import Layer
from turnwright.files.rules.syntax import Tree


@dataclass(frozen=True)
class Property:
    """Something that a weapon, item, spell or the like can be given."""

    index: int
    name: str
    kind: str
    default: Expr
    text: str
    effect: bool
    aims: bool


@dataclass(frozen=True)
class Formula:
    parameters: list[str]
    tree: Tree
    node: Node


@dataclass
class Rulebook:
    rules: RuleSet
    layers: tuple[Layer, ...]
    report: Report = field(default_factory=Report)
    source: dict[str, Node] = field(default_factory=dict)  # The merged files, by section.
    budgets: dict[str, Budget] = field(default_factory=dict)  # Under their other names too.
    events: dict[str, Event] = field(default_factory=dict)
    properties: dict[str, Property] = field(default_factory=dict)
    counters: dict[str, str] = field(default_factory=dict)  # The type that each holds.
    formulas: dict[str, Formula] = field(default_factory=dict)
    procedures: dict[str, Node] = field(default_factory=dict)
    library: dict[str, Node] = field(default_factory=dict)
    scripts: dict[str, Program] = field(default_factory=dict)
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
    compiled: dict[str, tuple[list[Step], list[Program], Step | None]] = field(default_factory=dict)
    parts: int = 0

    def grow(self, node: Node, parts: int = 1) -> None:
        self.parts += parts
        if self.parts > limits.COMPILED_PARTS:
            node.fail(f"the rules come to more than {limits.COMPILED_PARTS:,} parts")
