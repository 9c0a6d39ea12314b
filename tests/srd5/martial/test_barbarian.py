"""The barbarian and the berserker. A greataxe's 3 and Strength 16 make a plain hit 6."""

import pytest
from scripted import caster

AXE = {"attacks": ["greataxe"]}


@pytest.fixture
def barbarian(bout):
    return lambda level, **keys: bout("barbarian", level, **AXE | keys)


def test_rage_resists_and_lapses_after_a_quiet_turn(barbarian):
    fight = barbarian(1).do("ana rage", "ana attack orc", "ana end", "orc attack ana", d20=15)
    assert fight.lost("ana") == 3
    assert "raging" in fight.do("orc end", "ana end")["ana"].conditions
    assert "raging" not in fight.do("orc end", "ana end")["ana"].conditions


def test_rage_bars_spells_and_needs_no_heavy_armour(barbarian):
    keys = {"spells": ["cure-wounds"], "resources": {"slot-1": 1}}
    barbarian(1, **keys).do("ana rage").refused("ana cast cure-wounds at ana")
    fight = barbarian(1, items=["chain-mail"]).do("ana rage", "ana attack orc", d20=19)
    assert fight.lost("orc") == 6


def test_rages_come_back_with_a_long_rest_only(barbarian):
    fight = barbarian(1).do("ana rage", "gm set orc hp 0", "gm rest short")
    assert (fight["ana"].resources["rage"], fight["ana"].conditions) == (1, [])
    assert fight.do("gm rest long")["ana"].resources["rage"] == 2


def test_persistent_rage_lasts_its_minute_and_a_champion_never_runs_out(barbarian):
    fight = barbarian(20).do("ana rage", "ana end")
    assert ("raging" in fight["ana"].conditions, fight["ana"].resources["rage"]) == (True, 6)
    assert "raging" not in fight.do("gm skip 1 min")["ana"].conditions


def test_defense_speed_and_danger_sense(barbarian):
    fight = barbarian(5, items=[])
    assert (fight["ana"].stats["defense"], fight["ana"].budget["move"]) == (15, 40)
    assert fight.do("gm save ana dex mark 10").dice == ["2d20"]
    assert fight.do("gm add ana deafened", "gm save ana dex mark 10").dice == ["1d20"]
    assert fight.do("gm add ana grappled")["ana"].budget["move"] == 0


def test_reckless_attack_cuts_both_ways_and_comes_first(barbarian):
    fight = barbarian(5)
    assert fight.do("ana reckless-attack", "ana attack orc").dice[0] == "2d20"
    assert fight.do("ana end", "orc attack ana").dice[0] == "2d20"
    assert fight.do("orc end", "ana attack orc").dice[0] == "1d20"
    fight.refused("ana reckless-attack")


def test_a_frenzy_attacks_from_the_next_turn_and_exhausts(barbarian):
    fight = barbarian(3).do("ana rage", "ana frenzy", "ana attack orc")
    assert fight["ana"].resources["rage"] == 2
    fight.until_turn_of("ana").do("ana attack orc", "ana frenzy orc")
    assert fight.lost("orc") == 24
    assert fight.until_turn_of("ana").do("ana end-rage")["ana"].levels == {"exhausted": 1}


def test_mindless_rage_suspends_fear(barbarian):
    fight = barbarian(6).do("gm add ana frightened", "ana rage")
    assert fight.do("ana attack orc").dice[0] == "1d20"
    assert fight.until_turn_of("ana").do("ana end-rage", "ana attack orc").dice[0] == "2d20"


def test_feral_instinct_acts_through_surprise_after_raging(barbarian):
    fight = barbarian(7, conditions=["surprised"])
    fight.refused("ana attack orc")
    assert fight.do("ana rage", "ana attack orc").lost("orc") == 8


def test_intimidating_presence_is_kept_up_with_no_save(barbarian):
    fight = barbarian(10).do("ana intimidating-presence at orc", d20=14)
    assert "frightened" in fight["orc"].conditions
    assert not fight.until_turn_of("ana").do("ana intimidating-presence at orc").dice
    assert "frightened" in fight.until_turn_of("ana")["orc"].conditions
    assert "frightened" not in fight.do("ana end")["orc"].conditions
    fight.do("orc end", "ana intimidating-presence at orc", d20=15).until_turn_of("ana")
    assert not fight.do("ana intimidating-presence at orc").dice
    assert "frightened" not in fight["orc"].conditions


def test_relentless_rage_gets_harder(barbarian):
    fight = barbarian(11).do("ana rage", "ana attack orc", "gm set ana hp 2")
    assert fight.do("gm damage ana 9", d20=4)["ana"].hp == 1
    assert fight.do("gm damage ana 9", d20=8)["ana"].hp == 0


def test_retaliation_answers_only_a_neighbour(barbarian):
    zed = caster(5, 0, "magic-missile", side="foes")
    fight = barbarian(14, others={"zed": zed}).do("ana end")
    assert fight.do("orc attack ana", d20=19, take=["retaliation"]).lost("orc") == 6
    assert not fight.until_turn_of("zed").do("zed cast magic-missile at ana").offered


def test_indomitable_might(barbarian):
    assert "now 16, a success" in barbarian(18).do("gm check ana str mark 16", d20=2).log


def test_a_primal_champion_has_24(barbarian):
    before, after = (barbarian(level, stats={})["ana"].stats for level in (19, 20))
    assert (after["str"], after["con"]) == (24, before["con"] + 4)
