"""all.between: how a fight is offered, begun, joined and left behind."""

from typing import Final

from turnwright.engine import areas, conditions, occupancy
from turnwright.engine.roster import is_enemy, party, take_stock
from turnwright.engine.schedules import order
from turnwright.engine.schedules.passing import rest_up
from turnwright.engine.sight import sees
from turnwright.model.frames import NO_COMMANDS, NO_NUMBERS, NO_OFFERS, Command
from turnwright.model.knowledge import concealed_from
from turnwright.model.rules import AT_FIGHT_END, AT_NEXT_TURN_END, AT_TURN_END, AT_TURN_START
from turnwright.model.sheets import PARTY
from turnwright.model.state import RULING, WAITING, Creature, State

# How far the party has come with a stranger.
UNMET: Final = 0
WATCHING: Final = 1  # The narrator has been told that it sees the party, unseen.
FACED: Final = 2  # The narrator has been asked about a fight with it.
AFAR: Final = 3  # In phases, it has been out of the party's sight, or in another place.

YES_OR_NO: Final = ["yes", "no"]


def eyes_of(s: State) -> list[Creature]:
    return [s.creatures[who] for who in party(s) if not s.creatures[who].hidden]


def strangers(s: State) -> list[Creature]:
    """Those of other sides who stand here, and are in no fight."""
    found = [c for c in s.creatures if c.up and c.sheet.side != PARTY and not c.sheet.is_object]
    found = [c for c in found if not c.conditions & s.rules.serving]
    return [c for c in found if not (s.fighting and c.index in s.order)]


def is_seen(s: State, c: Creature, eyes: list[Creature]) -> bool:
    return any(sees(s, eye, c) and not concealed_from(s, c, eye) for eye in eyes)


def sees_any(s: State, c: Creature, others: list[Creature]) -> bool:
    return any(sees(s, c, other) for other in others)


def involved(s: State, among: list[Creature]) -> list[Creature]:
    """Those who see the party or are seen by it, and their friends who can see them."""
    eyes = eyes_of(s)
    front = [c for c in among if is_seen(s, c, eyes) or sees_any(s, c, eyes)]
    return [
        c
        for c in among
        if c in front or sees_any(s, c, [other for other in front if other.team == c.team])
    ]


def unaware(s: State, others: list[Creature]) -> list[Creature]:
    """In a fight between these and the party, the sides on which nobody sees an enemy."""
    everyone = [*eyes_of(s), *others]
    alert = [
        c.team
        for c in everyone
        if sees_any(s, c, [other for other in everyone if is_enemy(c, other)])
    ]
    return [c for c in everyone if c.team not in alert]


def listed(those: list[Creature]) -> str:
    names = [c.sheet.name for c in those]
    return names[0] if len(names) == 1 else f"{', '.join(names[:-1])} and {names[-1]}"


def offer(s: State) -> bool:
    """Ask the narrator about those who have come into sight, or act on the answer."""
    if not s.talking or (s.beat and not s.over):
        return False
    eyes, new = eyes_of(s), [c for c in strangers(s) if c.faced != FACED]
    seen = [c for c in new if is_seen(s, c, eyes)]
    if s.phase:  # Phases have their own ways to a fight. This is for what a door or a walk shows.
        for c in new:
            c.faced = AFAR if s.grid is not None and c not in seen else c.faced or FACED
        new, seen = [c for c in new if c.faced == AFAR], [c for c in seen if c.faced == AFAR]
    if not seen:
        warn_of_watchers(s, [c for c in new if c.faced == UNMET and sees_any(s, c, eyes)])
        return False
    joining, others = s.fighting and not s.over, involved(s, new)
    surprised = [] if joining or s.rules.surprise is None else unaware(s, others)
    question = f"{listed(seen)} {'is' if len(seen) == 1 else 'are'} in sight"
    behind = [c for c in others if c not in seen]
    question += f", with {listed(behind)} unseen. " if behind else ". "
    question += "Is that more for this fight?" if joining else "Does it come to a fight?"
    question += f" {listed(surprised)} would be surprised." if surprised else ""
    ruling, s.ruling = s.ruling, None
    if ruling is None:
        s.asking, s.asked, s.rule = RULING, 0, "all.between"
        s.question, s.answers, s.default = question, YES_OR_NO, None
        return True
    text = f"{question} The narrator rules: {ruling.verdict}."
    s.tell(None, text, "all.between").keep_to_narrator()
    for c in others:
        c.faced = FACED if c in seen else c.faced or WATCHING
    if ruling.verdict == "yes":
        if joining:
            join(s, others)
        else:
            start_fight(s, others)
        surprise(s, surprised)
    return True


