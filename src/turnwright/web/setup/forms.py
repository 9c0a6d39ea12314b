"""The forms of a rule set, made from the tables that its files are checked against."""

import re
from collections.abc import Iterable
from functools import lru_cache

from turnwright.board.treks import MODES
from turnwright.encounters.characters import origins
from turnwright.encounters.characters.plans import CHARACTER
from turnwright.encounters.creatures import BELONGINGS, BOTS
from turnwright.encounters.encounter import ENCOUNTER
from turnwright.encounters.sheets.reading import SHEET
from turnwright.engine.steps.definition import Keys
from turnwright.importers.maps.furnishing import LIGHT, MAP
from turnwright.importers.maps.sites import SITE
from turnwright.language.files.document import Fields, Node, slug
from turnwright.language.files.sides import FOES
from turnwright.language.rules import Rulebook
from turnwright.language.rules.layering.shelves import Shelves
from turnwright.language.rules.readers.actions import STANDING
from turnwright.language.rules.shapes import RULE_SHAPES, step_keys
from turnwright.language.syntax.characters import CLASS
from turnwright.language.syntax.keys import THING
from turnwright.model.rules import AS_REACTION, RESTS
from turnwright.model.sheets import KINDS, PARTY, SIZES
from turnwright.table.shelves import all_names
from turnwright.web.setup.shapes import FormKey, Forms, Named
from turnwright.web.setup.tidying import CREATURE
from turnwright.web.setup.wording import help_text, label_of, plain, rating, titled

# The list that a key's words, or the names under it, are picked from.
AMONG = {
    "creature": {
        **dict.fromkeys(("features", "feats", "without", "kept"), "features"),
        **dict.fromkeys(("resistances", "vulnerabilities", "immunities"), "damage-types"),
        **dict.fromkeys(("conditions", "condition-immunities"), "conditions"),
        **dict.fromkeys(("resources", "max-resources", "restored-by", "regains"), "resources"),
        **dict.fromkeys(("skills", "expertise"), "skills"),
        **dict.fromkeys(("monster", "character"), "creatures"),
        **{key: key for key in ("stats", "saves", "senses", "speeds", "reactions", "tags")},
        **{key: key for key in BELONGINGS},
        "side": "sides",
        "class": "classes",
        "race": "races",
        "bot": "bots",
        "best-scores": "saves",
        "next-to": "cast",
    },
    "thing": {
        "type": "damage-types",
        "time": "budgets",
        "cost": "resources",
        "tags": "tags",
        "more tags": "tags",
        "confers": "conditions",
        "sequence": "own",
        "base": "library",
        "spells": "spells",
        "abilities": "abilities",
        "creatures": "cast",
    },
    "extra": {"type": "damage-types"},
    "step": dict.fromkeys(("apply", "clear", "inflict"), "conditions"),
    "encounter": {"items": "items", "order": "cast", "options": "options"},
}
BY_KIND = {"stat": "stats", "save": "saves", "skill": "skills", "conditions": "conditions"}
# Where a table's kind is wider than what the key can hold.
NARROWER = {
    "restored-by": f"map:{'|'.join(RESTS)}",
    "reactions": f"map:{'|'.join(STANDING)}",
    "bot": "|".join(BOTS),
}
_FIGURE = re.compile(r"(?:^|[{,] *|^ +)(cr|level|side): *\"?((?:[^,}\n\"])+)", re.M)


def forms_of(book: Rulebook) -> Forms:
    lists = _lists(book)
    shapes = {
        "encounter": _entries("encounter", ENCOUNTER),
        "creature": _creature(book),
        "thing": _thing(book, lists),
        "extra": _entries("extra", {key: THING[key] for key in ("damage", "type")}),
        "map": _entries("map", MAP),
        "light": _entries("light", LIGHT),
        "zone": _entries("zone", SITE),
        "initiative": _entries(
            "initiative", {"at": ("number", ""), "text": ("text", "")}, raw=True
        ),
        "stats": _stats(book),
        "options": _options(book),
    }
    for name in ("modifier", "trigger", "pick", "lent"):
        shapes[name] = _entries(name, RULE_SHAPES[name], raw=True)
    for name in book.steps:
        shapes[f"step {name}"] = _entries("step", step_keys(book, name), raw=True)
    if not book.rules.phase_seconds:
        shapes["encounter"] = [
            each.model_copy(update={"kind": "fight|between"}) if each.key == "start" else each
            for each in shapes["encounter"]
        ]
    rules = book.rules
    return Forms(title=rules.title, text=rules.text, titles=book.titles, shapes=shapes, lists=lists)


