"""Two games that differ only in secrets give a player the same replies, until one is revealed."""

import copy
import os
import random
import re
from difflib import unified_diff
from pprint import pformat

import pytest
from tabletop import fighter

import turnwright

RULES = ["psr", "fourslot", "threat", "systemrpg", "srd5"]
SEEDS = range(int(os.environ.get("TURNWRIGHT_SEEDS", "1")))
STEPS = 10 if len(SEEDS) == 1 else 30
PROBES = [
    *["ana attack lurker", "ana attack lurkr", "ana attack zzz", "lurker end", "orc end"],
    *["ana move to lurker", "ana move to 6,4", "ana move to 7,5", "ana attack orc with fang"],
    *["ana use venom", "ana use venm", "ana declare attack lurker", "ana deduce knowledge lurking"],
    *["gm reveal lurker", "undo", "rule yes", "roll 99", "help lurker", "help", "@0 ana end"],
    *["ana move to 9,1", "ana move to 11,2", "ana open 8,1", "ana pick-up ring", "ana move to 7,1"],
]
STRANGERS = ["lurker", "shade", "ghost"]
LURKER = {"hidden": True, "items": ["venom"], "skills": ["lurking"], "notes": {"plan": "pounce"}}


def all_that_is_shown(view, rng):
    """Everything that the player can ask for without changing the game."""
    shown = [view.reply(), view.export("markdown"), view.export("jsonl"), view.map, view.title]
    shown += [view.completions(line) for line in ("", "l", "ana attack ", "ana use ", "gm ")]
    for probe in rng.sample(PROBES, 4):
        refusal = view.check(probe)
        shown.append(view.preview(probe) if refusal is None else view.reply(probe))
    shown.append(view.reply("why"))
    if view.seat.creatures and rng.random() < 0.3:
        shown += [view.reachable("ana"), repr(view.actions("ana"))]
    return shown


def difference(one, other):
    lines = [pformat(each, width=160).splitlines() for each in (one, other)]
    return "\n".join(list(unified_diff(*lines, n=1))[:16])


def outcomes(events):
    """What happened, without its numbers. If it differs, a die has told the secret."""
    return [
        re.sub(r"-?\d+", "#", e.text)
        if "damage" not in e.text or "rolls" in e.text
        else e.text.split(", and")[0]
        for e in events
    ]


def play_both(encounters, seed, choose, bots=(), aside=None, told=lambda first, second: False):
    """Give both games the same commands. Returns how many prompts were compared."""
    first, second = (turnwright.open(each, seed=seed, bots=bots) for each in encounters)
    views = [[game.view("ana"), game.view()] for game in (first, second)]
    rng = random.Random(seed)
    for step in range(STEPS):
        if aside is not None:
            aside(second, rng)
        if told(first.log(), second.log()) or first.prompt.kind == "over":
            return step
        for one, other in zip(*views, strict=True):
            asked = [all_that_is_shown(view, random.Random(step)) for view in (one, other)]
            assert asked[0] == asked[1], difference(*asked)
        command = choose(first, rng)
        if command.startswith("ana "):
            replies = [own.reply(command) for own, _ in views]
            assert replies[0] == replies[1] or told(first.log(), second.log())
        elif not second.reply(command)["ok"]:
            return step  # The narrator, who knows of the secret, cannot do that in both.
        else:
            first.do(command)
    return STEPS


def walled_off(encounter, rng):
    """The brawl beside a wall, and beyond it rooms, lights and creatures drawn at random."""
    rooms = ["".join(rng.choices(".#~O+/S*w%=3", [40, 6, *[1] * 10], k=5)) for _ in range(6)]
    rooms[2] = "....."
    wall = ["#", rng.choice("#S"), "+", "#", "#", "#"]
    near = ["........", "........", "....#...", "........", "........", "........"]
    secret = copy.deepcopy(encounter)
    secret["map"] = [f"{a}{b}#{c}" for a, b, c in zip(near, wall, rooms, strict=True)]
    secret["items"] = {rng.choice(["venom", "ring"]): {"at": [rng.randint(10, 14), 2]}}
    for name in rng.sample(STRANGERS, rng.randint(1, 3)):
        stranger = fighter("foes", (10 + len(secret["creatures"]) - 4, 2))
        secret["creatures"] = {name: stranger} | secret["creatures"]
        if "order" in secret:
            secret["order"].insert(rng.randint(0, 4), name)
    return secret


