"""`odds COMMAND` at the table, for the terminal and for JSON lines alike."""

from turnwright.table.commands.words import Words
from turnwright.table.errors import Refused
from turnwright.table.view import View

USAGE = "odds ACTION ..."


def odds_asked(view: View, line: str) -> list[str] | None:
    """The lines of the answer, or None if the line is not a question about odds."""
    words = Words(line)
    words.position += words.peek().startswith("@")  # A question cannot be stale.
    if not words.accept("odds") or "odds" in view.state["creatures"]:
        return None
    return odds_lines(view, words.rest())


def odds_lines(view: View, command: str) -> list[str]:
    if not command:
        raise Refused("syntax", f"Odds of what? The form is: {USAGE}.")
    from turnwright.lab.exact.odds import odds

    return str(odds(view, command)).splitlines()
