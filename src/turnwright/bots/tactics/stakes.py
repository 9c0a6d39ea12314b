"""What harm, hindrance and healing are worth as the fight stands."""

from typing import Final, final

from turnwright.bots.evaluate.conditions import TURN, burden_of, might
from turnwright.bots.evaluate.forecast import Swing
from turnwright.bots.evaluate.kit import Kit, kit_of
from turnwright.bots.evaluate.matchups import Matchup, Prospect
from turnwright.bots.evaluate.scaling import scaled
from turnwright.dice.odds import CERTAIN
from turnwright.engine.roster import rivals_of
from turnwright.engine.stats import stat_of
from turnwright.model.frames import NO_NUMBERS
from turnwright.model.rules import DAMAGED, DEFENSE, MAX_HP
from turnwright.model.state import Creature, State

WHOLE: Final = 100
POINT: Final = CERTAIN // 20  # What one of defense takes off the chance of a hit.
MOST_URGENT: Final = 400  # In hundredths of the usual, unless its fall is worth more.
FOCUS: Final = 85  # How far the most urgent enemy is preferred to the easiest.
PATIENCE: Final = 50  # What comes in later rounds may not come at all.
LEAST_WORRY: Final = 20
GRIP: Final = 30
LONG_FIGHT: Final = 3  # The rounds for which a forecast counts on a lasting effect.


