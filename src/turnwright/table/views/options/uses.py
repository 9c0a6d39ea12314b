"""An action with one weapon, spell or ability: a button of its own, with its numbers."""

from collections.abc import Callable
from typing import Literal

import msgspec

from turnwright.board.grid import NOWHERE
from turnwright.engine import areas
from turnwright.engine.actions import check, check_terms, could_be_met
from turnwright.engine.roster import is_enemy
from turnwright.engine.space import distance, length_in_words, reach_of
from turnwright.engine.things import lowest_level
from turnwright.language.rules import Rulebook
from turnwright.model import rules as r
from turnwright.model.frames import Command
from turnwright.model.sheets import ABILITY, SPELL, WEAPON, Spec
from turnwright.model.state import Creature, Refusal, State
from turnwright.table.errors import Refused, refused
from turnwright.table.seats import Seat
from turnwright.table.views.logs.wording import first_way
from turnwright.table.views.options.numbers import numbers_of
from turnwright.table.views.options.prompts import Option, cost_of

SLOTS = {"WEAPON": WEAPON, "SPELL": SPELL, "ABILITY": ABILITY}
# Properties, in the rule sets that have them.
LONG_RANGE, TARGETS, ON_SELF = "long-range", "targets", "on-self"
Aim = Literal["nothing", "maybe", "creature", "area", "square"]
MOST_TRIED = 8


class Use(msgspec.Struct, frozen=True):
    """`reach` and `long` are in feet, and 0 where it has none."""

    item: str
    slot: str
    numbers: list[str]
    cost: tuple[str, ...]  # The budgets.
    spends: dict[str, int]  # The resources, at the lowest level that can be paid for.
    levels: dict[int, dict[str, int]]  # What each level would spend.
    left: int | None  # Of its uses.
    aim: Aim  # With "maybe", it can do without a target.
    area: str
    distance: str  # How far it goes, in words.
    reach: int
    long: int
    most: dict[int, int]  # Targets, at each level, and under 0 when none is named.
    likeliest: str | None  # The target to offer first.
    refusal: Refused | None
    called: str  # The item, without the number of one of several ways to make a sequence.


def slot_of(action: r.Action) -> str | None:
    return next((part for form in action.forms for part in form.parts if part in SLOTS), None)


def has_buttons(rules: r.RuleSet, action: r.Action) -> bool:
    """Of the actions that take one kind of thing, it is the one that uses it in the usual way."""
    slot = slot_of(action)
    if slot is None or action.timing != r.ON_TURN:
        return slot is not None and action.timing == r.AS_REACTION
    rivals = [x for x in rules.actions if x.timing == r.ON_TURN and x.listed and slot_of(x) == slot]
    timed = [x for x in rivals if any(way.timed for way in x.ways)]
    return action is next((x for x in timed or rivals if not x.shelved), None)


def uses_of(
    book: Rulebook,
    s: State,
    seat: Seat,
    blank: Command,
    frames: list[Command],
    listed: list[Option],
    word: Callable[[Refused], Refused],
) -> list[Use]:
    """`frames` are the action's acceptable commands, and `listed` those that the seat is shown."""
    c, action = s.creatures[blank.me], blank.deed
    slot = slot_of(action)
    own = {s.things[item].spec.name: item for item in c.things if _fits(s, item, slot)}
    aims, found = {(option.item, option.target) for option in listed}, []
    for name, item in own.items():
        thing, spec = s.things[item], s.things[item].spec
        mine = [f for f in frames if f.item == item and (name, _id(s, f.target)) in aims]
        tried, why = (mine[0], None) if mine else _why_not(s, seat, blank, item)
        level, reach = lowest_level(c, spec), _reach(s, tried, c, item)
        long = _number(book, s, tried, LONG_RANGE, level)
        levels = {0: level} | {each: each for each in spec.costs}
        most = {key: _number(book, s, tried, TARGETS, each) for key, each in levels.items()}
        found.append(
            Use(
                name,
                slot or "",
                numbers_of(s, c, item, level if level > min(spec.costs, default=level) else 0),
                cost_of(s, tried),
                spec.costs.get(level, spec.cost),
                spec.costs,
                max(0, spec.uses - thing.used) if spec.uses else None,
                _aim(s, item, mine),
                _area(s, spec),
                _distance(s, reach, long),
                reach,
                long,
                {key: max(1, len(spec.sequence), n) for key, n in most.items()},
                _likeliest(s, seat, c, mine),
                word(refused(why)) if why else None,
                first_way(spec),
            )
        )
    return found


