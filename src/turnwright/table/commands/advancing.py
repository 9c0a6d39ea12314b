"""Carrying a change of level, class, scores or features through to all that hangs on it."""

from typing import Any

from turnwright.encounters.characters.origins import entry, read_classes
from turnwright.encounters.characters.outfits import Outfit, gifts_of, given_things, picked_spells
from turnwright.encounters.characters.scores import wanted_scores
from turnwright.encounters.creatures import BELONGINGS
from turnwright.engine import conditions
from turnwright.engine.stats import set_resource
from turnwright.language.files.document import Fields, from_data, slug
from turnwright.language.rules import Rulebook
from turnwright.language.syntax.characters import CLASS
from turnwright.model.rules import MAX_HP
from turnwright.model.sheets import Sheet
from turnwright.model.state import Creature, State
from turnwright.saves.sources import revised
from turnwright.table.errors import Refused


def settle_levels(book: Rulebook, c: Creature, was: dict[str, int], data: dict[str, Any]) -> None:
    """Make the keys of a character agree again, after one was changed. `was` is its classes."""
    if "class" not in data and "max-hp" not in data:
        message = f"{c.sheet.name}'s hit points come from its class. Give it a max-hp first."
        raise Refused("not-allowed", message, "all.refusal")
    if "level" in data and "level" not in book.rules.stat_named:
        if len(was) > 1:
            example = f"gm set {c.sheet.id} class.{min(was)} {was[min(was)] + 1}"
            message = f"{c.sheet.name} has {len(was)} classes. Say which: {example}."
            raise Refused("not-allowed", message, "all.refusal")
        data["class"] = next(iter(was))
    elif isinstance(data.get("class"), str):
        data["level"] = sum(was.values())
    now = data.get("class") or {}
    lost = was.keys() - ({slug(str(x)) for x in now} if isinstance(now, dict) else {slug(str(now))})
    if isinstance(now, dict) and len(now) > len(was) and not lost:
        # A new class must not deal out again the scores that it has been playing with.
        played = Fields(from_data(data | {"class": was}, "command").entries())
        data["best-scores"] = wanted_scores(read_classes(book.classes, played), played)
    if lost and "subclass" in data:
        tables = [entry(book.classes, name, CLASS) for name in lost]
        stale = {name for table in tables for name in table.by_key("subclasses")}
        words = from_data(data["subclass"], "command").words()
        data["subclass"] = [word.name() for word in words if word.name() not in stale] or None


def hit_points_gained(book: Rulebook, old: Sheet, data: dict[str, Any]) -> int:
    """What the new levels add, for a character whose maximum was given and so stays put."""
    most = book.rules.stats[MAX_HP].name
    if not isinstance(data.get(most), int) or "class" not in data:
        return 0
    before, after = (
        revised(book, old, sheet={key: x for key, x in keys.items() if key != most})
        for keys in (old.written(), data)
    )
    return max(after.stats[MAX_HP] - before.stats[MAX_HP], 1 - int(data[most]))


def follow_numbers(s: State, c: Creature, old: Sheet, levelled: bool) -> None:
    """Wounds and what is spent stay as they are, while the maximums move."""
    for name in dict.fromkeys([*old.stocked, *c.sheet.stocked]):
        most, had = c.sheet.most.get(name, 0), c.resources.get(name, 0)
        if gain := most - old.most.get(name, 0):
            set_resource(c, name, max(0, min(had + gain, most)))
            c.most = {key: n for key, n in c.most.items() if key != name}
        if not most:
            c.resources = {key: n for key, n in c.resources.items() if key != name}
    gain = c.sheet.stats[MAX_HP] - old.stats[MAX_HP]
    if gain and c.hp and (levelled or s.rules.stats[MAX_HP].name in c.sheet.worked_out):
        conditions.set_hp(s, c, max(1, c.hp + gain))


def changed_things(
    book: Rulebook, s: State, c: Creature, old: Sheet
) -> dict[tuple[str, str], dict[str, Any] | None]:
    """The things to add or to change, with their keys, and with None those to take away."""
    gifts = [gifts_of(book, sheet) for sheet in (old, c.sheet)]
    given = [given_things(each) for each in gifts]
    picked = [picked_spells(each, things) for each, things in zip(gifts, given, strict=True)]
    kinds = {kind: key for key, kind in BELONGINGS.items()}
    specs = (s.things[item].spec for item in c.things)
    own = {(kinds.get(x.kind, ""), x.name): x.written() or {} for x in specs}
    # Spells that its player chose are the player's to add to.
    if not picked[0].keys() <= own.keys():
        picked = [{}, {}]
    before, after = (plain(things | spells) for things, spells in zip(given, picked, strict=True))
    # So is a thing that has been changed, or that it had of its own.
    return {
        name: after.get(name)
        for name in before | after
        if before.get(name) != after.get(name) and own.get(name) == before.get(name)
    }


def plain(outfit: Outfit) -> dict[tuple[str, str], dict[str, Any]]:
    return {name: node.plain(blanks=False) for name, node in outfit.items()}
