"""Files that the game master has sent. Sources of creatures are kept; the rest wait in memory."""

import secrets
from typing import Any, TypeVar

from turnwright.encounters.sources import Importer
from turnwright.importers.statblocks import Imported, import_files
from turnwright.language.files.document import Node
from turnwright.language.files.folders import data_folder
from turnwright.language.files.parcels import Parcel, unzipped
from turnwright.web.errors import Denied
from turnwright.web.store import Kept, Store

T = TypeVar("T")

KEPT = 4  # Of each kind, in memory.


class Uploads(Importer):
    """As a game's importer, it makes `gm spawn ... from` name an upload, and nothing else."""

    def __init__(self, saving: bool = True) -> None:
        super().__init__(None)
        self.store = Store(data_folder() / "setup.sqlite" if saving else None)
        self.pictures: dict[str, bytes] = {}
        self.parcels: dict[str, tuple[str, Parcel]] = {}
        self._bestiaries: dict[str, Imported] = {}

    def __call__(self, node: Node) -> Imported:
        is_kept = node.text() in self._bestiaries or self.store.find("import", node.text())
        return self.bestiary(node.text()) if is_kept else super().__call__(node)

    def bestiary(self, upload: str) -> Imported:
        """It is read from its files again, so that it gains by a later release."""
        if (found := self._bestiaries.get(upload)) is None:
            kept = self.store.get("import", upload)
            files = unzipped(self.store.blob(kept.blob), kept.name).files
            found = _hold(self._bestiaries, upload, import_files(files, kept.name))
        return found

    def keep_bestiary(self, name: str, parcel: Parcel) -> Kept:
        """The same files, sent again, are the same import."""
        imported = import_files(parcel.files, name)
        listed: dict[str, Any] = {
            key: {"name": str(c["name"]), "hp": c.get("hp"), "cr": c.get("cr")}
            for key, c in imported.creatures.items()
        }
        own = {warning for key in listed for warning in imported.warnings_for(key)}
        about = {"creatures": listed, "warnings": [x for x in imported.warnings if x not in own]}
        content = parcel.zipped()
        with self.store.together():
            blob = self.store.put_blob(content)
            kept = self.store.put(Kept(f"upload-{blob[:12]}", "import", name, about, blob))
        _hold(self._bestiaries, kept.id, imported)
        return kept

    def close(self) -> None:
        self.store.close()


def _hold(shelf: dict[str, T], name: str, upload: T) -> T:
    shelf[name] = upload
    if len(shelf) > KEPT:
        del shelf[next(iter(shelf))]
    return upload


def keep(shelf: dict[str, T], upload: T) -> str:
    name = f"upload-{secrets.token_hex(4)}"
    _hold(shelf, name, upload)
    return name


def fetch(shelf: dict[str, T], name: str) -> T:
    if name not in shelf:
        raise Denied(404, "unknown", "The server no longer has that upload. Send the file again.")
    return shelf[name]
