"""The keys of a rules file: for each, the type of its value and what it means.

The loader checks files against these tables, and the reference and the JSON Schema are made
from them.
"""

from turnwright.engine.steps.definition import Keys

CITED: Keys = {
    "clause": ("text", "The id that refusals and the log cite."),
    "text": ("text", "The rule in words. With `clause`, this defines that clause."),
    "house": ("text", "What is a house ruling, where the game is silent."),
}

FILE: Keys = {
    "extends": ("words", "The rule sets or files that this one is laid over."),
    "chapters": ("words", "The files that hold the rest of this rule set, in order."),
    "shelves": ("words", "Folders of entries that are read only when a game names them."),
    "name": ("text", "A short name, which starts the ids of clauses that have none."),
    "title": ("text", "The game's name."),
    "text": ("text", "What the game is, and its credits."),
    "edition": ("text", "Which revision of its game it is. What is from another is warned of."),
    "clauses": ("map:clause", "Clauses that no entry below defines."),
    "options": ("map:option", "Switches and numbers that an encounter can set."),
    "rounds": ("rounds", "The schedule of a fight."),
    "phases": ("phases", "The schedule of exploration."),
    "movement": ("movement", "Heights, and how bodies get past each other."),
    "asking": ("asking", "What players are spared: needless prompts, and naming a payment."),
    "stats": ("map:stat", "The numbers that creatures have."),
    "saves": ("map:text", "The stat that stands for each save of an imported stat block."),
    "skills": ("words", "The skills that rules can name. Creatures may have others."),
    "damage types": ("words", "More types of damage. If no file lists any, every word is one."),
    "tags": ("map:text", "The tags that rules can ask about, and what each means."),
    "implied": (
        "map:thing",
        "For a tag, a key or a name, the keys that a thing with it has by default.",
    ),
    "shorthand": (
        "map:thing",
        "Names with `*` in them, and the keys that each stands for, with `$1` and `$2`.",
    ),
    "titles": ("map:text", "How people write an id, where spaces for its hyphens will not do."),
    "ladders": (
        "map:number",
        "With `slot: 9`, a cost of slot-3 can be paid with any up to slot-9.",
    ),
    "creatures": ("map:creature", "Stat blocks for `monster`, `summon` and `become`."),
    "classes": ("map:class", "What a creature's `class` and `level` stand for."),
    "races": ("map:race", "What its `race` stands for."),
    "hands": ("expression", "How many hands self has to hold things in."),
    "attunements": ("expression", "How many things self can be attuned to at once."),
    "stacks": ("flag", "Things with a `count` that are otherwise alike merge when one gets both."),
    "stages": ("map:text", "The points at which things' keys can add steps, and what each is."),
    "properties": ("map:property", "What weapons, items, spells and the like can be given."),
    "counters": ("map:counter", "Values that rules keep on a creature, or on the narrator."),
    "tracks": ("map:track", "Boxes that harm fills, such as wounds or stress."),
    "hit points": ("flag", "False is for a game whose creatures have none."),
    "bonus types": ("words", "What a modifier can add `as`. Only the best of each type counts."),
    "formulas": ("map:formula", "Named expressions, such as `mod(x): (x - 10) / 2`."),
    "budgets": ("map:budget", "What creatures spend."),
    "rolls": ("map:roll", "The kinds of roll."),
    "senses": (
        "map:words",
        "What creatures can list under `senses`, and which of darkness, blindness, "
        "obscurement, invisibility and dark-zones each overcomes within its range.",
    ),
    "edges": (
        "map:number",
        "What `give` can give: so many more throws of a roll's dice, of which the best counts, or "
        "if negative the worst. A good and a bad one cancel; of two alike, the greater counts.",
    ),
    "events": ("map:event", "What `announce` can announce, besides the built-in events."),
    "cues": ("map:cue", "Named triggers, which reactions and readied actions can wait for."),
    "conditions": ("map:condition", "States that come and go."),
    "features": ("map:feature", "What a creature lists under `features`."),
    "always": ("map:always", "Modifiers and triggers that everyone has."),
    "procedures": ("map:procedure", "Steps with a name, for `do`."),
    "actions": ("map:action", "What a creature can do."),
    "reactions": ("map:reaction", "What it can do in answer to an event."),
    "activities": ("map:action", "What it can do with a phase."),
    "narrator": ("map:action", "Commands that follow `gm`."),
    "innate": ("map:thing", "Attacks that every creature has."),
    "library": ("map:thing", "Spells and items that a creature gets by naming them."),
    "difficulty": ("difficulty", "For the lab: the game's own budget for a fight."),
    "survives": (
        "expression",
        "For the lab: self, who ends a fight down, is not dead. By default it is.",
    ),
    "at zero": ("text", "The condition of a creature with 0 hit points."),
    "qualified resistance": (
        "expression",
        "The only damage that a resistance or immunity with `unless` is good against.",
    ),
    "before damage": ("text", "A procedure that all damage goes through. `stop` prevents it."),
}

