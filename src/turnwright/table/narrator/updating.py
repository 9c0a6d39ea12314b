"""`gm update`: importing a creature again, in the running game."""

import json

from turnwright.encounters.creatures import BELONGINGS, Recruiter
from turnwright.encounters.sheets import read_sheet
from turnwright.engine import conditions, roster, things
from turnwright.engine.stats import set_resource
from turnwright.language.files.document import Report, from_data
from turnwright.model.rules import MAX_HP
from turnwright.model.sheets import SIZES, Sheet, Spec
from turnwright.model.state import Creature, State
from turnwright.table.commands.edits import note_down, rewrite, set_thing
from turnwright.table.commands.names import Names
from turnwright.table.commands.words import Words
from turnwright.table.narrator.cast import free_id, spawn_option

# What the table has settled, and no file of a character knows.
KEPT = ("name", "side", "reactions")


def update(names: Names, words: Words) -> None:
    s, report, c = names.s, Report(), names.creature(words, leave=2)
    if words.peek() != "from":
        words.fail("from")
    origin = from_data(spawn_option(names, words), "command")
    # The new one is made in a copy of the game, so that it never arrives in this one.
    hirer = Recruiter(names.book, report, s.copy(), names.importer)
    keys = hirer.inherit(c.sheet.id, origin).entries() | {"count": origin.like(1)}
    spare = free_id(c.sheet.id, [each.sheet.id for each in s.creatures])
    (new,) = hirer.add(spare, origin.like({k: n for k, n in keys.items() if k != "from"}))
    report.close()

    old, made = c.sheet, json.loads(new.sheet.source)
    had = json.loads(old.source)["sheet"]
    data = {key: value for key, value in made["sheet"].items() if key not in KEPT}
    data |= {key: had[key] for key in KEPT if key in had}
    fields = from_data(data, "command").entries()
    c.sheet = read_sheet(names.book, report, old.id, fields, made["knows"], old.is_object)
    _follow_resources(c, old, new)
    if c.hp:
        conditions.set_hp(s, c, max(1, c.hp + c.sheet.stats[MAX_HP] - old.stats[MAX_HP]))
    _follow_things(names, report, c, _own_things(hirer.s, new), hirer.s)
    rewrite(names, c, ["name"], c.sheet.name)
    report.close()
    if c.sheet.span > old.span:
        rewrite(names, c, ["size"], SIZES[c.sheet.size])
    roster.take_stock(s)
    for warning in report.warnings:
        note_down(names, warning.cause)
    text = f"{c.sheet.name} is updated, and has {c.hp} of {c.sheet.stats[MAX_HP]} hp."
    s.tell(None, text, "all.narrator", c.index).keep_to_side()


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
        keys = json.loads(spec.source)["thing"]
        return spec not in s.rules.innate and not (isinstance(keys, dict) and "granter" in keys)

    specs = ((s.things[item].spec, item) for item in c.things)
    return {
        (x.kind, x.name): item for x, item in specs if x.kind in BELONGINGS.values() and is_own(x)
    }


def _follow_things(
    names: Names, report: Report, c: Creature, wanted: dict[tuple[int, str], int], there: State
) -> None:
    """Gear that the file lacks stays, as it may have been found in play. Nothing else does."""
    s = names.s
    own = _own_things(s, c)
    for key, item in own.items():
        if key not in wanted and not s.things[item].spec.solid:
            things.use_up(s, item, s.things[item].count)
        elif key not in wanted:  # Old armour must not count beside the new.
            s.change(item).worn = False
    for key, item in wanted.items():
        spec, was = there.things[item].spec, s.things[own[key]].copy() if key in own else None
        if was is None or was.spec.source != spec.source:
            node = from_data(json.loads(spec.source)["thing"] or {}, "command")
            set_thing(names, report, c, spec.kind, [spec.name], node)
        if (now := _own_things(s, c).get(key)) is None:
            continue
        if was is not None:
            s.change(now).used, s.change(now).count = was.used, was.count
