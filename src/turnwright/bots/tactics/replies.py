"""The ways of answering a trigger that are worth a look."""

from typing import final

from turnwright.board.grid import NOWHERE
from turnwright.bots.evaluate.candidates import has_form
from turnwright.bots.evaluate.forecast import interrupted
from turnwright.bots.evaluate.kit import Kit
from turnwright.bots.evaluate.ripostes import Repertoire, Riposte
from turnwright.bots.tactics.stakes import Stakes
from turnwright.bots.tactics.targets import is_quarry, known_enemies, squares_apart
from turnwright.engine import events
from turnwright.engine.areas import affected
from turnwright.engine.choices import accepts, completions
from turnwright.engine.roster import rivals_of
from turnwright.engine.space import cover, has_sites, in_range, squares_around
from turnwright.engine.steps.moving import Move
from turnwright.engine.steps.reacting import Announce
from turnwright.model.frames import Command, Run
from turnwright.model.rules import FEET
from turnwright.model.state import Creature, State


@final
class Blow:
    """A riposte as it is worded, and the enemies whom it would strike."""

    def __init__(self, command: Command, riposte: Riposte, struck: list[Creature]) -> None:
        self.command = command
        self.riposte = riposte
        self.struck = struck
        self.worth = 0


@final
class Replies:
    def __init__(self, s: State, c: Creature, kit: Kit) -> None:
        self.s = s
        self.c = c
        self.kit = kit
        self.blows: list[Blow] = []  # The ripostes, which have yet to be checked.
        self.others: list[Command] = []  # These are accepted, and need a forecast.
        window = s.window()
        for listener in s.on_offer:
            action = listener.reaction
            if action is None:
                continue
            known = kit.repertoire(s, c, action)
            if not known.open and len(known.ripostes) == 0:
                continue
            blank = events.blank_answer(s, window, c.index, listener)
            for riposte in known.ripostes:
                self.add_blows(blank, riposte)
            if action.planned is not None:
                self.add_moves(blank, known)
            elif known.open and known.bare:
                blank.said = action.forms[0].flags
                self.others += [blank] if accepts(s, blank, True) else []
            elif known.open:
                self.others += completions(s, blank, spent=known.settled)

    def add_blows(self, blank: Command, riposte: Riposte) -> None:
        s, c, candidate, default = self.s, self.c, riposte.candidate, blank.deed.default_target
        usual = 0 if default is None else default.num(s, blank)
        for e in rivals_of(s, c):
            if e.index != usual:
                if not (candidate.targeted or candidate.spec.shape):
                    continue
                if squares_apart(s, c, e) > riposte.reach:
                    continue
            if is_quarry(s, c, e):
                f = blank.copy()
                f.item, f.said = candidate.item, candidate.said
                f.target = e.index if candidate.targeted else 0
                if candidate.spec.shape:
                    self.add_aura(f, riposte)
                    return
                self.blows.append(Blow(f, riposte, [e]))

    def add_aura(self, f: Command, riposte: Riposte) -> None:
        s, c = self.s, self.c
        caught = [s.creatures[who] for who in affected(s, f)]
        if riposte.spares or not any(x.team == c.team for x in caught):
            self.blows.append(Blow(f, riposte, [x for x in caught if is_quarry(s, c, x)]))

    def are_gated_alike(self, commands: list[Command]) -> bool:
        """If each must first pass a mere check, that has no bearing on which is best."""
        return all(self.past_gate(f) for f in commands)

    def past_gate(self, f: Command) -> int:
        return self.kit.repertoire(self.s, self.c, f.deed).past_gate if f.deed.gated else 0

    def best_blow(self) -> Command | None:
        s, c, kit, blows = self.s, self.c, self.kit, self.blows
        stakes: Stakes | None = None  # It matters only in choosing whom to strike.
        if any(blow.struck != blows[0].struck for blow in blows):
            stakes = Stakes(s, c, kit, known_enemies(s, c))
        for blow in blows:
            for e in blow.struck:
                p = kit.riposte(s, c, blow.riposte, e)
                blow.worth += p.worth if stakes is None else stakes.of_strike(e, p, p.harm)
        while len(blows) > 0:
            best = blows[0]
            for blow in blows:
                best = blow if blow.worth > best.worth else best
            if best.worth <= 0:
                break
            if accepts(s, best.command):
                return best.command
            blows.remove(best)
        return None

    def add_moves(self, blank: Command, known: Repertoire) -> None:
        """Only to get out of something, and of those that come to the same, only the first."""
        s, c, trigger = self.s, self.c, self.s.stack[blank.cause]
        if trigger.target != c.index or interrupted(s, blank.cause) is None:
            return
        assert isinstance(trigger, Run)
        if not known.only_moves or c.at == NOWHERE:
            self.others += completions(s, blank)
            return
        seen = [exposure(s, trigger, c, c.at)]
        if is_one_step(s, blank):
            for at in squares_around(s, c.at, c.sheet.span):
                case = exposure(s, trigger, c, at)
                if case not in seen:
                    f = blank.copy()
                    f.square = at
                    if accepts(s, f):
                        seen.append(case)
                        self.others.append(f)
            return
        for f in completions(s, blank):
            case = exposure(s, trigger, c, f.route.squares[-1] if f.route.squares else c.at)
            if case not in seen:
                seen.append(case)
                self.others.append(f)


def is_one_step(s: State, move: Command) -> bool:
    gait, c = move.deed.planned, s.creatures[move.me]
    if not isinstance(gait, Move) or not has_form(move.deed, "SQUARE") or has_sites(s):
        return False
    return c.sheet.span == 1 and gait.farthest(s, move, c) < 2 * FEET


def exposure(s: State, trigger: Run, c: Creature, at: int) -> int:
    """All that it would mean to an action aimed at the creature that it stood there."""
    step, actor = trigger.program.steps[trigger.pc], s.creatures[trigger.me]
    assert isinstance(step, Announce)
    spec, home, kept_for = s.things[trigger.item].spec, c.at, s.occupants.kept_for
    c.at = at
    case = 2 * cover(s, actor, c) + int(step.still_holds(s, trigger))
    case = 2 * case + int(in_range(s, trigger, actor, c, spec))
    case = 2 * case + int(spec.shape != "" and c.index in affected(s, trigger))
    c.at = home
    if s.occupants.kept_for is not kept_for:  # Stock was taken with it in the wrong place.
        s.occupants.kept_for = None
    return case
