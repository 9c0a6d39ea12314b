import pytest
from tabletop import fighter

import turnwright


def random_command(view, rng):
    """A legal answer to the prompt, with a taste for attacks so that fights end."""
    prompt = view.prompt
    if prompt.kind == "roll":
        dice = [term.split("d") for term in prompt.dice.split("+")]
        faces = [rng.randint(1, int(sides)) for count, sides in dice for _ in range(int(count))]
        return f"roll {' '.join(map(str, faces))}"
    options = prompt.options + prompt.claims
    assert options, f"nothing answers: {prompt.text}"
    side = {c.sheet.id: c.sheet.side for c in view.position.creatures}
    hostile = [o for o in options if side.get(o.target, side.get(o.who)) != side.get(o.who)]
    attacks = [o for o in hostile if o.action == "attack"]
    closing = [o for o in hostile if o.action == "move"]
    ending = [o for o in options if o.action == "end"]
    pool = (attacks or closing or ending or options) if rng.random() < 0.7 else options
    return rng.choice(pool).command


@pytest.fixture(scope="session")
def choose():
    return random_command


@pytest.fixture
def brawl():
    """Two against two, in a row, under any rule set."""

    def encounter(rules="psr", **keys):
        creatures = {
            "ana": fighter("party", (1, 1)),
            "orc": fighter("foes", (2, 1)),
            "bo": fighter("party", (1, 2)),
            "imp": fighter("foes", (2, 2)),
        }
        if rules == "psr":
            creatures["orc"]["features"] = ["opportunity-attack"]
        field = ["." * 8] * 6
        return {
            "rules": rules,
            "map": field,
            "order": list(creatures),
            "creatures": creatures,
        } | keys

    return encounter


@pytest.fixture
def game(brawl):
    """The brawl under psr, at Ana's first turn."""
    with turnwright.open(brawl(), seed=1) as opened:
        yield opened
