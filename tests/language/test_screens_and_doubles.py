"""Zones that give cover, doubles, damage that pierces, and a bearer whose things are mundane."""

from scripted import Fight, foe, hero

BOW = {"bow": {"bonus": 5, "damage": "1d8", "range": 100}}


def screen(cover):
    return {"screen": {"range": 60, "area": "30 ft wall", "do": [{"zone": "haze", "cover": cover}]}}


def test_a_zone_gives_cover_and_can_be_walked_through():
    ana = hero(0, 5, abilities=screen("half"))
    fight = Fight({"ana": ana, "orc": foe(8, 5, attacks=BOW)}).do("ana screen at 4,5", "ana end")
    assert "against 14" in fight.do("orc attack ana").log
    ana = hero(0, 5, abilities=screen("total"))
    fight = Fight({"ana": ana, "orc": foe(8, 5, attacks=BOW)}).do("ana screen at 4,5", "ana end")
    assert "no clear line" in fight.refused("orc attack ana").message
    assert fight.do("orc move to 3,5", "orc attack ana").lost("ana") == 3


def test_a_double_has_the_stat_block_and_none_of_the_gear():
    steps = [{"summon": "twin", "copy of": "self", "modifiers": [{"stat": "max-hp", "add": -50}]}]
    ana = hero(0, abilities={"split": {"do": steps}}, stats={"str": 17})
    twin = Fight({"ana": ana, "orc": foe(8)}).do("ana split")["twin1"]
    assert (twin.hp, twin.stats["str"], twin.items) == (150, 17, [])


def test_damage_that_pierces_is_not_halved():
    charm = {"while": "worn", "modifiers": [{"damage": "dealt", "pierces": True}]}
    orc = foe(1, resistances=["slashing"])
    fight = Fight({"ana": hero(0, items={"charm": charm}), "orc": orc})
    assert fight.do("ana attack orc").lost("orc") == 6


def test_a_mundane_bearer_has_no_benefits_and_a_score_can_be_read_unmodified():
    rules = {"extends": "srd5", "conditions": {"nulled": {"mundane": True}}}
    belt = {"while": "worn", "modifiers": [{"stat": "str", "add": "unmodified(self, str) / 2"}]}
    fight = Fight({"ana": hero(0, items={"belt": belt}), "orc": foe(8)}, rules=rules)
    assert fight["ana"].stats["str"] == 15
    assert fight.do("gm add ana nulled")["ana"].stats["str"] == 10
