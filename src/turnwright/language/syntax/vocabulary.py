"""The words of the expression language: for each, its types, its meaning and its node."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from turnwright.engine import picks
from turnwright.engine.expressions import (
    basics,
    creatures,
    groups,
    heights,
    items,
    situation,
    surroundings,
    types,
)
from turnwright.engine.expressions.basics import Field, Me, Word, WordField
from turnwright.engine.steps.amending import NEEDED, REROLLED
from turnwright.engine.steps.blows import MidBlow
from turnwright.engine.steps.replenishing import Expended, Remaining
from turnwright.model.rules import CHOSEN_LEVEL, Expr, Number
from turnwright.model.zones import CROSSING

NUMBER, TRUTH, DICE = types.NUMBER, types.TRUTH, types.DICE
CREATURE, ITEM, SQUARE = types.CREATURE, types.ITEM, types.SQUARE
OUTCOME = types.OUTCOME
IDENTITIES = CREATURE, ITEM, SQUARE, OUTCOME  # These are the same or not, never more or less.
WORD, STAT, SKILL, CUE, ACTION, BUDGET = WORDS = types.WORDS

CHOSEN = "chosen"
CHALLENGE = {"cr": 8, "cr-eighths": 1}  # The eighths in each.


class Entry(Struct, frozen=True):
    result: str
    build: Callable[..., Expr]
    text: str
    takes: tuple[str, ...] = ()
    settable: bool = False


def _field(name: str, result: str, text: str, settable: bool = False) -> Entry:
    return Entry(result, partial(Field, name), text, settable=settable)


def _fact(name: str, result: str, text: str) -> Entry:
    return Entry(result, partial(situation.Situation, name), text, settable=name == "here")


ITEM_ROLE = Entry(ITEM, basics.Item, "The weapon, item, spell or the like in use.", settable=True)
NAMES = {
    "self": Entry(CREATURE, Me, "Whoever acts, reacts or bears the condition."),
    "target": Entry(CREATURE, basics.Target, "Whom it is aimed at.", settable=True),
    "actor": _field("actor", CREATURE, "Whoever made the event or the roll."),
    "source": _field("source", CREATURE, "In a condition: whoever applied it."),
    "cause": _field("cause", ITEM, "In a condition's triggers: the item that it came from."),
    "narrator": Entry(CREATURE, partial(Number, 0), "Nobody; it keeps the table's counters."),
    "nothing": Entry(ITEM, partial(Number, 0), "No item."),
    **dict.fromkeys(["item", "weapon", "spell", "ability", "activity", "area"], ITEM_ROLE),
    "square": _field("square", SQUARE, "The square named, or being entered.", True),
    "origin": _field("origin", SQUARE, "The square being left.", True),
    "amount": _field("amount", NUMBER, "The last `throw`, or the NUMBER, TIME or DISTANCE.", True),
    "excess": _field("excess", NUMBER, "The damage left over below 0 hit points."),
    "mark": _field("mark", NUMBER, "What a roll must reach.", True),
    "total": _field("total", NUMBER, "The last roll, with its bonuses.", True),
    "needed": Entry(
        NUMBER,
        partial(basics.Variable, NEEDED),
        "After a roll: the total that succeeds. 0 with no mark; 1000 or -1000 if it is settled.",
        settable=True,
    ),
    "rerolled": Entry(TRUTH, partial(basics.Variable, REROLLED), "`roll again` led to this roll."),
    "natural": _field("natural", NUMBER, "The last roll's kept dice alone."),
    "success": Entry(TRUTH, basics.Success, "The last roll or ruling succeeded.", settable=True),
    "critical": Entry(TRUTH, basics.Critical, "The last roll was critical.", settable=True),
    "stat": Entry(STAT, partial(WordField, "stat"), "The STAT named, or being rolled."),
    "skill": Entry(SKILL, partial(WordField, "skill"), "The SKILL named, or being rolled."),
    "text": Entry(WORD, partial(WordField, "text"), "The TEXT given."),
    "cue": Entry(CUE, partial(WordField, "cue"), "The TRIGGER named, or the cue being answered."),
    "action": Entry(ACTION, partial(WordField, "action"), "The action under way."),
    "true": Entry(TRUTH, partial(Number, 1), "Always."),
    "false": Entry(TRUTH, partial(Number, 0), "Never."),
    "ruled-yes": Entry(TRUTH, partial(situation.Ruled, "yes"), "The narrator said yes."),
    "ruled-no": Entry(TRUTH, partial(situation.Ruled, "no"), "The narrator said no."),
    "old-distance": Entry(NUMBER, creatures.OldDistance, "From self to the mover before its step."),
    "new-distance": Entry(NUMBER, creatures.NewDistance, "From self to the mover after its step."),
    "mapped": _fact("mapped", TRUTH, "There is a map."),
    "dark": _fact("dark", TRUTH, "Only lights and senses give sight."),
    "murky": Entry(TRUTH, situation.Murky, "It is dark, or some square is obscured."),
    "fighting": _fact("fighting", TRUTH, "A fight is on."),
    "provoked": _fact("provoked", TRUTH, "This answers an event."),
    "blow": _fact("blow", TRUTH, "An attack has hit, and this is its first damage."),
    CHOSEN_LEVEL: Entry(
        NUMBER, items.ChosenLevel, "The level at which the item is used.", settable=True
    ),
    CHOSEN: Entry(WORD, picks.Chosen, "The `creature` that was chosen, by its stat block."),
    "named-level": Entry(NUMBER, items.NamedLevel, "The same, but 0 if the command gave none."),
    CROSSING: Entry(
        TRUTH, partial(basics.Variable, CROSSING), "In a zone's trigger: self has just come in."
    ),
    "drawn": Entry(NUMBER, surroundings.Drawn, "Feet from SQUARE through the SQUARES, or 0."),
    "targets-apart": Entry(NUMBER, creatures.TargetsApart, "The most feet between two targets."),
    "followed": _fact("followed", TRUTH, "Another action of self's chain follows this one."),
    "forced-by-narrator": Entry(TRUTH, situation.Forced, "The command was given with `gm force`."),
    "upheaval": _fact("upheaval", TRUTH, "This round a creature fell, came, left or was revealed."),
    "round": _fact("round", NUMBER, "The round, from 1."),
    "seconds": _fact("seconds", NUMBER, "The clock."),
    "here": _fact("here", ITEM, "The area that the party is in."),
    "it": Entry(CREATURE, groups.It, "The member of a group that is being asked about."),
}
# Words that came after the first release. An author's own name wins over them.
NEWER = (
    "murky",
    "blow",
    CROSSING,
    CHOSEN_LEVEL,
    "forced-by-narrator",
    "named-level",
    CHOSEN,
    "drawn",
    "targets-apart",
    "needed",
    "rerolled",
)
NEWER_OF_ITEMS = ("base", "works", "working", "attuned", "attunable", "dormant", "granter", "pool")

CREATURE_ATTRIBUTES = {
    "name": Entry(WORD, lambda a: basics.Spelled(a, CREATURE), "What the log calls it."),
    "hp": Entry(NUMBER, creatures.HitPoints, "Its hit points.", settable=True),
    "size": Entry(NUMBER, creatures.Size, "From 0 for tiny to 5 for gargantuan."),
    "square": Entry(SQUARE, creatures.SquareOf, "Where it is."),
    "tools": Entry(SKILL, creatures.Tools, "The tools that repair an object."),
    "attunements-left": Entry(
        NUMBER, items.AttunementsLeft, "How many more things it can attune to."
    ),
    "free-hands": Entry(NUMBER, creatures.FreeHands, "How many of its hands are empty."),
    "melee-reach": Entry(NUMBER, creatures.MeleeReach, "Its longest reach with what is in hand."),
}

CREATURE_STATES = {
    "standing": Entry(TRUTH, creatures.IsStanding, "It is here, and not out of the fight."),
    "object": Entry(TRUTH, creatures.IsObject, "It is an object."),
    "acting": Entry(TRUTH, creatures.IsActive, "It is its turn, or there is no fight."),
    "waiting": Entry(TRUTH, creatures.IsWaiting, "Its turn this round is still to come."),
    "done": Entry(TRUTH, creatures.IsDone, "It has had its turn this round."),
    "mid-blow": Entry(TRUTH, MidBlow, "It is the target of a `one blow` that is under way."),
    "lit": Entry(TRUTH, creatures.IsLit, "There is light on its square."),
    "dimly-lit": Entry(TRUTH, creatures.IsDimlyLit, "That light is only dim."),
    "protagonist": Entry(
        TRUTH, lambda a: creatures.HasOnSheet(a, Word("party")), "It is of the party."
    ),
}


def _thing(node: Callable[[Expr, str], Expr], name: str, result: str, text: str) -> Entry:
    settable = node is items.ItemState and name not in ("loose", "count")
    return Entry(result, lambda a: node(a, name), text, settable=settable)


ITEM_ATTRIBUTES = {
    "name": _thing(items.Wording, "name", WORD, "Its name."),
    "text": _thing(items.Wording, "text", WORD, "Its description."),
    "time": _thing(items.Wording, "time", BUDGET, "The budget that using it takes."),
    "type": _thing(items.Wording, "type", WORD, "The type of its damage."),
    "shape": _thing(items.Wording, "shape", WORD, "The shape of its area, if it has one."),
    "damage": Entry(DICE, items.DamageOf, "Its damage, of every type."),
    "reach": Entry(NUMBER, items.ReachOf, "Its reach in self's hands."),
    "shines": Entry(NUMBER, items.Shines, "How far it shines when lit, or 0."),
    "owner": Entry(CREATURE, items.Owner, "Who has it."),
    "in-hand": Entry(TRUTH, items.InHand, "It is held, or it is part of the body."),
    "at-hand": Entry(TRUTH, items.AtHand, "Self has it, or it lies loose within 5 ft."),
    "range": _thing(items.Fact, "range", NUMBER, "Its range, or 0."),
    "melee": _thing(items.Fact, "melee", TRUTH, "It has a reach, or no range."),
    "aimed": _thing(items.Fact, "aimed", TRUTH, "It needs a target or a square."),
    "solid": _thing(items.Fact, "solid", TRUTH, "It can be carried, dropped and handed over."),
    "plain": _thing(items.Fact, "plain", TRUTH, "It has none of the `effect` properties."),
    "scripted": _thing(items.Fact, "scripted", TRUTH, "It has steps of its own, under `do`."),
    "hands": _thing(items.Fact, "hands", NUMBER, "The hands that it takes."),
    "length": _thing(items.Fact, "length", NUMBER, "The actions that it takes."),
    "uses": _thing(items.Fact, "uses", NUMBER, "How often it can be used, or 0 for no limit."),
    "lasts": Entry(NUMBER, items.Lasts, "Its duration in seconds, or 0."),
    "extent": _thing(items.Fact, "extent", NUMBER, "The size of its area."),
    "held": _thing(items.ItemState, "held", TRUTH, "It is held."),
    "worn": _thing(items.ItemState, "worn", TRUTH, "It is worn."),
    "pool": _thing(items.Wording, "pool", WORD, "The name of its `pool` of uses, if it has one."),
    "base": _thing(items.Wording, "base", WORD, "The name of its `base`, or else its own."),
    "works": _thing(items.Wording, "works", WORD, "Its `while`: worn, held, carried, or none."),
    "working": Entry(TRUTH, items.Working, "It is giving its owner its benefits."),
    "attuned": Entry(TRUTH, items.Attuned, "Self is attuned to it.", settable=True),
    "attunable": Entry(TRUTH, items.Attunable, "It has an `attunement`, and self meets that."),
    "dormant": Entry(TRUTH, items.Dormant, "It has an `attunement`, and self is not attuned."),
    "granter": Entry(ITEM, items.Granter, "The thing that gives this spell or ability."),
    "lit": _thing(items.ItemState, "lit", TRUTH, "It is alight."),
    "loose": _thing(items.ItemState, "loose", TRUTH, "It lies unattended."),
    "used": _thing(items.ItemState, "used", NUMBER, "How often it has been used."),
    "count": _thing(items.ItemState, "count", NUMBER, "How many there are."),
    "fuel": _thing(items.ItemState, "fuel", NUMBER, "Seconds left to burn, or -1 for no end."),
}

SQUARE_STATES = {
    "pit": Entry(TRUTH, situation.IsPit, "There is no floor."),
    "difficult": Entry(TRUTH, situation.IsDifficult, "It is difficult ground for self."),
    "door": Entry(TRUTH, situation.IsDoor, "A door is on it or beside it."),
    "open": Entry(TRUTH, situation.IsOpen, "That door is open."),
}

_TWO = (CREATURE, CREATURE)
# Each is written f(a, b). One that takes two can also be written `a f b` or `a is f of b`.
FUNCTIONS = {
    "sees": Entry(TRUTH, creatures.Sees, "The first can see the second.", _TWO),
    "could-see": Entry(TRUTH, creatures.CouldSee, "The same, ignoring invisibility.", _TWO),
    "sees-unseen": Entry(
        TRUTH, creatures.SeesUnseen, "The first's senses overcome invisibility that far off.", _TWO
    ),
    "reaches": Entry(
        TRUTH,
        creatures.Reaches,
        "The first has a melee weapon in hand that reaches the second.",
        _TWO,
    ),
    "enemy": Entry(TRUTH, creatures.IsEnemy, "They are on different sides.", _TWO),
    "ally": Entry(TRUTH, creatures.IsAlly, "They are two of one side.", _TWO),
    "distance": Entry(NUMBER, creatures.Distance, "Feet apart; with no map, 5 or very far.", _TWO),
    "cover": Entry(NUMBER, creatures.Cover, "The first's from the second: 0 to 3 (total).", _TWO),
    "height": Entry(NUMBER, heights.Height, "Its feet above the floor.", (CREATURE,)),
    "climbing": Entry(TRUTH, heights.Climbing, "It is off the floor, with a hold.", (CREATURE,)),
    "squeezing": Entry(TRUTH, heights.Squeezing, "Its place is too narrow for it.", (CREATURE,)),
    "swims": Entry(TRUTH, heights.Swims, "It has a swimming speed.", (CREATURE,)),
    "feet-moved": Entry(
        NUMBER, heights.FeetMoved, "What it has paid to move this turn.", (CREATURE,)
    ),
    "distance-to": Entry(NUMBER, creatures.DistanceTo, "Feet to a square.", (CREATURE, SQUARE)),
    "has-room-at": Entry(
        TRUTH, situation.HasRoom, "No wall or known creature fills the square.", (CREATURE, SQUARE)
    ),
    "clear-to": Entry(TRUTH, creatures.ClearTo, "No wall hides the square.", (CREATURE, SQUARE)),
    "sees-square": Entry(
        TRUTH, creatures.SeesSquare, "No wall, murk or blindness hides it.", (CREATURE, SQUARE)
    ),
    "wall-within": Entry(
        TRUTH, surroundings.WallWithin, "A wall or closed door is that near.", (CREATURE, NUMBER)
    ),
    "square-of": Entry(SQUARE, surroundings.SquareOfThing, "Where the thing is.", (ITEM,)),
    "sense": Entry(NUMBER, creatures.SenseRange, "The range of its sense, or 0.", (CREATURE, WORD)),
    "clear-beside": Entry(
        TRUTH,
        creatures.ClearBeside,
        "No wall hides all the squares next to it.",
        (CREATURE, SQUARE),
    ),
    "in-effect": Entry(TRUTH, surroundings.InEffect, "Some effect has it as its cause.", (ITEM,)),
    "middle-of": Entry(SQUARE, surroundings.MiddleOf, "Where the thing's zone is.", (ITEM,)),
    "inside": Entry(TRUTH, surroundings.Inside, "It is in a zone of the thing.", (CREATURE, ITEM)),
    "zoned-by": Entry(
        TRUTH, surroundings.ZonedBy, "The square is in a zone of the thing.", (SQUARE, ITEM)
    ),
    "screens": Entry(
        TRUTH, surroundings.Screens, "The thing's zone lies between the two.", (ITEM, *_TWO)
    ),
    "apart": Entry(NUMBER, surroundings.Apart, "Feet between two squares.", (SQUARE, SQUARE)),
    "level-used": Entry(
        NUMBER, surroundings.LevelUsed, "The highest chosen level of its effects, or 0.", (ITEM,)
    ),
    "survivors": Entry(
        NUMBER, surroundings.Survivors, "How many of the listed creatures have hit points.", (WORD,)
    ),
    "near-path": Entry(
        TRUTH,
        creatures.NearPath,
        "The first is within 5 ft of the line from the second to the square.",
        (*_TWO, SQUARE),
    ),
    "in-range": Entry(
        TRUTH,
        lambda a, b: items.InRange(a, b, Me()),
        "In the item's range or reach, as self uses it.",
        (CREATURE, ITEM),
    ),
    "owns": Entry(TRUTH, items.Owns, "It carries the item, or knows the spell.", (CREATURE, ITEM)),
    "affords": Entry(TRUTH, items.Affords, "It has the item's cost and a use.", (CREATURE, ITEM)),
    "priced-in": Entry(
        TRUTH, items.PricedIn, "It costs this resource; `slot` is slot-1 and on.", (ITEM, WORD)
    ),
    "proficient": Entry(
        TRUTH, creatures.Proficient, "It has the skill, save or proficiency.", (CREATURE, SKILL)
    ),
    "expert": Entry(TRUTH, creatures.Expert, "It has expertise in the skill.", (CREATURE, SKILL)),
    "remaining": Entry(
        NUMBER, Remaining, "How much self has of a resource, at a level or 0.", (WORD, NUMBER)
    ),
    "expended": Entry(NUMBER, Expended, "And how far below its maximum that is.", (WORD, NUMBER)),
    "score": Entry(NUMBER, creatures.Score, "Its value of the stat.", (CREATURE, STAT)),
    "unmodified": Entry(
        NUMBER, creatures.Unmodified, "The stat as its stat block gives it.", (CREATURE, STAT)
    ),
    "listed": Entry(
        NUMBER,
        creatures.Listed,
        "The whole bonus that its stat block lists for a skill or save, or else the number.",
        (CREATURE, WORD, NUMBER),
    ),
    "suffers": Entry(TRUTH, creatures.Suffers, "It has a listed condition.", (CREATURE, WORD)),
    "knows": Entry(
        TRUTH, creatures.HasOnSheet, "It has a listed tag, feature or spell.", (CREATURE, WORD)
    ),
    "deals": Entry(TRUTH, items.Deals, "The item's damage has a part of this type.", (WORD,)),
    "dealt": Entry(NUMBER, items.Dealt, "How much of the last damage was of these types.", (WORD,)),
    "rolled-as": Entry(NUMBER, items.RolledAs, "The same, before halving or resisting.", (WORD,)),
    "threatens": Entry(
        TRUTH,
        items.Threatens,
        "The item's tags, keys or steps name one of these conditions or types of damage. With "
        "`save` or `damage`, they have such a key or step.",
        (WORD,),
    ),
    "size-named": Entry(NUMBER, creatures.SizeNamed, "A size as a number; 6 for none.", (WORD,)),
    "min": Entry(NUMBER, lambda a, b: basics.Arithmetic(a, b, "min"), "The lower.", (NUMBER,) * 2),
    "max": Entry(NUMBER, lambda a, b: basics.Arithmetic(a, b, "max"), "The higher.", (NUMBER,) * 2),
    "words": Entry(NUMBER, basics.WordCount, "How many words the text has.", (WORD,)),
    "entries": Entry(NUMBER, basics.Entries, "How long the list is.", (WORD,)),
    **dict.fromkeys(
        ["in", "listed-in"], Entry(TRUTH, basics.ListedIn, "The word is in the list.", (WORD, WORD))
    ),
    "entry": Entry(WORD, basics.Entry, "The list's entry, from 1.", (WORD, NUMBER)),
}

# These take a declared name, not a value, so the compiler builds each itself.
SPECIAL_FUNCTIONS = {
    "said": "said(KEYWORD): the command had this keyword of its form.",
    "costs": "costs(BUDGET): the action is paid for with this budget.",
    "edge": "edge(ROLL, stat, skill): self's advantage (1) or disadvantage (-1) if it rolled now.",
    "bonus": "bonus(ROLL, stat, skill): all that self would add to the dice if it rolled now.",
    "note": "note(creature, CONDITION): the word kept with the condition.",
    "level": "level(creature, CONDITION, item): the number kept with the condition. The item, if "
    "given, is its cause.",
    "immune": "immune(creature, CONDITION): it cannot get that.",
    "since": "since(creature, CONDITION): the seconds for which it has had it.",
    "source-of": "source-of(creature, CONDITION): who applied it.",
    "cause-of": "cause-of(creature, CONDITION): the item that it came from.",
}

GROUPS = {
    "creature": "Everyone in the order, standing or not.",
    "enemy": "The standing enemies of self, or of the creature after `of`.",
    "ally": "Its standing allies.",
    "protagonist": "The standing members of the party.",
    "object": "The objects.",
    "target": "The TARGETS named.",
    "affected": "Those in the item's area, or else the targets.",
    "weapon": "Its weapons, natural and innate ones too.",
    "belonging": "All its weapons, items, spells and abilities.",
    "item": "The ITEMS named.",
    "thing": "Every thing in the game.",
    "part": "The attacks and abilities in the item's `sequence`.",
    "lingering": "The things with an effect on the target or, with none, a zone over the square.",
}
