"""Characters and 2024 monsters from Foundry, imported and played."""

import json

import pytest
from scripted import Fight, foe
from statblocks.foundry_documents import actor, calling, effect, item, part, spell

import turnwright
from turnwright.importers.statblocks import import_bytes
from turnwright.language.files.mistakes import InvalidFile

ONE_USE = {"targets": [{"type": "itemUses", "value": "1"}]}
BY_SPELL = {"ability": ["con"], "dc": {"calculation": "spellcasting"}}


def imported(document):
    result = import_bytes(json.dumps(document).encode(), "ana.json")
    return result.creatures["ana"], result.warnings


@pytest.fixture
def fight(tmp_path):
    def start(document, rules="srd52"):
        (tmp_path / "ana.json").write_text(json.dumps(document))
        ana = {"from": str(tmp_path / "ana.json"), "at": [0, 0]}
        return Fight({"ana": ana, "orc": foe(1)}, rules=rules)

    return start


def seen(fight, who="ana"):
    return fight.game.state["creatures"][who]


def cure(dice):
    return spell(
        "Cure Wounds",
        1,
        {"type": "heal", "healing": part(dice, 8, "healing", "@mod", dice)},
        feet=None,
    )


def test_a_character_has_its_own_numbers_and_nothing_by_default():
    race = item("Elf", "race", movement={"walk": 35}, senses={"ranges": {"darkvision": 60}})
    ana, warnings = imported(
        actor(calling("Cleric", 3, "2014", "full"), race, hp=7, spells={"spell1": {"value": 1}})
    )
    assert (ana["side"], ana["hp"], ana["max-hp"], ana["defense"]) == ("party", 7, 24, 12)
    assert (ana["speed"], ana["senses"], ana["saves"]) == (35, {"darkvision": 60}, {"wis": 5})
    assert ana["resources"] == {"slot-1": 1, "slot-2": 2}
    assert ana["max-resources"] == {"slot-1": 4, "slot-2": 2}
    assert not ana.keys() & {"spells", "attacks", "items"}
    assert warnings == []


@pytest.mark.parametrize("rules", ["srd5", "srd52"])
@pytest.mark.parametrize(("edition", "dice"), [("2014", 1), ("2024", 2)])
def test_a_spell_has_the_dice_of_its_own_edition(fight, rules, edition, dice):
    game = fight(actor(calling("Cleric", 3, edition, "full"), cure(dice), hp=1), rules)
    game.do("ana cast cure-wounds at ana level 2")
    assert seen(game)["hp"] == 1 + 2 * dice * 3 + 3


def test_the_files_dice_win_over_the_librarys(fight):
    bolt = spell("Fire Bolt", 0, {"type": "attack", "damage": {"parts": [part(3, 4, "cold")]}})
    game = fight(actor(calling("Wizard", 1, "2014", "full"), bolt), "srd5")
    game.do("ana cast fire-bolt at orc", d20=15)
    assert seen(game, "orc")["hp"] == 200 - 9


def test_a_spell_from_another_book_is_built_from_its_activity(fight):
    save = {"type": "save", "save": BY_SPELL, "effects": [{"_id": "effect"}]}
    save["damage"] = {"onSave": "none", "parts": [part(2, 6, "cold", grows=1)]}
    chill = effect(("attributes.ac.bonus", 2, "-2"), statuses=["blinded"])
    rime = spell("Rime", 1, save, effects=[chill], duration={"value": 1, "units": "minute"})
    game = fight(actor(calling("Artificer", 5, "2014", "artificer"), rime))
    game.do("ana cast rime at orc level 2", d20=13)
    orc = seen(game, "orc")
    assert (orc["hp"], orc["stats"]["defense"]) == (200 - 9, 10)
    assert "blinded" in orc["conditions"]


def test_an_unprepared_spell_cannot_be_cast(fight):
    game = fight(actor(calling("Cleric", 1, "2024", "full"), spell("Bless", 1, prepared=0)))
    with pytest.raises(turnwright.Refused):
        game.do("ana cast bless at ana")


