"""Keys that are pressed while the line editor is loading, or while a command runs."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress


@contextmanager
def keys_kept() -> Iterator[None]:
    """Has the terminal keep each key for the editor, where it would echo Tab and act on Ctrl-D."""
    if sys.platform == "win32":  # A console does so by itself until a line is asked for.
        yield
        return
    import termios
    import tty

    usual = termios.tcgetattr(sys.stdin)
    tty.setcbreak(sys.stdin, termios.TCSANOW)
    try:
        yield
    finally:
        with suppress(termios.error):  # Its window may have been closed.
            termios.tcsetattr(sys.stdin, termios.TCSANOW, usual)
