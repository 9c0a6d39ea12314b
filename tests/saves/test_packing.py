import pytest

import turnwright
from turnwright.language.files.memory import memory
from turnwright.saves.packing import squeeze_around, unsqueeze

COMMON = [[f"file {n}", f"{n} é " * 9_000] for n in range(9)]


@pytest.mark.parametrize("rules", [COMMON, [*COMMON, ["own", "x"]], COMMON[:8], []])
def test_what_is_packed_around_a_remembered_part_comes_back_whole(rules):
    for title in ("first", "second"):
        value = {"title": title, "rules": rules, "map": [1, 2]}
        assert unsqueeze(squeeze_around(value, COMMON), dict) == value


def test_a_damaged_cache_does_not_damage_a_save(tmp_path):
    turnwright.open("dragon", seed=1).close()
    known = memory("packed-1", 4).known
    assert known
    for key, packed in known.items():
        known[key] = type(packed)(bytes(packed)[:500] + bytes(50) + bytes(packed)[550:])
    with turnwright.open("dragon", seed=1, save=tmp_path / "game") as game:
        state = game.state
    known.clear()
    with turnwright.resume(tmp_path / "game") as game:
        assert game.state == state
