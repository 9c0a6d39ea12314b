"""What harm and hindrance to each enemy are worth as the fight stands, and what a slot is."""

from typing import Final

from turnwright.bots.evaluate.conditions import TURN, burden_of
from turnwright.bots.evaluate.kit import Kit, kit_of
from turnwright.bots.evaluate.matchups import Matchup, Prospect
from turnwright.dice.odds import CERTAIN
from turnwright.engine.stats import stat_of
from turnwright.engine.things import lowest_level
from turnwright.model.frames import Command
from turnwright.model.rules import DEFENSE, MAX_HP
from turnwright.model.sheets import Spec
from turnwright.model.state import Creature, State

WHOLE: Final = 100
POINT: Final = CERTAIN // 20  # What one of defense takes off the chance of a hit.
MOST_URGENT: Final = 400  # In hundredths of the usual.
MOST_AHEAD: Final = 4
LONG_FIGHT: Final = 3  # The rounds for which a forecast counts on a lasting effect.


class Stakes:
    def __init__(self, s: State, c: Creature, kit: Kit, enemies: list[Creature]) -> None:
        self.s = s
        self.c = c
        self.kit = kit
        self.enemies = enemies
        self.threats: dict[int, int] = {}
        self.threat = 0
        self.hp = 0
        for e in enemies:
            threat = self.threats[e.index] = kit_of(s, e).threat.now(s, e)
            self.threat += threat
            self.hp += max(1, e.hp)
        self.left = -1
        self.defenses: dict[int, int] = {}

    def of_harm(self, e: Creature, harm: int) -> int:
        """A hit point counts for more on one who does much harm and has few left."""
        if harm <= 0:
            return 0
        hp = max(1, e.hp)
        whole = hp * CERTAIN
        # A mean that just fells it does so only some of the time.
        lost = harm * hp // (max(harm + whole // 3, whole + harm // 3) // 1024) * 1024
        threat = self.threats.get(e.index, 0)
        urgency = min(MOST_URGENT, WHOLE * threat * self.hp // (self.threat * hp))
        return lost * (WHOLE + urgency) // (2 * WHOLE)

    def against_defense(self, e: Creature, matchup: Matchup, p: Prospect, harm: int) -> int:
        """The harm, given the armour and wards that the stat block does not show."""
        if p.odds == 0:
            return harm
        if e.index not in self.defenses:
            s = self.s
            self.defenses[e.index] = stat_of(s, s.blank, e, s.rules.stats[DEFENSE])
        odds = p.odds - (self.defenses[e.index] - matchup.defense) * POINT
        return harm * max(POINT, min(CERTAIN, odds)) // p.odds

    def of_strike(self, e: Creature, p: Prospect, harm: int) -> int:
        """`harm` is what the prospect does from where its user will stand."""
        worth = self.of_harm(e, harm * p.blows)
        if p.sequel:
            worth += min(2 * p.sequel, e.hp * CERTAIN) * self.future() // WHOLE
        hindrance = p.worth - p.harm
        if p.odds and p.harm > harm:  # It is that much less likely to land.
            hindrance = hindrance * harm // p.harm
        if hindrance > 0 and p.lays and not e.conditions & p.lays:
            worth += self.of_hindrance(e, hindrance, p.lays, p.lasts and p.candidate.limited)
        elif hindrance < 0 or not p.lays:
            worth += hindrance
        return worth

    def of_hindrance(self, e: Creature, worth: int, lays: int, lasting: bool) -> int:
        """Less on one who is soon to fall or cannot act; more if friends will profit by it."""
        s, most = self.s, max(1, e.sheet.stats[MAX_HP])
        if worth < CERTAIN and not lasting:
            return worth // 2
        if burdens(s, e, e.conditions, 1, 0) >= TURN:
            return 0
        opening = burdens(s, e, lays, 0, 1) if lasting else 0
        if opening > 0:  # It lands half of the time, and is good for two rounds.
            blows = [kit_of(s, x).threat.steady for x in self.friends() if x is not self.c]
            worth += sum(blows) * opening // WHOLE
        return worth * min(most, e.hp + most // 8) // most * self.future() // WHOLE

    def friends(self) -> list[Creature]:
        return [x for x in self.s.creatures if x.team == self.c.team and x.up]

    def future(self) -> int:
        """How much of a long fight is still to come, in hundredths."""
        if self.left < 0:
            rate = sum([kit_of(self.s, x).threat.steady for x in self.friends()])
            self.left = min(WHOLE, WHOLE * self.hp * CERTAIN // max(1, LONG_FIGHT * rate))
        return self.left

    def price(self, spec: Spec, level: int) -> int:
        """Of using something up. The highest slot costs half a turn, and a low one little."""
        c, turn = self.c, self.kit.threat.steady
        top = 0
        for each, cost in spec.costs.items():
            if all(c.most.get(name, 0) or c.resources.get(name, 0) for name in cost):
                top = each
        turn *= 1 + 2 * min(MOST_AHEAD, self.s.fights_ahead)
        if top == 0:
            return turn // 10
        level = level or lowest_level(c, spec)
        return turn * level * level // (2 * max(top, 3) * max(top, 3))


class Plan:
    """A command, what it is worth, and the move that must come first, if any."""

    def __init__(self, worth: int, command: Command) -> None:
        self.worth = worth
        self.command = command
        self.prospect: Prospect | None = None
        self.move: Command | None = None
        self.tolled = False  # What the move would cost in blood has been taken off.


def burdens(s: State, c: Creature, mask: int, own: int, others: int) -> int:
    total = 0
    while mask:
        bit = mask & -mask
        mask -= bit
        total += burden_of(s, s.rules.conditions[bit.bit_length() - 1], c.index, own, others)
    return total
