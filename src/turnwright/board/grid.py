"""The map: terrain, walls, doors and lights, and what they mean for a body on it.

Distances here are in squares, not feet. A body is its top-left square and its span. What that
means on hexes or named zones is up to the map's layout.
"""

from typing import Final, TypeVar

from mypy_extensions import i64

from turnwright.board.areas import Area
from turnwright.board.barriers import (
    BOTH,
    EDGED,
    SOLID,
    Barriers,
    Edge,
    Segment,
    centre,
    index_edges,
    to_units,
)
from turnwright.board.cover import (
    HALF_COVER,
    NO_COVER,
    THREE_QUARTERS_COVER,
    TOTAL_COVER,
)
from turnwright.board.ground import DIFFICULT, FLOOR, PIT, WALL, Field, Ground
from turnwright.board.hexes import Hexes
from turnwright.board.layouts import FARTHEST, SQUARES, Layout
from turnwright.board.lighting import shine
from turnwright.board.masks import Masks, is_set
from turnwright.board.optics import Optics
from turnwright.board.scenery import (
    CLIMBABLE,
    FEET_A_LEVEL,
    NO_SCENERY,
    OBSCURED,
    WATER,
    Door,
    Light,
    Scenery,
)
from turnwright.board.shapes import SHAPES, SPREAD, is_head_on
from turnwright.board.sites import LINK, Sites
from turnwright.board.squares import (
    MAX_SIDE,
    NOWHERE,
    STEP,
    bearing,
    body,
    gap,
    is_near,
    line,
    square,
    x_of,
    y_of,
)

__all__ = [
    "DIFFICULT",
    "FLOOR",
    "HALF_COVER",
    "MAX_SIDE",
    "NOWHERE",
    "NO_COVER",
    "PIT",
    "SHAPES",
    "THREE_QUARTERS_COVER",
    "TOTAL_COVER",
    "WALL",
    "Door",
    "Grid",
    "Light",
    "Segment",
    "body",
    "gap",
    "line",
    "square",
    "x_of",
    "y_of",
]

# Bounds on the caches. A field costs 8 to 40 bytes a square, and a cover about 70 bytes.
_MAX_FIELD_SQUARES: Final = 1_500_000
_MAX_FIELDS: Final = 2_000
_MAX_COVERS: Final = 50_000
_SMALL: Final = 1600  # The squares of a map on which cover is kept in a byte for each pair,
_ROW_SPANS: Final = 3  # for bodies up to this span.
_MAX_SIBLINGS: Final = 4  # Or on a small map, as many as have this many squares in all:
_MAX_SIBLING_SQUARES: Final = 20_000
_MAX_AREA_SQUARES: Final = 100_000
_MAX_OPTICS: Final = 8
_MAX_SPANS: Final = 8

K = TypeVar("K")
V = TypeVar("V")


def _make_room(cache: dict[K, V], capacity: int) -> None:
    if len(cache) >= capacity:
        del cache[next(iter(cache))]


def _filled(marks: bytes, width: int, squares: list[int]) -> bytes:
    filled = bytearray(marks)
    for sq in squares:
        filled[y_of(sq) * width + x_of(sq)] |= SOLID
    return bytes(filled)


class _Walls:
    """A map's solid squares and thin edges, before any door is shut."""

    def __init__(self, width: int, height: int, solid: bytes, edges: list[Edge]) -> None:
        self.width = width
        self.height = height
        self.edges = index_edges(edges, width, height)
        marks = bytearray(solid)
        for sq in self.edges:
            marks[y_of(sq) * width + x_of(sq)] |= EDGED
        self.marks = bytes(marks)

    def barriers(self, shut: list[bool], filled: list[int]) -> Barriers:
        marks = _filled(self.marks, self.width, filled)
        return Barriers(self.width, self.height, marks, self.edges, shut)


