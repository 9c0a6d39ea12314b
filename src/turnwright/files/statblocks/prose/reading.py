"""What has been understood of one action so far."""

from copy import deepcopy
from dataclasses import dataclass, field

from turnwright.files.statblocks.block import Data


class DoesNotFit(Exception):
    """A clause is known, but the creature form cannot hold it beside what came before."""


@dataclass
class Reading:
    speeds: dict[str, int]
    chain: list[Data] = field(default_factory=lambda: [{}])  # the action, then each rider
    variants: dict[str, Data] = field(default_factory=dict)  # name's ending: keys that differ
    unread: list[str] = field(default_factory=list)
    size_limit: str = ""  # from "If the target is Large or smaller", for the rest of a sentence
    outcome_due: bool = False  # a save was called for, and what failing it does is yet to come

    @property
    def action(self) -> Data:
        return self.chain[0]

    @property
    def effect(self) -> Data:
        """The part that the next damage or condition belongs to."""
        return self.chain[-1]

    def put(self, key: str, value: object) -> None:
        if self.effect.setdefault(key, value) != value:
            raise DoesNotFit

    def require(self, key: str) -> None:
        if key not in self.effect:
            raise DoesNotFit

    def copy(self) -> "Reading":
        return Reading(
            self.speeds,
            deepcopy(self.chain),
            deepcopy(self.variants),
            list(self.unread),
            self.size_limit,
            self.outcome_due,
        )

    def nested(self) -> Data:
        """The action, with each rider under `then`."""
        result: Data = {}
        for part in reversed(self.chain):
            result = {**part, "then": result} if result else dict(part)
        return result
