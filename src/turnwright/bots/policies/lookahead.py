"""The look-ahead bot. It plays each likely command out on copies, and takes what does best.

The copies hold only what the creature could know, and they roll dice of their own.
"""

from typing import Final

from turnwright.board.grid import NOWHERE
from turnwright.board.routes import reachable
from turnwright.bots.evaluate.candidates import Candidate, has_form
from turnwright.bots.evaluate.conditions import might
from turnwright.bots.evaluate.forecast import best_choice
from turnwright.bots.evaluate.kit import Kit, kit_of
from turnwright.bots.policies import default, reactions
from turnwright.bots.policies.chains import chain_from
from turnwright.bots.policies.turns import end_turn
from turnwright.bots.tactics.approach import move_toward, stride_of
from turnwright.bots.tactics.commands import FREE_COMMAND
from turnwright.bots.tactics.targets import known_enemies, squares_apart
from turnwright.dice.odds import CERTAIN
from turnwright.engine import answers, loop, roster
from turnwright.engine.choices import accepts
from turnwright.engine.occupancy import Crowd
from turnwright.model.frames import NO_COMMANDS, NO_NUMBERS, NO_OFFERS, Command
from turnwright.model.knowledge import concealed_from
from turnwright.model.records import Tally
from turnwright.model.state import (
    ACTIVITY,
    CHOICE,
    DECLARE,
    OVER,
    REACTION,
    RULING,
    Creature,
    State,
)

HORIZON: Final = 4  # rounds
MOST_ENEMIES: Final = 3
MOST_CHOICES: Final = 14
# After each of these many trials, the worse half of the choices is dropped.
TRIALS: Final = (2, 4, 8, 14)
MOST_PROMPTS: Final = 400  # In one trial, so that a great battle is looked at less far ahead.
WON: Final = 1000


class Choice:
    """A command, a chain, or nothing at all. `usual` leaves it to the default bot."""

    def __init__(self, frames: list[Command], usual: bool) -> None:
        self.frames = frames
        self.usual = usual
        self.scores: list[int] = []


def decide(s: State, c: Creature) -> None:
    usual = Choice(NO_COMMANDS, True)
    best = usual
    searching = not s.fog.clear and not known_enemies(s, c)
    if s.asking != ACTIVITY and (
        s.asking == REACTION or (c.chained < FREE_COMMAND and not searching)
    ):
        known = as_known(s, c)
        rivals = choices(known, known.creatures[c.index])
        best = search(known, c.index, usual, rivals) if rivals else usual
    follow(s, c, best)


def follow(s: State, c: Creature, choice: Choice) -> None:
    frames = [f.copy() for f in choice.frames]
    if choice.usual:
        taken = False
    elif s.asking == DECLARE:
        taken = answers.declare(s, c.index, frames) is None
    elif s.asking == REACTION:
        taken = (answers.react(s, frames[0]) if frames else answers.decline(s, c.index)) is None
    elif frames:
        taken = answers.act(s, frames[0]) is None
        c.chained += int(taken)
    else:
        end_turn(s, c, kit_of(s, c))
        taken = True
    if not taken:
        default.decide(s, c)


def as_known(real: State, viewer: Creature) -> State:
    """A copy without the creatures that the viewer does not know of, or others' secret plans."""
    s = real.copy()
    s.tally, s.offers = Tally(s.rules), NO_OFFERS
    unknown = [c.index for c in s.creatures if c.index and concealed_from(s, c, viewer)]
    for c in s.creatures:
        c.manual, c.bot = False, "default"
        if c.index in unknown:
            c.gone, c.at, c.near = True, NOWHERE, NO_NUMBERS
        elif unknown:
            c.near = [who for who in c.near if who not in unknown]
        if c.team != viewer.team or c.index in unknown:
            c.plan = NO_COMMANDS
            c.declared = c.declared and s.asking != DECLARE
    s.order = [who for who in s.order if who not in unknown or who == s.current]
    # What another side has readied is its secret.
    s.effects = [
        e
        for e in s.effects
        if e.bearer not in unknown
        and (e.inner is None or s.creatures[e.bearer].team == viewer.team)
    ]
    roster.take_stock(s)
    loop.drop_lost(s, unknown)
    return s