def _fits(s: State, item: int, slot: str | None) -> bool:
    return slot is not None and s.things[item].spec.kind == SLOTS[slot]


def _id(s: State, who: int) -> str | None:
    return s.creatures[who].sheet.id if who else None


def _aim(s: State, item: int, mine: list[Command]) -> Aim:
    spec = s.things[item].spec
    if spec.shape:
        return "nothing" if spec.shape == "aura" else "area"
    if mine and all(f.square != NOWHERE for f in mine):
        return "square"
    if ON_SELF in spec.stated:
        return "nothing"
    is_needed = all(f.target for f in mine) if mine else spec.aimed
    return "creature" if is_needed or spec.sequence else "maybe"


def _reach(s: State, f: Command, c: Creature, item: int) -> int:
    spec = s.things[item].spec
    if parts := [x for x in c.things if x != item and s.things[x].spec.name in spec.sequence]:
        return min(_reach(s, f, c, x) if not s.things[x].spec.sequence else 0 for x in parts)
    return spec.range or (reach_of(s, f, c, spec) if spec.melee and spec.aimed else 0)


def _area(s: State, spec: Spec) -> str:
    size = length_in_words(s, spec.extent)
    return "" if not spec.shape else "one zone" if size == "0 zones" else f"{size} {spec.shape}"


def _distance(s: State, reach: int, long: int) -> str:
    near = length_in_words(s, reach) if reach else ""
    if near == "0 zones":
        far = length_in_words(s, long)
        return "same zone" if far == near else f"same zone, or {far} at long range"
    if near and long:
        return f"{near.split()[0]}/{length_in_words(s, long)}"
    return near


def _number(book: Rulebook, s: State, f: Command, name: str, level: int) -> int:
    spec, f = s.things[f.item].spec, f.copy()
    f.values = f.values | {r.CHOSEN_LEVEL: level}
    given = book.properties.get(name) if name in spec.stated else None
    return 0 if given is None else spec.values[given.index].num(s, f)


def deepest_refusal(s: State, f: Command) -> Refusal | None:
    """That it cannot be paid for is not the reason, if it could not be done anyway."""
    refusal = check(s, f)
    terms = check_terms(s, f) if refusal and refusal.code == "no-budget" else None
    return terms if terms and terms.code == "not-allowed" else refusal


def _why_not(s: State, seat: Seat, blank: Command, item: int) -> tuple[Command, Refusal | None]:
    me = s.creatures[blank.me]
    others = [c for c in s.creatures if c is not me and c.up and seat.knows_of(s, c)]
    others.sort(key=lambda c: (not is_enemy(me, c), distance(s, me, c)))
    tries = []
    for target in [*(c.index for c in others[:MOST_TRIED]), 0]:
        f = blank.copy()
        f.item, f.target = item, target
        if f.cause >= len(s.stack):  # A claim's trigger is kept aside, so it cannot be judged.
            return f, Refusal("not-now", "That cannot be claimed now.", f.deed.clause)
        tries.append((f, deepest_refusal(s, f)))
    if not could_be_met(s, tries[0][0]):  # Then no target would help.
        return max(tries, key=lambda each: bool(each[1] and each[1].code == "not-allowed"))
    # Being short of a budget or out of range is what remains when all else was right.
    return min(tries, key=lambda each: bool(each[1] and each[1].code == "not-allowed"))


def _likeliest(s: State, seat: Seat, me: Creature, mine: list[Command]) -> str | None:
    """Whoever brings in most foes and no friend, or else the nearest foe or the worst hurt."""

    def merit(f: Command) -> tuple[int, ...]:
        target = s.creatures[f.target]
        if not is_enemy(me, target):
            lost = target.sheet.stats[r.MAX_HP] - target.hp if seat.shares(target) else 0
            return 0, not target.up, lost, target is me
        caught = [s.creatures[who] for who in {f.target, *areas.affected(s, f)}]
        known = [c for c in caught if c.up and seat.knows_of(s, c)]
        net = sum(1 if is_enemy(me, c) else -2 for c in known)
        return 1 if target.up and net > 0 else -1, net, -distance(s, me, target)

    # What is offered for friend and foe alike could be a boon or a bane, so nobody is guessed.
    aimed = [f for f in mine if f.target]
    sides = {s.creatures[f.target].team == me.team for f in aimed}
    is_plain = len(sides) == 1 or any(s.things[f.item].spec.shape for f in aimed)
    best = max(aimed, key=merit) if is_plain else None
    return _id(s, best.target) if best and merit(best)[0] >= 0 else None