@final
class Stakes:
    def __init__(self, s: State, c: Creature, kit: Kit, enemies: list[Creature]) -> None:
        self.s = s
        self.c = c
        self.kit = kit
        self.enemies = enemies
        self.threats: dict[int, int] = {}
        self.dormant = NO_NUMBERS
        self.threat = 0  # Of all the enemies, and
        self.hp = 0  # what they have left.
        crowd = len(rivals_of(s, enemies[0])) if enemies else 0
        for e in enemies:
            theirs = kit_of(s, e)
            threat = theirs.threat.now(s, e, crowd)
            if theirs.cure is not None and len(enemies) > 1:  # It would undo what is done.
                threat += theirs.cure.healing if theirs.cure.candidate.is_affordable(s, e) else 0
            if s.rules.simultaneous and threat == theirs.threat.steady:
                # Where all move at once, a blade spends most rounds in coming to grips.
                threat = max(theirs.threat.shot, threat // 8)
            if s.tied and keeps_up(s, e):  # A blow may end that too.
                threat += threat // 3
            if e.conditions and len(enemies) > 1 and is_dormant(s, e):
                self.dormant = [*self.dormant, e.index]
            self.threats[e.index] = threat
            self.threat += threat
            self.hp += max(1, e.hp)
        self.side: list[Creature] | None = None
        self.rate = 0  # The harm that its side does in a round.
        self.rounds = 0
        self.guarded = c  # The last whose defense was looked at, and that.
        self.defense = 0
        self.doomed: dict[int, int] | None = None  # The harm that each has coming, if any is known.

    def of_harm(self, e: Creature, harm: int) -> int:
        """A hit point counts for more on one who does much harm and has few left."""
        if harm <= 0:
            return 0
        hp, doomed = max(1, e.hp), self.doomed
        if self.dormant and e.index in self.dormant and len(self.dormant) < len(self.enemies):
            return min(harm, hp * CERTAIN) // 8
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
        urgency = min(most, scaled(threat, WHOLE * self.hp, self.threat * hp))
        return lost * (WHOLE * (WHOLE - FOCUS) + urgency * FOCUS) // (WHOLE * WHOLE)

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
        odds = p.odds + matchup.defense * POINT - self.defense * POINT
        return harm * max(POINT, min(CERTAIN, odds)) // p.odds

    def of_strike(self, e: Creature, p: Prospect, harm: int) -> int:
        """`harm` is what the prospect does from where its user will stand."""
        # A miss fells nobody, however far the mean is past what the target has left.
        tries = p.blows * p.lands * min(harm, 3 * p.harm // 2) // max(1, p.harm)
        single = p.blows == 1 and p.lands <= CERTAIN
        lands = max(POINT, min(CERTAIN, tries if single else 3 * tries // 4))
        worth = self.of_harm(e, harm * p.blows * CERTAIN // lands) * lands // CERTAIN
        if p.sequel:
            sequel = min(2 * p.sequel, e.hp * CERTAIN)
            worth += scaled(sequel, self.future() * self.grip(), WHOLE * WHOLE)
        swing = p.swing
        if (swing.own or swing.others) and not e.conditions & p.lays:
            hindrance = self.of_hindrance(e, swing, p.lasts and p.candidate.limited)
            # If it is less likely to hit, that is less likely to land.
            worth += hindrance * harm // p.harm if p.odds and p.harm > harm else hindrance
        return max(worth + p.rest, worth // 8) if p.harm and p.worth > 0 else worth + p.rest

    def of_hindrance(self, e: Creature, swing: Swing, lasting: bool) -> int:
        """By the harm that it stops and lets through. Less on one soon to fall, or helpless."""
        s, steady, most = self.s, self.kit.threat.steady, max(1, e.sheet.stats[MAX_HP])
        if e.conditions and burdens(s, e, e.conditions, 1, 0) >= TURN:
            return 0
        self.friends()
        threat, blows = self.threats.get(e.index, 0), min(self.rate, 2 * steady)
        if lasting:
            blows = min(2 * self.rate // 3, 5 * steady) * self.grip() // WHOLE
            threat = threat * self.grip() // WHOLE
        else:  # What can be done every turn must not take the place of every blow.
            threat = min(threat, 2 * steady if self.kit.several else steady)
        worth = (swing.own * threat + swing.others * blows) // CERTAIN
        worth = scaled(scaled(worth, min(most, e.hp + most // 4), most), self.future(), WHOLE)
        # Nothing that is done to it is worth more than its fall.
        return min(worth, self.of_harm(e, e.hp * CERTAIN) * 2 // 3)

    def of_boon(self, friend: Creature, swing: Swing) -> int:
        """By the blows that it deals, and its share of those that its side takes."""
        taken = self.threat // len(self.friends())
        dealt = kit_of(self.s, friend).threat.steady if friend.up else 0
        return -(swing.own * dealt + swing.others * taken) // CERTAIN * PATIENCE // WHOLE

    def friends(self) -> list[Creature]:
        """Those of its side who stand, itself among them."""
        side = self.side
        if side is None:
            s, team = self.s, self.c.team
            side = self.side = [x for x in s.creatures if x.team == team and x.up]
            for x in side:
                self.rate += kit_of(s, x).threat.steady
            self.rounds = WHOLE * self.hp * CERTAIN // max(1, self.rate)
        return side

    def rounds_left(self) -> int:
        """Until the enemy has fallen, in hundredths."""
        if self.side is None:
            self.friends()
        return self.rounds

    def future(self) -> int:
        """How much of a long fight is still to come, in hundredths."""
        return min(WHOLE, self.rounds_left() // LONG_FIGHT)

    def grip(self) -> int:
        """How far it can count on keeping something up, in hundredths."""
        return GRIP + (90 - GRIP) * self.c.hp // max(1, self.c.hp, self.c.sheet.stats[MAX_HP])

    def staying_power(self) -> int:
        """The chance that it is still there to finish what it starts now, in hundredths."""
        hp = self.c.hp * CERTAIN
        return WHOLE * hp // max(1, hp + self.threat)

    def worry(self) -> int:
        """What a blow at it counts for, in hundredths. One that it escapes goes at a friend."""
        s, c, side = self.s, self.c, self.friends()
        if len(side) < 2:
            return WHOLE
        threats = hp = 0
        for x in side:
            threats, hp = threats + kit_of(s, x).threat.now(s, x, len(self.enemies)), hp + x.hp
        own = self.kit.threat.now(s, c, len(self.enemies))
        frailty = scaled(own, WHOLE * hp, threats * max(1, c.hp))
        return max(LEAST_WORRY, min(WHOLE, 2 * frailty - WHOLE))

    def danger(self) -> int:
        """The hundredths of its hit points that its side stands to lose."""
        hp = sum([x.hp for x in self.friends()])
        return self.threat * self.rounds_left() // (2 * max(1, hp) * CERTAIN)


def is_dormant(s: State, c: Creature) -> bool:
    """Whether it is out of action by an effect that damage would most likely end."""
    if not s.rules.budgets or not c.conditions & s.rules.budgets[0].forbidden_by:
        return False
    for e in s.effects:
        terms = e.terms
        if e.bearer == c.index and e.source != c.index and terms is not None:
            if any(listener.event.index == DAMAGED for listener in terms.listeners):
                return True
    return False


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
