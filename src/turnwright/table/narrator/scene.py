"""The narrator's commands for the clock, the light, the options and the flow of play."""

from turnwright.encounters.encounter import read_option, set_light
from turnwright.encounters.sheets.hit_points import dice_in
from turnwright.engine import clock
from turnwright.engine.schedules import between, phases
from turnwright.language.files import limits
from turnwright.language.files.document import from_data
from turnwright.model.state import ACTIVITY, RULING, State
from turnwright.table.commands import creatures
from turnwright.table.commands.edits import note_down
from turnwright.table.commands.names import Names
from turnwright.table.commands.words import Words, unknown
from turnwright.table.errors import Refused


def note(names: Names, words: Words) -> None:
    note_down(names, f"Note: {words.text('the note')}")


def roll(names: Names, words: Words) -> None:
    dice = dice_in(words.rest()) or words.fail("dice such as 2d6+1")
    if dice.count > limits.DICE:
        raise Refused("not-allowed", f"A roll has {limits.DICE} dice at most.", "all.narrator")
    faces = [int(names.s.creatures[0].roll(dice.sides)) for _ in range(dice.count)]
    each = f" ({', '.join(map(str, faces))})" if dice.count > 1 or dice.bonus else ""
    note_down(names, f"The narrator rolls {dice}: {sum(faces) + dice.bonus}{each}.")


def wait_for_answer(s: State) -> None:
    """Between fights, time that passed under an open question would pass before what raised it."""
    if s.asking == RULING and (s.over or not s.fighting):
        raise Refused("not-now", "", s.rule)


def skip(names: Names, words: Words) -> None:
    seconds = names.time(words)
    wait_for_answer(names.s)
    names.s.tell(None, f"Time passes: {clock.span_of_time(seconds)}.", "all.clock")
    between.skip(names.s, seconds)


def force(names: Names, words: Words) -> None:
    start = words.position
    note_down(names, f"The narrator allows it, whatever the rules say: {words.rest()}")
    words.position = start
    creatures.command_creature(names, words, forced=True)


def option(names: Names, words: Words) -> None:
    s, name = names.s, words.among("an option", names.s.options)
    if name not in s.options:
        raise unknown(name, "option", s.options)
    value = from_data(words.name("a value"), "command")
    s.options = {**s.options, name: read_option(names.book, name, value)}
    s.alternate = bool(s.options.get("alternate-diagonals"))
    note_down(names, f"The option {name} is now {value.text()}.")


def light(names: Names, words: Words) -> None:
    light = from_data(words.name("bright, dim or dark"), "command")
    set_light(names.s, light)
    names.s.tell(None, f"It is {light.text()}.", "all.grid")


def countdown(names: Names, words: Words) -> None:
    s, name = names.s, from_data(words.name("a name"), "command").name()
    left = words.number("a number of phases")
    s.countdowns = {k: n for k, n in {**s.countdowns, name: left}.items() if n > 0}
    rule = s.rules.countdown_clause or "all.narrator"
    note_down(names, f"The countdown {name} stands at {max(left, 0)}.", rule)


def repeat(names: Names, words: Words) -> None:
    s, count = names.s, words.number("a number of phases") if words else 1
    words.accept("phase", "phases")
    if s.asking != ACTIVITY:
        raise Refused("not-now", "", s.rule)
    if not 1 <= count <= limits.REPEATS:
        raise Refused(
            "not-allowed", f"Repeat from 1 to {limits.REPEATS} phases.", s.rules.phase_clause
        )
    for who in phases.undeclared(s):
        if s.creatures[who].last_activity is None:
            message = f"{s.name(who)} has no activity to repeat."
            raise Refused("not-allowed", message, s.rules.activity_clause)
    s.repeats = count
