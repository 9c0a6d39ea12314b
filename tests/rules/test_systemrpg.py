import random
from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tabletop import Table, fighter

import turnwright

NONE, ONE, TWO = "roll 3 3 3", "roll 5 3 3", "roll 5 6 3"


def duellist(side, at, initiative, **keys):
    stats = {"initiative": initiative, "endurance": 7}
    return fighter(side, at, hp=30, speed=10, stats=stats, attacks={"sword": {"damage": 6}}, **keys)


def start(table, **keys):
    creatures = {
        "ana": duellist("party", (2, 1), 19),
        "orc": duellist("foes", (3, 1), 10),
        "bo": duellist("party", (2, 2), 4),
    }
    table.start("systemrpg", creatures, **keys)
    return table


@pytest.fixture
def bridge(table):
    return start(table)


def test_systemrpg_round_is_declared_in_secret(bridge):
    """systemrpg.round: declarations can change until all are in; it takes a second."""
    bridge.play("ana declare attack orc")
    assert "attack" not in str(bridge.game.view("orc").state["creatures"]["ana"])
    assert bridge.refused("orc attack ana").code == "not-now"
    bridge.play("ana declare nothing", "orc declare nothing")
    assert (bridge.asked, bridge.game.state["seconds"]) == ("declare ana orc", 1)


def test_systemrpg_cas(table):
    """systemrpg.cas: below 5 is none, unless the option raises it."""
    start(table)
    assert table.refused("orc declare defend; defend; defend").rule == "systemrpg.cas"
    assert table.asked == "declare ana orc"
    start(table, options={"minimum-cas": 1})
    assert (table.asked, table.bo.stats["cas"]) == ("declare ana orc bo", 1)


def test_systemrpg_flux(bridge):
    """systemrpg.flux: a check bonus adds successes, and a roll bonus dice."""
    bridge.play("gm set ana check-bonus 2", "gm set ana roll-bonus 1", "gm check ana")
    assert bridge.asked == "roll 4d6"
    assert ": 1 against 1" in bridge.game.do("roll 1 2 4 6")[0].text


def test_systemrpg_chain_lengths_match_the_exact_odds(bridge):
    """systemrpg.chain: walking every roll gives the odds that icepool does."""
    goes_on = (3 @ icepool.d6.map({1: -1, 2: -1, 3: 0, 4: 0, 5: 1, 6: 1})).probability(">=", 1)
    assert goes_on == Fraction(10, 27)
    bridge.play(
        "gm set orc hp 999", "ana declare attack orc; attack orc; attack orc", "orc declare nothing"
    )
    lengths, reached = Counter(), Fraction(1)
    for length in (1, 2, 3):
        for faces in product((1, 3, 5), repeat=3):
            bridge.play(f"roll {' '.join(map(str, faces))}")
            lengths[length] += reached / 27 * (bridge.game.prompt.kind != "roll")
            bridge.play("undo")
        reached -= lengths[length]
        bridge.play(ONE)
    assert lengths == {1: 1 - goes_on, 2: goes_on * (1 - goes_on), 3: goes_on**2}


def test_systemrpg_chain_a_move_rolls_only_if_followed(bridge):
    """systemrpg.chain: it happens even so, and the log shows the break."""
    bridge.play("ana declare move to 2,0; attack orc", "orc declare move to 3,0")
    assert "Ana's chain breaks after action 1." in [event.text for event in bridge.game.do(NONE)]
    assert (bridge.ana.at, bridge.orc.at, bridge.asked) == ((2, 0), (3, 0), "declare ana orc")


def test_systemrpg_beat_is_judged_at_its_start(bridge):
    """systemrpg.beat: a later action that has become impossible is dropped, with its reason."""
    bridge.play("ana declare attack orc; attack orc", "orc declare move to 5,1")
    told = " ".join(event.text for event in bridge.game.do(ONE))
    assert (bridge.orc.hp, bridge.orc.at) == (25, (5, 1))
    assert "Ana's attack is dropped. Orc is out of the reach of sword." in told


def test_systemrpg_beat_two_moves_to_one_square_stop_short(bridge):
    """systemrpg.beat: both of them."""
    bridge.play("gm set orc at 6,1", "ana declare move to 4,1", "orc declare move to 4,1")
    assert (bridge.ana.at, bridge.orc.at) == ((3, 1), (5, 1))


