"""The fighter, the champion, the fighting styles and the Grappler feat."""

import pytest
from scripted import hero


@pytest.fixture
def fighter(bout):
    return lambda level, *features, **keys: bout(
        "fighter", level, *features, **{"attacks": ["greataxe"]} | keys
    )


def test_action_surge_gives_a_whole_attack_action_once_a_turn(fighter):
    fight, blows = fighter(17), ["ana attack orc"] * 3
    assert fight.do(*blows, "ana action-surge", *blows).lost("orc") == 36
    fight.refused("ana attack orc")
    fight.refused("ana action-surge")


def test_a_short_rest_restores_second_wind_and_the_surge_but_not_indomitable(fighter):
    fight = fighter(9).do("gm damage ana 20", "ana second-wind", "ana action-surge")
    assert fight.lost("ana") == 8
    assert "success" in fight.do("gm save ana wis mark 15", d20=[2, 13], take=["indomitable"]).log
    had = fight.do("gm set orc hp 0", "gm rest short")["ana"].resources
    assert (had["second-wind"], had["action-surge"], had["indomitable"]) == (1, 1, 0)


@pytest.mark.parametrize(
    ("level", "d20", "dice"), [(2, 19, "1d12"), (3, 19, "2d12"), (14, 18, "1d12"), (15, 18, "2d12")]
)
def test_criticals(fighter, level, d20, dice):
    assert fighter(level).do("ana attack orc", d20=d20).dice[-1] == dice


def test_remarkable_athlete_adds_half_where_there_is_no_proficiency(fighter):
    fight = fighter(7, skills=["athletics"])
    assert ": 15" in fight.do("gm check ana dex").log
    assert ": 16" in fight.do("gm check ana str athletics").log
    assert ": 10" in fight.do("gm check ana int").log


def test_a_survivor_mends_at_half_or_less(fighter):
    fight = fighter(18).do("gm set ana hp 10").until_turn_of("ana")
    assert fight["ana"].hp == 17
    assert fight.do("gm set ana hp 140").until_turn_of("ana")["ana"].hp == 140


def test_archery_and_defense(fighter):
    fight = fighter(1, "archery", attacks=["longbow"], items=["chain-mail"], orc={"at": [4, 0]})
    assert ("17 against" in fight.do("ana attack orc").log, fight["ana"].stats["defense"]) == (
        True,
        16,
    )
    assert fighter(1, "fighting-style-defense", items=["chain-mail"])["ana"].stats["defense"] == 17


@pytest.mark.parametrize(("weapon", "lost"), [("longsword", 13), ("greataxe", 12)])
def test_dueling(fighter, weapon, lost):
    fight = fighter(1, "dueling", attacks=[weapon], items=[])
    assert fight.do("ana attack orc", face=9).lost("orc") == lost


def test_great_weapon_fighting_rolls_low_dice_again(fighter):
    fight = fighter(1, "great-weapon-fighting")
    assert fight.do("ana attack orc", face=2).dice == ["1d20", "1d12", "1d12"]


def test_two_weapon_fighting_keeps_the_modifier(fighter):
    fight = fighter(1, "two-weapon-fighting", attacks=["shortsword", "dagger"], items=[])
    assert fight.do("ana draw dagger", "ana attack orc", "ana off-hand orc").lost("orc") == 12


def test_protection_is_offered_only_where_it_gives_disadvantage(fighter):
    keys = {"attacks": ["longsword"], "items": ["shield"], "others": {"bo": hero(1, 1)}}
    fight = fighter(1, "protection", **keys).do("ana end")
    assert fight.do("orc attack bo", take=["protection"]).dice[0] == "2d20"
    fight.until_turn_of("orc").do("gm add orc poisoned")
    assert not fight.do("orc attack bo").offered


def test_a_grappler_has_advantage_and_can_pin(fighter):
    fight = fighter(5, "grappler", attacks=["dagger"], items=[]).do("ana grapple orc")
    assert fight.do("ana attack orc").dice[0] == "2d20"
    fight.do("ana action-surge", "ana pin orc")
    assert all("restrained" in fight[who].conditions for who in ("ana", "orc"))
    fight.do("gm clear orc grappled")
    assert fight["ana"].conditions == fight["orc"].conditions == []


def test_a_crossbow_shoots_once_for_each_action_of_a_surge(fighter):
    fight = fighter(5, attacks=["heavy-crossbow"], items=[], orc={"at": [5, 0]})
    fight.do("ana attack orc", "ana action-surge", "ana attack orc").refused("ana attack orc")
