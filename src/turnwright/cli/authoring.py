"""The commands for people who write rules: check, new, rules, test and schema."""

import json
from dataclasses import asdict
from typing import Annotated

import typer

from turnwright.files.mistakes import printable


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
