"""Between words and frames: reading an action's arguments by its forms, and writing them back."""

import re
from itertools import product

from turnwright.board.grid import NOWHERE
from turnwright.board.layouts import SQUARES
from turnwright.engine import answers
from turnwright.engine.choices import ITEM_SLOTS, accepts
from turnwright.engine.clock import span_of_time
from turnwright.engine.picks import pick_of
from turnwright.language.files.units import FEET
from turnwright.model.frames import NO_MARK, Command
from turnwright.model.movement import HEIGHT_ASKED
from turnwright.model.rules import AS_REACTION, BY_NARRATOR, CHOSEN_LEVEL, ON_TURN, Action, Form
from turnwright.model.state import State
from turnwright.table.commands.names import Names
from turnwright.table.commands.words import Words, unknown
from turnwright.table.errors import Refused

# Small words that a player may leave out, or put before a target.
OPTIONAL_KEYWORDS = ("to", "at", "on")
CHOOSING = ("as", "with")  # Either can lead a choice, as can "into".
HEIGHT = re.compile(r"([-+]?[0-9]{1,9})(?:ft\.?|')?")


def named(s: State, name: str, *timings: int) -> Action | None:
    """The action of this name, of the first of these timings that has one."""
    for timing in timings:
        for action in s.rules.actions:
            if action.timing == timing and (action.name == name or name in action.aliases):
                return action
    return None


def verb(s: State, words: Words, what: str) -> str:
    """The next word, or two that name an action together, as in `pick up`."""
    first = words.name(what)
    both = f"{first}-{words.peek()}"
    if any(both == action.name or both in action.aliases for action in s.rules.actions):
        words.position += 1
        return both
    return first


def reactions(s: State) -> list[Action]:
    return [action for action in s.rules.actions if action.timing == AS_REACTION]


def usage(action: Action) -> list[str]:
    lead = {AS_REACTION: "react ", BY_NARRATOR: "gm "}.get(action.timing, "")
    return [f"{lead}{action.name} {form}".strip() for form in action.usage]


def read(names: Names, words: Words, blank: Command, partial: bool = False) -> Command:
    """The command that the rest of the words make. `partial` lets them stop short of the form."""
    start, other = words.position, blank.action and blank.action.otherwise
    try:
        return _pick_namesake(names.s, _read(names, words, blank, partial, (False, True)))
    except Refused as refusal:
        if not other:
            raise
        words.position = start
        try:
            return _read(names, words, Command(other, blank.me), partial, (False,))
        except Refused:
            raise refusal from None


def _pick_namesake(s: State, f: Command) -> Command:
    """Of the things at hand that share the name given, the first that the rules accept."""
    name, at_hand = s.things[f.item].spec.name, s.creatures[f.me].things + s.creatures[0].things
    others = [item for item in at_hand if item != f.item and s.things[item].spec.name == name]
    if s.things[f.item].spec.sequence:  # Its other ways are numbered: volley-2, volley-3.
        numbered = re.compile(rf"{re.escape(name)}-[0-9]+")
        others += [item for item in at_hand if numbered.fullmatch(s.things[item].spec.name)]
    # A claim's trigger is not on the stack yet, so its requirements cannot be judged here.
    if not others or f.action is None or f.cause >= len(s.stack):
        return f
    namesakes, s = [f.item, *others], answers.outlook(s, f.me)
    # A name given twice, as in `swap cudgel for cudgel`, may mean two things.
    pairs = product(namesakes, namesakes if f.item in f.items else [f.item])
    twice = any("ITEM" in form.parts and "ITEMS" in form.parts for form in f.action.forms)
    for item, listed in pairs if twice else zip(namesakes, namesakes, strict=True):
        tried = f.copy()
        tried.item, tried.items = item, [listed if each == f.item else each for each in f.items]
        if accepts(s, tried.copy()):
            return tried
    return f


