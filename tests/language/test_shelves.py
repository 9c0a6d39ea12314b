"""A game compiles only the shelved entries that it names, and plays as if it had them all."""

import random
from dataclasses import replace

import pytest

import turnwright
from turnwright.authoring.checking import check_file, load_rules
from turnwright.encounters.encounter import load_encounter
from turnwright.language.files.document import read_yaml, slug
from turnwright.language.rules import bundled_rules
from turnwright.saves.snapshots import under_more
from turnwright.table.game import Game

SHELF = """\
# Curses.
library:
  hex:
    kind: ability
    range: 30
    do: [{apply: hexed, to: target}]
  jinx-stone: {kind: item, also: [hex], text: A pebble.}

conditions:
  hexed:
    text: It is easier to hit.
    modifiers: [{stat: defense, add: -hex-depth}]

formulas:
  hex-depth: 3

features:
  venom-sac: {text: It can spit.}

actions:
  spit:
    needs: venom-sac
    form: TARGET
    cost: action
    do: [{damage: 2}]
  shake-off:
    cost: action
    requires: {self is hexed: "{self} is not hexed."}
    do: [{clear: hexed}]

creatures:
  toad: {hp: 5, features: [venom-sac]}
"""


@pytest.fixture
def marsh(tmp_path):
    (tmp_path / "marsh/lore").mkdir(parents=True)
    (tmp_path / "marsh/index.yaml").write_text("extends: d20\nshelves: [lore]\n")
    (tmp_path / "marsh/lore/curses.yaml").write_text(SHELF)
    return tmp_path / "marsh"


def start(rules, ana=(), **others):
    creatures = {"ana": {"side": "party", "hp": 20} | dict(ana), "orc": {"hp": 20, "defense": 12}}
    creatures |= others
    encounter = {"rules": rules, "order": list(creatures), "creatures": creatures}
    return turnwright.open(encounter | {"map": ["....."]}, seed=1)


def test_a_thing_brings_what_it_names_and_what_answers_that(marsh):
    game = start(str(marsh), {"abilities": ["hex"]})
    game.do("ana ability hex at orc")
    assert game.creature("orc").stats["defense"] == 9
    game.do("ana end")
    game.do("orc shake-off")
    assert game.creature("orc").stats["defense"] == 12
    assert "venom-sac" not in game.book.rules.features


def test_two_kinds_of_thing_can_share_a_name(marsh):
    game = start(str(marsh), {"abilities": ["hex"], "items": ["hex"]})
    assert game.creature("ana").items == ["hex"]
    assert game.check("ana ability hex at orc") is None


@pytest.mark.parametrize(
    ("commands", "hp", "defense"),
    [
        (["gm add orc hexed"], 20, 9),
        (["gm grant ana venom sac", "ana spit orc"], 18, 12),
        (["gm set ana abilities.hex {}", "ana ability hex at orc"], 20, 9),
        (["gm spawn toad2", "gm force toad2 spit orc"], 18, 12),
    ],
)
def test_what_is_named_in_play_outlasts_undo_and_a_save(marsh, tmp_path, commands, hp, defense):
    game = start(str(marsh))
    game.save(tmp_path / "save")
    before = game.state
    with turnwright.resume(tmp_path / "save") as onlooker:
        for command in commands:
            game.do(command)
        after = game.state
        assert (game.creature("orc").hp, game.creature("orc").stats["defense"]) == (hp, defense)
        assert onlooker.refresh()
        assert onlooker.state == after
    for _ in commands:
        game.undo()
    assert game.state == before
    game.close()
    (marsh / "lore/curses.yaml").unlink()
    with turnwright.resume(tmp_path / "save") as resumed:
        for _ in commands:
            resumed.redo()
        assert resumed.state == after


def test_a_party_brings_its_entries_along(marsh):
    first = start(str(marsh), {"features": ["venom-sac"]})
    encounter = {"rules": str(marsh), "order": ["ana", "rat"]}
    creatures = {"ana": {"side": "party", "hp": 20}, "rat": {"hp": 9}}
    second = turnwright.open(encounter | {"creatures": creatures}, party=first)
    second.do("ana spit rat")
    assert second.creature("rat").hp == 7


def test_a_hidden_creature_is_not_betrayed_by_what_is_compiled(marsh):
    lurker = {"hidden": True, "at": [4, 0]}
    views = [
        start(str(marsh), lurker=lurker | keys).view("ana")
        for keys in ({"hp": 5}, {"monster": "toad", "abilities": ["hex"]})
    ]
    for line in ("help", "help spit", "help spitt", "ana spitt orc", "spitt", "ana spit orc"):
        plain, other = (view.reply(line) for view in views)
        assert plain == other, line
    for line in ("help ", "ana ", "ana ready ", "ana standing "):
        assert views[0].completions(line) == views[1].completions(line)
    plain, other = ([action.name for action in view.actions("ana")] for view in views)
    assert plain == other


