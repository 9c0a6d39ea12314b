"""Play stops only for a choice that could matter."""

import pytest
from tabletop import fighter

import turnwright

CLAW = {"claw": {"bonus": 5, "damage": "1d6", "tags": ["natural"]}}
SWIPE = {"time": "legendary", "sequence": ["claw"]}
BUFFET = {"time": "legendary", "area": "10 ft aura", "save": "str", "damage": "1d6", "move": 20}
FIRE = {"range": 90, "area": "10 ft sphere", "save": "dex", "mark": 15, "damage": "1d6"}


def wyrm(at=(8, 1), **abilities):
    return fighter("foes", at, attacks=CLAW, stats={"legendary": 2}, abilities=abilities)


def claims(game):
    return {claim.command for claim in game.prompt.claims if not claim.sample}


def listed(game):
    return [option.command for option in game.prompt.options]


def house(tmp_path, text):
    (tmp_path / "house.yaml").write_text(text)
    return str(tmp_path / "house.yaml")


def test_all_asking(table):
    """all.asking: what would reach nobody is claimable, and stops nobody until it could."""
    cast = {"ana": fighter("party", (1, 1)), "bo": fighter("party", (2, 1))}
    game = table.start("srd5", cast | {"wyrm": wyrm(swipe=SWIPE, buffet=BUFFET)})
    table.play("ana end")
    assert (table.asked, claims(game)) == ("turn bo", {"wyrm react legendary buffet"})
    table.play("wyrm react legendary buffet", "roll 3")
    assert (table.asked, table.wyrm.budget["legendary"]) == ("turn bo", 1)
    table.play("bo move to 7,1", "bo end")
    assert table.asked == "reaction wyrm"
    told = [event.text for event in game.do("wyrm pass")]
    assert told == ["Wyrm's turn."]
    assert "does not react" not in game.export(narrator=True)
    assert "Wyrm does not react" in game.export("jsonl", narrator=True)


@pytest.mark.parametrize(
    "ability, asks",
    [
        ({"move": 20}, False),
        ({"check": {"stat": "wis", "skill": "perception"}}, False),
        ({"on-self": True, "heal": "1d6"}, False),
        (
            {"do": [{"for each": "enemy where it within 10 ft of self", "do": [{"damage": 1}]}]},
            False,
        ),
        ({"range": 5, "damage": "1d6"}, False),
        ({"range": 60, "damage": "1d6"}, True),
        ({"range": 60, "save": "wis", "inflicts": ["frightened"]}, True),
        ({"range": 60, "push": 10}, True),
        ({"on-self": True, "inflicts": ["invisible"]}, True),
        ({"ruling": "It calls for help."}, False),
        ({"do": [{"say": "The ceiling shakes."}]}, True),
    ],
)
def test_whether_a_thing_matters_is_read_from_its_steps(table, ability, asks):
    cast = {"ana": fighter("party", (1, 1)), "imp": fighter("foes", (7, 1))}
    table.start("srd5", cast | {"wyrm": wyrm(deed=ability | {"time": "legendary"})})
    table.play("ana end")
    assert table.asked == ("reaction wyrm" if asks else "turn imp")


def test_one_who_always_reacts_wastes_nothing_and_spares_its_friends(table):
    cast = {"imp": fighter("foes", (7, 1)), "ana": fighter("party", (3, 1))}
    always = {"reactions": {"legendary": "always"}}
    table.start("srd5", cast | {"wyrm": wyrm(swipe=SWIPE) | always})
    table.play("imp end")
    assert (table.asked, table.wyrm.budget["legendary"]) == ("turn ana", 2)
    table.play("gm set ana at 8,2", "ana end", "roll 15", "roll 4")
    assert (table.ana.hp, table.imp.hp) == (16, 20)


