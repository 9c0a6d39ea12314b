"""What the default bot makes of cover, zones, edges, boons and slots."""

import pytest
from skirmishes import BOW, FIELD, bot, caster, hero, played

import turnwright
from turnwright.bots import play
from turnwright.encounters import load_encounter, read_encounter

PILLAR = [*FIELD[:4], *["." * 12 + "#" + "." * 11] * 2, *FIELD[6:]]


def test_an_archer_ducks_after_each_shot_and_comes_out_for_the_next():
    cast = {"imp": bot(14, 7, attacks=BOW), "ana": hero(1, 5, attacks=BOW)}
    game, log = played(cast, rounds=3, map=PILLAR)
    assert log.count("Imp attacks") == 3
    with pytest.raises(turnwright.Refused):
        game.do("ana attack imp")


def test_a_goblin_hides_once_it_has_shot():
    imp = {"monster": "goblin", "at": [14, 7], "bot": True, "skills": {"stealth": 30}}
    _, log = played({"imp": imp, "ana": hero(1, 5, attacks=BOW)}, rounds=2, map=PILLAR)
    assert log.index("Imp attacks") < log.index("Imp is hidden")


@pytest.mark.parametrize("fog", [True, False])
def test_it_looks_where_an_enemy_was_seen_to_hide(fog):
    cast = {"ana": hero(13, 6, skills={"stealth": 30}), "imp": bot(1, 5)}
    _, log = played(cast, "ana move to 13,4", "ana hide", rounds=4, map=PILLAR, fog=fog)
    assert "Ana is hidden" in log
    assert "Imp attacks Ana" in log


def test_it_goes_round_thorns():
    ana = caster(2, 5, "spike-growth", side="party", bot=False)
    game, log = played({"ana": ana, "imp": bot(14, 5)}, "ana cast spike-growth at 8,5", rounds=3)
    assert "Imp attacks Ana" in log
    assert game.creature("imp").hp == 60


def test_it_steps_out_of_a_beam():
    cast = {
        "ana": caster(2, 5, "moonbeam", side="party", bot=False),
        "imp": bot(14, 5, attacks=BOW),
    }
    _, log = played(cast, "ana cast moonbeam at imp", rounds=3)
    assert log.count("Imp is in the area") == 1


def test_it_moves_its_beam_after_one_who_has_left_it():
    cast = {"imp": caster(14, 5, "moonbeam", "produce-flame"), "ana": hero(3, 5)}
    assert "moonbeam moves to 3,10" in played(cast, "ana move to 3,10", rounds=2)[1]


def test_a_blade_goes_at_the_prone_and_an_arrow_at_the_standing():
    down = {"conditions": ["prone"]}
    assert "attacks Bo" in played({"imp": bot(5), "ana": hero(4), "bo": hero(6, **down)})[1]
    cast = {"imp": bot(15, attacks=BOW), "ana": hero(5, **down), "bo": hero(4, 3)}
    assert "attacks Bo" in played(cast)[1]


def test_a_wolf_bites_the_one_that_its_pack_is_at():
    wolf = {"monster": "wolf", "at": [5, 5], "bot": True}
    cast = {"imp": wolf, "ana": hero(4, 5), "bo": hero(6, 5), "pal": hero(7, 5, side="foes")}
    assert "attacks Bo" in played(cast)[1]


def test_it_lets_the_spellbound_lie():
    imp = caster(20, 5, "hypnotic-pattern", "fire-bolt")
    dull, sharp = {"saves": {"wis": -20}}, {"saves": {"wis": 20}}
    cast = {
        "imp": imp,
        "ana": hero(8, 5, **dull),
        "cy": hero(7, 5, **dull),
        "bo": hero(8, 6, **sharp),
    }
    _, log = played(cast, rounds=3)
    assert "Ana is spellbound" in log
    assert log.count("attacks Bo") == 2


@pytest.mark.parametrize(
    ("spell", "sign"), [("conjure-animals", "appears"), ("haste", "Pal is hasted")]
)
def test_it_summons_and_hastens(spell, sign):
    pal = {"class": "fighter", "level": 5, "at": [19, 5], "bot": True}
    cast = {"imp": caster(20, 5, spell, "fire-bolt"), "pal": pal, "ana": hero(12, 5, hp=200)}
    assert sign in played(cast)[1]


