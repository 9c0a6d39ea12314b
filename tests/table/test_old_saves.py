"""Saves that a release made still open at every kind of pause, play on, and undo.

`saves/format-N.tar.xz` holds games, each with a record of its moments: the command, and what the
release then showed. Undo walks back through them all. `saves/make.py` says how they were made.
A failure here means that a user's save would open differently: mend the code, never the record.
"""

import json
import re
import tarfile
from pathlib import Path

import pytest

import turnwright

SAVES = Path(__file__).with_name("saves")
FIRST = "psr phases fourslot threat systemrpg srd5 monsters house points popcorn sides"
GAMES = {1: FIRST, 2: f"{FIRST} language evening"}
PLAYED_ON = 12  # The most commands that are played on from one pause.


def picture(game):
    """What a save promises to show again."""
    prompt = game.prompt
    asked = {"kind": prompt.kind, "who": prompt.who, "dice": prompt.dice, "text": prompt.text}
    asked["stack"] = [[layer.who, layer.what, layer.interrupted] for layer in prompt.stack]
    asked["claims"] = sorted({f"{claim.who} {claim.action}" for claim in prompt.claims})
    return json.loads(json.dumps({"state": game.state, "prompt": asked}))


def told(events):
    return [[event.text, event.rule, list(event.dice)] for event in events]


def reworded(log):
    """A roll that was bound to fail, and so had no dice, used to be told with a total."""
    total = re.compile(r"-?\d+ against \d+, (a miss|a failure)\.$")
    return [
        [text if dice else total.sub(r"\1, with no roll.", text), rule, dice]
        for text, rule, dice in log
    ]


def known(now, then):
    """`now`, without the keys that have been added since `then`."""
    if not (isinstance(now, dict) and isinstance(then, dict)):
        return now
    return {key: known(now[key], value) for key, value in then.items() if key in now}


def assert_shows(game, moment, where):
    now, then = picture(game), moment["picture"]
    if now != then:
        assert known(now, then) == then, where


def assert_plays_on(game, moments, where):
    """To the end of what is under way, since a lost detail may show only several steps later."""
    for moment in moments[:PLAYED_ON]:
        where += f", then `{moment['command']}`"
        assert told(game.do(moment["command"])) == reworded(moment["log"]), where
        assert_shows(game, moment, where)
        if moment["at rest"]:
            break


@pytest.fixture(params=[(n, game) for n in GAMES for game in GAMES[n].split()], ids=str)
def old(request, tmp_path):
    return unpacked(*request.param, tmp_path)


@pytest.fixture(params=FIRST.split())
def of_format_1(request, tmp_path):
    return unpacked(1, request.param, tmp_path)


def unpacked(version, name, tmp_path):
    """A save, the moments that it holds, and the one that it stands at."""
    path = tmp_path / f"{name}.turnwright"
    with tarfile.open(SAVES / f"format-{version}.tar.xz") as archive:
        record = json.load(archive.extractfile(f"{name}.json"))
        path.write_bytes(archive.extractfile(path.name).read())
    return path, record["moments"], record["head"]


def test_an_old_save_opens_in_mid_action_and_is_saved_as_it_goes_on(old):
    path, moments, head = old
    with turnwright.resume(path) as game:
        assert_shows(game, moments[head], "on opening")
        assert told(game.log()) == [line for each in moments[: head + 1] for line in each["log"]]
    for moment in moments[head + 1 :]:
        with turnwright.resume(path) as game:
            assert_plays_on(game, [moment], "reopened")
    with turnwright.resume(path) as game:
        assert_shows(game, moments[-1], "reopened")
        for _ in moments[head:]:
            game.undo()
        assert_shows(game, moments[head - 1], "undone to before it was opened")


def test_undo_reaches_every_pause_and_play_goes_on_from_it(old):
    path, moments, head = old
    with turnwright.resume(path) as saved, saved.copy() as game:
        for number in reversed(range(head)):
            game.undo()
            where = f"at moment {number} {moments[number]['pauses']}"
            assert_shows(game, moments[number], where)
            if moments[number]["pauses"]:
                with game.copy() as onward:
                    assert_plays_on(onward, moments[number + 1 :], where)
        assert told(game.log()) == moments[0]["log"]
        assert game.check("undo") is not None
