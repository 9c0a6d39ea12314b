"""The log as a document."""

import re
from collections.abc import Iterator
from typing import Literal

import msgspec

from turnwright.saves.history import Entry
from turnwright.table.views.logs.log import Reader

Form = Literal["markdown", "jsonl"]

# Whatever Markdown, or the HTML or links in it, would not show as it is.
MARKUP = re.compile(r"[\\`*_\[\]<>&#|~$@]|^[-+=]|(?<=^\d)[.)]|:(?=//)|(?<=www)\.")


def as_jsonl(reader: Reader, entries: list[Entry]) -> str:
    """One event a line, asides too. The narrator's also say which command caused each."""
    lines = []
    for entry in entries:
        cause = {"entry": entry.number, "command": entry.command} if reader.seat.is_narrator else {}
        for event in reader.events(entry.records, asides=True):
            lines.append(msgspec.json.encode(msgspec.to_builtins(event) | cause).decode())
    return "".join(f"{line}\n" for line in lines)


def as_markdown(reader: Reader, title: str, entries: list[Entry]) -> str:
    return "\n".join([f"# {_escape(title)}", "", *_markdown_lines(reader, entries), ""])


def _markdown_lines(reader: Reader, entries: list[Entry]) -> Iterator[str]:
    depth = -1
    for entry in entries:
        for event in reader.events(entry.records):
            if heading := re.fullmatch(r"((?:Round|Phase) \d+) begins\.", event.text):
                yield from [""] * (depth >= 0) + [f"## {heading[1]}", ""]
                depth = -1
                continue
            depth = min(event.depth, depth + 1)  # A list can go only one level deeper at a time.
            details = f" *({_escape('; '.join(event.details))})*" if event.details else ""
            yield f"{'  ' * depth}- {_escape(event.text)}{details}"


def _escape(text: str) -> str:
    return MARKUP.sub(lambda found: f"\\{found[0]}", text.strip())
