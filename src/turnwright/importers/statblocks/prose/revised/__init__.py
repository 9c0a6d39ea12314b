"""The wording of the 2024 books, whose labels, such as "Failure:", say where each step belongs."""

from turnwright.importers.statblocks.prose.revised import effects, holds

__all__ = ["effects", "holds"]  # Importing them lists their clauses.
