"""A walk over a rule set that follows each frame as the engine will make it."""

from collections.abc import Collection, Iterator
from itertools import chain

from msgspec.structs import replace

from turnwright.engine.expressions.groups import ITEM_GROUPS
from turnwright.engine.steps.definition import ROLES, Keys
from turnwright.language.files.document import Fields, Node, Report, Source, slug
from turnwright.language.idle import words
from turnwright.language.idle.places import Here, Place
from turnwright.language.idle.reading import Reading, Use, keyed
from turnwright.language.idle.words import ACTOR, ON_EVENT, OWN_AMOUNT, RESULTS, SELF, STOPPABLE
from turnwright.language.rules.book import Rulebook
from turnwright.language.rules.definitions import fields_of
from turnwright.language.rules.listeners import ROLE, group_of
from turnwright.language.rules.readers import actions
from turnwright.language.rules.shapes import Part, step_keys, ways_in
from turnwright.language.rules.steps import BY_VALUE, name_step
from turnwright.language.syntax import keys
from turnwright.language.syntax.difficulty import DIFFICULTY
from turnwright.language.syntax.movement import MOVEMENT
from turnwright.model import rules as r
from turnwright.model.rules import Action, RollKind
from turnwright.model.zones import CROSSING

ORIGIN = frozenset({"source", "cause"})
OF_EVENT = {"target": 'The listener is "self", and whoever made the event is "actor".'}
OF_EFFECT = {"target": 'The bearer is "self", and whoever applied it is "source".'}
OF_EFFECT["item"] = 'The item that it came from is "cause".'
TOO_EARLY = "A modifier is judged before the dice are rolled. Use a trigger on a later event."


def scripts(book: Rulebook, thing: Node) -> Iterator[tuple[str, Node]]:
    """A thing's own steps, and those of the things inside it, by their keys."""
    for written, node in thing.mapping.items():
        key = slug(written)
        kind = book.properties[key].kind if key in book.properties else ""
        if (key == "do" or kind == "steps") and not node.is_null:
            yield key, node
        elif kind == "thing":
            yield from scripts(book, node)
        elif key in ("spells", "abilities") and not kind and isinstance(node.value, dict):
            for power in node.value.values():
                yield from scripts(book, power)


def expressions_under(node: Node | None) -> Iterator[Node]:
    if node is not None and isinstance(node.value, dict):
        yield from (each for inner in node.value.values() for each in expressions_under(inner))
    elif node is not None and isinstance(node.value, str):
        yield node


def too_early(roll: RollKind) -> frozenset[str]:
    """The results not to be had before it. A save can ask whether the blow was critical."""
    return RESULTS if roll.attack else RESULTS - {"critical"}


