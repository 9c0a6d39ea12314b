"""Format 1 becomes format 2, whose addresses hold however the rules are compiled."""

import json
import sqlite3
import zlib
from contextlib import closing

import pytest
from table.test_old_saves import assert_plays_on, assert_shows
from tabletop import fighter

import turnwright
from turnwright.engine.expressions.basics import Not
from turnwright.engine.steps.flow import Jump
from turnwright.language.rules import compile_rules, compiler
from turnwright.model.rules import Number
from turnwright.saves import snapshots
from turnwright.saves.format1_steps import programs_of


def stored(path):
    """The file's format, and its snapshots."""
    with closing(sqlite3.connect(path)) as db:
        rows = db.execute("SELECT snapshot FROM entries ORDER BY number").fetchall()
        version = db.execute("PRAGMA user_version").fetchone()[0]
    return version, [json.loads(zlib.decompress(blob)) for (blob,) in rows]


def test_an_old_file_changes_only_with_its_first_command(of_format_1):
    path, moments, head = of_format_1
    before = path.read_bytes()
    with turnwright.resume(path) as game:
        game.copy().undo()
        with pytest.raises(turnwright.Refused):
            game.do("nobody dances")
    assert path.read_bytes() == before
    with turnwright.resume(path) as game:
        game.do(moments[head + 1]["command"])
    version, kept = stored(path)
    assert (version, kept[-1]["format"], kept[-2].get("format")) == (2, 2, None)


def test_every_place_of_format_1_is_a_step_today(of_format_1):
    with turnwright.resume(of_format_1[0]) as game:
        programs, numbered = game.book.rules.programs, programs_of(game.book)
    for key, places in numbered.values():
        places = [place for place in places if place]
        assert len(set(places)) == len(places), key
        assert set(places) <= set(programs[key].places if places else ()), key


def with_more_jumps(steps, number, landings):
    return [Jump(Number(1)), steps[number]]


def with_fewer_jumps(steps, number, landings):
    """`stop` with an `if` as one jump, where it was a jump over a jump."""

    def jumps_over_a_jump(n):
        pair = [step for step in steps[max(n, 0) : n + 2] if isinstance(step, Jump)]
        if len(pair) < 2 or n + 1 in landings:
            return False
        return pair[0].to == n + 2 and pair[0].unless is not None and pair[1].unless is None

    if jumps_over_a_jump(number):
        jump = Jump(Not(steps[number].unless))
        jump.to = steps[number + 1].to
        return [jump]
    return [] if jumps_over_a_jump(number - 1) else [steps[number]]


def recompiled(book, rewrite):
    """The rule set as another compiler would have it, which plays just the same."""
    book = compiler.compile_taken.__wrapped__(book.shelves, book.taken)
    for program in book.rules.programs.values():
        jumps = [step for step in program.steps if step.to]
        if not jumps:
            continue
        steps, places, starts, landings = [], [], [], {step.to for step in jumps}
        for number, place in enumerate(program.places):
            starts.append(len(steps))
            written = rewrite(program.steps, number, landings)
            steps += written
            places += [place if step is program.steps[number] else "" for step in written]
        starts.append(len(steps))
        for step in steps:
            step.to = starts[step.to]
        program.steps, program.places = steps, places
    return book


@pytest.mark.parametrize("rewrite", [with_more_jumps, with_fewer_jumps])
@pytest.mark.once
def test_old_saves_survive_another_compiler(old, rewrite, monkeypatch):
    path, moments, head = old
    monkeypatch.setattr(
        snapshots, "compile_rules", lambda *given: recompiled(compile_rules(*given), rewrite)
    )
    with turnwright.resume(path) as saved, saved.copy() as game:
        lengths = [
            sum(len(program.steps) for program in book.rules.programs.values())
            for book in (game.book, compile_rules(game.book.layers))
        ]
        assert lengths[0] != lengths[1]
        for number in reversed(range(head)):
            game.undo()
            assert_shows(game, moments[number], f"at moment {number}")
            if moments[number]["pauses"]:
                with game.copy() as onward:
                    assert_plays_on(onward, moments[number + 1 :], f"at moment {number}")


def test_a_snapshot_gives_names_and_squares(table, tmp_path):
    game = table.start("srd5", {"ana": fighter("party", (1, 1)), "orc": fighter("foes", (2, 1))})
    game.save(tmp_path / "game")
    table.play("gm add orc prone until the end of Ana's next turn", "ana move to 0,1")
    version, (*_, snapshot) = stored(tmp_path / "game")
    move, window = snapshot["stack"]
    assert (version, snapshot["stage"], window["event"]) == (2, "acting", "leaving")
    assert (move["action"], move["route"]["squares"]) == ("actions.move", [[0, 1]])
    assert list(move["step"]) == ["at"]
    assert snapshot["effects"][0]["ending"] == "next-turn-end"
    ana = snapshot["creatures"][1]
    assert (ana["at"], ana["turn"], ana["budgets"]["action"]) == ([1, 1], "active", 1)


def test_a_truth_that_is_used_as_a_number_is_saved_as_one(table):
    steps = [{"apply": "prone", "level": "self.hp > 1"}, {"roll": "attack", "amount": "1 < 2"}]
    table.start(
        {"extends": "srd5", "actions": {"kneel": {"do": steps}}},
        {"ana": fighter("party"), "orc": fighter("foes")},
    )
    table.play("ana kneel", "roll 1 1", "undo")
    assert table.asked == "roll 2d20"
