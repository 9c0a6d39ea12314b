"""all.asking: whether a reaction could matter enough to stop play for."""

from typing import Final

from turnwright.board.grid import NOWHERE
from turnwright.engine import conditions, occupancy
from turnwright.engine.choices import accepts, completions
from turnwright.engine.footprints import (
    LAID_LOW,
    MENDED,
    MOVED,
    TOPPED_UP,
    Footprint,
    is_harm,
    rest_of,
)
from turnwright.engine.roster import is_enemy
from turnwright.model.frames import Command
from turnwright.model.knowledge import concealed_from
from turnwright.model.rules import TURN_END, TURN_START
from turnwright.model.sheets import PARTY
from turnwright.model.state import Creature, State

# In squares. A move is sampled only next to the mover, which may not be clear of an area.
STRIDES: Final = (2, 3, 4, 6, 8, 12)


def is_pointless(s: State, blank: Command) -> bool:
    """Whether nobody should be asked about the reaction, whose trigger is on the stack."""
    action, trigger = blank.deed, s.stack[blank.cause]
    if not s.rules.asking.quiet or action.performs or action.alters:
        return False
    if s.creatures[trigger.me].hidden and s.window().event.index in (TURN_START, TURN_END):
        return True  # A pause at its place in the order would give it away.
    return first_that_matters(s, blank) is None


def first_that_matters(real: State, blank: Command) -> Command | None:
    """A way of taking the reaction that does more than nothing, an idle step or an idle drop."""
    trigger = real.stack[blank.cause]
    s = without_secrets(real, real.creatures[blank.me], trigger.me)
    slight: list[tuple[Command, Footprint]] = []
    for f in completions(s, blank):
        footprint = Footprint(s, f.me).of(f)
        if is_weighty(s, f, footprint):
            return f
        if footprint.befalls.get(f.me, 0) & (MOVED | LAID_LOW):
            slight.append((f, footprint))
    return bearing_on_trigger(s, slight) if slight else None


def without_secrets(real: State, me: Creature, actor: int) -> State:
    """A copy without those whom the reactor does not know of, or a pause would give away."""
    s = real.copy()
    for c in s.creatures:
        lurks = c.hidden or (me.sheet.side != PARTY and c.conditions & s.rules.secret != 0)
        if c.index not in (0, me.index, actor) and (lurks or concealed_from(real, c, me)):
            c.gone, c.up = True, False
    return s


def is_weighty(s: State, f: Command, footprint: Footprint) -> bool:
    if f.deed.quiet_alone and all(who == f.me for who in footprint.befalls):
        return False
    if footprint.unknown or (footprint.asks and not f.deed.quiet_rulings):
        return True
    if not footprint.befalls:  # Words may be all that it is for, unless it has looked for someone.
        if footprint.asks:
            return False
        return not footprint.in_vain and (f.item == 0 or footprint.speaks)
    me, action = s.creatures[f.me], f.deed
    aims = action.default_target is None and any(len(form.slots) > 0 for form in action.forms)
    for who, lot in footprint.befalls.items():
        c = s.creatures[who]
        if c is me:
            lot &= ~(MOVED | LAID_LOW)
        # Nobody stops play to take aim at a friend or the furniture, or to heal a foe.
        if aims and is_enemy(me, c):
            lot &= ~MENDED
        elif aims and is_harm(lot) and (c is not me or f.target == f.me):
            lot = 0
        if lot & ~TOPPED_UP and not c.gone:
            return True
    return False


def bearing_on_trigger(s: State, slight: list[tuple[Command, Footprint]]) -> Command | None:
    """A step or a drop that would change what the trigger goes on to do to the reactor."""
    first = slight[0][0]
    before = rest_of(s, first.cause).weights.get(first.me, 0)
    if before == 0:
        return None
    strides: list[Command] = []
    for f, footprint in slight:
        if lot_after(s, f, footprint) != before:
            return f
        if f.square != NOWHERE:
            strides += [g for g in farther(s, f) if accepts(s, g)]
    for f in strides:
        if lot_after(s, f, Footprint(s, f.me).of(f)) != before:
            return f
    return None


def lot_after(start: State, f: Command, footprint: Footprint) -> int:
    s = start.copy()
    c = s.creatures[f.me]
    for e in footprint.effects:
        if e.bearer == f.me:
            conditions.add(s, e)
    if footprint.befalls.get(f.me, 0) & MOVED:
        if f.route.squares or f.square != NOWHERE:
            occupancy.put(s, c, f.route.squares[-1] if f.route.squares else f.square)
        elif s.grid is None:
            occupancy.set_neighbours(s, c, f.route.after)
    return rest_of(s, f.cause).weights.get(f.me, 0)


def farther(s: State, f: Command) -> list[Command]:
    """The same move, to squares farther on in its direction."""
    grid, at = s.grid, s.creatures[f.me].at
    found: list[Command] = []
    to = f.square
    for stride in range(2, max(STRIDES) + 1):
        to = NOWHERE if grid is None else grid.layout.moved(to, at, f.square)
        if grid is None or not grid.contains(to):
            break
        if stride in STRIDES:
            found.append(Command(f.deed, f.me, f))
            found[-1].square = to
    return found
