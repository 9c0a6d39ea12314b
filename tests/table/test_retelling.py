"""A view that has told its log before tells it as a new view would."""

import random

import turnwright

CREATURES = {
    "ana": {"side": "party", "hp": 90, "attacks": {"long-bow": {"damage": "1d4", "range": 90}}},
    "cave-orc": {"hp": 90, "attacks": {"war-pick": {"damage": "1d4"}}},
    "rat": {"hp": 90},
}
COMMANDS = [
    *("ana attack cave-orc", "cave-orc attack ana", "ana end", "cave-orc end", "rat end", "undo"),
    *("gm hide cave-orc", "gm reveal cave-orc", "gm set cave-orc name Grok", "redo"),
    *("gm set cave-orc name Mog", "gm give ana silk-rope", "gm add ana hexed-by-cave-orc"),
]


def test_hiding_renaming_and_undoing_reach_what_was_told_before():
    game = turnwright.open({"rules": "srd5", "creatures": CREATURES}, seed=1)
    kept, chance = game.view("ana"), random.Random(1)
    for _ in range(80):
        game.reply(chance.choice(COMMANDS))
        fresh = game.view("ana")
        assert (kept.log(), kept.story(9)) == (fresh.log(), fresh.story(9))
    assert any("attacks" in event.text for event in kept.log())
