"""Edits to what a creature has, much of which it may have from a stat block or a class."""

from turnwright.encounters.creatures import BELONGINGS
from turnwright.language.files.document import from_data, slug
from turnwright.language.rules import Rulebook
from turnwright.language.rules.things import gives_way, in_library
from turnwright.model.state import Creature, State
from turnwright.web.errors import Denied
from turnwright.web.setup.checking import alone, check
from turnwright.web.setup.draft import Data, Draft, listed, mapping, take_out
from turnwright.web.setup.reading import NAME
from turnwright.web.setup.tidying import stat_block
from turnwright.web.store import Store

PICKED = ("attacks", "spells")  # A class picks these only for one who lists none.


def things_of(s: State, c: Creature, key: str) -> Data:
    """Those that it starts with, each with the keys that it was given."""
    specs = (s.things[item].spec for item in c.things)
    return {
        spec.name: spec.written() or {}
        for spec in specs
        if spec.kind == BELONGINGS[key] and spec not in s.rules.innate
    }


class Belongings:
    """One list of one creature."""

    def __init__(self, store: Store, draft: Draft, book: Rulebook, path: tuple[str, ...]) -> None:
        section, self.name, self.key = path
        self.store, self.draft, self.book = store, draft, book
        self.entry: Data = draft.encounter[section][self.name]
        self.block = stat_block(book, self.name, self.entry)

    def _given(self, **keys: Data) -> Data:
        """What a class, a race or a feature would give it, if it had these keys."""
        if not (self.entry | self.block).keys() & {"class", "race", "features"}:
            return {}
        checked = check(self.store, alone(self.draft, self.name, self.entry | keys))
        made = checked.made.get(self.name)
        if not (made and checked.encounter):
            return {}
        things = things_of(checked.encounter.state, made[0], self.key)
        return {x: things[x] for x in things if x not in mapping(self.block.get(self.key))}

    def _own(self) -> Data:
        """To list one spell would lose it those that were picked, so they are listed too."""
        if not isinstance(self.entry.get(self.key), dict):
            is_picked = self.key in PICKED and "class" in self.entry and self.key not in self.block
            now, always = (self._given(), self._given(**{self.key: {}})) if is_picked else ({}, {})
            self.entry[self.key] = {name: now[name] for name in now if name not in always}
        own: Data = self.entry[self.key]
        return own

    def claim(self, name: str) -> Data:
        """The keys that the creature gives this thing, which it has from now on."""
        given = {} if name in mapping(self.entry.get(self.key)) else self._given()
        own = self._own()
        if not isinstance(own.get(name), dict):
            own[name] = given.get(name, {})
        if name in listed(self.entry.get("without")):
            take_out(self.entry, ("without", listed(self.entry["without"]).index(name)))
        thing: Data = own[name]
        return thing

    def keep_base(self, name: str) -> None:
        """A mace with other damage would be wholly its owner's, and lose its bonus and its type."""
        thing = mapping(mapping(self.entry.get(self.key)).get(name))
        entry = in_library(self.book, name, BELONGINGS[self.key])
        usual = mapping(mapping(self.block.get(self.key)).get(name))
        if entry and not {"base", "standalone"} & thing.keys():
            gave_way, gives = (
                gives_way(self.book, entry, from_data(x, NAME)) for x in (usual, thing)
            )
            if gives and not gave_way:
                thing["base"] = entry

    def rename(self, old: str, new: str) -> None:
        if new == old:
            return
        if new in self._all(self.key) or new in self._given():
            raise Denied(409, "not-allowed", "It already has one of that name.")
        self.claim(old)
        keys = self._all(self.key)[old]
        entry = in_library(self.book, old, BELONGINGS[self.key])
        if entry and not gives_way(self.book, entry, from_data(keys, NAME)):
            keys = {"base": entry} | keys
        self.entry[self.key] = {
            name: thing
            for each, was in self._own().items()
            for name, thing in ({new: keys, old: was} if each == old else {each: was}).items()
        }
        self.remove(old, new)

    def remove(self, name: str, successor: str = "") -> None:
        own = self._own()
        own.pop(name, None)
        if name in mapping(self.block.get(self.key)):
            own[name] = None
        if not own and not (self.key in PICKED and "class" in self.entry):
            del self.entry[self.key]
        if name in self._given():
            self.entry["without"] = [*listed(self.entry.get("without")), name]
        self._mend(name, successor)

    def _all(self, key: str) -> Data:
        usual, own = mapping(self.block.get(key)), mapping(self.entry.get(key))
        names = [name for name in usual | own if own.get(name, {}) is not None]
        return {name: mapping(usual.get(name)) | mapping(own.get(name)) for name in names}

    def _mend(self, gone: str, successor: str) -> None:
        """A sequence goes on without it, and goes too if nothing is left."""
        if any(gone in self._all(key) for key in BELONGINGS):
            return
        properties = self.book.sections["properties"]
        naming = ["sequence", *(x for x in properties if self.key in properties[x].names("among"))]
        for key in BELONGINGS:
            for name, thing in self._all(key).items():
                for word in naming:
                    parts = listed(thing.get(word))
                    left = [successor if slug(str(x)) == gone else x for x in parts]
                    left = [part for part in left if part]
                    if left == parts:
                        continue
                    section = next(x for x, each, _ in self.draft.cast() if each == self.name)
                    other = Belongings(self.store, self.draft, self.book, (section, self.name, key))
                    if left or word != "sequence":
                        other.claim(name)[word] = left
                    else:
                        other.remove(name)
