"""Steps that bring on a creature, or give one another's form, for as long as an effect lasts."""

import json
from typing import Final

from turnwright.board.squares import NOWHERE
from turnwright.engine import conditions, occupancy, roster
from turnwright.engine.expressions import basics, types
from turnwright.engine.schedules import order
from turnwright.engine.stats import fill_budgets, stat_of
from turnwright.engine.steps.definition import CHANGES, TO_SELF, Reader, step
from turnwright.engine.steps.status import LASTING, Apply, lasting, write_lasting
from turnwright.model.expectation import Expectation
from turnwright.model.frames import Run
from turnwright.model.rules import AS_REACTION, BUILT_IN_STATS, MAX_HP, RESTS, Expr, Number
from turnwright.model.sheets import RIDER, SPELL, Sheet
from turnwright.model.state import Body, Creature, Former, State, Thing

MOST_SUMMONED: Final = 32  # By one step.
MOST_CREATURES: Final = 1000


def body_of(s: State, name: str, called: str, keys: dict[str, object]) -> Body:
    bestiary = s.rules.bestiary
    assert bestiary is not None
    return bestiary(name, called, json.dumps(keys))


def double_of(s: State, c: Creature, called: str, side: str) -> Body:
    """The creature's stat block and resources, with nothing that can be carried."""
    blank = {"sheet": {}, "knows": [], "object": False}  # As for one whom a bot has imagined.
    data, gifted = blank | json.loads(c.sheet.source), s.rules.gifted
    assert gifted is not None
    data["id"] = called
    data["sheet"] = {k: x for k, x in data["sheet"].items() if k != "name"} | {"side": side}
    double = Creature(gifted(json.dumps(data), 0), 0, [])
    double.hp, double.resources = double.sheet.stats[MAX_HP], c.resources
    specs = [s.things[item].spec for item in c.things]
    own = [spec for spec in specs if not (spec.solid or spec.granter)]
    return Body(double, [Thing(part, 0) for spec in own for part in [spec, *spec.riders]])


def equip(s: State, c: Creature, body: Body) -> None:
    c.things = []
    for thing in body.things:
        if thing.spec.kind != RIDER:
            c.things.append(len(s.things))
        s.things.append(thing.copy())
        s.things[-1].owner = c.index
        s.things[-1].attuned = c.index if thing.attuned else 0