def _entries(shape: str, table: Keys, raw: bool = False) -> list[FormKey]:
    """In the `raw` ones, a key such as `at` or `do` has a meaning of its own."""
    among = AMONG.get(shape, {})
    return [
        FormKey(
            key=key,
            label=titled(key) if raw else label_of(key),
            kind=NARROWER.get(key, kind) if shape == "creature" else kind,
            text=help_text(text),
            among=among.get(key, ""),
        )
        for key, (kind, text) in table.items()
    ]


def _creature(book: Rulebook) -> list[FormKey]:
    """Where a rule set has a stat of a key's name, the key is that stat."""
    stats = book.rules.stat_named
    unused = {"from", *(key for key in CREATURE if key in stats and key not in SHEET)}
    unused |= {key for key in CHARACTER if key in stats or not (book.classes or book.races)}
    unused |= set() if book.bestiary else {"monster", "character"}
    unused |= set() if book.rules.has_hp else {"hp", "max-hp", "hp-dice"}
    entries = _entries("creature", {k: x for k, x in CREATURE.items() if k not in unused})
    for each in entries:
        each.usual = stats[each.key].default if each.key in stats and each.key != "max-hp" else None
    return entries + [
        FormKey(
            key=track.name,
            label=f"{titled(track.name)} {'left' if track.counts_down else 'marked'}",
            kind="number",
            text="At the start.",
            among="main",
        )
        for track in book.rules.tracks
    ]


def _thing(book: Rulebook, lists: dict[str, list[Named]]) -> list[FormKey]:
    entries = {each.key: each for each in _entries("thing", THING)}
    for name, declared in book.properties.items():
        words = book.sections["properties"][name].names("among")
        among = BY_KIND.get(declared.kind) or AMONG["thing"].get(name, "")
        if len(words) == 1 and words[0] in (*lists, "areas"):
            among = words[0]
        elif words:
            among = f"among {name}"
            lists[among] = _options_of(word for word in words if word not in BELONGINGS)
        kind = {"size": "|".join(SIZES), "conditions": "words"}.get(declared.kind, declared.kind)
        label, text = label_of(name), help_text(declared.text)
        entries[name] = FormKey(key=name, label=label, kind=kind, text=text, among=among)
    return list(entries.values())


def _stats(book: Rulebook) -> list[FormKey]:
    """`among` is "main" for those that every sheet shows."""
    sizes = {track.size.name: f"{titled(track.name)} boxes" for track in book.rules.tracks}
    return [
        FormKey(
            key=stat.name,
            label=sizes.get(stat.name) or label_of(stat.name),
            kind="number",
            text=help_text(_text(book.sections["stats"].get(stat.name, Fields()).get("text"))),
            among="main" if stat.name in sizes or (stat.shown and stat.derived is None) else "",
            usual=stat.default if stat.derived is None else None,
        )
        for stat in sorted(book.rules.stats, key=lambda stat: not stat.rolled)
        if stat.name not in SHEET or stat.name in CHARACTER
    ]


def _options(book: Rulebook) -> list[FormKey]:
    return [
        FormKey(
            key=name,
            label=titled(name),
            kind="flag" if isinstance(usual, bool) else "number",
            text=help_text(_text(book.sections["options"].get(name, Fields()).get("text"))),
            usual=usual,
        )
        for name, usual in book.rules.options.items()
    ]


def _text(node: Node | None) -> str:
    return " ".join(node.value.split()) if node and isinstance(node.value, str) else ""


