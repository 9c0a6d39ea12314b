"""Getting rows of cells out of a workbook or delimited text."""

import csv
import io
import posixpath
import re
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import islice
from typing import TYPE_CHECKING
from xml.etree import ElementTree

from turnwright.importers.statblocks.source import MAX_BYTES, Source
from turnwright.language.files.text import MEGABYTE

if TYPE_CHECKING:
    from _csv import Reader

    from python_calamine import CalamineSheet

MAX_CELLS = 2_000_000
MAX_MERGES = 1_000
HEADER_ROWS = 50

Row = tuple[int, list[object]]  # its line, and its cells

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_CELL_NAME = re.compile(
    rb"""<(?:\w+:)?c [^<>]{0,200}?\br=["']([A-Z]{1,3})(\d{1,7})["'][^<>]{0,200}>"""
)


@dataclass
class _Marks:
    """What calamine does not tell of a sheet. Lines and columns count from 1."""

    hidden: set[int] = field(default_factory=set)  # The lines that are hidden or filtered out.
    errors: dict[tuple[int, int], str] = field(default_factory=dict)  # It reads these as empty.


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_EXCEL))


def workbook_sheets(source: Source) -> dict[str, list[Row]]:
    """The rows of each visible sheet, by its name."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        marks: dict[str, _Marks] = defaultdict(_Marks)
        if source.data.startswith(_ZIP):
            _check_cells(source)
            marks |= _marks(source)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(source.data))
        sheets: dict[str, list[Row]] = {}
        for sheet in workbook.sheets_metadata:
            if sheet.visible == SheetVisibleEnum.Visible:
                loaded = workbook.get_sheet_by_name(sheet.name, load_merged_cells=True)
                rows, unseen = _rows(loaded, marks[sheet.name].errors), marks[sheet.name].hidden
                sheets[sheet.name] = [row for row in rows if row[0] not in unseen]
                if lines := [str(line) for line, cells in rows if line in unseen and any(cells)]:
                    which = f'of the sheet "{sheet.name}": {", ".join(lines)[:200]}'
                    source.warnings.append(f"{source.name}: skipped the hidden rows {which}")
    except (
        CalamineError,
        zipfile.BadZipFile,
        zlib.error,
        RuntimeError,
        EOFError,
        OSError,
        ValueError,
        KeyError,
        ElementTree.ParseError,
    ) as error:
        cause = f"this workbook cannot be read: {error}"
        raise source.invalid(cause, "Save it again as .xlsx or CSV, with no password.") from None
    return sheets


def _rows(sheet: "CalamineSheet", errors: dict[tuple[int, int], str]) -> list[Row]:
    cells = sheet.to_python(skip_empty_area=False)
    rows: list[Row] = [(line, list(row)) for line, row in enumerate(cells, 1)]
    for (line, column), error in errors.items():
        if line <= len(rows) and column <= len(rows[line - 1][1]):
            rows[line - 1][1][column - 1] = error
    # A cell merged down several rows, such as a side, holds for each of them.
    for (top, left), (bottom, _) in (sheet.merged_cell_ranges or [])[:MAX_MERGES]:
        for _, row in rows[top + 1 : bottom + 1]:
            if left < len(row) and any(row):
                row[left] = rows[top][1][left]
    return rows


def _marks(source: Source) -> dict[str, _Marks]:
    with zipfile.ZipFile(io.BytesIO(source.data)) as archive:

        def elements(name: str, tag: str) -> list[ElementTree.Element]:
            return ElementTree.fromstring(archive.read(name)).findall(f".//{{*}}{tag}")

        links = elements("xl/_rels/workbook.xml.rels", "Relationship")
        targets = {link.get("Id"): link.get("Target", "") for link in links}
        sheets: dict[str, _Marks] = {}
        for sheet in elements("xl/workbook.xml", "sheet"):
            link = next((value for key, value in sheet.items() if key.endswith("}id")), None)
            marks = sheets[sheet.get("name", "")] = _Marks()
            line = 0
            for row in elements(posixpath.join("/xl", targets[link])[1:], "row"):
                line = int(row.get("r", line + 1))
                if row.get("hidden") in ("1", "true"):
                    marks.hidden.add(line)
                for place, cell in enumerate(row, 1):
                    value, kind = cell.findtext("{*}v"), cell.get("t")
                    unworked = cell.find("{*}f") is not None and not value and kind != "str"
                    if kind == "e" or unworked:
                        column = _column(cell.get("r", "").rstrip("0123456789").encode()) or place
                        marks.errors[line, column] = value or "#FORMULA!"
        return sheets


def _column(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(letters[::-1]))


def _check_cells(source: Source) -> None:
    """A sheet is loaded as a full rectangle, so one cell at XFD1048576 would exhaust memory."""
    with zipfile.ZipFile(io.BytesIO(source.data)) as archive:
        if "xl/workbook.xml" not in archive.namelist():
            raise ValueError("it is not in the .xlsx format")
        if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
            raise source.invalid(f"unpacked, it is over the limit of {MAX_BYTES // MEGABYTE} MB")
        for name in archive.namelist():
            content = archive.read(name)
            width = height = 0
            for cell in _CELL_NAME.finditer(content):
                # A cell that only has a style closes itself, and is not loaded.
                if not cell[0].endswith(b"/>"):
                    width, height = max(width, _column(cell[1])), max(height, int(cell[2]))
            if width * height > MAX_CELLS:
                cause = f"a sheet spans more than the limit of {MAX_CELLS:,} cells"
                raise source.invalid(cause, "Delete what lies far from the table.")


def delimited_rows(source: Source, score: Callable[[list[object]], int]) -> list[Row]:
    """The rows under whichever separator gives the best header; none if no header scores."""

    def best_header(separator: str) -> int:
        lines = islice(filter(str.strip, io.StringIO(source.text)), HEADER_ROWS)
        rows = (next(_reader(line[:10_000], separator), []) for line in lines)
        return max((score(list(row)) for row in rows), default=0)

    separator = max(",;\t|", key=best_header)
    if not best_header(separator):
        return []
    reader = _reader(source.text, separator)
    rows: list[Row] = []
    line = 1
    try:
        for cells in reader:
            rows.append((line, list(cells)))
            line = reader.line_num + 1
    except csv.Error as error:
        raise source.invalid(f"this row cannot be read: {error}", line=line) from None
    # An open quote swallows every row after it, which the csv module does not mind.
    if rows and source.text.count('"') % 2 and any("\n" in str(cell) for cell in rows[-1][1]):
        raise source.invalid("a quotation mark in this row is never closed", line=rows[-1][0])
    return rows


def _reader(text: str, separator: str) -> "Reader":
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