def _read(
    names: Names, words: Words, blank: Command, partial: bool, leniencies: tuple[bool, ...]
) -> Command:
    action = blank.action
    assert action is not None
    way = take_way(names, words, action)
    if any(form.parts[-2:] == ["level", "LEVEL"] for form in action.forms):
        put_level_last(words)
    start = words.position
    failures: list[tuple[int, bool, int, Refused]] = []
    # Forms with more keywords first, so that `with both` is not read as a weapon's name.
    forms = sorted(action.forms, key=lambda form: -sum(not part.isupper() for part in form.parts))
    for lenient in leniencies:
        for form in forms:
            words.position, f = start, blank.copy()
            try:
                _Reader(names, words, f, lenient).read(form, partial)
                words.finish()
            except Refused as refusal:
                rank = words.position, refusal.code != "syntax", -len(failures)
                failures.append((*rank, refusal))
                continue
            f.way, f.said = way, form.flags
            return f
    best = max(failures, key=lambda failure: failure[:3])[3]
    if best.code != "syntax":
        raise best
    # Where the forms part ways, what one of them expected is only part of the truth.
    farthest = max(failure[0] for failure in failures)
    rivals = {failure[3].message for failure in failures if failure[0] == farthest}
    keywords = sum(message.startswith('Expected "') for message in rivals)
    cause = "That does not fit." if keywords > 1 else best.message
    raise Refused("syntax", f"{cause} The form is: {'; or '.join(usage(action))}.")


def put_level_last(words: Words) -> None:
    """So `level 4` can be said anywhere after the first word."""
    for place in range(words.position + 1, len(words.words) - 2):
        name, number = pair = words.words[place : place + 2]
        if (name.kind, name.value) == ("word", "level") and number.value.isdecimal():
            words.words[place:] = words.words[place + 2 :] + pair
            return


def take_way(names: Names, words: Words, action: Action) -> int:
    """A closing `as minor` picks how the action is paid for."""
    tail = words.words[words.position :][-2:]
    if [word.kind for word in tail] != ["word", "word"] or tail[0].value != "as":
        return -1
    name = tail[1].value
    budget = names.book.budgets.get(name)
    for index, way in enumerate(action.ways):
        if way.name == (budget.name if budget else name):
            del words.words[-2:]
            return index
    if budget is None:
        return -1
    message = f"{action.name.capitalize()} cannot be paid for with the {budget.name}."
    raise Refused("not-allowed", message, names.s.rules.round_clause)


