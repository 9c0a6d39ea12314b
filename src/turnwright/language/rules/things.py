"""Reading weapons, items, spells, abilities, activities and areas against a rule set."""

import json
import re
from collections.abc import Iterator, Mapping

from turnwright.board.grid import SHAPES
from turnwright.engine.expressions.basics import TRUE, Word, Words, fixed_number
from turnwright.engine.expressions.items import OfOwner
from turnwright.engine.steps.status import Apply
from turnwright.language.files import limits, units
from turnwright.language.files.document import WHOLE, Fields, Node, Report, slug
from turnwright.language.rules.book import Rulebook
from turnwright.language.rules.expressions import Scope, Typed
from turnwright.language.rules.layering.layers import MERGED_DEPTH, merge
from turnwright.language.rules.layering.shelves import SCRIPTS
from turnwright.language.rules.picks import read_pick
from turnwright.language.rules.references import (
    read_budget_name,
    read_condition,
    read_condition_name,
    read_damage_type,
    read_duration,
)
from turnwright.language.rules.shorthand import without_plus
from turnwright.language.rules.steps import Names, Writer
from turnwright.language.syntax import vocabulary as v
from turnwright.language.syntax.keys import THING
from turnwright.model.rules import CHOSEN_LEVEL, FEET, Dice, Expr, Number, Program, Term
from turnwright.model.sheets import (
    ABILITY,
    CHARGES,
    ITEM,
    KINDS,
    RIDER,
    SIZES,
    SPELL,
    WEAPON,
    WORKS,
    Spec,
)

TORCHLIGHT = 40
TYPED_DAMAGE = re.compile(r"(.*[\s+d-]\d+|\d+) +([A-Za-z][\w-]*)")
UNNAMED = "this-thing"  # Its own name could be taken for a slip, as "charm" for "charmed".
THREATENING_KEYS = frozenset({"save", "damage"})  # Also as the last word of one.
THREATS = ("apply", "keep up", "inflict", "inflicts", "type", "tags")
GATHERED = {"more tags", "modifiers", "triggers"}  # What is implied is added to these.
BENEFITS = ("modifiers", "triggers", "confers", "spells", "abilities", "cast with")
AREA = re.compile(r"(\d{1,5})[ -]*(?:ft\.?|foot|feet|(zones?))?[ -]*(?:radius )?(\w+)")


def read_feet(node: Node) -> int:
    feet = units.feet(node.text())
    return (
        node.fail(f'"{node.text()}" is not a distance', "Write feet, such as 30.")
        if feet is None
        else feet
    )


def read_seconds(book: Rulebook, node: Node) -> int:
    seconds = units.seconds(node.text(), book.rules.round_seconds)
    return (
        node.fail(f'"{node.text()}" is not a time', units.TIME_HINT) if seconds is None else seconds
    )


def read_property(book: Rulebook, kind: str, node: Node) -> Expr:
    stats = book.rules.stat_named
    if kind == "number":
        whole = WHOLE.fullmatch(node.text()) or re.fullmatch(r"\d*\.\d+", node.text())
        if whole and "." in node.text():  # Such as a weight of half a pound.
            return Number(node.like(round(float(node.text()) + 0.499)).number())
        return Number(node.number()) if whole else Scope(book, node).bonus()
    if kind == "steps":
        return TRUE
    if kind == "distance":
        return Number(read_feet(node))
    if kind == "flag":
        return Number(int(node.flag()))
    if kind == "dice":
        return Scope(book, node).compile(v.DICE)
    if kind == "save" and slug(node.text()) in book.saves:
        return Word(book.saves[slug(node.text())])
    if kind in ("stat", "save"):
        return Word(stats[node.choice(stats, "stat")].name)
    if kind == "size":
        return Word(node.choice(SIZES, "size"))
    if kind == "conditions":
        return Words([read_condition_name(book, word) for word in node.words()])
    if kind == "words":
        return Words([word.name() for word in node.words()])
    if kind in ("text", "texts"):
        return Words([" ".join(item.text().split()) for item in node.items()])
    return Word(node.name())