PLACES = {"ana": (2, 1), "bo": (2, 2), "cy": (1, 1), "orc": (3, 1), "imp": (3, 2)}
DEEDS = [
    *(f"{verb} {name}" for verb in ("attack", "interpose", "assist", "move to") for name in PLACES),
    *(f"cast {spell} at {name}" for spell in ("mend", "trip") for name in PLACES),
    *["defend", "drop-prone", "stand", "move to 2,0", "move to 3,3", "move to 4,1"],
]


def outcome(order, plans, seed):
    table = Table()
    spells = {"mend": {"heal": 4, "range": 30}, "trip": {"inflicts": ["prone"], "range": 30}}
    creatures = {
        n: duellist("foes" if n in ("orc", "imp") else "party", at, 15, spells=spells)
        | {"hp": 7, "max-hp": 9}
        for n, at in PLACES.items()
    }
    game = table.start("systemrpg", creatures, order=order)
    dice = {name: random.Random(f"{seed}{name}") for name in PLACES}
    for name, plan in zip(PLACES, plans, strict=True):
        command = f"{name} declare {'; '.join(plan)}"
        game.do(f"{name} declare defend; {'; '.join(plan[1:])}" if game.check(command) else command)
    while game.prompt.kind == "roll":
        own = dice[game.prompt.who[0]]
        game.do("roll " + " ".join(own.choice("13556") for _ in range(int(game.prompt.dice[0]))))
    return {
        name: (c["hp"], c["at"], sorted(c["conditions"]))
        for name, c in game.state["creatures"].items()
    }


@settings(max_examples=40)
@given(
    st.permutations(list(PLACES)),
    st.lists(st.lists(st.sampled_from(DEEDS), min_size=3, max_size=3), min_size=5, max_size=5),
    st.integers(0, 999),
)
def test_systemrpg_beat_the_order_changes_no_outcome(order, plans, seed):
    """systemrpg.beat: when each keeps its own dice."""
    assert outcome(order, plans, seed) == outcome(list(PLACES), plans, seed)


def test_systemrpg_conditions_bind_from_the_next_beat(bridge):
    """systemrpg.conditions: Stunned ends the chain; Bleeding deals 1."""
    bridge.play("gm set ana spells.daze {range: 30, inflicts: [stunned, bleeding]}")
    bridge.play("ana declare cast daze at orc", "orc declare attack ana; attack ana", ONE)
    assert (bridge.asked, bridge.ana.hp, bridge.orc.hp) == ("declare ana", 25, 29)


def test_systemrpg_conditions_each_do_as_stated(bridge):
    """systemrpg.conditions: each of four takes 1 from checks."""
    bridge.play(
        *(f"gm add ana {name}" for name in ("off-balance", "prone", "poisoned", "frightened")),
        "gm check ana",
    )
    assert ": -4 against" in bridge.game.do(NONE)[0].text
    bridge.play("gm add orc slowed", "gm add orc immobilized")
    assert bridge.refused("orc declare defend; defend").code == "no-budget"
    for name in ("ana", "orc"):
        assert bridge.refused(f"{name} declare move to 3,0").rule == "systemrpg.conditions"


def test_systemrpg_actions(bridge):
    """systemrpg.actions: Move is up to Walk Speed; small actions are links in the chain."""
    assert bridge.refused("ana declare move to 5,0").code == "out-of-range"
    bridge.play(
        "orc declare nothing", "ana declare stow sword; drop-prone; retrieve sword", ONE, NONE
    )
    assert bridge.ana.conditions == ["prone"]
    assert "held" not in bridge.game.state["creatures"]["ana"]


def test_systemrpg_damage(bridge):
    """systemrpg.damage: times the successes, less Endurance / 5, never below 0."""
    bridge.play(
        "gm set ana endurance 50", "ana declare attack orc", "orc declare attack ana", TWO, ONE
    )
    assert (bridge.orc.hp, bridge.ana.hp) == (19, 30)


def test_systemrpg_defend_covers_its_own_beat(bridge):
    """systemrpg.defend: the attacker's chain depends on its own check."""
    bridge.play("ana declare attack orc; attack orc", "orc declare defend", ONE, ONE, TWO)
    assert bridge.orc.hp == 25


def test_systemrpg_defend_interpose_and_assist(bridge):
    """systemrpg.defend: Interpose takes the attack; Assist adds a die."""
    bridge.play(
        "ana declare interpose bo; assist bo", "orc declare attack bo", ONE, ONE, "gm check bo"
    )
    assert (bridge.ana.hp, bridge.bo.hp, bridge.asked) == (25, 30, "roll 4d6")


