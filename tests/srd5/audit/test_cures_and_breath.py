"""Cures that take all that an ailment brought, holds that stop the breath, and more."""

import pytest
from scripted import Fight, caster, character, foe, hero, monster


def test_a_chuuls_tentacles_reach_whoever_its_pincers_hold():
    fight = Fight({"chuul": monster(2, 0, "chuul"), "ana": hero(0)})
    assert "paralyzed" in fight.do("chuul multiattack ana", d20=[18, 18, 1])["ana"].conditions


def test_laying_on_hands_ends_the_paralysis_that_a_poison_brought():
    paladin = character(0, 1, "paladin", 2)
    fight = Fight({"chuul": monster(1, 0, "chuul"), "pia": paladin, "ana": hero(0)})
    assert "paralyzed" in fight.do("chuul multiattack ana", d20=[18, 18, 1])["ana"].conditions
    fight.do("chuul end", "pia lay-on-hands ana poison")
    assert list(fight["ana"].conditions) == ["grappled"]


def test_a_wish_for_healing_lifts_mummy_rot_and_then_heals():
    fight = Fight({"mummy": monster(1, 0, "mummy"), "zed": caster(0, 1, "wish"), "ana": hero(0)})
    assert "unhealable" in fight.do("mummy attack ana", d20=[18, 1])["ana"].conditions
    fight.do("mummy end", "zed cast wish with healing")
    assert not fight["ana"].conditions
    assert fight.lost("ana") == 0


@pytest.mark.parametrize(
    ("before", "after", "lives"),
    [("30 s", "9 days", True), ("2 min", "1 h", False), ("30 s", "11 days", False)],
)
def test_days_in_gentle_repose_do_not_count_against_revivify(before, after, lives):
    fight = Fight({"zed": caster(0, 0, "gentle-repose", "revivify"), "ana": hero(1)})
    fight.do("gm damage ana 500", f"gm skip {before}", "zed cast gentle-repose at ana")
    fight.do(f"gm skip {after}", "zed cast revivify at ana")
    assert (fight["ana"].hp == 1) == lives


def test_a_wish_for_healing_lifts_a_level_of_exhaustion():
    fight = Fight({"zed": caster(0, 1, "wish"), "ana": hero(0)})
    fight.do("gm exhaust ana 1")
    before = fight["ana"]
    assert fight.do("zed cast wish with healing")["ana"] != before
    assert not fight["ana"].conditions


@pytest.mark.parametrize("spell", ["sequester", "nondetection"])
def test_no_divination_touches_the_hidden_away(spell):
    zed = caster(0, 0, spell, "guidance")
    fight = Fight({"zed": zed, "ana": hero(1)}).do(f"zed cast {spell} at ana")
    before = set(fight["ana"].conditions)
    assert set(fight.do("zed cast guidance at ana")["ana"].conditions) == before


def test_a_sea_hag_frightens_only_in_her_true_form():
    fight = Fight({"hag": monster(2, 0, "sea-hag"), "ana": hero(0, tags=["humanoid"])})
    fight.do("hag illusory-appearance", "hag end", d20=1)
    assert "frightened" not in fight["ana"].conditions
    fight.do("ana end", "hag end-illusion", "hag end", d20=1)
    assert "frightened" in fight["ana"].conditions


@pytest.mark.parametrize(
    ("name", "commands", "d20"),
    [
        ("rug-of-smothering", ["it attack ana"], 18),
        ("gelatinous-cube", ["it engulf ana"], 1),
        ("water-elemental", ["it whelm ana"], 1),
        ("shambling-mound", ["it multiattack ana"], 18),
        ("darkmantle", ["gm add ana prone", "it attack ana"], 18),
        ("cloaker", ["gm add ana prone", "it attack ana with bite"], 18),
    ],
)
def test_some_holds_stop_the_breath(name, commands, d20):
    fight = Fight({"it": monster(1, 0, name), "ana": hero(0)}, light="dim")
    assert "Ana cannot breathe." in fight.do(*commands, d20=d20).log


def test_the_smothered_suffocate_when_their_breath_runs_out_until_they_are_free():
    ana = hero(0, stats={"con": 8})
    fight = Fight({"rug": monster(1, 0, "rug-of-smothering"), "ana": ana, "bo": foe(9)})
    fight.do("rug attack ana", d20=18)
    for _ in range(5):
        assert "stifled" not in fight.until_turn_of("ana")["ana"].conditions
    assert "stifled" in fight.until_turn_of("ana")["ana"].conditions
    assert not fight.do("ana escape", d20=20)["ana"].conditions
    assert fight.until_turn_of("ana")["ana"].hp > 0


@pytest.mark.parametrize(
    ("name", "passive"),
    [
        ("black-bear", 13 + 5),
        ("half-red-dragon-veteran", 12),
        ("spider", 12),
        ("swarm-of-ravens", 15),
    ],
)
def test_passive_perception_is_the_stat_blocks(name, passive):
    """The bear has advantage by its nose, which adds 5."""
    for face in (passive - 1, passive):
        fight = Fight({"ana": hero(0, conditions=["invisible"]), "it": monster(9, 0, name)})
        assert ("hidden" in fight.do("ana hide", d20=face)["ana"].conditions) == (face == passive)
