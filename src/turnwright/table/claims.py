"""all.standing: a quiet reaction that changes its trigger is taken back at that trigger."""

from collections.abc import Callable

from msgspec import Struct

from turnwright.engine import answers, events
from turnwright.engine.mattering import is_pointless
from turnwright.model.frames import Frame
from turnwright.model.rules import Action
from turnwright.model.state import CHOICE, REACTION, ROLL, RULING, State
from turnwright.saves.history import Entry
from turnwright.table import play
from turnwright.table.commands.words import Words
from turnwright.table.errors import Refused
from turnwright.table.seats import NARRATOR, Seat
from turnwright.table.together import awaited_rolls


class Past(Struct, frozen=True):
    """A game's entries, which can be played again with the dice that they had."""

    entry: Callable[[int], Entry]
    state_after: Callable[[int], State]
    accept: Callable[[State, Seat, str], State]

    def carry_out(self, head: int, before: State, seat: Seat, line: str, insist: int = 0) -> State:
        """The state after the line, at the next prompt for a person.

        The quiet reactions of the creature `insist` stop play, as if they were asked.
        """
        s = self.accept(before, seat, line) if line or head >= 0 else _unplayed(before)
        s.insist = insist
        claim = _claim(before, s)
        if Words(line).peek() == "gm":
            play.settle_edit(s, before)
        elif claim is not None and claim.action is not None:
            return self._claim_in_time(head, seat, line, claim.me, claim.action, insist)
        play.play_on(s)
        return s

    def _claim_in_time(
        self, head: int, seat: Seat, line: str, who: int, action: Action, insist: int
    ) -> State:
        """Edits since the trigger stand, and so do answers whose questions come up again."""
        number, s = self._find_trigger(head, who, action)
        since = [self.entry(each) for each in range(number + 1, head + 1)]
        for entry in since:
            if Words(entry.command).peek() == "gm":
                try:
                    s = self.carry_out(entry.number - 1, s, NARRATOR, entry.command, who)
                except Refused:
                    raise _too_late(s, who, action) from None
        if answers.triggered(s, who, action) is None:
            raise _too_late(s, who, action)
        s = self.accept(s, seat, line)
        text = f"{s.name(who)} claims {action.name}, so play goes back to its trigger."
        s.tell(None, text, "all.standing", who)
        s.lines = [s.lines[-1], *s.lines[:-1]]
        s.insist = insist
        play.play_on(s)
        for entry in since:
            s = self._repeat(s, entry, insist)
        return s

    def _repeat(self, s: State, entry: Entry, insist: int) -> State:
        """Give an answer again, if the question that it answered is up."""
        if Words(entry.command).peek() == "gm":
            return s
        if _question(s) != _question(self.state_after(entry.number - 1)):
            return s
        if _rolled_early(self.state_after(entry.number - 1), self.state_after(entry.number)):
            return s  # Its words do not say whose faces they were, so those are asked for again.
        try:
            again = self.accept(s, NARRATOR, entry.command)
        except Refused:
            return s
        again.lines, again.insist = s.lines + again.lines, insist
        play.play_on(again)
        return again

    def _find_trigger(self, head: int, who: int, action: Action) -> tuple[int, State]:
        """The entry that made the offer, and the state as it was at that moment."""
        for number in range(head, -1, -1):
            earlier, found = self.state_after(number - 1), None
            s = self.carry_out(number - 1, earlier, NARRATOR, self.entry(number).command, who)
            while s.asking == REACTION and s.asked == who and _only_quiet(s):
                if answers.triggered(s, who, action) is not None:
                    found = s.copy()
                answers.decline(s, who)
                play.play_on(s)
            if found is not None:
                return number, found
            if answers.claimable(earlier, who, action) is None:
                break
        raise _too_late(self.state_after(head), who, action)


def _unplayed(opening: State) -> State:
    s = opening.copy()
    s.talking = True
    return s


def _claim(before: State, s: State) -> Frame | None:
    """The reaction that has just been claimed, if it is one that alters its trigger."""
    f = s.stack[-1] if len(s.stack) == len(before.stack) + 2 else None
    if f is None or f.action is None or not f.action.alters or f.cause != len(before.stack):
        return None
    return f if answers.claimable(before, f.me, f.action) is not None else None


def _only_quiet(s: State) -> bool:
    """Whether the creature is being asked only because it is insisted on."""
    c = s.creatures[s.asked]
    orders = [c.sheet.orders[f.deed.index] for f in events.offered(s) if not is_pointless(s, f)]
    return c.hidden or all(order in ("quiet", "never") for order in orders)


def _rolled_early(before: State, after: State) -> bool:
    waiting = [[each.who for each in awaited_rolls(s)] for s in (before, after)]
    return len(waiting[0]) > 1 and waiting[0][:1] == waiting[1][:1]


def _question(s: State) -> tuple[object, ...]:
    worded = (s.dice, s.question) if s.asking in (ROLL, RULING, CHOICE) else ()
    return s.asking, s.asked, s.rule, *worded


def _too_late(s: State, who: int, action: Action) -> Refused:
    message = f"Too much has changed for {s.name(who)} to claim {action.name}."
    return Refused("not-now", f"{message} The narrator can undo back to it.", "all.standing")
