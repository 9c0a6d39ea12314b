"""Putting creatures, objects and things into a game, from their form in an encounter file."""

import json
import re
from collections.abc import Collection, Iterable
from itertools import chain
from typing import TYPE_CHECKING, Any

from msgspec import Struct, field

from turnwright.board.grid import NOWHERE, square
from turnwright.encounters import hit_points, originals, placing
from turnwright.encounters.characters import outfits
from turnwright.encounters.characters.gifts import Gifts
from turnwright.encounters.characters.origins import read_classes, under
from turnwright.encounters.characters.plans import CHARACTER
from turnwright.encounters.editions import Editions, edition_of, is_later
from turnwright.encounters.entrances import square_inside
from turnwright.encounters.fitting import Fitter
from turnwright.encounters.portraits import inlined
from turnwright.encounters.sheets import SHEET, read_sheet
from turnwright.encounters.sources import Importer
from turnwright.encounters.stock import STOCK_KEYS, hint_for, stock_entry
from turnwright.encounters.vetting import Vetter, taken
from turnwright.engine import benefits, conditions, heights, occupancy, roster, things, tracks
from turnwright.engine.steps.definition import Keys
from turnwright.engine.steps.routing import has_room
from turnwright.importers.maps import read_site
from turnwright.language.files import limits
from turnwright.language.files.document import Fields, Node, Report, from_data, slug
from turnwright.language.files.sides import usual_side
from turnwright.language.files.spelling import bare, meant
from turnwright.language.rules import Rulebook
from turnwright.language.rules.layers import merge
from turnwright.language.rules.references import read_condition_name
from turnwright.language.rules.shorthand import spelt_out
from turnwright.language.rules.things import (
    built_in,
    by_name,
    in_library,
    read_feet,
    read_seconds,
    read_thing,
    thing_fields,
)
from turnwright.model.rules import MAX_HP, Track
from turnwright.model.sheets import (
    ABILITY,
    ACTIVITY,
    HELD,
    ITEM,
    SPELL,
    WEAPON,
    WORN,
    Spec,
    known_words,
)
from turnwright.model.state import Creature, Effect, State

if TYPE_CHECKING:
    from turnwright.importers.statblocks import Imported

BELONGINGS = {"attacks": WEAPON, "items": ITEM, "spells": SPELL, "abilities": ABILITY}
# How a creature stands at the start.
STANDING: Keys = {
    "hp": (
        "scalar",
        "Its hit points, and its maximum unless `max-hp` is given. Dice, as in `2d8+6`, are "
        "rolled; `roll` stands for `hp-dice`.",
    ),
    "hp-dice": ("dice", "A stat block's dice, for `hp: roll`."),
    "at": ("square", "Its square, as [x, y], or its zone. Without it, the nearest to its side."),
    "height": ("scalar", "Its feet above the floor; below 0, it has burrowed."),
    "next-to": ("words", "Whom it starts next to, if it has no square."),
    "conditions": ("words", "Those that it starts with."),
    "resources": ("map:number", "Such as mana, for a `cost`."),
    "attacks": ("map:thing", "Its weapons. The first is the default, and is in hand."),
    "items": ("map:thing", "What else it carries."),
    "spells": ("map:thing", "Its spells."),
    "abilities": ("map:thing", "The other actions of its stat block."),
    "hidden": ("flag", "The players do not know of it."),
    "dice": ("manual|auto", "Whether its dice are typed in."),
    "bot": ("scalar", "True, or the name of the bot that plays it."),
    "from": ("from", "A stat block to start from: its `file` and `name`."),
    "monster": ("text", "Or one of the rule set's own `creatures`."),
    "character": ("text", "The same, for one that a player plays."),
    "edition": ("text", "The revision of the game that its numbers are from."),
    "count": ("number", "Make several, numbered from 1."),
    "spacing": ("distance", "How far apart those stand: 15 ft if there is room, or 5 for a pair."),
}
NEWER = ("height", "edition", "spacing")
_OF_A_GAME = ("name", "edition", "stats", "saves", "features")
BOTS = ("default", "charge", "random", "lookahead")
RESERVED = {"gm", "roll", "rule", "undo", "redo", "why", "help", "quit"}


