"""A snapshot holds all of the engine's state, but for what is declared here to follow from it."""

import random

import msgspec
import pytest
from table.conftest import random_command
from tabletop import fighter

import turnwright
from turnwright.board.grid import Grid
from turnwright.encounters import bundled_examples
from turnwright.engine import loop
from turnwright.model import frames
from turnwright.model import state as engine
from turnwright.model.fog import Fog
from turnwright.model.places import Place
from turnwright.model.sheets import Sheet, Spec
from turnwright.model.zones import Zone
from turnwright.saves import conversion, fog, schema
from turnwright.saves.conversion import fields_of
from turnwright.saves.snapshots import Codec, pack, unpack
from turnwright.saves.sources import Sources

PARTS = {
    engine.State: [schema.Snapshot],
    engine.Creature: [schema.Creature],
    engine.Thing: [schema.Thing],
    engine.Effect: [schema.Effect],
    frames.Command: [schema.Command],
    frames.Run: [schema.Running],
    frames.Occurrence: [schema.Event],
    frames.Window: [schema.Window],
    frames.Parked: [schema.Parked],
}
DERIVED = {
    engine.State: engine.UNSAVED,
    engine.Creature: {"index", "team", "conditions", "up"},
    # Nothing has come of a command yet, and a window has no roles but its event's.
    frames.Command: {"source", "kept", "natural", "excess", "parts", "ruled"}
    | {"edges", "struck", "extra", "results"},
    frames.Window: set(fields_of(frames.Occurrence(0))) - {"me", "cause", "cancelled", "answer"},
}
PROMPTS = 80


def attributes(value):
    """An engine object as plain data that can be compared."""
    if isinstance(value, list):
        return [attributes(each) for each in value]
    if isinstance(value, Sheet | Spec):
        return value.source
    if isinstance(value, Grid):
        return value.open_doors, value.locked, value.secret
    if isinstance(value, Fog):
        return fog.save(value)
    if isinstance(value, Place | engine.Former):
        return {name: attributes(each) for name, each in fields_of(value).items()}
    if isinstance(value, frames.Course | Zone | engine.Entry):
        return fields_of(value)
    if type(value) not in PARTS:
        return getattr(value, "key", value)
    fields = {name: attributes(each) for name, each in fields_of(value).items()}
    if isinstance(value, engine.State):
        return {name: fields[name] for name in fields.keys() - engine.UNSAVED}
    if isinstance(value, frames.Frame) and not value.action:
        # A trigger inherits the number of a way of paying, but not the action that has the way.
        fields |= {"way": -1}
    return fields


def assert_round_trip(game, codec):
    """It is read by another codec, which has only the text of the sheets and things."""
    s = game.position
    snapshot = msgspec.json.decode(codec.encode(s))
    again = Codec(game.book, codec.grid, codec.sources).decode(snapshot)
    assert attributes(again) == attributes(s)
    again.talking = True  # As at the table, where the narrator is offered a fight.
    loop.run(again)
    assert (again.asking, again.asked, again.dice) == (s.asking, s.asked, again.dice and s.dice)


@pytest.mark.parametrize("example", bundled_examples())
def test_every_prompt_of_random_play_comes_back(example):
    rng = random.Random(example)
    game = turnwright.open(example, seed=1, dice="manual")
    codec = Codec(game.book, game.position.grid)
    for _ in range(PROMPTS):
        assert_round_trip(game, codec)
        if game.prompt.kind == "over":
            break
        game.do(random_command(game, rng))


def test_every_kind_of_pause_comes_back(old):
    """The pinned games are played again, so that the states are the engine's own."""
    path, moments, _ = old
    with turnwright.resume(path) as saved, saved.copy() as game:
        while game.check("undo round") is None:
            game.do("undo round")
        codec = Codec(game.book, game.position.grid)
        for moment in moments[1:]:
            game.do(moment["command"])
            assert_round_trip(game, codec)


class Watched:
    """Notes which of an object's attributes are read."""

    def __init__(self, value):
        self.watched, self.seen = value, set()

    def __getattr__(self, name):
        self.seen.add(name)
        return getattr(self.watched, name)


@pytest.mark.parametrize("kind", PARTS, ids=lambda kind: kind.__name__)
def test_each_field_of_the_engine_is_saved_or_derived(kind):
    game = turnwright.open("duel", seed=1, dice="manual")
    s = game.position
    values = [s, s.creatures[1], s.things[1], engine.Effect("hexed", 1), frames.Occurrence(1)]
    command = frames.Command(s.rules.actions[0], 1)
    values += [command, command.start(), frames.Window(s.rules.events[0], 1, 0, [])]
    values.append(frames.Parked([], 0, 0))
    value = Watched(next(each for each in values if type(each) is kind))
    for part in PARTS[kind]:
        conversion.save(conversion.Game(game.book, Sources(game.book, []), s, {}), part, value)
    assert set(fields_of(value.watched)) - value.seen == set(DERIVED.get(kind, ()))


def test_a_package_holds_all_that_a_state_needs():
    game = turnwright.open("gatehouse", seed=1, dice="manual")
    assert attributes(unpack(pack(game.book, game.position))[1].copy()) == attributes(game.position)


def test_a_things_own_steps_and_terms_come_back(table, tmp_path):
    burn = {"on": "turn-start by self", "do": [{"damage": "1d4 + heat", "to": "self"}]}
    burn["do"].append({"clear": "this"})
    steps = [
        {"throw": "1d6", "as": "heat"},
        {"apply": "alight", "to": "target", "triggers": [burn]},
    ]
    rules = {"extends": "srd5", "actions": {"work": {"form": "SPELL TARGET", "do": ["invoke"]}}}
    ana = fighter("party", spells={"kindle": {"range": 30, "do": steps}})
    game = table.start(rules, {"ana": ana, "orc": fighter("foes")})
    game.save(path := tmp_path / "game")
    codec = Codec(game.book, None)
    for command in ("ana work kindle orc", "roll 5", "ana end", "roll 2"):
        with turnwright.resume(path) as resumed:
            resumed.do(command)
            assert_round_trip(resumed, codec)
    with turnwright.resume(path) as resumed:
        assert (resumed.creature("orc").hp, resumed.creature("orc").conditions) == (13, [])


def test_what_an_edit_has_dropped_comes_back(table):
    foes = {name: fighter("foes", (2, y)) for y, name in enumerate(["orc", "imp"])}
    game = table.start(
        "srd5", {"ana": fighter("party", (1, 1)), "bo": fighter("party", (5, 5))} | foes
    )
    table.play("ana move to 0,1", "orc react opportunity-attack", "gm check bo dex mark 10")
    table.play("gm remove ana")
    stack = msgspec.json.decode(Codec(game.book, None).encode(game.position))["stack"]
    assert (stack[0]["step"], stack[1]["dropped"]) == ({"dropped": True}, True)
    assert_round_trip(game, Codec(game.book, game.position.grid))
