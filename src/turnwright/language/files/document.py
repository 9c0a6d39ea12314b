"""YAML and JSON as a tree of nodes that know where they were written."""

import json
import re
import unicodedata
import zlib
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, NoReturn

from msgspec import Struct, msgpack

from turnwright.language.files import limits
from turnwright.language.files.memory import memory
from turnwright.language.files.mistakes import InvalidFile, Mistake, suggest
from turnwright.language.files.text import read_text, unfenced

WHOLE = re.compile(r"[-+]?\d{1,30}")
DECIMAL = re.compile(r"[-+]?(\d{1,30}\.\d*|\.\d+)([eE][-+]?\d{1,2})?")
# JSON escapes an emoji as two halves, which YAML refuses. The first branch steps over "\\\\".
HALVES = re.compile(r"\\\\|(\\u[dD][89abAB][\da-fA-F]{2}\\u[dD][c-fC-F][\da-fA-F]{2})", re.ASCII)
NAME = re.compile(r"\w[\w'-]*")
NULLS = {"", "~", "null", "Null", "NULL"}
# A word processor or a phone curls apostrophes, and lengthens hyphens.
MARKS = str.maketrans("_\u2018\u2019\u2010\u2013", " ''--")
TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
# The usual reasons why YAML cannot be parsed, by what the faulty line or the one before it shows.
SLIPS = (
    (r"^ *\t *[^\W\d]|^ *\t *-", "Indent with spaces: YAML allows no tab there."),
    (r"(?<!\S)/[/*] ", "A comment starts with #."),
    (r"(?:^|[{,]) *[a-z][\w-]*:[^\s/]", "Put a space after the colon."),
    (
        r"^ *[.#~*+/][.#~*+/O ]*\Z",
        'Put "|" after the key of a drawing, such as a map, and indent its rows alike.',
    ),
    ("", "Indent with spaces, and quote text that has a colon or starts with a brace."),
)


class Source:
    """A file. It is no Struct, so that `read_bundled` can give one to every node as it decodes."""

    def __init__(self, name: str, text: str = "") -> None:
        self.name, self.text = name, text

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(self.name)


@lru_cache(maxsize=8192)
def slug(text: str) -> str:
    """A name as it is compared: in lower case, with hyphens between its words."""
    if text.isascii():
        return "-".join(text.lower().replace("_", " ").split())
    return "-".join(unicodedata.normalize("NFKC", text).lower().translate(MARKS).split())


@lru_cache(maxsize=256)
def _spellings(keys: tuple[str, ...]) -> dict[str, str]:
    return {slug(key): key for key in keys}


def _hint(key: str, known: Collection[str]) -> str:
    other = {"if": "when", "when": "if", "else": "then"}.get(slug(key))
    if other == "then":
        return 'Put the steps for when it holds under "then".'
    return f'Here it is called "{other}".' if other in known else suggest(key, known)


