"""all.zone: effects that lie on an area."""

import pytest
from tabletop import FIELD, fighter

import turnwright


def hurts(on, **keys):
    return {"on": on, "do": [{"damage": 3, "to": "self"}]} | keys


ON_ENTERING = hurts("entered by self", when="crossing")


def cast_of(zone, area="5 ft sphere", ana=None, **thing):
    trick = {"range": 60, "area": area, "do": [{"zone": "mire"} | zone]} | thing
    return {
        "ana": fighter("party", (1, 1), abilities={"trick": trick}, **(ana or {})),
        "orc": fighter("foes", (9, 1)),
        "bo": fighter("party", (1, 5)),
    }


def laid(table, zone, at="6,1", rules="srd5", **keys):
    """The mire covers columns 5 to 7 of rows 0 to 2, and it is the orc's turn."""
    table.start(rules, cast_of(zone, **keys))
    table.play(f"ana ability trick at {at}", "ana end")


@pytest.mark.parametrize("rules", ["srd5", "psr", "fourslot"])
def test_it_acts_on_one_who_enters_and_not_again_within(table, rules):
    laid(table, {"triggers": [ON_ENTERING]}, rules=rules)
    table.play("orc move to 5,1 via 7,1")
    assert (table.orc.hp, table.orc.conditions) == (17, ["in-mire"])
    table.play("orc move to 4,1")
    assert (table.orc.hp, table.orc.conditions) == (17, [])


def test_it_can_act_on_each_step(table):
    laid(table, {"triggers": [hurts("entered by self")]})
    table.play("orc move to 5,1 via 7,1 6,1")
    assert table.orc.hp == 11


def test_one_that_it_is_laid_on_has_not_entered(table):
    laid(table, {"triggers": [ON_ENTERING]}, at="orc")
    table.play("orc move to 8,1")
    assert table.orc.hp == 20


@pytest.mark.parametrize(("moment", "hp"), [("turn-start", 17), ("turn-end", 20)])
def test_it_acts_at_a_moment_of_a_turn(table, moment, hp):
    laid(table, {"triggers": [hurts(f"{moment} by self")]}, at="orc")
    assert table.orc.hp == hp
    table.play("orc end")
    assert (table.orc.hp, table.bo.hp) == (17, 20)


def test_once_a_turn_holds_across_entering_and_starting(table):
    trigger = hurts(["entered by self", "turn-start by self"], once="turn")
    laid(table, {"triggers": [trigger]}, at="orc")
    table.play("orc move to 8,1")
    assert table.orc.hp == 17


def test_one_who_is_pushed_in_has_entered(table):
    creatures = cast_of({"triggers": [ON_ENTERING]})
    creatures["ana"]["abilities"]["gust"] = {"range": 60, "push": 10, "time": "bonus"}
    table.start("srd5", creatures)
    table.play("ana ability trick at 12,1", "ana ability gust at orc")
    assert (table.orc.at, table.orc.hp) == ((11, 1), 17)


def test_one_that_follows_moves_with_its_creature(table):
    zone = {"follows": "self", "only": "allies", "modifiers": [{"stat": "defense", "add": 2}]}
    table.start("srd5", cast_of(zone, area="10 ft aura"))
    table.play("ana ability trick")
    assert [c.stats["defense"] for c in (table.ana, table.bo)] == [14, 12]
    table.play("ana move to 1,3")
    assert [c.stats["defense"] for c in (table.ana, table.bo)] == [14, 14]


def test_it_can_spare_its_makers_side(table):
    table.start("srd5", cast_of({"only": "enemies", "triggers": [ON_ENTERING]}))
    table.play("ana ability trick at 3,1", "ana move to 3,1")
    assert table.ana.hp == 20


def test_it_ends_on_time(table):
    laid(table, {"until": "start of own turn", "triggers": [ON_ENTERING]}, at="orc")
    table.play("orc end")
    lines = [event.text for event in table.game.do("bo end")]
    assert "The area of mire ends." in lines and table.orc.conditions == []


def test_it_ends_with_concentration(table):
    laid(table, {"while": "concentrating"}, at="orc", concentration=True)
    assert table.orc.conditions == ["in-mire"]
    table.play("gm clear ana concentrating")
    assert table.orc.conditions == []


def test_its_own_trigger_can_end_it(table):
    trap = {"on": "entered by self", "do": [{"damage": 3, "to": "self"}, {"clear": "this"}]}
    laid(table, {"triggers": [trap]})
    table.play("orc move to 5,1 via 7,1 6,1")
    assert (table.orc.hp, table.orc.conditions) == (17, [])


