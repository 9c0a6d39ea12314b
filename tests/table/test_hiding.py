"""No hidden name reaches a player, whenever the creature was hidden."""

import os
import tarfile
from pathlib import Path

import pytest
from hiding import first_player, play_with_hiding
from tabletop import fighter

import turnwright
from turnwright.encounters import bundled_examples

SEEDS = range(int(os.environ.get("TURNWRIGHT_SEEDS", "1")))
STEPS = 25 if len(SEEDS) == 1 else 60


def texts(events):
    return [event.text for event in events]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("example", bundled_examples())
def test_no_hidden_name_is_in_anything_that_a_player_is_shown(example, seed):
    game = turnwright.open(example, seed=seed, dice=["auto", "manual"][(seed + len(example)) % 2])
    player = first_player(game)
    own, screen = game.view(player), game.view()
    for secret in play_with_hiding(game, f"{example} {seed}", STEPS):
        shown = [game.export(), own.export("jsonl"), own.title, screen.reply(), own.reply("why")]
        shown += [own.completions(line) for line in ("", f"{player} attack ")]
        shown += [own.actions(player), own.reply(f"{player} attack zz")]
        assert not (found := secret.search(text := str(shown))), text[found.start() - 200 :][:300]
        if game.prompt.kind == "roll" and game.prompt.who != ["gm"]:
            assert not game.state["creatures"][game.prompt.who[0]].get("hidden")


def test_hiding_covers_earlier_lines_until_the_creature_is_revealed():
    game = turnwright.open("tavern", seed=1)
    before = game.view("ana").log()
    game.do("gm hide hexer")
    assert game.view("ana").log() == [event for event in before if "Hexer" not in event.text]
    game.do("gm reveal hexer")
    assert game.view("ana").log()[:-1] == before


def test_an_earlier_name_is_covered_too(game):
    for command in ("ana attack orc", 'gm rename orc "Grub"', "gm hide grub"):
        game.do(command)
    log = " ".join(texts(game.view("ana").log()))
    assert "Ana attacks someone with sword" in log and "Orc" not in log and "Grub" not in log


def test_a_longer_name_and_a_players_own_words_are_left_alone(game):
    game.do('gm rename imp "Orc Chief"')
    game.do("gm hide orc")
    view = game.view("ana")
    assert "Orc, show yourself" in view.do('say "Orc, show yourself"')[0].text
    assert view.do("attack orc-chief")[0].text.startswith("Ana attacks Orc Chief")


def test_a_player_hit_by_a_hidden_caster_hears_what_befalls_her(brawl):
    encounter = brawl()
    zap = {"range": 90, "save": "grit", "mark": 30, "damage": 7, "inflicts": "invisible", "push": 5}
    encounter["creatures"]["lurker"] = fighter("foes", (6, 1), hidden=True, spells={"zap": zap})
    encounter["order"].append("lurker")
    game = turnwright.open(encounter, seed=1)
    game.do("lurker cast zap at ana")
    save, *rest = game.view("ana").log(5)[:4]
    assert save.text.startswith("Ana's grit save") and save.dice
    assert texts(rest) == [
        "Ana takes 7 damage, and has 13 hp.",
        "Ana is invisible.",
        "Ana is driven to 0,1.",
    ]


def test_a_reaction_and_a_readied_action_do_not_name_a_hidden_creature(brawl):
    game = turnwright.open(brawl("fourslot"), seed=1)
    for command in ("ana ready attack imp when enemy-attacks", "gm hide imp", "gm hide bo"):
        game.do(command)
    (readied,) = game.view("ana").state["creatures"]["ana"]["effects"]
    assert readied["note"].startswith("attack someone")
    game.do("ana end")
    game.do("orc attack bo")
    told = game.view("ana").do("react readied orc")
    assert told[0].text == "Ana reacts, as Orc is attacking someone with sword."


def test_a_hidden_creatures_dice_are_rolled_for_it(brawl):
    game = turnwright.open(brawl(), seed=1, dice="manual")
    game.do("gm hide imp")
    before = game.view("ana").reply()
    (rolled,) = game.do("gm check imp dex mark 10")
    assert rolled.dice and not rolled.typed
    assert game.view("ana").reply() == before
    game.do("gm reveal imp")
    game.do("gm check imp dex mark 10")
    assert game.prompt.dice == "1d20"


def test_a_mistyped_seat_is_offered_no_hidden_name(game):
    game.do("gm hide orc")
    for slip in ("zz", "orcs"):
        with pytest.raises(turnwright.Refused) as caught:
            game.view(slip)
        assert "orc" not in caught.value.message.replace(slip, "")


def test_a_title_that_names_a_hidden_creature_is_kept_back(brawl):
    game = turnwright.open(brawl(title="The orc's lair"))
    assert game.view("ana").title == "The orc's lair"
    game.do("gm hide orc")
    assert (game.title, game.view("ana").title) == ("The orc's lair", game.book.rules.title)


def test_a_player_is_offered_only_the_areas_that_it_knows_of(brawl):
    game = turnwright.open("barrow", seed=1)
    view = game.view("ana")
    assert view.completions("ana travel to ") == ["sneaking", "porch"]
    assert game.completions("ana travel to ") == ["sneaking", "porch", "gallery", "tomb"]
    assert "tomb" not in str([view.reply(), view.actions("ana")])
    view.do(next(o.command for o in view.prompt.options if o.item == "gallery"))
    assert view.completions("ana travel to ") == ["sneaking", "porch", "gallery"]
    unlinked = turnwright.open(brawl(start="phases", areas={"hall": {}, "vault": {}}))
    assert "vault" in str(unlinked.reply()) and "vault" not in str(unlinked.view("ana").reply())


def test_the_log_of_a_released_save_is_covered_too(tmp_path):
    with tarfile.open(Path(__file__).with_name("saves") / "format-1.tar.xz") as archive:
        (tmp_path / "old").write_bytes(archive.extractfile("psr.turnwright").read())
    with turnwright.resume(tmp_path / "old") as game:
        foes = {n: c["name"] for n, c in game.state["creatures"].items() if c["side"] != "party"}
        assert any(name in game.export() for name in foes.values())
        for foe in foes:
            game.do(f"gm hide {foe}")
        assert [name for name in foes.values() if name in game.export()] == []
        assert all(name in game.export(narrator=True) for name in foes.values())
