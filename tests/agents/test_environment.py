"""The PettingZoo environment: its API, and that it plays and shows the game that the table does."""

import pickle
import random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test
from tabletop import FIELD, fighter

import turnwright
from turnwright.agents.environment import Environment
from turnwright.encounters import bundled_examples

GAMES = ["psr", "srd5", "fourslot", "threat", "systemrpg"]
# PettingZoo would like agents to be called player_0.
pytestmark = pytest.mark.filterwarnings("ignore:We recommend agents", "ignore:Action mask numpy")


def brawl(rules, mapped=True, **orc):
    places = [(1, 1), (1, 2), (2, 1), (4, 3)] if mapped else [None] * 4
    asking = {"reactions": {"default": "ask"}}
    creatures = {
        "ana": fighter("party", places[0], items={"potion": {"heal": "2d4"}}, **asking),
        "bo": fighter("party", places[1], **asking),
        "orc": fighter("foes", places[2], **asking),
        "imp": fighter("foes", places[3], **asking),
    }
    creatures["orc"] |= orc
    encounter = {"rules": rules, "creatures": creatures, "order": list(creatures)}
    return encounter | ({"map": FIELD} if mapped else {})


def legal(env):
    mask = env.observe(env.agent_selection)["action_mask"]
    return {env.action_names[number]: number for number in np.flatnonzero(mask)}


def seen_by(env, agent):
    return dict(zip(env.observation_names, env.observe(agent)["observation"], strict=True))


def take(env, *names):
    for name in names:
        env.step(legal(env)[name])


def started(encounter, **keys):
    env = Environment(encounter, **keys)
    env.reset(seed=5)
    return env


def endings(env, choose):
    found = {}
    for agent in env.agent_iter():
        _, reward, terminated, truncated, _ = env.last()
        if terminated or truncated:
            found[agent] = reward, terminated, truncated
        env.step(None if agent in found else choose(legal(env)))
    return found


def attack_first(options):
    wanted = ("attack orc with sword", "attack ana with sword", "end", "pass")
    return next(options[name] for name in wanted if name in options)


@pytest.mark.parametrize("rules", GAMES)
def test_each_game_passes_pettingzoos_own_tests(rules):
    api_test(Environment(brawl(rules), max_steps=60), num_cycles=25)
    seed_test(lambda: Environment(brawl(rules)), num_cycles=15)


@pytest.mark.parametrize("name", bundled_examples())
def test_each_example_passes_the_api_test(name):
    api_test(Environment(name, max_steps=40), num_cycles=30)


@pytest.mark.parametrize("mapped", [True, False])
@pytest.mark.parametrize("rules", GAMES)
def test_an_episode_is_the_game_that_its_commands_play_at_the_table(rules, mapped):
    encounter, choose = brawl(rules, mapped), random.Random(1).choice
    for name, c in encounter["creatures"].items():  # So that words name one thing each.
        c["attacks"] = {f"{name}-blade": c["attacks"]["sword"]}
    env, game = started(encounter), turnwright.open(encounter, seed=5, bots=["gm"])
    for agent in env.agent_iter(40):
        if env.terminations[agent]:
            assert game.prompt.kind == "over"
            break
        view, seen, options = game.view(agent), seen_by(env, agent), legal(env)
        assert agent in game.prompt.who
        assert seen[f"asked.{game.prompt.kind}"] == 1
        known = view.state["creatures"]
        assert {name for name in encounter["creatures"] if seen[f"{name}.known"]} == set(known)
        for name, c in known.items():
            assert seen[f"{name}.hp"] == c.get("hp", 0)
            assert [seen[f"{name}.x"], seen[f"{name}.y"]] == (c["at"] or [-1, -1])
            assert all(seen[f"{name}.is.{each}"] for each in c["conditions"])
            assert all(seen[f"{name}.budget.{b}"] == n for b, n in c.get("budget", {}).items())
        if not seen["chained"]:
            offered = {env.command(number) for number in options.values()}
            plain = [o for o in view.prompt.options if not (o.sample or o.item)]
            friends = {name for name, c in known.items() if mapped and "hp" in c}
            listed = {o.command for o in plain if not (o.action == "move" and o.target in friends)}
            assert listed <= offered
            assert [command for command in offered if view.check(command)] == []
        verb = choose(sorted({name.split()[0] for name in options}))
        action = choose([n for name, n in options.items() if name.split()[0] == verb])
        command = env.command(action)
        env.step(action)
        if not seen_by(env, agent)["chained"]:
            view.do(command)


