"""Any input gets a result or a clear error, never a traceback. TURNWRIGHT_SEEDS tries more."""

import copy
import functools
import json
import os
import random
import re
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML
from statblocks.blocks import BITE, SPRAY, from_json, monster, named, only
from tabletop import fighter

import turnwright
from turnwright.encounters import bundled_examples
from turnwright.language.idle import words as idle
from turnwright.language.rules.layering.layers import BUNDLED, bundled_rules
from turnwright.language.syntax import vocabulary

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
PROSE = [
    BITE,
    SPRAY,
    "Melee Attack Roll: +7, reach 10 ft. Hit: 11 (2d6 + 4) Slashing damage plus 3 (1d6) Fire"
    " damage. If the target is Large or smaller, it has the Grappled condition (escape DC 14).",
    "Wisdom Saving Throw: DC 13, each creature in a 30-foot Cone. Failure: 9 (2d8) Psychic damage,"
    " and the target has the Frightened condition for 1 minute. Success: Half damage only.",
    "The target must succeed on a DC 12 Constitution saving throw or be poisoned for 1 hour, and is"
    " pushed 10 feet away. It can repeat the saving throw at the end of each of its turns.",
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


GIVEN = {
    "creature": ["self", "target", "(first enemy)", "(nearest ally)", "(first object)"],
    "item": ["item", "(first weapon)", "(first thing)"],
    "square": ["square", "self.square", "target.square"],
    "number": ["0", "-7", "5 ft", "1000000000", "(count creature)", "self.speed"],
    "truth": ["true", "(any enemy where it is standing)"],
    "word": ['"slot"', '"fire"', '""'],
}


def well_typed(rng, kind, depth):
    """An expression of any of the language's words, each given values of the types it takes."""
    ways = [(text, ()) for text in GIVEN.get(kind, [])]
    for table, form, subject in (
        (vocabulary.NAMES, "NAME", []),
        (vocabulary.CREATURE_ATTRIBUTES, "({}).NAME", ["creature"]),
        (vocabulary.CREATURE_STATES, "({} is NAME)", ["creature"]),
        (vocabulary.ITEM_ATTRIBUTES, "({}).NAME", ["item"]),
        (vocabulary.SQUARE_STATES, "({} is NAME)", ["square"]),
        (vocabulary.FUNCTIONS, "NAME(...)", []),
    ):
        for name, entry in table.items() if depth else ():
            takes = [*subject, *entry.takes]
            is_local = name in ("it", *(idle.NAMES if form == "NAME" else idle.FUNCTIONS))
            if entry.result == kind and GIVEN.keys() >= set(takes) and not is_local:
                slots = ", ".join(["{}"] * len(takes))
                ways.append((form.replace("NAME", name).replace("...", slots), takes))
    text, takes = rng.choice(ways)
    return text.format(*(well_typed(rng, each, rng.randrange(depth)) for each in takes))


@settings(max_examples=4 * EFFORT)
@given(st.randoms(use_true_random=True))
def test_well_typed_expressions_have_a_value_whatever_is_left_out(rng):
    tests = [well_typed(rng, rng.choice(["number", "truth", "word"]), 3) for _ in range(25)]
    steps = [{"say": f"It is {{{each}}}."} for each in tests]
    zap = {"form": "[TARGET] [with ITEM] [at SQUARE]", "do": steps}
    encounter = duel({"extends": "psr", "actions": {"zap": zap}})
    encounter["creatures"] = {"ana": fighter("party"), "orc": fighter("foes")}
    zones = {"zones": {"a": ["b"], "b": []}}
    ground, place = rng.choice([(None, ""), (["..#", "..."], "1,1"), (zones, "b")])
    game = turnwright.open(encounter | {"map": ground}, seed=1)
    for words in "", "orc", "with sword", f"orc with sword {place and 'at'} {place}":
        assert len(game.do(f"ana zap {words}")) == len(tests)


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


def drawn_map(rng):
    width, height = rng.randint(1, 7), rng.randint(1, 6)
    rows = ["".join(rng.choices("......##~+/O*LS=w^%139", k=width)) for _ in range(height)]

    def squares():
        x, y, to_x, to_y = (rng.randrange(most) for most in (width, height) * 2)
        return rng.choice([[[x, y]], f"{x},{y} to {to_x},{to_y}"])

    more = {key: squares() for key in ("water", "climbable", "obscured", "locked", "windows")}
    more |= {"floors": {str(rng.choice([5, 10, 45])): squares()}, "ceiling": rng.choice([10, 50])}
    more |= {"hexes": rng.choice(["rows", "columns"])}
    more |= {"lights": [{"at": [rng.randrange(width), 0], "bright": 10, "dim": rng.choice([0, 5])}]}
    return {"rows": rows} | {key: more[key] for key in rng.sample(sorted(more), rng.randint(0, 3))}


def linked_map(rng):
    names = ["yard", "gate", "hall", "well", "roof"][: rng.randint(1, 5)]
    more = {"difficult": True, "enclosed": True, "cover": "half", "position": [rng.randrange(3), 0]}
    zones = {name: dict(rng.sample(sorted(more.items()), rng.randint(0, 2))) for name in names}
    for n, name in enumerate(names[1:], 1):
        zones[name]["links"] = rng.sample(names[:n], min(n, rng.randint(0, 2)))
    return {"zones": zones}


@settings(max_examples=12 * EFFORT)
@given(st.randoms(use_true_random=True), VALUES)
def test_maps(choose, rng, value):
    """Maps of every layout, sound and spoilt, with creatures that the game has to place."""
    ground = rng.choice([drawn_map, drawn_map, linked_map])(rng)
    bodies = [{}, {}, {"size": "large"}, {"speeds": {"fly": 30}}, {"speeds": {"climb": 20}}]
    creatures = {
        "ana": fighter("party", **rng.choice(bodies)),
        "orc": fighter("foes", **rng.choice(bodies)),
    }
    encounter = duel(rng.choice(["psr", "fourslot"])) | {"creatures": creatures}
    encounter["map"] = spoil(ground, rng, value) if rng.random() < 0.4 else ground
    place = f"{rng.randrange(7)},{rng.randrange(6)}"
    commands = [f"ana move to {place}", f"gm door {place}", f"gm zone mist 10 ft around {place}"]
    try_out(encounter | {"light": rng.choice(["bright", "dark"])}, choose, *commands)


def garbled(rng, sentences):
    """Words of one paragraph spliced into another, and a number or two made odd."""
    words, others = (rng.choice(sentences).split() for _ in range(2))
    at, start = rng.randrange(len(words) + 1), rng.randrange(len(others))
    words[at : at + rng.choice([0, 1, 4, 20])] = others[start : start + rng.choice([0, 1, 5, 30])]
    odd = ["0", "1", "7", "201", "1001", "9" * 10, "9" * 5000, "-3", "\u0663"]
    return re.sub(
        r"\d+", lambda x: rng.choice(odd) if rng.random() < 0.08 else x[0], " ".join(words)
    )


def try_prose(text, choose):
    """Whatever is made of an action's text is a creature that a game takes, and that can use it."""
    try:
        creature = only(from_json(monster(actions=named({"Maul": text}))))
    except turnwright.InvalidFile:
        return
    encounter = duel("srd5")
    encounter["creatures"]["ana"] = creature | {"side": "party", "at": [0, 0]}
    try:
        turnwright.open(encounter, seed=1)
    except turnwright.InvalidFile as error:
        assert re.search("up to|at most|should be from", str(error))  # Only a limit may refuse it.
    try_out(encounter, choose, "ana attack orc with maul", "ana ability maul at orc", "ana end")


@settings(max_examples=8 * EFFORT)
@given(st.randoms(use_true_random=True))
def test_the_prose_of_a_stat_block(choose, rng):
    try_prose(garbled(rng, PROSE), choose)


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
