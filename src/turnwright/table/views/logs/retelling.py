"""The log as one seat was last told it, since a served game tells it again after each command."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from turnwright.saves.records import Record

T = TypeVar("T")
KEPT = 1000


class Retelling(Generic[T]):
    def __init__(self) -> None:
        self._basis: object = None
        self._told: dict[tuple[Record, ...], T] = {}

    def of(
        self, tell: Callable[[Iterable[Record]], T], basis: object
    ) -> Callable[[Iterable[Record]], T]:
        """`tell`, remembered for as long as `basis`, which is all else that it reads, is equal."""
        if basis != self._basis:
            self._basis, self._told = basis, {}
        told = self._told

        def remembered(records: Iterable[Record]) -> T:
            key = tuple(records)
            if (found := told.get(key)) is None:
                if len(told) >= KEPT:
                    told.clear()
                found = told[key] = tell(key)
            return found

        return remembered