class _Reader:
    """Fills one frame from one form. When lenient, small words and quotes may be missing."""

    def __init__(self, names: Names, words: Words, f: Command, lenient: bool) -> None:
        self.names, self.words, self.f, self.lenient = names, words, f, lenient

    def read(self, form: Form, partial: bool) -> None:
        words = self.words
        for index, part in enumerate(form.parts):
            rest = form.parts[index + 1 :]
            if partial and not words and not (form.flags and set(form.flags) & {part, *rest}):
                return
            if part.isupper():
                self.slot(part, rest)
            elif part in CHOOSING and rest[:1] == ["CHOICE"]:
                if not (words.accept(*CHOOSING, "into") or self.goes_unsaid(part, index, rest)):
                    words.fail(f'"{part}"')
            elif not (words.accept(part) or self.goes_unsaid(part, index, rest)):
                words.fail(f'"{part}"')

    def goes_unsaid(self, keyword: str, index: int, rest: list[str]) -> bool:
        """Whether the words are as plain without it."""
        if not self.lenient:
            return False
        if keyword in CHOOSING and rest[:1] == ["CHOICE"]:
            s, word = self.names.s, self.words.peek()
            is_choice = word in s.things[self.f.item].spec.choices or (
                word in s.rules.kinds and pick_of(s, self.f) is not None
            )
            return keyword == "as" or (is_choice and not self.names.ahead(self.words))
        return keyword in OPTIONAL_KEYWORDS or (index == 0 and rest == ["LEVEL"])

    def slot(self, slot: str, rest: list[str]) -> None:
        names, words, f = self.names, self.words, self.f
        if self.lenient and slot.startswith(("TARGET", "SQUARE")) and not names.ahead(words):
            words.accept(*OPTIONAL_KEYWORDS)
        leave = sum(part.isupper() for part in rest)
        if slot == "CREATURE":
            f.me = f.actor = names.creature(words, leave=leave).index
        elif slot.startswith("TARGET"):
            if names.is_square(words):
                words.fail("a creature")
            if slot != "TARGETS":
                names.split_group(words, leave)
            more = [c.index for c in names.several(words, leave=leave)]
            while slot == "TARGETS" and (words.accept("and") or names.ahead(words)):
                more += [c.index for c in names.several(words, leave=leave)]
            f.target = more[0]
            f.targets = more if len(more) > 1 else []
        elif slot in ITEM_SLOTS:
            f.item = names.thing(words, f.me, slot)
        elif slot == "ITEMS":
            f.items = [names.thing(words, f.me, slot)]
            while words.accept("and") or (words.peek() and words.peek() not in rest):
                f.items.append(names.thing(words, f.me, slot))
            f.item, f.items = f.items[0], list(dict.fromkeys(f.items))
        elif slot == "SQUARE":
            f.square = names.square(words)
        elif slot == "SQUARES":
            f.via = [names.square(words)]
            while names.is_square(words):
                f.via.append(names.square(words))
        elif slot == "HEIGHT":
            f.values = f.values | {HEIGHT_ASKED: read_height(words)}
        elif slot == "STAT":
            f.stat = names.stat(words)
        elif slot == "SKILL":
            f.skill = names.skill(words)
        elif slot == "TYPE":
            f.text = names.damage_type(words)
        elif slot == "LEVEL":
            f.values = f.values | {CHOSEN_LEVEL: words.number("a level")}
        elif slot == "CHOICE":
            self.choice()
        elif slot == "MARK":
            f.mark = words.number("a mark")
        elif slot in ("NUMBER", "TIME", "DISTANCE"):
            read_amount = {"TIME": names.time, "DISTANCE": names.distance}.get(slot, Words.number)
            f.amount = read_amount(words)
        elif slot == "ACTION":
            self.action(rest)
        elif slot == "READIED":
            self.readied()
        elif slot == "TRIGGER" and words.kind() != "text":
            f.cue = words.name("a trigger, or words in double quotes")
            if f.cue not in names.s.rules.cues:
                hint = unknown(f.cue, "trigger", names.s.rules.cues).message
                raise Refused("unknown", f"{hint} Put any other trigger in double quotes.")
        elif words.kind() == "text" or (self.lenient and not rest and not self.names_things()):
            f.text = words.text("words in double quotes")
        else:
            words.fail("words in double quotes")

    def choice(self) -> None:
        s, f = self.names.s, self.f
        usual = f.deed.default_item
        item = f.item or (0 if usual is None else usual.num(s, f))
        spec, kinds = s.things[item].spec, s.rules.kinds if pick_of(s, f) else set[str]()
        f.text = self.words.among("a choice", [*spec.choices, *kinds])
        if kinds and f.text not in (*kinds, *spec.choices):
            raise unknown(f.text, "creature", kinds)
        if not kinds and f.text not in spec.choices:
            known = ", ".join(spec.choices) or "none"
            raise Refused("unknown", f"The choices of {spec.name} are: {known}.")

    def names_things(self) -> bool:
        """Then loose words are a slip in naming them, and as free text would do nothing."""
        return any({"ITEM", "ITEMS"} & set(form.slots) for form in self.f.deed.forms)

    def action(self, rest: list[str]) -> None:
        s, words = self.names.s, self.words
        name = verb(s, words, "an action")
        action = named(s, name, ON_TURN)
        if action is None:
            raise unknown(name, "action", self.names.suggested(ON_TURN))
        if not action.readiable:
            clause = self.f.action.clause if self.f.action else action.clause
            raise Refused("not-allowed", f"{action.name.capitalize()} cannot be readied.", clause)
        start = words.position
        while words and words.peek() not in rest[:1]:
            words.take("")
        own = Words(words.line, words.words[start : words.position])
        self.f.inner = read(self.names, own, Command(action.readied_as or action, self.f.me), True)

    def readied(self) -> None:
        """Say now what was left open: whom, or where. What was stated then stands."""
        words, inner = self.words, self.f.inner
        if inner is None or inner.action is None:
            words.rest()
            return
        inner = self.f.inner = inner.copy()
        if named(self.names.s, words.peek(), ON_TURN):
            words.take("")
        words.accept(*OPTIONAL_KEYWORDS)
        if self.names.is_square(words):
            inner.square, inner.target = self.names.square(words), 0
            if any("HEIGHT" in form.parts for form in inner.deed.forms) and words.accept("height"):
                inner.values = inner.values | {HEIGHT_ASKED: read_height(words)}
        elif words:
            inner.target, inner.square = self.names.creature(words).index, NOWHERE