def test_pact_slots_come_back_at_a_short_rest():
    ana, _ = imported(actor(calling("Warlock", 5, "2024", "pact"), spells={"pact": {"value": 0}}))
    assert (ana["resources"], ana["max-resources"], ana["regains"]) == (
        {"slot-3": 0},
        {"slot-3": 2},
        {"slot-3": 2},
    )


def test_a_feature_takes_its_dice_from_the_class_table_and_spends_anothers_uses(fight):
    scale = {"identifier": "flare", "scale": {"1": {"number": 1, "faces": 6}, "3": {"number": 2}}}
    cleric = calling(
        "Cleric", 3, "2024", advancement=[{"type": "ScaleValue", "configuration": scale}]
    )
    pool = item("Embers", "feat", uses={"max": "@prof", "spent": 1, "recovery": [{"period": "sr"}]})
    dice = {"custom": {"enabled": True, "formula": "@scale.cleric.flare + @abilities.wis.mod"}}
    cost = {"targets": [{"type": "itemUses", "value": "1", "target": "feat:embers"}]}
    flare = {
        "type": "damage",
        "activation": {"type": "bonus"},
        "consumption": cost,
        "damage": {"parts": [dice]},
    }
    game = fight(actor(cleric, pool, item("Flare", "feat", flare)))
    game.do("ana ability flare at orc")
    assert (seen(game, "orc")["hp"], seen(game)["resources"]["embers"]) == (200 - 9, 0)


@pytest.mark.parametrize(("attuned", "defense", "harm"), [(True, 13, 8), (False, 12, 5)])
def test_an_items_effects_count_while_it_is_attuned(fight, attuned, defense, harm):
    boon = effect(
        ("attributes.ac.bonus", 2, "1"), ("bonuses.mwak.damage", 2, "1d4[fire]"), transfer=True
    )
    cloak = item(
        "Cloak of Protection",
        "equipment",
        effects=[boon],
        equipped=True,
        attunement="required",
        attuned=attuned,
    )
    swing = {"type": "attack", "damage": {"includeBase": True}}
    mace = item(
        "Mace",
        "weapon",
        swing,
        type={"value": "simpleM"},
        damage={"base": part(1, 6, "bludgeoning")},
    )
    game = fight(actor(calling("Cleric", 1, "2014"), cloak, mace), "srd5")
    game.do("ana attack orc", d20=8)
    assert (seen(game)["stats"]["defense"], seen(game, "orc")["hp"]) == (defense, 200 - harm)


def test_a_2024_feature_that_plays_as_in_2014_says_so():
    feats = item("Rage", "feat"), item("Protection", "feat")
    _, warnings = imported(actor(calling("Barbarian", 1, "2024"), *feats))
    assert [x.partition(";")[0] for x in warnings] == [
        "ana: fighting-style-protection plays as in 2014"
    ]


@pytest.mark.parametrize("formula", ["9**9**9", "1/0", "__import__('os')", "(" * 200, "@nothing"])
def test_a_formula_that_cannot_be_read_is_left_to_the_narrator(formula):
    odd = item("Odd", "feat", {"type": "utility", "consumption": ONE_USE}, uses={"max": formula})
    _, warnings = imported(actor(calling("Cleric", 1, "2024"), odd))
    assert "Odd is left to the narrator" in warnings[0]


def test_a_character_with_no_class_and_no_hit_points_is_refused():
    with pytest.raises(InvalidFile, match="no hit points"):
        imported(actor())


def test_an_update_keeps_wounds_and_spent_slots(fight, tmp_path):
    game = fight(actor(calling("Cleric", 2, "2024", "full"), cure(2), spell("Bane", 1)))
    game.do("ana cast cure-wounds at ana", "gm damage ana 5")
    before = seen(game)
    newer = actor(calling("Cleric", 3, "2024", "full"), cure(2), spell("Bless", 1), hp=24)
    (tmp_path / "new.json").write_text(json.dumps(newer))
    game.do(f'gm update ana from "{tmp_path / "new.json"}"')
    ana = seen(game)
    assert (ana["hp"], ana["max-hp"]) == (19, 24)
    assert (ana["resources"]["slot-1"], ana["resources"]["slot-2"]) == (3, 2)
    assert set(ana["spells"]) == {"cure-wounds", "bless"}
    game.game.undo()
    assert seen(game) == before


