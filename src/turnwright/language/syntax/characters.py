"""The keys of classes and races, and of what they and features give."""

from turnwright.engine.steps.definition import Keys

GIVES: Keys = {
    "features": ("words", "Features, with all that those give."),
    "stats": ("map:amount", "Stats. Of two that give one, the higher wins."),
    "resources": ("map:amount", "The most of each, which it starts with. The higher wins."),
    "raises": ("map:amount", "What is added to a resource, or to a stat that has no `is`."),
    "restored-by": ("map:text", "A resource's rest, if not a long one. The shorter wins."),
    "regains": ("map:amount", "How much of a resource a short rest gives back, if not all."),
    "speeds": ("map:amount", "Other speeds. The higher wins."),
    "senses": ("map:amount", "Senses, with their ranges. The higher wins."),
    "size": ("text", "Its size."),
    "tags": ("words", "Any words."),
    "skills": ("words", "Skills that it is `proficient` in."),
    "saves": ("words", "Stats whose saves it is `proficient` in."),
    "proficiencies": ("words", "Any other words that it is `proficient` in."),
    "expertise": ("words", "Skills that it is `expert` in."),
    "resistances": ("words", "Damage types."),
    "vulnerabilities": ("words", "The same."),
    "immunities": ("words", "The same."),
    "condition-immunities": ("words", "Conditions that it cannot get."),
    "attacks": (
        "gifts",
        "Things. Their `uses` and `count` are amounts, and each can have an `if`.",
    ),
    "items": ("gifts", "The same."),
    "spells": ("gifts", "The same."),
    "abilities": ("gifts", "The same."),
}
CHOICE: Keys = {
    "of": ("features|skills|expertise|spells", "The creature's key that it fills."),
    "count": ("amount", "How many; 1 by default. Only that of spells can be an expression."),
    "from": ("tiers", "The options, best first; or by the level at which they open."),
}
KIT: Keys = {
    "if": ("expression", "When this one is taken. The first that holds is."),
    "attacks": ("gifts", "For a creature that lists no attacks."),
    "items": ("gifts", "Added to those that it lists, unless it has `items: []`."),
}
_GROWING: Keys = {
    "text": ("text", "What it is."),
    "like": ("text", "Another entry to start from."),
    "gives": ("gives", "What it gives at every level."),
    "levels": ("map:level", "What each level adds: features, or anything that can be given."),
    "choices": ("map:choice", "What is picked for a creature that does not say."),
}
SUBCLASS: Keys = _GROWING
CLASS: Keys = {
    **_GROWING,
    "template": ("flag", "It is only for others to be like."),
    "top level": ("number", "The most levels that one character can have, in all classes."),
    "as first class": ("gives", "What it also gives to one who began in it."),
    "as later class": ("gives", "And to one who did not."),
    "first choices": ("map:choice", "Choices for one who began in it."),
    "later choices": ("map:choice", "And for one who did not."),
    "scores": ("words", "The stats that get the `array`, the most wanted first."),
    "array": ("numbers", "The scores that a character starts with."),
    "improvements": ("map:number", "By level, the points that are added to scores."),
    "top score": ("number", "No improvement takes a score above this."),
    "kit": ("map:kit", "Groups of gear. One of each is taken, from the first class alone."),
    "subclasses": ("map:subclass", "By name. The first is the default."),
}
SUBRACE: Keys = {
    **_GROWING,
    "scores": ("map:number", "What it adds to scores."),
    "free scores": ("numbers", "What it adds to the most wanted of the other scores."),
}
RACE: Keys = {
    **SUBRACE,
    "template": CLASS["template"],
    "subraces": ("map:subrace", "By name. Each is a `race` too, with all that this one has."),
}
