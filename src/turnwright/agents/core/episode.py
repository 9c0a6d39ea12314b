"""One fight after another, from one agent's answer to the next that is awaited."""

from collections.abc import Callable
from typing import Final

from turnwright.agents.core.catalogue import Entry
from turnwright.agents.core.menu import PASS, Legal, Menu, fresh, is_reaction
from turnwright.agents.core.newcomers import Cast
from turnwright.bots import play
from turnwright.engine import answers, loop, roster
from turnwright.engine.schedules.beats import longest_chain
from turnwright.model.frames import Command
from turnwright.model.knowledge import any_veiled, map_known_to
from turnwright.model.state import CHOICE, DECLARE, OVER, REACTION, RULING, Creature, State

NOBODY: Final = 0


class Episode:
    def __init__(
        self,
        start: State,
        cast: Cast,
        entries: list[Entry],
        knows_of: dict[int, Callable[[State, Creature], bool]],
        max_rounds: int,
        max_steps: int,
    ) -> None:
        """`knows_of` has, for each agent's creature, the test of whom its player knows of."""
        self.start = self.s = start
        self.cast, self.entries, self.knows_of = cast, entries, knows_of
        self.max_rounds, self.max_steps = max_rounds, max_steps
        self.menus = {who: Menu(entries, start, start.creatures[who]) for who in knows_of}
        self.steps = 0
        self.who = NOBODY  # The creature that is asked, while the episode is under way.
        self.known: list[bool] = []
        # Commands are checked on the map that the agent's side has seen, as a player's are.
        self.map = start.grid
        self.legal: Legal = {}
        self.chain: list[Command] = []
        self.last_link = PASS

    def begin(self, seed: int, fight: int) -> None:
        s = self.s = self.start.copy()
        s.seed = seed
        roster.reseed(s, seed, fight)
        self.steps, self.chain = 0, []
        loop.run(s)
        if not self.ask_next():
            # Bots ended it before any agent could act. An episode needs a step, and dealing
            # another fight instead would hide these results.
            self.select(min(self.menus))
            self.legal = {PASS: None}

    def take(self, number: int) -> None:
        """Give a legal answer, and play on to the next that is awaited, or to the end."""
        s, f = self.s, self.legal[number]
        self.steps += 1
        grid, s.grid = s.grid, self.map
        try:
            answered = self.answer(number, None if f is None else fresh(f))
        finally:
            s.grid = grid
        if answered:
            loop.run(s)
        if not self.ask_next():
            self.who, self.legal = NOBODY, {}

    def knowledge(self, who: int) -> list[bool]:
        """Whether the agent knows of each creature. Index 0, nobody, is no secret."""
        s = self.s
        if not any_veiled(s):
            return [not c.gone for c in s.creatures]
        knows_of = self.knows_of[who]
        return [c.index == NOBODY or knows_of(s, c) for c in s.creatures]

    def mask(self, who: int) -> bytearray:
        mask = bytearray(len(self.entries) + 1)
        if who == self.who:
            for number in self.legal:
                mask[number] = 1
        return mask

    def answer(self, number: int, f: Command | None) -> bool:
        """False if the prompt is still up."""
        s, who = self.s, self.who
        if s.asking == DECLARE:
            if f is not None:
                self.chain, self.last_link = [*self.chain, f], number
                if len(self.chain) < longest_chain(s, s.creatures[who]):
                    return False
            refusal = answers.declare(s, who, self.chain)
            self.chain = []
        elif f is not None:
            refusal = answers.react(s, f) if is_reaction(f) else answers.act(s, f)
        elif s.asking == REACTION:
            refusal = answers.decline(s, who)
        else:
            return False  # The one step of an episode that was over at the start.
        if refusal is not None:
            words = self.entries[number - 1].words if number else "pass"
            raise RuntimeError(f"The mask allowed {words}, but the rules do not.")
        return True

    def ask_next(self) -> bool:
        """Let bots and default rulings answer until an agent must. False if the episode ends."""
        s = self.s
        while s.asking != OVER:
            if s.round + s.phase > self.max_rounds or self.steps >= self.max_steps:
                break
            if len(s.creatures) > self.cast.own:
                self.hand_over_newcomers()
            if s.asking == CHOICE:  # Its answers are in no catalogue, so the bot gives them.
                play.decide(s, s.creatures[s.asked])
                loop.run(s)
                continue
            if s.asking != RULING:
                # A hidden creature is never listed among a side that acts together.
                for who in answers.awaited(s) or [s.asked]:
                    if who in self.menus:
                        self.select(who)
                        grid, s.grid = s.grid, self.map
                        try:
                            self.legal = self.choices(who)
                        finally:
                            s.grid = grid
                        return len(self.legal) > 0
            if not play.answer(s):
                break
        return False

    def hand_over_newcomers(self) -> None:
        """The agents are fixed, so the default bot plays whoever they bring on."""
        unplayed = [c for c in self.s.creatures[self.cast.own :] if not c.bot]
        for c in unplayed:
            c.bot = "default"
        if unplayed:
            roster.take_stock(self.s)

    def select(self, who: int) -> None:
        self.who, self.known = who, self.knowledge(who)
        self.map = map_known_to(self.s, self.s.creatures[who].sheet.side)

    def choices(self, who: int) -> Legal:
        s, menu, cast = self.s, self.menus[who], self.cast.filled(self.s, self.known)
        if s.asking == REACTION:
            found = menu.reactions(s, cast)
        elif s.asking != DECLARE:
            return menu.actions(s, cast)
        elif self.chain:
            found = menu.links(s, cast, self.chain)
        else:
            found = menu.actions(s, cast) if longest_chain(s, s.creatures[who]) > 0 else {}
        found[PASS] = None
        return found
