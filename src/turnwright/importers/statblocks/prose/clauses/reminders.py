"""What matters only after the fight. The narrator is told, and play does not stop."""

from turnwright.importers.statblocks.prose.clauses.clause import Clauses, Found
from turnwright.importers.statblocks.prose.phrases import pattern
from turnwright.importers.statblocks.prose.reading import DoesNotFit, Reading

clause = Clauses()

_IN_A_FIGHT = (
    r"\b(?:turns?(?! to)|rounds?|attacks?|(?:dis)?advantage|speed|actions?|AC|<condition>)\b"
)


@clause(r"(?=.*\b(?:\d+ (?:hours?|days?|minutes?)|long rest|curse|disease)\b).+")
def _course_of_an_ailment(reading: Reading, found: Found) -> None:
    if pattern(_IN_A_FIGHT).search(found[0]):
        raise DoesNotFit
    reading.require_inflicted("cursed", "diseased")
    reading.remind(found[0])


@clause(
    r"(?:an? \w+ slain (?:in this way|by this attack)|if an? [\w -]{1,30} dies from this attack)"
    r".{0,60} rises .+",
    r"<me> can have no more than \w+ \w+ under <my> control at one time",
)
def _rises_again(reading: Reading, found: Found) -> None:
    if not reading.effect.keys() & {"drain", "saps"}:
        raise DoesNotFit
    reading.remind(found[0])


@clause(r"to do so, <me> must have an? \w+ in <my> possession")
def _needs_a_token(reading: Reading, found: Found) -> None:
    reading.require("toggles")
    reading.remind(found[0])
