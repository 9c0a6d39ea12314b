"""`extends` and `chapters`: a rule set is a stack of files, each laid over those before it."""

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from turnwright.language.files import limits
from turnwright.language.files.document import Node, read_bundled, read_yaml, slug
from turnwright.language.files.mistakes import InvalidFile, suggest
from turnwright.language.files.parcels import Parcel, parcel_of
from turnwright.language.files.text import read_text
from turnwright.language.syntax import keys

BUNDLED = Path(__file__).parents[3] / "rulesets"
ROOT = "common-ground"
DEFAULT = "common"  # What a rule set extends if it does not come down to ROOT by itself.
INDEX = "index.yaml"  # What a folder is read from.
SHELF = " (shelf)"  # How a layer's name, which a save keeps, marks it as one.
INDEX_KEYS = ("extends", "name", "title", "text", "edition", "chapters", "shelves")
# Sections, their entries and the entries' keys are merged. What a key holds is replaced whole.
MERGED_DEPTH = 3
# But these are merged test by test, stage by stage, and so on.
MERGED_KEYS = ("requires", "steps", "levels", "choices", "kit", "subclasses", "subraces")


@dataclass(frozen=True)
class Layer:
    """One rules file. Its name and text are all that a save needs."""

    name: str
    text: str
    parsed: Node | None = field(default=None, compare=False, repr=False)
    bundled: bool = False
    saved: bool = False  # It comes from a save, so it was checked when that game began.
    shipped: bool = False  # And it was bundled then, if it is not now.

    def node(self) -> Node:
        return self.parsed or read_yaml(self.text, self.name)

    def listed(self, key: str) -> list[Node]:
        entries = {} if self.is_shelf else self.node().entries()
        return [word for name in entries if slug(name) == key for word in entries[name].words()]

    @property
    def is_shelf(self) -> bool:
        return self.name.endswith(SHELF)

    @property
    def stem(self) -> str:
        """The name of its file or, for an index, of its folder."""
        path = Path(self.name)
        is_index = path.name == INDEX and (self.listed("chapters") or self.listed("shelves"))
        return slug(path.parent.name or path.stem if is_index else path.stem)


def from_save(name: str, text: str, shipped: bool) -> Layer:
    """One that is still bundled, word for word, is read as quickly as that."""
    path = _bundled_files().get(name.removesuffix(SHELF)) if shipped else None
    if path is not None and _name_and_text(path, True)[1] == text:
        parsed = None if name.endswith(SHELF) else read_bundled(text, name)
        return Layer(name, text, parsed, bundled=True)
    return Layer(name, text, saved=True, shipped=shipped)


@cache
def _bundled_files() -> dict[str, str]:
    found = {path.relative_to(BUNDLED).as_posix(): str(path) for path in BUNDLED.rglob("*.yaml")}
    return {name.removeprefix("homebrew/"): path for name, path in found.items()}


def without_chapters(layers: Sequence[Layer]) -> Iterator[Layer]:
    """The files that stand for whole rule sets. Each is followed by its chapters."""
    place = 0
    while place < len(layers):
        yield layers[place]
        place += 1 + len(layers[place].listed("chapters"))
        while place < len(layers) and layers[place].is_shelf:
            place += 1


@cache
def bundled_rules() -> dict[str, Path]:
    files = [*BUNDLED.glob("*.yaml"), *BUNDLED.glob("homebrew/*.yaml")]
    found = {path.stem: path for path in files}
    found |= {path.parent.name: path for path in BUNDLED.glob(f"*/{INDEX}")}
    return dict(
        sorted(found.items(), key=lambda entry: (entry[1].parent.name == "homebrew", entry[0]))
    )


def find_layers(reference: Node, folder: Path | None) -> tuple[Layer, ...]:
    """The files behind a name, a path or inline rules, from the most basic up.

    With no folder, only bundled rule sets can be named: the text came from someone who must not
    choose what is read from this machine. A file of a parcel can also name the rest of that.
    """
    found: dict[str, list[Layer]] = {}
    _collect(reference.like(ROOT), None, found, [])
    _collect(reference, folder, found, [])
    root, *rest = [layer for layers in found.values() for layer in layers]
    if rest and not any(slug(n.text()) == ROOT for each in rest for n in each.listed("extends")):
        rest.insert(0, _read(bundled_rules()[DEFAULT], bundled=True))
    return (root, *rest)


