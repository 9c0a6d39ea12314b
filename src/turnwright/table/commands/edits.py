"""`gm set`: changing any key that a creature has in an encounter file."""

import re
from typing import Any

from turnwright.board.grid import NOWHERE
from turnwright.encounters.characters.plans import CHARACTER
from turnwright.encounters.creatures import (
    BELONGINGS,
    STANDING,
    is_standing_key,
    read_bot,
    read_effect,
    read_height,
    set_track,
    side_called,
)
from turnwright.encounters.portraits import inlined
from turnwright.encounters.recruiting import Recruiter
from turnwright.encounters.sheets import hit_points
from turnwright.encounters.sheets.hit_points import dice_in
from turnwright.encounters.sheets.reading import SHEET, read_sheet
from turnwright.encounters.sheets.rolling import roll_hit_points
from turnwright.encounters.sheets.vetting import Vetter, slip
from turnwright.engine import conditions, occupancy, roster, things, tracks
from turnwright.engine.stats import set_resource
from turnwright.language.files import limits
from turnwright.language.files.document import Fields, Node, Report, from_data, slug
from turnwright.language.rules.things import built_in, by_name, in_library
from turnwright.model.rules import MAX_HP
from turnwright.model.sheets import KINDS, RIDER, SPELL, known_words
from turnwright.model.state import Creature, State
from turnwright.table.commands import advancing
from turnwright.table.commands.names import Names
from turnwright.table.commands.words import unknown
from turnwright.table.errors import Refused

THING_STATES = ("held", "worn", "lit", "count", "used")
SIGNED = re.compile(r"([-+]) *([0-9]{1,9})")


def note_down(names: Names, text: str, rule: str = "all.narrator") -> None:
    """Log an edit, for the narrator's eyes only."""
    names.s.tell(None, text, rule).keep_to_narrator()


def recruiter(names: Names, report: Report) -> Recruiter:
    manual = names.s.creatures[0].manual
    return Recruiter(names.book, report, names.s, names.importer, manual)


def set_key(names: Names, c: Creature, path: list[str], node: Node) -> None:
    """Set the value at a path such as stats.agl."""
    s, report, key = names.s, Report(), path[0]
    node.key = node.like(".".join(path))
    if path in (["hp"], ["max-hp"]):
        hit_points.require(s.rules, node)
    node = without_sign(s, c, path, node)
    if path in (["hp"], ["max-hp"]) and (dice := dice_in(node.value)):
        rewrite(names, c, ["max-hp"], str(dice))
        roll_hit_points(names.book, s, [c])
    elif key in BELONGINGS:
        entries = {path[1]: node} if len(path) > 1 else by_name(node, report)
        if len(path) == 1:
            for item in c.things:
                spec = s.things[item].spec
                if spec.kind == BELONGINGS[key] and spec not in s.rules.innate:
                    things.use_up(s, item, s.things[item].count)
        for name, value in entries.items():
            set_thing(names, report, c, BELONGINGS[key], [name, *path[2:]], value)
    elif key == "resources":
        given = {path[1]: node} if len(path) > 1 else node.named(report)
        for name, value in given.items():
            Vetter(names.book, report, s).creature(Fields({key: value.like([name])}), c.resources)
            set_resource(c, name, without_sign(s, c, [key, name], value).number(0))
    elif is_standing_key(names.book, key) and len(path) == 1:
        set_standing(names, report, c, key, node)
    elif path == ["picture"] and not node.is_null:
        rewrite(names, c, path, inlined(names.importer, node).text())
    elif path == ["side"] and not node.is_null:
        rewrite(names, c, path, side_called(s, node.name()))
    elif (
        key in CHARACTER
        and key not in s.rules.stat_named
        and any(e.bearer == c.index and e.former for e in s.effects)
    ):
        raise Refused(
            "not-allowed", f"{c.sheet.name} is in another form. End that first.", "all.refusal"
        )
    elif key in SHEET or key in s.rules.stat_named:
        rewrite(names, c, path, node.plain())
        written = node.like([path[1]]) if len(path) > 1 else node
        Vetter(names.book, report, s).creature(Fields({key: written}))
    else:
        raise unknown(
            ".".join(path), "key", [*SHEET, *STANDING, *s.rules.stat_named, *s.rules.track_named]
        )
    report.close()
    roster.take_stock(s)


