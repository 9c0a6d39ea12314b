"""Where to draw each zone of a map, so that those with a link lie side by side if they can."""

from itertools import count

Position = tuple[int, int]

COLUMNS = 4  # As many as a narrow terminal or a phone has room for.
TRIES = 12  # Of zones to start from.


def arrange(links: list[list[int]], fixed: dict[int, Position]) -> list[Position]:
    """A column and a row for each, from 0 and no two alike. `fixed` are the author's own."""
    starts = range(1 if fixed else min(len(links), TRIES))
    tries = [_grown(links, dict(fixed) or {start: (0, 0)}, not fixed) for start in starts]
    placed = min(tries, key=lambda each: sum(_strain(each[n], links[n], each) for n in each))
    left, top = (min(each) for each in zip(*placed.values(), strict=True))
    return [(placed[n][0] - left, placed[n][1] - top) for n in range(len(links))]


def _grown(
    links: list[list[int]], placed: dict[int, Position], narrow: bool
) -> dict[int, Position]:
    while len(placed) < len(links):
        # The one that is most tied down has the least choice, so it goes first.
        waiting = (n for n in range(len(links)) if n not in placed)
        site = max(waiting, key=lambda n: sum(near in placed for near in links[n]))
        placed[site] = _best_position(links[site], placed, narrow)
    return placed


def _best_position(links: list[int], placed: dict[int, Position], narrow: bool) -> Position:
    taken = set(placed.values())
    xs, ys = zip(*taken, strict=True)
    x, y = next(placed[near] for near in links if near in placed)

    def rank(at: Position) -> tuple[int, ...]:
        width = max(*xs, at[0]) - min(*xs, at[0]) + 1
        height = max(*ys, at[1]) - min(*ys, at[1]) + 1
        wide = narrow and width > max(COLUMNS, max(xs) - min(xs) + 1)
        return _strain(at, links, placed) + 5 * wide, height, -at[0], -at[1]

    for far in count(2):
        steps = range(-far, far + 1)
        if free := {(x + dx, y + dy) for dx in steps for dy in steps} - taken:
            break
    return min(free, key=rank)


def _strain(at: Position, links: list[int], placed: dict[int, Position]) -> int:
    """Nothing for a link to the next place in its row or column, and a little for a diagonal."""
    offsets = [(abs(at[0] - placed[n][0]), abs(at[1] - placed[n][1])) for n in links if n in placed]
    return sum(dx + dy - 1 if max(dx, dy) == 1 else 8 + dx + dy for dx, dy in offsets)