def test_a_2024_monster_has_numbers_in_place_of_commands():
    text = (
        "<p><em>Constitution Saving Throw:</em> DC [[lookup @save.dc.value activity=activity0]],"
        " each creature in a [[lookup @target.template.size]]-foot"
        " [[lookup @target.template.type capitalize]].</p><p>Failure: [[/damage average]] damage."
        "</p><p>Success: Half damage.</p>"
    )
    save = {"type": "save", "activation": {"type": "action"}, "save": BY_SPELL}
    save |= {
        "target": {"template": {"type": "cone", "size": 30}},
        "damage": {"parts": [part(4, 6, "fire")]},
    }
    swing = {"type": "attack", "activation": {"type": "action"}, "damage": {"includeBase": True}}
    line = {"value": "[[/attack extended]]. [[/damage average extended]]."}
    many = {"value": "The [[lookup @name lowercase]]{monster} makes two [[/item .Rend]] attacks."}
    cast = {
        "type": "cast",
        "activation": {"type": "bonus", "override": True},
        "consumption": ONE_USE,
    }
    copy = cure(2) | {"flags": {"dnd5e": {"cachedFor": ".Item.Mend.Activity.activity0"}}}
    monster = actor(
        item("Breath", "feat", save, description={"value": text}),
        item("Rend", "weapon", swing, description=line, damage={"base": part(1, 8, "slashing")}),
        item("Multiattack", "feat", {"activation": {"type": "action"}}, description=many),
        item("Mend", "feat", cast, uses={"max": "3", "recovery": [{"period": "day"}]}),
        copy,
        kind="npc",
        source={"rules": "2024"},
        details={"cr": 5},
        attributes={"hp": {"max": 50}, "init": {"bonus": "@prof * 2"}, "spellcasting": "wis"},
    )
    ana, _ = imported(monster)
    breath, mend = ana["abilities"]["breath"], ana["spells"]["cure-wounds"]
    assert (breath["mark"], breath["area"], breath["damage"]) == (14, "30 ft cone", "4d6")
    assert ana["abilities"]["multiattack"]["sequence"] == ["rend", "rend"]
    assert (mend["time"], mend["uses"], mend["heal"]) == ("bonus", 3, "(2 * chosen-level) d8 + 3")
    assert ana["stats"]["initiative"] == 8
    assert "@" not in json.dumps(ana)


def test_a_feature_is_not_taken_for_the_monsters_trait_of_its_name():
    dice = {"primary": {"label": "Grit", "value": 1, "max": 4, "sr": True}}
    cost = {"targets": [{"type": "attribute", "target": "resources.primary.value", "value": "1"}]}
    mend = {"type": "heal", "consumption": cost, "healing": part(1, 8, "healing")}
    ana, _ = imported(
        actor(calling("Fighter", 3, "2014"), item("Relentless", "feat", mend), resources=dice)
    )
    assert "relentless" not in ana["features"]
    assert (ana["abilities"]["relentless"]["cost"], ana["resources"]) == ({"grit": 1}, {"grit": 1})


def test_the_2024_sleep_takes_two_failed_saves(fight):
    save = {"type": "save", "save": BY_SPELL, "effects": [{"_id": "effect"}]}
    sleep = spell(
        "Sleep",
        1,
        save,
        effects=[effect(statuses=["incapacitated"])],
        duration={"value": 1, "units": "minute"},
    )
    game = fight(actor(calling("Wizard", 1, "2024", "full"), sleep))
    game.do("ana cast sleep at orc", d20=2)
    assert "unconscious" not in seen(game, "orc")["conditions"]
    game.until_turn_of("ana", d20=2)
    assert "unconscious" in seen(game, "orc")["conditions"]


