"""Putting creatures, objects and things into a game, from their form in an encounter file."""

from collections.abc import Collection
from itertools import chain

from msgspec import Struct, field

from turnwright.board.grid import NOWHERE, square
from turnwright.encounters import placing
from turnwright.encounters.blocks.editions import Editions
from turnwright.encounters.blocks.inheriting import Blocks
from turnwright.encounters.blocks.stock import hint_for, stock_entry
from turnwright.encounters.characters import outfits
from turnwright.encounters.characters.gifts import Gifts
from turnwright.encounters.characters.origins import read_classes
from turnwright.encounters.creatures import (
    BELONGINGS,
    RESERVED,
    STANDING,
    is_standing_key,
    read_bot,
    read_effect,
    read_height,
    read_square,
    set_track,
    side_called,
)
from turnwright.encounters.entrances import square_inside
from turnwright.encounters.portraits import inlined
from turnwright.encounters.sheets import hit_points
from turnwright.encounters.sheets.reading import SHEET, read_sheet
from turnwright.encounters.sheets.vetting import Vetter
from turnwright.encounters.sources import Importer
from turnwright.engine import benefits, conditions, heights, occupancy, roster, things
from turnwright.engine.steps.routing import has_room
from turnwright.language.files import limits
from turnwright.language.files.document import Fields, Node, Report, from_data
from turnwright.language.rules import Rulebook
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
from turnwright.model.rules import MAX_HP
from turnwright.model.sheets import (
    ACTIVITY,
    HELD,
    ITEM,
    SPELL,
    WEAPON,
    WORN,
    Spec,
    known_words,
)
from turnwright.model.state import Creature, State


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
        node = Blocks(self.book, self.report, self.importer).inherit(name, node)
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

    def read_things(self, node: Node, kind: int) -> list[tuple[Spec, Fields]]:
        entries = by_name(node, self.report)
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
            stated = fields.named("resources", report)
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
            data = c.sheet.written()
            for name, node in fields.by_key("resources").items():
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
