"""The narrator's commands: all that follows `gm`."""

import json
from collections.abc import Callable
from dataclasses import dataclass

from turnwright.engine import answers, clock, conditions, roster, things, traffic
from turnwright.engine.actions import intend
from turnwright.engine.expressions.basics import Number
from turnwright.engine.grid import NOWHERE, x_of, y_of
from turnwright.engine.rules import BY_NARRATOR, MAX_HP, Expr
from turnwright.engine.schedules import order, phases
from turnwright.engine.sheets import ITEM
from turnwright.engine.state import ACTIVITY, Creature
from turnwright.engine.stats import fill_budgets
from turnwright.files import limits, units
from turnwright.files.document import Report, from_data, read_yaml, slug
from turnwright.files.encounters.creatures import BELONGINGS, RESERVED
from turnwright.files.encounters.encounter import Importer
from turnwright.files.rules.things import read_condition_name
from turnwright.table import commands, forms
from turnwright.table.edits import recruiter, rewrite, set_key, set_thing
from turnwright.table.errors import Refused, raise_if
from turnwright.table.names import Names
from turnwright.table.words import Words, unknown

RULE = "all.narrator"


@dataclass
class Narrator:
    """One of the narrator's commands, being carried out. Each method is named after one."""

    names: Names
    words: Words
    importer: Importer

    def __post_init__(self) -> None:
        self.s = self.names.s

    def run(self) -> None:
        s, words = self.s, self.words
        verb = words.name("a narrator's command")
        action = forms.named(s, verb, BY_NARRATOR)
        if action is not None:
            raise_if(answers.act(s, forms.read(self.names, words, intend(action, 0))))
            return
        if verb not in COMMANDS:
            own = [each.name for each in s.rules.actions if each.timing == BY_NARRATOR]
            raise unknown(verb, "narrator's command", [*COMMANDS, *own])
        method: Callable[[], None] = getattr(self, verb)
        try:
            method()
            words.finish()
        except Refused as refusal:
            if refusal.code != "syntax" or verb == "force":
                raise
            raise Refused(
                "syntax", f"{refusal.message} The form is: {COMMANDS[verb][0]}."
            ) from None

    def note_down(self, text: str) -> None:
        self.s.tell(None, text, RULE).keep_to_narrator()

    def set(self) -> None:
        words = self.words
        c = self.s.creatures[0] if words.accept("gm") else self.names.creature(words, True)
        path = [slug(part) for part in words.take("a key, such as hp").value.split(".")]
        if not c.index and path not in (["dice"], ["bot"]):
            raise unknown(".".join(path), "key of the narrator's", ["dice", "bot"])
        text = words.rest() or words.fail("a value")
        self.note_down(f"{c.sheet.name}'s {'.'.join(path)} is set to {text}.")
        set_key(self.names, c, path, text)

    def add(self) -> None:
        s, words = self.s, self.words
        c = self.names.creature(words)
        quoted = words.kind() == "text"
        word = from_data(words.name("a condition"), "command")
        e = conditions.new_effect(
            s, word.name() if quoted else read_condition_name(self.names.book, word), c.index
        )
        e.source = self.names.creature(words).index if words.accept("from", "by") else 0

        def whose(name: str) -> Expr:
            if name in ("this", "current"):
                return Number(s.current or c.index)
            own = name in ("own", "its", "his", "her", "their")
            return Number(c.index if own else self.names.creature(Words(f'"{name}"'), True).index)

        if lasting := words.rest():
            duration = units.duration(lasting, s.rules.round_seconds, whose)
            if duration is None:
                raise Refused("syntax", f'"{lasting}" is not a duration. {units.DURATION_HINT}')
            conditions.set_duration(s, s.blank, e, duration)
        s.tell(
            None,
            f"{c.sheet.name} is {e.name} {lasting}".strip() + ".",
            conditions.clause_of(s, e),
            c.index,
        )
        conditions.add(s, e)

    def clear(self) -> None:
        s, c = self.s, self.names.creature(self.words)
        name = conditions.new_effect(s, self.words.name("a condition"), c.index).name
        own = [e for e in s.effects if e.bearer == c.index]
        if all(e.name != name for e in own):
            if name not in s.rules.condition_named:
                raise unknown(name, "condition", [*s.rules.condition_named, *(e.name for e in own)])
            self.note_down(f"{c.sheet.name} was not {name}.")
        if c.hp == 0 and s.rules.at_zero and name == s.rules.at_zero.name:
            message = f"{c.sheet.name} has 0 hit points. Give some: gm set {c.sheet.id} hp 1."
            raise Refused("not-allowed", message, "all.down")
        for e in own:
            if e.name == name:
                conditions.end(s, e, "")

    def grant(self, keep: bool = True) -> None:
        c, features = self.names.creature(self.words), self.s.rules.features
        name = self.words.name("a feature")
        if name not in features:
            raise unknown(name, "feature", features)
        own = {each.name for each in features.values() if each.bit & c.sheet.features}
        changed = own | {features[name].name} if keep else own - {features[name].name}
        rewrite(self.names, c, ["features"], sorted(changed))
        self.note_down(f"{c.sheet.name} {'gains' if keep else 'loses'} {name}.")

    def revoke(self) -> None:
        self.grant(keep=False)

    def give(self) -> None:
        s, words, report = self.s, self.words, Report()
        c, start = self.names.creature(words), words.position
        name = words.name("an item")
        loose = [
            i for i in s.creatures[0].things if s.things[i].loose and s.things[i].spec.name == name
        ]
        own = [i for i in c.things if s.things[i].spec.name == name]
        if loose and not words:
            things.transfer(s, loose[0], c.index, NOWHERE)
        elif own and not words:
            s.change(own[0]).count += 1
        else:
            same = [t.spec for t in s.things[1:] if t.spec.name == name and t.spec.solid]
            data = json.loads(same[0].source)["thing"] if same else {}
            node = read_yaml(words.rest(), "command") if words else from_data(data or {}, "command")
            set_thing(self.names, report, c, same[0].kind if same else ITEM, [name], node)
            report.close()
        s.tell(
            None, f"{c.sheet.name} gets {words.words[start].value}.", RULE, c.index
        ).keep_to_side()

    def order(self) -> None:
        s = self.s
        first = [self.names.creature(self.words).index]
        while self.words:
            first.append(self.names.creature(self.words).index)
        if len(set(first)) < len(first) or not set(first) <= set(s.order):
            raise Refused("not-allowed", "Name creatures of the order, each once.", "all.order")
        # Whoever is not named, the removed among them, stays behind the one it followed.
        behind: dict[int, list[int]] = {who: [] for who in [0, *first]}
        ahead = 0
        for who in s.order:
            if who in first:
                ahead = who
            elif s.creatures[who].gone:
                behind[ahead].append(who)
        rest = [who for who in s.order if who not in first and not s.creatures[who].gone]
        s.order = [*behind[0], *(each for who in first for each in [who, *behind[who]]), *rest]
        self.note_down(f"The order is {', '.join(s.name(who) for who in [*first, *rest])}.")

    def remove(self) -> None:
        s, c = self.s, self.names.creature(self.words)
        s.tell(None, f"{c.sheet.name} leaves the game.", "all.order", c.index)
        c.gone, s.upheaval = True, s.upheaval or not c.hidden
        traffic.set_neighbours(s, c, [])
        s.effects = [e for e in s.effects if e.bearer != c.index]
        for e in s.effects:
            if (
                e.source == c.index
                and e.trait >= 0
                and s.rules.conditions[e.trait].mask & s.rules.riding
            ):
                conditions.end(s, e, "")
        roster.take_stock(s)

    def spawn(self) -> None:
        s, words, report = self.s, self.words, Report()
        name = from_data(words.name("an id"), "command").name()
        waiting = next((c for c in s.creatures if c.sheet.id == name and c.gone), None)
        data: dict[str, object] = {}
        while words and not words.peek().startswith("{"):
            data.update(self.spawn_option(name))
        given = read_yaml(words.rest(), "command").entries()
        hirer = recruiter(self.names, report, self.importer)
        node = from_data({**data, **given}, "command")
        if waiting is None:
            added = hirer.add(name, node)
        else:
            added, waiting.gone, waiting.hidden = [waiting], False, "hidden" in data
            waiting.at = traffic.free_square(s, waiting, waiting.at)
            if "at" in data:
                hirer.place(waiting, node.entries()["at"])
        for c in added:
            hirer.find_room(c, node)
            fill_budgets(s, c)
            s.tell(None, f"{c.sheet.name} arrives.", "all.order", c.index)
            s.upheaval = s.upheaval or not c.hidden
        report.close()
        for warning in report.warnings:
            self.note_down(warning.cause)
        new = [c.index for c in added if c.index not in s.order]
        s.order = [*s.order, *new]
        roster.take_stock(s)
        if s.fighting and not s.fixed_order and s.stage != order.OPENING and new:
            order.roll(s, new)

    def spawn_option(self, name: str) -> dict[str, object]:
        words = self.words
        if words.accept("like"):
            return self.copy_of(self.names.creature(words, True))
        if words.accept("from"):
            origin = {"file": words.take("a file").raw.strip('"')}
            return {
                "from": {**origin, "name": words.take("").value}
                if words.kind() == "text"
                else origin
            }
        if words.accept("at"):
            at = self.names.square(words)
            return {"at": [x_of(at), y_of(at)]}
        if words.accept("hidden"):
            return {"hidden": True}
        if words.peek() not in ("count", "hp", "defense", "side"):
            words.fail("like, from, at, hidden, count, hp, defense, side or {keys}")
        return {words.name(""): words.name("a value")}

    def copy_of(self, c: Creature) -> dict[str, object]:
        s, data = self.s, json.loads(c.sheet.source)["sheet"]
        data.pop("name", None)
        for key, kind in BELONGINGS.items():
            specs = [s.things[item].spec for item in c.things]
            own = [x for x in specs if x.kind == kind and x not in s.rules.innate]
            data[key] = {spec.name: json.loads(spec.source)["thing"] for spec in own}
        own_resources = {k: n for k, n in c.resources.items() if k not in s.rules.counters}
        return {
            **data,
            "hp": c.sheet.stats[MAX_HP],
            "resources": own_resources,
            "bot": c.bot or False,
        }

    def rename(self) -> None:
        c = self.names.creature(self.words)
        spoken = self.words.text("the new name")
        name = from_data(spoken, "command").name()
        if name in RESERVED or any(o.sheet.id == name and o is not c for o in self.s.creatures):
            raise Refused("not-allowed", f'The id "{name}" is taken.', "all.refusal")
        spoken = spoken.capitalize() if spoken.islower() else spoken
        self.s.tell(None, f"{c.sheet.name} is now called {spoken}.", RULE, c.index)
        rewrite(self.names, c, ["name"], spoken, name)

    def hide(self) -> None:
        c = self.names.creature(self.words)
        self.note_down(f"{c.sheet.name} is hidden from the players, and acts when you say.")
        set_key(self.names, c, ["hidden"], "true")

    def reveal(self) -> None:
        set_key(self.names, self.names.creature(self.words), ["hidden"], "false")

    def note(self) -> None:
        self.note_down(f"Note: {self.words.text('the note')}")

    def skip(self) -> None:
        seconds = self.names.time(self.words)
        self.s.tell(None, f"Time passes: {clock.span_of_time(seconds)}.", "all.clock")
        clock.skip(self.s, seconds)

    def force(self) -> None:
        start = self.words.position
        self.note_down(f"The narrator allows it, whatever the rules say: {self.words.rest()}")
        self.words.position = start
        commands.command_creature(self.names, self.words, forced=True)

    def option(self) -> None:
        s, name = self.s, self.words.name("an option")
        if name not in s.options:
            raise unknown(name, "option", s.options)
        value = from_data(self.words.name("a value"), "command")
        is_flag = isinstance(s.rules.options[name], bool)
        s.options = {**s.options, name: value.flag() if is_flag else value.number()}
        s.alternate = bool(s.options.get("alternate-diagonals"))
        self.note_down(f"The option {name} is now {value.text()}.")

    def light(self) -> None:
        light = from_data(self.words.name("bright or dark"), "command")
        self.s.dark, self.s.dirty = light.choice(["bright", "dark"], "light") == "dark", True
        self.s.tell(None, f"It is {light.text()}.", "all.grid")

    def countdown(self) -> None:
        s, name = self.s, from_data(self.words.name("a name"), "command").name()
        left = self.words.number("a number of phases")
        s.countdowns = {k: n for k, n in {**s.countdowns, name: left}.items() if n > 0}
        self.note_down(f"The countdown {name} stands at {max(left, 0)}.")

    def fight(self) -> None:
        s = self.s
        if s.fighting or s.stack:
            raise Refused(
                "not-now", "A fight starts between a phase's activities.", s.rules.fight_clause
            )
        others: list[int] = []
        while self.words:
            others.append(self.names.creature(self.words, True).index)
        phases.start_fight(
            s, [who for who in dict.fromkeys(others) if not s.creatures[who].sheet.is_object]
        )
        if s.over:
            message = "There is nobody to fight. Bring someone on with gm spawn."
            raise Refused("not-allowed", message, s.rules.fight_clause)

    def explore(self) -> None:
        s = self.s
        if not s.rules.phase_seconds:
            raise Refused("not-allowed", f"{s.rules.title} has no phases.", "all.refusal")
        if not s.fighting or s.stack or s.parked or not roster.party(s):
            raise Refused(
                "not-now", "That ends a fight, between its actions.", s.rules.fight_clause
            )
        if s.phase:
            phases.end_fight(s)
        else:
            phases.start(s)
            s.tell(None, "Phase 1 begins.", s.rules.phase_clause)

    def repeat(self) -> None:
        s, count = self.s, self.words.number("a number of phases") if self.words else 1
        self.words.accept("phase", "phases")
        if s.asking != ACTIVITY:
            raise Refused("not-now", "", s.rule)
        if not 1 <= count <= limits.REPEATS:
            raise Refused(
                "not-allowed", f"Repeat from 1 to {limits.REPEATS} phases.", s.rules.phase_clause
            )
        for who in phases.undeclared(s):
            if s.creatures[who].last_activity is None:
                message = f"{s.name(who)} has no activity to repeat."
                raise Refused("not-allowed", message, s.rules.activity_clause)
        s.repeats = count


