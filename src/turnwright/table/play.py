"""Carrying a line out on a copy of the state, and playing on to the next person's prompt."""

from collections.abc import Iterator
from contextlib import contextmanager

from turnwright.encounters.creatures import BOTS, creature_called, side_called
from turnwright.encounters.sources import Importer
from turnwright.engine import conditions, loop, roster
from turnwright.engine.schedules.between import is_watched
from turnwright.engine.steps.resting import note_most
from turnwright.language.files.mistakes import InvalidFile
from turnwright.language.rules import Rulebook
from turnwright.model.state import CHOICE, ROLL, RUNNING, Creature, RulesLoop, State
from turnwright.model.wording import capitalised
from turnwright.table.commands import creatures
from turnwright.table.commands.names import Names
from turnwright.table.commands.words import Words, unknown
from turnwright.table.errors import Refused
from turnwright.table.seats import Seat


@contextmanager
def refusing() -> Iterator[None]:
    """A mistake in a command's YAML, or rules that loop, refuse that one command."""
    try:
        yield
    except InvalidFile as error:
        first = error.mistakes[0]
        code = "unknown" if first.cause.startswith("unknown") else "syntax"
        where = "" if first.file == "command" else f"{first.file}:{first.line}:{first.column}: "
        message = f"{where}{capitalised(first.cause)}. {first.hint}"
        raise Refused(code, message.strip()) from None
    except RulesLoop as error:
        raise Refused("not-allowed", str(error), "all.reactors") from None


def accept(book: Rulebook, start: State, seat: Seat, line: str, importer: Importer) -> State:
    """A copy of the state that has accepted the command, but has not been run."""
    words, s = Words(line), start.copy()
    s.talking = True
    note_most(s)
    names = Names(book, s, seat, importer)
    with refusing():
        if not words:
            raise Refused("syntax", 'Type a command, or "help".')
        if words.accept("roll"):
            creatures.give_roll(names, words)
        elif words.accept("rule"):
            creatures.give_ruling(names, words)
        elif s.asking == CHOICE and not s.asked and seat.is_narrator and words.accept("choose"):
            creatures.choose(names, words, 0)
        elif words.accept("gm"):
            from turnwright.table import narrator  # The first prompt does not wait for these.

            narrator.run(names, words)
        else:
            creatures.command_creature(names, words)
    return s


def settle_edit(s: State, before: State) -> None:
    """Let an edit take effect, then drop what was under way for or against those it took out."""
    depth, s.asking = len(before.stack), RUNNING
    with refusing():
        for _ in range(loop.DEEPEST_STACK):  # Rules that loop are left for `play_on` to name.
            conditions.settle(s)
            if len(s.stack) <= depth or s.asking != RUNNING:
                break
            loop.work(s, s.stack[-1])
    pairs = zip(before.creatures, s.creatures, strict=False)
    lost = [c.index for old, c in pairs if (old.up and not c.up) or (c.gone and not old.gone)]
    if lost:
        own, s.stack = s.stack[depth:], s.stack[:depth]
        loop.drop_lost(s, lost)
        s.stack += own


def play_on(s: State) -> None:
    """Run to the next prompt that awaits a person."""
    with refusing():
        loop.run(s)
        start = s.round + s.phase
        while roll_unseen(s) or _bot_answers(s, start):
            pass


def _bot_answers(s: State, since: int) -> bool:
    if not any(c.bot for c in s.creatures):
        return False
    from turnwright.bots import play as bots  # A table of people starts sooner without them.

    return s.round + s.phase <= since + bots.ROUND_LIMIT and bots.answer(s)


def roll_unseen(s: State) -> bool:
    """Roll for a hidden creature that is asked for dice, since the wait would give it away."""
    c = s.creatures[s.asked]
    at_peace = c.index and not (s.fighting or s.phase)
    if s.asking != ROLL or not (c.hidden or (at_peace and not is_watched(s, c))):
        return False
    c.manual = False
    loop.run(s)
    c.manual = True
    return True


def group(s: State, name: str) -> list[Creature]:
    """Those that a creature's id, a side, `gm` or `all` stands for."""
    chosen = [c for c in s.creatures if name in ("all", c.sheet.id, c.sheet.side) and name]
    chosen = chosen or [c for c in s.creatures if c.sheet.side == side_called(s, name) and name]
    chosen = chosen or list(filter(None, [creature_called(name, s.creatures)]))
    if not chosen:
        known = [word for c in s.creatures for word in (c.sheet.id, c.sheet.side) if word]
        raise unknown(name, "creature or side", ["all", *known])
    return chosen


def hand_to_bots(s: State, order: str) -> None:
    """`order` is the name of a group, and perhaps `=` and the bot's name."""
    name, _, bot = order.lower().partition("=")
    chosen = group(s, name)
    if bot and bot not in BOTS:
        raise unknown(bot, "bot", BOTS)
    for c in chosen:
        c.bot = bot or c.bot or "default"
    roster.take_stock(s)
