"""Taking rules out, naming a house rule, and adding a score to a roll."""

import pytest
from tabletop import Table, fighter

import turnwright

PAIR = {"ana": fighter("party", (1, 1)), "orc": fighter("foes", (2, 1))}


def test_null_takes_a_rule_out_of_data_and_a_blank_does_not(tmp_path):
    table = Table()
    table.start({"extends": "srd5", "actions": {"dodge": None}}, PAIR)
    assert table.refused("ana dodge").code == "unknown"
    (tmp_path / "e.yaml").write_text(
        "rules:\n  extends: srd5\n  actions:\n    dodge:\n    dash: null\n  features:\n    odd:\n"
        "order: [ana, orc]\ncreatures: {ana: {side: party, hp: 5, features: odd}, orc: {hp: 5}}"
    )
    turnwright.open(tmp_path / "e.yaml", save=tmp_path / "game").close()
    with turnwright.resume(tmp_path / "game") as game:
        assert (game.check("ana dodge"), game.check("ana dash").code) == (None, "unknown")


@pytest.mark.parametrize("rules", ["srd5", "psr", "fourslot", "threat"])
def test_any_budget_can_be_taken_out(rules):
    for name in Table().start(rules, PAIR).book.sections["budgets"]:
        table = Table()
        table.start({"extends": rules, "budgets": {name: None}}, PAIR)
        assert name not in table.ana.budget


def test_what_a_lost_budget_paid_for_cannot_be_done():
    table = Table()
    table.start({"extends": "srd5", "budgets": {"move": None, "reaction": None}}, PAIR)
    table.play("ana dash")
    assert table.refused("ana move to 0,0").code == "no-budget"
    table.start({"extends": "srd5", "budgets": {"reaction": None}}, PAIR)
    table.play("ana move to 0,0")
    assert table.asked == "turn ana"


def test_a_cost_of_ones_own_cannot_name_a_lost_budget():
    rules = {"extends": "srd5", "budgets": {"bonus": None}, "actions": {"hop": {"cost": "bonus"}}}
    with pytest.raises(turnwright.InvalidFile, match='"bonus" has been taken out'):
        Table().start(rules, PAIR)


def test_a_named_house_rule_leaves_inherited_clauses_their_ids():
    hop = {"do": [{"say": "Hop."}, {"say": "Down.", "clause": "mine.frightened"}]}
    table = Table()
    table.start({"extends": "srd5", "name": "mine", "actions": {"hop": hop}}, PAIR)
    assert table.play("ana hop") == {"mine.hop", "srd5.frightened"}


@pytest.mark.parametrize(
    ("rules", "stat", "damage", "dealt"),
    [
        ("srd5", "str", "1d8+STR", 1 + 3),
        ("srd5", "str", "1d8 + 2 * strength", 1 + 6),
        ("srd5", "str", "1d8 + mod(str)", 1 + 3),
        ("srd5", "str", "1d8 + (str - 10) / 2", 1 + 3),
        ("srd5", "str", "1d8 + self.str", 1 + 16),
        ("psr", "int", "1d8 + int", 1 + 3),
        ("d20", "pace", "1d8 + pace", 1 + 16),
    ],
)
def test_a_score_adds_its_modifier_and_a_plain_bonus_itself(rules, stat, damage, dealt):
    ana = fighter("party", attacks={"axe": {"bonus": stat, "damage": damage}}, stats={stat: 16})
    table = Table()
    table.start(rules, {"ana": ana | {"next-to": "orc"}, "orc": fighter("foes")})
    table.play("ana attack orc", "roll 9", "roll 1")
    assert table.orc.hp == 20 - dealt


def test_a_score_as_an_attack_bonus_is_its_modifier():
    ana = fighter("party", (1, 1), attacks={"axe": {"bonus": "str + pb", "damage": 1}}, str=16)
    table = Table()
    table.start("srd5", PAIR | {"ana": ana})
    table.play("ana attack orc", "roll 6")
    assert (table.asked, table.orc.hp) == ("turn ana", 20)
