"""Rolls that name their outcomes and counts, conditions with values, and typed bonuses."""

import random
from fractions import Fraction

import pytest
from tabletop import Table, fighter

import turnwright

DEGREES = {
    "outcomes": {
        "a triumph": "total >= mark + 5",
        "a pass": "total >= mark",
        "a flop": "otherwise",
    },
    "succeeds": ["triumph", "pass"],
    "critical": "triumph",
    "after": "rolled",
}
TRY = {"form": "TARGET", "do": [{"roll": "feat", "mark": 10}, {"say": "It was {outcome}."}]}


def start(feat, steps=None, **sections):
    action = TRY | ({"do": steps} if steps else {})
    rules = {"extends": "d20", "events": {"rolled": "x"}, "rolls": {"feat": feat}}
    table = Table()
    table.start(
        rules | {"actions": {"try": action}} | sections,
        {"ana": fighter("party"), "orc": fighter("foes")},
    )
    return table


def told(table, *commands):
    return " ".join(event.text for command in commands for event in table.game.do(command))


def answering(*steps):
    return {"luck": {"triggers": [{"on": "rolled", "do": list(steps)}]}}


@pytest.mark.parametrize(
    ("step", "face", "outcome"),
    [
        ({"set": {"trigger.outcome": "flop"}}, 16, "a flop"),
        ({"set": {"trigger.success": False}}, 16, "a flop"),
        ({"set": {"trigger.success": True}}, 2, "a pass"),
        ({"set": {"trigger.outcome": "triumph if natural == 2 else flop"}}, 2, "a triumph"),
    ],
)
def test_the_log_tells_the_outcome_that_a_trigger_has_made(step, face, outcome):
    text = told(start(DEGREES, always=answering(step)), "ana try orc", f"roll {face}")
    assert f"{face} against 10, turned into {outcome}. It was {outcome}." in text


def test_the_log_calls_no_miss_a_hit():
    rules = {"extends": "d20", "events": {"rolled": "x"}, "rolls": {"attack": {"after": "rolled"}}}
    table = Table()
    table.start(
        rules | {"always": answering({"set": {"trigger.success": False}})},
        {"ana": fighter("party", next_to="orc"), "orc": fighter("foes")},
    )
    text = told(table, "ana attack orc", "roll 15")
    assert "a miss" in text
    assert "a hit" not in text


def test_a_reaction_that_changes_the_outcome_is_told_after_it():
    jinx = {"on": "rolled by enemy", "do": [{"set": {"trigger.outcome": "flop"}}]}
    table = start(DEGREES, reactions={"jinx": jinx}, asking={"quiet": False})
    assert "a pass" in told(table, "ana try orc", "roll 12")
    assert "Ana's roll is now a flop. It was a flop." in told(table, "orc react jinx")


def test_an_amended_roll_is_judged_by_its_tests_again():
    table = start(DEGREES, always=answering({"amend": 7}))
    assert "now 16, a triumph. It was a triumph." in told(table, "ana try orc", "roll 9")


@pytest.mark.parametrize(
    ("modifier", "rolls", "outcome"),
    [
        ({"shift": 1}, ["roll 3"], "a pass"),
        ({"shift": -5}, ["roll 19"], "a flop"),
        ({"give": "success"}, [], "a pass"),
        ({"give": "failure"}, [], "a flop"),
        ({"give": "critical"}, ["roll 10"], "a triumph"),
        ({"give": "advantage"}, ["roll 3 15"], "a triumph"),
        ({"harder": 3}, ["roll 12"], "a flop"),
        ({"add": "1d4"}, ["roll 8 2"], "a pass"),
    ],
)
def test_modifiers_bear_on_named_outcomes(modifier, rolls, outcome):
    table = start(DEGREES, always={"odd": {"modifiers": [{"roll": "feat"} | modifier]}})
    assert f"It was {outcome}." in told(table, "ana try orc", *rolls)


def test_results_come_back_from_another_creatures_roll():
    feat = {"dice": "3d6", "counts": {"hits": "5 or more"}, "natural": "hits"} | DEGREES
    steps = [
        {"roll": "feat", "by": "target", "mark": 1, "as": "theirs"},
        {"roll": "feat", "mark": 9},
        {"say": "{theirs.hits} and {theirs.outcome}, then {hits} and {outcome}."},
    ]
    text = told(start(feat, steps), "ana try orc", "roll 5 6 1", "roll 6 1 1")
    assert "2 and a pass, then 1 and a flop." in text


def test_each_kind_explodes_by_itself_and_is_saved_meanwhile(tmp_path):
    feat = {
        "dice": {"trait": {"sides": "self.defense - 4"}, "wild": "1d6"},
        "explode": "highest",
        "counts": {"own": {"trait": "sum"}, "lucky": {"wild": "sum"}},
        "natural": "max(own, lucky)",
    }
    table = start(feat, [{"roll": "feat", "mark": 10}])
    table.play("ana try orc")
    assert table.asked == "roll 1d8+1d6"
    table.play("roll 8 6", "roll 1 6")
    table.game.save(tmp_path / "game.tw")
    table.game = turnwright.resume(tmp_path / "game.tw")
    assert table.asked == "roll 1d6"
    assert "14 (own 9, lucky 14) against 10, a success" in told(table, "roll 2")


