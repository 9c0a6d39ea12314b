"""Getting the faces of dice: typed in by whoever rolls real ones, or else rolled."""

from turnwright.dice.pool import Pool
from turnwright.dice.roller import notation
from turnwright.model.frames import NO_NUMBERS, Run
from turnwright.model.state import ROLL, Creature, State


def sides_of(pools: list[Pool]) -> list[int]:
    return [sides for pool in pools for sides in pool.dice()]


def to_roll_again(pools: list[Pool], faces: list[int]) -> list[int]:
    """The places of the faces that are too low to stand."""
    found: list[int] = []
    start = 0
    for pool in pools:
        end = start + len(pool.dice())
        low = sorted([(faces[n], n) for n in range(start, end) if faces[n] <= pool.reroll])
        found += [place for _, place in low[: int(pool.rerolls) or len(low)]]
        start = end
    return sorted(found)


def draw(s: State, f: Run, pools: list[Pool], why: str, rule: str) -> list[int] | None:
    """The pools' faces, once low ones are rolled again. None if the step must wait for some."""
    c, sides = s.creatures[f.me], sides_of(pools)
    if not f.faces:
        first = take(s, f, c, sides, why, rule)
        if first is None or not to_roll_again(pools, first):
            return first
        f.faces = first
        if s.talking:
            s.tell(f, f"{c.sheet.name} rolls low dice again.", rule).keep_to_side()
            report(s, c, sides, first)
    if len(f.faces) != len(sides):  # An edit has changed the dice meanwhile.
        f.faces = NO_NUMBERS
        return draw(s, f, pools, why, rule)
    places = to_roll_again(pools, f.faces)
    second = take(s, f, c, [sides[place] for place in places], why, rule)
    if second is None:
        return None
    faces, f.faces = f.faces.copy(), NO_NUMBERS
    for index, place in enumerate(places):
        faces[place] = second[index]
    return faces


def take(s: State, f: Run, c: Creature, sides: list[int], why: str, rule: str) -> list[int] | None:
    if not (c.manual and sides):
        return [int(c.roll(die)) for die in sides]
    typed, s.faces = s.faces, NO_NUMBERS
    if typed:
        return typed
    s.asking, s.asked, s.dice, s.question, s.rule = ROLL, c.index, sides, why, rule
    f.pc -= 1
    return None


def read(pools: list[Pool], faces: list[int]) -> list[tuple[int, int]]:
    """What each pool comes to, and how many of its dice explode."""
    results: list[tuple[int, int]] = []
    start = 0
    for pool in pools:
        end = start + pool.count * pool.throws()
        results.append(pool.read(faces[start:end]))
        start = end
    return results


def report(s: State, c: Creature, sides: list[int], faces: list[int]) -> None:
    """Put the dice on the last line of the log."""
    if faces:
        line, shown = s.lines[-1], " ".join([str(face) for face in faces])
        line.faces, line.typed = faces, c.manual
        line.details.insert(0, f"{notation(sides)} {'typed' if c.manual else 'rolled'}: {shown}")
