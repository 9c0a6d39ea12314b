"""An evening at the terminal: read a line, carry it out, and show what it changed."""

import os
import shlex
import sys
from collections.abc import Iterator
from contextlib import nullcontext, suppress
from functools import partial
from typing import IO

from turnwright.cli.lines import decode_line, read_lines
from turnwright.cli.odds import odds_lines
from turnwright.cli.terminal import asking, board, looking, shorthand
from turnwright.cli.terminal.scene import Scene
from turnwright.cli.terminal.text import Console, say
from turnwright.cli.terminal.typeahead import keys_kept
from turnwright.language.files.memory import remember
from turnwright.language.files.mistakes import closest, printable
from turnwright.saves.errors import SaveError
from turnwright.table.commands.words import Words
from turnwright.table.errors import Refused
from turnwright.table.game import Game
from turnwright.table.view import View
from turnwright.table.views.logs.log import Event

CATCHING_UP = 500
UNSAVED = "This game was started with --no-save, so nothing is kept."


class Session:
    def __init__(self, game: Game, view: View) -> None:
        self.game, self.view = game, view
        self.console = Console(sys.stdout)
        self.scene = Scene(game, view, {})
        self._bookmark = view.bookmark()

    def run(self, opening: list[Event], source: IO[bytes]) -> None:
        size = self.console.size
        hint = "Type help for commands. Tab completes, and quit leaves."
        self.console.write(
            [
                *say(self.view.title, size.columns, "bold"),
                *say(hint, size.columns, "dim"),
                *asking.story(opening, size.columns),
                *board.board(self.scene, size),
                *asking.question(self.scene, size.columns),
            ]
        )
        remember()  # What the first options took to compile, in case the window is just closed.
        at_keyboard = source.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
        try:
            with keys_kept() if at_keyboard else nullcontext():
                for line in self._typed() if at_keyboard else self._piped(source):
                    if not self._answer(line):
                        break
        finally:
            self._say_goodbye()

    def _typed(self) -> Iterator[str]:
        # The prompt goes up before the line editor loads. The terminal keeps what is typed
        # meanwhile, and the editor then draws over it.
        print(printable(shorthand.label(self.scene)), end="", flush=True)
        from turnwright.cli.terminal.keyboard import Keyboard

        keyboard = Keyboard(self._completions, self._moved_on)
        print(end="\r", flush=True)
        while True:
            try:
                line = keyboard.read(printable(shorthand.label(self.scene)))
            except KeyboardInterrupt:
                self._say("Type quit, or Ctrl-D, to leave.", "dim")
                continue
            except EOFError:
                return
            if line is None:
                self._catch_up()
            else:
                yield from line.splitlines() or [""]  # Several lines may be pasted at once.

    def _piped(self, source: IO[bytes]) -> Iterator[str]:
        lines = read_lines(source)
        while True:
            print(printable(shorthand.label(self.scene)), end="", flush=True)
            raw = next(lines, b"")
            if not (raw and source.isatty()):  # Echo it, so that the output reads as a transcript.
                self.console.write([[("", raw[:200].decode(errors="replace"))]])
            if not raw:
                return
            if self._moved_on():
                self._catch_up()
            try:
                yield decode_line(raw)
            except Refused as refusal:
                self._say(refusal.message, "bad")

    def _answer(self, line: str) -> bool:
        """False if the line says to leave."""
        try:
            words = Words(line.strip())
            own = self._own_command(words)
            if own in ("quit", "exit"):
                words.finish()
                return False
            if own == "odds":
                self._give_odds(words.rest())
            elif own or not words:
                answer = looking.Looking(self.game, self.view, self.scene, words, self.console.size)
                lines = getattr(answer, own or "look")()
                words.finish()
                self.console.write(lines)
            elif words.peek() in ("help", "why", "?"):
                self._explain(words)
            else:
                shorthand.carry_out(self.scene, words.line, self._play)
        except Refused as refusal:
            self._refuse(refusal, line)
        except SaveError as error:
            self._say(str(error), "bad")
        except KeyboardInterrupt:
            self._say("Stopped.", "warn")
            if self._moved_on():
                self._catch_up()
        return True

    def _own_command(self, words: Words) -> str | None:
        """The game's own names come first. With a slash before it, the word is always ours."""
        word = words.peek()
        taken = word in self.scene.everyone or word in self.view.book.action_names
        if taken or word.removeprefix("/") not in (*looking.COMMANDS, "exit"):
            return None
        return words.name("").removeprefix("/")

    def _give_odds(self, command: str) -> None:
        ask = partial(odds_lines, self.view)
        for text in shorthand.carry_out(self.scene, command, ask) if command else ask(""):
            self._say(text, "")

    def _explain(self, words: Words) -> None:
        width = self.console.size.columns
        verb, topic = words.name("").replace("?", "help"), words.rest()
        own = [entry for name, entry in looking.COMMANDS.items() if topic.lower() in ("", name)]
        own *= verb == "help"
        told = [] if topic and own else self.view.do(f"{verb} {topic}")
        told += [Event("  ".join(entry), "") for entry in own]
        self.console.write(asking.explanation(told, width))

    def _play(self, command: str) -> None:
        # With the prompt's id, so that it cannot answer one that has not been shown here.
        self._show(self.view.do(command, self.scene.prompt.id), Words(command).peek())

    def _show(self, events: list[Event], first_word: str = "") -> None:
        before, size = self.scene, self.console.size
        last = first_word if first_word in before.everyone else before.focus
        self.scene = Scene(self.game, self.view, before.tokens, last)
        self._bookmark = self.view.bookmark()
        story = asking.blows(events, self.scene, size.columns)
        changes = board.changes(before, self.scene, size)
        question = asking.question(self.scene, size.columns)
        # On a small screen it is the board that may scroll away, and not what has just happened.
        cramped = sys.stdout.isatty() and len(story + changes + question) >= size.lines
        self.console.write([*(changes + story if cramped else story + changes), *question])

    def _refuse(self, refusal: Refused, line: str) -> None:
        message, first = refusal.message, "".join(line.lower().split()[:1])
        if refusal.code == "unknown" and f'command "{first}"' in message:
            if line.strip().lower() == "save":
                path = self.game.path
                message = f"Every command is saved already, in {path}." if path else UNSAVED
            elif first in self.view.completions(f"gm {first}"):
                message = f"That is a command of the narrator's. Type: gm {line.strip()}"
            elif near := closest(first, looking.COMMANDS, 74):
                message = f'There is no command "{first}". Did you mean "{near}"?'
            elif "Did you mean" not in message:
                message = f'There is no creature or command "{first}". Type help, or options.'
        self._say(message, "bad")
        if refusal.code == "stale" and self._moved_on():
            self._catch_up()

    def _moved_on(self) -> bool:
        """Whether this seat has something new to see. A secret step elsewhere redraws nothing."""
        with suppress(SaveError):  # The next command reports it.
            self.view.refresh()
        return self.view.prompt.id != self.scene.prompt.id

    def _catch_up(self) -> None:
        undone, added = self._bookmark.advance()
        if undone:
            self._say("The game was changed elsewhere. The log now ends:", "warn")
        self._show(self.view.log(3) if undone else added[-CATCHING_UP:])

    def _completions(self, line: str) -> list[str]:
        first, space, rest = line.lstrip().partition(" ")
        if not space:
            own = [name for name in looking.COMMANDS if name.startswith(first.lower())]
            return list(dict.fromkeys([*self._game_completions(line), *own]))
        own_command = self._own_command(Words(first)) if first.isalpha() else None
        if own_command is None:
            return self._game_completions(line)
        if own_command == "odds":
            return self._game_completions(rest)
        words = {
            "look": list(self.scene.everyone),
            "map": [*self.scene.everyone, "all"],
            "options": [*self.scene.own, *(each.action for each in self.scene.prompt.options)],
            "log": ["all"],
        }.get(own_command, [])
        return [word for word in dict.fromkeys(words) if word.startswith(rest.lower())]

    def _game_completions(self, line: str) -> list[str]:
        found = self.view.completions(line)
        if len(self.scene.awaited) > 1 and line.strip():
            found += self.view.completions(f"{self.scene.focus} {line}")
        return list(dict.fromkeys(found))

    def _say(self, text: str, style: str) -> None:
        self.console.write(say(text, self.console.size.columns, style))

    def _say_goodbye(self) -> None:
        path = self.game.path
        if path is not None:
            quoted = f'"{path}"' if sys.platform == "win32" else shlex.quote(str(path))
            seat = "" if self.view.seat.is_narrator else f" --as {','.join(self.scene.own)}"
            self.console.write(
                [[("dim", "Saved. Go on with: "), ("", f"turnwright resume {quoted}{seat}")]]
            )
