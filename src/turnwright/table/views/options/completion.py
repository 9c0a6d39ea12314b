"""The words that could come next in a command, among those that the seat may know."""

import re
from collections.abc import Callable

from turnwright.encounters.creatures import STANDING
from turnwright.encounters.sheets.reading import SHEET
from turnwright.engine import answers
from turnwright.engine.actions import has_any
from turnwright.engine.choices import ITEM_SLOTS
from turnwright.engine.picks import allowed
from turnwright.model import rules as r
from turnwright.model.frames import Command
from turnwright.model.sheets import ACTIVITY, AREA, KINDS, RIDER
from turnwright.model.state import Creature
from turnwright.table import narrator
from turnwright.table.commands import creatures
from turnwright.table.commands.names import Names
from turnwright.table.shelves import all_names, in_play
from turnwright.table.views import explain
from turnwright.table.views.options.menu import at_most
from turnwright.table.views.options.prompts import payable_levels


class _Area(str):
    """A place's name, which is a secret until the seat has heard of it."""


def completions(names: Names, line: str, heard_of: Callable[[str], bool]) -> list[str]:
    """Whole words to put in place of the line's last one, which is empty after a space."""
    if line.count('"') % 2:
        return []
    *typed, start = re.split(r"\s+", re.sub(r'"[^"]*"', '""', line.lower()).lstrip())
    found = [word for word in dict.fromkeys(_next(names, typed)) if word.startswith(start)]
    return [word for word in found if not isinstance(word, _Area) or heard_of(word)]


def _next(names: Names, typed: list[str]) -> list[str]:
    s, seat = names.s, names.seat
    own = [c for c in names.creatures.values() if seat.commands(c.index) and not c.sheet.is_object]
    awaited = answers.awaited(s)
    speakers = [c for c in own if c.index in awaited] or own
    speaker = speakers[0] if len(speakers) == 1 else None
    table = [*creatures.TABLE_COMMANDS, "gm"] if seat.is_narrator else ["roll"]
    if not typed:
        verbs = _creature(names, speaker, []) if speaker else []
        return [*(c.sheet.id for c in [*speakers, *own]), *verbs, *table, "help", "why"]
    first, *rest = typed
    if first == "help":
        return [] if rest else explain.topics(names.book)
    if first == "gm" and seat.is_narrator:
        return _narrator(names, rest)
    if first == "rule" and seat.is_narrator:
        ways = [["yes"], ["no"], ["mark"]]
        ways += [
            [kind, "STAT", *skill, "mark"] for kind in s.rules.rolls for skill in ([], ["SKILL"])
        ]
        return _follow(names, None, ways, rest)
    if first == "undo" and seat.is_narrator:
        return [] if rest else ["action", "turn", "round"]
    named = names.find(first)
    if named is not None:
        return _creature(names, named, rest) if named in own else []
    return _creature(names, speaker, typed) if speaker else []


def _creature(names: Names, c: Creature, typed: list[str]) -> list[str]:
    ways = [["pass"], ["declare", "nothing"], ["standing", "REACTION", "ask|always|never|quiet"]]
    if typed[:1] == ["declare"]:  # Only the last link of a chain matters.
        typed = ["declare", *" ".join(typed[1:]).rpartition(";")[2].split()]
    for action in in_play(names.book, names.s, names.seat):
        if action.needs and not set(action.needs).intersection(c.sheet.words):
            continue
        leads: list[list[str]] = (
            [[]] if action.timing in (*creatures.OWN_TIMINGS, r.AS_ACTIVITY) else []
        )
        leads += [["react"]] * (action.timing == r.AS_REACTION)
        leads += [["declare"]] * (action.timing == r.ON_TURN)
        ways += [[*lead, action.name, *form.parts] for lead in leads for form in action.forms]
    found = _follow(names, c, ways, typed)
    return [word for word in found if word != "declare" or names.s.rules.simultaneous]


