"""What every result can do: print as tables, and give itself as data, CSV or a page."""

import csv
import io
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, ClassVar

from turnwright.lab.intervals import Estimate
from turnwright.lab.output.tables import Table
from turnwright.language.files.mistakes import printable
from turnwright.language.files.writing import Output

Cell = str | int | float | None
Charts = Iterator[tuple[str, Any]]


class Result(ABC):
    maker: ClassVar[str]  # The command that gives such a result.

    @abstractmethod
    def heading(self) -> list[str]:
        """The title, then what was played or what it came to."""

    @abstractmethod
    def tables(self) -> list[Table]: ...

    @abstractmethod
    def notes(self) -> list[str]: ...

    @abstractmethod
    def as_data(self) -> dict[str, Any]:
        """What `--json` prints."""

    @abstractmethod
    def rows(self) -> list[Sequence[Cell]]:
        """A header, and the rows of a spreadsheet."""

    @abstractmethod
    def charts(self) -> Charts:
        """Each chart, with its caption. Only this loads the library that draws them."""

    def __str__(self) -> str:
        heading, notes = (
            "\n".join(map(printable, each)) for each in (self.heading(), self.notes())
        )
        tables = [str(table) for table in self.tables() if table.rows]
        return "\n\n".join(filter(None, [heading, *tables, notes]))

    def as_csv(self) -> str:
        text = io.StringIO()
        csv.writer(text, lineterminator="\n").writerows(map(_inert, row) for row in self.rows())
        return text.getvalue()

    def report(self, path: str | Path) -> None:
        """Write one page of charts and tables, which needs no other file and no network.

        It raises FileExistsError for a file that is not an earlier report of the same kind.
        """
        from turnwright.lab.output.report import page

        tables = [table for table in self.tables() if table.rows]
        Output(path, f"{self.maker} --report").write(
            page(self.heading(), self.charts(), tables, self.notes()).encode()
        )


def cells(value: Estimate | float | None) -> tuple[Cell, Cell, Cell]:
    if isinstance(value, Estimate):
        return value.value, value.low, value.high
    return value, None, None


def _inert(cell: Cell) -> Cell:
    """A spreadsheet runs text that looks like a formula."""
    if not isinstance(cell, str):
        return cell
    text = printable(cell)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
