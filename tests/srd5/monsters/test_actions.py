"""The unusual actions of monsters. A d20 shows 10 and any other die 3, unless a test says."""

import pytest
from scripted import Fight, foe, hero, monster


def duel(name, at=1, **keys):
    return Fight({"it": monster(at, 0, name), "ana": hero(0, **keys), "bo": hero(0, 1)})


def has(fight, who, condition):
    return condition in fight[who].conditions


def test_a_stirge_drinks_its_fill():
    fight = duel("stirge").do("it attack ana")
    assert fight.until_turn_of("it").lost("ana") == 12
    fight.refused("it attack ana")
    assert fight.until_turn_of("it").lost("ana") == 18 and not has(fight, "it", "attached")


def test_a_cloaker_blinds_shares_its_wounds_and_is_pried_off():
    fight = Fight({"it": monster(1, 0, "cloaker"), "ana": hero(0), "bo": hero(0, 1)}, light="dim")
    fight.do("gm add ana prone", "it attack ana with bite").until_turn_of("bo")
    assert has(fight, "ana", "blinded") and fight.do("bo attack it").lost("ana") == 9 + 3
    fight.until_turn_of("ana").do("ana pry", d20=16)
    assert not has(fight, "ana", "blinded") and not has(fight, "it", "attached")


def test_a_darkmantle_goes_with_its_victim():
    fight = (
        duel("darkmantle").do("it attack ana").until_turn_of("ana").do("ana move to 0,4 via 1,2")
    )
    assert fight["it"].at[1] >= 3
    assert not has(fight.until_turn_of("it").do("it detach"), "it", "attached")


def test_a_cube_engulfs_and_digests():
    fight = duel("gelatinous-cube", 2).do("it ability engulf at ana")
    assert fight.until_turn_of("it").lost("ana") == 9 + 18 and has(fight, "ana", "engulfed")
    fight.until_turn_of("ana").do("ana escape", d20=20)
    assert not has(fight, "ana", "engulfed") and fight["ana"].at != fight["it"].at


def test_a_mound_engulfs_after_two_slams():
    fight = duel("shambling-mound").do("it ability multiattack at ana")
    assert fight.until_turn_of("it").lost("ana") == 30 and has(fight, "ana", "blinded")
    assert not has(fight.until_turn_of("ana").do("ana escape", d20=20), "ana", "engulfed")


def test_whelm():
    fight = duel("water-elemental").do("it ability whelm at ana")
    assert fight.until_turn_of("it").lost("ana") == 20 and has(fight, "ana", "restrained")


def test_a_whirlwind_flings():
    fight = Fight({"it": monster(5, 5, "air-elemental"), "ana": hero(7, 5)})
    fight.do("it ability whirlwind at ana")
    assert (fight.lost("ana"), has(fight, "ana", "prone")) == (11, True)
    assert fight["ana"].at != (7, 5)


def test_a_kraken_flings_into_a_wall():
    fight = Fight({"it": monster(0, 0, "kraken"), "ana": hero(4, 1)}, map=["." * 9 + "#"] * 4)
    fight.do("it attack ana with tentacle", "gm force it ability fling at ana")
    assert (fight["ana"].at, fight.lost("ana")) == ((8, 1), 19 + 6)


def test_a_roper_reels_in():
    fight = duel("roper", 8).do("it attack ana with tendril").until_turn_of("it")
    assert fight.do("it ability reel")["ana"].at[0] == 5


def test_an_infernal_wound_deepens_until_it_is_stanched():
    fight = duel("bearded-devil").do("it attack ana with glaive").until_turn_of("it")
    assert fight.do("it attack ana with glaive").until_turn_of("ana").lost("ana") == 6 + 3 + 6 + 6
    assert not has(fight.do("ana stanch", d20=12), "ana", "infernal-wound")


def test_an_aboleth_enslaves_until_harm_frees():
    fight = duel("aboleth", 3).do("it ability enslave at ana")
    assert has(fight, "ana", "enslaved")
    assert not has(fight.do("gm damage ana 1", d20=20), "ana", "charmed")


def test_a_harpy_draws_its_hearers_while_it_sings():
    fight = duel("harpy", 9).do("it ability luring-song").until_turn_of("ana")
    assert fight["ana"].at[0] == 6
    fight.until_turn_of("it").do("it end")
    assert not has(fight, "ana", "charmed")


def test_a_ghost_possesses_until_the_body_falls():
    fight = duel("ghost").do("it ability possession at ana")
    assert has(fight, "ana", "possessed") and has(fight, "it", "possessing")
    assert not has(fight.do("gm damage ana 200"), "it", "possessing")


def test_three_roars():
    fight = duel("androsphinx", 3).do("it ability roar")
    assert has(fight, "ana", "frightened") and not has(fight, "ana", "paralyzed")
    assert has(fight.until_turn_of("it").do("it ability roar"), "ana", "paralyzed")
    assert fight.until_turn_of("it", d20=20).do("it ability roar").lost("ana") == 24


def test_a_lich_casts_a_cantrip_between_turns():
    fight = duel("lich", 9).do("it end", "ana end", take=["legendary-cantrip ray-of-frost at ana"])
    assert fight.lost("ana") == 12


def test_leadership_adds_a_d4():
    fight = Fight({"it": monster(3, 0, "knight"), "orc": foe(1), "ana": hero(0)})
    assert fight.do("it ability leadership", "it end", "orc attack ana").dice[0] == "1d20+1d4"


