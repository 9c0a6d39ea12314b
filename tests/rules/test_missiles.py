"""Thrown weapons and ammunition, in every game."""

import pytest
from tabletop import fighter

import turnwright

GAMES = ["srd5", "psr", "fourslot", "threat", "systemrpg"]
KNIFE = {"bonus": 0, "damage": 1, "reach": 5, "range": 20}
BOW = {"bonus": 0, "damage": 1, "range": 80}
QUIET = {"default": "never"}


def start(table, game, attacks, orc=(4, 1), **keys):
    ana = fighter("party", orc and (1, 1), attacks=attacks, reactions=QUIET, **keys)
    table.start(game, {"ana": ana, "orc": fighter("foes", orc, reactions=QUIET)})
    return table


def take(table, deed, hit=True):
    """Ana does this with her round, and the orc does nothing."""
    if table.asked.startswith("declare"):
        table.play(f"ana declare {deed}", "orc declare nothing")
    else:
        table.play(f"ana {deed}")
    while table.asked.startswith("roll"):
        faces = {"1d20": "15" if hit else "1", "3d6": "6 3 3" if hit else "1 1 1"}
        table.play(f"roll {faces[table.game.prompt.dice]}")
    if table.asked == "turn ana":
        table.play("ana end", "orc end")


def refusal(table, deed):
    return table.refused(f"ana {'declare ' * table.asked.startswith('declare')}{deed}")


def lying(table):
    return [(each["item"], each["at"]) for each in table.game.state["ground"]]


@pytest.mark.parametrize("hit", [True, False])
@pytest.mark.parametrize("game", GAMES)
def test_a_thrown_weapon_lands_by_its_target(table, game, hit):
    """all.missiles: hit or miss, and it can be picked up there."""
    take(start(table, game, {"knife": KNIFE}), "attack orc", hit)
    assert (table.orc.hp < 20, table.ana.items, lying(table)) == (hit, [], [("knife", [4, 1])])
    refusal(table, "attack orc with knife")
    refusal(table, "pick-up knife")
    table.play("gm set ana at 3,1")
    take(table, "pick-up knife")
    assert (table.ana.items, lying(table)) == (["knife"], [])


@pytest.mark.parametrize("game", GAMES)
def test_at_close_quarters_it_stays_in_hand(table, game):
    take(start(table, game, {"knife": KNIFE}, orc=(2, 1)), "attack orc")
    assert (table.orc.hp, table.ana.items) == (19, ["knife"])


@pytest.mark.parametrize(
    ("name", "keys", "leaves"),
    [
        ("rock", BOW | {"tags": ["thrown"]}, True),
        ("dart", BOW, True),
        ("boomerang", KNIFE | {"thrown": False}, False),
        ("spit", KNIFE | {"tags": ["natural"]}, False),
        ("bow", BOW, False),
    ],
)
def test_which_weapons_are_thrown(table, name, keys, leaves):
    take(start(table, "srd5", {name: keys}), "attack orc")
    assert lying(table) == [(name, [4, 1])] * leaves


def test_one_of_several_is_thrown_and_rejoins_the_rest(table):
    start(table, "srd5", {"knife": KNIFE | {"count": 2}})
    take(table, "attack orc with knife")
    table.play("gm set ana at 3,1", "ana pick-up knife", "gm set ana at 1,1")
    assert (table.ana.items, lying(table)) == (["knife"], [])
    take(table, "attack orc with knife")
    take(table, "attack orc with knife")
    assert (table.orc.hp, table.ana.items, len(lying(table))) == (17, [], 2)


def test_with_no_map_it_lies_by_the_target(table, tmp_path):
    take(start(table, "psr", {"knife": KNIFE}, orc=None), "attack orc")
    table.game.save(tmp_path / "game")
    table.game = turnwright.resume(tmp_path / "game")
    table.refused("ana attack orc with knife")
    table.play("ana move to orc", "ana attack orc with knife", "roll 15")
    assert (table.orc.hp, table.ana.items) == (18, ["knife"])


def test_an_opportunity_attack_that_is_claimed_late_is_no_throw(table):
    start(table, "srd5", {"knife": KNIFE}, orc=(2, 1))
    table.play("ana standing opportunity-attack quiet", "ana end", "orc move to 4,1")
    table.play("ana react opportunity-attack", "roll 15")
    assert (table.orc.hp, table.ana.items) == (19, ["knife"])


def test_a_multiattack_cannot_throw_one_knife_twice(table):
    flurry = {"flurry": {"sequence": ["knife", "knife"]}}
    take(start(table, "srd5", {"knife": KNIFE}, abilities=flurry), "flurry at orc")
    assert (table.orc.hp, table.ana.items) == (19, [])


@pytest.mark.parametrize("game", GAMES)
def test_ammunition_runs_out(table, game):
    start(table, game, {"bow": BOW}, items={"arrows": {"count": 2}})
    take(table, "attack orc")
    take(table, "attack orc", hit=False)
    assert table.ana.items == ["bow"]
    table.play("gm set ana size small")  # An edit reads the sheet again.
    assert refusal(table, "attack orc").rule == "all.missiles"
    table.play("gm give ana arrows")
    take(table, "attack orc")
    assert table.orc.hp == 18


def test_ammunition_that_is_handed_over_joins_the_stack(table):
    start(table, "psr", {"bow": BOW}, orc=(2, 1), items={"arrows": {"count": 2}})
    table.play("gm set orc items.arrows {count: 5}", "ana hand arrows to orc")
    assert table.game.state["creatures"]["orc"]["counts"] == {"arrows": 7}


def test_ammunition_with_its_own_description_stays_apart(table):
    start(table, "psr", {"bow": BOW}, orc=(2, 1), items={"arrows": "Fletched in black."})
    table.play("gm set orc items.arrows {count: 5}", "ana hand arrows to orc")
    assert table.orc.items.count("arrows") == 2


def test_a_weapon_can_name_its_ammunition(table):
    gun = {"gun": BOW | {"shoots": "shot"}, "twice": BOW | {"shoots": "shot"}}
    volley = {"volley": {"sequence": ["gun", "gun", "twice"]}}
    start(table, "srd5", gun, items={"shot": {"count": 2}, "arrows": {}}, abilities=volley)
    take(table, "volley at orc")
    assert (table.orc.hp, table.ana.items) == (18, ["gun", "twice", "arrows"])


@pytest.mark.parametrize("game", GAMES)
def test_one_who_lists_no_ammunition_never_runs_out(table, game):
    start(table, game, {"bow": BOW})
    for _ in range(3):
        take(table, "attack orc")
    assert table.orc.hp == 17
