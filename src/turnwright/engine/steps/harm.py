"""Losing and regaining hit points, and marking and clearing the boxes of tracks."""

from typing import Final

from turnwright.engine import events, tracks
from turnwright.engine.conditions import break_news, set_hp
from turnwright.engine.expressions import types
from turnwright.engine.modifiers import PLAIN, Modified, gather, resisted, spend_modifiers
from turnwright.engine.stats import set_resource, stat_of
from turnwright.engine.steps.definition import AMOUNT, HARM, MENDING, TO_TARGET, Reader, step
from turnwright.engine.steps.throws import THROWING, write_dice
from turnwright.model.expectation import Expectation
from turnwright.model.frames import Frame, Run
from turnwright.model.rules import DAMAGED, DOWNED, MAX_HP, Expr, Step, Track
from turnwright.model.state import Creature, State

# How far damage has got, as its frame's progress.
HURT: Final = 1
FELLED: Final = 2
LYING: Final = 3  # `downed` has been announced.
NO_MARKS: Final[list[tuple[Track, int]]] = []


class Resist(Step):
    """Scale `amount` by the target's resistances, immunities and vulnerabilities."""

    def __init__(self, halved: Expr | None, kind: Expr | None) -> None:
        super().__init__()
        self.halved = halved
        self.kind = kind

    def run(self, s: State, f: Run) -> bool:
        modified = self.lessen(s, f)
        if modified is not PLAIN:
            spend_modifiers(s, modified)
        return False

    def lessen(self, s: State, f: Run) -> Modified:
        share = 2 if self.halved is not None and self.halved.num(s, f) else 1
        c = s.creatures[f.target]
        taken = s.rules.taken
        modified = gather(s, f, taken) if taken.modifiers or s.termed else PLAIN
        if modified.add:
            f.amount = max(0, f.amount + modified.add * share)
        if s.talking and modified.add:
            text = f"The damage to {c.sheet.name} is changed by {modified.add:+}."
            s.tell(f, text, self.cite(s), c.index).keep_to_side()
        if not (c.sheet.scales or modified.scales):
            f.amount //= share
            return modified
        parts = f.parts if self.kind is None else {self.kind.word(s, f): f.amount}
        # Whatever has changed the amount since it was rolled counts against the first type.
        change = f.amount - sum(parts.values())
        total = 0
        for kind, amount in parts.items():
            total += self.scale(s, f, modified, kind, max(0, amount + change) // share)
            change = min(0, amount + change)
        f.amount = total if parts else f.amount // share
        return modified

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        self.lessen(s, f)
        return False

    def scale(self, s: State, f: Frame, modified: Modified, kind: str, amount: int) -> int:
        c, after = s.creatures[f.target], resisted(s, f, kind, amount, modified)
        if s.talking and after != amount:
            word = (
                "vulnerable"
                if after > amount
                else "immune"
                if amount > 1 and not after
                else "resistant"
            )
            text = f"{c.sheet.name} is {word} to {kind}."
            s.tell(f, text, self.cite(s), c.index).keep_to_side()
        return after


class Damage(Step):
    """Take `amount` off the target's hit points, then announce `damaged` and `downed`."""

    def __init__(self, kind: Expr | None) -> None:
        super().__init__()
        self.kind = kind

    def run(self, s: State, f: Run) -> bool:
        c = s.creatures[f.target]
        if f.progress == 0:
            if c.index == 0 or c.gone:
                return False
            f.amount = max(0, f.amount)
            felled = self.spread(s, f, c) if s.rules.tracked else self.wound(s, f, c, f.amount)
            f.progress = FELLED if felled else HURT
            if f.amount and events.announce(s, f, s.rules.events[DAMAGED]):
                f.pc -= 1
                return True
        f.cancelled = False
        if f.progress == FELLED:
            f.progress = LYING
            if events.announce(s, f, s.rules.events[DOWNED]):
                f.pc -= 1
                return True
        fallen = s.rules.at_zero
        if f.progress == LYING and c.hp == 0 and fallen is not None:
            break_news(s, c, fallen.mask)
        f.progress, f.reacted = 0, False
        return False

    def wound(self, s: State, f: Run, c: Creature, loss: int) -> bool:
        """Take hit points off, and say whether that fells it."""
        before, news = c.hp, s.news
        if s.talking:
            self.tell_loss(s, f, c, loss)
        f.excess = set_hp(s, c, before - loss)
        s.news = news  # That of a fall waits, since an answer may keep it on its feet.
        return before > 0 and c.hp == 0

    def spread(self, s: State, f: Run, c: Creature) -> bool:
        """The same, where some of the harm may go on tracks."""
        loss, marks = self.share_out(s, f)
        if s.rules.has_hp and not marks:
            return self.wound(s, f, c, loss)
        if s.talking and not marks:
            s.tell(f, f"{c.sheet.name} has no hit points to lose.", self.cite(s), c.index)
        before, was_up, news = c.hp, c.up, s.news
        for track, amount in marks:
            self.mark(s, f, c, track, amount)
        if s.talking and loss:
            self.tell_loss(s, f, c, loss)
        f.excess = set_hp(s, c, before - loss)
        if s.rules.has_hp and c.hp == 0:
            s.news = news
        return (before > 0 and c.hp == 0) or (was_up and not c.up)

    def tell_loss(self, s: State, f: Run, c: Creature, loss: int) -> None:
        taken = f"{c.sheet.name} takes {loss} damage"
        line = s.tell(f, f"{taken}, and has {max(0, c.hp - loss)} hp.", self.cite(s), c.index)
        line.keep_to_side(f"{taken}.")

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        c = s.creatures[f.target]
        if not s.rules.tracked:
            x.hurt(c, max(0, f.amount))
            return False
        loss, marks = self.share_out(s, f)
        if loss:
            x.hurt(c, loss)
        for track, amount in marks:
            tracks.expect_marks(s, f, x, c, track, amount)
        return False

    def share_out(self, s: State, f: Run) -> tuple[int, list[tuple[Track, int]]]:
        """What comes off the hit points, and what goes on tracks: the types that are named so."""
        rules, rest = s.rules, max(0, f.amount)
        parts = f.parts if self.kind is None else {self.kind.word(s, f): rest}
        weights = {kind: max(0, resisted(s, f, kind, part)) for kind, part in parts.items()}
        whole, marks = sum(weights.values()), list[tuple[Track, int]]()
        for kind, weight in weights.items():
            if kind in rules.track_named:
                amount = rest if weight == whole else rest * weight // whole
                marks.append((rules.track_named[kind], amount))
                rest, whole = rest - amount, whole - weight
        if not rules.has_hp and rules.tracks and (rest or not marks):
            marks.append((rules.tracks[0], rest))
        return rest if rules.has_hp else 0, marks

    def mark(self, s: State, f: Run, c: Creature, first: Track, amount: int) -> None:
        for track, boxes in tracks.spread(s, c, first, amount):
            set_resource(c, track.name, max(c.resources.get(track.name, 0), 0) + boxes)
            if s.talking:
                verb = "loses" if track.counts_down else "marks"
                tell_of_track(s, f, track, verb, boxes, self.cite(s))

    def account(self, s: State, f: Run) -> str:
        marks = self.share_out(s, f)[1] if s.rules.tracked else NO_MARKS
        what = marks[0][0].name if len(marks) == 1 and marks[0][1] == f.amount else "damage"
        return f"{s.name(f.target)} takes {AMOUNT} {what}"


def tell_of_track(s: State, f: Run, track: Track, verb: str, boxes: int, rule: str) -> None:
    c, unit = s.creatures[f.target], "box of " if boxes == 1 else "boxes of "
    told = f"{c.sheet.name} {verb} {boxes} {'' if track.counts_down else unit}{track.name}"
    now = f"{tracks.value(s, c, track)} of {tracks.size(s, c, track)}"
    s.tell(f, f"{told} ({now}).", rule, c.index).keep_to_side(f"{told}.")


@step(
    "damage",
    "dice",
    "Deal damage: dice, a number, or `amount`.",
    TO_TARGET
    | {
        "type": ("text", "Its type, if not the item's. One that names a track marks that."),
        "halved if": ("expression", "Then half is dealt, rounded down."),
    }
    | THROWING,
    gives="amount excess",
    needs={"target": "to"},
    announces="damaged downed",
)
def write_damage(r: Reader) -> None:
    write_dice(r, "damage", "damage")
    r.with_roles({"target": "to"}, deal)


def deal(r: Reader) -> None:
    kind = r.word("type") if r.text("damage") == "amount" else None
    r.emit(Resist(r.optional("halved if", types.TRUTH), kind), "resist")
    r.before_damage()
    r.hold_back(HARM)
    r.emit(Damage(kind))


class Heal(Step):
    def run(self, s: State, f: Run) -> bool:
        c = s.creatures[f.target]
        if c.index == 0 or c.gone:
            return False
        gain = max(0, min(self.amount(s, f), stat_of(s, f, c, s.rules.stats[MAX_HP]) - c.hp))
        if s.talking:
            text = f"{c.sheet.name} regains {gain}, and has {c.hp + gain} hp."
            line = s.tell(f, text, self.cite(s), c.index)
            line.keep_to_side(f"{c.sheet.name} is healed.")
        set_hp(s, c, c.hp + gain)
        return False

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        x.mend(f, s.creatures[f.target], self.amount(s, f))
        return False

    def account(self, s: State, f: Run) -> str:
        more = self.amount(s, f) - f.amount
        return f"{s.name(f.target)} regains {AMOUNT}{f' + {more}' if more > 0 else ''} hit points"

    def amount(self, s: State, f: Run) -> int:
        healing = s.rules.healing
        modified = gather(s, f, healing) if healing.modifiers or s.termed else PLAIN
        amount = max(0, f.amount + modified.add)
        for halves in sorted({halves for halves, _ in modified.scales}):
            amount = amount * halves // 2
        return amount


class Mend(Heal):
    """Clear the boxes of a track."""

    def __init__(self, track: Track) -> None:
        super().__init__()
        self.track = track

    def run(self, s: State, f: Run) -> bool:
        c, track = s.creatures[f.target], self.track
        if c.index and not c.gone:
            had = tracks.marked(s, c, track)
            cleared = min(self.amount(s, f), had)
            set_resource(c, track.name, had - cleared)
            if s.talking:
                verb = "regains" if track.counts_down else "clears"
                tell_of_track(s, f, track, verb, cleared, self.cite(s))
            set_hp(s, c, c.hp)
        return False

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        if self.amount(s, f):
            tracks.expect_marks(s, f, x, s.creatures[f.target], self.track, -self.amount(s, f))
        return False

    def account(self, s: State, f: Run) -> str:
        return f"{s.name(f.target)} clears {AMOUNT} {self.track.name}"


@step(
    "heal",
    "dice",
    "Restore hit points. In a game with none, clear boxes of the first track.",
    TO_TARGET | {"track": ("text", "Clear the boxes of this track instead.")} | THROWING,
    gives="amount",
    needs={"target": "to"},
)
def write_heal(r: Reader) -> None:
    write_dice(r, "heal", "healing")
    r.hold_back(MENDING)
    named = r.rules.track_named
    usual = "" if r.rules.has_hp else next(iter(named), "")
    track = named.get(r.choice("track", list(named), "track", usual))
    heal = Heal() if track is None else Mend(track)
    r.with_roles({"target": "to"}, lambda inner: inner.emit(heal))
