"""The table at a real terminal: a pseudo-terminal, with keys sent to it."""

import os
import re
import select
import subprocess
import sys

import pytest
from tabletop import fighter

import turnwright

pty = pytest.importorskip("pty")
termios = pytest.importorskip("termios")
PATIENCE = 30  # Seconds before a test that is stuck gives up.


class Terminal:
    def __init__(self, *arguments):
        self.keys, far_end = pty.openpty()
        self.process = subprocess.Popen(
            [sys.executable, "-c", "from turnwright.cli.main import main; main()", *arguments],
            stdin=far_end,
            stdout=far_end,
            stderr=far_end,
            env=os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"},
        )
        os.close(far_end)
        self.unread = b""

    def type(self, keys):
        os.write(self.keys, keys.encode())

    def expect(self, text):
        while not (found := re.search(re.escape(text.encode()), self.unread)):
            assert select.select([self.keys], [], [], PATIENCE)[0], self.unread
            self.unread += os.read(self.keys, 65536)
        self.unread = self.unread[found.end() :]

    def ready(self):
        self.expect("\x1b[?2004h")  # The line editor turns on bracketed paste as it starts.


def test_completion_history_and_following_another_process(encounter, tmp_path):
    path = encounter("psr", {"ana": fighter("party", (1, 1)), "orc": fighter("foes", (2, 1))})
    terminal = Terminal("play", path, "--dice", "manual", "--save", tmp_path / "game")
    try:
        terminal.ready()
        terminal.type("dod\t")
        terminal.expect("ge")
        terminal.type("\r")
        terminal.expect("dodging")
        terminal.ready()
        terminal.type("do")
        terminal.expect("dge")  # Offered from the history.
        terminal.type("\x15\x1b[A\r")
        terminal.expect("already used")
        terminal.ready()
        terminal.type("look o")
        with turnwright.resume(tmp_path / "game") as elsewhere:
            elsewhere.do("ana end")
        terminal.expect("Orc's turn.")
        terminal.ready()
        terminal.type("rc\r")
        terminal.expect("foes, medium")
        terminal.ready()
        terminal.type("\x04")
        terminal.expect("turnwright resume")
        assert terminal.process.wait(PATIENCE) == 0
    finally:
        terminal.process.kill()
        os.close(terminal.keys)


def test_keys_that_come_before_the_editor_are_neither_lost_nor_echoed():
    terminal = Terminal("play", "ambush", "--seed", "1", "--no-save")
    try:
        terminal.expect("> ")
        terminal.type("odgx\x7f\x01d\x05e\r\x04")  # With Backspace, Home, End and Ctrl-D.
        terminal.expect("dodging")
        assert terminal.process.wait(PATIENCE) == 0
        assert termios.tcgetattr(terminal.keys)[3] & termios.ECHO
    finally:
        terminal.process.kill()
        os.close(terminal.keys)
