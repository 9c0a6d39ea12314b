"""Weapons, armour and adventuring gear."""

import pytest
from scripted import Fight, character, foe, hero
from srd5.characters.class_figures import ARMOUR, WEAPONS

STRONG = {"str": 18, "dex": 14, "con": 10}


def fighter(level=1, **keys):
    plain = {"stats": STRONG, "items": [], "without": ["fighting-style-defense"]}
    return character(0, 0, "fighter", level, **plain | keys)


def test_every_weapon_works_out_its_own_bonus_and_damage():
    """srd5.weapons"""
    rows = [row.split() for row in WEAPONS.split(",")]
    cast = {f"with-{name}": fighter(attacks=[name], at=None) for name, *_ in rows}
    fight = Fight(cast | {"orc": foe(1, hp=5000, defense=1, at=None, next_to=list(cast))}, map=None)
    for name, dice, score in rows:
        adds, before = 2 if score == "dex" else 4, fight.lost("orc")
        fight.do(f"with-{name} attack orc")
        count, _, sides = dice.partition("d")
        assert f": {12 + adds} against" in fight.log, name
        assert fight.dice[1:] == ([dice] if sides else []), name
        assert fight.lost("orc") - before == (3 * int(count) if sides else 1) + adds, name
        fight.do(f"with-{name} end")


def test_proficiency_counts_only_for_a_class_that_has_it():
    wizard = character(0, 0, "wizard", 1, stats=STRONG, attacks=["greataxe"])
    guard = hero(1, 1, stats=STRONG, attacks=["greataxe"])
    fight = Fight({"zed": wizard, "bo": guard, "orc": foe(1)})
    assert ": 14 against" in fight.do("zed attack orc").log
    assert ": 16 against" in fight.do("zed end", "bo attack orc").log


def test_a_weapon_with_its_own_damage_takes_nothing_from_the_library():
    own = {"greataxe": {"damage": "1d6"}}
    fight = Fight({"ana": hero(0, stats=STRONG, attacks=own), "orc": foe(1, defense=10)})
    assert ": 10 against" in fight.do("ana attack orc").log
    assert fight.lost("orc") == 3


def test_a_shield_keeps_a_longsword_in_one_hand_and_a_bow_out_of_use():
    ana = fighter(attacks=["longsword", "longbow"], items=["shield"])
    fight = Fight({"ana": ana, "orc": foe(1)})
    assert "shield" in fight.refused("ana attack orc with longbow").message
    assert fight.do("ana attack orc").dice == ["1d20", "1d8"]
    fight.until_turn_of("ana").do("ana doff shield")
    assert fight["ana"].stats["defense"] == 16  # It has the chain mail of its class.
    assert fight.until_turn_of("ana").do("ana attack orc").dice == ["1d20", "1d10"]


def test_a_crossbow_shoots_once_for_each_action():
    fight = Fight({"ana": fighter(5, attacks=["crossbow-heavy", "dagger"]), "orc": foe(3)})
    fight.do("ana attack orc")
    assert "once for each action" in fight.refused("ana attack orc").message
    fight.do("ana attack orc with dagger")


def test_a_heavy_weapon_hinders_the_small_and_a_lance_is_poor_up_close():
    small = Fight({"ana": fighter(attacks=["maul"], size="small"), "orc": foe(1)})
    assert small.do("ana attack orc").dice[0] == "2d20"
    for x, dice in ((1, "2d20"), (2, "1d20")):
        fight = Fight({"ana": fighter(attacks=["lance"]), "orc": foe(x)})
        assert fight.do("ana attack orc").dice[0] == dice


def test_a_net_restrains_and_is_the_only_attack():
    fight = Fight({"ana": fighter(5, attacks=["net", "dagger"]), "orc": foe(2)})
    fight.do("ana attack orc")
    assert ("restrained" in fight["orc"].conditions, fight.lost("orc")) == (True, 0)
    fight.refused("ana attack orc with dagger")
    assert "restrained" not in fight.do("ana end", "orc escape")["orc"].conditions


def test_every_armour_sets_defense():
    """srd5.armour"""
    cast = {
        name: fighter(stats={"dex": 18}, items=[name], at=[x, 0]) for x, name in enumerate(ARMOUR)
    }
    fight = Fight(cast | {"orc": foe(0, 5)})
    assert {name: fight[name].stats["defense"] for name in ARMOUR} == ARMOUR


def test_heavy_armour_slows_the_weak_and_is_loud():
    fight = Fight({"ana": fighter(stats={"str": 14}, items=["plate-armor"]), "orc": foe(5)})
    assert fight["ana"].budget["move"] == 20
    assert fight.do("gm check ana dex stealth").dice == ["2d20"]
    for verb in ("draw", "swap", "use", "drop"):
        assert "doff" in fight.refused(f"ana {verb} plate-armor").message
    assert "no time" in fight.refused("ana doff plate-armor").message


