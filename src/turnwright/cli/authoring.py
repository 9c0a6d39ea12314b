"""The commands for people who write rules: check, new, rules, test and schema."""

import json
import shutil
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from turnwright.files.mistakes import printable, suggest

WIDEST = 120
# What to do next with each kind of new file.
NEXT = {"encounter": "play", "house-rule": "check", "game": "rules", "scenarios": "test"}
KIND_ALIASES = {"house": "house-rule", "house-rules": "house-rule", "rules": "house-rule"}


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def check(
    files: Annotated[
        list[str], typer.Argument(help="Rules files or encounters, or bundled ones by name.")
    ],
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object a file.")] = False,
) -> None:
    """Find the mistakes in a rules file or an encounter, and the rules that can never apply."""
    from turnwright.authoring.checking import check_file

    failed = False
    for file in files:
        verdict = check_file(file)
        failed |= bool(verdict.errors or (strict and verdict.warnings))
        if as_json:
            print(json.dumps({"ok": not verdict.errors, **asdict(verdict)}))
            continue
        for mistake in verdict.errors + verdict.warnings:
            print(mistake)
        if verdict.errors:
            summary = _count(len(verdict.errors), "mistake")
        else:
            summary = "a valid encounter" if verdict.kind == "encounter" else "a valid rule set"
            summary += f", with {_count(len(verdict.warnings), 'warning')}" * bool(verdict.warnings)
        print(f"{printable(file)}: {summary}.")
    if failed:
        raise typer.Exit(1)


def new(
    kind: Annotated[str, typer.Argument(help=f"One of: {', '.join(NEXT)}.")] = "encounter",
    file: Annotated[Path | None, typer.Argument(help="Where to write it.")] = None,
    rules: Annotated[
        str, typer.Option("--rules", help="The rule set to play by, or to change.")
    ] = "psr",
) -> None:
    """Start a file from a commented template, which runs as it is."""
    from turnwright.authoring.starting import start_file

    kind = KIND_ALIASES.get(kind.lower(), kind.lower())
    if kind not in NEXT:
        raise typer.BadParameter(f'there is no template "{printable(kind)}". {suggest(kind, NEXT)}')
    path = printable(str(start_file(kind, file, rules)))
    print(f"Wrote {path}. Next: turnwright {NEXT[kind]} {path}")


def rules(
    game: Annotated[
        str | None, typer.Argument(help="A rule set's name or file. With none, they are listed.")
    ] = None,
    topic: Annotated[
        str | None,
        typer.Argument(help="An action, condition or clause; or a second rule set, to compare."),
    ] = None,
    sheet: Annotated[bool, typer.Option("--sheet", help="A one-page reference sheet.")] = False,
    markdown: Annotated[bool, typer.Option("--markdown", help="Write Markdown.")] = False,
    html: Annotated[bool, typer.Option("--html", help="Write a web page, for printing.")] = False,
) -> None:
    """Show a rule set or a clause, with its house rulings marked, or compare two rule sets."""
    from turnwright.authoring import describing, pages

    if sheet and (topic or not game):
        raise typer.BadParameter("--sheet takes one rule set, as in: turnwright rules psr --sheet")
    page = describing.page_for(game, topic, sheet)
    if html or markdown:
        print(pages.as_html(page) if html else pages.as_markdown(page), end="")
    else:
        print(pages.as_text(page, min(WIDEST, shutil.get_terminal_size((WIDEST, 0))[0])), end="")


def test(
    files: Annotated[
        list[str],
        typer.Argument(help="Scenario files, folders of them, or rule sets that have a .txt file."),
    ],
    rules: Annotated[
        str | None, typer.Option("--rules", help="Play by this rule set, not the encounters' own.")
    ] = None,
    only: Annotated[
        str, typer.Option("--only", "-k", help="Only scenarios with this in their name.")
    ] = "",
    log: Annotated[bool, typer.Option("--log", "-v", help="Print each scenario's log.")] = False,
) -> None:
    """Play scenarios of commands, dice and expectations against your rules."""
    from turnwright.authoring.scenarios import find_scenarios, run_scenarios

    passed = failed = 0
    for path in [path for file in files for path in find_scenarios(file)]:
        for outcome in run_scenarios(path, rules, only):
            print(f"{'FAIL' if outcome.failure else 'ok  '}  {printable(outcome.name)}")
            for event in outcome.log if log else outcome.log[-4:] if outcome.failure else []:
                print(f"        {event.text}")
            if outcome.failure:
                print(outcome.failure)
            passed, failed = passed + (not outcome.failure), failed + bool(outcome.failure)
    print(f"{passed} passed, {failed} failed." if passed or failed else "No scenario matches.")
    if failed or not passed:
        raise typer.Exit(1)


def schema(
    kind: Annotated[str, typer.Argument(help="rules or encounter.")] = "rules",
    rules: Annotated[
        str | None, typer.Option("--rules", help="Offer this rule set's stats and properties.")
    ] = None,
) -> None:
    """Print a JSON Schema, which gives an editor completion and the meaning of each key."""
    from turnwright.authoring.checking import load_rules
    from turnwright.authoring.schema import encounter_schema, rules_schema

    if kind not in ("rules", "encounter"):
        raise typer.BadParameter('the schemas are "rules" and "encounter".')
    book = load_rules(rules or "common")
    found = rules_schema(book) if kind == "rules" else encounter_schema(book, bool(rules))
    print(json.dumps(found, indent=1))
