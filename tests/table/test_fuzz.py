"""Any input gets a result or a clear error, never a traceback. TURNWRIGHT_SEEDS tries more."""

import copy
import functools
import json
import os
import random
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML
from tabletop import fighter

import turnwright
from turnwright.encounters import bundled_examples
from turnwright.language.rules.layers import BUNDLED, bundled_rules

EFFORT = int(os.environ.get("TURNWRIGHT_SEEDS", "1"))
ODD_WORDS = [
    *[
        "0",
        "-1",
        "7",
        "1000000000",
        "99999999999999999999",
        "\u0663",
        "\u00b2",
        "1.5",
        "nan",
        "1e9",
    ],
    *["1,1", "3,2", "-1,0", "999,999", "1,           2", '"x y"', '""', '"', ";", "@", "@1", "."],
    *["{}", "[]", "{hp: 3}", "[1, 2]", "{a: [", "null", "true", "*a", "&a [*a]", "!!set {}", "1d6"],
    *[
        "10 min",
        "3 years",
        "0 s",
        "until",
        "end of own turn",
        "as action",
        "\x1b[2J",
        "\ud800",
        "\0",
    ],
    *[
        "stats.x",
        "attacks.sword.damage",
        "items.x.count",
        "items.",
        "reactions.default",
        "gm",
        "at",
    ],
]
VALUES = st.recursive(
    st.sampled_from([None, True, -1, 0, 3, 10**9, 10**30, 1.5, float("inf"), "", "self", "ana"])
    | st.sampled_from(ODD_WORDS)
    | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(["do", "if", "hp", "then", "file", "x", ""]), inner, max_size=2
        )
    ),
    max_leaves=4,
)


def show(game):
    for view in (game, game.view()):
        json.dumps(view.reply())


def assert_it_resumes(game):
    with tempfile.TemporaryDirectory() as folder:
        with game:
            game.save(Path(folder) / "game")
            before = game.reply()
        with turnwright.resume(game.path) as resumed:
            assert resumed.reply() == before


def try_out(encounter, choose, *commands):
    """Load it and play a little, unless it is refused."""
    with suppress(turnwright.InvalidFile, turnwright.Refused):
        game, rng = turnwright.open(encounter, seed=1), random.Random(1)
        for command in commands:
            game.reply(command)
        for _ in range(4):
            show(game)
            if game.prompt.kind == "roll" or game.prompt.options:
                game.reply(choose(game, rng))
        assert_it_resumes(game)


def duel(rules="psr", **keys):
    creatures = {"ana": fighter("party", (0, 0), **keys), "orc": fighter("foes", (1, 0))}
    return {"rules": rules, "map": ["...", "..."], "order": [*creatures], "creatures": creatures}


@pytest.mark.parametrize("example", bundled_examples())
@settings(max_examples=EFFORT)
@given(rng=st.randoms(use_true_random=True), noise=st.text(max_size=20))
def test_commands(example, choose, rng, noise):
    """Lines that follow the completions, so that they get deep, with odd words thrown in."""
    game = turnwright.open(example, seed=1, dice=rng.choice(["auto", "manual"]))
    for _ in range(25):
        view = rng.choice([game, game, game, game.view()])
        line = rng.choice(["", "", "gm ", "gm set ", "gm force ", "gm spawn x "])
        for _ in range(rng.randint(1, 6)):
            words = view.completions(line)
            line += (
                f"{rng.choice(words if words and rng.random() < 0.85 else [*ODD_WORDS, noise])} "
            )
            if view.check(line) is None and rng.random() < 0.7:
                break
        with suppress(turnwright.Refused):
            view.preview(line)
        before = game.state
        reply = view.reply(line)
        if reply["ok"]:
            show(game)
        else:
            assert game.state == before
            assert reply["error"]["message"].isprintable()
            assert reply["error"]["code"] != "not-saved", line
        if rng.random() < 0.3 and (game.prompt.kind == "roll" or game.prompt.options):
            game.do(choose(game, rng))
    assert_it_resumes(game)


TERMS = st.builds("{}d{}".format, *[st.sampled_from(["", 0, 1, 3, 200, 1000])] * 2)
SUMS = st.lists(TERMS | st.sampled_from(["1d6", "2", "1000000000"]), min_size=1, max_size=3)


@settings(max_examples=30 * EFFORT)
@given(
    dice=st.builds(str.join, st.sampled_from(["+", "-", " + "]), SUMS)
    | st.text("0123456789d+- */()k%x.", max_size=12)
)
def test_dice(choose, dice):
    try_out(duel(attacks={"sword": {"bonus": 99, "damage": dice}}), choose, "ana attack orc")


