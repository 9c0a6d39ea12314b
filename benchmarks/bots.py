"""Mirror matches between the bots, in each game: who wins, and what a fight costs.

    python benchmarks/bots.py [--fights 600] [--match lookahead default] [GAME ...]

Each side has a fighter, an archer and a frail duellist, on a map with a wall and rough ground.
In srd5-party and srd52-party it has a fighter, a rogue, a cleric and a wizard of level 5.
Each bot plays each side for half of the fights. A share counts draws as not won, and has its 95%
Wilson interval. The clock is CPU time.
"""

import argparse
import time
from math import sqrt

from turnwright.bots import play
from turnwright.build import BUILD
from turnwright.encounters import read_encounter

MAP = ["............", ".....##.....", "............", "....~~~~....", "............"]
HALL = ["." * 20, ".....#........#.....", "." * 20, *["." * 9 + "##" + "." * 9] * 2]
HALL += HALL[2::-1]
PLACES = {"fighter": (2, 2), "archer": (0, 3), "duellist": (1, 0)}
TROOP = {
    "fighter": {"hp": 26, "defense": 16, "attacks": {"sword": {"bonus": 5, "damage": "1d8+3"}}},
    "archer": {
        "hp": 16,
        "defense": 13,
        "attacks": {"bow": {"bonus": 5, "damage": "1d6+3", "range": 80}},
    },
    "duellist": {"hp": 18, "defense": 12, "attacks": {"rapier": {"bonus": 6, "damage": "2d6+3"}}},
}
POOLS = {
    "fighter": {"might": 4, "armour": 1, "attacks": {"sword": {"dice": 1, "wounds": 2}}},
    "archer": {"agility": 4, "attacks": {"bow": {"dice": 1, "wounds": 1, "range": 80}}},
    "duellist": {"might": 3, "agility": 3, "attacks": {"rapier": {"dice": 2, "wounds": 2}}},
}
TICKS = {
    "fighter": {"fencing": 60, "armour": 1, "attacks": {"sword": {"damage": "1d8", "ticks": 5}}},
    "archer": {"fencing": 50, "attacks": {"bow": {"damage": "1d6", "ticks": 6, "range": 80}}},
    "duellist": {"fencing": 70, "attacks": {"rapier": {"damage": "1d6", "ticks": 3}}},
}
GAMES = {
    "srd5": (TROOP, {}),
    "psr": (TROOP, {}),
    "fourslot": (TROOP, {}),
    "threat": (TROOP, {"agl": 9, "deflect": 6}),
    "systemrpg": (TROOP, {"initiative": 12, "check-bonus": -4}),
    "three-actions": (TROOP, {"athletics": 4, "intimidation": 4, "reflex": 4, "will": 4}),
    "dice-pool": (POOLS, {}),
    "tempo": (TICKS, {}),
}
PARTY = {"fighter": (2, 3), "rogue": (1, 1), "cleric": (1, 4), "wizard": (0, 6)}
PARTIES = {"srd5-party": "srd5", "srd52-party": "srd52"}


def mirror(game: str):
    if game in PARTIES:
        rules, rows, places = PARTIES[game], HALL, PARTY
        troop = {name: {"class": name, "level": 5} for name in PARTY}
    else:
        rules, rows, places = game, MAP, PLACES
        troop = {name: keys | GAMES[game][1] for name, keys in GAMES[game][0].items()}
    creatures = {
        f"{side}-{name}": troop[name]
        | {"side": side, "at": [x if side == "west" else len(rows[0]) - 1 - x, y]}
        for side in ("west", "east")
        for name, (x, y) in places.items()
    }
    return read_encounter({"rules": rules, "map": rows, "creatures": creatures}, None).state


def match(start, bot: str, rival: str, fights: int) -> str:
    wins = draws = 0
    began = time.process_time()
    for team in (1, 2):
        for c in start.creatures[1:]:
            c.bot = bot if c.team == team else rival
        results = play.fights(start, 1, team * fights, fights // 2, play.ROUND_LIMIT)
        wins, draws = wins + results.winners.count(team), draws + results.draws
    count, z = fights // 2 * 2, 1.96
    each = 1000 * (time.process_time() - began) / count
    middle = (wins + z * z / 2) / (count + z * z)
    spread = z * sqrt(wins * (count - wins) / count + z * z / 4) / (count + z * z)
    interval = f"{middle - spread:.1%} to {middle + spread:.1%}"
    return f"{wins / count:6.1%} ({interval}), {draws} drawn, {each:.2f} ms a fight"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=[*GAMES, *PARTIES])
    parser.add_argument("--fights", type=int, default=600)
    parser.add_argument("--match", nargs=2, metavar="BOT", default=["default", "charge"])
    arguments = parser.parse_args()
    print(f"{BUILD} build, {arguments.fights} fights a match")
    bot, rival = arguments.match
    for game in arguments.games:
        result = match(mirror(game), bot, rival, arguments.fights)
        print(f"{game:14}{bot} against {rival} {result}", flush=True)


if __name__ == "__main__":
    main()