class Summon(Apply):
    def __init__(self, creature: Expr, count: Expr, near: Expr | None, rolls: bool) -> None:
        super().__init__(basics.Word("summoned"), basics.Me())
        self.creature = creature
        self.count = count
        self.near = near
        self.rolls = rolls
        self.as_one = False
        self.namesakes = False
        self.original: Expr | None = None

    def run(self, s: State, f: Run) -> bool:
        me, kind = s.creatures[f.me], self.creature.word(s, f)
        if self.namesakes and self.original is not None:
            original = s.creatures[self.original.num(s, f) or f.me]
            kind = original.sheet.id.rstrip("-0123456789") or kind
        near = f.square if self.near is None else self.near.num(s, f)
        come: list[int] = []
        wanted = self.count.num(s, f)
        for _ in range(min(wanted, MOST_SUMMONED, MOST_CREATURES + 1 - len(s.creatures))):
            body = self.body(s, f, self.free_id(s, kind), me.sheet.side or "foes")
            c = roster.add_creature(s, body.creature.sheet)
            c.seed(me.roll(1 << 30) if not me.manual else s.seed, 0, c.sheet.stream)
            c.hp, c.resources = body.creature.hp, body.creature.resources
            c.manual, c.bot = me.manual, me.bot
            equip(s, c, body)
            roster.take_stock(s)
            if not occupancy.make_room(s, c, me.at if near == NOWHERE else near):
                c.gone = True
                continue
            fill_budgets(s, c)
            e = self.effect(s, f, self.names.word(s, f), c.index)
            e.summons = True
            conditions.add(s, e)
            c.hp = min(c.hp, stat_of(s, f, c, s.rules.stats[MAX_HP]))
            come.append(c.index)
            if s.talking:
                s.tell(f, f"{c.sheet.name} appears.", self.cite(s), c.index)
        if s.talking:
            self.tell_of_the_rest(s, f, wanted - len(come), wanted > MOST_SUMMONED)
        place = s.order.index(f.me) + 1 if f.me in s.order else len(s.order)
        s.order = s.order[:place] + come + s.order[place:]
        s.upheaval = True
        roster.take_stock(s)
        rolling = bool(come) and self.rolls and s.fighting and not s.fixed_order
        return rolling and order.roll(s, come, self.as_one)

    def tell_of_the_rest(self, s: State, f: Run, missing: int, too_many: bool) -> None:
        why = f"{MOST_SUMMONED} at most come at once" if too_many else "there is no room"
        if len(s.creatures) > MOST_CREATURES:
            why = f"a game can have at most {MOST_CREATURES} creatures"
        if missing > 0:
            s.tell(f, f"{missing} more cannot come: {why}.", self.cite(s)).keep_to_side()

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        sheet = self.body(s, f, self.creature.word(s, f), "foes").creature.sheet
        e = self.effect(s, f, "", f.me)
        x.reinforce(s.creatures[f.me], sheet.stats[MAX_HP] * self.number(s, f), e)
        return False

    def body(self, s: State, f: Run, called: str, side: str) -> Body:
        if self.original is None:
            return body_of(s, self.creature.word(s, f), called, {"side": side})
        return double_of(s, s.creatures[self.original.num(s, f) or f.me], called, side)

    def number(self, s: State, f: Run) -> int:
        return max(0, min(self.count.num(s, f), MOST_SUMMONED))

    def free_id(self, s: State, kind: str) -> str:
        ids, number = {c.sheet.id for c in s.creatures}, 1
        while f"{kind}{number}" in ids:
            number += 1
        return f"{kind}{number}"

    def account(self, s: State, f: Run) -> str:
        how_long = lasting(s, self.effect(s, f, "", f.me))
        return f"{self.number(s, f)} {self.creature.word(s, f)} appears{how_long}"


@step(
    "summon",
    "text",
    "Bring on one of the rule set's `creatures`, or the one that is `chosen`, on self's side, "
    "until its effect `summoned` ends.",
    {
        "count": ("expression", "How many; 1 by default, and 32 at most."),
        "near": ("expression", "The square; by default the one named, or else self's."),
        "copy of": (
            "expression",
            "They are doubles of this one, with no gear, and any name will do.",
        ),
        "namesakes": ("flag", "Those doubles take its name instead, with a number."),
        "rolls": ("flag", "They roll for the order. Otherwise they come right after self."),
        "as one": ("flag", "They make one roll for the order, and all take it."),
    }
    | LASTING,
)
def write_summon(r: Reader) -> None:
    r.hold_back(CHANGES)
    count = r.optional("count", types.NUMBER) or Number(1)
    kind = basics.Word(r.own_name("summon")) if r.has("copy of") else r.creature("summon")
    summon = Summon(kind, count, r.optional("near", types.SQUARE), r.flag("rolls"))
    summon.original = r.optional("copy of", types.CREATURE)
    summon.as_one, summon.namesakes = r.flag("as one"), r.flag("namesakes")
    summon.rolls = summon.rolls or summon.as_one
    write_lasting(r, summon, r.terms())


def training_of(s: State, sheet: Sheet) -> dict[str, object]:
    """What goes with a creature's features into another form, as keys of that."""
    stats = [x for x in s.rules.stats[len(BUILT_IN_STATS) :] if x.name in sheet.stated]
    rests = {rest: name for name, rest in RESTS.items()}
    reactions = [a for a in s.rules.actions if a.timing == AS_REACTION]
    orders = {a.name: sheet.orders[a.index] for a in reactions}
    return {
        "unless-given": {x.name: sheet.stats[x.index] for x in stats if not x.rolled},
        "proficiencies": sorted(sheet.skills | sheet.trained),
        "expertise": sorted(sheet.expert),
        "max-resources": sheet.most,
        "restored-by": {name: rests[rest] for name, rest in sheet.restored_by.items()},
        "reactions": {a.name: orders[a.name] for a in reactions if orders[a.name] != a.standing},
    }