CLAUSE: Keys = {key: CITED[key] for key in ("text", "house")}
OPTION: Keys = {"default": ("scalar", "True, false or a number."), **CITED}
ROUNDS: Keys = {
    "schedule": ("turns|sides|simultaneous", "Who acts when."),
    "length": ("time", "How long a round takes."),
    "order": ("text", "The procedure whose `total` sets the order; highest goes first."),
    "between fights": ("flag", "False keeps creatures from acting when the fight is over."),
    "surprise": ("text", "The condition of those whom a fight catches unaware."),
    "chain": ("expression", "Simultaneous: the most actions that self can declare."),
    "limit clause": ("text", "Simultaneous: the clause that limits a chain."),
    "beat clause": ("text", "Simultaneous: the clause for beats."),
    **CITED,
}
PHASES: Keys = {
    "length": ("time", "How long a phase takes."),
    "per shift": ("number", "The phases in a shift."),
    "small deeds": ("words", "Actions that can be taken in a phase without using it up."),
    "activity clause": ("text", "The clause that gives one activity a phase."),
    "countdown clause": ("text", "The clause for countdowns."),
    "fight clause": ("text", "The clause for a fight inside a phase."),
    **CITED,
}
ASKING: Keys = {
    "quiet": ("flag", "Nobody is asked about a reaction that could not matter. It can be claimed."),
    "postures": ("words", "Conditions whose taking counts for no more than a step does."),
    "cheapest": ("flag", "With no `as`, an action takes its cheapest way to pay, not its first."),
    "together": ("flag", "Real dice for the saves against one thing are asked for at once."),
}
STAT: Keys = {
    "default": ("number", "For a creature that does not give it."),
    "is": ("expression", "How it is worked out, for a creature that does not give it."),
    "also": ("words", "Other names for it."),
    "modifier": ("text", "For a score: the formula that gives what it adds, as in `1d8 + str`."),
    "rolled": ("flag", "Whether it is offered for checks."),
    "shown": ("flag", "False keeps it out of replies."),
    **CITED,
}
PROPERTY: Keys = {
    "type": (
        "number|distance|flag|word|text|words|texts|conditions|size|stat|save|skill|dice|thing|steps",
        "What it holds.",
    ),
    "default": ("scalar", "For a thing that does not give it."),
    "among": ("words", "Its only words. `damage types`, `areas`, `spells` and such stand for all."),
    "effect": ("flag", "A thing that gives it does more than damage, so is not `plain`."),
    "aims": ("flag", "A thing that gives it needs a target, so is `aimed`."),
    "text": ("text", "What it means."),
    "listed": ("flag", "`help` names it, since an account of the steps would not show it."),
    "told": ("text", "Or `help` says this of it, with `{}` for its value."),
    "of owner": ("flag", "In this number, self is the thing's owner, whoever asks for it."),
    "steps": ("map:steps", "What it stands for: for each stage, the steps of a thing that has it."),
    "requires": ("map:text", "Tests of the item that must not be false, each with its mistake."),
    "was": ("text", "An entry of `always` that did its work, and that a house rule can replace."),
    "modifiers": ("list:modifier", "Changes to the rolls that are made with such a thing."),
    "triggers": ("list:trigger", "What happens by itself, on an event with such a thing."),
    "clause": CITED["clause"],
}
COUNTER: Keys = {
    "holds": ("number|creature|item", "Its type."),
    "shown": ("flag", "Whether replies list it with the resources."),
    **CITED,
}
TRACK: Keys = {
    "size": ("expression", "Its boxes, for a creature that gives no `max-NAME`."),
    "full": ("text", "The condition of a creature while all its boxes are marked."),
    "spills": ("text", "The track that takes what this one has no room for."),
    "counts": ("up|down", "Whether its value is the boxes that are marked, or those still empty."),
    **CITED,
}
BUDGET: Keys = {
    "size": ("expression", "How much there is; 1 by default."),
    "refresh": ("start of own turn|start of round|never", "When it comes back."),
    "regain": ("expression", "Only this much comes back, and the rest carries over, up to `size`."),
    "live": ("flag", "Whether it follows its size in mid-turn, as movement follows speed."),
    "unit": ("text", "Such as ft."),
    "shown": ("flag", "False is for a mere limit, which replies leave out."),
    "also": ("words", "Other names for it."),
    "spent": ("template", "The refusal when there is too little."),
    **CITED,
}
ROLL: Keys = {
    "dice": ("handful", "Such as 3d6, `(might) d6 + 1d8`, or kinds of dice by name."),
    "counts": ("counts", "Names, each with the faces that it counts. Or what each face is worth."),
    "natural": ("expression", "What the dice come to, from their counts, if not their sum."),
    "add": ("expression", "The bonus."),
    "against": ("expression", "What it must reach, if not `mark`."),
    "critical": ("words", "The natural result that is a critical success, or such outcomes."),
    "fumble": ("number", "The natural result that always fails."),
    "keep": ("number", "Only this many of the highest dice count; if negative, of the lowest."),
    "explode": (
        "scalar",
        "A kept die with this face, or its `highest`, is rolled again, and added.",
    ),
    "attack": ("flag", "Whether simulations count it as an attack."),
    "say": ("template", "How the log starts its line."),
    "outcomes": (
        "outcomes",
        "Names, the best first, each with its test. Or the words for failure, success and critical "
        "success.",
    ),
    "succeeds": ("words", "Those of its named outcomes that count as a success, or `all`."),
    "shift": ("expression", "How many of them better than its tests say it is; or worse."),
    "before": ("text", "An event to announce first."),
    "after": ("text", "An event to announce afterwards."),
    "like": ("text", "Another roll to start from. Its modifiers apply to this one too."),
    **CITED,
}
DIE: Keys = {
    "count": ("expression", "How many; 1 by default."),
    "sides": ("expression", "How many sides each has."),
}
EVENT: Keys = {
    "say": ("template", "What is happening, for prompts and the stack."),
    "timing": (
        "before|together|after",
        "When reactions come. After `before`, an actor who is no longer able stops.",
    ),
    "count": ("number", "It comes each round at this count of the order, and loses ties."),
    "nearest first": ("flag", "Ask those nearest the actor first, not in turn order."),
    **CITED,
}
LISTENING: Keys = {
    "on": ("words", "Events, cues or groups. An event can be `by` or `against` someone."),
    "when": ("expression", "What else must hold. Self is the listener; the rest is the event's."),
}
CUE: Keys = {
    **LISTENING,
    "group": ("text", "A name for several cues together."),
    "once": ("flag", "Each creature is asked once an action, for the whole group."),
    "readiable": ("flag", "Whether an action can be readied for it."),
    **CITED,
}
TRIGGER: Keys = {
    **LISTENING,
    "needs": (
        "words",
        "Only with one of these features, tags or keys; or `pits` or `walls` on the map.",
    ),
    "once": ("turn|round|fight", "For each creature, no more than once in each of these."),
    "do": ("steps", "What happens."),
    "clause": CITED["clause"],
}
MODIFIER: Keys = {
    "roll": ("words", "The rolls that it changes: self's, or with `against self` another's."),
    "stat": ("text", "Or the stat that it changes."),
    "damage": (
        "blow|dealt|taken",
        "Or damage: the first of an attack that self hits with, any that it rolls, or any to it.",
    ),
    "healing": ("given|received", "Or hit points that self restores, or regains."),
    "if": ("expression", "When it applies. Self is the bearer, and actor the roller."),
    "give": (
        "text",
        "An edge such as `advantage`; `failure`; `success`; or `critical`, for any success. "
        "To damage or healing, `maximum`.",
    ),
    "add": ("expression", "To the total, the damage or the stat. It can be dice: 1d4, or -1d4."),
    "as": ("text", "The type of that number. Of one type, the best bonus and worst penalty count."),
    "shift": ("expression", "How many named outcomes better the roll comes out; or worse."),
    "deny": ("text", "An edge that the roll cannot have, whatever gives it."),
    "dice": ("expression", "How many more dice. Of damage, more of its first, never doubled."),
    "die": ("expression", "The damage's first dice have at least this many sides. A flat 1 too."),
    "pierces": ("flag", "The damage is not halved by any resistance."),
    "counts as": ("words", "Tags that the damage counts as having, against resistances."),
    "harder": ("expression", "Added to the mark."),
    "reroll": ("expression", "A die that shows this or less is rolled again, once."),
    "rerolls": ("expression", "Up to this many dice that are below average are rolled again."),
    "critical": ("expression", "The lowest natural result that is a critical success."),
    "at least": ("expression", "A lower face counts as this; or a floor under the stat."),
    "at most": ("expression", "A cap on the stat."),
    "take": (
        "none|half|double",
        "How much of the damage is taken; two alike count once. Or of the stat, after all else.",
    ),
    "first": ("flag", "It changes the stat before the other modifiers do."),
    "type": ("words", "The type of damage that is added, or the only types that are scaled."),
    "once": ("flag", "The condition ends when this applies."),
    "needs": ("words", "Only in a game that has one of these: `walls`, `pits`, a tag or a key."),
    "say": ("text", "Its name in `why`."),
    "clause": CITED["clause"],
}
ALWAYS: Keys = {
    "modifiers": ("list:modifier", "Changes to rolls and stats."),
    "triggers": ("list:trigger", "What happens by itself."),
    "also": ("words", "Other names for it."),
    **CITED,
}
FEATURE: Keys = {
    **ALWAYS,
    "gives": ("gives", "A creature's keys that come with the feature."),
    "shown": ("flag", "False keeps it out of a creature's listed features."),
}
CONDITION: Keys = {
    **ALWAYS,
    "value": (
        "highest|total",
        "It has a value, as in frightened 2: this, of those that are given.",
    ),
    "implies": ("words", "Conditions that the bearer counts as having too."),
    "gives": ("lent", "Keys of a creature that the bearer has meanwhile."),
    "forbids": ("words", "Actions, tags of actions, budgets, `reactions` or `everything`."),
    "ends when": ("expression", "It ends as soon as this holds."),
    "ends clause": ("text", "The clause to cite when it does."),
    "resets": ("words", "The bearer's counters that go back to 0 when it ends."),
    "either": ("words", "Budgets of which the bearer, in spending one, loses the rest."),
    "announces": ("text", "An event that a creature makes as it comes to have this."),
    "out": ("flag", "The bearer is not standing."),
    "blind": ("flag", "The bearer cannot see."),
    "unseen": ("flag", "The bearer cannot be seen."),
    "secret": ("flag", "Other sides do not know where the bearer is."),
    "suspends": (
        "expression",
        "Meanwhile, its bearer's effects do nothing if this holds of their `cause`. Forms go on.",
    ),
    "mundane": ("flag", "What the bearer wears or holds gives it no benefits."),
    "rides": ("flag", "The bearer moves with the source."),
    "sealed": ("flag", "The bearer and all others have total cover from each other."),
    "absent": ("flag", "And it is off the board: not seen, in nobody's way, and near nobody."),
    "serves": ("flag", "The bearer fights on the source's side."),
    "lapses": ("flag", "It ends with the last effect that it keeps going by `while`."),
    "progress": ("flag", "It holds the progress of `work`."),
    "shown": ("flag", "False keeps it out of replies and the log."),
}
LENT: Keys = {
    "speeds": ("map:scalar", "Each in feet, or `speed` for as much as it walks."),
    "senses": ("map:distance", "Each with its range."),
    "size": ("text", "A size, or `larger` or `smaller` by one."),
    "resistances": ("words", "Damage types."),
    "vulnerabilities": ("words", "The same."),
    "immunities": ("words", "The same."),
    "condition-immunities": ("words", "Any of these that it has is suspended meanwhile."),
    "tags": ("words", "Any words."),
    "features": ("words", "Those of the rule set."),
}
PICK: Keys = {
    "default": ("words", "If none is named, the first of these that is allowed."),
    "default if": ("expression", "What else must hold of `chosen`, for it to be the default."),
    "among": ("words", "The only ones; any of the rule set's by default."),
    "if": ("expression", "What must hold of `chosen`."),
    "say": ("template", "That in words, for the refusal and for `help`."),
}
FORMULA: Keys = {
    "is": ("expression", "The expression."),
    "also": ("words", "Former names, by which it can still be used and replaced."),
}
PARAMETER: Keys = {
    "type": (
        "number|bonus|flag|test|creature|item|square|dice|stat|skill|word|words|conditions"
        "|duration|steps",
        "What it holds. In a `bonus`, a score stands for its modifier. A `test` is judged where it "
        "is used.",
    ),
    "among": ("words", "For `words`: all that it can be."),
    "default": ("expression", "For a step that does not give it. Otherwise it counts as false."),
    "text": ("text", "What it means."),
}
PROCEDURE: Keys = {
    "takes": ("map:parameter", "Its parameters. With these, it is written as a step of its name."),
    "step": ("text", "The word that such a step starts with, if not its name."),
    "also": FORMULA["also"],
    "do": ("steps", "Its steps. They share the caller's roles and results."),
    **CITED,
}
WAY: Keys = {
    "pay": ("cost", "Budgets, as names or as name: amount. `time` is what the item takes."),
    "if": ("expression", "When this way is open."),
    "as": ("text", "The word that picks it, as in `dash as minor`; by default its first budget."),
    "clause": CITED["clause"],
}
REQUIREMENT: Keys = {
    "say": ("template", "The refusal."),
    "code": ("not-allowed|out-of-range|no-budget|not-now", "Its code."),
    "also": ("text", "A former test, by which it can still be replaced or taken out."),
    "firm": ("expression", "When `gm force` cannot waive it, as the action would mean nothing."),
    "clause": CITED["clause"],
}
_DOING: Keys = {
    "like": ("text", "Another entry of this section to start from."),
    "template": ("flag", "It is only for others to be like."),
    "also": ("words", "Other names for it."),
    "form": ("forms", "How it is worded: keywords, SLOTS and [optional parts]."),
    "cost": ("ways", "What it costs, or a list of ways to pay, tried in order."),
    "spends": ("map:expression", "The resources that it uses up, such as {ki: 1}."),
    "needs": ("words", "One of these features or spells."),
    "requires": ("map:requirement", "Expressions that must hold, each with its refusal."),
    "default item": ("expression", "The item, if none is named."),
    "default target": ("expression", "The target, if none is named."),
    "tags": ("words", "For `forbids`."),
    "once": ("turn|round|fight", "For each creature, no more than once in each of these."),
    "gate": ("text", "A procedure that comes first. If it stops, nothing is spent."),
    "do": ("steps", "What happens."),
    **CITED,
}
ACTION: Keys = {
    **_DOING,
    "timing": ("own turn|any time|outside fights|when readied", "When it can be taken."),
    "creature": ("pick", "Which of the rule set's creatures its CHOICE can be."),
    "at self if": (
        "expression",
        "With no target or square named, self is the target if this holds.",
    ),
    "readiable": ("flag", "False if it cannot be readied."),
    "listed": ("flag", "False keeps it out of the options, as another way to word them."),
    "readied as": ("text", "The action that stands in for it when it is readied."),
    "otherwise": ("text", "The action to try when the words fit none of this one's forms."),
    "early": ("flag", "An activity that is carried out as soon as it is stated."),
}
REACTION: Keys = {
    **_DOING,
    **LISTENING,
    "while": ("text", "A condition that the reactor must have."),
    "combines": ("flag", "After it, its creature can take another reaction to the same event."),
    "unprovoked": ("at once|after the action", "It can also be taken with no trigger."),
    "quiet alone": ("flag", "Play stops only for a way of taking it that touches someone else."),
    "quiet rulings": ("flag", "Play does not stop for a way of taking it that is only a ruling."),
    "standing": ("ask|always|never|quiet", "The standing order of those who give none."),
}

