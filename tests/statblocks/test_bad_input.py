"""Bad input gives a place and a cause, never a traceback."""

import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from statblocks.blocks import PASTED, from_json, from_text, monster, named

from turnwright.importers.statblocks import import_bytes, import_file
from turnwright.language.files.mistakes import InvalidFile


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "no creature found"),
        (b"Dear diary,\ntoday we met a goblin.", "no creature found"),
        (b'{"shopping": ["rope"]}', "no creature found"),
        (b'[{"name": "Rat",\n "hit_points": }]', "bad:2:16: error: this is not valid JSON"),
        (b"[" * 100_000, "limit of 40 levels"),
        (b"[" * 60 + b"]" * 60, "limit of 40 levels"),
        (b"PK\x03\x04 not a workbook", "workbook cannot be read"),
        (b"lore\n\n```statblock\nname: Rat\nhp: [1\n```", "bad:[56]:"),
        (b"Armor Class 12\nHit Points 3", "should have a name"),
        (b"Rat\nArmor Class 12\nSpeed 30 ft.", "hit points is missing"),
    ],
    ids=range(10),
)
def test_refusals(data: bytes, message: str) -> None:
    with pytest.raises(InvalidFile, match=message):
        import_bytes(data, "bad")


def test_a_missing_file_and_an_empty_folder(tmp_path: Path) -> None:
    for path in (tmp_path / "nothing.json", tmp_path):
        with pytest.raises(InvalidFile):
            import_file(path)


def test_one_bad_monster_is_skipped_with_its_line() -> None:
    monsters = [monster(), monster(name="Rat", hit_points="some")]
    imported = from_text("[\n" + ",\n".join(map(json.dumps, monsters)) + "]")
    assert list(imported.creatures) == ["newt"]
    assert imported.warnings[0].startswith("file:3:1: skipped: Rat: the number of hit points")


@pytest.mark.parametrize("actions", [{"Talk": "blah " * 3000}, {f"A{n}": "." for n in range(201)}])
def test_limits_on_a_creature(actions: dict[str, str]) -> None:
    with pytest.raises(InvalidFile, match="limit of"):
        from_json(monster(actions=named(actions)))


ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["name", "desc", "value", "usage", "type"]), inner)
    ),
    max_leaves=6,
)


@settings(deadline=None)
@given(st.sampled_from([*monster(), "actions", "senses", "proficiencies", "size"]), ANYTHING)
def test_any_value_in_any_field(key: str, value: object) -> None:
    with suppress(InvalidFile):
        from_json(monster(**{key: value}))


@settings(deadline=None)
@given(st.integers(0, len(PASTED)), st.integers(0, 40), st.text(max_size=3))
def test_any_damage_to_a_pasted_block(start: int, length: int, noise: str) -> None:
    with suppress(InvalidFile):
        from_text(PASTED[:start] + noise + PASTED[start + length :])
