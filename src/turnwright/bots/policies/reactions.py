"""A bot's answer to a trigger: the reaction that gains the most, if any gains at all."""

from typing import Final

from turnwright.bots.evaluate.forecast import KEEPSAKE, Forecast, interrupted
from turnwright.bots.evaluate.kit import kit_of
from turnwright.bots.evaluate.ladders import Ladder
from turnwright.bots.tactics.replies import Replies
from turnwright.bots.tactics.stakes import Stakes
from turnwright.bots.tactics.targets import is_quarry, known_enemies
from turnwright.bots.tactics.thrift import fights_ahead, price
from turnwright.dice.odds import CERTAIN
from turnwright.engine import answers, events, loop
from turnwright.engine.choices import completions
from turnwright.engine.things import level_for
from turnwright.model.frames import NO_OFFERS, Command, Frame
from turnwright.model.records import Tally
from turnwright.model.rules import AGAINST_SELF
from turnwright.model.state import REACTION, Creature, State

LEAST_GAIN: Final = CERTAIN // 50  # Less than this is only rounding.
MOST_ANSWERS: Final = 4


def options(s: State, c: Creature) -> list[Command]:
    """The reactions on offer, but for moves that could not get it out of anything."""
    window = s.window()
    trigger = s.stack[window.cause]
    aimed = trigger.target == c.index and interrupted(s, window.cause) is not None
    found: list[Command] = []
    for listener in s.on_offer:
        action = listener.reaction
        if action is not None and (action.planned is None or aimed):
            found += completions(s, events.blank_answer(s, window, c.index, listener))
    return found


def react(s: State, c: Creature, thrifty: bool) -> None:
    best = best_reaction(s, c, thrifty, False)[0]
    if best is None:
        answers.decline(s, c.index)
    else:
        events.react(s, s.window(), best)


def foiled(real: State, c: Creature, f: Command) -> int:
    """The hundredths of the command that an enemy's answer would undo, before a die is rolled."""
    s = real.copy()
    s.tally, s.offers = Tally(s.rules), NO_OFFERS
    for x in s.creatures:
        x.manual, x.bot = True, "default"
    if answers.act(s, f.copy()) is not None:
        return 0
    for _ in range(MOST_ANSWERS):
        loop.run(s)
        if s.asking != REACTION:
            break
        e = s.creatures[s.asked]
        if is_quarry(s, s.creatures[c.index], e):
            best, gain = best_reaction(s, e, True, True)
            if best is not None:
                return gain
        answers.decline(s, e.index)
    return 0


def best_reaction(
    s: State, c: Creature, thrifty: bool, measured: bool
) -> tuple[Command | None, int]:
    """As accepted; and if `measured`, the hundredths of its trigger's harm that it undoes.

    One who is `thrifty` spends a slot only on what is worth it.
    """
    kit = kit_of(s, c)
    replies = Replies(s, c, kit)
    blow = replies.best_blow()
    if len(replies.others) == 0:
        return blow, 0
    best: Command | None = None
    most, gross = LEAST_GAIN, 0
    unanswered: Forecast | None = None
    commands = replies.others if blow is None else [*replies.others, blow]
    hasty = not measured and replies.are_gated_alike(commands)
    for f in commands:
        if f is blow and best is None:  # It has no rival.
            return blow, 0
        forecast = kit.forecast(s, c.index, True)
        forecast.unanswered = unanswered
        unanswered = forecast.of(f, replies.past_gate(f) if hasty else 0).unanswered
        if abs(forecast.worth) < LEAST_GAIN and forecast.gives:
            forecast.worth = worth_of_warning(s, c, f, forecast.gives)
        if thrifty and forecast.lays and (unanswered is None or not unanswered.swings):
            reweigh(Stakes(s, c, kit, known_enemies(s, c)), forecast)
        spec, gain = s.things[f.item].spec, forecast.worth
        gain += KEEPSAKE * CERTAIN if forecast.limited else 0
        dear = len(spec.costs) > 0 or (forecast.limited and fights_ahead(s, c) > 0)
        if thrifty and dear and forecast.worth > most:
            stakes = Stakes(s, c, kit, known_enemies(s, c))
            forecast.worth -= price(stakes, Ladder(spec), level_for(f, f.item))
        if forecast.worth > most and not forecast.friendly_fire:
            best, most, gross = f, forecast.worth, gain
    harm = 0 if unanswered is None else -unanswered.worth
    return best, min(100, 100 * gross // harm) if harm > 0 else 0


def reweigh(stakes: Stakes, forecast: Forecast) -> None:
    """Count what it lays on enemies by the harm that those really do."""
    for swing in forecast.swings:
        if swing.who in stakes.threats:
            e = stakes.s.creatures[swing.who]
            forecast.worth += stakes.of_hindrance(e, swing, True) - swing.worth


def worth_of_warning(s: State, c: Creature, f: Command, gives: int) -> int:
    """Of conditions that would let a friend under attack answer the blow, as it now could not."""
    trigger = s.stack[f.cause] if f.cause >= 0 else f
    friend = s.creatures[trigger.target]
    if friend is c or friend.team != c.team or not friend.up:
        return 0
    before, own = defences(s, trigger, friend), friend.conditions
    friend.conditions = own | gives
    after = defences(s, trigger, friend)
    friend.conditions = own
    return kit_of(s, s.creatures[trigger.me]).threat.blow // 4 if after > before else 0


def defences(s: State, trigger: Frame, c: Creature) -> int:
    count = 0
    for listeners in c.sheet.listeners:
        for listener in listeners:
            action = listener.reaction
            if action is not None and listener.role == AGAINST_SELF and action.alters:
                heeded = not events.is_mute(c, listener)
                count += int(heeded and events.holds(s, trigger, c, listener))
    return count
