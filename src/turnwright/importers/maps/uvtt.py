"""Universal VTT: the JSON that Dungeondraft, Dungeon Alchemist and DungeonFog export."""

import re
from base64 import b64decode
from itertools import pairwise
from math import ceil, hypot
from typing import Annotated

import msgspec

from turnwright.board.barriers import Edge
from turnwright.board.grid import MAX_SIDE, Door, Grid, Light, Segment
from turnwright.importers.maps.doorways import Doorways
from turnwright.importers.maps.parts import MapError, MapFile, check_amounts, check_size

_Number = Annotated[float, msgspec.Meta(ge=-1e6, le=1e6)]
_PICTURES = {
    "png": re.compile(rb"\x89PNG\r\n\x1a\n"),
    "jpeg": re.compile(rb"\xff\xd8\xff"),
    "webp": re.compile(rb"RIFF....WEBP", re.DOTALL),
}
# Ambient light whose brightest channel is under this, of 255, is darkness.
_DARK_BELOW = 96


class _Point(msgspec.Struct, frozen=True):
    x: _Number
    y: _Number


class _Resolution(msgspec.Struct):
    map_size: _Point
    map_origin: _Point = _Point(0, 0)


class _Portal(msgspec.Struct):
    bounds: Annotated[list[_Point], msgspec.Meta(min_length=2)]
    closed: bool = True


class _Light(msgspec.Struct):
    position: _Point
    range: _Number


class _Environment(msgspec.Struct):
    ambient_light: str | None = None


class _Export(msgspec.Struct):
    resolution: _Resolution
    line_of_sight: list[list[_Point]] | None = None
    objects_line_of_sight: list[list[_Point]] | None = None
    portals: list[_Portal] | None = None
    lights: list[_Light] | None = None
    environment: _Environment | None = None
    image: str | None = None


def read_uvtt(text: str) -> MapFile:
    """Raises MapError, with a position only if the JSON itself is broken."""
    export = _parse(text)
    size, origin = export.resolution.map_size, export.resolution.map_origin
    check_size(size.x, size.y)
    width, height = ceil(size.x), ceil(size.y)
    warnings: list[str] = []

    def place(a: _Point, b: _Point) -> Segment | None:
        shifted = a.x - origin.x, a.y - origin.y, b.x - origin.x, b.y - origin.y
        return _clip(shifted, width, height)

    outlines = (export.line_of_sight or []) + (export.objects_line_of_sight or [])
    walls = [wall for points in outlines for a, b in pairwise(points) if (wall := place(a, b))]
    if any(outlines) and not walls:
        warnings.append("none of the walls lies on the map; check resolution.map_origin")

    portals = export.portals or []
    placed = [(at, p.closed) for p in portals if (at := place(p.bounds[0], p.bounds[-1]))]
    if left_out := len(portals) - len(placed):
        cause = "they lie outside the map, or have no width"
        warnings.append(f"left out {left_out} of {len(portals)} doors: {cause}")

    lights = _lights(export.lights or [], origin, width, height)
    check_amounts(walls + [segment for segment, _ in placed], len(placed), len(lights))
    doorways = Doorways(width, height)
    for segment, closed in placed:
        doorways.add(segment, closed)
    walls = [piece for wall in walls for piece in doorways.cut(wall)]
    # Again, since cutting makes more walls, and a save's map is held to the same limits.
    check_amounts([*walls, *doorways.doors], len(doorways.doors), len(lights))
    doors = [_door(segment, width, height) for segment in doorways.doors]
    open_doors = sum(1 << n for n, closed in enumerate(doorways.doors.values()) if not closed)
    grid = Grid(width, height, bytes(width * height), walls, doors, lights, open_doors)
    picture, picture_type = _picture(export.image or "", warnings)
    return MapFile(grid, picture, picture_type, _is_dark(export.environment, warnings), warnings)


