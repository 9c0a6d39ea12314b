"""Reading a command's flags, and the flags that several commands share."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path
from typing import NoReturn

from turnwright.language.files.mistakes import printable, suggest

ENCOUNTER = "an encounter file, or a bundled example's name"


class Flags(ArgumentParser):
    def __init__(self, command: str, description: str) -> None:
        super().__init__(f"turnwright {command}", description=description, allow_abbrev=False)
        self.add = self.add_argument

    def switch(self, *names: str, help: str) -> None:
        self.add(*names, action="store_true", help=help)

    def repeated(self, flag: str, metavar: str, text: str) -> None:
        self.add(flag, action="append", default=[], metavar=metavar, help=f"{text} (repeatable)")

    def names(self, flag: str, metavar: str, text: str) -> None:
        """A flag that may be repeated, or given a list with commas."""
        self.add(flag, action="extend", type=_names, default=[], metavar=metavar, help=text)

    def for_changes(self) -> None:
        self.add("--rules", help="play under this rule set or file")
        self.repeated("--set", "KEY=VALUE", "a change, such as orc.hp=20")

    def for_a_new_game(self) -> None:
        add = self.add
        add("--dice", choices=["auto", "manual"], default="auto", help="manual asks for every die")
        self.names("--bot", "WHO[=BOT]", "let a bot play this creature or side, gm, or all")
        add("--seed", type=int, metavar="N", help="roll from this seed")
        self.for_changes()
        add = self.add_mutually_exclusive_group().add_argument
        add("--save", type=Path, metavar="PATH", help="save to this new file, not the data folder")
        add("--no-save", action="store_true", help="keep the game in memory only")

    def read(self, arguments: list[str]) -> Namespace:
        """Flags may stand anywhere among the other words, up to a `--`."""
        flags, unknown = self.parse_known_args(arguments)
        if unknown and "--" not in arguments:  # Only then, since this way is slow to start.
            flags, unknown = self.parse_known_intermixed_args(arguments)
        if unknown:
            word = unknown[0].partition("=")[0]
            if word.startswith("-"):
                hint = suggest(word, re.findall(r"--[\w-]+", self.format_help()))
                self.error(f'there is no flag "{word}". {hint}')
            self.error(f'"{unknown[0]}" is one word too many.')
        return flags

    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def changes_in(flags: Namespace) -> list[str]:
    """Those of `--rules` and `--set`."""
    return [*([f"rules={flags.rules}"] if flags.rules else []), *flags.set]


def _names(text: str) -> list[str]:
    # An empty --as, from a variable that was not set, must not open the narrator's seat.
    names = [name.strip() for name in text.split(",")]
    if not all(names):
        raise ArgumentTypeError("a name is missing")
    return names


def from_zero(text: str) -> int:
    if not text.isdecimal():
        raise ArgumentTypeError(f"{text!r} is not a whole number from 0")
    return int(text)