class Node(Struct, eq=False, array_like=True, gc=False):
    """A scalar, a list or a mapping. Scalars stay text until their use says what they are."""

    value: "str | list[Node] | dict[str, Node]"
    source: Source
    line: int = 1
    column: int = 1
    quoted: str = ""
    key: "Node | None" = None

    def like(self, data: object, depth: int = 0) -> "Node":
        """Plain data as a node, whose mistakes are reported at this node's place."""
        if depth > limits.NESTING:
            self.fail(f"this is nested more than {limits.NESTING} deep")
        value: list[Node] | dict[str, Node] | str
        if type(data) is Node:
            return data
        if isinstance(data, str):
            return Node(str(data), self.source, self.line, self.column, '"', self.key)
        if isinstance(data, (dict, Mapping)):  # The first is much the quicker test.
            value = {
                str(key): item if type(item) is Node else self.like(item, depth + 1)
                for key, item in data.items()
            }
        elif isinstance(data, list | tuple):
            value = [self.like(item, depth + 1) for item in data]
        else:
            value = json.dumps(data) if data is None or isinstance(data, bool) else str(data)
        return Node(value, self.source, self.line, self.column, "", self.key)

    def mistake(self, cause: str, hint: str = "", offset: int = 0, width: int = 0) -> Mistake:
        lines = self.source.text.splitlines()
        line, column = self.line, self.column
        if width and isinstance(self.value, str):
            line, column = self._find(lines, self.value[offset : offset + width], offset)
        elif isinstance(self.value, str):
            width = len(self.value.partition("\n")[0]) + 2 * (self.quoted in ("'", '"'))
        excerpt = lines[line - 1] if line <= len(lines) else ""
        width = max(1, min(width, len(excerpt) - column + 1))
        if len(cause) > 200:
            cause = re.sub(r'("[^"]{80})[^"]+"', r'\1..."', cause, count=1)
        return Mistake(self.source.name, line, column, cause, hint, excerpt, width)

    def _find(self, lines: list[str], word: str, offset: int) -> tuple[int, int]:
        """Where a part of this scalar stands, even if the scalar is folded over several lines."""
        skip = str(self.value)[:offset].count(word)
        start = self.column - 1
        for number in range(self.line, min(len(lines), self.line + 50) + 1):
            for match in re.finditer(re.escape(word), lines[number - 1][start:]):
                if not skip:
                    return number, start + match.start() + 1
                skip -= 1
            start = 0
        return self.line, self.column

    def fail(self, cause: str, hint: str = "", offset: int = 0, width: int = 0) -> NoReturn:
        raise InvalidFile(self.mistake(cause, hint, offset, width))

    @property
    def label(self) -> "Node":
        """The node to blame for this entry's name."""
        return self.key or self

    @property
    def is_null(self) -> bool:
        return isinstance(self.value, str) and not self.quoted and self.value in NULLS

    @property
    def is_blank(self) -> bool:
        """Nothing is written. Unlike `null`, that takes nothing out when it is merged."""
        return self.is_null and not self.value

    def plain(self, blanks: bool = True) -> Any:
        """The tree as plain data, with scalars typed as YAML 1.2 types them."""
        value = self.value
        if isinstance(value, dict):
            return {key: n.plain(blanks) for key, n in value.items() if blanks or not n.is_blank}
        if isinstance(value, list):
            return [item.plain() for item in value]
        if self.quoted:
            return value
        if value in NULLS:
            return None
        if value.lower() in ("true", "false"):
            return TRUTHS[value.lower()]
        if WHOLE.fullmatch(value):
            return int(value)
        return float(value) if DECIMAL.fullmatch(value) else value

    def text(self) -> str:
        if not isinstance(self.value, str):
            hint = "Put it in quotes if it has a colon, or starts with a brace or bracket."
            self.fail(f"{self._subject()} should be text, not a list or mapping", hint)
        return self.value.strip()

    def name(self) -> str:
        name = slug(self.text())
        if len(name) > limits.NAME_LENGTH or not NAME.fullmatch(name):
            hint = f"Use letters, digits and hyphens, {limits.NAME_LENGTH} at most."
            self.fail(f'"{self.text()[:90]}" cannot be a name', hint)
        return name

    def number(self, least: int = -limits.NUMBER, most: int = limits.NUMBER) -> int:
        text = self.text().replace("\u2212", "-").replace("\u2013", "-").removesuffix(".0")
        if not WHOLE.fullmatch(text):
            self.fail(f'{self._subject()} should be a whole number, not "{text[:40]}"')
        if not least <= int(text) <= most:
            self.fail(f"{self._subject()} should be from {least:,} to {most:,}")
        return int(text)

    def flag(self) -> bool:
        if (truth := TRUTHS.get(self.text().lower())) is None:
            self.fail(f'{self._subject()} should be true or false, not "{self.text()[:40]}"')
        return truth

    def choice(self, known: Collection[str], what: str) -> str:
        """The one of `known` that this names."""
        wanted = slug(self.text())
        if wanted in known:
            return wanted
        for name in known:
            if slug(name) == wanted:
                return name
        self.fail(f'unknown {what} "{self.text()[:90]}"', suggest(self.text(), known))

    def items(self) -> "list[Node]":
        """The list's items. A lone value is a list of one."""
        return self.value if isinstance(self.value, list) else [] if self.is_null else [self]

    def words(self) -> "list[Node]":
        """The list's items. A lone value may hold several, with commas or semicolons between."""
        if not isinstance(self.value, str) or self.is_null:
            return [item for item in self.items() if not item.is_null]
        return [
            Node(found[0].strip(), self.source, self.line, self.column + found.start())
            for found in re.finditer(r"[^,;\s][^,;]*", self.value)
        ]

    def entries(self) -> "dict[str, Node]":
        if isinstance(self.value, dict):
            return self.value
        if not self.is_null:
            self.fail(f"{self._subject()} should be a mapping, of the form name: value")
        return {}

    @property
    def mapping(self) -> "dict[str, Node]":
        """Its entries; none if it is no mapping, which is for whatever reads it to find."""
        return self.value if isinstance(self.value, dict) else {}

    def by_key(self) -> "Fields":
        """The mapping's entries, however their keys were spelt."""
        return Fields({slug(key): each for key, each in self.entries().items()})

    def given(self) -> "Fields":
        """The same, less those that are null."""
        return Fields({key: each for key, each in self.by_key().items() if not each.is_null})

    def named(self, report: "Report") -> "dict[str, Node]":
        """The mapping's entries by their names, which must differ in more than letter case."""
        found: dict[str, Node] = {}
        for key, node in self.entries().items():
            with report.catching():
                name = node.label.like(key).name()
                if name in found:
                    node.label.fail(f'"{name}" is given twice')
                found[name] = node
        return found

    def fields(self, known: Collection[str], where: str, report: "Report") -> "Fields":
        """The mapping's entries under their proper keys. Others are reported, and left out."""
        proper = _spellings(tuple(known))
        found = Fields()
        for key, node in self.entries().items():
            name = proper.get(key) or proper.get(slug(key))
            if name is None:
                cause = f'unknown key "{key[:90]}" in {where}'
                is_cut = " " in key and node.is_blank  # A comma inside braces starts a new key.
                hint = "Put text that has a comma in quotes." if is_cut else _hint(key, known)
                report.add(node.label.mistake(cause, hint))
            elif name in found:
                report.add(node.label.mistake(f'"{key}" is given twice'))
            elif not node.is_null:
                found[name] = node
        return found

    def _subject(self) -> str:
        return f'"{self.key.value}"' if self.key else "this"