def test_it_takes_temporary_hit_points_while_the_enemy_is_far_off():
    game, _ = played({"imp": caster(2, 5, "false-life"), "ana": hero(23, 5)})
    assert game.creature("imp").resources["temp-hp"] > 0


def test_the_last_hit_points_are_taken_by_what_cannot_miss():
    cast = {"imp": caster(14, 5, "fire-bolt", "magic-missile"), "ana": hero(5, 5, hp=3, defense=18)}
    assert "casts magic-missile." in played(cast)[1]


def test_no_darts_go_at_one_who_would_raise_a_shield():
    ana = caster(5, 5, "shield", side="party", bot=False)
    _, log = played({"imp": caster(14, 5, "fire-bolt", "magic-missile"), "ana": ana})
    assert "casts fire-bolt" in log


def test_concentration_on_nothing_is_no_bar_to_another_spell():
    imp = caster(14, 5, "conjure-animals", "fire-bolt", conditions=["concentrating"])
    assert "appears" in played({"imp": imp, "ana": hero(3, 5, hp=150)})[1]


def test_a_cure_for_oneself_is_not_given_to_a_friend():
    wind = {"wind": {"time": "bonus", "on-self": True, "heal": 10, "uses": 1}}
    cast = {"imp": bot(5, abilities=wind), "pal": bot(5, 1, hp=3, max_hp=40), "ana": hero(4)}
    assert played(cast)[0].creature("pal").hp == 3


@pytest.mark.parametrize(("ahead", "spent"), [(0, True), (3, False)])
def test_slots_are_kept_from_an_easy_fight_if_more_are_to_come(ahead, spent):
    mage = caster(0, 0, "fire-bolt", "fireball", side="party")
    rats = bot(12, 5, hp=12, count=2, attacks={"bite": {"bonus": 0, "damage": 1}})
    encounter = {"rules": "srd5", "map": FIELD, "creatures": {"mage": mage, "rat": rats}}
    start = read_encounter(encounter, None).state
    start.fights_ahead = ahead
    assert (play.fight(start, 1, 0, 2).creatures[1].resources["slot-3"] < 2) == spent


def test_it_foresees_evasion():
    def cast_at(**keys):
        mage = caster(1, 1, "lightning-bolt", "magic-missile", speed=0)
        return played({"mage": mage, "ana": hero(9, 1, saves={"dex": 0}, **keys)})[1]

    assert "casts lightning-bolt" in cast_at()
    assert "casts magic-missile" in cast_at(features=["evasion"])


def test_it_does_not_throw_past_an_enemy_at_its_elbow():
    spear = {"bonus": 5, "damage": 9, "reach": 5, "range": 30, "count": 5}
    imp = bot(5, 5, speed=0, attacks={"club": {"bonus": 5, "damage": 4}, "spear": spear})
    cast = {"imp": imp, "ana": hero(4, 5, defense=19), "bo": hero(9, 5, defense=14)}
    assert "Imp attacks Ana" in played(cast)[1]


def hall():
    squares = {"fighter": [2, 3], "rogue": [1, 1], "cleric": [1, 4], "wizard": [0, 6]}
    cast = {x: {"side": "party", "class": x, "level": 5, "at": at} for x, at in squares.items()}
    cast["dragon"] = {"monster": "young-green-dragon", "at": [16, 3]}
    rows = [f"....{mark}.......{mark}......." for mark in ".#...#.."]
    return read_encounter({"rules": "srd5", "map": rows, "creatures": cast}, None)


@pytest.mark.parametrize(("example", "number"), [("dragon", 0), ("dragon", 2), ("", 8)])
def test_nobody_walks_to_and_fro(example, number):
    start = (load_encounter(example) if example else hall()).state
    start.talking = True
    walk = []
    for line in play.fight(start, 1, number, 2).lines:
        if " moves to " in line.text and "area" not in line.text:
            walk.append(line.text.partition(" (")[0])
            assert walk.count(walk[-1]) <= 2
        elif line.text.endswith("'s turn."):
            walk = []
