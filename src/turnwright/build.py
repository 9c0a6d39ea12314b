"""Which build is running, judged by the engine that Python really loaded."""

from typing import Final, Literal

from turnwright.board import squares

BUILD: Final[Literal["compiled", "pure"]] = (
    "pure" if hasattr(squares.square, "__code__") else "compiled"
)
