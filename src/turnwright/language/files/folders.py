"""Where Turnwright keeps its own files. TURNWRIGHT_HOME moves them all."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    home = os.environ.get("TURNWRIGHT_HOME")
    return Path(home) if home else platformdirs.user_data_path("turnwright")


def saves_folder() -> Path:
    return data_folder() / "saves"


def cache_folder() -> Path:
    home = os.environ.get("TURNWRIGHT_HOME")
    return Path(home) / "cache" if home else platformdirs.user_cache_path("turnwright")
