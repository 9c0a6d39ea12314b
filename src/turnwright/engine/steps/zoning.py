"""The step that lays an effect on an area."""

from typing import Final

from turnwright.board import fences
from turnwright.board.heights import HIGHEST
from turnwright.board.search import TAKEN
from turnwright.board.shapes import SHAPES
from turnwright.board.sites import LINK
from turnwright.board.squares import NOWHERE, x_of, y_of
from turnwright.engine import areas, conditions, occupancy, space, zones
from turnwright.engine.expressions import basics, types
from turnwright.engine.roster import is_enemy
from turnwright.engine.space import place_in_words
from turnwright.engine.steps.definition import CHANGES, Reader, step
from turnwright.engine.steps.status import LASTING, Apply, lasting, write_lasting
from turnwright.model.expectation import Expectation
from turnwright.model.frames import Run
from turnwright.model.rules import FEET, Expr
from turnwright.model.sheets import ABILITY, Spec
from turnwright.model.state import Creature, Effect, State
from turnwright.model.zones import WHOM, Zone

WIDEST: Final = 1000  # feet
COVERS: Final = ["", "half", "three-quarters", "total"]
TRAITS: Final = {
    "difficult": "It is difficult ground.",
    "obscures": "Nobody sees into it or through it.",
    "dark": "It obscures, except to a sense that overcomes `dark-zones`.",
    "blocks": "Nobody moves into it.",
    "solid": "Nobody moves into it or is left in it, and it gives total cover.",
    "hollow": "It is only the rim of its area.",
    "flat": "It lies on the floor, and does not touch those above.",
}