ANY_STEP: Keys = {
    "if": ("expression", "Skip the step unless this holds."),
    "meaning": ("text", "That test in words, for `help`, where only play can settle it."),
    "clause": CITED["clause"],
    "at once": ("flag", "In a simultaneous beat, do not wait for the others."),
}
# What the engine understands of a thing. The rule set's `properties` add the rest.
THING: Keys = {
    "text": ("text", "Its description."),
    "tags": ("words", "Any words. `natural` is part of the body."),
    "hands": ("number", "How many hands it takes; 1 by default."),
    "damage": ("dice", "Such as 1d8+3."),
    "type": ("text", "The type of that damage."),
    "extra": ("list:extra", "More damage, each with its own `damage` and `type`."),
    "reach": ("distance", "For melee; the creature's own by default."),
    "range": ("distance", "How far it can be used."),
    "time": ("text", "The budget that it takes, such as action, bonus, free or 3 actions."),
    "spends": ("number", "How much of that budget."),
    "takes": ("time", "How long an activity takes."),
    "cost": ("map:expression", "The resources that it uses up."),
    "levels": ("text", "Such as 1 to 5: one is chosen, and `chosen-level` can be in its cost."),
    "choices": ("words", "Its user can name one of these, which answers a `choose` in its steps."),
    "creature": ("pick", "Or can name one of the rule set's creatures, which is then `chosen`."),
    "uses": ("number", "How often it can be used."),
    "pool": ("text", "Things with the same pool share their uses."),
    "area": ("text", "Such as 20 ft sphere; also cone, line, cube and aura."),
    "widens": ("distance", "What each level above its lowest adds to the size of its area."),
    "tall": ("distance", "Makes its sphere a cylinder that rises so far from the aim."),
    "spreads": ("flag", "Whether its sphere goes round corners."),
    "width": ("distance", "Of a line; 5 by default."),
    "lasts": ("time", "How long a light burns, or what it inflicts lasts."),
    "until": ("duration", "Or when what it inflicts ends."),
    "sequence": ("words", "The attacks and abilities that it is made of."),
    "do": ("steps", "Its own steps, in place of all that its keys would do."),
    "light": ("distance", "How far it shines when lit."),
    "dim": ("distance", "How much farther it gives dim light."),
    "held": ("flag", "It starts in hand."),
    "worn": ("flag", "It starts worn."),
    "lit": ("flag", "It starts alight."),
    "count": ("number", "How many there are."),
    "at": ("square", "Where it lies, if nobody has it; or where an activity is done."),
    "base": ("text", "An entry of the library to start from, whose tags and name it has as tags."),
    "standalone": ("flag", "It takes nothing from the library's entry of its name."),
    "more tags": ("words", "Tags besides those that the library gives it."),
    "while": ("worn|held|carried", "When its owner has the benefits that follow. It starts so."),
    "modifiers": ("list:modifier", "Changes to its owner's rolls and stats. `cause` is the thing."),
    "triggers": ("list:trigger", "What happens by itself. Self is its owner."),
    "confers": ("words", "Conditions that its owner has."),
    "spells": ("map:thing", "Spells that its owner can cast from it, with no slot."),
    "abilities": ("map:thing", "Abilities that its owner can use."),
    "cast with": ("thing", "Keys for each of those spells."),
    "charges": (
        "expression",
        "In such a spell or ability: how many of the thing's `uses` it takes.",
    ),
    "granter": ("text", "There too, and filled in: the thing's name."),
    "attunement": ("expression", "It works only for one who is attuned: `true`, or who can be."),
    "attuned": ("flag", "Whether its owner starts attuned. By default, if it can be."),
}

