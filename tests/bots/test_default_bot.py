"""What the default bot does with its turn, as read from the log of a game at the table."""

import pytest
from tabletop import FIELD, fighter

import turnwright

TURN_GAMES = ["psr", "fourslot", "threat", "srd5"]
GAMES = [*TURN_GAMES, "systemrpg"]
QUIET = {"default": "never"}


def post(at=None, side="foes", **keys):
    """A person's creature that outlasts anything, and is asked nothing."""
    return fighter(side, at, **{"hp": 500, "reactions": QUIET, **keys})


def start(rules, creatures, **keys):
    """The creature called bot is played by the default bot, and goes first."""
    encounter = {"rules": rules, "creatures": creatures, "order": list(creatures)}
    if any("at" in creature for creature in creatures.values()):
        encounter["map"] = FIELD
    return turnwright.open(encounter | keys, seed=3, bots=["bot"])


def told(game):
    return " ".join(line.text for line in game.log())


def let_pass(game, rounds):
    """The people do nothing."""
    last = game.state["round"] + rounds
    while game.prompt.kind != "over" and game.state["round"] < last:
        kind, who = game.prompt.kind, game.prompt.who[0]
        idle = {"turn": "end", "declare": "declare nothing", "reaction": "pass"}
        game.do("rule no" if kind == "ruling" else f"{who} {idle[kind]}")
    return told(game)


@pytest.mark.parametrize("rules", GAMES)
@pytest.mark.parametrize("mapped", [True, False])
def test_it_closes_and_attacks(rules, mapped):
    here, there = ((1, 1), (6, 1)) if mapped else (None, None)
    game = start(rules, {"bot": fighter("party", here), "orc": post(there)})
    assert "Bot attacks Orc with sword" in let_pass(game, 4)


@pytest.mark.parametrize("rules", ["psr", "fourslot", "srd5"])
def test_it_dashes_when_it_cannot_arrive(rules):
    game = start(rules, {"bot": fighter("party", (0, 1)), "orc": post((15, 1))})
    assert game.creature("bot").at[0] == 12


@pytest.mark.parametrize("rules", GAMES)
def test_it_stands_up(rules):
    bot = fighter("party", (1, 1), conditions=["prone"])
    game = start(rules, {"bot": bot, "orc": post((2, 1))})
    let_pass(game, 1)
    assert "prone" not in game.creature("bot").conditions


@pytest.mark.parametrize("rules", GAMES)
def test_it_draws_a_bow_for_an_enemy_out_of_reach(rules):
    attacks = {
        "knife": {"bonus": 5, "damage": "1d4"},
        "bow": {"bonus": 5, "damage": "1d8+3", "range": 100, "tags": ["two-handed"]},
    }
    game = start(rules, {"bot": fighter("party", (0, 1), attacks=attacks), "orc": post((15, 1))})
    assert "Bot attacks Orc with bow" in let_pass(game, 2)
    assert game.creature("bot").at == (0, 1)


def test_it_picks_the_weapon_that_the_target_does_not_resist():
    attacks = {
        "brand": {"bonus": 5, "damage": "2d6", "type": "fire", "tags": ["natural"]},
        "club": {"bonus": 5, "damage": "1d8", "type": "bludgeoning", "tags": ["natural"]},
    }
    bot = fighter("party", (1, 1), attacks=attacks)
    assert "with brand" in told(start("srd5", {"bot": bot, "orc": post((2, 1))}))
    assert "with club" in told(
        start("srd5", {"bot": bot, "imp": post((2, 1), immunities=["fire"])})
    )


def test_it_makes_every_attack_that_it_has():
    multiattack = {"multiattack": {"sequence": ["sword", "sword", "sword"]}}
    for keys, attacks in (({"abilities": multiattack}, 3), ({"features": ["extra-attack"]}, 2)):
        game = start("srd5", {"bot": fighter("party", (1, 1), **keys), "orc": post((2, 1))})
        assert told(game).count("Bot attacks Orc") == attacks