@pytest.mark.parametrize(
    "spell, aim, asked",
    [
        ({"range": 90, "damage": "1d6"}, "ana", []),
        ({"range": 90, "damage": "1d6", "area": "5 ft sphere"}, "2,1", ["ana"]),
        ({"range": 90, "damage": "1d6", "area": "5 ft sphere"}, "1,1", []),
    ],
    ids=["sure to hit", "at an area's edge", "in its middle"],
)
def test_a_step_or_a_drop_asks_only_if_it_bears_on_the_trigger(table, spell, aim, asked):
    mage = fighter("foes", (9, 1), spells={"zap": spell | {"tags": ["provokes"]}})
    cast = {"mage": mage, "ana": fighter("party", (1, 1)), "bo": fighter("party", (1, 6))}
    game = table.start("threat", cast)
    table.play(f"mage cast zap at {aim}")
    waited_for = []
    while game.prompt.kind == "reaction":
        waited_for += game.prompt.who
        table.play(f"{game.prompt.who[0]} pass")
    assert waited_for == asked
    assert {f"{who} react drop-prone" for who in {"ana", "bo"} - {*asked}} <= claims(game)


@pytest.mark.parametrize("mapped", [True, False])
def test_a_step_out_of_a_blows_reach_asks(table, mapped):
    never = {"default": "never", "move-5-feet": "ask"}
    places = [(1, 1), (2, 1)] if mapped else [None, None]
    orc = fighter("foes", places[0], next_to=["ana"]) if not mapped else fighter("foes", places[0])
    table.start("threat", {"orc": orc, "ana": fighter("party", places[1], reactions=never)})
    table.play("orc attack ana with unarmed")
    assert table.asked == "reaction ana"


def test_a_long_leap_out_of_an_area_asks(table, tmp_path):
    leap = """
extends: srd5
reactions:
  leap: {on: casting by enemy, form: to SQUARE, do: [{move: walk, up to: 20 ft}]}
"""
    cast = {
        "mage": fighter("foes", (12, 1), spells={"fire": FIRE}),
        "ana": fighter("party", (4, 3)),
    }
    table.start(house(tmp_path, leap), cast | {"bo": fighter("party", (9, 7))})
    table.play("mage cast fire at 4,3")
    assert table.asked == "reaction ana"
    table.play("ana pass")
    assert table.asked == "roll 1d6"


def test_a_drop_that_spoils_a_shot_asks_only_its_target(table, tmp_path):
    duck = "extends: srd5\nreactions: {duck: {on: attacking by enemy, do: [{apply: prone}]}}"
    archer = fighter("foes", (9, 1), attacks={"bow": {"bonus": 5, "damage": "1d6", "range": 80}})
    cast = {"orc": archer, "bo": fighter("party", (1, 6)), "ana": fighter("party", (1, 1))}
    table.start(house(tmp_path, duck), cast)
    table.play("orc attack ana")
    assert table.asked == "reaction ana"
    table.play("ana react duck")
    assert table.asked == "roll 2d20"


def test_a_readied_action_always_asks(table):
    table.start("srd5", {"ana": fighter("party", (1, 1)), "orc": fighter("foes", (9, 1))})
    table.play("ana ready dodge when enemy-moves", "ana end", "orc move to 9,2")
    assert table.asked == "reaction ana"


@pytest.mark.parametrize("secret", [{"hidden": True}, {"conditions": ["hidden"], "at": [9, 1]}])
def test_a_pause_gives_nobody_away(table, secret):
    """Neither by being in reach, nor by having a place in the order."""
    rows = "........\n" * 3 if "hidden" in secret else "........#...\n" * 3
    hero = wyrm((7, 1), buffet=BUFFET | {"area": "15 ft aura"}) | {"side": "party"}
    lurker = fighter("foes", (6, 1)) | secret
    cast = {"orc": fighter("foes", (0, 0)), "lurker": lurker, "wyrm": hero}
    table.start("srd5", cast, map=rows, fog=False)
    table.play("orc end")
    assert table.game.prompt.kind == "turn"


def test_nobody_is_asked_at_a_hidden_creatures_place_and_the_narrator_is_reminded(table):
    cast = {"wyrm": wyrm(swipe=SWIPE), "lurker": fighter("foes", (0, 0), hidden=True)}
    game = table.start("srd5", cast | {"ana": fighter("party", (7, 1))})
    told = " ".join(event.text for event in game.do("wyrm end"))
    assert table.asked == "turn ana"
    assert "Lurker" in told and "hidden" in told
    assert "Lurker" in game.reply()["prompt"]["reminders"][0]
    assert "urker" not in str([game.view("ana").reply(), game.view("ana").export("jsonl")])
    table.play("ana end", "wyrm pass")
    assert game.prompt.reminders == []


