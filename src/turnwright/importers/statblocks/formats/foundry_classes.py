"""What a Foundry character's classes come to: levels, hit points and slots."""

from turnwright.importers.statblocks import library
from turnwright.importers.statblocks.block import Data, Unreadable
from turnwright.importers.statblocks.formats.foundry_items import Actor, Item
from turnwright.importers.statblocks.formats.foundry_scores import advancements
from turnwright.importers.statblocks.formats.foundry_uses import Uses
from turnwright.importers.statblocks.words import CONDITIONS

_DIVISORS = {"full": 1, "half": 2, "third": 3, "artificer": 2}
_TOP_LEVEL = 20


def _classes(actor: Actor) -> list[Item]:
    first = actor.system.child("details").text("original_class")
    classes = [item for item in actor.items if item.kind == "class"]
    return sorted(classes, key=lambda item: item.record.text("_id") != first)


def _hit_die(item: Item) -> int:
    given = item.system.child("hd").text("denomination") or item.system.text("hit_dice")
    return int(given[1:]) if given[1:].isdecimal() else 8


def hit_points(actor: Actor) -> tuple[int, int]:
    """What it has now, and its maximum, which an export holds only if it was set by hand."""
    given, scores = actor.system.child("attributes", "hp"), actor.scores
    if (
        not 0 <= (total := sum(scores.levels.values())) <= 2 * _TOP_LEVEL
        or min(scores.levels.values(), default=0) < 0
    ):
        raise Unreadable(f"its class levels come to {total}")
    most = given.number("max")
    if not most:
        for place, item in enumerate(_classes(actor)):
            die = _hit_die(item)
            rolls = next((x.child("value") for x in advancements(item.system, "HitPoints")), None)
            for level in range(1, scores.levels[item.id] + 1):
                roll = (rolls and rolls.text(str(level))) or (
                    "avg" if place or level > 1 else "max"
                )
                gain = int(roll) if roll.isdecimal() else die if roll == "max" else die // 2 + 1
                most += max(1, gain + scores.modifier("con"))
        bonuses = given.child("bonuses")
        most += total * scores.total(bonuses.get("level")) + scores.total(bonuses.get("overall"))
    now = max(0, given.number("value", most))
    if (most := max(most + given.number("tempmax"), now if not given.number("max") else 0)) <= 0:
        raise Unreadable("it has no hit points, and no class to work them out from")
    return min(now, most), most


def add_classes(actor: Actor, creature: Data, uses: Uses, warnings: list[str]) -> None:
    scores, stats, classes = actor.scores, creature["stats"], _classes(actor)
    subclasses = {x.system.text("class_identifier"): x for x in actor.items if x.kind == "subclass"}
    titles = []
    for item in classes:
        level, die = scores.levels[item.id], f"hit-dice-d{_hit_die(item)}"
        if item.id in library.names("classes"):
            stats[f"{item.id}-level"] = level
        if _hit_die(item) in (6, 8, 10, 12):
            stats[die] = stats.get(die, 0) + level
        titles.append(
            f"{item.name} {level}"
            + (f" ({subclasses[item.id].name})" if item.id in subclasses else "")
        )
    stats["character-level"] = stats["hit-dice"] = sum(scores.levels.values())
    told = {"class": ", ".join(titles)} | {
        x.kind: x.name for x in actor.items if x.kind in ("race", "background")
    }
    creature["notes"] = {key: text for key, text in told.items() if text} | creature["notes"]
    creature["tags"] = list(dict.fromkeys([*(creature.get("tags") or ["humanoid"]), "classed"]))
    creature["features"].append("adventurer")
    if creature["spells"]:
        stats["spell-attack"] = scores.proficiency + scores.modifier("spellcasting")
        if bonus := scores.total(actor.system.child("bonuses", "spell").get("dc")):
            stats["spell-dc"] = 8 + stats["spell-attack"] + bonus
    _add_slots(actor, [(x, subclasses.get(x.id)) for x in classes], uses)
    _add_state(actor, creature, warnings)


def _add_state(actor: Actor, creature: Data, warnings: list[str]) -> None:
    attributes = actor.system.child("attributes")
    if temporary := attributes.child("hp").number("temp"):
        warnings.append(f"give it {temporary} temporary hit points, with gm temp")
    if level := attributes.number("exhaustion"):
        warnings.append(f"give it {level} levels of exhaustion, with gm exhaust")
    statuses = (
        x
        for each in actor.record.children("effects")
        if not each.get("disabled")
        for x in each.values("statuses")
    )
    creature["conditions"] = list(
        dict.fromkeys(x for x in statuses if x in CONDITIONS and x != "exhaustion")
    )


def _row(table: Data, level: int) -> int:
    reached = [int(row) for row in table if row != "by" and int(row) <= level]
    return int({str(row): n for row, n in table.items()}[str(max(reached))]) if reached else 0


def _add_slots(actor: Actor, classes: list[tuple[Item, Item | None]], uses: Uses) -> None:
    """An export holds only the slots that are left. Both editions have the same tables."""
    casting = []
    for item, subclass in classes:
        ways = (x.system.child("spellcasting").text("progression") for x in (subclass, item) if x)
        casting.append(
            (
                next((x for x in ways if x not in ("", "none")), ""),
                actor.scores.levels[item.id],
                item.revised,
            )
        )
    shared = [each for each in casting if each[0] in _DIVISORS]
    row = 0
    for way, level, revised in shared:
        share = _DIVISORS[way]
        rounds_up = (
            way == "artificer"
            or (revised and way == "half")
            or (len(shared) == 1 and level >= share)
        )
        row += -(-level // share) if rounds_up else level // share
    pact = sum(level for way, level, _ in casting if way == "pact")
    slots, pacts = (
        (library.entry("features", x) or {})["gives"] for x in ("spell-slots", "pact-magic")
    )
    given = actor.system.child("spells")
    for number, (name, table) in enumerate(slots["resources"].items(), 1):
        own, lent = given.child(f"spell{number}"), _row(pacts["raises"].get(name, {}), pact)
        most = own.number("override", _row(table, row))
        left = min(own.number("value", most), most)
        if lent := lent and given.child("pact").number("override", lent):
            left += min(given.child("pact").number("value", lent), lent)
            uses.keys["regains"][name] = lent
        if most + lent:
            uses.stock(name, most + lent, left)