def library_kind(entry: Node) -> int | None:
    """The one kind of thing that a library entry is for, if it says."""
    kind = entry.entries().get("kind")
    return None if kind is None else KINDS.index(kind.choice(KINDS[:RIDER], "kind"))


def in_library(book: Rulebook, name: str, kind: int) -> str:
    """The entry that a thing of this name and kind starts from, if there is one."""
    called = book.library.called(name) if kind != RIDER else []
    return next((x for x in called if library_kind(book.library[x]) in (None, kind)), "")


def has_steps(book: Rulebook, entry: Node) -> bool:
    if entry.entries().keys() & {"triggers", "spells", "abilities"}:
        return True
    declared = (book.properties.get(slug(key)) for key in entry.entries())
    return "do" in entry.entries() or any(x and x.kind in ("steps", "thing") for x in declared)


def gives_way(book: Rulebook, name: str, node: Node) -> bool:
    """Whether the thing is its author's own, though the library has one of that name."""
    entry = book.library[name].entries()
    given = {slug(key) for key in node.entries()}
    if "standalone" not in book.properties and Fields(node.entries()).flag("standalone"):
        return True
    if "unless given" in entry:
        return any(slug(word.text()) in given for word in entry["unless given"].words())
    # Steps would pass over a key that they do not read. So a thing that was written before its
    # entry came to the shelves goes on meaning the same.
    deeds = {slug(x.name) for x in book.properties.values() if x.aims or x.kind == "dice"}
    own = given.intersection([*deeds, "damage", "do"]).difference(map(slug, entry))
    is_scripted = not SCRIPTS.isdisjoint(map(slug, entry))
    return bool(own) and is_scripted and name in book.library.shelved


def thing_fields(book: Rulebook, report: Report, name: str, kind: int, node: Node) -> Fields:
    """The thing's keys, over those that the rule set's library has for it."""
    if isinstance(node.value, str) and not node.is_null:
        node = node.like({"damage" if re.match(r"\d*d?\d", node.value) else "text": node})
    if (listed := in_library(book, name, kind)) and not gives_way(book, listed, node):
        node = over_entry(book, listed, node)
    return on_base(book, kind, node).fields([*THING, *book.properties], f'"{name}"', report)


def over_entry(book: Rulebook, name: str, node: Node) -> Node:
    entry, own = book.library[name], ("clause", "house", "kind", "unless given", "also")
    shared = entry.like({key: n for key, n in entry.entries().items() if key not in own})
    return shared if node.is_null else merge(shared, node, MERGED_DEPTH - 1)


def on_base(book: Rulebook, kind: int, node: Node, seen: tuple[str, ...] = ()) -> Node:
    """The keys, over those of their `base`, and with the tags of both."""
    given = {} if node.is_null else node.entries()
    if "base" not in given or "base" in book.properties:
        return node
    word = given["base"]
    name = in_library(book, word.name(), kind)
    if not name:
        name = word.choice(book.library, "thing")
        word.fail(f'"{name}" is another kind of thing, so no {KINDS[kind]} is made from it')
    if name in seen:
        word.fail(f"these bases loop: {' -> '.join([*seen, name])}")
    base = on_base(book, kind, over_entry(book, name, word.like(None)), (*seen, name))
    tags = [w for each in (base.entries(), given) if "tags" in each for w in each["tags"].words()]
    own = {"tags": [*tags, word.like(name)], "base": base.entries().get("base", word.like(name))}
    return merge(merge(base, node, MERGED_DEPTH - 1), node.like(own), MERGED_DEPTH - 1)


def built_in(book: Rulebook, fields: Fields) -> Fields:
    """Without the keys that an author has declared, whose own meaning comes first."""
    return Fields({key: node for key, node in fields.items() if key not in book.properties})


