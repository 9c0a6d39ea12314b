"""The map's picture, with what a side has not seen painted out before it leaves the server."""

import re
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from typing import TYPE_CHECKING

from turnwright.board.masks import Masks

if TYPE_CHECKING:
    from PIL.Image import Image

LONGEST_SIDE = 3072  # In pixels. It is made again as ground is seen, and sent to phones.
CORNERS = [(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)]  # Of a hex.


@dataclass(frozen=True)
class Picture:
    """The map's picture. `kind` is png, webp or jpeg."""

    data: bytes
    kind: str


@lru_cache(maxsize=4)
def seen_part(picture: bytes, masks: Masks, ground: int) -> Picture | None:
    """None if the picture is damaged, since it cannot then be made safe."""
    from PIL import Image

    try:
        whole = _fitted(picture, masks.width, masks.height)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
    if masks.hexes is None:
        squares = masks.digits(ground).replace(b"\1", b"\xff")
        mask = Image.frombytes("L", (masks.width, masks.height), squares)
        mask = mask.resize(whole.size, Image.Resampling.NEAREST)
    else:
        mask = _hexes(masks, masks.hexes.flat, ground, whole.size)
    shown, saved = Image.new("RGB", whole.size), BytesIO()
    shown.paste(whole, mask=mask)
    shown.save(saved, "jpeg", quality=88)
    return Picture(saved.getvalue(), "jpeg")


def _hexes(masks: Masks, flat: bool, ground: int, size: tuple[int, int]) -> "Image":
    """The picture is stretched over the box that just holds all the hexes."""
    from PIL import Image, ImageDraw

    mask = Image.new("L", size)
    pen, turn = ImageDraw.Draw(mask), -1 if flat else 1
    along, rows = (masks.width, masks.height)[::turn]
    # In half a hex's width along a row, and a quarter of its height across.
    unit_x, unit_y = size[::turn][0] / (2 * along + 1), size[::turn][1] / (3 * rows + 1)
    for squares, colour in (ground, 255), (masks.grown(ground) & ~ground, 0):
        for n in (found.start() for found in re.finditer(b"\1", masks.digits(squares))):
            u, v = (n % masks.width, n // masks.width)[::turn]
            x, y = 2 * u + 1 + v % 2, 3 * v + 2
            corners = [((x + dx) * unit_x, (y + dy) * unit_y)[::turn] for dx, dy in CORNERS]
            pen.polygon(corners, fill=colour)
            if not colour:  # A pixel on the border holds some of both hexes.
                pen.line([*corners, corners[0]], fill=0, width=4, joint="curve")
    return mask


@lru_cache(maxsize=1)
def _fitted(picture: bytes, width: int, height: int) -> "Image":
    """Whole pixels to a square, each made only of what is in that square."""
    from PIL import Image, ImageOps

    with Image.open(BytesIO(picture), formats=["PNG", "JPEG", "WEBP"]) as opened:
        image = ImageOps.exif_transpose(opened).convert("RGB")
    side = max(1, min(image.width // width, LONGEST_SIDE // max(width, height)))
    return image.resize((width * side, height * side), Image.Resampling.BOX)
