"""A game in which to ask for odds, when there is none under way."""

from dataclasses import replace

from turnwright.lab.changes import Changes
from turnwright.lab.variants import Given, load
from turnwright.table.commands.words import Words
from turnwright.table.game import Game


def open_for(encounter: Given, commands: list[str], changes: Changes, seed: int) -> Game:
    """The encounter at its start, with the first creature to be given a command going first."""
    variant = load(encounter, (), changes, fight=False)
    s = variant.encounter.state.copy()
    for c in s.creatures:
        c.manual, c.bot = False, ""
    ids = {s.creatures[who].sheet.id: who for who in s.order}
    named = [ids[word] for word in (Words(line).peek() for line in commands) if word in ids]
    s.order, s.fixed_order = list(dict.fromkeys([*named, *s.order])), True
    return Game.start(replace(variant.encounter, state=s), seed, (), variant.folder)