def read_square(s: State, node: Node) -> int:
    if s.grid is not None and s.grid.sites is not None:
        return read_site(s.grid.sites, node)
    parts = node.words()
    if len(parts) != 2:
        node.fail("a square is two numbers, such as [4, 2]")
    if s.grid is None:
        node.fail("there is no map to stand on", 'Add a "map", or leave the square out.')
    x, y = (part.number(0) for part in parts)
    if x >= s.grid.width or y >= s.grid.height:
        corner = f"{s.grid.width - 1},{s.grid.height - 1}"
        node.fail(f"{x},{y} is off the map", f"Squares run from 0,0 to {corner}.")
    return square(x, y)


def read_height(node: Node) -> int:
    text = node.text().strip().replace("\u2212", "-")
    return -read_feet(node.like(text[1:])) if text.startswith("-") else read_feet(node)


def is_standing_key(book: Rulebook, key: str) -> bool:
    """A rule set's own stat called height is still that stat."""
    if key in book.rules.track_named:
        return True
    return key in STANDING and not (key in NEWER and key in book.rules.stat_named)


def read_effect(book: Rulebook, s: State, c: Creature, word: Node) -> Effect:
    """A condition by its name, and its value if it has one."""
    name, _, value = word.text().rpartition(" ")
    trait = book.rules.condition_named.get(slug(name))
    if trait is None or not (value.isdecimal() and book.rules.valued & trait.bit):
        return conditions.new_effect(s, read_condition_name(book, word), c.index)
    e = conditions.new_effect(s, trait.name, c.index)
    e.number = word.like(value).number(1)
    return e


def set_track(s: State, c: Creature, track: Track, node: Node) -> None:
    if node.number(0) > (size := tracks.size(s, c, track)):
        hint = f'To give it more, set "max-{track.name}".'
        node.fail(f"{c.sheet.id} has only {size} boxes of {track.name}", hint)
    tracks.set_value(s, c, track, node.number())
    conditions.follow_hp(s, c)


def read_bot(node: Node) -> str:
    if isinstance(plain := node.plain(), bool) or plain in ("on", "off", "yes", "no"):
        return "default" if node.flag() else ""
    return node.choice(BOTS, "bot")


def side_called(s: State, word: str) -> str:
    return usual_side(word, {c.sheet.side for c in s.creatures})


def creature_called(name: str, among: Iterable[Creature]) -> Creature | None:
    """By its id, or else as the only one whose id, or else whose name, is spelt like that."""
    by_id = {c.sheet.id: c for c in among}
    if found := meant(name, by_id):
        return by_id[found]
    named = [c for c in by_id.values() if bare(c.sheet.name) == bare(name) != ""]
    return named[0] if len(named) == 1 else None


def find_block(
    importer: Importer, report: Report, name: str, label: Node, origin: Node
) -> tuple["Imported", str]:
    """The file that a creature is `from`, and its id in that."""
    fields = {"file": origin}
    if isinstance(origin.value, dict):
        fields = origin.fields(["file", "name"], '"from"', report)
    if "file" not in fields:
        origin.fail('"from" needs a "file"')
    imported = importer(fields["file"])
    wanted = fields.get("name", label.like(re.sub(r"-?\d+$", "", name)))
    titles = {str(block.get("name")): key for key, block in imported.creatures.items()}
    found = imported.find(name) if "name" not in fields else None
    found = found or imported.find(wanted.text()) or titles.get(meant(wanted.text(), titles) or "")
    if found is None and len(imported.creatures) == 1 and "name" not in fields:
        (found,) = imported.creatures
    found = found or wanted.choice(imported.creatures, "creature")
    return imported, found


