"""Play between fights, the offer of the next one, and rests."""

import pytest
from tabletop import fighter

import turnwright

GAMES = ["psr", "fourslot", "threat", "systemrpg", "srd5"]
ROOMS = ["....#......", "....+......", "....#......"]
CORNER = ["..........", "#########.", ".........."]


def won(table, rules="srd5", ana=None, bo=None, **keys):
    """Ana and Bo, with the orc just felled beside them."""
    creatures = {
        "ana": fighter("party", (0, 0), **ana or {}),
        "bo": fighter("party", (0, 1), **bo or {}),
        "orc": fighter("foes", (1, 1), items={"key": {}}),
    }
    game = table.start(rules, creatures, **keys)
    table.play("gm damage orc 20")
    assert table.asked == "over"
    return game


def exploring(table, rules="srd5", map=ROOMS, **others):
    creatures = {"ana": fighter("party", (3, 1 if map is ROOMS else 0))} | others
    return table.start(rules, creatures, map=map, start="between")


@pytest.mark.parametrize("rules", GAMES)
def test_play_goes_on_and_the_clock_runs(table, rules):
    """all.between: any order, no budgets, and then the next fight with all as it stands."""
    game = won(table, rules)
    length = game.book.rules.round_seconds
    assert {"ana", "bo"} == {option.who for option in game.prompt.options}
    table.play("bo loot orc", "ana move to 12,0")
    assert (table.asked, table.ana.at, game.state["seconds"]) == ("over", (12, 0), 2 * length)
    assert "key" in table.bo.items
    table.play("bo move to 12,1")
    assert game.state["seconds"] == 2 * length  # They walked side by side.
    table.play("gm damage bo 3", "gm spawn rat hp 3 at 15,0", "rule no", "gm fight")
    assert (game.state["round"], game.state["order"]) == (1, ["ana", "bo", "rat"])
    assert (table.ana.at, table.bo.hp) == ((12, 0), 17)


def test_a_deed_that_the_round_has_no_room_for_waits_for_the_next(table):
    game = won(table)
    table.play("ana dodge", "bo dodge")
    assert game.state["seconds"] == 0
    assert "ana dash" in [option.command for option in game.prompt.options]
    table.play("ana dash")
    assert (game.state["seconds"], table.ana.conditions, table.bo.conditions) == (6, [], [])


def test_a_refusal_lets_no_time_pass(table):
    won(table)
    table.play("ana dodge")
    table.play("bo dodge", "undo turn")
    assert (table.ana.conditions, table.bo.conditions) == (["dodging"], [])
    assert table.refused("ana stabilize bo").code == "not-allowed"
    table.play("gm add ana restrained")
    assert table.refused("ana move to 9,0").code == "not-allowed"


def test_death_saves_go_on_while_a_friend_walks(table):
    game = won(table)
    table.play("gm damage bo 20", "ana move to 12,0")
    assert table.asked == "roll 1d20"
    table.play("roll 1", "roll 5")
    assert (table.asked, game.state["seconds"]) == ("over", 12)
    assert "dead" in table.bo.conditions


def test_the_round_turns_before_the_deed_that_waited_for_it(table):
    won(table, ana={"items": {"potion": {"heal": 5}}})
    table.play("gm damage bo 20", "ana dodge", "ana use potion on bo")
    assert (table.asked, table.bo.hp) == ("roll 1d20", 0)
    table.play("roll 12")
    assert (table.asked, table.bo.hp) == ("over", 5)


def test_a_long_wait_asks_only_for_the_rolls_that_it_holds(table):
    game = won(table)
    table.play("gm damage bo 20", "gm add ana blessed for 2 days", "gm skip 1 year")
    table.play("roll 10", "roll 10", "roll 10", "roll 4")
    assert (table.asked, game.state["seconds"]) == ("over", 365 * 86400)
    assert (table.bo.hp, table.ana.conditions) == (1, [])


def test_burning_goes_on(table):
    won(table, "psr")
    table.play("gm add ana ignited", "bo move to 12,1", "roll 4", "roll 3")
    assert (table.asked, table.ana.hp) == ("over", 13)


def test_what_never_ends_is_left_to_the_narrator_at_last():
    tick = {"triggers": [{"on": "turn-start by self", "do": [{"throw": "1d6"}]}]}
    rules = {"extends": "srd5", "always": {"tick": tick}}
    game = turnwright.open({"rules": rules, "creatures": {"ana": fighter("party")}})
    assert "left to the narrator" in game.do("gm skip 30 days")[-1].text
    assert game.state["seconds"] == 30 * 86400


