"""Small encounters in which people stand still, or do as they are told, and bots answer."""

import turnwright

SWORD = {"sword": {"bonus": 5, "damage": "1d8+3"}}
BOW = {"bow": {"bonus": 5, "damage": "1d6+3", "range": 80}}
FIELD = ["." * 24] * 12


def hero(x, y=0, **keys):
    base = {"side": "party", "at": [x, y], "hp": 60, "defense": 12, "attacks": SWORD}
    return base | {key.replace("_", "-"): value for key, value in keys.items()}


def bot(x, y=0, **keys):
    return hero(x, y, **{"side": "foes", "bot": True} | keys)


def caster(x, y, *spells, **keys):
    slots = {f"slot-{level}": 2 for level in (1, 2, 3)}
    own = {"attacks": {}, "spells": list(spells), "resources": slots}
    return bot(x, y, **own | {"stats": {"int": 18, "wis": 18, "pb": 3}} | keys)


def played(creatures, *commands, rounds=1, **keys):
    """The game and its log, at the first person's turn in that round after the commands."""
    encounter = {"rules": "srd5", "map": FIELD, "order": list(creatures)} | keys
    encounter = {key: value for key, value in encounter.items() if value is not None}
    game, waiting = turnwright.open(encounter | {"creatures": creatures}, seed=1), list(commands)
    while (prompt := game.prompt).kind != "over":
        if prompt.kind == "reaction":
            game.do(f"{prompt.who[0]} pass")
        elif waiting:
            game.do(waiting.pop(0))
        elif game.position.round >= rounds:
            break
        else:
            game.do(f"{prompt.who[0]} {'end' if prompt.kind == 'turn' else 'declare nothing'}")
    return game, " ".join(line.text for line in game.log())