class _Plan:
    """What a map keeps however its doors stand, and the caches that all those states share."""

    def __init__(
        self,
        width: int,
        height: int,
        terrain: bytes,
        walls: list[Segment],
        doors: list[Door],
        scenery: Scenery,
        layout: Layout,
    ) -> None:
        edges = [Edge(wall, -1) for wall in walls]
        edges += [Edge(door.segment, n) for n, door in enumerate(doors) if not door.fills]
        solid = terrain.translate(bytes([SOLID if kind == WALL else 0 for kind in range(256)]))
        self.for_lines = self.for_bodies = _Walls(width, height, solid, edges)
        if scenery.windows:
            panes = [Edge(each.segment, -1) for each in scenery.windows if not each.fills]
            filled = [each.squares[0] for each in scenery.windows if each.fills]
            self.for_bodies = _Walls(width, height, _filled(solid, width, filled), edges + panes)
        self.bare = not (walls or scenery.windows) and terrain.count(FLOOR) == len(terrain)
        self.masks = Masks(width, height, layout if isinstance(layout, Hexes) else None)
        self.has_water = scenery.has(WATER)
        self.obscured = self.masks.of_marks(scenery.marks, OBSCURED)
        self.door_at: dict[int, int] = {}
        for n, door in enumerate(doors):
            for sq in door.squares:
                if door.fills or sq not in self.door_at:
                    self.door_at[sq] = n
        self.siblings: dict[tuple[int, int, int], Grid] = {}
        self.fields: dict[tuple[int, int, int, int, int], Field] = {}


