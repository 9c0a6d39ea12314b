"""Telling from a file's content which format it is in."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from turnwright.importers.statblocks.block import StatBlock, Unreadable
from turnwright.importers.statblocks.formats import (
    fantasy_statblocks,
    fifth_edition_database,
    five_e_tools,
    foundry,
    improved_initiative,
    open5e,
    pasted,
    roster,
    sheets,
)
from turnwright.importers.statblocks.formats.record import Record
from turnwright.importers.statblocks.source import Source

_FORMATS = (
    "It reads 5e-database, Open5e, Improved Initiative, Foundry dnd5e actors, 5etools homebrew,"
    " Fantasy Statblocks notes, a stat block with Armor Class and Hit Points lines, and a table"
    " with a Name column."
)
_JSON = re.compile(r"\s*(?:\{\s*[\"'}/]|\[\s*(?:[{\"\]\d]|\[\s*[\[{\]]|$))")
_YAML = re.compile(
    r"""^(?:- |  )?["']?(?:(?:system|creatures|abilities|fields|stats)["']?:\s*(?:$|[\[{#])"""
    r"""|hit_points["']?:)""",
    re.M,
)


def read_blocks(source: Source) -> list[StatBlock]:
    blocks = _read_workbook(source) if sheets.is_workbook(source.data) else _read_text(source)
    if not blocks and not source.in_folder:
        raise source.invalid("no creature found in this file", _FORMATS)
    return blocks


def _read_workbook(source: Source) -> list[StatBlock]:
    blocks = []
    for name, rows in sheets.workbook_sheets(source).items():
        found = roster.read(rows, source)
        if rows and not found:
            source.warnings.append(f'{source.name}: skipped the sheet "{name}": no Name column')
        blocks += found
    return blocks


def _read_text(source: Source) -> list[StatBlock]:
    if _JSON.match(bare := _unwrapped(source.text)):
        return _read_data(source.json(bare), source)
    if notes := fantasy_statblocks.notes_in(source):
        vault = fantasy_statblocks.Vault(source, [note for note, _ in notes])
        return [
            _attempt(partial(vault.read, note), note.text("name", "monster"), line)
            for note, line in notes
        ]
    if rows := sheets.delimited_rows(source, roster.header_score):
        return roster.read(rows, source)
    if _YAML.search(source.text):
        return _read_data(source.yaml(source.text), source)
    return [
        _attempt(partial(pasted.read, lines), lines[0].text[:60], lines[0].number)
        for lines in pasted.split(source.text)
    ]


def _unwrapped(text: str) -> str:
    """The text without a code fence around it or comments above it, with its lines in place."""
    opening = re.match(r"(?:\s*+(?://|#|```)[^\n]*+)*+", text)
    start = opening.end() if opening else 0
    return "\n" * text.count("\n", 0, start) + text[start:].rstrip().removesuffix("```")


def _attempt(read: Callable[[], StatBlock], name: str, line: int = 0) -> StatBlock:
    try:
        block = read()
    except Unreadable as fault:
        block = StatBlock(name, fault=str(fault))
    block.line = line
    return block


def _read_data(data: object, source: Source) -> list[StatBlock]:
    own = Record(data).child("creatures").raw
    if own and all(_is_own(one) for one in own.values()):
        return [_own_creature(str(key), Record(one)) for key, one in own.items()]
    rows = _rows(data, source)
    has_parts = any(row.text("model") == "api_v2.creature" for row in rows)
    parts = open5e.parts_by_creature(rows, source) if has_parts else {}
    blocks = []
    known = False
    for row in rows:
        if row.text("model") in open5e.PART_MODELS:
            continue
        record = row.child("fields") if "fields" in row else row
        read = _reader(record, source, parts.get(str(row.get("pk")), []))
        known |= read is not None
        if read:
            blocks.append(_attempt(read, record.text("name")))
        else:
            blocks.append(
                StatBlock(record.text("name"), fault="it has no hit points or armor class")
            )
    if rows and not blocks and not source.in_folder:
        cause = "this file has only parts of Open5e creatures"
        raise source.invalid(cause, "Import Creature.json, with this file beside it.")
    return blocks if known else []


def _is_own(creature: object) -> bool:
    """Fantasy Statblocks also has `hp` and `ac`, but lists its scores and its paragraphs."""
    record = Record(creature)
    listed = any(isinstance(record.get(key), list) for key in ("stats", "actions", "traits"))
    return isinstance(creature, dict) and not ("ac" in record and listed)


def _own_creature(key: str, record: Record) -> StatBlock:
    """A creature of an encounter, or one that `turnwright import` has already written out."""
    given = {str(name): value for name, value in record.raw.items() if name != "name"}
    return StatBlock(record.text("name") or key, given=given, finished=True)


def _rows(data: object, source: Source) -> list[Record]:
    """The would-be creatures: alone, in a list, in an API's reply, or in a backup by key."""
    record = Record(data)
    if isinstance(data, list):
        return [Record(item) for item in data]
    if "fields" in record or _reader(record, source, []):
        return [record]
    if any(map(five_e_tools.recognises, record.children("monster"))):
        return record.children("monster")  # Beside them are spells and items, which have names too.
    rows: list[Record] = []
    for key, value in record.raw.items():
        # Improved Initiative's backups hold each creature as a string of JSON.
        if isinstance(value, str) and "Creatures." in str(key):
            with suppress(Unreadable):
                value = source.embedded_json(value, str(key))
        items = map(Record, value if isinstance(value, list) else [value])
        rows += [item for item in items if "name" in item or "fields" in item]
    return rows


def _reader(record: Record, source: Source, parts: list[Record]) -> Callable[[], StatBlock] | None:
    if foundry.recognises(record):
        return partial(foundry.read, record)
    if five_e_tools.recognises(record):
        return partial(five_e_tools.read, record)
    if improved_initiative.recognises(record):
        return partial(improved_initiative.read, record)
    if open5e.is_version_2(record):
        return partial(open5e.read_version_2, record, parts)
    if open5e.is_version_1(record):
        return partial(open5e.read_version_1, record, source)
    if fifth_edition_database.recognises(record):
        return partial(fifth_edition_database.read, record)
    if fantasy_statblocks.recognises(record):
        return partial(fantasy_statblocks.read, record)
    return None
