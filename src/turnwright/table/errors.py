"""What a command can come back with instead of a result."""

from turnwright.engine.state import Refusal
from turnwright.files.mistakes import printable


class Refused(Exception):
    """A command was refused, and nothing has changed.

    Programs branch on `code`, players read `message`, and authors look up the clause `rule`.
    """

    def __init__(self, code: str, message: str, rule: str | None = None) -> None:
        super().__init__(code, message, rule)
        self.code = code
        self.message = printable(message)
        self.rule = rule

    def __str__(self) -> str:
        return self.message


class SaveError(Exception):
    """A save cannot be made, opened or written. The file and the game are as they were."""


def refused(refusal: Refusal) -> Refused:
    return Refused(refusal.code, refusal.message, refusal.rule or "all.refusal")


def raise_if(refusal: Refusal | None) -> None:
    if refusal is not None:
        raise refused(refusal)
