"""A bare stage on which to try out one creature's commands on another.

What is learned here is cached, so it must follow from the two stat blocks alone. Were it to
depend on how a fight stood, a seed would not always give the same fight.
"""

from math import isqrt
from typing import Final

from turnwright.board.grid import square
from turnwright.engine import tracks
from turnwright.engine.roster import leave_out_needless
from turnwright.engine.stats import fill_budgets, set_resource
from turnwright.engine.things import hands_of
from turnwright.model.frames import Frame
from turnwright.model.records import Tally
from turnwright.model.rules import MAX_HP, Expr, Trait
from turnwright.model.sheets import WEAPON, Sheet
from turnwright.model.state import ACTIVE, NO_RIVALS, Creature, Effect, State, Thing

ME: Final = 1
OTHER: Final = 2
FARTHEST: Final = 400  # squares
PLENTY: Final = 1000
SOME_BOXES: Final = 6


class Stage:
    def __init__(self, real: State, c: Creature, other: Sheet) -> None:
        s = State(real.rules, Tally(real.rules))
        s.options, s.round, s.current, s.order = real.options, 1, ME, [ME, OTHER]
        s.resisting = bool(other.scales or real.rules.taken.modifiers or real.rules.tracks)
        for sheet in (real.creatures[0].sheet, c.sheet, other):
            actor = Creature(sheet, len(s.creatures), [0] * len(s.rules.budgets))
            actor.team, actor.up, actor.hp = actor.index, actor.index > 0, sheet.stats[MAX_HP]
            s.creatures.append(actor)
        self.s = s
        self.batches: dict[int, list[tuple[list[Effect], int]]] = {}
        self.me = s.creatures[ME]
        self.other = s.creatures[OTHER]
        self.me.turn, self.me.things, self.me.at = ACTIVE, c.things, square(0, 0)
        s.things = [real.things[0]] * len(real.things)
        funds: dict[str, int] = {}
        for item in c.things:
            spec = real.things[item].spec
            for offset, part in enumerate([spec, *spec.riders]):
                s.things[item + offset] = Thing(part, ME)
            s.things[item].attuned = 0 if spec.attunement is None else ME
            funds.update(dict.fromkeys(spec.cost, PLENTY))
        for action in s.rules.actions:
            funds.update({outlay.name: PLENTY for outlay in action.outlays})
        self.me.resources = funds
        leave_out_needless(s)
        fill_budgets(s, self.me)
        self.set_apart(1)

    def add_twin(self) -> int:
        """One more like the other, on the same square."""
        s, other = self.s, self.other
        twin = other.copy()
        twin.index = len(s.creatures)
        s.creatures.append(twin)
        s.order = [*s.order, twin.index]
        return twin.index

    def crowd(self) -> None:
        """Put one more like the other at its elbow, until `uncrowd`."""
        self.s.creatures[self.add_twin()].at = square(0, self.me.sheet.span)
        self.s.rivals = NO_RIVALS

    def uncrowd(self) -> None:
        s = self.s
        s.creatures, s.order, s.rivals = s.creatures[:-1], s.order[:-1], NO_RIVALS

    def set_apart(self, squares: int) -> None:
        self.other.at = square(self.me.sheet.span - 1 + squares, 0)

    def set_friendly(self, friendly: bool) -> None:
        self.other.team = ME if friendly else OTHER

    def mark(self, c: Creature, nearly: bool) -> None:
        """Fill all but one box of each of its tracks, or else clear them."""
        for track in self.s.rules.tracks:
            set_resource(c, track.name, max(0, tracks.size(self.s, c, track) - 1) if nearly else 0)

    def allows(self, f: Frame, tests: list[Expr]) -> bool:
        return all(test.num(self.s, f) != 0 for test in tests)

    def reach(self, f: Frame, tests: list[Expr]) -> int:
        """The most squares apart at which the tests hold, given that they hold side by side."""
        near, far = 1, FARTHEST + 1
        trial = 2  # Most commands reach no farther, so this settles them at once.
        while far - near > 1:
            self.set_apart(trial)
            if self.allows(f, tests):
                near = trial
            else:
                far = trial
            trial = (near + far) // 2
        self.set_apart(1)
        return near

    def allows_later(self, f: Frame, test: Expr) -> bool:
        """Whether the test would hold with both of them hurt, and every counter high."""
        s, me, other = self.s, self.me, self.other
        funds, theirs, hp, other_hp = me.resources, other.resources, me.hp, other.hp
        me.hp = other.hp = 1
        try:
            if test.num(s, f):  # A high counter may be one that lowers the most hit points.
                return True
            names = [*funds, *s.rules.counters, *[track.name for track in s.rules.tracks]]
            me.resources = other.resources = dict.fromkeys(names, PLENTY)
            return test.num(s, f) != 0
        except IndexError:  # The counter holds a creature or a thing, so there is no telling.
            return True
        finally:
            me.resources, other.resources, me.hp, other.hp = funds, theirs, hp, other_hp

    def arm(self, item: int, most: int) -> int:
        """Put this thing in hand, and then other weapons, up to so many. It returns how many."""
        held = 0
        things, hands = self.s.things, hands_of(self.s, self.me)
        for other in self.me.things:
            things[other].held = False
        weapons = [other for other in self.me.things if things[other].spec.kind == WEAPON]
        for other in [item, *weapons]:
            thing = things[other]
            if thing.spec.solid and not thing.held and thing.spec.hands <= hands and held < most:
                thing.held = True
                hands, held = hands - thing.spec.hands, held + 1
        return held

    def allows_empty_handed(self, f: Frame, test: Expr) -> bool:
        held = [self.s.things[item] for item in self.me.things if self.s.things[item].held]
        for thing in held:
            thing.held = False
        holds = test.num(self.s, f) != 0
        for thing in held:
            thing.held = True
        return holds

    def unlocking(self, f: Frame, test: Expr, c: Creature) -> int:
        """The conditions of this creature's, any one of which would make the test hold.

        Most tests ask about none, so they are tried a row at a time, and again a column at a time,
        in case another of its row spoils a condition's trial.
        """
        s, mask, traits = self.s, 0, self.s.rules.conditions
        if c.index not in self.batches:
            effects = [self.effect(c, trait) for trait in traits]
            side = isqrt(len(effects)) + 1
            rows = [effects[n * side : (n + 1) * side] for n in range(side)]
            batches = [x for x in rows + [effects[n::side] for n in range(side)] if x]
            self.batches[c.index] = [(x, sum([traits[e.trait].bit for e in x])) for x in batches]
        for batch, bits in self.batches[c.index]:
            s.effects, c.conditions = batch, bits
            for e in batch if test.num(s, f) else []:
                s.effects, c.conditions = [e], traits[e.trait].bit
                mask |= c.conditions if test.num(s, f) else 0
        self.afflict(c, 0)
        return mask

    def effect(self, c: Creature, trait: Trait) -> Effect:
        e = Effect(trait.name, c.index)
        e.trait, e.source = trait.index, ME + OTHER - c.index
        return e

    def afflict(self, c: Creature, mask: int) -> None:
        """Let the only effect on the stage be the first of these conditions, from the other."""
        self.s.effects, c.conditions = [], 0
        if mask:
            trait = self.s.rules.conditions[(mask & -mask).bit_length() - 1]
            self.s.effects, c.conditions = [self.effect(c, trait)], trait.bit


def nobody(s: State, like: Creature) -> Sheet:
    """An opponent of the same bulk, with nothing else to it."""
    sheet = Sheet("")
    sheet.stats = [stat.default for stat in s.rules.stats]
    sheet.stats[MAX_HP] = like.sheet.stats[MAX_HP]
    for track in s.rules.tracks:  # It has every one, so that harm to any of them shows.
        sheet.stats[track.size.index] = like.sheet.stats[track.size.index] or SOME_BOXES
        sheet.stated.add(track.size.name)
    sheet.size = 0
    return sheet
