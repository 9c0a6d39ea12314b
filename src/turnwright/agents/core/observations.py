"""What a creature's player may know, as numbers. Like `state`, it is built from an allowlist."""

from array import array
from typing import Final

from turnwright.agents.core.catalogue import COMPASS
from turnwright.agents.core.newcomers import Cast
from turnwright.board.grid import NOWHERE, x_of, y_of
from turnwright.engine import tracks, zones
from turnwright.engine.conditions import value_of
from turnwright.engine.space import distance
from turnwright.engine.stats import left, stat_of
from turnwright.model import rules as r
from turnwright.model.state import ACTIVE, ACTIVITY, DECLARE, PROMPTS, REACTION, TURN, Effect, State

ASKED: Final = (TURN, REACTION, DECLARE, ACTIVITY)
FACTS: Final = (
    *("known", "self", "ally", "standing", "acting", "x", "y", "distance"),
    *("triggering", "targeted", "hp", "max-hp", "height", "in-area"),
)
KNOWN: Final = 0
SELF: Final = 1
ALLY: Final = 2
STANDING: Final = 3
ACTING: Final = 4
X: Final = 5
Y: Final = 6
DISTANCE: Final = 7
TRIGGERING: Final = 8
TARGETED: Final = 9
HP: Final = 10
MAX_HP: Final = 11
HEIGHT: Final = 12
IN_AREA: Final = 13

AREA_FACTS: Final = ("acts", "difficult", "obscures", "blocks")

ROUND: Final = 0
CHAINED: Final = 1
LAST_LINK: Final = 2


class Latest:
    """An agent's last numbers. Few change in a step, and comparing is quicker than writing one."""

    def __init__(self, size: int) -> None:
        self.wholes = [0] * size
        self.numbers = array("f", [0]) * size

    def put(self, place: int, value: int) -> None:
        if self.wholes[place] != value:
            self.wholes[place] = self.numbers[place] = value


