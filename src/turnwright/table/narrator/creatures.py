"""The narrator's commands that change one creature."""

import re

from turnwright.board.grid import NOWHERE
from turnwright.encounters.characters.outfits import picked_beside
from turnwright.encounters.creatures import BELONGINGS, RESERVED
from turnwright.encounters.sheets.vetting import taken
from turnwright.engine import conditions, things, tracks
from turnwright.language.files import units
from turnwright.language.files.document import Fields, Report, from_data, read_yaml, slug
from turnwright.language.files.spelling import meant
from turnwright.language.rules.references import read_condition_name
from turnwright.language.rules.shorthand import without_plus
from turnwright.language.rules.things import in_library, library_kind
from turnwright.model.rules import Expr, Number
from turnwright.model.sheets import ITEM, WEAPON
from turnwright.model.state import Effect
from turnwright.table.commands.edits import (
    SIGNED,
    THING_STATES,
    note_down,
    rewrite,
    set_key,
    set_thing,
    without_sign,
)
from turnwright.table.commands.names import Names
from turnwright.table.commands.words import NUMBER, Words, unknown
from turnwright.table.errors import Refused


def set_any(names: Names, words: Words) -> None:
    s = names.s
    c = s.creatures[0] if words.accept("gm") else names.creature(words, True, leave=2)
    path = [slug(part) for part in words.take("a key, such as hp").value.split(".")]
    if not c.index and path not in (["dice"], ["bot"]):
        raise unknown(".".join(path), "key of the narrator's", ["dice", "bot"])
    own = {s.things[item].spec.name for item in c.things}
    if path[0] in BELONGINGS and len(path) > 1:
        path[1] = meant(path[1], own) or path[1]
    start, text = words.position, words.rest() or words.fail("a value")
    words.position = start
    # YAML would read "- 5" as a list.
    node = read_yaml(text.replace(" ", ""), "command") if SIGNED.fullmatch(text) else words.data()
    words.rest()
    value = without_sign(s, c, path, node)
    shown = text if value is node else value.text()
    note_down(names, f"{c.sheet.name}'s {'.'.join(path)} is set to {shown}.")
    set_key(names, c, path, node)


def add(names: Names, words: Words) -> None:
    s = names.s
    c = names.creature(words, leave=1)
    quoted = words.kind() == "text"
    word = from_data(words.among("a condition", s.rules.condition_named), "command")
    e = conditions.new_effect(
        s, word.name() if quoted else read_condition_name(names.book, word), c.index
    )
    e.number = read_level(names, words)
    e.source = names.creature(words).index if words.accept("from", "by") else 0
    lasting = set_lasting(names, words, e)
    line = s.tell(
        None,
        " ".join(filter(None, [f"{c.sheet.name} is {e.name}", str(e.number or ""), lasting])) + ".",
        conditions.clause_of(s, e),
        c.index,
    )
    value = f" {e.number}" if e.number and conditions.is_valued(s, e) else ""
    line.public = f"{c.sheet.name} is {e.name}{value}."
    if s.creatures[e.anchor].hidden:
        line.own = line.public
    if not conditions.is_shown(s, e):
        line.keep_to_narrator()
    conditions.add(s, e)


def read_level(names: Names, words: Words) -> int:
    """The condition's value, if a number comes next that is not the start of a time."""
    start = words.position
    is_time = units.seconds(words.rest(), names.s.rules.round_seconds) is not None
    words.position = start
    alone = start + 1 == len(words.words)
    if not NUMBER.fullmatch(words.peek()) or (is_time and not alone):
        return 0
    if (level := words.number()) < 1:
        raise Refused("not-allowed", "A value is 1 or more. To end it: gm clear.", "all.refusal")
    return level


def set_lasting(names: Names, words: Words, e: Effect) -> str:
    """Read the rest of the command as the effect's duration, and return those words."""
    s, c = names.s, names.s.creatures[e.bearer]

    def whose(name: str) -> Expr:
        if name in ("this", "current"):
            return Number(s.current or c.index)
        own = name in ("own", "its", "his", "her", "their")
        return Number(c.index if own else names.called(name, True).index)

    if lasting := words.rest():
        duration = units.duration(lasting, s.rules.round_seconds, whose)
        if duration is None:
            raise Refused("syntax", f'"{lasting}" is not a duration. {units.DURATION_HINT}')
        conditions.set_duration(s, s.blank, e, duration)
    return lasting


def clear(names: Names, words: Words) -> None:
    s, c = names.s, names.creature(words, leave=1)
    own = [e for e in s.effects if e.bearer == c.index]
    known = [*s.rules.condition_named, *(e.name for e in own)]
    name = conditions.new_effect(s, words.among("a condition", known), c.index).name
    if all(e.name != name for e in own):
        if name not in s.rules.condition_named:
            raise unknown(name, "condition", known)
        note_down(names, f"{c.sheet.name} was not {name}.")
    if c.hp == 0 and s.rules.at_zero and name == s.rules.at_zero.name:
        message = f"{c.sheet.name} has 0 hit points. Give some: gm set {c.sheet.id} hp 1."
        raise Refused("not-allowed", message, "all.down")
    if (trait := s.rules.condition_named.get(name)) and (track := tracks.gives(s, c, trait)):
        mend = f"gm set {c.sheet.id} {track.name} {'+' if track.counts_down else '-'}1"
        message = f"{c.sheet.name} has no boxes of {track.name} left. Clear one: {mend}."
        raise Refused("not-allowed", message, track.clause)
    for e in own:
        if e.name == name and e.within:
            message = f"Move {c.sheet.name} out, or end it: gm zone {name.removeprefix('in-')} off."
            raise Refused("not-allowed", message, "all.zone")
        if e.name == name:
            conditions.end(s, e, "")