def search(known: State, who: int, usual: Choice, rivals: list[Choice]) -> Choice:
    """Every choice meets the same dice. It must be clearly better to displace the usual one."""
    c = known.creatures[who]
    seed = (known.round * 64 + c.chained) * 4096 + who + 7919 * c.hp
    for trials in TRIALS:
        for choice in [usual, *rivals]:
            for trial in range(len(choice.scores), trials):
                choice.scores.append(play_out(known, who, choice, seed & 0xFFFFFFFF, trial))
        level = sum(usual.scores)
        # One that has only ever matched the usual is most likely the usual itself.
        ranked = sorted(
            [(-sum(x.scores), n) for n, x in enumerate(rivals) if x.scores != usual.scores]
        )
        hopeful = [n for score, n in ranked if trials == TRIALS[0] or -score > level]
        rivals = [rivals[n] for n in hopeful[: (len(ranked) + 1) // 2]]
        if not rivals:
            return usual
    gains = [score - usual.scores[n] for n, score in enumerate(rivals[0].scores)]
    total, squares = sum(gains), sum([gain * gain for gain in gains])
    return rivals[0] if total * total > squares else usual  # By about one standard error.


def play_out(known: State, who: int, choice: Choice, seed: int, trial: int) -> int:
    s = known.copy()
    roster.reseed(s, seed, trial)
    follow(s, s.creatures[who], choice)
    for _ in range(MOST_PROMPTS):
        loop.run(s)
        if s.asking == OVER or s.asking == ACTIVITY or s.round >= known.round + HORIZON:
            break
        if s.asking == RULING:
            assert s.default is not None
            answers.give_ruling(s, s.default)
        elif s.asking == CHOICE:
            s.choice = best_choice(s)
        else:
            default.decide(s, s.creatures[s.asked])
    return standing(s, known.creatures[who].team)


def standing(s: State, team: int) -> int:
    """A side's share of the strength that is left, out of WON, and a little for its hit points."""
    hp, force = [0, 0], [0, 0]
    for who in s.order:
        c = s.creatures[who]
        if c.up:
            side = int(c.team != team)
            hp[side] += c.hp
            force[side] += kit_of(s, c).typical * 4 // CERTAIN + might(c)
    own, other = hp[0] * force[0], hp[1] * force[1]  # Lanchester's square law.
    share = WON * own // (own + other) if own + other else WON // 2
    return share + max(-100, min(100, hp[0] - hp[1]))


def choices(s: State, c: Creature) -> list[Choice]:
    if s.asking == REACTION:
        found = reactions.options(s, c)[:MOST_CHOICES]
        return [Choice(NO_COMMANDS, False), *[Choice([f], False) for f in found]]
    kit = kit_of(s, c)
    found = [f for f in commands(s, c, kit) if accepts(s, f.copy())][:MOST_CHOICES]
    if s.asking == DECLARE:
        return [Choice(chain_from(s, c, kit, f), False) for f in found]
    return [Choice(NO_COMMANDS, False), *[Choice([f], False) for f in found]] if found else []


def commands(s: State, c: Creature, kit: Kit) -> list[Command]:
    """What is worth trying, the likeliest first. Some of it may not be allowed."""
    ranked = sorted([(int(squares_apart(s, c, e)), e.index) for e in known_enemies(s, c)])
    enemies = [s.creatures[who] for _, who in ranked[:MOST_ENEMIES]]
    found: list[Command] = []
    lesser: list[Command] = []
    stride = stride_of(s, c, kit)
    for enemy in enemies:
        matchup = kit.against(s, c, enemy)
        tried: list[Candidate] = []
        for prospect in matchup.prospects:
            candidate = prospect.candidate
            if candidate not in tried and is_fair(s, c, candidate):
                f = candidate.command(c.index, enemy.index)
                if 4 * prospect.worth >= matchup.steady and accepts(s, f.copy()):
                    (lesser if len(tried) > 1 else found).append(f)
                    tried.append(candidate)
        if stride and squares_apart(s, c, enemy) > matchup.range:
            found.append(move_toward(c, kit, enemy, matchup.range))
    if stride and enemies:
        found += retreat(s, c, kit, enemies, stride)
    spare = [*kit.guards, *kit.pauses[: 1 if s.asking == DECLARE else 0], *kit.recoveries]
    found += [candidate.command(c.index, 0) for candidate in spare if is_fair(s, c, candidate)]
    for aid in kit.aids:
        friends = [
            x
            for x in s.creatures
            if x.team == c.team and not x.gone and (x is not c) == aid.to_ally
        ]
        if friends and is_fair(s, c, aid.candidate):
            weakest = min([(x.hp, x.index) for x in friends])[1]
            found.append(aid.candidate.command(c.index, weakest))
    return found + lesser


def is_fair(s: State, c: Creature, candidate: Candidate) -> bool:
    """An action that costs nothing is left to the default bot, which takes one a turn."""
    return candidate.is_open(c) and (not candidate.free or candidate.limited or s.asking == DECLARE)


def retreat(s: State, c: Creature, kit: Kit, enemies: list[Creature], stride: int) -> list[Command]:
    """The move to the square that is farthest from the nearest enemy."""
    grid, walking, span = s.grid, kit.walking, c.sheet.span
    if grid is None or c.at == NOWHERE or walking is None:
        return []
    if not has_form(walking.action, "SQUARE"):
        return []
    costs = reachable(grid, c.at, span, Crowd(s, c, False), s.alternate, c.odd, min(stride, 12))
    farthest = max(
        [
            (min([grid.gap(sq, span, e.at, e.sheet.span) for e in enemies]), -cost, sq)
            for sq, cost in costs.items()
        ]
    )
    f = walking.command(c.index, 0)
    f.square = farthest[2]
    return [] if f.square == c.at else [f]
