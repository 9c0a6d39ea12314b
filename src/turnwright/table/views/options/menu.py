"""Every action of one creature, with what it can do now or why it cannot: a row of buttons."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from turnwright.board.grid import square
from turnwright.engine import answers
from turnwright.engine.actions import check, check_means, has_any
from turnwright.engine.choices import accepts, fill
from turnwright.engine.picks import allowed, pick_of
from turnwright.engine.roster import is_enemy
from turnwright.engine.space import distance
from turnwright.engine.steps.spending import resource_of
from turnwright.engine.things import lowest_level
from turnwright.language.rules import Rulebook
from turnwright.model import rules as r
from turnwright.model import sheets
from turnwright.model.frames import Command
from turnwright.model.state import DECLARE, Creature, Refusal, State
from turnwright.table.commands import forms
from turnwright.table.errors import Refused, refused
from turnwright.table.seats import Seat
from turnwright.table.views.explain import cost_in_words
from turnwright.table.views.options.moves import reachable
from turnwright.table.views.options.numbers import numbers_of_action
from turnwright.table.views.options.prompts import (
    Option,
    lead_of,
    legal,
    options_from,
    payable_levels,
)
from turnwright.table.views.options.uses import Use, deepest_refusal, has_buttons, uses_of

NO_LEVEL = re.compile(r" \[[^]]*LEVEL]")  # For one whose things have no levels to choose from.
NO_CHOICE = re.compile(r" \[[^]]*CHOICE]")
KINDS = {
    r.ON_TURN: "action",
    r.ANY_TIME: "action",
    r.OUTSIDE_FIGHTS: "action",
    r.AS_REACTION: "reaction",
    r.AS_ACTIVITY: "activity",
    r.BY_NARRATOR: "narrator",
}


@dataclass(frozen=True)
class ActionView:
    """One of a creature's actions. It has `options`, or else a `refusal` that says why not."""

    name: str
    kind: str  # action, reaction, activity or narrator
    lead: str  # What goes between the creature and the name: "react ", "declare " or nothing.
    routed: bool  # It moves the creature, so it has a path to preview.
    cost: str
    usage: list[str]
    text: str
    rule: str
    options: list[Option]
    refusal: Refused | None
    ways: list[str]  # Dearer ways to pay for it, as the words that can follow `as`.
    creatures: dict[str, list[str]]  # Those that its CHOICE can be: by item, or under "".
    uses: list[Use]  # One for each weapon, spell or ability that it can be taken with.
    readiable: bool  # It can be the ACTION of another.
    numbers: list[str]  # Its own, as against those of a thing.
    spends: list[str]  # Resources.
    between: bool  # It is for between fights alone.


def actions_of(
    book: Rulebook,
    s: State,
    seat: Seat,
    c: Creature,
    word: Callable[[Refused], Refused],
    heard_of: Callable[[str], bool],
) -> list[ActionView]:
    """What the creature's sheet does not give it is left out. `s` is a copy, to work on.

    `word` puts a refusal as the seat may know it.
    """
    s = answers.outlook(s, c.index)
    c = s.creatures[c.index]
    options: dict[r.Action | None, list[Command]] = {}
    for f in legal(s, c.index) if c.index else []:
        options.setdefault(f.action, []).append(f)
    s.talking = True
    found, leveled = [], any(s.things[item].spec.costs for item in c.things)
    choosy = any(s.things[item].spec.choices or s.things[item].spec.pick for item in c.things)
    for action in s.rules.actions:
        if action.timing not in KINDS or (action.needs and not has_any(c, action.needs)):
            continue
        if (action.timing == r.BY_NARRATOR) != (c.index == 0):
            continue
        if (action.timing == r.AS_ACTIVITY and not s.phase) or not action.listed:
            continue
        if action not in options and action.planned is not None:
            options[action] = _past_friends(s, c, action)
        frames = options.get(action, [])
        open_now = options_from(s, seat, frames, heard_of)
        refusal = None if open_now or not c.index else _why_not(s, seat, c, action)
        untimely = refusal is not None and refusal.code == "not-now"
        clause = s.rules.clauses.get(action.clause)
        usage = [x if choosy or action.pick else NO_CHOICE.sub("", x) for x in forms.usage(action)]
        found.append(
            ActionView(
                action.name,
                KINDS[action.timing],
                lead_of(s, action),
                action.planned is not None,
                cost_in_words(action),
                [each if leveled or action.rungs else NO_LEVEL.sub("", each) for each in usage],
                action.text or (clause.text or clause.house if clause else ""),
                action.clause,
                open_now,
                None if refusal is None else word(refused(refusal)),
                _dearer_ways(s, options[action][0]) if open_now and c.index else [],
                _creatures(s, frames, open_now),
                uses_of(book, s, seat, _blank(s, c, action), frames, open_now, word)
                if c.index and not untimely and has_buttons(s.rules, action)
                else [],
                action.timing == r.ON_TURN and action.readiable and not action.performs,
                numbers_of_action(s, c, action) if c.index and not untimely else [],
                _spends(s, action, frames),
                action.timing == r.OUTSIDE_FIGHTS,
            )
        )
    return found


