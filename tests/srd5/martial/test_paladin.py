"""The paladin and the Oath of Devotion, with Charisma 16."""

import pytest
from scripted import Fight, caster, foe, hero

UNDEAD = {"tags": ["undead"]}


@pytest.fixture
def paladin(bout):
    return lambda level, **keys: bout("paladin", level, **{"attacks": ["maul"]} | keys)


@pytest.mark.parametrize(("slot", "dice"), [(1, 2), (2, 3), (3, 4), (4, 5), (5, 5)])
@pytest.mark.parametrize("undead", [False, True])
def test_a_smite_at_each_slot(paladin, slot, dice, undead):
    fight = paladin(2, resources={f"slot-{slot}": 2}, orc=UNDEAD if undead else {})
    fight.do("ana attack orc", take=[f"divine-smite level {slot}"])
    assert fight.dice[-1] == f"2d6+{dice + undead}d8"
    assert fight["ana"].resources[f"slot-{slot}"] == 1


def test_a_smite_takes_the_lowest_slot_doubles_and_needs_melee(paladin):
    fight = paladin(11, attacks=["maul", "longbow"])
    assert fight.do("ana attack orc", d20=20, take=["divine-smite"]).dice[-1] == "4d6+6d8"
    assert fight["ana"].resources["slot-1"] == 3
    assert not fight.do("gm set orc at 5,0", "ana attack orc with longbow", d20=19).offered


def test_lay_on_hands(paladin):
    fight = paladin(4, others={"bo": hero(0, 1, hp=0, max_hp=9)})
    assert fight.do("ana lay-on-hands bo 2")["bo"].hp == 2
    assert fight.until_turn_of("ana").do("ana lay-on-hands on bo")["bo"].hp == 9
    fight.until_turn_of("ana").do("gm add bo poisoned", "gm damage ana 10")
    assert fight.refused("ana lay-on-hands 12").code == "no-budget"
    assert "poisoned" not in fight.do("ana lay-on-hands bo poison")["bo"].conditions
    fight.until_turn_of("ana").do("ana lay-on-hands")
    assert (fight.lost("ana"), fight["ana"].resources["lay-on-hands"]) == (4, 0)


def test_divine_sense_finds_the_hidden_undead(paladin):
    lurkers = {"shade": foe(9, hidden=True, **UNDEAD), "thug": foe(9, 1, hidden=True)}
    fight = paladin(1, others=lurkers).do("ana divine-sense")
    assert ("Shade is undead" in fight.log, "Thug" in fight.log) == (True, False)
    assert fight["ana"].resources["divine-sense"] == 3


def test_a_sacred_weapon_is_true_and_magical_and_shares_its_use(paladin):
    fight = paladin(3, orc={"immunities": ["bludgeoning unless magical"]}).do("ana sacred-weapon")
    assert fight.until_turn_of("ana").refused("ana turn-the-unholy").code == "no-budget"
    assert fight.do("ana attack orc", d20=4).lost("orc") == 9
    assert not fight.do("ana drop maul")["ana"].conditions
    assert fight.do("gm set orc hp 0", "gm rest short")["ana"].resources["channel-divinity"] == 1


def test_the_unholy_are_turned_until_hurt(paladin):
    fight = paladin(3, orc=UNDEAD, others={"thug": foe(2)}).do("ana turn-the-unholy", d20=12)
    assert (fight["orc"].conditions, fight["thug"].conditions) == (["turned"], [])
    fight.do("ana end").refused("orc dodge")
    assert (max(fight["orc"].at), fight.offered) == (13, ["opportunity-attack"])
    assert not fight.do("gm damage orc 1")["orc"].conditions


def test_the_aura_of_protection_needs_a_friend_and_a_conscious_paladin(paladin):
    fight = paladin(10, others={"bo": hero(2, 1)})
    assert ": 13." in fight.do("gm save bo wis").log
    assert ": 10." in fight.do("gm save orc wis").log
    assert ": 10." in fight.do("gm set ana hp 0", "gm save bo wis").log


def test_the_auras_of_courage_and_devotion(paladin):
    fight = paladin(10, others={"bo": hero(3, 1)}).do("gm add bo frightened", "gm add ana charmed")
    assert "charmed" not in fight["ana"].conditions
    fight.until_turn_of("bo").do("gm set bo at 2,1")
    assert fight.do("bo attack orc").dice[0] == "1d20"
    assert fight.do("gm set ana hp 0", "gm check bo str").dice == ["2d20"]


def test_a_cleansing_touch_ends_a_spell(paladin):
    zed = caster(5, 0, "hold-person", side="foes")
    fight = paladin(14, others={"zed": zed, "bo": hero(0, 1)}).until_turn_of("zed")
    fight.do("zed cast hold-person at bo", d20=1).until_turn_of("ana", d20=1)
    assert "paralyzed" not in fight.do("ana cleansing-touch bo")["bo"].conditions


def test_purity_of_spirit_and_the_holy_nimbus(paladin):
    fight = paladin(20, orc=UNDEAD).do("ana holy-nimbus", "ana end", "orc attack ana")
    assert (fight.lost("orc"), fight.dice[0]) == (10, "2d20")


def test_one_hit_can_take_a_sneak_attack_a_smite_and_a_stun():
    ana = hero(0, attacks=["shortsword"], class_={"paladin": 2, "rogue": 3, "monk": 5})
    take = ["sneak-attack", "divine-smite", "stunning-strike"]
    fight = Fight({"ana": ana, "bo": hero(2), "orc": foe(1)})
    assert fight.do("ana attack orc", d20=[20, 2], take=take).dice == ["1d20", "6d6+4d8", "1d20"]
    assert fight["orc"].conditions == ["stunned"]
