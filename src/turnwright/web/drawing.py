"""What the page needs of a state, to draw it, beyond what the protocol gives."""

from collections.abc import Iterator
from functools import lru_cache
from hashlib import sha256
from typing import Any

from turnwright.encounters.portraits import picture_in
from turnwright.model.state import State


def dressed(s: State, shown: dict[str, Any]) -> dict[str, Any]:
    """A seat's state, with the address of each picture of a creature that is in it."""
    for creature, picture in portraits(s, shown):
        creature["picture"] = f"api/portraits/{name_of(picture)}"
    return shown | {"alternate-diagonals": True} if s.alternate else shown


def portraits(s: State, shown: dict[str, Any]) -> Iterator[tuple[dict[str, Any], bytes]]:
    """Only of those whom the seat can see, since one out of sight may have changed its form."""
    for c in s.creatures[1:]:
        if not c.gone and (picture := picture_in(c.sheet.source)):
            creature = shown["creatures"].get(c.sheet.id) or shown["objects"].get(c.sheet.id)
            if creature and not creature.get("out-of-sight"):
                yield creature, picture


@lru_cache(maxsize=2048)
def name_of(picture: bytes) -> str:
    return sha256(picture).hexdigest()[:20]
