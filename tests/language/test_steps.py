"""Parts of the rule language that the shipped games do not lean on."""

import pytest
from tabletop import fighter

import turnwright


def start(table, steps, **rules):
    actions = {"try": {"form": "[TARGET]", "do": steps}}
    creatures = {
        "ana": fighter("party", (1, 1)),
        "orc": fighter("foes", (4, 1)),
        "imp": fighter("foes", (9, 5), hp=3),
    }
    return table.start({"extends": "psr", "actions": actions, **rules}, creatures)


def test_triggers_that_loop_are_named_and_the_game_stays_as_it_was(table):
    always = {
        "thorns": {
            "triggers": [{"on": "ping", "do": [{"damage": 1, "to": "self"}, {"announce": "pong"}]}]
        },
        "echo": {"triggers": [{"on": "pong", "do": [{"announce": "ping"}]}]},
    }
    start(table, [{"announce": "ping"}], events={"ping": "ping", "pong": "pong"}, always=always)
    message = table.refused("ana try").message
    assert "thorns -> echo -> thorns" in message or "echo -> thorns -> echo" in message


def test_a_stat_that_is_worked_out_from_itself_is_a_mistake_not_a_crash(table):
    rules = {"conditions": {"vain": {"modifiers": [{"stat": "speed", "add": "self.speed"}]}}}
    with pytest.raises(turnwright.InvalidFile, match="worked out from itself: speed -> speed"):
        start(table, [{"apply": "vain"}], **rules)


@pytest.mark.parametrize(
    ("roll", "faces", "total"),
    [
        ({"dice": "4d6", "keep": 3}, ["1 4 5 6"], 15),
        ({"dice": "3d6", "keep": -1}, ["4 2 6"], 2),
        ({"dice": "2d6", "explode": 6}, ["6 6", "6 1", "2"], 21),
    ],
)
def test_dice_can_be_kept_or_explode(table, roll, faces, total):
    start(table, [{"roll": "pool"}, {"set": {"self.hp": "total"}}], rolls={"pool": roll})
    table.play("ana try", *(f"roll {each}" for each in faces))
    assert table.ana.hp == total


def test_repeat_times_and_lowest(table):
    weakest = "lowest(it.hp for enemy)"
    start(table, [{"repeat": 2, "do": [{"damage": "1d4", "times": 2, "to": weakest}]}])
    table.play("ana try", "roll 2 2", "roll 1 4")
    assert (table.imp.hp, table.orc.hp) == (0, 15)


def test_a_negative_push_pulls_up_to_the_puller(table):
    start(table, [{"push": -30}])
    table.play("ana try orc")
    assert table.orc.at == (2, 1)


def test_numbers_are_held_to_a_size_that_no_build_overflows(table):
    start(table, [{"set": {"n": 999999999}}, *[{"set": {"n": "n * n"}}] * 9, {"damage": "n"}])
    table.play("ana try orc")
    assert table.orc.hp == 0


def test_one_seed_gives_one_fight_in_both_builds():
    sword = {"sword": {"bonus": 5, "damage": "1d8+3"}}
    creatures = {name: {"side": name, "hp": 30, "defense": 15, "attacks": sword} for name in "ab"}
    game = turnwright.open({"rules": "psr", "creatures": creatures}, seed=2027, bots="all")
    faces = [face for event in game.log() for face in event.dice]
    assert faces[:12] == [5, 7, 11, 8, 8, 1, 6, 8, 1, 13, 6, 12]
