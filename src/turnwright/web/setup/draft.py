"""A draft: an encounter's data, and what goes with it."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct, field

from turnwright.encounters.creatures import BELONGINGS

Data = dict[str, Any]
Path = tuple[str | int, ...]  # Keys and places in lists, from the top of the encounter.

CAST = ("creatures", "objects")
# Under these, an entry with no keys still says that there is such a thing.
NAMED = {*CAST, *BELONGINGS, "activities", "areas", "zones"}


class Aside(Struct):
    """What an edit has left no room for. It comes back when there is room again."""

    options: Data = field(default_factory=dict)
    rows: list[str] = field(default_factory=list)  # The map at its largest.
    squares: Data = field(default_factory=dict)  # By creature.


class Draft(Struct):
    encounter: Data
    files: str = ""  # A blob: the zip of its own rules files.
    picture: str = ""  # A blob.
    # By creature: what its import warned of. The map's is under "".
    warnings: dict[str, list[str]] = field(default_factory=dict)
    added: list[str] = field(default_factory=list)  # Creatures whose ids follow their names.
    aside: Aside = field(default_factory=Aside)
    dice: str = ""  # Whose are real, if not the same as in the present game.
    bring: str = ""  # The game whose party comes along.
    arrivals: Data = field(default_factory=dict)  # Where each of that party stands.
    party: str = ""  # The kept party that was added.

    def cast(self) -> Iterator[tuple[str, str, Data]]:
        """Each creature and object, after its section and its id."""
        for section in CAST:
            for name, entry in mapping(self.encounter.get(section)).items():
                if isinstance(entry, dict):
                    yield section, name, entry

    def has(self, path: Path) -> bool:
        """Whether the path starts with one of those."""
        return (
            path[0] in CAST
            and len(path) > 1
            and isinstance(value_at(self.encounter, path[:2]), dict)
        )


def mapping(value: object) -> Data:
    return value if isinstance(value, dict) else {}


def listed(value: object) -> list[Any]:
    """As a file's reader takes it: a lone text can hold several words."""
    if isinstance(value, str):
        return [word.strip() for word in value.replace(";", ",").split(",") if word.strip()]
    return list(value) if isinstance(value, list) else [] if value is None else [value]


def value_at(data: Any, path: Path) -> Any:
    for key in path:
        if isinstance(data, list) and isinstance(key, int) and key < len(data):
            data = data[key]
        else:
            data = mapping(data).get(str(key))
    return data


def put(data: Any, path: Path, value: Any) -> Any:
    """The data with this value there. What is in the way becomes a mapping, or a list."""
    if not path:
        return value
    key, rest = path[0], path[1:]
    if isinstance(key, int):
        items = data if isinstance(data, list) else [] if data is None else [data]
        items[key : key + 1] = [put(items[key] if key < len(items) else None, rest, value)]
        return items
    data = mapping(data)
    data[key] = put(data.get(key), rest, value)
    return data


def take_out(data: Any, path: Path) -> None:
    """A list or a table that is left empty goes too, but not a creature, a thing or a step."""
    *above, key = path
    holder = value_at(data, tuple(above))
    if isinstance(holder, list) and isinstance(key, int):
        del holder[key : key + 1]
    elif isinstance(holder, dict):
        holder.pop(key, None)
    is_entry = len(above) > 1 and (above[-2] in NAMED or isinstance(above[-1], int))
    if above and holder in ({}, []) and not is_entry and above != ["creatures"]:
        take_out(data, tuple(above))
