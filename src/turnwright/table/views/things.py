"""`help fireball`: a thing, told from its own steps, with its owner's numbers."""

from turnwright.board.treks import MODES
from turnwright.bots.evaluate.account import INDENT, account_of
from turnwright.engine import roster
from turnwright.engine.clock import span_of_time
from turnwright.engine.picks import chosen
from turnwright.engine.space import length_in_words, reach_of
from turnwright.language.files.document import Report
from turnwright.language.files.spelling import meant
from turnwright.language.rules import Rulebook
from turnwright.language.rules.layering.mentions import Mentions
from turnwright.language.rules.things import library_kind, read_thing
from turnwright.model.rules import AS_REACTION, CHOSEN_LEVEL
from turnwright.model.sheets import ABILITY, CHARGES, KINDS, SPELL, WEAPON, WORKS, Spec
from turnwright.model.state import Creature, RulesLoop, State
from turnwright.model.wording import capitalised
from turnwright.saves.snapshots import under_more
from turnwright.table.seats import Seat
from turnwright.table.views.logs.log import Event

RULE = "all.narrator"


def help_on_things(book: Rulebook, s: State, seat: Seat, topic: str) -> list[Event]:
    """A thing, a creature's things, or one of them, of those whose sheets the seat may read."""
    readable = [c for c in s.creatures if seat.knows_of(s, c) and seat.shares(c)]
    readable.sort(key=lambda c: c.index != s.asked)
    for c in readable:
        own = {s.things[item].spec.name: item for item in c.things}
        if meant(topic, [c.sheet.id]):
            told = [line for item in own.values() for line in in_full(book, s, c, item)]
            return [*speeds_and_senses(c), *told]
        if name := meant(topic, own) or meant(topic.removeprefix(f"{c.sheet.id}-"), own):
            return describe(book, s, c, own[name])
    if topic == "library":
        return list_library(book, seat)
    name = meant(topic, book.library)
    if not name or not readable:
        return []
    book, s = under_more(book, s.copy(), Mentions(names={name}))
    c, told = s.creatures[readable[0].index], []
    for entry in map(book.library.__getitem__, book.library.called(name)):
        kind = library_kind(entry)
        spec = read_thing(book, Report(), name, ABILITY if kind is None else kind, entry.like(None))
        told += describe(book, s, c, roster.add_thing(s, spec, c.index))
    return told


def list_library(book: Rulebook, seat: Seat) -> list[Event]:
    """What can be had by name. The creatures are for the narrator."""
    lists: dict[str, list[str]] = {}
    for name in sorted(book.library):
        lists.setdefault(book.library.kind_of(name) or "thing", []).append(name)
    lines = [
        f"{kind.capitalize()}s: {', '.join(names)}.".replace("ys:", "ies:")
        for kind, names in lists.items()
    ]
    if seat.is_narrator and book.bestiary:
        lines.append(f"Creatures, for gm spawn: {', '.join(sorted(book.bestiary))}.")
    return [Event(line, RULE) for line in lines or ["These rules have no library."]]


def speeds_and_senses(c: Creature) -> list[Event]:
    sheet = c.sheet
    speeds = [f"{MODES[mode]} {feet} ft" for mode, feet in enumerate(sheet.speeds) if feet]
    listed = {
        "Speeds": speeds + ["hover"] * ("hover" in sheet.words),
        "Senses": [f"{name} {feet} ft" for name, feet in sheet.senses.items()],
    }
    return [Event(f"{label}: {', '.join(each)}.", RULE) for label, each in listed.items() if each]