class Grid:
    """A map with its doors in one state. It never changes, so copies of a game share it."""

    def __init__(
        self,
        width: int,
        height: int,
        terrain: bytes,
        walls: list[Segment],
        doors: list[Door],
        lights: list[Light],
        open_doors: int = 0,
        scenery: Scenery = NO_SCENERY,
        locked: int = 0,
        secret: int = 0,
        layout: Layout = SQUARES,
        plan: _Plan | None = None,
    ) -> None:
        """`terrain` has a byte a square, row by row. `plan` is only for `with_latches`.

        Door n is bit n of `open_doors`, `locked` and `secret`.
        """
        self.width = width
        self.height = height
        self.walls = walls
        self.doors = doors
        self.lights = lights
        self.open_doors = open_doors & ~(locked | secret)
        self.locked = locked
        self.secret = secret
        self.scenery = scenery
        self.ceiling = scenery.ceiling  # In feet above the lowest floor, or 0 if there is none.
        self.kinds = terrain
        self.layout = layout
        self.hexes = layout if isinstance(layout, Hexes) else None
        self.sites = layout if isinstance(layout, Sites) else None
        self.squared = self.hexes is None and self.sites is None
        if plan is None:
            plan = _Plan(width, height, terrain, walls, doors, scenery, layout)
        self._plan = plan
        self._fields = plan.fields
        shut = [not self.open_doors >> n & 1 for n in range(len(doors))]
        filled = [door.squares[0] for n, door in enumerate(doors) if shut[n] and door.fills]
        # Water and raised floors leave a map plain.
        self.plain = plan.bare and self.squared and not any(shut)
        self.has_walls = bool(walls or doors) or WALL in terrain
        self.has_pits = PIT in terrain
        self.has_water = plan.has_water
        self.has_floors = bool(scenery.levels)
        self.has_obscured = plan.obscured != 0
        self.masks = plan.masks
        self.lines = plan.for_lines.barriers(shut, filled)  # What stops light, sight and shots.
        self._barriers = plan.for_bodies.barriers(shut, filled) if scenery.windows else self.lines
        self._grounds: dict[int, Ground] = {}
        self._usual: Ground | None = None  # That of a body of one square.
        # On a small map, for each body the cover of each square from it: 1 more, or 0 if unknown.
        self._cover_rows: list[bytearray | None] = []
        self._covers: dict[int, int] = {}  # All others.
        self._areas: dict[int, Area] = {}  # Bots aim the same ones again and again.
        self._area_squares = 0
        self._optics: dict[int, Optics] = {}
        self._shining: tuple[int, int] | None = None
        self._known: dict[tuple[int, int], Grid] = {}
        self._lit = bytearray(len(terrain) if lights else 0)  # 0 not yet known, 1 dark, 2 lit

    def __reduce__(self) -> tuple[object, ...]:
        parts = self.kinds, self.walls, self.doors, self.lights, self.open_doors, self.scenery
        return Grid, (self.width, self.height, *parts, self.locked, self.secret, self.layout)

    def contains(self, sq: i64) -> bool:
        return sq >= 0 and sq & 511 < self.width and sq >> 9 < self.height

    def gap(self, a: i64, a_span: i64, b: i64, b_span: i64, alternate: bool = False) -> int:
        """Squares between two bodies: 0 if they overlap."""
        if self.squared:
            return gap(a, a_span, b, b_span, alternate)
        return self.layout.gap(a, a_span, b, b_span, alternate)

    def body(self, at: int, span: int) -> list[int]:
        return self.layout.body(at, span)

    def touches(self, area: Area, at: i64, span: i64) -> bool:
        """Whether any square of a body is in the area."""
        if span == 1:
            return area.has(at)
        if not self.squared:
            return any(area.has(sq) for sq in self.body(at, span))
        for y in range(span):
            for x in range(span):
                if area.has(at + (y << 9) + x):
                    return True
        return False

    def stands_on(self, squares: list[int], at: i64, span: i64) -> bool:
        """The same for squares that are only listed."""
        if not self.squared:
            return any(sq in squares for sq in self.body(at, span))
        for sq in squares:
            if is_near(at, span, sq, 1, 0):
                return True
        return False

    def around(self, at: int, span: int, radius: int) -> list[int]:
        """The squares of the map within so many of a body, its own included."""
        return self.layout.around(at, span, radius, self.width, self.height)

    def terrain(self, sq: int) -> int:
        """FLOOR, WALL, DIFFICULT or PIT. A door stands on floor, and off the map is wall."""
        return self.kinds[y_of(sq) * self.width + x_of(sq)] if self.contains(sq) else WALL

    def marks(self, sq: int) -> int:
        marks = self.scenery.marks
        return marks[y_of(sq) * self.width + x_of(sq)] if marks and self.contains(sq) else 0

    def water(self, sq: int) -> bool:
        return self.marks(sq) & WATER != 0

    def climbable(self, sq: int) -> bool:
        return self.marks(sq) & CLIMBABLE != 0

    def obscured(self, sq: int) -> bool:
        return self.marks(sq) & OBSCURED != 0

    def floor(self, sq: int) -> int:
        """How many feet the square's floor is raised."""
        levels = self.scenery.levels
        if not (levels and self.contains(sq)):
            return 0
        return FEET_A_LEVEL * levels[y_of(sq) * self.width + x_of(sq)]

    def passes(self, a: int, b: int) -> bool:
        """Whether no wall, closed door or window crosses the straight line between two squares."""
        return self.layout.passes(self._barriers, a, b)

    def fits(self, sq: i64, span: i64) -> bool:
        """Whether a body here is on the map, and clear of walls and closed doors."""
        if not self.squared:
            if not self.contains(sq):
                return False
            return self.hexes is None or self.ground(span).footing(sq) != WALL
        if sq < 0 or (sq & 511) + span > self.width or (sq >> 9) + span > self.height:
            return False
        return self.plain or self.ground(span).footing(sq) != WALL

    def can_step(self, a: int, b: int, span: int) -> bool:
        """Whether walls and doors let a body go from a to the adjacent square b."""
        if not (self.contains(a) and self.fits(b, span)):
            return False
        if self.sites is not None:
            return self.gap(a, 1, b, 1) == LINK
        if gap(a, 1, b, 1, False) != 1:
            return False
        if self.plain:
            return True
        return self.ground(span).exits(a) >> bearing(a, 1, b, 1) & 1 != 0

    def door_at(self, sq: int, secrets: bool = False) -> int:
        """The index of a door that fills or touches the square, or -1. A secret one is none."""
        door = self._plan.door_at.get(sq, -1)
        return -1 if door < 0 or (self.secret >> door & 1 and not secrets) else door

    def with_doors(self, mask: int) -> "Grid":
        """This map with door n open where bit n of the mask is set, if not locked or secret."""
        return self.with_latches(mask, self.locked, self.secret)

    def with_latches(self, mask: int, locked: int, secret: int) -> "Grid":
        """The same, with these doors locked and these secret."""
        key = mask & ~(locked | secret), locked, secret
        if key == (self.open_doors, self.locked, self.secret):
            return self
        siblings = self._plan.siblings
        sibling = siblings.get(key)
        if sibling is None:
            sibling = self._sibling(mask, locked, secret)
            _make_room(siblings, max(_MAX_SIBLINGS, _MAX_SIBLING_SQUARES // len(self.kinds)))
            siblings[key] = sibling
        return sibling

    def _sibling(self, mask: int, locked: int, secret: int) -> "Grid":
        return Grid(
            self.width,
            self.height,
            self.kinds,
            self.walls,
            self.doors,
            self.lights,
            mask,
            self.scenery,
            locked,
            secret,
            self.layout,
            self._plan,
        )

    def cover(self, a: i64, a_span: i64, b: i64, b_span: i64) -> int:
        """The cover that body b has from body a: 0 none, 1 half, 2 three-quarters, 3 total."""
        if self.plain:
            return NO_COVER
        width: i64 = self.width
        size: i64 = len(self.kinds)
        if size > _SMALL or a_span > _ROW_SPANS or b_span > _ROW_SPANS:
            return self._find_cover(a, a_span, b, b_span)
        if not (self.contains(a) and self.contains(b)):
            return self._find_cover(a, a_span, b, b_span)
        if len(self._cover_rows) == 0:
            self._cover_rows = [None] * int(size * _ROW_SPANS * _ROW_SPANS)
        source = ((a_span - 1) * _ROW_SPANS + b_span - 1) * size + (a >> 9) * width + (a & 511)
        row, place = self._cover_rows[source], (b >> 9) * width + (b & 511)
        if row is None:
            row = self._cover_rows[source] = bytearray(size)
        known: i64 = row[place]
        if known == 0:
            known = 1 + self.layout.cover(self.lines, a, a_span, b, b_span)
            row[place] = known
        return known - 1

    def _find_cover(self, a: i64, a_span: i64, b: i64, b_span: i64) -> int:
        key = ((a << 18 | b) << 9 | a_span) << 9 | b_span
        cover = self._covers.get(key)
        if cover is None:
            if len(self._covers) >= _MAX_COVERS:
                self._covers.clear()
            cover = self._covers[key] = self.layout.cover(self.lines, a, a_span, b, b_span)
        return cover

    def could_show(self, sq: i64, span: i64, goal: i64, goal_span: i64) -> bool:
        """False if the goal surely has total cover from here. It is quicker for many squares."""
        if not self.has_walls:
            return True
        near = self.optics(0, False).vista(goal, goal_span).near
        return span > 1 or is_set(near, self.masks.bit(sq))

    def lit(self, sq: int) -> bool:
        """Whether one of the map's lights reaches the centre of the square."""
        if not (self.lights and self.contains(sq)):
            return False
        if self.hexes is not None:
            return self.masks.has(self.shining()[0], sq)
        index = y_of(sq) * self.width + x_of(sq)
        if self._lit[index] == 0:
            self._lit[index] = 2 if any(self._shines(light, sq) for light in self.lights) else 1
        return self._lit[index] == 2

    def _shines(self, light: Light, sq: int) -> bool:
        x: i64 = to_units(light[0])
        y: i64 = to_units(light[1])
        radius: i64 = to_units(light[2])
        dx, dy = centre(x_of(sq)) - x, centre(y_of(sq)) - y
        return (
            dx * dx + dy * dy <= radius * radius
            and self.lines.contact(x, y, x + dx, y + dy) != BOTH
        )

    def shining(self) -> tuple[int, int]:
        """The squares that the map's lights reach, and those that they light brightly."""
        if self._shining is None:
            self._shining = shine(self.lights, self.optics(0, False))
        return self._shining

    def optics(self, murk: int, own_murk: bool) -> Optics:
        """Fields of view, which end at the squares of `murk` too, and at the map's own murk."""
        murk |= self._plan.obscured if own_murk else 0
        optics = self._optics.get(murk)
        if optics is None:
            _make_room(self._optics, _MAX_OPTICS)
            barriers = self.lines.with_solid(self.masks.digits(murk)) if murk else self.lines
            optics = self._optics[murk] = Optics(barriers, self.masks)
        return optics

    def sees_through(
        self, murk: int, a: int, a_span: int, b: int, b_span: int, own_murk: bool = True
    ) -> bool:
        """Whether some line between two bodies is clear of walls and of obscured squares."""
        barriers = self.optics(murk, own_murk).barriers
        return self.layout.cover(barriers, a, a_span, b, b_span) != TOTAL_COVER

    def as_known(self, ground: int, open_doors: int) -> "Grid":
        """The map to plan a move on: unseen squares are wall, and doors are as remembered."""
        unseen = self.masks.all & ~ground & ~self.optics(0, False).opaque
        if not unseen and open_doors == self.open_doors:
            return self
        known = self._known.get((unseen, open_doors))
        if known is None:
            _make_room(self._known, 2)
            known = self._known[unseen, open_doors] = self._sibling(open_doors, 0, self.secret)
            known._barriers = known._barriers.with_solid(self.masks.digits(unseen))
            known._fields, known.plain = {}, False
            # These choose the kind of search, and so which of two equal ways is taken.
            marked, scenery = self.masks.of_marks, self.scenery
            known.has_water = self.has_water and marked(scenery.marks, WATER) & ground != 0
            known.has_floors = self.has_floors and marked(scenery.levels, 255) & ground != 0
            if open_doors == self.open_doors:
                known._covers, known._cover_rows = self._covers, self._cover_rows
        return known

    def area(
        self, shape: i64, size: i64, origin: i64, span: i64, aim: i64, alternate: bool
    ) -> Area:
        """`shape` is a place in SHAPES, or SPREAD."""
        key = (((size * 8 + shape) * 2 + (1 if alternate else 0)) * 16 + span << 18 | origin) << 18
        area = self._areas.get(key | aim)
        if area is None:
            if self._area_squares > _MAX_AREA_SQUARES:
                self._areas, self._area_squares = {}, 0
            if shape == SPREAD:
                area = Area(self.spread(size, aim, alternate))
            else:
                area = Area(self.covered(SHAPES[shape], size, origin, span, aim, alternate))
            self._areas[key | aim] = area
            self._area_squares += len(area.squares) + 25
        return area

    def covered(
        self, shape: str, size: int, origin: int, span: int, aim: int, alternate: bool = False
    ) -> list[int]:
        """The squares in an area of effect, less those with total cover from its source."""
        squares = self.layout.outline(shape, size, origin, span, aim, self.width, self.height)
        if shape == "line" and self.squared:
            stops = [n for n, sq in enumerate(squares) if self.stops_line(origin, span, aim, sq)]
            squares = squares[: min(stops, default=len(squares))]
        if shape == "sphere":
            origin, span = aim, 1
        size = FARTHEST if shape == "cube" else size
        return [sq for sq in squares if self.is_reached(size, origin, span, sq, alternate)]

    def stops_line(self, origin: i64, span: i64, aim: i64, sq: i64) -> bool:
        """Whether a square of a line is a wall that it meets head on."""
        return self._barriers.solid(sq & 511, sq >> 9) and is_head_on(origin, span, aim, sq)

    def is_reached(self, size: i64, origin: i64, span: i64, sq: i64, alternate: bool) -> bool:
        """Whether a square of an area's outline is near enough to its source, and open to it."""
        if self.gap(origin, span, sq, 1, alternate) > size or self._barriers.solid(
            sq & 511, sq >> 9
        ):
            return False
        return self.cover(origin, span, sq, 1) != TOTAL_COVER

    def spread(self, size: int, aim: int, alternate: bool = False) -> list[int]:
        """The squares of a sphere that goes round corners, as far as `size` by the shortest way."""
        if self.sites is not None:
            return self.around(aim, 1, size)
        ground, found = self.ground(1), {aim}
        edge = [aim] if self.fits(aim, 1) else []
        for _ in range(size):
            reached: list[int] = []
            for sq in edge:
                for direction in range(8):
                    near = sq + STEP[direction]
                    if ground.exits(sq) >> direction & 1 and near not in found:
                        found.add(near)
                        reached.append(near)
            edge = reached
        around = [
            sq for sq in found if self.fits(sq, 1) and self.gap(aim, 1, sq, 1, alternate) <= size
        ]
        return sorted({*around, *self.covered("sphere", size, aim, 1, aim, alternate)})

    def ground(self, span: i64) -> Ground:
        """Where a body of this span can stand and step."""
        if span != 1:
            return self._find_ground(span)
        if self._usual is None:
            self._usual = Ground(self._barriers, self.kinds, 1, self.hexes)
        return self._usual

    def _find_ground(self, span: int) -> Ground:
        ground = self._grounds.get(span)
        if ground is None:
            _make_room(self._grounds, _MAX_SPANS)
            ground = self._grounds[span] = Ground(self._barriers, self.kinds, span, self.hexes)
        return ground

    def vantages(self, goal: int, goal_span: int, span: int, within: int) -> list[int]:
        """Where a body can stand, out of pits, within so many squares of another and in sight."""
        ground = self.ground(span)
        return [
            sq
            for sq in self.around(goal, goal_span, within + span - 1)
            if self.gap(sq, span, goal, goal_span) <= within
            and ground.footing(sq) not in (WALL, PIT)
            and self.cover(sq, span, goal, goal_span) != TOTAL_COVER
        ]

    def field(self, goal: int, span: int, goal_span: int = 1, within: int = 0) -> Field:
        """Walking distances to the vantages on a goal; by default, to standing on it."""
        fields = self._fields
        key = self.open_doors, goal, span, goal_span, within
        field = fields.get(key)
        if field is None:
            _make_room(fields, min(_MAX_FIELDS, _MAX_FIELD_SQUARES // len(self.kinds)))
            field = Field(self.ground(span), self.vantages(goal, goal_span, span, within))
            if self.sites is not None:
                field.settle([max(LINK * links - within, 0) for links in self.sites.apart[goal]])
            fields[key] = field
        return field
