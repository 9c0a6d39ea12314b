"""Make the saves of the present format that test_old_saves.py must be able to open for ever.

    python tests/table/make_old_saves.py

Run it when the format's number goes up. It replaces only the saves of the present format.
"""

import json
from pathlib import Path

import turnwright
from turnwright.table.history import FORMAT

SAVES = Path(__file__).with_name("saves")
READY = "ready attack when enemy-attacks"
PROVOKE = ["ana move to 0,0"]
# What brings each game to a reaction of the orc's.
OPENINGS = {
    "psr": PROVOKE,
    "fourslot": PROVOKE,
    "threat": PROVOKE,
    "systemrpg": [f"orc declare {READY}", "ana declare move to 1,0; attack orc"],
    "srd5": PROVOKE,
}


def standing(game):
    """The part of a game that no later release may see differently."""
    keys = ("hp", "at", "conditions", "items", "budget")
    creatures = {n: {key: c[key] for key in keys} for n, c in game.state["creatures"].items()}
    return {"prompt": [game.prompt.kind, *game.prompt.who], "creatures": creatures}


def make(rules, opening):
    armed = {"hp": 200, "attacks": {"sword": {"bonus": 5, "damage": "1d8+3"}}}
    armed |= {"stats": {"initiative": 10}} if rules == "systemrpg" else {}
    orc = {"at": [2, 1]} | ({"features": ["opportunity-attack"]} if rules == "psr" else {})
    creatures = {"ana": armed | {"side": "party", "at": [1, 1]}, "orc": armed | orc}
    encounter = {"rules": rules, "map": ["...."] * 3, "order": [*creatures], "creatures": creatures}
    game = turnwright.open(encounter, seed=3)
    for command in ['gm add ana "blessed" for 1 h', "gm give ana potion {heal: 1d4}", *opening]:
        game.do(command)
    assert standing(game)["prompt"] == ["reaction", "orc"], (rules, game.prompt)
    path = SAVES / f"format-{FORMAT}-{rules}.turnwright"
    path.unlink(missing_ok=True)
    with game.copy() as saved:
        saved.save(path)
    answer, before = game.prompt.options[0].command, standing(game)
    game.do(answer)
    expected = {"before": before, "answer": answer, "after": standing(game)}
    path.with_suffix(".json").write_text(json.dumps(expected) + "\n")


if __name__ == "__main__":
    for name, commands in OPENINGS.items():
        make(name, commands)
