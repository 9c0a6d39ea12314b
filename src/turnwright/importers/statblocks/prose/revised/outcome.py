"""What a hit, a failure or a success brings, as steps."""

import re
from copy import deepcopy
from dataclasses import dataclass, field

from turnwright.importers.statblocks.block import Data
from turnwright.importers.statblocks.prose.reading import DoesNotFit


@dataclass
class Outcome:
    """An action, as far as it has been read."""

    thing: Data
    part: Data  # The thing, or the save that follows its hit.
    label: str  # The key of the part that the next steps go under.
    guard: str = ""  # From "If the target is Large or smaller", for the rest of a sentence.
    along: str = ""  # From "While Poisoned", likewise.
    time: Data = field(default_factory=dict)  # From "Until the end of its next turn", likewise.
    either_way: bool = False  # The latest label was "Failure or Success".
    last: Data = field(default_factory=dict)  # The latest step that lasts, for what qualifies it.
    second: Data = field(default_factory=dict)  # The step whose repeated save has failed.

    def add(self, step: Data, lasts: bool = False) -> Data:
        if self.label == "on miss":
            raise DoesNotFit
        if self.along and "apply" in step:
            step.setdefault("ends when", f"self is not {self.along} by cause")
        elif self.along and "each day" not in step and "inflict" not in step:
            raise DoesNotFit
        if self.time and not step.keys() & self.time.keys():
            raise DoesNotFit
        if self.guard:
            step = step | {"if": " and ".join(filter(None, [self.guard, step.get("if")]))}
            step = {"if": step["if"]} | step
        (self.second or self.part).setdefault(self.label, []).append(step)
        if lasts:
            self.last = step
        return step

    def inflicted(self, *among: str) -> list[str]:
        """The conditions of the latest `inflict`, which must have one of any named."""
        names: list[str] = self.last.get("inflict", [])
        if not names or (among and not set(among) & set(names)):
            raise DoesNotFit
        return names

    def goes_with(self, names: list[str]) -> None:
        """These last while the condition of "While Poisoned" does, and never come without it."""
        inflicted = self.inflicted()
        inflicted.extend(name for name in names if name not in inflicted)
        ending, earlier = f"self is not {self.along} by cause", self.last.get("ends when", "")
        if self.along and self.along != "grappled" and ending not in earlier:
            self.last["ends when"] = " or ".join(filter(None, [earlier, ending]))
            tests = [self.last.pop("if", ""), f"not immune(target, {self.along})"]
            self.last["if"] = " and ".join(filter(None, tests))

    def saved_with(self) -> str:
        if "save" not in self.part:
            raise DoesNotFit
        return str(self.part["save"])

    def while_owned(self, key: str, entry: Data) -> None:
        """A modifier or a trigger of the thing itself."""
        self.thing["while"] = "carried"
        self.thing.setdefault(key, []).append(entry)

    def copy(self) -> "Outcome":
        return deepcopy(self)


def conditions_in(words: str) -> list[str]:
    return [word for word in re.findall(r"\w+", words.lower()) if word != "and"]
