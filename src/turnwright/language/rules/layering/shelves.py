"""Shelves: a big library, of which a game reads and compiles only the entries that it names.

A shelf is indexed by the look of its lines, since parsing it would take seconds.
"""

import re
import zlib
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from turnwright.language.files.document import Node, Source, read_bundled, read_yaml, slug
from turnwright.language.files.memory import memory
from turnwright.language.rules.layering.layers import (
    INDEX_KEYS,
    SHELF,
    Layer,
    merge,
    places_in,
    without_chapters,
)
from turnwright.language.rules.layering.mentions import Mentions, mentions_in
from turnwright.language.rules.layering.renaming import within

# Not compiled here, since a bundled shelf's index is remembered and most starts need none.
HEAD = r"""(?m)^( {0,2})["']?([^\s#][^:\n"']*)["']?(:?)(.?)"""
OWN_KEY = r"(?m)(?:\A.*?[{{,] *|^ {{4}}\{{?){}: *(?:\[([^\]]*)\]|([^\n,}}]+))"
NAMES, NEEDS, KIND = map(OWN_KEY.format, ("(?:also|step|group)", "needs", "kind"))
WORD = re.compile(r"[a-z][\w'-]*")
THINGS = ("library", "creatures")  # Only their whole names take them down, not a word in a test.
TABLES = ("classes", "races")  # These are read, and never compiled.
OFFERED = ("actions", "reactions", "always", "activities", "narrator")  # Nothing names these.
OWN_DEEDS = {"do", "modifiers", "triggers"}
SCRIPTS = {
    "do",
    "each-target",
    "ruling",
}  # A thing with one of these does nothing by its keys alone.

# Its section and name, where its text starts and ends, its line, its kind, its other names,
# and the words that bring it along.
Card = tuple[str, str, int, int, int, str, list[str], list[str]]
Place = tuple[str, str]  # A section and a name.


class Shelved(Exception):
    """Something is named that has not been taken down. Compile again, with these words."""

    def __init__(self, mentions: Mentions) -> None:
        self.mentions = mentions


def _listed(pattern: str, text: str) -> list[str]:
    found = (part for pair in re.findall(pattern, text) for part in "".join(pair).split(","))
    return [slug(part.strip("\"' \n")) for part in found]


def _cards(source: Source) -> list[Card]:
    text, section, line, last = source.text, "", 1, 0
    heads, cards = list(re.finditer(HEAD, text)), []
    for head, following in zip(heads, [*heads[1:], None], strict=False):
        line, last = line + text.count("\n", last, head.start()), head.start()
        here, end = Node("", source, line), following.start() if following else len(text)
        own = text[head.start() : end]
        if not head[1] and head[3] and not re.search(r"(?m)(?:\A[^:]*:|^) +[^\s#]", own):
            section = slug(head[2])
            if section in INDEX_KEYS:
                here.fail(f'"{section}" belongs in an index, not on a shelf')
        elif len(head[1]) == 2 and head[3] and section:
            name = slug(head[2].partition("(")[0])
            brings = _listed(NEEDS, own) if section in OFFERED else []
            if section in OFFERED and not brings and "template: true" not in own:
                brings = [f"conditions.{word}" for word in {*WORD.findall(own)}]
            kind = "".join(_listed(KIND, own)[:1])
            cards.append((section, name, last, end, line, kind, _listed(NAMES, own), brings))
        else:
            hint = "Start each section's line with its name, and each entry's with two spaces."
            here.fail("this is neither a section of a shelf nor an entry", hint)
    return cards


def _recalled(layer: Layer, work_out: Any) -> Any:
    if not layer.bundled:
        return work_out()
    key = f"{layer.name} {len(layer.text)} {zlib.crc32(layer.text.encode())}"
    return memory("shelves-4").recall(key, work_out)


def _words_and_places(file: Node) -> tuple[list[str], list[Place]]:
    return list(mentions_in(file).words), [(at[0], at[-1]) for at, _ in places_in(file)]


