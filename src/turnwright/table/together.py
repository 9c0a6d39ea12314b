"""Saves against one thing, or called for from a group, whose real dice are asked for at once.

The engine makes them one by one. Who else will roll is found by trying each on a copy.
"""

from collections.abc import Iterator
from contextlib import suppress

from msgspec import Struct

from turnwright.dice.roller import notation
from turnwright.engine import answers, early, loop
from turnwright.engine.steps.flow import ForEach
from turnwright.engine.steps.rolls import Roll
from turnwright.model.frames import Run
from turnwright.model.state import ROLL, RUNNING, RulesLoop, State
from turnwright.table.errors import Refused, raise_if

MOST_TOGETHER = 40  # The rest of a crowd is asked as its time comes.
MOST_WORK = 200


class Awaited(Struct, frozen=True):
    """One creature's roll."""

    at: State  # As the game will stand when it comes up.
    place: int = -1  # On the stack, of the frame that keeps its faces until then.

    @property
    def who(self) -> int:
        return int(self.at.asked)


def awaited_rolls(s: State) -> list[Awaited]:
    """The roll that is up, and then those that go with it and have no faces yet."""
    if s.asking != ROLL:
        return []
    found, step = [Awaited(s)], s.running().waiting_step()
    if not (s.rules.asking.together and isinstance(step, Roll)) or step.kind.attack:
        return found
    for place, ahead in _to_come(s):
        with suppress(RulesLoop):  # It is named when its time comes.
            _run_ahead(ahead, place)
        if ahead.asking != ROLL or ahead.running().waiting_step() is not step:
            continue
        known = not s.creatures[ahead.asked].hidden
        direct = all(isinstance(f, Run) for f in ahead.stack[place:])
        if known and direct and all(each.who != ahead.asked for each in found):
            found.append(Awaited(ahead, place))
        if len(found) == MOST_TOGETHER:
            break
    return found


def _to_come(s: State) -> Iterator[tuple[int, State]]:
    """For each of the others, the place of its frame, and a copy that is about to go on to it."""
    for place, f in reversed(list(enumerate(s.stack))):
        if not isinstance(f, Run):
            return
        step = f.waiting_step()
        if isinstance(step, ForEach) and f.item and len(f.members) > 1:
            for member in f.members[f.progress :]:
                ahead = _down_to(s, place)
                ahead.stack.append(step.child_of(ahead, ahead.running(), member))
                yield place, ahead
            return
        if early.is_called_for(f):
            for under in range(place - 1, -1, -1):
                other = s.stack[under]
                if not isinstance(other, Run) or not early.waits_its_turn(other, f):
                    return
                yield under, _down_to(s, under)
            return


def _down_to(s: State, place: int) -> State:
    ahead = s.copy()
    ahead.stack, ahead.asking, ahead.talking = ahead.stack[: place + 1], RUNNING, True
    return ahead


def _run_ahead(s: State, place: int) -> None:
    """To the first prompt, the end of the top frame, or the use of faces that were given."""
    depth, keeper = len(s.stack), s.stack[place]
    kept = len(keeper.values)
    for _ in range(MOST_WORK):
        if s.asking != RUNNING or len(s.stack) < depth:
            break
        loop.work(s, s.stack[-1])
    if len(keeper.values) < kept:
        s.asking = RUNNING


def give(s: State, rolls: list[Awaited], faces: list[int]) -> None:
    """Share the faces out in order. They may stop short, after any one creature's."""
    ends = [sum(len(each.at.dice) for each in rolls[: n + 1]) for n in range(len(rolls))]
    if len(rolls) > 1 and len(faces) not in ends:
        dice = ", ".join(f"{notation(each.at.dice)} for {s.name(each.who)}" for each in rolls)
        message = f"The rolls are {dice}: give {ends[-1]} faces, or whole rolls from the first on."
        raise Refused("bad-roll", message, s.rule)
    for roll, end in zip(rolls, ends, strict=True):
        own = faces if len(rolls) == 1 else faces[end - len(roll.at.dice) : end]
        if not own and roll is not rolls[0]:
            break
        raise_if(answers.give_faces(roll.at, own))
        if roll.place >= 0:
            early.keep(s, roll.place, roll.who, roll.at.dice, own)
            text = f"{s.name(roll.who)} has rolled."
            s.tell(None, text, "all.asking", roll.who).keep_to_side()
