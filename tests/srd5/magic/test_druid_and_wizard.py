"""The druid's features and the wizard's."""

import pytest
from scripted import SLOTS, Fight, caster, character, foe, hero, monster

import turnwright


def druid(level, *features, **keys):
    stats = {"wis": 18, "pb": 3, "druid-level": level}
    keys = {"spells": ["cure-wounds", "spike-growth"], "resources": SLOTS} | keys
    return hero(0, features=["wild-shape", *features], stats=stats, **keys)


def wizard(level, feature, *spells):
    stats = {"int": 18, "pb": 3, "wizard-level": level}
    return caster(0, 0, *spells, features=[feature], stats=stats)


@pytest.mark.parametrize(
    ("level", "default", "allowed", "refused"),
    [
        (2, 11, ["panther"], ["black-bear", "giant-frog", "owl", "goblin"]),
        (4, 19, ["crocodile"], ["brown-bear", "owl", "swarm-of-rats"]),
        (8, 34, ["giant-eagle"], ["polar-bear"]),
    ],
)
def test_the_shapes_of_each_level(level, default, allowed, refused):
    fight = Fight({"dru": druid(level), "orc": foe(5)})
    shapes = [x for x in allowed + refused if not fight.game.check(f"dru wild-shape {x}")]
    assert (shapes, fight.do("dru wild-shape")["dru"].hp) == (allowed, default)


def test_a_shape_keeps_the_mind_and_passes_on_damage():
    dru = druid(10, "natures-ward", saves=["wis"], skills=["perception"])
    fight = Fight({"dru": dru, "orc": foe(1)}).do("dru wild-shape wolf")
    assert (fight["dru"].stats["wis"], fight["dru"].stats["dex"]) == (18, 15)
    assert "17 against" in fight.do("gm save dru wis mark 5").log
    assert "17 against" in fight.do("gm check dru wis perception mark 5").log
    assert "shape" in fight.until_turn_of("dru").refused("dru cast cure-wounds").message
    assert "bite" in fight.do("dru attack orc").log
    fight.do("gm damage dru 15")
    assert (fight.lost("dru"), fight["dru"].resources["wild-shape"]) == (4, 1)
    assert not fight.until_turn_of("dru").game.check("dru cast cure-wounds")


def test_a_shape_ends_by_choice_or_in_time_and_comes_back_with_a_rest():
    fight = Fight({"dru": druid(4)}).do("dru wild-shape", "dru revert", "dru wild-shape cat")
    assert fight.refused("dru wild-shape").code == "no-budget"
    fight.do("gm rest short")
    assert (fight["dru"].hp, fight["dru"].resources["wild-shape"]) == (2, 2)
    assert fight.do("gm skip 1 h")["dru"].hp == 200


def test_a_shape_survives_a_save(tmp_path):
    encounter = {"rules": "srd5", "creatures": {"dru": druid(8) | {"at": None}}}
    game = turnwright.open(encounter, seed=1, save=tmp_path / "game")
    game.do("dru wild-shape giant eagle")
    state = game.state
    game.close()
    game = turnwright.resume(tmp_path / "game")
    assert game.state == state
    game.do("dru revert")
    assert game.creature("dru").hp == 200 and not game.check("dru cast cure-wounds")


def test_beast_spells_and_archdruid():
    spells = {name: {"tags": ["druid", name], "heal": 1} for name in ("verbal", "material")}
    fight = Fight({"dru": druid(18, "beast-spells", spells=spells)}).do(
        "dru wild-shape", "dru verbal"
    )
    fight.refused("dru material")
    fight = Fight({"dru": druid(20, "beast-spells", "archdruid", spells=spells)})
    fight.do(*["dru wild-shape"] * 3, "gm add dru silenced", "dru verbal", "dru material")


def test_natures_ward():
    glare = {"range": 60, "save": "wis", "mark": 30, "inflicts": ["charmed"]}
    bile = {"range": 60, "damage": 9, "type": "poison", "time": "free"}
    foes = {
        kind: foe(x, tags=[kind], abilities={"glare": glare, "bile": bile})
        for x, kind in [(2, "fey"), (3, "fiend")]
    }
    fight = Fight(foes | {"dru": druid(10, "natures-ward")})
    assert not fight.do("fey glare dru", "fey bile dru")["dru"].conditions
    assert fight.do("fey end", "fiend glare dru")["dru"].conditions == ["charmed"]
    assert fight.lost("dru") == 0


