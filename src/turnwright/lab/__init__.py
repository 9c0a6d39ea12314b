"""The balance lab. docs/lab.md describes it."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from turnwright.lab.exact.odds import odds
    from turnwright.lab.exact.outcomes import Odds
    from turnwright.lab.questions.comparison import Comparison, compare
    from turnwright.lab.questions.days import Day, day, replay_day
    from turnwright.lab.questions.simulation import Simulation, replay, simulate
    from turnwright.lab.questions.sweeps import Sweep, sweep
    from turnwright.lab.questions.tuning import Tuning, tune
    from turnwright.lab.questions.verdicts import Verdict, verdict
    from turnwright.lab.questions.worths import Worth, worth
    from turnwright.lab.runs import Interrupted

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
    "questions.comparison": ("Comparison", "compare"),
    "questions.days": ("Day", "day", "replay_day"),
    "exact.odds": ("odds",),
    "exact.outcomes": ("Odds",),
    "runs": ("Interrupted",),
    "questions.simulation": ("Simulation", "replay", "simulate"),
    "questions.sweeps": ("Sweep", "sweep"),
    "questions.tuning": ("Tuning", "tune"),
    "questions.verdicts": ("Verdict", "verdict"),
    "questions.worths": ("Worth", "worth"),
}


def __getattr__(name: str) -> object:
    # Loaded on first use, so that a worker imports only what plays fights.
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