def test_a_player_hears_that_the_narrator_has_passed_for_them(table):
    cast = {"orc": fighter("foes", (2, 1)), "ana": fighter("party", (1, 1))}
    game = table.start("srd5", cast)
    table.play("orc move to 5,1")
    before = game.view("ana").prompt.id
    table.play("ana pass")
    assert game.view("ana").prompt.id != before


def test_a_table_can_have_every_prompt_and_the_first_way_to_pay(table, tmp_path):
    rules = house(tmp_path, "extends: srd5\nasking: {quiet: false, cheapest: false}")
    rogue = fighter("party", (1, 1), features=["cunning-action"])
    table.start(rules, {"ana": rogue, "wyrm": wyrm(buffet=BUFFET)})
    table.play("ana dash")
    assert table.ana.budget["action"] == 0
    table.play("ana end")
    assert table.asked == "reaction wyrm"


def test_a_posture_must_be_a_condition(table, tmp_path):
    with pytest.raises(turnwright.InvalidFile, match="porne"):
        table.start(house(tmp_path, "extends: srd5\nasking: {postures: [porne]}"), {"a": {"hp": 1}})


@pytest.mark.parametrize("rules, spare", [("srd5", "bonus"), ("fourslot", "minor")])
def test_an_action_takes_the_cheapest_payment_that_it_can(table, rules, spare):
    rogue = fighter("party", (1, 1), features=["cunning-action"])
    game = table.start(rules, {"ana": rogue, "orc": fighter("foes", (9, 1))})
    (dash,) = [action for action in game.actions("ana") if action.name == "dash"]
    assert dash.ways == ["action"]
    table.play("ana dash")
    assert (table.ana.budget["action"], table.ana.budget[spare]) == (1, 0)
    table.play("ana disengage")
    assert table.ana.budget["action"] == 0
    table.play("undo", "undo", "ana dash as action")
    assert (table.ana.budget["action"], table.ana.budget[spare]) == (0, 1)


def test_fewer_points_are_cheaper_but_what_never_comes_back_is_not(table, tmp_path):
    rules = """
budgets: {points: 5, luck: {refresh: never}}
actions:
  hop: {cost: [{pay: 3 points}, {pay: luck}, {pay: 2 points}], do: [{say: Hop.}]}
"""
    table.start(house(tmp_path, rules), {"ana": {"hp": 1, "side": "party"}, "orc": {"hp": 1}})
    table.play("ana hop")
    assert table.ana.budget == {"points": 3, "luck": 1}


@pytest.mark.parametrize("rules", ["srd5", "psr", "fourslot", "threat", "systemrpg"])
def test_a_blow_at_a_friend_is_accepted_but_not_listed(table, rules):
    cast = {"ana": fighter("party", (1, 1), stats={}), "bo": fighter("party", (1, 2))}
    if rules == "systemrpg":
        cast["ana"]["stats"] = {"initiative": 10}
    game = table.start(rules, cast | {"orc": fighter("foes", (2, 1))})
    blows = [o for o in game.prompt.options if o.who == "ana" and o.action in ("attack", "grapple")]
    assert {option.target for option in blows} == {"orc"}
    assert game.check(blows[0].command.replace("orc", "bo")) is None


def test_things_are_listed_at_those_whom_they_are_for(table):
    roar = {"area": "15 ft aura", "save": "wis", "inflicts": ["frightened"], "range": 15}
    spells = ["fire-bolt", "healing-word", "shield-of-faith"]
    ana = fighter("party", (1, 1), spells=spells, resources={"slot-1": 1}, abilities={"roar": roar})
    foes = {"orc": fighter("foes", (2, 1)), "imp": fighter("foes", (3, 1))}
    game = table.start("srd5", {"ana": ana, "bo": fighter("party", (1, 2))} | foes)

    def aims(item):
        return [o.target for o in game.prompt.options if o.item == item and not o.sample]

    assert aims("fire-bolt") == ["orc", "imp"]
    assert aims("healing-word") == [None, "bo"]
    assert aims("shield-of-faith") == ["ana", "bo"]
    assert len(aims("roar")) == 1
    assert {"ana help bo", "ana help orc", "ana hand sword to bo"} <= set(listed(game))


