"""A thing's own steps: `on hit`, `on fail`, `each target`, and the steps `save` and `inflict`."""

import pytest
from tabletop import fighter

import turnwright
from turnwright.authoring.checking import load_rules
from turnwright.engine.steps.status import Apply
from turnwright.language.files.document import Report, from_data
from turnwright.language.rules.things import read_thing
from turnwright.model.sheets import ABILITY

POISON = {"save": "con", "mark": 12, "damage": "2d6", "type": "poison", "half": True}


def start(table, rules="srd5", orc=None, ana=None, **thing):
    """Ana has the thing, as a bite if it has a bonus and otherwise as a hex."""
    gear = {"abilities": {"hex": {"range": 60} | thing}}
    if "bonus" in thing:
        gear = {"attacks": {"bite": {"damage": "1d4", "tags": ["natural"]} | thing}}
    creatures = {
        "ana": fighter("party", (1, 1), **gear, **(ana or {})),
        "orc": fighter("foes", (2, 1), **(orc or {})),
        "imp": fighter("foes", (3, 1)),
    }
    return table.start(rules, creatures)


def hexed(table, *steps, **more):
    start(table, **{"each target": list(steps)}, **more)
    table.play("ana ability hex at orc")


def bitten(table, *steps, roll=15, damage="2", **more):
    start(table, bonus=5, **{"on hit": list(steps)}, **more)
    table.play("ana attack orc", f"roll {roll}", f"roll {damage}")


@pytest.mark.parametrize("rules", ["srd5", "psr", "fourslot"])
@pytest.mark.parametrize(("save", "taken"), [(11, 7), (12, 3)])
def test_a_bite_can_call_for_a_save_against_damage(table, rules, save, taken):
    bitten(table, POISON, rules=rules)
    table.play(f"roll {save}", "roll 3 4")
    assert (table.orc.hp, table.asked) == (18 - taken, "turn ana")


def test_a_miss_runs_no_steps(table):
    start(table, bonus=5, **{"on hit": [POISON]})
    table.play("ana attack orc", "roll 2")
    assert (table.orc.hp, table.asked) == (20, "turn ana")


def test_a_blow_that_downs_calls_for_no_save(table):
    bitten(table, POISON, orc={"hp": 2})
    assert table.asked == "turn ana"


def test_a_saves_damage_has_its_own_type_and_no_part_in_a_critical_hit(table):
    extra = {"damage": "1d6", "doubled if": "critical"}
    bitten(table, POISON, extra, roll=20, damage="1 1", orc={"resistances": ["poison"]})
    table.play("roll 1", "roll 4 4")
    assert (table.orc.hp, table.asked) == (18 - 4, "roll 2d6")


def test_a_mark_can_use_the_users_scores(table):
    steps = {"save": "con", "mark": "8 + pb + str", "on fail": [{"damage": 1}]}
    hexed(table, steps, steps, ana={"stats": {"str": 16}})
    table.play("roll 13", "roll 12")
    assert table.orc.hp == 19


def test_saves_inside_and_after_each_other_keep_their_own_results(table):
    inner = {"save": "wis", "mark": 5, "on success": [{"damage": 1}]}
    outer = {"save": "con", "mark": 15, "on fail": [inner], "on fail by 5": [{"damage": 2}]}
    last = {"damage": 4, "if": "not saved and saved.total == 10"}
    hexed(table, outer | {"as": "saved"}, {"save": "dex", "mark": 5}, last)
    table.play("roll 10", "roll 19", "roll 18")
    assert table.orc.hp == 20 - 1 - 2 - 4


def test_short_keys_take_steps_for_either_outcome(table):
    steps = {"on fail": [{"inflict": "prone"}], "on success": [{"damage": 1}]}
    start(table, area="10 ft sphere", save="dex", mark=12, damage="2d6", half=True, **steps)
    table.play("ana ability hex at 4,1", "roll 3 3", "roll 11", "roll 12")
    assert [(c.hp, c.conditions) for c in (table.orc, table.imp)] == [(14, ["prone"]), (16, [])]


