"""The narrator's commands that change who is in the game, and in what order."""

import re
from collections.abc import Iterable
from itertools import chain, count

from turnwright.board.grid import x_of, y_of
from turnwright.encounters.creatures import BELONGINGS
from turnwright.encounters.sheets.rolling import roll_hit_points
from turnwright.encounters.sheets.vetting import taken
from turnwright.engine import conditions, occupancy, roster
from turnwright.engine.schedules import order
from turnwright.engine.stats import fill_budgets
from turnwright.engine.steps.presence import withdraw
from turnwright.language.files.document import Report, from_data
from turnwright.language.files.spelling import bare, meant
from turnwright.model.rules import MAX_HP
from turnwright.model.state import Creature, State
from turnwright.table.commands.edits import note_down, recruiter, rewrite
from turnwright.table.commands.names import Names
from turnwright.table.commands.words import Words
from turnwright.table.errors import Refused


def reorder(names: Names, words: Words) -> None:
    s = names.s
    first = [c.index for c in names.several(words)]
    while words:  # One who is named before its group keeps that place.
        group = [c.index for c in names.group(words)]
        first += (
            [who for who in group if who not in first] if group else [names.creature(words).index]
        )
    if len(set(first)) < len(first) or not set(first) <= set(s.order):
        raise Refused("not-allowed", "Name creatures of the order, each once.", "all.order")
    # Whoever is not named, the removed among them, stays behind the one it followed.
    behind: dict[int, list[int]] = {who: [] for who in [0, *first]}
    ahead = 0
    for who in s.order:
        if who in first:
            ahead = who
        elif s.creatures[who].gone:
            behind[ahead].append(who)
    rest = [who for who in s.order if who not in first and not s.creatures[who].gone]
    s.order = [*behind[0], *(each for who in first for each in [who, *behind[who]]), *rest]
    note_down(
        names, f"The order is {', '.join(s.name(who) for who in [*first, *rest])}.", "all.order"
    )


def remove(names: Names, words: Words) -> None:
    s, c = names.s, names.creature(words)
    s.tell(None, f"{c.sheet.name} leaves the game.", "all.order", c.index)
    withdraw(s, c)


def spawn(names: Names, words: Words) -> None:
    s, report = names.s, Report()
    ids = {c.sheet.id: c for c in s.creatures}
    name = from_data(words.name("an id", words.span(set(map(bare, ids)))), "command").name()
    data: dict[str, object] = {}
    while words and not words.peek().startswith("{"):
        data.update(spawn_option(names, words))
    given = words.data().entries()
    hirer = recruiter(names, report)
    node = from_data({**data, **given}, "command")
    is_new = bool({*data, *given} - {"at", "hidden"})
    if alike := meant(name, ids):
        name = free_id(name, ids) if is_new and alike != name else alike
    waiting = ids[name] if name in ids and ids[name].gone else None
    if waiting is None:
        added = hirer.add(name, node)
        hirer.place_groups()
        hirer.vet()
        for c in added:
            tell_apart(names, c)
    elif is_new:
        message = f'"{name}" has left the game. Bring it back with no keys, or use another id.'
        raise Refused("not-allowed", message, "all.refusal")
    else:
        added, waiting.gone = [waiting], False
        fields = node.entries()
        waiting.hidden = fields["hidden"].flag() if "hidden" in fields else waiting.hidden
        conditions.set_hp(s, waiting, waiting.hp)
        waiting.at = occupancy.free_square(s, waiting, waiting.at)
        if "at" in fields:
            hirer.place(waiting, fields["at"])
    for c in added:
        roll_hit_points(names.book, s, [c])
        hirer.find_room(c, node)
        fill_budgets(s, c)
        s.tell(None, f"{c.sheet.name} arrives.", "all.order", c.index)
        s.upheaval = s.upheaval or not c.hidden
    report.close()
    for warning in report.warnings:
        note_down(names, warning.cause)
    new = [c.index for c in added if c.index not in s.order]
    s.order = [*s.order, *new]
    roster.take_stock(s)
    if s.fighting and not s.fixed_order and s.stage != order.OPENING and new:
        order.roll(s, new)


def free_id(name: str, ids: Iterable[str]) -> str:
    """The next number for an id that would be taken for another's, as orc-2 would for orc2."""
    stem, used = re.sub(r"-?\d+$", "", name), set(map(bare, ids))
    return next(f"{stem}{number}" for number in count(2) if bare(f"{stem}{number}") not in used)


def tell_apart(names: Names, c: Creature) -> None:
    """Number a newcomer whose name is another's, as its id is numbered if that is free."""
    others = (other.sheet for other in names.s.creatures if other is not c)
    taken = {bare(each) for sheet in others for each in (sheet.name, sheet.id)}
    if bare(c.sheet.name) in taken:
        stem = re.sub(r" \d+$", "", c.sheet.name)
        numbers = chain(re.findall(r"\d+$", c.sheet.id), count(2))
        numbered = (f"{stem} {number}" for number in numbers)
        rewrite(names, c, ["name"], next(name for name in numbered if bare(name) not in taken))


def spawn_option(names: Names, words: Words) -> dict[str, object]:
    if words.accept("like"):
        copy = copy_of(names.s, names.several(words, True)[0])
        return dict(taken(from_data(None, "command"), copy).entries())
    if words.accept("from"):
        origin = {"file": words.take("a file").raw.strip('"\u201c\u201d\u201e')}
        return {
            "from": {**origin, "name": words.take("").value} if words.kind() == "text" else origin
        }
    if words.accept("at"):
        at = names.square(words)
        return {"at": [x_of(at), y_of(at)]}
    if words.accept("hidden"):
        return {"hidden": True}
    keys = ("monster", "character", "class", "level", "subclass", "race")
    if words.peek() not in (*keys, "count", "hp", "defense", "side"):
        words.fail("like, from, monster, class, at, hidden, count, hp, defense, side or {keys}")
    return {words.name(""): words.name("a value")}


def copy_of(s: State, c: Creature) -> dict[str, object]:
    data = c.sheet.written()
    data.pop("name", None)
    for key, kind in BELONGINGS.items():
        specs = [s.things[item].spec for item in c.things]
        own = [x for x in specs if x.kind == kind and x not in s.rules.innate]
        data[key] = {spec.name: spec.written() for spec in own}
    own_resources = {k: n for k, n in c.resources.items() if k not in s.rules.counters}
    return {
        **data,
        "hp": c.sheet.stats[MAX_HP],
        "resources": own_resources,
        "bot": c.bot or False,
        "hidden": c.hidden,
    }
