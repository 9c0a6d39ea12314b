"""Playing days: one party through several encounters, as `gm go` and `gm rest` would take it."""

from dataclasses import dataclass, replace

from turnwright.board.grid import NOWHERE
from turnwright.bots import play as bots
from turnwright.encounters.placing import Placings
from turnwright.engine import occupancy, roster, things, tolls
from turnwright.engine.schedules import meeting
from turnwright.engine.steps.resting import note_most
from turnwright.lab.fights.batches import Manner, Start
from turnwright.lab.fights.counts import DRAW, Counts, Totals, counts_of
from turnwright.lab.fights.resting import Break, Tallies, run_on
from turnwright.language.rules import Rulebook
from turnwright.model.fog import NO_FOG
from turnwright.model.records import Line, Tally
from turnwright.model.sheets import PARTY
from turnwright.model.state import Creature, State
from turnwright.table import travel

LONG = "long"
WON, LOST = 1, 2  # In place of teams, whose numbers change from fight to fight.
PAUSE = "gm skip 10 min"  # Between two fights with no rest.
STRIDE = 0x9E3779B1  # From one fight's seed to the next's, or the party would roll alike in each.


@dataclass(frozen=True)
class Days(Manner):
    """A job's encounters are played in turn. The last of its counts is of the whole day."""

    rests: tuple[tuple[str, ...], ...] = ()  # Those after each fight but the last.

    def play(self, starts: list[Start], first: int, count: int) -> Totals:
        diary = _Diary(self, starts)
        for number in range(first, first + count):
            diary.live(number)
        return Totals(count, diary.counts(first))

    def tell(self, starts: list[Start], number: int) -> list[str]:
        """The narrator's log of one day."""
        log: list[Line] = []
        _Diary(self, starts, log).live(number)
        return [line.text for line in log if line.text]

    def fights_after(self, stage: int) -> int:
        """Before the next long rest."""
        later = [LONG in rests for rests in self.rests[stage:]]
        return [*later, True].index(True)


def _party_team(s: State) -> int:
    return list(dict.fromkeys(c.sheet.side for c in s.creatures)).index(PARTY)


class _Record:
    def __init__(self, s: State) -> None:
        self.tally = Tally(s.rules)
        self.tally.detailed = True
        self.winners: list[int] = []
        self.lengths: list[int] = []

    def add(self, start: State, s: State, winner: int, rounds: int) -> None:
        s.tally = self.tally
        tolls.count_tolls(start, s, winner)
        self.tally.bereaved[-1] = (self.tally.bereaved[-1] >> _party_team(start) & 1) << WON
        self.winners.append(WON if winner == _party_team(s) else LOST if winner else DRAW)
        self.lengths.append(rounds)


class _Diary:
    def __init__(self, days: Days, starts: list[Start], log: list[Line] | None = None) -> None:
        self.log = log
        self.days, self.book = days, starts[0][0]
        self.scenes = [s.copy() for _, s in starts]
        self.placings = [Placings(s) for s in self.scenes] if days.placings else []
        self.dawn = self.scenes[0]
        note_most(self.dawn)
        self.party = travel.travellers(self.dawn)
        self.fights = [_Record(self.dawn) for _ in starts]
        self.whole = _Record(self.dawn)
        self.deeds, self.spent = Tallies(), Tallies()

    def counts(self, first: int) -> tuple[Counts, ...]:
        *fights, whole = (
            replace(counts_of(each.tally, each.winners, each.lengths, first), examples={})
            for each in [*self.fights, self.whole]
        )
        used_up = sum((each.used_up for each in fights), self.spent)
        return *fights, replace(whole, used_up=used_up, between=self.deeds)

    def live(self, number: int) -> None:
        days, rounds, lost = self.days, 0, 0
        s, dead = self.dawn, list[int]()
        for stage, record in enumerate(self.fights):
            seed = days.seed + stage * STRIDE & 0xFFFFFFFF
            scene = self.placings[stage].draw(seed, number) if self.placings else self.scenes[stage]
            start = _enter(s, scene.copy()) if stage else scene.copy()
            start.tally, start.fights_ahead = record.tally, days.fights_after(stage)
            start.talking = self.log is not None
            s = bots.fight(start, seed, number, days.limit)
            if self.log is not None:
                self.log += [Line(f"Fight {stage + 1} of the day.", ""), *s.lines]
                s.talking = False
            winner, length = bots.winner(s), min(s.round, days.limit)
            record.add(start, s, winner, length)
            rounds, lost = rounds + length, lost | record.tally.bereaved[-1]
            if record.winners[-1] != WON or stage == len(days.rests):
                break
            s = self.take_break(s, days.rests[stage], dead)
            if not roster.party(s):  # The last of it has died since, of a poison, say.
                winner = len(s.creatures)
                break
        for who in dead:
            s.creatures[who].gone = False
        self.whole.add(self.dawn, s, winner, rounds)
        self.whole.tally.bereaved[-1] |= lost  # A rest may have brought back one who was out.

    def take_break(self, s: State, rests: tuple[str, ...], dead: list[int]) -> State:
        """The dead are left behind, and added to `dead`."""
        s.tally = Tally(s.rules)
        self.gather_things(s)
        _withdraw(self.book, s)
        camp = Break(s, self.deeds, self.spent, self.log)
        camp.tend_the_fallen()
        for line in [f"gm rest {rest}" for rest in rests] or [PAUSE]:
            camp.narrate(self.book, line)
            camp.recover()
        camp.heal_the_hurt()
        for c in camp.party:
            occupancy.set_neighbours(camp.s, c, [])
            if camp.is_dead(camp.s, c.index):
                c.gone = True
                dead += [c.index] * (c.index < len(self.dawn.creatures))
        roster.take_stock(camp.s)
        return camp.s

    def gather_things(self, s: State) -> None:
        """The winners pick up what they have thrown or dropped."""
        owners = {self.dawn.things[item].spec: c.index for c in self.party for item in c.things}
        for item in s.creatures[0].things:
            if who := owners.get(s.things[item].spec):
                things.receive(s, s.creatures[who], item)


def _withdraw(book: Rulebook, s: State) -> None:
    meeting.leave_fight(s)
    travel.depart(book, s)
    s.grid, s.fog, s.dark, s.dim = None, NO_FOG, False, False
    party = travel.travellers(s)
    for c in party:
        c.near = [other.index for other in party if other is not c]
    roster.take_stock(s)
    run_on(s)


def _enter(s: State, scene: State) -> State:
    def fights(c: Creature) -> bool:
        return c.sheet.side != PARTY and not (c.gone or c.sheet.is_object)

    known = len(s.creatures)
    travel.enter(s, scene, NOWHERE)
    meeting.start_fight(s, list(filter(fights, s.creatures[known:])))
    return s
