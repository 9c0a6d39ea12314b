"""Uploads, and setting up for a program that holds the encounter itself.

Everything here reads it with no folder, so it can name no file.
"""

from typing import Any

from fastapi import APIRouter, Response

from turnwright.encounters import read_encounter
from turnwright.encounters.blocks.inheriting import Blocks
from turnwright.encounters.encounter import may_be_encounter
from turnwright.encounters.sources import Importer
from turnwright.importers.maps import check_rows_survived, grid_to_data, picture_type, read_map
from turnwright.language.files import limits
from turnwright.language.files.document import Report, from_data, read_yaml, slug
from turnwright.language.files.text import decode
from turnwright.language.rules import compile_rules, find_layers
from turnwright.language.rules.layering.layers import rules_data
from turnwright.language.rules.layering.mentions import mentions_in
from turnwright.table.seats import NARRATOR
from turnwright.table.views.state import show_state
from turnwright.web import shapes
from turnwright.web.errors import Denied
from turnwright.web.routes import drafting
from turnwright.web.routes.common import NARRATOR_ONLY, TheRoom, as_json, as_picture
from turnwright.web.routes.sending import FILE, FILES, Content, Files, Name
from turnwright.web.rulebook import describe, origins_of
from turnwright.web.setup.packing import as_yaml
from turnwright.web.setup.shapes import KeptImport
from turnwright.web.uploads import fetch, keep

router = APIRouter(tags=["setting up"], dependencies=NARRATOR_ONLY)
router.include_router(drafting.router)


@router.post("/uploads/creatures", openapi_extra=FILES)
def upload_creatures(files: Files, room: TheRoom) -> KeptImport:
    """Read and keep a bestiary, stat block or roster. `gm spawn ID from UPLOAD "ID"` uses it."""
    kept = room.uploads.keep_bestiary(*files)
    return KeptImport(id=kept.id, name=kept.name, when=kept.changed, **kept.about)


@router.post("/uploads/map", openapi_extra=FILE)
def upload_map(content: Content, name: Name, room: TheRoom) -> dict[str, Any]:
    """Read a Universal VTT file, rows of text, or a bare picture to lay under the grid."""
    if picture_type(content):
        return {"picture": keep(room.uploads.pictures, content), "warnings": []}
    read = read_map(content, name)
    picture = read.picture and keep(room.uploads.pictures, read.picture)
    data = grid_to_data(read.grid)
    return {"map": data, "picture": picture, "dark": read.dark, "warnings": read.warnings}


@router.post("/uploads/place", openapi_extra=FILE)
def upload_place(content: Content, name: Name, room: TheRoom) -> dict[str, Any]:
    """An encounter or a map, for `gm go UPLOAD`, which is what reads it."""
    return {"id": keep(room.uploads.sent, (name, content))}


@router.post("/uploads/yaml", openapi_extra=FILE)
def upload_yaml(content: Content, name: Name) -> Response:
    """An encounter or rules file as data."""
    if len(content) > limits.FILE_BYTES:
        raise Denied(413, "too-large", f"That is over the limit of {limits.FILE_BYTES:,} bytes.")
    node = read_yaml(decode(content, name), name)
    check_rows_survived(node)
    if not may_be_encounter(node):
        return as_json(rules_data(node))
    inline = {k: n for k, n in node.entries().items() if slug(k) == "rules"}
    rules = {key: rules_data(n) for key, n in inline.items() if isinstance(n.value, dict)}
    return as_json(node.plain() | rules)


@router.get("/uploads/pictures/{upload}", response_class=Response)
def uploaded_picture(upload: str, room: TheRoom) -> Response:
    """A picture that has been uploaded."""
    return as_picture(fetch(room.uploads.pictures, upload))


@router.post("/setup/creatures/{upload}/{creature}")
def adopt(upload: str, creature: str, given: shapes.Setup, room: TheRoom) -> dict[str, Any]:
    """An uploaded creature in an encounter file's form, less what its rules have no word for."""
    imported = room.uploads.bestiary(upload)
    if creature not in imported.creatures:
        raise Denied(404, "unknown", "There is no such creature in that upload.")
    node, report = from_data(given.encounter.get("rules"), "encounter"), Report()
    said = mentions_in(node.like(imported.creatures[creature]))
    book = compile_rules(find_layers(node, None), said)
    block = Blocks(book, report, room.uploads).adapt(node, imported.creatures[creature])
    warnings = [*imported.warnings_for(creature), *(each.cause for each in report.warnings)]
    return {"creature": block, "warnings": warnings}


@router.post("/setup/check")
def check(given: shapes.Setup) -> Response:
    """The encounter's rules, map and creatures as they would start. With no creature, it has
    the rule set's own, as `stock`, and its `classes`, `races` and `library`.
    """
    empty = not given.encounter.get("creatures")
    stand_in = {"creatures": {"nobody": {"hp": 1, "side": "party"}}} if empty else {}
    encounter = read_encounter(given.encounter | stand_in, None)
    s = encounter.state
    blocks = Blocks(encounter.book, Report(), Importer(None))
    book, shelved = encounter.book, encounter.book.shelves.names("creatures")
    return as_json(
        {
            "rules": describe(encounter.book),
            "stock": {
                name: {"monster": name}
                if name in shelved
                else blocks.adapt(book.bestiary[name], book.bestiary[name].plain())
                for name in (book.bestiary if empty else ())
            },
            **(origins_of(book) if empty else {}),
            "map": s.grid and grid_to_data(s.grid),
            "creatures": {} if empty else show_state(s, NARRATOR)["creatures"],
            "warnings": [warning.cause for warning in encounter.warnings],
        }
    )


@router.post("/setup/file", response_class=Response)
def file(given: shapes.Setup) -> Response:
    """The encounter as a YAML file."""
    read_encounter(given.encounter, None)
    return Response(as_yaml(given.encounter), media_type="application/yaml")
