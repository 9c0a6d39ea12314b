"""A clause: some wording, and the keys that it sets.

One that cannot be honoured raises `DoesNotFit` before it changes anything.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass

from turnwright.importers.statblocks.block import Data
from turnwright.importers.statblocks.prose.phrases import dice
from turnwright.importers.statblocks.prose.reading import Reading

Found = re.Match[str]
Apply = Callable[[Reading, Found], None]


@dataclass(frozen=True)
class Clause:
    template: str
    apply: Apply
    complete: bool  # it stands by itself, so it is kept even if the next clause is not known
    independent: bool  # its meaning cannot hang on an earlier sentence that was not understood


class Clauses:
    """A decorator that collects one module's clauses."""

    def __init__(self) -> None:
        self.all: list[Clause] = []

    def __call__(
        self, *templates: str, complete: bool = True, independent: bool = False
    ) -> Callable[[Apply], Apply]:
        def register(apply: Apply) -> Apply:
            self.all += [Clause(template, apply, complete, independent) for template in templates]
            return apply

        return register


def group(found: Found, name: str) -> str:
    return (found.groupdict().get(name) or "").lower()


def damage_of(found: Found) -> Data:
    """The keys for the groups `amount` and `type`."""
    return {"damage": dice(found["amount"])} | (
        {"type": kind} if (kind := group(found, "type")) else {}
    )
