"""Choosing a creature and a level in a command, and the modifiers of healing."""

import pytest
from scripted import Fight, caster, foe, hero

BEASTS = {"if": "chosen is beast and chosen.cr <= chosen-level - 2 and chosen.fly == 0"}
BEASTS |= {"default": ["polar-bear", "dire-wolf"], "say": "a beast that walks"}
CALL = {"level": 3, "cost": {"slot-3": 1}, "range": 60, "creature": BEASTS}
CALL |= {"do": [{"summon": "chosen", "count": "1 if chosen.cr > 0 else 2"}]}
MORPH = {"range": 60, "creature": {"if": "chosen.cr-eighths <= target.cr-eighths"}}
MORPH["creature"]["default"] = ["wolf", "frog"]
MORPH["each target"] = [{"become": "chosen", "to": "target"}]


def start(**spells):
    zed = caster(0, 0) | {"spells": spells or {"call": CALL, "morph": MORPH}}
    return Fight({"zed": zed, "orc": foe(5, cr="1/8"), "ogre": foe(7, cr=0.25)})


@pytest.mark.parametrize(
    ("words", "come"),
    [
        ("", ["dire-wolf1"]),
        ("level 4", ["polar-bear1"]),
        ("as wolf", ["wolf1", "wolf2"]),
        ("level 4 as giant boar", ["giant-boar1"]),
        ("with tiger level 5", ["tiger1"]),
    ],
)
def test_the_creature_named_or_the_first_default_allowed(words, come):
    order = start().do(f"zed cast call at 3,3 {words}").game.state["order"]
    assert order == ["zed", *come, "orc", "ogre"]


def test_a_creature_that_is_not_allowed():
    fight = start()
    for kind in ("giant-eagle", "goblin", "polar-bear"):
        assert "a beast that walks" in fight.refused(f"zed cast call at 3,3 as {kind}").message
    assert fight.refused("zed cast call at 3,3 as wolff").code == "unknown"


def test_the_limit_can_hang_on_the_target():
    assert start().do("zed cast morph at orc")["orc"].hp == 1
    assert start().do("zed cast morph at ogre")["ogre"].hp == 11


def test_levels_and_creatures_are_offered():
    game = start().do("gm set zed resources.slot-4 0").game
    levels = {option.levels for option in game.prompt.options if option.item == "call"}
    assert levels == {(3, 5, 6, 7, 8, 9)}
    (cast,) = (action for action in game.actions("zed") if action.name == "cast")
    assert "mammoth" in cast.creatures["call"] and "owl" not in cast.creatures["call"]
    assert game.completions("zed cast call at 3,3 as dire") == ["dire-wolf"]
    assert game.completions("zed cast call at 3,3 level ") == list("356789")


def test_help_tells_of_levels_and_creatures():
    told = " ".join(event.text for event in start().game.do("help call"))
    assert "At level 4: 1 polar-bear" in told and "a beast that walks" in told


def under(modifier, **spell):
    boon = {"time": "free", "do": [{"apply": "boon", "modifiers": [modifier]}]}
    zed = hero(0, hp=1, max_hp=99, spells={"boon": boon, "test": spell})
    return Fight({"zed": zed, "orc": foe(1)}).do("zed cast boon")


@pytest.mark.parametrize(
    ("modifier", "hp"),
    [
        ({"healing": "given", "add": 4}, 11),
        ({"healing": "received", "give": "maximum"}, 17),
        ({"healing": "received", "take": "none"}, 1),
    ],
)
def test_modifiers_of_healing(modifier, hp):
    assert under(modifier, heal="2d8").do("zed cast test")["zed"].hp == hp


def test_maximum_damage_and_a_sure_save_need_no_dice():
    fight = under({"damage": "dealt", "give": "maximum"}, damage="2d8").do("zed cast test at orc")
    assert (fight.lost("orc"), fight.dice) == (16, [])
    fight = under({"roll": "save", "give": "success"}, damage=1).do("gm save zed dex mark 30")
    assert "success" in fight.log and not fight.dice


def test_only_the_lowest_few_dice_are_rolled_again():
    fight = under({"damage": "dealt", "rerolls": 2}, damage="5d6")
    for command in ("zed cast test at orc", "roll 3 1 4 2 6", "roll 5 5"):
        fight.game.do(command)
    assert fight.lost("orc") == 23


def test_a_resource_is_replenished_to_its_maximum_or_until_a_long_rest():
    back = {"time": "free", "do": [{"replenish": "slot", "level": 1, "by": 9}]}
    more = {"time": "free", "do": [{"replenish": "slot", "level": 2, "beyond": True}]}
    spells = {"back": back, "more": more, "spark": {"cost": {"slot-1": 1}, "heal": 1}}
    fight = Fight({"zed": caster(0, 0) | {"spells": spells}})
    slots = fight.do("zed cast spark", "zed cast back", "zed cast more")["zed"].resources
    assert (slots["slot-1"], slots["slot-2"]) == (4, 5)
    assert fight.do("gm rest short")["zed"].resources["slot-2"] == 5
    assert fight.do("gm rest long")["zed"].resources["slot-2"] == 4


@pytest.mark.parametrize(("key", "seen"), [("dark", True), ("obscures", False)])
def test_a_sense_for_magical_darkness(key, seen):
    gloom = {"time": "free", "area": "10 ft sphere", "range": 60}
    gloom["do"] = [{"zone": "darkness", key: True}]
    spells = {"gloom": gloom, "glare": {"sight": True, "range": 60, "damage": 1}}
    fight = Fight({"zed": hero(0, spells=spells, senses={"devils-sight": 120}), "orc": foe(6)})
    assert (not fight.do("zed cast gloom at 6,0").game.check("zed cast glare at orc")) == seen
