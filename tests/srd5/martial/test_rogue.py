"""The rogue and the thief."""

import pytest
from scripted import caster, foe, hero

FRIEND = {"bo": hero(2, reactions={"default": "never"})}


@pytest.fixture
def rogue(bout):
    return lambda level, *features, **keys: bout(
        "rogue", level, *features, **{"attacks": ["rapier"]} | keys
    )


@pytest.mark.parametrize(
    ("keys", "edit", "offered"),
    [
        ({}, "gm add orc prone", True),
        ({}, "gm add orc deafened", False),
        ({"others": FRIEND}, "gm add bo stunned", False),
        ({"others": FRIEND}, "gm add ana poisoned", False),
        ({"others": FRIEND, "attacks": ["mace"]}, "gm add orc prone", False),
    ],
)
def test_when_sneak_attack_is_offered(rogue, keys, edit, offered):
    assert bool(rogue(1, **keys).do(edit, "ana attack orc", d20=15).offered) == offered


def test_sneak_attack_comes_once_in_each_turn_and_can_be_a_standing_order(rogue):
    keys = {"attacks": ["shortsword", "dagger"], "reactions": {"sneak-attack": "always"}}
    fight = rogue(1, others=FRIEND, **keys)
    assert fight.do("ana draw dagger", "ana attack orc", "ana off-hand orc").lost("orc") == 9 + 3
    assert not fight.offered
    fight.do("ana end", "orc move to 3,1 via 2,1", take=["opportunity-attack"])
    assert fight.lost("orc") == 12 + 9


def test_uncanny_dodge_halves_a_whole_hit_but_not_a_spell_with_no_attack(rogue):
    bite = {"bonus": 9, "damage": "1d8+7", "on hit": [{"damage": "2d6", "type": "fire"}]}
    zed = caster(5, 0, "magic-missile", side="foes")
    fight = rogue(5, orc={"attacks": {"bite": bite}}, others={"zed": zed}).do("ana end")
    assert fight.do("orc attack ana", take=["uncanny-dodge"]).lost("ana") == 5 + 3
    assert fight.offered == ["uncanny-dodge"]
    assert (
        not fight.until_turn_of("ana")
        .until_turn_of("zed")
        .do("zed cast magic-missile at ana")
        .offered
    )


def test_uncanny_dodge_adds_to_resistance_and_needs_sight(rogue):
    fight = rogue(5, resistances=["slashing"]).do("ana end")
    assert fight.do("orc attack ana", d20=19, face=5, take=["uncanny-dodge"]).lost("ana") == 2
    assert (
        not fight.until_turn_of("orc").do("gm add orc invisible", "orc attack ana", d20=19).offered
    )


@pytest.mark.parametrize(("d20", "lost"), [(20, 0), (1, 12)])
def test_evasion(rogue, d20, lost):
    fight = rogue(7, others={"zed": caster(9, 0, "fireball", side="foes")}).until_turn_of("zed")
    assert fight.do("zed cast fireball at 0,1", d20=d20).lost("ana") == lost
    assert not fight.offered


def test_cunning_action_and_fast_hands_take_the_bonus_action(rogue):
    fight = rogue(3, items=["torch", "potion-of-healing"])
    assert fight.do("ana dash")["ana"].budget["action"] == 1
    fight.until_turn_of("ana").refused("ana fast-hands potion-of-healing")
    assert fight.do("ana fast-hands torch")["ana"].budget["bonus"] == 0
    fight.until_turn_of("ana").do('ana fast-hands "pick the lock"')
    assert (len(fight.rulings), fight["ana"].budget["action"]) == (1, 1)


def test_supreme_sneak_and_reliable_talent(rogue):
    fight = rogue(11, skills=["stealth", "arcana"], orc={"at": [20, 0]})
    assert fight.do("ana move to 3,0", "gm check ana dex stealth").dice == ["2d20"]
    assert fight.do("ana move to 4,0", "gm check ana dex stealth").dice == ["1d20"]
    assert "success" in fight.do("gm check ana int arcana mark 14", d20=1).log
    assert "failure" in fight.do("gm check ana int mark 5", d20=1).log


def test_blindsense_finds_the_hidden_within_10_ft(rogue):
    fight = rogue(14, others={"imp": foe(0, 4, hidden=True)})
    assert "revealed" not in fight.do("ana move to 0,1").log
    assert "Imp is revealed" in fight.do("ana move to 0,2").log


def test_slippery_mind_and_elusive(rogue):
    fight = rogue(18)
    assert ": 18" in fight.do("gm save ana wis").log
    assert fight.do("gm add ana prone").until_turn_of("orc").do("orc attack ana").dice[0] == "1d20"


def test_a_thief_has_a_second_turn_at_ten_less(rogue):
    slow = foe(9, stats={"dex": 1})
    fight = rogue(17, others={"ooze": slow}, scene={"order": None})
    turns = []
    for _ in range(7):
        turns.append(fight.game.prompt.who[0])
        fight.do(f"{turns[-1]} end")
    assert turns == ["ana", "orc", "ooze", "ana", "ana", "orc", "ooze"]


def test_stroke_of_luck(rogue):
    fight = rogue(20).do("ana attack orc", d20=1, take=["stroke-of-luck"])
    assert (fight.lost("orc"), fight["ana"].resources["stroke-of-luck"]) == (6, 0)
    fight.do("gm set orc hp 0", "gm rest short")
    assert not fight.do("gm check ana int mark 21", d20=2).offered
    assert "now 20, a success" in fight.do("gm check ana int mark 20", take=["stroke-of-luck"]).log


def test_fast_hands_open_a_door(rogue):
    fight = rogue(3, scene={"map": ["...", "+#."]}).do("ana quick-touch 0,1")
    assert ("opens the door" in fight.log, fight["ana"].budget["bonus"]) == (True, 0)
