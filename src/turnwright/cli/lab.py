"""`simulate`, `compare`, `sweep` and `odds`: their flags, their progress bar and their output."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from turnwright import lab
from turnwright.bots.play import ROUND_LIMIT
from turnwright.files.mistakes import printable
from turnwright.files.writing import Output
from turnwright.table.errors import Refused

if TYPE_CHECKING:
    from turnwright.lab.runs import Effort
    from turnwright.lab.tables import Result

Progress = Callable[[int, int], None] | None

File = Annotated[str, typer.Argument(help="An encounter file, or a bundled example's name.")]
Fights = Annotated[
    int | None,
    typer.Option("--fights", "-n", help="How many: 2,000 by default. With --precision, the most."),
]
Precision = Annotated[
    str | None,
    typer.Option(metavar="1%", help="Play until each 95% interval is no wider than this."),
]
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same numbers.")]
Rounds = Annotated[int, typer.Option(help="A fight that lasts longer is a draw.")]
Workers = Annotated[int | None, typer.Option(help="Processes: one for each core by default.")]
Cluster = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Use this Dask scheduler's workers.")
]
Changes = Annotated[
    list[str] | None,
    typer.Option(
        "--set", metavar="KEY=VALUE", help="A change, such as orc.hp=20. May be repeated."
    ),
]
Bots = Annotated[
    list[str] | None,
    typer.Option(
        "--bot", metavar="[WHO=]BOT", help="default, random or lookahead. May be repeated."
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
Csv = Annotated[Path | None, typer.Option(help="Write CSV to this file, or with - print it.")]
Report = Annotated[Path | None, typer.Option(help="Write a page of charts to this HTML file.")]


def simulate(
    file: File,
    fights: Fights = None,
    precision: Precision = None,
    seed: Seed = None,
    rules: Annotated[str | None, typer.Option(help="Play under this rule set or file.")] = None,
    changes: Changes = None,
    bots: Bots = None,
    rounds: Rounds = ROUND_LIMIT,
    workers: Workers = None,
    cluster: Cluster = None,
    as_json: AsJson = False,
    csv: Csv = None,
    report: Report = None,
    replay: Annotated[
        int | None, typer.Option(min=0, help="Print the log of the fight with this number instead.")
    ] = None,
) -> None:
    """Let bots play an encounter many times: who wins, how soon, and what they spend."""
    changes = [*([f"rules={rules}"] if rules else []), *(changes or [])]
    if replay is not None:
        if seed is None or as_json or csv or report:
            raise Refused("syntax", "--replay needs the simulation's --seed, and prints only text.")
        for event in lab.replay(file, seed, replay, changes=changes, bots=bots or []).log():
            print(printable(event.text))
        return
    _Output("simulate", as_json, csv, report).run(
        _effort(fights, precision, seed, rounds, workers, cluster),
        lambda effort: lab.simulate(file, changes=changes, bots=bots or [], **effort),
    )


def compare(
    file: File,
    variants: Annotated[
        list[str],
        typer.Argument(
            help="One, to set against the encounter, or two, to set against each other. Each is "
            "another encounter, a rule set or rules file, or a change such as orc.hp=20."
        ),
    ],
    fights: Fights = None,
    precision: Precision = None,
    seed: Seed = None,
    changes: Changes = None,
    bots: Bots = None,
    rounds: Rounds = ROUND_LIMIT,
    workers: Workers = None,
    cluster: Cluster = None,
    as_json: AsJson = False,
    csv: Csv = None,
    report: Report = None,
) -> None:
    """Play two variants with the same dice, and say whether they differ."""
    if len(variants) > 2:
        raise Refused("syntax", 'Give one variant or two. Join changes with ";", in quotes.')
    _Output("compare", as_json, csv, report).run(
        _effort(fights, precision, seed, rounds, workers, cluster),
        lambda effort: lab.compare(
            file, *variants, changes=changes or [], bots=bots or [], **effort
        ),
    )


def sweep(
    file: File,
    parameters: Annotated[
        list[str],
        typer.Argument(
            help="One or two, such as orc.count=1..6, ana.hp=10..50:10 or rules=psr,fourslot."
        ),
    ],
    fights: Fights = None,
    precision: Precision = None,
    seed: Seed = None,
    changes: Changes = None,
    bots: Bots = None,
    rounds: Rounds = ROUND_LIMIT,
    workers: Workers = None,
    cluster: Cluster = None,
    as_json: AsJson = False,
    csv: Csv = None,
    report: Report = None,
) -> None:
    """Simulate at each value of one or two parameters."""
    _Output("sweep", as_json, csv, report).run(
        _effort(fights, precision, seed, rounds, workers, cluster),
        lambda effort: lab.sweep(
            file, parameters, changes=changes or [], bots=bots or [], **effort
        ),
    )


def odds(
    file: File,
    command: Annotated[list[str], typer.Argument(help="Such as: ana attack orc")],
    after: Annotated[
        list[str] | None,
        typer.Option(metavar="COMMAND", help="Carry this out first. May be repeated."),
    ] = None,
    changes: Changes = None,
    seed: Annotated[int, typer.Option(help="For the order, and the dice of --after.")] = 0,
    as_json: AsJson = False,
    csv: Csv = None,
    report: Report = None,
) -> None:
    """Give the exact outcomes of one action, as if its creature had the first turn."""
    from turnwright.lab.odds import odds as work_out
    from turnwright.lab.openings import open_for

    output, line = _Output("odds", as_json, csv, report), " ".join(command)
    game = open_for(file, [*(after or []), line], changes or [], seed)
    for earlier in after or []:
        game.do(earlier)
    with _progress_bar("steps") as progress:
        result = work_out(game, line, progress)
    output.show(result)


def _effort(
    fights: int | None,
    precision: str | None,
    seed: int | None,
    rounds: int,
    workers: int | None,
    cluster: str | None,
) -> "Effort":
    return {
        "fights": fights,
        "precision": precision,
        "seed": seed,
        "rounds": rounds,
        "workers": workers,
        "cluster": cluster,
    }


class _Output:
    def __init__(self, maker: str, as_json: bool, csv: Path | None, report: Path | None) -> None:
        """Find fault with the paths now, and not after an hour of fights."""
        self.as_json, self.as_csv, self.report = as_json, str(csv) == "-", report
        if as_json and self.as_csv:
            raise Refused("syntax", "--json and --csv - would both print. Give --csv a file.")
        self.csv = Output(csv, f"{maker} --csv") if csv and not self.as_csv else None
        page = Output(report, f"{maker} --report") if report else None
        if page and self.csv and page.path == self.csv.path:
            raise Refused("syntax", f"--csv and --report would both write {report}.")

    def run(self, effort: "Effort", work: Callable[["Effort"], "Result"]) -> None:
        try:
            with _progress_bar("fights") as effort["progress"]:
                result = work(effort)
        except lab.Interrupted as stop:
            if stop.result is not None:
                self.show(stop.result)
            raise
        self.show(result)

    def show(self, result: "Result") -> None:
        if self.as_csv:
            print(result.as_csv(), end="")
        else:
            print(json.dumps(result.as_data()) if self.as_json else result, flush=True)
            if self.csv:  # Excel reads a file as UTF-8 only if it has the mark.
                text = result.as_csv()
                self.csv.write(text.encode("utf-8" if text.isascii() else "utf-8-sig"))
        if self.report:
            result.report(self.report)


@contextmanager
def _progress_bar(unit: str) -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich import progress
    from rich.console import Console

    columns = (
        progress.BarColumn(),
        progress.TextColumn(f"{{task.completed:,}} of {{task.total:,}} {unit}"),
        progress.TimeRemainingColumn(),
    )
    with progress.Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=1, visible=False)
        yield lambda done, goal: bar.update(task, completed=done, total=goal, visible=True)
