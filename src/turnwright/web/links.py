"""Links: the tokens that open the table, the role that each holds, and where they are kept."""

import hashlib
import secrets
import tempfile
from pathlib import Path
from typing import Literal

import msgspec

from turnwright.language.files.folders import saves_folder
from turnwright.model.sheets import PARTY
from turnwright.saves.errors import SaveError

Role = Literal["gm", "player", "screen"]


class Link(msgspec.Struct):
    role: Role
    creatures: list[str] = []
    side: str | None = PARTY  # Whose secrets it may know, whatever becomes of its creatures.
    token: str = msgspec.field(default_factory=lambda: secrets.token_urlsafe(18))
    id: str = msgspec.field(default_factory=lambda: secrets.token_hex(4))  # Not a secret.


class Links:
    """The links of one table. The list is replaced, never changed, so any thread may read it."""

    def __init__(self, links: list[Link]) -> None:
        self.all = links
        self._file: Path | None = None

    @property
    def narrator(self) -> Link:
        return next(link for link in self.all if link.role == "gm")

    def holding(self, token: str) -> Link | None:
        given = token.encode(errors="replace")
        return next((x for x in self.all if secrets.compare_digest(x.token.encode(), given)), None)

    def replace(self, links: list[Link]) -> None:
        _write(self._file, links)
        self.all = links

    def move_to(self, save: Path | None, links: list[Link]) -> None:
        """Keep them with this save only, so that an older one cannot bring a revoked link back."""
        old, new = self._file, _file_for(save) if save else None
        _write(new, links)
        self._file, self.all = new, links
        if old and old != new:
            old.unlink(missing_ok=True)


def kept_for(save: Path) -> list[Link]:
    """The links that a save had when it was last served."""
    try:
        return msgspec.json.decode(_file_for(save).read_bytes(), type=list[Link])
    except (OSError, msgspec.DecodeError):
        return []


def keys_file(save: Path) -> Path:
    """Where the keys of the commands that the links have sent are kept."""
    return _file_for(save).with_suffix(".keys")


def _file_for(save: Path) -> Path:
    """Outside the save, so that passing a save on does not pass its tokens on."""
    name = hashlib.sha256(bytes(save.resolve())).hexdigest()[:32]
    return saves_folder().parent / "links" / f"{name}.json"


def _write(file: Path | None, links: list[Link]) -> None:
    if file is None:
        return
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        # A temporary file is readable by its owner alone.
        with tempfile.NamedTemporaryFile(dir=file.parent, delete=False) as draft:
            draft.write(msgspec.json.encode(links))
        Path(draft.name).replace(file)
    except OSError as error:
        raise SaveError(f"{file}: the table's links cannot be kept: {error.strerror}.") from None
