"""Exact odds, against icepool as an independent oracle."""

import json
from fractions import Fraction

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from icepool import d
from tabletop import FIELD, fighter

import turnwright
from turnwright.encounters.sources import Importer
from turnwright.engine import roster
from turnwright.lab.exact import walk
from turnwright.lab.exact.odds import odds
from turnwright.table.play import accept, play_on
from turnwright.table.seats import NARRATOR


def game_of(creatures, rules="srd5", **keys):
    encounter = {"rules": rules, "map": FIELD, "order": list(creatures), "creatures": creatures}
    return turnwright.open(encounter | keys, seed=1)


def facing(ana=None, orc=None, **keys):
    return game_of(
        {
            "ana": fighter("party", (1, 1)) | (ana or {}),
            "orc": fighter("foes", (2, 1), hp=500, defense=15) | (orc or {}),
        },
        **keys,
    )


def chances(die):
    return {n: Fraction(ways, die.denominator()) for n, ways in die.items() if ways}


def attack(d20, bonus, defense, dice, add):
    def damage(natural):
        if natural == 20:
            return dice + dice + add
        return dice + add if natural > 1 and natural + bonus >= defense else 0

    return d20.map(damage)


@settings(max_examples=20)
@given(
    bonus=st.integers(-2, 12),
    defense=st.integers(5, 25),
    count=st.integers(1, 4),
    sides=st.sampled_from([4, 6, 8, 12]),
    edge=st.sampled_from(["", "advantage", "disadvantage"]),
)
def test_any_attack_agrees_with_icepool(bonus, defense, count, sides, edge):
    sword = {"sword": {"bonus": bonus, "damage": f"{count}d{sides}+2"}}
    game = facing(
        {"attacks": sword, "conditions": ["prone"] * (edge == "disadvantage")},
        {"defense": defense, "conditions": ["prone"] * (edge == "advantage")},
    )
    d20 = {"": d(20), "advantage": d(20).highest(2), "disadvantage": d(20).lowest(2)}[edge]
    expected = attack(d20, bonus, defense, count @ d(sides), 2)
    assert odds(game, "ana attack orc").damage("orc") == chances(expected)


def test_twelve_dice_and_their_critical_are_merged_by_sum():
    game = facing({"attacks": {"maul": {"bonus": 5, "damage": "12d8"}}})
    expected = attack(d(20), 5, 15, 12 @ d(8), 0)
    assert odds(game, "attack orc").damage("orc") == chances(expected)


def test_a_resistance_halves_only_its_own_type():
    brand = {"brand": {"bonus": 30, "damage": "1d8", "extra": [{"damage": "2d6", "type": "fire"}]}}
    game = facing({"attacks": brand}, {"resistances": ["fire"]})
    hit, critical = d(8) + (2 @ d(6)) // 2, 2 @ d(8) + (4 @ d(6)) // 2
    expected = d(20).map(lambda n: 0 if n == 1 else critical if n == 20 else hit)
    assert odds(game, "attack orc").damage("orc") == chances(expected)


def test_a_multiattack_adds_up_and_stops_at_the_target_s_hit_points():
    game = facing({"abilities": {"flurry": {"sequence": ["sword"] * 3}}}, {"hp": 20})
    total = 3 @ attack(d(20), 5, 15, d(8), 3)
    result = odds(game, "ana ability flurry at orc")
    assert result.damage("orc") == chances(icepool.lowest(total, 20))
    assert result.changes("orc")["down"] == total.probability(">=", 20)


def blast(orcs):
    spell = {"range": 150, "area": "20 ft sphere", "damage": "8d6", "save": "dex", "mark": 13}
    return game_of(
        {
            "ana": fighter("party", (0, 0), spells={"blast": spell | {"half": True}}),
            "orc": fighter("foes", (10, 4), hp=30, count=orcs),
        }
    )