COMMANDS = {
    "set": ("gm set CREATURE KEY VALUE", "Set any key that it has in an encounter file."),
    "add": ("gm add CREATURE CONDITION [from CREATURE] [until ... | for TIME]", "Add a condition."),
    "clear": ("gm clear CREATURE CONDITION", "End a condition."),
    "grant": ("gm grant CREATURE FEATURE", "Give a feature."),
    "revoke": ("gm revoke CREATURE FEATURE", "Take a feature away."),
    "give": ("gm give CREATURE ITEM [{keys}]", "Give an item."),
    "order": ("gm order CREATURE ...", "Put these first in the order."),
    "remove": ("gm remove CREATURE", "Take it out of the game."),
    "spawn": (
        'gm spawn ID [like CREATURE] [from FILE ["NAME"]] [at SQUARE] [count N] [hidden] [{keys}]',
        "Bring on a creature, or reinforcements.",
    ),
    "rename": ("gm rename CREATURE NAME", "Give it a new name and id."),
    "hide": ("gm hide CREATURE", "Keep it from the players. It acts only when you say."),
    "reveal": ("gm reveal CREATURE", "Show it to the players."),
    "note": ('gm note "TEXT"', "Write a note in the log, for your eyes only."),
    "skip": ("gm skip TIME", "Move the clock on."),
    "force": ("gm force CREATURE ACTION ...", "Allow what a rule would refuse."),
    "option": ("gm option NAME VALUE", "Set one of the rule set's options."),
    "light": ("gm light bright|dark", "Set the light."),
    "countdown": ("gm countdown NAME PHASES", "Count phases down to an event; 0 stops it."),
    "fight": ("gm fight [CREATURE ...]", "Start a fight inside this phase."),
    "explore": ("gm explore", "End the fight, and go on in phases."),
    "repeat": ("gm repeat [PHASES]", "Repeat the last activities, until something happens."),
}
