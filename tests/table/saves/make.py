"""Make the archive of saves for the format of the Turnwright that runs this.

    uv run python tests/table/saves/make.py

Run it once for each new format, and add the format to test_old_saves.py. An archive that exists is
never made again. That of format 1 was made by the commit a52802c.

Each game in games.yaml is played at random. An action is kept if it pauses at a step where the game
has not paused before, and is otherwise mostly undone, so that a short game holds many pauses.
"""

import json
import random
import runpy
import sqlite3
import tarfile
import tempfile
import zlib
from collections import Counter
from contextlib import closing
from pathlib import Path

from ruamel.yaml import YAML

import turnwright
from turnwright.model.frames import Command, Run, Window
from turnwright.saves.schema import FORMAT

HERE = Path(__file__).parent
TEST = runpy.run_path(str(HERE.with_name("test_old_saves.py")))
TRIES = 30  # For an action with a new pause, before the game is moved on.
DULL = ("swap", "hand", "drop", "sheathe", "stow")  # They never pause, and would disarm everyone.


def pauses(game):
    """Every place at which something waits in this state."""
    s, kind = game.position, game.prompt.kind

    def places(role, frames):
        found = set()
        for f in filter(None, frames):
            if isinstance(f, Window):
                found.add(f"{role} window {f.event.name}")
            elif isinstance(f, Run):
                more = " midway" * bool(f.progress) + " with more to come" * bool(f.members)
                found.add(f"{role} {f.program.key}:{[*f.program.places, 'end'][f.pc]}{more}")
            elif isinstance(f, Command):
                found.add(f"{role} {f.action.program.key}")
            found |= places(f"{role} holds", [f.inner, getattr(f, "answer", None)])
        return found

    top = places(kind, s.stack[-1:])
    found = {f"prompt {kind}"} | places("stack", s.stack) | top
    found |= places("parked", [f for parked in s.parked for f in parked.stack])
    found |= places("deferred", s.later) | places("claimable", s.offers)
    found |= places("readied", [e.inner for e in s.effects])
    found |= {f"effect {e.name}" for e in s.effects}
    for c in s.creatures:
        found |= places("declared", c.plan) | places("stated", [c.activity])
    facts = {
        f"{sum(isinstance(f, Window) for f in s.stack)} reactions deep": True,
        "in a fight in a phase": s.phase and s.fighting,
        "with a hidden creature": any(c.hidden and c.up for c in s.creatures),
        "for a spawned creature": s.creatures[s.asked].sheet.id == "latecomer",
    }
    found |= {f"{kind} {fact}" for fact, holds in facts.items() if holds}
    # One step of a shared procedure is another pause for each weapon or spell that goes through it.
    using = [s.things[f.item].spec.name for f in s.stack if f.item][-1:]
    return found | {f"{place} using {name}" for place in top for name in using}


class Player:
    def __init__(self, name, plan):
        self.plan, self.rng = plan, random.Random(f"{name} {plan.get('seed', 0)}")
        self.game = turnwright.open(plan["encounter"], seed=1, dice="manual")
        self.moments, self.tried = [], Counter()
        self.note("", self.game.log())
        self.finish()
        for command in plan.get("opening", []):
            self.do(command)

    def note(self, command, events):
        s = self.game.position
        seen = {pause for moment in self.moments for pause in moment["pauses"]}
        self.moments.append(
            {
                "command": command,
                "log": TEST["told"](events),
                "picture": TEST["picture"](self.game),
                "pauses": sorted(pauses(self.game) - seen),
                "at rest": not (s.stack or s.parked or s.later),
            }
        )

    def do(self, command):
        self.note(command, self.game.do(command))

    def face(self, sides):
        return self.rng.choice([1, sides, *(self.rng.randint(1, sides) for _ in range(5))])

    def answer(self, hurry=False):
        """The least tried kind of command; in a hurry, one that ends the turn."""
        prompt = self.game.prompt
        if prompt.kind == "roll":
            groups = [map(int, group.split("d")) for group in prompt.dice.split("+")]
            return "roll " + " ".join(str(self.face(d)) for n, d in groups for _ in range(n))
        listed = prompt.options + prompt.claims
        kinds = {o.command: (o.action, o.who, o.item) for o in listed if o.action not in DULL}
        if self.moments[-1]["at rest"]:
            kinds |= {command: (command,) for command in self.plan.get("also", [])}

        def rank(command):
            late = hurry and kinds[command][0] != "end"
            return late, self.tried[kinds[command]] + 4 * self.rng.random()

        command = next(c for c in sorted(kinds, key=rank) if self.game.check(c) is None)
        self.tried[kinds[command]] += 1
        return command

    def finish(self):
        while not self.moments[-1]["at rest"]:
            self.do(self.answer())

    def footing(self):
        s = self.game.position
        held = [thing.owner for thing in s.things if thing.held]
        return held, [(c.at, c.near, c.up) for c in s.creatures]

    def go_back(self, length):
        while len(self.moments) > length:
            self.game.undo()
            self.moments.pop()

    def play(self):
        self.finish()
        turns = self.plan["turns"]
        for turn in range(turns):
            for attempt in range(TRIES + 1):
                start, footing = len(self.moments), self.footing()
                self.do(self.answer(hurry=attempt == TRIES))
                self.finish()
                new = any(moment["pauses"] for moment in self.moments[start:])
                # For the first half, all stay within reach of each other, and able.
                new &= turn >= turns / 2 or self.footing() == footing
                if self.game.prompt.kind == "over" or (not new and attempt < TRIES):
                    self.go_back(start)

    def save(self, path):
        """Stop at the last new pause that awaits a die. The rest of that action is the future."""
        moments = self.moments
        rolls = [n for n, each in enumerate(moments) if each["picture"]["prompt"]["dice"]]
        head = max(n for n in rolls if moments[n]["pauses"])
        end = next(n for n in range(head, len(moments)) if moments[n]["at rest"])
        record = {"head": head, "moments": moments[: end + 1]}
        self.go_back(head)
        self.do(record["moments"][head]["command"])  # So that nothing is left to redo.
        self.game.save(path)
        self.game.close()
        path.with_suffix(".json").write_text(json.dumps(record))
        return {pause for moment in self.moments for pause in moment["pauses"]}


def loosen(path):
    """Store the entries' bytes at zlib's level 0, so that the archive can compress across them."""
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.create_function("loose", 1, lambda blob: zlib.compress(zlib.decompress(blob), 0))
        db.execute("UPDATE entries SET told = loose(told), snapshot = loose(snapshot)")
        db.execute("VACUUM")


def main():
    plans = YAML(typ="safe").load(HERE / "games.yaml")
    with tempfile.TemporaryDirectory() as folder:
        for name, plan in plans.items():
            player, path = Player(name, plan), Path(folder, f"{name}.turnwright")
            player.play()
            found = player.save(path)
            loosen(path)
            print(f"{name}: {len(player.moments)} moments, {len(found)} pauses")
            needs = plan["needs"].items()
            missing = [kind for kind, part in needs if not any(part in each for each in found)]
            assert not missing, f"{name} never reached {missing}"
        with tarfile.open(HERE / f"format-{FORMAT}.tar.xz", "x:xz") as archive:
            for path in sorted(Path(folder).iterdir(), key=lambda path: (path.suffix, path)):
                archive.add(path, path.name)


if __name__ == "__main__":
    main()
