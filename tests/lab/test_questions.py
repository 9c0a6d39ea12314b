"""`verdict`, `tune`, `day` and `worth`, on fights whose answers can be seen at a glance."""

import re

import pytest

import turnwright
from turnwright import InvalidFile, Refused, lab
from turnwright.lab.fights import workers

QUICK = {"seed": 1, "workers": 1}
BLAST = {"range": 60, "damage": 50}


def caster(side, hp, damage, **keys):
    """It never misses, and always does the same damage."""
    spells = {"ray": {"range": 60, "damage": damage}}
    return {"side": side, "hp": hp, "spells": spells} | keys


def scene(rules="srd5", **creatures):
    return {"rules": rules, "order": list(creatures), "creatures": creatures}


@pytest.mark.parametrize(("hp", "grade", "said"), [
    (10, "too deadly", "dies in 100% of fights and it is wholly beaten in 100%"),
    (30, "hard", "dies in 0% of fights"),
    (100, "safe", "dies in 0% of fights"),
])  # fmt: skip
def test_a_verdict_is_graded_in_its_first_sentence(hp, grade, said):
    fight = scene(orc=caster("foes", 20, 10), ana=caster("party", hp, 10))
    result = turnwright.verdict(fight, fights=5, **QUICK)
    first = str(result).splitlines()[1]
    assert (result.grade, result.as_data()["grade"]) == (grade, grade)
    assert first.startswith(grade.capitalize()) and said in first


def test_only_the_party_is_ever_careless():
    data = lab.verdict("ambush", fights=2, bots=["foes=random"], **QUICK).as_data()
    assert data["careful"]["bots"] == {"party": ["default"], "foes": ["random"]}
    assert data["careless"]["bots"] == {"party": ["charge"], "foes": ["random"]}


RATED = {
    "extends": "psr",
    "difficulty": {
        "unit": "threat",
        "grades": ["easy", "hard"],
        "level": "self.max-hp",
        "budgets": {"5": [10, 20], "30": [30, 60]},
        "rated": 'knows(self, "rated")',
        "rating": "self.cr-eighths",
        "parts": 8,
        "costs": {"0": 1, "1/4": 20, "2": 50},
    },
}


@pytest.mark.parametrize(("orc", "cost", "grade"), [
    ({"cr": "1/8"}, 1, "easy"), ({"cr": 1, "count": 2}, 40, "easy"), ({"cr": 9}, 50, "hard"),
    ({"cr": 2, "count": 2}, 100, "over hard"), ({}, 0, None),
])  # fmt: skip
def test_the_budget_is_the_rule_sets_own(orc, cost, grade):
    party = {"ana": caster("party", 29, 9), "bo": caster("party", 30, 9)}
    result = lab.simulate(scene(RATED, **party, orc=caster("foes", 5, 1) | orc), fights=1, **QUICK)
    found = result.as_data()["difficulty"]
    assert (found["cost"], found["grade"], found["budgets"]) == (
        cost,
        grade,
        {"easy": 40, "hard": 80},
    )
    assert ("a rating for orc" if grade is None else f"it is {grade}:") in str(result)


@pytest.mark.parametrize(("keys", "cause"), [
    ({"budgets": {"1": [3]}}, "rising number for each"), ({"costs": {"1/3": 1}}, "1/3"),
    ({"level": "self.nothing"}, "nothing"), ({"grades": []}, 'needs "grades"'),
])  # fmt: skip
def test_a_faulty_budget_is_found_when_the_rules_are_read(keys, cause):
    with pytest.raises(InvalidFile, match=cause):
        turnwright.open(scene(RATED | {"difficulty": RATED["difficulty"] | keys}, a={"hp": 1}))


# Ana fells one orc a round, and N of them deal her N(N-1)/2 blows.
ORCS = scene(ana=caster("party", 35, 10), orc=caster("foes", 10, 5, count=2))


@pytest.mark.parametrize(("key", "aim", "value", "said"), [
    ("orc.count", {"wins": "75%"}, 4, "Up to orc.count=4, the party wins at least 75% of fights"),
    ("orc.count=9..1", {"death": 0.1}, 4, "Up to orc.count=4, a member of the party dies"),
    ("ana.hp", {"defeat": "5%"}, 6, "From ana.hp=6,"),
    ("orc.spells.ray.damage=1d1+0..99", {"wins": 0.5}, "1d1+33", "Up to"),
    ("orc.count=5..7", {"wins": "50%"}, None, "There is no orc.count from 5 to 7"),
    ("orc.count=1..3", {"wins": "50%"}, 3, "At every orc.count from 1 to 3"),
])  # fmt: skip
def test_a_search_finds_the_edge(key, aim, value, said):
    result = turnwright.tune(ORCS, key, **aim, fights=3, **QUICK)
    assert (result.value, result.as_data()["value"]) == (value, value)
    assert result.sentence().startswith(said)


