import pytest
from tabletop import fighter

import turnwright

ARMED = {"features": ["opportunity-attack"]}


def pair(table, rules="psr", **keys):
    return table.start(
        rules, {"ana": fighter("party", (1, 1)), "orc": fighter("foes", (2, 1))}, **keys
    )


def test_all_refusal_spends_nothing_and_names_its_clause(table):
    """all.refusal: not even the dice change."""
    games = [turnwright.open("ambush", seed=3) for _ in range(2)]
    assert games[0].check("ana attack hound") is not None
    assert games[0].reply("ana attack hound")["error"]["code"] in ("not-now", "out-of-range")
    rolls = [game.do("gm check ana str mark 10")[0].dice for game in games]
    assert rolls[0] == rolls[1]
    pair(table)
    table.play("ana dodge")
    refusal = table.refused("ana dash")
    assert (refusal.code, refusal.rule) == ("no-budget", "psr.action")


def test_all_grid_walls_enemies_allies_and_difficult_ground(table):
    """all.grid: what blocks, what can be passed, and what costs double."""
    creatures = {
        "ana": fighter("party", (0, 0)),
        "bo": fighter("party", (1, 0)),
        "orc": fighter("foes", (4, 0)),
    }
    table.start("psr", creatures, map="..~...\n######")
    assert table.refused("ana move to 1,0").rule == "all.grid"
    assert table.refused("ana move to 5,0").rule == "all.grid"
    assert table.refused("ana move to 0,1").rule == "all.grid"
    table.play("ana move to 3,0")
    assert table.ana.budget["move"] == 10


def test_all_grid_alternate_diagonals_count_across_a_split_move(table):
    """all.grid: 5, 10, 5."""
    table.start(
        "psr",
        {"ana": fighter("party", (0, 0)), "orc": fighter("foes", (9, 0))},
        options={"alternate-diagonals": True},
    )
    table.play("ana move to 1,1", "ana move to 2,2")
    assert table.ana.budget["move"] == 15


def test_all_grid_large_creatures_doors_and_light(table):
    """all.grid: a large body is reached at any square; doors and darkness block sight."""
    bow = {"bow": {"bonus": 5, "damage": "1d6", "range": 80}}
    creatures = {
        "ana": fighter("party", (0, 0), attacks=bow, items={"torch": {"lit": False}}),
        "ogre": fighter("foes", (3, 0), size="large"),
    }
    table.start("psr", creatures, map=".+....\n.#....", light="dark")
    assert table.refused("ana attack ogre").code == "out-of-range"
    table.play("gm door 1,0")
    assert "cannot see" in table.refused("ana attack ogre").message
    table.play("gm set ana items.torch.lit true")
    assert table.refused("ana move to 4,1").rule == "all.grid"
    table.play("ana attack ogre")
    assert table.asked == "roll 1d20"


def test_all_move_takes_the_equal_path_that_provokes_least(table):
    """all.move: via picks the other, and is interrupted on the square that triggers."""
    creatures = {"ana": fighter("party", (0, 2)), "orc": fighter("foes", (2, 1), **ARMED)}
    table.start("psr", creatures)
    table.play("ana move to 4,2")
    assert (table.asked, table.ana.budget["move"]) == ("turn ana", 10)
    table.play("undo", "ana move to 4,2 via 2,2")
    assert table.asked == "reaction orc"
    assert table.ana.at == (3, 2)


def test_all_nomap_reach_and_reactions_follow_who_is_next_to_whom(table):
    """all.nomap: range counts as met."""
    weapons = {
        "sword": {"bonus": 5, "damage": "1d8"},
        "bow": {"bonus": 5, "damage": "1d6", "range": 30},
    }
    table.start("psr", {"ana": fighter("party", attacks=weapons), "orc": fighter("foes", **ARMED)})
    assert table.refused("ana attack orc").code == "out-of-range"
    assert table.game.check("ana attack orc with bow") is None
    assert table.refused("ana move to 1,1").rule == "all.nomap"
    table.play("ana move to orc", "ana attack orc", "roll 2", "ana move away")
    assert table.asked == "reaction orc"
    table.play("orc react opportunity-attack", "roll 10", "roll 1")
    assert table.ana.hp == 16
    assert table.game.state["creatures"]["orc"]["next-to"] == []


def test_all_d20_equal_succeeds_and_naturals_decide_attacks(table):
    """all.d20: scores give modifiers, and proficiency adds PB."""
    table.start(
        "psr",
        {
            "ana": fighter("party", (1, 1), stats={"str": 9}, skills=["athletics"]),
            "orc": fighter("foes", (2, 1)),
        },
    )
    table.play("gm check ana str athletics mark 11")
    assert "11 against 11, a success" in table.game.do("roll 10")[0].text
    table.play("gm set orc defense 2", "ana attack orc", "roll 1")
    assert table.asked == "turn ana"
    table.play("undo", "gm set orc defense 99", "roll 20")
    assert table.orc.hp == 9


def test_all_advantage_only_the_kept_die_is_critical(table):
    """all.advantage: and any number of each cancel to one die."""
    pair(table)
    table.play("gm add ana prone", "ana attack orc", "roll 20 10")
    assert table.asked == "roll 1d8"
    table.play("undo", "gm add orc dodging", "gm add ana invisible")
    assert table.asked == "roll 1d20"


