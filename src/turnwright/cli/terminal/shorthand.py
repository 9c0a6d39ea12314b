"""What a person may leave out at the terminal, because the prompt says it already."""

import re
from collections.abc import Callable
from typing import TypeVar

from turnwright.cli.terminal.asking import numbered
from turnwright.cli.terminal.scene import Scene
from turnwright.model.rules import ON_TURN
from turnwright.table.commands.words import Words
from turnwright.table.errors import Refused

FACES = re.compile(r"[0-9][0-9\s,]*")
STRANGER = re.compile(r'There is no creature(?: or command)? "([^"]+)"|"([^"]+)" is more than')
T = TypeVar("T")


def carry_out(scene: Scene, line: str, run: Callable[[str], T]) -> T:
    """Run the command that a typed line stands for.

    A nickname is tried only for a word that the game has refused, since a token such as "To" or
    "12" can also be a keyword or a number.
    """
    tried: dict[str, Refused] = {}
    while True:
        try:
            return run(_in_full(scene, line))
        except Refused as refusal:
            found = STRANGER.match(refusal.message)
            stranger = (found[1] or found[2]).lower() if found else ""
            if stranger in tried:  # No creature belongs there, so the word was not a nickname.
                raise tried[stranger] from None
            name = scene.nicknamed(stranger)
            places = [w for w in Words(line).words if (w.kind, w.value) == ("word", stranger)]
            if name is None or not places:
                raise
            tried[name], word = refusal, places[-1]
            line = line[: word.start] + name + line[word.start + len(word.raw) :]


def _in_full(scene: Scene, line: str) -> str:
    prompt, first = scene.prompt, line.split()[0].lower()
    if first in scene.everyone:
        return line
    if prompt.kind == "roll" and FACES.fullmatch(line):
        return f"roll {line}"
    if re.fullmatch(r"[0-9]{1,9}", line) and (choices := numbered(scene)):
        if not 1 <= int(line) <= len(choices):
            raise Refused("syntax", f"Choose a number from 1 to {len(choices)}.")
        return choices[int(line) - 1].command
    verbs = {"declare", *(action.name for action in scene.rules.actions)}
    # A roll and an action can share a name, as attack does. Only the ruling has a mark.
    calls_roll = first in scene.rules.rolls and (
        first not in verbs or "mark" in line.lower().split()
    )
    if prompt.kind == "ruling" and (first in ("yes", "no", "mark") or calls_roll):
        return f"rule {line}"
    chained = ["nothing", *(each.name for each in scene.rules.actions if each.timing == ON_TURN)]
    if prompt.kind == "ruling" and prompt.options and first in chained:
        raise Refused("not-now", f"A ruling comes first. {prompt.text}", prompt.rule)
    if prompt.kind == "declare" and scene.awaited and first.partition(";")[0] in chained:
        return f"{scene.focus} declare {line}"
    if len(scene.awaited) > (prompt.kind != "over") and first in verbs:
        return f"{scene.focus} {line}"
    return line


def label(scene: Scene) -> str:
    """What stands before the cursor. It names whom a command is for if that names nobody."""
    prompt = scene.prompt
    if prompt.kind == "roll":
        return f"{prompt.dice}> "
    if prompt.kind == "ruling" and prompt.options:
        return "rule> "
    return f"{scene.focus}> " if scene.awaited else "> "
