"""`simulate`, through its Python function."""

import csv
import io
import tracemalloc
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lab.fights import duel
from tabletop import fighter

import turnwright
from turnwright import lab
from turnwright.lab import intervals
from turnwright.lab.fights import workers


def simulate(encounter=None, **keywords):
    return lab.simulate(encounter or duel(), **{"seed": 1, "workers": 1, "fights": 40} | keywords)


def test_the_duel_gives_its_exact_figures_within_sampling_error():
    result = simulate(duel(hp=30, defense=15), fights=2000)
    assert abs(result.wins["red"].value - 0.55410) < 0.035
    assert abs(result.attacks_per_fight - 11.936) < 0.3


def test_the_counts_agree_with_each_other():
    data = simulate().as_data()
    wins, falls = data["wins"], data["falls"]
    assert wins["red"]["count"] + wins["blue"]["count"] + data["draws"] == data["fights"] == 40
    assert wins["red"]["low"] < wins["red"]["share"] < wins["red"]["high"]
    assert falls["bo"]["per_fight"] == wins["red"]["share"]
    assert sum(data["rounds"]["fights"].values()) == 40
    assert data["attacks_per_fight"] == data["actions"]["attack"]["taken"]
    assert data["attacks_per_fight"] == data["budgets"]["action"]["used"]
    assert data["bots"] == {"red": ["default"], "blue": ["default"]}


@pytest.mark.parametrize("example", ["ambush", "gatehouse", "duel", "shield-wall", "barrow"])
def test_each_fight_replays_at_the_table(example):
    result = simulate(example, fights=3, seed=5)
    lengths, falls = Counter(), Counter()
    for number in range(3):
        game = lab.replay(example, 5, number)
        if not result.variant.changes:
            assert game.log() == turnwright.open(example, seed=5, fight=number, bots="all").log()
        lengths[str(min(game.state["round"], 100))] += 1
        falls.update(name for name, c in game.state["creatures"].items() if c["hp"] == 0)
    data = result.as_data()
    assert data["rounds"]["fights"] == lengths
    assert all(round(data["falls"][name]["per_fight"] * 3) >= n for name, n in falls.items())


def test_the_example_of_each_outcome_has_that_outcome():
    examples = simulate(changes={"ana.hp": 9}).examples()
    for outcome, loser in (("won by red", "bo"), ("won by blue", "ana")):
        game = lab.replay(duel(), 1, examples[outcome], changes={"ana.hp": 9})
        assert game.creature(loser).hp == 0


def test_how_the_fights_are_batched_changes_nothing(monkeypatch):
    whole = simulate("ambush", fights=8).as_data()
    monkeypatch.setattr(workers, "LARGEST_BATCH", 1)
    assert simulate("ambush", fights=8).as_data() == whole
    assert simulate("ambush", fights=8, seed=2).as_data()["falls"] != whole["falls"]


def test_a_fight_that_cannot_end_is_a_counted_draw():
    apart = {"ana": fighter("red", (0, 0)), "bo": fighter("blue", (2, 0))}
    result = simulate({"rules": "srd5", "map": ".#.", "creatures": apart}, fights=3, rounds=7)
    assert (result.draws, result.wins["red"].value) == (3, 0)
    assert "after 7 rounds" in str(result)


def test_typed_dice_in_the_file_do_not_stop_the_bots():
    assert simulate(duel(dice="manual")).as_data() == simulate().as_data()


def test_declared_chains_are_counted():
    chains = simulate(duel("systemrpg"), fights=5).chains()
    assert sum(chains.values()) == pytest.approx(1)
    assert set(chains) - {"0"}


def test_precision_plays_until_every_interval_is_that_narrow():
    result = simulate(duel(hp=4), fights=None, precision="7%")
    assert result.fights > 400
    assert 0.06 < result.width <= 0.07
    assert simulate(duel(hp=4), fights=None, precision="±3.5%").fights == result.fights
    assert "not yet as narrow" in str(simulate(precision=0.01, fights=20))


def test_ctrl_c_gives_the_fights_so_far_with_no_gaps():
    def progress(done, goal):
        if done > 20:
            raise KeyboardInterrupt

    with pytest.raises(lab.Interrupted) as caught:
        simulate(fights=10**9, progress=progress)
    known = caught.value.result
    assert known.as_data() == simulate(fights=known.fights).as_data() | {"interrupted": True}


def test_memory_does_not_grow_with_the_fights(monkeypatch):
    monkeypatch.setattr(workers, "LARGEST_BATCH", 5)
    held = {}

    def progress(done, goal):
        if done >= 150 and not tracemalloc.is_tracing():
            tracemalloc.start()
        held[done] = tracemalloc.get_traced_memory()[0]

    try:
        simulate(duel(hp=1), fights=1000, progress=progress)
    finally:
        tracemalloc.stop()
    early = next(size for done, size in held.items() if done >= 300)
    assert held[1000] - early < 50_000


def test_the_bots_and_what_they_left_out_are_named():
    gaze = {"gaze": {"range": 30, "ruling": "It turns to stone."}}
    result = simulate(duel(abilities=gaze), bots=["red=random"], fights=3)
    assert "red: random; blue: default" in str(result)
    assert any("gaze" in each for each in result.as_data()["left_out"])
    assert "Left out" in str(result)


def test_text_from_a_file_stays_text_in_a_spreadsheet():
    result = lab.compare(duel(), duel() | {"title": "=1+1"}, fights=2, workers=1)
    assert ["variant", "", "as given", "'=1+1"] in [
        row[:4] for row in csv.reader(io.StringIO(result.as_csv()))
    ]


@pytest.mark.parametrize(
    "keywords",
    [
        {"fights": 0},
        {"workers": 0},
        {"rounds": -1},
        {"precision": "0.5"},
        {"precision": "tight"},
        {"precision": float("nan")},
        {"bots": ["red=clever"]},
        {"bots": ["green=random"]},
        {"changes": ["bo.side=red"]},
        {"changes": ["bo.hp"]},
    ],
)
def test_nonsense_is_refused(keywords):
    with pytest.raises(turnwright.Refused):
        simulate(**keywords)


@given(st.integers(1, 10**9), st.floats(0, 1))
def test_a_share_s_interval_holds_it_and_stays_between_0_and_1(total, part):
    share = intervals.share(int(total * part), total)
    assert 0 <= share.low <= share.value <= share.high <= 1
    assert share.width > 0


def test_intervals_match_worked_examples():
    wilson = intervals.share(81, 263)
    assert (wilson.low, wilson.high) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    mean = intervals.mean(Counter({1: 50, 3: 50}))
    assert (mean.value, mean.width / 2) == pytest.approx((2, 1.984 / 99**0.5), rel=0.01)
    assert not intervals.mean(Counter({2: 1})).excludes_zero


def test_a_fight_in_which_bots_can_do_nothing_says_so():
    creatures = {"ana": {"side": "party", "hp": 5}, "orc": {"hp": 5}}
    idle = simulate({"rules": "d20", "creatures": creatures}, fights=2, rounds=2)
    assert "Nobody attacked or fell" in str(idle)
    assert "Nobody attacked" not in str(simulate(duel(hp=60), fights=2, rounds=2))
