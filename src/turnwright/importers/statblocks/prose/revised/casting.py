"""Actions that cast spells: a list under Spellcasting, or a few that share their uses."""

import re

from turnwright.importers.statblocks.block import Data, Section
from turnwright.importers.statblocks.library import is_peaceful, library_spell
from turnwright.importers.statblocks.prose.phrases import pattern, sentences
from turnwright.importers.statblocks.prose.titles import Title
from turnwright.importers.statblocks.words import ability, slug, unsigned

_HEADING = r"(?:- )?(?:at will|(?P<uses>[1-9]\d?) ?/ ?day(?: each)?) ?:"
_HOW = (
    r"(?:,? (?:and )?(?:requiring no [\w, ]{0,30}components"
    r"|using (?:(?P<ability><ability>) as (?:the )?|the same )spell-?casting ability"
    r"(?: as spellcasting)?(?: \([^()]*\))?))*"
)
_LIST = rf"<me> casts one of the following spells{_HOW}:?"
_SOME = (
    r"<me> (?P<through>uses spellcasting to cast|casts) (?:the )?(?P<names>.+?)(?: spell)?"
    r"(?P<itself> on itself)?(?: in response to (?:the|that) spell's trigger)?" + _HOW
)
_LEVEL = r"\(level ([1-9]) version\)"
_COMMA = re.compile(r",(?![^()]*\))(?: or\b)?| or (?![^()]*\))")
_HARMLESS = r"(?:\w+ or )?\w+ form only, no temporary hit points .+"


def known_spell(name: str) -> Data | None:
    return library_spell(name, revised=True)


