"""JSON Schemas for editors, made from the tables that the loader checks files against."""

from typing import Any

from turnwright.encounters.creatures import STANDING
from turnwright.encounters.encounter import ENCOUNTER
from turnwright.encounters.sheets.reading import SHEET
from turnwright.engine.steps.definition import Keys
from turnwright.importers.maps.furnishing import LIGHT, MAP
from turnwright.importers.maps.sites import SITE
from turnwright.language.rules import Rulebook
from turnwright.language.rules.shapes import BARE_KEY, RULE_SHAPES, step_keys
from turnwright.language.syntax import keys
from turnwright.language.syntax.keys import THING

Schema = dict[str, Any]
DRAFT = "http://json-schema.org/draft-07/schema#"  # The newest that editors fully support.
SCALAR: Schema = {"type": ["string", "number", "boolean", "null"]}
NUMBER: Schema = {"type": ["number", "string", "null"], "pattern": r"^\s*[-+\u2212\u2013]?\d+\s*$"}
FLAG: Schema = {"enum": [True, False, "yes", "no", "on", "off", None]}
# What a rule set's property holds, where that is not one scalar.
PROPERTY_KINDS = {
    "flag": "flag",
    "thing": "thing",
    "steps": "steps",
    "words": "words",
    "texts": "words",
    "conditions": "words",
}
BARE_STEPS = ("none", "maybe text")
SCALARS = (
    *("text", "template", "expression", "scalar", "dice", "time", "distance", "duration"),
    *("group", *BARE_STEPS),
)
LISTS = ("words", "numbers", "forms", "square")


def either(*schemas: Schema) -> Schema:
    return {"anyOf": list(schemas)}


def mapping(values: Schema) -> Schema:
    return {"type": ["object", "null"], "additionalProperties": values}


def one_or_more(item: Schema) -> Schema:
    return either({"type": "array", "items": item}, item)


def of_type(kind: str) -> Schema:
    if kind.startswith("map:"):
        return mapping(of_type(kind.removeprefix("map:")))
    if kind.startswith("list:"):
        return one_or_more(of_type(kind.removeprefix("list:")))
    if "|" in kind:
        choices = kind.split("|")
        return {"enum": [*dict.fromkeys(choices + [c.replace(" ", "-") for c in choices]), None]}
    if kind in SCALARS:
        return SCALAR
    if kind in LISTS:
        return one_or_more(SCALAR)
    return {"number": NUMBER, "flag": FLAG}.get(kind) or {"$ref": f"#/definitions/{kind}"}


def of_table(table: Keys, others: Schema | bool = False) -> Schema:
    """A mapping with these keys. Editors offer the proper spelling, and accept the other."""
    described = {
        key: {"description": text, "allOf": [of_type(kind)]} for key, (kind, text) in table.items()
    }
    respelt = {
        f"^{key.replace('-', ' ').replace(' ', '[-_ ]')}$": of_type(kind)
        for key, (kind, _) in table.items()
        if not key.isalnum()
    }
    schema = {"type": ["object", "null"], "properties": described, "additionalProperties": others}
    return schema | ({"patternProperties": respelt} if respelt else {})


def _step(book: Rulebook) -> Schema:
    bare = {
        "enum": [name for name, step in book.steps.items() if step.holds in BARE_STEPS] + [None]
    }
    steps = []
    for name in book.steps:
        spellings = dict.fromkeys([name, name.replace(" ", "-")])
        named = either(*({"required": [spelling]} for spelling in spellings))
        table = step_keys(book, name)
        if name in book.own_steps:
            table |= {k: ("argument", text) for k, (kind, text) in table.items() if kind == "steps"}
        steps.append(of_table(table) | {"type": "object"} | named)
    # `do` with steps of its own stands for `then`.
    inline = {
        ("do" if key == "then" else key): kind for key, kind in step_keys(book, "then").items()
    }
    return either(bare, *steps, of_table(inline) | {"type": "object", "required": ["do"]})