def with_implied(book: Rulebook, fields: Fields, name: str = "") -> Fields:
    tags = [slug(tag.text()) for key in ("tags", "more tags") for tag in fields.words(key)]
    for word in dict.fromkeys([*fields, *tags, name]):
        if word in book.implied:
            implied = book.implied[word]
            both = built_in(book, implied).keys() & fields.keys() & GATHERED
            joined = {k: fields[k].like([*implied[k].items(), *fields[k].items()]) for k in both}
            fields = Fields(implied | fields | joined)
    return fields


def read_thing(book: Rulebook, report: Report, name: str, kind: int, node: Node) -> Spec:
    book.need(node.like({name: node}), "library" if kind != RIDER else "")
    spec = Spec(name, kind)
    fields = with_type_apart(book, thing_fields(book, report, name, kind, node))
    spec.source = json.dumps({"name": name, "kind": KINDS[kind], "thing": node.plain(blanks=False)})
    spec.stated = set(fields)
    spec.base = slug(built_in(book, fields).text("base", name))
    fields = with_implied(book, fields, name if kind != RIDER else "")
    with report.catching():
        spec.threats = sorted(set(_threats(book, fields, _choices(book, fields), set())))
    _read_steps(book, report, spec, fields)
    for read in (_read_basics, _read_damage, _read_time, _read_cost, _read_area, _read_benefits):
        with report.catching():
            read(book, spec, fields)
    spec.values = [declared.default for declared in book.properties.values()]
    for declared in book.properties.values():
        if declared.name not in fields:
            continue
        with report.catching():
            if declared.kind == "thing":
                rider = read_thing(book, report, name, RIDER, fields[declared.name])
                rider.tags |= spec.tags & {"magical"}
                spec.values[declared.index] = Number(len(spec.riders) + 1)
                spec.riders += [rider, *rider.riders]
            else:
                value = read_property(book, declared.kind, fields[declared.name])
                varies = declared.of_owner and not isinstance(value, Number)
                spec.values[declared.index] = OfOwner(value) if varies else value
    given = [book.properties[name] for name in fields if name in book.properties]
    spec.plain = not any(declared.effect for declared in given)
    harmful = {"damage", "sequence"} & spec.stated or any(declared.aims for declared in given)
    on_self = "on-self" in fields and fields["on-self"].plain() is True
    spec.aimed = bool(harmful) and not on_self and spec.shape != "aura"
    for declared in given:
        for test, cause in declared.requires.items():
            if Scope(book, cause.label).compile(v.TRUTH, test).linked(spec).is_false():
                report.add(fields[declared.name].label.mistake(cause.text()))
    return spec


def _choices(book: Rulebook, fields: Fields) -> list[str]:
    return [] if "choices" in book.properties else fields.names("choices")


def _threats(
    book: Rulebook, keys: Mapping[str, Node], choices: list[str], seen: set[str]
) -> Iterator[str]:
    """One that comes only with one of the thing's choices has that word and a space before it."""
    for key, node in keys.items():
        yield from THREATENING_KEYS.intersection(key.split()[-1:])
        called = book.own_steps.get(key) or (key == "do" and node.value)
        if isinstance(called, str) and called not in seen and _is_particular(book, called):
            yield from _threats(book, {"": book.procedures[called]}, choices, {*seen, called})
        for part in node.value if isinstance(node.value, list) else [node]:
            if isinstance(part.value, dict) and key == "options":
                for option, steps in part.value.items():
                    lead = f"{slug(option)} " * (slug(option) in choices)
                    yield from (lead + each for each in _threats(book, {"": steps}, [], seen))
            elif isinstance(part.value, dict):
                yield from _threats(book, part.value, choices, seen)
            elif key in THREATS and isinstance(part.value, str):
                yield from map(slug, part.value.split(","))


def _is_particular(book: Rulebook, procedure: str) -> bool:
    """A shelved one holds part of a thing's own steps. A chapter's serves things of every sort."""
    return procedure in book.procedures and ("procedures", procedure) in book.taken


