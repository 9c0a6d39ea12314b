"""The spellcasting chapter, on spells that are written here."""

from scripted import Fight, caster, foe, hero

HEX = {"level": 1, "cost": {"slot-1": 1}, "range": 60, "save": "dex", "mark": 12, "damage": "4"}
OMEN = HEX | {"tags": ["ritual"], "damage": "chosen-level d6", "mark": 30}
WARD = {"level": 1, "cost": {"slot-1": 1}, "range": 30, "concentration": True, "lasts": "1 min"}
WARD |= {"targets": "chosen-level + 1", "inflicts": ["invisible"]}


def mage(*features, **spells):
    return caster(0, 0) | {"spells": spells, "features": list(features)}


def test_sight():
    """srd5.cast.sight: of a creature, or of a square."""
    burst = HEX | {"sight": True, "area": "5 ft sphere"}
    zed = mage(hex=HEX | {"sight": True}, burst=burst, blast=HEX)
    fight = Fight({"zed": zed, "orc": foe(5, conditions=["invisible"])})
    assert fight.refused("zed cast hex at orc").rule == "srd5.cast.sight"
    assert not fight.game.check("zed cast blast at orc") and not fight.game.check("zed burst 5,0")
    assert fight.do("gm add zed blinded").refused("zed cast burst at 5,0").rule == "srd5.cast.sight"


def test_a_save_can_ignore_cover():
    zed = mage(hex=HEX, flame=HEX | {"ignores-cover": True, "time": "free"})
    fight = Fight({"zed": zed, "bo": hero(1), "orc": foe(2)})
    assert fight.do("zed cast hex at orc").lost("orc") == 0
    assert fight.do("zed cast flame at orc").lost("orc") == 4


def test_targets_grow_with_the_slot():
    fight = Fight({"zed": mage(ward=WARD), "bo": hero(1), "cy": hero(2), "orc": foe(9)})
    assert "no more than 2" in fight.refused("zed cast ward at zed bo cy").message
    assert "level 2" in fight.do("zed cast ward at zed bo cy level 2").log
    assert "invisible" in fight["cy"].conditions and fight["zed"].resources["slot-2"] == 3


def test_a_spell_with_no_slot_is_of_its_own_level():
    fight = Fight({"zed": mage(omen=OMEN | {"level": 3, "cost": {}}), "orc": foe(5)})
    assert fight.do("zed cast omen at orc").lost("orc") == 9


def test_components():
    """srd5.cast.components: silence stops only spells with words, and armour stops all."""
    fight = Fight({"zed": mage(word=HEX | {"tags": ["verbal"]}, hex=HEX), "orc": foe(5)})
    fight.do("gm add zed silenced")
    assert fight.refused("zed cast word at orc").rule == "srd5.cast.components"
    assert not fight.game.check("zed cast hex at orc")
    assert "armour" in fight.do("gm set zed unfit-armour 1").refused("zed hex orc").message


def test_a_ritual():
    """srd5.ritual: ten minutes more, and no slot."""
    zed = mage("ritual-casting", omen=OMEN, hex=HEX, lore=OMEN | {"prepared": False})
    fight = Fight({"zed": zed | {"resources": {"slot-3": 1}}, "bo": mage(omen=OMEN) | hero(1)})
    fight.refused("bo cast omen at zed as ritual")
    fight.refused("zed cast hex at bo as ritual")
    fight.refused("zed cast lore at bo as ritual")
    before = fight.game.state["seconds"]
    assert fight.do("zed cast omen at bo as ritual").lost("bo") == 3
    assert 606 <= fight.game.state["seconds"] - before <= 612
    assert fight["zed"].resources["slot-3"] == 1
    assert fight.do("gm grant zed ritual-book", "zed ritual lore at bo").lost("bo") == 6


def test_a_long_casting_takes_concentration_and_pays_at_its_end():
    fight = Fight({"zed": mage(slow=OMEN | {"time": "2 actions"}), "orc": foe(5)})
    fight.do("zed cast slow at orc", "gm damage zed 5", d20=1).until_turn_of("zed")
    fight.do("zed cast slow at orc")
    assert (fight.lost("orc"), fight["zed"].resources["slot-1"]) == (0, 4)
    fight.until_turn_of("zed").do("zed cast slow at orc")
    assert (fight.lost("orc"), fight["zed"].resources["slot-1"]) == (3, 3)
    assert not fight["zed"].conditions


def test_concentration_can_be_dropped_on_any_turn():
    fight = Fight({"zed": mage(ward=WARD), "orc": foe(5)}).do("zed cast ward at zed", "zed end")
    assert not fight.do("zed drop-concentration")["zed"].conditions
    fight.refused("zed end concentration")


def readying():
    fight = Fight({"zed": mage(ward=WARD | {"time": "free"}, omen=OMEN), "orc": foe(5)})
    return fight.do("zed cast ward at zed", "zed ready cast omen level 2 when enemy-moves")


def test_a_readied_spell_is_paid_for_and_held():
    fight = readying()
    assert set(fight["zed"].conditions) == {"concentrating", "readied"}
    assert fight["zed"].resources["slot-2"] == 3
    fight.do("zed end", "orc move to 4,0", take=["readied"])
    assert (fight.lost("orc"), fight["zed"].resources["slot-2"]) == (6, 3)
    assert not fight["zed"].conditions


def test_a_readied_spell_is_lost_with_concentration_or_time():
    assert not readying().do("gm damage zed 5", d20=1)["zed"].conditions
    assert not readying().until_turn_of("zed")["zed"].conditions


def test_a_reaction_spell_takes_a_higher_slot():
    fight = Fight({"orc": foe(1), "zed": caster(0, 0, "shield")})
    fight.do("orc attack zed", take=["shield level 3"])
    assert (fight.lost("zed"), fight["zed"].resources["slot-3"]) == (0, 3)


def test_a_spell_that_only_helps_goes_to_its_caster():
    fight = Fight({"zed": mage(ward=WARD, hex=HEX), "orc": foe(5)})
    assert "Say whom" in fight.refused("zed cast hex").message
    assert "invisible" in fight.do("zed cast ward")["zed"].conditions
