"""What an encounter will want from the shelves, so that its rules are compiled only once."""

from contextlib import suppress

from turnwright.encounters.blocks.inheriting import find_block
from turnwright.encounters.characters.plans import make_plan, plain_keys
from turnwright.encounters.sources import Importer
from turnwright.language.files.document import Fields, Report, slug
from turnwright.language.files.mistakes import InvalidFile
from turnwright.language.rules.layering.mentions import Mentions
from turnwright.language.rules.layering.shelves import Shelves, Stock


def foresee(said: Mentions, shelves: Shelves, fields: Fields, files: Importer) -> Mentions:
    """Add to what is `said`. Mistakes are left for the reading proper."""
    if not shelves.sources:
        return said
    for key in fields.keys() - {"map", "title", "text", "rules"}:
        said.read(fields[key], key)
    classes, races = (Stock(shelves, section, {}) for section in ("classes", "races"))
    cast = fields["creatures"].value
    for name, node in cast.items() if isinstance(cast, dict) else ():
        with suppress(InvalidFile):
            own = node.given()
            if "class" in own or "race" in own:
                said.read(node.like(plain_keys(make_plan(classes, races, own))))
            if "from" in own:
                imported, found = find_block(files, Report(), slug(name), node.label, own["from"])
                said.read(node.like(imported.creatures[found]))
    return said
