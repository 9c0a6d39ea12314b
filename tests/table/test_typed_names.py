"""Names as people type them, signs in an edit, and reinforcements."""

import json

import pytest
from tabletop import Table, fighter

import turnwright


@pytest.fixture
def table():
    table = Table()
    hero = fighter(
        "party",
        (1, 1),
        name="Éowyn d'Arc",
        hp=12,
        max_hp=30,
        resources={"slot-1": 2},
        spells=["fire-bolt", "magic-missile", "shield", "shield-of-faith"],
        items=["potion-of-healing"],
    )
    creatures = {"éowyn": hero, "bandit": fighter("foes", (2, 1), count=11)}
    table.start(
        "srd5", creatures, order=["Eowyn", "Bandit 1", *(f"bandit{n}" for n in range(2, 12))]
    )
    return table


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("eowyn attack Bandit 1", "éowyn attack bandit1"),
        ("E\u0301owyn attack \u201cBandit 1\u201d with Sword", "éowyn attack bandit1"),
        ("Éowyn d\u2019Arc dodge", "éowyn dodge"),
        ("cast Fire Bolt at Bandit 2", "cast fire-bolt at bandit2"),
        ("fire bolt Bandit 11", "cast fire-bolt at bandit11"),
        ("eowyn shield of faith at eowyn", "cast shield-of-faith at éowyn"),
        ("magic missile at Bandit 1, Bandit 2", "magic-missile bandit1 bandit2"),
        ("use Potion of Healing", "use potion-of-healing"),
        ("gm damage Bandit 1 1", "gm damage bandit1 1"),
        ("gm set Bandit 2 hp 3", "gm set bandit2 hp 3"),
        ("gm set Bandit 2 name \u201cOld Tom\u201d", "gm set bandit2 name Old Tom"),
        ("gm add Bandit 2 prone from Bandit 1", "gm add bandit2 prone from bandit1"),
        (
            "gm add eowyn prone until the end of Bandit 1\u2019s turn",
            "gm add éowyn prone until the end of bandit1's turn",
        ),
        ("gm grant Bandit 2 Cunning Action", "gm grant bandit2 cunning-action"),
        ("gm give Bandit 2 Potion of Healing", "gm give bandit2 potion-of-healing"),
        ("gm order Bandit 3 Bandit 1", "gm order bandit3 bandit1"),
        ("gm remove Bandit 3", "gm remove bandit3"),
        ("gm rename Bandit 3 O\u2019Neil", "gm rename bandit3 O'Neil"),
        ("gm spawn boss like Bandit 3 hp 9", "gm spawn boss like bandit3 hp 9"),
        ("gm check Bandit 3 dex Sleight of Hand", "gm check bandit3 dex sleight-of-hand"),
        ("gm force Bandit 1 dodge", "gm force bandit1 dodge"),
        ("Bandit 1 standing Opportunity Attack never", "bandit1 standing opportunity-attack never"),
    ],
)
def test_a_name_as_typed_does_what_its_id_does(table, typed, clean):
    other = table.game.copy()
    table.play(typed)
    other.do(clean)
    ours, theirs = (json.dumps(g.state).replace("\\u2019", "'") for g in (table.game, other))
    assert (ours, table.game.prompt.text) == (theirs, other.prompt.text)


def test_a_number_after_a_name_is_part_of_it_unless_the_command_needs_it():
    table = Table()
    table.start("srd5", {"ana": fighter("party"), "orc": fighter("foes"), "orc2": fighter("foes")})
    table.play("gm damage orc 2", "gm damage orc 2 5", "gm remove Orc 2", "gm spawn Orc 2")
    assert (table.orc.hp, table.orc2.hp) == (18, 15)


def test_a_sign_adds_to_what_is_counted(table):
    hp = []
    for change in ("+5", "\u22122", "- 3", "+99", "7"):
        table.play(f"gm set eowyn hp {change}")
        hp.append(table.eowyn.hp)
    assert hp == [17, 15, 12, 30, 7]
    table.play("gm set eowyn resources.slot-1 -1", "gm set eowyn resources {slot-1: +2}")
    table.play("gm set eowyn max-hp +5")
    assert (table.eowyn.resources["slot-1"], table.eowyn.max_hp) == (3, 35)


@pytest.mark.parametrize("edit", ["defense +2", "ac -2", "stats.str +2", "attacks.sword.bonus +1"])
def test_a_sign_that_could_mean_either_is_refused(table, edit):
    assert "Give the new value" in table.refused(f"gm set eowyn {edit}").message


def test_a_bonus_can_be_set_below_nothing():
    game = Table().start("threat", {"ana": fighter("party", agl=2), "orc": fighter("foes")})
    game.do("gm set ana agl -1")
    assert game.state["creatures"]["ana"]["stats"]["agl"] == -1


def test_reinforcements_have_names_of_their_own(table):
    table.play(*(f"gm spawn {id} {{name: Guard, hp: 5}}" for id in ("guard", "guard2", "sentry")))
    table.play("gm spawn late {name: Bandit 1, hp: 5}")
    names = [table.game.creature(id).name for id in ("guard", "guard2", "sentry", "late")]
    assert names == ["Guard", "Guard 2", "Guard 3", "Bandit 12"]


def test_a_copy_of_a_hidden_creature_is_hidden(table):
    table.play("gm hide bandit2", "gm spawn lurker like bandit2")
    table.play("gm spawn scout like bandit2 {hidden: false}")
    seen = str(table.game.view("eowyn").reply()).lower()
    assert "scout" in seen and "lurker" not in seen


def test_bots_and_seats_take_names_as_typed():
    creatures = {"Zoë": fighter("party"), "O\u2019Neil": fighter("foes", count=2)}
    game = turnwright.open({"rules": "srd5", "creatures": creatures}, bots=["O'Neil 2"], seed=1)
    assert [bool(c.bot) for c in game.position.creatures[1:]] == [False, False, True]
    assert game.view("zoe").seat.side == "party"


def test_an_id_that_reads_as_anothers_takes_the_next_number(table):
    table.play("gm spawn bandit-2 like bandit1", "gm damage Bandit 2 3")
    assert (table.bandit12.name, table.bandit12.hp, table.bandit2.hp) == ("Bandit 12", 20, 17)


def test_a_gift_of_several_words_or_several_things(table):
    gifts = ("Silk Rope", "potion of healing x2", "3 torch", "shield", "Red Vial 2 {heal: 1d4}")
    table.play(*(f"gm give eowyn {gift}" for gift in gifts))
    s = table.game.position
    own = [s.things[item] for item in s.creatures[1].things]
    counts = {thing.spec.name: thing.count for thing in own if thing.spec.solid}
    assert counts == {
        "sword": 1,
        "silk-rope": 1,
        "potion-of-healing": 3,
        "torch": 3,
        "shield": 1,
        "red-vial": 2,
    }
    assert [thing.spec.name for thing in own].count("shield") == 2
