"""What a command can come back with instead of a result."""

from turnwright.language.files.mistakes import printable
from turnwright.model.state import Refusal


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


def refused(refusal: Refusal) -> Refused:
    return Refused(refusal.code, refusal.message, refusal.rule or "all.refusal")


def raise_if(refusal: Refusal | None) -> None:
    if refusal is not None:
        raise refused(refusal)