def test_a_search_goes_only_as_far_as_there_is_room():
    fight = scene(ana=caster("party", 999, 10), orc=caster("foes", 1, 1)) | {"map": ["...."]}
    assert lab.tune(fight, "orc.count", wins=0.5, fights=1, **QUICK).value == 3


@pytest.mark.parametrize(("key", "aims", "error"), [
    ("orc.count", {}, Refused), ("orc.count", {"wins": 75}, Refused),
    ("orc.count", {"wins": 0.5, "death": 0.1}, Refused), ("orc.count=3", {"wins": 0.5}, Refused),
    ("ork.count", {"wins": 0.5}, InvalidFile),
])  # fmt: skip
def test_a_search_that_makes_no_sense_is_refused(key, aims, error):
    with pytest.raises(error):
        lab.tune(ORCS, key, **aims, **QUICK)


def raid(damage=30, **ana):
    return scene(orc=caster("foes", 10, damage), ana=caster("party", 70, 10) | ana)


@pytest.mark.parametrize(("rests", "wins", "before"), [
    ([], 0, [70, 40, 10]), (["long-rest"], 1, [70, 70, 70]),
])  # fmt: skip
def test_wounds_are_carried_from_fight_to_fight(rests, wins, before):
    fight = raid() | {"rules": "psr"}
    data = turnwright.day([fight, *rests, fight, *rests, fight], fights=2, **QUICK).as_data()
    assert [round(each["hp_before"] * 70) for each in data["fights"]] == before
    assert (data["wins"]["share"], data["death"]["share"]) == (wins, 1 - wins)


def test_a_short_rest_spends_hit_dice_and_gives_back_only_what_it_should():
    spells = {"blast": BLAST | {"cost": {"slot-1": 1}}}
    fight = raid(
        spells=spells, resources={"slot-1": 1}, attacks={"axe": {"bonus": 40, "damage": 10}}
    )
    fight["creatures"]["orc"]["hp"] = 50
    result = lab.day([fight, "short", fight], fights=3, bots=["charge"], **QUICK)
    assert [each["spent"] for each in result.fights] == [{"slots": 1}, {}]
    assert result.fights[1]["hp_before"] >= 0.8 and result.between["ana"]["spend-hit-die"] >= 2


def test_the_dying_are_tended_and_the_dead_stay_dead():
    def dies(damage, **ana):
        blast = {"blast": {"area": "60 ft aura", "damage": damage, "uses": 1}}
        orc = {"hp": 10, "abilities": blast, "at": [0, 0]}
        fight = scene(orc=orc, ana=caster("party", 900, 10, **ana), bo={"side": "party", "hp": 5})
        quiet = scene(rat={"hp": 1})
        result = lab.day([fight | {"map": ["." * 12]}, quiet], fights=10, **QUICK)
        return result.as_data()["tolls"]["bo"]["dies"], set(result.between["ana"])

    assert dies(5, stats={"wis": 30}) == (0, {"stabilize"})
    assert dies(50) == (1, set())


@pytest.mark.parametrize(("steps", "said"), [
    (["short-rest", "ambush"], "begins and ends"), (["ambush", "long"], "begins and ends"),
    (["ambush", "dragon"], "other rules"), ([raid(), scene(ana={"hp": 1})], "both the party's"),
    ([raid(), scene(cy={"hp": 1, "side": "party"})], "nobody for the party"),
    ([scene(a=caster("x", 1, 1), b=caster("y", 1, 1))] * 2, "has no party"),
])  # fmt: skip
def test_a_day_that_cannot_be_played_is_refused(steps, said):
    with pytest.raises(Refused, match=said):
        lab.day(steps, **QUICK)


def test_a_change_goes_to_whichever_fights_of_a_day_have_the_name():
    steps = [raid(), scene(rat=caster("foes", 1, 1, bot="charge"))]
    assert lab.day(steps, changes=["rat.hp=999"], fights=1, **QUICK).risks["wins"].value == 0
    with pytest.raises(InvalidFile, match="unknown creature"):
        lab.day(steps, changes=["bat.hp=999"], fights=1, **QUICK)