def grant(names: Names, words: Words, keep: bool = True) -> None:
    c, features = names.creature(words, leave=1), names.s.rules.features
    name = words.among("a feature", features)
    if name not in features:
        raise unknown(name, "feature", [*features, *names.book.shelves.names("features")])
    feature, had = features[name], c.sheet.features
    written = Fields(from_data(c.sheet.written(), "command").entries())
    own = {features[each].name for each in written.names("features")} - {feature.name}
    without = set(written.names("without"))
    if keep and feature.name in without:
        rewrite(names, c, ["without"], sorted(without - {feature.name}) or None)
    if keep and not c.sheet.features & feature.bit:
        # It comes on top of those that were picked for a character, and pushes none of them out.
        own |= {feature.name} | picked_beside(names.book, c.sheet, feature.name)
    if not keep or not had & feature.bit:
        rewrite(names, c, ["features"], sorted(own))
    if not keep and c.sheet.features & feature.bit:
        rewrite(names, c, ["without"], sorted(without | {feature.name}))
    note_down(names, f"{c.sheet.name} {'gains' if keep else 'loses'} {name}.")


def revoke(names: Names, words: Words) -> None:
    grant(names, words, keep=False)


def give(names: Names, words: Words) -> None:
    s, report = names.s, Report()
    c = names.creature(words, leave=1)
    name, count = gift(names, words)
    same = [i for i, t in enumerate(s.things) if i and t.spec.name == name and t.spec.solid]
    loose = [item for item in same if s.things[item].loose]
    own = [item for item in same if item in c.things]
    if loose and not (words or count):
        things.transfer(s, loose[0], c.index, NOWHERE)
    elif own and not words:
        s.change(own[0]).count += count or 1
    else:
        spec = s.things[same[0]].spec if same else None
        data = spec.written() if spec else {}
        if isinstance(data, dict):  # It may be bare text or dice.
            data = {k: v for k, v in data.items() if slug(k) not in (*THING_STATES, "at")}
        node = from_data(data, "command")
        node = words.data() if words else taken(node, data) if spec else node
        entry = names.book.library.get(in_library(names.book, name, WEAPON))
        is_weapon = entry is not None and library_kind(entry) == WEAPON
        kind = spec.kind if spec else WEAPON if is_weapon else ITEM
        set_thing(names, report, c, kind, [name], node)
        if not own and not report.mistakes:  # A gift is carried until its owner puts it on.
            said = set(map(slug, node.mapping))
            thing = s.change(c.things[-1])
            thing.held, thing.worn = thing.held and "held" in said, thing.worn and "worn" in said
        if count:
            set_thing(names, report, c, kind, [name, "count"], node.like(count))
        report.close()
    text = f"{c.sheet.name} gets {name}{f' ({count})' if count > 1 else ''}."
    s.tell(None, text, "all.narrator", c.index).keep_to_side()


def gift(names: Names, words: Words) -> tuple[str, int]:
    """The item's name, which is all the words before its keys, and how many if that is said."""

    def how_many() -> int:
        found = re.fullmatch(r"[x\u00d7]?([1-9][0-9]{0,5})x?", words.peek())
        words.position += bool(found)
        return int(found[1]) if found else 0

    known = {*names.book.library, *(thing.spec.name for thing in names.s.things[1:])}

    def plus() -> list[str]:
        found = re.fullmatch(r"\+\d", words.peek())
        words.position += bool(found)
        return [found[0]] if found else []

    count, parts = how_many(), [*plus(), words.among("an item", known)]
    while re.fullmatch(r"[^\W\d]+(?:['\u2019-][^\W\d]+)*", words.peek()):
        parts.append(words.name(""))
    name = without_plus("-".join([*parts, *plus()]))
    return meant(name, known) or name, count or how_many()


def rename(names: Names, words: Words) -> None:
    c = names.creature(words, leave=1)
    spoken = words.text("the new name")
    name = from_data(spoken, "command").name()
    if name in RESERVED or any(o.sheet.id == name and o is not c for o in names.s.creatures):
        raise Refused("not-allowed", f'The id "{name}" is taken.', "all.refusal")
    spoken = spoken.capitalize() if spoken.islower() else spoken
    names.s.tell(None, f"{c.sheet.name} is now called {spoken}.", "all.narrator", c.index)
    rewrite(names, c, ["name"], spoken, name)


def hide(names: Names, words: Words) -> None:
    c = names.creature(words)
    note_down(names, f"{c.sheet.name} is hidden from the players, and acts when you say.")
    set_key(names, c, ["hidden"], from_data(True, "command"))


def reveal(names: Names, words: Words) -> None:
    set_key(names, names.creature(words), ["hidden"], from_data(False, "command"))