def test_all_save_against_one_roll_of_damage_which_evasion_halves(table):
    blast = {"all save": "dex", "mark": 12, "damage": "2d6", "half": True}
    start(table, area="10 ft sphere", do=[blast], orc={"features": ["evasion"]})
    table.play("ana ability hex at 4,1", "roll 4 4", "roll 11", "roll 11")
    assert (table.orc.hp, table.imp.hp, table.asked) == (16, 12, "turn ana")


def test_all_save_with_no_damage_deals_none(table):
    start(table, area="10 ft sphere", do=[{"all save": "dex", "on fail": [{"inflict": "prone"}]}])
    events = [table.game.do(c) for c in ("ana ability hex at 4,1", "roll 9", "roll 10")]
    assert (table.orc.conditions, table.imp.conditions) == (["prone"], [])
    assert [e.text for each in events for e in each if "damage" in e.text] == []


def test_one_who_has_saved_can_be_immune(table):
    hexed(table, {"save": "wis", "on success": [{"immune for": "24 h"}]}, time="free")
    table.play("roll 15", "ana ability hex at orc")
    assert table.asked == "turn ana"


def test_the_save_is_repeated_against_the_mark_that_was_failed(table):
    held = {"inflict": "poisoned", "for": "1 min", "repeat save": "con"}
    hexed(table, {"save": "con", "mark": 17, "on fail": [held]})
    table.play("roll 3", "end", "end", "roll 16", "end", "end")
    assert table.orc.conditions == ["poisoned"]
    table.play("end", "roll 17")
    assert table.orc.conditions == []


def test_a_second_failure_can_make_it_worse(table):
    stone = [{"clear": "restrained", "from": "target"}, {"inflict": "petrified"}]
    hexed(table, {"inflict": "restrained", "repeat save": "con", "on fail": stone})
    table.play("end", "end", "roll 9", "end", "end", "end")
    assert (table.orc.conditions, table.asked) == (["petrified"], "turn imp")


def test_each_inflict_of_one_thing_goes_its_own_way(table, tmp_path):
    hexed(
        table,
        {"inflict": "poisoned", "repeat save": "con", "mark": 10},
        {"inflict": "burning", "each turn": [{"damage": "1d4", "type": "fire"}]},
        {"inflict": "blinded", "until": "end of own next turn"},
        {"inflict": "charmed", "ends on": "damage"},
    )
    table.game.save(tmp_path / "game")
    table.game = turnwright.resume(tmp_path / "game")
    table.play("end", "roll 3")
    assert (table.orc.hp, table.orc.conditions) == (17, ["poisoned", "burning", "blinded"])
    table.play("end", "roll 10", "end", "end", "roll 2")
    assert (table.orc.hp, table.orc.conditions) == (15, ["burning"])
    table.game.close()


def test_a_time_runs_out(table):
    hexed(
        table, {"throw": "1d4", "as": "rounds"}, {"inflict": "blinded", "for": "rounds * 1 round"}
    )
    table.play("roll 2", *["end"] * 5)
    assert table.orc.conditions == ["blinded"]
    table.play("end")
    assert table.orc.conditions == []


@pytest.mark.parametrize("rules", ["srd5", "psr"])
def test_an_escape_ends_what_came_with_the_grapple_and_nothing_else(table, rules):
    grip = {"inflict": ["grappled", "restrained"], "escape": 14}
    bitten(table, grip, {"inflict": "deafened"}, rules=rules)
    table.play("end", "orc escape", "roll 13", "end", "end", "end")
    assert table.orc.conditions == ["grappled", "restrained", "deafened"]
    table.play("orc escape", "roll 14")
    assert table.orc.conditions == ["deafened"]


def test_a_web_is_escaped_with_strength(table):
    hexed(table, {"inflict": "restrained", "escape": 12})
    table.play("end", "orc escape", "roll 12")
    assert table.orc.conditions == []


def test_max_size_limits_what_is_inflicted(table):
    bitten(table, {"inflict": "grappled", "escape": 14}, **{"max-size": "small"})
    assert table.orc.conditions == []


def test_a_sleeper_is_shaken_awake_and_stays_poisoned(table):
    hexed(table, {"inflict": "poisoned"}, {"inflict": "unconscious", "ends on": ["shaken"]})
    table.play("end", "end", "imp wake orc")
    assert table.orc.conditions == ["poisoned", "prone"]
    assert "cannot be shaken" in table.refused("gm force imp wake orc").message


