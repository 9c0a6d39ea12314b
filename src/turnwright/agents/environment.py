"""Any encounter, under any rule set, as a PettingZoo environment."""

import secrets
from collections.abc import Iterable
from operator import index
from pathlib import Path
from typing import Any, ClassVar

from turnwright.agents.core.catalogue import Catalogue
from turnwright.agents.core.episode import Episode
from turnwright.agents.core.menu import is_reaction
from turnwright.agents.core.newcomers import USUAL_PLACES, Cast, can_bring_any
from turnwright.agents.core.observations import Observer
from turnwright.agents.extras import needing
from turnwright.agents.summary import describe_state
from turnwright.bots import play
from turnwright.encounters import load_encounter, read_encounter
from turnwright.engine import roster
from turnwright.engine.steps.bodies import MOST_CREATURES
from turnwright.model.rules import LARGEST
from turnwright.model.state import DECLARE, OVER, State
from turnwright.table.commands import forms
from turnwright.table.play import hand_to_bots
from turnwright.table.seats import NARRATOR, Seat
from turnwright.table.views.state import show_state
from turnwright.table.views.zones import known_zones

with needing("pettingzoo", "The PettingZoo environment"):
    import numpy as np
    from gymnasium import spaces
    from gymnasium.utils import EzPickle
    from pettingzoo import AECEnv  # type: ignore[import-untyped]

FLOAT, BYTE = np.dtype(np.float32), np.dtype(np.int8)


