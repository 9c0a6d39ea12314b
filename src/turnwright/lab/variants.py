"""An encounter made ready for bots, with any changes."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from turnwright.bots import play
from turnwright.encounters import Encounter, find_encounter, read_encounter
from turnwright.lab.adapting import adapt
from turnwright.lab.changes import Change, Changes, apply, read_changes
from turnwright.lab.output.wording import Words, words_of
from turnwright.language.files.document import Node, from_data
from turnwright.language.files.mistakes import Mistake
from turnwright.language.files.parcels import read_file_or_zip
from turnwright.model.sheets import PARTY
from turnwright.model.state import State
from turnwright.table.errors import Refused
from turnwright.table.play import hand_to_bots

Given = str | Path | dict[str, Any]
AT_ONCE = Change("start", "fight"), Change("areas", "null")


@dataclass(frozen=True)
class Variant:
    name: str  # As it was given; empty for data.
    document: Node
    folder: Path
    encounter: Encounter
    bots: tuple[str, ...]
    changes: tuple[Change, ...] = ()
    dropped: tuple[str, ...] = ()  # What a change of rules has taken out.
    awaits_party: bool = False  # One comes from an earlier fight, in place of any of its own.

    def changed(self, changes: Iterable[Change]) -> "Variant":
        variant = self
        for change in changes:
            document = apply(change, variant.document, variant.encounter)
            if change.path == ["rules"]:
                document, encounter, dropped = adapt(document, self.folder)
            else:
                encounter, dropped = read_encounter(document, self.folder), []
            variant = replace(
                variant,
                document=document,
                encounter=encounter,
                changes=(*(old for old in variant.changes if old != change), change),
                dropped=(*variant.dropped, *dropped),
            )
        return variant

    def changed_at_once(self, changes: Iterable[Change]) -> "Variant":
        """For changes that do not depend on each other. Rules are then compiled only once."""
        document = self.document
        for change in changes:
            document = apply(change, document, self.encounter)
        if document is self.document:
            return self
        return replace(self, document=document, encounter=read_encounter(document, self.folder))

    @cached_property
    def start(self) -> State:
        s = self.encounter.state.copy()
        for c in s.creatures:
            c.manual = False
        for order in ("all", *self.bots):
            hand_to_bots(s, order)
        if len({c.team for c in s.creatures if c.team}) < 2 and not self.awaits_party:
            message = f"{self.encounter.title} has no two sides to fight. Give each a `side`."
            raise Refused("not-allowed", message)
        return s

    @property
    def sides(self) -> dict[str, int]:
        """Each side's team."""
        return {c.sheet.side: c.team for c in self.start.creatures if c.team}

    @property
    def changes_in_words(self) -> list[str]:
        at_once = self.changes[: len(AT_ONCE)] == AT_ONCE
        return ["as one fight"] * at_once + [*map(str, self.changes[len(AT_ONCE) * at_once :])]

    @property
    def words(self) -> Words:
        return words_of(self.start.rules)

    @property
    def heroes(self) -> str:
        """The side whose fate is asked about: the party, or with none the first."""
        return PARTY if PARTY in self.sides else next(iter(self.sides))

    @property
    def players(self) -> dict[str, list[str]]:
        """The bots that play each side."""
        creatures = [c for c in self.start.creatures if not c.sheet.is_object]
        return {
            side: sorted({c.bot for c in creatures if c.sheet.side == side}) for side in self.sides
        }

    @cached_property
    def left_out(self) -> list[str]:
        s = self.start.copy()
        for c in s.creatures:
            c.team = 0 if self.awaits_party and c.sheet.side == PARTY else c.team
        return [*self.dropped, *play.left_out(s)]

    @property
    def warnings(self) -> list[str]:
        return [warning.cause for warning in self.encounter.warnings]

    @property
    def caveats(self) -> list[str]:
        notes = [f"Left out: {each}" for each in self.dropped]
        unplayed = self.left_out[len(self.dropped) :]
        notes += [f"Left out, as bots cannot play it: {each}" for each in unplayed]
        return notes + [f"Warning: {each}" for each in self.warnings]


def read_document(name: str | Path) -> tuple[Node, Path]:
    path = find_encounter(name)
    return read_file_or_zip(path), path.parent


def read_orders(bots: Iterable[str]) -> tuple[str, ...]:
    """Orders are such as "party=lookahead"; a bot's name alone is for everyone."""
    orders = [bots] if isinstance(bots, str) else bots
    return tuple(order if "=" in order else f"all={order}" for order in orders if order != "all")


def load(given: Given, bots: Iterable[str], changes: Changes = (), fight: bool = True) -> Variant:
    """With `fight`, an encounter that opens in exploration becomes a fight of all its creatures."""
    if isinstance(given, dict):
        name, document, folder = "", from_data(given, "encounter"), Path()
    else:
        name, (document, folder) = str(given), read_document(given)
    variant = Variant(name, document, folder, read_encounter(document, folder), read_orders(bots))
    at_once = AT_ONCE if fight and not variant.encounter.state.fighting else ()
    return variant.changed([*at_once, *read_changes(changes)])


def for_the_table(given: Given, changes: Changes, manual: bool) -> Encounter:
    """The encounter with the changes, for people to play. What they leave out is a warning."""
    variant = load(given, (), changes, fight=False)
    encounter = read_encounter(variant.document, variant.folder, manual)
    name = variant.document.source.name
    encounter.warnings += [
        Mistake(name, 1, 1, f"left out: {each}", severity="warning") for each in variant.dropped
    ]
    return encounter
