"""The types that an expression can have, as its author would call them."""

from typing import Final

NUMBER: Final = "number"
TRUTH: Final = "truth"
CREATURE: Final = "creature"
ITEM: Final = "item"
SQUARE: Final = "square"
DICE: Final = "dice"
OUTCOME: Final = "outcome"
# Kinds of word. A name written where one is wanted is checked against that kind's names.
WORD: Final = "word"
STAT: Final = "stat"
SKILL: Final = "skill"
CUE: Final = "cue"
ACTION: Final = "action"
BUDGET: Final = "budget"
WORDS: Final = (WORD, STAT, SKILL, CUE, ACTION, BUDGET)