class Shelves:
    """The index of all the shelves among some layers."""

    def __init__(self, layers: tuple[Layer, ...]) -> None:
        self.layers = layers
        self.sources: dict[int, Source] = {}
        self.sections: dict[str, dict[str, list[tuple[int, Card]]]] = {}
        self.by_word: dict[str, list[Place]] = {}
        self.by_name: dict[str, list[Place]] = {}
        self.nodes: dict[tuple[int, int], Node] = {}
        self.named: dict[Place, list[Place]] = {}  # What each entry names in its turn.
        for number, layer in enumerate(layers):
            if layer.is_shelf:
                self._index(number, layer)
        self.aside: set[Place] = set()
        self.always = self._named_by_chapters() if self.sources else frozenset[Place]()

    def _index(self, number: int, layer: Layer) -> None:
        source = self.sources[number] = Source(layer.name.removesuffix(SHELF), layer.text)
        for card in _recalled(layer, lambda: _cards(source)):
            section, name, _, _, line, _, others, brings = card
            held = self.sections.setdefault(section, {}).setdefault(name, [])
            if held and self._owner(held[-1][0]) == self._owner(number):
                first = f"{self.sources[held[-1][0]].name}:{held[-1][1][4]}"
                hint = f"It is also at {first}. Keep it in one place."
                Node("", source, line, 3).fail(f'"{name}" is given twice in this rule set', hint)
            held.append((number, card))
            if section not in TABLES:
                index = self.by_name if section in THINGS else self.by_word
                for word in (name, *others, *brings):
                    index.setdefault(word, []).append((section, name))

    def _owner(self, number: int) -> int:
        while self.layers[number].is_shelf:
            number -= 1
        return number

    def _named_by_chapters(self) -> frozenset[Place]:
        said, bundled = Mentions(), Mentions()
        for number, layer in enumerate(self.layers):
            if (layer.bundled or layer.shipped) and not layer.is_shelf:
                words, places = _recalled(layer, lambda x=layer: _words_and_places(x.node()))
                bundled.add(words, ())
                said.places.update(map(tuple, places))
                if layer.bundled and any(n in self.sections.get(at, ()) for at, n in places):
                    self._refuse_doubles(number, layer)
            elif not layer.is_shelf:
                said.read(layer.node())
                self._step_aside(number, layer.node())
                self._refuse_doubles(number, layer)
        # A bundled chapter names no shelved action or thing, though it has many of their words.
        said.places.update(x for x in self._called_for(bundled) if x[0] not in OFFERED)
        return self.closure(frozenset(), said)

    def _step_aside(self, number: int, file: Node) -> None:
        """An author's entry that says what it does is wholly the author's, with its name."""
        for key, section in file.entries().items():
            for written, entry in section.mapping.items():
                keys = set(map(slug, entry.mapping))
                is_whole = bool(keys & OWN_DEEDS) and (slug(key) != "reactions" or "on" in keys)
                if slug(key) == "library" and not is_whole:
                    is_whole = self._would_pass_over(slug(written), keys, number)
                if is_whole or (slug(key) == "creatures" and {"hp", "attacks"} <= keys):
                    for each in {slug(key), *(OFFERED if slug(key) == "features" else ())}:
                        held = self.sections.get(each, {}).get(slug(written))
                        if held and held[-1][0] < number:
                            self.aside.add((each, slug(written)))

    def _would_pass_over(self, name: str, keys: set[str], number: int) -> bool:
        """Whether the shelved thing has steps, which would not read what these keys say it does."""
        if not (held := self.sections.get("library", {}).get(name)) or held[-1][0] > number:
            return False
        shelved = {slug(key) for key in self.entry("library", name).entries()}
        deeds = {"damage"}
        for layer in (layer for layer in self.layers[:number] if not layer.is_shelf):
            for declared in within(layer.node(), "properties"):
                deeds.update(
                    slug(key)
                    for key, node in declared.entries().items()
                    if any(x.value == "true" for x in within(node, "aims"))
                    or any(x.value == "dice" for x in (node, *within(node, "type")))
                )
        return bool(shelved & SCRIPTS and (keys - shelved) & deeds)

    def _refuse_doubles(self, number: int, chapter: Layer) -> None:
        """Laid over the chapter's, the shelf's entry would change it without a word."""
        for place, node in [] if chapter.saved else places_in(chapter.node()):
            for shelf, card in self.sections.get(place[0], {}).get(place[-1], ()):
                if self._rule_set(shelf) == self._rule_set(number):
                    hint = f"It is also at {node.source.name}:{node.line}. Keep it in one place."
                    here = Node("", self.sources[shelf], card[4], 3)
                    here.fail(f'"{place[-1]}" is given twice in this rule set', hint)

    def _rule_set(self, number: int) -> int:
        """The place of the index that this layer belongs to."""
        tops = (self.layers.index(top) for top in without_chapters(self.layers))
        return max(top for top in tops if top <= number)

    def names(self, section: str) -> list[str]:
        return list(self.sections.get(section, ()))

    def others(self, section: str, name: str) -> list[str]:
        held = self.sections.get(section, {}).get(name, [])
        return [other for _, card in held for other in card[6]]

    def _read(self, number: int, card: Card) -> Node:
        section, _, start, end, line, *_ = card
        if (number, start) not in self.nodes:
            source = self.sources[number]
            text = "\n" * (line - 2) + f"{section}:\n{source.text[start:end]}"
            read = read_bundled if self.layers[number].bundled else read_yaml
            self.nodes[number, start] = read(text, source.name, source)
        return self.nodes[number, start]

    def entry(self, section: str, name: str) -> Node:
        first, *rest = [self._read(*held) for held in self.sections[section][name]]
        for node in rest:
            first = merge(first, node)
        return next(iter(first.entries()[section].entries().values()))

    def _called_for(self, said: Mentions) -> Iterator[Place]:
        for word in said.words:
            yield from self.by_word.get(word, ())
        for name in said.names:
            yield from self.by_name.get(name, ())
        yield from (place for place in said.places if place[1] in self.sections.get(place[0], ()))

    def closure(self, taken: frozenset[Place], said: Mentions) -> frozenset[Place]:
        """Those that are taken, those that are named, and all that the latter name in turn."""
        found, waiting = set(taken), list(self._called_for(said))
        while waiting:
            section, name = place = waiting.pop()
            if place not in found and place not in self.aside:
                found.add(place)
                waiting += self.by_word.get(f"{section}.{name}", ())
                waiting += self._named_by(section, name)
        return frozenset(found) if len(found) > len(taken) else taken

    def _named_by(self, section: str, name: str) -> list[Place]:
        if (section, name) not in self.named:
            nodes = (self._read(*held) for held in self.sections[section][name])
            found = [place for node in nodes for place in self._called_for(mentions_in(node))]
            self.named[section, name] = found
        return self.named[section, name]

    def everything(self, after: int = 0) -> Mentions:
        """All that is on the shelves that come after this layer."""
        return Mentions(
            places={
                (section, name)
                for section, entries in self.sections.items()
                for name, held in entries.items()
                if section not in TABLES and held[-1][0] > after
            }
        )

    def own(self) -> Mentions:
        """All that is on the top rule set's shelves, or on any that are not bundled."""
        first = next((n for n, x in enumerate(self.layers) if not x.bundled), len(self.layers))
        top = self._owner(len(self.layers) - 1) if self.layers[-1].is_shelf else first
        return self.everything(min(first, top))

    def with_only(self, taken: frozenset[Place]) -> tuple[Layer, ...]:
        """The layers, each shelf read as a chapter that has only these entries."""
        files: dict[int, dict[str, dict[str, Node]]] = {number: {} for number in self.sources}
        held = (each for section, name in taken for each in self.sections[section][name])
        for number, card in sorted(held, key=lambda each: (each[0], each[1][2])):
            entries = self._read(number, card).entries()[card[0]].entries()
            files[number].setdefault(card[0], {}).update(entries)
        return tuple(
            replace(layer, parsed=Node("", self.sources[number]).like(files[number]))
            if layer.is_shelf
            else layer
            for number, layer in enumerate(self.layers)
        )


