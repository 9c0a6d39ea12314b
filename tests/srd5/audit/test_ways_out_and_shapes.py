"""Getting free, changing shape, and saves that could change nothing."""

import pytest
from scripted import Fight, caster, character, foe, hero, monster


@pytest.mark.parametrize("spell", ["charm-person", "dominate-person", "hypnotic-pattern", "fear"])
def test_no_save_is_asked_of_one_whom_an_aura_keeps_safe(spell):
    mage = caster(0, 0, "charm-person", "dominate-person", "hypnotic-pattern", "fear", side="foes")
    fight = Fight({"zed": mage, "pal": character(5, 0, "paladin", 10), "ana": hero(6)})
    assert fight.do(f"zed cast {spell} at ana", d20=1).dice == []
    assert fight["ana"].conditions == []


def test_a_save_is_still_asked_against_what_else_the_thing_does():
    glare = {"range": 30, "save": "wis", "inflicts": ["frightened"]}
    powers = {
        "glare": glare,
        "scorch": glare | {"damage": "1d6"},
        "blast": glare | {"push": 5},
        "freeze": glare | {"inflicts": ["frightened", "paralyzed"]},
        "fumes": glare | {"inflicts": ["poisoned"]},
    }
    ana = hero(1, condition_immunities=["frightened", "poisoned"])
    fight = Fight({"orc": foe(0, abilities=powers), "ana": ana})
    asked = [x for x in powers if fight.do(f"gm force orc ability {x} at ana", d20=20).dice]
    assert asked == ["scorch", "blast", "freeze"]


def test_escape_gets_out_of_a_maze():
    fight = Fight({"zed": caster(0, 0, "maze"), "orc": foe(1)}).do(
        "zed cast maze at orc", "zed end"
    )
    assert fight.do("orc escape", d20=20)["orc"].conditions == []


def test_escape_pulls_off_what_has_fastened_on():
    fight = Fight({"mantle": monster(0, 0, "darkmantle"), "ana": hero(1)})
    fight.do("mantle crush ana", "mantle end", d20=15)
    assert "latched-onto" in fight.do("ana escape", d20=12)["ana"].conditions
    assert fight.until_turn_of("ana").do("ana escape", d20=13)["ana"].conditions == []
    assert "held by nothing" in fight.until_turn_of("ana").refused("ana escape").message


def test_a_weapon_is_a_verb():
    fight = Fight({"toad": monster(0, 0, "giant-toad"), "ana": hero(2)})
    fight.do("toad bite at ana", d20=15).until_turn_of("toad").do("toad swallow ana", d20=15)
    assert "swallowed" in fight["ana"].conditions


def test_a_spell_that_ends_at_will_is_dismissed_for_no_action():
    fight = Fight({"zed": caster(0, 0, "meld-into-stone", "blur"), "orc": foe(9)})
    for spell in ("meld-into-stone", "blur"):
        assert fight.do(f"zed cast {spell}")["zed"].conditions
        assert fight.do(f"zed dismiss {spell}")["zed"].conditions == []
        fight.until_turn_of("zed")


@pytest.mark.parametrize(
    ("how", "dice"), [(" with panicked", "2d20"), (" with sickened", "1d20"), ("", "1d20")]
)
def test_courage_helps_only_against_the_choice_that_frightens(how, dice):
    fight = Fight({"zed": caster(0, 0, "eyebite"), "orc": foe(1, features=["brave"])})
    assert fight.do(f"zed cast eyebite at orc{how}", d20=20).dice == [dice]


@pytest.mark.parametrize("kind", ["werewolf-wolf", "wererat-hybrid", "vampire-bat"])
def test_moonbeam_forces_a_shapechanger_into_its_own_form(kind):
    beast = monster(5, 5, kind, reactions={"default": "never"})
    fight = Fight({"zed": caster(0, 0, "moonbeam"), "were": beast})
    fight.do("zed cast moonbeam at 5,5", "zed end", d20=1)
    assert fight.dice[0] == "2d20"
    (form,) = [
        name for name in fight["were"].conditions if name.endswith("-form") and "true" not in name
    ]
    assert form.endswith(("human-form", "vampire-form"))
    assert form in fight.do("were shapechanger")["were"].conditions


@pytest.mark.parametrize(("kind", "shape"), [("succubus-incubus", ""), ("imp", " with rat")])
def test_a_shape_with_no_wings_does_not_fly(kind, shape):
    fight = Fight({"fiend": monster(0, 0, kind), "ana": hero(9)}).do(f"fiend shapechanger{shape}")
    assert "cannot fly" in fight.refused("fiend move to 1,1 height 10").message
    fight.until_turn_of("fiend").do(f"fiend shapechanger{shape and ' with own'}")
    assert "height 10" in fight.do("fiend move to 1,1 height 10").log


def test_a_wisp_dims_its_light_and_hides_it():
    cast = {"wisp": monster(0, 0, "will-o-wisp"), "orc": foe(5), "ana": hero(20)}
    fight = Fight(cast, light="dark")

    def is_lit():
        return bool(fight.game.view("ana").state["creatures"].get("orc", {}).get("at"))

    assert is_lit()
    fight.do("wisp invisibility")
    assert not is_lit()
    fight.do("wisp drop-concentration")
    assert is_lit()
    fight.do("wisp variable-illumination level 2")
    assert not is_lit()


def test_holy_water_ends_the_poison_of_spores():
    bo = hero(3, 1, items=["holy-water"])
    fight = Fight({"vrock": monster(0, 0, "vrock"), "bo": bo, "ana": hero(2)})
    fight.do("vrock spores", "vrock end", d20=2).do("bo use holy-water at ana")
    assert (fight.dice, fight["ana"].conditions) == ([], [])
    assert "holy-water" not in fight["bo"].items


def test_treading_carefully_is_offered_once_there_is_something_to_tread_on():
    fight = Fight({"ana": hero(0, items=["caltrops"]), "orc": foe(3)})

    def is_offered():
        return any(x.action == "tread-carefully" for x in fight.game.prompt.options)

    assert not is_offered()
    fight.do("ana use caltrops at 1,0", "ana end")
    assert is_offered()
    assert fight.do("orc move to 1,0", d20=20).dice == ["1d20"]
