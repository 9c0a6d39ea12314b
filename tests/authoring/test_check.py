"""`turnwright check`: mistakes, and warnings."""

import json
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from turnwright.authoring.checking import check_file, load_rules
from turnwright.encounters import bundled_examples
from turnwright.language.files.document import from_data
from turnwright.language.idle.logic import Logic
from turnwright.language.rules import bundled_rules

PAIR = "creatures: {ana: {side: party, hp: 5}, orc: {hp: 5}}\n"
SMALL = """
budgets: {action: 1}
rolls: {attack: 1d20}
conditions: {prone: {}}
procedures: {wound: [{damage: 1}]}
actions:
  attack: {form: TARGET, cost: action, do: [{roll: attack}, {do: wound}]}
"""


def small_game(write, rules):
    write("small.yaml", SMALL)
    return write("mine.yaml", "{extends: small.yaml, " + rules[1:])


@pytest.mark.parametrize("name", [*bundled_rules(), *bundled_examples()])
@pytest.mark.once
def test_what_is_bundled_has_no_mistakes_and_no_warnings(name):
    verdict = check_file(str((bundled_rules() | bundled_examples())[name]))
    assert verdict.kind == ("rules" if name in bundled_rules() else "encounter")
    assert [str(each) for each in verdict.errors + verdict.warnings] == []


def test_the_names_in_what_is_given_are_vetted(run, write):
    text = """
extends: srd5
features:
  tough: {text: Tough., gives: {resistances: [fier], skills: [stelth], raises: {strr: 2}}}
  keen: {text: Keen., gives: {resources: {grit: 1}, restored-by: {gritt: short rest}}}
conditions:
  warded: {text: Warded., gives: {condition-immunities: [poisond]}}
"""
    code, printed = run("check", write("mine.yaml", text))
    assert code != 0
    for meant in ("fire", "stealth", "str", "grit", "poisoned"):
        assert f'Did you mean "{meant}"?' in printed


def test_all_mistakes_come_at_once_with_their_places(run, write):
    text = "extends: d20\nactions:\n  a: {cost: actoin}\n  b: {do: [{apply: porne}]}\n"
    code, printed = run("check", write("mine.yaml", text))
    assert code == 1
    assert "mine.yaml:3:13: error" in printed
    assert 'Did you mean "action"?' in printed
    assert "mine.yaml:4:20: error" in printed
    assert "2 mistakes" in printed


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        (f"rule: d20\n{PAIR}", "encounter"),
        ("rules: d20\ncreature: {}\n", "encounter"),
        ("extend: d20\nactions: {}\n", "rules"),
        ("", "file"),
        ("- a list\n", "file"),
        ("a: [\n", "file"),
    ],
)
def test_a_file_is_told_by_its_content_despite_a_slip(run, write, text, kind):
    code, printed = run("check", "--json", write("mine.yaml", text))
    verdict = json.loads(printed)
    assert (code, verdict["ok"], verdict["kind"]) == (1, False, kind)
    assert verdict["errors"][0]["file"] == "mine.yaml"


def test_every_file_is_checked_even_after_a_missing_one(run):
    code, printed = run("check", "d2", "d20")
    assert code == 1
    assert 'Did you mean "d20"?' in printed
    assert "d20: a valid rule set." in printed


@pytest.mark.parametrize(
    ("rules", "cause", "word"),
    [
        ("{conditions: {dazed: {text: Reeling.}}}", "nothing applies", "dazed"),
        ("{procedures: {wond: [stop]}}", 'Did you mean to change "wound"', "wond"),
        ("{budgets: {actoin: 2}}", 'Did you mean to change "action"', "actoin"),
        ("{actions: {atack: {cost: free}}}", 'Did you mean to change "attack"', "atack"),
        ("{actions: {x: {do: [{wait: 1}]}}}", "simultaneous", "{wait"),
        ("{actions: {x: {form: target, do: [{say: a}]}}}", "in capitals", "target"),
        ("{actions: {late: {timing: when readied, do: stop}}}", "readied as", "late"),
    ],
)
def test_a_likely_slip_is_warned_of_where_it_stands(run, write, rules, cause, word):
    code, printed = run("check", "--json", small_game(write, rules))
    warning, *_ = json.loads(printed)["warnings"]
    assert code == 0
    assert cause in warning["cause"] + warning["hint"]
    assert warning["excerpt"][warning["column"] - 1 :].startswith(word)
    assert run("check", "--strict", "mine.yaml")[0] == 1


