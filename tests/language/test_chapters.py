"""A rule set as a folder: an index, and its chapters."""

import shutil

import pytest

import turnwright
from turnwright.authoring.checking import check_file, load_rules
from turnwright.language.files.document import from_data
from turnwright.language.rules.layering.layers import bundled_rules, find_layers

FILES = {
    "brawl/index.yaml": "extends: d20\ntitle: Brawl\nchapters: [taunts, moves/trips.yaml]\n",
    "brawl/taunts.yaml": (
        "actions:\n  taunt: {form: TARGET, do: [{apply: dazed, to: target}, {do: sting}]}\n"
    ),
    "brawl/moves/trips.yaml": (
        "actions:\n  trip: {form: TARGET, do: [{apply: prone, to: target}]}\n"
        "conditions:\n  dazed: Reeling.\nprocedures:\n  sting: [{damage: 2}]\n"
    ),
    "fight.yaml": (
        "rules: brawl\norder: [ana, orc]\ncreatures:\n  ana: {side: party, hp: 9}\n  orc: {hp: 9}\n"
    ),
}


def write(folder, **changed):
    for name, text in FILES.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(changed.get(path.stem, text))
    return folder / "fight.yaml"


def test_chapters_name_each_other_and_keep_their_order(tmp_path):
    write(tmp_path)
    rules = load_rules(str(tmp_path / "brawl")).rules
    names = [action.name for action in rules.actions]
    assert names.index("attack") < names.index("taunt") < names.index("trip")
    assert (rules.name, rules.title) == ("brawl", "Brawl")


def test_a_save_holds_every_chapter(tmp_path):
    turnwright.open(write(tmp_path), save=tmp_path / "game.save").close()
    shutil.rmtree(tmp_path / "brawl")
    game = turnwright.resume(tmp_path / "game.save")
    game.do("ana taunt orc")
    orc = game.creature("orc")
    assert (orc.hp, orc.conditions, game.log()[-1].rule) == (7, ["dazed"], "brawl.taunt")
    game.close()


@pytest.mark.parametrize(
    ("changed", "said"),
    [
        ({"index": "chapters: [tuants]"}, r'index.yaml:1:12: .*no chapter called "tuants"'),
        ({"index": "chapters: [taunts, taunts.yaml]"}, r'"taunts.yaml" is given twice'),
        ({"taunts": "extends: psr"}, r'taunts.yaml:1:1: .*"extends" belongs in'),
        ({"taunts": "conditions:\n  Dazed: Slow."}, r'trips.yaml:4:3: .*"dazed" is given twice'),
        ({"taunts": "actions:\n  taunt: {do: [{apply: dzaed}]}"}, r'taunts.yaml:2:24: .*"dzaed"'),
    ],
)
def test_a_mistake_is_reported_in_its_chapter(tmp_path, changed, said):
    with pytest.raises(turnwright.InvalidFile, match=said):
        turnwright.open(write(tmp_path, **changed))


def test_checking_a_chapter_checks_the_whole(tmp_path):
    write(tmp_path, taunts=FILES["brawl/taunts.yaml"] + "procedures:\n  unused: [{damage: 1}]\n")
    for name in ("brawl", "brawl/moves/trips.yaml"):
        verdict = check_file(str(tmp_path / name))
        assert verdict.errors == []
        assert [each.cause for each in verdict.warnings] == ['nothing runs the procedure "unused"']


def test_rules_that_come_with_no_folder_cannot_have_chapters(tmp_path):

    write(tmp_path)
    rules = from_data({"chapters": [str(tmp_path / "brawl/taunts.yaml")]}, "upload")
    with pytest.raises(turnwright.InvalidFile, match="only from a folder"):
        find_layers(rules, None)


@pytest.mark.parametrize("name", bundled_rules())
def test_every_file_in_a_bundled_folder_is_a_short_chapter_of_it(name):
    index, book = bundled_rules()[name], load_rules(name)
    own = book.layers[book.layers.index(book.top) :]
    assert len(own) == (len([*index.parent.rglob("*.yaml")]) if index.stem == "index" else 1)
    assert max(layer.text.count("\n") for layer in own) < 330
    # Read by its path, as an author's is, it is checked for what two chapters both give.
    by_path = find_layers(from_data(str(index), name), index.parent)
    assert [layer.text for layer in by_path[-len(own) :]] == [layer.text for layer in own]
