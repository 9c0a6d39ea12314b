"""A state as plain data, and back.

A snapshot holds each field that differs from a new object's. Sheets and things are kept apart,
in the encounter file's form, and a snapshot gives their numbers. A field that is renamed, or
changes its meaning, needs a new save format and a migration.
"""

import json
from collections.abc import Callable
from typing import Any

import msgspec

from turnwright.engine import roster
from turnwright.engine.grid import Grid
from turnwright.engine.records import Tally
from turnwright.engine.rules import Action, Program
from turnwright.engine.sheets import KINDS, RIDER, Sheet, Spec
from turnwright.engine.state import IDLE, UNSAVED, Creature, Effect, Frame, State, Thing
from turnwright.files.document import Report, from_data
from turnwright.files.encounters.sheets import read_sheet
from turnwright.files.maps import grid_from_data, grid_to_data
from turnwright.files.rules import Layer, Rulebook, compile_rules
from turnwright.files.rules.things import read_thing
from turnwright.table.packing import squeeze, unsqueeze

SCALARS = (int, str, bool, type(None))


def fields_of(value: object) -> dict[str, Any]:
    """An object's attributes, in the compiled build and the pure one alike."""
    state: Any = value.__getstate__()
    return state  # type: ignore[no-any-return]


class Codec:
    """Snapshots of one game. `sources` grows as new sheets and things come into it."""

    def __init__(self, book: Rulebook, grid: Grid | None, sources: list[str] | None = None) -> None:
        self.book = book
        self.grid = grid
        self.sources: list[str] = []
        self.numbers: dict[str, int] = {}
        self.built: dict[int, Sheet | Spec] = {}
        self.recent: dict[tuple[type, int], tuple[dict[str, Any], msgspec.Raw]] = {}
        self.extend(sources or [])
        rules = book.rules
        self.actions = {action.program.key: action for action in rules.actions}
        self.innate = {spec.source: spec for spec in rules.innate}
        self.makers: dict[str, Callable[[], Any]] = {
            "Frame": lambda: Frame(IDLE, 0),
            "Creature": lambda: Creature(Sheet(""), 0, []),
            "Thing": lambda: Thing(Spec("", RIDER), 0),
            "Effect": lambda: Effect("", 0),
            "State": lambda: State(rules, Tally(rules)),
        }
        self.defaults = {name: fields_of(make()) for name, make in self.makers.items()}

    def copy(self, sources: list[str] | None = None) -> "Codec":
        """One that can go its own way: with these sources, or else with the same."""
        codec = Codec(self.book, self.grid, self.sources if sources is None else sources)
        numbers = {n: codec.numbers.get(self.sources[n]) for n in self.built}
        codec.built = {new: self.built[old] for old, new in numbers.items() if new is not None}
        return codec

    def extend(self, sources: list[str]) -> None:
        for source in sources:
            self.numbers[source] = len(self.sources)
            self.sources.append(source)

    def encode(self, s: State) -> bytes:
        return squeeze(self.plain(s.copy()))  # `recent` must hold nothing that play will change.

    def decode(self, snapshot: bytes) -> State:
        """The state, which still has to be run to raise its prompt."""
        s: State = self.build(unsqueeze(snapshot, dict[str, Any]))
        for item, thing in enumerate(s.things):
            for offset, rider in enumerate(
                thing.spec.riders if thing.spec.kind != RIDER else [], 1
            ):
                s.things[item + offset].spec = rider
        roster.take_stock(s)
        return s

    def plain(self, value: Any) -> Any:
        if isinstance(value, SCALARS):
            return value
        if isinstance(value, list):
            if value and isinstance(value[0], Creature | Thing):
                return [self.member(each, place) for place, each in enumerate(value)]
            return value if value and type(value[0]) in SCALARS else [self.plain(v) for v in value]
        if isinstance(value, dict):
            return {"$": "dict", "items": value}
        if isinstance(value, Sheet | Spec):
            if value.source not in self.numbers:
                self.extend([value.source])
            number = self.numbers[value.source]
            if getattr(value, "kind", None) != RIDER:
                self.built.setdefault(number, value)
            return {"$": "source", "number": number}
        if isinstance(value, Program):
            return {"$": "program", "key": value.key}
        if isinstance(value, Action):
            return {"$": "action", "key": value.program.key}
        if isinstance(value, Grid):
            return {"$": "grid", "open": str(value.open_doors)}
        name = type(value).__name__
        defaults = self.defaults[name]
        data = {"$": name}
        for key, item in fields_of(value).items():
            if item != defaults[key] and not (name == "State" and key in UNSAVED):
                data[key] = item if type(item) in SCALARS else self.plain(item)
        return data

    def member(self, value: Creature | Thing, place: int) -> msgspec.Raw:
        """Most creatures and things are as in the last snapshot, so their text is kept."""
        key, fields = (type(value), place), fields_of(value)
        kept = self.recent.get(key)
        if kept is None or kept[0] != fields:
            kept = self.recent[key] = fields, msgspec.Raw(msgspec.json.encode(self.plain(value)))
        return kept[1]

    def build(self, data: Any) -> Any:
        if isinstance(data, list):
            return (
                [self.build(item) for item in data]
                if data and type(data[0]) not in SCALARS
                else data
            )
        if not isinstance(data, dict):
            return data
        kind = data.pop("$")
        if kind == "dict":
            return data["items"]
        if kind == "source":
            return self.from_source(data["number"])
        if kind == "program":
            return self.book.rules.programs[data["key"]]
        if kind == "action":
            return self.actions[data["key"]]
        if kind == "grid":
            assert self.grid is not None
            return self.grid.with_doors(int(data["open"]))
        made = self.makers[kind]()
        for key, item in data.items():
            setattr(made, key, self.build(item))
        return made

    def from_source(self, number: int) -> Sheet | Spec:
        if number not in self.built:
            source = self.sources[number]
            read = spec_from if "thing" in json.loads(source) else sheet_from
            self.built[number] = self.innate.get(source) or read(self.book, source)
        return self.built[number]


def sheet_from(book: Rulebook, source: str) -> Sheet:
    data, report = json.loads(source), Report()
    fields = from_data(data["sheet"], data["id"]).entries()
    sheet = read_sheet(book, report, data["id"], fields, data["knows"], data["object"])
    report.close()
    return sheet


def spec_from(book: Rulebook, source: str) -> Spec:
    data, report = json.loads(source), Report()
    node = from_data(data["thing"], data["name"])
    spec = read_thing(book, report, data["name"], KINDS.index(data["kind"]), node)
    report.close()
    return spec


def describe(book: Rulebook, grid: Grid | None) -> dict[str, Any]:
    """What a game's snapshots need besides their sources: the rules' own text, and the map."""
    return {
        "rules": [[layer.name, layer.text] for layer in book.layers],
        "map": None if grid is None else grid_to_data(grid),
    }


def codec_for(description: dict[str, Any], sources: list[str]) -> Codec:
    book = compile_rules(tuple(Layer(name, text) for name, text in description["rules"]))
    grid = None if description["map"] is None else grid_from_data(description["map"])
    return Codec(book, grid, sources)


def pack(book: Rulebook, s: State) -> bytes:
    """A state with all that it needs, to send to another process."""
    codec = Codec(book, s.grid)
    snapshot = codec.encode(s)
    return msgspec.msgpack.encode([describe(book, s.grid), codec.sources, snapshot])


def unpack(package: bytes) -> tuple[Rulebook, State]:
    description, sources, snapshot = msgspec.msgpack.decode(package)
    codec = codec_for(description, sources)
    return codec.book, codec.decode(snapshot)
