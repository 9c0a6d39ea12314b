"""Files that came together, in an upload or a zip. One of them can name the others, and no more."""

import io
import posixpath
from collections.abc import Mapping
from pathlib import Path

from turnwright.language.files import limits
from turnwright.language.files.document import Node, Source, read_file, read_yaml
from turnwright.language.files.mistakes import InvalidFile, Mistake
from turnwright.language.files.text import MEGABYTE, decode, read_bytes

MOST_BYTES = 100 * MEGABYTE
WRITTEN = (".yaml", ".yml", ".json")
MOST_FILES = 5_000


class Parcel:
    """Files in memory, by their paths from the folder that holds them all."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.files = dict(files)

    @classmethod
    def of(cls, files: Mapping[str, bytes]) -> "Parcel":
        """Without the files that a system or an editor has hidden among them."""
        named = {posixpath.normpath(x.replace("\\", "/")).lstrip("/"): files[x] for x in files}
        hidden = (".", "~$", "__MACOSX")
        shown = [x for x in named if not any(part.startswith(hidden) for part in x.split("/"))]
        names = sorted(shown or named)
        top = posixpath.commonpath([posixpath.dirname(name) for name in names] or [""])
        return cls({name.removeprefix(f"{top}/"): named[name] for name in names})

    def find(self, path: Path) -> str | None:
        """A file picker drops the folders, so a bare file stands for any path to its name."""
        name = posixpath.normpath(path.as_posix())
        return next((each for each in (name, path.name) if each in self.files), None)

    def named_by(self, node: Node) -> str:
        found = self.find(Path(node.source.name).parent / node.text())
        hint = "Send the files together, or their folder."
        return found or node.fail(f'the file "{node.text()}" did not come with this one', hint)

    def under(self, folder: Path) -> list[str]:
        start = f"{posixpath.normpath(folder.as_posix())}/".removeprefix("./")
        return [name for name in self.files if name.startswith(start)]

    def text(self, name: str) -> str:
        if len(self.files[name]) > limits.FILE_BYTES:
            cause = f"the file is over the limit of {limits.FILE_BYTES / MEGABYTE:g} MB"
            raise InvalidFile(Mistake(name, 1, 1, cause))
        return decode(self.files[name], name)

    def node(self, name: str) -> Node:
        text = self.text(name)
        return read_yaml(text, name, Sent(name, text, self))

    def zipped(self) -> bytes:
        import zipfile

        with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in self.files.items():
                # With no date, the same files always make the same bytes.
                entry = zipfile.ZipInfo(name)
                entry.external_attr = 0o644 << 16
                archive.writestr(entry, content, zipfile.ZIP_DEFLATED, 1)
        return packed.getvalue()


class Sent(Source):
    """A file of a parcel."""

    def __init__(self, name: str, text: str, parcel: Parcel | None) -> None:
        super().__init__(name, text)
        self.parcel = parcel


def parcel_of(node: Node) -> Parcel | None:
    return node.source.parcel if isinstance(node.source, Sent) else None


def is_zip(data: bytes, name: str) -> bool:
    """A workbook is a zip as well, but it is one file."""
    return data.startswith(b"PK") and name.lower().endswith(".zip")


def unzipped(data: bytes, name: str) -> Parcel:
    import zipfile
    import zlib

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = [entry for entry in archive.infolist() if not entry.is_dir()]
            if len(entries) > MOST_FILES or sum(x.file_size for x in entries) > MOST_BYTES:
                cause = (
                    f"a zip can hold {MOST_FILES:,} files, of {MOST_BYTES // MEGABYTE} MB in all"
                )
                raise InvalidFile(Mistake(name, 1, 1, cause))
            return Parcel.of({x.filename: archive.open(x).read(x.file_size) for x in entries})
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError):
        raise InvalidFile(Mistake(name, 1, 1, "this zip is damaged, or locked")) from None


def encounter_in(parcel: Parcel, name: str) -> Node:
    """The file that names its rules and its creatures. `name` is the parcel's, for a mistake."""
    written = [each for each in parcel.files if each.lower().endswith(WRITTEN)]
    if len(parcel.files) == 1:
        return parcel.node(next(iter(parcel.files)))
    found = []
    for each in written:
        content = parcel.files[each]
        if len(content) <= limits.FILE_BYTES and b"rules" in content.lower():
            node = parcel.node(each)
            keys = {key.lower() for key in node.mapping}
            found += [node] if "rules" in keys else []
    if len(found) != 1:
        names = ", ".join(node.source.name for node in found[:5])
        cause = f"there are several encounters here: {names}" if found else "no encounter is here"
        raise InvalidFile(Mistake(name, 1, 1, cause, "Give one, with the files that it names."))
    return found[0]


def read_file_or_zip(path: Path) -> Node:
    """A zip, as the browser's set-up writes one, stands for the encounter in it."""
    if path.suffix.lower() != ".zip":
        return read_file(path)
    return encounter_in(unzipped(read_bytes(path, MOST_BYTES), str(path)), str(path))
