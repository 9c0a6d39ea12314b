"""The lab's commands: their flags, their progress bar and their output."""

import json
import shutil
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from textwrap import TextWrapper
from typing import TYPE_CHECKING

from turnwright import lab
from turnwright.bots.play import ROUND_LIMIT
from turnwright.cli.flags import ENCOUNTER, Flags, changes_in, from_zero
from turnwright.lab.progress import Progress
from turnwright.language.files.mistakes import printable
from turnwright.language.files.writing import Output
from turnwright.table.errors import Refused

if TYPE_CHECKING:
    from turnwright.lab.output.results import Result
    from turnwright.lab.runs import Effort


def simulate(arguments: list[str]) -> None:
    about = "Let bots play an encounter many times: who wins, how soon, and what they spend."
    parser = _fights_parser("simulate", about)
    parser.add("--replay", type=from_zero, metavar="K", help="print the log of this fight instead")
    flags = parser.read(arguments)
    changes = changes_in(flags)
    if flags.replay is not None:
        _check_replay(flags)
        game = lab.replay(
            flags.file,
            flags.seed,
            flags.replay,
            changes=changes,
            bots=flags.bot,
            placings=flags.placings,
        )
        for event in game.log():
            print(printable(event.text))
        return
    _Output("simulate", flags).run(
        lambda effort: lab.simulate(flags.file, changes=changes, bots=flags.bot, **effort)
    )


def verdict(arguments: list[str]) -> None:
    about = "Say how deadly an encounter is, when the party plays carefully and when it does not."
    flags = _fights_parser("verdict", about, "how many of each: 1,000").read(arguments)
    _Output("verdict", flags).run(
        lambda effort: lab.verdict(flags.file, changes=changes_in(flags), bots=flags.bot, **effort)
    )


def tune(arguments: list[str]) -> None:
    about = "Search a count, or any other number, for a wanted share of wins or risk of death."
    parser = _fights_parser("tune", about, "the most for one value: 1,000")
    key = "such as orc.count or party.level; or with its values, as ogre.hp=20..200:5"
    parser.add("key", metavar="KEY", help=key)
    parser.add("--wins", metavar="SHARE", help="the party wins at least so often, as 75%%")
    parser.add("--death", metavar="SHARE", help="or a member dies at most so often")
    parser.add("--defeat", metavar="SHARE", help="or it is wholly beaten at most so often")
    flags = parser.read(arguments)
    _Output("tune", flags).run(
        lambda effort: lab.tune(
            flags.file,
            flags.key,
            wins=flags.wins,
            death=flags.death,
            defeat=flags.defeat,
            changes=changes_in(flags),
            bots=flags.bot,
            **effort,
        )
    )


def day(arguments: list[str]) -> None:
    about = "Take the first encounter's party through several, with its wounds and what it spends."
    parser = _fights_parser("day", about, "how many days: 500")
    parser.add("steps", nargs="+", metavar="STEP", help="an encounter, short-rest or long-rest")
    parser.add("--replay", type=from_zero, metavar="K", help="print the log of this day instead")
    flags = parser.read(arguments)
    steps = [flags.file, *flags.steps]
    if flags.replay is not None:
        _check_replay(flags)
        effort: Effort = {"seed": flags.seed, "rounds": flags.rounds, "placings": flags.placings}
        for line in lab.replay_day(
            steps, flags.replay, changes=changes_in(flags), bots=flags.bot, **effort
        ):
            print(printable(line))
        return
    _Output("day", flags).run(
        lambda effort: lab.day(steps, changes=changes_in(flags), bots=flags.bot, **effort), "days"
    )


def worth(arguments: list[str]) -> None:
    about = "Take away each action, reaction, spell or item in turn, and see what it was worth."
    parser = _fights_parser("worth", about, "how many without each: 500")
    parser.add("who", nargs="*", metavar="WHO", help="creatures or sides: the party by default")
    parser.names("--only", "NAME", "take away only this")
    parser.switch("--together", help="take each from the whole side at once")
    flags = parser.read(arguments)
    _Output("worth", flags).run(
        lambda effort: lab.worth(
            flags.file,
            flags.who,
            only=flags.only,
            together=flags.together,
            changes=changes_in(flags),
            bots=flags.bot,
            **effort,
        )
    )


def compare(arguments: list[str]) -> None:
    about = "Play two variants with the same dice, and say whether they differ."
    parser = _fights_parser("compare", about)
    variant = (
        "one, to set against the encounter, or two, to set against each other. Each is "
        "another encounter, a rule set or rules file, or a change such as orc.hp=20"
    )
    parser.add("variants", nargs="+", metavar="VARIANT", help=variant)
    flags = parser.read(arguments)
    if len(flags.variants) > 2:
        raise Refused("syntax", 'Give one variant or two. Join changes with ";", in quotes.')
    _Output("compare", flags).run(
        lambda effort: lab.compare(
            flags.file, *flags.variants, changes=changes_in(flags), bots=flags.bot, **effort
        )
    )


