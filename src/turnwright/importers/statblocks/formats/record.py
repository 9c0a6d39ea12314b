"""Looking into JSON or YAML whose shape cannot be trusted."""

from collections.abc import Iterator

from turnwright.importers.statblocks.block import Entry, Section, Unreadable
from turnwright.importers.statblocks.values import as_text, number


def _fold(key: object) -> str:
    return str(key).lower().replace("_", "").replace("-", "").replace(" ", "")


class Record:
    """A mapping whose keys ignore case and separators. What is not a mapping is an empty one."""

    def __init__(self, value: object) -> None:
        self.raw: dict[object, object] = value if isinstance(value, dict) else {}
        self._values = {_fold(key): item for key, item in self.raw.items()}

    def __contains__(self, key: str) -> bool:
        return _fold(key) in self._values

    def get(self, *keys: str) -> object:
        """The value of the first of these keys that has one."""
        found = (self._values.get(_fold(key)) for key in keys)
        return next((value for value in found if value not in (None, "")), None)

    def text(self, *keys: str) -> str:
        return as_text(self.get(*keys), "\n")

    def number(self, key: str, default: int = 0) -> int:
        return number(self.get(key), key) if self.text(key) else default

    def child(self, *path: str) -> "Record":
        record = self
        for key in path:
            record = Record(record.get(key))
        return record

    def values(self, key: str) -> list[object]:
        """The list under a key. A lone value is a list of one."""
        value = self.get(key)
        return value if isinstance(value, list) else [] if value is None else [value]

    def children(self, key: str) -> list["Record"]:
        return [Record(value) for value in self.values(key)]

    def entries(self, key: str, section: Section) -> Iterator[Entry]:
        """The paragraphs under a key, each a name with a description."""
        for value in self.values(key):
            if isinstance(value, list) and len(value) == 2:
                value = {"name": value[0], "desc": value[1]}
            if value is None:
                continue
            item = Record(value)
            text = item.text("desc", "description", "content", "text")
            if not item.text("name") and not text:
                raise Unreadable(f'each of "{key}" should have a name and a description')
            usage = _usage(item)
            yield Entry(section, item.text("name") + (f" ({usage})" if usage else ""), text)


def _usage(item: Record) -> str:
    """A limit on use that is held apart from the name, in the words that a name would have."""
    usage = item.child("usage")
    spells = item.child("spellcasting").children("spells")
    if not usage.raw and len(spells) == 1 and "times" in spells[0].child("usage"):
        usage = spells[0].child("usage")  # A mephit's limit is only on its one spell.
    kind = usage.text("type").lower()
    if not kind:
        return item.text("usage").strip("()")
    if kind == "per day":
        return f"{usage.text('times')}/Day"
    if kind == "recharge on roll":
        return f"Recharge {usage.text('min_value')}"
    if kind == "recharge after rest":
        return (
            f"Recharges after a {'short' if 'short' in usage.values('rest_types') else 'long'} rest"
        )
    return as_text(usage.raw)
