"""The random bot. It favours commands that are aimed at an enemy, so that its fights end."""

from typing import Final

from turnwright.bots.evaluate.kit import Kit, kit_of
from turnwright.bots.policies import default, exploring, reactions
from turnwright.bots.policies.turns import end_turn
from turnwright.bots.tactics.commands import MOST_COMMANDS, attempt
from turnwright.bots.tactics.targets import known_enemies
from turnwright.dice.roller import Roller
from turnwright.engine import answers
from turnwright.engine.roster import is_enemy
from turnwright.engine.schedules.beats import longest_chain
from turnwright.model.frames import Command
from turnwright.model.rules import ON_TURN
from turnwright.model.state import DECLARE, REACTION, TURN, Creature, State

# The weight of each kind of command, which is shared among the commands of that kind.
STRIKING: Final = 6
CLOSING: Final = 3
ANYTHING: Final = 1
ENDING: Final = 2
LONGEST_CHAIN: Final = 20


def whim_of(s: State, c: Creature) -> Roller:
    """Dice for one choice. They follow from the creature's own, but do not move those on."""
    whim = Roller()
    moment = (s.round + s.phase) * 4096 + len(s.stack) * 128 + c.chained
    whim.seed(c.s0 ^ c.s3, moment, (s.current << 20) + (c.at & 0xFFFFF) + sum(c.budget) % 997)
    return whim


def decide(s: State, c: Creature) -> None:
    whim = whim_of(s, c)
    if not s.fog.clear and s.asking in (TURN, DECLARE) and not known_enemies(s, c):
        default.decide(s, c)  # It would never stumble on anyone by chance.
    elif s.asking == TURN:
        kit = kit_of(s, c)
        f = pick(kinds_of_command(s, c, kit), whim, ENDING) if c.chained < MOST_COMMANDS else None
        if f is not None and attempt(s, f):
            c.chained += 1
        else:
            end_turn(s, c, kit)
    elif s.asking == DECLARE:
        kinds = kinds_of_command(s, c, kit_of(s, c))
        length = min(longest_chain(s, c), LONGEST_CHAIN)
        links = [pick(kinds, whim, 0) for _ in range(length)]
        if answers.declare(s, c.index, [link for link in links if link is not None]) is not None:
            answers.declare(s, c.index, [])
    elif s.asking == REACTION:
        f = pick([(ANYTHING, reactions.options(s, c))], whim, ANYTHING)
        if f is None or answers.react(s, f) is not None:
            answers.decline(s, c.index)
    else:
        exploring.give_activity(s, c, pick([(ANYTHING, exploring.options(s, c))], whim, 0))


def kinds_of_command(s: State, c: Creature, kit: Kit) -> list[tuple[int, list[Command]]]:
    striking: list[Command] = []
    closing: list[Command] = []
    rest: list[Command] = []
    for f in answers.legal(s, c.index):
        action = f.action
        if action is None or action.timing != ON_TURN:
            continue
        hostile = s.creatures[f.target].up and is_enemy(c, s.creatures[f.target])
        if hostile and any(p.action is action and p.item in (0, f.item) for p in kit.blows):
            striking.append(f)
        elif hostile and kit.walking is not None and action is kit.walking.action and not f.amount:
            closing.append(f)
        elif kit.ending is None or action is not kit.ending.action:
            rest.append(f)
    return [(STRIKING, striking), (CLOSING, closing), (ANYTHING, rest)]


def pick(kinds: list[tuple[int, list[Command]]], whim: Roller, nothing: int) -> Command | None:
    """`nothing` is the weight of picking none."""
    whole = nothing + sum([weight for weight, frames in kinds if frames])
    face: int = whim.roll(whole) if whole else 0
    for weight, frames in kinds:
        face -= weight if frames else 0
        if face <= 0 and frames:
            return frames[whim.roll(len(frames)) - 1].copy()
    return None