@pytest.fixture
def blast(table):
    """Ana, Bo (who dodges) and an imp are about to save against 5 damage."""
    cast = {"bo": fighter("party", (2, 2)), "mage": fighter("foes", (9, 1), spells={"fire": FIRE})}
    cast |= {"ana": fighter("party", (1, 1)), "imp": fighter("foes", (3, 1))}
    table.start("srd5", cast | {"lurker": fighter("foes", (2, 0), hidden=True)})
    table.play("bo dodge", "bo end", "mage cast fire at 2,1", "roll 5")
    return table


def hit_points(table):
    return table.bo.hp, table.ana.hp, table.imp.hp


@pytest.mark.parametrize(
    "lines",
    [
        ["roll 1 20 2 19"],
        ["roll 1 20", "roll 2", "roll 19"],
        ["roll imp 19 ana 2", "roll 1 20"],
        ["ana roll 2", "imp 19", "undo", "imp 19", "bo roll 1 20"],
    ],
)
def test_saves_against_one_area_are_asked_for_together(blast, lines):
    prompt = blast.game.prompt
    assert (prompt.who, prompt.dice) == (["bo", "ana", "imp"], "4d20")
    assert [roll.dice for roll in prompt.rolls] == ["2d20", "1d20", "1d20"]
    blast.play(*lines)
    assert hit_points(blast) == (20, 15, 20)
    assert blast.game.prompt.who == ["lurker"]


@pytest.mark.parametrize(
    "line", ["roll 1", "roll 1 2 3 4 5", "roll 1 2 21", "roll ana 1 2", "roll"]
)
def test_faces_that_do_not_fit_the_saves_are_refused(blast, line):
    assert blast.refused(line).code == "bad-roll"


def test_each_player_rolls_their_own_save_in_any_order(blast, tmp_path):
    game = blast.game
    ana, bo = game.view("ana"), game.view("bo")
    assert (ana.prompt.who, ana.prompt.dice) == (["bo", "ana"], "1d20")
    assert "urker" not in str(ana.reply()) and "Imp's" not in str(ana.reply())
    assert ana.check("roll bo 1 2") and ana.check("roll imp 1")
    ana.do("roll 2")
    assert ana.prompt.who == ["bo"] and ana.check("roll 3").code == "not-now"
    game.save(tmp_path / "game")
    bo.do("roll 1 20")
    assert (ana.prompt.kind, game.prompt.who, blast.ana.hp) == ("ruling", ["imp"], 15)
    game.close()
    with turnwright.resume(tmp_path / "game") as resumed:
        resumed.undo()
        assert resumed.prompt.who == ["bo", "imp"]


def test_early_faces_are_not_used_for_another_roll(blast):
    blast.play("ana roll 2", "gm check ana wis mark 5")
    assert blast.asked == "roll 1d20"
    blast.play("roll 9", "gm add ana dodging", "roll 1 20")
    assert (blast.game.prompt.who, blast.game.prompt.dice) == (["ana", "imp"], "3d20")


@pytest.fixture
def band(table):
    cast = {"ana": fighter("party", (1, 1)), "bo": fighter("party", (1, 2))}
    cast |= {"goblin": fighter("foes", (8, 1), count=3), "orc": fighter("foes", (8, 6))}
    table.start("srd5", cast)
    return table


def test_a_side_or_a_count_stands_for_its_creatures(band):
    band.play("gm damage foes 5", "gm heal goblins 2", "gm add goblin prone", "gm set party hp 9")
    assert [band.goblin1.hp, band.goblin3.hp, band.orc.hp, band.bo.hp] == [17, 17, 15, 9]
    assert (band.goblin2.conditions, band.orc.conditions) == (["prone"], [])
    band.play("gm order goblin2 goblin party")
    assert band.game.state["order"] == ["goblin2", "goblin1", "goblin3", "ana", "bo", "orc"]
    band.play("gm remove goblins", "undo", "gm force enemies dodge")
    assert "dodging" in band.goblin3.conditions and "dodging" in band.orc.conditions
    band.play("gm set party at 5,5")
    assert band.ana.at == (5, 5) != band.bo.at
    assert band.refused("ana attack goblin").code == "unknown"
    assert band.refused("gm set foes size vast").code


