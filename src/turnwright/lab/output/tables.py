"""Tables and numbers, as the lab prints them."""

from dataclasses import dataclass

from turnwright.lab.intervals import Estimate
from turnwright.language.files.mistakes import printable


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