def test_it_aims_an_area_to_spare_its_friend():
    wizard = fighter("party", (0, 3), spells=["fireball"], resources={"slot-3": 1})
    orcs = {"orc": post((9, 3)), "ogre": post((10, 3))}
    game = start("srd5", {"bot": wizard, "ana": post((8, 3), "party"), **orcs})
    assert [game.creature(who).hp < 500 for who in ("ana", "orc", "ogre")] == [False, True, True]


def test_it_does_not_breathe_on_a_friend():
    breath = {"breath": {"area": "30 ft cone", "damage": "8d6", "recharge": 5}}
    dragon = fighter("party", (0, 3), abilities=breath)
    assert "uses breath" in told(start("srd5", {"bot": dragon, "orc": post((4, 3))}))
    crowded = start("srd5", {"bot": dragon, "ana": post((3, 3), "party"), "orc": post((4, 3))})
    assert crowded.creature("ana").hp == 500


def test_it_heals_a_fallen_friend_with_its_bonus_action_and_still_attacks():
    cleric = fighter("party", (1, 1), spells=["healing-word"], resources={"slot-1": 1})
    fallen = fighter("party", (1, 4), hp=0, max_hp=20)
    game = start("srd5", {"bot": cleric, "orc": post((2, 1)), "ana": fallen})
    assert game.creature("ana").hp > 0
    assert "Bot attacks Orc" in told(game)


@pytest.mark.parametrize(("hp", "drinks"), [(4, True), (18, False)])
def test_it_drinks_a_potion_only_when_badly_hurt(hp, drinks):
    bot = fighter("party", (1, 1), hp=hp, max_hp=20, items={"potion": {"heal": "2d4+2"}})
    game = start("psr", {"bot": bot, "orc": post((2, 1))})
    assert ("potion" not in game.creature("bot").items) == drinks


def test_it_takes_a_legendary_action():
    lash = {"lash": {"time": "legendary", "sequence": ["sword"]}}
    dragon = fighter("party", (1, 1), abilities=lash, stats={"legendary": 1})
    game = start("srd5", {"orc": post((2, 1)), "ana": post((9, 1), "party"), "bot": dragon})
    game.do("orc end")
    assert "Bot attacks Orc" in told(game)


@pytest.mark.parametrize("rules", ["fourslot", "threat", "srd5"])
def test_it_strikes_at_one_who_leaves_and_keeps_its_feet(rules):
    bot = fighter("party", (1, 1), stats={"agl": 30} if rules == "threat" else {})
    game = start(rules, {"orc": post((2, 1)), "bot": bot})
    game.do("orc move to 6,1")
    assert "Bot attacks Orc" in told(game)
    assert game.creature("bot").conditions == []


def test_it_passes_up_a_reaction_that_gains_nothing():
    game = start("threat", {"orc": post((2, 1)), "bot": fighter("party", (1, 1), attacks={})})
    game.do("gm set bot reactions.threat-attack never")
    game.do("orc move to 6,1")
    assert "Bot does not react" in game.export("jsonl", narrator=True)


def test_it_deflects_a_hit():
    bot = fighter("party", (1, 1), defense=1, stats={"agl": 30, "deflect": 30})
    game = start("threat", {"orc": post((2, 1)), "bot": bot})
    game.do("orc attack bot")
    assert "Bot turns the blow" in told(game)


def test_it_declares_a_chain_of_a_move_and_blows():
    bot = fighter("party", (1, 1), stats={"initiative": 15, "check-bonus": 9})
    bow = {"bow": {"damage": 1, "range": 60}}
    game = start("systemrpg", {"bot": bot, "orc": post((5, 1), attacks=bow, hp=5000)})
    assert let_pass(game, 1).count("Bot attacks Orc") == 2


@pytest.mark.parametrize("rules", GAMES)
def test_it_gets_through_doors(rules):
    rooms = "...#....#...\n...+....#...\n...#....+...\n...#....#..."
    game = start(rules, {"bot": fighter("party", (0, 3)), "orc": post((11, 0))}, map=rooms)
    assert "Bot attacks Orc" in let_pass(game, 9)


