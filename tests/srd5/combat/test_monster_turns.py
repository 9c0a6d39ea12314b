"""Multiattack, and what a monster does outside its turn."""

import pytest
from scripted import Fight, foe, hero, monster

import turnwright

NATURAL = {"bonus": 30, "tags": ["natural"]}
ARMS = {
    "bite": NATURAL | {"damage": 10},
    "claw": NATURAL | {"damage": 1},
    "tail": NATURAL | {"damage": 7},
}
CALM = {"reactions": {"default": "never"}}


def beast(bo=4, **abilities):
    abilities = abilities or {"multiattack": {"sequence": ["bite", "claw", "claw"]}}
    cast = {"ana": hero(0, **CALM), "bo": hero(bo, **CALM)}
    return Fight({"orc": foe(1, attacks=ARMS, abilities=abilities), **cast})


def test_a_multiattack_is_made_one_attack_at_a_time():
    fight = beast().do("orc attack ana with claw", "orc move to 3,0", "orc attack bo")
    for deed in ("attack bo with bite", "attack bo with tail", "shove bo"):
        assert fight.refused(f"orc {deed}").rule == "srd5.multiattack"
    fight.do("orc attack bo").refused("orc attack bo with claw")
    assert (fight.lost("ana"), fight.lost("bo")) == (1, 11)
    assert fight.until_turn_of("orc").do("orc ability multiattack at bo").lost("bo") == 23


def test_an_attack_that_is_in_no_multiattack_starts_none():
    beast().do("orc attack ana with tail").refused("orc attack ana with claw")


def test_the_attacks_must_all_fit_one_multiattack():
    ways = {"maul": {"sequence": ["bite", "claw"]}, "lash": {"sequence": ["claw", "tail", "tail"]}}
    fight = beast(**ways).do("orc attack ana with claw", "orc attack ana with tail")
    fight.refused("orc attack ana with bite")
    assert fight.do("orc attack ana").lost("ana") == 15


@pytest.mark.parametrize("order", [1, -1])
def test_an_ability_can_be_a_part(order):
    fight = beast(roar={"range": 30, "damage": 3}, multiattack={"sequence": ["roar", "bite"]})
    fight.do(*["orc ability roar at bo", "orc attack ana"][::order]).refused(
        "orc ability roar at bo"
    )
    assert (fight.lost("ana"), fight.lost("bo")) == (10, 3)


def test_each_creature_named_gets_an_attack():
    fight = beast(bo=2).do("orc ability multiattack at ana bo")
    assert (fight.lost("ana"), fight.lost("bo")) == (11, 1)


def test_attacks_with_nobody_in_reach_are_kept():
    fight = beast().do("gm set ana hp 11", "orc ability multiattack at ana", "orc move to 3,0")
    fight.do("orc attack bo").refused("orc attack bo")
    assert fight.lost("bo") == 1


def test_a_bot_moves_on_with_what_is_left():
    orc = foe(1, attacks=ARMS, abilities={"all": {"sequence": ["bite", "claw", "claw"]}}, bot=True)
    cast = {"orc": orc, "ana": hero(0, hp=1), "bo": hero(4)}
    encounter = {
        "rules": "srd5",
        "map": ["." * 6],
        "order": ["orc", "bo", "ana"],
        "creatures": cast,
    }
    assert turnwright.open(encounter, seed=1).creature("bo").hp < 200


def test_the_slowed_take_an_action_or_a_bonus_action_and_make_one_attack():
    fight = beast().do("gm add orc slowed", "gm grant orc nimble-escape", "orc attack ana")
    fight.refused("orc attack ana with claw")
    fight.refused("orc disengage")
    fight.until_turn_of("orc").do("orc disengage as bonus").refused("orc attack ana")
    assert fight["orc"].budget["move"] == 15


LAIR = {name: {"time": "lair", "range": 99, "damage": 1} for name in ("quake", "steam")}


def test_a_lair_action_comes_at_20_loses_ties_and_is_not_repeated():
    """srd5.lair: once a round."""
    cast = {"ana": hero(0), "bo": hero(1), "orc": foe(9, abilities=LAIR)}
    game = turnwright.open({"rules": "srd5", "map": ["." * 10], "creatures": cast}, dice="manual")
    for command in ("roll 20", "roll 19", "roll 5"):
        game.do(command)
    for used, barred in (("quake", ""), ("steam", "quake"), ("quake", "steam")):
        assert (game.prompt.kind, game.prompt.who) == ("turn", ["ana"])
        game.do("ana end")
        assert not barred or game.check(f"orc react lair {barred} at ana").rule == "srd5.lair"
        game.do(f"orc react lair {used} at ana")
        game.do("bo end")
        assert game.check(f"orc ability {used} at ana")
        game.do("orc end")
    assert game.creature("ana").hp == 197


@pytest.mark.parametrize(
    ("conditions", "offered"), [([], ["lair"]), (["surprised"], []), (["stunned"], [])]
)
def test_a_lair_action_needs_an_able_creature(conditions, offered):
    fight = Fight({"ana": hero(0), "orc": foe(9, abilities=LAIR, conditions=conditions)})
    assert fight.offered == offered


def test_a_surprised_monster_keeps_its_legendary_resistance():
    hex_ = {"hex": {"range": 99, "save": "wis", "mark": 30, "inflicts": ["poisoned"]}}
    dragon = monster(9, 0, "adult-red-dragon", conditions=["surprised"])
    fight = Fight({"ana": hero(0, abilities=hex_), "dragon": dragon})
    fight.do("ana ability hex at dragon", "ana end", take=["legendary-resistance"])
    assert (fight.offered, fight["dragon"].conditions) == (["legendary-resistance"], ["surprised"])


def legend(**lash):
    return foe(1, stats={"legendary": 3}, abilities={"lash": {"time": "legendary"} | lash})


def test_a_legendary_action_follows_a_dying_turn_but_not_a_dead_one():
    cast = {"orc": legend(sequence=["sword"]), "ana": hero(5), "rat": foe(9), "bo": hero(0)}
    fight = Fight(cast).do("gm damage ana 200", "gm damage rat 200", "orc end")
    assert fight.offered == ["legendary"]


def test_a_legendary_action_that_is_only_a_ruling_is_claimed():
    fight = Fight({"ana": hero(0), "bo": hero(5), "orc": legend(ruling="It casts a spell.")})
    assert fight.do("ana end").offered == []
    assert len(fight.do("orc react legendary lash").rulings) == 1


@pytest.mark.parametrize(("tags", "dice"), [([], "1d20"), (["magical"], "2d20")])
def test_magic_resistance_covers_magical_abilities(tags, dice):
    gaze = {"gaze": {"range": 30, "save": "wis", "inflicts": ["charmed"], "tags": tags}}
    fight = Fight({"ana": hero(0, abilities=gaze), "orc": foe(1, features=["magic-resistance"])})
    assert fight.do("ana ability gaze at orc").dice == [dice]


@pytest.mark.parametrize(("x", "offered"), [(1, ["flourish"]), (9, [])])
def test_a_reaction_can_stay_quiet_while_it_touches_nobody_else(x, offered):
    steps = [
        {"apply": "invisible"},
        {"for each": "enemy where self reaches it", "do": [{"damage": 1}]},
    ]
    flourish = {"on": "turn-end by enemy", "quiet alone": True, "do": steps}
    rules = {"extends": "srd5", "reactions": {"flourish": flourish}}
    assert Fight({"ana": hero(0), "orc": foe(x)}, rules=rules).do("ana end").offered == offered
