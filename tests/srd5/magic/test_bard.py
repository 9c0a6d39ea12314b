"""The bard's features."""

import pytest
from scripted import Fight, foe, hero


def bard(level, *features, x=0, **keys):
    stats = {"cha": 16, "pb": 3, "bard-level": level}
    return hero(x, features=["bardic-inspiration", *features], stats=stats, **keys)


@pytest.mark.parametrize(
    ("level", "die"), [(1, 6), (4, 6), (5, 8), (9, 8), (10, 10), (15, 12), (20, 12)]
)
def test_bardic_inspiration_turns_a_miss(level, die):
    fight = Fight({"lia": bard(level), "ana": hero(1), "orc": foe(2)})
    fight.do("lia bardic-inspiration ana", "lia end")
    fight.do("ana attack orc", d20=5, take=["bardic-inspiration"])
    assert (fight.dice[1], fight.lost("orc")) == (f"1d{die}", 6)
    assert not fight["ana"].conditions and fight["lia"].resources["bardic-inspiration"] == 2


def test_the_die_is_offered_only_when_it_could_matter():
    fight = Fight({"lia": bard(1), "ana": hero(1), "orc": foe(2)})
    fight.refused("lia inspire lia")
    fight.do("lia inspire ana")
    assert not fight.do("gm save ana wis mark 10", "gm save ana wis mark 17").offered
    assert fight.do("gm check ana wis mark 16").offered == ["bardic-inspiration"]
    assert not fight.do("gm skip 10 min")["ana"].conditions


@pytest.mark.parametrize(("features", "left"), [([], 2), (["font-of-inspiration"], 3)])
def test_font_of_inspiration(features, left):
    fight = Fight({"lia": bard(5, *features), "ana": hero(1)}).do(
        "lia inspire ana", "gm rest short"
    )
    assert fight["lia"].resources["bardic-inspiration"] == left


def test_superior_inspiration():
    lia = bard(20, "superior-inspiration", resources={"bardic-inspiration": 0})
    assert Fight({"lia": lia, "orc": foe(2)})["lia"].resources["bardic-inspiration"] == 1


def test_jack_of_all_trades():
    fight = Fight({"lia": bard(2, "jack-of-all-trades", skills=["stealth"]), "orc": foe(2)})
    assert "11 against" in fight.do("gm check lia dex mark 5").log
    assert "13 against" in fight.do("gm check lia dex stealth mark 5").log


@pytest.mark.parametrize(("level", "die"), [(2, 6), (8, 6), (9, 8), (13, 10), (17, 12), (20, 12)])
def test_song_of_rest_adds_one_die_a_rest(level, die):
    fight = Fight({"lia": bard(level, "song-of-rest"), "ana": hero(1, hp=1, max_hp=99)})
    fight.do("gm rest short", "ana spend-hit-die", "ana spend-hit-die")
    assert (fight.dice, fight["ana"].hp) == (["1d8", f"1d{die}", "1d8"], 10)


def test_countercharm():
    glare = {"range": 60, "save": "wis", "mark": 5, "inflicts": ["frightened"], "time": "free"}
    orc = foe(2, abilities={"glare": glare})
    fight = Fight({"lia": bard(6, "countercharm"), "orc": orc, "ana": hero(1), "bo": hero(9)})
    fight.do("lia countercharm", "lia end", "orc glare lia", "orc glare ana", "orc glare bo")
    assert fight.dice == ["2d20", "2d20", "1d20"]


def test_cutting_words():
    def attack(orc, ana, d20):
        fight = Fight(
            {"orc": foe(2, **orc), "ana": hero(1, **ana), "lia": bard(3, "cutting-words")}
        )
        fight.do("orc attack ana", d20=d20, take=["cutting-words"])
        return fight.lost("ana"), len(fight.offered)

    assert attack({}, {}, 8) == (0, 1)
    assert attack({}, {}, 15) == (6, 0)
    assert attack({}, {"hp": 5}, 15) == (3, 1)
    assert attack({"condition_immunities": ["charmed"]}, {}, 8) == (6, 0)


def test_peerless_skill():
    fight = Fight({"lia": bard(14, "peerless-skill"), "orc": foe(2)})
    assert "now 13, a success" in fight.do("gm check lia dex mark 13", take=["peerless-skill"]).log
