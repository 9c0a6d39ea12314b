"""Two games that differ beyond a closed door are the same to an agent."""

from tabletop import fighter

import turnwright
from turnwright.agents.environment import Environment
from turnwright.agents.session import Session


def rooms():
    for beyond, at in (("....", (6, 1)), ("#w.%", (4, 1))):
        cast = {"ana": fighter("party", (2, 1)), "ghoul": fighter("foes", at)}
        rows = [f"w..#{beyond}", "...+....", "...#...."]
        yield {"rules": "srd5", "map": rows, "order": list(cast), "creatures": cast}


def test_a_language_model_is_drawn_only_what_it_has_seen():
    games = [turnwright.open(encounter, seed=1) for encounter in rooms()]
    one, other = (Session(game, game.view("ana")) for game in games)
    drawn = one.look()
    assert drawn == other.look() and "w..#????" in drawn and "ghoul" not in drawn.lower()
    assert "ghoul (foes) at 6,1" in one.do("open 3,1")


def test_observations_and_masks_tell_nothing_of_the_next_room():
    seen = []
    for encounter in rooms():
        env = Environment(encounter, bots=["ghoul"])
        env.reset(seed=1)
        seen.append({key: list(value) for key, value in env.observe("ana").items()})
    assert seen[0] == seen[1] and any(seen[0]["action_mask"])
