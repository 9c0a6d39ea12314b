"""A thing's numbers in a few words, from the account that `help` gives in full."""

import re
from functools import lru_cache

from turnwright.bots.evaluate.account import account_of, admits, fullest
from turnwright.bots.evaluate.candidates import candidates_for, rehearse
from turnwright.bots.evaluate.rehearsal import Stage, nobody
from turnwright.model.rules import ON_TURN, Action
from turnwright.model.state import Creature, RulesLoop, State

MOST_NUMBERS = 4
# What is worth a place on a button, from the lines of a thing's account.
NUMBERS = [
    (re.compile(r"rolls \S+ at ([-+]\d+)$"), "{}"),
    (re.compile(r"^(?!the target).* rolls \S+ with (\d+d\d+\S*)$"), "{}"),
    (re.compile(r"rolls (.+) against (\d+)$"), "{} {}"),
    (re.compile(r"(\d+) times: .* takes (?!half)(.+) damage$"), "{} \u00d7 {}"),
    (re.compile(r"takes ((?:about )?\S+ damage)$"), "{}"),
    (re.compile(r"takes ((?:about )?\d.*?)(?: damage)?$"), "{}"),
    (re.compile(r"regains (.+) hit points$"), "heals {}"),
    (re.compile(r"gains (\d+ ft of \w+)$"), "+{}"),
    (re.compile(r"the target is (?!no )([\w-]+)"), "{}"),
    (re.compile(r"(teleports) up to (\d+ ft)"), "{} {}"),
]


class _Asked:
    """An account hangs on the sheet and the gear alone, so those are all that tell two apart."""

    def __init__(self, s: State, c: Creature, item: int | Action, level: int) -> None:
        self.given: tuple[State, Creature, int | Action, int] | None = s, c, item, level
        gear = tuple((s.things[x].spec, s.things[x].held, s.things[x].attuned) for x in c.things)
        lent = tuple(e.terms for e in s.effects if e.lent and e.bearer == c.index)
        self.key = s.rules, c.sheet, gear, lent, item, level, tuple(s.options.items())

    def __hash__(self) -> int:
        return hash(self.key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Asked) and self.key == other.key


def numbers_of(s: State, c: Creature, item: int, level: int = 0) -> list[str]:
    """Such as "+7" and "1d8+6 slashing"."""
    if sequence := s.things[item].spec.sequence:
        counts = {name: sequence.count(name) for name in sequence}
        return [name if n == 1 else f"{n} \u00d7 {name}" for name, n in counts.items()]
    return _numbers(_Asked(s, c, item, level))


def numbers_of_action(s: State, c: Creature, action: Action) -> list[str]:
    """The same for a feature that is an action of its own, such as one that heals its user."""
    slots = {slot for form in action.forms for slot in form.slots}
    is_simple = action.needs and action.timing == ON_TURN and slots <= {"TARGET", "TARGETS"}
    return _numbers(_Asked(s, c, action, 0)) if is_simple and not action.planned else []


def _account(s: State, c: Creature, action: Action) -> list[str]:
    target = nobody(s, c)
    target.name = "the target"
    stage = Stage(s, c, target)
    for candidate in candidates_for(stage.s, stage.me, action):
        if admits(stage, candidate, f := rehearse(stage, candidate)):
            return fullest(stage, f)
    return []


@lru_cache(maxsize=1024)
def _numbers(asked: _Asked) -> list[str]:
    given, asked.given = asked.given, None  # The cache keeps no state alive.
    assert given is not None
    s, c, what, level = given
    try:
        lines = account_of(s, c, what, level) if isinstance(what, int) else _account(s, c, what)
    except RulesLoop:
        return []
    found = []
    for line in [each for each in lines if not each.startswith("on a critical")]:
        matches = ((pattern.search(line), form) for pattern, form in NUMBERS)
        found += [form.format(*match.groups()) for match, form in matches if match][:1]
    found = list(dict.fromkeys(found))
    # The same dice for each of several parts of the body are alternatives.
    dice = [each.split()[0] if re.match(r"\d+d\d+\S* \w+$", each) else each for each in found]
    found = [own if dice.count(own) > 2 else each for each, own in zip(found, dice, strict=True)]
    return list(dict.fromkeys(found))[:MOST_NUMBERS]


def makes_an_attack(s: State, c: Creature, item: int) -> bool:
    """Its first number is a bonus, or the mark of a roll that is an attack."""
    blows = tuple(f"{kind.name} " for kind in s.rules.rolls.values() if kind.attack)
    first = "".join(numbers_of(s, c, item)[:1])
    return bool(re.fullmatch(r"[-+]\d+", first)) or first.startswith(blows)