def _read_steps(book: Rulebook, report: Report, spec: Spec, fields: Fields) -> None:
    """The library's steps are compiled once. Any others belong to the thing."""
    names = [n for each in (spec.name, spec.base) if (n := in_library(book, each, spec.kind))]
    for key, node in fields.items():
        if key != "do" and (key not in book.properties or book.properties[key].kind != "steps"):
            continue
        if name := next((n for n in names if node in book.library[n].entries().values()), ""):
            shared_key = f"library.{name}" + ("" if key == "do" else f".{key}")
            if shared_key not in book.rules.programs:
                clause = book.cite(name, Fields(book.library[name].entries()))
                writer = Writer.of(book, Program(shared_key, name), clause)
                writer.names = Names(own=True)
                writer.body(node)
            spec.blocks[key] = book.rules.programs[shared_key]
        else:
            spec.blocks[key], parts = Program(key, spec.name), book.parts
            Writer(book, spec.blocks[key], "", report, spec, Names(own=True)).body(node)
            book.parts = parts  # The rule set outlives the thing.


def _read_basics(book: Rulebook, spec: Spec, fields: Fields) -> None:
    spec.text = " ".join(fields["text"].text().split()) if "text" in fields else ""
    spec.tags = {word.name() for word in fields["tags"].words()} if "tags" in fields else set()
    spec.tags |= {word.name() for word in built_in(book, fields).words("more tags")}
    spec.tags |= {spec.name, KINDS[spec.kind]} | ({"magical"} if spec.kind == SPELL else set())
    spec.solid = spec.kind == ITEM or (spec.kind == WEAPON and not {"natural", "spell"} & spec.tags)
    spec.hands = fields.number("hands", 1, least=0)
    spec.reach = read_feet(fields["reach"]) if "reach" in fields else -1
    spec.range = read_feet(fields["range"]) if "range" in fields else 0
    if "range" in fields and "zone" in fields.text("range").lower():
        spec.range = max(spec.range, FEET)  # A range of 0 is none, but 0 zones is one's own.
    spec.melee = spec.reach >= 0 or not spec.range
    if "light" in fields or "lit" in fields:
        spec.light = read_feet(fields["light"]) if "light" in fields else TORCHLIGHT
        spec.stated.add("light")
    if "dim" in fields and "dim" not in book.properties:  # An author's own name comes first.
        spec.dim = read_feet(fields["dim"])
        if "light" not in fields:
            fields["dim"].label.fail('"dim" is how far a light goes beyond its "light"')
    spec.sequence = (
        [word.name() for word in fields["sequence"].words()] if "sequence" in fields else []
    )
    spec.choices = _choices(book, fields)
    if "creature" in fields and "creature" not in book.properties:
        spec.pick = read_pick(book, fields["creature"])
    if "until" in fields or "lasts" in fields:
        spec.duration = read_duration(book, fields.get("until") or fields["lasts"])


def with_type_apart(book: Rulebook, fields: Fields) -> Fields:
    """`damage: 1d8+3 slashing` as its two keys. No expression ends in a number and a name."""
    given = fields.get("damage")
    found = given and isinstance(given.value, str) and TYPED_DAMAGE.fullmatch(given.value.strip())
    if not given or not found or re.fullmatch(r"d\d+|ft", found[2]):
        return fields
    kind = given.like(found[2])
    read_damage_type(book, kind)
    return Fields(fields | {"damage": given.like(found[1]), "type": kind})


