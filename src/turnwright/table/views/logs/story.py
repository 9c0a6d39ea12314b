"""The log as it is read at the table: a blow is one passage, made of the events behind it.

It goes by the engine's own sentences, so a game that was saved long ago reads the same way.
"""

import re
from collections.abc import Iterable
from typing import Literal

import msgspec

from turnwright.table.views.logs.log import HEADING, Event

THROW = re.compile(r".+ (?:(?:rolls|takes the maximum for) (?:damage|healing): -?\d+)\.")
# These come before the roll that they are part of.
PRELUDE = re.compile(r".+(?: rolls low dice again|'s dice explode)\.")
ROLL = re.compile(r".*\S: (?:-?\d+(?: \([^)]*\))?(?: against -?\d+)?, |an? )[^.]+\.")
BOXES = r"(?:marks|clears) \d+ box(?:es)? of [^.]+|loses \d+ [\w-]+ \(\d+ of \d+\)"
HARM = re.compile(rf"(.+?) (?:takes (\d+) damage|regains \d+|is healed|{BOXES})(, and has .+)?\.")
MENDED = re.compile(r" (?:regains \d|is healed)")
LESSENED = re.compile(r".+ is (?:resistant|immune|vulnerable) to .+|The damage to .+ is changed .+")
OPENING = re.compile(r"(.+?) (?:casts|uses) (\S+?)( at level \d+)?\.")
BECOMES = re.compile(r"(.+?) is (.+)\.")
REACTING = re.compile(r"(.+?) (?:reacts, as .+|spends \d+ .+, and has \d+ left)\.")
INITIATIVE = re.compile(r".+ rolls initiative\b.*")
NOTE = re.compile(r"(?P<gives>[^:]+): (?P<why>.+?)(?: \[[\w.-]+\])?")


class Passage(msgspec.Struct, omit_defaults=True):
    """One line of the story."""

    text: str
    events: list[Event]  # All that it stands for.
    kind: Literal["line", "heading", "roll"] = "line"
    depth: int = 0
    result: str = ""  # What came of it.
    edges: list[str] = []  # Why its roll had advantage, or the like.

    def __str__(self) -> str:
        why = f" ({'; '.join(self.edges)})." if self.edges else ""
        return f"{self.text.removesuffix('.') + why if why else self.text} {self.result}".strip()


def edges_in(notes: Iterable[str], edges: Iterable[str]) -> list[str]:
    """Of a roll's modifiers, those that give or deny one of the rule set's edges."""
    wanted = {words for name in edges for words in (name, f"no {name}")}
    found = filter(None, map(NOTE.fullmatch, notes))
    told = (f"{x['gives']}: {x['why']}" for x in found if wanted & set(x["gives"].split(", ")))
    return list(dict.fromkeys(told))


def passages(events: Iterable[Event], edges: Iterable[str] = ()) -> list[Passage]:
    """Of the events of one action, or of all that followed without a rest."""
    teller = _Teller(list(edges))
    for event in events:
        teller.take(event)
    teller.flush()
    return teller.told