def test_steady_aim_trades_movement_for_advantage(fight):
    game = fight(actor(calling("Rogue", 3, "2024"), item("Steady Aim", "feat")))
    assert game.do("ana ability steady-aim", "ana attack orc").dice[0] == "2d20"
    game.refused("ana move to 0,3")


def test_a_features_effect_changes_its_rolls(fight):
    boon = effect(("bonuses.abilities.save", 2, "1d4"), transfer=True)
    game = fight(actor(calling("Cleric", 1, "2024"), item("Favour", "feat", effects=[boon])))
    assert "1d4" in " ".join(game.do("gm save ana dex").dice)


def test_a_save_whose_wording_is_unknown_is_still_rolled(fight):
    save = {"type": "save", "activation": {"type": "action"}, "save": BY_SPELL}
    save |= {"range": {"value": 30, "units": "ft"}, "damage": {"parts": [part(4, 6, "fire")]}}
    odd = item("Unmaking", "feat", save, description={"value": "Woe betides a bystander."})
    sheet = {"source": {"rules": "2024"}, "attributes": {"hp": {"max": 50}}}
    game = fight(actor(odd, kind="npc", **sheet)).do("ana ability unmaking at orc", d20=2)
    assert (game.lost("orc"), len(game.rulings)) == (12, 1)


def test_an_update_keeps_overrides_and_follows_the_rest(tmp_path):
    def write(level):
        cleric = actor(calling("Cleric", level, "2024", "full"), cure(level))
        (tmp_path / "ana.json").write_text(json.dumps(cleric))

    write(2)
    ana = {"from": str(tmp_path / "ana.json"), "stats": {"str": 19}, "at": [0, 0]}
    ana["spells"] = {"cure-wounds": {"range": 30}}
    game = Fight({"ana": ana, "orc": foe(4)}, rules="srd52")
    game.do("gm set ana speed 45", "gm grant ana brave", "gm set ana spells.shield {}")
    for level in (3, 4):
        write(level)
        game.do(f'gm update ana from "{tmp_path / "ana.json"}"')
    now = seen(game)
    assert [now["stats"][x] for x in ("str", "speed", "wis")] == [19, 45, 16]
    assert (now["max-hp"], "brave" in now["features"], "shield" in now["spells"]) == (
        31,
        True,
        True,
    )
    assert game.do("ana cast cure-wounds at orc").dice == ["4d8"]


def lasting(fight, words, deed, **system):
    """A game with a spell that lasts a minute, and deals 2d6 at level 1 and 1d6 more a level."""
    deed = {"damage": {"onSave": "none", "parts": [part(2, 6, "cold", grows=1)]}} | deed
    system |= {"duration": {"value": 1, "units": "minute"}, "properties": ["concentration"]}
    rime = spell("Rime", 1, deed, description={"value": f"<p>{words}</p>"}, **system)
    return fight(actor(calling("Cleric", 5, "2024", "full"), rime))


@pytest.mark.parametrize(
    ("words", "lost"),
    [
        ("When the mist appears, each creature in it makes a saving throw. So does one that"
         " enters it or ends its turn there.", [9, 9, 18]),
        ("When a creature enters the mist for the first time on a turn or starts its turn there,"
         " it makes a saving throw.", [0, 9, 9]),
        ("Each creature in the mist makes a saving throw.", [9, 9, 9]),
    ],
)  # fmt: skip
def test_a_built_area_strikes_when_its_words_say(fight, words, lost):
    ball = {"template": {"type": "sphere", "size": 5}}
    game = lasting(fight, words, {"type": "save", "save": BY_SPELL}, target=ball)
    game.do("gm set orc at 5,0")
    commands = ("ana cast rime at 5,0 level 2", "ana end", "orc end")
    assert [game.do(each, d20=1).lost("orc") for each in commands] == lost
    assert game.do("ana drop-concentration").until_turn_of("ana", d20=1).lost("orc") == lost[-1]


