"""Importing creatures from bestiaries, pasted stat blocks and rosters."""

from collections.abc import Mapping
from pathlib import Path

from turnwright.importers.statblocks.imported import Imported
from turnwright.importers.statblocks.importer import import_sources
from turnwright.importers.statblocks.source import Source, folder_sources, open_source, sent_sources

__all__ = ["Imported", "import_bytes", "import_file", "import_files"]


def import_file(path: str | Path) -> Imported:
    """The creatures in a file, or in the files of a folder. Raises `InvalidFile`."""
    path = Path(path)
    sources = folder_sources(path) if path.is_dir() else [open_source(path)]
    return import_sources(sources, str(path))


def import_bytes(data: bytes, name: str) -> Imported:
    """The creatures in the content of a file called `name`, without touching the disk."""
    return import_sources([Source(data, name)], name)


def import_files(files: Mapping[str, bytes], name: str) -> Imported:
    """The creatures in the file of this name, or else in all of them, as in a folder."""
    return import_sources(sent_sources(files, name), name)
