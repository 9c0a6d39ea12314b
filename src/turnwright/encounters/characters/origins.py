"""Finding the classes, subclasses and race that a creature names."""

from collections.abc import Mapping

from msgspec import Struct

from turnwright.engine.steps.definition import Keys
from turnwright.language.files import limits
from turnwright.language.files.document import Fields, Node, Report, slug
from turnwright.language.rules.sections import inherit
from turnwright.language.syntax import characters as keys

Entries = Mapping[str, Node]  # Each is read from its shelf only when it is asked for.
NO_SUBCLASS = "none"


class Origin(Struct):
    """A class, a subclass, a race or a subrace, at the level that the creature has in it."""

    name: str
    fields: Fields
    level: int


def strict(node: Node, known: Keys, where: str) -> Fields:
    fields = node.fields(known, where, report := Report())
    report.close()
    return fields


def entry(entries: Entries, name: str, known: Keys) -> Fields:
    return strict(inherit(entries[name], entries, (name,)), known, f'"{name}"')


def playable(entries: Entries, wanted: str = "") -> list[str]:
    """Those that are no templates. If the wanted one is among them, the rest are not read."""
    if wanted in entries and "template" not in entries[wanted].entries():
        return [wanted]
    return [name for name, node in entries.items() if "template" not in node.entries()]


def races_by_name(races: Entries, wanted: str = "") -> dict[str, str]:
    """Each race and subrace, with the race that it belongs to."""
    return {
        name: race
        for race in playable(races, wanted)
        for name in (race, *Fields(races[race].entries()).by_key("subraces"))
    }


def read_classes(classes: Entries, fields: Fields) -> list[Origin]:
    """In the order written. The first is the one that the character began in."""
    if "class" not in fields:
        for key in (key for key in ("level", "subclass", "feats", "best-scores") if key in fields):
            example = f', as in "class: {min(playable(classes))}"' if playable(classes) else ""
            fields[key].label.fail(f'"{key}" goes with a "class"', f"Give one{example}.")
        return []
    node, stated = fields["class"], fields.get("level")
    if not classes:
        node.label.fail("these rules have no classes", 'Give its "hp" and the rest, or use srd5.')
    if isinstance(node.value, list) or not node.value:
        node.fail('"class" is a name, or names with their levels', "As in {fighter: 3, rogue: 2}.")
    if isinstance(node.value, dict):
        levels = [(level.label.like(name), level) for name, level in node.value.items()]
    else:
        levels = [(node, stated or node.like(1))]
    found: list[Origin] = []
    for word, level in levels:
        name = word.choice(playable(classes, slug(word.text())), "class")
        if any(each.name == name for each in found):
            word.fail(f'"{name}" is given twice')
        own = entry(classes, name, keys.CLASS)
        found.append(Origin(name, own, level.number(1, top_level(own))))
    total, top = sum(each.level for each in found), top_level(found[0].fields)
    if total > top:
        node.fail(f"these levels come to {total}, and the most is {top}")
    if stated and stated.number() != total:
        hint = 'Leave "level" out: it is their sum.'
        stated.fail(f'the levels under "class" come to {total}, not {stated.number()}', hint)
    return found


def top_level(fields: Fields) -> int:
    return fields.number("top level", limits.LEVELS, 1, limits.LEVELS)


def read_subclasses(classes: list[Origin], fields: Fields) -> dict[str, Origin]:
    """By class. A class for which none is named has its first."""
    offered = {each.name: each.fields.by_key("subclasses") for each in classes}
    owners = {name: owner for owner, names in offered.items() for name in names}
    chosen: dict[str, str] = {}
    for word in fields.words("subclass"):
        if slug(word.text()) == NO_SUBCLASS:
            return {}
        name = word.choice(owners, f"{' or '.join(offered)} subclass")
        if chosen.setdefault(owners[name], name) != name:
            word.fail(f"a {owners[name]} has one subclass")
    found = {}
    for each in classes:
        if entries := offered[each.name]:
            name = chosen.get(each.name, next(iter(entries)))
            found[each.name] = Origin(name, entry(entries, name, keys.SUBCLASS), each.level)
    return found


def read_race(races: Entries, fields: Fields, level: int) -> list[Origin]:
    """The race, and then the subrace if one is named."""
    if "race" not in fields:
        return []
    known = races_by_name(races, slug(fields["race"].text()))
    if not known:
        fields["race"].label.fail("these rules have no races", 'Use "tags" for what it is.')
    name = fields["race"].choice(known, "race")
    found = [Origin(known[name], entry(races, known[name], keys.RACE), level)]
    if name != known[name]:
        subraces = found[0].fields.by_key("subraces")
        found.append(Origin(name, entry(subraces, name, keys.SUBRACE), level))
    return found
