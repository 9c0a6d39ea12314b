"""Products of worths and chances. Compiled, `*` is slow on one below 0 or of over 30 bits."""

from typing import Final

from mypy_extensions import i64

LARGEST_AMOUNT: Final = 1 << 38
LARGEST_FACTOR: Final = 1 << 23


def scaled(amount: int, times: int, over: int) -> int:
    """`amount * times // over`, exactly, however large they are."""
    if -LARGEST_AMOUNT < amount < LARGEST_AMOUNT and -LARGEST_FACTOR < times < LARGEST_FACTOR:
        if 0 < over < LARGEST_AMOUNT:
            product: i64 = amount
            product *= times
            return product // over
    return amount * times // over