def test_nobody_reacts_to_a_passer_by_or_to_a_turn_that_is_nobodys(table):
    lash = {"lash": {"time": "legendary", "bonus": 5, "damage": 3}}
    exploring(table, guard=fighter("foes", (3, 0), legendary=3, abilities=lash))
    table.play("ana move to 0,1", "gm skip 1 min")
    assert table.asked == "over"


def test_a_long_spell_takes_its_time(table):
    game = won(table, ana={"spells": {"prayer": {"time": "10 min", "heal": 4}}})
    table.play("gm damage ana 5", "ana cast prayer")
    assert (game.state["seconds"], table.ana.hp) == (600, 19)


def test_what_lies_far_off_is_not_at_hand(table):
    won(table)
    table.play("ana drop sword", "ana move to 9,0")
    assert table.refused("ana pick-up sword").code == "out-of-range"
    assert table.refused("ana loot orc").code == "out-of-range"


def test_a_foe_who_gets_up_at_once_goes_on_with_the_same_fight(table):
    won(table)
    table.play("gm heal orc 1")
    assert table.asked == "turn ana"
    table.play("gm damage orc 1", "ana dodge", "gm heal orc 1")
    assert table.asked == "ruling"


def test_rules_can_forbid_it(table):
    won(table, {"extends": "srd5", "rounds": {"between fights": False}})
    assert table.refused("ana dodge").code == "not-now"


def test_only_those_who_are_met_roll_and_others_join(table):
    wall = ["....#...#..", "....+...+..", "....#...#.."]
    creatures = {
        "ana": fighter("party", (3, 1)),
        "ghoul": fighter("foes", (7, 1)),
        "rat": fighter("foes", (10, 1)),
    }
    game = table.start("srd5", creatures, map=wall, start="between", order=[])
    assert "foes" not in game.view("ana").prompt.text
    table.play("ana open 4,1")
    assert game.prompt.text == "Ghoul is in sight. Does it come to a fight?"
    table.play("rule yes", "roll 3", "roll 12")
    assert (table.asked, game.state["order"]) == ("turn ghoul", ["ghoul", "ana"])
    table.play("ghoul open 8,1", "rule yes", "roll 7")
    assert (table.asked, game.state["order"]) == ("turn ghoul", ["ghoul", "rat", "ana"])


def test_the_narrator_brings_one_into_the_fight(table):
    game = exploring(table, ghoul=fighter("foes", (0, 1)), rat=fighter("foes", (9, 1), count=2))
    table.play("gm fight")
    assert game.state["order"] == ["ana", "ghoul"]
    assert "rat1, rat2" in table.refused("gm fight").message
    table.play("gm fight rat")
    assert game.state["order"] == ["ana", "ghoul", "rat1", "rat2"]


def test_a_walk_stops_where_a_foe_comes_into_sight(table):
    exploring(table, map=CORNER, ghoul=fighter("foes", (0, 2)))
    table.play("ana move to 3,2")
    assert (table.asked, table.ana.at[0]) == ("ruling", 9)
    table.play("rule no", "ana move to 1,2")
    assert (table.asked, table.ana.at) == ("over", (1, 2))
    table.play("ana attack ghoul", "roll 2")
    assert table.asked == "ruling"


def test_those_who_see_no_enemy_are_surprised(table):
    game = exploring(table, ghoul=fighter("foes", (7, 1)))
    table.play("gm add ana invisible", "ana open 4,1")
    assert game.prompt.text.endswith("Ghoul would be surprised.")
    table.play("rule yes")
    assert (table.ghoul.conditions, table.ana.conditions) == (["surprised"], ["invisible"])


def test_an_ambusher_stops_nobody(table):
    game = exploring(table, ghoul=fighter("foes", (7, 1), hidden=True))
    told = game.do("ana open 4,1")
    assert told[-1].text.endswith("gm fight ghoul surprised party")
    assert table.asked == "over"
    assert "houl" not in str(game.view("ana").reply())
    table.play("gm reveal ghoul", "gm fight ghoul surprised party")
    assert table.ana.conditions == ["surprised"]


def test_the_narrator_ends_a_fight_with_foes_standing(table):
    table.start("srd5", {"ana": fighter("party", (0, 0)), "orc": fighter("foes", (1, 0))})
    assert table.refused("gm rest short").code == "not-now"
    table.play("gm explore", "ana move to 9,7")
    assert table.asked == "over"


