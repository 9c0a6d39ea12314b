"""Flying, climbing, swimming, burrowing, jumping and falling, under every rule set."""

import pytest
from tabletop import Table, fighter

import turnwright
from turnwright import lab

TURNS = ["srd5", "psr", "fourslot", "threat"]
BOW = {"bow": {"bonus": 5, "damage": "1d6", "range": 30}}
FLY = {"fly": 60}
QUIET = {"default": "never"}


def start(table: Table, bird=None, ana=None, rules="srd5", **keys):
    creatures = {
        "bird": fighter("foes", (0, 0), speeds=FLY) | (bird or {}),
        "ana": fighter("party", (15, 7)) | (ana or {}),
    }
    return table.start(rules, creatures, **keys)


def row(table: Table, squares: str, mover, rules="srd5", **ground):
    """Bird alone in a corridor, with Ana at its far end."""
    at = {"at": [len(squares) - 1, 0]}
    return start(table, {"speeds": {}} | mover, at, rules, map={"rows": [squares], **ground})


def height(table: Table, who: str = "bird") -> int:
    return table.game.state["creatures"][who].get("height", 0)


@pytest.mark.parametrize("rules", TURNS)
def test_a_flyer_flies_at_its_flying_speed_and_rises_as_it_goes(table, rules):
    """all.height: up is a direction like any other."""
    start(table, {"speed": 10}, rules=rules)
    assert table.refused("bird move to 2,0 height 65").code == "no-budget"
    table.play("bird move to 8,0 height 20", "bird move to 10,0")
    assert (table.bird.at, height(table), table.bird.budget["move"]) == ((10, 0), 20, 10)
    table.play("bird move height 10 ft")
    assert (height(table), table.bird.budget["move"]) == (10, 0)


def test_a_flyer_moves_in_a_declared_chain(table):
    start(table, ana={"at": [8, 0]}, rules="systemrpg")
    table.play("bird declare move to 8,0 height 40", "ana declare drop-prone")
    assert (table.bird.at, height(table)) == ((8, 0), 40)


def test_a_dash_adds_the_flying_speed(table):
    start(table, {"speed": 10, "speeds": {"fly": 35}})
    table.play("bird dash", "bird move to 14,0")
    assert table.bird.budget["move"] == 0


def test_reach_and_range_count_height(table):
    start(table, {"height": 10}, {"at": [1, 0], "attacks": fighter("")["attacks"] | BOW})
    assert table.refused("bird attack ana").code == "out-of-range"
    table.play("bird move height 35", "bird end")
    assert table.refused("ana attack bird").code == "out-of-range"
    assert table.refused("ana attack bird with bow").code == "out-of-range"
    table.play("gm set bird height 30", "ana attack bird with bow")
    assert table.asked == "roll 1d20"


def test_flying_up_out_of_reach_provokes_and_passing_high_does_not(table):
    game = start(table, ana={"at": [1, 0]})
    assert [p.who for p in game.preview("bird move height 10").provokes] == [("ana",)]
    table.play("bird move height 10")
    assert (table.asked, height(table)) == ("reaction ana", 5)
    table.play("ana pass", "bird move to 5,0")
    assert (table.asked, table.bird.at) == ("turn bird", (5, 0))


def test_a_flyer_passes_over_rough_ground_pits_and_enemies_but_not_walls(table):
    start(table, ana={"at": [4, 0], "reactions": QUIET}, map=[".~O....#."])
    table.play("bird move to 6,0")
    assert (table.bird.hp, height(table), table.bird.budget["move"]) == (20, 0, 30)
    assert (
        table.refused("bird move to 8,0 height 30").message == "There is no way to 8,0 height 30."
    )
    table.play("bird move to 2,0")
    assert (table.bird.conditions, height(table)) == ([], 5)


def test_the_ceiling_bounds_a_flight(table):
    row(table, "....", {"speeds": FLY}, ceiling=20)
    assert table.refused("bird move height 20").rule == "all.height"
    table.play("bird move height 15")


@pytest.mark.parametrize("rules", TURNS)
@pytest.mark.parametrize("cause", ["gm add bird prone", "gm set bird speeds {}"])
def test_a_flyer_falls_by_the_distance(table, rules, cause):
    start(table, {"height": 35, "reactions": QUIET}, rules=rules)
    table.play(cause)
    assert table.asked == "roll 3d6"
    table.play("roll 1 2 3")
    assert (table.bird.hp, height(table), "prone" in table.bird.conditions) == (14, 0, True)


@pytest.mark.parametrize(
    ("cause", "feet", "asked"),
    [
        ("gm add bird restrained", 10, "roll 1d6"),
        ("gm add bird paralyzed", 500, "roll 20d6"),
        ("gm add bird grappled", 5, "turn bird"),
    ],
)
def test_a_flyer_that_cannot_move_falls_unless_it_hovers(table, cause, feet, asked):
    start(table, {"height": feet})
    table.play(cause)
    assert (table.asked, height(table)) == (asked, 0)
    start(table, {"height": feet, "tags": ["hover"]})
    table.play(cause, "gm add bird prone")
    assert height(table) == feet


