"""Files that the game master has sent. They are held in memory, and never touch the disk."""

import secrets
from typing import TypeVar

from turnwright.encounters.sources import Importer
from turnwright.importers.statblocks import Imported
from turnwright.language.files.document import Node
from turnwright.web.errors import Denied

T = TypeVar("T")

KEPT = 4  # Of each kind.


class Uploads(Importer):
    """As a game's importer, it makes `gm spawn ... from` name an upload, and nothing else."""

    def __init__(self) -> None:
        super().__init__(None)
        self.bestiaries: dict[str, Imported] = {}
        self.pictures: dict[str, bytes] = {}

    def __call__(self, node: Node) -> Imported:
        return self.bestiaries.get(node.text()) or super().__call__(node)


def keep(shelf: dict[str, T], upload: T) -> str:
    name = f"upload-{secrets.token_hex(4)}"
    shelf[name] = upload
    if len(shelf) > KEPT:
        del shelf[next(iter(shelf))]
    return name


def fetch(shelf: dict[str, T], name: str) -> T:
    if name not in shelf:
        raise Denied(404, "unknown", "The server no longer has that upload. Send the file again.")
    return shelf[name]
