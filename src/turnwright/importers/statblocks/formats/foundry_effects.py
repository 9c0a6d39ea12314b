"""The active effects of a Foundry actor, such as Mage Armor or a Ring of Protection."""

import re
from copy import deepcopy

from turnwright.importers.statblocks.formats.record import Record

_ADD, _OVERRIDE = 2, 5  # Foundry's modes.
_READ = re.compile(
    r"(?:system|data)\.(attributes\.(?:ac\.(?:calc|flat|formula|bonus)|hp\.max"
    r"|(?:movement|senses(?:\.ranges)?)\.[a-z]+)|abilities\.[a-z]{3}\.value)"
)


def with_effects(actor: Record) -> tuple[Record, list[str]]:
    """The actor's numbers as its effects leave them, and a warning of each that does more."""
    system = deepcopy(Record(actor.get("system", "data")).raw)
    effects = actor.children("effects")
    origins = {effect.text("origin").rpartition(".")[2] for effect in effects} - {""}
    for item in actor.children("items"):
        # Older versions copy an item's effects to its owner.
        if item.text("_id") not in origins and _is_in_use(Record(item.get("system", "data"))):
            effects += [effect for effect in item.children("effects") if effect.get("transfer")]
    warnings = []
    for effect in effects:
        # An enchantment changes its item, and not the actor.
        if effect.get("disabled") or effect.text("type") == "enchantment":
            continue
        changes = effect.children("changes")
        if left := [change.text("key") for change in changes if not _apply(change, system)]:
            name = effect.text("name", "label")
            warnings.append(f'the effect "{name}" is not applied to {", ".join(left)}')
    return Record(system), warnings


def _is_in_use(item: Record) -> bool:
    unattuned = item.text("attunement") in ("required", "1") and not item.get("attuned")
    return item.get("equipped") is not False and not unattuned


def _apply(change: Record, system: dict[object, object]) -> bool:
    if not (found := _READ.fullmatch(change.text("key"))):
        return False
    *path, key = found[1].split(".")
    holder, value = Record(system).child(*path), change.text("value")
    if not holder.raw:
        return False
    if change.number("mode") == _OVERRIDE and (key == "formula" or "@" not in value):
        holder.raw[key] = value
    elif change.number("mode") == _ADD and re.fullmatch(r"[+-]? ?\d+", value):
        holder.raw[key] = holder.number(key) + change.number("value")
    else:
        return False
    return True
