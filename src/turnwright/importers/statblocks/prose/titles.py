"""Reading the limits in an entry's name, as in "Wing Attack (Costs 2 Actions)"."""

import re
from dataclasses import dataclass, field

from turnwright.importers.statblocks.block import Data
from turnwright.importers.statblocks.prose.phrases import pattern
from turnwright.importers.statblocks.words import slug

_IN_LAIR = r"(?:,? or \d+/day in lair)?"
_LIMITS = (
    ("recharge", r"recharges?:? ?(?:on )?(?:a )?([1-6])(?: ?(?:-|to|or|,) ?6|\+)?"),
    (
        "uses",
        r"([1-9]\d?) ?(?:/|per|a) ?(?:day|(?:short |long )?rest)(?: each)?" + _IN_LAIR,
    ),
    ("uses", r"recharges? (?:after|on) an? (?:short or long |short |long )?rest()"),
    ("spends", r"(?:costs )?([1-9]) actions?"),
)


@dataclass
class Title:
    name: str
    limits: Data = field(default_factory=dict)
    provisos: list[str] = field(default_factory=list)  # such as "Hybrid Form Only"

    def shared_limits(self) -> Data:
        """For each of several things that the entry stands for. Uses are then common to all."""
        is_counted = "uses" in self.limits or "recharge" in self.limits
        return self.limits | ({"pool": self.name} if is_counted else {})


def read_title(text: str) -> Title:
    title = Title(slug(re.sub(r"\([^()]*\)", " ", text)) or "unnamed")
    for bracket in re.findall(r"\(([^()]*)\)", text):
        for part in filter(None, map(str.strip, bracket.split(";"))):
            for key, template in _LIMITS:
                if found := pattern(template).fullmatch(part):
                    title.limits.setdefault(key, int(found[1] or 1))
                    if "short" in part.lower():
                        title.limits["restored-by"] = "short-rest"
                    break
            else:
                # "Claw (Bite in Beast Form)" only renames the attack.
                if not pattern(r"\w+ in \w+ form").fullmatch(part):
                    title.provisos.append(part)
    title.provisos = list(dict.fromkeys(title.provisos))
    if title.limits.get("spends") == 1:
        del title.limits["spends"]
    return title
