"""Former names. A house rule that was written against them goes on meaning the same."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import product

from turnwright.language.files.document import Node, Report, slug

RENAMED = ("procedures", "formulas")
WITH_REQUIREMENTS = ("actions", "reactions", "activities", "narrator")
HEAD = re.compile(r"[^(]*")  # A formula's name, without its parameters.
WORD = re.compile(r"[\w-]+")


def within(node: Node | None, *path: str) -> Iterator[Node]:
    """What stands at this path of keys, where `*` is any key. Ill-formed parts are passed over."""
    if node is not None and not path:
        yield node
    elif node is not None and isinstance(node.value, dict):
        for key, item in node.value.items():
            if path[0] in ("*", slug(key)):
                yield from within(item, *path[1:])


def head(key: str) -> str:
    return slug(key.partition("(")[0])


class Renaming:
    """Reads the former names from all of a rule set's files, and respells each file by them."""

    def __init__(self, files: Sequence[Node], report: Report) -> None:
        self.report = report
        self.present: dict[str, dict[str, str]] = {section: {} for section in RENAMED}
        self.files = files
        self.dissolved: set[str] = set()  # Entries of `always` whose triggers keys have taken over.
        for file in files:
            with report.catching():
                self.read(file)

    def read(self, file: Node) -> None:
        for section, present in self.present.items():
            for name, entry in self.entries(file, section):
                for word in (word for also in within(entry, "also") for word in also.words()):
                    new, old = present.get(head(name), head(name)), word.name()
                    present.update({k: new for k, name in present.items() if name == old})
                    present.update({} if old == new else {old: new})
        self.dissolved |= {was.name() for was in within(file, "properties", "*", "was")}

    @cached_property
    def formers(self) -> dict[str, set[str]]:
        """The former tests of each requirement that has any."""
        found: dict[str, set[str]] = {}
        for file, section in product(self.files, WITH_REQUIREMENTS):
            for test, entry in self.entries(file, section, "*", "requires"):
                for also in within(entry, "also"):
                    former = self.in_present_words(also.text())
                    found.setdefault(self.in_present_words(test), set()).add(former)
        return found

    @cached_property
    def writings(self) -> dict[tuple[str, str], list[Node]]:
        """Each action as every file writes it, by its section and name."""
        found: dict[tuple[str, str], list[Node]] = {}
        for file, section in product(self.files, WITH_REQUIREMENTS):
            for name, action in self.entries(file, section):
                found.setdefault((section, slug(name)), []).append(action)
        return found

    def tests_of(self, section: str, name: str) -> dict[str, str]:
        """An action's tests as they are first written, by their former tests too.

        Only its own count, and those of what it is `like`. Elsewhere the words mean what they say.
        """
        found: dict[str, str] = {}
        lineage, tests = [slug(name)], list[str]()
        for each in lineage:
            own: list[str] = []
            for action in self.writings.get((section, each), []):
                own += [test for test, _ in self.entries(action, "requires")]
                likes = [slug(x.value) for x in within(action, "like") if isinstance(x.value, str)]
                lineage += [like for like in likes if like not in lineage]
            tests = own + tests
        for test in tests:
            present = self.in_present_words(test)
            for spelling in (present, *self.formers.get(present, ())):
                found.setdefault(spelling, test)
        return found

    @staticmethod
    def entries(node: Node, *path: str) -> Iterator[tuple[str, Node]]:
        for found in within(node, *path):
            yield from found.mapping.items()

    def in_present_words(self, test: str) -> str:
        formulas = self.present["formulas"]
        return slug(WORD.sub(lambda word: formulas.get(word[0].lower(), word[0]), test))

    def respell(self, section: str, node: Node) -> Node:
        """The section, with each former name that it overrides changed to the present one."""
        if not isinstance(node.value, dict):
            return node
        if section in WITH_REQUIREMENTS:
            return node.like({k: self.respell_tests(section, k, x) for k, x in node.value.items()})
        present, entries = self.present.get(section, {}), dict[str, Node]()
        for key, entry in node.value.items():
            name = HEAD.sub(present[head(key)], key, count=1) if head(key) in present else key
            if name in entries:
                cause = f'"{head(name)}" is given twice, once under a former name'
                self.report.add(entry.label.mistake(cause))
            entries[name] = entry
        return node.like(entries)

    def respell_tests(self, section: str, name: str, action: Node) -> Node:
        """A requirement is known by its test, which may name a formula by a former name."""
        for key, requires in self.entries(action):
            if slug(key) == "requires" and isinstance(requires.value, dict):
                known = self.tests_of(section, name)
                tests = {
                    known.get(self.in_present_words(test), test): entry
                    for test, entry in requires.value.items()
                }
                return action.like({**action.entries(), key: requires.like(tests)})
        return action
