"""Reading a Spellcasting trait: its slots, its numbers and its lists of spells."""

import re
from dataclasses import dataclass, field

from turnwright.importers.statblocks.block import Data
from turnwright.importers.statblocks.prose.phrases import pattern, sentences
from turnwright.importers.statblocks.words import slug

_HEADING = (
    r"(?:(?P<free>cantrips?(?: \(at will\))?|at will)"
    r"|(?P<level>[1-9])(?:st|nd|rd|th)[ -]level \((?P<slots>\d\d?) slots?\)"
    r"|(?P<uses>[1-9]\d?) ?/ ?day(?P<each> each)?) ?:"
)
_SINGLE = r"<me> can (?:innately )?cast (?!the following|\w+ following)(?P<names>[\w' /,]{1,200}?)"
_ROUTINE = (
    r"<me> is an? \d+\w\w[ -]level spellcaster",
    r"(?:<me>'s|<my>) (?:innate )?spell ?casting ability is <ability>(?: \([^()]*\))?"
    r"(?:,? and \w+ needs only \w+ components to cast <my> spells)?",
    r"<me> (?:has (?:the )?following \w+ spells prepared|can (?:innately )?cast the following"
    r" spells(?:, requiring (?:no|only) [\w ]{0,30}components)?):?",
    r"<me> requires no \w+ components to cast <my> spells",
)


@dataclass
class Casting:
    spells: dict[str, Data] = field(default_factory=dict)
    slots: dict[str, int] = field(default_factory=dict)
    stats: dict[str, int] = field(default_factory=dict)
    complete: bool = True  # False if the text says more than these hold


def read_spells(text: str, uses: int | None) -> Casting:
    """`uses` is the limit in the trait's own name, as in "Innate Spellcasting (1/Day)"."""
    casting = Casting()
    # The attack bonus is the caster's, since on a spell it would make an attack of a Fireball.
    numbers: Data = {"by-name": True}
    if mark := pattern(r"spell save DC (\d\d?)").search(text):
        numbers["mark"] = int(mark[1])
        casting.stats["spell-attack"] = int(mark[1]) - 8
    if bonus := pattern(r"([+-]\d\d?) to hit with spell").search(text):
        casting.stats["spell-attack"] = int(bonus[1])
    if level := pattern(r"(\d\d?)\w\w[ -]level spellcaster").search(text):
        casting.stats["caster-level"] = int(level[1])

    # Pasted text may have lost its line breaks, so lists are found by their headings.
    marked = pattern(_HEADING).sub(lambda heading: "\n" + heading[0], text)
    for line in filter(None, (line.strip(" -\u2022") for line in marked.split("\n"))):
        if heading := pattern(_HEADING).match(line):
            limit: Data = {"uses": int(heading["uses"])} if heading["uses"] else {}
            if heading["level"]:
                casting.slots[f"slot-{heading['level']}"] = int(heading["slots"])
                limit = {"level": int(heading["level"]), "cost": {f"slot-{heading['level']}": 1}}
            names, *after = sentences(line[heading.end() :]) or [""]
            _add(casting, names, limit | numbers)
            casting.complete &= not after
            continue
        for sentence in sentences(line):
            single = pattern(
                _SINGLE + r"(?P<free> at will)?(?: \(spell save DC \d+\))?"
                r"(?:, requiring no material components|(?P<rest> and has .+))?"
            ).fullmatch(sentence)
            if single and (single["free"] or "innately" in sentence):
                limit = {"uses": uses} if uses and not single["free"] else {}
                _add(casting, single["names"].replace(" and ", ", "), limit | numbers)
            elif not any(pattern(routine).fullmatch(sentence) for routine in _ROUTINE):
                casting.complete = False
    return casting


def _add(casting: Casting, names: str, keys: Data) -> None:
    bare = re.sub(r"\([^()]*\)", "", names)
    casting.complete &= bare == names  # "invisibility (self only)"
    for name in filter(None, map(slug, bare.split(","))):
        # With no slot of its own, it must not inherit one from the rule set's library.
        casting.spells.setdefault(name, keys | {"cost": dict(keys.get("cost", {}))})
