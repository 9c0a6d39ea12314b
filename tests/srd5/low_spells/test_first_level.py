"""The spells of 1st level that have logic of their own."""

import pytest
from scripted import Fight, caster, foe, hero


def trio(*spells, orc=None, ana=None, **keys):
    """The orc acts after the caster, and is next to both."""
    zed = caster(5, 5, *spells)
    return Fight(
        {"zed": zed, "orc": foe(6, 5, **orc or {}), "ana": hero(5, 6, **ana or {})}, **keys
    )


def test_animal_friendship_takes_only_a_dull_beast_and_ends_with_harm():
    for wits, charmed in ((4, False), (3, True)):
        fight = trio("animal-friendship", orc={"tags": ["beast"], "int": wits})
        assert (
            "charmed" in fight.do("zed cast animal-friendship at orc")["orc"].conditions
        ) == charmed
    assert fight.until_turn_of("ana").do("ana attack orc")["orc"].conditions == []


def test_bane_and_bless_change_attacks():
    fight = trio("bane").do("zed cast bane at orc", "zed end", "orc attack ana", d20=9)
    assert fight.lost("ana") == 0
    fight = trio("bless").do("zed cast bless at zed ana").until_turn_of("ana")
    assert fight.do("ana attack orc", d20=4).lost("orc") == 6


def test_bless_takes_one_more_for_each_level():
    creatures = {"zed": caster(0, 0, "bless"), "orc": foe(9)} | {
        x: hero(1, n) for n, x in enumerate("abc")
    }
    fight = Fight(creatures)
    fight.refused("zed cast bless at zed a b c")
    assert "blessed" in fight.do("zed cast bless at zed a b c level 2")["c"].conditions


def test_charm_person_is_resisted_in_a_fight():
    fight = trio("charm-person").do("zed cast charm-person at orc")
    assert (fight.dice, fight["orc"].conditions) == (["2d20"], ["charmed"])


def test_sleep_takes_the_weakest_first_and_passes_over_the_immune():
    foes = {"big": foe(9, 0, hp=10), "a": foe(9, 1, hp=4), "b": foe(9, 2, hp=7)}
    foes["bones"] = foe(9, 3, hp=5, tags=["undead"])
    foes["golem"] = foe(10, 1, hp=5, condition_immunities=["charmed"])
    fight = Fight({"zed": caster(0, 0, "sleep")} | foes).do("zed cast sleep at 9,1")
    assert [x for x in foes if "unconscious" in fight[x].conditions] == ["a", "b"]
    fight.do("gm damage a 1", "zed end", "big move to 8,2", "big wake b")
    assert fight["a"].conditions == fight["b"].conditions == ["prone"]


def test_color_spray_blinds_for_a_round():
    fight = trio("color-spray", orc={"hp": 18}).do("zed cast color-spray at 8,5")
    assert fight["orc"].conditions == ["blinded"]
    assert fight.until_turn_of("zed")["orc"].conditions == []


@pytest.mark.parametrize(
    ("word", "feet", "prone", "armed"),
    [
        ("approach", 5, False, True),
        ("drop", 20, False, False),
        ("flee", 80, False, True),
        ("grovel", 20, True, True),
        ("halt", 20, False, True),
    ],
)
def test_command_takes_the_next_turn(word, feet, prone, armed):
    fight = Fight({"zed": caster(0, 0, "command"), "orc": foe(4)})
    fight.do(f"zed cast command at orc with {word}", "zed end")
    orc = fight["orc"]
    assert (5 * max(orc.at), "prone" in orc.conditions, bool(orc.items)) == (feet, prone, armed)
    fight.refused("orc dodge")
    assert "dodging" in fight.until_turn_of("orc").do("orc dodge")["orc"].conditions


def test_command_to_flee_with_no_map_provokes():
    creatures = {"zed": caster(0, 0, "command", at=None), "orc": foe(4, at=None, next_to=["zed"])}
    fight = Fight(creatures, map=None).do("zed cast command at orc with flee", "zed end")
    assert fight.offered == ["opportunity-attack"]


def test_entangle_holds_until_an_escape():
    fight = trio("entangle").do("zed cast entangle at 7,4", "zed end")
    assert "restrained" in fight["orc"].conditions
    assert "restrained" not in fight.do("orc escape", d20=15)["orc"].conditions


def test_expeditious_retreat_dashes_now_and_later():
    fight = trio("expeditious-retreat").do("zed cast expeditious-retreat")
    assert fight["zed"].budget["move"] == 60
    budget = fight.until_turn_of("zed").do("zed dash")["zed"].budget
    assert (budget["move"], budget["action"]) == (60, 1)


def test_faerie_fire_shows_the_invisible():
    fight = trio("faerie-fire", orc={"conditions": ["invisible"]}).do("zed cast faerie-fire at 7,4")
    fight.until_turn_of("ana").do("ana attack orc", d20=[2, 15])
    assert fight.lost("orc") == 6
    assert fight.do("zed drop-concentration")["orc"].conditions == ["invisible"]


def test_feather_fall_catches_several_for_one_slot():
    fight = trio("feather-fall").do("gm fall ana", "gm fall zed", take=["feather-fall"])
    assert (fight.lost("ana"), fight.lost("zed"), fight["zed"].resources["slot-1"]) == (0, 0, 3)


def test_fog_cloud_grows_with_the_slot():
    for level, fogged in ((1, False), (2, True)):
        fight = trio("fog-cloud").do(f"zed cast fog-cloud at 13,5 level {level}")
        assert ("in-fog" in fight["orc"].conditions) == fogged


