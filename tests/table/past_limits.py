"""Goes past each limit, under a cap on memory and CPU time, and prints what it is told as JSON."""

import json
import resource
import sys
from pathlib import Path

import turnwright
from turnwright.language.files import limits

MEMORY, SECONDS = 1_000_000_000, 40
folder = Path(sys.argv[1])


def fight(rules="psr", keys="", more=""):
    creatures = f"{{ana: {{side: party, hp: 9, {keys}}}, orc: {{hp: 9}}}}"
    return f"rules: {rules}\norder: [ana, orc]\ncreatures: {creatures}\n{more}"


def zap(step, more=""):
    return fight(f"{{actions: {{zap: {{do: [{step}]}}}}, {more}}}")


def many(form, count):
    return ", ".join(map(form.format, range(1, count + 1)))


for n in range(limits.EXTENDS + 2):
    (folder / f"{n}.yaml").write_text(f"extends: {n - 1}.yaml" if n else "title: Base")
(folder / "ring.yaml").write_text("extends: ring.yaml")
ALIASES = "".join(f"x{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(30))
FORMULAS = ", ".join(f"f{n + 1}: f{n} + f{n}" for n in range(50))
SQUARE = '{set: {self.big: "self.big * self.big + 1000000000"}}'
CASES = {
    "file size": (fight(more="#" * limits.FILE_BYTES), ""),
    "aliases": (fight(more=f"x0: &a0 [1]\n{ALIASES}"), ""),
    "nesting": (fight(more=f"text: {'[' * 50_000}{']' * 50_000}"), ""),
    "extends depth": (fight(f"{limits.EXTENDS + 1}.yaml"), ""),
    "extends ring": (fight("ring.yaml"), ""),
    "expression depth": (zap(f"{{heal: '{'-(' * 200}1{')' * 200}'}}"), ""),
    "expression length": (zap(f"{{heal: {'1 + ' * 50_000}1}}"), ""),
    "formulas": (zap("{heal: f50}", f"formulas: {{f0: round, {FORMULAS}}}"), ""),
    "endless rules": (zap("{do: again}", "procedures: {again: [{do: again}]}"), "ana zap"),
    "dice count": (fight(keys="attacks: {axe: {damage: 999999999d6}}"), ""),
    "dice sides": (fight(keys="attacks: {axe: {damage: 1d99999999999999999999}}"), ""),
    "number": (fight(keys=f"speed: {'9' * 5000}"), ""),
    "typed number": (fight(), f"gm damage orc {2**64}"),
    "time": (fight(), "gm skip 999999999999 years"),
    "creatures": (fight(), "gm spawn rat hp 1 count 999"),
    "map size": (fight(more=f"map: [{'.' * 501}]"), ""),
    "name": (fight(), f"gm rename orc {'x' * 500}"),
    "line length": (fight(), "x" * 10_000_000),
    "command nesting": (fight(), f"gm set ana notes {'[' * 900}"),
    "form parts": (fight("{actions: {zap: {form: '[a] [b] [c] [d] [e] [f] [g]'}}}"), ""),
    "kinds of dice": (fight(f"{{rolls: {{odd: {{dice: {{{many('k{}: 1d6', 25)}}}}}}}}}"), ""),
    "things": (fight(keys=f"items: [{many('gem{}', 501)}]"), ""),
    "levels": (fight(keys="spells: {bolt: {damage: 1, levels: 1 to 999999}}"), ""),
    "zone size": (fight(more="map: [...]"), "gm zone mist 999999 ft around ana"),
    "named zones": (fight(more=f"map: {{zones: {{{many('z{}: []', 201)}}}}}"), ""),
    "growing number": (zap(", ".join([SQUARE] * 80), "counters: {big: {shown: true}}"), "ana zap"),
}

if sys.platform == "linux":  # macOS does not take this one.
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))
told = {}
for name, (text, command) in CASES.items():
    (folder / "fight.yaml").write_text(text)
    try:
        game = turnwright.open(folder / "fight.yaml")
        game.do(command or "help")
        told[name] = f"accepted {game.creature('ana').resources}"
    except turnwright.InvalidFile as error:
        told[name] = f"{error.mistakes[0].cause} {error.mistakes[0].hint}"
    except turnwright.Refused as refusal:
        told[name] = refusal.message
print(json.dumps(told, indent=1))
