"""The `turnwright` command. Each subcommand is imported only when it is the one that runs."""

import atexit
import gc
import io
import os
import sys
from importlib import import_module

from turnwright.language.files.mistakes import InvalidFile, printable, suggest

# Name: module in this package, its function, and a line for the overview.
COMMANDS = {
    "play": ("playing", "play", "Referee an encounter. With no file, list the examples."),
    "resume": ("playing", "resume", "Go on from a save. With no path, offer recent games."),
    "log": ("playing", "log", "Export a saved game's log as Markdown or JSON Lines."),
    "serve": ("serving", "serve", "Serve the table to browsers and phones."),
    "verdict": ("lab", "verdict", "Say how deadly an encounter is, played well and badly."),
    "simulate": ("lab", "simulate", "Let bots play an encounter many times."),
    "tune": ("lab", "tune", "Find the count or number that gives a wanted chance."),
    "day": ("lab", "day", "Take a party through several fights, with rests between."),
    "worth": ("lab", "worth", "Say what each action, reaction or spell adds to the wins."),
    "compare": ("lab", "compare", "Compare two variants on paired seeds."),
    "sweep": ("lab", "sweep", "Vary one or two parameters."),
    "odds": ("lab", "odds", "Give the exact outcomes of one action."),
    "new": ("authoring", "new", "Start an encounter, a house rule or a game from a template."),
    "check": ("authoring", "check", "Report the mistakes in a rules or encounter file."),
    "rules": ("authoring", "rules", "Show a rule set or a clause, or compare two rule sets."),
    "test": ("authoring", "test", "Run your own scenarios against your rules."),
    "schema": ("authoring", "schema", "Print a JSON Schema, for completion in an editor."),
    "import": ("importing", "import_creatures", "Read creatures from another tool's file."),
    "mcp": ("agents", "mcp", "Serve a game to a language model over MCP."),
}
FAILED, MISUSED, INTERRUPTED = 1, 2, 130
# A start makes many objects, and all are kept. With so many to a young collection, the old ones
# must come round sooner than usual, or a server would hold gigabytes of rule sets that it dropped.
COLLECT_AFTER = 200_000, 3, 3


def main(arguments: list[str] | None = None) -> None:
    if arguments is None:  # The process is ours.
        gc.set_threshold(*COLLECT_AFTER)
        atexit.register(gc.freeze)  # Or Python walks the whole rule set as it leaves, many times.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A console may lack the letters of a name.
    try:
        _run(sys.argv[1:] if arguments is None else arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except BrokenPipeError:
        # The reader has gone. Python flushes once more as it exits, and must not complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(FAILED)
    except InvalidFile as error:
        print(error, file=sys.stderr)
        sys.exit(FAILED)
    except Exception as error:
        from turnwright.saves.errors import SaveError
        from turnwright.table.errors import Refused

        if not isinstance(error, Refused | SaveError | OSError):
            raise
        print(f"error: {printable(str(error))}", file=sys.stderr)
        sys.exit(FAILED)


def _run(arguments: list[str]) -> None:
    name, *rest = arguments or ["--help"]
    if name == "help" and rest:
        name, rest = rest[0], ["--help"]
    if name in ("--help", "-h", "help"):
        print(_overview())
    elif name in ("--version", "-V"):
        print(_version())
    elif name in COMMANDS:
        module, function, _ = COMMANDS[name]
        getattr(import_module(f"turnwright.cli.{module}"), function)(rest)
    else:
        hint = suggest(name, COMMANDS)
        print(f'error: there is no command "{printable(name)}". {hint}', file=sys.stderr)
        sys.exit(MISUSED)


def _overview() -> str:
    return "\n".join(
        [
            "Turnwright, a referee for tabletop role-playing games.",
            "",
            "Usage: turnwright COMMAND ...    (to begin: turnwright play ambush)",
            "",
            *(f"  {name:<10}{summary}" for name, (_, _, summary) in COMMANDS.items()),
            "",
            "turnwright COMMAND --help gives a command's flags; --version names the build.",
        ]
    )


def _version() -> str:
    from importlib.metadata import version

    from turnwright.build import BUILD

    return f"turnwright {version('turnwright')} ({BUILD})"
