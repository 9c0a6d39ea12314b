"""Mirror matches between the bots, in each game: who wins, and what a fight costs.

    python benchmarks/bots.py [--fights 600] [GAME ...]

Each side has a fighter, an archer and a frail duellist, on a map with a wall and rough ground.
Each bot plays each side for half of the fights. A share counts draws as not won, and has its 95%
Wilson interval. The clock is CPU time.
"""

import argparse
import time
from math import sqrt

from turnwright.bots import play
from turnwright.build import BUILD
from turnwright.encounters import read_encounter

GAMES = ["psr", "fourslot", "threat", "systemrpg", "srd5"]
MATCHES = [("default", "default"), ("default", "random"), ("lookahead", "default")]
MAP = ["............", ".....##.....", "............", "....~~~~....", "............"]
TROOP = {
    "fighter": (2, 2, 26, 16, {"sword": {"bonus": 5, "damage": "1d8+3"}}),
    "archer": (0, 3, 16, 13, {"bow": {"bonus": 5, "damage": "1d6+3", "range": 80}}),
    "duellist": (1, 0, 18, 12, {"rapier": {"bonus": 6, "damage": "2d6+3"}}),
}
STATS = {"threat": {"agl": 9, "deflect": 6}, "systemrpg": {"initiative": 12, "check-bonus": -4}}


def mirror(rules: str):
    creatures = {
        f"{side}-{name}": {
            "side": side,
            "at": [x if side == "west" else len(MAP[0]) - 1 - x, y],
            "hp": hp,
            "defense": defense,
            "attacks": attacks,
            "stats": STATS.get(rules, {}),
        }
        for side in ("west", "east")
        for name, (x, y, hp, defense, attacks) in TROOP.items()
    }
    return read_encounter({"rules": rules, "map": MAP, "creatures": creatures}, None).state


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
    parser.add_argument("games", nargs="*", default=GAMES)
    parser.add_argument("--fights", type=int, default=600)
    arguments = parser.parse_args()
    print(f"{BUILD} build, {arguments.fights} fights a match")
    for rules in arguments.games:
        start = mirror(rules)
        for bot, rival in MATCHES:
            result = match(start, bot, rival, arguments.fights)
            print(f"{rules:10}{bot:>10} against {rival:8}{result}", flush=True)


if __name__ == "__main__":
    main()
