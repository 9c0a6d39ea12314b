"""What conditions and zones give while they last, and choices that a command names."""

import pytest
from scripted import Fight, caster, foe, hero

import turnwright

GIFTS = {
    "winged": {"speeds": {"fly": 60, "climb": "speed"}},
    "owlish": {"senses": {"darkvision": 60}},
    "grown": {"size": "larger", "resistances": ["slashing"]},
    "fearless": {"condition-immunities": ["frightened"]},
}
RULES = {
    "extends": "srd5",
    "conditions": {name: {"text": "A gift.", "gives": keys} for name, keys in GIFTS.items()},
}


def casting(keys, **encounter):
    zed = caster(0, 0, spells={"trick": {"range": 60, "lasts": "1 min"} | keys})
    return Fight({"zed": zed, "orc": foe(6)}, rules=RULES, **encounter)


def test_a_speed_comes_and_goes_and_the_flyer_falls():
    fight = Fight({"ana": hero(0), "orc": foe(20)}, rules=RULES)
    fight.do("gm add ana winged", "ana move to 10,0 height 20", "gm set ana defense 13")
    assert fight.lost("ana") == 0
    fight.do("gm clear ana winged")
    assert fight.lost("ana") == 6


def test_a_gift_survives_undo_and_resume_but_not_its_condition(tmp_path):
    creatures = {"ana": hero(0), "orc": foe(20)}
    encounter = {"rules": RULES, "map": ["." * 30] * 3, "creatures": creatures}
    game = turnwright.open(encounter, save=tmp_path / "game")
    for command in ("gm add ana grown", "gm clear ana grown", "undo"):
        game.do(command)
    assert game.state["creatures"]["ana"]["size"] == "large"
    game.close()
    game = turnwright.resume(tmp_path / "game")
    assert game.state["creatures"]["ana"]["size"] == "large"
    game.do("gm clear ana grown")
    assert game.state["creatures"]["ana"]["size"] == "medium"


def test_one_that_grows_finds_room_and_resists():
    zed = caster(1, 1, spells={"grow": {"inflicts": ["grown"]}})
    fight = Fight({"zed": zed, "orc": foe(2, 1)}, rules=RULES).do("zed cast grow at zed", "zed end")
    assert fight["zed"].at != (1, 1)
    assert fight.do("orc attack zed").lost("zed") == 3


def test_one_that_grows_in_a_corridor_stays_on_its_side_of_the_wall():
    zed = caster(3, 1, spells={"grow": {"inflicts": ["grown"]}})
    rows = [row * 12 for row in "#.#.."]
    fight = Fight({"zed": zed, "orc": foe(9, 1)}, rules=RULES, map=rows).do("zed cast grow at zed")
    assert (fight["zed"].at, fight["zed"].conditions) == ((3, 1), ["grown"])


def test_an_immunity_suspends_what_is_there():
    fight = Fight({"ana": hero(0), "orc": foe(1)}, rules=RULES)
    fight.do("gm add ana frightened", "gm add ana fearless", "ana attack orc")
    assert (fight.dice[0], fight["ana"].conditions) == ("1d20", ["fearless"])
    assert fight.do("gm clear ana fearless")["ana"].conditions == ["frightened"]


def test_a_sense_and_a_light_show_what_is_in_the_dark():
    glow = {"do": [{"zone": "glow", "size": 0, "dim": 10, "until": "item"}], "area": "5 ft sphere"}
    for command in ("gm add zed owlish", "zed cast trick at 5,0"):
        fight = casting(glow, light="dark")
        assert "orc" not in fight.game.view("zed").state["creatures"]
        assert "orc" in fight.do(command).game.view("zed").state["creatures"]


def test_a_zone_gives_conditions_to_those_inside():
    hush = {"area": "5 ft sphere", "do": [{"zone": "hush", "inside": ["deafened"]}]}
    fight = casting(hush).do("zed cast trick at 6,0", "zed end")
    assert "deafened" in fight["orc"].conditions
    assert fight.do("orc move to 9,0")["orc"].conditions == []


@pytest.mark.parametrize(
    ("words", "default", "lost"), [("with big", "", 9), ("", "small", 1), ("with big", "small", 9)]
)
def test_a_choice_is_named_or_left_to_its_default(words, default, lost):
    options = {"small": [{"damage": 1}], "big": [{"damage": 9}]}
    step = {"choose": "Which?", "options": options, "default": f'"{default}"'}
    fight = casting({"choices": list(options), "each target": [step]})
    assert "small, big" in fight.refused("zed cast trick at orc with huge").message
    assert fight.do(f"zed cast trick at orc {words}").lost("orc") == lost


def test_immunity_can_be_asked_about():
    fight = casting({"each target": [{"damage": 5, "if": "immune(target, frightened)"}]})
    assert fight.do("gm add orc fearless", "zed cast trick at orc").lost("orc") == 5


def test_a_mistake_in_a_gift_is_found_on_loading():
    rules = {"extends": "srd5", "conditions": {"odd": {"gives": {"senses": {"darkvison": 5}}}}}
    with pytest.raises(turnwright.InvalidFile, match="darkvision"):
        Fight({"ana": hero(0), "orc": foe(1)}, rules=rules)