@pytest.mark.parametrize(
    ("save", "ana", "lost"), [(15, 1, [6, 0]), (14, 1, [0, 6]), (14, 5, [0, 0])]
)
def test_natures_sanctuary(save, ana, lost):
    cast = {
        "cat": foe(1, tags=["beast"]),
        "dru": druid(14, "natures-sanctuary"),
        "ana": hero(ana, 1),
    }
    fight = Fight(cast).do("cat attack dru", d20=[save, 10])
    assert [fight.lost("dru"), fight.lost("ana")] == lost


@pytest.mark.parametrize(
    ("who", "feature"),
    [
        (druid(7, "natural-recovery"), "natural-recovery"),
        (wizard(7, "arcane-recovery"), "arcane-recovery"),
    ],
)
def test_recovering_slots(who, feature):
    def rested():
        keys = {"resources": dict.fromkeys(SLOTS, 0), "max-resources": SLOTS}
        fight = Fight({"zed": who | keys})
        fight.refused(f"zed {feature}")
        assert feature in fight.do("gm rest short").log
        return fight

    def slots(fight):
        return [fight["zed"].resources[f"slot-{level}"] for level in (1, 2, 3, 4)]

    assert slots(rested().do(f"zed {feature}")) == [0, 0, 0, 1]
    fight = rested().do(f"zed {feature} level 1")
    fight.refused(f"zed {feature} level 4")
    assert slots(fight.do(f"zed {feature}")) == [1, 0, 1, 0]
    fight.do("gm rest short").refused(f"zed {feature}")


def test_sculpt_spells_spares_as_many_as_it_can():
    friends = {f"pal{n}": hero(n, 1) for n in (1, 2, 3)} | {"pal4": hero(2, 0)}
    blast = {"tags": ["evocation"], "level": 1, "area": "20 ft sphere", "range": 60}
    blast |= {"save": "dex", "mark": 30, "damage": 8, "half": True, "time": "free"}
    zed = wizard(2, "sculpt-spells") | {"spells": {"blast": blast}, "at": [12, 0]}
    fight = Fight({"zed": zed, **friends, "orc": foe(1)}).do("zed blast 2,1", "zed blast 2,1")
    assert [fight.lost(who) for who in [*friends, "orc"]] == [0, 0, 16, 16, 16]
    assert not fight.offered


def test_potent_cantrip():
    fight = Fight({"zed": wizard(6, "potent-cantrip", "poison-spray"), "orc": foe(1)})
    assert fight.do("zed cast poison-spray at orc", d20=20, face=8).lost("orc") == 4


def test_empowered_evocation_adds_to_one_roll():
    fight = Fight({"zed": wizard(10, "empowered-evocation", "scorching-ray"), "orc": foe(5)})
    assert fight.do("zed cast scorching-ray at orc").lost("orc") == 3 * 6 + 4


def test_overchannel():
    zed = wizard(14, "overchannel", "fireball") | {"immunities": ["fire", "necrotic"]}
    fight = Fight({"zed": zed, "orc": foe(9)})
    fight.refused("zed overchannel fireball at orc level 6")
    for strain in ([], ["6d12"], ["9d12"]):
        assert fight.do("zed overchannel fireball at orc", d20=1).dice == ["1d20", *strain]
        fight.until_turn_of("zed")
    assert (fight.lost("orc"), fight.lost("zed")) == (3 * 48, 45)


def test_spell_mastery():
    spells = "magic-missile", "false-life", "scorching-ray"
    fight = Fight({"zed": wizard(18, "spell-mastery", *spells), "bo": hero(1)})
    fight.do(
        "zed magic-missile bo",
        "zed scorching-ray bo",
        "zed false-life",
        "zed magic-missile bo level 3",
    )
    assert [fight["zed"].resources[f"slot-{n}"] for n in (1, 2, 3)] == [3, 4, 3]
    assert (
        fight.do("zed spell-mastery false-life", "zed false-life")["zed"].resources["slot-1"] == 3
    )


def test_signature_spells():
    fight = Fight({"zed": wizard(20, "signature-spell", "fireball", "lightning-bolt")})
    fight.do("zed fireball 9,9", "zed lightning-bolt 9,0", "zed fireball 9,9")
    assert fight.do("gm rest short", "zed fireball 9,9")["zed"].resources["slot-3"] == 3


def test_bots_play_a_druid():
    creatures = {"dru": character(0, 0, "druid", 5, spells=[]), "orc": monster(1, 0, "ogre")}
    encounter = {"rules": "srd5", "map": ["." * 8] * 4, "creatures": creatures}
    result = turnwright.simulate(encounter, fights=4, seed=1, workers=1).as_data()
    assert result["actions"]["wild-shape"]["taken"] > 0 and not result["draws"]
