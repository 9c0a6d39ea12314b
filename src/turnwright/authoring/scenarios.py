"""An author's scenarios: commands, dice and expectations, played against their rules."""

import operator
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from turnwright.authoring.checking import locate
from turnwright.encounters import Encounter, bundled_examples, read_encounter
from turnwright.language.files.document import Node, Report, Source, read_file, read_yaml, slug
from turnwright.language.files.mistakes import InvalidFile, Mistake, suggest
from turnwright.language.files.text import read_text
from turnwright.language.rules import bundled_rules
from turnwright.language.rules.layering.layers import is_file
from turnwright.language.rules.references import read_condition_name
from turnwright.model.state import PROMPTS
from turnwright.table.errors import Refused
from turnwright.table.game import Game
from turnwright.table.views.logs.log import Event

PIECE = re.compile(r'(?:"[^"]*"|(?!\s\|(?:\s|$)).)+|\s\|')  # A bar in quotes is text.
SETTING = re.compile(r"@\s*(.+?)(?:\s+seed\s+(\d{1,9}))?")
ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
OPERATORS = ("=", "==", "!=", *ORDERINGS, "has", "lacks", "absent")
ABOUT_THE_REPLY = ("cites", "says", "code")
# A command that was merely mistyped must not pass for one that a rule refuses.
MISTYPED = ("syntax", "unknown")
ABSENT = object()


@dataclass
class Setting:
    """An `@` line, and the steps that come before each of its scenarios."""

    line: Node
    encounter: str
    seed: int | None
    steps: list[Node] = field(default_factory=list)


@dataclass
class Scenario:
    name: str
    setting: Setting
    steps: list[Node] = field(default_factory=list)


@dataclass(frozen=True)
class Outcome:
    name: str
    failure: Mistake | None
    log: list[Event]


def find_scenarios(name: str) -> list[Path]:
    """A file, a folder's .txt files, or the .txt file beside a rule set or encounter."""
    if Path(name).is_dir():
        found = sorted(Path(name).glob("*.txt"))
    else:
        path = locate(name)
        beside = path.with_suffix(".txt") if path.suffix in (".yaml", ".yml", ".json") else path
        found = [beside] if is_file(beside) else []
    if not found:
        hint = 'They go in a .txt file. Start one with "turnwright new scenarios".'
        raise InvalidFile(Mistake(name, 1, 1, "there are no scenarios for this", hint))
    return found


def read_scenarios(path: Path) -> list[Scenario]:
    """Raises InvalidFile with all the lines that make no sense."""
    source, report = Source(str(path), read_text(path)), Report()
    scenarios: list[Scenario] = []
    setting: Setting | None = None
    steps: list[Node] = []
    for number, text in enumerate(source.text.splitlines(), 1):
        line = _piece(source, number, text, 0)
        words = line.text()
        if not words or words.startswith("#"):
            continue
        if found := SETTING.fullmatch(words):
            setting = Setting(line, found[1], int(found[2]) if found[2] else None)
            steps = setting.steps
        elif setting is None:
            line.fail("no encounter has been named yet", 'Start with a line such as "@ ambush".')
        elif words.startswith("=="):
            scenarios.append(Scenario(words.strip("= ") or f"line {number}", setting))
            steps = scenarios[-1].steps
        else:
            for match in PIECE.finditer(text):
                if match[0].strip() not in ("", "|"):
                    steps.append(step := _piece(source, number, match[0], match.start()))
                    with report.catching():
                        _check_form(step)
    if not scenarios:
        hint = 'Start each with a line such as "== a hit spends the action".'
        report.add(Node([], source).mistake("there are no scenarios in this file", hint))
    report.close()
    return scenarios


def _piece(source: Source, line: int, text: str, start: int) -> Node:
    return Node(text.strip(), source, line, start + len(text) - len(text.lstrip()) + 1)


def _check_form(step: Node) -> None:
    if not step.text().startswith("?"):
        return
    head, sign, wanted = _claim(step)
    if head in ABOUT_THE_REPLY and not sign:
        step.fail(f'"{head}" needs something after it')
    if head in (*PROMPTS[1:], *ABOUT_THE_REPLY):
        return
    if sign not in OPERATORS or (sign == "absent") == bool(wanted):
        hint = 'Write it like "? ana.hp = 7", "? ana.conditions has prone" or "? turn ana".'
        step.fail("this is not an expectation", hint)
    if sign in ORDERINGS:
        step.like(wanted).number()


def _claim(step: Node) -> tuple[str, str, str]:
    head, sign, wanted, *_ = *step.text()[1:].split(maxsplit=2), "", "", ""
    return head.lower(), sign, wanted


def run_scenarios(path: Path, rules: str | None = None, only: str = "") -> Iterator[Outcome]:
    """Play each scenario whose name has `only` in it; with `rules`, by that rule set instead."""
    loaded: dict[int, Encounter] = {}
    for scenario in read_scenarios(path):
        if only.lower() not in scenario.name.lower():
            continue
        setting = scenario.setting
        if setting.line.line not in loaded:
            loaded[setting.line.line] = _load(setting, path.parent, rules)
        with Game.start(loaded[setting.line.line], setting.seed or 0) as game:
            failure = None
            try:
                _Run(game).play(setting.steps + scenario.steps)
            except InvalidFile as error:
                failure = error.mistakes[0]
            yield Outcome(scenario.name, failure, game.log())


