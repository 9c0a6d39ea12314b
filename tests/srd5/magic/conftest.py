"""Each fight here has an object that names the same entries, so that they are compiled once."""

from functools import partialmethod

import pytest
from scripted import Fight

SPELLS = """counterspell cure-wounds darkness eldritch-blast false-life fire-bolt fireball
hold-person inflict-wounds invisibility lightning-bolt magic-missile poison-spray scorching-ray
spike-growth"""
FEATURES = """agonizing-blast arcane-recovery archdruid bardic-inspiration beast-spells
blessed-healer careful-spell countercharm cutting-words dark-ones-blessing dark-ones-own-luck
destroy-undead devils-sight disciple-of-life distant-spell divine-intervention divine-strike
draconic-presence dragon-ancestor-red dragon-ancestor-white dragon-wings eldritch-master
eldritch-spear elemental-affinity empowered-evocation empowered-spell extended-spell
fiendish-resilience font-of-inspiration font-of-magic gaze-of-two-minds heightened-spell
hurl-through-hell jack-of-all-trades lifedrinker mystic-arcanum natural-recovery natures-sanctuary
natures-ward one-with-shadows overchannel pact-magic pact-of-the-blade peerless-skill potent-cantrip
preserve-life quickened-spell repelling-blast sculpt-spells signature-spell song-of-rest
sorcerous-restoration spell-mastery subtle-spell superior-inspiration supreme-healing
thirsting-blade turn-undead twinned-spell wild-shape witch-sight"""
SIGN = {"hp": 1, "at": [29, 13], "spells": SPELLS.split(), "tags": FEATURES.split()}


@pytest.fixture(autouse=True)
def with_a_sign(monkeypatch):
    monkeypatch.setattr(Fight, "__init__", partialmethod(Fight.__init__, objects={"sign": SIGN}))
