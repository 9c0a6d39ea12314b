"""What is awaited, and what can be done about it, as one seat may know it."""

from collections.abc import Callable
from functools import cached_property
from itertools import zip_longest
from typing import Any

import msgspec

from turnwright.board.grid import NOWHERE, x_of, y_of
from turnwright.dice.roller import notation
from turnwright.engine import answers
from turnwright.engine.choices import SOME_TEXT
from turnwright.engine.early import waits_its_turn
from turnwright.engine.space import has_sites
from turnwright.engine.steps.talk import wording
from turnwright.engine.things import covers
from turnwright.language.files.mistakes import printable
from turnwright.model import rules as r
from turnwright.model.frames import Command, Frame, Run, Window
from turnwright.model.sheets import AREA, PARTY
from turnwright.model.state import (
    ACTIVITY,
    CHOICE,
    DECLARE,
    OVER,
    PROMPTS,
    REACTION,
    ROLL,
    RULING,
    TURN,
    RulesLoop,
    State,
)
from turnwright.table import together
from turnwright.table.commands import forms
from turnwright.table.seats import Seat
from turnwright.table.views.logs.mentions import as_known
from turnwright.table.views.options.prospects import edges_awaited
from turnwright.table.views.options.reminders import reminders
from turnwright.table.views.options.wanted import aim_of, wanted
from turnwright.table.views.state import shown_budgets

SOME_MARK = 15
# Options are worked out for this many pairs of actor and creature. In a bigger crowd that acts at
# once, the first to be awaited are listed, and the rest as their time comes.
CROWD = 400


class Option(msgspec.Struct, frozen=True, omit_defaults=True):
    """A command that would be accepted now."""

    command: str
    who: str
    action: str
    cost: tuple[str, ...] = ()
    target: str | None = None
    item: str | None = None
    square: tuple[int, int] | None = None
    sample: bool = False  # Its square, words or amount are one choice of many.
    levels: tuple[int, ...] = ()  # That it can be paid for at, if several: add `level 4`.


class Layer(msgspec.Struct, frozen=True):
    """One thing that is under way. The last in a stack is resolved first."""

    who: str
    what: str
    interrupted: str  # The event at which it waits for reactions, if it does.
    item: str = ""
    target: str = ""
    next: bool = False  # It is what goes on once the reactions to it are over.


class Roll(msgspec.Struct, frozen=True):
    """One creature's part of a roll that several make together."""

    who: str
    dice: str
    text: str