def test_one_who_falls_lands_beside_whoever_is_below(table):
    start(table, {"at": [3, 3], "height": 5}, {"at": [3, 3]})
    table.play("gm add bird prone")
    assert table.ana.at == (3, 3) != table.bird.at


def test_a_fall_goes_on_into_a_pit(table):
    start(table, {"at": [1, 0], "height": 10}, {"at": [3, 0]}, map=[".O.."])
    table.play("gm add bird prone")
    assert table.asked == "roll 2d6"


def test_swimming_costs_double_without_a_speed(table):
    row(table, "..........", {}, water=["1,0 to 2,0"])
    table.play("bird move to 3,0")
    assert table.bird.budget["move"] == 5


def test_what_has_been_moved_comes_off_each_speed(table):
    row(table, "." * 16, {"speed": 20, "speeds": {"swim": 40}}, water=["3,0 to 7,0"])
    refusal = table.refused("bird move to 8,0")
    assert refusal.message == "That takes 40 ft, and Bird has 20 ft to walk or 40 ft to swim."
    table.play("bird move to 5,0", "bird move to 7,0")
    table.refused("bird move to 8,0")
    table.play("bird dash", "bird move to 8,0")
    table.refused("bird move to 9,0")


def test_a_fish_keeps_to_the_water_if_the_map_has_any(table):
    shark = {"speed": 0, "speeds": {"swim": 40}}
    row(table, "." * 12, shark, water=["0,0 to 3,0"])
    assert table.refused("bird move to 4,0").message == "There is no way to 4,0."
    row(table, "." * 12, shark)
    table.play("bird move to 8,0")


@pytest.mark.parametrize(("speeds", "left"), [({}, 0), ({"climb": 30}, 15)])
def test_climbing_costs_double_without_a_speed(table, speeds, left):
    row(table, "....", {"speeds": speeds}, climbable=["0,0"])
    assert table.refused("bird move to 1,0 height 10").rule == "all.height"
    table.play("bird move height 15")
    assert (height(table), table.bird.budget["move"]) == (15, left)


def test_a_cliff_takes_a_ladder_or_a_climber(table):
    cliff = {"floors": {15: ["2,0 to 5,0"]}}
    row(table, "......", {"speed": 60}, **cliff)
    assert table.refused("bird move to 2,0").message == "There is no way to 2,0."
    row(table, "......", {"speed": 60}, climbable=["1,0"], **cliff)
    table.play("bird move to 2,0")
    assert (height(table), table.bird.budget["move"]) == (0, 30)
    row(table, "......", {"speeds": {"climb": 30}}, **cliff)
    table.play("bird move to 2,0")
    assert table.bird.budget["move"] == 15


def test_one_who_is_pushed_off_a_ledge_falls(table):
    gust = {"gust": {"range": 30, "push": 5}}
    ground = {"rows": ["...."], "floors": {20: ["0,0 to 1,0"]}}
    start(table, {"spells": gust}, {"at": [1, 0]}, map=ground)
    table.play("bird cast gust at ana")
    assert (table.asked, table.ana.at) == ("roll 2d6", (2, 0))


def test_a_burrower_is_out_of_reach_underground(table):
    start(table, {"speeds": {"burrow": 15}}, {"at": [2, 0], "reactions": QUIET})
    assert table.refused("bird move to 4,0 height -5").code == "no-budget"
    table.play("bird move to 2,0 height -5", "bird end")
    assert table.refused("ana attack bird").code == "out-of-range"
    assert table.refused("ana move height -5").message == "Ana cannot burrow."


def test_a_jump_goes_up_as_well_as_across(table):
    """fourslot.jump: 5 ft either way, and a Leap as far as the Str score."""
    steps = {"floors": {5: ["1,0"], 15: ["2,0"]}}
    row(table, "......", {"stats": {"str": 10}}, "fourslot", **steps)
    assert table.refused("bird leap to 2,0").code == "out-of-range"
    table.play("bird jump to 1,0", "bird leap to 2,0")
    assert (table.bird.at, height(table), table.bird.hp) == ((2, 0), 0, 20)


def test_a_jump_into_the_air_comes_down_unhurt_but_one_off_a_ledge_is_a_fall(table):
    row(table, "....", {"stats": {"str": 15}}, "fourslot", floors={10: ["0,0"]})
    table.play("bird leap to 0,0 height 15")
    assert (table.asked, height(table)) == ("turn bird", 0)
    table.play("bird jump to 1,0")
    assert table.asked == "roll 1d6"


def test_a_standing_high_jump_is_half_of_three_feet_and_the_strength_modifier(table):
    row(table, "....", {"stats": {"str": 13}}, floors={5: ["1,0"]})
    assert table.refused("bird jump to 1,0").message == "Bird can jump 2 ft up at most."
    table.play("gm set bird stats.str 24", "bird jump to 1,0")


