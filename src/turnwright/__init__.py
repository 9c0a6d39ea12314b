"""Turnwright, a referee for tabletop role-playing games. docs/python.md describes this API."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from turnwright.api import *  # noqa: F403
    from turnwright.lab import compare as compare
    from turnwright.lab import day as day
    from turnwright.lab import simulate as simulate
    from turnwright.lab import sweep as sweep
    from turnwright.lab import tune as tune
    from turnwright.lab import verdict as verdict
    from turnwright.lab import worth as worth
    from turnwright.lab.exact import odds as odds

_LAB = ("compare", "day", "odds", "simulate", "sweep", "tune", "verdict", "worth")


def __getattr__(name: str) -> object:
    # Loaded on first use, so that a worker or `--version` does not pay for the whole table.
    if name in _LAB:
        return getattr(import_module("turnwright.lab"), name)
    if name == "__all__":
        return sorted([*import_module("turnwright.api").__all__, *_LAB])
    # `from turnwright import build` asks here first, and must not load the table to be told no.
    if not name.startswith("_") and find_spec(f"{__name__}.{name}") is None:
        api = import_module("turnwright.api")
        if name in api.__all__:
            return getattr(api, name)
    raise AttributeError(f"module 'turnwright' has no attribute {name!r}")


def __dir__() -> list[str]:
    return list(import_module(__name__).__all__)