def _read_damage(book: Rulebook, spec: Spec, fields: Fields) -> None:
    terms: list[Term] = []
    parts = [fields]
    for extra in fields.listed("extra"):
        given = extra.fields(["damage", "type"], '"extra"', report := Report())
        parts.append(with_type_apart(book, given))
        report.close()
    for part in parts:
        if "damage" in part:
            dice = Scope(book, part["damage"]).compile(v.DICE)
            if not isinstance(dice, Dice):
                part["damage"].fail("damage is dice and numbers added together, such as 1d8+3")
            kind = part["type"].name() if "type" in part else ""
            for term in dice.terms:
                term.kind = kind
            terms += dice.terms
            if sum(term.count for term in terms) > limits.DICE:
                part["damage"].fail(f"a roll can have up to {limits.DICE} dice")
    spec.damage = Dice(terms)
    spec.type = fields["type"].name() if "type" in fields else ""


def _read_time(book: Rulebook, spec: Spec, fields: Fields) -> None:
    spec.time = book.rules.budgets[0].name if book.rules.budgets else "free"
    if "time" in fields:
        node = fields["time"]
        count, _, unit = node.text().partition(" ")
        if count.isdecimal() and unit:
            spec.length, node = node.like(count).number(1), node.like(unit)
        seconds = units.seconds(fields["time"].text(), book.rules.round_seconds)
        if seconds is not None:
            spec.length = max(1, -(-seconds // book.rules.round_seconds))
        else:
            spec.time = read_budget_name(book, node, ["action", "free"])
    spec.budget = book.budgets.get(spec.time)
    spec.time = spec.budget.name if spec.budget else spec.time
    if "takes" in fields:
        spec.length = max(1, -(-read_seconds(book, fields["takes"]) // book.rules.round_seconds))
    spec.spends = fields.number("spends", 1, least=0)
    spec.uses = fields.number("uses", least=0)
    spec.pool = fields["pool"].name() if "pool" in fields else ""


def _read_cost(book: Rulebook, spec: Spec, fields: Fields) -> None:
    given = fields.entries("cost")
    cost = {slug(name): amount for name, amount in given.items()}
    if "level" in fields and str(fields["level"].value).isdecimal():
        spec.level = fields["level"].number()
    if "charges" in built_in(book, fields):
        if "granter" not in fields:
            fields["charges"].label.fail(
                '"charges" is for a spell or ability that a thing gives', 'Its own are its "uses".'
            )
        cost[CHARGES] = fields["charges"]
    if "levels" in fields and "levels" not in book.properties:
        low, _, high = fields["levels"].text().replace("-", " to ").partition(" to ")
        lowest = fields["levels"].like(low).number(1, limits.LEVELS)
        for level in range(lowest, fields["levels"].like(high).number(lowest, limits.LEVELS) + 1):
            spec.costs[level] = {name: _amount_at(book, node, level) for name, node in cost.items()}
        spec.cost = spec.costs[lowest]
        return
    spec.cost = {name: amount.number(0) for name, amount in cost.items()}
    for name, amount in spec.cost.items():
        ladder, _, rung = name.rpartition("-")
        if ladder in book.ladders and rung.isdecimal() and not spec.costs:
            rest = {other: n for other, n in spec.cost.items() if other != name}
            for level in range(int(rung), max(int(rung), book.ladders[ladder]) + 1):
                spec.costs[level] = rest | {f"{ladder}-{level}": amount}


def _amount_at(book: Rulebook, node: Node, level: int) -> int:
    scope = Scope(book, node, bound={CHOSEN_LEVEL: Typed(Number(level), v.NUMBER)})
    amount = fixed_number(scope.compile(v.NUMBER).linked(Spec("", RIDER)))
    if amount is None or amount < 0:
        node.fail(f"a cost is a number from 0 up, which can depend only on {CHOSEN_LEVEL}")
    return amount


def _read_area(book: Rulebook, spec: Spec, fields: Fields) -> None:
    if "area" in fields:
        node = fields["area"]
        found = AREA.fullmatch(node.text().lower())
        if not found:
            node.fail(f'"{node.text()}" is not an area', "Write it as 20 ft sphere, or 30 ft cone.")
        shape = "sphere" if found[3] == "radius" else found[3]
        spec.extent = int(found[1]) * units.FEET[found[2] or "ft"]
        spec.shape = node.like(shape).choice(SHAPES, "shape")
        spec.range = spec.range or spec.extent
        if "width" in fields and spec.shape == "line":
            spec.width = min(read_feet(fields["width"]), spec.extent) // FEET
    if "widens" in fields and "widens" not in book.properties:
        if not spec.shape:
            fields["widens"].fail('"widens" needs an "area"')
        spec.widens = read_feet(fields["widens"])
    if "tall" in fields and "tall" not in book.properties:
        if spec.shape != "sphere":
            fields["tall"].fail('"tall" needs an "area" that is a sphere')
        spec.tall = read_feet(fields["tall"])
    if "spreads" not in book.properties and fields.flag("spreads"):
        spec.spreads = spec.shape == "sphere" or fields["spreads"].fail("only a sphere spreads")


def _read_benefits(book: Rulebook, spec: Spec, fields: Fields) -> None:
    fields, report = built_in(book, fields), Report()
    spec.granter = slug(fields.text("granter"))
    spec.works = WORKS.index(fields.choice("while", WORKS[1:]))
    for key in (key for key in fields if key in BENEFITS and not spec.works):
        fields[key].label.fail(f'"{key}" needs "while"', "Add while: worn, held or carried.")
    if spec.works and not spec.solid and WORKS[spec.works] != "carried":
        hint = "A trait or a natural attack is always there: write while: carried."
        fields["while"].label.fail('"while" is for a thing that can be carried', hint)
    if "attunement" in fields:
        test = Scope(book, fields["attunement"]).compile(v.TRUTH)
        spec.attunement = None if test.is_false() else test
    spec.confers = [read_condition(book, word) for word in fields.words("confers")]
    if terms := {key: fields[key] for key in ("modifiers", "triggers") if key in fields}:
        # They are the terms of an effect, so they are read as a step would have them.
        program, parts = Program("while", spec.name), book.parts
        step = fields["while"].like([{"apply": UNNAMED, **terms}])
        Writer(book, program, "", report, spec, Names(own=True)).body(step)
        made = (each.terms for each in program.steps if isinstance(each, Apply))
        spec.benefits, book.parts = next(made, None), parts
        for modifier in spec.benefits.modifiers if spec.benefits else ():
            modifier.label = modifier.label.replace(UNNAMED, spec.name)
        for each in spec.programs.values():
            each.title = each.title.replace(UNNAMED, spec.name)
    for key, kind in (("spells", SPELL), ("abilities", ABILITY)):
        for name, node in by_name(fields[key], report).items() if key in fields else ():
            spec.powers.append(_read_power(book, report, spec, fields, name, kind, node))
    report.close()


def _read_power(
    book: Rulebook, report: Report, giver: Spec, fields: Fields, name: str, kind: int, node: Node
) -> Spec:
    """A spell that a thing gives is named for both, so that its owner can know it as well."""
    keys: dict[str, object] = {"granter": giver.name}
    if kind == SPELL:
        keys |= {"charges": 1} if giver.uses else {}
        keys |= fields.entries("cast with")
        if in_library(book, name, SPELL) or not node.plain():
            keys |= {"base": node.label.like(name), "cost": {}}
        name = f"{name}-from-{giver.name}"
    own = {} if node.is_null else node.entries()
    if "charges" in own and not giver.uses:
        own["charges"].label.fail(f'"{giver.name}" has no "uses" for these charges')
    return read_thing(book, report, name, kind, node.like(keys | own))


def by_name(node: Node, report: Report) -> dict[str, Node]:
    """Things by name, whether they are written as a mapping or as a list of names."""
    if isinstance(node.value, dict):
        return node.named(report)
    entries: dict[str, Node] = {}
    for word in node.words():
        if isinstance(word.value, dict):
            entries |= word.named(report)
        else:
            entries[word.like(without_plus(word.text())).name()] = entry = word.like({})
            entry.key = word
    return entries
