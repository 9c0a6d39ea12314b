"""The set-up page is given the rule set's own creatures, ready to go in an encounter."""

import json

import turnwright
from turnwright.web import shapes
from turnwright.web.routes.preparing import check


def test_each_can_be_played_as_it_is_sent():
    stock = json.loads(check(shapes.Setup(encounter={"rules": "threat"})).body)["stock"]
    game = turnwright.open({"rules": "threat", "creatures": stock})
    assert (game.creature("knight").side, game.creature("ogre").hp) == ("party", 45)
