"""A side, or creatures that are numbered alike, in the place of one creature in a `gm` command."""

from collections.abc import Callable

from turnwright.engine import loop
from turnwright.model.frames import Run
from turnwright.model.state import RUNNING
from turnwright.table.commands.names import GroupNamed, Names
from turnwright.table.commands.words import Words
from turnwright.table.errors import Refused

AT_ONCE = loop.DEEPEST_STACK // 2


def for_each(carry_out: Callable[[Names, Words], None], names: Names, words: Words) -> None:
    """Carry the command out, and if it names a group, once for each of its creatures."""
    s, start, told = names.s, words.position, len(names.s.lines)
    names.takes_groups = True
    try:
        carry_out(names, words)
        return
    except GroupNamed as named:
        group = named
    del s.lines[told:]  # Only words come before a command's last name is read.
    first, last = words.words[group.start], words.words[group.end - 1]
    before = words.line[words.words[start].start : first.start]
    after = words.line[last.start + len(last.raw) :]
    depth, names.is_for_group = len(s.stack), True
    for number, c in enumerate(group.members):
        if number and number % AT_ONCE == 0:
            _finish(names, depth)
        for_each(carry_out, names, Words(f"{before}{c.sheet.id}{after}"))
    _put_in_order(names, depth)


def _put_in_order(names: Names, depth: int) -> None:
    """The stack is worked from the top, and the first of the group should go first."""
    begun = names.s.stack[depth:]
    if all(isinstance(f, Run) and f.cause < 0 for f in begun):
        names.s.stack[depth:] = reversed(begun)


def _finish(names: Names, depth: int) -> None:
    """Make room on the stack for more of a crowd."""
    s, asking = names.s, names.s.asking
    _put_in_order(names, depth)
    s.asking = RUNNING
    for _ in range(loop.MOST_PASSES):
        if len(s.stack) <= depth or s.asking != RUNNING:
            break
        loop.work(s, s.stack[-1])
    if len(s.stack) > depth:
        message = f"That stops play for answers, so it can be for {AT_ONCE} creatures at most."
        raise Refused("not-allowed", message, "all.narrator")
    s.asking = asking