def test_worth_is_what_is_lost_without_it():
    shove = {"form": "TARGET", "cost": "bonus", "do": [{"damage": 5}]}
    ana = caster("party", 10, 1, spells={"blast": BLAST | {"uses": 1}})
    fight = scene(
        {"extends": "srd5", "actions": {"jab": shove}}, ana=ana, orc=caster("foes", 55, 99)
    )
    result = turnwright.worth(fight, fights=10, **QUICK)
    found = {(x.asset.name, x.asset.kind): (x.wins.value, x.deaths.value) for x in result.values}
    assert found == {("blast", "spell"): (1, -1), ("jab", "action"): (1, -1)}
    assert "blast (ana) +100" in str(result).splitlines()[1]
    with pytest.raises(Refused, match="blast"):
        lab.worth(fight, only="blats", fights=1, **QUICK)


def test_a_reaction_is_taken_only_from_its_owner():
    thorns = {
        "on": "damaged against self",
        "do": [{"damage": 20, "to": "trigger.self"}],
        "once": "fight",
    }
    rules = {"extends": "srd5", "reactions": {"thorns": thorns}}
    fight = scene(rules, orc=caster("foes", 20, 5), ana=caster("party", 30, 1))
    fight["creatures"]["ana"]["reactions"] = {"thorns": "always"}
    (value,) = lab.worth(fight, "ana", only=["thorns"], fights=4, **QUICK).values
    assert (value.asset.kind, value.wins.value) == ("reaction", 1)


def test_placings_differ_from_fight_to_fight_and_can_be_replayed():
    result = lab.simulate("ambush", fights=6, placings=True, **QUICK)
    games = [lab.replay("ambush", 1, fight, placings=True) for fight in range(6)]
    assert sum(game.state["round"] for game in games) == round(result.rounds.value * 6)
    assert (
        result.as_data() | {"placings": False}
        != lab.simulate("ambush", fights=6, **QUICK).as_data()
    )
    assert "--placings" in result.replay_command(0)
    with pytest.raises(Refused, match="need a map"):
        lab.simulate(ORCS, placings=True)


def test_each_answer_is_the_same_from_workers(monkeypatch):
    def answers(count):
        effort = {"fights": 4, "seed": 2, "workers": count, "placings": True}
        return [
            lab.day(["ambush", "short", "ambush"], changes=["bandit.hp=2"], **effort).as_data(),
            lab.worth("ambush", "ana", only=["bow", "sword"], **effort).as_data(),
        ]

    alone = answers(1)
    monkeypatch.setattr(workers, "LARGEST_BATCH", 1)
    monkeypatch.setattr(workers.Workers, "_worth_a_pool", lambda self, _: True)
    monkeypatch.setattr(workers.Workers, "_still_starting", lambda self: False)
    assert answers(2) == alone


def test_a_game_with_no_hit_points_is_not_told_of_them_or_of_death():
    effort, name = {"fights": 2, **QUICK}, "dice-pool-fight"
    results = [
        lab.verdict(name, **effort),
        lab.day([name, name], **effort),
        lab.worth(name, "bo", only="pistol", **effort),
        lab.tune(name, "bruiser.count=1..2", death="50%", **effort),
        lab.compare(name, {"ana.might": 1}, **effort),
        lab.simulate(name, **effort),
    ]
    for result in results:
        assert not re.search(r"(?i)\b(hp|hit points|dies|death)\b", str(result))
    bruiser = results[-1].tolls()["bruiser"]
    assert bruiser["marked"]["wounds"] > 0 and 0 <= bruiser["share_left"] < 1
    with pytest.raises(Refused, match="has no rests"):
        lab.day(["tempo-fight", "short-rest", "tempo-fight"])


def test_a_party_with_more_fights_ahead_holds_its_slots_back():
    spells = {"ray": BLAST | {"damage": 10}, "blast": BLAST | {"damage": 18, "cost": {"slot-3": 1}}}
    ana = caster("party", 500, 1, spells=spells, resources={"slot-3": 2})
    fight = scene(ana=ana, orc=caster("foes", 60, 5))

    def first_fight(*steps):
        return lab.day([fight, *steps], fights=1, **QUICK).fights[0]["spent"].get("slots", 0)

    assert first_fight(fight, fight, fight) < first_fight("long-rest", fight) == 2


def test_a_replayed_day_is_the_day_that_was_counted():
    steps, keys = ["ambush", "short-rest", "ambush"], {"changes": ["bandit.count=1"], "seed": 4}
    counted = lab.day(steps, fights=1, workers=1, **keys).totals.counts
    log = lab.replay_day(steps, 0, **keys)
    assert {"The party takes a short rest.", "Fight 2 of the day."} <= set(log)
    assert sum(line.startswith("Round ") for line in log) == max(counted[-1].lengths)
