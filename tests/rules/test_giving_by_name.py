"""What the narrator gives by name is what the library says that it is."""


def test_a_weapon_of_the_library_is_given_as_a_weapon(table):
    table.start("fourslot", {"mage": {}, "ogre": {}})
    table.play("gm give mage longbow", "mage attack ogre with longbow", "roll 7", "roll 8")
    assert table.ogre.hp == 40
    assert "longbow" in table.game.state["creatures"]["mage"]["attacks"]
