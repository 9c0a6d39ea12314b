"""Rolls that name their own outcomes or counts, or whose dice are mixed or worked out."""

from typing import Final

from turnwright.dice import estimates
from turnwright.dice.handful import Handful, Reading, remembered
from turnwright.dice.odds import Fall, throws, together
from turnwright.dice.pool import Pool
from turnwright.engine import outcomes
from turnwright.engine.modifiers import Modified, gather
from turnwright.engine.steps.rolls import (
    NO_NOTES,
    Roll,
    added_dice,
    finish,
    mean_of_added,
    sum_of_added,
)
from turnwright.model.expectation import Expectation
from turnwright.model.frames import NO_NUMBERS, NO_VALUES, Frame, Run
from turnwright.model.rules import HIGHEST_FACE, MOST_DICE, MOST_FACES
from turnwright.model.state import State

AGAIN: Final = "dice again"  # While dice explode, the results say how many of each pool do.
BROAD: Final = 4  # Totals this close are walked as one, where the outcome is the same.


class PoolRoll(Roll):
    def run(self, s: State, f: Run) -> bool:
        modified = gather(s, f, self.kind)
        whole = self.handful(s, f, modified)
        handful = to_throw(f, whole)
        pools = handful.pools + ([] if f.progress else added_dice(modified))
        faces = self.draw(s, f, pools)
        if faces is None:
            return True
        added = sum_of_added(f, modified, faces)
        natural = self.read(s, f, handful, faces)
        self.conclude(s, f, modified, natural, added, kinds_of(whole) if s.talking else NO_NOTES)
        finish(s, f, modified, pools, faces)
        return False

    def handful(self, s: State, f: Frame, modified: Modified) -> Handful:
        kind, pools, kinds = self.kind, list[Pool](), list[str]()
        room = 0 if modified.fails or modified.succeeds else MOST_DICE
        for each in kind.dice:
            for term in [term for term in each.dice.dice(s, f).terms if term.sides]:
                sides = term.sides if each.sides is None else each.sides.num(s, f)
                count = max(0, min(term.count + (0 if pools else modified.dice), room))
                pool = kind.pool.of(count if sides > 0 else 0)
                pool.sides, pool.keep = max(1, min(sides, MOST_FACES)), 0
                pool.edge, pool.reroll, pool.least = (
                    modified.edge(s),
                    modified.reroll,
                    modified.least,
                )
                if pool.explode == HIGHEST_FACE:
                    pool.explode = pool.sides if pool.sides > 1 else 0
                pools.append(pool)
                kinds.append(each.name)
                room -= int(pool.count)
        handful = Handful(pools or [Pool(0, 1)], kinds or [""], kind.counts)
        handful.keep, handful.is_summed = int(kind.pool.keep), kind.natural is None
        return remembered(kind.handfuls, handful)

    def pools(self, s: State, f: Run, modified: Modified) -> list[Pool]:
        own = to_throw(f, self.handful(s, f, modified)).pools
        return own + ([] if f.progress else added_dice(modified))

    def falls(self, s: State, f: Run) -> list[Fall]:
        modified = gather(s, f, self.kind)
        added = [] if f.progress else added_dice(modified)
        return together([to_throw(f, self.handful(s, f, modified)).falls(), throws(added, True)])

    def read(self, s: State, f: Run, handful: Handful, faces: list[int]) -> int:
        """What its own dice come to. `progress` becomes how many explode."""
        readings = handful.read(faces)
        if f.progress:
            reading = readings[0]
            reading.total += f.natural
            for n, count in enumerate(handful.counts):
                reading.counts[n] += f.results.get(count.name, 0)
        else:
            worth = [self.natural(s, f, each) for each in readings]
            reading = readings[worth.index(max(worth) if handful.pools[0].edge > 0 else min(worth))]
        natural, f.progress = self.natural(s, f, reading), sum(reading.again)
        if not f.progress:
            return natural
        f.results = f.results | {f"{AGAIN} {n}": more for n, more in enumerate(reading.again)}
        return reading.total

    def natural(self, s: State, f: Frame, reading: Reading) -> int:
        """Give the frame the reading's counts, and say what they come to."""
        kind = self.kind
        named = {count.name: reading.counts[n] for n, count in enumerate(kind.counts)}
        f.results = named or NO_VALUES
        return reading.total if kind.natural is None else kind.natural.num(s, f)

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        """Like results are walked once, as the likeliest of them."""
        kind, modified = self.kind, gather(s, f, self.kind)
        bonus = kind.add.num(s, f) + modified.add + mean_of_added(modified)
        mark, handful, trial = self.mark(s, f, modified), self.handful(s, f, modified), f.copy()
        grain = BROAD if handful.is_summed and not kind.pool.worth else 1
        ways: dict[tuple[int, int], Run] = {}
        shares: dict[tuple[int, int], int] = {}
        most: dict[tuple[int, int], int] = {}
        for reading, share in self.spread(s, trial, handful):
            natural = self.natural(s, trial, reading)
            self.record(s, trial, modified, natural, natural + bonus, mark)
            is_idle = not trial.success or (grain > 1 and len(kind.named) > 0)
            key = outcomes.number_of(trial, kind), 0 if is_idle else natural // grain
            shares[key] = shares.get(key, 0) + share
            if share > most.get(key, -1):
                ways[key], most[key] = trial.copy(), share
            trial.extra = f.extra
        for key, way in ways.items():
            x.fork(way, shares[key])
        return True

    def spread(self, s: State, f: Frame, handful: Handful) -> list[tuple[Reading, int]]:
        """The readings from the lowest up, each with its share of CERTAIN."""
        pool = handful.pools[0]
        if len(handful.pools) == 1 and not (handful.counts or handful.keep):
            totals = estimates.chances(pool)
            return [(Reading(total, NO_NUMBERS, NO_NUMBERS), share) for total, share in totals]
        readings = estimates.likely(handful)
        order = sorted([(self.natural(s, f, each), n) for n, each in enumerate(readings)])
        ranked = [readings[n] for _, n in order]
        odds = estimates.shares([each.share for each in ranked], pool.edge)
        return [(each, odds[n]) for n, each in enumerate(ranked)]


def to_throw(f: Run, handful: Handful) -> Handful:
    """All of it, or else the dice that have exploded."""
    if not f.progress:
        return handful
    return handful.again([f.results.get(f"{AGAIN} {n}", 0) for n in range(len(handful.pools))])


def kinds_of(handful: Handful) -> list[str]:
    named = [(handful.kinds[n], pool) for n, pool in enumerate(handful.pools) if pool.count]
    told = [f"{pool.count}d{pool.sides} {kind}" for kind, pool in named if kind]
    return [f"in this order: {', '.join(told)}"] if len(told) > 1 else []