class Survey(Reading):
    """Two facts stand for an event: "answers E", and "after E", where its answers have come."""

    def __init__(self, book: Rulebook, own: Collection[Source]) -> None:
        super().__init__(book, own)
        self.parts: list[Part] = []
        self.announced: set[str] = set()
        self.changes: list[tuple[str, Here]] = []  # Each `set` of the event's own frame.
        self.gains: dict[Place, frozenset[str]] = {}
        self.answers = {f"answers {name}" for name in book.events} | {"trigger"}
        self.afters = {f"after {name}" for name in book.events}
        self.bare = Here(self.start, frozenset([ACTOR]))

    def walk(self, things: Collection[Node]) -> None:
        book, rules = self.book, self.book.rules
        for name, facts in words.EVENTS.items():
            is_idle = rules.simultaneous and name.startswith("turn")
            if not is_idle and (name != "phase-end" or rules.phase_seconds):
                self.announce(Here(self.start, frozenset(facts.split())), name, by_rules=False)
        for section, entries in book.sections.items():
            for name, fields in entries.items() if section not in actions.SECTIONS else ():
                self.entry(section, name, fields)
        for action in rules.actions:
            self.action(action, fields_of(book, action))
        rounds = book.schedule("rounds")
        self.read(rounds, keys.ROUNDS, self.within("in the schedule", self.bare))
        if "order" in rounds:
            self.call(slug(rounds["order"].text()), self.bare)
        for key, here in (
            ("hands", self.within('in "hands"', self.bare)),
            ("survives", self.within('in "survives"', self.bare)),
            ("qualified resistance", self.anywhere),
        ):
            if key in book.source:
                self.expression(book.source[key], here)
        if "difficulty" in book.source:
            difficulty = book.source["difficulty"].fields(DIFFICULTY, "", Report())
            self.read(difficulty, DIFFICULTY, self.within('under "difficulty"', self.bare))
        if "movement" in book.source:
            movement = book.source["movement"].fields(MOVEMENT, "", Report())
            self.read(movement, MOVEMENT, self.of_stat('under "movement"', self.bare))
            self.call(slug(movement.text("fall")), self.bare.plus(["amount", "square", "origin"]))
        for name in book.parameters:  # Things that are still to be written can use these steps.
            self.call(name, Here(self.place("step", "invoke")))
        lists = (
            each for block in book.bestiary.taken.values() for each in block.entries().values()
        )
        owned = (each.value.values() for each in lists if isinstance(each.value, dict))
        for thing in chain(
            book.library.taken.values(), book.named("innate").values(), things, *owned
        ):
            for key, node in scripts(book, thing):
                self.parts.append(Part("script", key, node, Fields()))
                self.steps(node, Here(self.place("steps under", key)))
            if isinstance(thing.value, dict):
                own = {slug(k): n for k, n in thing.value.items() if slug(k) not in book.properties}
                self.terms("this thing", Fields(own), Here(self.start, frozenset(ORIGIN)))

    def within(self, about: str, here: Here, lost: Collection[str] = ()) -> Here:
        here.lead(place := Place(about), lost)
        return replace(here, place=place, gained=frozenset())

    def announce(self, here: Here, event: str, by_rules: bool = True) -> Here:
        self.announced.add(event)
        here = here.plus([f"after {event}"])
        here.plus([ACTOR, STOPPABLE] * by_rules).lead(self.place("event", event))
        return here

    def read(self, fields: Fields, table: Keys, here: Here) -> None:
        """The expressions among these keys."""
        for key, node in fields.items():
            kind = table.get(key, ("", ""))[0]
            text = node.value.lower() if isinstance(node.value, str) else ""
            if kind in ("expression", "dice") or (kind == "words" and {".", "("} & set(text)):
                self.expression(node, here)
            elif kind == "group":
                self.expression(node, here, start="group")
            elif kind == "template":
                self.template(node, here)
            elif kind == "cost" and isinstance(node.value, dict):
                for amount in node.value.values():
                    self.expression(amount, here)
            elif kind == "duration" and slug(text) not in here.bound:
                for fact in (fact for fact in ("target", "source", "item") if fact in text):
                    self.note(Use(node, text.index(fact), fact, fact, False), here)

    def entry(self, section: str, name: str, fields: Fields) -> None:
        self.parts.append(Part(section, name, self.book.declared[name], fields))
        if section == "stats":  # A stat is worked out in the frame of whatever asks for it.
            self.read(fields, keys.STAT, self.of_stat(f'in the stat "{name}"', self.bare))
        elif section == "budgets":
            sizes = Fields({key: node for key, node in fields.items() if key != "spent"})
            self.read(sizes, keys.BUDGET, self.within(f'in the budget "{name}"', self.bare))
        elif section == "events":
            if "count" in fields:
                self.announce(Here(self.start), name, by_rules=False)
            self.read(fields, keys.EVENT, Here(self.place("event", name)).plus([ON_EVENT]))
        elif section == "rolls":
            here = Here(self.place("roll", name))
            late = ("say", "shift", "natural")
            self.read(Fields({k: n for k, n in fields.items() if k not in late}), keys.ROLL, here)
            for node in expressions_under(fields.get("dice")):
                self.expression(node, here)
            for key in ("outcomes", "shift", "natural"):
                for node in expressions_under(fields.get(key)):
                    self.expression(node, here.plus([*RESULTS, "mark"]))
            early = self.within("", here, too_early(self.book.rules.rolls[name]))
            for key, point in (("before", early), ("after", here.plus(RESULTS))):
                if key in fields:
                    self.announce(point, slug(fields[key].text()))
            if "say" in fields:
                self.template(fields["say"], here.plus(RESULTS))
        elif section == "cues":
            self.listen(f'in the cue "{name}"', fields, self.bare.plus(ORIGIN), by_cue=True)
        elif section == "procedures":
            self.procedure(name)
        elif section in ("conditions", "features", "always", "properties"):
            if "announces" in fields:
                self.announce(self.bare, slug(fields["announces"].text()), by_rules=False)
            given = {"conditions": ORIGIN, "properties": {"item"}}.get(section, ())
            self.terms(name, fields, Here(self.start, frozenset(given)), section)

    def of_stat(self, about: str, bearer: Here) -> Here:
        asking = replace(bearer, place=self.start, gained=self.anywhere.gained - RESULTS - ORIGIN)
        here = self.within(about, asking.plus(bearer.gained))
        here.place.hints = dict.fromkeys(RESULTS, "A stat is worked out apart from any roll.")
        return here

    def terms(self, name: str, fields: Fields, bearer: Here, section: str = "") -> None:
        """Modifiers, triggers and an ending. `bearer` has what all of them are given."""
        if "ends when" in fields:
            ending = self.within('in "ends when"', bearer)
            ending.place.hints = OF_EFFECT
            self.expression(fields["ends when"], ending)
        if "on end" in fields:
            self.steps(fields["on end"], self.within('in "on end"', bearer))
        for node in fields.listed("modifiers"):
            own = node.fields(keys.MODIFIER, "", Report())
            self.parts.append(Part("modifier", name, node, own))
            self.read(own, keys.MODIFIER, self.modifier(own, bearer))
        for node in fields.listed("triggers"):
            own = node.fields(keys.TRIGGER, "", Report())
            self.parts.append(Part("trigger", name, node, own))
            about = "on " + " or ".join(f'"{word.text()}"' for word in own.words("on"))
            place, lost = Place(about), {*self.answers, *ORIGIN, "action", "blow", STOPPABLE}
            place.hints = OF_EFFECT if "cause" in bearer.gained else OF_EVENT
            for event in self.listen(about, own, bearer, everyone=section == "always"):
                answering = {"trigger", f"answers {event}", *bearer.gained}
                Here(self.place("event", event), frozenset(answering)).lead(place, lost)
            self.steps(own["do"], replace(bearer, place=place, gained=frozenset(["cue"])))

    def modifier(self, fields: Fields, bearer: Here) -> Here:
        if "stat" in fields:
            return self.of_stat("in a modifier of a stat", bearer)
        if "healing" in fields:
            return self.of_stat("in a modifier of healing", bearer)
        if "damage" in fields:
            early = ["amount", OWN_AMOUNT] * (slug(fields["damage"].text()) != "taken")
            place = Place("in a modifier of damage", hints={"amount": "It is not rolled yet."})
            dealing = Here(self.place("step", "damage"), bearer.gained | {ON_EVENT})
            dealing.lead(place, {*ORIGIN, *early, *self.afters, "excess"})
            return replace(bearer, place=place, gained=frozenset())
        named = {slug(word.text().partition(" against self")[0]) for word in fields.words("roll")}
        place = Place(f'in a modifier of the roll "{min(named)}"')
        place.hints = dict.fromkeys(RESULTS, TOO_EARLY)
        for name, kind in self.book.rules.rolls.items():
            if named & {name, slug(self.book.sections["rolls"][name].text("like"))}:
                given = bearer.gained | {ON_EVENT, "edges"}  # Those that it has so far.
                Here(self.place("roll", name), given).lead(place, ORIGIN | too_early(kind))
        return replace(bearer, place=place, gained=frozenset())

    def listen(
        self, about: str, fields: Fields, bearer: Here, everyone: bool = False, by_cue: bool = False
    ) -> list[str]:
        """Read `on` and `when`, and give the events that they come to."""
        place, found = Place(about), []
        for word in fields.words("on"):
            name, *role = ROLE.split(word.text().lower(), maxsplit=1)
            events = list(self.events_of(slug(name)))
            if "group" not in fields:  # A group is heard through whichever cues a game has.
                self.parts.append(Part("on", " ".join(events), word, Fields()))
            found += events
            for event in events:
                here = Here(self.place("event", event))
                cued = ["cue"] * (by_cue or event != slug(name))
                here.plus([*bearer.gained, ON_EVENT, *cued]).lead(place)
                whose = slug(role[0]) if role else "by-anyone"
                if whose.startswith("against"):
                    cause, hint = f'"{event}" has no target', 'Say whose it is: "by self".'
                    self.note(Use(word, 0, word.text(), "target", False, cause, hint), here)
                elif whose in ("by-enemy", "by-ally") or (whose == "by-self" and not everyone):
                    cause, hint = f'"{event}" is no creature\'s', f'Write "{event}" alone.'
                    hint = f'For each creature, write "{event} by anyone".' if everyone else hint
                    self.note(Use(word, 0, word.text(), ACTOR, False, cause, hint), here)
        if "when" in fields:
            self.expression(fields["when"], replace(bearer, place=place, gained=frozenset()))
        return found

    def events_of(self, name: str) -> Iterator[str]:
        if name in self.book.events:
            yield name
            return
        for cue, fields in self.book.sections["cues"].items():
            for word in fields.words("on") if name in (cue, group_of(self.book, cue)) else ():
                yield from self.events_of(slug(ROLE.split(word.text().lower())[0]))

    def action(self, action: Action, fields: Fields) -> None:
        book, is_reaction = self.book, action.timing == r.AS_REACTION
        section, _, name = action.program.key.partition(".")
        here = Here(place := Place(f'in the {"reaction" if is_reaction else "action"} "{name}"'))
        self.places["action", action.program.key] = place
        self.parts.append(
            Part(section, action.program.key, book.declared[action.program.key], fields)
        )
        given = {"action", ACTOR, *[r.CHOSEN_LEVEL] * bool(action.rungs)}
        for part in (part for form in action.forms for part in form.parts):
            given.update(
                words.SLOTS.get(part, part.lower()).split() if part.isupper() else [f"said {part}"]
            )
        if action.timing == r.WHEN_CALLED:
            given |= {"target", "square"}  # These can be said when its time comes.
        forms = (form for each in book.rules.actions for form in each.forms)
        if action.performs and is_reaction and any("ACTION" in form.parts for form in forms):
            given.add("readied")
        Here(self.start, frozenset(given)).plus([OWN_AMOUNT] * ("amount" in given)).lead(place)
        if is_reaction:
            for event in self.listen(place.about, fields, Here(self.start)):
                Here(self.start, frozenset(["trigger", "cue", f"answers {event}"])).lead(place)
        elif action.timing == r.WHEN_CALLED or (action.timing == r.ON_TURN and action.readiable):
            Here(self.place("step", "perform")).lead(
                place, (self.anywhere.gained | self.afters | {OWN_AMOUNT}) - self.answers
            )
        for role in ("target", "item"):
            if node := fields.get(f"default {role}"):
                self.expression(node, here)
                here = here.plus([role])
        for way in ways_in(fields["cost"]) if "cost" in fields else ():
            self.parts.append(Part("way", name, fields["cost"], way))
            self.read(way, keys.WAY, here)
        for _, amount in keyed(fields.get("spends")):
            self.expression(amount, here)
        for test, node in keyed(fields.get("requires")):
            self.expression(test, here)
            own = (
                node.fields(keys.REQUIREMENT, "", Report())
                if isinstance(node.value, dict)
                else Fields(say=node)
            )
            self.read(own, keys.REQUIREMENT, here)
        if "gate" in fields:
            here = self.call(slug(fields["gate"].text()), here)
        if "do" in fields:
            self.steps(fields["do"], here)

    def procedure(self, name: str) -> Place:
        place = self.place("procedure", name)
        if place not in self.gains:
            self.gains[place] = frozenset()
            parameters = self.book.parameters.get(name, [])
            here = Here(
                place, bound=frozenset(slug(each.key) for each in parameters), procedure=name
            )
            for each in parameters:
                if each.kind == "steps" and each.default is not None:
                    here = self.pass_steps(name, each.key, each.default, here)
            if node := self.book.sections["procedures"][name].get("do"):
                if node.source not in self.own and any(map(self.is_attack, node.items())):
                    # What inherited steps have left over from before is not this attack's.
                    here = self.within(place.about, here, RESULTS | {"amount"})
                self.gains[place] = self.steps(node, here).gained
        return place

    def is_attack(self, step: Node) -> bool:
        name, fields = name_step(self.book, step, Report())
        roll = self.book.rules.rolls.get(slug(fields.text(name))) if name == "roll" else None
        return roll is not None and roll.attack

    def call(self, name: str, here: Here) -> Here:
        if name in here.bound and here.procedure:  # The steps that were given for a parameter.
            here.lead(self.place(f"{here.procedure}'s steps under", name))
        name = self.book.former["procedures"].get(name, name)
        if name not in self.book.procedures:
            return here
        here.lead(place := self.procedure(name))
        return here.plus(self.gains[place])

    def pass_steps(self, procedure: str, key: str, node: Node, here: Here) -> Here:
        place = self.place(f"{procedure}'s steps under", slug(key))
        place.about = f'under "{key}"'
        inner = replace(here, place=place, gained=frozenset())
        if isinstance(node.value, str) and slug(node.value) in here.bound:
            return here.plus(self.call(slug(node.value), inner).gained)
        return here.plus(self.steps(node, inner).gained)

    def stage(self, name: str, here: Here) -> Here:
        here.plus(["item"]).lead(place := self.place("stage", name))
        if place not in self.gains:
            self.gains[place], inner = frozenset(), Here(place)
            for each in self.book.properties.values():
                inner = self.steps(each.steps[name], inner) if name in each.steps else inner
            self.gains[place] = inner.gained
        return here.plus(self.gains[place])

    def steps(self, node: Node, here: Here) -> Here:
        items = node.items()
        for item, following in zip(items, [*items[1:], None], strict=False):
            name, fields = name_step(self.book, item, Report())
            self.parts.append(Part("step", name, item, fields, following))
            here = self.step(name, item, fields, here)
        return here

    def step(self, name: str, node: Node, fields: Fields, here: Here) -> Here:
        book, table = self.book, step_keys(self.book, name)
        definition, procedure = book.steps[name], book.own_steps.get(name, "")
        parameters = book.parameters.get(procedure, [])
        written = fields[name].value if name in fields else ""
        value = slug(written) if isinstance(written, str) else ""
        own = {each.key: each.kind for each in parameters}
        roles = [
            key
            for key in fields
            if key in ROLES and key not in own and definition.keys.get(key) == ROLES[key]
        ]
        first = {name, "if", *roles, *own}
        for key, each in fields.items():
            if key not in own or own[key] in BY_VALUE:
                point = here if key in first else here.plus(definition.gives)
            else:  # It is worked out inside the procedure.
                point = replace(self.anywhere, bound=here.bound)
            self.read(Fields({key: each}), table, point)
        for fact, instead in definition.needs.items():
            if instead not in fields:
                cause = f'"{name}" needs {words.NEEDED[fact]}, and there is never one {{about}}'
                hint = f'Say whom, as in "{instead}: self".' if instead else ""
                frame, _, fact = fact.rpartition(".")
                self.note(Use(node, -1, name, fact, bool(frame), cause, hint), here)
        inner = here.plus("target" if role == "by" else role for role in roles)
        is_own = node.source in self.own
        inner = inner.plus([OWN_AMOUNT] * (is_own and "amount" in inner.gained))
        if procedure:
            for key in (key for key in fields if own.get(key) == "steps"):
                inner = self.pass_steps(procedure, key, fields[key], inner)
            after = self.call(procedure, inner)
        else:
            after = self.built_in(name, value, fields, inner)
        if roles:
            after = here.plus(after.gained & RESULTS)
        if "as" in fields and name != "for each":
            after = after.binding(slug(fields["as"].text()))
        return after

    def built_in(self, name: str, value: str, fields: Fields, here: Here) -> Here:
        """What follows a step. Most only give what their definitions say, and announce events."""
        book, definition = self.book, self.book.steps[name]
        after = here.plus(definition.gives)
        if name == "set":
            for place, node in keyed(fields[name]):
                head, _, tail = slug(place.text()).partition(".")
                after = after.plus([] if tail else [words.NAMES.get(head, head)])
                self.expression(node, after)
                if head == "trigger" and "." not in tail:
                    self.changes.append((words.NAMES.get(tail, tail), after))
                self.expression(place, after)
        elif name == "then" or "options" in fields:
            blocks = [fields[key] for key in ("then", "else") if key in fields]
            if "options" in fields and isinstance(fields["options"].value, dict):
                blocks += fields["options"].value.values()
                here = here.binding(slug(fields.text("as")))
            for branch in (self.steps(block, here) for block in blocks):
                after = replace(after.plus(branch.gained), bound=after.bound | branch.bound)
        elif name == "for each":
            member, group = slug(fields.text("as", "target")), fields.text(name).lower().split()[0]
            role = "item" if group in ITEM_GROUPS else member
            named = member not in ("target", SELF)
            self.steps(fields["do"], here.binding(member) if named else here.plus([role]))
        elif name == "do":
            after = self.call(value, here)
        elif name == "stage":
            after = self.stage(value, here)
        elif name == "invoke":
            here.lead(self.place("steps under", value or "do"))
            here.lead(self.place("step", name))
            self.announced.add(f"invoke {value or 'do'}")
        elif name == "perform":
            here.lead(self.place("step", name))
        elif name == "announce":
            after = self.announce(self.stage(value, here) if value in book.stages else here, value)
        elif name == "roll":
            here.lead(self.place("roll", value))
            events = book.sections["rolls"][value]
            after = after.plus(f"after {slug(events.text(key))}" for key in ("before", "after"))
        elif name == "ask" and "roll" in fields.names("answers"):
            for roll in (roll for roll in book.rules.rolls.values() if not roll.attack):
                after.plus(["stat", "skill"]).lead(self.place("roll", roll.name))
            after = after.plus(RESULTS)
        elif "modifiers" in definition.keys:
            kept = ORIGIN | book.variables | {r.CHOSEN_LEVEL, *[CROSSING] * (name == "zone")}
            self.terms(value, fields, replace(here, place=self.start, gained=kept))
        elif name == "one blow":
            after = self.steps(fields[name], here)
        elif name == "repeat":
            self.steps(fields["do"], here)
        dealing = after.plus(definition.needs)
        if name == "damage" or (name == "throw" and fields.text("for") == "damage"):
            dealing.lead(self.place("step", name))
        if name == "damage" and "before damage" in book.source:
            after = after.plus(
                self.call(slug(book.source.text("before damage")), dealing).gained - dealing.gained
            )
        for event in definition.announces:
            self.announce(dealing, event, by_rules=False)
            after = after.plus([f"after {event}"])
        return after
