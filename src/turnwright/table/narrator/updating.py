"""`gm update`: importing a creature again, in the running game."""

import json
from typing import Any

from turnwright.encounters.blocks.inheriting import Blocks
from turnwright.encounters.blocks.originals import KEY, original, overridden
from turnwright.encounters.creatures import BELONGINGS
from turnwright.encounters.recruiting import Recruiter
from turnwright.encounters.sheets.reading import read_sheet
from turnwright.encounters.sheets.vetting import taken
from turnwright.engine import conditions, roster, things
from turnwright.engine.stats import set_resource
from turnwright.language.files.document import Node, Report, from_data
from turnwright.model.rules import MAX_HP
from turnwright.model.sheets import SIZES, Sheet, Spec
from turnwright.model.state import Creature, State
from turnwright.table.commands.edits import note_down, rewrite, set_thing
from turnwright.table.commands.names import Names
from turnwright.table.commands.words import Words
from turnwright.table.narrator.cast import free_id, spawn_option

# What the table has settled, and no file of a character knows.
KEPT = ("name", "side", "reactions")
Things = dict[tuple[int, str], Any]  # Their keys, by kind and name.


def update(names: Names, words: Words) -> None:
    s, report, c = names.s, Report(), names.creature(words, leave=2)
    if words.peek() != "from":
        words.fail("from")
    origin = from_data(spawn_option(names, words), "command")
    names.importer.read.clear()  # The file may have been exported again under its old name.
    # The new one is made in a copy of the game, so that it never arrives in this one.
    hirer = Recruiter(names.book, report, s.copy(), names.importer)
    new = _made(hirer, c, Blocks(names.book, report, names.importer).inherit(c.sheet.id, origin))
    old, made = c.sheet, json.loads(new.sheet.source)
    had, block = old.written(), original(old.written())
    first = None if block is None else _made(hirer, c, taken(origin, block))
    report.close()

    data = {key: value for key, value in made["sheet"].items() if key not in KEPT}
    if first is not None:
        was = first.sheet.written() | {KEY: had[KEY]}
        data = overridden(data, was, had)
    data |= {key: had[key] for key in KEPT if key in had}
    fields = from_data(data, "command").entries()
    c.sheet = read_sheet(names.book, report, old.id, fields, made["knows"], old.is_object)
    _follow_resources(c, old, new)
    if c.hp:
        conditions.set_hp(s, c, max(1, c.hp + c.sheet.stats[MAX_HP] - old.stats[MAX_HP]))
    as_imported = None if first is None else _keys(hirer.s, first)
    _follow_things(names, report, c, _keys(hirer.s, new), as_imported)
    rewrite(names, c, ["name"], c.sheet.name)
    report.close()
    if c.sheet.span > old.span:
        rewrite(names, c, ["size"], SIZES[c.sheet.size])
    roster.take_stock(s)
    for warning in report.warnings:
        note_down(names, warning.cause)
    text = f"{c.sheet.name} is updated, and has {c.hp} of {c.sheet.stats[MAX_HP]} hp."
    s.tell(None, text, "all.narrator", c.index).keep_to_side()


def _made(hirer: Recruiter, c: Creature, block: Node) -> Creature:
    keys = {key: node for key, node in block.entries().items() if key != "from"}
    spare = free_id(c.sheet.id, [each.sheet.id for each in hirer.s.creatures])
    return hirer.add(spare, block.like(keys | {"count": 1}))[0]


def _follow_resources(c: Creature, old: Sheet, new: Creature) -> None:
    """What was spent stays spent."""
    for name, amount in new.resources.items():
        most = c.sheet.most.get(name, amount)
        was = old.most.get(name, max(c.most.get(name, 0), c.resources.get(name, 0)))
        spent = was - c.resources[name] if name in c.resources else most - amount
        set_resource(c, name, max(0, most - max(0, spent)))
    lost = old.most.keys() - new.resources.keys()
    c.resources = {name: n for name, n in c.resources.items() if name not in lost}
    c.most = {name: n for name, n in c.most.items() if name not in {*lost, *c.sheet.most}}


def _own_things(s: State, c: Creature) -> dict[tuple[int, str], int]:
    """By kind and name. Those that another thing gives go with that one."""

    def is_own(spec: Spec) -> bool:
        keys = spec.written()
        return spec not in s.rules.innate and not (isinstance(keys, dict) and "granter" in keys)

    specs = ((s.things[item].spec, item) for item in c.things)
    return {
        (x.kind, x.name): item for x, item in specs if x.kind in BELONGINGS.values() and is_own(x)
    }


def _keys(s: State, c: Creature) -> Things:
    own = _own_things(s, c).items()
    return {key: s.things[item].spec.written() or {} for key, item in own}


def _follow_things(
    names: Names, report: Report, c: Creature, new: Things, first: Things | None
) -> None:
    """Gear that the file lacks stays, as it may have been found in play, and so does any gift."""
    s = names.s
    own, played = _own_things(s, c), _keys(s, c)
    for key, item in own.items():
        if key in new or (first is not None and key not in first):
            continue
        if s.things[item].spec.solid:  # Old armour must not count beside the new.
            s.change(item).worn = False
        else:
            things.use_up(s, item, s.things[item].count)
    for key, keys in new.items():
        if first is not None and key in first:
            if key not in own and keys == first[key]:
                continue  # It has been used up, or parted with.
            keys = overridden(keys, first[key], played.get(key, first[key]))
        was = s.things[own[key]].copy() if key in own else None
        if was is None or played[key] != keys:
            set_thing(names, report, c, key[0], [key[1]], from_data(keys, "command"))
        if was is not None and (now := _own_things(s, c).get(key)) is not None:
            s.change(now).used, s.change(now).count = was.used, was.count
