"""Rolls that name their own outcomes or counts, or whose dice are mixed or worked out."""

from typing import Final

from turnwright.dice.handful import Handful, Reading, remembered
from turnwright.dice.odds import CERTAIN, Fall, chances, throws, together
from turnwright.dice.pool import Pool
from turnwright.engine import drawing, outcomes
from turnwright.engine.modifiers import Modified, gather
from turnwright.engine.steps.rolls import Roll, added_dice, mean_of_added
from turnwright.model.expectation import Expectation
from turnwright.model.frames import NO_NUMBERS, NO_VALUES, Frame, Run
from turnwright.model.rules import HIGHEST_FACE, MOST_DICE, MOST_FACES, RollKind
from turnwright.model.state import State

AGAIN: Final = "dice again"  # While dice explode, the results say how many of each pool do.
BROAD: Final = 4  # Totals this close are walked as one, where the outcome is the same.


class PoolRoll(Roll):
    def __init__(self, kind: RollKind) -> None:
        super().__init__(kind)
        self.is_simple = False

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

    def to_throw(self, s: State, f: Run, modified: Modified) -> Handful:
        handful = self.handful(s, f, modified)
        if not f.progress:
            return handful
        return handful.again([f.results.get(f"{AGAIN} {n}", 0) for n in range(len(handful.pools))])

    def pools(self, s: State, f: Run, modified: Modified) -> list[Pool]:
        return self.to_throw(s, f, modified).pools + ([] if f.progress else added_dice(modified))

    def falls(self, s: State, f: Run) -> list[Fall]:
        modified = gather(s, f, self.kind)
        added = [] if f.progress else added_dice(modified)
        return together([self.to_throw(s, f, modified).falls(), throws(added, True)])

    def read(
        self, s: State, f: Run, modified: Modified, pools: list[Pool], faces: list[int]
    ) -> tuple[int, int]:
        handful = self.to_throw(s, f, modified)
        readings, own = handful.read(faces), len(drawing.sides_of(handful.pools))
        if f.progress:
            reading, added = readings[0], f.total
            reading.total += f.natural
            for n, count in enumerate(handful.counts):
                reading.counts[n] += f.results.get(count.name, 0)
        else:
            worth = [self.natural(s, f, each) for each in readings]
            reading = readings[worth.index(max(worth) if pools[0].edge > 0 else min(worth))]
            results = drawing.read(added_dice(modified), faces[own:])
            added = sum([term.sign * results[n][0] for n, term in enumerate(modified.terms)])
        natural, f.progress = self.natural(s, f, reading), sum(reading.again)
        if not f.progress:
            return natural, added
        f.results = f.results | {f"{AGAIN} {n}": more for n, more in enumerate(reading.again)}
        return reading.total, added

    def kinds_of_dice(self, s: State, f: Frame, modified: Modified) -> list[str]:
        handful = self.handful(s, f, modified)
        named = [(handful.kinds[n], pool) for n, pool in enumerate(handful.pools) if pool.count]
        told = [f"{pool.count}d{pool.sides} {kind}" for kind, pool in named if kind]
        return [f"in this order: {', '.join(told)}"] if len(told) > 1 else []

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
            return [(Reading(total, NO_NUMBERS, NO_NUMBERS), odds) for total, odds in chances(pool)]
        likely = handful.likely()
        ranked = sorted([(self.natural(s, f, each), n) for n, each in enumerate(likely)])
        times, beaten = pool.throws(), 0
        found: list[tuple[Reading, int]] = []
        for _, n in ranked if pool.edge >= 0 else ranked[::-1]:
            ways: int = (beaten + likely[n].share) ** times - beaten**times
            whole: int = CERTAIN ** (times - 1)
            found.append((likely[n], ways // whole))
            beaten += likely[n].share
        return found if pool.edge >= 0 else found[::-1]
