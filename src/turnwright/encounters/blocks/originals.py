"""The stat block that a creature was imported from, kept so that its overrides can be told."""

import base64
import json
import zlib
from typing import Any

from turnwright.language.files import limits

KEY = "imported"


def packed(block: dict[str, Any]) -> str:
    return base64.b64encode(zlib.compress(json.dumps(block).encode())).decode()


def original(sheet: dict[str, Any]) -> dict[str, Any] | None:
    """None for a sheet that was not imported, or was before originals were kept."""
    try:
        data = base64.b64decode(sheet[KEY])
        block = json.loads(zlib.decompressobj().decompress(data, limits.FILE_BYTES))
    except (KeyError, TypeError, ValueError, RecursionError, zlib.error):
        return None
    return block if isinstance(block, dict) else None


def overridden(new: Any, was: Any, played: Any) -> Any:
    """What is new, with whatever the table had changed of the old. None stands for no value."""
    if played == was:
        return new
    if isinstance(played, dict) and isinstance(new or {}, dict) and isinstance(was or {}, dict):
        new, was = new or {}, was or {}
        merged = {x: overridden(new.get(x), was.get(x), played.get(x)) for x in new | played}
        return {key: value for key, value in merged.items() if value is not None}
    if all(isinstance(each or [], list) for each in (new, was, played)) and played:
        new, was = new or [], was or []
        kept = [each for each in new if each in played or each not in was]
        return kept + [each for each in played if each not in was and each not in kept]
    return played
