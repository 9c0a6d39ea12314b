"""Times, distances and durations, as people write them."""

import re
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache

from turnwright.board.sites import LINK
from turnwright.language.files import limits
from turnwright.model import rules as moments
from turnwright.model.rules import DAY, NOTHING, Duration, Expr

SECONDS = {
    **dict.fromkeys(["s", "sec", "secs", "second", "seconds"], 1),
    **dict.fromkeys(["min", "mins", "minute", "minutes"], 60),
    **dict.fromkeys(["h", "hr", "hrs", "hour", "hours"], 3600),
    **dict.fromkeys(["d", "day", "days"], DAY),
    **dict.fromkeys(["week", "weeks"], 7 * DAY),
    **dict.fromkeys(["year", "years"], 365 * DAY),
}
FEET = {**dict.fromkeys(["", "ft", "foot", "feet"], 1), **dict.fromkeys(["mile", "miles"], 5280)}
FEET |= dict.fromkeys(["zone", "zones"], LINK * moments.FEET)
QUANTITY = re.compile(r"\s*(\d{1,12}(?:\.\d{1,6})?)\s*([a-z]*)\.?\s*")
TURN = re.compile(r"(start|end) of (?:the )?(.+?)(?:['\u2019]s)? (next )?turn")
SPANS = {
    "start of round": moments.AT_ROUND_START,
    "end of round": moments.AT_ROUND_END,
    "end of phase": moments.AT_PHASE_END,
    "end of fight": moments.AT_FIGHT_END,
    "end of day": moments.AT_DAY_END,
    "rest": moments.AT_SHORT_REST,
    "short rest": moments.AT_SHORT_REST,
    "long rest": moments.AT_LONG_REST,
}
TIME_HINT = "Write a number and s, min, h, days or rounds."
DURATION_HINT = (
    'Write a time such as "1 min", or "start of own turn", "end of target\'s next turn", '
    'the end of the turn, round, phase, fight or day, or "short rest" or "long rest".'
)


def _measure(text: str, units: dict[str, int]) -> int | None:
    text = text.lower()
    total, position = Fraction(), 0
    while position < len(text):
        found = QUANTITY.match(text, position)
        if not found or found[2] not in units:
            return None
        total += Fraction(found[1]) * units[found[2]]
        position = found.end()
    return round(total) if text and total <= limits.NUMBER else None


@lru_cache(maxsize=1024)
def seconds(text: str, round_seconds: int) -> int | None:
    return _measure(text, {**SECONDS, "round": round_seconds, "rounds": round_seconds})


@lru_cache(maxsize=1024)
def feet(text: str) -> int | None:
    return _measure(text, FEET)


def duration(text: str, round_seconds: int, whose: Callable[[str], Expr]) -> Duration | None:
    """When an effect ends. `whose` says what creature a word such as "own" stands for."""
    text = re.sub(r"^(until |for )?(the |a )?", "", " ".join(text.lower().split()))
    if (time := seconds(text, round_seconds)) is not None:
        return Duration(moments.NEVER, NOTHING, time)
    if (span := re.sub(r" (the|this)( next)? ", " ", text)) in SPANS:
        return Duration(SPANS[span], NOTHING, 0)
    if span == "end of turn" and "next" not in text:
        return Duration(moments.AT_TURN_END, NOTHING, 0)
    if found := TURN.fullmatch(text):
        end = moments.AT_NEXT_TURN_END if found[3] else moments.AT_TURN_END
        return Duration(moments.AT_TURN_START if found[1] == "start" else end, whose(found[2]), 0)
    return None
