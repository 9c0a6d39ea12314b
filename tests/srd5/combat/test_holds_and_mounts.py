"""Grappling, riding, jumping and fear."""

import pytest
from scripted import Fight, foe, hero

WINS = [15, 2]
CALM = {"reactions": {"default": "never"}}


def grip(**more):
    steps = [{"inflict": ["grappled", "restrained"], "escape": 12}]
    return {"claw": {"bonus": 30, "damage": 1, "tags": ["natural"], "on hit": steps} | more}


def test_one_escape_ends_one_grapple():
    fight = Fight({"ana": hero(0), "bo": hero(2), "orc": foe(1)})
    fight.do("ana grapple orc", d20=WINS).do("ana end", "bo grapple orc", "bo end", d20=WINS)
    assert fight.do("orc escape from bo", d20=WINS)["orc"].conditions == ["grappled"]
    fight.refused("bo release orc")
    assert fight.do("ana release orc")["orc"].conditions == []


def test_each_grip_has_its_own_mark():
    weak = grip(**{"on hit": [{"inflict": "grappled", "escape": 5}]})
    fight = Fight({"crab": foe(0, attacks=grip()), "imp": foe(2, attacks=weak), "ana": hero(1)})
    fight.do("crab attack ana", "crab end", "imp attack ana", "imp end")
    fight.do("ana escape from imp", d20=5)
    assert set(fight["ana"].conditions) == {"grappled", "restrained"}
    assert fight.do("gm force ana escape", d20=11)["ana"].conditions != []
    assert fight.do("gm force ana escape", d20=12)["ana"].conditions == []


def test_a_grapple_keeps_a_hand_busy_until_it_is_released():
    """srd5.release: at any time, and for nothing."""
    fight = Fight({"ana": hero(1, features=["extra-attack"]), "orc": foe(0), "rat": foe(2)})
    fight.do("ana grapple orc", d20=WINS)
    assert "no hand free" in fight.refused("ana grapple rat").message
    fight.do("ana release", "ana grapple rat", "ana end", d20=WINS)
    assert (fight["orc"].conditions, fight["rat"].conditions) == ([], ["grappled"])
    assert fight.do("ana release")["rat"].conditions == []


@pytest.mark.parametrize(
    ("deed", "result"), [("grapple orc", "grappled"), ("shove orc prone", "prone")]
)
def test_the_paralyzed_do_not_contest(deed, result):
    fight = Fight({"ana": hero(0), "orc": foe(1, conditions=["paralyzed"])}).do(f"ana {deed}")
    assert fight.dice == [] and result in fight["orc"].conditions


def riding(**more):
    cast = {"ana": hero(2, 2), "horse": hero(3, 2, size="large"), "orc": foe(9, 9)} | more
    return Fight(cast).do("ana mount horse")


@pytest.mark.parametrize("keys", [{}, {"size": "large", "tags": ["humanoid"]}])
def test_not_every_ally_is_a_mount(keys):
    fight = Fight({"ana": hero(0), "bo": hero(1, **keys), "orc": foe(9)})
    assert fight.refused("ana mount bo").rule == "srd5.mount"


def test_mounting_or_dismounting_comes_once_a_turn():
    fight = riding()
    fight.refused("ana dismount")
    assert fight.until_turn_of("ana").do("ana dismount")["ana"].conditions == []


@pytest.mark.parametrize("how", ["gm topple horse", "gm damage horse 200"])
@pytest.mark.parametrize(("take", "conditions"), [([], ["prone"]), (["land-on-feet"], [])])
def test_a_fallen_mount_loses_its_rider(how, take, conditions):
    """srd5.mount.thrown: the rider's reaction keeps it on its feet."""
    fight = riding().do(how, take=take)
    assert (fight["ana"].conditions, fight["ana"].budget["reaction"]) == (conditions, 1 - len(take))
    assert fight["ana"].at != fight["horse"].at


@pytest.mark.parametrize("how", ["gm topple ana", "gm force orc ability gust at horse"])
@pytest.mark.parametrize(("face", "conditions"), [(9, ["prone"]), (10, ["mounted"])])
def test_a_rider_saves_to_keep_its_seat(how, face, conditions):
    gust = {"gust": {"range": 60, "push": 10}}
    assert riding(orc=foe(0, 2, abilities=gust)).do(how, d20=face)["ana"].conditions == conditions


def test_a_mount_that_moves_by_itself_calls_for_no_save():
    fight = riding().do("ana end", "horse move to 6,2")
    assert (fight.dice, fight["ana"].at) == ([], (6, 2))


def test_an_opportunity_attack_can_go_at_the_rider():
    fight = riding(orc=foe(2, 3)).do("ana end", "horse move to 8,2", take=["opportunity-attack"])
    fight.do("orc choose ana")
    assert (fight.lost("ana"), fight.lost("horse"), fight["ana"].at) == (6, 0, (8, 2))


def test_a_jump_needs_a_run_up_and_a_sure_landing():
    fight = Fight({"ana": hero(0), "orc": foe(7)}, map=["....~..."])
    assert "run-up" in fight.refused("ana jump to 2,0").message
    fight.do("ana move to 2,0", "ana jump to 4,0", d20=9)
    assert (fight["ana"].at, fight["ana"].conditions) == ((4, 0), ["prone"])


def afraid():
    scare = {"abilities": {"scare": {"range": 99, "inflicts": ["frightened"]}}, **CALM}
    fight = Fight({"orc": foe(9, 5, **scare), "imp": foe(5, 0, **scare), "ana": hero(5, 5)})
    return fight.do("orc ability scare at ana", "orc end", "imp ability scare at ana", "imp end")


@pytest.mark.parametrize("deed", ["jump to 6,5", "move to 6,6", "move to 4,4", "move to imp"])
def test_the_frightened_come_no_closer_to_any_source(deed):
    assert afraid().refused(f"ana {deed}").rule == "srd5.frightened"


def test_the_frightened_do_not_run_past_their_fear():
    fight = afraid().do("ana jump to 4,6")
    assert fight.do("ana move to 4,7 via 5,6")["ana"].at == (4, 6)


def test_a_controlled_mount_moves_on_its_riders_turn():
    """srd5.mount.control: around the rider's own action, and with no turn of its own."""
    fight = riding(horse=hero(3, 2, size="large", speed=40, stats={"int": 2}), orc=foe(8, 2))
    fight.do("ana ride to orc", "ana attack orc", "ana spur disengage", "ana ride to 1,2")
    assert (fight.lost("orc"), fight.offered, fight["ana"].at) == (6, [], (1, 2))
    fight.refused("ana spur dash")
    assert fight.do("ana ride to 0,2")["ana"].at == (1, 2)
    assert fight.do("ana end").game.prompt.who == ["orc"]
    assert fight.do("orc end", "ana spur dash", "ana ride to 1,12")["horse"].at == (1, 12)
    assert fight.do("ana dismount", "ana end").game.prompt.who == ["horse"]


def test_a_clever_mount_takes_no_orders():
    assert riding().refused("ana ride to 5,5").rule == "srd5.mount.control"


def test_no_bonus_frees_the_grappled():
    boots = {"modifiers": [{"stat": "speed", "add": 10}]}
    rules = {"extends": "srd5", "features": {"boots": boots}}
    ana = hero(0, features=["boots"], conditions=["grappled"])
    assert Fight({"ana": ana, "orc": foe(1)}, rules=rules)["ana"].stats["speed"] == 0