SLOTS = {
    "TARGET": "A creature or object; sets `target`.",
    "TARGETS": "One or more.",
    "CREATURE": "In a narrator's command, who `self` is.",
    **dict.fromkeys(["ITEM", "WEAPON", "SPELL", "ABILITY"], "A thing; sets `item`."),
    "ITEMS": "One or more things.",
    "ACTIVITY": "A long activity; sets `item`.",
    "AREA": "An area; sets `item`.",
    "SQUARE": "x,y; sets `square`.",
    "SQUARES": "Squares to pass through.",
    "HEIGHT": "Feet above the floor, for a `move` or an area.",
    "STAT": "Sets `stat`.",
    "SKILL": "Sets `skill`.",
    "TYPE": "A damage type; sets `text`.",
    "TEXT": "Words in double quotes; sets `text`.",
    "NUMBER": "Sets `amount`.",
    "LEVEL": "Sets `chosen-level`.",
    "CHOICE": "One of the item's `choices`, or a `creature`; sets `text`.",
    "MARK": "Sets `mark`.",
    "TIME": "Such as 10 min; sets `amount`, in seconds.",
    "DISTANCE": "Such as 1 mile; sets `amount`, in feet.",
    "ACTION": "An action to ready, whose arguments may be left out; see `readied.item`.",
    "TRIGGER": "A readiable cue, or words in double quotes; sets `cue` or `text`.",
    "READIED": "More arguments for the readied action.",
}


def choices(table: Keys, key: str) -> list[str]:
    """The words that a key can have, for one whose type lists them."""
    return table[key][0].split("|")