def without_sign(s: State, c: Creature, path: list[str], node: Node) -> Node:
    """A sign adds to what is counted up and down. Elsewhere it must not be open to doubt."""
    text = node.value if isinstance(node.value, str) and not node.quoted else ""
    signed = SIGNED.fullmatch(text.replace("\u2212", "-").replace("\u2013", "-"))
    if not signed or path[0] in ("name", "notes"):
        return node
    change, key = int(signed[1] + signed[2]), ".".join(path)
    if (had := counted(s, c, path)) is not None:
        most = c.sheet.stats[MAX_HP] if path == ["hp"] else limits.NUMBER
        most = tracks.size(s, c, s.rules.track_named[key]) if key in s.rules.track_named else most
        return node.like(min(max(0, had + change), most))
    stat = s.rules.stat_named.get(path[-1]) if path[:-1] in ([], ["stats"]) else None
    # A minus is the only way to write a bonus below 0, but a score or a speed is never one.
    is_penalty = change < 0 and not (stat and stat.default > 0)
    if is_penalty or (stat and not stat.derived and c.sheet.stats[stat.index] == 0):
        return node.like(change)
    now = f" It is {c.sheet.stats[stat.index]} now." if stat and not stat.derived else ""
    message = f"{change:+} could be a change to {key}, or its new value.{now}"
    raise Refused("not-allowed", f"{message} Give the new value, with no sign.", "all.refusal")


def counted(s: State, c: Creature, path: list[str]) -> int | None:
    """How many it has of the hit points, the resource or the things that the path names."""
    match path:
        case ["hp"]:
            return c.hp
        case ["max-hp"] | ["stats", "max-hp"]:
            return c.sheet.stats[MAX_HP]
        case [name] if name in s.rules.track_named:
            return tracks.value(s, c, s.rules.track_named[name])
        case ["resources", name]:
            return c.resources.get(name, 0)
        case [key, name, "count" | "used" as state] if key in BELONGINGS:
            own = (s.things[item] for item in c.things if s.things[item].spec.name == name)
            return next((getattr(thing, state) for thing in own), 0)
    return None


def set_standing(names: Names, report: Report, c: Creature, key: str, node: Node) -> None:
    s = names.s
    if key in s.rules.track_named:
        set_track(s, c, s.rules.track_named[key], node)
    elif key == "hp":
        if node.number(0) > c.sheet.stats[MAX_HP]:
            rewrite(names, c, ["max-hp"], node.number())
        conditions.set_hp(s, c, node.number())
    elif key == "at":
        recruiter(names, report).place(c, node, nearby=names.is_for_group)
        if c.height > 0:
            recruiter(names, report).check_height(c, node)
    elif key == "height":
        occupancy.lift(s, c, read_height(node))
        recruiter(names, report).check_height(c, node)
        if c.at != NOWHERE and (other := occupancy.obstacle(s, c, c.at, True)):
            node.fail(f"{other.sheet.id} is already there")
        occupancy.put(s, c, c.at)
    elif key == "next-to":
        near = {names.called(word.text()).index for word in node.words()}
        if near - {c.index} and s.grid is not None:
            c.at = NOWHERE
            recruiter(names, report).find_room(c, node, near)
            occupancy.put(s, c, c.at)
        occupancy.set_neighbours(s, c, sorted(near - {c.index}))
    elif key == "conditions":
        for e in s.effects:
            if e.bearer == c.index and conditions.is_shown(s, e):
                conditions.end(s, e, "all.narrator")
        for word in node.words():
            conditions.add(s, read_effect(names.book, s, c, word))
        conditions.set_hp(s, c, c.hp)
    elif key == "hidden":
        if c.hidden and not node.flag():
            conditions.reveal(s, c)
        c.hidden = node.flag()
    elif key == "dice":
        c.manual = node.choice(["manual", "auto"], "kind of dice") == "manual"
    elif key == "bot":
        c.bot = read_bot(node)
    else:
        raise Refused(
            "not-allowed", f'"{key}" is for making creatures: see "gm spawn".', "all.refusal"
        )


def put_at(data: dict[str, Any], path: list[str], value: Any) -> None:
    """Set a nested key, whatever its spelling in `data`. None takes it out."""
    key = next((each for each in data if slug(each) == path[0]), path[0])
    if len(path) == 1:
        data.pop(key, None)
        data.update({} if value is None else {path[0]: value})
        return
    if not isinstance(data.get(key), dict):
        data[key] = {}
    put_at(data[key], path[1:], value)