def test_goodberries_heal_and_spoil():
    fight = trio("goodberry").do("zed cast goodberry", "gm damage ana 5").until_turn_of("zed")
    fight.do("zed goodberry on ana")
    assert (fight.lost("ana"), fight["zed"].levels) == (4, {"carrying-berries": 9})
    assert fight.do("gm remove orc", "gm skip 24 h")["zed"].conditions == []


def test_grease_trips_at_once_and_on_entering():
    fight = Fight({"zed": caster(0, 0, "grease"), "a": foe(6, 5), "b": foe(10, 5)})
    assert "prone" in fight.do("zed cast grease at a")["a"].conditions
    fight.do("gm set a at 20,0").until_turn_of("b").do("b move to 6,5")
    assert "prone" in fight["b"].conditions


def test_guiding_bolt_helps_its_own_caster_once():
    fight = trio("guiding-bolt").do("zed cast guiding-bolt at orc").until_turn_of("zed")
    assert fight.do("zed attack orc").dice[0] == "2d20"
    assert fight["orc"].conditions == []


def test_heroism():
    fight = trio("heroism").do("zed cast heroism at ana").until_turn_of("ana")
    fight.do("gm add ana frightened")
    assert (fight["ana"].resources["temp-hp"], fight["ana"].conditions) == (4, ["heroic"])
    assert fight.do("zed drop-concentration")["ana"].resources["temp-hp"] == 0


def test_hideous_laughter_and_its_saves():
    fight = trio("hideous-laughter").do("zed cast hideous-laughter at orc", "zed end")
    assert {"incapacitated", "prone"} < set(fight["orc"].conditions)
    fight.refused("orc stand")
    assert fight.do("orc end").dice == ["1d20"]
    fight.do("ana attack orc", d20=15)
    assert (fight.dice[-1], fight["orc"].conditions) == ("2d20", ["prone"])


def test_hunters_mark_moves_on_when_its_quarry_drops():
    fight = Fight({"zed": caster(0, 0, "hunters-mark"), "a": foe(1, hp=9), "b": foe(0, 1)})
    fight.do("zed cast hunters-mark at a level 3").until_turn_of("zed")
    fight.refused("zed hunters-mark at b")
    fight.do("zed attack a").refused("zed hunters-mark at b")
    fight.until_turn_of("zed").do("zed hunters-mark at b")
    assert (fight.lost("a"), fight.do("zed attack b").lost("b")) == (9, 9)
    assert "hunting" in fight.do("gm remove b", "gm skip 7 h")["zed"].conditions
    assert fight.do("gm skip 1 h")["zed"].conditions == []


def test_jump_triples_a_jump():
    fight = Fight({"zed": caster(0, 0, "jump", speed=60), "orc": foe(20)})
    fight.do("zed move to 2,0").refused("zed jump to 8,0")
    assert fight.do("zed cast jump at zed", "zed jump to 8,0")["zed"].at == (8, 0)


def test_longstrider_does_not_free_the_restrained():
    fight = trio("longstrider").do("zed cast longstrider at zed")
    assert fight["zed"].stats["speed"] == 40
    assert fight.do("gm add zed restrained")["zed"].stats["speed"] == 0


def test_mage_armor_comes_before_bonuses_and_needs_no_armor():
    fight = trio("mage-armor", "shield-of-faith", ana={"items": ["chain-mail"]})
    fight.refused("zed cast mage-armor at ana")
    fight.do("zed cast mage-armor at zed").until_turn_of("zed").do(
        "zed cast shield-of-faith at zed"
    )
    assert fight["zed"].stats["defense"] == 15


def test_protection_from_evil_and_good():
    gaze = {"gaze": {"range": 30, "save": "wis", "mark": 30, "inflicts": ["frightened"]}}
    fight = trio("protection-from-evil-and-good", orc={"tags": ["fiend"], "abilities": gaze})
    fight.do("zed cast protection-from-evil-and-good at ana", "zed end", "orc attack ana")
    assert fight.dice[0] == "2d20"
    fight.until_turn_of("orc").do("orc ability gaze at ana")
    assert "frightened" not in fight["ana"].conditions


def test_sanctuary_turns_attacks_aside_until_its_bearer_attacks():
    fight = trio("sanctuary").do("zed cast sanctuary at ana", "zed end", "orc attack ana")
    assert (fight.lost("ana"), fight.lost("zed")) == (0, 6)
    fight.do("gm set zed at 0,0").until_turn_of("orc").do("orc attack ana")
    assert (fight.lost("ana"), fight.lost("zed")) == (0, 6)
    assert fight.until_turn_of("orc").do("orc attack ana", d20=15).lost("ana") == 6
    assert fight.do("orc end", "ana attack orc")["ana"].conditions == []


def test_sanctuary_takes_one_save_for_all_the_darts():
    fight = trio("sanctuary", orc={"spells": ["magic-missile"], "resources": {"slot-1": 1}})
    fight.do("zed cast sanctuary at ana", "zed end", "orc cast magic-missile at ana")
    assert (fight.dice, fight.lost("ana")) == (["1d20"], 0)


def test_a_familiar_cannot_attack_and_is_the_only_one():
    fight = Fight({"zed": caster(0, 0, "find-familiar")}, start="between")
    fight.do("zed cast find-familiar", "zed cast find-familiar as cat")
    assert list(fight.game.state["creatures"]) == ["zed", "cat1"]
    fight.refused("cat1 attack zed")


def test_an_unseen_servant_goes_when_it_is_hit():
    fight = trio("unseen-servant").do("zed cast unseen-servant at 3,3")
    assert "invisible" in fight["unseen-servant1"].conditions
    assert "unseen-servant1" not in fight.do("gm damage unseen-servant1 1").game.state["order"]