def test_systemrpg_ready_lasts_only_that_round(bridge):
    """systemrpg.ready: a trigger and an effect."""
    bridge.play(
        "gm set orc at 5,1", "ana declare ready attack when enemy-in-reach", "orc declare nothing"
    )
    assert bridge.ana.conditions == []
    bridge.play(
        "ana declare delay attack when enemy-in-reach",
        "orc declare move to 3,1",
        "ana react readied",
        ONE,
    )
    assert bridge.orc.hp == 25


def told(table, *commands):
    """Who rolled to attack in each beat."""
    lines = [event.text for command in commands for event in table.game.do(command)]
    return [line.split(":")[0] for line in lines if line.startswith("Beat") or " attacks " in line]


ANA, ORC = "Ana attacks Orc with sword", "Orc attacks Ana with sword"


@pytest.mark.parametrize(
    ("delay", "beats"),
    [
        ("delay attack orc", ["Beat 1.", ORC, "Beat 2.", ANA, ORC]),
        ("delay attack orc until beat 4", ["Beat 1.", ORC, "Beat 2.", ORC, "Beat 4.", ANA]),
        ("delay attack until orc has acted", ["Beat 1.", ORC, "Beat 2.", ANA, ORC]),
    ],
)
def test_delay_holds_its_action(bridge, delay, beats):
    bridge.play("gm set ana stats.initiative 5", f"ana declare {delay}")
    assert told(bridge, "orc declare attack ana; attack ana", ONE, ONE, ONE) == beats


def test_the_chain_waits_behind_a_delay(bridge):
    bridge.play("ana declare delay attack after orc; attack orc; attack orc")
    beats = told(bridge, "orc declare delay attack ana until beat 3", ONE, ONE, ONE, ONE)
    assert beats == ["Beat 1.", "Beat 3.", ORC, "Beat 4.", ANA, "Beat 5.", ANA, "Beat 6.", ANA]


def test_a_delay_lapses_with_the_round(bridge):
    bridge.play("ana declare delay attack after orc", "orc declare nothing")
    assert told(bridge, "ana declare nothing", "orc declare attack ana", ONE) == ["Beat 1.", ORC]
    assert bridge.asked == "declare ana orc"


@pytest.mark.parametrize("order", ["ana orc", "orc ana"])
def test_a_ready_answers_an_attack_in_its_own_beat_and_both_land(bridge, order):
    bridge.play(
        f"gm order {order}", "gm set orc hp 1", "ana declare ready attack when enemy-attacks"
    )
    bridge.play("orc declare attack ana", "ana react readied", ONE, ONE)
    assert (bridge.orc.hp, bridge.ana.hp) == (0, 25)


def test_a_readied_interpose_takes_the_attack_that_set_it_off(bridge):
    bridge.play("ana declare ready interpose bo when enemy-attacks", "orc declare attack bo")
    bridge.play("ana react readied", ONE)
    assert (bridge.ana.hp, bridge.bo.hp) == (25, 30)


def test_a_ready_answers_a_spell(bridge):
    bridge.play("gm set orc spells.zap {range: 30, damage: 2}")
    bridge.play("ana declare ready attack when enemy-casts", "orc declare cast zap at ana")
    bridge.play("ana react readied", ONE)
    assert (bridge.orc.hp, bridge.ana.hp) == (25, 28)


@pytest.mark.parametrize(
    ("answers", "hp"), [(["rule yes", "ana react readied", ONE], 25), (["rule no"], 30)]
)
def test_a_trigger_in_free_text_is_put_to_the_narrator(bridge, answers, hp):
    bridge.play('ana declare ready attack orc when "it blinks"', "orc declare nothing")
    assert (bridge.asked, "it blinks" in bridge.game.prompt.text) == ("ruling", True)
    bridge.play(*answers)
    assert (bridge.orc.hp, bridge.asked, bridge.ana.conditions) == (hp, "declare ana orc", [])


def test_a_fall_by_bleeding_is_an_upheaval(bridge):
    bridge.play(
        "gm add bo bleeding", "gm set bo hp 1", "ana declare nothing", "orc declare nothing"
    )
    assert (bridge.bo.hp, bridge.asked) == (0, "ruling")
    bridge.play("rule no")
    assert bridge.asked == "declare ana orc"


def test_slowed_cites_its_own_clause(bridge):
    bridge.play("gm add ana slowed")
    assert bridge.refused("ana declare defend; defend").rule == "systemrpg.conditions"
    assert bridge.refused("orc declare defend; defend; defend").rule == "systemrpg.cas"


