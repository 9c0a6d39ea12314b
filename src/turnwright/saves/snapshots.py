"""A game's state as a snapshot in the present format, and back from one in any format."""

from pathlib import Path
from typing import Any

import msgspec

from turnwright.board.grid import Grid
from turnwright.encounters.bestiary import stock_bestiary
from turnwright.importers.maps import grid_from_data, grid_to_data
from turnwright.language.rules import Layer, Rulebook, compile_rules, with_more
from turnwright.language.rules.layering.layers import from_save
from turnwright.language.rules.layering.mentions import Mentions
from turnwright.language.rules.layering.shelves import Place, Shelved
from turnwright.model.state import State
from turnwright.saves.conversion import Game, restore, save
from turnwright.saves.schema import FORMAT, Snapshot
from turnwright.saves.sources import Sources

FORMAT_1_RULES = Path(__file__).with_name("format1_rules.yaml")


class Codec:
    """Snapshots of one game."""

    def __init__(self, book: Rulebook, grid: Grid | None, sources: list[str] | None = None) -> None:
        self.book = book
        self.grid = grid
        self._sources = Sources(book, sources or [])
        self._recent: dict[Any, Any] = {}
        self._format1: Any = None

    @property
    def sources(self) -> list[str]:
        """The sheets and things that its snapshots give by number."""
        return self._sources.texts

    def copy(self, sources: list[str] | None = None) -> "Codec":
        """One that can go its own way: with these sources, or else with the same."""
        codec = Codec(self.book, self.grid, self.sources if sources is None else sources)
        codec._sources.built |= self._sources.built
        codec._format1 = self._format1
        return codec

    def take_down(self, said: Mentions) -> bool:
        """Go on with more of the shelves compiled. If any is new, states must be decoded again."""
        book = with_more(self.book, said)
        if book is self.book:
            return False
        stock_bestiary(book)
        self.book, self._sources, self._recent = book, Sources(book, self.sources), {}
        return True

    def encode(self, s: State) -> msgspec.Raw:
        """The snapshot, as JSON."""
        game = Game(self.book, self._sources, s, self._recent)
        return msgspec.Raw(msgspec.json.encode(save(game, Snapshot, s)))

    def decode(self, snapshot: dict[str, Any]) -> State:
        """The state, which still has to be run to raise its prompt."""
        if "format" not in snapshot:
            from turnwright.saves.format1 import Upgrader

            self._format1 = self._format1 or Upgrader(self.book)
            snapshot = self._format1.upgrade(snapshot)
        saved = msgspec.convert(snapshot, Snapshot)
        if saved.unshelved is not None and self.sources[saved.unshelved] != self._sources.taken:
            places = msgspec.json.decode(self.sources[saved.unshelved], type=set[Place])
            self.take_down(Mentions(places=places))
        while True:
            try:
                return restore(self.book, self._sources, self._recent, self.grid, saved)
            except Shelved as shelved:
                self.take_down(shelved.mentions)


def describe(book: Rulebook, grid: Grid | None) -> dict[str, Any]:
    """What a game's snapshots need besides their sources: the rules' own text, and the map."""
    return {
        "format": FORMAT,
        "rules": [[layer.name, layer.text] for layer in book.layers],
        "bundled": [n for n, layer in enumerate(book.layers) if layer.bundled or layer.shipped],
        "map": None if grid is None else grid_to_data(grid),
    }


def under_more(book: Rulebook, s: State, said: Mentions) -> tuple[Rulebook, State]:
    """The same state, under its rules with more taken off their shelves."""
    codec = Codec(book, s.grid)
    snapshot = codec.encode(s)
    return (
        (codec.book, codec.decode(msgspec.json.decode(snapshot)))
        if codec.take_down(said)
        else (book, s)
    )


def codec_for(description: dict[str, Any], sources: list[str]) -> Codec:
    shipped = set(description.get("bundled", ()))
    layers = [
        from_save(name, text, n in shipped) for n, (name, text) in enumerate(description["rules"])
    ]
    if "format" not in description:
        layers.insert(0, Layer(FORMAT_1_RULES.name, FORMAT_1_RULES.read_text(encoding="utf-8")))
    lists = (text for text in reversed(sources) if text.startswith('[["'))
    places = msgspec.json.decode(next(lists, "[]"), type=set[Place])
    book = compile_rules(tuple(layers), Mentions(places=places))
    stock_bestiary(book)
    grid = None if description["map"] is None else grid_from_data(description["map"])
    return Codec(book, grid, sources)


def pack(book: Rulebook, s: State) -> bytes:
    """A state with all that it needs, to send to another process."""
    return pack_all([(book, s)])


def unpack(package: bytes) -> tuple[Rulebook, State]:
    return unpack_all(package)[0]


def pack_all(states: list[tuple[Rulebook, State]]) -> bytes:
    """Rules and maps are long, so those that states have in common are sent once."""
    descriptions: list[dict[str, Any]] = []
    packed = []
    for book, s in states:
        codec, description = Codec(book, s.grid), describe(book, s.grid)
        if description not in descriptions:
            descriptions.append(description)
        snapshot = bytes(codec.encode(s))
        packed.append([descriptions.index(description), codec.sources, snapshot])
    return msgspec.msgpack.encode([descriptions, packed])


def unpack_all(package: bytes) -> list[tuple[Rulebook, State]]:
    descriptions, packed = msgspec.msgpack.decode(package)
    states = []
    for number, sources, snapshot in packed:
        codec = codec_for(descriptions[number], sources)
        s = codec.decode(msgspec.json.decode(snapshot))
        states.append((codec.book, s))
    return states
