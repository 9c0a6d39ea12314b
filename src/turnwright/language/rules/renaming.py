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
    def tests(self) -> dict[str, str]:
        """Each requirement's test as it is first written, by its former tests too."""
        found: dict[str, str] = {}
        for file, section in product(self.files, WITH_REQUIREMENTS):
            for test, entry in self.entries(file, section, "*", "requires"):
                for spelling in (test, *(also.text() for also in within(entry, "also"))):
                    found.setdefault(self.in_present_words(spelling), test)
        return found

    @staticmethod
    def entries(node: Node, *path: str) -> Iterator[tuple[str, Node]]:
        for found in within(node, *path):
            yield from found.value.items() if isinstance(found.value, dict) else ()

    def in_present_words(self, test: str) -> str:
        formulas = self.present["formulas"]
        return slug(WORD.sub(lambda word: formulas.get(word[0].lower(), word[0]), test))

    def respell(self, section: str, node: Node) -> Node:
        """The section, with each former name that it overrides changed to the present one."""
        if not isinstance(node.value, dict):
            return node
        if section in WITH_REQUIREMENTS:
            return node.like({name: self.respell_tests(x) for name, x in node.value.items()})
        present, entries = self.present.get(section, {}), dict[str, Node]()
        for key, entry in node.value.items():
            name = HEAD.sub(present[head(key)], key, count=1) if head(key) in present else key
            if name in entries:
                cause = f'"{head(name)}" is given twice, once under a former name'
                self.report.add(entry.label.mistake(cause))
            entries[name] = entry
        return node.like(entries)

    def respell_tests(self, action: Node) -> Node:
        """A requirement is known by its test, which may name a formula by a former name."""
        for key, requires in self.entries(action):
            if slug(key) == "requires" and isinstance(requires.value, dict):
                tests = {
                    self.tests.get(self.in_present_words(test), test): entry
                    for test, entry in requires.value.items()
                }
                return action.like({**action.entries(), key: requires.like(tests)})
        return action
