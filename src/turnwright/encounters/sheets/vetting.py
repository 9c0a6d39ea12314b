"""Finding the names that nothing defines, which would otherwise be accepted and do nothing.

Only what a user has just written is vetted. Reading a sheet or a thing stays lenient, since a
save must open with whatever names it holds.
"""

from collections.abc import Collection

from msgspec import Struct

from turnwright.encounters.characters.gifts import Gifts
from turnwright.encounters.sheets.reading import SCALES, split_defence
from turnwright.language.files.document import Fields, Node, Report, Source, slug
from turnwright.language.files.mistakes import closest, suggest
from turnwright.language.files.spelling import bare
from turnwright.language.idle.findings import vet_rules, vet_things
from turnwright.language.idle.things import idle_keys
from turnwright.language.rules import Rulebook
from turnwright.language.rules.things import in_library, library_kind, thing_fields
from turnwright.language.syntax.keys import THING
from turnwright.model.sheets import ABILITY, ITEM, KINDS, RIDER, SPELL, WEAPON, Sheet
from turnwright.model.state import State

SLIP = 80  # How alike two words must be for the unlisted one to count as a slip.
# Keys that say how a thing is carried, paid for or aimed, and nothing of what it does.
INERT = {*THING, "bonus", "long-range", "weight"} - {"damage", "extra", "sequence", "do", "base"}
CARRIED = {"count", "held", "worn", "weight", "at"}
LISTS = {WEAPON: "attacks", ITEM: "items", SPELL: "spells", ABILITY: "abilities"}


class Taken(Source):
    """What came from a stat block or from the game itself, and is not the user's to mend."""


def taken(place: Node, data: object) -> Node:
    source = Taken(place.source.name, place.source.text)
    return Node("", source, place.line, place.column).like(data)


def is_undefined(book: Rulebook, name: str, kind: int, keys: Collection[str]) -> bool:
    """Whether an attack, spell or ability is no more than a name. An item can be a mere prop."""
    if kind not in (WEAPON, SPELL, ABILITY) or in_library(book, name, kind):
        return False
    return set(keys) <= INERT if kind == WEAPON else not keys and name not in book.tags


def slip(name: str, known: Collection[str]) -> str | None:
    """The known name that this one is a misspelling of, in a list that is open to new names."""
    if name in known:
        return None

    def digits(word: str) -> list[str]:
        return [c for c in word if c.isdigit()]

    def parts(word: str) -> set[str]:
        return {bare(part) for part in word.split("-")} - {"of", "the"}

    alike = [each for each in known if digits(each) == digits(name)]
    reordered = (each for each in sorted(alike) if parts(each) == parts(name))
    return next(reordered, None) or closest(name, alike, SLIP)


def is_surely(name: str, known: str) -> bool:
    """A slip of a letter, or the same words in another order."""
    return bool(closest(name, [known], 92)) or set(name.split("-")) <= set(known.split("-"))