def test_help_and_completion_search_the_shelves(marsh):
    game = start(str(marsh))
    assert "easier to hit" in game.do("help hexed")[0].text
    assert "A pebble" in game.do("help jinx-stone")[0].text
    assert game.completions("help ven") == ["venom-sac"]
    assert game.completions("gm spawn to") == ["toad"]
    assert game.completions("gm give ana ji") == ["jinx-stone"]


def test_a_house_rule_changes_an_entry_or_takes_its_name(marsh):
    ana = {"features": ["venom-sac"]}
    game = start({"extends": str(marsh), "actions": {"spit": {"cost": "free"}}}, ana)
    game.do("ana spit orc")
    assert (game.creature("orc").hp, game.creature("ana").budget["action"]) == (18, 1)
    own = {"spit": {"do": [{"say": "{self} spits on the floor."}]}}
    game = start({"extends": str(marsh), "actions": own})
    assert game.do("ana spit")[0].text == "Ana spits on the floor."


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("damage: 2", "damge: 2", 25, "damge"),
        ("formulas:\n  hex", "formulas:\n    hex", 14, "neither a section"),
        ("  toad:", "  toad: {hp: 1}\n  toad:", 33, "given twice"),
        ("formulas:", "title:", 14, "belongs in an index"),
    ],
)
def test_check_reads_every_entry(marsh, old, new, line, cause):
    (marsh / "lore/curses.yaml").write_text(SHELF.replace(old, new))
    (mistake,) = check_file(str(marsh / "lore/curses.yaml")).errors
    assert (mistake.file.rpartition("/")[2], mistake.line) == ("curses.yaml", line)
    assert cause in mistake.cause


def test_the_bundled_shelves_are_indexed_as_they_would_be_parsed():
    shelves = load_rules("srd5").shelves
    indexed = {
        (number, section, name): card
        for section, entries in shelves.sections.items()
        for name, held in entries.items()
        for number, card in held
    }
    for number, source in shelves.sources.items():
        for section, entries in read_yaml(source.text, source.name).entries().items():
            for head, entry in entries.entries().items():
                card = indexed.pop((number, slug(section), slug(head.partition("(")[0])))
                keys = entry.value if isinstance(entry.value, dict) else {}
                others = [keys[key] for key in ("also", "step", "group") if key in keys]
                assert {slug(w.text()) for x in others for w in x.words()} <= {*card[6]}, head
                if section in ("actions", "reactions") and "needs" in keys:
                    assert {word.name() for word in keys["needs"].words()} == {*card[7]}, head
                if section in ("stats", "budgets"):  # Or all would show it, once one has it.
                    assert keys["shown"].flag() is False, head
    assert not indexed


@pytest.mark.parametrize("name", bundled_rules())
def test_a_game_that_names_nothing_compiles_next_to_nothing(name):
    assert len(load_rules(name).taken) < 20


@pytest.mark.parametrize("example", ["dragon", "mill"])
def test_play_is_the_same_whatever_else_is_off_the_shelves(example):
    few = load_encounter(example)
    book, state = under_more(few.book, few.state, few.book.shelves.everything())
    games = [Game.start(each, seed=4) for each in (few, replace(few, book=book, state=state))]
    rng = random.Random(4)
    command = "gm fight troll" if example == "mill" else None
    for _ in range(25):
        plain, full = (game.reply(command) for game in games)
        assert plain == full, command
        command = rng.choice(games[0].prompt.options).command


def test_a_name_in_a_chapter_and_on_a_shelf_is_a_mistake(marsh):
    index = marsh / "index.yaml"
    index.write_text(index.read_text() + "conditions:\n  hexed: {forbids: [action]}\n")
    with pytest.raises(turnwright.InvalidFile, match=r'curses.yaml:10:3.*"hexed" is given twice'):
        start(str(marsh))


@pytest.mark.parametrize(("entry", "hp"), [({"range": 30, "damage": 4}, 16), ({"range": 60}, 20)])
def test_an_entry_that_says_what_it_does_takes_no_steps_from_the_shelf(marsh, entry, hp):
    game = start({"extends": str(marsh), "library": {"hex": entry}}, {"abilities": ["hex"]})
    game.do("ana ability hex at orc")
    orc = game.creature("orc")
    assert (orc.hp, "hexed" in orc.conditions) == (hp, hp == 20)


def test_the_chapters_alone_take_down_no_thing_and_no_deed():
    """Whatever they take down is compiled at every start, and tried in every fight."""
    game = turnwright.open({"rules": "srd5", "creatures": {"ana": {"hp": 1}}})
    always = game.book.shelves.always
    assert [place for place in always if place[0] in ("library", "creatures", "reactions")] == []
    assert len(always) < 30