NUMBERS = ["self.hp", "target.speed", "0", "-7", "1000000000", "5 ft", "round", "item.range"]
NUMBERS += ["distance(self, target)", "distance-to(self, square)", "cover(target, source)"]
SOUND = ["{} + {}", "{} * {}", "({}) / ({})", "({}) - ({})", "min({}, {})", "max({}, {})"]
SOUND += ["(1 if ({}) < ({}) else 0)"]
ODDITIES = ["self", "1d6", '"a"', "item", "square", "it", "prone", "true", "nonsense", "(", ""]
UNSOUND = ["{} and not {}", "{} is {}", "distance({}, {})", "any {} where {}", "-{}.{}", "{} % {}"]


def expressions(atoms, shapes):
    def join(inner):
        return st.builds(str.format, st.sampled_from(shapes), inner, inner)

    return st.recursive(st.sampled_from(atoms), join, max_leaves=6)


@settings(max_examples=30 * EFFORT)
@given(
    expression=expressions(NUMBERS, SOUND)
    | expressions(NUMBERS + ODDITIES, SOUND + UNSOUND)
    | st.text(max_size=12),
    step=st.sampled_from(["damage", "heal", "say", "if", "push"]),
)
def test_expressions(choose, expression, step):
    effect = {step: f"{{{expression}}}" if step == "say" else expression}
    effect |= {"then": [{"say": "Yes."}]} if step == "if" else {}
    rules = {"actions": {"zap": {"form": "[TARGET]", "do": [effect]}}}
    try_out(duel(rules), choose, "ana zap orc", "ana zap")


@functools.cache
def read(path):
    return YAML(typ="safe").load(path)


def spoil(data, rng, value):
    """A copy with one value somewhere in it replaced, taken out, or swapped for another."""
    data, places = copy.deepcopy(data), []
    holders = [data]
    for holder in holders:
        for key in holder if isinstance(holder, dict) else range(len(holder)):
            places.append((holder, key))
            holders += [holder[key]] * isinstance(holder[key], dict | list)
    (holder, key), (other, name) = rng.choice(places), rng.choice(places)
    holder[key] = value if rng.random() < 0.6 else copy.deepcopy(other[name])
    if rng.random() < 0.15:
        del holder[key]
    return data


@settings(max_examples=25 * EFFORT)
@given(st.sampled_from([*bundled_examples().values()]), st.randoms(use_true_random=True), VALUES)
def test_encounter_files(choose, path, rng, value):
    try_out(spoil(read(path), rng, value), choose)


@settings(max_examples=6 * EFFORT)
@given(st.sampled_from(sorted(BUNDLED.rglob("*.yaml"))), st.randoms(use_true_random=True), VALUES)
def test_rules_files(choose, path, rng, value):
    folder = path.relative_to(BUNDLED).parts[0]
    rules = ({"extends": folder} if folder in bundled_rules() else {}) | read(path)
    rules.pop("chapters", None)
    try_out(duel(spoil(rules, rng, value)), choose, "ana attack orc")


@settings(max_examples=30 * EFFORT)
@given(cut=st.integers(0, 2000), noise=st.binary(max_size=6))
def test_the_bytes_of_a_file(choose, tmp_path_factory, cut, noise):
    whole, path = bundled_examples()["ambush"].read_bytes(), tmp_path_factory.mktemp("f") / "a.yaml"
    path.write_bytes(whole[:cut] + noise + whole[cut + len(noise) :])
    try_out(path, choose)


@pytest.mark.parametrize("rules", ["psr", "fourslot", "threat", "systemrpg", "srd5"])
def test_any_key_set_to_any_value(rules, choose):
    start, rng = turnwright.open(duel(rules), seed=1), random.Random(rules)
    keys = start.completions("gm set ana ")
    own = ["damage", "range", "reach", "area", "time", "uses", "count", "hands", "light", "then"]
    keys += [f"attacks.sword.{key}" for key in [*own, *start.book.properties]]
    values = ["0", "-1", "7", "1000000000", "true", "null", "prone", "orc", "[]", "{}", "200d1000"]
    for _ in range(12 * EFFORT):
        game = start.copy()
        value = rng.choice(rng.choice([values, values, ODD_WORDS]))
        if game.reply(f"gm set {rng.choice(['ana', 'orc'])} {rng.choice(keys)} {value}")["ok"]:
            for _ in range(3):
                if game.prompt.options:
                    game.do(choose(game, rng))
            assert_it_resumes(game)