@pytest.mark.parametrize(
    ("area", "aim", "feet", "caught"),
    [
        ("10 ft sphere", "3,0", 10, True),
        ("10 ft sphere", "3,0", 15, False),
        ("10 ft sphere", "3,0 height 25", 15, True),
        ("15 ft cube", "3,0", 10, True),
        ("15 ft cube", "3,0", 15, False),
        ("30 ft cone", "3,0", 5, True),
        ("30 ft cone", "3,0", 15, False),
        ("30 ft cone", "ana", 15, True),
        ("30 ft line", "3,0", 5, False),
        ("30 ft line", "ana", 25, True),
        ("30 ft line", "ana", 35, False),
    ],
)
def test_areas_count_height(table, area, aim, feet, caught):
    blast = {"area": area, "damage": "1"} | ({"range": 60} if "cube" not in area else {})
    ana = {"at": [3, 0], "speeds": FLY, "height": feet}
    game = start(table, {"spells": {"blast": blast}}, ana)
    assert ("ana" in game.preview(f"bird cast blast at {aim}").targets) == caught


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"height": 7}, "steps of 5 ft"),
        ({"height": "high"}, "is not a distance"),
        ({"height": -5}, "cannot burrow"),
        ({"height": 10, "speeds": {}}, "nothing holds bird up"),
        ({"speeds": {"fyl": 30}}, 'Did you mean "fly"'),
    ],
)
def test_nonsense_in_an_encounter_is_a_mistake(table, keys, cause):
    with pytest.raises(turnwright.InvalidFile, match=cause):
        start(table, keys)


@pytest.mark.parametrize(
    "command",
    [
        "bird move to 2,0 height 12",
        "bird move to 2,0 height 99999999",
        "bird move to 2,0 height up",
        "bird move height 0",
        "gm set bird height 3",
        "gm set ana height -10",
    ],
)
def test_nonsense_in_a_command_is_refused(table, command):
    start(table)
    assert table.refused(command).message


def test_there_are_no_heights_without_a_map(table):
    table.start("srd5", {"bird": fighter("foes", speeds=FLY), "ana": fighter("party")})
    assert table.refused("bird move height 10").rule == "all.nomap"
    assert "needs a square on a map" in table.refused("gm set bird height 10").message


def test_a_flight_that_is_interrupted_goes_on_from_a_save(tmp_path):
    creatures = {"bird": fighter("foes", (0, 0), speeds=FLY), "ana": fighter("party", (1, 0))}
    encounter = {"rules": "srd5", "map": ["." * 9], "order": [*creatures], "creatures": creatures}
    path = tmp_path / "flight.turnwright"
    turnwright.open(encounter, seed=1, save=path).do("bird move to 0,0 height 30")
    table = Table()
    table.game = turnwright.resume(path)
    table.play("ana pass")
    assert (height(table), table.bird.budget["move"]) == (30, 30)


def fights(rules, bird, ana, **keys):
    creatures = {"bird": fighter("foes", (0, 0)) | bird, "ana": fighter("party", (9, 0)) | ana}
    encounter = {"rules": rules, "map": ["." * 10] * 2, "creatures": creatures} | keys
    encounter["fog"] = False
    return lab.simulate(encounter, fights=8, seed=1, workers=1).as_data()


@pytest.mark.parametrize("rules", [*TURNS, "systemrpg"])
def test_bots_come_down_to_fight_and_cannot_hit_what_stays_up(rules):
    aloft = {"speeds": FLY, "height": 25}
    assert fights(rules, aloft, {})["rounds_per_fight"] < 15
    assert fights(rules, aloft, aloft | {"height": 50})["rounds_per_fight"] < 15
    archer = aloft | {"attacks": {"bow": BOW["bow"] | {"range": 100}}}
    assert fights(rules, archer, {})["wins"]["foes"]["share"] == 1


@pytest.mark.parametrize(
    ("bird", "ground"),
    [
        ({"speeds": FLY}, {"rows": ["...OO.....", "...OO....."]}),
        ({"speeds": {"climb": 30}}, {"floors": {20: ["5,0 to 9,1"]}}),
        ({"speeds": {"burrow": 20}, "height": -10}, {}),
        ({"size": "large"}, {"rows": ["....+.....", "....#....."]}),
        ({}, {"water": ["3,0 to 6,1"]}),
    ],
)
def test_bots_find_their_way_to_one_who_will_not_come(bird, ground):
    ground = {"rows": ["." * 10] * 2} | ground
    assert fights("srd5", bird, {"speed": 0}, map=ground)["rounds_per_fight"] < 15


def test_a_flyer_arcs_over_an_enemy_if_that_costs_nothing(table):
    game = start(table, ana={"at": [5, 0]}, map=["." * 12])
    preview = game.preview("bird move to 10,0")
    assert (preview.feet, preview.provokes, preview.heights[4]) == (50, (), 10)


def test_a_route_tells_nothing_of_a_hidden_flyer(table):
    previews = []
    for feet in (0, 20):
        start(table, {"at": [9, 5], "hidden": True, "height": feet}, {"at": [0, 0]})
        previews.append(table.game.view("ana").preview("ana move to 3,0"))
    assert previews[0] == previews[1]