def test_a_built_spell_is_used_again_at_its_level_while_it_lasts(fight):
    words = "On your later turns, you can take a Bonus Action to repeat the attack."
    game = lasting(fight, words, {"type": "attack", "attack": {"type": {"value": "ranged"}}})
    game.do("gm set orc at 5,0")
    assert game.refused("ana rime-again at orc")
    game.do("ana cast rime at orc level 3", d20=15).until_turn_of("ana")
    assert game.do("ana rime-again at orc", d20=15).dice == ["1d20", "4d6"]
    assert game.do("ana drop-concentration").until_turn_of("ana").refused("ana rime-again at orc")


def test_a_built_spell_hurts_each_turn_until_it_is_saved_against(fight):
    words = (
        "It takes 2d6 Cold damage. At the start of each of its turns, the target takes 2d6 Cold"
        " damage and then makes a saving throw, ending the spell on a success."
    )
    game = lasting(fight, words, {"type": "save", "save": BY_SPELL})
    assert game.do("ana cast rime at orc level 2", "ana end", d20=1).lost("orc") == 18
    assert game.until_turn_of("orc", d20=20).until_turn_of("orc").lost("orc") == 27


LATER = {"consumption": {"spellSlot": False}, "damage": {"parts": [part(2, 6, "fire", grows=1)]}}
MINUTE = {"duration": {"value": 1, "units": "minute"}}


def test_what_follows_from_a_spell_is_not_taken_for_its_casting():
    ward = spell("Ward", 1, {"type": "utility"}, {"type": "damage"} | LATER, **MINUTE)
    ana, _ = imported(actor(calling("Cleric", 5, "2024", "full"), ward))
    assert ("ruling" in ana["spells"]["ward"], "damage" in ana["spells"]["ward"]) == (True, False)


def test_a_spell_may_give_an_attack_while_it_lasts(fight):
    cut = {"type": "attack", "activation": {"type": "action", "override": True}} | LATER
    cast = {"activation": {"type": "bonus"}, "range": {"units": "self"}} | MINUTE
    blade = spell("Blade", 1, cut, {"type": "utility"}, **cast)
    game = fight(actor(calling("Druid", 5, "2024", "full"), blade))
    assert game.refused("ana blade-again at orc")
    assert game.do("ana cast blade level 2", "ana blade-again at orc").lost("orc") == 9


def test_a_reaction_to_damage_is_offered(fight):
    boom = {"type": "damage", "activation": {"type": "reaction"}, "consumption": ONE_USE}
    boom |= {"range": {"value": 60, "units": "ft"}, "damage": {"parts": [part(1, 8, "thunder")]}}
    words = {"value": "When you take damage from a creature, you can deal 1d8 Thunder damage."}
    thunder = item("Thunder", "feat", boom, description=words, uses={"max": "2"})
    game = fight(actor(calling("Fighter", 5, "2024"), thunder)).do("ana end")
    assert game.do("orc attack ana", take=["answer-the-harm"]).lost("orc") == 3


def test_a_monsters_references_and_advice_are_read_as_foundry_shows_them():
    words = (
        "<p>The fen drake explodes when it dies.</p><p>Dexterity Saving Throw: DC 12, each creature"
        " in a 10-foot. Emanation originating from the [[lookup @name lowercase]]{monster}.</p>"
        "<p>Failure: The target can't take a &amp;Reference[Bonus Action apply=false] or Reaction"
        ' until the end of its next turn.</p><section class="secret" id="a"><p>Foundry Note</p>'
        "<p>Apply the effect by hand.</p></section>"
    )
    burst = item("Burst", "feat", description={"value": words}, properties=["trait"])
    drake = actor(burst, kind="npc", source={"rules": "2024"}) | {"name": "Fen Drake"}
    drake["system"]["attributes"]["hp"] = {"value": 9, "max": 9}
    result = import_bytes(json.dumps(drake).encode(), "drake.json")
    assert result.coverage("fen-drake") == {"automated": ["burst"], "narrator": []}