class Lay(Apply):
    def __init__(self, name: str, follows: Expr | None) -> None:
        super().__init__(basics.Word(name), basics.Me())
        self.follows = follows
        self.shape = ""
        self.size: Expr | None = None
        self.whom = 0
        self.cover = 0
        self.traits: list[str] = []
        self.height: Expr | None = None
        self.beyond: Expr | None = None
        self.affects: Expr | None = None
        self.spares: Expr | None = None

    def area(self, s: State, f: Run) -> Spec:
        """The item's area, but for what the step says."""
        spec, area = areas.outline_of(s, f), Spec(self.names.word(s, f), ABILITY)
        area.shape = self.shape or ("aura" if self.follows else spec.shape) or "sphere"
        area.extent = spec.extent if self.size is None else self.size.num(s, f)
        area.extent = max(0, min(area.extent, WIDEST))
        area.range, area.width, area.spreads = spec.range, spec.width, spec.spreads
        return area

    def laid(self, s: State, f: Run) -> Effect:
        bearer = 0 if self.follows is None else self.follows.num(s, f)
        e, area = self.effect(s, f, self.names.word(s, f), bearer), self.area(s, f)
        e.trait, e.item, e.zone = -1, e.item or f.item, traited(Zone(), self.traits, self.whom)
        zone, grid = e.zone, s.grid
        zone.cover = self.cover
        zone.affects = zone.affects if self.affects is None else self.affects.words(s, f)
        zone.spares = zone.spares if self.spares is None else self.spares.words(s, f)
        if bearer:
            zone.radius = area.extent
            return e
        fill(s, zone, area, s.creatures[f.me], areas.aim_of(s, f), areas.height_of(s, f))
        if area.shape == "wall":
            beyond = 0 if self.beyond is None else max(-WIDEST, min(self.beyond.num(s, f), WIDEST))
            zone.squares = areas.area_of(s, f, area, beyond // FEET).squares
        if self.height is not None and zone.squares:
            zone.bottom = space.level_at(s, zone.middle, 1, areas.height_of(s, f))
            zone.top = zone.bottom + max(1, self.height.num(s, f) // FEET) - 1
        if "hollow" in self.traits and grid is not None:
            zone.squares, zone.sphere = fences.rim(grid, zone.squares), -1
            if self.height is None:  # In place of a roof, so that nobody flies in or out.
                zone.top = HIGHEST
        return e

    def caught(self, s: State, f: Run, e: Effect) -> list[Creature]:
        if e.bearer or zones.zone_of(e).squares:
            found = zones.inside(s, e)
            if s.grid is not None or not f.target:
                return found
        named = [s.creatures[who] for who in areas.affected(s, f)]
        return [c for c in named if c.at == NOWHERE or s.grid is None if zones.is_for(s, e, c)]

    def run(self, s: State, f: Run) -> bool:
        e = self.laid(s, f)
        if self.follows is not None and (e.bearer == 0 or s.creatures[e.bearer].gone):
            return False
        if zones.zone_of(e).solid and zones.zone_of(e).squares:
            for c in zones.inside(s, e):
                put_beside(s, f, c, zones.zone_of(e).squares)
        stays = [] if e.bearer else [zones.stay_in(e, c, False) for c in self.caught(s, f, e)]
        begin(s, e, self.cite(s) if s.talking else "")
        s.effects += stays
        return False

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        e = self.laid(s, f)
        x.reinforce(s.creatures[f.me], 0, e)
        for c in self.caught(s, f, e):
            own = zones.stay_in(e, c, False)
            own.ends_at, own.moment, own.tie = e.ends_at, e.moment, e.tie
            x.dwell(c, own)
        return False

    def account(self, s: State, f: Run) -> str:
        e, area = self.laid(s, f), self.area(s, f)
        where = f"within {area.extent} ft of {s.name(e.bearer)}"
        where = where if e.bearer else f"in a {area.extent} ft {area.shape}"
        where = where if e.bearer or area.extent else "on one square"
        traits = [TRAITS[trait] for trait in self.traits]
        traits += [f"It gives {COVERS[self.cover]} cover."] if self.cover else []
        traits += [f"It touches only {WHOM[self.whom]}."] if self.whom else []
        zone = zones.zone_of(e)
        traits += [f"It touches only {', '.join(zone.affects)}."] if zone.affects else []
        traits += [f"It spares {', '.join(zone.spares)}."] if zone.spares else []
        return " ".join([f"an {zones.title_of(e)} appears {where}{lasting(s, e)}.", *traits])


def traited(zone: Zone, traits: list[str], whom: int) -> Zone:
    zone.difficult, zone.dark = "difficult" in traits, "dark" in traits
    zone.obscures = zone.dark or "obscures" in traits
    zone.solid, zone.flat, zone.whom = "solid" in traits, "flat" in traits, whom
    zone.blocks = zone.solid or "blocks" in traits
    return zone


def fill(s: State, zone: Zone, area: Spec, maker: Creature, aim: int, height: int) -> None:
    """Give a fixed zone its squares, and its levels."""
    zone.squares = areas.area_under(s, area, maker, aim).squares
    if not zone.squares:
        return
    zone.middle = maker.at if area.shape == "aura" else aim
    zone.sphere, zone.spreads = area.extent if area.shape == "sphere" else -1, area.spreads
    size, level = area.extent // FEET, space.level_at(s, aim, 1, height)
    if area.shape == "sphere" or area.shape == "aura":
        zone.bottom, zone.top = level - size, level + size
    elif area.shape == "wall":
        zone.bottom, zone.top = level, level + areas.WALL_HEIGHT // FEET - 1
    else:
        zone.bottom, zone.top = (
            level,
            level + max(1, area.width if area.shape == "line" else size) - 1,
        )


def put_beside(s: State, f: Run, c: Creature, squares: list[int]) -> None:
    """Its maker's enemies go to the far side of a solid zone, and its friends to the near."""
    grid, maker = s.grid, s.creatures[f.me]
    assert grid is not None
    crowd, span = occupancy.Crowd(s, c, True), c.sheet.span
    crowd.mark(squares, TAKEN)
    sign = -1 if is_enemy(c, maker) else 1
    ranked: list[tuple[int, int, int, int]] = []
    for sq in grid.around(c.at, 1, span + 1 if grid.sites is None else LINK):
        if grid.fits(sq, span) and grid.passes(c.at, sq) and not crowd.taken(sq):
            slant = abs(x_of(sq) - x_of(c.at)) + abs(y_of(sq) - y_of(c.at))
            far = sign * grid.gap(sq, span, maker.at, maker.sheet.span)
            ranked.append((grid.gap(sq, 1, c.at, 1), far, slant, sq))
    if ranked:
        occupancy.put(s, c, min(ranked)[3])
        if s.talking:
            s.tell(
                f, f"{c.sheet.name} is driven to {place_in_words(s, c.at)}.", "all.zone", c.index
            )


def begin(s: State, e: Effect, rule: str) -> None:
    conditions.add(s, e)
    if s.talking:
        where = f" around {s.name(e.bearer)}" if e.bearer else ""
        conditions.tell_of_zone(s, e, f"An {zones.title_of(e)} appears{where}.", rule)


@step(
    "zone",
    "text",
    "Lay an effect of this name on the item's area; with none, on the square aimed at. In its "
    "modifiers and triggers, self is whoever is inside and `source` is who made it.",
    {
        "follows": ("expression", "It surrounds this creature, and moves with it."),
        "shape": ("|".join(SHAPES), "In place of the item's."),
        "size": ("expression", "In feet, in place of the item's."),
        "inside": ("words", "Conditions that whoever is inside has."),
        "only": ("|".join(WHOM), "Whom it touches; everyone by default."),
        "affects": ("expression", "It touches only those with one of these tags."),
        "spares": ("expression", "It does not touch those with one of these."),
        "cover": ("|".join(COVERS[1:]), "What it gives against those on its other side."),
        "height": ("expression", "In feet, from where it was aimed. A wall has 20 by default."),
        "beyond": (
            "expression",
            "More feet on a wall's far side; if negative, on its near side.",
        ),
    }
    | {name: ("flag", text) for name, text in TRAITS.items()}
    | LASTING,
)
def write_zone(r: Reader) -> None:
    r.hold_back(CHANGES)
    lay = Lay(r.own_name("zone"), r.optional("follows", types.CREATURE))
    lay.size = r.optional("size", types.NUMBER)
    if r.has("shape"):
        lay.shape = r.choice("shape", list(SHAPES), "shape")
        if lay.follows is not None and lay.shape != "aura":
            r.fail("shape", "a zone that follows a creature surrounds it, so it is an aura")
        if lay.size is None:
            r.fail("shape", "a shape needs a size", 'Add one in feet, such as "size: 10".')
    if r.text("size").removeprefix("-").isdecimal() and not 0 <= int(r.text("size")) <= WIDEST:
        r.fail("size", f"a zone's size is from 0 to {WIDEST} ft")
    lay.whom = WHOM.index(r.choice("only", WHOM, "group", WHOM[0]))
    lay.cover = COVERS.index(r.choice("cover", COVERS[1:], "cover")) if r.has("cover") else 0
    lay.traits = [name for name in TRAITS if r.flag(name)]
    lay.height, lay.beyond = r.optional("height", types.NUMBER), r.optional("beyond", types.NUMBER)
    lay.affects, lay.spares = r.optional("affects", types.WORD), r.optional("spares", types.WORD)
    for name in ("solid", "cover", "hollow", "height", "beyond"):
        if lay.follows is not None and r.has(name):
            r.fail(name, f'"{name}" is only for a zone that follows nobody')
    terms = r.terms()
    if terms is not None and any(modifier.once for modifier in terms.modifiers):
        r.fail("modifiers", "a zone's modifier holds for as long as one is inside, so not once")
    write_lasting(r, lay, terms)