@pytest.mark.parametrize(
    "rules",
    [
        "{conditions: {dazed: {text: The narrator adds it.}}}",
        "{conditions: {dazed: {}, prone: {implies: dazed}}}",
        "{conditions: {dazed: {}}, library: {slap: {inflicts: dazed}}}",
        "{actions: {x: {cost: 2 action}, y: {do: [{gain: action}]}}}",
        "{actions: {x: {cost: 2 action}}, budgets: {action: {size: self.speed / 10}}}",
        "{actions: {x: {do: [{stop: , if: mapped}, {say: a, if: false or mapped}]}}}",
        "{actions: {x: {do: [{set: {target: nearest enemy}}, {damage: 1}]}}}",
        "{actions: {x: {do: [{for each: enemy, do: [{damage: 1}]}]}}}",
    ],
)
def test_a_rule_that_can_apply_is_left_alone(run, write, rules):
    name = small_game(write, rules)
    assert run("check", name) == (0, "mine.yaml: a valid rule set.\n")


SIGNS = st.sampled_from(["<", "<=", "==", "!=", ">=", ">"])
HOLDS = {"<": int.__lt__, "<=": int.__le__, "==": int.__eq__}
HOLDS |= {">": int.__gt__, ">=": int.__ge__, "!=": int.__ne__}


@cache
def common_logic():
    return Logic(load_rules("common"))


@settings(max_examples=40)
@given(SIGNS, st.integers(-3, 3), SIGNS, st.integers(-3, 3))
def test_two_bounds_never_hold_just_when_no_number_meets_both(first, a, second, b):
    test = from_data(f"total {first} {a} and total {second} {b}", "test")
    met = any(HOLDS[first](n, a) and HOLDS[second](n, b) for n in range(-9, 10))
    assert common_logic().never_holds(test) != met


def test_a_size_below_an_inherited_cost_is_blamed_on_the_size(run, write):
    printed = run("check", write("mine.yaml", "extends: d20\nbudgets: {action: 1 - 1}"))[1]
    assert "mine.yaml:2:19: warning: a cost of 1 action can never be paid" in printed


def test_an_encounter_answers_for_its_own_rules_and_counts_what_it_inflicts(run, write):
    write("mine.yaml", "conditions: {dazed: {}, giddy: {}}\n")
    creatures = PAIR.replace("hp: 5}}", "hp: 5, attacks: {club: {inflicts: [dazed]}}}}")
    code, printed = run("check", write("fight.yaml", f"rules: mine.yaml\n{creatures}"))
    assert (code, printed.count("warning:")) == (0, 1)
    assert 'mine.yaml:1:25: warning: nothing applies the condition "giddy"' in printed


def test_an_encounter_with_one_side_or_an_unknown_resource_is_warned_of(run, write):
    ana = "{hp: 5, resources: {mana: 1}, spells: {zap: {cost: {focus: 1}}}}"
    text = f"rules: d20\ncreatures:\n  ana: {ana}"
    printed = run("check", write("fight.yaml", text))[1]
    assert "fight.yaml:2:1: warning: everyone is on one side" in printed
    assert 'nobody has "focus"' in printed


def test_taking_out_what_is_still_needed_is_blamed_on_the_file_that_does(run, write):
    code, printed = run("check", write("mine.yaml", "extends: d20\nprocedures:\n  strike: null\n"))
    assert code == 1
    assert printed.startswith('mine.yaml:3:3: error: "strike" cannot be taken out')
    assert "1 mistake." in printed


def test_rules_that_loop_are_mistakes(run, write):
    code, printed = run("check", write("mine.yaml", "stats:\n  luck: {is: luck + 1}\n"))
    assert (code, printed.partition(" error")[0]) == (1, "mine.yaml:2:14:")
    endless = "{always: {x: {triggers: {on: turn-start, do: {announce: turn-start}}}}}"
    code, printed = run("check", write("fight.yaml", f"rules: {endless}\n{PAIR}"))
    assert code == 1
    assert "cannot start" in printed
