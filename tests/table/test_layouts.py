"""Play on maps of zones and of hexes."""

import random

import pytest
from scripted import Fight, caster, foe, hero
from tabletop import fighter

import turnwright
from turnwright.agents.environment import Environment
from turnwright.agents.session import Session

ZONES = {
    "road": ["gate"],
    "gate": {"links": ["yard", "wall"], "cover": "half", "name": "The old gate"},
    "yard": ["stairs", "hall"],
    "wall": ["stairs"],
    "stairs": {"difficult": True},
    "hall": {"enclosed": True},
}
KEEP = {"zones": ZONES}
CAVE = ["..........", "....#.....", "....#..~..", "....+.....", "....#.....", "....#....."]
MAPS = [KEEP, {"rows": CAVE, "hexes": "rows"}, {"rows": CAVE, "hexes": "columns"}]
BOW = {"bow": {"bonus": 5, "damage": "1d6", "range": "2 zones"}}


def at(zone, creature):
    return creature | {"at": zone}


def start(table, ana="road", orc="yard", rules="srd5", **keys):
    creatures = {"ana": at(ana, fighter("party", **keys)), "orc": at(orc, fighter("foes"))}
    return table.start(rules, creatures, map=KEEP)


def brawl(rules, layout, count=2):
    creatures = {
        "ana": fighter("party", attacks=BOW),
        "bo": fighter("party", size="large"),
        "orc": fighter("foes", count=count),
    }
    return {"rules": rules, "map": layout, "creatures": creatures}


def test_a_move_crosses_one_link_and_is_typed_and_listed_by_name(table):
    game = start(table)
    moves = [option for option in game.prompt.options if option.action == "move" and option.square]
    assert [(option.command, option.sample) for option in moves] == [("ana move to gate", False)]
    assert table.refused("ana move to wall").message == "That takes 2 zones, and Ana has 1 zone."
    assert 'no zone "gatte". Did you mean "gate"' in table.refused("ana move to gatte").message
    assert "Name a zone" in table.refused("ana move to 3,3").message
    assert game.completions("ana move to ga") == ["gate"]
    assert game.reachable("ana") == {(1, 0): 30}
    assert game.do("ana move to the old gate")[0].text == "Ana moves to the old gate (1 zone)."
    assert (table.ana.at, table.ana.at_name) == ((1, 0), "gate")
    game.undo()
    assert game.state["creatures"]["ana"]["at-name"] == "road"


def test_reach_is_the_same_zone_and_leaving_it_provokes(table):
    start(table, "gate", "yard")
    assert table.refused("ana attack orc").code == "out-of-range"
    table.play("ana dash", "ana move to orc")
    assert table.ana.at_name == "yard"
    table.play("ana move to hall")
    assert table.asked == "reaction orc"


def test_neighbours_in_the_list_are_not_neighbours_on_the_map(table):
    start(table, "yard", "wall")
    assert table.refused("ana attack orc").code == "out-of-range"


def test_range_is_counted_in_links_and_zones_give_cover(table):
    game = start(table, "road", "gate", attacks=BOW)
    table.play("ana attack orc")
    assert "13 against 14" in game.do("roll 8")[0].text
    for zone, code in ("stairs", "out-of-range"), ("yard", None):
        game = start(table, "road", zone, attacks=BOW)
        assert getattr(game.check("ana attack orc"), "code", None) == code
    assert start(table, "gate", "hall", attacks=BOW).check("ana attack orc")
    assert not start(table, "yard", "hall", attacks=BOW).check("ana attack orc")


def test_a_difficult_zone_costs_double_and_the_slow_still_cross_a_link(table):
    start(table, "wall", "road", speed=25)
    assert "takes 2 zones, and Ana has 1 zone" in table.refused("ana move to stairs").message
    table.play("ana dash", "ana move to stairs")
    assert table.ana.budget["move"] == 0
    start(table, "wall", "road", speed=10, speeds={"fly": 60})
    assert "no heights" in table.refused("ana move to gate height 10").message
    table.play("ana move to yard via stairs")
    assert table.ana.at_name == "yard"


def test_an_area_takes_in_whole_zones():
    creatures = {
        "zed": at("road", caster(0, 0, "fireball", "lightning-bolt", "burning-hands")),
        "ana": at("road", hero(0)),
        **{zone + "man": at(zone, foe(0)) for zone in ("gate", "yard", "wall")},
    }
    game = Fight(creatures, map=KEEP).game
    assert game.preview("zed cast fireball at yard").targets == ("yardman",)
    assert game.preview("zed cast lightning-bolt at yard").targets == ("gateman", "yardman")
    assert game.preview("zed cast burning-hands at ana").targets == ("ana",)


