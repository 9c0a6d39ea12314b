"""A map of named zones and their links. In the code they are sites, as a zone is a lasting area.

Site n is square n,0, and holds any number of bodies of any size.
"""

from typing import Final

from mypy_extensions import i64

from turnwright.board.barriers import Barriers
from turnwright.board.cover import NO_COVER, TOTAL_COVER
from turnwright.board.layouts import Layout
from turnwright.board.squares import NOWHERE

# The squares that a link counts as. It is an ordinary move, so any rule set can use these maps.
LINK: Final = 6
MAX_SITES: Final = 200
MAX_LINKS: Final = 1000
UNLINKED: Final = -1


class Site:
    def __init__(
        self,
        word: str,
        name: str,
        text: str,
        links: list[int],
        cover: int,
        enclosed: bool,
        position: tuple[int, int],
    ) -> None:
        self.word = word
        self.name = name
        self.text = text
        self.links = links
        self.cover = cover  # That it gives against those in other sites.
        self.enclosed = enclosed  # Only the sites that are linked to it are in sight of it.
        self.position = position  # Its column and row, in a drawing.

    def __reduce__(self) -> tuple[object, ...]:
        facts = self.links, self.cover, self.enclosed, self.position
        return Site, (self.word, self.name, self.text, *facts)


def links_from(links: list[list[int]], start: int) -> list[int]:
    """For each site, the fewest links to it, or UNLINKED."""
    found, queue = [UNLINKED] * len(links), [start]
    found[start] = 0
    for at in queue:
        for near in links[at]:
            if found[near] == UNLINKED:
                found[near] = found[at] + 1
                queue.append(near)
    return found


class Sites(Layout):
    def __init__(self, sites: list[Site]) -> None:
        """Links go both ways, and join them all."""
        super().__init__("zones")
        self.all = sites
        self.headings = []
        links = [site.links for site in sites]
        self.apart = [links_from(links, n) for n in range(len(sites))]

    def __reduce__(self) -> tuple[object, ...]:
        return Sites, (self.all,)

    def word(self, sq: int) -> str:
        return self.all[sq].word

    def title(self, sq: int) -> str:
        name = self.all[sq].name
        return f"the {name[4:]}" if name.startswith("The ") else name

    def gap(self, a: i64, a_span: i64, b: i64, b_span: i64, alternate: bool) -> int:
        return LINK * self.apart[a][b]

    def body(self, at: int, span: int) -> list[int]:
        return [at]

    def holders(self, at: int, was: int, span: int) -> list[int]:
        return [at]

    def around(self, at: int, span: int, radius: int, width: int, height: int) -> list[int]:
        return [sq for sq, links in enumerate(self.apart[at]) if LINK * links <= radius]

    def line(self, a: int, b: int) -> list[int]:
        found: list[int] = []
        left = self.apart[b]
        while a != b:
            a = min([near for near in self.all[a].links if left[near] < left[a]])
            found.append(a)
        return found

    def toward(self, at: int, heading: int, steps: int) -> int:
        """There is no compass, so each heading stands for one of the links."""
        links = self.all[at].links
        return links[heading % len(links)] if links else NOWHERE

    def onward(self, origin: int, start: int, most: int) -> list[int]:
        found: list[int] = []
        apart = self.apart[origin]
        for _ in range(most // LINK):
            farther = [near for near in self.all[start].links if apart[near] > apart[start]]
            if not farther:
                break
            start = farther[0]
            found.append(start)
        return found

    def driven(self, by: int, by_span: int, at: int, span: int, most: int) -> list[int]:
        return self.onward(by, at, most) if most > 0 else self.line(at, by)[: -most // LINK]

    def outline(
        self, shape: str, size: int, origin: int, span: int, aim: int, width: int, height: int
    ) -> list[int]:
        if shape in ("sphere", "aura"):
            return self.around(aim if shape == "sphere" else origin, 1, size, width, height)
        # One that is sent out of its maker's site passes those who are in there with it.
        return sorted(self.line(origin, aim)[: size // LINK]) or [origin]

    def widened(self, line: list[int], width: int, origin: int, aim: int) -> list[int]:
        return line

    def moved(self, sq: int, start: int, end: int) -> int:
        return end if sq == start else NOWHERE

    def passes(self, barriers: Barriers, a: int, b: int) -> bool:
        return True

    def cover(self, barriers: Barriers, a: int, a_span: int, b: int, b_span: int) -> int:
        if a == b:
            return NO_COVER
        if barriers.solid(a, 0) or barriers.solid(b, 0):
            return TOTAL_COVER
        if self.apart[a][b] > 1 and (self.all[a].enclosed or self.all[b].enclosed):
            return TOTAL_COVER
        return self.all[b].cover
