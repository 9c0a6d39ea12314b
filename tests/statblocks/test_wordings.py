"""Traits and actions that are known whole, with a stat block's own numbers."""

import json
from pathlib import Path

import pytest
from ruamel.yaml import YAML
from statblocks.blocks import BITE, SCORES

import turnwright
from turnwright.importers.statblocks import import_bytes

CHARGE = (
    "If the newt moves at least 15 feet straight toward a target and then hits it with a bite"
    " attack on the same turn, the target takes an extra 9 (2d8) piercing damage."
)
POUNCE = (
    "If the newt moves at least 10 ft. straight toward a creature and then hits it with a bite"
    " attack on the same turn, that target must succeed on a DC 19 Strength saving throw or be"
    " knocked prone. If the target is prone, the newt can make one bite attack against it as a"
    " bonus action."
)
BURST = (
    "When the newt dies, it explodes in slime. Each creature within 15 ft. of it must succeed on"
    " a DC 17 Constitution saving throw or take 5 (2d4) acid damage."
)
TOUGH = (
    "If the newt takes 12 damage or less that would reduce it to 0 hit points, it is reduced to 1"
    " hit point instead."
)
SPIN = "The newt pulls each creature grappled by it up to 15 ft. straight toward it."


def block(*traits, actions=()):
    return {"name": "Newt", "hit_points": 18, "armor_class": 14, "speed": "30 ft.", **SCORES} | {
        "special_abilities": [
            {"name": f"Knack {'X' * n}", "desc": x} for n, x in enumerate(traits)
        ],
        "actions": [
            {"name": "Bite", "desc": BITE},
            *({"name": "Spin", "desc": x} for x in actions),
        ],
    }


def newt(*traits, actions=()):
    return import_bytes(json.dumps(block(*traits, actions=actions)).encode(), "f").creatures["newt"]


def test_a_trait_is_known_under_any_name_and_keeps_its_numbers():
    made = newt(CHARGE, BURST, TOUGH)
    bite, burst = made["attacks"]["bite"], made["abilities"]["death-burst"]
    assert (bite["run-up"], bite["charge-damage"], made["stats"]["relentless"]) == (15, "2d8", 12)
    assert (burst["area"], burst["mark"], burst["damage"]) == ("15 ft aura", 17, "2d4")
    assert "notes" not in made


@pytest.mark.parametrize(
    "text",
    [
        f"{CHARGE} The target also forgets its name.",
        CHARGE.replace("damage.", "damage, and 2 more at night."),
        CHARGE.replace("bite", "horn"),
        CHARGE.replace("piercing", "fire"),
        BURST.replace("must succeed", "has disadvantage and must succeed"),
    ],
)
def test_a_trait_that_says_something_else_stays_a_note(text):
    made = newt(text)
    assert made["notes"] == {"knack": text}
    assert "run-up" not in made["attacks"]["bite"] and "abilities" not in made


def opened(tmp_path, rules):
    path = tmp_path / "newt.json"
    path.write_text(json.dumps(block(POUNCE, BURST, TOUGH, actions=[SPIN])))
    creatures = {
        "newt": {"from": str(path), "at": [4, 0]},
        "ana": {"side": "party", "hp": 50, "at": [0, 0]},
    }
    encounter = {"rules": rules, "map": ["." * 6], "creatures": creatures, "order": list(creatures)}
    return turnwright.open(encounter, dice="manual")


@pytest.mark.parametrize("rules", ["srd5", "psr", "fourslot"])
def test_an_imported_pounce_plays_in_every_game_of_monsters(tmp_path, rules):
    game = opened(tmp_path, rules)
    for command in ("newt move to 1,0", "newt attack ana", "roll 15", "roll 1", "roll 15"):
        game.do(command)
    assert "against 19" in " ".join(event.text for event in game.do("roll 15"))
    assert "prone" in game.creature("ana").conditions
    assert [option for option in game.prompt.options if "bonus-bite" in str(option)]


def test_a_game_without_the_steps_still_takes_the_creature(tmp_path):
    game = opened(tmp_path, {"extends": "scores"})
    assert game.creature("newt").hp == 18


@pytest.mark.parametrize("rules", ["psr", "fourslot"])
def test_every_trait_that_is_imported_can_be_pasted_into_a_game_of_monsters(rules):
    files = Path(turnwright.__file__).parent.glob("importers/statblocks/prose/wordings/*.yaml")
    entries = [entry for path in files for entry in YAML(typ="safe").load(path)]
    features = {name for x in entries for name in x.get("features", ()) if "$" not in name}
    stats = {name: 1 for entry in entries for name in entry.get("stats", ())}
    beast = {"hp": 9, "features": sorted(features), "stats": stats}
    game = turnwright.open({"rules": rules, "creatures": {"beast": beast}})
    assert "standing-leap" in game.state["creatures"]["beast"]["features"]
