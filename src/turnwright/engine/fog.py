"""all.sight: keeping up to date what each side sees and remembers."""

from turnwright.board.grid import NOWHERE, Grid
from turnwright.engine.glance import Glance, glance
from turnwright.engine.sight import carried_lights
from turnwright.engine.stances import (
    eyes_among,
    is_lurking,
    is_veiled,
    notices,
    place_in,
    reach_lead,
    remember,
    squares_passed,
    stance_of,
)
from turnwright.model.fog import CLEAR, Fog, Outlook
from turnwright.model.knowledge import OPEN, bit_of, veil_of
from turnwright.model.rules import FEET
from turnwright.model.senses import BLINDNESS, DARK_ZONES, DARKNESS, OBSCUREMENT
from turnwright.model.sheets import PARTY
from turnwright.model.state import Creature, State


def look(s: State) -> None:
    """Work the fog out again, if anything that it depends on has changed."""
    old, grid = s.fog, s.grid
    if not old.on or grid is None:
        return
    hindered = s.dark or s.murk != 0 or grid.has_walls or grid.has_obscured
    if (not hindered and not is_a_side_blind(s)) or grid.sites is not None:
        if not old.clear:
            s.fog, s.lurking = CLEAR, any(c.hidden for c in s.creatures)
        return
    simple = is_simple(s, grid)
    if not (simple and old.grid is grid and old.optics is not None and glance(s, grid, old.optics)):
        survey(s, grid, simple)
    s.lurking = s.fog.lurking


def is_simple(s: State, grid: Grid) -> bool:
    return not (s.talking or s.dark or s.murk or s.blinded or grid.has_obscured)


def first_news(s: State, mover: Creature, way: list[int], first: int, last: int) -> int:
    """The first of these steps that the fog cannot skip, or else `last`."""
    fog, grid = s.fog, s.grid
    if grid is not None and fog.grid is grid and fog.optics is not None and is_simple(s, grid):
        return Glance(s, grid, fog.optics, mover).first_news(way, first, last)
    return first if fog.on else last


def survey(s: State, grid: Grid, simple: bool) -> None:
    old = s.fog
    stances: list[int] = [stance_of(s, c) for c in s.creatures]
    sheets = [c.sheet for c in s.creatures] if s.talking else []  # Only edits change these.
    lights = carried_lights(s) if s.dark else []
    scene = (grid, s.murk, s.haze, s.dark, s.alternate, sheets, lights)
    if stances != old.stances or scene != old.scene:
        fog = Survey(s, grid, stances).fog()
        fog.scene, s.fog = scene, fog
        if simple:
            fog.grid, fog.optics = grid, grid.optics(0, True)
        if s.talking and old.stances:
            tell_arrivals(s, old)


def is_a_side_blind(s: State) -> bool:
    if not s.blinded:
        return False
    standing = seeing = 0
    for c in s.creatures:
        if c.up and c.team:
            standing |= 1 << int(c.team)
            seeing |= 0 if c.conditions & s.rules.blind else 1 << int(c.team)
    return standing != seeing


def lit_squares(s: State, grid: Grid, brightly: bool) -> int:
    if not (s.dark or (s.dim and brightly)):
        return grid.masks.all
    lit = grid.shining()[int(brightly)]
    for at, bright, reach in carried_lights(s):
        radius = (bright if brightly else reach) // FEET
        lit |= grid.optics(0, False).view(at, 1) & grid.masks.around(at, 1, radius, s.alternate)
    return lit


def tell_arrivals(s: State, old: Fog) -> None:
    """A move that begins out of sight is no news, so say who has appeared."""
    for side, outlook in s.fog.sides.items():
        new = 0 if old.clear else outlook.sighted & ~old.of(side).sighted
        seen = [c for c in s.creatures if new & bit_of(c)] if new else []
        for c in [c for c in seen if c.sheet.side != side and veil_of(s, c) == OPEN]:
            line = s.tell(None, f"{c.sheet.name} comes into view.", "all.sight", c.index)
            line.side, line.text, line.public = side, "", ""


