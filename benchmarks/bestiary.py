"""Import a bestiary, count what is automated, and have bots fight each monster.

python benchmarks/bestiary.py monsters.json [RULES ...]
"""

import json
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import Any

from turnwright.bots import play
from turnwright.build import BUILD
from turnwright.encounters import load_encounter, read_encounter
from turnwright.importers.statblocks import Imported, import_bytes, import_file
from turnwright.importers.statblocks.creature import reminders
from turnwright.importers.statblocks.formats.detection import read_blocks
from turnwright.importers.statblocks.source import open_source
from turnwright.importers.statblocks.words import tidy
from turnwright.model.state import OVER, State

MAIN = "from turnwright.cli.main import main; main()"
FIELD = ["." * 16] * 10


def time_import(path: Path) -> Imported:
    began = time.process_time()
    imported = import_file(path)
    print(f"{len(imported.creatures)} imported in {time.process_time() - began:.2f} s")
    if path.suffix == ".json":
        tenfold = json.dumps(json.loads(path.read_bytes()) * 10).encode()
        began = time.process_time()
        count = len(import_bytes(tenfold, path.name).creatures)
        print(f"{count} imported in {time.process_time() - began:.2f} s")
    return imported


def count_automated(path: Path, imported: Imported) -> None:
    """An action of the source counts once, and only if all that was made from it does."""
    tally = Counter[str]()
    blocks = read_blocks(open_source(path))
    for block, creature in zip(blocks, imported.creatures.values(), strict=True):
        things = [*creature.get("attacks", {}).values(), *creature.get("abilities", {}).values()]
        for entry in block.entries:
            if entry.section in ("action", "bonus", "reaction", "legendary"):
                made = [thing for thing in things if thing.get("text", "") in tidy(entry.text)]
                ruled = any("ruling" in thing for thing in made)
                tally["ruling" if ruled else "reminder" if any(map(reminders, made)) else ""] += 1
    total = tally.total()
    for label, count in (
        ("have no ruling", total - tally["ruling"]),
        ("have neither a ruling nor a reminder", tally[""]),
    ):
        print(f"{count} of {total} actions, reactions and legendary actions", end=" ")
        print(f"({count / total:.1%}) {label}")


def encounter(rules: str, monster: dict[str, Any]) -> dict[str, Any]:
    """Three heroes who last long enough for the monster to show what it does."""
    hp = monster["hp"]
    hero = {
        "side": "party",
        "count": 3,
        "at": [3, 4],
        "hp": 10 + hp // 2,
        "defense": 14,
        "attacks": {
            "sword": {"bonus": 7, "damage": f"1d8+{hp // 20}", "type": "force"},
            "bow": {"bonus": 7, "damage": f"1d6+{hp // 20}", "type": "radiant", "range": 80},
        },
    }
    creatures = {"hero": hero, "monster": monster | {"at": [9, 3]}}
    return {"rules": rules, "map": FIELD, "creatures": creatures}


def load_both_ways(path: Path, imported: Imported, rules: str) -> bool:
    """Whether `from:` and the pasted output of `turnwright import` give the same creatures."""
    command = [sys.executable, "-c", MAIN, "import", str(path)]
    printed = subprocess.run(command, capture_output=True, check=True).stdout
    with tempfile.TemporaryDirectory() as folder:
        pasted = Path(folder, "pasted.yaml")
        pasted.write_bytes(f"rules: {rules}\n".encode() + printed)
        first = load_encounter(pasted).state
    named = {name: {"from": {"file": path.name, "name": name}} for name in imported.creatures}
    second = read_encounter({"rules": rules, "creatures": named}, path.parent).state
    same = numbers(first) == numbers(second)
    print(f"{rules}: all load pasted and by from:, {'alike' if same else 'but they differ'}")
    return same


def numbers(s: State) -> list[object]:
    sheets = [(c.hp, c.resources, c.sheet.stats, c.sheet.words) for c in s.creatures]
    return [*sheets, *(json.loads(each.spec.source, object_hook=hyphened) for each in s.things)]


def hyphened(keys: dict[str, Any]) -> dict[str, Any]:
    """A key means the same with spaces as with hyphens."""
    return {key.replace(" ", "-"): value for key, value in keys.items()}


def fight_each(imported: Imported, rules: str) -> bool:
    failures = []
    began = time.process_time()
    for name, creature in imported.creatures.items():
        start = read_encounter(encounter(rules, creature), None).state
        if play.fight(start, 1, 0, play.ROUND_LIMIT).asking != OVER:
            failures.append(name)
    finished = len(imported.creatures) - len(failures)
    print(f"{rules}: {finished} finish a bot fight, in {time.process_time() - began:.1f} s", end="")
    print(f"; not {', '.join(failures)}" if failures else "")
    return not failures


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    print(f"{BUILD} build")
    source = Path(sys.argv[1])
    bestiary = time_import(source)
    count_automated(source, bestiary)
    results = []
    for game in sys.argv[2:] or ["srd5", "psr", "fourslot"]:
        results += [load_both_ways(source, bestiary, game), fight_each(bestiary, game)]
    sys.exit(not all(results))
