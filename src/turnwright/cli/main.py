import json
import sys

import turnwright


def main() -> None:
    a = sys.argv[1:]
    if a[0] == "play":
        game = turnwright.open(
            a[1], dice="manual", save=a[a.index("--save") + 1] if "--save" in a else None
        )
    else:
        game = turnwright.resume(a[1])
    print(json.dumps(game.reply()))
    for line in sys.stdin:
        print(json.dumps(game.reply(line)))
