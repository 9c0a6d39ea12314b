"""Edits to a draft's map. What a change leaves no room for is put aside, and not lost."""

import re

from turnwright.importers.maps import grid_to_data, picture_type, read_drawn, read_map
from turnwright.language.files.document import Node, slug
from turnwright.language.files.text import decode, unfenced
from turnwright.web.errors import Denied
from turnwright.web.setup.draft import Data, Draft, listed, mapping
from turnwright.web.setup.wording import sentence
from turnwright.web.store import Store

FLOOR = "."
UNDER_A_PICTURE = 20  # Squares across.


def rows_in(node: Node) -> list[str]:
    """One symbol to a square, whatever stood between them."""
    grid = read_drawn(node)
    text = "".join(row.text() for row in node.items())
    return _cut(text, grid.width)


def _cut(text: str, width: int) -> list[str]:
    symbols = re.sub(r"[\s,;]", "", text)
    return [symbols[start : start + width] for start in range(0, len(symbols), width)]


def import_map(store: Store, draft: Draft, content: bytes, name: str) -> None:
    read = read_map(content, name)
    text = unfenced(decode(content, name))
    is_drawn = not text.lstrip().startswith("{")
    drawn = {"rows": _cut(text, read.grid.width)} if is_drawn else {"data": grid_to_data(read.grid)}
    draft.encounter["map"], draft.aside.rows = drawn, []
    draft.warnings[""] = [sentence(each) for each in read.warnings]
    if not is_drawn:
        draft.picture = store.put_blob(read.picture) if read.picture else ""
        if read.dark:
            draft.encounter.setdefault("light", "dark")


def import_picture(store: Store, draft: Draft, content: bytes, name: str) -> None:
    if not picture_type(content):
        raise Denied(422, "invalid", f"{name} is not a PNG, JPEG or WebP picture.")
    draft.picture = store.put_blob(content)


def grid_for(picture: bytes) -> Data:
    """Bare floor, in the picture's shape."""
    import io

    from PIL import Image

    try:
        width, height = Image.open(io.BytesIO(picture)).size
    except (OSError, ValueError, Image.DecompressionBombError):
        raise Denied(422, "invalid", "That picture is damaged, or too large.") from None
    rows = min(5 * UNDER_A_PICTURE, max(1, round(UNDER_A_PICTURE * height / width)))
    return {"rows": [FLOOR * UNDER_A_PICTURE] * rows}


def resize(draft: Draft, width: int, height: int) -> None:
    drawn = mapping(draft.encounter.get("map"))
    if "data" in drawn or "zones" in drawn:
        raise Denied(409, "not-allowed", "Only a map that was drawn can change its size.")
    rows, whole = [str(row) for row in listed(drawn.get("rows"))], draft.aside.rows
    whole += [""] * (max(height, len(rows)) - len(whole))
    for y, row in enumerate(rows):
        whole[y] = row + whole[y][len(row) :]
    cut = [row.ljust(width, FLOOR)[:width] for row in whole[:height]]
    draft.encounter["map"] = drawn | {"rows": cut}


def is_on(drawn: Data, at: object) -> bool:
    if "zones" in drawn:
        zones = mapping(drawn["zones"])
        names = [*zones, *(str(mapping(zone).get("name", "")) for zone in zones.values())]
        return isinstance(at, str) and slug(at) in map(slug, names)
    rows, parts = listed(mapping(drawn.get("data", drawn)).get("rows")), listed(at)
    if len(parts) != 2 or not all(str(part).isdecimal() for part in parts):
        return False
    return int(parts[1]) < len(rows) and int(parts[0]) < len(str(rows[0]))


def settle_squares(draft: Draft) -> None:
    """After a change of map: who is off it has no square, until there is room again."""
    drawn, aside = mapping(draft.encounter.get("map")), draft.aside.squares
    placed = {name: entry for _, name, entry in draft.cast()}
    for key in ("items", "activities"):
        placed |= {f"{key} {x}": y for x, y in mapping(draft.encounter.get(key)).items() if y}
    for name, entry in placed.items():
        if "at" in entry and not is_on(drawn, entry["at"]):
            aside[name] = entry.pop("at")
        elif "at" not in entry and is_on(drawn, aside.get(name)):
            entry["at"] = aside.pop(name)
