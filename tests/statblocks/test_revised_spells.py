"""The spells that `srd52` adds, or whose numbers it changes, as a stat block names them."""

import pytest
from scripted import Fight, caster, foe


def casting(spell, **others):
    creatures = {"ana": caster(0, 0, spell), "orc": foe(1), "imp": foe(2), **others}
    return Fight(creatures, rules="srd52")


@pytest.mark.parametrize(
    ("spell", "lost"),
    [
        ("ice-knife", (9, 6)),
        ("mind-spike", (9, 0)),
        ("ray-of-sickness", (6, 0)),
        ("inflict-wounds", (6, 0)),
        ("dissonant-whispers", (9, 0)),
        ("starry-wisp", (3, 0)),
        ("chill-touch", (3, 0)),
        ("phantasmal-killer", (12, 0)),
    ],
)
def test_what_a_spell_deals_to_its_target_and_the_one_beside(spell, lost):
    game = casting(spell, ana=caster(1, 1, spell)).do(f"ana cast {spell} at orc", d20=13)
    assert (game.lost("orc"), game.lost("imp"), game.rulings) == (*lost, [])


@pytest.mark.parametrize(("spell", "lost"), [("flame-strike", 30), ("ice-storm", 18)])
def test_an_area_has_the_dice_of_2024(spell, lost):
    assert casting(spell, far=foe(10)).do(f"ana cast {spell} at far").lost("far") == lost


def test_acid_burns_again_once():
    game = casting("vitriolic-sphere", far=foe(10)).do("ana cast vitriolic-sphere at far")
    assert game.lost("far") == 30
    assert game.until_turn_of("ana").until_turn_of("ana").lost("far") == 45


def test_a_nightmare_goes_on_until_a_save():
    game = casting("phantasmal-killer").do("ana cast phantasmal-killer at orc")
    assert game.until_turn_of("ana").lost("orc") == 24
    assert not game.until_turn_of("ana", d20=19)["orc"].conditions


def test_sleep_comes_with_the_second_failure():
    game = casting("sleep", elf=foe(2, 1, tags=["elf"])).do("ana cast sleep at imp")
    assert (list(game["imp"].conditions), list(game["elf"].conditions)) == (["incapacitated"], [])
    assert "unconscious" in game.until_turn_of("ana")["imp"].conditions
    assert list(game.do("gm damage imp 1")["imp"].conditions) == ["prone"]


def test_a_hex_adds_to_each_hit_and_moves_on():
    game = casting("hex", imp=foe(1, 1)).do("ana cast hex at orc with wis", "ana attack orc")
    assert game.lost("orc") == 9
    assert game.do("gm check orc wis").dice == ["2d20"]
    game.do("gm damage orc 191").until_turn_of("ana")
    assert game.do("ana hex at imp", "ana attack imp").lost("imp") == 9


@pytest.mark.parametrize(
    ("spell", "left"), [("cure-wounds", 90), ("healing-word", 90), ("power-word-heal", 0)]
)
def test_healing(spell, left):
    game = casting(spell).do("gm damage orc 100", f"ana cast {spell} at orc")
    assert game.lost("orc") == left


def test_any_creature_can_be_charmed():
    game = casting("charm-monster", orc=foe(1, tags=["dragon"])).do("ana cast charm-monster at orc")
    assert "charmed" in game["orc"].conditions


def test_vines_hold_and_pierce():
    game = casting("ensnaring-strike").do("ana cast ensnaring-strike at orc level 2", "ana end")
    assert (game.lost("orc"), "restrained" in game["orc"].conditions) == (6, True)
    assert not game.do("orc escape", d20=15)["orc"].conditions


def test_true_strike_is_an_attack_with_the_casters_ability():
    stats = {"int": 18, "pb": 3, "caster-level": 5}
    game = casting("true-strike", ana=caster(0, 0, "true-strike", stats=stats))
    assert game.refused("ana cast true-strike at imp")
    assert game.do("ana cast true-strike at orc", d20=3).lost("orc") == 6 + 4 + 3
    assert not game["ana"].conditions


@pytest.mark.parametrize(
    ("spell", "left"), [("color-spray", "blinded"), ("shocking-grasp", "unready")]
)
def test_what_a_spell_leaves(spell, left):
    assert list(casting(spell).do(f"ana cast {spell} at orc")["orc"].conditions) == [left]


def test_shocking_grasp_has_no_advantage_against_metal():
    game = casting("shocking-grasp", orc=foe(1, items={"chain-mail": {"worn": True}}))
    assert game.do("ana cast shocking-grasp at orc").dice[0] == "1d20"