def _collect(
    reference: Node, folder: Path | None, found: dict[str, list[Layer]], trail: list[str]
) -> None:
    if isinstance(reference.value, dict):
        key, home = f"{reference.source.name} (rules)", folder
        layer = Layer(key, json.dumps(rules_data(reference), indent=1), reference)
    else:
        path, folder = _locate(reference, folder)
        parcel = None if folder is None else parcel_of(reference)
        key, home = str(path if parcel else path.resolve()), path.parent
        if key in found:
            return
        layer = _read_bundled(path) if folder is None else _read(path, False, parcel)
    if key in trail:
        circle = [Path(each) for each in [*trail[trail.index(key) :], key]]
        names = [each.parent.name if each.name == INDEX else each.name for each in circle]
        reference.fail(f"these files extend each other: {' -> '.join(names)}")
    if max(len(trail), len(found)) > limits.EXTENDS:
        reference.fail(f"a rule set can be made of at most {limits.EXTENDS} files and folders")
    for parent in layer.listed("extends"):
        parent.text()
        _collect(parent, folder, found, [*trail, key])
    found[key] = [layer, *(_bundled_parts if layer.bundled else _parts)(layer, home)]


def _parts(index: Layer, home: Path | None) -> tuple[Layer, ...]:
    return (*_chapters(index, home, index.bundled), *_shelves(index, home, index.bundled))


_bundled_parts = cache(_parts)  # The package's own files do not change while it runs.


@cache
def _read_bundled(path: Path) -> Layer:
    return _read(path, bundled=True)


def _name_and_text(path: str, bundled: bool) -> tuple[str, str]:
    if not bundled:
        return path, read_text(Path(path))
    name = path[len(str(BUNDLED)) + 1 :].replace(os.sep, "/")
    with open(path, "rb", buffering=0) as file:  # noqa: PTH123 - there are hundreds to read
        return name.removeprefix("homebrew/"), file.read().decode().replace("\r\n", "\n")


def _read(path: Path, bundled: bool, parcel: Parcel | None = None) -> Layer:
    if parcel:
        node = parcel.node(path.as_posix())
        return Layer(node.source.name, node.source.text, node)
    name, text = _name_and_text(str(path), bundled)
    return Layer(name, text, (read_bundled if bundled else read_yaml)(text, name), bundled)


def _chapters(index: Layer, home: Path | None, bundled: bool) -> list[Layer]:
    chapters: dict[Path, Layer] = {}
    given, parcel = dict(places_in(index.node())), parcel_of(index.node())
    for word in index.listed("chapters"):
        name = word.text()
        if home is None:
            word.fail("chapters can be read only from a folder", "Put the rules in one file.")
        if bundled:  # A test reads each as an author's, and so finds what is given twice.
            chapters[home / name] = _read(home / f"{name}.yaml", bundled)
            continue
        path = _chapter_file(home, name, parcel)
        if path is None:
            files = map(Path, parcel.under(home)) if parcel else home.glob("*.yaml")
            beside = [each.stem for each in files]
            word.fail(f'there is no chapter called "{name}"', suggest(name, beside))
        if path in chapters:
            word.fail(f'"{name}" is given twice')
        if len(chapters) == limits.CHAPTERS:
            word.fail(f"a rule set can have at most {limits.CHAPTERS} chapters")
        chapters[path] = _read(path, bundled, parcel)
        for place, node in places_in(chapters[path].node()):
            if place[0] in INDEX_KEYS:
                node.fail(f'"{place[0]}" belongs in {index.name}, not in a chapter')
            if (first := given.setdefault(place, node)) is not node:
                hint = f"It is also at {first.source.name}:{first.line}. Keep it in one place."
                node.fail(f'"{place[-1]}" is given twice in this rule set', hint)
    return list(chapters.values())


