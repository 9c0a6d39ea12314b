"""What dice tend to come to, for those who plan by it. Too many ways to count are sampled."""

from typing import Final

from turnwright.dice.handful import Handful, Reading
from turnwright.dice.odds import CERTAIN, MOST_KNOWN, by_sum, with_edge
from turnwright.dice.pool import Pool
from turnwright.dice.roller import Roller

MOST_SUMS: Final = 400  # A pool with more results than this is taken at its mean.
SAMPLES: Final = 1024
FEW: Final = 20  # More dice than this stray less from their mean, and cost more to throw.
MOST_EXPLOSIONS: Final = 4  # In a row, that an estimate follows.

_CHANCES: Final[dict[Pool, list[tuple[int, int]]]] = {}


def chances(pool: Pool) -> list[tuple[int, int]]:
    """Each result, the lowest first, with its chance out of CERTAIN."""
    found = _CHANCES.get(pool)
    if found is None:
        if len(_CHANCES) > MOST_KNOWN:
            _CHANCES.clear()
        totals = one_throw(pool)
        odds = shares([ways for _, ways in totals], pool.edge)
        found = _CHANCES[pool] = [(totals[n][0], share) for n, share in enumerate(odds)]
    return found


def shares(ways: list[int], edge: int) -> list[int]:
    """Of CERTAIN, for results that one throw has in so many ways each, the lowest first."""
    ways = with_edge(ways, edge)
    whole = sum(ways)
    return [CERTAIN * each // whole for each in ways]


def one_throw(pool: Pool) -> list[tuple[int, int]]:
    """Each total, the lowest first, with its weight."""
    if pool.keep or pool.explode:
        handful = Handful([pool.of(pool.count)], [""], [])
        handful.keep = int(pool.keep)
        return sorted([(reading.total, reading.share) for reading in likely(handful)])
    values = [pool.value(face) for face in range(1, pool.sides + 1)]
    if pool.count * (max(values) - min(values)) > MOST_SUMS or pool.count * pool.sides > 2000:
        return [(int(pool.count) * sum(values) // len(values), 1)]
    return [(each.total, each.ways) for each in by_sum([pool] * pool.count, True)]


def likely(handful: Handful) -> list[Reading]:
    """What one throw tends to come to, from one fixed run of throws."""
    if not handful.estimate:
        roller, seen = Roller(), dict[str, Reading]()
        roller.seed(0, 0, 0)
        samples = SAMPLES if sum([int(x.count) for x in handful.pools]) <= FEW else SAMPLES // 16
        for _ in range(samples):
            reading = try_out(handful, roller, MOST_EXPLOSIONS)
            reading = seen.setdefault(str([reading.total, *reading.counts]), reading)
            reading.share += CERTAIN // samples
        handful.estimate = list(seen.values())
    return handful.estimate


def try_out(handful: Handful, roller: Roller, explosions: int) -> Reading:
    faces: list[int] = []
    for pool in handful.pools:
        for sides in pool.dice():
            face = int(roller.roll(sides))
            faces.append(int(roller.roll(sides)) if face <= pool.reroll else face)
    reading = handful.read_throw(faces, 0)
    if explosions and any(reading.again):
        more = try_out(handful.again(reading.again), roller, explosions - 1)
        reading.total += more.total
        reading.counts = [count + more.counts[n] for n, count in enumerate(reading.counts)]
    return reading