def test_a_rule_set_can_count_in_zones(table):
    hurl = {
        "form": "TARGET",
        "requires": {"target within 0 zones of self": "Too far."},
        "do": [{"push": "2 zones"}, {"say": "{distance(self, target) / 1 zone} links"}],
    }
    rules = {"extends": "psr", "actions": {"hurl": hurl}}
    game = start(table, "road", "road", rules, speed="2 zones")
    assert [event.text for event in game.do("ana hurl orc")][-2:] == [
        "Orc is driven to Yard.",
        "2 links",
    ]
    assert table.refused("ana hurl orc").message == "Too far."


@pytest.mark.parametrize("mapped", [False, True])
def test_with_no_zones_ones_own_zone_is_whoever_is_next_to_one(table, mapped):
    poke = {
        "form": "TARGET",
        "requires": {"target within 0 zones of self": "Too far."},
        "do": [{"damage": 1}],
    }
    places = [[0, 0], [3, 0]] if mapped else [None, None]
    creatures = {"ana": fighter("party", places[0]), "orc": fighter("foes", places[1])}
    table.start({"extends": "psr", "actions": {"poke": poke}}, creatures)
    assert table.refused("ana poke orc").message == "Too far."
    table.play("ana move to orc", "ana poke orc")
    assert table.orc.hp == 19


def test_the_narrator_places_by_name_and_a_save_keeps_it_all(table, tmp_path):
    game = start(table)
    table.play(
        "gm set ana at hall", "gm spawn imp hp 5 side foes at wall", "gm zone mud gate difficult"
    )
    assert (table.ana.at_name, table.imp.at_name) == ("hall", "wall")
    assert "no fog" in table.refused("gm fog on").message
    game.save(tmp_path / "game.db")
    with turnwright.resume(tmp_path / "game.db") as again:
        assert (again.state, again.map) == (game.state, game.map)
        assert again.view("ana").map == game.map
    assert game.state["zones"][0]["squares"] == [[1, 0]]
    assert "gate: links to road, yard, wall; half cover" in Session(game, game).look()


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"map": {"zones": {"a": ["c"], "b": []}}}, 'unknown zone "c"'),
        ({"map": {"zones": {"a": [], "b": []}}}, "no links lead from a to b"),
        ({"map": {"zones": {"a": ["a"]}}}, "linked to itself"),
        ({"map": {"zones": ["a", "b"]}}, "each zone with its links"),
        ({"map": {"zones": {"to": []}}}, "a word of commands"),
        ({"map": {"zones": {"ana": []}}}, "name of a zone too"),
        ({"map": {"zones": {"a": {"cover": "lots"}}}}, "unknown cover"),
        ({"map": {"zones": {"a": {"position": [1]}}}}, "a column and a row"),
        ({"map": {"zones": {f"z{n}": [] for n in range(201)}}}, "the limit is 200"),
        ({"map": KEEP | {"water": [[0, 0]]}}, 'zones cannot have "water"'),
        ({"map": KEEP | {"rows": CAVE}}, "only one of them"),
        ({"map": KEEP, "fog": True}, "has no fog"),
        ({"map": KEEP, "creatures": {"ana": fighter("party", [4, 4])}}, 'no zone "4,4"'),
        ({"map": {"rows": CAVE, "hexes": True}}, '"hexes" cannot be'),
    ],
)
def test_a_map_that_makes_no_sense_is_a_mistake(keys, cause):
    with pytest.raises(turnwright.InvalidFile, match=cause):
        turnwright.open({"rules": "psr", "creatures": {"ana": fighter("party")}} | keys)


def test_a_lasting_area_cannot_lie_on_wall_alone(table):
    table.start("psr", {"ana": fighter("party", [0, 0])}, map=MAPS[1])
    assert "only wall" in table.refused("gm zone mud 4,1 to 4,2").message


def test_on_hexes_a_corner_neighbour_is_two_steps_away(table):
    creatures = {"ana": fighter("party", [1, 2]), "orc": fighter("foes", [2, 3])}
    game = table.start("srd5", creatures, map=MAPS[1])
    assert table.refused("ana attack orc").code == "out-of-range"
    assert game.preview("ana move to 2,1").feet == 10
    table.play("ana move to orc", "ana attack orc")
    assert table.asked == "roll 1d20"