class Environment(AECEnv, EzPickle):  # type: ignore[misc]
    """One fight an episode, with an agent for each creature that no bot plays.

    `encounter` is a path, a bundled example's name, or an encounter file's data. `bots` names
    creatures or sides for the built-in bots. An episode is truncated after `max_rounds` rounds,
    or `max_steps` steps, since some commands cost nothing. The spaces have places for so many
    `newcomers`, such as the summoned: by default eight, if anything here can bring one on.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "turnwright_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        encounter: str | Path | dict[str, Any],
        *,
        bots: Iterable[str] = (),
        max_rounds: int = play.ROUND_LIMIT,
        max_steps: int = 10_000,
        newcomers: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        bots = [bots] if isinstance(bots, str) else list(bots)
        limits = {"max_rounds": max_rounds, "max_steps": max_steps}
        EzPickle.__init__(
            self, encounter, bots=bots, newcomers=newcomers, render_mode=render_mode, **limits
        )
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError('render_mode is "ansi", "human" or None')
        if min(limits.values()) < 1:
            raise ValueError("max_rounds and max_steps are at least 1")
        if newcomers is not None and not 0 <= newcomers <= MOST_CREATURES:
            raise ValueError(f"newcomers is from 0 to {MOST_CREATURES}")
        self.render_mode, self.max_rounds, self.max_steps = render_mode, max_rounds, max_steps
        if isinstance(encounter, dict):
            s = read_encounter(encounter, Path()).state
        else:
            s = load_encounter(encounter).state
        self._ids = seat_agents(s, bots)
        self._names = {who: name for name, who in self._ids.items()}
        self._seats = {
            who: Seat(s.creatures[who].sheet.side, frozenset([who])) for who in self._names
        }
        cast = Cast(s, USUAL_PLACES * can_bring_any(s) if newcomers is None else newcomers)
        entries = Catalogue(s, cast).entries
        knows_of = {who: seat.knows_of for who, seat in self._seats.items()}
        self._episode = Episode(s, cast, entries, dict(knows_of), max_rounds, max_steps)
        self._observer = Observer(
            s,
            cast,
            {who: [seat.shares(c) for c in s.creatures] for who, seat in self._seats.items()},
        )
        self._seed, self._fight = secrets.randbits(32), -1

        self.action_names = ["pass", *(entry.words for entry in entries)]
        self.observation_names = self._observer.names
        self.possible_agents = list(self._ids)
        self.agents: list[str] = []
        self.action_spaces = {
            name: spaces.Discrete(len(self.action_names)) for name in self.possible_agents
        }
        self.observation_spaces = {name: self._observation_space() for name in self.possible_agents}

    def _observation_space(self) -> spaces.Dict:
        numbers = spaces.Box(-LARGEST, LARGEST, (len(self.observation_names),), np.float32)
        mask = spaces.Box(0, 1, (len(self.action_names),), np.int8)
        return spaces.Dict({"observation": numbers, "action_mask": mask})

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start a fight. Without a seed it is the next fight of the last seed."""
        self._fight += 1
        if seed is not None:
            self._seed, self._fight = index(seed) & 0xFFFFFFFF, 0
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {name: {} for name in self.agents}
        self._skip_agent_selection = None
        self._episode.max_rounds, self._episode.max_steps = self.max_rounds, self.max_steps
        self._episode.begin(self._seed, self._fight)
        self.agent_selection = self._names[self._episode.who]

    def observe(self, agent: str) -> dict[str, Any]:
        episode, who = self._episode, self._ids[agent]
        s, asked = episode.s, who == episode.who
        known = episode.known if asked else episode.knowledge(who)
        seen = self._observer.observe(s, who, known)
        for area, squares in known_zones(s, self._seats[who]) if s.zoned else ():
            self._observer.add_area(seen, s, who, known, area, squares)
        if asked:
            self._observer.add_prompt(seen, s, known, len(episode.chain), episode.last_link)
        mask = episode.mask(who)
        return {"observation": np.frombuffer(seen, FLOAT), "action_mask": np.frombuffer(mask, BYTE)}

    def step(self, action: int | None) -> None:
        """Take an action that the mask allows. Any other raises ValueError, and changes nothing."""
        episode = self._episode
        if not episode.who:
            if not self.agents:
                raise RuntimeError("No episode is under way. Call reset().")
            self._was_dead_step(action)
            return
        episode.take(self._allowed(action))
        if episode.who:
            self.agent_selection = self._names[episode.who]
        else:
            self._finish()
        if self.render_mode == "human":
            self.render()

    def command(self, action: int) -> str:
        """A legal action as it would be typed at the table; in a chain, all of it so far."""
        episode, name = self._episode, self.agent_selection
        s, f = episode.s, episode.legal[self._allowed(action)]
        if s.asking == DECLARE:
            links = [*episode.chain, *([f] if f else [])]
            return f"{name} declare {'; '.join(forms.write(s, x) for x in links) or 'nothing'}"
        if f is None:
            return f"{name} pass"
        return f"{name} {'react ' if is_reaction(f) else ''}{forms.write(s, f)}"

    def render(self) -> str | None:
        """The whole fight as text, secrets included."""
        if self.render_mode is None:
            return None
        s = self._episode.s
        text = describe_state(show_state(s, NARRATOR), s.grid)
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _allowed(self, action: int | None) -> int:
        number = -1 if action is None else index(action)
        if number not in self._episode.legal:
            named = (
                f" ({self.action_names[number]})" if 0 <= number < len(self.action_names) else ""
            )
            raise ValueError(f"Action {action}{named} is not legal now. See the action_mask.")
        return number

    def _finish(self) -> None:
        s = self._episode.s
        if s.asking != OVER:
            self.truncations = dict.fromkeys(self.agents, True)
            return
        self.terminations = dict.fromkeys(self.agents, True)
        if winner := play.winner(s):
            for name, who in self._ids.items():
                self.rewards[name] = 1.0 if s.creatures[who].team == winner else -1.0
            self._accumulate_rewards()


def seat_agents(s: State, bots: list[str]) -> dict[str, int]:
    """Fit the encounter for play with no narrator, and return each agent's creature by its id."""
    for name in [*bots, "gm"]:
        hand_to_bots(s, name)
    agents = [s.creatures[who] for who in sorted(s.order) if not s.creatures[who].bot]
    if not agents:
        raise ValueError("Bots play every creature here, which leaves none for an agent.")
    for c in s.creatures:
        c.manual = False
    for c in agents:
        # An agent cannot speak up after the event, so it is asked.
        c.sheet.orders = ["ask" if order == "quiet" else order for order in c.sheet.orders]
        if c.hidden:
            c.bot = "default"  # The schedule waits for a hidden creature only if it is no person's.
    roster.take_stock(s)
    return {c.sheet.id: c.index for c in agents}
