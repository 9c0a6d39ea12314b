"""A bot's answer to a trigger: the reaction that gains the most, if any gains at all."""

from typing import Final

from turnwright.bots.evaluate.forecast import Forecast
from turnwright.bots.evaluate.kit import kit_of
from turnwright.bots.tactics.stakes import Stakes
from turnwright.bots.tactics.targets import known_enemies
from turnwright.bots.tactics.thrift import price
from turnwright.dice.odds import CERTAIN
from turnwright.engine import answers, events
from turnwright.engine.choices import completions
from turnwright.engine.things import level_for
from turnwright.model.frames import Command
from turnwright.model.state import Creature, State

LEAST_GAIN: Final = CERTAIN // 50  # Less than this is only rounding.


def options(s: State, c: Creature) -> list[Command]:
    """The reactions on offer, but for those that only move: no bot could say where to go."""
    window = s.window()
    found: list[Command] = []
    for listener in s.on_offer:
        action = listener.reaction
        if action is not None and action.planned is None:
            found += completions(s, events.blank_answer(s, window, c.index, listener))
    return found


def react(s: State, c: Creature, thrifty: bool) -> None:
    """One who is `thrifty` spends a slot only on what is worth it."""
    best: Command | None = None
    most = LEAST_GAIN
    unanswered: Forecast | None = None
    kit = kit_of(s, c)
    for f in options(s, c):
        if f.deed.spoken:
            continue  # There is no telling what a ruling is worth.
        forecast = kit.forecast(s, c.index, True)
        forecast.unanswered = unanswered
        unanswered = forecast.of(f).unanswered
        spec = s.things[f.item].spec
        if thrifty and spec.costs and forecast.worth > most:
            forecast.worth -= price(
                Stakes(s, c, kit, known_enemies(s, c)), spec, level_for(f, f.item)
            )
        if forecast.worth > most and not forecast.friendly_fire:
            best, most = f, forecast.worth
    if best is None or answers.react(s, best) is not None:
        answers.decline(s, c.index)