def test_an_area_shares_one_damage_roll_among_separate_saves():
    result = odds(blast(4), "ana cast blast at 10,4")
    saved = d(20) >= 13
    fallen = (8 @ d(6)).map(lambda n: 4 @ saved.map(lambda half: int(n // (1 + half) >= 30)))
    found = dict.fromkeys(range(5), 0)
    for outcome in result.outcomes:
        found[sum("down" in fate.gains for fate in outcome.fates.values())] += outcome.chance
    assert found == chances(fallen)


def test_past_the_bound_the_odds_are_estimated_and_say_so(monkeypatch):
    exact = odds(blast(2), "ana cast blast at 10,4")
    monkeypatch.setattr(walk, "MOST_STEPS", 200)
    monkeypatch.setattr(walk, "TRIES", 300)
    rough = odds(blast(2), "ana cast blast at 10,4")
    assert (exact.as_data()["exact"], rough.as_data()["exact"]) == (True, False)
    assert str(rough).startswith("Estimated")
    assert 0 < abs(rough.mean_damage("orc2") - exact.mean_damage("orc2")) < 1.5


@pytest.mark.parametrize(("order", "defense"), [("always", 18), ("never", 15)])
def test_a_parry_sees_the_roll_s_total_and_follows_its_standing_order(order, defense):
    parrying = {"stats": {"parry": 3}, "features": ["parry"], "reactions": {"default": order}}
    result = odds(facing(orc=parrying), "attack orc")
    assert result.damage("orc") == chances(attack(d(20), 5, defense, d(8), 3))
    assert sum(result.reactions.values()) == Fraction(defense - 15, 20)


def test_a_house_rule_can_single_out_one_face_after_the_damage():
    lucky = {"on": "damaged by self", "when": "natural == 13", "do": [{"apply": "prone"}]}
    game = facing(rules={"extends": "srd5", "always": {"lucky": {"triggers": [lucky]}}})
    assert odds(game, "attack orc").changes("ana") == {"prone": Fraction(1, 20)}


def test_a_move_meets_the_opportunity_attack_that_a_bot_would_take():
    result = odds(facing({"hp": 50}), "ana move to 1,6")
    assert result.damage("ana") == chances(attack(d(20), 5, 12, d(8), 3))
    assert result.changes("ana") == {"at 1,6": 1}


@pytest.mark.parametrize("rules", ["psr", "fourslot", "threat", "systemrpg", "srd5"])
def test_each_game_s_odds_match_its_own_rolled_dice(rules):
    game = facing(orc={"defense": 12, "reactions": {"default": "never"}}, rules=rules)
    before = game.state, game.prompt.id
    result = odds(game, "ana attack orc")
    assert sum(outcome.chance for outcome in result.outcomes) == 1
    assert (game.state, game.prompt.id) == before
    json.dumps(result.as_data())

    def rolled(seed):
        played = game.copy()
        for c in played.position.creatures:
            c.seed(seed, 0, c.sheet.stream)
        declared = ["ana declare attack orc", "orc declare nothing"]
        for line in declared if played.prompt.kind == "declare" else ["ana attack orc"]:
            played.do(line)
        return 500 - played.creature("orc").hp

    damage, mean = result.damage("orc"), result.mean_damage("orc")
    spread = float(sum(chance * (n - mean) ** 2 for n, chance in damage.items())) ** 0.5
    seen = [rolled(seed) for seed in range(100)]
    assert mean > 0
    assert set(seen) <= set(damage)
    assert abs(sum(seen) / 100 - mean) < 4 * spread / 10


def test_a_player_s_odds_are_the_same_whatever_the_secrets_are():
    def asked(orc, others):
        creatures = {"ana": fighter("party", (1, 1)), "orc": fighter("foes", (2, 1)) | orc}
        view = game_of(creatures | others).view("ana")
        return [str(odds(view, line)) for line in ("attack orc", "move to 1,6")]

    secrets = {"hp": 3, "defense": 19, "stats": {"parry": 3}, "features": ["parry"]}
    secrets |= {"attacks": {"axe": {"bonus": 9, "damage": "3d12"}}, "resistances": ["slashing"]}
    lurker = {"spy": fighter("foes", (0, 2), hidden=True, reactions={"default": "always"})}
    assert asked({}, {}) == asked(secrets, lurker)


def test_a_player_can_guess_a_defense_but_cannot_speak_for_others():
    view = facing(orc={"defense": 3}).view("ana")
    result = odds(view, "attack orc assuming ac 17")
    assert result.damage("orc") == chances(attack(d(20), 5, 17, d(8), 3))
    for line in ("orc attack ana", "gm check orc dex mark 12", "attack orc assuming luck 3"):
        with pytest.raises(turnwright.Refused):
            odds(view, line)


def test_a_command_that_would_be_refused_has_no_odds():
    game = facing()
    game.do("ana dodge")
    with pytest.raises(turnwright.Refused) as caught:
        odds(game, "ana attack orc")
    assert caught.value.code == "no-budget"


def test_the_package_gives_the_function_even_after_its_module_is_imported():
    from turnwright import lab

    assert lab.odds(facing(), "attack orc").damage("orc")[0] == Fraction(9, 20)


@pytest.mark.parametrize("edge", [[], ["prone"]])
def test_a_pool_that_keeps_its_highest_dice(edge):
    rules = {"extends": "srd5", "rolls": {"attack": {"dice": "4d6", "keep": 3}}}
    pool = d(6).highest(4, 3)
    expected = attack(pool.highest(2) if edge else pool, 5, 15, d(8), 3)
    result = odds(facing(orc={"conditions": edge}, rules=rules), "attack orc")
    assert result.damage("orc") == chances(expected)


def test_dice_that_explode_are_followed_to_a_stated_bound():
    rules = {"extends": "srd5", "rolls": {"attack": {"dice": "2d6", "explode": 6}}}
    result = odds(facing(rules=rules), "attack orc")
    expected = chances(attack(2 @ d(6).explode(depth=20), 5, 15, d(8), 3))
    assert 0 < result.unfollowed < 1e-5
    assert result.unfollowed + sum(result.damage("orc").values()) == 1
    assert result.damage("orc") == pytest.approx(expected, abs=1e-5)
    assert "explode further" in str(result)


def test_a_reaction_s_gate_counts():
    """threat: the opportunity attack is made only after d20 + AGL reaches 20."""
    game = facing({"hp": 50}, {"stats": {"agl": 9}}, rules="threat")
    game.do("gm set ana reactions.default never")
    result = odds(game, "ana move to 0,1")
    attacks = next(roll for title, roll in result.rolls.items() if "attacks Ana" in title)
    assert attacks.made == (d(20) + 9 >= 20).probability(True)
    assert 1 - result.damage("ana")[0] == attacks.successes


def docks():
    game = turnwright.open("dice-pool-fight", seed=1)
    game.do("ana move to warehouse")
    return game


def test_named_outcomes_and_boxes_agree_with_the_dice_of_play():
    game = docks()
    result = odds(game, "ana attack bruiser")
    named = next(roll.named for title, roll in result.rolls.items() if "attacks" in title)
    assert len(named) == 4 and sum(named.values()) == 1
    assert "hp" not in str(result) and "damage" not in result.as_data()["creatures"]["bruiser"]
    rolled, (wounds, _) = [], game.position.rules.tracks
    for seed in range(300):
        s = accept(game.book, game.position, NARRATOR, "ana attack bruiser", Importer(None))
        roster.reseed(s, seed, 0)
        play_on(s)
        rolled.append(s.creatures[3].resources.get(wounds.name, 0))
    assert sum(rolled) / 300 == pytest.approx(result.mean_damage("bruiser", "wounds"), abs=0.2)


def test_a_player_s_odds_do_not_tell_how_many_boxes_are_marked():
    fresh, hurt = docks(), docks()
    hurt.do("gm set bruiser wounds 2")
    a, b = (odds(game.view("ana"), "ana attack bruiser").as_data() for game in (fresh, hurt))
    assert a == b and a["creatures"]["bruiser"]["tracks"]["wounds"]


def test_a_condition_s_value_and_a_zone_s_name_are_given():
    game = turnwright.open("three-actions-fight", seed=1)
    assert {"frightened 1", "frightened 2"} <= odds(game, "gm force ana demoralize ogre").changes(
        "ogre"
    ).keys()
    assert odds(turnwright.open("dice-pool-fight"), "ana move to barge").changes("ana") == {
        "at Barge": 1
    }


def test_totals_that_are_only_handed_on_do_not_multiply_the_ways(monkeypatch):
    monkeypatch.setattr(walk, "MOST_STEPS", 1500)
    monk = {"side": "party", "class": "monk", "level": 3, "conditions": ["on-the-attack"]}
    creatures = {"mo": monk | {"next-to": ["ogre"]}, "ogre": {"monster": "ogre"}}
    game = turnwright.open({"rules": "srd5", "order": ["mo", "ogre"], "creatures": creatures})
    result = odds(game, "mo flurry-of-blows ogre")
    assert result.tries == 0 and 0 < result.changes("ogre")["prone"] < 1


def test_a_shown_counter_is_an_outcome():
    gain = {"self.applause": "self.applause + amount", "self.nerves": 1}
    rules = {
        "extends": "srd5",
        "counters": {"applause": {"shown": True}, "nerves": {"shown": False}},
        "actions": {"orate": {"cost": "action", "do": [{"throw": "1d2"}, {"set": gain}]}},
    }
    game = game_of({"ana": fighter("party", (0, 0)), "orc": fighter("foes", (1, 0))}, rules)
    half = Fraction(1, 2)
    assert odds(game, "ana orate").changes("ana") == {"applause +1": half, "applause +2": half}
