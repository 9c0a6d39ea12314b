"""The commands for people who write rules: check, new, rules, test and schema."""

import json
import shutil
import sys
from dataclasses import asdict
from pathlib import Path

from turnwright.cli.flags import Flags
from turnwright.language.files.mistakes import printable, suggest
from turnwright.model.wording import plural

WIDEST = 120
# What to do next with each kind of new file.
NEXT = {"encounter": "play", "house-rule": "check", "game": "rules", "scenarios": "test"}
KIND_ALIASES = {"house": "house-rule", "house-rules": "house-rule", "rules": "house-rule"}


def check(arguments: list[str]) -> None:
    from turnwright.authoring.checking import check_file

    about = "Find the mistakes in a rules file or an encounter, and the rules that can never apply."
    parser = Flags("check", about)
    parser.add("files", nargs="+", metavar="FILE", help="rules or an encounter, or a bundled name")
    parser.switch("--strict", help="fail on warnings too")
    parser.switch("--json", help="print one JSON object a file")
    flags, failed = parser.read(arguments), False
    for file in flags.files:
        verdict = check_file(file)
        failed |= bool(verdict.errors or (flags.strict and verdict.warnings))
        if flags.json:
            print(json.dumps({"ok": not verdict.errors, **asdict(verdict)}))
            continue
        for mistake in verdict.errors + verdict.warnings:
            print(mistake)
        if verdict.errors:
            summary = plural(len(verdict.errors), "mistake")
        else:
            summary = "a valid encounter" if verdict.kind == "encounter" else "a valid rule set"
            summary += f", with {plural(len(verdict.warnings), 'warning')}" * bool(verdict.warnings)
        print(f"{printable(file)}: {summary}.")
    if failed:
        sys.exit(1)


def new(arguments: list[str]) -> None:
    from turnwright.authoring.starting import start_file

    parser = Flags("new", "Start a file from a commented template, which runs as it is.")
    add = parser.add
    add("kind", nargs="?", default="encounter", metavar="KIND", help=f"one of: {', '.join(NEXT)}")
    add("file", nargs="?", type=Path, metavar="FILE", help="where to write it")
    add("--rules", default="psr", help="the rule set to play by, or to change: psr by default")
    flags = parser.read(arguments)
    kind = KIND_ALIASES.get(flags.kind.lower(), flags.kind.lower())
    if kind not in NEXT:
        parser.error(f'there is no template "{kind}". {suggest(kind, NEXT)}')
    path = printable(str(start_file(kind, flags.file, flags.rules)))
    print(f"Wrote {path}. Next: turnwright {NEXT[kind]} {path}")


def rules(arguments: list[str]) -> None:
    from turnwright.authoring import describing, pages

    about = "Show a rule set or a clause, with its house rulings marked, or compare two rule sets."
    parser = Flags("rules", about)
    add = parser.add
    add("game", nargs="?", metavar="GAME", help="a rule set's name or file; with none, list them")
    add("topic", nargs="?", metavar="TOPIC", help="an action, condition, clause or second rule set")
    parser.switch("--sheet", help="a one-page reference sheet")
    parser.switch("--markdown", help="write Markdown")
    parser.switch("--html", help="write a web page, for printing")
    flags = parser.read(arguments)
    if flags.sheet and (flags.topic or not flags.game):
        parser.error("--sheet takes one rule set, as in: turnwright rules psr --sheet")
    page = describing.page_for(flags.game, flags.topic, flags.sheet)
    if flags.html or flags.markdown:
        print(pages.as_html(page) if flags.html else pages.as_markdown(page), end="")
    else:
        print(pages.as_text(page, min(WIDEST, shutil.get_terminal_size((WIDEST, 0))[0])), end="")


def test(arguments: list[str]) -> None:
    from turnwright.authoring.scenarios import find_scenarios, run_scenarios

    about = "Play scenarios of commands, dice and expectations against your rules."
    parser = Flags("test", about)
    add = parser.add
    add("files", nargs="+", metavar="FILE", help="scenarios, a folder, or rules with a .txt file")
    add("--rules", help="play by this rule set, not the encounters' own")
    add("-k", "--only", default="", metavar="TEXT", help="only scenarios with this in their name")
    parser.switch("-v", "--log", help="print each scenario's log")
    flags = parser.read(arguments)
    passed = failed = 0
    for path in [path for file in flags.files for path in find_scenarios(file)]:
        for outcome in run_scenarios(path, flags.rules, flags.only):
            print(f"{'FAIL' if outcome.failure else 'ok  '}  {printable(outcome.name)}")
            for event in outcome.log if flags.log else outcome.log[-4:] if outcome.failure else []:
                print(f"        {event.text}")
            if outcome.failure:
                print(outcome.failure)
            passed, failed = passed + (not outcome.failure), failed + bool(outcome.failure)
    print(f"{passed} passed, {failed} failed." if passed or failed else "No scenario matches.")
    if failed or not passed:
        sys.exit(1)


def schema(arguments: list[str]) -> None:
    from turnwright.authoring.checking import load_rules
    from turnwright.authoring.schema import encounter_schema, rules_schema
    from turnwright.language.rules import with_more

    about = "Print a JSON Schema, which gives an editor completion and the meaning of each key."
    parser = Flags("schema", about)
    parser.add("kind", nargs="?", choices=["rules", "encounter"], default="rules", help="of what")
    parser.add("--rules", help="offer this rule set's stats and properties")
    flags = parser.read(arguments)
    book, named = load_rules(flags.rules or "monsters"), bool(flags.rules)
    book = with_more(book, book.shelves.everything())
    found = rules_schema(book) if flags.kind == "rules" else encounter_schema(book, named)
    print(json.dumps(found, indent=1))
