"""Saying what to install."""

from collections.abc import Iterator
from contextlib import contextmanager


class MissingExtra(ImportError):
    """An optional library is not installed, or is too old."""


@contextmanager
def needing(extra: str, purpose: str) -> Iterator[None]:
    """Wrap the imports of an extra's libraries."""
    try:
        yield
    except ImportError as error:
        message = f'{purpose} needs the {extra} extra: pip install "turnwright[{extra}]"'
        raise MissingExtra(message, name=error.name) from error
