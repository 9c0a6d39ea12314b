"""What every result can do: print as tables, and give itself as data, CSV or a page."""

import csv
import io
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

from turnwright.lab.intervals import Estimate
from turnwright.language.files.mistakes import printable
from turnwright.language.files.writing import Output

Cell = str | int | float | None
Charts = Iterator[tuple[str, Any]]


@dataclass(frozen=True)
class Table:
    header: list[str]
    rows: list[list[str]]
    words: int = 1  # The columns that hold words come first; the rest hold numbers.
    ends_in_words: bool = False

    def is_words(self, column: int) -> bool:
        return column < self.words or (self.ends_in_words and column == len(self.header) - 1)

    def __str__(self) -> str:
        rows = [[printable(cell) for cell in row] for row in (self.header, *self.rows)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        return "\n".join(
            "  ".join(
                cell.ljust(widths[n]) if self.is_words(n) else cell.rjust(widths[n])
                for n, cell in enumerate(row)
            ).rstrip()
            for row in rows
        )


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
        from turnwright.lab.report import page

        tables = [table for table in self.tables() if table.rows]
        Output(path, f"{self.maker} --report").write(
            page(self.heading(), self.charts(), tables, self.notes()).encode()
        )


def _inert(cell: Cell) -> Cell:
    """A spreadsheet runs text that looks like a formula."""
    if not isinstance(cell, str):
        return cell
    text = printable(cell)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def percent(estimate: Estimate, sign: str = "", unit: str = "%") -> list[str]:
    """The value and its interval, to as many places as the interval deserves."""
    places = 1 if estimate.width >= 0.01 else 2 if estimate.width >= 0.001 else 3
    value, low, high = (
        f"{number * 100:{sign}.{places}f}{unit}"
        for number in (estimate.value, estimate.low, estimate.high)
    )
    return [value, f"{low} to {high}"]


def decimal(estimate: Estimate, sign: str = "") -> list[str]:
    return [f"{estimate.value:{sign}.2f}", f"{estimate.low:{sign}.2f} to {estimate.high:{sign}.2f}"]


def chance(share: float) -> str:
    """For a sentence. Only what always happened is 100%, and only what never did is 0%."""
    text = f"{share:.0%}"
    return {"0%": "under 1%", "100%": "over 99%"}.get(text, text) if 0 < share < 1 else text


def listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
