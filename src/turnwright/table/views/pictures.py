"""The map's picture, with what a side has not seen painted out before it leaves the server."""

from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from typing import TYPE_CHECKING

from turnwright.board.masks import Masks

if TYPE_CHECKING:
    from PIL.Image import Image

LONGEST_SIDE = 3072  # In pixels. It is made again as ground is seen, and sent to phones.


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
    squares = masks.digits(ground).replace(b"\1", b"\xff")
    mask = Image.frombytes("L", (masks.width, masks.height), squares)
    shown, saved = Image.new("RGB", whole.size), BytesIO()
    shown.paste(whole, mask=mask.resize(whole.size, Image.Resampling.NEAREST))
    shown.save(saved, "jpeg", quality=88)
    return Picture(saved.getvalue(), "jpeg")


@lru_cache(maxsize=1)
def _fitted(picture: bytes, width: int, height: int) -> "Image":
    """Whole pixels to a square, each made only of what is in that square."""
    from PIL import Image, ImageOps

    with Image.open(BytesIO(picture), formats=["PNG", "JPEG", "WEBP"]) as opened:
        image = ImageOps.exif_transpose(opened).convert("RGB")
    side = max(1, min(image.width // width, LONGEST_SIDE // max(width, height)))
    return image.resize((width * side, height * side), Image.Resampling.BOX)