class Vetter(Struct):
    """Vets against a rule set, and against the state once all that was written is in it."""

    book: Rulebook
    report: Report
    s: State

    def own(self, fields: Fields, key: str) -> list[Node]:
        """The words under a key, or a mapping's keys, that the user wrote."""
        node = fields.get(key)
        if node is not None and isinstance(node.value, dict):
            words = [entry.label.like(name) for name, entry in node.value.items()]
        else:
            words = fields.words(key)
        return [word for word in words if not isinstance(word.source, Taken)]

    def mistake(self, word: Node, what: str, hint: str) -> None:
        self.report.add(word.mistake(f'unknown {what} "{word.text()[:90]}"', hint.strip()))

    def no_slip(self, word: Node, what: str, known: Collection[str], more: str = "") -> None:
        if near := slip(slug(word.text()), known):
            self.mistake(word, what, f'Did you mean "{near}"? {more}')

    def creature(self, fields: Fields, had: Collection[str] = ()) -> None:
        """`had` are the resources that it had already."""
        book = self.book
        for word in (word for key in SCALES for word in self.own(fields, key)):
            kind, tags = split_defence(word)
            self.damage_type(word.like(kind), resisted=True)
            for tag in tags:
                self.no_slip(word.like(tag), "tag", book.tags)
        for word in self.own(fields, "condition-immunities"):
            if slug(word.text()) not in book.rules.condition_named:
                self.foreign_condition(word)
        for word in self.own(fields, "skills") + self.own(fields, "expertise"):
            self.no_slip(word, "skill", book.rules.skills)
        for word in self.own(fields, "without"):
            self.no_slip(
                word, "gift", Gifts(book, fields, Sheet("")).names() | {*book.rules.features}
            )
        used = {*book.counters, *had, *(name for t in self.s.things for name in t.spec.cost)}
        for word in self.own(fields, "resources"):
            if near := slip(slug(word.text()), used):
                hint = f'Did you mean "{near}"? A resource and its cost are spelt alike.'
                self.report.add(word.mistake(f'nothing uses the resource "{word.text()}"', hint))

    def gifts(self, gifts: Gifts) -> None:
        """What a class, a race or a feature gives."""
        self.creature(gifts.lists())
        resources = {*self.book.counters, *(name for name, _ in gifts.entries("resources"))}
        known = resources | {*self.book.rules.stat_named}
        for name, node in gifts.entries("raises"):
            self.no_slip(node.label.like(name), "stat or resource", known)
            resources.add(name)
        for name, node in (*gifts.entries("restored-by"), *gifts.entries("regains")):
            self.no_slip(node.label.like(name), "resource", resources)

    def foreign_condition(self, word: Node) -> None:
        """Immunity to a published stat block's condition is no mistake in a game that lacks it."""
        from turnwright.importers.statblocks.words import CONDITIONS

        if slug(word.text()) not in CONDITIONS:
            self.mistake(word, "condition", suggest(word.text(), self.book.rules.condition_named))

    def damage_type(self, word: Node, resisted: bool = False) -> None:
        name, listed = slug(word.text()), self.book.damage_types
        if not listed:
            if resisted:
                dealt = {term.kind for thing in self.s.things for term in thing.spec.damage.terms}
                self.no_slip(word, "damage type", dealt - {""})
        elif resisted and name not in listed and name in self.book.rules.condition_named:
            self.mistake(word, "damage type", 'List a condition under "condition-immunities".')
        elif name not in listed:
            more = 'A new one goes under "damage types" in the rules.'
            self.mistake(word, "damage type", f"{suggest(name, listed)} {more}")

    def thing(self, name: str, kind: int, node: Node) -> None:
        if isinstance(node.source, Taken):
            return
        fields = thing_fields(self.book, Report(), name, kind, node)
        if kind in LISTS and not in_library(self.book, name, kind):
            self.thing_name(node.label.like(name), kind, fields)
        self.thing_keys(name, fields)
        self.report.add(*idle_keys(self.book, kind, fields))

    def steps(self, things: list[Node], with_rules: bool = False) -> None:
        """Refuse what can never apply in these things' own steps, and perhaps in the rules."""
        if not self.report.mistakes:
            own = {node.source for node in things if not isinstance(node.source, Taken)}
            self.report.add(
                *(vet_rules if with_rules else vet_things)(self.book, things, own).mistakes
            )

    def thing_name(self, word: Node, kind: int, fields: Fields) -> None:
        book, name = self.book, word.text()
        undefined = is_undefined(book, name, kind, fields)
        if not (undefined or set(fields) <= (CARRIED if kind == ITEM else INERT - {"text"})):
            return
        known = {each for each in book.library if book.library.kind_of(each) in ("", KINDS[kind])}
        specs = (thing.spec for thing in self.s.things if thing.spec.kind == kind)
        known |= {spec.name for spec in specs if spec.stated - INERT} - {name}
        what, shelved = "attack" if kind == WEAPON else KINDS[kind], book.library.shelved
        if undefined:
            hint = 'Give what it does, or a "ruling" for the narrator.'
            if kind == WEAPON:
                hint = f"Give its numbers, as in {name}: {{bonus: 4, damage: 1d8+2}}."
            if near := slip(name, known) or closest(name, known, 70):
                hint = f'Did you mean "{near}"? If not, {hint[0].lower()}{hint[1:]}'
            elif name in book.library and (listed := library_kind(book.library[name])) in LISTS:
                hint = f'The rules have it, under "{LISTS[listed]}".'
            self.report.add(word.mistake(f'nothing says what the {what} "{name}" does', hint))
        elif kind == ITEM and name in book.library and book.library.kind_of(name) == KINDS[WEAPON]:
            hint = f'To fight with it, list it under "{LISTS[WEAPON]}".'
            self.report.warn(word, f'"{name}" is only carried here, and is not a weapon', hint)
        elif (like := slip(name, known) or "") in shelved and not is_surely(name, like):
            # Among hundreds of names, most things of a table's own are a little like one.
            self.report.warn(word, f'the rules have no {what} "{name}"', f'Did you mean "{like}"?')
        else:
            self.no_slip(word, what, known, 'If it is something else, give it a "text".')

    def thing_keys(self, name: str, fields: Fields) -> None:
        book = self.book
        extras = (extra.fields(THING, "", Report()) for extra in fields.listed("extra"))
        for word in (word for part in (fields, *extras) for word in self.own(part, "type")):
            self.damage_type(word)
        for word in self.own(fields, "tags"):
            self.no_slip(word, "tag", book.tags - set(KINDS))
        for key in (key for key in fields if key in book.properties):
            kind, among = book.properties[key].kind, book.sections["properties"][key].names("among")
            if kind == "thing":
                self.thing(name, RIDER, fields[key])
            for word in self.own(fields, key) if among or kind == "skill" else []:
                if not among:
                    self.no_slip(word, "skill", book.rules.skills)
                elif among == ["damage-types"]:
                    self.damage_type(word)
                elif slug(word.text()) not in (known := self.spread(among)):
                    self.mistake(word, f'word for "{key}":', suggest(word.text(), known))

    def spread(self, among: list[str]) -> set[str]:
        """The words, with a list such as `areas` standing for the names of all of that kind."""
        lists = {**LISTS, KINDS.index("area"): "areas"}
        things = {t.spec.name for t in self.s.things if lists.get(t.spec.kind) in among}
        return things | (set(among) - set(lists.values()))