class Become(Apply):
    def __init__(self, creature: Expr, who: Expr, kept: list[str]) -> None:
        super().__init__(basics.Joined([creature, basics.Word("-form")]), who)
        self.creature = creature
        self.kept = kept

    def run(self, s: State, f: Run) -> bool:
        c = s.creatures[self.who.num(s, f)]
        if c.index == 0 or c.gone or c.hp == 0:
            return False
        earlier = conditions.form_of(s, c)
        if earlier is not None:
            conditions.end(s, earlier, "")
        kind = self.creature.word(s, f)
        shared = "hp" in self.kept
        body, former = self.body_for(s, c, kind), Former(c.sheet, 0 if shared else c.hp, c.things)
        # Made first, as its terms may ask about the creature's own stats.
        e, kept = self.effect(s, f, self.names.word(s, f), c.index), self.things_of(s, c)
        for item in c.things:
            s.change(item).owner = c.index if item in kept else 0
        c.sheet, c.hp = body.creature.sheet, c.hp if shared else body.creature.hp
        equip(s, c, body)
        c.things = kept + c.things
        e.former = former
        conditions.add(s, e)
        roster.take_stock(s)
        if c.sheet.span <= former.sheet.span or occupancy.make_room(s, c, c.at):
            if s.talking:
                s.tell(f, f"{c.sheet.name} takes the form of {kind}.", self.cite(s), c.index)
        else:
            conditions.end(s, e, "all.grid")
        return False

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        c = s.creatures[self.who.num(s, f)]
        if c.index and conditions.form_of(s, c) is None and "hp" not in self.kept:
            body = self.body_for(s, c, self.creature.word(s, f))
            x.reinforce(c, body.creature.hp, self.effect(s, f, "", c.index))
        return False

    def things_of(self, s: State, c: Creature) -> list[int]:
        kinds = [SPELL] if "spells" in self.kept else []
        return [item for item in c.things if s.things[item].spec.kind in kinds]

    def body_for(self, s: State, c: Creature, kind: str) -> Body:
        sheet, named = c.sheet, s.rules.stat_named
        stats = {named[x].name: sheet.stats[named[x].index] for x in self.kept if x in named}
        keys: dict[str, object] = {"name": sheet.name, "side": sheet.side or "foes", "stats": stats}
        if "hp" in self.kept:
            keys["max-hp"] = keys["hp"] = sheet.stats[MAX_HP]
        specs = [s.things[item].spec for item in self.things_of(s, c)]
        words = {word for spec in specs for word in [*spec.tags, *spec.stated]}
        if "features" in self.kept:
            words |= {x.name for x in s.rules.features.values() if sheet.features & x.bit}
            keys |= training_of(s, sheet)
        if "saves" in self.kept:
            keys["proficiencies"] = sorted(sheet.skills | sheet.trained | sheet.totals.keys())
        return body_of(s, kind, sheet.id or kind, keys | {"kept": sorted(words)} if words else keys)

    def account(self, s: State, f: Run) -> str:
        e = self.effect(s, f, "", self.who.num(s, f))
        return f"{s.name(e.bearer)} takes the form of {self.creature.word(s, f)}{lasting(s, e)}"


@step(
    "become",
    "text",
    "Take the stat block, things and hit points of one of the rule set's `creatures`, until the "
    "effect ends. At 0 hit points it ends, and the rest of the damage carries over.",
    TO_SELF
    | {
        "keeps": (
            "words",
            "The stats that it keeps; `hp`; `spells`; `features`, with its training; `saves`, "
            "for training in those that its stat block lists.",
        ),
        "called": ("text", "The condition that the effect is, if not `NAME-form`."),
    }
    | LASTING,
)
def write_become(r: Reader) -> None:
    r.hold_back(CHANGES)
    who = r.optional("to", types.CREATURE) or basics.Me()
    kept = r.choices("keeps", [*r.rules.stat_named, "features", "saves", "spells", "hp"], "stat")
    become = Become(r.creature("become"), who, kept)
    write_lasting(r, become, r.terms())
    if r.has("called"):
        become.names, become.note = r.conditions("called"), become.note or become.creature
