"""What has been understood of one action so far."""

from copy import deepcopy
from dataclasses import dataclass, field

from turnwright.importers.statblocks.block import Data
from turnwright.importers.statblocks.prose.phrases import joined

_LIMITS = {"affects", "spares", "hp-at-most"}
_REACHING = {"bonus", "save", "contest", "area", *_LIMITS}


class DoesNotFit(Exception):
    """A clause is known, but the creature form cannot hold it beside what came before."""


@dataclass
class Reading:
    speeds: dict[str, int]
    attacks: dict[str, Data]  # those that the creature already has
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

    def require_inflicted(self, *conditions: str) -> None:
        if not set(conditions) & set(self.effect.get("inflicts", ())):
            raise DoesNotFit

    def part(self, key: str) -> Data:
        """A nested thing that an earlier clause has started."""
        self.require(key)
        nested: Data = self.effect[key]
        return nested

    def begin(self, keys: Data) -> None:
        """Start the action, with wording that can only come first."""
        if self.action:
            raise DoesNotFit
        self.action.update(keys)

    def open_rider(self) -> None:
        """What is resisted after a hit is a rider, unless "If the target is" has started one."""
        if "bonus" in self.action and not self.effect.keys() <= _LIMITS:
            self.chain.append({})

    def affect(self) -> None:
        """Make ready to add a condition, a push or the like to the effect."""
        effect = self.effect
        if not effect.keys() & _REACHING or effect.keys() & {"lasts", "until", "worsens"}:
            raise DoesNotFit
        if self.size_limit:
            if "max-size" not in effect and effect.keys() & {"inflicts", "push"}:
                raise DoesNotFit
            self.put("max-size", self.size_limit)
        self.outcome_due = False

    def inflict(self, condition: str) -> None:
        if condition not in self.effect.setdefault("inflicts", []):
            self.effect["inflicts"].append(condition)

    def remind(self, sentence: str) -> None:
        earlier = self.effect.get("reminder", "")
        self.effect["reminder"] = f"{earlier} {joined([sentence])}".strip()

    def copy(self) -> "Reading":
        return Reading(
            self.speeds,
            self.attacks,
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