def _load(setting: Setting, folder: Path, rules: str | None) -> Encounter:
    name, examples = setting.encounter, bundled_examples()
    places = [folder / name, folder / f"{name}.yaml", folder / "encounters" / name]
    path = next(filter(is_file, places), examples.get(slug(name)))
    if path is None:
        setting.line.fail(f'there is no encounter "{name}"', suggest(name, examples))
    node = read_file(path)
    if rules is not None:
        other = rules if slug(rules) in bundled_rules() else str(locate(rules).resolve())
        node = node.like({**node.entries(), "rules": other})
    return read_encounter(node, path.parent, manual=setting.seed is None)


class _Run:
    """One scenario. The first step that goes wrong raises InvalidFile, at its own place."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.events = game.log()
        self.refusal: Refused | None = None

    def play(self, steps: list[Node]) -> None:
        for step, following in zip(steps, [*steps[1:], None], strict=False):
            text = step.text()
            if text.startswith("?"):
                self.expect(step)
            else:
                coded = bool(following and _claim(following)[0] == "code")
                self.command(step, text.removeprefix("!").strip(), text.startswith("!"), coded)

    def command(self, step: Node, text: str, to_be_refused: bool, coded: bool) -> None:
        self.events, self.refusal = [], None
        try:
            self.events = self.game.do(text)
        except Refused as refusal:
            self.refusal = refusal
        if self.refusal is None:
            if to_be_refused:
                step.fail("this was accepted, but should have been refused")
        elif not to_be_refused:
            cited = f" [{self.refusal.rule}]" if self.refusal.rule else ""
            step.fail("this was refused", self.refusal.message + cited)
        elif self.refusal.code in MISTYPED and not coded:
            hint = f'{self.refusal.message} If that is meant, add "? code {self.refusal.code}".'
            step.fail("this was not understood, so no rule refused it", hint)

    def expect(self, step: Node) -> None:
        head, sign, wanted = _claim(step)
        rest = f"{sign} {wanted}".strip()
        if head in PROMPTS:
            prompt = self.game.prompt
            subject = [prompt.dice] if prompt.dice else prompt.who
            holds = prompt.kind == head and sorted(rest.lower().split()) in ([], sorted(subject))
            found = " ".join([prompt.kind, *subject])
        elif head in ABOUT_THE_REPLY:
            said = self.reply(head)
            rest = rest.strip('"').lower()
            holds = any(rest in each.lower() if head == "says" else rest == each for each in said)
            found = (" " if head == "says" else ", ").join(dict.fromkeys(said)) or "none"
        else:
            value = self.look_up(step, head, sign == "absent")
            if head.endswith(".conditions") and sign == "lacks":
                # A misspelt condition is always lacking, and would prove nothing.
                read_condition_name(self.game.book, step.like(wanted.strip('"')))
            holds = _compare(step, value, sign, wanted)
            found = "nothing" if value is ABSENT else _spelled(value)
        if not holds:
            step.fail("this does not hold", f"Found: {found}")

    def reply(self, about: str) -> list[str]:
        if refusal := self.refusal:
            return [{"cites": refusal.rule or "", "says": refusal.message}.get(about, refusal.code)]
        if about == "code":
            return []
        if about == "says":
            return [line for event in self.events for line in (event.text, *event.details)]
        details = " ".join(line for event in self.events for line in event.details)
        return [event.rule for event in self.events] + re.findall(r"\[([\w.-]+)\]", details)

    def look_up(self, step: Node, path: str, may_be_absent: bool) -> Any:
        state = self.game.state
        value: Any = state["objects"] | state | state["creatures"]
        *owners, last = path.split(".")
        for key in owners:
            if not isinstance(value, dict) or key not in value:
                step.fail(f'there is no "{key}"', suggest(key, _keys(value)))
            value = value[key]
        if last in _keys(value):
            return value[last]
        if owners[-1:] == ["resources"] and last in self.game.book.counters and not may_be_absent:
            return self.counter(owners[0], last)
        if not may_be_absent:
            step.fail(f'there is no "{last}"', suggest(last, _keys(value)))
        return ABSENT

    def counter(self, who: str, name: str) -> int:
        """Replies leave out a counter that is not shown, or has never been set."""
        bearers = (c for c in self.game.position.creatures if c.sheet.id == who)
        return sum(c.resources.get(name, 0) for c in bearers)


def _keys(value: object) -> list[str]:
    return list(value) if isinstance(value, dict) else []


def _spelled(value: object) -> str:
    if isinstance(value, list | dict):
        return f"[{', '.join(map(_spelled, value))}]"
    return str(value).lower() if isinstance(value, bool) else str(value)


def _compare(step: Node, value: Any, sign: str, wanted: str) -> bool:
    if sign == "absent":
        return value is ABSENT
    if sign in ORDERINGS:
        return isinstance(value, int) and ORDERINGS[sign](value, step.like(wanted).number())
    if sign in ("has", "lacks"):
        if not isinstance(value, list | dict):
            step.fail(f'"{sign}" is for lists', f"Found: {_spelled(value)}")
        return (slug(wanted.strip('"')) in value) == (sign == "has")
    try:
        return bool(value == read_yaml(wanted, "").plain()) != (sign == "!=")
    except InvalidFile:
        step.fail(f'"{wanted}" is not a value', "Write a number, a word, or a list such as [1, 2].")