def test_keep_picks_among_all_the_dice_and_counts_see_the_rest():
    feat = {"dice": "2d6 + 1d10", "keep": 2, "counts": {"ones": 1}}
    text = told(start(feat, [{"roll": "feat"}]), "ana try orc", "roll 1 5 9")
    assert "14 (ones 1)" in text


def test_a_pool_of_no_dice_asks_for_none():
    feat = {"dice": "(self.hp - 25) d6", "counts": {"hits": 6}, "natural": "hits"}
    table = start(feat, [{"roll": "feat", "mark": 1}])
    assert "0 (hits 0) against 1, a failure" in told(table, "ana try orc")


@pytest.mark.parametrize("seed", range(6))
def test_the_odds_of_a_mixed_pool_are_those_of_an_independent_oracle(seed):
    icepool = pytest.importorskip("icepool")
    dice = random.Random(seed)
    sixes, tens, least = dice.randint(1, 5), dice.randint(1, 3), dice.randint(3, 6)
    feat = {"dice": f"{sixes}d6 + {tens}d10", "natural": "hits - ones"}
    feat["counts"] = {"hits": [f"{least} or more", 10], "ones": 1}
    table = start(feat, [{"roll": "feat"}, {"damage": "total + 9"}])

    def net(face):
        return (face >= least) + (face == 10) - (face == 1)

    wanted = sixes @ icepool.d6.map(net) + tens @ icepool.d10.map(net) + 9
    found = turnwright.odds(table.game, "ana try orc").damage("orc")
    assert found == {n: Fraction(ways, wanted.denominator()) for n, ways in wanted.items()}


@pytest.mark.parametrize(
    ("feat", "cause"),
    [
        ({"outcomes": {"a": "total > 3", "b": "total > 1"}, "succeeds": "a"}, "the last outcome"),
        ({"outcomes": {"win": "total > 3", "lose": "otherwise"}}, "must succeed"),
        (DEGREES | {"succeeds": "triumf"}, "unknown outcome"),
        (DEGREES | {"fumble": 1}, "takes no number"),
        ({"outcomes": ["a", "b", "c", "d"]}, "no more than three"),
        ({"shift": 1}, "names its outcomes"),
        ({"dice": "3d6", "counts": {"hits": 7}}, "none of these dice"),
        ({"dice": "3d6", "counts": {"hits": "most"}}, "is no face"),
        ({"dice": "3d6", "counts": {"total": 6}}, "already means something"),
        ({"dice": "3d6", "counts": {"hits": {"wild": 6}}}, "unknown kind of dice"),
        ({"dice": "3d6 + 2"}, "only dice here"),
        ({"dice": "1d6 + 1d8", "counts": [0, 0, 0, 0, 1, 1]}, "dice of one size"),
        ({"natural": 3}, "worked out from named"),
    ],
)
def test_a_roll_that_makes_no_sense_is_a_mistake(feat, cause):
    with pytest.raises(turnwright.InvalidFile, match=cause):
        start(feat, [{"roll": "feat"}])


@pytest.mark.parametrize(("value", "given", "after"), [("highest", 3, 1), ("total", 6, 4)])
def test_values_from_several_sources_combine_and_go_down_together(value, given, after):
    steps = [{"apply": "sick", "to": "target", "level": n} for n in (2, 1, 0)]
    mend = {"form": "TARGET", "do": [{"reduce": "sick", "by": 2, "from": "target"}]}
    table = start(
        {},
        conditions={"sick": {"value": value}},
        actions={"try": TRY | {"do": steps}, "mend": mend},
    )
    table.play("gm add orc sick 3", "ana try orc")
    assert table.orc.levels == {"sick": given}
    assert table.game.view("ana").state["creatures"]["orc"]["levels"] == {"sick": given}
    assert f"Orc is now sick {after}." in told(table, "ana mend orc")
    table.play("ana mend orc", "ana mend orc")
    assert table.orc.conditions == []


def test_an_encounter_gives_a_value():
    table = Table()
    rules = {"extends": "d20", "conditions": {"sick": {"value": "highest"}}}
    table.start(rules, {"ana": fighter("party", conditions=["Sick 2"]), "orc": fighter("foes")})
    assert table.ana.levels == {"sick": 2}


@pytest.mark.parametrize("seed", range(10))
def test_of_each_type_the_best_bonus_and_the_worst_penalty_count(seed):
    dice, types = random.Random(seed), ["luck", "item"]
    given = [(dice.choice([*types, None]), dice.randint(-3, 3)) for _ in range(7)]
    modifiers = [
        on | {"add": n} | ({"as": kind} if kind else {})
        for kind, n in given
        for on in ({"roll": "feat"}, {"stat": "defense"})
    ]
    sections = {"bonus types": types, "always": {"mixed": {"modifiers": modifiers}}}
    table = start({}, [{"roll": "feat"}], **sections)
    typed = [[0, *(n for kind, n in given if kind == each)] for each in types]
    wanted = sum(n for kind, n in given if not kind) + sum(max(x) + min(x) for x in typed)
    assert table.ana.stats["defense"] == 12 + wanted
    assert f": {10 + wanted}." in told(table, "ana try orc", "roll 10")


def test_an_action_that_tells_nothing_itself_is_in_the_log():
    table = start({}, [{"set": {"self.favour": 1}}], counters={"favour": "Favour."})
    assert told(table, "ana try orc") == "Ana uses try on Orc."
