"""The uses of Foundry's items and activities, as a thing's `uses` or as resources."""

import re

from turnwright.importers.statblocks.block import Data
from turnwright.importers.statblocks.formats.foundry_items import Item
from turnwright.importers.statblocks.formats.record import Record
from turnwright.importers.statblocks.words import slug

COSTS = ("itemUses", "activityUses", "spellSlots", "attribute")
_REST = ("lr", "day", "dawn", "dusk")


class Uses:
    def __init__(self, items: list[Item]) -> None:
        self.keys: Data = {
            key: {} for key in ("resources", "max-resources", "restored-by", "regains")
        }
        self.names: dict[int, str] = {}  # By an item's identity, what the rules call its resource.
        self._items = items

    def stock(self, name: str, most: int, left: int, rest: str = "long rest") -> None:
        self.keys["resources"][name] = max(0, min(left, most))
        self.keys["max-resources"][name] = most
        self.keys["restored-by"][name] = rest

    def resource(self, item: Item, name: str, uses: Record) -> bool:
        """Make a resource of the uses, if there are any."""
        if (most := item.total(uses.get("max"))) <= 0:
            return False
        left = most - uses.number("spent") if "spent" in uses else uses.number("value", most)
        rest, some = _recovery(item, uses)
        self.stock(name, most, left, rest)
        if some:
            self.keys["regains"][name] = some
        return True

    def cost(self, item: Item, activity: Record, name: str) -> Data:
        """The keys that limit the thing of this name, which is made from the activity."""
        keys: Data = {}
        for target in activity.child("consumption").children("targets"):
            if target.text("value").startswith("-"):
                continue  # It gives uses back.
            amount, kind = item.total(target.get("value") or 1), target.text("type")
            if amount > 0 and (pool := self._sheet_resource(item, kind, target.text("target"))):
                keys["cost"] = keys.get("cost", {}) | {pool: amount}
                continue
            owner = self._item(target.text("target")) if target.text("target") else item
            if amount <= 0 or owner is None or kind not in ("itemUses", "activityUses"):
                continue
            uses = (owner.system if kind == "itemUses" else activity).child("uses")
            pool = self.names.get(id(owner), owner.id) if kind == "itemUses" else name
            recharges = [x for x in uses.children("recovery") if x.text("period") == "recharge"]
            if recharges:
                keys["recharge"] = item.total(recharges[0].get("formula") or 6)
            elif self.resource(owner, pool, uses):
                keys["cost"] = keys.get("cost", {}) | {pool: amount}
        return keys

    def _sheet_resource(self, item: Item, kind: str, target: str) -> str:
        """A spell slot, or one of the three resources at the head of a character's sheet."""
        if kind == "spellSlots":
            return f"slot-{min(max(item.total(target or 1), 1), 9)}"
        found = re.fullmatch(r"resources\.(primary|secondary|tertiary)\.value", target)
        given = item.actor.system.child("resources", found[1]) if found else Record(None)
        if not found or kind != "attribute" or not (most := given.number("max")):
            return ""
        name = slug(given.text("label")) or found[1]
        self.stock(
            name, most, given.number("value"), "short rest" if given.get("sr") else "long rest"
        )
        return name

    def as_uses(self, thing: Data) -> Data:
        """The thing with `uses` in place of its cost, as a stat block has it."""
        for pool, amount in thing.get("cost", {}).items():
            if pool not in self.keys["max-resources"]:
                break
            return thing | {
                "cost": {},
                "uses": max(1, self.keys["max-resources"][pool] // amount),
                "pool": pool,
            }
        return thing

    def _item(self, reference: str) -> Item | None:
        """By its id, its identifier, or the compendium's entry that it came from."""
        return next((item for item in self._items if item.answers_to(reference)), None)


def _recovery(item: Item, uses: Record) -> tuple[str, int]:
    """The rest that brings them back, and how many a short one does if not all."""
    periods = {x.text("period"): x for x in uses.children("recovery")}
    periods = periods or {uses.text("per"): Record(None)}
    if short := periods.get("sr"):
        formula = short.get("formula") if short.text("type") == "formula" else ""
        return ("long rest", item.total(formula)) if formula else ("short rest", 0)
    if periods.keys() & {"initiative", "turn", "turnStart", "turnEnd"}:
        return "short rest", 0
    return "long rest" if periods.keys() & set(_REST) else "never", 0