def test_the_flux_check_is_stated(bridge):
    assert "3d6" in bridge.game.book.rules.clauses["systemrpg.flux"].text


def test_systemrpg_reroll_is_asked_after_an_upheaval(bridge):
    """systemrpg.reroll: d20 + Initiative, and CAS stays."""
    bridge.play(
        "gm remove bo",
        "ana declare nothing",
        "orc declare nothing",
        "rule yes",
        "roll 1",
        "roll 11",
    )
    assert (bridge.game.state["order"], bridge.ana.stats["cas"]) == (["orc", "ana"], 3)
    bridge.play("ana declare nothing", "orc declare nothing")
    assert bridge.asked == "declare orc ana"


@pytest.mark.parametrize("defence", ["parry", "block", "dodge"])
def test_systemrpg_reactions_defend_once_a_round(table, defence):
    """systemrpg.reactions: they roll before the attacker."""
    start(table, options={"reactions": True})
    table.play(
        f"gm grant ana {defence}", "ana declare nothing", "orc declare attack ana; attack ana"
    )
    table.play(f"ana react {defence}", ONE, TWO, ONE)
    assert (table.ana.hp, table.asked) == (20, "declare ana orc")


@pytest.mark.parametrize(
    ("reaction", "deed", "hit_points"),
    [
        ("shield-block", ("orc declare attack ana", TWO), (25, 30)),
        ("counter", ("orc declare attack ana", TWO), (19, 25)),
        ("intercept", ("orc declare move to 5,1",), (30, 25)),
    ],
)
def test_systemrpg_reactions_to_a_hit_or_a_withdrawal(table, reaction, deed, hit_points):
    """systemrpg.reactions: Shield Block, Counter and Intercept."""
    start(table, options={"reactions": True})
    table.play(
        f"gm grant ana {reaction}", "ana declare nothing", *deed, f"ana react {reaction}", ONE
    )
    assert (table.ana.hp, table.orc.hp) == hit_points


def test_systemrpg_no_reactions(bridge):
    """systemrpg.no-reactions: the defence is declared, and counts against CAS."""
    bridge.play("gm grant orc parry")
    assert bridge.refused("orc declare parry; parry; parry").code == "no-budget"
    bridge.play("ana declare attack orc", "orc declare parry", ONE, ONE)
    assert (bridge.orc.hp, bridge.asked) == (30, "declare ana orc")


def test_systemrpg_conditions_added_in_mid_beat_bind_from_the_next(bridge):
    bridge.play("ana declare attack orc; attack orc", "orc declare nothing")
    bridge.play("gm add ana off-balance", ONE)
    assert (bridge.orc.hp, bridge.asked) == (25, "roll 3d6")
    bridge.play("gm clear ana off-balance", ONE)
    assert bridge.orc.hp == 25


def test_systemrpg_interpose_needs_the_ally_to_stay_adjacent(bridge):
    bridge.play("gm set bo stats.initiative 5", "bo declare interpose ana")
    bridge.play("ana declare move to 3,0", "orc declare defend; attack ana", ONE, ONE)
    assert (bridge.ana.hp, bridge.bo.hp) == (25, 30)


def test_systemrpg_cas_of_none_is_the_reason_given(bridge):
    bridge.play("gm set bo at 9,5")
    assert bridge.refused("bo declare attack orc").rule == "systemrpg.cas"


def test_systemrpg_no_reactions_is_the_reason_given(bridge):
    bridge.play("gm grant ana parry", "ana declare nothing", "orc declare attack ana")
    assert bridge.refused("ana react parry").rule == "systemrpg.no-reactions"


def test_systemrpg_reroll_is_cited_by_each_roll(bridge):
    assert "systemrpg.reroll" in bridge.play("gm reroll")
    assert "systemrpg.reroll" in bridge.play("roll 10")


def test_the_duel_examples_suggested_chain_reaches_the_champion(table):
    table.game = turnwright.open("duel", dice="manual")
    table.play("roll 20", "roll 1", "ana declare move to champion; attack champion; defend")
    table.play("champion declare defend", NONE, "roll 1 1 1", TWO)
    assert table.game.prompt.who == ["champion"]  # It is hit, and may Counter.


def test_a_move_onto_a_hidden_creature_finds_it(bridge):
    bridge.play(
        "gm spawn spy like orc at 2,0 hidden", "orc declare nothing", "ana declare move to 2,0"
    )
    assert bridge.ana.at == (2, 1)
    assert "spy" in bridge.game.view("ana").state["creatures"]