class _Teller:
    def __init__(self, edges: list[str]) -> None:
        self.edges = edges
        self.told: list[Passage] = []
        self.held: list[Event] = []  # They wait for the line that they lead up to.
        self.open: dict[int, Passage] = {}  # By depth, the blow that may go on.
        self.victims: dict[int, str] = {}

    def take(self, e: Event) -> None:
        if e.turn:
            self.begin(Event(e.turn, e.rule), "heading")
        self.open = {depth: blow for depth, blow in self.open.items() if depth <= e.depth}
        blow = self.open.get(e.depth)
        if HEADING.fullmatch(e.text):
            self.begin(e, "heading")
        elif any(each.fullmatch(e.text) for each in (INITIATIVE, PRELUDE, THROW, LESSENED)):
            self.held.append(e)
        elif harm := HARM.fullmatch(e.text):
            self.harm(e, harm, blow)
        elif ROLL.fullmatch(e.text):
            self.roll(e, blow)
        elif blow and self.befalls(e, blow):
            blow.events.append(e)
        elif blow and blow.kind == "roll" and not blow.result and not OPENING.fullmatch(e.text):
            self.begin(e)
            self.open[e.depth] = blow  # A thrown weapon lands before its damage is rolled.
        else:
            passage = self.begin(e)
            if OPENING.fullmatch(e.text):
                self.open[e.depth] = passage

    def begin(self, e: Event, kind: Literal["line", "heading", "roll"] = "line") -> Passage:
        if kind == "heading":
            self.flush()
            self.open.clear()
        gathers = e.text.startswith("The order is") or kind == "roll" or HARM.fullmatch(e.text)
        own = self.release() if gathers else []
        if not all(THROW.fullmatch(each.text) for each in self.held) or not e.depth:
            self.flush()
        if kind == "line" and e.depth and not own:
            own = self.lead_up(e)
        self.told.append(Passage(e.text, [*own, e], kind, e.depth))
        self.open.pop(e.depth, None)
        self.victims.pop(e.depth, None)
        return self.told[-1]

    def lead_up(self, e: Event) -> list[Event]:
        """That a creature reacts, and what it pays, is part of the line that says what it does."""
        last = self.told[-1] if self.told and self.told[-1].depth == e.depth else None
        found = REACTING.fullmatch(last.text) if last else None
        is_same = found and e.text.startswith(f"{found[1]} ") and " reacts, as " not in e.text
        return self.told.pop().events if is_same else []

    def release(self) -> list[Event]:
        held, self.held = self.held, []
        return held

    def flush(self) -> None:
        """What led to nothing stands by itself, since the amount is then the news."""
        held = self.release()
        if len(held) > 1 and all(INITIATIVE.fullmatch(e.text) for e in held):
            self.told.append(Passage("Initiative is rolled.", held))
        else:
            self.told += [Passage(e.text, [e], depth=e.depth) for e in held]

    def roll(self, e: Event, blow: Passage | None) -> None:
        opening = blow and not blow.result and OPENING.fullmatch(blow.text)
        said: list[Event] = []
        if blow and opening and self.held and all(THROW.fullmatch(x.text) for x in self.held):
            blow.events += self.release()  # One throw for all who are caught.
        elif blow and opening and not opening[3] and blow is self.told[-1]:
            repeats = e.text.startswith(opening[1]) and f" with {opening[2]}:" in e.text
            said = self.told.pop().events if repeats else []
        passage = self.open[e.depth] = self.begin(e, "roll")
        passage.events[:0], passage.edges = said, edges_in(e.details, self.edges)

    def harm(self, e: Event, harm: re.Match[str], blow: Passage | None) -> None:
        name, victim = harm[1], self.victims.get(e.depth)
        if blow and blow.kind != "roll" and blow is not self.told[-1]:
            blow = None  # Reactions came between, and are read first.
        if blow is None or not (victim == name or (not victim and _is_for(blow, name))):
            self.open[e.depth] = self.begin(e)
            self.victims[e.depth] = name
            return
        blow.events += [*self.release(), e]
        self.victims[e.depth] = name
        field = "result" if blow.result or not HARM.fullmatch(blow.text) else "text"
        said: str = getattr(blow, field)
        before = re.match(rf"{re.escape(name)} takes (\d+) damage(, and has \d+ hp)?", said)
        if before and harm[2] and not MENDED.search(said):  # What befell it meanwhile stays.
            left = harm[3] if before[2] and harm[3] else ""
            said = (
                f"{name} takes {int(before[1]) + int(harm[2])} damage{left}{said[before.end() :]}"
            )
        else:
            said = f"{said} {e.text}".strip()
        setattr(blow, field, said)

    def befalls(self, e: Event, blow: Passage) -> bool:
        """Add to the blow's result, if the event is what became of its victim."""
        found, victim = BECOMES.fullmatch(e.text), self.victims.get(e.depth)
        if not found or not (found[1] == victim or (blow.kind == "roll" and found[1] in blow.text)):
            return False
        if found[2].startswith("no longer") and not victim and " attacks " in blow.text:
            return False  # It was used up by the attack, and is no result of it.
        if blow.result.startswith(found[1]) and blow.result.endswith(", and has 0 hp."):
            blow.result = f"{blow.result.removesuffix('has 0 hp.')}is {found[2]}."
        else:
            blow.result = f"{blow.result} {e.text}".strip()
        return True


def _is_for(blow: Passage, name: str) -> bool:
    """Whether harm to this creature is what the roll or the spell was about."""
    return blow.kind != "roll" or re.search(rf"{re.escape(name)}(?! ?\d|\w)", blow.text) is not None
