"""Telling a roster's ability scores from modifiers, whose plus signs a spreadsheet drops."""

import re

from turnwright.importers.statblocks.block import StatBlock, Unreadable
from turnwright.importers.statblocks.values import number
from turnwright.importers.statblocks.words import ABILITIES

_USUAL_MODIFIER = 5  # The most that a player's character has.
_GREATEST_MODIFIER = 10
_ENOUGH_TO_TELL = 3  # Every creature has a score over 5, if not in each ability.
_BOTH = re.compile(r"(\d\d?) ?[(/] ?[+-]? ?\d\d?\)?|[+-] ?\d\d? ?[(/] ?(\d\d?)\)?")


class Scores:
    """Reads a row by its own numbers where they tell, and else as the rest of the table."""

    def __init__(self, rows: list[dict[str, str]]) -> None:
        self._verdicts = {_are_modifiers(cells) for cells in rows} - {None}

    def add_to(self, block: StatBlock, cells: dict[str, str]) -> None:
        modifiers = _are_modifiers(cells)
        if modifiers is None and len(self._verdicts) == 1:
            (modifiers,) = self._verdicts
        converted = []
        for key, name in ABILITIES.items():
            if both := _BOTH.fullmatch(cells[key]):
                block.stats[key] = int(both[1] or both[2])
            elif text := cells[key] or cells[f"{key}-modifier"]:
                value = number(text, name)
                certain = text[0] in "+-" or not cells[key]
                if not certain and modifiers is None:
                    raise Unreadable(
                        f"{name} {value} could be a score or a modifier. Give a modifier's column"
                        f' the header "{key.title()} Mod", or write both, as "16 (+3)"'
                    )
                if certain or modifiers:
                    if not -5 <= value <= _GREATEST_MODIFIER:
                        raise Unreadable(f'{name} should be a score or a modifier, not "{text}"')
                    value = max(1, 10 + 2 * value)
                    converted += [] if certain else [f"{key} {text} as {value}"]
                block.stats[key] = value
        if converted:
            block.warnings.append(f"its abilities are read as modifiers: {', '.join(converted)}")


def _are_modifiers(cells: dict[str, str]) -> bool | None:
    """Whether the row's numbers that have no sign are modifiers, if the row alone tells."""
    texts = [re.sub(r"[.,]00?$", "", cells[key]) for key in ABILITIES if cells[key]]
    bare = [int(text) for text in texts if re.fullmatch(r"\d{1,9}", text)]
    signed = any(re.fullmatch(r"[+-] ?\d+", text) for text in texts)
    if signed and max(bare, default=0) <= _GREATEST_MODIFIER:
        return True
    if max(bare, default=0) > _USUAL_MODIFIER or any(map(_BOTH.fullmatch, texts)):
        return False
    return True if len(bare) >= _ENOUGH_TO_TELL or 0 in bare else None