def sturdy(encounter):
    for creature in encounter["creatures"].values():
        creature["hp"] = 300
    return encounter


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("bots", [(), ("orc", "imp")], ids=["people", "bots"])
@pytest.mark.parametrize("rules", RULES)
def test_a_hidden_creature_and_notes_show_nowhere(rules, bots, seed, brawl, choose):
    plain = sturdy(brawl(rules))
    if seed % 2 == bool(bots):
        del plain["order"]
    secret = copy.deepcopy(plain) | {"text": "There is a lurker."}
    # Listed first, so that every other creature has another number in the two games.
    sides = ["party", "others"] + ["foes"] * (not bots)  # Bots may count on their own side's.
    lurker = fighter(sides[(seed + RULES.index(rules)) % len(sides)], (6, 4), **LURKER)
    secret["creatures"] = {"lurker": lurker} | secret["creatures"]
    secret["creatures"]["orc"]["notes"] = {"weakness": "fire"}
    if "order" in secret:
        secret["order"].insert(seed % 5, "lurker")
    asides = [
        *['gm note "It waits."', "gm set lurker hp 7", 'gm add lurker "eager" for 1 round'],
        *["gm give lurker ring", "gm heal lurker 1", "gm check lurker dex mark 10"],
        *[
            "gm spawn shade hp 5 side others at 7,0 hidden",
            "gm remove shade",
            "gm rename shade ghost",
        ],
        *["lurker move to 3,3", "lurker move to 0,3", "lurker move to 6,4", "lurker dash"],
    ]

    def aside(game, rng):
        if game.reply(rng.choice(asides))["ok"] and rng.random() < 0.3:
            game.undo()

    def revealed(_, second):
        return any("is revealed" in event.text for event in second)

    assert play_both([plain, secret], seed, choose, bots, aside, revealed) > 0


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("bots", [(), ("orc", "imp")], ids=["people", "bots"])
@pytest.mark.parametrize("rules", RULES)
def test_monsters_hit_points_and_stats_show_nowhere(rules, bots, seed, brawl, choose):
    plain = sturdy(brawl(rules))
    orc = plain["creatures"]["orc"]  # Whoever picked its sword up would rightly learn the bonus.
    orc["attacks"] = orc["attacks"] | {"sword": orc["attacks"]["sword"] | {"tags": ["natural"]}}
    secret = copy.deepcopy(plain)
    stats = turnwright.open(plain).creature("orc").stats
    changed = {name: stats[name] + 1 for name in ("str", "con", "dex", "agl") if name in stats}
    secret["creatures"]["orc"] |= {"hp": 350, "max-hp": 400, "defense": 13, "stats": changed}
    secret["creatures"]["orc"]["attacks"]["sword"]["bonus"] = 6
    secret["creatures"]["orc"]["resources"] = {"venom": 3}

    def told(first, second):
        return outcomes(first) != outcomes(second)

    assert play_both([plain, secret], seed, choose, bots, told=told) > 0


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("bots", [(), ("orc", "imp")], ids=["people", "bots"])
@pytest.mark.parametrize("rules", RULES)
def test_unseen_rooms_and_creatures_show_nowhere(rules, bots, seed, brawl, choose):
    rng = random.Random(f"{rules} {bots} {seed}")
    plain = sturdy(brawl(rules, light=rng.choice(["bright", "dark"])))
    plain["creatures"]["ana"]["senses"] = {"darkvision": 30}
    if seed % 2 == bool(bots):
        del plain["order"]
    games = [turnwright.open(walled_off(plain, rng), seed=seed, bots=bots) for _ in range(2)]
    views = [[game.view("ana"), game.view()] for game in games]

    def play_the_unseen(game):
        while unseen := [who for who in game.prompt.who if who in STRANGERS]:
            who, square = unseen[0], f"{rng.randint(10, 14)},{rng.randint(0, 5)}"
            for aside in (f"gm door {square}", f"gm add {who} prone", f"gm heal {who} 1"):
                game.reply(aside if rng.random() < 0.5 else "why")
            if rng.random() < 0.3:
                place = rng.choice([square, f"5 ft around {who}"])
                game.reply(
                    f"gm zone {who} {place} {rng.choice(['difficult', 'obscures', 'blocks'])}"
                )
            if game.prompt.kind == "turn" and rules != "threat":
                game.reply(f"{who} move to {square}")
            answer = {"turn": "end", "declare": "declare nothing"}.get(game.prompt.kind, "pass")
            game.reply(f"{who} {answer}")

    for step in range(STEPS):
        for game in games:
            play_the_unseen(game)
        if not all(c["hp"] for c in games[0].state["creatures"].values()):
            break  # Whether the fight is over does depend on who is left, seen or not.
        for one, other in zip(*views, strict=True):
            asked = [all_that_is_shown(view, random.Random(step)) for view in (one, other)]
            assert asked[0] == asked[1], difference(*asked)
        while set((command := choose(games[0], rng)).split()) & set(STRANGERS):
            pass  # Only the narrator could name them, and they differ.
        speakers = [own for own, _ in views] if command.startswith("ana ") else games
        assert len({each.reply(command)["ok"] for each in speakers}) == 1


