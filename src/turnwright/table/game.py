"""The Game: a rule set, a state and a history, with one loop of prompt and answer."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Self

from turnwright.encounters import Encounter
from turnwright.encounters.sheets.rolling import roll_hit_points
from turnwright.encounters.sources import Importer
from turnwright.engine import roster
from turnwright.language.files.mistakes import printable
from turnwright.language.rules.layering.mentions import Mentions
from turnwright.model.places import Place
from turnwright.model.state import Creature, State
from turnwright.saves import snapshots
from turnwright.saves.errors import SaveError
from turnwright.saves.history import History
from turnwright.table.commands.names import Names
from turnwright.table.errors import Refused
from turnwright.table.growth import Written, written
from turnwright.table.party import bring_party
from turnwright.table.play import group, hand_to_bots
from turnwright.table.referee import Referee
from turnwright.table.seats import NARRATOR, SCREEN, Seat
from turnwright.table.view import View
from turnwright.table.views.logs.export import Form


class Game(View):
    """A game in play, as its narrator sees it. Make one with `turnwright.open` or `resume`."""

    def __init__(self, referee: Referee, written: Written, warnings: Iterable[str] = ()) -> None:
        super().__init__(referee, NARRATOR)
        self.warnings = list(warnings)
        self.tips = ""  # The encounter's commands to try. A save does not keep them.
        self._written = (
            written  # What the files said of the party, for the next to be compared with.
        )

    @classmethod
    def start(
        cls,
        encounter: Encounter,
        seed: int | None = None,
        bot_players: Iterable[str] = (),
        folder: Path | None = None,
        fight: int = 0,
        party: "Game | None" = None,
        manual: Iterable[str] = (),
        squares: Mapping[str, object] = {},
    ) -> Self:
        """Begin an encounter that has been read. With no `folder`, no command can read a file.

        `bot_players` and `manual` each name creatures or sides, `gm`, or `all`. `squares` says
        where members of the `party` stand, if the encounter does not.
        """
        said, notes = written(encounter.state, party._written if party else None), list[str]()
        if party:
            encounter, notes = party.brought_to(encounter, squares)
        book, s = encounter.book, encounter.state.copy()
        s.seed = (int.from_bytes(os.urandom(4)) if seed is None else seed) & 0xFFFFFFFF
        roster.reseed(s, s.seed, fight & 0xFFFFFFFF)
        for name in bot_players:
            hand_to_bots(s, name)
        for name in manual:
            for c in group(s, name.lower()):
                c.manual = True
        s.talking, s.place = True, Place(encounter.name) if encounter.name else s.place
        if encounter.text:
            s.tell(None, " ".join(encounter.text.split()), "all.narrator").keep_to_narrator()
        roll_hit_points(book, s, s.creatures)
        for note in notes:
            s.tell(None, note, "all.narrator").keep_to_narrator()
        about = snapshots.describe(book, s.grid)
        about["picture_type"] = encounter.map.picture_type if encounter.map else ""
        about["cast"] = len(s.creatures)
        about["party"] = said
        about["folder"] = printable(str(folder.resolve())) if folder else ""
        picture = encounter.map.picture if encounter.map else None
        history = History.new(printable(encounter.title), about, picture)
        referee = Referee.begin(history, book, s, Importer(folder, Path()))
        game = cls(referee, said, map(str, encounter.warnings))
        game.tips = encounter.tips
        return game

    @classmethod
    def resume(cls, path: Path, folder: Path | None = None) -> Self:
        """Go on from a save. With no `folder`, no command can read a file."""
        history = History.open(path)
        try:
            referee = Referee.resume(history, Importer(None))
            with history.reading():
                about = history.about()
                said = about["party"] if "party" in about else written(referee.opening())
            if folder is not None:
                referee.importer = Importer(
                    Path(about.get("folder") or folder), folder, path.parent
                )
            return cls(referee, said)
        except SaveError:
            history.close()
            raise

    def brought_to(
        self, encounter: Encounter, squares: Mapping[str, object]
    ) -> tuple[Encounter, list[str]]:
        """The encounter with this game's party in it, and what it changes of them, in words."""
        more = Mentions(places=set(self.book.taken))
        book, s = snapshots.under_more(encounter.book, encounter.state.copy(), more)
        notes = bring_party(book, s, self.position, self._written, squares)
        return replace(encounter, book=book, state=s), notes

    @property
    def position(self) -> State:
        """The engine's own state, for bots and tools. Copy it before running it."""
        return self._referee.position

    @property
    def path(self) -> Path | None:
        """Where the game is being saved, if it is."""
        return self._referee.history.path

    @property
    def importer(self) -> Importer:
        """What reads the file of a `gm spawn ... from`. With no `folder`, it reads none."""
        return self._referee.importer

    @importer.setter
    def importer(self, importer: Importer) -> None:
        self._referee.importer = importer

    def view(self, *players: str) -> View:
        """The game as the player of these creatures knows it; with none, as the party does."""
        own = [self._played(name) for name in players]
        if len({c.sheet.side for c in own}) > 1:
            raise Refused("not-allowed", "One player's creatures are of one side.", "all.refusal")
        seat = Seat(own[0].sheet.side, frozenset(c.index for c in own)) if own else SCREEN
        return View(self._referee, seat)

    def _played(self, name: str) -> Creature:
        try:
            return Names(self.book, self.position, NARRATOR).called(name, offstage=True)
        except Refused:  # It is a player who mistyped, so only what the party knows is suggested.
            return Names(self.book, self.position, SCREEN).called(name)

    def export(self, form: Form = "markdown", *, narrator: bool = False) -> str:
        """The whole log as a document to hand round. Only the `narrator`'s holds the secrets."""
        return super().export(form) if narrator else self.view().export(form)

    def copy(self) -> Self:
        """An unsaved game that is the same so far, history and dice included."""
        return type(self)(self._referee.copy(), self._written, self.warnings)

    def save(self, path: str | Path) -> None:
        """Save to a new file, now and after each command from now on."""
        referee = self._referee
        saved = referee.history.copy(Path(path))
        referee.history.close()
        referee.history = saved
        referee.refresh()

    def close(self) -> None:
        """Let go of the save. Every command is in it already."""
        self._referee.history.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