@pytest.mark.parametrize("rules", GAMES)
def test_each_rest_gives_back_its_own(table, rules):
    """all.rest: resources, uses and effects say which rest restores or ends them."""
    ana = {
        "resources": {"ki": 2, "mana": 3, "gold": 9, "luck": 1},
        "max_resources": {"mana": 5},
        "restored_by": {"ki": "short rest", "luck": "never"},
        "spells": {"zap": {"cost": {"mana": 1, "luck": 1}, "uses": 1}},
        "items": {"wand": {"uses": 2, "restored-by": "short rest"}, "kit": {"uses": 3}},
    }
    game = won(table, rules, ana)
    table.play(*(f"gm set ana resources.{name} 0" for name in ana["resources"]))
    table.play(*(f"gm set ana {name}.used 1" for name in ("spells.zap", "items.wand", "items.kit")))
    table.play("gm add ana weary until short rest", "gm add ana cursed until a long rest")
    table.play("gm damage ana 7", "gm damage bo 7", "gm rest short")

    def had():
        uses = game.state["creatures"]["ana"]["uses"]
        return table.ana.hp, table.ana.resources, uses, table.ana.conditions

    resources = {"ki": 2, "mana": 0, "gold": 0, "luck": 0}
    assert had() == (13, resources, {"zap": 0, "wand": 2, "kit": 2}, ["cursed"])
    table.play("gm rest long ana")
    assert had() == (20, resources | {"mana": 5}, {"zap": 1, "wand": 2, "kit": 2}, [])
    assert (table.bo.hp, game.state["seconds"]) == (13, 9 * 3600)


def test_hit_dice(table):
    """srd5.rest.short: each is its roll plus the Constitution modifier."""
    won(table, ana={"stats": {"con": 14, "hit-dice": 2, "hit-die": 10}})
    table.play("gm damage ana 18")
    assert table.refused("ana spend-hit-die").rule == "srd5.rest.short"
    table.play("gm rest short", "ana spend-hit-die")
    assert table.asked == "roll 1d10"
    table.play("roll 4", "ana spend-hit-die", "roll 1")
    assert (table.ana.hp, table.refused("ana spend-hit-die").code) == (11, "no-budget")


def test_a_long_rest(table):
    """srd5.rest.long: half the hit dice, a level of exhaustion, and one in 24 hours."""
    won(table, ana={"stats": {"hit-dice": 5}})
    table.play("gm set ana resources.hit-dice-spent 5", "gm exhaust ana 4", "gm temp ana 6")
    table.play("gm rest long")
    assert (table.ana.hp, table.ana.conditions) == (20, ["exhausted"])
    assert (table.ana.resources["hit-dice-spent"], table.ana.resources["temp-hp"]) == (3, 0)
    table.play("gm damage ana 5", "gm rest long")
    assert table.ana.hp == 15
    table.play("gm skip 8 h", "gm rest long party")
    assert (table.ana.hp, table.game.state["seconds"]) == (20, 32 * 3600)


def test_the_stable_come_round_and_gain_no_more(table):
    """srd5.rest.stable: 1 hit point after 1d4 hours."""
    won(table)
    table.play("gm damage bo 20", "gm rest short", "roll 10", "roll 10", "roll 10")
    assert table.bo.hp == 0
    table.play("gm rest long", "roll 2")
    assert (table.bo.hp, "stable" in table.bo.conditions) == (1, False)


def test_temporary_hit_points_end_with_their_spell_unless_replaced(table):
    won(table, ana={"spells": ["false-life"], "resources": {"slot-1": 2}})
    table.play("ana cast false-life", "roll 3", "gm skip 59 min")
    assert table.ana.resources["temp-hp"] == 7
    table.play("gm skip 1 min")
    assert table.ana.resources["temp-hp"] == 0
    table.play("ana cast false-life", "roll 3", "gm temp ana 9", "gm skip 2 h")
    assert table.ana.resources["temp-hp"] == 9


def test_fire_burns_through_a_phase(table):
    table.start("psr", {"ana": fighter("party"), "bo": fighter("party")}, start="phases")
    table.play("gm add ana ignited for 13 s", "ana break", "bo break", "roll 4", "roll 3")
    assert (table.asked, table.ana.hp, table.game.state["seconds"]) == ("activity ana bo", 13, 600)


def test_in_phases_a_door_can_show_a_fight(table):
    creatures = {"ana": fighter("party", (3, 1)), "mayor": fighter("town", (0, 0))}
    creatures["ghoul"] = fighter("foes", (7, 1))
    game = table.start("psr", creatures, map=ROOMS, start="phases")
    table.play("gm door 4,1", "rule yes")
    assert game.state["order"] == ["ana", "ghoul"]
    table.play("gm damage ghoul 20")
    assert table.asked == "activity ana"


def test_long_work_lets_its_rounds_pass(table):
    game = won(table, "fourslot", activities={"dig": {"takes": "1 min"}})
    table.play("gm add bo hexed for 3 rounds", "ana work dig for 30 s")
    assert (game.state["seconds"], table.ana.progress, table.bo.conditions) == (30, {"dig": 5}, [])
