"""The game's sentences as people write them, for a screen at which nobody types ids."""

import re
from functools import cached_property, lru_cache

import msgspec

from turnwright.language.files.mistakes import printable
from turnwright.language.rules import Rulebook
from turnwright.language.rules.layering.shelves import Shelves
from turnwright.model.sheets import Spec
from turnwright.model.state import State
from turnwright.model.wording import capitalised
from turnwright.table.seats import Seat
from turnwright.table.views.logs.log import Event
from turnwright.table.views.logs.story import Passage

QUOTED_OR_ID = re.compile(r'"[^"]*"|(?<![\w.\[-])[^\W\d_]\w*(?:-\w+)+(?![\w-])')
QUOTED_OR_WORD = re.compile(r'"[^"]*"|(?<![\w-])[^\W\d_][\w-]*')
STATUS = re.compile(r"(?:is|was)(?: not| no longer)? $")
RUNG = re.compile(r"(\D+)-(\d)")
EDIT = re.compile(r"(.+?)'s ([\w.-]+) is set to (.*)\.")
# What follows these is a command, or a duration, as it was typed.
TYPED = re.compile(r"(?: declares |'s activity: |the rules say: | until |^Undone: )(.+)")
# Advice on what to type: a command after a colon, or else the whole sentence that names one.
SYNTAX = re.compile(
    r" ?The form is: .*|(?<=[.?]) [^.?]*\bgm \w.*|(?:(?<=[a-z]): (?:\"?gm |to \S+$)).*"
)
SWITCHES = {
    ("dice", "manual"): "rolls real dice",
    ("dice", "auto"): "no longer rolls real dice",
    ("picture", "null"): "has no picture now",
    **{("bot", word): "is no longer played by a bot" for word in ("false", "off", "no")},
    **{("bot", word): "is played by a bot" for word in ("true", "on", "yes")},
}
EDITS = {
    "at": "{who} is placed at {value}.",
    "hp": "{who} now has {value} hp.",
    "bot": "{who} is played by the {value} bot.",
    "picture": "{who} has a new picture.",
    "side": "{who} is now with the {value}.",
    "height": "{who} is now at a height of {value}.",
    "next-to": "{who} is placed next to {value}.",
}


def first_way(spec: Spec) -> str:
    """The other ways to make a sequence are numbered, but people call them all by its name."""
    return re.sub(r"-\d+$", "", spec.name) if spec.sequence else spec.name


class Wording:
    """It names only the creatures that the seat knows of, and changes nobody's own words."""

    def __init__(self, book: Rulebook, s: State, seat: Seat) -> None:
        self._book, self._s, self._seat = book, s, seat

    @cached_property
    def _names(self) -> dict[str, str]:
        s, seat = self._s, self._seat
        known = (c for c in s.creatures[1:] if seat.pierces(s, c) or seat.remembers(s, c))
        return {c.sheet.id: printable(c.sheet.name) for c in known}

    @cached_property
    def _resources(self) -> set[str]:
        return {name for c in self._s.creatures for name in c.resources}

    @cached_property
    def _ways(self) -> dict[str, str]:
        return {x.spec.name: first_way(x.spec) for x in self._s.things if x.spec.sequence}

    @cached_property
    def _ids(self) -> set[str]:
        s, book = self._s, self._book
        ids = {thing.spec.name for thing in s.things} | {e.name for e in s.effects}
        ids |= {name for thing in s.things for name in (*thing.spec.choices, *thing.spec.cost)}
        ids |= {name for section in book.sections.values() for name in section}
        ids |= {*book.action_names, *book.damage_types, *s.rules.cues, *s.rules.skills}
        ids |= {*s.rules.stat_named, *s.rules.kinds, *s.rules.options, *s.countdowns}
        ids |= {entry.name for entry in s.entries} | {c.sheet.side for c in s.creatures}
        ids |= {s.place.name, *(left.place.name for left in s.place.others)}
        return ids | self._resources | self._names.keys()

    @property
    def basis(self) -> object:
        """Two whose bases are equal word a sentence alike."""
        return self._book, self._names, self._ids, self._resources

    def name(self, word: str) -> str:
        """An id in words."""
        if word in self._names:
            return self._names[word]
        if word in self._book.titles:
            return self._book.titles[word]
        if (rung := RUNG.fullmatch(word)) and word in self._resources:
            return f"level {rung[2]} {rung[1].replace('-', ' ')}"
        for own, name in self._names.items():
            if word.endswith(f"-{own}"):
                return f"{self.name(word.removesuffix(f'-{own}'))} {name}"
        return self._ways.get(word, word).replace("-", " ")

    def sentence(self, text: str) -> str:
        if edit := EDIT.fullmatch(text):
            text = self._edit(*edit.groups())
        elif typed := TYPED.search(text):
            text = text[: typed.start(1)] + self.command(typed[1])
        elif " gm " in text and not text.startswith("Note: "):
            text = _without_syntax(text) or text
        return QUOTED_OR_ID.sub(self._in_words, text) if "-" in text else text

    def command(self, line: str) -> str:
        return QUOTED_OR_WORD.sub(lambda x: x[0] if x[0][0] == '"' else self.name(x[0]), line)

    def refusal(self, message: str) -> str:
        said = self.sentence(_without_syntax(message)) or "That cannot be done now."
        return capitalised(said)

    def event(self, e: Event) -> Event:
        text, details = self.sentence(e.text), tuple(map(self.sentence, e.details))
        return msgspec.structs.replace(e, text=text, details=details, turn="")

    def passage(self, p: Passage) -> Passage:
        text, result = self.sentence(p.text), self.sentence(p.result)
        edges = [each.replace("-", " ") for each in p.edges]
        return Passage(text, list(map(self.event, p.events)), p.kind, p.depth, result, edges)

    def _in_words(self, found: re.Match[str]) -> str:
        word = found[0]
        if word[0] == '"' or any(word in name for name in self._names.values()):
            return word
        plain, is_status = word.lower(), STATUS.search(found.string, 0, found.start())
        if not (plain in self._ids or plain in _shelved(self._book.shelves) or is_status):
            return word
        said = self.name(plain)
        return said if word[0].islower() else capitalised(said)

    def _edit(self, who: str, key: str, value: str) -> str:
        if switch := SWITCHES.get((key, value.lower())):
            return f"{who} {switch}."
        path = key.split(".")
        what = " ".join(map(self.name, path[1:] or path))
        if path[0] == "spells" and value == "{}":
            return f"{who} learns {what}."
        if value[:1] in "{[":
            return f"{who}'s {what} is changed."
        value = self.command(value) if key != "name" and path[0] != "notes" else value
        usual = "{who}'s {what} is now {value}."
        return EDITS.get(key, usual).format(who=who, what=what, value=value)


def _without_syntax(text: str) -> str:
    plain = SYNTAX.sub("", text).strip()
    return plain if plain == text or plain[-1:] in ".?" else f"{plain}."


@lru_cache(maxsize=8)
def _shelved(shelves: Shelves) -> frozenset[str]:
    return frozenset(name for section in shelves.sections.values() for name in section)
