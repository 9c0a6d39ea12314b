"""Sorting what matters in a fight into what the rules carry out and what the narrator must."""

from collections.abc import Iterator

from turnwright.importers.statblocks.block import Data
from turnwright.importers.statblocks.library import is_peaceful, library_spell
from turnwright.importers.statblocks.prose.phrases import pattern
from turnwright.importers.statblocks.prose.traits import FEATURES

# Notes that qualify a line at the head of a stat block, or only describe, and so are no traits.
HEAD_NOTES = (
    *("armor-class", "speed", "senses", "saves", "skills"),
    *("resistances", "vulnerabilities", "immunities", "condition-immunities"),
)
DESCRIPTIVE = (
    *("player", "player-name", "class", "subclass", "level", "race", "species", "background"),
    *("alignment", "languages", "xp", "gold", "passive-perception", "note", "notes"),
    *("class-level", "id", "age", "gender", "pronouns", "description", "traits"),
)
_FIGHTING = (
    r"\b(?:attacks?|damage|sav(?:e|es|ing)|(?:dis)?advantage|hit points?|AC|initiative|reactions?"
    r"|bonus action|<condition>|surprised?|difficult terrain|movement|casts?|spell slots?|\d+d\d+"
    r"|turns?|speed|resistan\w+|immun\w+|cover|rounds?|DC|heals?)\b|[+-]\d"
)
# Features that only offer an ability or qualify another feature, which is counted.
_HELPERS = ("ripostes", "answers-blows", "lends-a-hand", "splits-when-bloodied", "open-to-lines")
_AFTERWARDS = (
    r"\btunnel\b|isn't destroyed within|"
    r"new body|\breviv(?:es|ing)\b|(?:returns|comes back) to life|\bin \d+d\d+ days"
)
_OF_THE_SENSES = (
    r"advantage on [\w ]+\((?:Perception|Survival)\) checks[^.]*|\(Insight\) checks[^.]*"
    r"|imitations (?:only )?with a successful DC \d+ Wisdom \(Insight\) check"
)


def coverage(creature: Data) -> dict[str, list[str]]:
    """The names of a finished creature's actions, reactions, spells and traits, in two lists."""
    by_hand: dict[str, bool] = {}
    for name, is_narrated in _parts(creature):
        by_hand[name] = by_hand.get(name, False) or is_narrated
    return {
        "automated": [name for name, is_narrated in by_hand.items() if not is_narrated],
        "narrator": [name for name, is_narrated in by_hand.items() if is_narrated],
    }


def matters(name: str, text: str) -> bool:
    """Whether a note could change a fight. With no text to go by, it might."""
    if name in DESCRIPTIVE or pattern(_AFTERWARDS).search(text):
        return False
    if " " not in text or name in FEATURES:
        return True
    return bool(pattern(_FIGHTING).search(pattern(_OF_THE_SENSES).sub("", text)))


def narrated_spells(creature: Data) -> list[str]:
    return [name for name, is_narrated in _spells(creature) if is_narrated]


def _parts(creature: Data) -> Iterator[tuple[str, bool]]:
    for name in _named(creature.get("features")):
        if not name.startswith("keen-") and name not in _HELPERS:
            yield name, False
    first_with: dict[str, str] = {}
    for name, thing in (
        _named(creature.get("attacks")) | _named(creature.get("abilities"))
    ).items():
        # A second grip of a weapon, or another way to take Multiattack, is still one action.
        first = first_with.setdefault(str(thing.get("text", name)), name)
        yield first if name.startswith(first) else name, _has_ruling(thing) or "by-name" in thing
        if "run-up" in thing:
            yield "charge", False
    yield from _spells(creature)
    notes = creature.get("notes")
    for name, text in notes.items() if isinstance(notes, dict) else ():
        if name not in HEAD_NOTES and matters(str(name), str(text)):
            yield str(name), True


def _spells(creature: Data) -> Iterator[tuple[str, bool]]:
    for name, own in _named(creature.get("spells")).items():
        listed = library_spell(str(own.get("base", name)), str(creature.get("edition")) == "2024")
        known = own if own.get("standalone") else listed
        if known is None:
            yield name, _has_ruling(own) or "by-name" in own or not own
        elif not is_peaceful(name, known):
            yield name, "ruling" in known or _has_ruling(own)


def _has_ruling(thing: Data) -> bool:
    if "ruling" in thing or str(thing.get("reminder")).startswith("By hand"):
        return True
    return any(_has_ruling(x) for x in thing.values() if isinstance(x, dict))


def _named(things: object) -> dict[str, Data]:
    """An encounter's own creature may give a mapping, a list of names, or one name."""
    if isinstance(things, dict):
        return {str(name): keys if isinstance(keys, dict) else {} for name, keys in things.items()}
    if isinstance(things, list):
        return {name: keys for each in things for name, keys in _named(each).items()}
    return {str(things): {}} if things else {}
