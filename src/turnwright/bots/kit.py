"""What a creature can do, sorted by what it is good for. It is read once, and cached."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from turnwright.bots.burdens import EDGE, burden_of
from turnwright.bots.forecast import Forecast
from turnwright.bots.ploys import (
    HELD,
    STOWED,
    Ploy,
    all_ploys,
    has_form,
    read_terms,
    rehearsal,
)
from turnwright.bots.prospects import Matchup, match
from turnwright.bots.stage import ME, OTHER, Stage, nobody
from turnwright.engine.frames import Command
from turnwright.engine.grid import square
from turnwright.engine.rules import ON_TURN, Action, Trait
from turnwright.engine.sheets import Sheet
from turnwright.engine.state import Creature, State
from turnwright.engine.steps.moving import Move
from turnwright.engine.steps.routing import WALK

MOST_SHEETS: Final = 2000
MOST_KITS: Final = 32  # For one sheet, which has one for each set of things that it has carried.


class Aid:
    """A ploy that helps its user, or an ally."""

    def __init__(self, ploy: Ploy, to_ally: bool, forecast: Forecast, reach: int) -> None:
        self.ploy = ploy
        self.to_ally = to_ally
        self.reach = reach
        self.heals = forecast.healing > 0
        self.only_revives = False
        # One who has any of these has the boon already, or another that it would end.
        self.gives = forecast.lays if to_ally else forecast.takes | forecast.clears


class Kit:
    def __init__(self, s: State, c: Creature) -> None:
        self.sheet = c.sheet
        self.things = c.things
        self.specs = [s.things[item].spec for item in c.things]
        self.options = s.options
        self.ending: Ploy | None = None
        self.walking: Ploy | None = None
        self.gait: Move | None = None
        self.keeps_distance = False  # Its move can stop at a stated distance.
        self.opening: list[Action] = []
        self.strikes: list[Ploy] = []
        self.dashes: list[Ploy] = []
        self.aids: list[Aid] = []
        self.recoveries: list[Ploy] = []
        self.pressing = 0  # Conditions that are worth an attack to be rid of.
        self.guards: list[Ploy] = []  # For when there is nothing better to do.
        self.pauses: list[Ploy] = []  # They do nothing that a bot can read, good or bad.
        self.matchups: list[Matchup | None] = []

        stage = Stage(s, c, nobody(s, c))
        others = self.find_strikes(stage)
        usual = match(stage, self.strikes)
        self.typical = usual.steady
        self.blows = [p.ploy for p in usual.prospects if 3 * p.harm > usual.steady]
        self.range: i64 = usual.range
        main = usual.slots or 1
        for ploy in self.strikes:
            ploy.main = ploy.slots() & main != 0
        for ploy in others:
            self.sort(stage, ploy, main)
        self.dashes = [p for p in self.dashes if not p.main] + [p for p in self.dashes if p.main]
        self.find_doors(stage)
        # One strike for each way of paying, to see at a glance whether any is still open.
        self.gates = list({ploy.terms(): ploy for ploy in self.strikes}.values())

    def against(self, s: State, c: Creature, target: Creature) -> Matchup:
        index, known = target.index, self.matchups
        found = known[index] if index < len(known) else None
        if found is None or found.sheet is not target.sheet:
            known.extend([None] * (index + 1 - len(known)))
            found = known[index] = self.size_up(s, c, target.sheet)
        return found

    def size_up(self, s: State, c: Creature, sheet: Sheet) -> Matchup:
        """One of a crowd of the same stat block is as good to know as another."""
        for known in self.matchups:
            if known is not None and is_alike(known.sheet, sheet):
                return Matchup(sheet, known.prospects)
        return match(Stage(s, c, sheet), self.strikes)

    def find_strikes(self, stage: Stage) -> list[Ploy]:
        """Keep what hurts an enemy, and return the rest, the moves first."""
        rest: list[Ploy] = []
        draws: list[Ploy] = []
        for ploy in all_ploys(stage):
            f = rehearsal(stage, ploy)
            if read_terms(stage, ploy, f):
                stage.afflict(stage.other, ploy.needs_of_target)
                forecast = Forecast(stage.s, ME, False).of(f)
                stage.afflict(stage.other, 0)
                if forecast.harm > 0 or (forecast.alters_others and forecast.worth > 0):
                    ploy.limited, ploy.ties = forecast.limited, forecast.ties
                    self.strikes.append(ploy)
                    continue
                if forecast.holds and ploy.item and not ploy.targeted:
                    draws.append(ploy)
            rest.append(ploy)
        for strike in self.strikes:
            if strike.grip == HELD and not any(draws_itself(strike, p) for p in self.strikes):
                strike.draws = [p for p in draws if p.item == strike.item]
        moves = [p for p in rest if p.action.planned is not None]
        return moves + [p for p in rest if p.action.planned is None]

    def sort(self, stage: Stage, ploy: Ploy, main: int) -> None:
        s = stage.s
        gait = ploy.action.planned
        if isinstance(gait, Move):
            if ploy.targeted and gait.style == WALK:
                self.weigh_gait(stage, ploy, gait)
            return
        f = rehearsal(stage, ploy, ME)
        if read_terms(stage, ploy, f):
            ploy.main = s.rules.simultaneous or ploy.slots() & main != 0
            self.sort_own(stage, ploy, Forecast(s, ME, False).of(f))
        if ploy.targeted:
            stage.set_friendly(True)
            self.sort_for_ally(stage, ploy, main)
            stage.set_friendly(False)

    def sort_own(self, stage: Stage, ploy: Ploy, forecast: Forecast) -> None:
        rules = stage.s.rules
        ploy.limited, ploy.ties = forecast.limited, forecast.ties
        for trait in rules.conditions:
            if trait.bit & forecast.clears & ~rules.out and not ploy.targeted:
                burden = burden_of(stage.s, trait, ME)
                if burden > 0 or self.slows(stage, trait):
                    ploy.clears |= trait.bit
                    self.pressing |= trait.bit if burden >= EDGE else 0
        if forecast.ends and not forecast.worth:
            self.ending = self.ending or ploy
        elif forecast.feet > 0:
            self.dashes.append(ploy)
        elif ploy.clears and forecast.worth >= 0:
            self.recoveries.append(ploy)
        elif forecast.takes & rules.secret:
            return  # Bots that hid from each other would never finish a fight.
        elif self.is_worth_it(ploy, forecast):
            self.aids.append(Aid(ploy, False, forecast, 0))
        elif not (ploy.targeted or ploy.item or forecast.limited or forecast.asks):
            if forecast.worth > 0:
                ploy.ties |= forecast.takes
                self.guards.append(ploy)
            elif forecast.worth == 0 and not (ploy.needs or forecast.takes):
                self.pauses.append(ploy)

    def sort_for_ally(self, stage: Stage, ploy: Ploy, main: int) -> None:
        f = rehearsal(stage, ploy, OTHER)
        if not read_terms(stage, ploy, f):
            return
        ploy.main = stage.s.rules.simultaneous or ploy.slots() & main != 0
        hp = stage.other.hp
        stage.other.hp = 1
        standing = Forecast(stage.s, ME, False).of(f)
        stage.other.hp = 0
        fallen = Forecast(stage.s, ME, False).of(f)
        stage.other.hp = hp
        forecast = standing if standing.healing or not fallen.healing else fallen
        if (forecast.healing or forecast.alters_others) and self.is_worth_it(ploy, forecast):
            ploy.limited, ploy.ties = forecast.limited, forecast.ties
            aid = Aid(ploy, True, forecast, stage.reach(f, ploy.tests))
            aid.only_revives = forecast is fallen
            self.aids.append(aid)

    def is_worth_it(self, ploy: Ploy, forecast: Forecast) -> bool:
        if ploy.main and not (forecast.healing or forecast.limited or forecast.lasts):
            return False  # It would be taken every turn, and no blow ever struck.
        least = self.typical if ploy.main and not forecast.healing else 0
        return forecast.worth > least and forecast.turns == 1

    def weigh_gait(self, stage: Stage, ploy: Ploy, gait: Move) -> None:
        """Of the ways to walk, keep the first; but one that costs only movement comes before it."""
        if not read_terms(stage, ploy, rehearsal(stage, ploy)) or ploy.needs:
            return
        if self.walking is None or (self.walking.cost is not None and ploy.cost is None):
            self.walking, self.gait = ploy, gait
            self.keeps_distance = any("DISTANCE" in form.parts for form in ploy.action.forms)

    def slows(self, stage: Stage, trait: Trait) -> bool:
        s, walking, gait = stage.s, self.walking, self.gait
        if walking is None or gait is None:
            return False
        f = walking.command(ME, OTHER)
        unhindered = gait.rate(s, f)
        stage.afflict(stage.me, trait.bit)
        slowed = gait.rate(s, f) > unhindered
        stage.afflict(stage.me, 0)
        return slowed

    def find_doors(self, stage: Stage) -> None:
        for action in stage.s.rules.actions:
            if action.timing == ON_TURN and has_form(action, "SQUARE"):
                f = Command(action, ME)
                f.square = square(0, 1)
                if Forecast(stage.s, ME, False).of(f).opens:
                    self.opening.append(action)

    def fits(self, s: State, c: Creature) -> bool:
        if self.things != c.things or self.options != s.options:
            return False
        return all(s.things[item].spec is self.specs[n] for n, item in enumerate(c.things))


def draws_itself(strike: Ploy, other: Ploy) -> bool:
    return other.action is strike.action and other.item == strike.item and other.grip == STOWED


def is_alike(a: Sheet, b: Sheet) -> bool:
    """Whether two stat blocks differ only in name."""
    return a.source.replace(f'"{a.id}"', "", 1) == b.source.replace(f'"{b.id}"', "", 1)


_BY_SHEET: Final[dict[Sheet, list[Kit]]] = {}
_BY_INDEX: Final[list[Kit | None]] = []  # The last used by each creature: a turn hashes nothing.


def kit_of(s: State, c: Creature) -> Kit:
    kit = _BY_INDEX[c.index] if c.index < len(_BY_INDEX) else None
    if kit is None or kit.sheet is not c.sheet or kit.things is not c.things:
        return look_up(s, c)
    return kit if kit.options is s.options else look_up(s, c)


def look_up(s: State, c: Creature) -> Kit:
    if len(_BY_SHEET) > MOST_SHEETS:
        _BY_SHEET.clear()
    kits = _BY_SHEET.setdefault(c.sheet, [])
    fitting = [kit for kit in kits if kit.fits(s, c)]
    if fitting:
        kit = fitting[0]
        kit.things, kit.options = c.things, s.options
    else:
        kit = Kit(s, c)
        kits.insert(0, kit)
        del kits[MOST_KITS:]
    _BY_INDEX.extend([None] * (c.index + 1 - len(_BY_INDEX)))
    _BY_INDEX[c.index] = kit
    return kit
