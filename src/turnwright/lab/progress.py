"""How long work says how far it has got."""

from collections.abc import Callable

Progress = Callable[[int, int], None] | None  # Called with what is done, and the goal.