def test_armour_that_is_given_is_put_on_between_fights():
    fight = Fight({"ana": fighter(items=["chain-mail"])}).do("gm give ana plate-armor")
    assert (fight["ana"].stats["defense"], fight.game.state["seconds"]) == (16, 0)
    fight.do("ana don plate-armor")
    assert (fight["ana"].stats["defense"], fight.game.state["seconds"] // 60) == (18, 10)


def test_unfamiliar_armour_hinders_and_stops_spells():
    fight = Fight({"zed": character(0, 0, "wizard", 1, items=["chain-shirt"]), "orc": foe(1)})
    fight.refused("zed cast fire-bolt at orc")
    assert fight.do("gm save zed dex", "gm save zed wis", "zed attack orc", d20=1).dice == [
        "2d20",
        "1d20",
        "2d20",
    ]


@pytest.mark.parametrize(
    ("flask", "kind", "lost"),
    [
        ("acid-vial", "humanoid", 6),
        ("holy-water-flask", "undead", 6),
        ("holy-water-flask", "humanoid", 0),
    ],
)
@pytest.mark.parametrize("command", ["ana use {} on orc", "ana attack orc with {}"])
def test_a_flask_is_thrown_with_dex_and_breaks(flask, kind, lost, command):
    fight = Fight({"ana": fighter(items=[flask]), "orc": foe(4, tags=[kind])})
    assert ": 12 against" in fight.do(command.format(flask)).log
    assert (fight.lost("orc"), flask in fight["ana"].items) == (lost, False)
    fight.until_turn_of("ana").do("ana move to 3,0").refused(f"ana pick-up {flask}")


def test_alchemists_fire_burns_until_it_is_smothered_and_oil_feeds_it():
    fight = Fight({"ana": fighter(2, items=["alchemists-fire-flask", "oil-flask"]), "orc": foe(3)})
    fight.do(
        "ana use oil-flask on orc", "ana end", "orc end", "ana use alchemists-fire-flask on orc"
    )
    assert fight.do("ana end").lost("orc") == 3 + 5
    assert fight.until_turn_of("orc").lost("orc") == 11
    assert fight.do("orc smother").until_turn_of("orc").lost("orc") == 11


def test_burning_oil_hurts_once_a_turn():
    fight = Fight({"ana": fighter(items=["oil-flask"]), "orc": foe(2)})
    fight.do("ana pour oil-flask on 1,0", "ana end", "orc move to 1,0", "orc end")
    assert fight.lost("orc") == 5


def test_caltrops_stop_and_lame_all_but_the_careful():
    fight = Fight({"ana": fighter(items=["caltrops"]), "orc": foe(3), "imp": foe(4)}, map=["....."])
    fight.do("ana use caltrops on 1,0", "ana end", "orc move to 1,0")
    assert (fight.lost("orc"), fight["orc"].budget["move"], fight["orc"].stats["speed"]) == (
        1,
        0,
        20,
    )
    assert fight.do("gm heal orc 1")["orc"].stats["speed"] == 30
    fight.do("gm remove orc", "imp tread-carefully", "imp move to 1,0")
    assert (fight.lost("imp"), fight["imp"].budget["move"]) == (0, 0)


def test_ball_bearings_topple_and_a_trap_holds():
    ana = fighter(items=["ball-bearings", "hunting-trap"])
    fight = Fight({"ana": ana, "orc": foe(4)}, map=["....."])
    fight.do("ana use ball-bearings on 2,0", "ana end", "orc move to 2,0", d20=5)
    assert "prone" in fight["orc"].conditions
    fight.do("orc end", "ana use hunting-trap on 1,0", "ana end", "orc move to 1,0", d20=5)
    fight.refused("orc move to 2,0")
    assert "caught-in-trap" not in fight.do("orc pry-open", d20=13)["orc"].conditions


def test_a_healers_kit_needs_no_check():
    fight = Fight({"ana": fighter(items=["healers-kit"]), "bo": hero(1, hp=5), "orc": foe(9)})
    fight.refused("ana use healers-kit on bo")
    fight.do("gm damage bo 5", "ana use healers-kit on bo")
    assert ("stable" in fight["bo"].conditions, fight.dice) == (True, [])


def test_poison_on_a_blade_and_antitoxin_against_it():
    ana = fighter(attacks=["rapier"], items=["poison-basic-vial"])
    fight = Fight({"ana": ana, "orc": foe(1, items=["antitoxin-vial"], defense=1)})
    fight.do("ana use poison-basic-vial", "ana end", "orc use antitoxin-vial", "orc end")
    assert fight.do("ana attack orc", d20=5).dice == ["1d20", "1d8", "2d20", "1d4"]
    assert fight.lost("orc") == 7 + 3
