import json
import os
import random
import re
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from tabletop import fighter

import turnwright
from turnwright.encounters import bundled_examples

DOCS = Path(__file__).parents[2] / "docs"
SCHEMA = json.loads((DOCS / "reply.schema.json").read_text(encoding="utf-8"))


def closed(schema):
    """The schema with no room for fields that it does not describe."""
    if not isinstance(schema, dict):
        return schema
    shut = {"additionalProperties": False} if {"properties", "required"} <= set(schema) else {}
    return {key: closed(value) for key, value in schema.items()} | shut


VALIDATOR = Draft202012Validator(closed(SCHEMA))


@pytest.fixture
def duel(encounter):
    return encounter("psr", {"ana": fighter("party", (1, 1)), "orc": fighter("foes", (2, 1))})


@pytest.mark.parametrize("example", bundled_examples())
def test_real_replies_fit_the_schema(example):
    Draft202012Validator.check_schema(SCHEMA)
    game, pick = turnwright.open(example, seed=1, dice="manual"), random.Random(1)
    for step in range(30):
        prompt = game.prompt
        dice = re.findall(r"(\d+)d(\d+)", prompt.dice or "")
        faces = [str(pick.randint(1, int(sides))) for n, sides in dice for _ in range(int(n))]
        commands = [option.command for option in prompt.options] or [f"roll {' '.join(faces)}"]
        reply = game.reply(pick.choice(commands))
        if step % 3 == 0:
            VALIDATOR.validate(json.loads(json.dumps(reply)))
    VALIDATOR.validate(json.loads(json.dumps(game.view().reply("nonsense"))))


def test_every_bad_line_gets_one_refusal_and_changes_nothing(run, duel):
    bad = [
        b"",
        b" \t\r",
        b"\xff\xfe",
        b"\x00",
        b"x" * 3000,
        b"ana end" + b" " * 200_000 + b"x",
        "a\u2028b\x85c\rd",
        "{",
        '{"a":' * 4000,
        '{"command": 3}',
        '{"command": "ana end", "promt": "1"}',
        '{"command": "ana end", "prompt": []}',
        '{"command": "\\ud800\\n"}',
        '{"command": "ana end", "prompt": ' + "9" * 5000 + "}",
        "odds",
        "odds attack nobody",
        'odds "',
    ]
    ran = run("play", duel, "--json", lines=bad)
    first, *replies = ran.replies
    assert (ran.status, ran.err, len(replies)) == (0, "", len(bad))
    assert ran.out.isascii()
    for reply in replies:
        VALIDATOR.validate(reply)
        assert not reply["ok"]
        assert (reply["prompt"], reply["state"]) == (first["prompt"], first["state"])


def test_random_bytes_get_one_reply_a_line(run, duel):
    pick = random.Random(2)
    parts = [
        b"{",
        b"}",
        b'"command"',
        b":",
        b'"',
        b"@",
        b"odds",
        b"ana",
        b" ",
        b"\xc3",
        b"\r",
        b"1",
    ]
    lines = [b"".join(pick.choices(parts, k=pick.randint(0, 8))) for _ in range(150)]
    assert len(run("play", duel, "--json", "--no-save", lines=lines).replies) == len(lines) + 1


@pytest.mark.parametrize("form", ["@ID ana end", '{"command": "ana end", "prompt": "ID"}'])
def test_a_command_sent_twice_with_its_prompt_happens_once(run, duel, tmp_path, form):
    (first,) = run("play", duel, "--json", "--save", tmp_path / "game").replies
    line = form.replace("ID", first["prompt"]["id"])
    _, once, twice = run("resume", tmp_path / "game", "--json", lines=[line, line]).replies
    assert once["ok"]
    assert twice["error"]["code"] == "stale"
    assert twice["prompt"]["who"] == ["orc"]


def test_a_byte_order_mark_and_carriage_returns_are_ignored(run, duel):
    assert run("play", duel, "--json", lines=["\ufeffana end\r"]).replies[1]["ok"]


def test_odds_come_as_events(run, duel):
    first, reply = run("play", duel, "--json", lines=["odds attack orc"]).replies
    VALIDATOR.validate(reply)
    assert "70" in " ".join(event["text"] for event in reply["events"])  # +5 against 12.
    assert (reply["prompt"], reply["state"]) == (first["prompt"], first["state"])


def test_a_player_gets_no_secret_and_commands_no_one_else(run, duel):
    first, reply = run("play", duel, "--json", "--as", "ana", lines=["gm remove orc"]).replies
    assert "hp" not in first["state"]["creatures"]["orc"]
    assert reply["error"]["code"] == "not-allowed"


def test_json_mode_loads_no_terminal_library():
    program = (
        "import sys; from turnwright.cli.main import main;"
        "main(['play', 'ambush', '--json', '--no-save']);"
        "print({'rich', 'prompt_toolkit'} & set(sys.modules), file=sys.stderr)"
    )
    done = subprocess.run([sys.executable, "-c", program], input=b"help", capture_output=True)
    assert done.stderr.strip() == b"set()"
    assert len(done.stdout.splitlines()) == 2  # The last line needs no line break.


def test_the_client_in_the_docs_plays_to_the_end(monkeypatch, capsys):
    """It waits for each reply, so this also shows that replies are flushed."""
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    page = (DOCS / "protocol.md").read_text(encoding="utf-8")
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], {})
    assert "The fight is over." in capsys.readouterr().out