def _narrator(names: Names, typed: list[str]) -> list[str]:
    names.takes_groups = True
    if typed[:1] == ["force"]:
        c = names.find(typed[1]) if len(typed) > 1 else None
        return _creature(names, c, typed[2:]) if c else _slot(names, None, "CREATURE")
    ways = [
        [action.name, *form.parts]
        for action in names.s.rules.actions
        if action.timing == r.BY_NARRATOR
        for form in action.forms
    ]
    for verb, command in narrator.COMMANDS.items():
        for usage in (
            command.usage.removeprefix(f"gm {verb}").replace("... | ", "... ").split(" | ")
        ):
            required, *optional = usage.replace("]", "").split("[")
            stem = [verb, *required.replace("...", "CREATURE " * len(typed)).split()]
            ways += [stem, *(stem + part.replace("...", "").split()[:2] for part in optional)]
    return _follow(names, names.find(typed[1]) if len(typed) > 1 else None, ways, typed)


def _follow(names: Names, c: Creature | None, ways: list[list[str]], typed: list[str]) -> list[str]:
    """What comes next in each way of wording a command that starts like this."""
    ways = ways + [["as" if x == "with" else x for x in way] for way in ways if "CHOICE" in way]
    parts = [
        way[len(typed)]
        for way in ways
        if len(way) > len(typed)
        and all(p.isupper() or word in p.split("|") for p, word in zip(way, typed, strict=False))
    ]
    found: list[str] = []
    for part in dict.fromkeys(parts):
        if part in ("CHOICE", "LEVEL") and c is not None:
            found += _of_the_thing(names, c, part, typed)
        found += _slot(names, c, part) if part.isupper() else part.split("|")
    return [word for word in found if word[:1].isalnum()]


def _of_the_thing(names: Names, c: Creature, slot: str, typed: list[str]) -> list[str]:
    """The levels or the choices of the thing, or the action, that has been named."""
    s = names.s
    action = next((a for word in typed for a in s.rules.actions if a.name == word), None)
    if action is None:
        return []
    f = Command(action, c.index)
    f.item = next((item for item in c.things if s.things[item].spec.name in typed[1:]), 0)
    f.target = next((each.index for each in map(names.find, typed[1:]) if each), 0)
    if slot == "LEVEL":
        return list(map(str, payable_levels(s, f)))
    return [*s.things[f.item].spec.choices, *allowed(s, at_most(s, f))]


def _slot(names: Names, c: Creature | None, slot: str) -> list[str]:
    s, rules = names.s, names.s.rules
    if slot.startswith("TARGET") or slot == "CREATURE":
        sides = [each.sheet.side for each in names.creatures.values() if names.takes_groups]
        return [*names.creatures, *filter(None, sides)]
    if slot.startswith("SQUARE") and s.grid is not None and s.grid.sites is not None:
        return [site.word for site in s.grid.sites.all]
    if slot in (*ITEM_SLOTS, "ITEMS"):
        things = [s.things[item] for item in (c.things if c else []) + s.creatures[0].things]
        things = [thing for thing in things if names.seat.notices(s, thing)]
        if slot == "AREA":
            return [_Area(t.spec.name) for t in things if t.spec.kind == AREA]
        if slot.lower() in KINDS and slot != "ITEM":
            return [t.spec.name for t in things if KINDS[t.spec.kind] == slot.lower()]
        given = list(names.book.library) if names.takes_groups else []  # For the narrator.
        return [t.spec.name for t in things if t.spec.kind not in (ACTIVITY, AREA, RIDER)] + given
    book, unshown = names.book, {trait.name for trait in rules.conditions if not trait.shown}
    own = [a for a in in_play(book, s, names.seat) if not a.needs or (c and has_any(c, a.needs))]
    listed = {
        "STAT": [stat.name for stat in rules.stats if stat.rolled],
        "SKILL": [*sorted(c.sheet.skills if c else []), *rules.skills],
        "TYPE": sorted(book.damage_types),
        "TRIGGER": rules.cues,
        "ACTION": [a.name for a in own if a.timing == r.ON_TURN and a.readiable],
        "REACTION": ["default", *(a.name for a in own if a.timing == r.AS_REACTION)],
        "CONDITION": [x for x in all_names(book, "conditions") if x not in unshown],
        "FEATURE": all_names(book, "features"),
        "ID": list(book.bestiary) if names.takes_groups else [],
        "OPTION": list(s.options),
        "KEY": [*STANDING, *SHEET, *rules.stat_named],
    }
    return listed.get(slot, [])