def test_nobody_sees_through_one_that_obscures(table):
    rules = {"extends": "srd5", "actions": {"peer": {"form": "at TARGET", "cost": "action"}}}
    rules["actions"]["peer"] |= {"requires": {"self sees target": "No."}, "do": [{"say": "Yes."}]}
    laid(table, {"obscures": True, "until": "end of round"}, at="5,1", rules=rules)
    table.refused("orc peer at ana")
    table.play("orc end", "bo end", "ana peer at orc")


def test_with_no_map_it_holds_those_named(table):
    creatures = cast_of({"triggers": [hurts("turn-start by self")]})
    table.start("srd5", {name: c | {"at": None} for name, c in creatures.items()}, map=None)
    table.play("ana ability trick at orc", "ana end", "orc end")
    assert (table.orc.hp, table.bo.hp) == (17, 20)


def test_it_is_saved_and_undone(tmp_path):
    encounter = {"rules": "srd5", "map": FIELD, "creatures": cast_of({"triggers": [ON_ENTERING]})}
    encounter["order"] = ["ana", "orc", "bo"]
    with turnwright.open(encounter, seed=1, save=tmp_path / "game") as game:
        game.do("ana ability trick at 6,1")
        game.do("ana end")
        game.do("orc move to 7,1")
        before = game.state
    with turnwright.resume(tmp_path / "game") as game:
        assert game.state == before
        game.do("orc move to 6,1")
        assert game.creature("orc").hp == 17
        game.do("undo")
        game.do("undo")
        assert game.creature("orc").conditions == []


def test_a_bot_lays_one_that_hurts():
    zone = {"triggers": [{"on": "turn-start by self", "do": [{"damage": 30, "to": "self"}]}]}
    creatures = cast_of(zone, ana={"bot": "default"})
    encounter = {"rules": "srd5", "map": FIELD, "creatures": creatures, "order": list(creatures)}
    assert turnwright.open(encounter, seed=1).creature("orc").hp == 0


def test_help_tells_it(table):
    game = table.start("srd5", cast_of({"difficult": True, "triggers": [ON_ENTERING], "for": 60}))
    lines = [event.text for event in game.do("help trick")]
    assert lines[1] == "An area of mire appears in a 5 ft sphere for 1 min. It is difficult ground."
    assert lines[2].endswith("the target takes 3 damage.")


@pytest.mark.parametrize(
    ("zone", "cause"),
    [
        ({"shape": "cone"}, "needs a size"),
        ({"size": 5000}, "from 0 to 1000 ft"),
        ({"size": -5}, "from 0 to 1000 ft"),
        ({"follows": "self", "shape": "cube", "size": 10}, "so it is an aura"),
        ({"only": "trolls"}, "trolls"),
        ({"modifiers": [{"roll": "attack", "add": 1, "once": True}]}, "not once"),
    ],
)
def test_one_that_makes_no_sense_is_a_mistake(table, zone, cause):
    with pytest.raises(turnwright.InvalidFile, match=cause):
        table.start("srd5", cast_of(zone))


def test_difficult_ground_costs_double_and_a_route_goes_round_it(table):
    """all.zone"""
    laid(table, {"difficult": True})
    assert table.game.preview("orc move to 6,1").feet == 25
    table.play("gm set orc speed 60")
    assert table.game.preview("orc move to 4,2").crosses == ()


def test_a_route_avoids_one_that_acts_and_a_preview_names_one_that_it_crosses(table):
    laid(table, {"triggers": [ON_ENTERING]})
    assert table.game.preview("orc move to 6,1").crosses == ("mire",)
    table.play("orc move to 4,2")
    assert table.orc.hp == 20


def test_nobody_walks_or_is_pushed_into_one_that_blocks(table):
    creatures = cast_of({"blocks": True})
    creatures["ana"]["abilities"]["gust"] = {"range": 60, "push": 20, "time": "bonus"}
    table.start("srd5", creatures)
    table.play("ana ability trick at 12,1", "ana ability gust at orc", "ana end")
    assert table.orc.at == (10, 1)
    assert table.refused("orc move to 11,1").rule == "all.zone"


@pytest.mark.parametrize(("flat", "height", "hp"), [(0, 5, 17), (0, 10, 20), (1, 5, 20)])
def test_a_flyer_passes_over(table, flat, height, hp):
    laid(table, {"flat": bool(flat), "triggers": [ON_ENTERING]})
    table.play("gm set orc speeds {fly: 60}", f"orc move to 9,1 height {height}")
    table.play(f"orc move to 7,1 height {height}")
    assert table.orc.hp == hp


def test_with_no_map_a_move_leaves_it(table):
    creatures = cast_of({"triggers": [hurts("turn-end by self")]})
    table.start("srd5", {name: c | {"at": None} for name, c in creatures.items()}, map=None)
    table.play("ana ability trick at orc", "ana end", "orc move to bo", "orc end")
    assert table.orc.hp == 20


