"""Turnwright, a referee for tabletop role-playing games."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from turnwright.api import *  # noqa: F403


def __getattr__(name: str) -> object:
    # Loaded on first use, so that a worker or `--version` does not pay for the whole table.
    if name.startswith("_") and name != "__all__":
        raise AttributeError(name)
    api = import_module("turnwright.api")
    if name != "__all__" and name not in api.__all__:
        raise AttributeError(f"module 'turnwright' has no attribute {name!r}")
    return getattr(api, name)
