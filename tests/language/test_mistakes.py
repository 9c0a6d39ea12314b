"""A mistake in a file gets its place, its cause and a suggestion."""

import textwrap

import pytest

import turnwright

ENCOUNTER = """\
rules: mine.yaml
map: |
  ...
creatures:
  ana: {side: party, at: [0, 0], hp: 5}
  orc: {at: [1, 0], hp: 5}
"""


def mistakes(folder, rules="extends: psr", encounter=ENCOUNTER):
    (folder / "mine.yaml").write_text(textwrap.dedent(rules), encoding="utf-8")
    (folder / "fight.yaml").write_text(encounter, encoding="utf-8")
    with pytest.raises(turnwright.InvalidFile) as caught:
        turnwright.open(folder / "fight.yaml")
    return caught.value.mistakes


def test_all_of_a_files_mistakes_come_together_each_at_its_word(tmp_path):
    rules = """\
        extends: psr
        actions:
          low-blow:
            cost: acton
            do:
              - if: target.hp > 0 and target is porne
                then: [{aply: prone}]
    """
    first, second = mistakes(tmp_path, rules)
    assert (first.line, first.column, first.hint) == (4, 11, 'Did you mean "action"?')
    assert (second.line, second.column, second.width) == (6, 41, 5)
    assert 'Did you mean "prone"? It is declared at ' in second.hint
    assert str(second).startswith(
        f'{tmp_path / "mine.yaml"}:6:41: error: unknown condition "porne"'
    )


@pytest.mark.parametrize(
    ("old", "new", "place", "words"),
    [
        ("hp: 5}\n  orc", "hp: five}\n  orc", (5, 38), "whole number"),
        ("[1, 0]", "[7, 0]", (6, 13), "off the map"),
        ("[1, 0]", "[0, 0]", (6, 13), "ana is already there"),
        ("side", "sdie", (5, 9), '"side"'),
        ("  ...", "  .?.", (3, 4), "?"),
        ("  orc", "  ana", (6, 3), "given twice"),
        ("mine.yaml", "pser", (1, 8), '"psr"'),
        ("map: |", "map: [", (4, 10), "not valid YAML"),
    ],
)
def test_a_mistake_in_an_encounter(tmp_path, old, new, place, words):
    (found,) = mistakes(tmp_path, encounter=ENCOUNTER.replace(old, new))
    assert (found.line, found.column) == place
    assert words in str(found)


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("extends: mine.yaml", "mine.yaml -> mine.yaml"),
        ("procedures: {a: [{do: b}], b: [{do: a}]}", "a -> b -> a"),
        ("formulas: {a: b, b: a}", "formulas loop"),
        ("formulas: {a: self + 1}", "where a number is wanted"),
        ("actions: {a: {do: [{throw: 999d6}]}}", "up to 200 dice"),
        ("actions: {a: {do: [{say: \"{__import__('os')}\"}]}}", "makes no sense"),
    ],
)
def test_a_mistake_in_rules(tmp_path, rules, words):
    assert words in str(mistakes(tmp_path, rules)[0])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_an_encounter_reads_the_same_however_it_was_saved(tmp_path, encoding):
    clean = ENCOUNTER.replace("mine.yaml", "psr").replace("side:", "name: Zoë, side:")
    typed = (
        clean.replace("creatures", "Creatures")
        .replace("hp: ", "HP:\u00a0")
        .replace("party", "Party")
    )
    (tmp_path / "clean.yaml").write_text(clean, encoding="utf-8")
    (tmp_path / "typed.yaml").write_text(typed, encoding=encoding, newline="\r\n")
    states = [
        turnwright.open(tmp_path / f"{name}.yaml", seed=1).state for name in ("clean", "typed")
    ]
    assert states[0] == states[1]
