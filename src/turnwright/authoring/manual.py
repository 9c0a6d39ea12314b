"""The parts of the manual that are made from the source: `python -m turnwright.authoring.manual`.

It writes docs/rules/, and fills each `<!-- table: NAME -->` ... `<!-- end -->` of the other pages.
"""

import re
import sys
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from turnwright.authoring.checking import load_rules
from turnwright.authoring.describing import game_page, library_page, title_of
from turnwright.authoring.pages import Block, Heading, Table, as_markdown
from turnwright.encounters.creatures import STANDING
from turnwright.encounters.encounter import ENCOUNTER
from turnwright.encounters.sheets.reading import SHEET
from turnwright.engine.steps.catalogue import STEPS
from turnwright.engine.steps.definition import ROLES, Definition, Keys
from turnwright.language.files.document import read_file, slug
from turnwright.language.rules import bundled_rules
from turnwright.language.syntax import characters, keys
from turnwright.language.syntax import vocabulary as v
from turnwright.language.syntax.difficulty import DIFFICULTY
from turnwright.language.syntax.movement import MOVEMENT
from turnwright.model.wording import capitalised

REGION = re.compile(r"(<!-- table: ([\w -]+) -->\n).*?(<!-- end -->)", re.DOTALL)
WITH_TABLES = ("rule-language/*.md", "encounters.md")
NOTICE = "<!-- Made by `python -m turnwright.authoring.manual`. Change the rule set, not this. -->"


def _kind(kind: str) -> str:
    outer, _, inner = kind.rpartition(":")
    inner = ", ".join(f"`{word}`" for word in inner.split("|")) if "|" in inner else inner
    return {"map": f"name: {inner}", "list": f"list of {inner}"}.get(outer, inner)


def _keys(table: Keys) -> list[Block]:
    """The keys that every entry shares are described once, under CITED."""
    own = {k: x for k, x in table.items() if table is keys.CITED or keys.CITED.get(k) != x}
    rows = [[f"`{key}`", _kind(kind), text] for key, (kind, text) in own.items()]
    shared = [f"`{key}`" for key in table if key not in own]
    return [
        Table(["Key", "Value", "Meaning"], rows),
        *[f"Also {', '.join(shared)}."] * bool(shared),
    ]


def _step(step: Definition) -> list[Block]:
    own = {key: x for key, x in step.keys.items() if ROLES.get(key) != x}
    value = f" It is one of {_kind(step.holds)}." * ("|" in step.holds)
    roles = f" It takes the roles {_kind('|'.join(ROLES))}." * (own != step.keys)
    return [step.text + value + roles, *(_keys(own) if own else [])]


def _words(table: Mapping[str, v.Entry]) -> list[Block]:
    alike: dict[int, list[str]] = {}
    for name, entry in table.items():
        alike.setdefault(id(entry), []).append(name)
    rows = []
    for names in alike.values():
        entry = table[names[0]]
        takes = f"({', '.join(entry.takes)})" if entry.takes else ""
        written = ", ".join(f"`{name}{takes}`" for name in names)
        rows.append([written, entry.result + ", can be set" * entry.settable, entry.text])
    return [Table(["Name", "Type", "Meaning"], rows)]


def _meanings(table: Mapping[str, str]) -> list[Block]:
    return [Table(["Name", "Meaning"], [[f"`{name}`", text] for name, text in table.items()])]


def _special_functions() -> list[Block]:
    pairs = (text.partition(": ")[::2] for text in v.SPECIAL_FUNCTIONS.values())
    return _meanings({call: capitalised(text) for call, text in pairs})


def _properties(name: str) -> list[Block]:
    """Those that this rule set itself declares."""
    known = load_rules(name).properties
    own = _own_entries(name)["properties"]
    return _keys({key: (known[slug(key)].kind, known[slug(key)].text) for key in own})


def _parameters(step: str) -> list[Block]:
    """Those of a step that the bundled rules define."""
    book = load_rules("monsters")
    definition, own = book.steps[step], book.parameters[book.own_steps[step]]
    texts = {key: text for key, (_, text) in definition.keys.items()} | {step: definition.text}
    return _keys({each.key: (each.kind, texts[each.key]) for each in own})