def rewrite(names: Names, c: Creature, path: list[str], value: Any, name: str = "") -> None:
    """Make the creature's sheet again with one key changed."""
    s, report = names.s, Report()
    data = c.sheet.written()
    stat = s.rules.stat_named.get(path[-1]) if path[:-1] in ([], ["stats"]) else None
    if stat is not None:  # It may have been given under another name, or in the other place.
        for alias in (alias for alias, each in s.rules.stat_named.items() if each is stat):
            put_at(data, [alias], None)
            put_at(data, ["stats", alias], None)
    old, classes = c.sheet, {} if "class" in s.rules.stat_named else dict(data.get("class", {}))
    put_at(data, path, value)
    if classes:
        advancing.settle_levels(names.book, c, classes, data)
    levelled = bool(classes) and path[0] in ("class", "level")
    if levelled and (gain := advancing.hit_points_gained(names.book, old, data)):
        data["max-hp"] += gain
    fields = from_data(data, "command").fields([*SHEET, *s.rules.stat_named], "a creature", report)
    knows = known_words(
        [s.things[i].spec for i in c.things if s.things[i].spec not in s.rules.innate]
    )
    c.sheet = read_sheet(names.book, report, name or c.sheet.id, fields, knows, c.sheet.is_object)
    report.close()
    if path != ["name"]:
        advancing.follow_numbers(s, c, old, levelled)
        for (key, thing), keys in advancing.changed_things(names.book, s, c, old).items():
            set_thing(names, report, c, BELONGINGS[key], [thing], from_data(keys, "command"))
        report.close()
    if s.grid is not None and c.at != NOWHERE and (path == ["size"] or c.sheet.span > old.span):
        c.at = occupancy.free_square(s, c, c.at)
        if c.at == NOWHERE:
            raise Refused("not-allowed", "There is no room for that size.", "all.grid")
    if c.hp > c.sheet.stats[MAX_HP]:
        conditions.set_hp(s, c, c.sheet.stats[MAX_HP])
    roster.take_stock(s)


def set_thing(
    names: Names, report: Report, c: Creature, kind: int, path: list[str], node: Node
) -> None:
    s, name = names.s, node.like(path[0]).name()
    namesakes = [item for item in c.things if s.things[item].spec.name == name]
    # A shield that is carried is not the spell of that name.
    old = next((i for i in namesakes if (s.things[i].spec.kind == SPELL) == (kind == SPELL)), 0)
    if old and path[1:] == ["attuned"] and s.things[old].spec.attunement is not None:
        s.change(old).attuned = c.index if node.flag() else 0
        return
    if old and len(path) == 2 and path[1] in THING_STATES:
        is_count = path[1] in ("count", "used")
        setattr(s.change(old), path[1], node.number(0) if is_count else node.flag())
        things.use_up(s, old, 0)
        return
    data: dict[str, Any] = {"thing": s.things[old].spec.written() if old else {}}
    put_at(data, ["thing", *path[1:]], node.plain())
    if len(path) > 1 and not old:
        own_names = [s.things[item].spec.name for item in c.things]
        if not in_library(names.book, name, kind) and slip(name, own_names):
            raise unknown(name, KINDS[kind], own_names)
    hirer, had = recruiter(names, report), bool(old)
    if "thing" in data:
        ((spec, own),) = hirer.read_things(node.like({name: data["thing"]}), kind)
        riders = [s.things[old].spec.riders, spec.riders]
        if old and len(riders[0]) == len(riders[1]):  # In place, so that it keeps its state.
            for offset, each in enumerate([spec, *spec.riders]):
                assert not offset or each.kind == RIDER
                s.change(old + offset).spec = each
            old = 0
        else:
            item = hirer.add_thing(spec, own, c.index, bool(old) and s.things[old].held)
            hirer.put_to_use(c, item, built_in(names.book, own))
        vetter = Vetter(names.book, report, s)
        if len(path) == 1 or not had:
            vetter.thing(name, kind, node.like(data["thing"]))
            vetter.steps([node.like(data["thing"])])
        elif path[1] in own:  # Its other keys may be a save's, and are not in question.
            vetter.thing_keys(name, Fields({path[1]: own[path[1]]}))
            vetter.steps([node.like({path[1]: own[path[1]]})])
    if old:
        things.use_up(s, old, s.things[old].count)
    rewrite(names, c, ["name"], c.sheet.name)
