"""`--json`: one command a line in, and exactly one JSON reply a line out."""

import json
from typing import IO, Any

import msgspec

from turnwright.cli.lines import decode_line, read_lines
from turnwright.cli.odds import odds_asked
from turnwright.language.files.memory import remember
from turnwright.saves.errors import SaveError
from turnwright.table.errors import Refused
from turnwright.table.view import View
from turnwright.table.views.logs.log import Event

REQUEST = 'A JSON line is {"command": "ana end"}, perhaps with "prompt": the id of the prompt.'


def converse(view: View, opening: list[Event], source: IO[bytes], sink: IO[bytes]) -> None:
    _send(sink, _as_it_stands(view, opening))
    remember()  # What the first options took to compile. A client often ends us with a signal.
    for line in read_lines(source):
        _send(sink, _answer(view, line))


def _answer(view: View, line: bytes) -> dict[str, Any]:
    try:
        view.refresh()
        command, prompt_id = _request(decode_line(line))
        odds = odds_asked(view, command)
    except Refused as refusal:
        error = {"code": refusal.code, "message": refusal.message}
        return _refusal(view, error | ({"rule": refusal.rule} if refusal.rule else {}))
    except SaveError as error:
        return _refusal(view, {"code": "not-saved", "message": str(error)})
    if odds is None:
        return view.reply(command, prompt_id)
    return _as_it_stands(view, [Event(text, "all.narrator") for text in odds if text.strip()])


def _refusal(view: View, error: dict[str, str]) -> dict[str, Any]:
    return _as_it_stands(view, []) | {"ok": False, "error": error}


def _as_it_stands(view: View, events: list[Event]) -> dict[str, Any]:
    told = msgspec.to_builtins(events)
    return {"ok": True, "events": told, "prompt": view.prompt.as_data(), "state": view.state}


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
