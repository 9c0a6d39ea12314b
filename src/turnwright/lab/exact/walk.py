"""Following every way that an action can go, by answering the engine's own prompts."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from heapq import heappop, heappush
from math import prod
from random import Random
from typing import Self

from turnwright.bots import play as bots
from turnwright.dice.odds import Fall, TooManyWays
from turnwright.engine import answers, conditions, loop, outcomes, tracks
from turnwright.engine.modifiers import gather
from turnwright.engine.steps.rolls import Roll
from turnwright.engine.steps.talk import Ask, wording
from turnwright.lab.exact.faces import possible
from turnwright.lab.exact.fingerprints import fingerprint
from turnwright.lab.progress import Progress
from turnwright.model.frames import NO_MARK, Pending, Run, Window
from turnwright.model.records import Tally
from turnwright.model.rules import AS_REACTION
from turnwright.model.state import (
    CHOICE,
    DECLARE,
    REACTION,
    ROLL,
    RULING,
    Creature,
    RulesLoop,
    State,
)
from turnwright.table.errors import Refused

MOST_STEPS = 30_000
NEGLIGIBLE = Fraction(1, 10**8)  # Dice can explode for ever, so they are followed only this far.
TRIES = 2500

Conditions = frozenset[tuple[str, str]]  # Each one's name, and that with its value.
# For each creature that is changed: its index, hit points gained, the boxes that it has newly
# marked on each track, what its shown counters have gained, its conditions, and its square.
Ending = tuple[tuple[int, int, tuple[int, ...], tuple[tuple[str, int], ...], Conditions, int], ...]


@dataclass
class RollOdds:
    """Sums over all the ways that the action can go, each weighed by its chance."""

    words: list[str]  # For a failure, a success and a critical success.
    marked: bool
    made: Fraction = Fraction(0)
    successes: Fraction = Fraction(0)
    criticals: Fraction = Fraction(0)
    totals: Fraction = Fraction(0)
    named: dict[str, Fraction] = field(default_factory=dict)  # If it names its own outcomes.


def shown_conditions(s: State) -> dict[int, Conditions]:
    found: dict[int, Conditions] = defaultdict(frozenset)
    for e in s.effects:
        if conditions.is_shown(s, e):
            found[e.bearer] |= {(e.name, conditions.title_of(s, e))}
    return found


def _counted(s: State, old: Creature, c: Creature) -> Iterator[tuple[str, int]]:
    for name, is_shown in s.rules.counters.items():
        if is_shown and c.index and (gain := c.resources.get(name, 0) - old.resources.get(name, 0)):
            yield name, gain


def _exploding(s: State) -> bool:
    return s.running().progress > 0 and isinstance(s.running().waiting_step(), Roll)


def _place(f: Pending) -> tuple[int, int]:
    if isinstance(f, Run):
        return f.pc, f.progress
    return 0, f.next if isinstance(f, Window) else 0


class _TotalsMatter(Exception):
    pass


def follow(before: State, s: State, progress: Progress) -> "Walk":
    """`before` is the game as it stands, and `s` a copy that has accepted the command.

    Most rules ask only whether a roll succeeded, which leaves two ways to follow and not twenty.
    If one proves to look at the number itself, the walk starts again and keeps them all apart.
    If there are too many ways even so, some are tried at random, and `tries` says how many.
    """
    try:
        try:
            return Walk(before, s, progress, totals_matter=False).exhaust()
        except _TotalsMatter:
            return Walk(before, s, progress, totals_matter=True).exhaust()
    except TooManyWays:
        return Walk(before, s, progress, totals_matter=True).sample()


class Walk:
    def __init__(self, before: State, s: State, progress: Progress, totals_matter: bool) -> None:
        self.progress = progress
        self.before, self.start, self.totals_matter = before, s, totals_matter
        self.had = shown_conditions(before)
        self.endings: dict[Ending, Fraction] = defaultdict(Fraction)
        self.rolls: dict[str, RollOdds] = {}
        self.reactions: dict[str, Fraction] = defaultdict(Fraction)
        self.rulings: dict[str, None] = {}
        self.unfollowed = Fraction(0)
        self.steps = self.tries = 0
        s.talking, s.tally = False, Tally(s.rules)
        s.tally.detailed = True
        for c in s.creatures:
            c.manual, c.bot = True, "default"  # The other bots roll dice of their own.

    def exhaust(self) -> Self:
        """States wait at each roll. The least advanced goes first, so that like ones can meet."""
        chances: dict[Hashable, Fraction] = {}
        queue: list[tuple[list[tuple[int, int]], int, Hashable, State]] = []

        def arrive(s: State, chance: Fraction) -> None:
            if self._run_to_roll(s, chance):
                key = self._likeness(s)
                if (earlier := chances.get(key)) is None:
                    place = [_place(f) for f in s.stack]
                    heappush(queue, ([(s.beat, -len(s.parked)), *place], self.steps, key, s))
                chances[key] = chance + (earlier or 0)

        arrive(self._fresh(), Fraction(1))
        while queue:
            *_, key, s = heappop(queue)
            chance = chances.pop(key)
            if _exploding(s) and chance < NEGLIGIBLE:
                self.unfollowed += chance
                continue
            chance /= prod(s.dice)
            for each in self._sort(s, possible(s), chance):
                after = s.copy()
                answers.give_faces(after, each.faces)
                arrive(after, chance * each.ways)
                if self.steps + len(queue) > MOST_STEPS:
                    raise TooManyWays
            if self.progress is not None:
                self.progress(self.steps, MOST_STEPS)
        return self

    def sample(self) -> Self:
        """These dice are not the game's, so they tell nothing of its next rolls."""
        dice, chance = Random(0), Fraction(1, TRIES)
        for self.tries in range(1, TRIES + 1):
            s = self._fresh()
            while self._run_to_roll(s, chance):
                faces = [dice.randint(1, sides) for sides in s.dice]
                self._sort(s, [Fall(faces, 1, 0)], chance)
                answers.give_faces(s, faces)
                if self.steps > MOST_STEPS * 10:
                    raise Refused("not-allowed", "That goes on too long to give its odds.")
            if self.progress is not None:
                self.progress(self.tries, TRIES)
        return self

    def _fresh(self) -> State:
        s = self.start.copy()
        start = self.start  # A copy drops the answer that it has been given.
        s.faces, s.ruling, s.choice = start.faces, start.ruling, start.choice
        return s

    def _sort(self, s: State, throws: list[Fall], chance: Fraction) -> list[Fall]:
        """Count how each throw goes, and join those that go alike. `chance` is that of one way."""
        step = s.running().waiting_step()
        if not isinstance(step, Roll):
            return throws
        kind, f = step.kind, s.running()
        marked = kind.against is not None or f.mark != NO_MARK
        marked = marked or (bool(kind.named) and not kind.needs_mark)
        named = {each.wording: Fraction(0) for each in kind.named if marked}
        title = kind.title.word(s, f)
        odds = self.rolls.setdefault(title, RollOdds(kind.outcomes, marked, named=named))
        uses_up = bool(gather(s, f, kind).spent)
        alike: dict[Hashable, Fall] = {}
        made = successes = criticals = totals = 0
        trial = s.copy()
        for each in throws:
            trial, result = s.copy() if uses_up else trial, f.copy()
            trial.faces = each.faces
            step.run(trial, result)
            went: Hashable = (result.progress, result.natural, result.total, *result.faces)
            if not (result.progress or result.faces):  # Otherwise there are more dice to roll.
                numbers = (result.natural, result.total) if self.totals_matter else (0, 0)
                went = (-1, result.success, result.critical, *numbers)
                made += each.ways
                successes += each.ways * result.success
                criticals += each.ways * result.critical
                totals += each.ways * result.total
                if named:
                    said = outcomes.wording(trial, result, kind)
                    odds.named[said] = odds.named.get(said, 0) + chance * each.ways
            went = went, *result.results.items()
            alike[went] = Fall(
                each.faces, each.ways + (alike[went].ways if went in alike else 0), 0
            )
        odds.made += chance * made
        odds.successes += chance * successes
        odds.criticals += chance * criticals
        odds.totals += chance * totals
        return list(alike.values())

    def _run_to_roll(self, s: State, chance: Fraction) -> bool:
        """False if the action ends first."""
        self.steps += 1
        loop.run(s)
        decided = 0
        while self._goes_on(s) and s.asking != ROLL:
            self.steps += 1
            if (decided := decided + 1) > MOST_STEPS:
                raise RulesLoop("The rules loop: the reactions to that never end.")
            self._decide(s)
        if s.tally.totals_read and not self.totals_matter:
            raise _TotalsMatter
        if any(s.tally.taken):
            for action in s.rules.actions:
                if s.tally.taken[action.index] and action.timing == AS_REACTION:
                    self.reactions[action.name] += chance * s.tally.taken[action.index]
            s.tally.taken = [0] * len(s.rules.actions)
        if not self._goes_on(s):
            self.endings[self._ending(s)] += chance
        return self._goes_on(s)

    def _likeness(self, s: State) -> Hashable:
        if not self.totals_matter and not _exploding(s):
            for f in (f for stack in (s.stack, *(each.stack for each in s.parked)) for f in stack):
                f.total = f.natural = 0
        return fingerprint(s, self.start)

    def _goes_on(self, s: State) -> bool:
        """An action is followed to its end, but not into anyone else's turn."""
        start = self.start
        same_turn = (s.round, s.current, s.phase) == (start.round, start.current, start.phase)
        return same_turn and s.asking in (ROLL, REACTION, RULING, CHOICE, DECLARE)

    def _decide(self, s: State) -> None:
        if s.asking == DECLARE:
            for who in answers.awaited(s):
                answers.declare(s, who, [])
            loop.run(s)
            return
        step = s.running().waiting_step() if s.asking == RULING else None
        if isinstance(step, Ask):
            self.rulings[f"{step.question.word(s, s.running())} {wording(step.default)}"] = None
        if not bots.answer(s):
            raise Refused("not-allowed", "That depends on a ruling that only a narrator can give.")

    def _ending(self, s: State) -> Ending:
        has, before, changed = shown_conditions(s), self.before, []
        for old, c in zip(before.creatures, s.creatures, strict=False):
            healed = c.hp - old.hp if s.rules.has_hp else 0
            marks = tuple(
                tracks.marked(s, c, each) - tracks.marked(before, old, each)
                for each in s.rules.tracks
            )
            counted = () if c.resources is old.resources else tuple(_counted(s, old, c))
            differs = c.at != old.at or has[c.index] != self.had[c.index]
            if healed or any(marks) or counted or differs:
                changed.append((c.index, healed, marks, counted, has[c.index], c.at))
        return tuple(changed)
