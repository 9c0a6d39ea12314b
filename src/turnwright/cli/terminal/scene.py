"""One moment of a game as one seat knows it: all that the drawing reads."""

from collections.abc import Iterable
from itertools import count
from typing import Any

from turnwright.language.files.spelling import bare
from turnwright.model.sheets import PARTY
from turnwright.table.game import Game
from turnwright.table.view import View

Shown = dict[str, Any]  # A creature or an object, as in a reply's state.


class Scene:
    def __init__(
        self, game: Game, view: View, tokens: dict[str, str], last: str | None = None
    ) -> None:
        """`tokens` are those of earlier scenes, which creatures keep. `last` has just acted."""
        self.state = view.state
        self.prompt = view.prompt
        self.rules = game.book.rules
        self._position = game.position
        self.grid = view.grid
        self.aimed: tuple[tuple[int, int], ...] = ()  # The squares of a preview.
        self.everyone: dict[str, Shown] = self.state["creatures"] | self.state["objects"]
        self.tokens = {name: token for name, token in tokens.items() if name in self.everyone}
        taken = set(self.tokens.values())
        for name in self.everyone:
            if name not in self.tokens:
                self.tokens[name] = next(t for t in _tokens_for(name) if t not in taken)
                taken.add(self.tokens[name])
        self.is_narrator = view.seat.is_narrator
        self._side = view.seat.side or PARTY
        self._creatures = {c.sheet.id: c for c in game.position.creatures if not c.gone}
        self.own = [name for name in self.everyone if self._commands(view, name)]
        self.awaited = [name for name in self.prompt.who if name in self.own]
        if self.prompt.kind == "over":  # Anyone can act, and it is likeliest to be the same again.
            able = [name for name in self.own if name in self.state["order"]]
            able = [name for name in able if not self.fallen(name)]
            self.awaited = sorted(able, key=lambda x: (self.style(x) != "friend", x != last))
        # Whom a command is for if it names nobody, and whom the map follows.
        self.focus = next(iter(self.awaited or self.state["acting"] or self.own), None)

    def _commands(self, view: View, name: str) -> bool:
        return view.seat.commands(self._creatures[name].index)

    def nicknamed(self, word: str) -> str | None:
        """The only creature with this token on the map, or with this first word to its id."""
        found = {name for name in self.everyone if name.partition("-")[0] == word}
        if self.grid is not None:
            found |= {name for name, token in self.tokens.items() if token.strip().lower() == word}
        return found.pop() if len(found) == 1 and word not in self.everyone else None

    @property
    def spellings(self) -> set[str]:
        """Each id, and each name as the log has it."""
        return {bare(each) for name, c in self.everyone.items() for each in (name, c["name"])}

    def span(self, name: str) -> int:
        return self._creatures[name].sheet.span

    def fallen(self, name: str) -> bool:
        return name in self.state["creatures"] and not (
            self._creatures[name].up or self.everyone[name].get("out-of-sight")
        )

    def style(self, name: str) -> str:
        if name in self.state["objects"]:
            return "warn"
        if self.fallen(name):
            return "dim"
        return "friend" if self.everyone[name]["side"] == self._side else "foe"

    def length(self, name: str, task: str) -> int:
        """How many actions in all a task takes that is in the creature's `progress`."""
        s, who = self._position, self._creatures[name].index
        specs = (s.things[effect.item].spec for effect in s.effects if effect.bearer == who)
        return next((spec.length for spec in specs if spec.name == task), 0)


def _tokens_for(name: str) -> Iterable[str]:
    """Two characters for the map, the most telling first."""
    plain = [c for c in name if c.isascii() and c.isalnum()] or ["x"]
    first = plain[0].upper()
    if len(plain) > 2 and (number := "".join(plain[-2:])).isdigit():
        yield number
    elif plain[-1].isdigit():
        yield first + plain[-1]
    yield from (first + c for c in plain[1:] or [" "])
    letters = "abcdefghijklmnopqrstuvwxyz"
    yield from (a + b for a in first + letters.upper() + letters for b in letters)
    yield from map(str, count())