class Prompt:
    """What the game is waiting for.

    `kind` is turn, reaction, roll, ruling, choice, declare, activity or over, and `who` lists those
    whose answer is awaited. A command can name `id`, and is refused if the game has moved on.
    """

    def __init__(
        self, s: State, seat: Seat, prompt_id: str, heard_of: Callable[[str], bool]
    ) -> None:
        # Working out options disturbs a state for a moment, so this has its own.
        self._s, self._seat = seat.planning(s), seat
        self._heard_of = heard_of
        self.id = prompt_id
        asking, asked = s.asking, s.creatures[s.asked]
        waiting = [w for w in answers.awaited(s) if seat.knows_of(s, s.creatures[w])]
        # Another side's reactions and dice, and an unseen creature's turn, all look like a ruling.
        closed = asking in (REACTION, ROLL, RULING, CHOICE) and not seat.reads(s, asked)
        rolls = together.awaited_rolls(s)
        self._rolls = [r.at for r in rolls if seat.reads(s, s.creatures[r.who])]
        if len(rolls) > 1:
            waiting, closed = [each.asked for each in self._rolls], not self._rolls
        self._private = not seat.is_narrator and (closed or (not waiting and asking != OVER))
        asking = RULING if self._private else asking
        self._waiting = [0] if self._private else waiting or answers.awaited(s)
        self.kind = PROMPTS[asking]
        self.who = [s.creatures[who].sheet.id for who in self._waiting]
        self.rule = "all.narrator" if self._private else s.rule
        self._own = [each for each in self._rolls if seat.commands(each.asked)] or self._rolls
        self.dice = notation([die for each in self._own for die in each.dice]) or None
        self.text = as_known(s, seat, printable(self._describe(asking)))

    def _describe(self, asking: int) -> str:
        s = self._s
        names = ", ".join(s.name(who) for who in self._waiting)
        if self._private:
            return "Waiting for the narrator."
        if asking == OVER and not (s.fighting or s.phase):
            return "No fight is on. Anyone can act."
        if asking == OVER:
            fought = [s.creatures[who] for who in s.order]
            told = [c for c in fought if not c.hidden or self._seat.pierces(s, c)]
            sides = {c.sheet.side for c in told if c.up and c.sheet.side}
            return f"The fight is over. Still standing: {', '.join(sorted(sides)) or 'nobody'}."
        if asking == REACTION:
            window = s.window()
            cause = s.stack[window.cause]
            if not self._knows(cause):
                return f"{names} may react."
            return f"{names} may react: {window.event.title.word(s, cause)}."
        if asking == ROLL and len(self._own) > 1:
            plain = all(len(each.dice) == 1 for each in self._own)
            parts = [
                self._purpose(each) + ("" if plain else f" ({notation(each.dice)})")
                for each in self._own
            ]
            return f"Roll {self.dice}, in this order: {', '.join(parts)}."
        if asking == ROLL:
            own = self._own[0]
            known = self._knows(own.stack[-1])
            return f"Roll {self.dice}: {own.question}." if known else f"Roll {self.dice}."
        return {
            TURN: f"It is {names}'s turn.",
            RULING: s.question,
            CHOICE: f"{names}: {s.question}",
            DECLARE: f"Waiting for declarations from {names}.",
            ACTIVITY: f"Waiting for activities from {names}.",
        }[asking]

    def _purpose(self, at: State) -> str:
        return at.question if self._knows(at.stack[-1]) else at.name(at.asked)

    @cached_property
    def rolls(self) -> list[Roll]:
        """Whose dice are awaited, in order, when several creatures roll together."""
        s = self._s
        return [
            Roll(
                s.creatures[each.asked].sheet.id,
                notation(each.dice),
                as_known(s, self._seat, printable(self._purpose(each))),
            )
            for each in (self._rolls if len(self._rolls) > 1 else [])
        ]

    @cached_property
    def edges(self) -> list[str]:
        """Why the awaited roll has advantage, or the like."""
        known = len(self._own) == 1 and not self._private and self._knows(self._own[0].stack[-1])
        found = edges_awaited(self._own[0]) if known else []
        return [as_known(self._s, self._seat, printable(each)) for each in found]

    @cached_property
    def reminders(self) -> list[str]:
        """For the narrator alone."""
        return list(map(printable, reminders(self._s))) if self._seat.is_narrator else []

    def _knows(self, f: Frame) -> bool:
        s = self._s
        involved = [s.creatures[who] for who in (f.me, f.actor, f.target) if who]
        return self._seat.is_narrator or all(self._seat.knows_of(s, c) for c in involved)

    @cached_property
    def stack(self) -> list[Layer]:
        """What is under way, from what was interrupted first to what is being resolved now."""
        s, layers = self._s, list[Layer]()
        frames = s.stack if not self._private else []
        for f, above in zip_longest(frames, frames[1:]):
            if isinstance(f, Run) and isinstance(above, Run) and waits_its_turn(f, above):
                continue
            if isinstance(f, Window) and layers and self._knows(s.stack[f.cause]):
                title = printable(f.event.title.word(s, s.stack[f.cause]))
                title = as_known(s, self._seat, title)
                layers[-1] = msgspec.structs.replace(layers[-1], interrupted=title)
            elif (
                isinstance(f, Run) and f.action and f.program is f.action.program and self._knows(f)
            ):
                who, target = (s.creatures[each].sheet.id for each in (f.me, f.target))
                seen = f.item and self._seat.reads(s, s.creatures[f.me])
                item = s.things[f.item].spec.name if seen else ""
                layers.append(Layer(who, f.action.name, "", item, target if f.target else ""))
        if held := [n for n, layer in enumerate(layers) if layer.interrupted]:
            layers[held[-1]] = msgspec.structs.replace(layers[held[-1]], next=True)
        return layers

    @cached_property
    def options(self) -> list[Option]:
        """Commands that answer the prompt. Squares, words and amounts get only samples."""
        s, seat = self._s, self._seat
        if self._private or s.asking == ROLL:
            return []
        if s.asking == RULING:
            return [
                Option(f"rule {text}", "gm", "rule", sample="mark" in text)
                for text in self._rulings()
            ]
        if s.asking == CHOICE:
            name = s.creatures[s.asked].sheet.id
            lead = f"{name} choose" if s.asked else "choose"
            words = s.answers if seat.commands(s.asked) else []
            return [Option(f"{lead} {word}", name, "choose") for word in words]
        actors = self._waiting if s.asking != OVER else s.order
        found: list[Option] = []
        actors = [who for who in actors if seat.commands(who) and s.creatures[who].up]
        if s.asking == OVER:  # Any other can still act, but to list them all is a felt wait.
            actors = [who for who in actors if s.creatures[who].sheet.side == PARTY] or actors
        for who in actors[: max(1, CROWD // len(s.creatures))]:
            name = s.creatures[who].sheet.id
            frames = [f for f in legal(s, who) if self._answers(f)]
            found += options_from(s, seat, frames, self._heard_of)
            if s.asking in (REACTION, DECLARE):
                verb = "pass" if s.asking == REACTION else "declare nothing"
                found.append(Option(f"{name} {verb}", name, verb.split()[-1]))
        return found

    def _answers(self, f: Frame) -> bool:
        """Reactions answer a reaction prompt, and only that."""
        reaction = f.action is not None and f.action.timing == r.AS_REACTION
        if self._s.asking == REACTION:
            return reaction and 0 <= f.cause < len(self._s.stack)
        return not reaction

    @cached_property
    def claims(self) -> list[Option]:
        """Quiet reactions that can still be claimed."""
        s, found = self._s, list[Option]()
        for record in s.offers:
            f = record.answer
            if f is not None and f.action and self._seat.commands(f.me) and self._knows(record):
                frames = answers.legal_reactions(s, f.me, f.action)
                if answers.triggered(s, f.me, f.action):
                    continue  # It is asked about a later trigger.
                found += options_from(s, self._seat, frames, self._heard_of)
        return found

    def _rulings(self) -> list[str]:
        s = self._s
        found = [wording(s.default)] if s.default else []
        for answer in s.answers:
            if answer == "roll":
                stats = [stat.name for stat in s.rules.stats if stat.rolled][:1]
                kinds = [kind.name for kind in s.rules.rolls.values() if not kind.attack][:1]
                found += [" ".join([*kinds, *stats, f"mark {SOME_MARK}"])] if kinds else []
            else:
                found.append(f"mark {SOME_MARK}" if answer == "mark" else answer)
        return list(dict.fromkeys(found))

    def as_data(self) -> dict[str, Any]:
        """The prompt as it stands in a JSON reply."""
        asked = {"kind": self.kind, "who": self.who, "id": self.id, "text": self.text}
        more: dict[str, object] = {
            "rule": self.rule,
            "dice": self.dice,
            "stack": self.stack,
            "claims": self.claims,
        }
        more |= {"rolls": self.rolls, "reminders": self.reminders, "edges": self.edges}
        given = asked | {key: value for key, value in more.items() if value}
        plain: dict[str, Any] = msgspec.to_builtins(given | {"options": self.options})
        return plain

    def __repr__(self) -> str:
        commands = [option.command for option in self.options if not option.sample]
        more = ", ..." if len(commands) > 12 else ""
        return (
            f"{self.text} {'Options: ' if commands else ''}{', '.join(commands[:12])}{more}".strip()
        )


def legal(s: State, who: int) -> list[Command]:
    try:
        return answers.legal(s, who)
    except RulesLoop:  # The command itself will be refused, with the loop's name.
        return []


def options_from(
    s: State, seat: Seat, frames: list[Command], heard_of: Callable[[str], bool]
) -> list[Option]:
    """Checked commands as options, each once, but for those that name what the seat cannot."""
    known = []
    for f in frames:
        aim = aim_of(f)
        spec = s.things[aim.item].spec
        if spec.kind == AREA and not (_borders(s, spec.name) or heard_of(spec.name)):
            continue
        if not (seat.has_seen(s, aim.square) and seat.notices(s, s.things[aim.item])):
            continue
        if not aim.target or seat.knows_of(s, s.creatures[aim.target]):
            known.append(f)
    found: dict[str, Option] = {}
    for option in (
        _option(s, f, aim_of(f)) for f in wanted(s, [f for f in known if f.deed.listed])
    ):
        found.setdefault(option.command, option)
    return list(found.values())


def _borders(s: State, name: str) -> bool:
    """Whether the area that the party is in names this one, as it does its ways out."""
    return any(name in each.words(s, s.blank) for each in s.things[s.area].spec.values)


def lead_of(s: State, action: r.Action) -> str:
    """The word that goes before the action's name in a command now."""
    if action.timing == r.AS_REACTION:
        return "react "
    return "declare " if s.asking == DECLARE and action.timing == r.ON_TURN else ""


def _option(s: State, f: Command, aim: Frame) -> Option:
    action, name = f.action, s.creatures[f.me].sheet.id
    assert action is not None
    return Option(
        f"{name} {lead_of(s, action)}{forms.write(s, f)}",
        name,
        action.name,
        cost_of(s, f),
        s.creatures[aim.target].sheet.id if aim.target else None,
        s.things[aim.item].spec.name if aim.item else None,
        None if aim.square == NOWHERE else (x_of(aim.square), y_of(aim.square)),
        (aim.square != NOWHERE and not has_sites(s)) or f.text == SOME_TEXT or bool(f.amount),
        levels if len(levels := payable_levels(s, aim)) > 1 else (),
    )


def payable_levels(s: State, f: Frame) -> tuple[int, ...]:
    action, c = f.action, s.creatures[f.me]
    if action is None or all("LEVEL" not in form.parts for form in action.forms):
        return ()
    costs = {level: {name: 1} for level, name in action.rungs.items()} or s.things[
        f.item
    ].spec.costs
    return tuple(level for level, cost in costs.items() if covers(c, cost))


def cost_of(s: State, f: Frame) -> tuple[str, ...]:
    """The budgets that a checked command spends."""
    action, budgets = f.action, list[r.Budget | None]()
    if action is not None and action.ways:
        way = action.ways[max(f.way, 0)]
        budgets = [s.things[f.item].spec.budget if way.timed else None, *way.budgets]
    budgets.append(getattr(action and action.planned, "budget", None))
    shown = shown_budgets(s, s.creatures[f.me])
    return tuple(budget.name for budget in budgets if budget in shown and budget)