@pytest.mark.parametrize("name", ["default", "charge", "random", "lookahead"])
def test_no_bot_goes_for_what_it_cannot_know_of(name):
    creatures = {
        "bot": fighter("party", (1, 1), bot=name),
        "spy": post((2, 1), hp=1, conditions=["obscured", "hidden"]),
        "orc": post((1, 2), hp=30),
    }
    log = let_pass(start("psr", creatures), 2)
    assert "attacks Orc" in log
    assert "attacks Spy" not in log


def invent(rules, **action):
    return {"extends": rules, "actions": {"invention": action}}


@pytest.mark.parametrize("rules", GAMES)
def test_it_uses_an_action_that_has_just_been_invented(rules):
    zap = invent(
        rules,
        form="TARGET",
        cost="action",
        requires={"target within 20 ft of self": "That is too far."},
        do=[{"say": "Zap!"}, {"damage": "20d6"}],
    )
    game = start(zap, {"bot": fighter("party", (0, 1)), "orc": post((9, 1))})
    assert "Zap!" in let_pass(game, 2)
    assert game.creature("bot").at[0] == 5  # It stopped as soon as it was in range.


def test_it_leaves_alone_an_invention_that_is_worse_than_its_sword():
    poke = invent("srd5", form="TARGET", cost="action", do=[{"say": "Poke!"}, {"damage": 1}])
    assert "Poke!" not in told(start(poke, {"bot": fighter("party", (1, 1)), "orc": post((2, 1))}))


def test_it_takes_an_invented_boon_once():
    rules = invent("srd5", cost="bonus", do=[{"apply": "raging", "until": "1 min"}])
    rules["conditions"] = {"raging": {"modifiers": [{"roll": "attack", "give": "advantage"}]}}
    game = start(rules, {"bot": fighter("party", (1, 1)), "orc": post((2, 1))})
    assert let_pass(game, 3).count("Bot is raging") == 1


@pytest.mark.parametrize("name", ["default", "charge", "random", "lookahead"])
@pytest.mark.parametrize("cost", [{}, {"cost": "action"}])
def test_an_action_without_end_does_not_keep_a_bot_from_ending_its_turn(name, cost):
    steps = [{"damage": 9}, {"heal": 9}, {"damage": 9}, {"set": {"target.hp": 500}}]
    rules = invent("srd5", form="TARGET", do=[*steps, {"gain": "action"}], **cost)
    bot = fighter("party", (1, 1), bot=name, hp=1, defense=1)
    game = start(rules, {"bot": bot, "orc": post((2, 1))})
    assert (game.prompt.kind, game.prompt.who) == ("turn", ["orc"])


def test_in_phases_it_rests_when_hurt_and_otherwise_follows_the_party():
    areas = {"hall": {}, "cellar": {}, "attic": {}}
    creatures = {"ana": post(side="party"), "bot": fighter("party", hp=3, max_hp=20)}
    game = start("psr", creatures, start="phases", areas=areas)
    game.do("ana travel 100 ft")
    assert game.creature("bot").hp == 10
    game.do("ana travel to attic")
    assert "The party reaches attic" in told(game)


@pytest.mark.parametrize("rules", ["psr", "fourslot", "srd5"])
def test_great_bulk_is_no_reason_to_dodge_or_wrestle(rules):
    game = start(rules, {"bot": fighter("party", (1, 1), hp=900), "orc": post((2, 1))})
    assert let_pass(game, 3).count("Bot attacks Orc") == 4


def test_it_keeps_a_stance():
    steps = [
        {"clear": ["fierce", "wary"]},
        {"apply": "fierce", "if": "said(fierce)"},
        {"apply": "wary", "if": "said(wary)"},
    ]
    rules = invent("srd5", form=["fierce", "wary"], cost="bonus", do=steps)
    rules["conditions"] = {
        "fierce": {"modifiers": [{"roll": "attack", "add": 2}]},
        "wary": {"modifiers": [{"stat": "defense", "add": 1}]},
    }
    log = let_pass(start(rules, {"bot": fighter("party", (1, 1)), "orc": post((2, 1))}), 3)
    assert (log.count("Bot is fierce"), log.count("Bot is wary")) == (1, 0)