class Recruiter(Struct):
    """Adds to one state. `importer` reads the file that a `from` names."""

    book: Rulebook
    report: Report
    s: State
    importer: Importer
    manual: bool = False
    # What waits until all are in: a group's members with their square, and names to vet.
    grouped: list[tuple[list[Creature], Node]] = field(default_factory=list)
    # Groups that are still to be spread, with their spacing, by their last members.
    loose: dict[int, tuple[list[Creature], int | None]] = field(default_factory=dict)
    sheets: list[Fields] = field(default_factory=list)
    heights: dict[int, Node] = field(default_factory=dict)
    unvetted: list[tuple[str, int, Node]] = field(default_factory=list)
    editions: Editions = field(default_factory=Editions)

    def add(self, name: str, node: Node, is_object: bool = False) -> list[Creature]:
        """Add the creature, or `count` of them. Then `place_groups`, `vet`, and set the order."""
        self.book.need(node)
        stock = stock_entry(self.book, name, node)
        node = self.inherit(name, node)
        self.book.need(node)
        rules = self.book.rules
        known = [*SHEET, *STANDING, *rules.stat_named, *rules.track_named]
        fields = node.fields(known, f'"{name}"', self.report)
        for key in ("hp", "max-hp", "hp-dice"):
            if key in fields:
                hit_points.require(rules, fields[key])
        has_hp = "hp" in fields or "max-hp" in fields
        said = Fields({k: n for k, n in fields.items() if k not in self.book.rules.stat_named})
        if not read_classes(self.book.classes, said) and rules.has_hp and not has_hp:
            hint = f"Give its hit points, such as hp: 10. {hint_for(self.book, name)}"
            node.label.fail(f'"{name}" needs "hp"', hint.strip())
        count = fields["count"].number(1, limits.CREATURES) if "count" in fields else 1
        if len(self.s.creatures) + count > limits.CREATURES + 1:
            node.label.fail(f"a game can have at most {limits.CREATURES} creatures and objects")
        if has_hp:
            hit_points.settle_keys(fields, node)
        if "side" in fields:
            fields["side"] = fields["side"].like(side_called(self.s, fields["side"].name()))
        gear = self.read_gear(fields)
        self.sheets.append(fields)
        spells = [(spec.name, own) for spec, own in gear if spec.kind == SPELL]
        self.editions.note(self.book, name, node, said, stock and stock[1], spells)
        ids = {c.sheet.id for c in self.s.creatures}
        added: list[Creature] = []
        number = 0
        for _ in range(count):
            own, numbered = name, Fields(fields)
            if "count" in fields and count > 1:
                while own == name or own in ids:
                    number += 1
                    own = f"{name}{'-' if name[-1].isdigit() else ''}{number}"
                if "name" in fields:
                    numbered["name"] = fields["name"].like(f"{fields['name'].text()} {number}")
            if own in ids or own in RESERVED:
                node.label.fail(f'the id "{own}" is taken', "Choose another.")
            ids.add(own)
            added.append(self.add_one(own, numbered, gear, is_object))
        if count > 1 and "next-to" not in fields:
            feet = read_feet(said["spacing"]) if "spacing" in said else None
            self.loose[added[-1].index] = added, feet
        if "at" in fields and count > 1:
            self.grouped.append((added, fields["at"]))
        elif "at" in fields:
            with self.report.catching():
                self.place(added[0], fields["at"])
        return added

    def place_groups(self) -> None:
        """Groups gather round their squares once those who have a square of their own are on it."""
        leaders = [(group[0], at, True) for group, at in self.grouped]
        rest = [(c, at, False) for group, at in self.grouped for c in group[1:]]
        for c, at, leads in leaders + rest:
            with self.report.catching():
                self.place(c, at, nearby=True, must_fit=leads)

    def vet(self, with_rules: bool = False) -> None:
        vetter = Vetter(self.book, self.report, self.s)
        for fields in self.sheets:
            with self.report.catching():
                vetter.creature(fields)
        for thing in self.unvetted:
            with self.report.catching():
                vetter.thing(*thing)
        self.editions.warn(self.book, self.report)
        vetter.steps([node for _, _, node in self.unvetted], with_rules)

    def inherit(self, name: str, node: Node, depth: int = 0) -> Node:
        """The creature's own keys, laid over those of the stat block that it is `from`."""
        own = {slug(key): n for key, n in node.entries().items()}
        stock = stock_entry(self.book, name, node)
        origin = own.get("from") if stock is None else stock[0]
        if origin is None or origin.is_null:
            return node if depth else self.brought_back(node)
        if depth > limits.EXTENDS:
            origin.fail("these creatures are from each other, in a ring")
        if stock is None:
            block = self.imported(name, node, own, depth)
        else:
            block = self.adapt(origin, self.inherit("", stock[1], depth + 1).plain())
            block.pop("name", None)
            own = {key: n for key, n in own.items() if key not in STOCK_KEYS}
        stats = self.book.rules.stat_named
        restated = [stats[key] for key in own if key in stats]
        block["stats"] = {k: n for k, n in block["stats"].items() if stats[k] not in restated}
        for key in BELONGINGS.keys() & block.keys() & own.keys():
            if not isinstance(own[key].value, dict) and not own[key].is_null:
                picked = self.listed(own[key])  # A list picks from the stat block's.
                block[key] = {each: block[key][each] for each in picked if each in block[key]}
                own[key] = own[key].like(picked)
        merged = merge(taken(origin, block), node.like(own))
        merged.key = node.key
        return merged

    def imported(self, name: str, node: Node, own: dict[str, Node], depth: int) -> dict[str, Any]:
        origin = own["from"]
        imported, found = find_block(self.importer, self.report, name, node.label, origin)
        for warning in imported.warnings_for(found):
            self.report.warn(origin.label, warning)
        changes = {
            slug(thing): [slug(key) for key in keys.value]
            for kind in BELONGINGS
            if kind in own and isinstance(own[kind].value, dict)
            for thing, keys in own[kind].entries().items()
            if isinstance(keys.value, dict)
        }
        suited = imported.suited(found, self.book.steps, changes)
        whole = self.inherit(found, taken(origin, suited), depth + 1)
        block = self.adapt(origin, whole.plain())
        if imported.find(name) != found:
            block.pop("name", None)  # Two made from one stat block must not share a name.
        return block | {originals.KEY: originals.packed(block)}

    def adapt(self, origin: Node, block: dict[str, Any]) -> dict[str, Any]:
        """Leave out, or leave to the narrator, what this game has no word for, and say so."""
        self.book.need(origin.like(block))
        rules, given, who = (
            self.book.rules,
            origin.like(block).entries(),
            slug(str(block.get("name", ""))),
        )
        block = {k: x for k, x in block.items() if k in {*SHEET, *STANDING, *rules.track_named}}
        lacking = set() if rules.has_hp else {"hp", "max-hp", "hp-dice"} & block.keys()
        stats = {key: node.plain() for key, node in given.items() if key not in block}
        block = {key: value for key, value in block.items() if key not in lacking}
        if not self.book.classes:  # A roster's row is then only what its other columns say.
            block = {k: x for k, x in block.items() if k not in CHARACTER or k in rules.stat_named}
        stats |= {
            slug(key): n.plain() for key, n in given.get("stats", origin.like({})).entries().items()
        }
        features = (
            [word.name() for word in given["features"].words()] if "features" in given else []
        )
        block["stats"] = {name: value for name, value in stats.items() if name in rules.stat_named}
        block["features"] = [name for name in features if name in rules.features]
        missing = {*stats, *features} - {*block["stats"], *block["features"]}
        missing |= lacking & {"hp"}
        if isinstance(saves := block.get("saves"), dict | list):
            kept = [x for x in saves if slug(str(x)) in {*self.book.saves, *rules.stat_named}]
            block["saves"] = {x: saves[x] for x in kept} if isinstance(saves, dict) else kept
            missing |= {f"{name} save" for name in saves if name not in kept}
        causes: list[str] = []
        is_stranger = str(block.get("edition", "")) not in ("", edition_of(self.book))
        fitter = Fitter(self.book, origin, is_stranger, missing, causes)
        for key in (key for key in BELONGINGS if key in block):
            listed = {name: x.plain() or {} for name, x in self.listed(given[key]).items()}
            block[key] = fitter.fit_all(listed, BELONGINGS[key])
        causes += [f'"{name}" is left out' for name in sorted(missing)]
        for cause in causes:
            cause = f"{who}: {cause}, as {rules.title} has no such thing"
            self.report.warn(origin.label, cause.removeprefix(": "))
        return block

    def brought_back(self, node: Node) -> Node:
        """A pasted creature of a later edition than the game's loses only what the game lacks."""
        own = {slug(key): n for key, n in node.entries().items()}
        edition = own["edition"].text() if "edition" in own else ""
        if "edition" in self.book.rules.stat_named or not is_later(edition, self.book):
            return node
        lists = {key: n.plain() for key, n in own.items() if key in (*BELONGINGS, *_OF_A_GAME)}
        adapted = self.adapt(node, lists)
        changed = {key: taken(own[key], adapted[key]) for key in lists}
        kept = node.like(node.entries() | changed)
        kept.key = node.key
        return kept

    def read_gear(self, fields: Fields) -> list[tuple[Spec, Fields]]:
        gear: list[tuple[Spec, Fields]] = []
        for key, kind in BELONGINGS.items():
            if key in fields:
                with self.report.catching():
                    gear += self.read_things(fields[key], kind)
        names = [spec.name for spec, _ in gear]
        for spec, own in gear:
            for word in own.words("sequence"):
                with self.report.catching():
                    part = gear[names.index(word.choice(names, "attack or ability"))][0]
                    if part is spec:
                        word.fail(f'"{spec.name}" cannot be a part of itself')
        return gear

    def listed(self, node: Node) -> dict[str, Node]:
        return by_name(node, self.report)

    def read_things(self, node: Node, kind: int) -> list[tuple[Spec, Fields]]:
        entries = self.listed(node)
        if len(entries) > limits.THINGS:
            node.label.fail(f"a list can have at most {limits.THINGS} things")
        for name, innate in self.book.named("innate").items() if kind == WEAPON else ():
            if name in entries and not entries[name].plain():
                entries[name] = innate
        if kind in (WEAPON, ITEM):
            entries = {name: spelt_out(self.book, name, x) for name, x in entries.items()}
        listed = [
            (name, self.kind_for(name, kind, entry), entry) for name, entry in entries.items()
        ]
        self.unvetted += listed
        return [
            (read_thing(self.book, self.report, *each), thing_fields(self.book, self.report, *each))
            for each in listed
        ]

    def kind_for(self, name: str, kind: int, node: Node) -> int:
        """A weapon that is made from another, as a magic one is, can be listed with the items."""
        if kind != ITEM or in_library(self.book, name, ITEM):
            return kind
        entry = self.book.library.get(in_library(self.book, name, WEAPON), node)
        base = entry.value.get("base") if isinstance(entry.value, dict) else None
        if base is None or "base" in self.book.properties:
            return kind
        return kind if in_library(self.book, base.name(), ITEM) else WEAPON

    def add_one(
        self,
        name: str,
        fields: Fields,
        gear: list[tuple[Spec, Fields]],
        is_object: bool,
    ) -> Creature:
        s, report = self.s, self.report
        own = {key: node for key, node in fields.items() if not is_standing_key(self.book, key)}
        if "picture" in own:
            own["picture"] = inlined(self.importer, own["picture"])
        knows = known_words([spec for spec, _ in gear])
        c = roster.add_creature(s, read_sheet(self.book, report, name, own, knows, is_object))
        c.up, c.manual = True, self.manual
        self.equip(c, gear, fields)
        with report.catching():
            if "height" in fields and "height" not in own:
                self.heights[c.index] = fields["height"]
                occupancy.lift(s, c, read_height(fields["height"]))
            c.hidden = fields.flag("hidden")
            c.bot = read_bot(fields["bot"]) if "bot" in fields else ""
            if "dice" in fields:
                c.manual = fields["dice"].choice(["manual", "auto"], "kind of dice") == "manual"
            stated = fields["resources"].named(report) if "resources" in fields else {}
            c.resources = {name: c.sheet.most[name] for name in c.sheet.stocked} | {
                name: node.number(0) for name, node in stated.items()
            }
            most = c.sheet.stats[MAX_HP]
            if "hp" not in fields and most < 1 and not report.mistakes:
                fields["class"].fail(
                    "this class gives no hit points", 'Give it some, or give "hp".'
                )
            conditions.set_hp(s, c, hit_points.read(fields["hp"], most) if "hp" in fields else most)
            for track in s.rules.tracks:
                if track.name in fields:
                    set_track(s, c, track, fields[track.name])
            for word in fields.words("conditions"):
                conditions.add(s, read_effect(self.book, s, c, word))
        return c

    def equip(self, c: Creature, gear: list[tuple[Spec, Fields]], fields: Fields) -> None:
        self.hand_out(c, gear)
        with self.report.catching():
            gifts = Gifts(self.book, fields, c.sheet)
            if gifts.all or gifts.plan.levels:
                self.outfit(c, gifts, fields)
        if not c.sheet.is_object:
            for spec in self.book.rules.innate:
                if all(spec.name != other.name for other in self.specs(c)):
                    roster.add_thing(self.s, spec, c.index)

    def specs(self, c: Creature) -> list[Spec]:
        return [self.s.things[item].spec for item in c.things]

    def hand_out(self, c: Creature, gear: list[tuple[Spec, Fields]]) -> None:
        added: list[tuple[int, Fields]] = []
        for spec, own in gear:
            first = spec.kind == WEAPON and all(x.kind != WEAPON for x in self.specs(c))
            with self.report.catching():
                in_hand = first or "off-hand" in spec.tags
                added.append((self.add_thing(spec, own, c.index, in_hand), own))
        for item, own in sorted(added, key=lambda each: "attuned" not in each[1]):
            with self.report.catching():
                self.put_to_use(c, item, built_in(self.book, own))

    def outfit(self, c: Creature, gifts: Gifts, fields: Fields) -> None:
        """Add the things that its class, race and features bring, unless it has its own."""
        given = outfits.given_things(gifts)
        picked = outfits.picked_spells(gifts, given)
        for outfit in chain(outfits.kit_of(gifts, self.s, c, fields), [picked, given]):
            had = {(spec.kind, spec.name) for spec in self.specs(c)}
            for (key, name), node in outfit.items():
                if (BELONGINGS[key], name) not in had:
                    self.hand_out(c, self.read_things(node.like({name: node}), BELONGINGS[key]))
        if not self.report.mistakes:
            data = json.loads(c.sheet.source)["sheet"]
            for name, node in under(fields, "resources").items():
                # One who starts with more than it is given can have that many.
                if name in c.sheet.stocked and node.number(0) > c.sheet.most[name]:
                    data["max-resources"] = {name: node.number()} | data.get("max-resources", {})
            written = from_data(data, c.sheet.id).entries()
            knows, old = known_words(self.specs(c)), c.sheet
            c.sheet = read_sheet(self.book, self.report, old.id, written, knows, old.is_object)

    def put_to_use(self, c: Creature, item: int, own: Fields) -> None:
        """A thing with benefits starts worn, or in a free hand, and attuned, unless it says not."""
        s, thing = self.s, self.s.things[item]
        spec = thing.spec
        if spec.works == WORN and "worn" not in own:
            thing.worn = True
        if spec.works == HELD and spec.kind != WEAPON and "held" not in own:
            thing.held = thing.held or things.free_hands(s, c) >= spec.hands
        able = benefits.qualifies(s, c, item) and benefits.attunements_left(s, c) > 0
        if own.flag("attuned", able):
            if not able:
                hint = "It needs no attunement, is not for such a creature, or is one too many."
                own["attuned"].fail(f"{c.sheet.id} cannot be attuned to {spec.name}", hint)
            thing.attuned = c.index

    def add_thing(self, spec: Spec, own: Fields, owner: int, in_hand: bool = False) -> int:
        s = self.s
        item = roster.add_thing(s, spec, owner)
        thing = s.things[item]
        thing.held = spec.solid and owner > 0 and (own["held"].flag() if "held" in own else in_hand)
        thing.worn = own.flag("worn")
        thing.lit = own.flag("lit")
        thing.count = own.number("count", 1, least=1)
        thing.fuel = read_seconds(self.book, own["lasts"]) if "lasts" in own and spec.light else -1
        if owner == 0 and spec.solid:
            things.transfer(s, item, 0, read_square(s, own["at"]) if "at" in own else NOWHERE)
        elif spec.kind == ACTIVITY and "at" in own:
            thing.at = read_square(s, own["at"])
        return item

    def place(self, c: Creature, node: Node, nearby: bool = False, must_fit: bool = True) -> None:
        s, at = self.s, read_square(self.s, node)
        assert s.grid is not None
        if must_fit and not has_room(s, c, s.grid, at):
            node.fail(
                f"{c.sheet.id} does not fit there", "A wall, a door or the edge is in the way."
            )
        if nearby:
            at = occupancy.free_square(s, c, at)
            if at == NOWHERE:
                node.fail(f"there is no room left on the map for {c.sheet.id}")
        elif other := occupancy.obstacle(s, c, at, True):
            node.fail(f"{other.sheet.id} is already there")
        occupancy.put(s, c, at)

    def find_room(self, c: Creature, node: Node, beside: Collection[int] = ()) -> None:
        """Put one with no square `beside` those, near its side, or across from the first side."""
        if self.s.grid is not None and c.at == NOWHERE and not c.sheet.is_object:
            self.seat(c, node, beside)
        if c.index in self.loose:
            placing.spread(self.s, *self.loose.pop(c.index))
        if given := self.heights.pop(c.index, None):
            self.check_height(c, given)
            if heights.is_unsupported(self.s, c):
                hint = "It needs a flying speed or something to climb, and must be able to use it."
                given.fail(f"nothing holds {c.sheet.id} up", hint)

    def check_height(self, c: Creature, node: Node) -> None:
        if fault := heights.fault_in_height(self.s, self.s.grid, c, c.at, c.height):
            node.fail(fault)

    def seat(self, c: Creature, node: Node, beside: Collection[int]) -> None:
        s = self.s
        assert s.grid is not None
        placed = [other for other in s.creatures if other.at != NOWHERE and not other.gone]
        friend = next((other for other in placed if other.sheet.side == c.sheet.side), None)
        friend = next((other for other in placed if other.index in beside), friend)
        x = s.grid.width * (3 if placed else 1) // 4
        middle = square(x, s.grid.height // 2)
        c.at = occupancy.free_square(s, c, friend.at) if friend else square_inside(s, c, middle)
        if c.at == NOWHERE:
            node.label.fail(f"there is no room left on the map for {c.sheet.id}")
