"""The balance lab. docs/lab.md describes it."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from turnwright.lab.comparison import Comparison, compare
    from turnwright.lab.days import Day, day, replay_day
    from turnwright.lab.exact.odds import odds
    from turnwright.lab.exact.outcomes import Odds
    from turnwright.lab.runs import Interrupted
    from turnwright.lab.simulation import Simulation, replay, simulate
    from turnwright.lab.sweeps import Sweep, sweep
    from turnwright.lab.tuning import Tuning, tune
    from turnwright.lab.verdicts import Verdict, verdict
    from turnwright.lab.worths import Worth, worth

__all__ = [
    "Comparison",
    "Day",
    "Interrupted",
    "Odds",
    "Simulation",
    "Sweep",
    "Tuning",
    "Verdict",
    "Worth",
    "compare",
    "day",
    "odds",
    "replay",
    "replay_day",
    "simulate",
    "sweep",
    "tune",
    "verdict",
    "worth",
]
_HOMES = {
    "comparison": ("Comparison", "compare"),
    "days": ("Day", "day", "replay_day"),
    "exact.odds": ("odds",),
    "exact.outcomes": ("Odds",),
    "runs": ("Interrupted",),
    "simulation": ("Simulation", "replay", "simulate"),
    "sweeps": ("Sweep", "sweep"),
    "tuning": ("Tuning", "tune"),
    "verdicts": ("Verdict", "verdict"),
    "worths": ("Worth", "worth"),
}


def __getattr__(name: str) -> object:
    # Loaded on first use, so that a worker imports only what plays fights.
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
