"""How the release of format 1 numbered a program's steps, and keyed the programs that it called.

Frozen: it reads only the rules text, so that the compiler is free to change.
"""

from collections.abc import Callable
from typing import NamedTuple

from turnwright.language.files.document import Fields, Node, slug
from turnwright.language.rules import Rulebook
from turnwright.language.rules.references import read_clause

# In a simultaneous beat, these steps begin with a wait.
WAITS = {"place": 20, "push": 20, "heal": 22, "clear": 22}
WAITS |= dict.fromkeys(["apply", "give", "drop", "hold", "consume", "door"], 23)
OTHER_STEPS = (
    "then do for-each repeat stop set say ask announce cancel refund perform roll throw damage "
    "work gain spend pay invoke move reveal end next wait reroll fight pass"
)
STEPS = {*WAITS, *OTHER_STEPS.split()}
ROLES = ("by", "target", "item", "stat", "skill", "mark", "amount", "square")
JUMP = ""


class Both(NamedTuple):
    """A name in format 1, and in format 2."""

    old: str
    new: str


# For the slug of each key of format 1: the key in format 2, and the place of each step.
Programs = dict[str, tuple[str, list[str]]]


def programs_of(book: Rulebook) -> Programs:
    found: Programs = {"order": ("order", ["roll"])}
    sections = book.sections

    def program(key: str) -> Numbering:
        return Numbering(book, found, Both(key, key), Both("", ""))

    for section in ("actions", "reactions", "activities", "narrator"):
        for name, keys in sections[section].items():
            action = program(f"{section}.{name}")
            if "gate" in keys:
                action.procedure(keys["gate"], "")
                action.add("", "pay")
            if "unprovoked" in keys and slug(keys["unprovoked"].text()) != "at-once":
                action.add("", "defer")
            action.steps(keys.get("do"), "")
    for section in ("always", "conditions", "features"):
        for name, keys in sections[section].items():
            for index, trigger in enumerate(keys.listed("triggers")):
                program(f"{section}.{name}.{index}").steps(_keys(trigger)["do"], "")
    for name in sections["rolls"]:
        program(f"rolls.{name}").roll(name, "0/")
    for name, entry in book.library.items():
        program(f"library.{name}").steps(entry.entries().get("do"), "")
    if "rounds" in book.source and "order" in (rounds := _keys(book.source["rounds"])):
        program("rounds.order").procedure(rounds["order"], "")
    return found


class Numbering:
    """Lists the places of one program's steps, in the order in which that release wrote them."""

    def __init__(self, book: Rulebook, found: Programs, key: Both, clause: Both) -> None:
        self.book, self.found, self.key, self.clause = book, found, key, clause
        self.places: list[str] = []
        self.called = 0  # Programs so far, at any depth. The next was keyed by this number.
        found[slug(key.old)] = key.new, self.places

    def add(self, path: str, *parts: str) -> None:
        self.places += [path + part for part in parts]

    def steps(self, node: Node | None, path: str) -> None:
        for index, each in enumerate(node.items() if node else []):
            outer = self.clause
            self.step(each, f"{path}{index}/")
            self.clause = outer

    def step(self, node: Node, path: str) -> None:
        if isinstance(node.value, str):
            node = node.like({node.value: None})
        keys, names = _keys(node), [key for key in map(slug, node.entries()) if key in STEPS]
        name = next((key for key in names if key in ("for-each", "repeat")), names[0])
        if name == "do" and not isinstance(keys["do"].value, str):
            name, keys["then"] = "then", keys["do"]
        self.cite(keys)
        self.places += [JUMP] * ("if" in keys)
        self.write(name, keys, path)
        if "if" in keys and "else" in keys:
            self.places.append(JUMP)
            self.steps(keys["else"], f"{path}else/")

    def write(self, name: str, keys: Fields, path: str) -> None:
        waits = self.book.rules.simultaneous and not keys.flag("at-once")
        roles = any(role in keys for role in ROLES)

        def call(apart: bool, write: Callable[[Numbering, str], None]) -> None:
            if apart:
                write(inner := self.apart(path + name), "")
                self.called += inner.called
                self.add(path, "call")
            else:
                write(self, path)

        def deal(writer: Numbering, path: str) -> None:
            writer.add(path, "resist")
            if "before damage" in self.book.source:
                writer.procedure(self.book.source["before damage"], path)
            writer.add(path, *["wait-24"] * waits, "damage")

        if name in ("throw", "damage", "heal") and keys[name].text() != "amount":
            self.add(path, "throw")
        if name in WAITS and waits:
            self.add(path, f"wait-{WAITS[name]}")
        if name == "then":
            self.steps(keys["then"], f"{path}then/")
        elif name == "do":
            call(roles, lambda writer, path: writer.include(keys["do"], path))
        elif name == "roll":
            call(roles, lambda writer, path: writer.roll(slug(keys["roll"].text()), path))
        elif name == "damage":
            call("to" in keys, deal)
        elif name == "heal":
            call("to" in keys, lambda writer, path: writer.add(path, "heal"))
        elif name in ("for-each", "repeat"):
            (body := self.apart(f"{path}do")).steps(keys["do"], "")
            self.called += body.called
            self.add(path, name.replace("-", " "))
        elif name == "stop":
            self.places.append(JUMP)
        elif name == "set":
            self.add(path, *map(slug, keys["set"].entries()))
        elif name in ("gain", "spend"):
            self.add(path, *self.budgets(keys[name]))
        elif name == "move" and waits:
            self.add(path, "move", "wait-20", "get-there", "wait-21", "be-seen")
        elif name != "throw":
            self.add(path, name)

    def cite(self, keys: Fields) -> None:
        if "clause" in keys:
            self.clause = Both(keys["clause"].text(), read_clause(self.book, keys, ""))

    def apart(self, place: str) -> "Numbering":
        """For steps that are a program of their own."""
        key = Both(f"{self.key.old}/{self.called}", f"{self.key.new}/{place}")
        self.called += 1
        return Numbering(self.book, self.found, key, self.clause)

    def include(self, node: Node, path: str) -> None:
        """A procedure has its own keys for what it calls, under each clause that it serves."""
        key = Both(*(f"procedures.{slug(node.text())} {clause}".strip() for clause in self.clause))
        inner = Numbering(self.book, self.found, key, self.clause)
        inner.procedure(node, "")
        self.called += inner.called
        self.places += [place and path + place for place in inner.places]

    def procedure(self, node: Node, path: str) -> None:
        name, outer = slug(node.text()), self.clause
        self.cite(keys := self.book.sections["procedures"][name])
        self.steps(keys.get("do"), f"{path}{name}/")
        self.clause = outer

    def roll(self, name: str, path: str) -> None:
        keys = self.book.sections["rolls"][name]
        self.add(path, *["before"] * ("before" in keys), "roll", *["after"] * ("after" in keys))

    def budgets(self, cost: Node) -> list[str]:
        """Those that a cost names, in the singular or the plural. `free` is none."""
        known, found = self.book.budgets, []
        for text in cost.value if isinstance(cost.value, dict) else map(Node.text, cost.words()):
            count, _, rest = text.partition(" ")
            word = slug(rest if count.isdecimal() and rest else text)
            spellings = (word, word.removesuffix("s"), f"{word}s")
            found += [known[each].name for each in spellings if each in known][:1]
        return found


def _keys(node: Node) -> Fields:
    return Fields({slug(key): value for key, value in node.entries().items() if not value.is_null})
