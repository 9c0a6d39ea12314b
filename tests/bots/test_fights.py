"""Whole fights: the same ones as at the table, with the right odds, and won by the better bot."""

from math import sqrt

import pytest
from tabletop import fighter

import turnwright
from turnwright.bots import play
from turnwright.encounters import load_encounter, read_encounter
from turnwright.engine import loop, roster

GAMES = ["psr", "fourslot", "threat", "systemrpg", "srd5"]


def load(rules, creatures, **keys):
    return read_encounter({"rules": rules, "creatures": creatures, **keys}, None).state


def outcome(s):
    return [(c.hp, c.at, c.conditions, c.s0) for c in s.creatures], s.round, s.seconds


@pytest.mark.parametrize("example", ["ambush", "tavern", "gatehouse", "duel"])
def test_a_numbered_fight_is_the_one_played_at_the_table(example):
    start = load_encounter(example).state
    play.fights(start, 1, 0, 2, play.ROUND_LIMIT)  # What earlier fights taught must not matter.
    table = turnwright.open(example, seed=5, fight=7, bots=["all"])
    assert outcome(table.position) == outcome(play.fight(start, 5, 7, play.ROUND_LIMIT))


def test_the_duel_has_its_exact_odds():
    keys = {"hp": 30, "defense": 15}
    creatures = {"a": fighter("first", (0, 0), **keys), "b": fighter("second", (1, 0), **keys)}
    start, count = load("srd5", creatures, map="..", order=["a", "b"]), 1500
    results = play.fights(start, 1, 0, count, 100)
    assert results.draws == 0
    assert results.wins["first"] / count == pytest.approx(0.55410, abs=3 * 0.5 / sqrt(count))
    assert start.tally.attacks / count == pytest.approx(11.936, abs=3 * 4 / sqrt(count))


def test_a_fight_that_cannot_end_is_a_draw():
    start = load("psr", {"a": fighter("a", (0, 0)), "b": fighter("b", (2, 0))}, map=".#.")
    results = play.fights(start, 1, 0, 3, 20)
    assert (results.wins, results.draws, results.lengths) == ({"a": 0, "b": 0}, 3, [20, 20, 20])


@pytest.mark.parametrize("apart", range(2, 15))
def test_two_who_charge_at_once_meet(apart):
    keys = {"stats": {"initiative": 10}, "speed": 15}
    creatures = {"a": fighter("a", (0, 0), **keys), "b": fighter("b", (apart, apart % 3), **keys)}
    start = load("systemrpg", creatures, map="\n".join(["." * 15] * 3))
    assert play.fight(start, 1, 0, 6).tally.attacks > 0


def test_bots_explore_fight_and_explore_on():
    s = play.fight(load_encounter("barrow").state, 1, 1, 12)
    assert s.phase == 13
    assert s.tally.attacks > 0


def test_what_bots_cannot_use_is_named():
    abilities = {"wish": {"ruling": "Anything."}, "spit": {"range": 10, "damage": "1d4"}}
    attacks = {"sting": {"bonus": 1, "damage": "1d4", "ruling": "It itches."}}
    creatures = {"imp": fighter("a", abilities=abilities, attacks=attacks), "ana": fighter("b")}
    assert play.left_out(load("srd5", creatures)) == [
        "what sting leaves to the narrator (Imp)",
        "wish (Imp)",
    ]


