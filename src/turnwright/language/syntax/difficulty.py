"""The keys of a rules file's `difficulty`."""

from turnwright.engine.steps.definition import Keys

DIFFICULTY: Keys = {
    "unit": ("text", "What budgets and costs are counted in; `points` by default."),
    "grades": ("words", "The grades of difficulty, the easiest first."),
    "level": ("expression", "Which row of `budgets` is self's, who is of the party."),
    "budgets": ("map:numbers", "From each level up, what one of the party adds to each grade."),
    "rating": (
        "expression",
        "Which row of `costs` is self's, who is a foe; or with none, its cost.",
    ),
    "parts": ("number", "How many of `rating` make 1, so that a row can be a fraction, as 1/4."),
    "rated": ("expression", "Whether self has a rating. By default every foe does."),
    "costs": ("map:number", "From each rating up, what one foe takes out of the budget."),
    "text": ("text", "The rule in words, and where it is from."),
}