def _options_of(names: Iterable[str]) -> list[Named]:
    return [Named(id=name, label=label_of(name)) for name in dict.fromkeys(names)]


@lru_cache(maxsize=4)
def _shelved_figures(shelves: Shelves) -> dict[tuple[str, str], dict[str, str]]:
    """By the look of their lines, since parsing a whole library would take seconds."""
    found: dict[tuple[str, str], dict[str, str]] = {}
    for section in ("creatures", "library", "features"):
        for name, held in shelves.sections.get(section, {}).items():
            for number, card in held:
                text = shelves.sources[number].text[card[2] : card[3]]
                figures = dict(reversed(_FIGURE.findall(text)))
                sentence = re.search(r"(?m)^ {4}text: *[\">]?-?\s*(.*(?:\n {5,}\S.*)*)", text)
                figures["text"] = " ".join(sentence[1].rstrip('"').split()) if sentence else ""
                found.setdefault((section, name), {}).update(figures)
    return found


def _described(book: Rulebook, section: str, names: Iterable[str]) -> list[Named]:
    shelved, written = _shelved_figures(book.shelves), book.named(section)
    options = []
    for name in sorted(names):
        own = written[name].value if name in written else {}
        own = own if isinstance(own, dict) else {}
        figures = shelved.get((section, name), {}) | {slug(k): _text(n) for k, n in own.items()}
        if section == "creatures":
            hint = rating(figures["cr"]) if figures.get("cr") else ""
            hint = titled(PARTY) if slug(figures.get("side", "")) == PARTY else hint
        else:
            level = figures.get("level", "").strip()
            rank = f"Level {level}. " if level.isdecimal() else ""
            hint = f"{rank}{help_text(figures.get('text', ''))}".strip()
        options.append(Named(id=name, label=titled(name, book.titles), hint=hint[:200]))
    return options


def _lists(book: Rulebook) -> dict[str, list[Named]]:
    rules, library = book.rules, book.library
    hidden = {each.name for each in rules.conditions if not each.shown}
    reactions = [action.name for action in rules.actions if action.timing == AS_REACTION]
    costs = (x.entries().get("cost") for x in library.taken.values() if isinstance(x.value, dict))
    spent = [name for cost in costs if cost and isinstance(cost.value, dict) for name in cost.value]
    names: dict[str, Iterable[str]] = {
        "damage-types": [*sorted(book.damage_types), *(x.name for x in rules.tracks)],
        "conditions": (name for name in all_names(book, "conditions") if name not in hidden),
        "resources": [
            *map(slug, spent),
            *(name for name, shown in rules.counters.items() if shown),
        ],
        "skills": rules.skills,
        "stats": (stat.name for stat in rules.stats),
        "saves": book.saves.values() or (stat.name for stat in rules.stats if stat.rolled),
        "senses": rules.senses,
        "speeds": MODES[1:],
        "reactions": ["default", *reactions, *book.shelves.names("reactions")],
        "tags": sorted(book.tags - set(KINDS)),
        "sides": [PARTY, FOES],
        "budgets": [*(budget.name for budget in rules.budgets if budget.shown), "free"],
        "classes": origins.playable(book.classes),
        "races": origins.races_by_name(book.races),
        "library": library,
    }
    lists = {key: _options_of(each) for key, each in names.items()}
    for each in lists["classes"]:
        table = origins.entry(book.classes, each.id, CLASS)
        lists[f"subclasses {each.id}"] = _options_of(table.by_key("subclasses"))
    for key, kind in BELONGINGS.items():
        of_kind = (name for name in library if library.kind_of(name) in ("", KINDS[kind]))
        lists[key] = _described(book, "library", of_kind)
    lists["creatures"] = _described(book, "creatures", book.bestiary)
    for key, is_party in (("characters", True), ("monsters", False)):
        lists[key] = [x for x in lists["creatures"] if (slug(x.hint) == PARTY) == is_party]
    lists["features"] = _described(book, "features", all_names(book, "features"))
    lists["steps"] = [
        Named(id=name, label=titled(name), hint=plain(help_text(step.text)))
        for name, step in book.steps.items()
    ]
    return lists