def test_an_area_is_previewed_with_who_is_caught(table):
    game = table.start("srd5", cast_of({}))
    seen = game.preview("ana ability trick at 8,1")
    assert seen.targets == ("orc",)
    assert set(seen.area) == {(x, y) for x in (7, 8, 9) for y in (0, 1, 2)}


def test_a_bot_steps_out_of_one_that_hurts():
    creatures = cast_of({"triggers": [hurts("turn-end by self")]})
    creatures["orc"] |= {"bot": "default", "attacks": {"bow": {"damage": 1, "range": 200}}}
    encounter = {"rules": "srd5", "map": FIELD, "creatures": creatures, "order": list(creatures)}
    game = turnwright.open(encounter, seed=1)
    game.do("ana ability trick at orc")
    game.do("ana end")
    assert (game.creature("orc").hp, game.creature("orc").conditions) == (20, [])


def test_the_narrator_lays_one_and_ends_it(table):
    game = table.start("srd5", cast_of({}))
    table.play("gm zone rubble 2,0 to 3,7 difficult for 1 min", "gm zone glow 10 ft around bo")
    rubble, glow = game.state["zones"]
    assert (len(rubble["squares"]), rubble["ends"], glow["follows"]) == (16, "in 1 min", "bo")
    assert game.preview("ana move to 4,1").feet == 25
    table.play("gm zone rubble off", "gm zone glow off")
    assert "zones" not in game.state


@pytest.mark.parametrize(
    "words", ["fog off", "fog 99,1", "fog 5000 ft around 1,1", "fog 1,1 sticky", "fog 10 ft"]
)
def test_a_narrators_zone_that_makes_no_sense_is_refused(table, words):
    table.start("srd5", cast_of({}))
    assert table.refused(f"gm zone {words}").message


def test_being_inside_one_is_no_condition_with_a_value(table):
    game = table.start("srd5", {"ana": fighter("party", (1, 1)), "orc": fighter("foes", (5, 1))})
    game.do("gm zone fog 0,0 to 2,2 obscures")
    ana = game.state["creatures"]["ana"]
    assert (ana["conditions"], ana["levels"]) == (["in-fog"], {})


def test_one_out_of_sight_changes_nothing_for_a_player():
    def seen_by_ana(*commands):
        creatures = {"ana": fighter("party", (0, 0)), "orc": fighter("foes", (1, 0), hidden=True)}
        drawn = "...#...\n...#...\n......."
        game = turnwright.open({"rules": "srd5", "map": drawn, "creatures": creatures}, seed=1)
        for command in ("gm reveal all", *commands):
            game.do(command)
        own = game.view("ana")
        return own.state, own.log(), own.reachable("ana")

    assert seen_by_ana() == seen_by_ana(
        "gm zone web 4,0 to 4,1 difficult", "gm zone stench 10 ft around orc difficult"
    )


def caster(table, spell):
    slots = {f"slot-{level}": 1 for level in (1, 2, 3)}
    ana = fighter("party", (1, 1), spells=[spell], resources=slots, stats={"wis": 18, "pb": 3})
    return table.start("srd5", {"ana": ana, "orc": fighter("foes", (6, 1), hp=50)})


def test_spirit_guardians_harry_an_enemy_who_comes_near(table):
    caster(table, "spirit-guardians")
    table.play("ana cast spirit-guardians", "ana end", "orc move to 3,1")
    assert "14 against 15" in table.game.do("roll 14")[0].text
    table.play("roll 4 4 4", "orc end", "ana end", "roll 15", "roll 4 4 4")
    assert (table.orc.hp, table.asked) == (50 - 12 - 6, "turn orc")


def test_spike_growth_hurts_for_each_square(table):
    caster(table, "spike-growth")
    table.play("ana cast spike-growth at 8,1", "ana end", "orc move to 4,1", "roll 1 2", "roll 3 4")
    assert (table.orc.hp, table.orc.budget["move"]) == (40, 10)


def test_entangle_holds_those_in_it_and_leaves_difficult_ground(table):
    game = caster(table, "entangle")
    table.play("ana cast entangle at orc", "roll 14")
    assert table.orc.conditions == ["in-vines", "restrained"]
    table.play("gm clear ana concentrating")
    assert (table.orc.conditions, game.state.get("zones")) == ([], None)


def test_a_fog_cloud_hides_whoever_is_in_it(table):
    game = caster(table, "fog-cloud")
    table.play("ana cast fog-cloud at 8,1")
    assert game.view("ana").state["creatures"]["orc"]["at"] is None


def test_one_cannot_be_laid_beyond_its_range(table):
    table.start("srd5", cast_of({}, range=20))
    assert table.refused("ana ability trick at 9,1").code == "out-of-range"