def _own_entries(name: str) -> dict[str, list[str]]:
    """What a rule set and its chapters give in each section."""
    book = load_rules(name)
    found: dict[str, list[str]] = {}
    for layer in book.layers[book.layers.index(book.top) :]:
        for section, node in layer.node().entries().items():
            if keys.FILE[section][0].startswith("map:"):
                found.setdefault(section, []).extend(node.entries())
    return found


def _foundations() -> list[Block]:
    """What each of the rule sets that are there to be extended adds or changes."""
    files = {name: read_file(path).entries() for name, path in _bundled(games=False).items()}
    page: list[Block] = []
    for name in sorted(files, key=lambda name: len(load_rules(name).layers)):
        parents = files[name]["extends"].words() if "extends" in files[name] else []
        extends = f", which extends {' and '.join(p.text() for p in parents)}" * bool(parents)
        rows = [
            [section, ", ".join(f"`{entry}`" for entry in entries)]
            for section, entries in _own_entries(name).items()
        ]
        page += [Heading(name + extends, 4), Table(["Section", "Entries"], rows)]
    return page


def _bundled(games: bool) -> dict[str, Path]:
    found = bundled_rules().items()
    if games:
        return {name: path for name, path in found if "name" in read_file(path).entries()}
    return {
        name: path
        for name, path in found
        if path.parent.name != "homebrew" and "name" not in read_file(path).entries()
    }


def tables() -> dict[str, Callable[[], list[Block]]]:
    of_keys = {name: x for name, x in vars(keys).items() if name.isupper() and name[0] != "_"}
    of_keys |= {"ENCOUNTER": ENCOUNTER, "SHEET": SHEET, "STANDING": STANDING, "ROLES": ROLES}
    of_keys |= {"MOVEMENT": MOVEMENT, "DIFFICULTY": DIFFICULTY}
    of_keys |= {n: x for n, x in vars(characters).items() if n.isupper() and n[0] != "_"}
    of_words = {name: x for name, x in vars(v).items() if name.isupper() and isinstance(x, dict)}
    return {
        **{name: partial(_keys, table) for name, table in of_keys.items()},
        **{name: partial(_words, table) for name, table in of_words.items()},
        **{f"step {name}": partial(_step, step) for name, step in STEPS.items()},
        "SLOTS": partial(_meanings, keys.SLOTS),
        "GROUPS": partial(_meanings, v.GROUPS),
        "SPECIAL_FUNCTIONS": _special_functions,
        **{f"{name} properties": partial(_properties, name) for name in bundled_rules()},
        **{f"{step} step": partial(_parameters, step) for step in ("save", "inflict")},
        "stages": lambda: _meanings(load_rules("combat").stages),
        "foundations": _foundations,
    }


def generated(docs: Path) -> dict[Path, str]:
    """Each page that is made from the source, wholly or in part, as it should be."""
    makers = tables()
    pages = {
        path: REGION.sub(
            lambda found: f"{found[1]}\n{as_markdown(makers[found[2]]())}\n{found[3]}",
            path.read_text(encoding="utf-8"),
        )
        for pattern in WITH_TABLES
        for path in docs.glob(pattern)
    }
    index = [NOTICE, "", "# The bundled games", "", "`turnwright rules NAME` prints the same.", ""]
    games = _bundled(games=True)
    for name in sorted(games, key=lambda name: (games[name].parent.name == "homebrew", name)):
        book = load_rules(name)
        pages[docs / "rules" / f"{name}.md"] = f"{NOTICE}\n\n{as_markdown(game_page(book))}"
        index.append(f"- [{title_of(book)}]({name}.md): `rules: {name}`")
        if book.shelves.own().places and book.shelves.names("library"):
            listed = as_markdown(library_page(book))
            pages[docs / "rules" / f"{name}-library.md"] = f"{NOTICE}\n\n{listed}"
            index[-1] += f", and [its library]({name}-library.md)"
    return pages | {docs / "rules" / "README.md": "\n".join(index) + "\n"}


def regenerate(docs: Path) -> None:
    pages = generated(docs)
    (docs / "rules").mkdir(exist_ok=True)
    for path in set((docs / "rules").glob("*.md")) - set(pages):
        if path.read_text(encoding="utf-8").startswith(NOTICE):
            path.unlink()
    for path, text in pages.items():
        path.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    regenerate(Path(sys.argv[1] if len(sys.argv) > 1 else "docs"))