def test_a_fetid_cloud():
    fight = duel("dretch").do("it ability fetid-cloud").until_turn_of("ana")
    assert has(fight, "ana", "poisoned")


def test_a_djinnis_whirlwind_carries_off():
    fight = duel("djinni", 9).do("it ability create-whirlwind at 0,0").until_turn_of("it")
    assert fight.do("it ability move-whirlwind at 4,6")["ana"].at[1] >= 5


def test_a_bulette_leaps():
    fight = duel("bulette", 5).do("it ability deadly-leap at ana")
    assert (fight.lost("ana"), has(fight, "ana", "prone")) == (26, True)
    duel("bulette").refused("it ability deadly-leap at ana")


def test_a_blink_dog_bites_where_it_lands():
    fight = Fight({"it": monster(7, 0, "blink-dog"), "ana": hero(0)})
    assert fight.do("it ability teleport to 1,0").lost("ana") == 4


def test_a_balors_critical_hit_rolls_three_times():
    assert duel("balor", 2).do("it attack ana", d20=20).lost("ana") == 18 * 3 + 8


def test_a_priest_spends_a_slot_on_its_mace():
    fight = duel("priest").do("it ability divine-eminence level 2", "it attack ana")
    assert (fight.lost("ana"), fight["it"].resources["slot-2"]) == (3 + 12, 2)


def test_a_tyrannosaur_cannot_use_both_on_one():
    fight = Fight({"it": monster(1, 0, "tyrannosaurus-rex"), "ana": hero(0)})
    assert fight.do("it ability multiattack at ana").lost("ana") == 19


def test_phantasms_draw_blows():
    fight = Fight({"it": monster(1, 0, "cloaker"), "ana": hero(0)}, light="dim")
    fight.do("it ability phantasms", "it end", "ana attack it")
    assert fight.lost("it") == 0 and fight.game.state["creatures"]["it"]["levels"]["phantasms"] == 2


def test_mummy_rot_wastes_day_by_day():
    fight = duel("mummy").do("it attack ana", "gm damage it 200", "gm rest long")
    assert fight["ana"].max_hp == 191


def test_a_clay_golems_blow_outlasts_a_rest():
    fight = duel("clay-golem").do("it attack ana", "gm damage it 200", "gm rest long")
    assert fight["ana"].max_hp == 189


def test_a_kiss_drains_even_on_a_save():
    fight = duel("succubus-incubus").do("it ability charm at ana").until_turn_of("it")
    assert fight.do("it ability draining-kiss at ana", d20=20)["ana"].max_hp == 190


def test_a_vampire_calls_swarms():
    fight = duel("vampire-vampire", 9).do("it ability children-of-the-night", face=1)
    assert "swarm-of-bats2" in fight.until_turn_of("it", face=1).game.state["order"]


def test_a_wraith_raises_the_slain():
    fight = duel("wraith").do("gm damage ana 400", "it ability create-specter at ana")
    assert "specter1" in fight.game.state["order"]


def test_a_dragon_takes_a_lesser_shape_and_its_own_again():
    fight = duel("ancient-gold-dragon", 3).do("it ability change-shape with wolf")
    assert (fight["it"].hp, fight["it"].stats["str"], fight["it"].stats["cha"]) == (546, 12, 28)
    assert fight.until_turn_of("it").do("it true-form")["it"].stats["str"] == 30


def test_a_glabrezu_casts_after_two_pincers():
    fight = duel("glabrezu").do("it ability multiattack-2 at ana")
    fight.refused("it attack ana")
    fight.do("it cast darkness at 9,9")


def test_a_giant_catches_a_rock():
    rock = {"rock": {"bonus": 30, "range": 60, "damage": 9, "type": "bludgeoning"}}
    fight = duel("stone-giant", 5, attacks=rock).until_turn_of("ana")
    assert fight.do("ana attack it", take=["rock-catching"]).lost("it") == 0


def test_an_unnerving_mask():
    fight = duel("chain-devil").until_turn_of("ana", take=["unnerving-mask"])
    assert has(fight, "ana", "frightened") and not has(fight.do("ana end"), "ana", "frightened")


def test_a_mimic_sticks():
    fight = duel("mimic").do("gm add it transformed", "it attack ana with pseudopod")
    assert fight.until_turn_of("ana").do("ana escape").dice == ["2d20"]


@pytest.mark.parametrize(
    ("name", "command"),
    [
        ("behir", "it attack ana with constrict"),
        ("octopus", "it ability ink-cloud"),
        ("wyvern", "it ability multiattack-2 at ana"),
    ],
)
def test_what_cannot_be_used_now(name, command):
    fight = Fight({"it": monster(3, 0, name), "ana": hero(0, size="huge")})
    assert "cannot be used" in fight.refused(command).message


def test_pulling_a_friend_out_of_a_cube_burns():
    fight = duel("gelatinous-cube").do("it ability engulf at ana").until_turn_of("bo")
    fight.do("bo pry ana", d20=12)
    assert fight.lost("bo") == 9 and not has(fight, "ana", "engulfed")


def test_steam_scalds_under_water():
    fight = duel("dragon-turtle", 3, conditions=["underwater"])
    assert fight.do("it ability steam-breath at ana").lost("ana") == 45


def test_a_rakshasas_curse_spoils_rest():
    fight = duel("rakshasa").do("it attack ana", "gm damage it 200", "gm rest long")
    assert fight.lost("ana") == 8


def test_a_refusal_says_what_is_needed():
    assert "needs dim light" in duel("cloaker").refused("it ability phantasms").message