def _definitions(book: Rulebook, closed: bool) -> dict[str, Schema]:
    """Things and creatures also take the keys that the rule set declares."""
    found = {shape: of_table(table) for shape, table in RULE_SHAPES.items()}
    for shape, key in BARE_KEY.items():
        found[shape] = either(found[shape], of_type(RULE_SHAPES[shape][key][0]))
    declared = {
        name: (PROPERTY_KINDS.get(each.kind, "scalar"), each.text)
        for name, each in book.properties.items()
    }
    stats = dict.fromkeys(book.rules.stat_named, ("number", "One of its stats."))
    powers = {key: ("things", text) for key, (kind, text) in THING.items() if kind == "map:thing"}
    words, thing = of_type("words"), of_table(declared | THING | powers, not closed)
    things = either(mapping(of_type("thing")), words)
    gear = {key: ("things", text) for key, (kind, text) in STANDING.items() if kind == "map:thing"}
    scripted = keys.PROCEDURE | declared | THING | powers
    scripted["unless given"] = ("words", "A thing with any of these keys takes nothing from here.")
    return found | {
        "requirement": either(found["requirement"], SCALAR),
        "formula": either(found["formula"], SCALAR),
        "parameter": either(found["parameter"], SCALAR),
        "step": _step(book),
        "steps": one_or_more(of_type("step")),
        "options": either(words, mapping(of_type("steps"))),
        "handful": either(SCALAR, mapping(either(SCALAR, of_type("die")))),
        "counts": either(words, mapping(either(words, mapping(words)))),
        "outcomes": either(words, mapping(SCALAR)),
        "argument": either(of_type("steps"), {"type": "string"}),  # Or a parameter's name.
        "cost": either(words, mapping(SCALAR)),
        "ways": either(of_type("cost"), {"type": "array", "items": either(SCALAR, of_type("way"))}),
        "thing": either(thing, SCALAR),
        "things": things,
        "gifts": one_or_more(either(SCALAR, mapping({}))),
        "amount": either(SCALAR, mapping(SCALAR)),
        "classes": either(SCALAR, mapping(NUMBER)),
        "level": either(words, of_type("gives")),
        "tiers": either(words, mapping(words)),
        "kit": one_or_more(of_type("gear")),
        "scripted": of_table(scripted, True),
        "extra": of_table({key: THING[key] for key in ("damage", "type")}),
        "creature": of_table(stats | SHEET | STANDING | gear, False if closed else NUMBER),
        "initiative": either(
            SCALAR, of_table({"at": ("number", "Its count."), "text": ("text", "A reminder.")})
        ),
        "skills": either(words, mapping(NUMBER)),
        "notes": mapping(SCALAR) | {"type": ["object", "string", "null"]},
        "from": either(
            SCALAR, of_table({"file": ("text", "Its file."), "name": ("text", "Its name there.")})
        ),
        "map": either(words, of_table(MAP) | {"additionalProperties": True}),
        "squares": one_or_more(of_type("square")),
        "zone": either(words, of_table(SITE)),
        "light": of_table(LIGHT),
        "rules-file": of_table(keys.FILE | {"library": ("map:scripted", keys.FILE["library"][1])}),
        "rules": either({"type": "string"}, of_type("rules-file")),
    }


def rules_schema(book: Rulebook) -> Schema:
    definitions = _definitions(book, closed=False)
    about = {"$schema": DRAFT, "title": "A Turnwright rules file"}
    return about | definitions["rules-file"] | {"type": "object", "definitions": definitions}


def encounter_schema(book: Rulebook, closed: bool) -> Schema:
    """When `closed`, it is for this rule set alone, and takes no keys that only others declare."""
    table = {
        key: ("things", text) for key, (kind, text) in ENCOUNTER.items() if kind == "map:thing"
    }
    return {
        "$schema": DRAFT,
        "title": "A Turnwright encounter",
        **of_table(ENCOUNTER | table),
        "type": "object",
        "required": ["rules", "creatures"],
        "definitions": _definitions(book, closed),
    }