@pytest.mark.parametrize("watcher", [("ana",), ()])
def test_declarations_show_nowhere_until_they_are_carried_out(watcher, brawl):
    shown = []
    for orc, bo in [("attack ana", "nothing"), ("move to 5,5", "attack imp")]:
        game = turnwright.open(brawl("systemrpg"), seed=1)
        game.do(f"orc declare {orc}")
        game.view("bo").do(f"declare {bo}")
        shown.append(all_that_is_shown(game.view(*watcher), random.Random(1)))
    assert shown[0] == shown[1]


def test_a_player_commands_only_its_own_creatures(game):
    before = game.state
    for command in ["ana end", "orc end", "gm set bo hp 99", "undo", "redo", "rule yes"]:
        for view in (game.view("bo"), game.view()):
            assert view.reply(command)["error"]["code"] == "not-allowed"
    for ask in (game.view("bo").actions, game.view("bo").reachable):
        for who in ("orc", "gm"):
            with pytest.raises(turnwright.Refused):
                ask(who)
    assert game.state == before


def test_a_monster_shows_only_what_anyone_can_see(game):
    orc = game.view("ana").state["creatures"]["orc"]
    assert set(orc) - {"height"} == {"name", "side", "size", "at", "conditions"}


def test_a_duration_does_not_name_a_hidden_creature(game):
    game.do("gm spawn lurker hp 5 hidden")
    game.do('gm add ana "marked" until the end of lurker\'s next turn')
    assert "lurker" not in str(game.view("ana").reply()).lower()
    assert "marked" in game.view("ana").creature("ana").conditions


def test_a_monsters_pause_and_an_unseen_turn_look_like_a_ruling(game):
    game.do("ana move to 0,0")
    assert game.prompt.who == ["orc"]
    paused = game.view("ana").reply()["prompt"]
    assert (paused["kind"], paused["who"], paused["options"]) == ("ruling", ["gm"], [])
    for command in ("orc pass", "ana end", "gm add orc invisible", "gm hide orc"):
        game.do(command)
    assert game.view("ana").reply()["prompt"] | {"id": ""} == paused | {"id": ""}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("rules", RULES)
def test_a_hidden_creature_that_a_bot_plays_is_not_named_until_it_is_revealed(
    rules, seed, brawl, choose
):
    encounter = sturdy(brawl(rules, map=["." * 40] * 6))
    encounter["creatures"]["lurker"] = fighter("foes", (39, 4), **LURKER)
    encounter["order"].insert(1, "lurker")
    game, rng = turnwright.open(encounter, seed=seed, bots=["foes"]), random.Random(seed)
    for step in range(STEPS):
        if game.prompt.kind == "over" or "Lurker is revealed." in game.export():
            assert step
            break
        view = game.view("ana")
        assert "lurker" not in str([view.reply(), view.export(), view.completions("l")]).lower()
        game.do(choose(game, rng))


def test_a_seat_does_not_pass_to_whoever_arrives_after_its_creature_is_undone(game):
    game.do("gm spawn cy hp 9 side party")
    view = game.view("cy")
    game.undo()
    assert view.reply("end")["error"]["code"] == "syntax"
    game.do("gm spawn lurker hp 5 hidden")
    assert "lurker" not in str(view.reply()).lower()