def describe(book: Rulebook, s: State, c: Creature, item: int) -> list[Event]:
    spec = s.things[item].spec
    try:
        lines = account_of(s, c, item)
        lines += at_higher_levels(book, s, c, item, lines) + choices_of(s, c, item)
    except RulesLoop:  # Using it will be refused, with the loop's name.
        lines = []
    for power in spec.powers:
        verb = "cast" if power.kind == SPELL else "use"
        price = f" ({power.cost[CHARGES]} of its uses)" if power.cost.get(CHARGES) else ""
        lines.append(f"its owner can {verb} {power.name}{price}")
    heading = (
        f"{spec.name} ({', '.join(facts(book, s, c, spec, bool(lines)))}). {spec.text}".strip()
    )
    told = [Event(heading, RULE)]
    for line in lines:
        words = line.lstrip()
        sentence = capitalised(words) + ("" if words[-1] in ".:?" else ".")
        told.append(Event(sentence, RULE, 1 + (len(line) - len(words)) // len(INDENT)))
    return told + small_print(book, s, spec)


def in_full(book: Rulebook, s: State, c: Creature, item: int) -> list[Event]:
    """With the reaction of its name, which is all that some things do."""
    spec = s.things[item].spec
    name = "" if spec.solid else spec.base
    texts = [x.text for x in s.rules.actions if x.timing == AS_REACTION and x.name == name]
    return describe(book, s, c, item) + [Event(text.strip(), RULE, 1) for text in texts if text]


def small_print(book: Rulebook, s: State, spec: Spec) -> list[Event]:
    """The conditions that came off the shelf with it, which no page lists, and its house ruling."""
    shelved, named = book.shelves.sections.get("conditions", {}), s.rules.condition_named
    threats = dict.fromkeys(threat.rpartition(" ")[2] for threat in spec.threats)
    own = [named[name] for name in threats if name in shelved and name in named]
    lines = [f"{x.name.capitalize()}: {x.text}" for x in own if x.shown and x.name != spec.name]
    entry = book.library[spec.base].entries() if spec.base in book.library.taken else {}
    lines += [f"House ruling: {entry['house'].text().strip()}"] if "house" in entry else []
    return [Event(line, RULE, 1) for line in lines]


def at_higher_levels(
    book: Rulebook, s: State, c: Creature, item: int, told: list[str]
) -> list[str]:
    """What first changes with the level."""
    spec = s.things[item].spec
    usual = [*facts(book, s, c, spec, True), *told]
    for level in list(spec.costs)[1:3]:
        lines = [*facts(book, s, c, spec, True, level), *account_of(s, c, item, level)]
        if changed := [line.strip().removesuffix(":") for line in lines if line not in usual]:
            whole = next((line for line in changed if "half" not in line), changed[0])
            return [f"at level {level}: {whole.rpartition(': ')[2]}"]
    return []


def choices_of(s: State, c: Creature, item: int) -> list[str]:
    f, pick = s.blank.roles(), s.things[item].spec.pick
    if pick is None:
        return []
    f.me, f.item = c.index, item
    wanted = ", ".join(pick.among) if pick.wording is None else pick.wording.word(s, f)
    return [f'"as {chosen(s, f)}" chooses the creature{": " * bool(wanted)}{wanted}']


def facts(
    book: Rulebook, s: State, c: Creature, spec: Spec, is_used: bool, level: int = 0
) -> list[str]:
    """What it takes and how far it goes, and then its other plain numbers."""
    found = [KINDS[spec.kind]]
    takes_time = is_used or spec.kind == SPELL or "time" in spec.stated
    if spec.kind != WEAPON and spec.length > 1:
        found.append(span_of_time(spec.length * s.rules.round_seconds))
    elif spec.kind != WEAPON and not spec.solid and takes_time:
        found.append(spec.time if spec.spends == 1 else f"{spec.spends} {spec.time}")
    found += [name if amount == 1 else f"{amount} {name}" for name, amount in spec.cost.items()]
    if len(spec.costs) > 1:
        found.append(f"level {min(spec.costs)} to {max(spec.costs)}")
    found += [f"{spec.uses} {'use' if spec.uses == 1 else 'uses'}"] * bool(spec.uses)
    found += [f"while {WORKS[spec.works]}"] * bool(spec.works)
    found += ["needs attunement"] * (spec.attunement is not None)
    if spec.melee and spec.aimed and not (spec.sequence or spec.shape):
        found.append(f"reach {length_in_words(s, reach_of(s, s.blank, c, spec))}")
    found += [f"range {length_in_words(s, spec.range)}"] * (spec.range not in (0, spec.extent))
    found += [f"{length_in_words(s, spec.extent)} {spec.shape}"] * bool(spec.shape)
    for each in book.properties.values():
        if each.name in spec.stated and each.listed and not spec.values[each.index].is_false():
            f = s.blank.roles()
            f.values = {CHOSEN_LEVEL: level or min(spec.costs, default=spec.level)}
            f.me, value = c.index, spec.values[each.index]
            shown = " or ".join(value.words(s, f)) or str(value.num(s, f)) + " ft" * (
                each.kind == "distance"
            )
            usual = each.kind == "number" and value.num(s, f) == each.default.num(s, f)
            wording = each.told or each.name.replace("-", " ") + " {}" * (each.kind != "flag")
            fact = wording.replace("{}", shown)
            if not usual and not any(known.startswith(f"{fact} to ") for known in found):
                found.append(fact)
    return found
