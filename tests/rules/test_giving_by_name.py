"""What the narrator gives by name is what the library says that it is."""


def test_a_weapon_of_the_library_is_given_as_a_weapon(table):
    table.start("fourslot", {"mage": {}, "ogre": {}})
    table.play("gm give mage longbow", "mage attack ogre with longbow", "roll 7", "roll 8")
    assert table.ogre.hp == 40
    assert "longbow" in table.game.state["creatures"]["mage"]["attacks"]


def test_a_thing_that_was_written_as_bare_text_can_be_given_again(table):
    table.start("psr", {"ana": {"hp": 5, "items": {"chart": "Old."}}, "ogre": {}})
    table.play("gm give ogre chart")
    assert "chart" in table.ogre.items
