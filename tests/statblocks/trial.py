"""Trying one of a creature's things on a dummy, and recording all that comes of it."""

from statblocks.blocks import Data
from tabletop import FIELD

import turnwright

SCORES = ("str", "dex", "con", "int", "wis", "cha")
DUMMIES: dict[str, Data] = {
    "weak": {"saves": dict.fromkeys(SCORES, -12), "size": "small"},
    "middling": {"saves": dict.fromkeys(SCORES, 2)},
    "strong": {"saves": dict.fromkeys(SCORES, 12), "features": ["evasion"]},
    "huge": {"saves": dict.fromkeys(SCORES, -3), "size": "huge"},
    "frail": {"hp": 12, "max-hp": 150},
    "stone": {"conditions": ["petrified"]},
    "undead": {"tags": ["undead"], "saves": dict.fromkeys(SCORES, -12)},
    "immune": {
        "saves": dict.fromkeys(SCORES, -3),
        "immunities": ["poison"],
        "resistances": ["fire", "piercing"],
        "condition-immunities": ["poisoned", "grappled", "frightened", "prone"],
    },
}
ROUND = ("ana end", "bo end", "it end")
AFTERWARDS = (
    *("it end", *ROUND, "ana escape", "ana end", "bo wake ana", "bo end", "it end"),
    *("ana escape", "ana end", "bo douse ana", "bo end", "AGAIN", "it end", "gm damage ana 1"),
    *(*ROUND, "ana end", "bo end", "it attack bo", "it end"),
    *("gm skip 1 min", "gm skip 9 min", "gm skip 1 h", "gm skip 24 h"),
)


def trial(creature: Data, name: str, dummy: Data, seed: int, rules: str = "srd5") -> list[object]:
    """After each command: the dice rolled, and everyone's hit points, square and conditions."""
    thing = (creature.get("attacks", {}) | creature.get("abilities", {}))[name]
    use = f"it ability {name}" + ("" if "aura" in thing.get("area", "") else " at ana")
    if name in creature.get("attacks", {}):
        use = f"it attack ana with {name}"
    elif "on-self" in thing:
        use = f"it ability {name}"
    if "time" in thing or "needs-target" in thing:
        use = f"gm force {use}"
    party = {"side": "party", "hp": 400, "defense": 5}
    creatures = {
        "it": creature | {"at": [1, 1], "size": "medium", "side": "foes"},
        "ana": party | {"at": [2, 1]} | dummy,
        "bo": party | {"at": [2, 0]},
    }
    encounter = {"rules": rules, "map": FIELD, "creatures": creatures, "order": list(creatures)}
    game = turnwright.open(encounter, seed=seed)
    record: list[object] = []
    for command in (use, *AFTERWARDS):
        try:
            events = list(game.do(use if command == "AGAIN" else command))
        except turnwright.Refused:
            assert command != use or record, f"{use} was refused"
            record.append((command, "refused"))
            continue
        while game.prompt.kind in ("ruling", "reaction"):
            ruling = game.prompt.kind == "ruling"
            events += game.do("rule yes" if ruling else f"{game.prompt.who[0]} pass")
        rolls = [event.details[0] for event in events if event.dice]
        all_three = map(game.creature, creatures)
        record.append((command, rolls, [(c.hp, c.at, sorted(c.conditions)) for c in all_three]))
    return record
