"""The default bot plays each martial class with its features."""

from scripted import character, monster

import turnwright

USED = {
    "barbarian": ["is raging"],
    "fighter": ["surges", "1 second-wind"],
    "monk": ["flurry of blows", "stunning strike", "with quarterstaff"],
    "paladin": ["smites", "lay-on-hands"],
    "ranger": ["wound, for 1d8"],
    "rogue": ["sneak attack"],
}


def test_bots_use_what_their_classes_give():
    creatures = {
        kind: character(0, y, kind, 5, bot=True, hp=90 if kind == "fighter" else 200, max_hp=200)
        for y, kind in enumerate(USED)
    }
    creatures["squire"] = monster(1, 3, "knight", side="party", hp=0, max_hp=50, bot=True)
    creatures["giant"] = monster(3, 1, "hill-giant", hp=600, bot=True)
    encounter = {"rules": "srd5", "map": ["." * 9] * 7, "order": list(creatures)}
    game = turnwright.open(encounter | {"creatures": creatures}, seed=1)
    told = " ".join(line.text for line in game.log())
    assert [words for each in USED.values() for words in each if words not in told] == []
    assert "frenzied" not in told
