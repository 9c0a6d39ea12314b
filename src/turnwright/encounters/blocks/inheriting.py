"""Laying a creature's own keys over those of the stat block that it is `from`."""

import re
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from turnwright.encounters.blocks import originals
from turnwright.encounters.blocks.editions import edition_of, is_later
from turnwright.encounters.blocks.fitting import Fitter
from turnwright.encounters.blocks.stock import STOCK_KEYS, stock_entry
from turnwright.encounters.characters.plans import CHARACTER
from turnwright.encounters.creatures import BELONGINGS, STANDING
from turnwright.encounters.sheets.reading import SHEET
from turnwright.encounters.sheets.vetting import taken
from turnwright.encounters.sources import Importer
from turnwright.language.files import limits
from turnwright.language.files.document import Fields, Node, Report, slug
from turnwright.language.files.spelling import meant
from turnwright.language.rules import Rulebook
from turnwright.language.rules.layering.layers import merge
from turnwright.language.rules.things import (
    by_name,
)

if TYPE_CHECKING:
    from turnwright.importers.statblocks import Imported

_OF_A_GAME = ("name", "edition", "stats", "saves", "features")


def find_block(
    importer: Importer, report: Report, name: str, label: Node, origin: Node
) -> tuple["Imported", str]:
    """The file that a creature is `from`, and its id in that."""
    fields = {"file": origin}
    if isinstance(origin.value, dict):
        fields = origin.fields(["file", "name"], '"from"', report)
    if "file" not in fields:
        origin.fail('"from" needs a "file"')
    imported = importer(fields["file"])
    wanted = fields.get("name", label.like(re.sub(r"-?\d+$", "", name)))
    titles = {str(block.get("name")): key for key, block in imported.creatures.items()}
    found = imported.find(name) if "name" not in fields else None
    found = found or imported.find(wanted.text()) or titles.get(meant(wanted.text(), titles) or "")
    if found is None and len(imported.creatures) == 1 and "name" not in fields:
        (found,) = imported.creatures
    found = found or wanted.choice(imported.creatures, "creature")
    return imported, found


class Blocks(Struct):
    """`importer` reads the file that a `from` names."""

    book: Rulebook
    report: Report
    importer: Importer

    def inherit(self, name: str, node: Node, depth: int = 0) -> Node:
        """The creature's own keys, laid over those of the stat block that it is `from`."""
        own = node.by_key()
        stock = stock_entry(self.book, name, node)
        origin = own.get("from") if stock is None else stock[0]
        if origin is None or origin.is_null:
            return node if depth else self.brought_back(node)
        if depth > limits.EXTENDS:
            origin.fail("these creatures are from each other, in a ring")
        if stock is None:
            block = self.imported(name, node, own, depth)
        else:
            block = self.adapt(origin, self.inherit("", stock[1], depth + 1).plain())
            block.pop("name", None)
            own = Fields({key: n for key, n in own.items() if key not in STOCK_KEYS})
        stats = self.book.rules.stat_named
        restated = [stats[key] for key in own if key in stats]
        block["stats"] = {k: n for k, n in block["stats"].items() if stats[k] not in restated}
        for key in BELONGINGS.keys() & block.keys() & own.keys():
            if not isinstance(own[key].value, dict) and not own[key].is_null:
                picked = by_name(own[key], self.report)  # A list picks from the stat block's.
                block[key] = {each: block[key][each] for each in picked if each in block[key]}
                own[key] = own[key].like(picked)
        merged = merge(taken(origin, block), node.like(own))
        merged.key = node.key
        return merged

    def imported(self, name: str, node: Node, own: dict[str, Node], depth: int) -> dict[str, Any]:
        origin = own["from"]
        imported, found = find_block(self.importer, self.report, name, node.label, origin)
        for warning in imported.warnings_for(found):
            self.report.warn(origin.label, warning)
        changes = {
            slug(thing): [slug(key) for key in keys.value]
            for kind in BELONGINGS
            if kind in own and isinstance(own[kind].value, dict)
            for thing, keys in own[kind].entries().items()
            if isinstance(keys.value, dict)
        }
        suited = imported.suited(found, self.book.steps, changes)
        whole = self.inherit(found, taken(origin, suited), depth + 1)
        block = self.adapt(origin, whole.plain())
        if imported.find(name) != found:
            block.pop("name", None)  # Two made from one stat block must not share a name.
        return block | {originals.KEY: originals.packed(block)}

    def adapt(self, origin: Node, block: dict[str, Any]) -> dict[str, Any]:
        """Leave out, or leave to the narrator, what this game has no word for, and say so."""
        self.book.need(origin.like(block))
        rules, given, who = (
            self.book.rules,
            origin.like(block).entries(),
            slug(str(block.get("name", ""))),
        )
        block = {k: x for k, x in block.items() if k in {*SHEET, *STANDING, *rules.track_named}}
        lacking = set() if rules.has_hp else {"hp", "max-hp", "hp-dice"} & block.keys()
        stats = {key: node.plain() for key, node in given.items() if key not in block}
        block = {key: value for key, value in block.items() if key not in lacking}
        if not self.book.classes:  # A roster's row is then only what its other columns say.
            block = {k: x for k, x in block.items() if k not in CHARACTER or k in rules.stat_named}
        stats |= {
            slug(key): n.plain() for key, n in given.get("stats", origin.like({})).entries().items()
        }
        features = (
            [word.name() for word in given["features"].words()] if "features" in given else []
        )
        block["stats"] = {name: value for name, value in stats.items() if name in rules.stat_named}
        block["features"] = [name for name in features if name in rules.features]
        missing = {*stats, *features} - {*block["stats"], *block["features"]}
        missing |= lacking & {"hp"}
        if isinstance(saves := block.get("saves"), dict | list):
            kept = [x for x in saves if slug(str(x)) in {*self.book.saves, *rules.stat_named}]
            block["saves"] = {x: saves[x] for x in kept} if isinstance(saves, dict) else kept
            missing |= {f"{name} save" for name in saves if name not in kept}
        causes: list[str] = []
        is_stranger = str(block.get("edition", "")) not in ("", edition_of(self.book))
        fitter = Fitter(self.book, origin, is_stranger, missing, causes)
        for key in (key for key in BELONGINGS if key in block):
            listed = {name: x.plain() or {} for name, x in by_name(given[key], self.report).items()}
            block[key] = fitter.fit_all(listed, BELONGINGS[key])
        causes += [f'"{name}" is left out' for name in sorted(missing)]
        for cause in causes:
            cause = f"{who}: {cause}, as {rules.title} has no such thing"
            self.report.warn(origin.label, cause.removeprefix(": "))
        return block

    def brought_back(self, node: Node) -> Node:
        """A pasted creature of a later edition than the game's loses only what the game lacks."""
        own = node.by_key()
        edition = own["edition"].text() if "edition" in own else ""
        if "edition" in self.book.rules.stat_named or not is_later(edition, self.book):
            return node
        lists = {key: n.plain() for key, n in own.items() if key in (*BELONGINGS, *_OF_A_GAME)}
        adapted = self.adapt(node, lists)
        changed = {key: taken(own[key], adapted[key]) for key in lists}
        kept = node.like(node.entries() | changed)
        kept.key = node.key
        return kept