class Observer:
    """Lays out one encounter's observation: the moment, the agent's own things, each creature."""

    def __init__(self, s: State, cast: Cast, shared: dict[int, list[bool]]) -> None:
        """`shared` says, for each agent, whose sheets are open to it."""
        self.cast, self.shared = cast, shared
        rules = s.rules
        self.names: list[str] = ["round", "chained", "last-link"]
        self.asked = {kind: self.add(f"asked.{PROMPTS[kind]}") for kind in ASKED}
        self.events = [self.add(f"trigger.{event.name}") for event in rules.events]
        self.areas = len(self.names)
        self.names += [f"area.{way}.{fact}" for way in (*COMPASS, "here") for fact in AREA_FACTS]
        counters = {*rules.counters, *[name for c in s.creatures for name in c.resources]}
        self.resources = {
            name: self.add(f"resources.{name}")
            for name in sorted(counters)
            if rules.counters.get(name, True)
        }
        specs = [thing.spec for thing in s.things]
        limited = sorted({spec.name for spec in specs if spec.uses})
        solid = sorted({spec.name for spec in specs if spec.solid})
        counts = {name: self.add(f"items.{name}") for name in solid}
        held = {name: self.add(f"held.{name}") for name in solid}
        uses = {name: self.add(f"uses.{name}") for name in limited}
        self.solids = {spec: (counts[spec.name], held[spec.name]) for spec in specs if spec.solid}
        self.uses = {spec: uses[spec.name] for spec in specs if spec.uses}

        budgets = [budget for budget in rules.budgets if budget.shown]
        shown = [trait for trait in rules.conditions if trait.shown]
        row = [*FACTS, *[f"budget.{b.name}" for b in budgets], *[f"is.{t.name}" for t in shown]]
        row += [f"{key}{track.name}" for track in rules.tracks for key in ("track.", "track.max-")]
        self.tracks = [(row.index(f"track.{track.name}"), track) for track in rules.tracks]
        self.budgets = [(row.index(f"budget.{budget.name}"), budget) for budget in budgets]
        self.conditions = {trait.index: row.index(f"is.{trait.name}") for trait in shown}
        self.rows = [0]
        for each in cast.ids[1:]:
            self.rows.append(len(self.names))
            self.names += [f"{each}.{name}" for name in row]
        self.width = len(row)
        self.latest = {who: Latest(len(self.names)) for who in shared}

    def add(self, name: str) -> int:
        self.names.append(name)
        return len(self.names) - 1

    def follow(self, s: State, who: int, known: list[bool]) -> None:
        """Bring up to date the numbers that every creature has."""
        latest, me, shared = self.latest[who], s.creatures[who], self.shared[who]
        latest.put(ROUND, s.round)
        max_hp, blank = s.rules.stats[r.MAX_HP], s.blank
        for number, index in enumerate(self.cast.filled(s, known)):
            row, is_spare = self.rows[number], number >= self.cast.own
            if row and (is_spare or not index) and latest.wholes[row + KNOWN]:
                for place in range(row, row + self.width):
                    latest.put(place, 0)
            if not index:
                continue
            c = s.creatures[index]
            at = c.at
            latest.put(row + KNOWN, 1)
            latest.put(row + STANDING, 1 if c.up else 0)
            latest.put(row + ACTING, 1 if c.turn == ACTIVE else 0)
            latest.put(row + X, -1 if at == NOWHERE else x_of(at))
            latest.put(row + Y, -1 if at == NOWHERE else y_of(at))
            latest.put(row + HEIGHT, c.height)
            latest.put(row + DISTANCE, distance(s, me, c))
            if c.sheet.side == me.sheet.side if is_spare else shared[index]:
                latest.put(row + ALLY, 1)
                latest.put(row + HP, c.hp)
                latest.put(row + MAX_HP, stat_of(s, blank, c, max_hp))
                for place, budget in self.budgets:
                    latest.put(row + place, left(s, c, budget))
                for place, track in self.tracks:
                    latest.put(row + place, tracks.value(s, c, track))
                    latest.put(row + place + 1, tracks.size(s, c, track))
        latest.put(self.rows[who] + SELF, 1)

    def rows_of(self, s: State, known: list[bool]) -> list[int]:
        """Where each creature's numbers start. It is 0 for a newcomer that has no place."""
        if len(s.creatures) == self.cast.own:
            return self.rows
        rows = [0] * len(s.creatures)
        for place, index in enumerate(self.cast.filled(s, known)):
            rows[index] = self.rows[place] if index else 0
        return rows

    def observe(self, s: State, who: int, known: list[bool]) -> "array[float]":
        self.follow(s, who, known)
        seen, me, rows = self.latest[who].numbers[:], s.creatures[who], self.rows_of(s, known)
        for e in s.effects:
            if rows[e.bearer] and known[e.bearer] and e.trait in self.conditions:
                trait, bearer = s.rules.conditions[e.trait], s.creatures[e.bearer]
                value = value_of(s, bearer, trait) if s.rules.valued & trait.bit else 1
                seen[rows[e.bearer] + self.conditions[e.trait]] = value
        for name, amount in me.resources.items():
            if name in self.resources:
                seen[self.resources[name]] = amount
        for item in me.things:
            thing = s.things[item]
            spec = thing.spec
            if spec in self.solids:
                count, held = self.solids[spec]
                seen[count] += thing.count
                seen[held] += thing.held
            if spec in self.uses:
                seen[self.uses[spec]] += max(0, spec.uses - thing.used)
        return seen

    def add_area(
        self, seen: "array[float]", s: State, who: int, known: list[bool], e: Effect, on: list[int]
    ) -> None:
        """A lasting area, with those of its squares that the agent knows of."""
        zone, at = zones.zone_of(e), s.creatures[who].at
        facts = [zones.acts(e), zone.difficult, zone.obscures, zone.blocks]
        rows = self.rows_of(s, known)
        for c in zones.inside(s, e):
            if known[c.index] and rows[c.index] and (c.at in on or not on):
                seen[rows[c.index] + IN_AREA] = 1.0
        if s.grid is None or at == NOWHERE:
            return
        layout = s.grid.layout
        ways = [(heading, layout.toward(at, heading, 1)) for heading in layout.headings]
        for way, sq in [*ways, (len(COMPASS), int(at))]:
            for index, holds in enumerate(facts if sq in on else []):
                if holds:
                    seen[self.areas + way * len(facts) + index] = 1.0

    def add_prompt(
        self, seen: "array[float]", s: State, known: list[bool], links: int, last_link: int
    ) -> None:
        """Only for the one who is asked: to anyone else a pause would betray a reactor."""
        if s.asking in self.asked:
            seen[self.asked[s.asking]] = 1.0
        if links:
            seen[CHAINED], seen[LAST_LINK] = links, last_link
        if s.asking == REACTION:
            window = s.window()
            cause = s.stack[window.cause]
            if known[cause.me] and known[cause.actor] and known[cause.target]:
                seen[self.events[window.event.index]] = 1.0
                rows = self.rows_of(s, known)
                for who, place in (cause.me, TRIGGERING), (cause.target, TARGETED):
                    if rows[who]:
                        seen[rows[who] + place] = 1.0