def _shelves(index: Layer, home: Path | None, bundled: bool) -> Iterator[Layer]:
    for word in index.listed("shelves"):
        if home is None:
            word.fail("shelves can be read only from a folder", "Put the rules in one file.")
        parcel, shelf = parcel_of(word), home / word.text()
        files = parcel.under(shelf) if parcel else _files_under(shelf)
        paths = sorted(name for name in files if name.endswith(".yaml"))
        if not (bundled or 0 < len(paths) <= limits.CHAPTERS):
            word.fail(f'"{word.text()}" should be a folder of 1 to {limits.CHAPTERS} .yaml files')
        for path in paths:
            name, text = (path, parcel.text(path)) if parcel else _name_and_text(path, bundled)
            yield Layer(name + SHELF, text, None, bundled)


def _files_under(top: Path) -> Iterator[str]:
    for folder, _, names in os.walk(top):
        for name in names:
            yield os.path.join(folder, name)  # noqa: PTH118 - pathlib takes 10 ms over the SRD


def places_in(file: Node) -> Iterator[tuple[tuple[str, ...], Node]]:
    """The names of what a file gives, where a second file that gave the same would undo it."""
    for key, section in file.entries().items():
        if isinstance(section.value, dict):
            yield from (((slug(key), slug(name)), n.label) for name, n in section.value.items())
        elif slug(key) != "damage-types" and not section.is_blank:
            yield (slug(key),), section.label


def rules_data(node: Node) -> dict[str, Any]:
    """Rules as plain data. That has only null for a blank, so an entry's blank is spelt out."""
    data: dict[str, Any] = node.plain(blanks=False)
    for key, section in node.entries().items():
        kind, _ = keys.FILE.get(slug(key), ("", ""))
        if kind.startswith("map:") and isinstance(section.value, dict):
            blank: object = "" if kind == "map:text" else {}
            data[key] = {name: data[key].get(name, blank) for name in section.value}
    return data


def _locate(reference: Node, folder: Path | None) -> tuple[Path, Path | None]:
    name = reference.text()
    if slug(name) in bundled_rules():
        return bundled_rules()[slug(name)], None
    parcel = parcel_of(reference)
    folder = Path(reference.source.name).parent if parcel else folder
    if folder is not None:
        paths = (folder / name, folder / f"{name}.yaml", folder / name / INDEX)
        if path := _first_file(paths, parcel):
            return path, path.parent
    hint = suggest(name, bundled_rules())
    reference.fail(f'there is no rule set or file called "{name}"', hint)


def rules_file(path: Path) -> Path | None:
    """The file that a user's path stands for: itself, or a folder's index."""
    return next((each for each in (path, path / INDEX) if is_file(each)), None)


def whole_of(path: Path) -> Path:
    """The index that has this file as a chapter, or else the file."""
    for folder in path.resolve().parents[:3]:
        if is_file(index := folder / INDEX) and index != path.resolve():
            with suppress(InvalidFile):  # Another program's file, perhaps.
                layer = _read(index, bundled=False)
                own = [_chapter_file(folder, word.text()) for word in layer.listed("chapters")]
                own += [folder / word.text() for word in layer.listed("shelves")]
                if {path.resolve(), *path.resolve().parents}.intersection(own):
                    return index if path.is_absolute() else Path(os.path.relpath(index))
    return path


def _chapter_file(home: Path, name: str, parcel: Parcel | None = None) -> Path | None:
    return _first_file((home / name, home / f"{name}.yaml"), parcel)


def _first_file(paths: Sequence[Path], parcel: Parcel | None) -> Path | None:
    if parcel:
        return next((Path(name) for path in paths if (name := parcel.find(path))), None)
    return next(filter(is_file, paths), None)


def is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # Such as a name that is too long to be a file's.
        return False


def merge(base: Node, over: Node, depth: int = 0, under: str = "") -> Node:
    """Lay one mapping over another. `null` takes an entry out."""
    if not (isinstance(base.value, dict) and isinstance(over.value, dict)):
        return over
    if depth >= MERGED_DEPTH and under not in MERGED_KEYS:
        return over
    entries = dict(base.value)
    spellings = dict(zip(map(slug, entries), entries, strict=True))
    for written, node in over.value.items():
        key = spellings.get(slug(written), written)
        if key not in entries:
            entries[key] = node
        elif node.is_null and not node.is_blank:
            del entries[key]
        elif not node.is_null:
            entries[key] = merge(entries[key], node, depth + 1, slug(key))
    return Node(entries, over.source, over.line, over.column, "", over.key)
