"""The narrator's commands that start, swell and end a fight."""

from turnwright.engine import roster
from turnwright.engine.schedules import meeting, phases
from turnwright.model.sheets import PARTY
from turnwright.model.state import Creature, State
from turnwright.table.commands.names import Names
from turnwright.table.commands.words import Words
from turnwright.table.errors import Refused
from turnwright.table.narrator import cast


def clause(s: State) -> str:
    return s.rules.fight_clause if s.phase else "all.between"


def wait_for_calm(s: State) -> None:
    if s.stack or s.parked:
        raise Refused("not-now", "", s.rule)


def read_creatures(names: Names, words: Words) -> list[Creature]:
    found: list[Creature] = []
    while words and (words.peek() != "surprised" or names.ahead(words)):
        words.accept("and")
        found += names.several(words, True)
    for c in found:
        if c.sheet.is_object:
            raise Refused("not-allowed", f"{c.sheet.name} is an object.", "all.refusal")
    return list(dict.fromkeys(found))


def fight(names: Names, words: Words) -> None:
    s = names.s
    wait_for_calm(s)
    named, surprised = read_creatures(names, words), []
    if words.accept("surprised"):
        surprised = read_creatures(names, words) or words.fail("those who are surprised")
        if s.rules.surprise is None:
            raise Refused("not-allowed", f"{s.rules.title} has no rule of surprise.", clause(s))
    if s.fighting and not s.over:
        meeting.join(s, newcomers(s, named))
    elif s.phase:
        phases.start_fight(s, [c.index for c in named])
    else:
        meeting.leave_fight(s)
        meeting.start_fight(s, named + opponents(s, named))
    if s.over:
        raise Refused("not-allowed", f"There is nobody to fight. {how_to_find_one(s)}", clause(s))
    meeting.surprise(s, [c for c in surprised if c.index in s.order])


def how_to_find_one(s: State) -> str:
    gone = (c for c in s.creatures if c.gone and not c.away and c.hp > 0)
    if waiting := [c.sheet.id for c in gone if c.sheet.side != PARTY]:
        return f"Name one who waits offstage, as in gm fight {waiting[0]}."
    return "Bring someone on with gm spawn."


def newcomers(s: State, named: list[Creature]) -> list[Creature]:
    new = [c for c in named if c.index not in s.order]
    if not new:
        outside = [c.sheet.id for c in meeting.strangers(s)]
        hint = f" Name those who join it, of: {', '.join(outside)}." if outside else ""
        raise Refused("not-now", f"A fight is on already.{hint}", clause(s))
    return new


def opponents(s: State, named: list[Creature]) -> list[Creature]:
    """If none is named, those in sight, or failing that all who are here."""
    if any(c.sheet.side != PARTY for c in named):
        return []
    return meeting.involved(s, meeting.strangers(s)) or meeting.strangers(s)


def spawn(names: Names, words: Words) -> None:
    """Those who come when a fight is over do not reopen it. They can be met, as any others."""
    s = names.s
    fought, depth, was_over = s.order, len(s.stack), s.fighting and s.over and s.round > 0
    cast.spawn(names, words)
    new = [who for who in s.order if who not in fought]
    if any(s.creatures[who].away for who in new):
        raise Refused("not-allowed", "That creature is in another place.", "all.between")
    if was_over and not s.phase and new and s.creatures[new[0]].sheet.side != PARTY:
        s.order, s.outer_order = fought, (s.outer_order or fought) + new
        s.stack = s.stack[:depth]  # They have nothing to roll for yet.
        roster.take_stock(s)


def explore(names: Names, words: Words) -> None:
    s = names.s
    wait_for_calm(s)
    has_phases = s.rules.phase_seconds and roster.party(s)
    if not s.fighting and (s.phase or not has_phases):
        raise Refused("not-now", "No fight is on.", clause(s))
    if s.phase:
        phases.end_fight(s)
    elif has_phases:
        phases.start(s)
        s.tell(None, "Phase 1 begins.", s.rules.phase_clause)
    else:
        meeting.leave_fight(s)
        meeting.accept_company(s)
        s.tell(None, "The fight is over.", "all.between")