@pytest.mark.parametrize(
    "secrets", [({"hp": 20}, {"hp": 7}), ({"hidden": True}, {"hidden": True, "at": [9, 6]})]
)
def test_secrets_change_neither_observation_nor_mask(secrets):
    first, second = (started(brawl("psr", **secret)).observe("ana") for secret in secrets)
    assert first["action_mask"].any()
    assert all(np.array_equal(first[key], second[key]) for key in first)


def test_a_hidden_agent_gets_its_turn():
    env = started(brawl("psr", hidden=True))
    take(env, "end", "end")
    assert env.agent_selection == "orc"


def test_only_the_reactor_sees_that_it_is_asked_even_with_a_quiet_order():
    env = started(brawl("psr", features=["opportunity-attack"], reactions={"default": "quiet"}))
    take(env, "move to west")
    assert env.agent_selection == "orc"
    assert {"pass", "react opportunity-attack with sword"} <= set(legal(env))
    seen = seen_by(env, "orc")
    assert seen["asked.reaction"] == seen["trigger.leaving"] == seen["ana.triggering"] == 1
    assert not any(v for k, v in seen_by(env, "bo").items() if k.startswith(("asked", "trigger")))
    assert not env.observe("bo")["action_mask"].any()


def test_a_reaction_that_needs_no_trigger_is_offered_on_the_turn():
    env = started(brawl("threat", reactions={"default": "never"}))
    assert env.command(legal(env)["react drop-prone"]) == "ana react drop-prone"


def test_a_chain_is_declared_a_link_at_a_time_and_in_secret():
    env = started(brawl("systemrpg") | {"options": {"minimum-cas": 3}})
    before = seen_by(env, "orc")
    take(env, "move to imp")
    assert (env.agent_selection, seen_by(env, "ana")["chained"]) == ("ana", 1)
    blow = legal(env)["attack imp with sword"]
    assert env.command(blow) == "ana declare move to imp; attack imp with sword"
    take(env, "pass")
    assert env.agent_selection == "bo"
    assert seen_by(env, "orc") == before


def test_a_wand_can_be_cast_and_a_teleport_takes_a_square():
    wand = {"wand": {"activate": "cast", "range": 30, "damage": "1d10"}}
    env = started(brawl("psr", items=wand))
    take(env, "end", "end")
    assert "cast wand at ana" in legal(env)
    assert "cast misty-step at east" in Environment("dragon").action_names


def test_a_dropped_thing_can_be_picked_up_and_used_by_another():
    env = started(brawl("psr"))
    take(env, "drop potion", "end")
    assert "gulp potion" not in legal(env)
    take(env, "pick-up potion")
    assert "gulp potion" in legal(env)
    assert seen_by(env, "bo")["items.potion"] == 1


def test_the_whole_winning_side_is_rewarded():
    encounter = brawl("psr", hp=1)
    del encounter["creatures"]["imp"], encounter["order"]
    won, lost = (1, True, False), (-1, True, False)
    assert endings(started(encounter), attack_first) == {"ana": won, "bo": won, "orc": lost}


@pytest.mark.parametrize("limit", [{"max_rounds": 2}, {"max_steps": 3}])
def test_a_fight_that_drags_on_is_truncated(limit):
    found = endings(started(brawl("psr"), **limit), lambda options: options["end"])
    assert list(found.values()) == [(0, False, True)] * 4


