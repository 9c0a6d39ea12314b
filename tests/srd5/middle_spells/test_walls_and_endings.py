"""The general means that spells stand on: walls, moving zones, endings, and leaving the board."""

import pytest
from scripted import Fight, caster, foe, hero

import turnwright

KEPT = {"range": 120, "concentration": True, "lasts": "1 min", "level": 3, "cost": {"slot-3": 1}}


def mage(x=0, y=5, **spells):
    return caster(x, y) | {"spells": {name: KEPT | keys for name, keys in spells.items()}}


def laying(area, **zone):
    return {"area": area, "do": [{"zone": "bar", "while": "concentrating"} | zone]}


def squares(fight):
    return sorted(map(tuple, fight.game.state["zones"][0]["squares"]))


@pytest.mark.parametrize(
    ("aim", "zone", "expected"),
    [
        ("4,2 to 4,4", {}, [(4, 2), (4, 3), (4, 4)]),
        ("4,5", {}, [(4, 4), (4, 5), (4, 6), (4, 7)]),
        ("4,2 to 4,3 5,3", {}, [(4, 2), (4, 3), (5, 3)]),
        ("4,2 to 5,3", {}, [(4, 2), (5, 2), (5, 3)]),
        ("4,4 to 4,5", {"beyond": 5}, [(4, 4), (4, 5), (5, 4), (5, 5)]),
        ("4,5 to 4,4", {"beyond": 5}, [(4, 4), (4, 5), (5, 4), (5, 5)]),
        ("4,4 to 4,5", {"beyond": -5}, [(3, 4), (3, 5), (4, 4), (4, 5)]),
        ("0,8 to 1,8", {"beyond": 5}, [(0, 8), (0, 9), (1, 8), (1, 9)]),
    ],
)
def test_a_wall_is_drawn_through_the_squares_named(aim, zone, expected):
    fight = Fight({"zed": mage(bar=laying("20 ft wall", **zone)), "orc": foe(20)})
    assert squares(fight.do(f"zed cast bar at {aim}")) == expected


def test_only_a_wall_is_drawn_and_no_longer_than_it_is():
    zed = mage(bar=laying("20 ft wall"), ball=laying("5 ft sphere"))
    fight = Fight({"zed": zed, "orc": foe(20)})
    assert "25 ft" in fight.refused("zed cast bar at 4,0 to 4,4").message
    assert "one square" in fight.refused("zed cast ball at 4,0 to 4,1").message


def test_a_solid_wall_stops_bodies_shots_and_areas_but_not_sight():
    burst = {"area": "20 ft sphere", "damage": 5, "concentration": False}
    bow = {"bow": {"bonus": 5, "damage": 4, "range": 100}}
    zed = mage(bar=laying("70 ft wall", solid=True), burst=burst)
    fight = Fight({"zed": zed, "orc": foe(6, 5, attacks=bow), "ana": hero(6, 7)})
    fight.do("zed cast bar at 6,0 to 6,13", "zed end")
    assert (fight["orc"].at, fight["ana"].at) == ((7, 5), (5, 7))
    assert fight.refused("orc attack zed").code == "out-of-range"
    fight.refused("orc move to 4,5")
    fight.until_turn_of("zed").refused("zed cast burst at 9,5")
    fight.do("zed cast burst at 5,5")
    assert (fight.lost("orc"), fight.lost("ana")) == (0, 5)
    assert "orc" in fight.game.view("zed").state["creatures"]


def test_a_hollow_sphere_is_a_cage():
    zed = mage(bar=laying("10 ft sphere", solid=True, hollow=True))
    fight = Fight({"zed": zed, "orc": foe(6, 5)}).do("zed cast bar at orc", "zed end")
    assert len(squares(fight)) == 16
    fight.do("orc move to 7,5").refused("orc move to 9,5")


def test_a_zone_can_bar_some_kinds_of_creature():
    zed = mage(bar=laying("5 ft sphere", blocks=True, affects='["fiend"]'))
    fight = Fight({"zed": zed, "imp": foe(6, 5, tags=["fiend"]), "orc": foe(6, 6)})
    fight.do("zed cast bar at 3,5", "zed end").refused("imp move to 4,5")
    assert fight.do("imp end", "orc move to 4,5")["orc"].at == (4, 5)


def test_a_zone_is_shifted_as_far_as_the_map_goes_and_undone():
    gust = {"concentration": False, "time": "free", "do": [
        {"shift": 'own-spell("bar")', "away": "10 ft"},
        {"damage": 1, "to": "nearest enemy", "if": 'inside(nearest enemy, own-spell("bar"))'},
    ]}  # fmt: skip
    fight = Fight({"zed": mage(bar=laying("5 ft sphere"), gust=gust), "orc": foe(29, 5)})
    fight.do("gm set zed at 9,5", "zed cast bar at 26,5", "zed cast gust")
    assert (squares(fight)[0], fight.lost("orc")) == ((27, 4), 1)
    assert squares(fight.do("zed cast gust"))[0] == (28, 4)
    assert squares(fight.do("undo", "undo"))[0] == (25, 4)


