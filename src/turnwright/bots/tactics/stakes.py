"""What harm, hindrance and healing are worth as the fight stands."""

from typing import Final

from turnwright.bots.evaluate.conditions import TURN, burden_of, might
from turnwright.bots.evaluate.kit import Kit, kit_of
from turnwright.bots.evaluate.matchups import Matchup, Prospect
from turnwright.dice.odds import CERTAIN
from turnwright.engine.stats import stat_of
from turnwright.model.rules import DEFENSE, MAX_HP
from turnwright.model.state import Creature, State

WHOLE: Final = 100
POINT: Final = CERTAIN // 20  # What one of defense takes off the chance of a hit.
MOST_URGENT: Final = 400  # In hundredths of the usual, unless its fall is worth more.
LONG_FIGHT: Final = 3  # The rounds for which a forecast counts on a lasting effect.


class Stakes:
    def __init__(self, s: State, c: Creature, kit: Kit, enemies: list[Creature]) -> None:
        self.s = s
        self.c = c
        self.kit = kit
        self.enemies = enemies
        self.threats: dict[int, int] = {}
        self.threat = 0  # Of all the enemies, and
        self.hp = 0  # what they have left.
        for e in enemies:
            threat = kit_of(s, e).threat.now(s, e)
            if s.tied and keeps_up(s, e):  # A blow may end that too.
                threat += threat // 3
            self.threats[e.index] = threat
            self.threat += threat
            self.hp += max(1, e.hp)
        self.side: list[Creature] | None = None
        self.rate = 0  # The harm that its side does in a round.
        self.guarded = c  # The last whose defense was looked at, and that.
        self.defense = 0
        self.doomed: dict[int, int] | None = None  # The harm that each has coming, if any is known.

    def of_harm(self, e: Creature, harm: int) -> int:
        """A hit point counts for more on one who does much harm and has few left."""
        if harm <= 0:
            return 0
        hp, doomed = max(1, e.hp), self.doomed
        if doomed is not None:
            left = hp - doomed.get(e.index, 0) * 2 // 3 // CERTAIN
            if left <= 0:
                return min(harm, hp * CERTAIN) // 4
            hp = left
        whole = hp * CERTAIN
        # A mean that just fells it does so only some of the time.
        lost = harm * hp // (max(harm + whole // 3, whole + harm // 3) // 1024) * 1024
        threat = self.threats.get(e.index, 0)
        most = max(MOST_URGENT, WHOLE * LONG_FIGHT * threat // whole)
        urgency = min(most, WHOLE * threat * self.hp // (self.threat * hp))
        return lost * (WHOLE + urgency) // (2 * WHOLE)

    def of_mending(self, friend: Creature, healing: int) -> int:
        """More, if that brings it back into the fight."""
        healing = max(0, min(healing, (friend.sheet.stats[MAX_HP] - friend.hp) * CERTAIN))
        if friend.hp > 0:
            return healing
        return healing + 2 * min(healing, 3 * might(friend) * CERTAIN // 2)

    def against_defense(self, e: Creature, matchup: Matchup, p: Prospect, harm: int) -> int:
        """The harm, given the armour and wards that the stat block does not show."""
        if p.odds == 0:
            return harm
        if self.guarded is not e:
            s, self.guarded = self.s, e
            self.defense = stat_of(s, s.blank, e, s.rules.stats[DEFENSE])
        odds = p.odds - (self.defense - matchup.defense) * POINT
        return harm * max(POINT, min(CERTAIN, odds)) // p.odds

    def of_strike(self, e: Creature, p: Prospect, harm: int) -> int:
        """`harm` is what the prospect does from where its user will stand."""
        worth = self.of_harm(e, harm * p.blows)
        if p.sequel:
            worth += min(2 * p.sequel, e.hp * CERTAIN) * self.future() // WHOLE
        hindrance = p.worth - p.harm
        if hindrance == 0:
            return worth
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
            self.friends()
            worth += (self.rate - self.kit.threat.steady) * opening // WHOLE
        worth = worth * min(most, e.hp + most // 8) // most * self.future() // WHOLE
        # Nothing that is done to it is worth more than its fall.
        return min(worth, self.of_harm(e, e.hp * CERTAIN) * 2 // 3)

    def friends(self) -> list[Creature]:
        """Those of its side who stand, itself among them."""
        side = self.side
        if side is None:
            s, team = self.s, self.c.team
            side = self.side = [x for x in s.creatures if x.team == team and x.up]
            for x in side:
                self.rate += kit_of(s, x).threat.steady
        return side

    def rounds_left(self) -> int:
        """Until the enemy has fallen, in hundredths."""
        self.friends()
        return WHOLE * self.hp * CERTAIN // max(1, self.rate)

    def future(self) -> int:
        """How much of a long fight is still to come, in hundredths."""
        return min(WHOLE, self.rounds_left() // LONG_FIGHT)

    def danger(self) -> int:
        """The hundredths of its hit points that its side stands to lose."""
        hp = sum([x.hp for x in self.friends()])
        return self.threat * self.rounds_left() // (2 * max(1, hp) * CERTAIN)


def keeps_up(s: State, c: Creature) -> bool:
    """Whether some effect lasts only as long as a condition of the creature's."""
    if c.conditions:
        for e in s.effects:
            if e.tie >= 0 and e.source == c.index:
                return True
    return False


def burdens(s: State, c: Creature, mask: int, own: int, others: int) -> int:
    total = 0
    while mask:
        bit = mask & -mask
        mask -= bit
        total += burden_of(s, s.rules.conditions[bit.bit_length() - 1], c.index, own, others)
    return total
