"""What a creature can do, sorted by what it is good for. It is read once, and cached."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from turnwright.board.grid import square
from turnwright.bots.evaluate.candidates import (
    HELD,
    STOWED,
    Candidate,
    all_candidates,
    has_form,
    read_cost,
    read_terms,
    rehearse,
)
from turnwright.bots.evaluate.conditions import EDGE, burden_of, has_step, punch, spoils_attacks
from turnwright.bots.evaluate.forecast import Forecast, Swing
from turnwright.bots.evaluate.matchups import LONGEST_REACH, Matchup, Prospect, match
from turnwright.bots.evaluate.rehearsal import ME, OTHER, PLENTY, Stage, nobody
from turnwright.bots.evaluate.riders import riders_of
from turnwright.bots.evaluate.ripostes import Repertoire, Riposte, prospect_of
from turnwright.bots.evaluate.threats import Threat
from turnwright.engine.expressions.basics import Words
from turnwright.engine.steps.moving import Move
from turnwright.engine.steps.postponing import Postpone
from turnwright.engine.steps.routing import WALK
from turnwright.engine.steps.shifting import Shift
from turnwright.engine.steps.timing import EndTurn, GoNext
from turnwright.model.frames import NO_VALUES, Command
from turnwright.model.rules import ON_TURN, Action, Modifier, Trait
from turnwright.model.sheets import ABILITY, SPELL, Sheet
from turnwright.model.state import Creature, State

MOST_SHEETS: Final = 2000
MOST_KITS: Final = 32  # For one sheet, which has one for each set of things that it has carried.


class Aid:
    """A candidate that helps its user, or an ally."""

    def __init__(self, candidate: Candidate, to_ally: bool, forecast: Forecast, reach: int) -> None:
        self.candidate = candidate
        self.to_ally = to_ally
        self.reach = reach
        self.worth = forecast.worth  # To one stand-in.
        who = OTHER if to_ally else ME
        self.swing = next((x for x in forecast.swings if x.who == who), Swing(who))
        self.healing = forecast.healing
        self.heals = forecast.healing > 0
        self.only_revives = False
        # A knack that spends a resource is kept for its moment.
        self.timed = bool(candidate.action.outlays) and not (self.heals or to_ally)
        self.renews = forecast.renews
        self.lasts = forecast.lasts
        self.slight = False  # To one who stands and ails in no way, it is never worth an attack.
        # One who has any of these has the boon already, or another that it would end.
        self.gives = (
            forecast.lays if to_ally else (forecast.takes | forecast.clears) & ~forecast.ties
        )


class Spur:
    """Something that costs no attack, and makes this turn's blows harder."""

    def __init__(self, candidate: Candidate, gain: int, cost: int) -> None:
        self.candidate = candidate
        self.gain = gain  # In hundredths of a blow.
        self.cost = cost


