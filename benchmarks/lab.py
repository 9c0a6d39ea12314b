"""CPU seconds for exact odds, from one attack up to an area on eight creatures."""

import time
from typing import Any

import turnwright
from turnwright.build import BUILD
from turnwright.lab.exact.odds import odds

BLAST = {"range": 150, "area": "20 ft sphere", "damage": "8d6", "save": "dex", "mark": 13}
HERO = {
    "side": "party",
    "at": [0, 0],
    "hp": 50,
    "attacks": {
        "sword": {"bonus": 7, "damage": "2d6+4"},
        "maul": {"bonus": 7, "damage": "12d8"},
    },
    "abilities": {"flurry": {"sequence": ["sword"] * 3}},
    "spells": {"blast": BLAST | {"half": True}},
}


def time_odds(label: str, command: str, **orc: Any) -> None:
    creatures = {"ana": HERO, "orc": {"hp": 200, "defense": 15, "at": [1, 0]} | orc}
    encounter = {"rules": "srd5", "map": ["." * 16] * 8, "order": ["ana", "orc"]}
    game = turnwright.open(encounter | {"creatures": creatures})
    began = time.process_time()
    result = odds(game, command)
    str(result)
    print(f"{label:32}{time.process_time() - began:7.2f} s{len(result.outcomes):8,} outcomes")


if __name__ == "__main__":
    print(f"{BUILD} build")
    time_odds("one attack", "attack orc")
    time_odds("an attack of 12d8", "attack orc with maul")
    time_odds("three attacks", "ability flurry at orc")
    time_odds("three attacks, with a parry", "ability flurry at orc", features=["parry"], parry=2)
    for count in (2, 4, 6, 8):
        time_odds(f"8d6 on {count}, each saving", "cast blast at 10,4", at=[10, 4], count=count)
