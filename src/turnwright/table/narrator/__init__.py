"""The narrator's commands: all that follows `gm`."""

from collections.abc import Callable
from typing import NamedTuple

from turnwright.engine import answers
from turnwright.engine.steps.talk import means_yes
from turnwright.engine.steps.timing import PassTime
from turnwright.model import frames
from turnwright.model.rules import BY_NARRATOR
from turnwright.model.state import Ruling
from turnwright.table.commands import forms
from turnwright.table.commands.names import Names
from turnwright.table.commands.words import Words, unknown
from turnwright.table.errors import Refused, raise_if
from turnwright.table.narrator import (
    cast,
    creatures,
    fights,
    groups,
    initiative,
    places,
    scene,
    sight,
    updating,
    zones,
)


class Command(NamedTuple):
    carry_out: Callable[[Names, Words], None]
    usage: str
    text: str


COMMANDS = {
    "set": Command(
        creatures.set_any,
        "gm set CREATURE KEY VALUE",
        "Set any key that it has in an encounter file.",
    ),
    "add": Command(
        creatures.add,
        "gm add CREATURE CONDITION [VALUE] [from CREATURE] [until ... | for TIME]",
        "Add a condition.",
    ),
    "clear": Command(creatures.clear, "gm clear CREATURE CONDITION", "End a condition."),
    "grant": Command(creatures.grant, "gm grant CREATURE FEATURE", "Give a feature."),
    "revoke": Command(creatures.revoke, "gm revoke CREATURE FEATURE", "Take a feature away."),
    "give": Command(creatures.give, "gm give CREATURE ITEM [COUNT] [{keys}]", "Give an item."),
    "order": Command(cast.reorder, "gm order CREATURE ...", "Put these first in the order."),
    "initiative": Command(
        initiative.initiative,
        initiative.USAGE,
        "Let a side or a group share one roll, or put something such as a lair in the order.",
    ),
    "remove": Command(cast.remove, "gm remove CREATURE", "Take it out of the game."),
    "spawn": Command(
        fights.spawn,
        'gm spawn ID [like CREATURE] [from FILE ["NAME"]] [at SQUARE] [count N] [hidden] [{keys}]',
        "Bring on a creature, or reinforcements.",
    ),
    "update": Command(
        updating.update,
        'gm update CREATURE from FILE ["NAME"]',
        "Import it again, as after a new level. Its wounds and what it has spent stay.",
    ),
    "rename": Command(creatures.rename, "gm rename CREATURE NAME", "Give it a new name and id."),
    "hide": Command(
        creatures.hide, "gm hide CREATURE", "Keep it from the players. It acts only when you say."
    ),
    "reveal": Command(
        sight.reveal,
        "gm reveal CREATURE | SQUARE [to SQUARE] | all",
        "Show a hidden creature to the players, or put ground on their map.",
    ),
    "cover": Command(
        sight.cover, "gm cover SQUARE [to SQUARE] | all", "Take ground off the players' map."
    ),
    "fog": Command(sight.fog, "gm fog on|off", "With it off, the players see the whole map."),
    "lock": Command(sight.lock, "gm lock SQUARE", "Lock the door there."),
    "unlock": Command(sight.unlock, "gm unlock SQUARE", "Unlock it."),
    "find": Command(sight.find, "gm find SQUARE", "The secret door there is found."),
    "zone": Command(zones.zone, zones.USAGE, "Lay a lasting area, or end one."),
    "note": Command(scene.note, 'gm note "TEXT"', "Write a note in the log, for your eyes only."),
    "roll": Command(scene.roll, "gm roll DICE", "Roll for a table or a whim, for your eyes only."),
    "skip": Command(scene.skip, "gm skip TIME", "Move the clock on."),
    "force": Command(
        scene.force, "gm force CREATURE ACTION ...", "Allow what a rule would refuse."
    ),
    "option": Command(scene.option, "gm option OPTION VALUE", "Set one of the rule set's options."),
    "light": Command(scene.light, "gm light bright|dim|dark", "Set the light."),
    "countdown": Command(
        scene.countdown, "gm countdown NAME PHASES", "Count phases down to an event; 0 stops it."
    ),
    "fight": Command(
        fights.fight,
        "gm fight [CREATURE ...] [surprised CREATURE ...]",
        "Start the next fight, or bring more into this one.",
    ),
    "explore": Command(
        fights.explore, "gm explore", "End the fight and go on, in phases if the game has them."
    ),
    "go": Command(places.go, places.USAGE, "Move the party to another map or encounter, or back."),
    "repeat": Command(
        scene.repeat, "gm repeat [PHASES]", "Repeat the last activities, until something happens."
    ),
}


def run(names: Names, words: Words) -> None:
    groups.for_each(_run, names, words)


def _run(names: Names, words: Words) -> None:
    """Carry out one of the rule set's own narrator's commands, or one of those above."""
    s, verb = names.s, words.name("a narrator's command")
    if not words and means_yes(s, verb):
        raise_if(answers.give_ruling(s, Ruling("yes", frames.NO_MARK, "", "")))
        return
    action = forms.named(s, verb, BY_NARRATOR)
    if action is not None:
        f = forms.read(names, words, frames.Command(action, 0))
        if any(isinstance(each, PassTime) for each in action.program.written()):
            scene.wait_for_answer(s)
        if refusal := answers.act(s, f):
            sight.refuse_secret_door(s, f.square)
        raise_if(refusal)
        return
    if verb not in COMMANDS:
        own = [each.name for each in s.rules.actions if each.timing == BY_NARRATOR]
        refused = unknown(verb, "narrator's command", [*COMMANDS, *own])
        raise Refused(refused.code, f'{refused.message} "help gm" lists them all.')
    try:
        COMMANDS[verb].carry_out(names, words)
        words.finish()
    except Refused as error:
        if error.code != "syntax" or verb == "force":
            raise
        message = f"{error.message} The form is: {COMMANDS[verb].usage}."
        raise Refused("syntax", message) from None
