"""all.sight: the fog after one creature has moved or fallen, in a simulation in plain light.

It comes to just what a survey would, but leaves alone what cannot have changed.
"""

from mypy_extensions import i64, mypyc_attr

from turnwright.board.grid import NOWHERE, Grid
from turnwright.board.masks import is_set
from turnwright.board.optics import Optics
from turnwright.engine import stances
from turnwright.engine.stances import place_in, stance_of, veil_in
from turnwright.model.fog import Eye, Outlook
from turnwright.model.knowledge import bit_of
from turnwright.model.state import Creature, State


def glance(s: State, grid: Grid, optics: Optics) -> bool:
    """Bring the fog up to date. False if so much has changed that it takes a survey."""
    before = s.fog.stances
    if len(before) != len(s.creatures):
        return False
    changed: Creature | None = None
    for c in s.creatures:
        old: i64 = before[c.index]
        if old != stance_of(s, c):
            placed = place_in(old) != NOWHERE and c.at != NOWHERE and not c.gone
            if changed is not None or not placed or veil_in(old) != veil_in(stance_of(s, c)):
                return False
            changed = c
    if changed is not None:
        Glance(s, grid, optics, changed).look()
    return True


@mypyc_attr(acyclic=True)
class Glance:
    def __init__(self, s: State, grid: Grid, optics: Optics, changed: Creature) -> None:
        self.s = s
        self.grid = grid
        self.optics = optics
        self.changed = changed
        self.was: i64 = s.fog.stances[changed.index]

    def look(self) -> None:
        s, c = self.s, self.changed
        stance = stance_of(s, c)
        moved = (stance ^ self.was) >> stances.PLACE_SHIFT != 0
        fog = s.fog.with_sides(s.fog.sides.copy())
        for side, old in s.fog.sides.items():
            if old.members & bit_of(c):
                fog.sides[side] = self.own(side, old, (stance ^ self.was) & stances.UP == 0)
            elif moved and old.members != 0:
                new = self.others(side, old)
                if new is not old:
                    fog.sides[side] = new
        fog.stances = fog.stances.copy()
        fog.stances[c.index] = stance
        fog.lurking = stances.is_lurking(s, fog, self.grid)
        s.fog = fog

    def first_news(self, way: list[int], first: i64, last: i64) -> i64:
        """The first of these steps that a glance from farther on would not make up for.

        That is one at which someone is lost from sight or seen only at its fringe, or a lead is
        reached. If there is none, it is `last`.
        """
        s, mover = self.s, self.changed
        home = mover.at
        for side, old in s.fog.sides.items():
            if old.members == 0:
                continue
            new, own = old.copy(), old.members & bit_of(mover) != 0
            eyes = self.eyes_of(side, old) if old.eyes is None else old.eyes.copy()
            sought = self.strangers(old) if own else [mover]
            for step in range(first, last):
                mover.at = way[step]
                sighted, fringe = new.sighted, new.fringe & ~bit_of(mover)
                if own and self.move_eye(eyes):
                    stances.reach_lead(new, mover)
                for c in sought:
                    self.look_for(c, eyes, new)
                if sighted & ~new.sighted or new.fringe & ~fringe or new.lead != old.lead:
                    last = step
                    break
            mover.at = home
        return last

    def strangers(self, outlook: Outlook) -> list[Creature]:
        return [
            c
            for c in self.s.creatures
            if c.at != NOWHERE and not (c.gone or outlook.members & bit_of(c))
        ]

    def move_eye(self, eyes: list[Eye]) -> bool:
        for place, eye in enumerate(eyes):
            if eye.who == self.changed.index:
                eyes[place] = self.eye(self.changed)
                return True
        return False

    def eye(self, c: Creature) -> Eye:
        return Eye(c.index, self.optics.vista(c.at, c.sheet.span))

    def eyes_of(self, side: str, outlook: Outlook) -> list[Eye]:
        members = [c for c in self.s.creatures if outlook.members & bit_of(c)]
        return [self.eye(c) for c in stances.eyes_among(members, side)]

    def own(self, side: str, old: Outlook, same_eyes: bool) -> Outlook:
        """The outlook of its own side, which looks at everyone again."""
        s, mover, new = self.s, self.changed, old.copy()
        eyes = old.eyes.copy() if old.eyes is not None and same_eyes else self.eyes_of(side, old)
        passed = 0
        if self.move_eye(eyes):
            for sq in stances.squares_passed(s, mover, place_in(self.was)):
                passed |= self.optics.vista(sq, mover.sheet.span).shown
        new.eyes, new.bare = eyes, seen_by(eyes)
        for c in s.creatures:
            if c.at != NOWHERE and not c.gone and not old.members & bit_of(c):
                self.look_for(c, eyes, new)
        self.conclude(old, new, eyes, passed)
        return new

    def others(self, side: str, old: Outlook) -> Outlook:
        """The outlook of another side, which looks only for the one who has moved."""
        new, eyes = old.copy(), old.eyes
        if eyes is None:
            eyes = self.eyes_of(side, old)
            new.eyes, new.bare = eyes, seen_by(eyes)
        self.look_for(self.changed, eyes, new)
        if new.sighted != old.sighted or (new.fringe | old.fringe) & bit_of(self.changed):
            self.conclude(old, new, eyes, 0)
        elif eyes is old.eyes:
            return old
        return new

    def look_for(self, c: Creature, eyes: list[Eye], new: Outlook) -> None:
        bit, corner = bit_of(c), self.grid.masks.bit(c.at)
        near = False
        for eye in eyes:
            if self.meets(eye.vista.near, corner, c):
                if c.height >= 0 and self.meets(eye.vista.open, corner, c):
                    new.sighted, new.fringe = new.sighted | bit, new.fringe & ~bit
                    return
                near = True
        if near:
            for eye in eyes:
                if self.meets(eye.vista.near, corner, c):
                    if stances.notices(self.s, self.s.creatures[eye.who], c):
                        new.sighted |= bit
                        new.fringe |= bit & ~self.s.fog.veiled
                        return
        new.sighted, new.fringe = new.sighted & ~bit, new.fringe & ~bit

    def meets(self, squares: bytes, corner: i64, c: Creature) -> bool:
        return is_set(squares, corner) or (c.sheet.span > 1 and self.meets_body(squares, c))

    def meets_body(self, squares: bytes, c: Creature) -> bool:
        grid = self.grid
        parts = grid.body(c.at, c.sheet.span)
        return any(grid.contains(sq) and is_set(squares, grid.masks.bit(sq)) for sq in parts)

    def conclude(self, old: Outlook, new: Outlook, eyes: list[Eye], passed: int) -> None:
        s, lost = self.s, old.sighted & old.met & ~new.sighted
        new.view = new.bare
        if new.fringe or lost:
            for c in s.creatures:
                if new.fringe & bit_of(c):
                    new.view |= self.grid.masks.around(c.at, c.sheet.span, 0, False)
                elif lost & bit_of(c) and c.up and c.team:
                    new.lead, new.searched = place_in(s.fog.stances[c.index]), 0
        if new.lead != NOWHERE:
            for eye in eyes:
                stances.reach_lead(new, s.creatures[eye.who])
        new.met |= new.sighted & ~s.fog.veiled
        stances.remember(new, new.view | passed if passed else new.view, self.grid)


def seen_by(eyes: list[Eye]) -> int:
    seen = 0
    for eye in eyes:
        seen = seen | eye.vista.shown if seen else eye.vista.shown
    return seen
