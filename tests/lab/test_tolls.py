"""How deadly a fight is, and what it costs."""

import pytest

import turnwright


def fight(rules, **creatures):
    encounter = {"rules": rules, "order": list(creatures), "creatures": creatures}
    return turnwright.simulate(encounter, fights=40, seed=1, workers=1)


def striker(side, hp, damage):
    return {"side": side, "hp": hp, "attacks": {"axe": {"bonus": 40, "damage": damage}}}


@pytest.mark.parametrize(("rules", "damage", "least", "most"), [
    ("srd5", 99, 0.85, 1), ("srd5", 10, 0, 0.1), ("psr", 10, 0.85, 1),
])  # fmt: skip
def test_the_dying_on_the_winning_side_are_not_dead(rules, damage, least, most):
    bo = striker("party", 10, 1) | {"attacks": {}}
    orc = striker("foes", 5, damage) | {"next-to": ["bo"], "bot": "charge"}
    data = fight(rules, orc=orc, bo=bo, ana=striker("party", 9000, 50)).as_data()
    assert least <= data["deaths"]["party"]["share"] <= most
    assert data["deaths"]["foes"]["share"] == data["tolls"]["orc"]["dies"] == 1
    assert data["tolls"]["ana"]["dies"] == data["tolls"]["orc"]["hp_left"] == 0


def test_slots_are_counted_and_the_verdict_comes_first():
    zed = {"side": "party", "hp": 50, "spells": ["magic-missile"], "resources": {"slot-1": 3}}
    result = fight("srd5", zed=zed, orc=striker("foes", 6, 1))
    assert result.as_data()["tolls"]["zed"] == {"dies": 0, "hp_left": 50, "spent": {"slot-1": 1}}
    assert (
        str(result).splitlines()[1].startswith("The party wins 100% of fights. A member dies in 0%")
    )


def test_a_replay_has_the_hit_points_that_its_simulation_had():
    cast = {"ana": striker("party", "4d12", "1d8"), "orc": striker("foes", "4d12", "1d8")}
    encounter = {"rules": "srd5", "creatures": cast}
    result = turnwright.simulate(encounter, fights=5, seed=1, workers=1)
    for replay in (turnwright.open, turnwright.lab.replay):
        games = [replay(encounter, seed=1, fight=number) for number in range(5)]
        left = sum(game.creature("ana").hp for game in games)
        assert left / 5 == result.tolls()["ana"]["hp_left"]