def read_height(words: Words) -> int:
    feet = HEIGHT.fullmatch(words.peek().replace("\u2212", "-"))
    if feet is None:
        words.fail("a height in feet, such as 20")
    words.position += 1
    words.accept("ft", "ft.", "feet")
    return int(feet[1])


def write(s: State, f: Command) -> str:
    """The frame's action and arguments, as they would be typed."""
    action = f.action
    assert action is not None
    best: list[str] = []
    best_rank = -1, 0
    for form in action.forms:
        words = [part if not part.isupper() else _value(s, f, part) for part in form.parts]
        rank = sum(part.isupper() for part in form.parts), -len(words)
        if all(words) and form.flags == f.said and rank > best_rank:
            best, best_rank = words, rank
    return " ".join([action.name, *best])


def _value(s: State, f: Command, slot: str) -> str:
    if slot.startswith("TARGET"):
        return " ".join(s.creatures[who].sheet.id for who in f.targets or [f.target] if who)
    if slot in ITEM_SLOTS or slot == "ITEMS":
        items = f.items if slot == "ITEMS" and f.items else [f.item]
        return " ".join(s.things[item].spec.name for item in items if item)
    if slot in ("SQUARE", "SQUARES"):
        squares = [f.square] if slot == "SQUARE" else f.via
        layout = SQUARES if s.grid is None else s.grid.layout
        return " ".join(layout.word(sq) for sq in squares if sq != NOWHERE)
    if slot in ("NUMBER", "TIME", "DISTANCE"):
        miles, feet = divmod(f.amount, FEET["mile"])
        far = f"{f.amount} ft" if feet else f"{miles} {'mile' if miles == 1 else 'miles'}"
        spelled = {"TIME": span_of_time(f.amount), "DISTANCE": far}
        return spelled.get(slot, str(f.amount)) if f.amount else ""
    if slot == "HEIGHT":
        return str(f.values.get(HEIGHT_ASKED, ""))
    if slot == "ACTION":
        stands_for = {each.readied_as: each for each in s.rules.actions if each.readied_as}
        if f.inner is None or f.inner.action is None:
            return ""
        name, _, arguments = write(s, f.inner).partition(" ")
        name = stands_for[f.inner.action].name if f.inner.action in stands_for else name
        return f"{name} {arguments}".strip()
    if slot == "READIED":
        if f.inner is None:
            return ""
        where, height = _value(s, f.inner, "SQUARE"), _value(s, f.inner, "HEIGHT")
        return f"{where} height {height}" if height else where or _value(s, f.inner, "TARGET")
    if slot == "LEVEL":
        return str(f.values.get(CHOSEN_LEVEL, ""))
    if slot in ("CHOICE", "TYPE"):
        return f.text
    if slot == "MARK":
        return str(f.mark) if f.mark != NO_MARK else ""
    quoted = f'"{f.text}"' if f.text else ""
    simple = {"CREATURE": s.creatures[f.me].sheet.id, "STAT": f.stat, "SKILL": f.skill}
    return {**simple, "TEXT": quoted, "TRIGGER": quoted or f.cue}[slot]
