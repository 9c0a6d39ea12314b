"""Bodies that share a space, and the limits that a stat block puts on an action."""

from scripted import Fight, foe, hero

CORRIDOR = ["......"]


def test_a_swarm_shares_a_space_both_ways():
    fight = Fight({"bats": foe(0, tags=["swarm"]), "ana": hero(1), "bo": hero(2)}, map=CORRIDOR)
    fight.do("bats move to 1,0", "bats move to 3,0", "bats end", "ana end", "bo move to 3,0")
    assert fight["bats"].at == fight["bo"].at == (3, 0)


def test_swarms_are_set_down_apart():
    fight = Fight({"bats": foe(0, tags=["swarm"], count=2), "ana": hero(5)})
    assert fight["bats1"].at != fight["bats2"].at


def test_the_incorporeal_pass_through_but_cannot_stay():
    fight = Fight({"ghost": foe(0, tags=["incorporeal"]), "ana": hero(1)}, map=CORRIDOR)
    fight.refused("ghost move to 1,0")
    assert fight.do("ghost move to 2,0")["ghost"].budget["move"] == 15


def test_the_amorphous_do_not_squeeze():
    ooze = foe(0, size="large", tags=["amorphous"])
    fight = Fight({"ooze": ooze, "ana": hero(5)}, map=["..........", "..######.."])
    fight.do("ooze move to 3,0", "ooze attack ana")
    assert (fight["ooze"].budget["move"], fight.dice[0]) == (15, "1d20")


def test_a_modifier_can_ask_what_a_save_is_against():
    fear = {"range": 30, "save": "wis", "on fail": [{"inflict": "frightened"}]}
    venom = {"range": 30, "save": "con", "damage": 4, "type": "poison", "time": "bonus"}
    bold = {"modifiers": [{"roll": "save", "if": 'threatens("frightened")', "give": "advantage"}]}
    fight = Fight(
        {
            "imp": foe(0, abilities={"fear": fear, "venom": venom}),
            "ana": hero(1, features=["bold"]),
        },
        rules={"extends": "srd5", "features": {"bold": bold}},
    )
    assert fight.do("imp ability fear at ana", "imp ability venom at ana").dice == ["2d20", "1d20"]


def test_damage_is_known_as_it_was_rolled():
    trigger = {
        "on": "harming against self",
        "do": [{"heal": 'rolled-as("slashing")', "to": "self"}],
    }
    ooze = foe(1, hp=10, max_hp=50, immunities=["slashing"], features=["soak"])
    rules = {"extends": "srd5", "features": {"soak": {"triggers": [trigger]}}}
    assert Fight({"ana": hero(0), "ooze": ooze}, rules=rules).do("ana attack ooze")["ooze"].hp == 16


def test_an_action_is_limited_by_its_user_and_its_target():
    attacks = {
        "nip": {"bonus": 5, "damage": 1, "target-size": "small"},
        "kick": {"bonus": 5, "damage": 1, "usable-if": "self.hp < 9"},
        "slap": {"bonus": 5, "damage": 1, "unless-target": ["prone"]},
    }
    fight = Fight({"orc": foe(0, attacks=attacks), "ana": hero(1, conditions=["prone"])})
    for name in attacks:
        assert "cannot be used" in fight.refused(f"orc attack ana with {name}").message


def test_the_deaf_do_not_hear_a_howl():
    howl = {"area": "30 ft aura", "damage": 4, "noticed-by": "hearing"}
    ana, bo = hero(1, conditions=["deafened"]), hero(2)
    fight = Fight({"orc": foe(0, abilities={"howl": howl}), "ana": ana, "bo": bo})
    assert (fight.do("orc ability howl").lost("ana"), fight.lost("bo")) == (0, 4)


def test_getting_out_of_a_corpse_takes_movement():
    gulp = {"bonus": 30, "inflicts": ["grappled"], "swallow": {"damage": 1, "way-out": 10}}
    fight = Fight({"toad": foe(0, attacks={"gulp": gulp}), "ana": hero(1), "orc": foe(9)})
    fight.do("toad attack ana", "gm damage toad 200")
    assert "swallowed" not in fight["ana"].conditions and fight["ana"].budget["move"] == 20


def test_sapped_strength_comes_back_with_a_rest():
    fight = Fight(
        {"shade": foe(0, attacks={"touch": {"bonus": 30, "saps": "1d4"}}), "ana": hero(1)}
    )
    assert fight.do("shade attack ana")["ana"].stats["str"] == 7
    assert fight.do("gm damage shade 200", "gm rest short")["ana"].stats["str"] == 10