def test_a_group_saves_together_and_in_order(band):
    band.play("gm save party dex mark 12")
    assert (band.game.prompt.who, band.game.prompt.dice) == (["ana", "bo"], "2d20")
    told = [event.text for event in band.game.do("roll 3 15")]
    assert [(text[:2], "success" in text) for text in told] == [("An", False), ("Bo", True)]


def test_a_count_that_is_offstage_is_brought_on_to_fight():
    cast = {"ana": fighter("party"), "rat": fighter("foes", count=2), "orc": fighter("foes")}
    game = turnwright.open({"rules": "psr", "start": "phases", "creatures": cast}, seed=1)
    for command in ("gm remove foes", "gm fight rats"):
        game.do(command)
    assert sorted(game.state["order"]) == ["ana", "rat1", "rat2"]


def test_a_crowd_takes_damage_at_once():
    cast = {"ana": fighter("party"), "rat": fighter("foes", count=400)}
    game = turnwright.open({"rules": "psr", "creatures": cast}, seed=1)
    game.do("gm damage rats 3")
    assert {c["hp"] for name, c in game.state["creatures"].items() if name != "ana"} == {17}


def test_hit_points_are_rolled_for_each_creature_by_the_seed():
    def rolled(seed):
        cast = {"ana": fighter("party"), "orc": fighter("foes", hp="2d8+6", count=8)}
        game = turnwright.open({"rules": "psr", "creatures": cast}, seed=seed)
        game.do('gm spawn imp count 2 {hp: roll, hp-dice: "2d8 + 6"}')
        game.do("gm set ana hp 2d8+6")
        return [(c["hp"], c["max-hp"]) for c in game.state["creatures"].values()]

    assert rolled(1) == rolled(1) != rolled(2)
    assert all(8 <= hp == most <= 22 for hp, most in rolled(1))
    assert len(set(rolled(1))) > 2


@pytest.mark.parametrize(
    "keys, cause",
    [({"hp": "2d"}, "2d8"), ({"hp": "roll"}, "no dice"), ({"hp": "1d8", "max-hp": 9}, "maximum")],
)
def test_hit_points_that_cannot_be_rolled_are_a_mistake(keys, cause):
    with pytest.raises(turnwright.InvalidFile, match=cause):
        turnwright.open({"rules": "psr", "creatures": {"orc": keys}})


def test_a_condition_has_a_value_and_a_time(band):
    band.play(
        "gm add orc frightened 2", "gm add ana poisoned 2 rounds", "gm add bo exhausted 3 for 1 h"
    )
    assert (band.orc.levels, band.ana.levels) == ({"frightened": 2}, {})
    assert band.bo.levels == {"exhausted": 3}
    band.play("gm add orc frightened 1")
    assert band.orc.levels == {"frightened": 1}
    assert band.refused("gm add orc frightened 0").code == "not-allowed"


def test_players_see_who_is_bloodied_only_if_the_table_wants_it(band):
    def seen():
        return band.game.view("ana").state["creatures"]["orc"]

    band.play("gm damage orc 10")
    assert "bloodied" not in seen()
    band.play("gm option show-bloodied on")
    assert seen()["bloodied"] and "hp" not in seen()
    band.play("gm heal orc 1")
    assert "bloodied" not in seen()


def test_a_dropped_light_is_still_shown_to_burn(table):
    torch = {"torch": {"light": 20, "lasts": "1 h", "lit": True}}
    game = table.start(
        "srd5", {"ana": fighter("party", (1, 1), items=torch), "orc": fighter("foes")}
    )
    table.play("ana drop torch")
    assert game.state["lights"] == [{"item": "torch", "at": [1, 1], "left": 3600}]
