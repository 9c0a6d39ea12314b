import pytest
from scripted import Fight, character, foe

STATS = {"str": 16, "dex": 16, "con": 14, "int": 10, "wis": 14, "cha": 16}


@pytest.fixture
def bout():
    """Ana, of a class and level, beside an orc of defense 12 that never reacts."""

    def start(kind, level, *features, orc=None, others=None, scene=None, **keys):
        keys = {"stats": STATS, "features": list(features)} | keys
        enemy = foe(1, **{"reactions": {"default": "never"}} | (orc or {}))
        creatures = {"ana": character(0, 0, kind, level, **keys), "orc": enemy}
        return Fight(creatures | (others or {}), **scene or {})

    return start
