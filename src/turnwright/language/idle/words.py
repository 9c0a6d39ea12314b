"""The words that have a value only in some places, and what gives them one.

A fact is the name of something that a frame can hold. Most words need the fact of their own name.
"""

from turnwright.engine.choices import ITEM_SLOTS
from turnwright.language.syntax import vocabulary as v
from turnwright.model.rules import CHOSEN_LEVEL
from turnwright.model.zones import CROSSING

SELF = "self"  # Every place that play can reach has it.
ACTOR = "actor"  # The event is a creature's, not the narrator's.
ON_EVENT = "on event"  # It is judged on the event's own frame, where `trigger.x` is `x`.
OWN_AMOUNT = "own amount"  # One that a form or the author's own step gave.
STOPPABLE = "stoppable"  # What made the event heeds `cancel`.
RESULTS = frozenset({"total", "natural", "success", "critical", "edges", "blow"})

# For each fact, what would give it.
HINTS = {
    "target": 'A target comes from TARGET in a form, "default target", "for each" or "set".',
    "item": 'An item comes from a slot such as WEAPON or SPELL in a form, or "default item".',
    "square": 'A square comes from SQUARE in a form, or a move. A creature\'s is "self.square".',
    "origin": 'Only a move has it, and the events "leaving" and "entered".',
    "amount": 'It comes from "throw", "damage" or "heal", or from NUMBER in a form.',
    "excess": 'It comes from "damage", as in the events "damaged" and "downed".',
    "mark": 'It comes from MARK in a form, from "ask", or from "mark" beside a roll.',
    "stat": 'It comes from STAT in a form, or from "stat" beside a roll.',
    "skill": 'It comes from SKILL in a form, or from "skill" beside a roll.',
    "text": "It comes from TEXT in a form.",
    "cue": 'It comes from TRIGGER in a form, or from a cue under "on".',
    "source": "Only a condition's own modifiers, triggers and ending know who applied it.",
    "cause": "Only a condition's own triggers and ending know the item that it came from.",
    "action": 'Only an action or a reaction has it. In a trigger, ask about it under "when".',
    CHOSEN_LEVEL: "It comes with an item, or from LEVEL in a form.",
    CROSSING: 'Only the triggers of a "zone" have it.',
    "ruled": 'It comes from an "ask" among the steps before.',
    "trigger": "Only a trigger or a reaction answers an event.",
    STOPPABLE: 'It has happened by then. Answer an event that comes before, such as "hit".',
    "readied": 'It comes from ACTION in a form. "apply" with "keep" holds that for a reaction.',
    **dict.fromkeys(RESULTS, "It comes after a roll: in a later step, or an event that follows."),
}
NEEDED = {"target": "a target", "item": "an item", "square": "a square", "action": "an action"}
NEEDED |= {"trigger": "an event to answer", "readied": "a readied action"}
NEEDED |= {"trigger.action": "an attack or the like under way", "trigger.total": "a roll to answer"}
NEEDED |= {f"trigger.{STOPPABLE}": "an event that can be stopped"}
VARIABLE = 'No step sets it before this. To keep a value longer, declare it under "counters".'

NAMES = {name: name for name in HINTS if name in v.NAMES}
NAMES |= {name: "item" for name, entry in v.NAMES.items() if entry is v.ITEM_ROLE}
NAMES |= {"old-distance": "origin", "new-distance": "square", "provoked": "trigger"}
NAMES |= {"needed": "total", "rerolled": "total"}
NAMES |= {"ruled-yes": "ruled", "ruled-no": "ruled", "forced-by-narrator": "action"}
FUNCTIONS = {"costs": "action", "deals": "item", "dealt": "amount"}
GROUPS = {"target": "target", "item": "item", "part": "item"}
STANDS_IN = {CHOSEN_LEVEL: "item", "amount": OWN_AMOUNT}  # An item has a lowest level.

# What a slot gives, where that is not its own name.
SLOTS = {
    "TARGETS": "target",
    "SQUARES": "",
    "ACTION": "readied",
    "READIED": "",
    "LEVEL": CHOSEN_LEVEL,
    "CHOICE": "text",
    "TYPE": "text",
}
SLOTS |= dict.fromkeys([*ITEM_SLOTS, "ITEMS"], "item") | {"TRIGGER": "cue text"}
SLOTS |= dict.fromkeys(["NUMBER", "TIME", "DISTANCE"], "amount")

# What the engine's own events have, whichever step made them.
EVENTS = {
    **dict.fromkeys(["fight-start", "round-start", "round-end", "phase-end"], ""),
    **dict.fromkeys(["turn-start", "turn-end"], "actor"),
    **dict.fromkeys(["leaving", "entered"], "actor origin square stoppable"),
    **dict.fromkeys(["damaged", "downed"], "actor target amount excess"),
    "blow-ended": "actor target",
}
