"""How results speak of sides and of harm. A game with no hit points has no word of death either."""

from dataclasses import dataclass

from turnwright.model.rules import RuleSet
from turnwright.model.sheets import PARTY


@dataclass(frozen=True)
class Words:
    dies: str
    death: str
    health: str
    hp: str  # In a heading.


MORTAL = Words("dies", "a death", "hit points", "Hp")
BOXED = Words("is taken out", "one taken out", "boxes", "Boxes")


def words_of(rules: RuleSet) -> Words:
    return MORTAL if rules.has_hp else BOXED


def called(side: str) -> str:
    return "the party" if side == PARTY else f"side {side}"


def bots_in_words(players: dict[str, list[str]]) -> str:
    bots = [f"{side}: {' and '.join(names)}" for side, names in players.items()]
    return f"Bots: {'; '.join(bots)}."
