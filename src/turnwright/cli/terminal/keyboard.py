"""Typing a line, with completion and history. Only a real terminal imports this."""

import asyncio
import re
from collections.abc import Callable, Iterable

from prompt_toolkit import PromptSession
from prompt_toolkit.auto_suggest import AutoSuggestFromHistory
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.shortcuts import CompleteStyle

WATCH_SECONDS = 0.5


class _MovedOn(Exception):
    """The game was changed elsewhere while a line was being typed."""


class _Words(Completer):
    def __init__(self, words_after: Callable[[str], list[str]]) -> None:
        self._words_after = words_after

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterable[Completion]:
        line = document.text_before_cursor
        start = re.split(r"\s", line)[-1]
        words = self._words_after(line)
        # A word that has only one ending gets its space, so that Tab and Tab again goes on.
        return [Completion(word + " " * (len(words) == 1), -len(start), word) for word in words]


class Keyboard:
    def __init__(
        self, words_after: Callable[[str], list[str]], moved_on: Callable[[], bool]
    ) -> None:
        self._moved_on = moved_on
        self._unfinished = ""
        self._session: PromptSession[str] = PromptSession(
            completer=_Words(words_after),
            complete_style=CompleteStyle.READLINE_LIKE,
            complete_while_typing=False,
            auto_suggest=AutoSuggestFromHistory(),
        )

    def read(self, label: str) -> str | None:
        """The line, or None if the game moved on first. Raises EOFError at Ctrl-D."""
        typed, self._unfinished = self._unfinished, ""
        try:
            return self._session.prompt([("bold", label)], default=typed, pre_run=self._start)
        except _MovedOn:
            self._unfinished = self._session.default_buffer.text
            return None

    def _start(self) -> None:
        app = self._session.app
        app.erase_when_done = False
        app.create_background_task(self._watch())

    async def _watch(self) -> None:
        app = self._session.app
        while not self._moved_on():
            await asyncio.sleep(WATCH_SECONDS)
        if not app.is_done:
            app.erase_when_done = True
            app.exit(exception=_MovedOn())