@lru_cache(maxsize=16)
def shelves_of(layers: tuple[Layer, ...]) -> Shelves:
    return Shelves(tuple(x if x.is_shelf else replace(x, parsed=x.node()) for x in layers))


class Stock(Mapping[str, Node]):
    """A section's entries by name: those that are compiled, and the rest, read when asked for."""

    def __init__(self, shelves: Shelves, section: str, taken: dict[str, Node]) -> None:
        self.shelves, self.section, self.taken = shelves, section, taken
        self.shelved: Collection[str] = shelves.sections.get(section, {})
        self.also: dict[str, list[str]] = {}
        for name, entry in taken.items():
            if isinstance(entry.value, dict) and "also" in entry.value:
                for word in entry.value["also"].words():
                    self.also.setdefault(word.name(), []).append(name)

    def __getitem__(self, name: str) -> Node:
        own = self.taken.get(name)
        if own is not None and self.section in TABLES and name in self.shelved:
            return merge(self.shelves.entry(self.section, name), own)
        return own or self.shelves.entry(self.section, name)

    def called(self, name: str) -> list[str]:
        """The entries that have this name, as their own or under `also`."""
        others = [each for at, each in self.shelves.by_name.get(name, ()) if at == self.section]
        return list(dict.fromkeys([*[name] * (name in self), *self.also.get(name, ()), *others]))

    def kind_of(self, name: str) -> str:
        """Its `kind` as it is written, with no need to read it."""
        if name not in self.taken:
            return self.shelves.sections[self.section][name][-1][1][5]
        kind = self.taken[name].entries().get("kind")
        return slug(kind.text()) if kind else ""

    def __contains__(self, name: object) -> bool:
        return name in self.taken or name in self.shelved

    def __iter__(self) -> Iterator[str]:
        yield from (name for name in self.taken if name not in self.shelved)
        yield from self.shelved

    def __len__(self) -> int:
        return len({*self.taken, *self.shelved})