def test_a_big_body_on_hexes_takes_its_own_hexes_and_threatens_all_round(table):
    creatures = {"ana": fighter("party", [5, 2]), "giant": fighter("foes", [7, 2], size="huge")}
    game = table.start("srd5", creatures, map=MAPS[1])
    fills = [[6, 1], [7, 1], [6, 2], [7, 2], [8, 2], [6, 3], [7, 3]]
    assert game.state["creatures"]["giant"]["fills"] == fills
    assert "already there" in table.refused("gm set ana at 6,1").message
    table.play("gm set ana at 8,3", "gm set ana at 5,1", "ana move to 5,0")
    assert table.asked == "reaction giant"


def test_fog_on_hexes_keeps_a_closed_room_secret(table):
    def seen(last, orc):
        rows = ["...#...", "...+...", last]
        creatures = {"ana": fighter("party", [2, 1]), "orc": fighter("foes", orc)}
        view = table.start("srd5", creatures, map={"rows": rows, "hexes": "rows"}).view("ana")
        return view.state, view.map, view.reachable("ana")

    assert seen("...#.~#", [5, 1]) == seen("...#...", [6, 0])
    table.play("gm door 3,1")
    table.play("gm set orc at 6,1")
    assert "orc" in table.game.view("ana").state["creatures"]


@pytest.mark.parametrize("layout", MAPS)
@pytest.mark.parametrize("rules", ["srd5", "fourslot", "threat", "systemrpg"])
def test_bots_find_each_other_and_finish(rules, layout):
    result = turnwright.simulate(brawl(rules, layout), fights=4, seed=1, workers=1).as_data()
    assert result["rounds_per_fight"] < 20  # A fight that stalls is stopped at 100.
    assert result["attacks_per_fight"] > 3


@pytest.mark.parametrize("layout", MAPS)
def test_every_listed_option_is_accepted(layout):
    game, rng = turnwright.open(brawl("srd5", layout), seed=2), random.Random(2)
    for _ in range(40):
        options = game.prompt.options
        moves = [option for option in options if option.square]
        assert (
            game.do(rng.choice(moves if moves and rng.random() < 0.5 else options).command)
            is not None
        )


@pytest.mark.parametrize(
    ("layout", "steps"),
    [(MAPS[0], {*ZONES}), (MAPS[1], {"east", "west"}), (MAPS[2], {"north", "south"})],
)
def test_learning_agents_move_by_zone_or_in_six_directions(layout, steps):
    env = Environment(brawl("psr", layout, 1))
    env.reset(seed=1)
    slants = set() if layout is KEEP else {"north-east", "north-west", "south-east", "south-west"}
    ways = {name.split()[-1] for name in env.action_names if name.startswith("move to")}
    assert ways - {"ana", "bo", "orc"} == steps | slants
    who, mask = env.agent_selection, env.observe(env.agent_selection)["action_mask"]
    places = [env.observation_names.index(f"{who}.{axis}") for axis in "xy"]
    before = list(env.observe(who)["observation"][places])
    env.step(
        next(
            n
            for n, name in enumerate(env.action_names)
            if mask[n] and name.split()[-1] in steps | slants
        )
    )
    assert list(env.observe(who)["observation"][places]) != before


def test_refusals_on_a_map_of_zones_count_no_feet(table):
    creatures = {
        "ana": at("road", fighter("party", items={"rope": {}})),
        "bo": at("hall", fighter("party")),
        "orc": at("yard", fighter("foes")),
    }
    table.start("psr", creatures, map=KEEP)
    assert table.refused("ana hand rope to bo").message == "Bo is not in the same zone."
    refusals = [str(action.refusal) for action in table.game.actions("ana")]
    assert not [each for each in refusals if " ft" in each]


def test_clear_lines_stop_at_walls_and_shut_doors(table):
    creatures = {"ana": fighter("party", (2, 3)), "orc": fighter("foes", (8, 3))}
    game = table.start("srd5", creatures, map=CAVE)
    assert game.clear_lines("ana")[3] == "1111000000"
    game.do("gm door 4,3")
    assert game.clear_lines("ana")[3] == "1111111111"
    with pytest.raises(turnwright.Refused):
        game.view("ana").clear_lines("orc")
    assert table.start("srd5", creatures).clear_lines("ana") is None