class Caster:
    """Gives one creature the spells that its actions name."""

    def __init__(self, creature: Data) -> None:
        self._creature = creature
        self._spells: dict[str, Data] = creature["spells"]
        self.by_action: dict[str, str] = {}  # The spell of each action that only casts one.

    def add_list(self, text: str) -> bool:
        """False if this is no such list."""
        opening, *lists = pattern(f"(?={_HEADING.replace('P<uses>', ':')})").split(
            text.replace("\n", " ")
        )
        found = pattern(_LIST).fullmatch(opening.strip(" -"))
        if not found or not lists:
            return False
        mark = self._numbers(opening, found["ability"])
        for line in lists:
            if heading := pattern(_HEADING).match(line):
                limit = {"uses": int(heading["uses"])} if heading["uses"] else {}
                for words in _COMMA.split(line[heading.end() :].strip(" .-")):
                    self._add(words, limit | mark)
        return True

    def add_action(self, section: Section, title: Title, text: str) -> bool:
        """False unless casting one of a few spells is all that it does."""
        first, *rest = sentences(text) or [""]
        found = pattern(_SOME).fullmatch(first)
        if not found or found["through"].lower() != "casts" or section == "trait":
            return False
        names = _COMMA.split(found["names"])
        if title.provisos or not all(known_spell(_name(each)) for each in names):
            return False
        if section == "legendary" or "Ethereal" in text:  # Another action casts it, or it toggles.
            return False
        limits = title.shared_limits() if len(names) > 1 else title.limits
        keys = limits | self._numbers(first, found["ability"])
        if section != "reaction":
            keys["time"] = section
        if found["itself"]:
            keys["on-self"] = True
        if rest:
            keys["ruling"] = ". ".join(rest) + "."
        for words in names:
            name = self._add(words, keys, title.name)
            if len(names) == 1:
                self.by_action[title.name] = name
        return True

    def cast_by(self, text: str) -> str:
        """The one spell that a legendary action casts with numbers of its own, if that is all."""
        found = pattern(_SOME).fullmatch(text.rstrip("."))
        if not found or found["itself"] or not known_spell(_name(found["names"])):
            return ""
        if found["through"].lower() != "casts":
            return self.called(found["names"])
        # It is no action of the creature's turn, so it cannot be cast by itself.
        keys = self._numbers(text, found["ability"]) | {"prepared": False}
        return self._add(found["names"], keys, "legendary")

    def twice(self, text: str) -> str:
        """An action that casts a spell twice, and perhaps others, in the words of a Multiattack."""
        first, *rest = sentences(text) or [""]
        found = pattern(rf"<me> casts (?P<names>.+?) twice{_HOW}").fullmatch(first)
        swap = pattern(r"it can replace one [\w ]+? with (.+)").fullmatch(". ".join(rest))
        if not found or (rest and not swap):
            return text
        listed = [found["names"], *(_COMMA.split(swap[1]) if swap else ())]
        if not all(known_spell(_name(words)) for words in listed):
            return text
        keys = self._numbers(first, found["ability"]) | {"prepared": False}
        spell, *others = (self._add(words, keys, "twice") for words in listed)
        swapped = f" It can replace one {spell} with {' or '.join(others)}." * bool(others)
        return f"It uses {spell} twice.{swapped}"

    def called(self, words: str) -> str:
        """The name of the spell that another action casts, which is added if no list has it."""
        name, level = _name(words), pattern(_LEVEL).search(words)
        known = self._spells.get(name)
        if known is not None and (not level or known.get("level") == int(level[1])):
            return name
        if known is not None and "level" not in known and "uses" not in known and level:
            known["level"] = int(level[1])  # Open5e's lists leave the level out.
            return name
        return self._add(words, {}, f"level-{level[1]}" if level else "")

    def for_an_action(self) -> list[str]:
        """Those that are worth casting in a fight, in place of an attack."""
        return [
            name
            for name, own in self._spells.items()
            if (spell := known_spell(name))
            and not is_peaceful(name, spell)
            and own.get("time", spell.get("time", "action")) == "action"
        ]

    def _numbers(self, text: str, score: str | None) -> Data:
        """Settle the caster's attack bonus, and give the mark for spells that do not follow it."""
        stats = self._creature["stats"]
        mark = pattern(r"spell save DC (\d\d?)").search(text)
        if bonus := pattern(r"([+-]\d\d?) to hit with spell").search(text):
            stats.setdefault("spell-attack", int(bonus[1]))
        elif mark:
            stats.setdefault("spell-attack", int(mark[1]) - 8)
        elif score and (key := ability(score)) in stats:
            stats.setdefault("spell-attack", stats.get("pb", 2) + (stats[key] - 10) // 2)
        return {"dc": int(mark[1])} if mark and int(mark[1]) != 8 + stats["spell-attack"] else {}

    def _add(self, words: str, keys: Data, ending: str = "") -> str:
        name = _name(words)
        spell = {"by-name": True, "cost": {}} | keys
        for aside in re.findall(r"\([^()]*\)", words):
            if level := pattern(_LEVEL).fullmatch(aside):
                spell["level"] = int(level[1])
            elif pattern(r"\(self only(?:, and <me> leaves no tracks .+)?\)").fullmatch(aside):
                spell["on-self"] = True
            elif aside.lower() == "(included in ac)":
                return name  # It has been cast, and to cast it again would count it twice.
            elif aside.lower() == "(cast before combat)":
                return name  # Its block lists what that gives.
            elif not pattern(_HARMLESS).fullmatch(aside[1:-1]):
                spell["ruling"] = f"{aside[1:-1]}."
        if name in self._spells and ending and known_spell(name):
            name, spell = f"{name}-{ending}", {"base": name} | spell
        if name:
            self._spells.setdefault(name, spell)
        return name


def _name(words: str) -> str:
    """A word that a PDF broke at the end of a line, as in "Long-strider", is mended."""
    bare = re.sub(r"\([^()]*\)", "", words)
    spellings = (slug(bare), slug(re.sub(r"-(?=[a-z])", "", bare)), unsigned(bare))
    return next(filter(known_spell, spellings), spellings[0])
