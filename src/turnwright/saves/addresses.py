"""Where a program stands, in terms of the rules text and not of the steps that it compiles to."""

from collections.abc import Sequence
from typing import Any

from turnwright.saves.schema import Address


def address(places: Sequence[str], pc: int, cancelled: bool) -> dict[str, Any]:
    """The fields of the `Address` of a program whose next step is number `pc`.

    A jump has the place "": it is the compiler's own, so no address may depend on it.
    """
    if pc < len(places) and places[pc]:
        return {"at": places[pc]}
    if pc == len(places) and cancelled:
        return {"dropped": True}
    return {"after": places[pc - 1]} if pc else {}


def step_number(places: Sequence[str], step: Address) -> int:
    if step.at or step.after:
        return places.index(step.at) if step.at else places.index(step.after) + 1
    return len(places) if step.dropped else 0
