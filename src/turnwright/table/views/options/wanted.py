"""Leaving out of the lists those commands that nobody would want. Typed, they are accepted."""

from turnwright.board.grid import NOWHERE
from turnwright.bots.evaluate.conditions import cost_of, punch
from turnwright.engine import conditions
from turnwright.engine.answers import claimable
from turnwright.engine.footprints import MENDED, MOVED, TOPPED_UP, Footprint, is_harm
from turnwright.engine.roster import is_enemy
from turnwright.engine.stats import stat_of
from turnwright.model.frames import Command
from turnwright.model.rules import DEFENSE
from turnwright.model.state import Creature, Effect, RulesLoop, State


def aim_of(f: Command) -> Command:
    """The command, or the readied one that it carries out."""
    return f.inner if f.inner is not None and f.deed.performs else f


def wanted(s: State, frames: list[Command]) -> list[Command]:
    """Of checked commands."""
    plainest: dict[object, Command] = {}
    for f in sorted(map(aim_of, frames), key=lambda f: _plainness(s, f)):
        plainest.setdefault(_use(f), f)
    verdicts: dict[object, bool] = {}

    def is_wanted(f: Command) -> bool:
        if f.deed.planned or f.deed.default_target or not (f.target or f.square != NOWHERE):
            return True
        plain, target = plainest[_use(f)], s.creatures[f.target]
        if s.things[f.item].spec.shape == "aura" and s.grid and f.square == NOWHERE:
            return f is plain
        # In a crowd, one of each side stands for the rest.
        alike = (_use(f), f.target == f.me, target.team, target.up, f.square == NOWHERE)
        if alike not in verdicts:
            try:
                verdicts[alike] = not (_is_misaimed(s, f) or _repeats(s, f, plain))
            except RulesLoop:  # The command itself will be refused, with the loop's name.
                verdicts[alike] = True
        return verdicts[alike]

    return [f for f in frames if is_wanted(aim_of(f))]


def _use(f: Command) -> object:
    """All of a command but its aim."""
    return f.action, f.item, tuple(f.said)


def _plainness(s: State, f: Command) -> tuple[bool, bool, bool]:
    return (
        f.square != NOWHERE,
        f.target != 0,
        not is_enemy(s.creatures[f.me], s.creatures[f.target]),
    )


def _footprint(s: State, f: Command) -> Footprint:
    if f.cause == len(s.stack):  # It is a claim, whose trigger is kept aside.
        record = claimable(s, f.me, f.deed)
        s = s.copy()
        s.stack += [record.copy()] if record else []
    return Footprint(s, f.me).of(f)


def _repeats(s: State, f: Command, plain: Command) -> bool:
    """Whether a thing does just the same as when it is aimed at nothing."""
    shape = s.things[f.item].spec.shape
    if not f.item or plain.target or plain.square != NOWHERE or shape not in ("", "aura"):
        return False
    aimed, unaimed = _footprint(s, f), _footprint(s, plain)
    unsure = aimed.unknown or aimed.asks or aimed.speaks or aimed.befalls.get(f.me, 0) & MOVED
    return not unsure and aimed.befalls == unaimed.befalls


def _is_misaimed(s: State, f: Command) -> bool:
    """Harm to one's own side, or nothing but good to an enemy."""
    me, target = s.creatures[f.me], s.creatures[f.target]
    if not target.team:
        return False
    footprint = _footprint(s, f)
    lot = footprint.befalls.get(f.target, 0)
    burden = sum(_burden(s, e, me) for e in footprint.effects if e.bearer == f.target)
    harms, helps = is_harm(lot) or burden > 0, lot & (MENDED | TOPPED_UP) != 0 or burden < 0
    if is_enemy(me, target):
        return helps and not harms
    # A cone or a volley that is aimed at a friend may fall on others, or on nobody.
    others = [each for who, each in footprint.befalls.items() if who != f.me]
    spec = s.things[f.item].spec
    scatters = bool(spec.sequence or (spec.shape and target is me))
    missed = scatters and not others and not (footprint.unknown or footprint.asks)
    strays = (target is me or not lot) and any(map(is_harm, others))
    return harms or (not helps and (missed or strays))


def _burden(s: State, e: Effect, judge: Creature) -> int:
    """Below 0 for a boon. What bots make nothing of is judged by the defense that it gives."""
    if cost := cost_of(s, e, s.creatures[e.bearer], judge, punch(s, judge)):
        return cost
    after, defense = s.copy(), s.rules.stats[DEFENSE]
    conditions.add(after, e)
    was, now = (stat_of(x, x.blank, x.creatures[e.bearer], defense) for x in (s, after))
    return was - now