@pytest.mark.parametrize(
    "ending", ["gm clear zed concentrating", "gm skip 1 min", "gm damage zed 200"]
)
def test_an_effect_has_its_say_once_as_it_ends(ending):
    last = [{"damage": "chosen-level", "to": "self"}]
    step = {"apply": ["rushed", "giddy"], "to": "target", "while": "concentrating", "on end": last}
    fight = Fight({"zed": mage(rush={"each target": [step]}), "ana": hero(1), "orc": foe(20)})
    assert fight.do("zed cast rush at ana level 5").lost("ana") == 0
    assert fight.do(ending).lost("ana") == 5


def test_lifting_ends_one_creatures_share_and_then_the_concentration():
    hold = {"inflicts": ["poisoned"], "targets": 2}
    each = {
        "for each": "lingering where level-used(it) == 4",
        "do": [{"lift": "item", "from": "target"}],
    }
    free = {"concentration": False, "time": "free", "cost": {}, "do": [each]}
    fight = Fight({"zed": mage(hold=hold, free=free), "orc": foe(3), "rat": foe(4)})
    fight.do("zed cast hold at orc rat level 4", "zed cast free at zed", "zed cast free at orc")
    assert [bool(fight[who].conditions) for who in ("zed", "orc", "rat")] == [True, False, True]
    assert not fight.do("zed cast free at rat")["zed"].conditions


def test_the_banished_are_out_of_everything_and_come_back_where_there_is_room():
    burst = {"area": "20 ft sphere", "damage": 5, "concentration": False}
    zed = mage(exile={"each target": [{"banish": "1 min"}]}, burst=burst)
    fight = Fight({"zed": zed, "ana": hero(6, 5), "orc": foe(7, 5)})
    fight.do("zed cast exile at orc", "zed end").refused("ana attack orc")
    fight.do("ana move to 7,5").until_turn_of("zed").do("zed cast burst at 8,5")
    assert fight.lost("orc") == 0
    fight.do("gm clear zed concentrating")
    assert fight["orc"].at != fight["ana"].at
    assert not fight["orc"].conditions


def test_the_dominated_change_sides_until_they_save():
    keys = {"save": "wis", "mark": 15, "on fail": [{"dominate": "1 min"}]}
    fight = Fight({"zed": mage(rule=keys), "rat": foe(8, 5), "orc": foe(7, 5)})
    fight.do("zed cast rule at orc", "zed end", "rat move to 10,5")
    assert fight.offered == ["opportunity-attack"]
    fight.do("gm damage orc 1", d20=20).until_turn_of("rat").do(
        "rat move to 8,5", "rat move to 10,5"
    )
    assert (fight.offered, list(fight["orc"].conditions)) == ([], [])


@pytest.mark.parametrize(("wait", "hp"), [("1 min", 1), ("2 min", 0)])
def test_the_dead_are_raised_only_in_time(wait, hp):
    zed = mage(rouse={"concentration": False, "each target": [{"revive": "1 min"}]})
    fight = Fight({"zed": zed, "ana": hero(1), "orc": foe(20)})
    fight.do("gm skip 5 min", "gm damage ana 500", f"gm skip {wait}", "zed cast rouse at ana")
    assert fight["ana"].hp == hp


def test_a_wall_survives_a_save(tmp_path):
    creatures = {"zed": mage(bar=laying("70 ft wall", solid=True)), "orc": foe(9, 5)}
    encounter = {
        "rules": "srd5",
        "map": ["." * 12] * 9,
        "order": ["zed", "orc"],
        "creatures": creatures,
    }
    game = turnwright.open(encounter, save=tmp_path / "game")
    game.do("zed cast bar at 5,5")
    state = game.state
    game.close()
    assert turnwright.resume(tmp_path / "game").state == state


@pytest.mark.parametrize(
    ("goal", "at"), [({"heading": 4}, (8, 8)), ({"toward": "first-foe.square"}, (8, 5))]
)
def test_a_walk_finds_its_own_square(goal, at):
    steps = [{"set": {"first-foe": "nearest enemy"}}, {"move": "walk", "up to": 15} | goal]
    fight = Fight({"zed": mage(5, 5, dart={"do": steps}), "orc": foe(20, 5)})
    assert fight.do("zed cast dart")["zed"].at == at