class Kit:
    def __init__(self, s: State, c: Creature) -> None:
        self.sheet = c.sheet
        self.things = c.things
        self.specs = [s.things[item].spec for item in c.things]
        self.options = s.options
        self.ending: Candidate | None = None
        self.just_ends = False  # That costs nothing, and does nothing but end the turn.
        self.walking: Candidate | None = None
        self.gait: Move | None = None
        self.keeps_distance = False  # Its move can stop at a stated distance.
        self.picks_squares = False  # Or at a square.
        self.opening: list[Action] = []
        self.strikes: list[Candidate] = []
        self.dashes: list[Candidate] = []
        self.aids: list[Aid] = []
        self.recoveries: list[Candidate] = []
        self.pressing = 0  # Conditions that are worth an attack to be rid of.
        self.guards: list[Candidate] = []  # For when there is nothing better to do.
        self.pauses: list[Candidate] = []  # They do nothing that a bot can read, good or bad.
        self.boons: list[Aid] = []  # Worth an attack only if shared, or if there is none to make.
        self.blinks: list[Candidate] = []  # Teleports.
        self.shifts: list[Candidate] = []  # They move a zone onto someone.
        self.delay: Action | None = None  # It puts off another action until the next beat.
        self.spurs: list[Spur] = []
        self.handing: Candidate | None = None  # It ends the turn, and names who is next.
        self.hides: list[Candidate] = []  # Ways to hide that cost no attack.
        self.repertoires: dict[Action, Repertoire] = {}  # By reaction, as they are needed.
        self.met: list[Sheet | None] = []  # By creature: its sheet when it was last sized up,
        self.sized: list[Matchup | None] = []  # and what came of that.

        stage = Stage(s, c, nobody(s, c))
        self.punch = punch(stage.s, stage.me)
        others = self.find_strikes(stage)
        usual = match(stage, self.strikes)
        self.typical = usual.steady
        self.wards = wards_of(stage, usual)
        self.blows = [p.candidate for p in usual.prospects if 3 * p.harm > usual.steady]
        self.range: i64 = usual.range
        main = usual.slots or 1
        for candidate in self.strikes:
            candidate.main = s.rules.simultaneous or candidate.slots & main != 0
        self.mainstay = usual.mainstays[0] if usual.mainstays else None
        cost = None if self.mainstay is None else self.mainstay.candidate.cost
        # What a turn gives it of what its blows cost, if that is enough for several of them.
        self.several = 0
        if cost is not None and cost.rest is None and not s.rules.simultaneous:
            full = stage.me.budget[cost.budget]
            self.several = full if full >= 2 * cost.amount else 0
        self.pays: i64 = -1 if cost is None else cost.budget
        if cost is None and s.rules.budgets and not s.rules.budgets[0].live:
            self.pays = 0
        for candidate in others:
            self.sort(stage, candidate, main)
        ranked = sorted([(-guard.shelter, n) for n, guard in enumerate(self.guards)])
        self.guards = [self.guards[entry[1]] for entry in ranked]
        self.dashes = [p for p in self.dashes if not p.main] + [p for p in self.dashes if p.main]
        cures = [aid for aid in self.aids if aid.heals and aid.to_ally and not aid.candidate.main]
        self.cure = cures[0] if cures else None  # It heals friends, and still attacks.
        on_turn = 0
        for candidate in [
            *self.strikes,
            *self.blinks,
            *[x.candidate for x in self.aids + self.boons],
        ]:
            on_turn |= candidate.slots
        # Its spells that take time which no turn of its would spend. They are for answering others.
        self.counters = [
            item
            for item, spec in zip(self.things, self.specs)  # noqa: B905 (`strict` is not compiled)
            if spec.costs and spec.budget is not None and not on_turn >> spec.budget.index & 1
        ]
        self.quick_dash = any(not x.main and x.is_open(stage.me) for x in self.dashes)
        self.find_doors(stage)
        # One strike for each way of paying, to see at a glance whether any is still open.
        gates = {candidate.terms(): candidate for candidate in self.strikes}
        self.gates, terms = list(gates.values()), list(gates)
        for candidate in self.strikes if len(terms) < 60 else []:
            candidate.terms_bit = 1 << terms.index(candidate.terms())
        self.riders = riders_of(stage.s, stage.me)
        self.threat = Threat(usual, sum([rider.harm for rider in self.riders]) // 2)
        rolls = [p.roll for p in usual.prospects if p.roll is not None]
        # The conditions that give its attacks an edge, good or bad: its own, and its target's.
        self.edged = self.exposed = 0
        self.opportunist = False  # A feature does so, as a wolf's against one that its pack is at.
        for modifier in rolls[0].kind.modifiers if rolls else []:
            self.note_edge(modifier)
        harmful = [p for p in usual.prospects if p.harm > 0 or p.candidate.limited]
        # It has nothing to choose but whom to hit.
        extras = self.aids or self.boons or self.riders or self.hides or self.spurs
        self.plain = not (extras or self.several or any(x.cues for x in self.blows)) and all(
            is_plain(p) for p in harmful
        )

    def actions_left(self, c: Creature) -> int:
        """Of what its blows are paid with. Where they cost nothing, there is always one."""
        return 1 if self.pays < 0 else c.budget[self.pays]

    def note_edge(self, modifier: Modifier) -> None:
        trait = modifier.trait
        if trait is None or (modifier.edge is None and not modifier.gives):
            return
        if not trait.feature:
            self.exposed |= trait.bit if modifier.against else 0
            self.edged |= 0 if modifier.against else trait.bit
        elif self.sheet.features & trait.bit and modifier.when is not None and not modifier.against:
            self.opportunist = self.opportunist or (
                modifier.edge is not None and modifier.edge.throws > 0
            )

    def forecast(self, s: State, who: int, live: bool) -> Forecast:
        forecast = Forecast(s, who, live)
        forecast.punch, forecast.wards = self.punch, self.wards
        return forecast

    def against(self, s: State, c: Creature, target: Creature) -> Matchup:
        index = target.index
        found = self.sized[index] if index < len(self.sized) else None
        if found is None or self.met[index] is not target.sheet:
            self.met.extend([None] * (index + 1 - len(self.met)))
            self.sized.extend([None] * (index + 1 - len(self.sized)))
            found = self.sized[index] = self.size_up(s, c, target.sheet)
            self.met[index] = target.sheet
        return found

    def repertoire(self, s: State, c: Creature, action: Action) -> Repertoire:
        found = self.repertoires.get(action)
        if found is None:
            found = self.repertoires[action] = Repertoire(Stage(s, c, nobody(s, c)), action)
        return found

    def riposte(self, s: State, c: Creature, riposte: Riposte, target: Creature) -> Prospect:
        known = self.against(s, c, target).ripostes
        found = known.get(riposte.candidate)
        if found is None:
            found = known[riposte.candidate] = prospect_of(Stage(s, c, target.sheet), riposte)
        return found

    def size_up(self, s: State, c: Creature, sheet: Sheet) -> Matchup:
        """One of a crowd of the same stat block is as good to know as another."""
        for known in self.sized:
            if known is not None and is_alike(known.sheet, sheet):
                return known
        return match(Stage(s, c, sheet), self.strikes)

    def find_strikes(self, stage: Stage) -> list[Candidate]:
        """Keep what hurts an enemy, and return the rest, the moves first."""
        rest: list[Candidate] = []
        draws: list[Candidate] = []
        vague: list[Candidate] = []  # They do something to a foe, but nothing that can be read.
        harms = False
        for candidate in all_candidates(stage):
            f = rehearse(stage, candidate)
            if read_terms(stage, candidate, f) and not is_for_fallen(stage, candidate):
                f = rehearse(stage, candidate) if candidate.doubtful else f
                stage.afflict(stage.other, candidate.needs_of_target)
                forecast = on_any_kind(stage, f)
                stage.afflict(stage.other, 0)
                harms = harms or forecast.harm > 0
                if forecast.touches and candidate.targeted and forecast.worth >= 0:
                    vague.append(candidate)
                if is_hostile(forecast):
                    candidate.limited, candidate.ties = forecast.limited, forecast.ties
                    candidate.keeps, candidate.cues = forecast.keeps, forecast.cues
                    candidate.gropes = forecast.fells and not forecast.limited
                    self.strikes.append(candidate)
                    continue
                if forecast.holds and candidate.item and not candidate.targeted:
                    draws.append(candidate)
            rest.append(candidate)
        for candidate in (
            []
            if harms or not stage.s.rules.out
            else [x for x in vague if not x.item or x.spec.aimed]
        ):
            candidate.gropes = True
            if candidate in rest:
                rest.remove(candidate)
                self.strikes.append(candidate)
        for strike in self.strikes:
            if strike.grip == HELD and not any(draws_itself(strike, p) for p in self.strikes):
                strike.draws = [p for p in draws if p.item == strike.item]
        moves = [p for p in rest if p.action.planned is not None]
        return moves + [p for p in rest if p.action.planned is None]

    def sort(self, stage: Stage, candidate: Candidate, main: int) -> None:
        s = stage.s
        gait = candidate.action.planned
        if isinstance(gait, Move):
            if candidate.targeted and gait.style == WALK:
                self.weigh_gait(stage, candidate, gait)
                candidate.main = candidate.slots & main != 0
            return
        program = candidate.action.program
        f = rehearse(stage, candidate, ME)
        if candidate.targeted and not candidate.item and candidate.action.default_item is not None:
            if has_step(program, Shift):
                read_cost(s, candidate, f)
                candidate.main = candidate.slots & main != 0
                self.shifts.append(candidate)
                return
        if candidate.targeted and has_step(program, GoNext) and has_step(program, EndTurn):
            self.handing = self.handing or candidate
        if read_terms(stage, candidate, f):
            candidate.main = s.rules.simultaneous or candidate.slots & main != 0
            stage.mark(stage.me, candidate.targeted or candidate.item != 0)
            forecast = self.forecast(s, ME, False).of(f)
            stage.mark(stage.me, False)
            self.sort_own(stage, candidate, forecast)
        elif candidate.placed and candidate.spec.kind in (SPELL, ABILITY):
            self.weigh_blink(stage, candidate, main)
        if candidate.targeted:
            stage.set_friendly(True)
            self.sort_for_ally(stage, candidate, main)
            stage.set_friendly(False)

    def sort_own(self, stage: Stage, candidate: Candidate, forecast: Forecast) -> None:
        rules = stage.s.rules
        candidate.limited, candidate.ties = forecast.limited, forecast.ties
        candidate.keeps = forecast.keeps
        if forecast.blink and candidate.placed and not candidate.targeted:
            candidate.blink = forecast.blink
            self.blinks.append(candidate)
            return
        for trait in rules.conditions:
            if trait.bit & forecast.clears & ~rules.out and not candidate.targeted:
                burden = burden_of(stage.s, trait, ME)
                if burden > 0 or forecast.holds or self.slows(stage, trait):
                    candidate.clears |= trait.bit
                    self.pressing |= trait.bit if burden >= EDGE else 0
        if forecast.ends and not forecast.worth:
            self.ending = self.ending or candidate
            self.just_ends = just_ends(self.ending.action)
        elif forecast.feet > 0:
            if not candidate.action.outlays:  # A few feet are not worth a resource.
                self.dashes.append(candidate)
        elif candidate.clears and forecast.worth >= 0:
            self.recoveries.append(candidate)
        elif spoils_attacks(rules, forecast.keeps):
            return  # It would be safe there, and so never come back to the fight.
        elif forecast.keeps & rules.secret:
            if not (candidate.main or forecast.limited or forecast.asks or candidate.targeted):
                self.hides += [candidate] if candidate.is_open(stage.me) else []
        elif self.is_worth_it(candidate, forecast):
            self.aids.append(Aid(candidate, False, forecast, 0))
        elif is_boon(forecast):
            self.boons.append(Aid(candidate, False, forecast, 0))
        elif candidate.targeted or forecast.limited or forecast.asks:
            return
        elif forecast.worth > 0 and (not candidate.item or candidate.item == self.weapon()):
            candidate.ties |= forecast.takes
            for swing in forecast.swings:
                candidate.shelter -= swing.own + swing.others if swing.who == ME else 0
            self.guards.append(candidate)
        elif not (candidate.item or forecast.takes or self.weigh_spur(stage, candidate, forecast)):
            if forecast.worth == 0 and not candidate.needs:
                self.pauses.append(candidate)

    def weapon(self) -> int:
        return 0 if self.mainstay is None else self.mainstay.candidate.item

    def weigh_spur(self, stage: Stage, candidate: Candidate, forecast: Forecast) -> bool:
        """A condition that no modifier speaks of can still be tried out on its best blow."""
        p = self.mainstay
        if p is None or candidate.main or not forecast.keeps or forecast.lasts:
            return False
        stage.set_apart(p.farthest)
        stage.afflict(stage.me, forecast.keeps)
        harm = Forecast(stage.s, ME, False).of(rehearse(stage, p.candidate)).harm
        stage.afflict(stage.me, 0)
        stage.set_apart(1)
        if harm > p.harm:
            candidate.ties |= forecast.keeps
            self.spurs.append(Spur(candidate, 100 * harm // p.harm - 100, -forecast.worth))
        return harm > p.harm

    def sort_for_ally(self, stage: Stage, candidate: Candidate, main: int) -> None:
        f = rehearse(stage, candidate, OTHER)
        if not read_terms(stage, candidate, f):
            return
        candidate.main = stage.s.rules.simultaneous or candidate.slots & main != 0
        hp = stage.other.hp
        stage.other.hp = 1
        stage.mark(stage.other, True)
        standing = self.forecast(stage.s, ME, False).of(f)
        stage.other.hp = 0
        fallen = self.forecast(stage.s, ME, False).of(f)
        stage.other.hp = hp
        stage.mark(stage.other, False)
        forecast = standing if standing.healing or not fallen.healing else fallen
        if (forecast.healing or forecast.alters_others) and self.is_worth_it(candidate, forecast):
            candidate.limited, candidate.ties = forecast.limited, forecast.ties
            aid = Aid(candidate, True, forecast, stage.reach(f, candidate.tests))
            aid.only_revives = forecast is fallen
            only_heals = forecast.worth <= forecast.healing and not forecast.alters_others
            aid.slight = candidate.main and only_heals and forecast.most_healing <= self.typical
            self.aids.append(aid)
        elif forecast.alters_others and is_boon(forecast):
            candidate.limited, candidate.ties = forecast.limited, forecast.ties
            self.boons.append(Aid(candidate, True, forecast, stage.reach(f, candidate.tests)))

    def weigh_blink(self, stage: Stage, candidate: Candidate, main: int) -> None:
        """The stage has no map, so a teleport's requirements are left for the fight to judge."""
        if not (candidate.targeted or candidate.spec.aimed or candidate.spec.shape):
            f = candidate.command(ME, 0)
            f.square = square(0, 1)
            forecast = self.forecast(stage.s, ME, False).of(f)
            if forecast.blink:
                read_cost(stage.s, candidate, f)
                candidate.blink, candidate.limited = forecast.blink, forecast.limited
                candidate.main = candidate.slots & main != 0
                self.blinks.append(candidate)

    def is_worth_it(self, candidate: Candidate, forecast: Forecast) -> bool:
        if candidate.main and not (forecast.healing or forecast.limited or forecast.lasts):
            return False  # It would be taken every turn, and no blow ever struck.
        least = self.typical if candidate.main and not forecast.healing else 0
        return forecast.worth > least and forecast.turns == 1

    def weigh_gait(self, stage: Stage, candidate: Candidate, gait: Move) -> None:
        """Of the ways to walk, keep the first; but one that costs only movement comes before it."""
        if not read_terms(stage, candidate, rehearse(stage, candidate)) or candidate.needs:
            return
        if self.walking is None or (self.walking.cost is not None and candidate.cost is None):
            self.walking, self.gait = candidate, gait
            self.picks_squares = has_form(candidate.action, "SQUARE")
            self.keeps_distance = any("DISTANCE" in form.parts for form in candidate.action.forms)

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
            if stage.s.rules.simultaneous and has_form(action, "ACTION"):
                self.delay = action if has_step(action.program, Postpone) else self.delay
            if action.timing == ON_TURN and has_form(action, "SQUARE"):
                f = Command(action, ME)
                f.square = square(0, 1)
                if self.forecast(stage.s, ME, False).of(f).opens:
                    self.opening.append(action)

    def fits(self, s: State, c: Creature) -> bool:
        if self.things != c.things or self.options != s.options:
            return False
        return all(s.things[item].spec is self.specs[n] for n, item in enumerate(c.things))


def wards_of(stage: Stage, usual: Matchup) -> list[str]:
    """The counters that would stop its best blow, such as temporary hit points."""
    found: list[str] = []
    for p in usual.mainstays[:1]:
        stage.set_apart(p.farthest)
        for name in [name for name, shown in stage.s.rules.counters.items() if shown]:
            stage.other.resources = {name: PLENTY}
            if Forecast(stage.s, ME, False).of(rehearse(stage, p.candidate)).harm == 0:
                found.append(name)
        stage.other.resources = NO_VALUES
        stage.set_apart(1)
    return found


def is_for_fallen(stage: Stage, candidate: Candidate) -> bool:
    needs = candidate.needs_of_target
    out = [x.bit for x in stage.s.rules.conditions if needs & x.bit and x.mask & stage.s.rules.out]
    return needs != 0 and sum(out) == needs


def is_plain(p: Prospect) -> bool:
    return p.farthest <= LONGEST_REACH and not (p.candidate.limited or p.candidate.spec.shape)


def is_boon(forecast: Forecast) -> bool:
    return forecast.worth > 0 and forecast.limited and forecast.lasts and forecast.turns == 1


def just_ends(action: Action) -> bool:
    program = action.program
    if action.ways or action.gated or program.once or len(program.written()) != 1:
        return False
    return isinstance(program.steps[0], EndTurn)


def is_hostile(forecast: Forecast) -> bool:
    return forecast.harm > 0 or (forecast.alters_others and forecast.worth > 0)


def on_any_kind(stage: Stage, f: Command) -> Forecast:
    """A thing that does nothing to a nobody may be meant for a kind that it lists, or the weak."""
    sheet = stage.other.sheet
    plain, own = Forecast(stage.s, ME, False).of(f), sheet.words
    for value in [] if is_hostile(plain) else stage.s.things[f.item].spec.values:
        if isinstance(value, Words):
            sheet.words = set(value.entries)
            forecast = Forecast(stage.s, ME, False).of(f)
            sheet.words = own
            if is_hostile(forecast):
                return forecast
    if f.item and not (is_hostile(plain) or plain.healing):
        hp, stage.other.hp = stage.other.hp, 1
        forecast = Forecast(stage.s, ME, False).of(f)
        stage.other.hp = hp
        return forecast if is_hostile(forecast) else plain
    return plain


def draws_itself(strike: Candidate, other: Candidate) -> bool:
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
