"""Light, and who can see whom."""

from turnwright.board.grid import NOWHERE, TOTAL_COVER
from turnwright.engine.space import cover_of_map, is_cut_off, place_of, within
from turnwright.model.knowledge import veiled_from
from turnwright.model.rules import FEET
from turnwright.model.senses import BLINDNESS, DARK_ZONES, DARKNESS, INVISIBILITY, OBSCUREMENT
from turnwright.model.state import Creature, Effect, State


def obscure(s: State, hazy: list[int], dark: list[int]) -> None:
    """Say which squares are obscured for now, besides the map's own. It replaces the last say."""
    grid, haze, murk = s.grid, 0, 0
    if grid is not None and (hazy or dark):
        haze = grid.masks.of_squares(hazy)
        murk = haze | grid.masks.of_squares(dark)
        if s.rules.dark_by_name and (haze or grid.has_obscured):
            haze = murk  # Those rules saw through the dark only where nothing else obscured.
    if murk != s.murk or haze != s.haze:
        s.murk, s.haze, s.dirty = murk, haze, True


def is_dark_zone(s: State, e: Effect) -> bool:
    word = s.rules.dark_by_name
    return e.zone is not None and (e.zone.dark or (word != "" and word in e.name))


def is_lit(s: State, at: int, span: int) -> bool:
    grid = s.grid
    if not s.dark or grid is None or at == NOWHERE or grid.lit(at):
        return True
    return carried_light_reaches(s, at, span, False)


def is_dim(s: State, at: int, span: int) -> bool:
    """Whether there is light on a body, but no bright light."""
    grid = s.grid
    if not (s.dark or s.dim) or grid is None or at == NOWHERE:
        return s.dim
    bright = grid.masks.has(grid.shining()[1], at) or carried_light_reaches(s, at, span, True)
    return not bright and is_lit(s, at, span)


def carried_lights(s: State) -> list[tuple[int, int, int]]:
    """Of each thing or effect that shines: its square, and its feet of bright light and of all."""
    if not s.burning:
        return []
    found = [(place_of(s, t), t.spec.light, t.spec.light + t.spec.dim) for t in s.things if t.lit]
    for e in s.effects:
        terms, zone = e.terms, e.zone
        if terms is not None and terms.light + terms.dim and not e.within:
            at = s.creatures[e.bearer].at if zone is None or e.bearer else zone.middle
            found.append((at, terms.light, terms.light + terms.dim))
    return [light for light in found if light[0] != NOWHERE]


def carried_light_reaches(s: State, at: int, span: int, brightly: bool) -> bool:
    grid = s.grid
    if s.burning and grid is not None:
        for source, bright, reach in carried_lights(s):
            if FEET * grid.gap(source, 1, at, span, s.alternate) <= (bright if brightly else reach):
                if grid.cover(source, 1, at, span) < TOTAL_COVER:
                    return True
    return False


def overcome(s: State, a: Creature, b: Creature) -> int:
    """The hindrances that a's senses overcome, as far away as b is."""
    overcomes = 0
    for sense, feet in a.sheet.senses.items():
        if within(s, a, b, feet):
            overcomes |= s.rules.senses[sense]
    return overcomes


def could_see(s: State, a: Creature, b: Creature) -> bool:
    """Whether a would see b, were b not invisible or in hiding."""
    if s.present & s.rules.absent and is_cut_off(a, b, s.rules.absent):
        return False
    if a.conditions & s.rules.blind and not overcome(s, a, b) & BLINDNESS:
        return False
    if s.dark and not (overcome(s, a, b) & DARKNESS or is_lit(s, b.at, b.sheet.span)):
        return False
    grid = s.grid
    if grid is not None and (s.murk or grid.has_obscured) and NOWHERE not in (a.at, b.at):
        overcomes = overcome(s, a, b)
        if not overcomes & OBSCUREMENT:
            murk = s.haze if overcomes & DARK_ZONES else s.murk
            return grid.sees_through(murk, a.at, a.sheet.span, b.at, b.sheet.span)
    return cover_of_map(s, a, b) != TOTAL_COVER


def sees_square(s: State, a: Creature, at: int) -> bool:
    grid, span, overcomes = s.grid, a.sheet.span, 0
    mapped = grid is not None and NOWHERE not in (a.at, at)
    feet = FEET * grid.gap(a.at, span, at, 1, s.alternate) if mapped and grid is not None else 0
    for sense, reach in a.sheet.senses.items():
        overcomes |= s.rules.senses[sense] if feet <= reach else 0
    if a.conditions & s.rules.blind and not overcomes & BLINDNESS:
        return False
    if grid is None or not mapped:
        return True
    if not (overcomes & DARKNESS or is_lit(s, at, 1)):
        return False
    if overcomes & OBSCUREMENT or not (s.murk or grid.has_obscured):
        return grid.cover(a.at, span, at, 1) != TOTAL_COVER
    return grid.sees_through(s.haze if overcomes & DARK_ZONES else s.murk, a.at, span, at, 1)


def sees(s: State, a: Creature, b: Creature) -> bool:
    if a is b:
        return True
    if veiled_from(s, b, a):
        return False
    if b.conditions & s.rules.unseen and not b.conditions & s.rules.secret:
        if not overcome(s, a, b) & INVISIBILITY:
            return False
    return could_see(s, a, b)
