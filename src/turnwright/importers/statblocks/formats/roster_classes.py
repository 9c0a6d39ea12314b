"""A roster's Class, Level, Race and Subclass columns, which make a whole character."""

import re

from turnwright.importers.statblocks import library
from turnwright.importers.statblocks.block import Data, StatBlock, Unreadable
from turnwright.importers.statblocks.creature import build_creature
from turnwright.importers.statblocks.words import slug

_TOP_LEVEL = 20
_LEVEL = ("level", "lvl", "lv", "character-level")
_CLASS = re.compile(
    r"(?:(?:level|lvl)\.? ?)?(\d*)(?:st|nd|rd|th)?(?:[ -]level)? ?"
    r"([^\d()]+?) ?(?:\((\D*)\))? ?(\d*) ?(?:\((\D*)\))?"
)
_FILLERS = {
    "the",
    "of",
    "path",
    "college",
    "domain",
    "circle",
    "way",
    "oath",
    "school",
    "bloodline",
    "patron",
}
# The class's rules settle these.
_SETTLED = ("no hit points", "no Spell Slots")


def add_class(block: StatBlock, cells: dict[str, str]) -> None:
    """`cells` are those that have no other meaning, by their headers."""

    def cell(*titles: str) -> str:
        return next(filter(None, map(cells.get, titles)), "").strip()

    given = cell("class", "classes", "class-level", "class-and-level", "character-class")
    levels, subclasses = _levels(given, cell(*_LEVEL))
    if not levels:
        if cells.keys() & _LEVEL and slug(given) in library.names("classes"):
            block.warnings.append(f"it has no level, so it gets nothing for being a {given}")
        return
    known = [name for name in library.names("classes") if "template" not in _entry("classes", name)]
    if unknown := [name for name in levels if name not in known]:
        block.warnings.append(f"the SRD has no class {unknown[0]}; give its features by hand")
        return
    keys: Data = {"class": levels}
    if len(levels) == 1:
        ((keys["class"], keys["level"]),) = levels.items()
    subclasses += filter(None, re.split(r" ?[/,;] ?", cell("subclass", "archetype")))
    keys |= _subclasses(block, list(levels), subclasses) | _race(block, cell("race", "species"))
    block.stats.pop("caster-level", None)
    for spell in block.given.get("spells", {}).values():
        spell.pop("cost", None)
    used = (*_LEVEL[1:], "classes", "class-and-level", "character-class", "archetype")
    block.entries = [entry for entry in block.entries if entry.name not in used]
    creature, warnings = build_creature(block)
    # A weapon that is only named is the library's, which works out its own numbers.
    for name, thing in list(creature.get("abilities", {}).items()):
        spellings = (name, "-".join(reversed(name.split("-"))))
        weapon = next((x for x in spellings if library.thing(x, "weapon") is not None), "")
        if weapon and slug(thing.get("ruling", "")) == name:
            del creature["abilities"][name]
            creature.setdefault("attacks", {})[weapon] = {}
            warnings = [text for text in warnings if not text.startswith(f"{name} ")]
    creature = {key: value for key, value in creature.items() if value != {}}
    block.given, block.finished = creature | keys, True
    block.warnings = [text for text in warnings if not text.startswith(_SETTLED)]


def _entry(section: str, name: str) -> Data:
    return library.entry(section, name) or {}


def _levels(given: str, level: str) -> tuple[dict[str, int], list[str]]:
    """From "Fighter" and "5", "Fighter 3 / Rogue 2", or "Fighter/Rogue" and "3/2"."""
    matches = [_CLASS.fullmatch(x) for x in re.split(r" ?[/,;+] ?", given.lower()[:200])]
    parts = [match for match in matches if match]
    stated = re.findall(r"-?\d{1,9}(?:\.\d*[1-9])?", re.sub(r"\.0+\b", "", level))
    counts = [part[1] or part[4] for part in parts]
    if not given or len(parts) < len(matches) or not (level or all(counts)):
        return {}, []
    if not all(counts):
        if len(stated) != len(parts) or level.startswith("#"):
            example = "such as 3" if len(parts) == 1 else "one for each class, as in 3/2"
            raise Unreadable(f'the level should be {example}, not "{level[:40]}"')
        counts = stated
    if not all(x.isdecimal() and int(x) for x in counts) or sum(map(int, counts)) > _TOP_LEVEL:
        raise Unreadable(f'the level should be from 1 to {_TOP_LEVEL}, not "{"/".join(counts)}"')
    levels = {slug(part[2]): int(count) for part, count in zip(parts, counts, strict=True)}
    return levels, [name for part in parts if (name := part[3] or part[5])]


def _subclasses(block: StatBlock, classes: list[str], given: list[str]) -> Data:
    offered = [name for each in classes for name in _entry("classes", each).get("subclasses", ())]
    chosen = []
    for text in given:
        name = "-".join(word for word in slug(text).split("-") if word not in _FILLERS)
        if (name := name.replace("evoker", "evocation")) in offered:
            chosen.append(name)
        elif name:
            if name != "none":
                block.warnings.append(f"the SRD has no subclass {text}; give its features by hand")
            return {"subclass": "none"}
    return {"subclass": chosen} if chosen else {}


def _race(block: StatBlock, text: str) -> Data:
    """ "Dwarf (Hill)" is the hill dwarf, and a wood elf at least an elf."""
    races = [x for x in library.names("races") if "template" not in _entry("races", x)]
    races += [name for race in races for name in _entry("races", race).get("subraces", ())]
    words = set(slug(text).split("-")) - {""}
    fitting = [name for name in races if set(name.split("-")) <= words]
    best = max(fitting, key=len, default="")
    if words - set(best.split("-")):
        what = f"what it has beyond any {best}" if best else "its traits"
        block.warnings.append(f"the SRD has no race {text}; give {what} by hand")
    return {"race": best} if best else {}
