"""Reading a map file, whichever format it is in."""

from turnwright.importers.maps.parts import MapError, MapFile
from turnwright.importers.maps.rows import grid_from_lines
from turnwright.importers.maps.uvtt import read_uvtt
from turnwright.language.files.mistakes import InvalidFile, Mistake
from turnwright.language.files.text import MEGABYTE, decode, unfenced

MAP_LIMIT = 100 * MEGABYTE

_UVTT_ENDINGS = (".dd2vtt", ".uvtt", ".df2vtt", ".json")


def read_map(data: bytes, name: str) -> MapFile:
    """The map in the bytes of the file called `name`. Raises InvalidFile."""
    if len(data) > MAP_LIMIT:
        cause = f"the file is over the limit of {MAP_LIMIT // MEGABYTE} MB"
        raise InvalidFile(Mistake(name, 1, 1, cause, "Export it with a smaller picture."))
    text = unfenced(decode(data, name))
    if name.lower().endswith(_UVTT_ENDINGS) or text.lstrip().startswith("{"):
        try:
            return read_uvtt(text)
        except MapError as error:
            raise InvalidFile(Mistake(name, error.row + 1, error.column + 1, error.cause)) from None
    return _read_rows(text, name)


def _read_rows(text: str, name: str) -> MapFile:
    lines = text.splitlines()
    try:
        return MapFile(grid_from_lines(lines))
    except MapError as error:
        excerpt = lines[error.row] if lines else ""
        mistake = Mistake(name, error.row + 1, error.column + 1, error.cause, excerpt=excerpt)
        raise InvalidFile(mistake) from None