def ranks(rules, count):
    """Two like ranks of fighters, well apart."""
    keys = {"stats": {"initiative": 15, "check-bonus": -4}} if rules == "systemrpg" else {}
    creatures = {
        f"{side}{y}": fighter(side, (x, y), hp=40 // count, **keys)
        for side, x in (("a", 0), ("b", 11))
        for y in range(count)
    }
    return load(rules, creatures, map="............\n" * 5)


def test_friends_who_move_at_once_do_not_stop_each_other_for_ever():
    assert max(play.fights(ranks("systemrpg", 5), 1, 0, 6, 40).lengths) < 40


def mirror(rules):
    """Each side has a feeble guard and a hardier killer, so the choice of target counts."""
    club, axe = {"bonus": 7, "damage": "1"}, {"bonus": 7, "damage": "5"}
    if rules == "systemrpg":  # Damage is multiplied by successes.
        club, axe = {"damage": "1"}, {"bonus": 5, "damage": "1"}
    keys = {"defense": 5, "reactions": {"default": "never"}}
    if rules == "psr":  # Or luck at first aid would decide it.
        keys["stats"] = {"knowledge": 1}
    troop = {
        "guard": {"hp": 9, "attacks": {"club": club}, **keys},
        "killer": {"hp": 10, "attacks": {"axe": axe}, **keys},
    }
    creatures = {
        f"{side}-{name}": {**sheet, "side": side, "at": [x, y]}
        for x, side in enumerate("ab", 1)
        for y, (name, sheet) in enumerate(troop.items())
    }
    return load(rules, creatures, map="....\n....")


def least_share(start, bot, rival, count):
    """The low end of the 95% Wilson interval of the bot's wins. It plays each side in turn."""
    wins = 0
    for team in (1, 2):
        for c in start.creatures[1:]:
            c.bot = bot if c.team == team else rival
        wins += play.fights(start, 1, team * count, count // 2, 30).winners.count(team)
    z = 1.96
    spread = z * sqrt(wins * (count - wins) / count + z * z / 4)
    return (wins + z * z / 2 - spread) / (count + z * z)


@pytest.mark.parametrize("rules", GAMES)
def test_the_default_bot_beats_the_random_one(rules):
    count = 60 if rules == "systemrpg" else 16  # Its dice swing the most.
    assert least_share(ranks(rules, 1), "default", "random", count) > 0.5


@pytest.mark.parametrize("rules", GAMES)
def test_looking_ahead_beats_the_charge_bot(rules):
    assert least_share(mirror(rules), "lookahead", "charge", 10) > 0.5


@pytest.mark.parametrize("rules", [game for game in GAMES if game != "systemrpg"])
def test_in_turns_the_default_bot_beats_the_charge_bot(rules):
    assert least_share(mirror(rules), "default", "charge", 10) > 0.5


@pytest.mark.parametrize("example", ["ambush", "gatehouse", "duel"])
def test_random_bots_finish_their_fights(example):
    start = load_encounter(example).state
    for c in start.creatures[1:]:
        c.bot = "random"
    results = play.fights(start, 1, 0, 2, 100)
    assert max(results.lengths) < 100


def test_random_bots_get_through_phases():
    start = load("psr", {"ana": fighter("party", bot="random")}, start="phases")
    assert play.fight(start, 1, 0, 30).phase == 31


def first_choice(start, seed):
    """What the look-ahead bot, who is asked first, sets out to do."""
    s = start.copy()
    roster.reseed(s, seed, 0)
    loop.run(s)
    attacks = s.tally.attacks
    play.decide(s, s.creatures[1])
    assert s.tally.attacks == attacks  # Its trials are not counted as play.
    return [(f.action.name, f.target, f.item, f.square) for f in s.stack or s.creatures[1].plan]


def test_looking_ahead_sees_no_future_dice():
    foes = {"a": fighter("foes", (2, 1), hp=7), "b": fighter("foes", (2, 2), hp=7)}
    creatures = {"bot": fighter("party", (1, 1), bot="lookahead"), **foes}
    start = load("srd5", creatures, map="....\n....\n....", order=list(creatures))
    assert all(first_choice(start, seed) == first_choice(start, 0) for seed in range(1, 6))


def test_looking_ahead_sees_no_hidden_creature():
    def choice(**keys):
        creatures = {
            "bot": fighter("party", (1, 1), bot="lookahead"),
            "orc": fighter("foes", (6, 1)),
            "spy": fighter("foes", hidden=True, bot=True, **keys),
        }
        return first_choice(load("srd5", creatures, map="........\n" * 3, order=list(creatures)), 1)

    deadly = {"fang": {"bonus": 20, "damage": "99"}}
    assert choice(at=(7, 2), speed=0, attacks=deadly) == choice(at=(0, 0), hp=1)


def test_looking_ahead_sees_no_declaration():
    def plan_against(declared):
        keys = {"stats": {"initiative": 10}, "speed": 10}
        creatures = {
            "bot": fighter("party", (1, 1), **keys),
            "orc": fighter("foes", (2, 1), **keys),
        }
        encounter = {"rules": "systemrpg", "creatures": creatures, "map": "......\n" * 3}
        game = turnwright.open(encounter, seed=1)
        game.do(f"orc declare {declared}")
        s = game.position.copy()
        s.creatures[1].bot = "lookahead"
        play.decide(s, s.creatures[1])
        return [(f.action.name, f.target, f.square) for f in s.creatures[1].plan]

    assert plan_against("attack bot; attack bot") == plan_against("move to 4,1") != []


@pytest.mark.parametrize("bot", ["default", "charge"])
def test_a_bot_does_not_leave_for_a_plane_from_which_it_cannot_strike(bot):
    hero = {"side": "party", "hp": 30, "at": [0, 1], "attacks": {"axe": {"bonus": 7, "damage": 9}}}
    creatures = {"hero": hero, "spider": {"monster": "phase-spider", "at": [12, 1]}}
    encounter = {"rules": "srd5", "map": ["." * 16] * 4, "creatures": creatures}
    assert turnwright.simulate(encounter, fights=4, seed=1, workers=1, bots=[bot]).draws == 0
