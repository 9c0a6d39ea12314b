"""Which of the rule set's creatures a command has chosen, and which it could."""

from typing import Final

from turnwright.model.frames import Frame
from turnwright.model.rules import Expr, Figures, Number, Pick
from turnwright.model.sheets import Spec
from turnwright.model.state import State

NO_FIGURES: Final = Figures({}, set())
MOST_NAMED: Final = 8


def pick_of(s: State, f: Frame) -> Pick | None:
    own = s.things[f.item].spec.pick
    return own if own is not None or f.action is None else f.action.pick


def allows(s: State, f: Frame, pick: Pick, name: str) -> bool:
    if pick.among and name not in pick.among:
        return False
    tried = f.roles()
    tried.text = name
    return pick.test is None or pick.test.num(s, tried) != 0


def allowed(s: State, f: Frame) -> list[str]:
    """All that could be chosen, the default first."""
    pick = pick_of(s, f)
    if pick is None:
        return []
    names = pick.defaults + sorted(set(pick.among or s.rules.kinds) - set(pick.defaults))
    return [name for name in names if allows(s, f, pick, name)]


def chosen(s: State, f: Frame) -> str:
    """The one that was named, or else the first default that is allowed, or else the last."""
    pick = pick_of(s, f)
    if pick is None or (f.text and f.text not in s.things[f.item].spec.choices):
        return f.text
    tried, test = f.roles(), pick.default_test
    for name in pick.defaults:
        tried.text = name
        if allows(s, f, pick, name) and (test is None or test.num(s, tried)):
            return name
    return pick.defaults[-1]


def figures_of(s: State, name: str) -> Figures:
    figures = s.rules.figures
    return NO_FIGURES if figures is None or name not in s.rules.kinds else figures(name)


class Chosen(Expr):
    def word(self, s: State, f: Frame) -> str:
        return chosen(s, f)


class Figure(Expr):
    def __init__(self, name: str) -> None:
        self.name = name

    def num(self, s: State, f: Frame) -> int:
        return figures_of(s, chosen(s, f)).numbers.get(self.name, 0)


class ChosenIs(Expr):
    def __init__(self, tag: str) -> None:
        self.tag = tag

    def num(self, s: State, f: Frame) -> int:
        return self.tag in figures_of(s, chosen(s, f)).tags


class WellChosen(Expr):
    """Whether the creature is allowed; as a word, the refusal if it is not."""

    def __init__(self, own: bool) -> None:
        self.own = own  # The action itself chooses, whatever its item.

    def num(self, s: State, f: Frame) -> int:
        pick = pick_of(s, f)
        return pick is None or allows(s, f, pick, chosen(s, f))

    def word(self, s: State, f: Frame) -> str:
        pick, names = pick_of(s, f), allowed(s, f)
        assert pick is not None
        wanted = "" if pick.wording is None else f" It must be {pick.wording.word(s, f)}."
        some = f" Such as: {', '.join(names[:MOST_NAMED])}." if names else ""
        return f"{chosen(s, f).capitalize()} cannot be chosen.{wanted}{some}"

    def linked(self, spec: Spec) -> Expr:
        return self if self.own or spec.pick is not None else Number(1)
