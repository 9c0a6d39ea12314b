"""The limits on input. Each is well above real use, and is listed in docs/limits.md."""

from turnwright.model.rules import MOST_DICE, MOST_FACES

FILE_BYTES = 2_000_000
NESTING = 40
NODES = 300_000  # In one YAML file, counting all that its aliases repeat.
EXTENDS = 20
CHAPTERS = 200  # Of one rule set.
EXPRESSION_LENGTH = 1000
EXPRESSION_DEPTH = 60
COMPILED_PARTS = 200_000  # Steps and expression nodes, once procedures and formulas are spread out.
DICE = MOST_DICE
SIDES = MOST_FACES
NUMBER = 1_000_000_000
CREATURES = 1000
THINGS = 500  # On one creature.
NAME_LENGTH = 80
LINE_LENGTH = 2000
FORM_PARTS = 6  # Optional parts in one form.
REPEATS = 1000
LEVELS = 200  # At which one thing can be used.
