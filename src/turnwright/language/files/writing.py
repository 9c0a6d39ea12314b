"""Writing a file whole or not at all, and never over anything but the same command's own output.

Output is known again by its content: the user's data folder keeps the size and hash of each. So a
result that has been edited, or whose name a roster or a save has since taken, is someone's work.
No output is valid input as it stands, so nothing that a command reads is ever replaced.
"""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from turnwright.language.files.folders import data_folder


class Output:
    """The file that `maker` is to write. Make this before long work: it finds fault at once."""

    def __init__(self, path: str | Path, maker: str) -> None:
        self.name, self.maker = Path(path), maker
        self.path = Path(os.path.realpath(path))  # A link stays a link.
        # A pipe or a device holds nothing to lose, and cannot be replaced.
        self.is_stream = self.name.is_fifo() or self.name.is_char_device()
        if not self.is_stream:
            with self._reporting(), drafting(self.path):
                self._check()

    def write(self, data: bytes) -> None:
        with self._reporting():
            if self.is_stream:
                self.name.write_bytes(data)
                return
            with drafting(self.path, data) as draft:
                self._check()  # Again, since the work may have taken hours.
                self._remember(data)
                with suppress(FileNotFoundError):
                    draft.chmod(stat.S_IMODE(self.path.stat().st_mode))
                draft.replace(self.path)

    def _check(self) -> None:
        if not os.path.lexists(self.path):
            return
        if not self.path.is_file():
            raise OSError("it is not a file")
        if self.path.stat().st_size and not self._is_own():
            mine = f"it is not the unchanged output of {self.maker}"
            raise FileExistsError(f"{mine}, and is not overwritten. Name another file")
        if not os.access(self.path, os.W_OK):
            raise PermissionError("it is read-only")

    def _is_own(self) -> bool:
        try:
            known = _ledger().read_bytes()
        except OSError:
            return False
        # The size goes first, so that a save is not opened: that would drop SQLite's locks on it.
        sized = self._line(self.path.stat().st_size) in known
        return sized and self._mark(self.path.read_bytes()) in known

    def _remember(self, data: bytes) -> None:
        with suppress(OSError):  # With no data folder the file is still written, but only once.
            _ledger().parent.mkdir(parents=True, exist_ok=True)
            with _ledger().open("ab") as ledger:
                ledger.write(self._mark(data))

    def _line(self, size: int) -> bytes:
        return f"\n{self.maker} {size} ".encode()

    def _mark(self, data: bytes) -> bytes:
        import hashlib  # Every start imports this file, and few write output.

        return self._line(len(data)) + hashlib.sha256(data).hexdigest().encode()

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            reason = error.strerror or error
            if isinstance(error, FileNotFoundError):
                reason = f'there is no folder "{self.path.parent}"'
            raise type(error)(f"{self.name} cannot be written: {reason}.") from None


def _ledger() -> Path:
    return data_folder() / "outputs"


@contextmanager
def drafting(path: Path, data: bytes = b"", mode: int = 0o666) -> Iterator[Path]:
    """A hidden file beside `path`, to be given that name when it is whole, or else removed."""
    draft = path.parent / f".turnwright-{os.urandom(6).hex()}.part"
    draft.touch(mode, exist_ok=False)
    try:
        if data:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def publish(draft: Path, path: Path) -> None:
    """Give the draft its name, or raise FileExistsError if anything has it."""
    try:
        os.link(draft, path)
    except FileExistsError:
        raise
    except OSError:  # A memory stick may have no links.
        path.touch(exist_ok=False)
        draft.replace(path)
    with suppress(OSError):  # Windows cannot open a folder, and does not need to.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
