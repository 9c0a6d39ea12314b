"""What a party does for itself between the fights of a day. It names no action or condition.

A deed is tried on a copy of the game, and kept if it has helped.
"""

from collections import Counter
from collections.abc import Iterator

from turnwright.bots import play as bots
from turnwright.bots.evaluate.kit import kit_of
from turnwright.encounters.sources import Importer
from turnwright.engine import answers, conditions, loop, tolls
from turnwright.engine.actions import check, has_any
from turnwright.engine.schedules import between
from turnwright.engine.things import can_afford
from turnwright.language.rules import Rulebook
from turnwright.model.frames import Command
from turnwright.model.records import Line, Toll
from turnwright.model.rules import MAX_HP, ON_TURN, OUTSIDE_FIGHTS, Action
from turnwright.model.state import OVER, Creature, State
from turnwright.table.errors import Refused
from turnwright.table.play import accept
from turnwright.table.seats import NARRATOR
from turnwright.table.travel import travellers

Tallies = Counter[tuple[int, str]]

MOST_TRIES = 5  # At first aid, for one who is down.
MOST_DEEDS = 40  # By one creature in one break.
RESTED = 0.8  # Below this share of its hit points a creature takes what a break offers,
HEALED = 0.5  # and below this, spells and potions too.


def run_on(s: State) -> None:
    loop.run(s)
    while bots.answer(s):
        pass
    if s.asking != OVER:
        raise Refused("not-allowed", "Between fights, the rules ask what only a narrator can say.")


class Break:
    """`s` is the game as it stands, with no map, and everyone next to everyone else."""

    def __init__(self, s: State, deeds: Tallies, spent: Tallies, log: list[Line] | None) -> None:
        self.s = s
        self.deeds = deeds  # By creature, and the name of the thing or else of the action.
        self.spent = spent
        self.log = log

    @property
    def party(self) -> list[Creature]:
        return travellers(self.s)

    def tend_the_fallen(self) -> None:
        for who in [c.index for c in self.party if not c.up]:
            if not self.heal(who):
                for _ in range(MOST_TRIES):
                    if not self.give_first_aid(who):
                        break

    def recover(self) -> None:
        for who in [c.index for c in self.party]:
            for _ in range(MOST_DEEDS):
                if not self.take_ease(who):
                    break

    def heal_the_hurt(self) -> None:
        for who in [c.index for c in self.party]:
            for _ in range(MOST_DEEDS):
                if not (self.is_below(who, HEALED) and self.heal(who)):
                    break

    def is_below(self, who: int, share: float) -> bool:
        c = self.s.creatures[who]
        return c.hp < share * c.sheet.stats[MAX_HP]

    def is_dead(self, s: State, who: int) -> bool:
        return tolls.is_dead(s, s.creatures[who], s.creatures[who].team)

    def heal(self, who: int) -> bool:
        """With what is free before what is not, a spell before an item, and the lowest level."""
        s, hp = self.s, self.s.creatures[who].hp
        if self.is_dead(s, who):
            return False
        aids = [
            (c, aid.candidate)
            for c in self.party
            for aid in (kit_of(s, c).aids if c.up else ())
            if aid.heals and aid.to_ally == (c.index != who)
            if can_afford(s, c, aid.candidate.item)
        ]
        aids.sort(
            key=lambda each: (
                each[1].limited,
                each[1].spec.solid,
                min(each[1].spec.costs, default=0),
            )
        )
        for c, candidate in aids:
            f = candidate.command(c.index, who)
            if (after := self.attempt(f)) and after.creatures[who].hp > hp:
                return self.keep(f, after)
        return False

    def give_first_aid(self, who: int) -> bool:
        """That is whatever can be done to one who is down, and not to one who stands."""
        s = self.s
        if s.creatures[who].up or self.is_dead(s, who):
            return False
        risen = s.copy()
        conditions.set_hp(risen, risen.creatures[who], 1)
        conditions.settle(risen)
        for c in self.party:
            hostile = [strike.action for strike in kit_of(s, c).strikes] if c.up else []
            for action in self.open_to(c, ON_TURN, ["TARGET"]) if c.up else ():
                f = _aimed(action, c, who)
                is_aid = action not in hostile and check(between.afresh(risen, c.index), f.copy())
                if is_aid and (after := self.attempt(f)):
                    return self.keep(f, after)
        return False

    def take_ease(self, who: int) -> bool:
        """One deed of those that are for between fights, if it gives something back."""
        s, c = self.s, self.s.creatures[who]
        if not c.up:
            return False
        deeds = [Command(action, who) for action in self.open_to(c, OUTSIDE_FIGHTS, [])]
        deeds += [_aimed(x, c, who) for x in self.open_to(c, OUTSIDE_FIGHTS, ["TARGET"])]
        deeds += [
            x.command(who, 0)
            for x in kit_of(s, c).recoveries
            if c.conditions & x.clears and not x.limited
        ]
        for f in deeds:
            if (after := self.attempt(f)) is None:
                continue
            now = after.creatures[who]
            healed = now.hp > c.hp and self.is_below(who, RESTED)
            if healed or _stock(now) > _stock(c) or _ailments(after, now) < _ailments(s, c):
                return self.keep(f, after)
        return False

    def open_to(self, c: Creature, timing: int, slots: list[str]) -> Iterator[Action]:
        for action in self.s.rules.actions:
            is_own = action.timing == timing and (not action.needs or has_any(c, action.needs))
            if is_own and any(form.slots == slots for form in action.forms):
                yield action

    def attempt(self, f: Command) -> State | None:
        after = self.s.copy()
        after.talking = self.log is not None
        if answers.act(after, f.copy()) is not None:
            return None
        run_on(after)
        return after

    def keep(self, f: Command, after: State) -> bool:
        self.deeds[f.me, after.things[f.item].spec.name if f.item else f.deed.name] += 1
        tolls.count_spending(self.s, after, f.me, toll := Toll())
        self.spent.update({(f.me, name): n for name, n in toll.spent.items()})
        self.go_on_from(after)
        return True

    def narrate(self, book: Rulebook, command: str) -> None:
        after = accept(book, self.s, NARRATOR, command, Importer(None))
        after.talking = self.log is not None
        run_on(after)
        self.go_on_from(after)

    def go_on_from(self, after: State) -> None:
        if self.log is not None:
            self.log += after.lines
        self.s, after.talking = after, False


def _aimed(action: Action, c: Creature, target: int) -> Command:
    f = Command(action, c.index)
    f.target = target
    return f


def _stock(c: Creature) -> int:
    most = c.most | c.sheet.most
    return sum(min(c.resources.get(name, 0), amount) for name, amount in most.items())


def _ailments(s: State, c: Creature) -> int:
    """Those of its conditions that would not pass by themselves, with their levels."""
    borne = [e for e in s.effects if e.bearer == c.index and e.ends_at < 0]
    return sum(1 + e.number for e in borne if conditions.is_shown(s, e) and e.terms is None)