def sweep(arguments: list[str]) -> None:
    parser = _fights_parser("sweep", "Simulate at each value of one or two parameters.")
    parameter = "one or two, such as orc.count=1..6, ana.hp=10..50:10 or rules=psr,fourslot"
    parser.add("parameters", nargs="+", metavar="PARAMETER", help=parameter)
    flags = parser.read(arguments)
    _Output("sweep", flags).run(
        lambda effort: lab.sweep(
            flags.file, flags.parameters, changes=changes_in(flags), bots=flags.bot, **effort
        )
    )


def odds(arguments: list[str]) -> None:
    from turnwright.lab.exact.odds import odds as work_out
    from turnwright.lab.exact.openings import open_for

    about = "Give the exact outcomes of one action, as if its creature had the first turn."
    parser = _parser("odds", about)
    parser.add("command", nargs="+", metavar="WORD", help="a command, such as: ana attack orc")
    parser.repeated("--after", "COMMAND", "carry this out first")
    parser.add("--seed", type=int, default=0, metavar="N", help="for the order, and --after's dice")
    flags = parser.read(arguments)
    output, line = _Output("odds", flags), " ".join(flags.command)
    game = open_for(flags.file, [*flags.after, line], changes_in(flags), flags.seed)
    for earlier in flags.after:
        game.do(earlier)
    with _progress_bar("steps") as progress:
        result = work_out(game, line, progress)
    output.show(result)


def _check_replay(flags: Namespace) -> None:
    if flags.seed is None or flags.json or flags.csv or flags.report:
        raise Refused("syntax", "--replay needs the simulation's --seed, and prints only text.")


def _parser(name: str, description: str) -> Flags:
    parser = Flags(name, description)
    add = parser.add
    add("file", metavar="FILE", help=ENCOUNTER)
    parser.for_changes()
    parser.switch("--json", help="print one JSON object")
    add("--csv", type=Path, metavar="FILE", help="write CSV to this file, or with - print it")
    add("--report", type=Path, metavar="FILE", help="write a page of charts to this HTML file")
    return parser


def _fights_parser(name: str, description: str, fights: str = "how many: 2,000") -> Flags:
    parser = _parser(name, description)
    add, number = parser.add, partial(parser.add, type=int, metavar="N")
    number("-n", "--fights", help=f"{fights} by default; with --precision, the most")
    add("--precision", metavar="WIDTH", help="play until each 95%% interval is this narrow, as 1%%")
    number("--seed", help="the same seed gives the same numbers")
    parser.repeated("--bot", "[WHO=]BOT", "default, charge, random or lookahead")
    parser.switch("--placings", help="set each fight out a little differently")
    number("--rounds", default=ROUND_LIMIT, help="a longer fight is a draw: %(default)s by default")
    number("--workers", help="processes: one for each core by default")
    add("--cluster", metavar="ADDRESS", help="use this Dask scheduler's workers")
    return parser


class _Output:
    def __init__(self, maker: str, flags: Namespace) -> None:
        """Find fault with the paths now, and not after an hour of fights."""
        csv, report = flags.csv, flags.report
        self.flags, self.as_csv = flags, str(csv) == "-"
        if flags.json and self.as_csv:
            raise Refused("syntax", "--json and --csv - would both print. Give --csv a file.")
        self.csv = Output(csv, f"{maker} --csv") if csv and not self.as_csv else None
        page = Output(report, f"{maker} --report") if report else None
        if page and self.csv and page.path == self.csv.path:
            raise Refused("syntax", f"--csv and --report would both write {report}.")

    def run(self, work: Callable[["Effort"], "Result"], unit: str = "fights") -> None:
        flags = self.flags
        effort: Effort = {
            "fights": flags.fights,
            "precision": flags.precision,
            "seed": flags.seed,
            "rounds": flags.rounds,
            "placings": flags.placings,
            "workers": flags.workers,
            "cluster": flags.cluster,
        }
        try:
            with _progress_bar(unit, "Ctrl-C shows the result so far.") as effort["progress"]:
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
            print(json.dumps(result.as_data()) if self.flags.json else _fitted(result), flush=True)
            if self.csv:  # Excel reads a file as UTF-8 only if it has the mark.
                text = result.as_csv()
                self.csv.write(text.encode("utf-8" if text.isascii() else "utf-8-sig"))
        if self.flags.report:
            result.report(self.flags.report)


def _fitted(result: "Result") -> str:
    """A terminal would break a long sentence in mid-word. Tables and commands stay whole."""
    if not sys.stdout.isatty():
        return str(result)
    width = shutil.get_terminal_size().columns
    wrapper = TextWrapper(width, break_long_words=False, break_on_hyphens=False)
    lines = str(result).split("\n")
    return "\n".join(x if "  " in x or "turnwright " in x else wrapper.fill(x) for x in lines)


@contextmanager
def _progress_bar(unit: str, hint: str = "") -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich import progress
    from rich.console import Console

    columns = (
        progress.BarColumn(),
        progress.TextColumn(f"{{task.completed:,}} of {{task.total:,}} {unit}"),
        progress.TimeRemainingColumn(),
        progress.TextColumn(hint, style="dim"),
    )
    with progress.Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=1, visible=False)
        yield lambda done, goal: bar.update(task, completed=done, total=goal, visible=True)
