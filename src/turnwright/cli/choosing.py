"""What `play` and `resume` offer when they are given no file."""

import json
import sys
from pathlib import Path

from turnwright.cli.terminal.text import Console, Line, tabulate
from turnwright.encounters import bundled_examples
from turnwright.language.files.document import read_file
from turnwright.saves.folder import recent_saves

MOST_SAVES = 9


def list_examples(as_json: bool) -> None:
    examples = []
    for name, path in bundled_examples().items():
        data = read_file(path).plain()
        rules = Path(data["rules"]).stem
        examples.append({"name": name, "rules": rules, "title": data.get("title", name)})
    if as_json:
        print(json.dumps({"examples": examples}))
        return
    console = Console(sys.stdout)
    rows = [
        [[("bold", f"  {each['name']}")], [("dim", each["rules"])], [("", each["title"])]]
        for each in examples
    ]
    hint = "Play one with: turnwright play NAME. Start your own with: turnwright new"
    console.write([[("", "Examples:")], *tabulate(rows, console.size.columns), [("", hint)]])


def choose_save(as_json: bool) -> Path | None:
    """List the recent games, and ask for one if there is a person to ask."""
    saves = recent_saves(MOST_SAVES)
    if as_json:
        listed = [
            {"path": str(s.path), "title": s.title, "when": s.when.isoformat(), "round": s.round}
            for s in saves
        ]
        print(json.dumps({"saves": listed}))
        return None
    if not saves:
        print("There are no saved games yet. Start one with: turnwright play")
        return None
    console, asking = Console(sys.stdout), sys.stdin.isatty()
    rows: list[list[Line]] = [
        [
            [("bold", f"  {n}")],
            [("", save.title)],
            [("dim", f"round {save.round}" if save.round else "")],
            [("dim", f"{save.when:%Y-%m-%d %H:%M}")],
            [] if asking else [("", str(save.path))],
        ]
        for n, save in enumerate(saves, 1)
    ]
    console.write([[("", "Recent games:")], *tabulate(rows, sys.maxsize)])
    if not asking:
        print("Go on with one by: turnwright resume PATH")
        return None
    choices = {"": saves[0].path} | {str(n): save.path for n, save in enumerate(saves, 1)}
    while True:
        try:
            answer = input("Which one? (Enter for 1, q to leave) ").strip().lower()
        except (EOFError, UnicodeError):
            return None
        if answer in choices or answer in ("q", "quit"):
            return choices.get(answer)
        print(f"Type a number from 1 to {len(saves)}.")
