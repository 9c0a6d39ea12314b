"""The house content of the four games: things and creatures that are had by name."""

import re
from pathlib import Path

import pytest

import turnwright
from turnwright.language.rules.things import library_kind
from turnwright.model.sheets import ITEM, SPELL, WEAPON

GAMES = ["psr", "fourslot", "threat", "systemrpg"]
PARTY = ["knight", "scout", "mage", "healer"]
LISTS = {WEAPON: "attacks", ITEM: "items", SPELL: "spells"}
PAGE = Path(__file__).parents[2] / "docs" / "libraries.md"


def book_of(game):
    return turnwright.open({"rules": game, "creatures": {"a": {"hp": 1}}}).book


def mistake(game, creatures):
    with pytest.raises(turnwright.InvalidFile) as caught:
        turnwright.open({"rules": game, "creatures": creatures})
    return str(caught.value)


@pytest.mark.parametrize("game", GAMES)
def test_every_entry_loads_is_explained_and_is_in_the_manual(game):
    """all.library: these are read only when they are used, so nothing else checks them."""
    book, owner = book_of(game), {"hp": 1}
    for name, entry in book.library.items():
        owner.setdefault(LISTS[library_kind(entry)], []).append(name)
    own = {
        name: entry.plain() for name, entry in book.bestiary.items()
    }  # As a user's, to be vetted.
    played = turnwright.open({"rules": game, "creatures": {"owner": owner, **own}})
    assert not played.warnings
    assert [name for name in own if played.creature(name).side == "party"] == PARTY
    for name in book.library:
        assert played.do(f"help owner {name}")[0].text.startswith(name)
    named = set(re.findall(r"`([\w-]+)`", PAGE.read_text(encoding="utf-8")))
    assert {*book.library, *book.bestiary} - named == set()


@pytest.mark.parametrize("game", GAMES)
def test_names_alone_make_a_fair_fight(game):
    creatures = {name: {} for name in [*PARTY, "ogre", "skeleton", "bandit"]}
    creatures |= {"goblin": {"count": 2}, "wolf": {}}
    encounter = {"rules": game, "map": ["." * 16] * 10, "creatures": creatures}
    result = turnwright.simulate(encounter, fights=30, seed=1, workers=1)
    assert result.wins["party"].value > 0.1
    assert result.wins["party"].value + result.wins["foes"].value == pytest.approx(1)


def test_keys_are_laid_over_a_stat_block(table):
    ana = {"character": "knight", "str": 18, "attacks": ["greataxe"], "items": ["plate-armour"]}
    table.start("psr", {"ana": ana, "snik": {"monster": "goblin", "hp": 30, "next-to": ["ana"]}})
    assert (table.ana.name, table.ana.side, table.ana.hp) == ("Ana", "party", 26)
    assert table.ana.items == ["greataxe", "plate-armour"]
    table.play("ana attack snik", "roll 7")  # With 4 and 2, that is the goblin's 13.
    assert table.asked == "roll 1d12"
    table.play("roll 5")
    assert (table.snik.hp, table.snik.side) == (21, "foes")


def test_help_lists_the_names_and_keeps_the_creatures_for_the_narrator(table):
    game = table.start("psr", {"knight": {}})
    told = [
        " ".join(e.text for e in seat.do("help library")) for seat in (game, game.view("knight"))
    ]
    assert [("greataxe" in each, "ogre" in each) for each in told] == [(True, True), (True, False)]


def test_the_narrator_spawns_by_name(table):
    table.start("threat", {"knight": {}, "wolf": {}})
    table.play("gm spawn goblin count 2", "gm spawn grok monster ogre")
    assert (table.goblin2.hp, table.grok.hp) == (7, 45)


@pytest.mark.parametrize(
    ("keys", "defense"),
    [
        ({}, 10),
        ({"items": ["leather-armour"]}, 14),
        ({"items": ["chain-shirt", "shield"]}, 17),
        ({"items": ["chain-mail"], "dex": 6}, 16),
        ({"items": {"chain-mail": {"worn": False}}}, 10),
        ({"items": ["chain-mail", "shield"], "defense": 12}, 12),
    ],
)
@pytest.mark.parametrize("game", ["psr", "fourslot"])
def test_armour_sets_a_defense_that_is_not_given(table, game, keys, defense):
    table.start(game, {"ana": {"hp": 1, "dex": 16} | keys})
    assert table.ana.stats["defense"] == defense


def test_armour_comes_off_damage_in_systemrpg(table):
    table.start("systemrpg", {"knight": {}, "ogre": {"next-to": ["knight"]}})
    table.play("knight declare nothing", "ogre declare attack knight", "roll 3 3 3")
    assert table.knight.hp == 36 - (10 - 2 - 3)


@pytest.mark.parametrize("game", ["fourslot", "threat"])
def test_no_armour_is_changed_in_a_fight(table, game):
    table.start(game, {"knight": {}, "wolf": {}})
    assert table.refused("knight use chain-mail").rule == "all.library"


def test_one_suit_of_armour_takes_the_place_of_another(table):
    items = {"plate-armour": {"worn": False}}
    table.start("threat", {"knight": {"items": items}, "wolf": {"hp": 0, "max-hp": 1}})
    table.play("knight use plate-armour")
    assert table.game.state["creatures"]["knight"]["worn"] == ["plate-armour"]


def test_a_thing_that_says_what_it_does_takes_nothing_from_the_library(table):
    attacks = {"dagger": {"damage": 2}, "handaxe": {"bonus": 20}}
    table.start("psr", {"ana": {"side": "party", "hp": 1, "attacks": attacks}, "ogre": {}})
    assert table.refused("ana attack ogre with dagger").code == "out-of-range"
    table.play("ana attack ogre with handaxe", "roll 2", "roll 6")
    assert table.ogre.hp == 44


def test_a_creature_with_hit_points_of_its_own_is_not_the_librarys(table):
    table.start("psr", {"goblin": {"hp": 3}})
    assert table.goblin.items == []


@pytest.mark.parametrize(
    ("creature", "near"),
    [
        ({"a": {"monster": "gobiln"}}, "goblin"),
        ({"a": {"character": "knigt"}}, "knight"),
        ({"skeletn": {}}, "skeleton"),
        ({"a": {"hp": 1, "attacks": ["longswrod"]}}, "longsword"),
        ({"a": {"hp": 1, "items": ["chain-mial"]}}, "chain-mail"),
    ],
)
def test_a_misspelling_is_offered_the_name(creature, near):
    assert f'id you mean "{near}"' in mistake("threat", creature)


def test_two_stat_blocks_are_one_too_many():
    assert "both name a stat block" in mistake("psr", {"a": {"monster": "wolf", "from": "x.json"}})