class Fields(dict[str, Node]):
    """A mapping's entries under their proper keys, read with a default for those left out."""

    def flag(self, key: str, default: bool = False) -> bool:
        return self[key].flag() if key in self else default

    def number(
        self, key: str, default: int = 0, least: int = -limits.NUMBER, most: int = limits.NUMBER
    ) -> int:
        return self[key].number(least, most) if key in self else default

    def text(self, key: str, default: str = "") -> str:
        """The text, on one line."""
        return " ".join(self[key].text().split()) if key in self else default

    def words(self, key: str) -> list[Node]:
        return self[key].words() if key in self else []

    def names(self, key: str) -> list[str]:
        return [word.name() for word in self.words(key)]

    def named(self, key: str, report: "Report") -> dict[str, Node]:
        return self[key].named(report) if key in self else {}

    def entries(self, key: str) -> dict[str, Node]:
        return self[key].entries() if key in self else {}

    def by_key(self, key: str) -> "Fields":
        return self[key].by_key() if key in self else Fields()

    def listed(self, key: str) -> list[Node]:
        return self[key].items() if key in self else []

    def choice(self, key: str, known: Collection[str], default: str = "") -> str:
        return self[key].choice(known, key) if key in self else default


class Report:
    """Collects a file's mistakes, so that its author hears of them all at once."""

    MOST = 100

    def __init__(self) -> None:
        self.mistakes: list[Mistake] = []
        self.warnings: list[Mistake] = []

    def add(self, *mistakes: Mistake) -> None:
        self.mistakes += [each for each in mistakes if each not in self.mistakes]
        if len(self.mistakes) > self.MOST:
            self.close()

    def warn(self, node: Node, cause: str, hint: str = "") -> None:
        found = node.mistake(cause, hint)
        warning = Mistake(**{**vars(found), "severity": "warning"})
        if warning not in self.warnings:
            self.warnings.append(warning)

    def catching(self) -> "Report":
        """For `with`: the mistakes that are raised inside are added, and reading goes on."""
        return self

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        if error is None or not isinstance(error, InvalidFile):
            return False
        self.add(*error.mistakes)
        return True

    def close(self) -> None:
        if self.mistakes:
            raise InvalidFile(*sorted(self.mistakes, key=lambda m: (m.file, m.line, m.column)))


def from_data(data: object, name: str) -> Node:
    return Node("", Source(name)).like(data)


def read_yaml(text: str, name: str, whole: Source | None = None) -> Node:
    """Parse one YAML or JSON document. Tags mean nothing here, so a file can never run code.

    `whole` is the file that the text is a part of, on the same lines.
    """
    # Bundled files are remembered, so an example or a resumed game starts without the parser.
    from ruamel.yaml import YAML
    from ruamel.yaml.error import MarkedYAMLError, YAMLError

    source = whole or Source(name, text)
    text = HALVES.sub(_whole_escape, unfenced(text).replace("\u00a0", " "))
    try:
        return _Builder(source).build(YAML(typ="safe").parse(text))
    except MarkedYAMLError as error:
        mark = error.problem_mark
        place = Node([], source, mark.line + 1, mark.column + 1)
        near = "\n".join(text.splitlines()[max(0, mark.line - 1) : mark.line + 1])
        hint = next(hint for sign, hint in SLIPS if re.search(sign, near[-1_000:], re.M))
        place.fail(f"this is not valid YAML: {error.problem}", hint)
    except (YAMLError, UnicodeError) as error:
        Node([], source).fail(f"this is not valid YAML: {str(error).splitlines()[0]}")


