"""The default bot keeps what spends a resource for its moment."""

from scripted import Fight, foe, hero

RULES = {
    "extends": "srd5",
    "conditions": {
        "fierce": {"modifiers": [{"damage": "blow", "add": 3}]},
        "wary": {"modifiers": [{"roll": "attack against self", "give": "disadvantage"}]},
    },
    "actions": {
        "bristle": {"spends": {"ire": 1}, "do": [{"apply": "fierce", "until": "1 min"}]},
        "hasten": {"spends": {"wind": 1}, "once": "turn", "do": [{"gain": "action"}]},
        "brace": {"spends": {"grit": 1}, "do": [{"apply": "wary", "until": "start of own turn"}]},
    },
}
FULL = {"ire": 1, "wind": 1, "grit": 1}


def after_a_turn(x, **keys):
    ana = hero(0, bot=True, resources=FULL, max_hp=200, **keys)
    return Fight({"orc": foe(x), "ana": ana}, rules=RULES).do("orc end")


def test_nothing_is_spent_while_no_enemy_can_be_reached():
    assert after_a_turn(25)["ana"].resources == FULL


def test_a_boon_comes_before_the_blow_and_a_second_action_after_it():
    fight = after_a_turn(5)
    assert fight["ana"].resources == {"ire": 0, "wind": 0, "grit": 1}
    assert fight.lost("orc") == 2 * (6 + 3)


def test_a_guard_is_kept_until_it_is_badly_hurt():
    assert after_a_turn(1, hp=90)["ana"].resources["grit"] == 0


def test_a_dash_is_not_worth_a_resource():
    sprint = {"cost": "bonus", "spends": {"wind": 1}, "do": [{"gain": {"move": 30}}]}
    ana = hero(0, bot=True, resources=FULL)
    rules = {"extends": "srd5", "actions": {"sprint": sprint}}
    assert Fight({"orc": foe(25), "ana": ana}, rules=rules).do("orc end")["ana"].resources == FULL