def _spends(s: State, action: r.Action, frames: list[Command]) -> list[str]:
    """At the lowest level that can be paid for. What a chosen thing spends is in its `Use`."""
    if not frames:
        return [each.name for each in action.outlays if not each.rungs]
    f, spec = frames[0], s.things[frames[0].item].spec
    is_own = action.timing == r.AS_REACTION and len({each.item for each in frames}) == 1
    cost = spec.costs.get(lowest_level(s.creatures[f.me], spec), spec.cost) if is_own else {}
    return [*(resource_of(s, f, each) for each in action.outlays), *cost]


def _blank(s: State, c: Creature, action: r.Action) -> Command:
    is_reaction = action.timing == r.AS_REACTION
    return answers.start_reaction(s, c.index, action) if is_reaction else Command(action, c.index)


def _creatures(s: State, frames: list[Command], listed: list[Option]) -> dict[str, list[str]]:
    """Whatever some listed command could choose, at its highest level."""
    found: dict[str, dict[str, None]] = {}
    aims = {(option.item, option.target) for option in listed}
    for f in frames:
        item = s.things[f.item].spec.name if f.item else None
        aim = item, s.creatures[f.target].sheet.id if f.target else None
        if aim in aims and pick_of(s, f):
            aims.remove(aim)
            found.setdefault(item or "", {}).update(dict.fromkeys(allowed(s, at_most(s, f))))
    return {item: list(names) for item, names in found.items()}


def at_most(s: State, f: Command) -> Command:
    """The command at the highest level that can be paid for."""
    f = f.copy()
    f.values = f.values | {r.CHOSEN_LEVEL: max(payable_levels(s, f), default=0)}
    return f


def _dearer_ways(s: State, f: Command) -> list[str]:
    """Those that are written first, and were passed over only for a cheaper."""
    names, ways = [], f.deed.ways
    for index, way in enumerate(ways[: max(f.way, 0)] if f.cause < len(s.stack) else []):
        tried = f.copy()
        tried.way = index
        same = way.name == ways[f.way].name or not any(b.shown for b in ways[f.way].budgets)
        if not same and accepts(s, tried, True):
            names.append(way.name)
    return names


def _past_friends(s: State, c: Creature, action: r.Action) -> list[Command]:
    """A move to the nearest free square. The engine samples only those next to the mover."""
    squares = reachable(s, c) if action.timing == r.ON_TURN else {}
    if not squares or all("SQUARE" not in form.parts for form in action.forms):
        return []
    f = Command(action, c.index)
    f.square = square(*min(squares, key=squares.__getitem__))
    return [f] if check(s, f) is None else []


def _why_not(s: State, seat: Seat, c: Creature, action: r.Action) -> Refusal:
    blank = _blank(s, c, action)
    if action.timing == r.AS_REACTION:
        if not 0 <= blank.cause < len(s.stack) and not action.unprovoked:
            message = f"Nothing has triggered {c.sheet.name}'s {action.name}."
            return Refusal("not-now", message, action.clause)
    elif not answers.is_open(s, action, c.index) and (s.asking, action.timing) != (
        DECLARE,
        r.ON_TURN,
    ):
        return answers.not_now(s)

    def likelihood(f: Command) -> tuple[bool, bool, int]:
        target = s.creatures[f.target]
        return target is c, not is_enemy(c, target), distance(s, c, target) if f.target else 0

    tries = [f for form in action.forms for f in fill(s, blank, form)]
    tries = [f for f in tries if not f.target or seat.knows_of(s, s.creatures[f.target])]
    tries = [f for f in tries if not f.item or _suits(s, f)]
    tries = [f for f in tries if seat.has_seen(s, f.square) and seat.notices(s, s.things[f.item])]
    tries = [f for f in tries if seat.is_narrator or s.things[f.item].spec.kind != sheets.AREA]
    refusals = [each for f in sorted(tries, key=likelihood)[:50] if (each := deepest_refusal(s, f))]
    # Being short of a budget or out of range is what remains when all else was right.
    best = min(refusals, key=lambda each: each.code == "not-allowed", default=None)
    message = f"{c.sheet.name} has nothing to use for {action.name}."
    if tries and not refusals:
        message = f"{c.sheet.name} has nobody that it would want to {action.name}."
    means = check_means(s, blank)
    means = None if means and means.code == "no-budget" and not tries else means
    return best or means or Refusal("not-allowed", message, action.clause)


def _suits(s: State, f: Command) -> bool:
    """Whether the thing is of the kind that the action's forms call it."""
    slots = {part.lower() for form in f.action.forms for part in form.parts} if f.action else set()
    spec = s.things[f.item].spec
    if "items" in slots or "item" in slots:
        return spec.kind == sheets.ITEM or ("weapon" in slots and spec.solid)
    return sheets.KINDS[spec.kind] in slots
