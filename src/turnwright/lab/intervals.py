"""95% intervals, for shares, means and paired differences."""

from collections import Counter
from dataclasses import dataclass
from math import sqrt

Z = 1.959963984540054


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float

    @property
    def width(self) -> float:
        return self.high - self.low

    @property
    def excludes_zero(self) -> bool:
        return self.low > 0 or self.high < 0

    def as_data(self, name: str) -> dict[str, float]:
        return {name: self.value, "low": self.low, "high": self.high}

    def as_difference(self) -> dict[str, float]:
        return self.as_data("difference") | {"shown": self.excludes_zero}


def share(count: int, total: int) -> Estimate:
    """Wilson's interval, which stays honest when one side nearly always wins."""
    value, pull = count / total, Z * Z / total
    middle = (value + pull / 2) / (1 + pull)
    reach = Z * sqrt(value * (1 - value) / total + pull / total / 4) / (1 + pull)
    low, high = 0.0 if count == 0 else middle - reach, 1.0 if count == total else middle + reach
    return Estimate(value, low, high)


def mean(histogram: Counter[int]) -> Estimate:
    """Student's interval. A little spread is added, so a few equal numbers are no certainty."""
    total = histogram.total()
    freedom = max(1, total - 1)
    values = sum(value * times for value, times in histogram.items())
    squares = sum(value * value * times for value, times in histogram.items())
    variance = (total * (squares + 1) - values * values) / (total * freedom)
    t = Z + (Z**3 + Z) / (4 * freedom) + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * freedom**2)
    reach = t * sqrt(variance / total)
    return Estimate(values / total, values / total - reach, values / total + reach)


def paired_difference(gained: int, lost: int, total: int) -> Estimate:
    """Bonett and Price's interval. Only the pairs that came out differently widen it."""
    up, down = (gained + 1) / (total + 2), (lost + 1) / (total + 2)
    reach = Z * sqrt((up + down - (up - down) ** 2) / (total + 2))
    return Estimate(
        (gained - lost) / total, max(-1.0, up - down - reach), min(1.0, up - down + reach)
    )
