"""Keys that can do nothing on the thing that has them."""

from collections.abc import Iterator

from turnwright.language.files.document import Fields
from turnwright.language.files.mistakes import Mistake
from turnwright.model.sheets import ITEM, KINDS, RIDER, WEAPON


def idle_keys(kind: int, fields: Fields) -> Iterator[Mistake]:
    """Only the keys that the engine itself reads. A rule set may do anything with the others."""
    idle: dict[str, tuple[str, str]] = {}
    if kind not in (WEAPON, ITEM):
        what = "a part of another thing" if kind == RIDER else f"this {KINDS[kind]}"
        hint = "Only a weapon or an item is held, or lies somewhere."
        idle |= dict.fromkeys(["held", "at"], (f"on {what}", hint))
    if not fields.text("area").lower().endswith("line"):
        idle["width"] = "without a line", 'Give it one, as in "area: 60 ft line".'
    if not {"uses", "recharge"} & fields.keys():
        idle["pool"] = 'without "uses"', "Say how many uses the pool has."
    if "until" in fields and not {"light", "lit"} & fields.keys():
        idle["lasts"] = 'beside "until"', "Keep one of the two."
    for key, (where, hint) in idle.items():
        if key in fields and fields[key].plain() is not False:
            yield fields[key].label.mistake(f'"{key}" does nothing {where}', hint)
