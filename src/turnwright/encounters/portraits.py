"""A creature's picture. It is kept small, and in its sheet, so it goes wherever the sheet does."""

import json
import re
from base64 import b64decode, b64encode
from functools import lru_cache
from io import BytesIO

from turnwright.encounters.sources import Importer
from turnwright.importers.maps import picture_type
from turnwright.language.files.document import Node

SIDE = 160  # Pixels.
KEPT_AS_IT_IS = 12_000  # Bytes.
FILE_BYTES = 20_000_000
PIXELS = 50_000_000
ADDRESS = re.compile(r"data:image/[\w+.-]+;base64,(.*)", re.S)


def inlined(importer: Importer, node: Node) -> Node:
    """The picture that a file's name or a `data:` address gives, as a small such address."""
    given = node.text()
    if given in importer.sent:
        return inlined(importer, node.like(importer.sent[given][1].decode(errors="replace")))
    data = _bytes_of(given) if given.startswith("data:") else importer.content(node, FILE_BYTES)[0]
    if not picture_type(data):
        node.fail("this is not a PNG, JPEG or WebP picture")
    data = _small(data) or node.fail("this picture is damaged, or has over 50 megapixels")
    return node.like(f"data:image/{picture_type(data)};base64,{b64encode(data).decode()}")


@lru_cache(maxsize=2048)
def picture_in(source: str) -> bytes:
    """That of a sheet, if it has one."""
    found = json.loads(source)["sheet"].get("picture") if '"picture"' in source else None
    return _bytes_of(found) if isinstance(found, str) else b""


def _bytes_of(address: str) -> bytes:
    found = ADDRESS.match(address)
    try:
        return b64decode(found[1]) if found else b""
    except ValueError:
        return b""


def _small(data: bytes) -> bytes:
    """Few bytes can hold a vast picture, which every browser at the table would have to unpack."""
    from PIL import Image, ImageOps

    try:
        with Image.open(BytesIO(data), formats=["PNG", "JPEG", "WEBP"]) as opened:
            if opened.width * opened.height > PIXELS:
                return b""
            image = ImageOps.exif_transpose(opened).convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return b""
    if len(data) <= KEPT_AS_IT_IS and max(image.size) <= 2 * SIDE:
        return data
    # In a tall picture the face is near the top.
    small = ImageOps.fit(image, (SIDE, SIDE), centering=(0.5, 0.25))
    # Within the bound, it is left alone when it is read again.
    for quality in (85, 50, 20, 0):
        small.save(saved := BytesIO(), "webp", quality=quality, alpha_quality=quality)
        if saved.tell() <= KEPT_AS_IT_IS:
            break
    return saved.getvalue()
