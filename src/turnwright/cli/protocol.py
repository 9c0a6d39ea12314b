"""`--json`: one command a line in, and exactly one JSON reply a line out."""

import json
from collections.abc import Iterator
from typing import IO, Any

from turnwright.files import limits
from turnwright.table.errors import Refused
from turnwright.table.views import View

# Room for the longest command with every character escaped as a JSON surrogate pair.
LINE_BYTES = 12 * limits.LINE_LENGTH + 1000
REQUEST = 'A JSON line is {"command": "ana end"}, perhaps with "prompt": the id of the prompt.'


def converse(view: View, source: IO[bytes], sink: IO[bytes]) -> None:
    _send(sink, view.reply())
    for line in read_lines(source):
        _send(sink, _answer(view, line))


def read_lines(source: IO[bytes]) -> Iterator[bytes]:
    """Each line, cut just past the limit so that an endless one cannot fill the memory."""
    while line := source.readline(LINE_BYTES + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = source.readline(LINE_BYTES)
        yield line


def decode_line(line: bytes) -> str:
    if len(line) > LINE_BYTES:
        raise Refused("syntax", f"A command can have at most {limits.LINE_LENGTH} characters.")
    try:
        return line.decode("utf-8-sig").strip()
    except UnicodeDecodeError:
        raise Refused("syntax", "That line is not UTF-8 text.") from None


def _answer(view: View, line: bytes) -> dict[str, Any]:
    try:
        command, prompt_id = _request(decode_line(line))
    except Refused as refusal:
        error = {"code": refusal.code, "message": refusal.message}
        return view.reply() | {"ok": False, "events": [], "error": error}
    return view.reply(command, prompt_id)


def _request(text: str) -> tuple[str, str | None]:
    if not text.startswith("{"):
        return text, None
    try:
        request = json.loads(text)
    except (ValueError, RecursionError):
        raise Refused("syntax", f"That is not JSON. {REQUEST}") from None
    command, prompt_id = request.pop("command", None), request.pop("prompt", None)
    # A misspelt "prompt" is refused: ignoring it would let a repeated command happen twice.
    if request or not isinstance(command, str) or not isinstance(prompt_id, str | int | None):
        raise Refused("syntax", REQUEST)
    return command, None if prompt_id is None else str(prompt_id)


def _send(sink: IO[bytes], reply: dict[str, Any]) -> None:
    # ASCII only, so that no reader's encoding or idea of a line break can split a reply.
    sink.write(json.dumps(reply, separators=(",", ":")).encode("ascii") + b"\n")
    sink.flush()