def _parse(text: str) -> _Export:
    try:
        # Not strict, because some exporters write numbers and booleans as strings.
        return msgspec.json.decode(text, type=_Export, strict=False)
    except msgspec.ValidationError as error:
        raise MapError(f"this is not a Universal VTT map: {error}") from None
    except RecursionError:
        raise MapError("this is not a Universal VTT map: it is nested too deeply") from None
    except msgspec.DecodeError as error:
        found = re.search(r" \(byte (\d+)\)", str(error))
        before = text.encode()[: int(found[1])].decode(errors="ignore") if found else text.rstrip()
        cause = str(error).replace(found[0], "") if found else "the JSON is cut short"
        raise MapError(cause, before.count("\n"), len(before) - before.rfind("\n") - 1) from None


def _clip(segment: Segment, width: int, height: int) -> Segment | None:
    """The part of a segment that is on the map. A cropped export keeps the whole map's walls."""
    x, y = segment[:2]
    dx, dy = segment[2] - x, segment[3] - y
    enters, leaves = 0.0, 1.0
    for start, delta, side in ((x, dx, width), (y, dy, height)):
        if delta:
            near, far = sorted((-start / delta, (side - start) / delta))
            enters, leaves = max(enters, near), min(leaves, far)
        elif not 0 <= start <= side:
            return None
    a = round(x + dx * enters, 6), round(y + dy * enters, 6)
    b = round(x + dx * leaves, 6), round(y + dy * leaves, 6)
    return (*a, *b) if enters < leaves and a != b else None


def _door(segment: Segment, width: int, height: int) -> Door:
    """A thin door, with the squares on both sides of it even if it strays from a grid line."""
    x1, y1, x2, y2 = segment
    dx, dy = x2 - x1, y2 - y1
    squares: set[int] = set()
    for aside in (-0.5, 0.0, 0.5):
        x, y = x1 + aside * dy / hypot(dx, dy), y1 - aside * dx / hypot(dx, dy)
        # Stop short of the ends, so that a square which only meets a doorpost does not count.
        trimmed = x + 0.1 * dx, y + 0.1 * dy, x + 0.9 * dx, y + 0.9 * dy
        squares.update(Edge(trimmed, -1).squares(width, height))
    return Door(segment, sorted(squares), False)


def _lights(lights: list[_Light], origin: _Point, width: int, height: int) -> list[Light]:
    """The lights on the map. One outside it would shine through the walls that were cropped."""
    placed = []
    for light in lights:
        x, y = round(light.position.x - origin.x, 6), round(light.position.y - origin.y, 6)
        if 0 <= x <= width and 0 <= y <= height and light.range > 0:
            reach = min(light.range, 2.0 * MAX_SIDE)
            placed.append((x, y, reach, reach / 2))  # The format's lights fade towards their edge.
    return placed


def picture_type(picture: bytes) -> str:
    """The kind of picture that the bytes begin as: png, jpeg, webp, or "" for none of them."""
    return next((kind for kind, magic in _PICTURES.items() if magic.match(picture)), "")


def _picture(image: str, warnings: list[str]) -> tuple[bytes | None, str]:
    if not image:
        return None, ""
    try:
        # Some exporters write a data: address, and some leave off the padding.
        picture = b64decode(image.rpartition(",")[2] + "==")
    except ValueError:
        picture = b""
    if kind := picture_type(picture):
        return picture, kind
    warnings.append("left out the picture: it is not a PNG, WebP or JPEG image")
    return None, ""


def _is_dark(environment: _Environment | None, warnings: list[str]) -> bool:
    if environment is None or not environment.ambient_light:
        return False
    colour = re.fullmatch(r"#?(?:[0-9a-f]{2})?([0-9a-f]{6})", environment.ambient_light.lower())
    if colour is None:
        warnings.append("the ambient light is not a colour such as ffffffff; the map is left lit")
        return False
    return max(bytes.fromhex(colour[1])) < _DARK_BELOW
