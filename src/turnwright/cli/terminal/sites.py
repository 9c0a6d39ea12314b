"""Drawing a map of zones: a box for each with who is in it, and lines for the links."""

from collections.abc import Iterator

from turnwright.board.grid import Grid
from turnwright.board.sites import Sites
from turnwright.cli.terminal.scene import Scene
from turnwright.cli.terminal.text import GLUE, Line, joined, width_of, wrap
from turnwright.table.views.maps import site_facts
from turnwright.table.views.zones import zone_in_words

NARROWEST = 8  # Inside a box.
WIDEST = 22
GAP = 3


class SitesDrawing:
    """If the boxes do not fit in `columns` by `rows` characters, the zones are listed instead."""

    def __init__(self, scene: Scene, grid: Grid, sites: Sites, columns: int, rows: int) -> None:
        self.scene, self.grid, self.sites = scene, grid, sites.all
        self.in_sight = [name for name, shown in scene.everyone.items() if shown["at"]]
        self._at = {site.position: n for n, site in enumerate(self.sites)}
        self._width, self._height = (max(each) + 1 for each in zip(*self._at, strict=True))
        room = (columns - 1 + GAP) // self._width - GAP - 2
        self._widths = [min(self._wanted(x), room) for x in range(self._width)]
        self._listed = room < NARROWEST or 5 * self._height > max(rows, 2 * len(self.sites))
        self.lines = list(self._list(min(columns, 200)) if self._listed else self._boxes())

    def strips(self, columns: int) -> list[Line]:
        told = [site for site in self.sites if site.text]
        texts = (wrap([("bold", f"{x.name}: ")], [("", x.text)], columns) for x in told)
        return self.lines + [line for text in texts for line in text]

    @property
    def legend(self) -> Line:
        parts = [
            f"{site.word} also leads to {', '.join(far)}"
            for n, site in enumerate(self.sites)
            if not self._listed
            if (far := [self.sites[to].word for to in site.links if to > n and self._is_far(n, to)])
        ]
        parts += [zone_in_words(zone) for zone in self.scene.state.get("zones", [])]
        return joined(([("dim", part.replace(" ", GLUE))] for part in parts), "   ")

    def _is_far(self, a: int, b: int) -> bool:
        (x1, y1), (x2, y2) = self.sites[a].position, self.sites[b].position
        return max(abs(x1 - x2), abs(y1 - y2)) > 1

    def _linked(self, a: tuple[int, int], b: tuple[int, int]) -> bool:
        return a in self._at and self._at.get(b) in self.sites[self._at[a]].links

    def _tokens(self, n: int) -> Line:
        scene, found = self.scene, list[Line]()
        for name in (name for name in self.in_sight if scene.everyone[name]["at"][0] == n):
            token = scene.tokens[name].lower() if scene.fallen(name) else scene.tokens[name]
            found.append([(scene.style(name) + " acting" * (name == scene.focus), token.strip())])
        found += [[("warn", "!")]] * any(each["at"] == [n, 0] for each in scene.state["ground"])
        found += [[("bad", "x")]] * ((n, 0) in scene.aimed)
        return joined(found, " ")

    def _facts(self, n: int) -> Line:
        laid = [z["name"] for z in self.scene.state.get("zones", []) if [n, 0] in z["squares"]]
        facts = [("dim", fact) for fact in site_facts(self.grid, n)] + [("bad", x) for x in laid]
        return joined(([fact] for fact in facts), ", ")

    def _wanted(self, x: int) -> int:
        """By what never moves, so that the boxes keep their places."""
        own = [n for (column, _), n in self._at.items() if column == x]
        texts = [text for n in own for text in (self.sites[n].word, *site_facts(self.grid, n))]
        return min(max([NARROWEST, *(width_of([("", text)]) for text in texts)]), WIDEST)

    def _inside(self, n: int, width: int) -> list[Line]:
        parts = [("bold", self.sites[n].word)], self._facts(n), self._tokens(n)
        lines = [line for part in parts if part for line in wrap([], part, width + 1)]
        return lines if parts[2] else [*lines, []]

    def _boxes(self) -> Iterator[Line]:
        for y in range(self._height):
            insides = {
                x: self._inside(self._at[x, y], width)
                for x, width in enumerate(self._widths)
                if (x, y) in self._at
            }
            depth = max(map(len, insides.values()), default=-2)
            for row in range(-1, depth + 1):
                yield [
                    span
                    for x in range(self._width)
                    for span in self._part(x, y, insides.get(x), row, depth)
                ]
            if y + 1 < self._height:
                yield [("dim", "".join(self._below(x, y) for x in range(self._width)).rstrip())]

    def _part(self, x: int, y: int, inside: list[Line] | None, row: int, depth: int) -> Line:
        """One line of a box, and of the gap to its right."""
        width, gap = self._widths[x], GAP * (x + 1 < self._width)
        if inside is None:
            return [("", " " * (width + 2 + gap))]
        if row in (-1, depth):
            left, right, joint = "┌┐┴" if row < 0 else "└┘┬"
            joint = joint if self._linked((x, y), (x, y - 1 if row < 0 else y + 1)) else "─"
            return [("dim", left + joint.center(width, "─") + right + " " * gap)]
        west, east = (row == 0 and self._linked((x, y), (x + dx, y)) for dx in (-1, 1))
        text = inside[row] if row < len(inside) else []
        end = "├" + "─" * gap if east else "│" + " " * gap
        return [("dim", "┤" if west else "│"), *text, ("dim", " " * (width - width_of(text)) + end)]

    def _below(self, x: int, y: int) -> str:
        down = "│" if self._linked((x, y), (x, y + 1)) else " "
        slants = self._linked((x, y), (x + 1, y + 1)) + 2 * self._linked((x + 1, y), (x, y + 1))
        return f" {down.center(self._widths[x])} " + " ╲╱╳"[slants].center(GAP)  # noqa: RUF001

    def _list(self, columns: int) -> Iterator[Line]:
        for n, site in enumerate(self.sites):
            links = ", ".join(self.sites[to].word for to in site.links)
            parts = self._tokens(n), self._facts(n), [("dim", f"to {links}")] * bool(links)
            yield from wrap(
                [("bold", f"{site.word}: ")], joined(filter(None, parts), "; "), columns
            )
