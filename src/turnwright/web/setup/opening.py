"""Making a draft of an encounter's files, and laying uploaded rules or a map into one."""

from contextlib import suppress
from pathlib import Path as FilePath

from turnwright.encounters.blocks.stock import STOCK_KEYS, stock_entry
from turnwright.encounters.encounter import ENCOUNTER
from turnwright.encounters.portraits import inlined
from turnwright.encounters.sources import Importer
from turnwright.importers.maps import MAP, MAP_LIMIT, check_rows_survived
from turnwright.language.files.document import Node, Report, from_data, slug
from turnwright.language.files.mistakes import InvalidFile
from turnwright.language.files.parcels import WRITTEN, Parcel, encounter_in, parcel_of
from turnwright.language.rules import Rulebook, compile_rules, find_layers
from turnwright.language.rules.layering.layers import SHELF, rules_data
from turnwright.web.errors import Denied
from turnwright.web.setup import maps
from turnwright.web.setup.draft import CAST, Data, Draft, listed
from turnwright.web.setup.reading import NAME, inherited
from turnwright.web.setup.tidying import respelt, tidy_creature, tidy_table, tidy_things
from turnwright.web.setup.wording import warning_of
from turnwright.web.store import Store

LATER = "Rules files, maps and creatures are added once an encounter is open."


def uploaded_encounter(parcel: Parcel, name: str) -> Node:
    """Whoever picks the wrong file is told which to pick, and not how to mend its YAML."""
    try:
        return encounter_in(parcel, name)
    except InvalidFile:
        if len(parcel.files) > 1 or any(x.lower().endswith(WRITTEN) for x in parcel.files):
            raise
        message = f"{name} is not an encounter, which is a .yaml file, or a .zip that holds one."
        raise Denied(422, "invalid", f"{message} {LATER}") from None


def open_encounter(store: Store, node: Node) -> Draft:
    """What a form can mend is let in. Faulty rules are not, since the forms are made from them."""
    given = respelt(node, ENCOUNTER) if isinstance(node.value, dict) else {}
    if "rules" not in given:
        message = f"{node.source.name} is not an encounter, as it names no rules."
        raise Denied(422, "invalid", f"{message} {LATER}")
    check_rows_survived(node)
    draft, importer = Draft({}), Importer(None)
    book = compile_rules(find_layers(given["rules"], None))
    for key, each in given.items():
        kind = ENCOUNTER.get(key, ("", ""))[0]
        if key == "rules":
            take_rules(store, draft, book, each)
        elif each.is_null:
            continue
        elif key == "map":
            _open_map(store, draft, each, importer)
        elif key in CAST:
            named = each.named(report := Report())
            report.close()
            draft.encounter[key] = {x: adopt(draft, book, x, named[x], importer) for x in named}
        elif kind == "map:thing":
            draft.encounter[key] = tidy_things(book, each)
        else:
            draft.encounter[key] = listed(each.plain()) if kind == "words" else tidy_table(each)
    draft.encounter.setdefault("creatures", {})
    return draft


def take_rules(store: Store, draft: Draft, book: Rulebook, node: Node) -> None:
    """Keep the files that the rules were read from, and none that only came with them."""
    parcel = parcel_of(node)
    own = [layer.name.removesuffix(SHELF) for layer in book.layers if not layer.bundled]
    files = {name: parcel.files[name] for name in own if parcel and name in parcel.files}
    draft.files = store.put_blob(Parcel(files).zipped()) if files else ""
    if isinstance(node.value, dict):
        draft.encounter["rules"] = rules_data(node)
    else:
        draft.encounter["rules"] = book.top.name if files else slug(node.text())


def adopt(draft: Draft, book: Rulebook, name: str, node: Node, importer: Importer) -> Data:
    """A creature in the draft's spelling. One from a file no longer needs that file."""
    keys = {slug(key) for key, each in node.entries().items() if not each.is_null}
    for key, each in node.entries().items():
        if slug(key) == "picture" and not each.is_null:
            node = node.like(node.entries() | {key: inlined(importer, each)})
    if "from" in keys and not keys.intersection(STOCK_KEYS):
        whole, warnings = inherited(book, name, node, importer)
        whole = {key: value for key, value in whole.items() if slug(key) != "from" and value != []}
        draft.warnings[name] = [warning_of(name, each.cause) for each in warnings]
        return tidy_creature(book, "", from_data(whole, NAME))
    with suppress(InvalidFile):
        # One that goes by its id would stop doing so when it was given hit points or a name.
        if not keys.intersection(STOCK_KEYS) and (stock := stock_entry(book, name, node)):
            node = node.like({"monster": stock[0].text(), **node.entries()})
    return tidy_creature(book, name, node)


def _open_map(store: Store, draft: Draft, node: Node, importer: Importer) -> None:
    given = respelt(node, MAP) if isinstance(node.value, dict) else {"rows": node}
    drawn: Data = {}
    if "file" in given:
        maps.import_map(store, draft, *importer.content(given.pop("file"), MAP_LIMIT))
    if "picture" in given:
        maps.import_picture(store, draft, *importer.content(given.pop("picture"), MAP_LIMIT))
    if "rows" in given:
        drawn["rows"] = maps.rows_in(given.pop("rows"))
    if "zones" in given and isinstance(given["zones"].value, dict):
        drawn["zones"] = {slug(x): _zone(n) for x, n in given.pop("zones").entries().items()}
    rest = {key: each.plain() for key, each in given.items()}
    draft.encounter["map"] = draft.encounter.get("map", {}) | drawn | rest


def _zone(node: Node) -> Data:
    """It can be no more than its links."""
    zone: Data = tidy_table(node) if isinstance(node.value, dict) else {"links": node.plain()}
    return zone | {"links": [slug(str(each)) for each in listed(zone.get("links"))]}


def rules_in(parcel: Parcel) -> str:
    """The file that the others lie under, or are chapters of."""
    names = [x for x in parcel.files if x.lower().endswith(WRITTEN)]
    if len(parcel.files) == 1:
        return next(iter(parcel.files))
    # An index is nearer the top than its chapters, and a shelf is not worth parsing.
    depth = min((name.count("/") for name in names), default=0)
    nodes = {name: parcel.node(name) for name in names if name.count("/") == depth}
    keys = {x: respelt(n, ()) if isinstance(n.value, dict) else {} for x, n in nodes.items()}
    named = {
        FilePath(word.text()).stem
        for own in keys.values()
        for key in own.keys() & {"extends", "chapters"}
        for word in own[key].words()
    }
    tops = [
        x for x in nodes if keys[x] and "rules" not in keys[x] and FilePath(x).stem not in named
    ]
    tops = [x for x in tops if keys[x].keys() & {"extends", "chapters", "shelves"}] or tops
    if len(tops) != 1:
        found = f"several rule sets here: {', '.join(tops[:5])}" if tops else "no rule sets here"
        raise Denied(422, "invalid", f"There are {found}. Pick one, with the files that it names.")
    return tops[0]
