"""Things that give benefits while they are worn or held, and things that are made from others."""

import pytest
from scripted import Fight, caster, foe, hero

import turnwright

RING = {"while": "worn", "attunement": True, "modifiers": [{"stat": "defense", "add": 1}]}
WAND = {
    "while": "held",
    "uses": 7,
    "regains": "1d6+1",
    "cast with": {"dc": 19},
    "spells": {"fireball": {"levels": "3 to 9", "charges": "chosen-level - 2"}},
}


def defense(fight, who):
    return fight[who].stats["defense"]


def charges(fight, who):
    return fight.game.state["creatures"][who]["uses"]["wand"]


def test_a_benefit_holds_only_while_the_thing_is_worn():
    """srd5.magic-item: taken off, it gives nothing."""
    fight = Fight({"ana": hero(0, items={"band": RING}), "orc": foe(9)})
    assert (defense(fight, "ana"), fight["ana"].conditions) == (13, [])
    assert defense(fight.do("ana take-off band"), "ana") == 12
    assert defense(fight.do("ana wear band"), "ana") == 13
    assert defense(fight.do("undo"), "ana") == 12


def test_one_attunes_to_three_things_and_to_another_only_by_a_rest():
    """srd5.attunement: the fourth ring waits, and a ring that is handed over is dormant."""
    rings = dict.fromkeys("abcd", RING)
    fight = Fight({"ana": hero(0, items=rings), "bo": hero(1)}, start="between")
    assert defense(fight, "ana") == 15
    fight.do("ana hand a to bo", "bo wear a")
    assert (defense(fight, "ana"), defense(fight, "bo")) == (14, 12)
    assert "short rest" in fight.refused("bo attune a").message
    fight.do("gm rest short", "bo attune a", "ana attune d", "bo hand a to ana", "ana wear a")
    assert (defense(fight, "ana"), defense(fight, "bo")) == (15, 12)
    assert "three" in fight.do("gm rest short").refused("ana attune a").message
    assert defense(fight.do("ana unattune b", "ana attune a"), "ana") == 15


def test_a_spell_from_a_thing_takes_its_charges_and_its_mark():
    zed = caster(0, 0, "fireball", items={"wand": WAND})
    fight = Fight({"zed": zed, "orc": foe(9), "bo": hero(1)})
    fight.do("zed cast fireball from wand at 9,0 level 8", d20=18)
    assert "against 19" in fight.log
    assert (charges(fight, "zed"), fight["zed"].resources["slot-8"]) == (1, 4)
    fight.do("zed hand wand to bo").until_turn_of("bo")
    assert "fireball-from-wand" not in fight.game.state["creatures"]["zed"]["spells"]
    assert "must be held" in fight.refused("bo cast fireball at 9,0").message
    assert fight.do("bo draw wand").refused("bo cast fireball at 9,0 level 4").code == "no-budget"
    assert charges(fight.do("bo cast fireball at 9,0"), "bo") == 0
    assert charges(fight.do("gm explore", "gm rest long"), "bo") == 4


def test_benefits_survive_a_save(tmp_path):
    ana = hero(0, items={"band": RING, "wand": WAND}, at=None)
    encounter = {"rules": "srd5", "order": ["ana", "orc"]}
    encounter["creatures"] = {"ana": ana, "orc": {"hp": 99}}
    game = turnwright.open(encounter, seed=1, save=tmp_path / "game")
    game.do("ana cast fireball at orc")
    state = game.state
    game.close()
    game = turnwright.resume(tmp_path / "game")
    assert game.state == state
    game.do("ana take-off band")
    assert game.creature("ana").stats["defense"] == 12
    game.close()


def test_a_plus_makes_any_weapon_magical():
    blade = {"blade": {"bonus": 5, "damage": "1d8+3", "type": "slashing", "plus": 2}}
    ghost = foe(1, immunities=["slashing unless magical"])
    fight = Fight({"ana": hero(0, attacks=blade), "ghost": ghost}).do("ana attack ghost", d20=5)
    assert fight.lost("ghost") == 8


@pytest.mark.parametrize(
    ("thing", "cause"),
    [
        ({"modifiers": [{"stat": "defense", "add": 1}]}, 'needs "while"'),
        ({"while": "held", "spells": ["firebal"]}, "fireball"),
        ({"while": "held", "spells": {"fireball": {"charges": 2}}}, 'no "uses"'),
        ({"while": "held", "charges": 2}, "that a thing gives"),
        ({"base": "fireball"}, "another kind"),
        ({"text": "Plain.", "attuned": True}, "cannot be attuned"),
    ],
)
def test_a_mistake_in_a_thing_is_told(thing, cause):
    with pytest.raises(turnwright.InvalidFile, match=cause):
        Fight({"ana": hero(0, items={"gewgaw": thing})})
