"""Losing and regaining hit points."""

from typing import Final

from turnwright.engine import events
from turnwright.engine.conditions import break_news, set_hp
from turnwright.engine.expressions import types
from turnwright.engine.modifiers import PLAIN, Modified, gather, resisted, spend_modifiers
from turnwright.engine.stats import stat_of
from turnwright.engine.steps.definition import AMOUNT, HARM, MENDING, TO_TARGET, Reader, step
from turnwright.engine.steps.throws import THROWING, write_dice
from turnwright.model.expectation import Expectation
from turnwright.model.frames import Frame, Run
from turnwright.model.rules import DAMAGED, DOWNED, MAX_HP, Expr, Step
from turnwright.model.state import State

# How far damage has got, as its frame's progress.
HURT: Final = 1
FELLED: Final = 2
LYING: Final = 3  # `downed` has been announced.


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

    def run(self, s: State, f: Run) -> bool:
        c = s.creatures[f.target]
        if f.progress == 0:
            if c.index == 0 or c.gone:
                return False
            before = c.hp
            f.amount = max(0, f.amount)
            if s.talking:
                taken = f"{c.sheet.name} takes {f.amount} damage"
                hp = max(0, before - f.amount)
                line = s.tell(f, f"{taken}, and has {hp} hp.", self.cite(s), c.index)
                line.keep_to_side(f"{taken}.")
            news = s.news  # That of a fall waits, since an answer may keep it on its feet.
            f.excess = set_hp(s, c, before - f.amount)
            s.news = news
            f.progress = FELLED if before > 0 and c.hp == 0 else HURT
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

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        x.hurt(s.creatures[f.target], max(0, f.amount))
        return False

    def account(self, s: State, f: Run) -> str:
        return f"{s.name(f.target)} takes {AMOUNT} damage"


@step(
    "damage",
    "dice",
    "Deal damage: dice, a number, or `amount`.",
    TO_TARGET
    | {
        "type": ("text", "Its type, if not the item's."),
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
    r.emit(
        Resist(
            r.optional("halved if", types.TRUTH),
            r.word("type") if r.text("damage") == "amount" else None,
        ),
        "resist",
    )
    r.before_damage()
    r.hold_back(HARM)
    r.emit(Damage())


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


@step(
    "heal",
    "dice",
    "Restore hit points.",
    TO_TARGET | THROWING,
    gives="amount",
    needs={"target": "to"},
)
def write_heal(r: Reader) -> None:
    write_dice(r, "heal", "healing")
    r.hold_back(MENDING)
    r.with_roles({"target": "to"}, lambda inner: inner.emit(Heal()))
