"""Reading a map or an encounter as one more place in a game that is under way."""

import re
from pathlib import Path

from turnwright.encounters.encounter import Encounter, bundled_examples, new_state, read_scene
from turnwright.encounters.sources import Importer
from turnwright.importers.maps import MAP_LIMIT, read_map
from turnwright.language.files import limits
from turnwright.language.files.document import Node, read_yaml, slug
from turnwright.language.files.mistakes import InvalidFile, Mistake
from turnwright.language.files.parcels import encounter_in, is_zip, unzipped
from turnwright.language.files.text import decode, read_bytes
from turnwright.language.rules import Rulebook
from turnwright.model.fog import UNEXPLORED

ENCOUNTER_KEYS = re.compile(rb'"(rules|creatures|map)"\s*:', re.I)


def name_of(importer: Importer, word: str) -> str:
    """What the place in this file is called, unless the narrator says."""
    return slug(Path(importer.sent[word][0] if word in importer.sent else word).stem)


def read_place(book: Rulebook, importer: Importer, word: Node, manual: bool) -> Encounter:
    """`word` names a file, a file that has been sent, or a bundled example."""
    name, data, folder = _fetch(importer, word)
    ending = Path(name).suffix.lower()
    if ending in (".yaml", ".yml") or (ending == ".json" and ENCOUNTER_KEYS.search(data)):
        if len(data) > limits.FILE_BYTES:
            word.fail(f"that file is over the limit of {limits.FILE_BYTES:,} bytes")
        return read_scene(book, read_yaml(decode(data, name), name), folder, manual)
    if is_zip(data, name):
        return read_scene(book, encounter_in(unzipped(data, name), name), None, manual)
    found, s = read_map(data, name), new_state(book)
    s.grid, s.dark, s.fog = found.grid, found.dark, UNEXPLORED
    warnings = [Mistake(name, 1, 1, warning) for warning in found.warnings]
    return Encounter(book, s, Path(name).stem, "", found, warnings)


def _fetch(importer: Importer, word: Node) -> tuple[str, bytes, Path | None]:
    if word.text() in importer.sent:
        return *importer.sent[word.text()], None
    first: InvalidFile | None = None
    for spelling in (word, word.like(f"{word.text()}.yaml")):
        try:
            path = importer.path(spelling)
        except InvalidFile as error:
            first = first or error
        else:
            return str(path), read_bytes(path, MAP_LIMIT), path.parent
    example = bundled_examples().get(slug(word.text()))
    if example is None:
        assert first is not None
        raise first
    return example.name, example.read_bytes(), example.parent