def _whole_escape(found: re.Match[str]) -> str:
    character = json.loads(f'"{found[0]}"')
    return f"\\U{ord(character):08x}" if found[1] else found[0]


def read_bundled(text: str, name: str, whole: Source | None = None) -> Node:
    """One of Turnwright's own files, which are read at every start, and hold nobody's secrets."""
    source, key = whole or Source(name, text), f"{name} {len(text)} {zlib.crc32(text.encode())}"

    def flatten(node: Node) -> list[Any]:
        value: Any = node.value
        if isinstance(value, dict):
            value = {key: flatten(each) for key, each in value.items()}
        elif isinstance(value, list):
            value = [flatten(each) for each in value]
        return [value, None, node.line, node.column, node.quoted, node.key and flatten(node.key)]

    packed = memory("documents-2").packed(key, lambda: flatten(read_yaml(text, name)))
    return msgpack.decode(packed, type=Node, dec_hook=lambda kind, _: source)


def read_file(path: Path) -> Node:
    return read_yaml(read_text(path), str(path))


class _Builder:
    """Builds the tree from the parser's events, where depth and size can be limited as it grows."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.root: Node | None = None
        self.open: list[tuple[Node, str | None, int, int]] = []  # With its anchor, size and depth.
        self.keys: list[Node | None] = []
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.size = 0
        self.deepest = 0

    def build(self, stream: Iterator[Any]) -> Node:
        for event in stream:
            kind = type(event).__name__
            if kind in ("MappingEndEvent", "SequenceEndEvent"):
                node, anchor, size, deepest = self.open.pop()
                self.keys.pop()
                if anchor:
                    self.anchors[anchor] = node, self.size - size + 1, self.deepest - len(self.open)
                self.deepest = max(self.deepest, deepest)
                self.attach(node)
            elif kind in ("ScalarEvent", "MappingStartEvent", "SequenceStartEvent", "AliasEvent"):
                self.start(event, kind)
        return self.root or Node("", self.source)

    def start(self, event: Any, kind: str) -> None:
        node = Node("", self.source, event.start_mark.line + 1, event.start_mark.column + 1)
        size, depth = 1, 0
        if kind == "AliasEvent":
            if event.anchor not in self.anchors:
                node.fail(f'the alias "*{event.anchor}" names no anchor that is complete here')
            original, size, depth = self.anchors[event.anchor]
            node.value, node.quoted = original.value, original.quoted
        self.size += size
        self.deepest = max(self.deepest, len(self.open) + depth)
        if self.size > limits.NODES:
            node.fail(f"the file, with its aliases, has more than {limits.NODES:,} parts")
        if self.deepest > limits.NESTING:
            node.fail(f"this is nested more than {limits.NESTING} deep")
        if kind in ("MappingStartEvent", "SequenceStartEvent"):
            node.value = {} if kind == "MappingStartEvent" else []
            self.open.append((node, event.anchor, self.size, self.deepest))
            self.keys.append(None)
            self.deepest = len(self.open)
            return
        if kind == "ScalarEvent":
            node.value, node.quoted = event.value, event.style or ""
            if event.anchor:
                self.anchors[event.anchor] = node, 1, 0
        self.attach(node)

    def attach(self, node: Node) -> None:
        if not self.open:
            if self.root is not None and not self.root.is_null and not node.is_null:
                node.fail("the file holds more than one document")
            self.root = self.root if node.is_null and self.root else node
            return
        parent, key = self.open[-1][0].value, self.keys[-1]
        if isinstance(parent, list):
            parent.append(node)
        elif key is None:
            node.text()
            self.keys[-1] = node
        elif isinstance(parent, dict):
            self.keys[-1] = None
            self.put(parent, key, node)

    def put(self, parent: dict[str, Node], key: Node, node: Node) -> None:
        name = key.text()
        if name == "<<" and not key.quoted:
            for merged in node.items():
                for other, value in merged.entries().items():
                    parent.setdefault(other, value)
            return
        earlier = parent[name].key if name in parent else None
        start = self.open[-1][0]
        # A key that came by a merge was written before this mapping began, and may be overridden.
        if earlier and (earlier.line, earlier.column) >= (start.line, start.column):
            key.fail(f'"{name}" is given twice', f"It is also on line {earlier.line}.")
        node.key = key
        parent[name] = node
