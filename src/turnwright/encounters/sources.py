"""The files that an encounter names: maps, stat blocks and other encounters."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

from turnwright.language.files import limits
from turnwright.language.files.document import Node, read_yaml
from turnwright.language.files.parcels import parcel_of
from turnwright.language.files.text import decode, read_bytes
from turnwright.language.rules.layering.layers import is_file

if TYPE_CHECKING:
    from turnwright.importers.statblocks import Imported

CREATURES = re.compile(r"""^["']?creatures["']?\s*:|"creatures"\s*:\s*\{""", re.I | re.M)
# Where a creature stood in another encounter says nothing about this one.
PLACES = ("at", "next-to")


class Importer:
    """Reads the files that an encounter or a command names, each once.

    A path is tried from `folder`, then from each of the `others`.
    """

    def __init__(self, folder: Path | None, *others: Path) -> None:
        self.folders = [] if folder is None else [folder, *others]
        self.read: dict[Path, Imported] = {}
        self.sent: dict[str, tuple[str, bytes]] = {}  # For `gm go`: each name and file.

    def path(self, node: Node) -> Path:
        if not self.folders:
            node.fail("no file can be named here", "Upload it, or put its content in its place.")
        found = next(filter(is_file, (folder / node.text() for folder in self.folders)), None)
        if found is None:
            tried = " and ".join(dict.fromkeys(str(folder.resolve()) for folder in self.folders))
            node.fail(f'there is no file "{node.text()}"', f"It was looked for from {tried}.")
        return found

    def content(self, node: Node, limit: int) -> tuple[bytes, str]:
        """The bytes of the file that this names, and what to call it."""
        if parcel := parcel_of(node):
            name = parcel.named_by(node)
            return parcel.files[name], name
        path = self.path(node)
        return read_bytes(path, limit), str(path)

    def __call__(self, node: Node) -> "Imported":
        from turnwright.importers.statblocks import import_file, import_files

        parcel = parcel_of(node)
        path = Path(parcel.named_by(node)) if parcel else self.path(node)
        if path not in self.read:
            size = len(parcel.files[path.as_posix()]) if parcel else path.stat().st_size
            is_text = path.suffix.lower() in (".yaml", ".yml", ".json")
            fits = is_text and size <= limits.FILE_BYTES
            cast = _cast_of(path, self.content(node, size)[0]) if fits else None
            self.read[path] = cast or (
                import_files(parcel.files, path.as_posix()) if parcel else import_file(path)
            )
        return self.read[path]


def _cast_of(path: Path, content: bytes) -> "Imported | None":
    """The creatures by their ids, if the file is in an encounter's form."""
    from turnwright.importers.statblocks import Imported

    text = decode(content, str(path))
    if not CREATURES.search(text):
        return None
    root = read_yaml(text, str(path))
    cast = root.by_key().get("creatures") if root.mapping else None
    if cast is None or not isinstance(cast.value, dict):
        return None
    imported = Imported()
    for name, node in cast.value.items():
        keys = node.given()
        if "actions" in keys or isinstance(keys.get("stats", node).value, list):
            return None  # Another program's stat blocks.
        block: dict[str, Any] = {"name": name}
        imported.add(block, [], in_roster=True)
        block.clear()
        block |= {key: n.plain() for key, n in keys.items() if key not in PLACES}
        if origin := keys.get("from"):
            given = block["from"] if isinstance(origin.value, dict) else {"file": origin.text()}
            block["from"] = given | {"file": str(path.parent.resolve() / str(given.get("file")))}
    return imported