class Survey:
    """One working out of every side's outlook."""

    def __init__(self, s: State, grid: Grid, stances: list[int]) -> None:
        self.s = s
        self.grid = grid
        self.masks = grid.masks
        self.stances = stances
        self.before = s.fog.stances if len(s.fog.stances) == len(stances) else []
        self.optics = grid.optics(s.murk, True)
        self.lit = lit_squares(s, grid, False)
        self.plain = not (s.dark or s.murk or grid.has_obscured)
        self.placed = [c for c in s.creatures if not c.gone and c.at != NOWHERE]
        self.everyone = self.veiled = self.unplaced = 0
        self.vanished = 0  # Those whose veil is new.
        for c in s.creatures:
            if not c.gone:
                self.everyone |= bit_of(c)
                self.unplaced |= bit_of(c) if c.at == NOWHERE else 0
                if is_veiled(stances[c.index]):
                    self.veiled |= bit_of(c)
                    if self.before and not is_veiled(self.before[c.index]):
                        self.vanished |= bit_of(c)

    def fog(self) -> Fog:
        sides: dict[str, list[Creature]] = {}
        for c in self.s.creatures:
            if c.sheet.side and not c.gone:
                sides.setdefault(c.sheet.side, []).append(c)
        fog = Fog(True, False, dict(self.s.fog.sides))
        for side in {PARTY: [], **fog.sides, **sides}:  # A screen can watch with no party.
            fog.sides[side] = self.outlook(side, sides.get(side, []))
        fog.stances, fog.everyone, fog.veiled = self.stances, self.everyone, self.veiled
        fog.lurking = is_lurking(self.s, fog, self.grid)
        return fog

    def remembered(self, side: str) -> Outlook:
        fog = self.s.fog
        if fog.clear:
            met = self.everyone & ~self.veiled
            return Outlook(self.masks.all, self.grid.open_doors, met, 0, NOWHERE)
        return fog.of(side).copy()

    def outlook(self, side: str, members: list[Creature]) -> Outlook:
        masks, new = self.masks, self.remembered(side)
        new.members, new.fringe, new.eyes = 0, 0, None
        if not members and not self.unplaced and not self.s.fog.clear and not new.sighted:
            return new
        eyes = eyes_among(members, side)
        views = [self.view_from(c, c.at) for c in eyes]
        view = passed = 0
        for each in views:
            view |= each
        for c in members:
            new.members |= bit_of(c)
        sighted = self.unplaced | new.members
        evident = 0 if self.s.dark else view & ~self.optics.opaque
        shown, near = view, masks.grown(view)
        for c in self.placed:
            if c.sheet.side == side:
                continue
            if c.height >= 0 and masks.meets(evident, c.at, c.sheet.span):
                sighted |= bit_of(c)
            elif masks.meets(near, c.at, c.sheet.span) and self.is_noticed(c, eyes, views):
                sighted |= bit_of(c)
                if not self.veiled & bit_of(c):
                    new.fringe |= bit_of(c)
                    shown |= masks.around(c.at, c.sheet.span, 0, False)
        for c in eyes:
            if self.before and self.before[c.index] != self.stances[c.index]:
                for sq in squares_passed(self.s, c, place_in(self.before[c.index])):
                    passed |= self.view_from(c, sq)
        self.follow(new, sighted, eyes)
        new.view, new.sighted = shown | self.optics.bounds(view), sighted
        new.met = new.met & ~(sighted & self.vanished) | sighted & ~self.veiled
        seen = new.view | passed | self.optics.bounds(passed) if passed else new.view
        remember(new, seen, self.grid)
        return new

    def view_from(self, c: Creature, at: int) -> int:
        """The squares that the creature would perceive from there."""
        s, grid, masks, span = self.s, self.grid, self.masks, c.sheet.span
        blind = BLINDNESS if c.up and c.conditions & s.rules.blind else 0
        if self.plain and not blind:
            return self.optics.view(at, span)
        whole, unobscured = grid.optics(0, False).view(at, span), self.optics.view(at, span)
        overcome = {DARKNESS: self.lit, OBSCUREMENT: unobscured, BLINDNESS: 0 if blind else whole}
        for sense, feet in c.sheet.senses.items():
            hindrances = s.rules.senses[sense]
            reach = masks.around(at, span, feet // FEET, s.alternate)
            for hindrance in overcome:
                overcome[hindrance] |= reach if hindrances & hindrance else 0
            if hindrances & DARK_ZONES and s.haze != s.murk:
                overcome[OBSCUREMENT] |= reach & grid.optics(s.haze, True).view(at, span)
        seen = overcome[DARKNESS] & overcome[OBSCUREMENT] & overcome[BLINDNESS]
        near = masks.around(at, span, 1, False)  # Anyone can feel these, and the walls among them.
        return whole & (seen | near) | near & grid.optics(0, False).opaque

    def is_noticed(self, c: Creature, eyes: list[Creature], views: list[int]) -> bool:
        near = self.masks.around(c.at, c.sheet.span, 1, False)
        for index, eye in enumerate(eyes):
            if views[index] & near and notices(self.s, eye, c):
                return True
        return False

    def follow(self, new: Outlook, sighted: int, eyes: list[Creature]) -> None:
        """When an enemy goes out of sight, the search for it starts where it was."""
        lost = new.sighted & new.met & ~sighted if self.before else 0
        for c in self.placed if lost else []:
            if lost & bit_of(c) and c.up and c.team:
                new.lead, new.searched = place_in(self.before[c.index]), 0
        for c in eyes:
            reach_lead(new, c)
