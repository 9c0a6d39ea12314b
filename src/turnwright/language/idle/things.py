"""Keys that can do nothing on the thing that has them."""

from collections.abc import Iterator

from turnwright.language.files.document import Fields
from turnwright.language.files.mistakes import Mistake
from turnwright.language.rules.book import Rulebook
from turnwright.language.rules.things import with_implied
from turnwright.model.sheets import ACTIVITY, ITEM, KINDS, RIDER, WEAPON


def idle_keys(book: Rulebook, kind: int, fields: Fields) -> Iterator[Mistake]:
    """Only the keys that the engine itself reads. A rule set may do anything with the others."""
    implied = with_implied(book, fields)
    idle: dict[str, tuple[str, str]] = {}
    if kind not in (WEAPON, ITEM):
        what = "a part of another thing" if kind == RIDER else f"this {KINDS[kind]}"
        hint = "Only a weapon or an item is held, or lies somewhere."
        keys = ["held"] if kind == ACTIVITY else ["held", "at"]
        idle |= dict.fromkeys(keys, (f"on {what}", hint))
    if not implied.text("area").lower().endswith("line"):
        idle["width"] = "without a line", 'Give it one, as in "area: 60 ft line".'
    if "uses" not in implied:
        idle["pool"] = 'without "uses"', "Say how many uses the pool has."
    if "until" in fields and not {"light", "lit"} & implied.keys():
        idle["lasts"] = 'beside "until"', "Keep one of the two."
    for key, (where, hint) in idle.items():
        if key in fields and fields[key].plain() is not False:
            yield fields[key].label.mistake(f'"{key}" does nothing {where}', hint)
