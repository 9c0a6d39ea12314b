"""Reading one action, sentence by sentence, so that no word is lost or half understood."""

import re

from turnwright.importers.statblocks.block import Data
from turnwright.importers.statblocks.prose.clauses import CLAUSES
from turnwright.importers.statblocks.prose.phrases import pattern, sentences
from turnwright.importers.statblocks.prose.reading import DoesNotFit, Reading

# The longest action in the SRD has about 30 clauses.
MAX_CLAUSES = 100

_JOINT = re.compile(r"[,;]? ?(?:and |in addition, )?", re.I)
# What may follow a clause without changing it. "If" and "on a critical hit" are not here, so
# damage that has a proviso is never taken for damage on every hit.
_NEW_THOUGHT = re.compile(r"$|,? (?:and|plus|until) |,? or \d|;|, (?:\d|the |it |provided )", re.I)
# A weapon's own damage stands whatever follows it, short of a proviso.
_NO_PROVISO = re.compile(r",? (?!if |when|while |on |at |to |against |for |per |or |damage)", re.I)
_EFFECTS = {"bonus", "save", "damage", "heal", "inflicts", "check", "move", "toggles"}
RULE_WORDS = (
    r"\d|<condition>|\b(?:if|when|whenever|while|until|unless|can|can't|must|only|each|targets?"
    r"|creatures?|attacks?|damage|sav(?:e|ing)|hit|(?:dis)?advantage|speed|moves?|casts?|spells?"
    r"|action|turn|provided|teleports?|summons?|uses?|dies?|gains?|regains?|loses?|becomes?)\b"
)


def read_effects(text: str, speeds: dict[str, int], attacks: dict[str, Data]) -> Reading | None:
    """What the text does, with all the rest in `unread`; None if it is wholly the narrator's."""
    reading = Reading(speeds, attacks)
    # The last point at which nothing was left hanging, and the sentence that followed it.
    settled, resume = reading, 0
    lost = False
    parts = sentences(text)
    if len(parts) > MAX_CLAUSES:
        return None
    for index, sentence in enumerate(parts):
        if not reading.outcome_due:
            settled, resume = reading, index
        reading, rest = _read_sentence(reading, sentence, only_independent=lost)
        if rest == sentence and index == 0 and not pattern(RULE_WORDS).search(sentence):
            continue  # "The dragon beats its wings."
        if rest:
            reading.unread.append(rest)
            lost = True
    if reading.outcome_due:
        reading = _without_save(settled, parts[resume:])
    return reading if _is_playable(reading) else None


def _without_save(reading: Reading, parts: list[str]) -> Reading:
    """Leave a save to the narrator, as its outcome was not understood."""
    reading, rest = _read_sentence(reading, parts[0], may_hang=False)
    reading.unread += [rest, *parts[1:]]
    return reading


def _is_playable(reading: Reading) -> bool:
    action = reading.action
    if action.keys() & {"bonus", "save"}:
        return bool(action.keys() & {"reach", "range", "area", "needs-target"})
    return bool(action.keys() & _EFFECTS)


def _read_sentence(
    start: Reading, sentence: str, *, only_independent: bool = False, may_hang: bool = True
) -> tuple[Reading, str]:
    """The reading after as much of the sentence as is safe to keep, and the rest of it."""
    kept, kept_to = start, 0
    reading, position = start.copy(), 0
    reading.size_limit = ""
    for _ in range(MAX_CLAUSES):
        harmless = "bonus" in reading.action and "damage" not in reading.action
        step = _read_clause(reading, sentence, position, only_independent)
        if step is None:
            break
        position, complete = step
        at_end = position == len(sentence)
        hangs = reading.outcome_due and not (at_end and may_hang)
        stands = _NEW_THOUGHT.match(sentence, position) or (
            harmless and "damage" in reading.action and _NO_PROVISO.match(sentence, position)
        )
        if complete and stands and not hangs:
            if at_end:
                return reading, ""
            kept, kept_to = reading.copy(), position
    rest = sentence[kept_to:].lstrip(",; ")
    if kept_to and rest.lower().startswith("until "):
        return kept, f"This lasts {rest}"
    return kept, f"... {rest}" if kept_to else rest


def _read_clause(
    reading: Reading, sentence: str, position: int, only_independent: bool
) -> tuple[int, bool] | None:
    """Apply the first clause that fits here. Give its end, and whether it is complete."""
    joint = _JOINT.match(sentence, position)
    start = joint.end() if joint else position
    for clause in CLAUSES:
        if only_independent and not clause.independent:
            continue
        if found := pattern(clause.template).match(sentence, start):
            try:
                clause.apply(reading, found)
            except DoesNotFit:
                continue
            return found.end(), clause.complete
    return None
