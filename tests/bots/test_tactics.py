"""The default bot chooses place, target and spell together."""

import skirmishes
from skirmishes import BOW, SWORD, bot, hero


def caster(x, y, spells, **slots):
    resources = {name.replace("_", "-"): count for name, count in slots.items()}
    return bot(x, y, attacks={}, spells=spells, resources=resources, stats={"wis": 18})


def played(**creatures):
    """The game and its log, once the first has had its turn."""
    return skirmishes.played(creatures)


def test_an_archer_shoots_and_backs_away():
    game, log = played(imp=bot(6, 5, attacks=SWORD | BOW), ana=hero(2, 5))
    assert "with bow" in log
    assert game.creature("imp").at[0] > 9


def test_the_same_archer_charges_if_told_to():
    game, _ = played(imp=bot(6, 5, attacks=SWORD | BOW, bot="charge"), ana=hero(2, 5))
    assert game.creature("imp").at[0] == 3


def test_a_flyer_with_a_bow_stays_out_of_reach():
    game, log = played(imp=bot(4, 5, attacks=SWORD | BOW, speeds={"fly": 30}), ana=hero(2, 5))
    assert "with bow" in log
    assert "height" in log or game.creature("imp").at[0] > 9


def test_a_breath_is_aimed_from_a_better_square():
    breath = {"recharge": 5, "area": "15 ft cone", "save": "dex", "mark": 30, "damage": 40}
    game, _ = played(imp=bot(9, 5, abilities={"breath": breath}), ana=hero(2, 4), bo=hero(2, 5))
    assert [game.creature(name).hp for name in ("ana", "bo")] == [20, 20]


def test_the_more_dangerous_of_two_is_struck():
    killer = hero(2, 1, hp=20, attacks={"axe": {"bonus": 9, "damage": "6d12"}})
    _, log = played(imp=bot(1, 1), rat=hero(0, 1, hp=10, attacks={}), killer=killer)
    assert "attacks Killer" in log


def test_it_does_not_leave_a_heavy_hitter_for_a_slightly_better_target():
    axe = {"axe": {"bonus": 9, "damage": "4d12"}}
    _, log = played(imp=bot(1, 1), ana=hero(0, 1, attacks=axe), bo=hero(6, 1, hp=40, attacks=axe))
    assert "attacks Ana" in log


def test_darts_are_shared_among_the_nearly_fallen():
    imp = caster(9, 0, ["magic-missile"], slot_1=1)
    game, _ = played(imp=imp, ana=hero(0, hp=1), bo=hero(0, 2, hp=1), cy=hero(0, 4))
    assert [game.creature(name).hp for name in ("ana", "bo")] == [0, 0]


def test_a_blessing_is_shared():
    imp = caster(20, 0, ["bless"], slot_1=1)
    friends = {"orc": hero(20, 1, side="foes"), "elf": hero(20, 2, side="foes")}
    _, log = played(imp=imp, ana=hero(0, hp=200), **friends)
    assert log.count("is blessed") == 3
