"""`why` and `help`, from the rule set's own clauses."""

import re

from turnwright.language.files.document import slug
from turnwright.language.rules import Rulebook, with_more
from turnwright.language.rules.layering.mentions import mentions_in_line
from turnwright.language.rules.layering.shelves import TABLES
from turnwright.model import rules as r
from turnwright.model.state import State
from turnwright.table.commands import forms
from turnwright.table.commands.creatures import CREATURE_COMMANDS, TABLE_COMMANDS
from turnwright.table.commands.words import unknown
from turnwright.table.errors import Refused
from turnwright.table.seats import Seat
from turnwright.table.shelves import all_names, in_play
from turnwright.table.views.logs.log import Event
from turnwright.table.views.stock import stat_block, table_of
from turnwright.table.views.things import help_on_things

HELP = "all.narrator"
NAMED = ("actions", "reactions", "activities", "narrator", "conditions", "features")
HEADINGS = {
    "Actions": (r.ON_TURN, r.ANY_TIME, r.OUTSIDE_FIGHTS),
    "Reactions": (r.AS_REACTION,),
    "Activities": (r.AS_ACTIVITY,),
}


def clause(book: Rulebook, name: str) -> list[Event]:
    found = book.rules.clauses.get(name)
    if found is None or not (found.text or found.house):
        return []
    house = f"House ruling: {found.house}" if found.house else ""
    return [Event(f"{name}: {found.text} {house}".replace(":  ", ": ").strip(), name)]


def why(book: Rulebook, refusal: Refused | None, log: list[Event]) -> list[Event]:
    """The last refusal, or the last run of events that had dice, with their clauses."""
    if refusal is not None:
        return [
            Event(refusal.message, refusal.rule or "all.refusal"),
            *clause(book, refusal.rule or "all.refusal"),
        ]
    start = len(log) - 1
    rolled = [n for n, event in enumerate(log) if event.details]
    if rolled and len(log) - rolled[-1] <= 8:
        start = rolled[-1]
        while start - 1 in rolled:
            start -= 1
    told: list[Event] = []
    for event in log[max(start, 0) :]:
        told += [Event(event.text, event.rule), *(Event(d, event.rule, 1) for d in event.details)]
    cited = [name for e in told for name in [e.rule, *re.findall(r"\[([\w.-]+)\]", e.text)]]
    return told + [line for name in dict.fromkeys(cited) for line in clause(book, name)]


def cost_in_words(action: r.Action) -> str:
    ways = [
        " and ".join(
            [
                *(["what its item takes"] if way.timed else []),
                *(b.name for b in way.budgets if b.shown),
            ]
        )
        for way in action.ways
    ]
    moving = getattr(action.planned, "budget", None)
    return " or ".join(dict.fromkeys(way or "nothing" for way in ways)) or (
        moving.name if moving else "nothing"
    )


def whole_cost(action: r.Action) -> str:
    """With the resources that it spends."""
    spent = [f"{each.name} or higher" if each.rungs else each.name for each in action.outlays]
    budgets = cost_in_words(action)
    return ", and ".join(spent if spent and budgets == "nothing" else [budgets, *spent])


def help_on(book: Rulebook, s: State, seat: Seat, topic: str) -> list[Event]:
    rules, name = book.rules, slug(topic.strip('"'))
    if not name:
        return overview(book, s, seat)
    from turnwright.table.narrator import COMMANDS

    if name == "gm":
        own = [
            (" | ".join(forms.usage(a)), a.text) for a in rules.actions if a.timing == r.BY_NARRATOR
        ]
        listed = [(command.usage, command.text) for command in COMMANDS.values()]
        return [Event(f"{form}  {text}", HELP) for form, text in [*listed, *own]]
    name = name.removeprefix("gm-").removeprefix("react-")
    told = help_on_things(book, s, seat, name)
    if not told and seat.is_narrator and name in book.bestiary:
        told = stat_block(book, s, name)
    told += table_of(book, name)
    book = with_more(book, mentions_in_line(name, skip=0))
    rules = book.rules
    for action in rules.actions:
        if name in (action.name, *action.aliases) and action.timing != r.WHEN_CALLED:
            kind = f"  (costs {whole_cost(action)})" if rules.budgets or action.outlays else ""
            kind = "  (an activity)" if action.timing == r.AS_ACTIVITY else kind
            told += [Event(" | ".join(forms.usage(action)) + kind, action.clause)]
            related = [action.clause, *(each.clause for each in action.requirements)]
            related += [each for each in rules.clauses if each.startswith(f"{action.clause}.")]
            lines = [line for each in dict.fromkeys(related) for line in clause(book, each)]
            own_text = action.text and all(action.text not in line.text for line in lines)
            told += [Event(action.text, action.clause), *lines] if own_text else lines
    for trait in filter(None, [rules.condition_named.get(name), rules.features.get(name)]):
        told += (
            [Event(f"{trait.name}: {trait.text}", trait.clause)]
            if trait.text
            else clause(book, trait.clause)
        )
    for table in (CREATURE_COMMANDS, TABLE_COMMANDS):
        told += [Event("  ".join(table[name]), HELP)] if name in table else []
    if name in COMMANDS:
        told.append(Event(f"{COMMANDS[name].usage}  {COMMANDS[name].text}", HELP))
    if told := told or clause(book, name):
        return told
    raise unknown(
        name, "topic", topics(book) + [x for x in rules.clauses if not is_shelved(book, x)]
    )


def topics(book: Rulebook) -> list[str]:
    from turnwright.table.narrator import COMMANDS

    own = [name for each in ("library", "creatures", *TABLES) for name in book.stock(each)]
    own += [*(name for each in NAMED for name in all_names(book, each))]
    return sorted({*own, *CREATURE_COMMANDS, *TABLE_COMMANDS, *COMMANDS, "gm"})


def is_shelved(book: Rulebook, clause: str) -> bool:
    return any(
        (section, clause.partition(".")[2]) in book.taken for section in book.shelves.sections
    )


def overview(book: Rulebook, s: State, seat: Seat) -> list[Event]:
    lines = ["Type CREATURE ACTION ..., or just ACTION ... for the creature whose turn it is."]
    for heading, timings in HEADINGS.items():
        if names := [action.name for action in in_play(book, s, seat, *timings)]:
            lines.append(f"{heading}: {', '.join(names)}.")
    lines += ["  ".join(entry) for entry in (*CREATURE_COMMANDS.values(), *TABLE_COMMANDS.values())]
    lines.append("why  The dice, modifiers and clauses behind the last result or refusal.")
    lines.append(
        "help NAME  An action, weapon, spell, condition or clause. help gm lists the narrator's."
    )
    if book.library:
        lines.append("help library  The things and creatures that can be had by name.")
    return [Event(line, HELP) for line in lines]