def test_an_attack_or_any_test_can_end_it(table):
    far = {"inflict": "deafened", "ends when": "not source within 10 ft of self"}
    hexed(table, {"inflict": "guarded", "ends on": ["attack"]}, far)
    table.play("end", "orc attack ana", "roll 1")
    assert table.orc.conditions == ["deafened"]
    table.play("gm set orc at 9,1")
    assert table.orc.conditions == []


@pytest.mark.parametrize("thing", [True, False])
def test_only_what_needs_concentration_ends_with_it(table, thing):
    held = {"inflict": "blinded"} | ({} if thing else {"concentration": True})
    lasting = {"inflict": "deafened"} | ({"concentration": False} if thing else {})
    hexed(table, held, lasting, concentration=thing)
    assert table.orc.conditions == ["blinded", "deafened"]
    table.play("gm damage ana 2", "roll 9")
    assert table.orc.conditions == ["deafened"]


@pytest.mark.parametrize(
    ("thing", "said"),
    [
        ({"on hit": [POISON]}, '"on hit" is for an attack'),
        ({"on fail": [{"damage": 1}]}, 'goes with a "save"'),
        ({"bonus": 5, "save": "con", "on success": ["stop"]}, 'goes with a "save"'),
        ({"bonus": 5, "each target": [POISON]}, 'go under "on hit"'),
        ({"each target": [POISON | {"type": "posion"}]}, 'unknown damage type "posion"'),
        ({"each target": [{"inflict": "prone", "ends on": "dmage"}]}, '"dmage"'),
        ({"each target": [{"inflict": "paralysed"}]}, 'unknown condition "paralysed"'),
    ],
)
def test_steps_that_could_never_work_are_a_mistake(table, thing, said):
    with pytest.raises(turnwright.InvalidFile, match=said):
        start(table, **thing)


def test_a_plain_inflict_needs_no_triggers():
    steps = [{"inflict": "grappled", "escape": 12}, {"inflict": "blinded", "for": "1 min"}]
    thing = from_data({"each target": steps}, "hex")
    spec = read_thing(load_rules("srd5"), Report(), "hex", ABILITY, thing)
    applied = [step for step in spec.blocks["each-target"].steps if isinstance(step, Apply)]
    assert [step.terms for step in applied if step.tie] == [None, None]


@pytest.mark.parametrize("rules", ["srd5", "threat"])
def test_a_bot_sees_what_a_bite_does(rules):
    stat = "con" if rules == "srd5" else "sdf"
    sting = {"bonus": 5, "damage": 1, "on hit": [{"save": stat, "mark": 30, "damage": "9d6"}]}
    attacks = {"claw": {"bonus": 5, "damage": "2d6"}, "sting": sting}
    attacks = {name: keys | {"tags": ["natural"]} for name, keys in attacks.items()}
    creatures = {"orc": fighter("foes", attacks=attacks), "ana": fighter("party", hp=200)}
    encounter = {"rules": rules, "order": list(creatures), "creatures": creatures}
    game = turnwright.open(encounter, seed=1, bots=["foes"])
    assert any("with sting" in event.text for event in game.log())


@pytest.mark.parametrize(("tags", "used"), [(["undead"], True), ([], False)])
def test_a_bot_uses_a_thing_only_on_the_kind_that_it_affects(tags, used):
    sear = {"range": 30, "affects": ["undead"], "damage": "9d6"}
    creatures = {
        "odo": fighter("foes", abilities={"sear": sear}),
        "ana": fighter("party", tags=tags),
    }
    encounter = {"rules": "srd5", "order": list(creatures), "creatures": creatures}
    game = turnwright.open(encounter, seed=1, bots=["foes"])
    assert ("Odo uses sear." in [event.text for event in game.log()]) == used


@pytest.mark.parametrize("rules", ["srd5", "psr", "fourslot"])
def test_the_short_key_mark_uses_the_users_scores_too(table, rules):
    ana, orc = {"stats": {"con": 20, "pb": 4}}, {"stats": {"con": 10, "pb": 2}}
    start(table, rules, orc, ana, save="con", mark="8 + pb + con", damage=3)
    table.play("ana ability hex at orc")
    assert "16 against 17" in table.game.do("roll 16")[0].text
