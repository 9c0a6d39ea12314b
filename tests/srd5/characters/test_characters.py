"""Making characters, overriding what they are given, and changing them in play."""

import pytest
from scripted import Fight, character, foe

import turnwright


def start(kind="fighter", level=5, **keys):
    return Fight({"ana": character(0, 0, kind, level, **keys), "orc": foe(1)})


def shown(fight, key, who="ana"):
    return fight.game.state["creatures"][who].get(key, [])


def slots(c):
    return [c.resources.get(f"slot-{n}", 0) for n in range(1, 6)]


@pytest.mark.parametrize(
    ("keys", "place", "cause"),
    [
        ("class: fighter, level: 21", "21", "from 1 to 20"),
        ("class: figther", "figther", 'Did you mean "fighter"'),
        ("class: adventurer", "adventurer", "unknown class"),
        ("class: fighter, subclass: champoin", "champoin", 'Did you mean "champion"'),
        ("class: fighter, subclass: thief", "thief", "unknown fighter subclass"),
        ("level: 3", "level", 'goes with a "class"'),
        ("class: {fighter: 3}, level: 4", "4", "come to 3, not 4"),
        ("class: {fighter: 13, rogue: 8}", "{fighter", "come to 21"),
        ("class: [fighter, rogue]", "[fighter", "names with their levels"),
        ("class: fighter, race: hobbit", "hobbit", "unknown race"),
        ("class: fighter, feats: [graplr]", "graplr", "unknown feature"),
        ("class: fighter, best-scores: [luck]", "luck", "unknown score"),
        ("class: fighter, without: [secnd-wind]", "secnd", 'Did you mean "second-wind"'),
        ("class: rogue, expertise: [stelth]", "stelth", 'Did you mean "stealth"'),
    ],
)
def test_a_mistake_has_its_place(tmp_path, keys, place, cause):
    line = f"  ana: {{{keys}}}"
    (path := tmp_path / "e.yaml").write_text(f"rules: srd5\ncreatures:\n{line}\n")
    with pytest.raises(turnwright.InvalidFile, match=cause) as caught:
        turnwright.open(path)
    (mistake,) = caught.value.mistakes
    assert (mistake.line, mistake.column) == (3, line.index(place) + 1)


def test_rules_with_no_classes_say_so():
    with pytest.raises(turnwright.InvalidFile, match="have no classes"):
        turnwright.open({"rules": "psr", "creatures": {"ana": {"class": "fighter"}}})


def test_names_are_in_any_case_and_a_hero_is_shown_as_what_it_is():
    fight = start("Fighter", race="Hill Dwarf", subclass="Champion")
    assert shown(fight, "character") == "hill-dwarf fighter 5 (champion)"
    assert shown(start(level=2), "character") == "fighter 2"


def test_help_lists_the_options_and_a_sheet_no_plumbing():
    fight = start("wizard", 1)
    assert "fighting-style-archery" in fight.do("help fighter").log
    assert not {"adventurer", "spell-slots"} & set(shown(fight, "features"))


def test_what_is_given_wins():
    fight = start(
        stats={"con": 8}, defense=11, speed=5, saves={"str": 9}, skills=["arcana"], race="dwarf"
    )
    ana = fight["ana"]
    assert (ana.max_hp, ana.stats["con"], ana.stats["defense"], ana.stats["speed"]) == (
        29,
        8,
        11,
        5,
    )
    assert "athletics" not in shown(fight, "skills")
    assert ": 19" in fight.do("gm save ana str").log
    assert start(hp=7)["ana"].max_hp == 7


def test_gear_suits_the_scores_and_gives_way():
    assert start(best_scores=["dex"])["ana"].items == [
        "rapier",
        "dart",
        "studded-leather-armor",
        "shield",
    ]
    assert start(attacks=["maul"], items=["torch"])["ana"].items == ["maul", "torch", "chain-mail"]
    assert start(items=["hide-armor"])["ana"].items == ["hide-armor", "longsword", "javelin"]
    assert start(without=["shield"])["ana"].items == ["longsword", "javelin", "chain-mail"]


def test_a_listed_style_replaces_one_pick_and_a_granted_one_replaces_none():
    def styles(fight):
        return [x.removeprefix("fighting-style-") for x in shown(fight, "features") if "style" in x]

    assert styles(start(features=["archery"])) == ["archery"]
    assert styles(start(level=10, features=["dueling"])) == ["defense", "dueling"]
    fight = start().do("gm grant ana archery")
    assert styles(fight) == ["archery", "defense"]
    assert styles(fight.do("gm revoke ana archery")) == ["defense"]


def test_a_class_feature_can_be_revoked_and_granted_again():
    fight = start("barbarian").do("gm revoke ana rage")
    assert "rage" not in [*shown(fight, "features"), *fight["ana"].resources]
    assert fight.do("gm grant ana rage")["ana"].resources["rage"] == 3


def test_a_feat_takes_the_place_of_an_improvement():
    fight = start(level=4, feats=["grappler"])
    assert (fight["ana"].stats["str"], "grappler" in shown(fight, "features")) == (15, True)


def test_listed_spells_replace_the_picks_but_not_the_domains():
    assert set(shown(start("cleric", 1, spells=["bane"]), "spells")) == {
        "bane",
        "bless",
        "cure-wounds",
    }


def test_expertise_doubles_the_bonus():
    fight = start("rogue", 1, stats={"dex": 10, "int": 10}, skills=["stealth", "arcana", "history"])
    assert ": 14" in fight.do("gm check ana dex stealth").log
    assert ": 12" in fight.do("gm check ana int history").log


