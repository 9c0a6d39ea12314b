"""`gm initiative`: one roll for a side or a group, and places in the order for no creature."""

from turnwright.engine.schedules import entries, order
from turnwright.language.files.document import from_data
from turnwright.language.files.spelling import bare
from turnwright.model.state import WAITING, Creature, Entry
from turnwright.table.commands.edits import note_down
from turnwright.table.commands.names import Names
from turnwright.table.commands.words import Words, unknown
from turnwright.table.errors import Refused

USAGE = 'gm initiative GROUP shared|apart | NAME COUNT ["TEXT"] | NAME off'


def initiative(names: Names, words: Words) -> None:
    start = words.position
    if members := names.group(words, 1):
        typed = " ".join(word.value for word in words.words[start : words.position])
        share(names, words, typed, members)
        return
    s = names.s
    if names.ahead(words):
        message = "That is one creature. To move it in the order, use gm order."
        raise Refused("not-allowed", message, "all.order")
    name = from_data(words.name("a side, a group or a name"), "command").name()
    if words.peek() in ("shared", "apart"):
        raise unknown(name, "side or group", names.groups)
    if words.accept("off"):
        if all(entry.name != name for entry in s.entries):
            raise unknown(name, "entry of the order", [entry.name for entry in s.entries])
        s.entries = [entry for entry in s.entries if entry.name != name]
        note_down(names, f"{name.capitalize()} is out of the order.", "all.order")
        return
    entry = Entry(name, words.number("a count, or off"), words.text("") if words else "")
    ahead = s.order[: entries.place_of(s, entry) + 1]
    is_past = entries.place_of(s, entry) < len(s.order) and s.creatures[ahead[-1]].turn != WAITING
    entries.put(s, entry.had_in(s.round if is_past else 0))
    note_down(names, f"{name.capitalize()} is in the order, at {entry.count}.", "all.order")


def share(names: Names, words: Words, typed: str, members: list[Creature]) -> None:
    s, stem = names.s, order.stem_of(members[0])
    is_group = bare(typed) in (bare(stem), bare(f"{stem}s"))
    if not is_group and len({c.sheet.side for c in members}) > 1:
        raise Refused("not-allowed", "Name one side, or one group.", "all.order")
    name = stem if is_group else members[0].sheet.side
    s.sharing = [each for each in s.sharing if each != name]
    if words.accept("apart"):
        note_down(names, f"From the next roll, each of {name} has its own initiative.", "all.order")
        return
    if not words.accept("shared"):
        words.fail("shared or apart")
    s.sharing = [*s.sharing, name]
    order.close_ranks(s, [who for who in s.order if s.creatures[who] in members])
    note_down(names, f"All of {name} share one initiative.", "all.order")
