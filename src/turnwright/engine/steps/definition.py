"""What it takes to define a step of the rule language.

A step stands whole in one file: its keys and text under `@step`, the function that reads them,
and a class that says how it runs and what it can be expected to do. The loader, the bots, the
manual and the schema all work from that.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, NoReturn, Protocol

from turnwright.engine.expressions.groups import Group
from turnwright.model.rules import (
    Budget,
    Duration,
    Event,
    Expr,
    Program,
    RollKind,
    RuleSet,
    Stat,
    Step,
    Terms,
    Trait,
)

# For each key, the type of its value and what it means.
Keys = dict[str, tuple[str, str]]

ROLES: Final[Keys] = {
    "by": ("expression", "Who does it; self then becomes its target."),
    "target": ("expression", "Its target."),
    "item": ("expression", "Its item."),
    "stat": ("expression", "Its stat."),
    "skill": ("expression", "Its skill."),
    "mark": ("expression", "Its mark."),
    "amount": ("expression", "Its amount."),
    "square": ("expression", "Its square."),
}
NAMED: Final[Keys] = {"as": ("text", "A name for the result, which later steps can use.")}
TO_SELF: Final[Keys] = {"to": ("expression", "Whom; self by default.")}
TO_TARGET: Final[Keys] = {"to": ("expression", "Whom; the target by default.")}

AMOUNT: Final = "{amount}"  # In an account of a step, the dice that made the amount.

# In a simultaneous beat, changes wait for these moments, after all the waits that rules can
# write. Their order is fixed so that the order of the creatures cannot matter.
MOVES: Final = 20
ARRIVALS: Final = 21
MENDING: Final = 22
CHANGES: Final = 23
HARM: Final = 24


class Reader(Protocol):
    """One step as it is written. Whatever is wrong with it is reported at its place."""

    @property
    def rules(self) -> RuleSet: ...

    def has(self, key: str) -> bool: ...
    def fail(self, key: str, cause: str, hint: str = "") -> NoReturn: ...

    def text(self, key: str, default: str = "") -> str: ...
    def own_names(self, key: str) -> list[str]: ...
    def own_name(self, key: str) -> str: ...
    def flag(self, key: str, default: bool = False) -> bool: ...
    def number(self, key: str, least: int, most: int) -> int: ...
    def choice(self, key: str, known: list[str], what: str, default: str = "") -> str: ...
    def choices(self, key: str, known: list[str], what: str) -> list[str]: ...

    def expr(self, key: str, want: str) -> Expr: ...
    def optional(self, key: str, want: str) -> Expr | None: ...
    def template(self, key: str) -> Expr: ...
    def word(self, key: str) -> Expr | None: ...
    def assignments(self, key: str) -> list[tuple[str, Expr, Expr]]: ...
    def group(self, key: str) -> tuple[Group, str]: ...

    def condition(self, key: str) -> Trait: ...
    def conditions(self, key: str, made_up: bool = False) -> Expr: ...
    def duration(self, key: str) -> Duration: ...
    def budget(self, key: str) -> Budget: ...
    def cost(self, key: str) -> list[tuple[Budget, Expr]]: ...
    def event(self, key: str) -> Event:
        """The event to be announced next. If it is a stage too, that is written here."""

    def roll_kind(self, key: str) -> RollKind: ...
    def creature(self, key: str) -> Expr: ...
    def stats(self, key: str) -> list[Stat]: ...
    def block(self, key: str) -> str: ...
    def terms(self) -> Terms | None: ...
    def enclosing_terms(self, key: str) -> Terms: ...

    def emit(self, step: Step, part: str = "") -> None:
        """Add a step. Where one that is written makes several, `part` tells them apart."""

    def emit_exit(self, step: Step, part: str = "") -> None:
        """Add a step whose `to` is to be the end of the procedure."""

    def plans(self, step: Step) -> None:
        """The step can tell in advance whether the action is possible."""

    def hold_back(self, moment: int) -> None:
        """In a simultaneous beat, what follows waits for this moment."""

    def name(self, value: Expr, kind: str, detail: str = "") -> None:
        """Keep a result under the name given by `as`, if there is one."""

    def variable(self) -> Expr:
        """A place in the frame that is this step's own."""

    def bind(self, value: Expr, kind: str) -> None:
        """Let the name given by `as`, if there is one, stand for this from here on."""

    def cases(self, key: str, chosen: Expr) -> list[str]:
        """The words under the key. Each one's steps run if `chosen` is its number, from 1."""

    def steps(self, key: str) -> None:
        """Write the steps under the key here."""

    def enclose(self, key: str, start: Step) -> None:
        """Write `start`, whose `to` is to be the end of the steps under the key, and then those."""

    def body(self, key: str, member: str = "", kind: str = "") -> Program:
        """The steps under the key as a program, in which `member` names a value of this kind."""

    def call(self, key: str) -> None:
        """Write the procedure that `do` names or, for a rule set's own step, this one."""

    def stage(self, key: str) -> None:
        """Write the steps that things' keys have for the stage that the key names."""

    def before_damage(self) -> None:
        """Write the procedure that all damage goes through."""

    def with_roles(self, roles: dict[str, str], write: Callable[[Reader], None]) -> None:
        """Write steps that run with other roles. `roles` gives the key that holds each."""


Write = Callable[[Reader], None]


class Definition:
    def __init__(self, name: str, holds: str, text: str, keys: Keys, write: Write) -> None:
        self.name = name
        self.holds = holds  # The type of its own key's value.
        self.text = text
        self.keys = keys
        self.write = write
        # These let the loader find a step or a word that can never apply where it stands.
        self.gives: list[str] = []  # The roles and results that have a value after it.
        self.needs: dict[str, str] = {}  # Those that it uses, each with any key that stands in.
        self.announces: list[str] = []


DEFINED: Final[dict[str, Definition]] = {}
OWN_ROLES: Final = {role: role for role in ROLES}


def step(
    name: str,
    holds: str,
    text: str,
    keys: Keys | None = None,
    gives: str = "",
    needs: dict[str, str] | None = None,
    announces: str = "",
) -> Callable[[Write], Write]:
    def define(write: Write) -> Write:
        defined = DEFINED[name] = Definition(name, holds, text, keys or {}, write)
        defined.gives, defined.announces = gives.split(), announces.split()
        defined.needs = needs or {}
        return write

    return define
