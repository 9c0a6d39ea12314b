"""The balance lab: `simulate`, `compare`, `sweep` and `odds`."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from turnwright.lab.comparison import Comparison, compare
    from turnwright.lab.exact.odds import odds
    from turnwright.lab.exact.outcomes import Odds
    from turnwright.lab.runs import Interrupted
    from turnwright.lab.simulation import Simulation, replay, simulate
    from turnwright.lab.sweeps import Sweep, sweep

__all__ = [
    "Comparison",
    "Interrupted",
    "Odds",
    "Simulation",
    "Sweep",
    "compare",
    "odds",
    "replay",
    "simulate",
    "sweep",
]
_HOMES = {
    "comparison": ("Comparison", "compare"),
    "exact.odds": ("odds",),
    "exact.outcomes": ("Odds",),
    "runs": ("Interrupted",),
    "simulation": ("Simulation", "replay", "simulate"),
    "sweeps": ("Sweep", "sweep"),
}


def __getattr__(name: str) -> object:
    # Loaded on first use, so that a worker imports only what plays fights.
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