def test_all_order_is_rolled_and_edits_neither_skip_nor_repeat(table):
    """all.order: everyone starts with a reaction."""
    names = ["ana", "bo", "orc"]
    creatures = {name: fighter("foes" if name == "orc" else "party") for name in names}
    game = table.start("psr", creatures, order=None)
    table.play("roll 3", "roll 18", "roll 10")
    assert game.state["order"] == ["bo", "orc", "ana"]
    assert table.ana.budget["reaction"] == 1
    table.play("bo dodge", "bo end", "gm order ana orc bo")
    assert table.asked == "turn orc"
    table.play("orc end")
    assert (table.asked, table.bo.conditions) == ("turn ana", ["dodging"])
    table.play("ana end")
    assert (game.state["round"], table.asked) == (2, "turn ana")


def test_all_duration_ends_at_the_place_of_one_who_is_down(table):
    """all.duration: an effect gained at the end of a turn is not dated to the next creature's."""
    table.start("psr", {"ana": fighter("party"), "bo": fighter("party"), "orc": fighter("foes")})
    table.play(
        "gm add orc prone until the end of ana's next turn", "ana end", "gm set ana hp 0", "bo end"
    )
    assert table.orc.conditions == ["prone"]
    table.play("orc end")
    assert (table.asked, table.orc.conditions) == ("turn bo", [])


def test_all_duration_of_an_effect_gained_as_a_turn_ends(table):
    """all.duration: it lasts through the other turns, and through its bearer's next."""
    trigger = {
        "on": "turn-end",
        "when": "round == 1",
        "do": [{"apply": "prone", "until": "end of own next turn"}],
    }
    pair(table, {"extends": "psr", "always": {"weary": {"triggers": [trigger]}}})
    table.play("ana end", "orc end")
    assert table.ana.conditions == table.orc.conditions == ["prone"]
    table.play("ana end")
    assert (table.ana.conditions, table.orc.conditions) == ([], ["prone"])


def test_all_reactors_are_asked_in_order_and_checked_again(table):
    """all.reactors: starting after the one who triggered it."""
    creatures = {
        "imp": fighter("foes", (2, 0), **ARMED),
        "ana": fighter("party", (1, 1), hp=4),
        "orc": fighter("foes", (2, 1), **ARMED),
        "bo": fighter("party", (9, 6)),
    }
    table.start("psr", creatures)
    table.play("imp end", "ana move to 0,1")
    assert table.asked == "reaction orc"
    table.play("orc pass")
    assert table.asked == "reaction imp"
    table.play("undo", "orc react opportunity-attack", "roll 15", "roll 1")
    assert (table.asked, table.ana.at) == ("turn orc", (1, 1))


def test_all_standing_always_never_and_quiet(table):
    """all.standing: a quiet reaction can be claimed until the next action."""
    table.start("psr", {"ana": fighter("party", (1, 1)), "orc": fighter("foes", (2, 1), **ARMED)})
    table.play("orc standing opportunity-attack always", "ana move to 0,1")
    assert table.asked == "roll 1d20"
    table.play("undo", "orc standing opportunity-attack never", "ana move to 0,1")
    assert table.refused("orc react opportunity-attack").code == "not-now"
    table.play("undo", "orc standing opportunity-attack quiet", "ana move to 0,1")
    assert table.asked == "turn ana"
    assert table.game.check("orc react opportunity-attack") is None
    table.play("ana dodge")
    assert table.refused("orc react opportunity-attack").code == "not-now"


def test_all_narrator_is_asked_and_bots_get_the_default(table):
    """all.narrator: a result that is only described is an event."""
    pair(table)
    table.play("ana influence orc")
    assert table.asked == "ruling"
    assert table.refused("rule yes").code == "not-allowed"
    table.play("gm set gm bot true")
    assert table.asked == "roll 1d20"
    table.play("roll 3")
    assert table.asked == "turn ana"


def test_all_down_takes_no_turns_and_ends_the_fight(table):
    """all.down: it stays on the map, and has no reactions."""
    table.start(
        "psr",
        {
            "ana": fighter("party", (1, 1)),
            "orc": fighter("foes", (2, 1), **ARMED),
            "imp": fighter("foes", (9, 1)),
        },
    )
    table.play("gm set orc hp 0", "ana move to 0,1", "ana end")
    assert (table.asked, table.orc.at, table.orc.conditions) == ("turn imp", (2, 1), ["down"])
    table.play("gm damage imp 20")
    assert table.asked == "over"
    table.play("gm heal orc 1")
    assert table.game.prompt.kind == "turn"


def test_all_clock_ends_each_timed_effect_once_at_its_moment(table):
    """all.clock: rounds and skipped time share it."""
    game = pair(table)
    table.play("gm add ana prone for 10 min", "gm add orc prone for 1 min", "ana end", "orc end")
    told = [event.text for event in game.do("gm skip 365 days")[1:]]
    assert told == ["At 1 min: Orc is no longer prone.", "At 10 min: Ana is no longer prone."]
    assert game.state["seconds"] == 365 * 86400 + 6


@pytest.mark.parametrize("rules", ["psr", "fourslot", "srd5"])
def test_a_stated_initiative_bonus_replaces_the_derived_one(table, rules):
    creatures = {
        "ana": fighter("party", stats={"dex": 16}),
        "bo": fighter("party", stats={"dex": 16, "initiative": 1}),
        "orc": fighter("foes", stats={"initiative": 4}),
    }
    table.game = turnwright.open({"rules": rules, "creatures": creatures}, dice="manual")
    table.play("roll 10", "roll 10", "roll 10")
    assert table.game.state["order"] == ["orc", "ana", "bo"]


@pytest.mark.parametrize("rules", ["psr", "fourslot", "srd5"])
def test_a_door_on_a_map_is_opened_by_its_square(table, rules):
    pair(table, rules)
    assert "square" in table.refused("ana open door").message