def warn_of_watchers(s: State, watchers: list[Creature]) -> None:
    """A question would give them away, so the narrator is only told."""
    for c in watchers:
        c.faced = WATCHING
    if watchers:
        ambush = " surprised party" if s.rules.surprise is not None and not s.fighting else ""
        command = f"gm fight {' '.join([c.sheet.id for c in watchers])}{ambush}"
        text = f"{listed(watchers)} can see the party, unseen. To attack: {command}"
        s.tell(None, text, "all.between").keep_to_narrator()


def stop_at_sight(s: State, c: Creature, f: Command) -> None:
    """Cut a walk short where it first brings a stranger into the party's sight."""
    eyes, new = eyes_of(s), [other for other in strangers(s) if other.faced != FACED]
    if c not in eyes and c not in new:
        return
    eyes, new = ([c], new) if c in eyes else (eyes, [c])
    start, route, sighted = c.at, f.route, False
    steps = len(route.squares)
    for index in range(steps - 1 if new else 0):
        c.at = route.squares[index]
        sighted = sighted or any(sees_any(s, eye, new) for eye in eyes)
        aloft = len(route.heights) > 0 and route.heights[index] != c.height
        if sighted and not aloft and occupancy.obstacle(s, c, c.at, True) is None:
            steps = index + 1
            break
    c.at = start
    while len(f.route.squares) > steps:
        f.route = f.route.shortened()


def note_hostility(s: State, f: Command) -> None:
    """A blow undoes the narrator's word that there is no fight."""
    me = s.creatures[f.me]
    for who in areas.affected(s, f) if s.things[f.item].spec.aimed else NO_NUMBERS:
        if is_enemy(me, s.creatures[who]):
            me.faced = s.creatures[who].faced = UNMET


def accept_company(s: State) -> None:
    """Those who are in sight now are no news."""
    eyes = eyes_of(s)
    for c in strangers(s):
        c.faced = FACED if any(sees(s, eye, c) for eye in eyes) else c.faced


def start_fight(s: State, named: list[Creature]) -> None:
    """The party fights these. If some of the party are named, the rest of it stays out."""
    leave_fight(s)
    whole = all(c.sheet.side != PARTY for c in named)
    bring_on(s, named)
    s.outer_order = s.order + [c.index for c in named if c.index not in s.order]
    here = [s.creatures[who] for who in s.outer_order if not s.creatures[who].gone]
    # The fallen of the party keep their places, for what must happen to them each round.
    taking_part = [c for c in here if c in named or (c.sheet.side == PARTY and (whole or not c.up))]
    s.order = [c.index for c in taking_part]
    for e in s.effects:
        waits = e.moment in (AT_TURN_START, AT_NEXT_TURN_END)
        if e.moment == AT_TURN_END or (waits and e.anchor not in s.order):
            conditions.end(s, e, "all.duration")
    s.fighting, s.stage, s.upheaval, s.repeats = True, order.OPENING, False, 0
    take_stock(s)
    if s.talking:
        s.tell(None, "A fight breaks out.", "all.between")


def bring_on(s: State, those: list[Creature]) -> None:
    for c in those:
        if c.gone:
            c.gone = False
            c.at = occupancy.free_square(s, c, c.at)


def join(s: State, those: list[Creature]) -> None:
    bring_on(s, those)
    s.order = s.order + [c.index for c in those]
    for c in those:
        c.declared = False
        order.ready(s, c)
        s.upheaval = s.upheaval or not c.hidden
        if s.talking:
            s.tell(None, f"{c.sheet.name} joins the fight.", "all.between", c.index)
    take_stock(s)
    if not s.fixed_order:
        order.roll(s, [c.index for c in those])


def surprise(s: State, those: list[Creature]) -> None:
    trait = s.rules.surprise
    for c in those:
        if trait is not None and c.up and not c.sheet.immune & trait.bit:
            conditions.add(s, conditions.new_effect(s, trait.name, c.index))
            if s.talking:
                s.tell(None, f"{c.sheet.name} is {trait.name}.", trait.clause, c.index)


def leave_fight(s: State) -> None:
    """Until now a fight that was over could have gone on, had a foe got up or been revealed."""
    if not s.fighting:
        return
    for who in s.order:
        s.creatures[who].faced = UNMET
    order.close_fight(s)
    s.offers, s.next_up = NO_OFFERS, 0
    s.renew("fight")
    conditions.expire(s, AT_FIGHT_END, -1)
    for who in s.order:
        c = s.creatures[who]
        c.plan, c.declared, c.turn, c.idle = NO_COMMANDS, False, WAITING, 0
        rest_up(s, c)
    take_stock(s)