def test_bots_play_the_sides_they_are_given():
    encounter = brawl("psr")
    for name in ("ana", "bo"):
        encounter["creatures"][name]["hp"] = 1
    env = started(encounter, bots="foes")
    assert env.possible_agents == ["ana", "bo"]
    found = endings(env, lambda options: options.get("end", 0))
    assert found == {"ana": (-1, True, False), "bo": (-1, True, False)}


def test_a_fight_that_is_over_at_the_start_has_one_step():
    env = started({"rules": "psr", "creatures": {"ana": fighter("party")}})
    assert list(legal(env)) == ["pass"]
    assert endings(env, attack_first) == {"ana": (1, True, False)}


def test_resets_deal_new_fights_and_a_seed_deals_them_again():
    def firsts(env):
        env.reset(seed=3)
        return [(env.reset(), env.agent_selection) for _ in range(12)]

    env = Environment("ambush")
    assert len(set(firsts(env))) > 1
    assert firsts(env) == firsts(pickle.loads(pickle.dumps(env)))


@pytest.mark.parametrize("action", [0, -1, 10**6, None])
def test_an_illegal_action_is_an_error_that_changes_nothing(action):
    env = started(brawl("psr"))
    before = seen_by(env, "ana"), legal(env)
    with pytest.raises(ValueError, match="not legal now"):
        env.step(action)
    assert (seen_by(env, "ana"), legal(env)) == before


def test_misuse_is_explained():
    with pytest.raises(ValueError, match="none for an agent"):
        Environment("ambush", bots=["all"])
    with pytest.raises(turnwright.Refused, match="foes"):
        Environment("ambush", bots=["fose"])
    with pytest.raises(RuntimeError, match="reset"):
        Environment("ambush").step(0)


def test_it_renders_as_text():
    assert "orc (foes) at 2,1; hp 20/20" in started(brawl("psr"), render_mode="ansi").render()


def test_a_spell_that_falls_on_its_caster_by_default_needs_no_target():
    env = started(brawl("srd5", spells=["shield-of-faith"], resources={"slot-1": 1}))
    take(env, "end", "end")
    assert "cast shield-of-faith" in legal(env)
    take(env, "cast shield-of-faith")
    assert seen_by(env, "orc")["resources.slot-1"] == 0


def summoning(**keys):
    call = {"time": "action", "do": [{"summon": "gnat", "count": 3, "near": "self.square"}]}
    rules = {"extends": "srd5", "creatures": {"gnat": {"hp": 1, "defense": -20, "speed": 0}}}
    bow = {"bow": {"bonus": 5, "damage": "1d6", "range": 100}}
    creatures = {
        "ana": fighter("party", (1, 1), abilities={"call": call}),
        "orc": fighter("foes", (9, 1), attacks=bow),
    }
    encounter = {"rules": rules, "map": FIELD, "order": list(creatures), "creatures": creatures}
    return started(encounter, **keys)


def test_those_who_are_brought_on_take_spare_places_and_are_played_by_a_bot():
    env = summoning(newcomers=2)
    assert not [name for name in legal(env) if "newcomer" in name]
    take(env, "ability call", "end")
    assert env.agent_selection == "orc"
    assert [seen_by(env, who)["newcomer-2.hp"] for who in ("ana", "orc")] == [1, 0]
    shot = legal(env)["attack newcomer-1 with bow"]
    assert env.command(shot) == "orc attack gnat1 with bow"
    second = seen_by(env, "orc")["newcomer-2.x"], seen_by(env, "orc")["newcomer-2.y"]
    env.step(shot)
    seen = seen_by(env, "orc")
    assert (seen["newcomer-1.x"], seen["newcomer-1.y"], seen["newcomer-2.known"]) == (*second, 1)
    env.reset()
    assert not any(value for name, value in seen_by(env, "ana").items() if "newcomer" in name)


def test_there_are_spare_places_only_where_someone_can_be_brought_on():
    assert "newcomer-8.known" in summoning().observation_names
    assert not [name for name in Environment("dragon").action_names if "newcomer" in name]
    env = summoning(newcomers=0)
    take(env, "ability call", "end")
    assert seen_by(env, "orc")["ana.known"] == 1