@pytest.mark.parametrize(
    ("classes", "had"),
    [
        ({"ranger": 4, "wizard": 3}, [4, 3, 2, 0, 0]),
        ({"paladin": 5, "fighter": 2}, [4, 2, 0, 0, 0]),
        ({"paladin": 5, "sorcerer": 1}, [4, 2, 0, 0, 0]),
        ({"paladin": 3, "sorcerer": 1}, [3, 0, 0, 0, 0]),
        ({"wizard": 3, "warlock": 3}, [4, 4, 0, 0, 0]),
    ],
)
def test_the_slots_of_several_classes(classes, had):
    assert slots(start(classes, None)["ana"]) == had


def test_a_short_rest_gives_back_only_the_pacts_slots():
    fight = start({"wizard": 3, "warlock": 3}, None, resources={"slot-1": 0, "slot-2": 0})
    assert slots(fight.do("gm explore", "gm rest short")["ana"]) == [0, 2, 0, 0, 0]
    assert slots(fight.do("gm rest long")["ana"]) == [4, 4, 0, 0, 0]


def test_each_class_casts_by_its_own_score():
    scores = {"int": 12, "wis": 16, "cha": 20}
    fight = start(
        {"wizard": 1, "cleric": 1}, None, stats=scores, spells=["shocking-grasp", "inflict-wounds"]
    )
    assert ": 13 against" in fight.do("ana cast shocking-grasp at orc").log
    assert ": 15 against" in fight.until_turn_of("ana").do("ana cast inflict-wounds at orc").log


def test_a_later_class_gives_less_and_extra_attack_does_not_add_up():
    fight = start({"wizard": 1, "fighter": 5, "paladin": 5}, None, stats={"con": 10, "str": 10})
    assert fight["ana"].max_hp == 6 + 60
    assert ": 10" in fight.do("gm save ana str").log
    fight.do("ana attack orc", "ana attack orc", d20=1).refused("ana attack orc")


def test_hit_dice_of_two_sizes():
    fight = start({"wizard": 1, "barbarian": 2}, None).do(
        "gm set ana hp 1", "gm explore", "gm rest short"
    )
    assert fight.do(*["ana spend-hit-die"] * 3, face=1).dice == ["1d12", "1d12", "1d6"]
    fight.refused("ana spend-hit-die")


def test_levelling_up_keeps_wounds_and_what_is_spent():
    fight = start("wizard", 4).do("gm damage ana 5", "ana cast magic-missile at orc")
    before = fight.game.state
    fight.do("gm set ana level 5")
    fresh = start("wizard", 5)
    assert (fight.lost("ana"), fight["ana"].max_hp, slots(fight["ana"])) == (5, 32, [3, 3, 2, 0, 0])
    for key in ("spells", "features", "stats"):
        assert sorted(shown(fight, key)) == sorted(shown(fresh, key))
    assert fight.do("undo").game.state == before
    assert slots(fight.do("redo", "gm set ana level 1")["ana"]) == [1, 0, 0, 0, 0]
    assert "fireball" not in shown(fight, "spells")


def test_its_own_spells_stay_and_its_own_hit_points_rise():
    fight = start("wizard", 4, spells=["fire-bolt"], hp=30).do("gm set ana level 5")
    assert (shown(fight, "spells"), fight["ana"].hp, fight["ana"].max_hp) == (["fire-bolt"], 36, 36)


def test_taking_a_second_class_and_changing_class():
    fight = start(subclass="champion")
    scores = fight["ana"].stats
    assert fight.do("gm set ana class.wizard 1")["ana"].stats == scores
    assert (fight["ana"].max_hp, slots(fight["ana"])[0]) == (50, 2)
    assert "class.fighter" in fight.refused("gm set ana level 7").message
    assert shown(fight.do("gm set ana class rogue"), "character") == "rogue 6 (thief)"
    assert ("slot-1" in fight["ana"].resources, shown(fight, "spells")) == (False, [])


def test_spawning_one_and_its_like():
    fight = start().do("gm spawn bo class wizard level 3 race gnome", "gm spawn cy like bo")
    for key in ("character", "hp", "spells", "items", "resources"):
        assert shown(fight, key, "bo") == shown(fight, key, "cy") != []


def test_a_save_and_the_next_encounter_keep_it_whole(tmp_path):
    def encounter(level):
        zed = {"side": "party", "class": "wizard", "level": level, "race": "high-elf"}
        return {
            "rules": "srd5",
            "order": ["zed", "orc"],
            "creatures": {"zed": zed, "orc": {"hp": 99}},
        }

    game = turnwright.open(encounter(3), seed=1, save=tmp_path / "one.db")
    for command in ("gm set zed level 4", "zed cast magic-missile at orc", "gm damage zed 3"):
        game.do(command)
    assert turnwright.resume(tmp_path / "one.db").state == game.state
    was = game.state["creatures"]["zed"]
    alone = {"rules": "srd5", "creatures": {"orc": {"hp": 9}}}
    for onward in (encounter(3), alone):
        now = turnwright.open(onward, party=game).state["creatures"]["zed"]
        assert [now[key] for key in ("hp", "resources", "spells", "stats")] == [
            was[key] for key in ("hp", "resources", "spells", "stats")
        ]
    zed = turnwright.open(encounter(5), party=game).creature("zed")
    assert (zed.hp, zed.max_hp, slots(zed)) == (29, 32, [3, 3, 2, 0, 0])


def test_a_level_is_not_changed_in_another_form():
    fight = start("druid", 4).do("ana wild-shape as wolf")
    assert "another form" in fight.refused("gm set ana level 5").message
