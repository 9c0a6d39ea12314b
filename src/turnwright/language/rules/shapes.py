"""The type names of the key tables, and a walk over a rules file that follows them."""

from collections.abc import Iterator

from msgspec import Struct

from turnwright.engine.steps.definition import Keys
from turnwright.language.files.document import Fields, Node, Report, slug
from turnwright.language.rules.book import Rulebook
from turnwright.language.rules.sections import BARE, SECTIONS
from turnwright.language.rules.steps import name_step
from turnwright.language.syntax import characters, keys
from turnwright.language.syntax.difficulty import DIFFICULTY
from turnwright.language.syntax.movement import MOVEMENT

# What each section's entries are called, such as "budgets" -> "budget".
ENTRY_OF = {section: keys.FILE[section][0].removeprefix("map:") for section in SECTIONS}
RULE_SHAPES: dict[str, Keys] = {
    **{ENTRY_OF[section]: table for section, table in SECTIONS.items()},
    "rounds": keys.ROUNDS,
    "phases": keys.PHASES,
    "movement": MOVEMENT,
    "asking": keys.ASKING,
    "difficulty": DIFFICULTY,
    "modifier": keys.MODIFIER,
    "trigger": keys.TRIGGER,
    "lent": keys.LENT,
    "pick": keys.PICK,
    "die": keys.DIE,
    "gives": characters.GIVES,
    "class": characters.CLASS,
    "subclass": characters.SUBCLASS,
    "race": characters.RACE,
    "subrace": characters.SUBRACE,
    "choice": characters.CHOICE,
    "gear": characters.KIT,
    "formula": keys.FORMULA,
    "parameter": keys.PARAMETER,
    "way": keys.WAY,
    "requirement": keys.REQUIREMENT,
}
BARE_KEY = {ENTRY_OF[section]: key for section, key in BARE.items()}


class Part(Struct, frozen=True):
    """One mapping of a rule set: an entry, a trigger, a modifier, a way to pay, or a step."""

    shape: str
    name: str
    node: Node
    fields: Fields
    following: Node | None = None  # The next step of the same list.


def step_keys(book: Rulebook, name: str) -> Keys:
    step = book.steps[name]
    return {name: (step.holds, step.text), **step.keys, **keys.ANY_STEP}


def read_step(book: Rulebook, node: Node) -> tuple[str, Fields]:
    return name_step(book, node, Report())


def entries(book: Rulebook, section: str) -> Iterator[Part]:
    """A section's entries, with all that they inherit. Templates are left out."""
    for name, node in book.source.named(section, Report()).items():
        fields = Fields(book.declared[f"{section}.{name}"].entries())
        if not fields.flag("template"):
            yield Part(ENTRY_OF[section], name, node, fields)


def parts(book: Rulebook) -> Iterator[Part]:
    """Every part of a rule set that has compiled, each before those inside it."""
    for section in SECTIONS:
        for entry in entries(book, section) if section != "clauses" else ():
            yield from _within(book, entry, SECTIONS[section])
    blocks = {name: ("steps", "") for name, x in book.properties.items() if x.kind == "steps"}
    blocks["do"] = keys.THING["do"]
    own = ("triggers", "spells", "abilities")
    blocks |= {key: keys.THING[key] for key in own if key not in book.properties}
    yield from _things(book, book.library.taken, blocks)


def _things(book: Rulebook, named: dict[str, Node], blocks: Keys) -> Iterator[Part]:
    for name, node in named.items():
        if isinstance(node.value, dict):
            yield from _within(book, Part("thing", name, node, Fields(node.value)), blocks)


def _within(book: Rulebook, part: Part, table: Keys) -> Iterator[Part]:
    yield part
    for key, node in part.fields.items():
        kind = table.get(key, table.get(slug(key), ("", "")))[0]
        by_name = kind == "map:steps" or (kind == "options" and isinstance(node.value, dict))
        blocks = [node] if kind == "steps" else node.entries().values() if by_name else []
        if part.shape == "step" and isinstance(node.value, str) and node.value not in book.steps:
            continue  # A parameter's steps, handed on.
        for items in (block.items() for block in blocks):
            for item, following in zip(items, [*items[1:], None], strict=False):
                name, fields = read_step(book, item)
                step = Part("step", name, item, fields, following)
                yield from _within(book, step, step_keys(book, name))
        if kind == "ways":
            yield from (Part("way", part.name, node, way) for way in ways_in(node))
        elif kind == "map:thing" and part.shape == "thing" and isinstance(node.value, dict):
            yield from _things(book, node.value, table)
        elif kind.startswith("list:"):
            shape = kind.removeprefix("list:")
            for item in node.items():
                fields = item.fields(RULE_SHAPES[shape], "", Report())
                yield from _within(book, Part(shape, part.name, item, fields), RULE_SHAPES[shape])


def ways_in(cost: Node) -> list[Fields]:
    """A cost in its long form: a list of ways to pay."""
    if not (isinstance(cost.value, list) and any(isinstance(n.value, dict) for n in cost.value)):
        return [Fields(pay=cost)]
    return [
        way.fields(keys.WAY, "", Report()) if isinstance(way.value, dict) else Fields(pay=way)
        for way in cost.value
    ]
