"""The steps that an import is written in mean what its short keys do."""

import json

import pytest
from statblocks.blocks import BITE, from_json, from_text, monster, named, only
from statblocks.trial import DUMMIES, trial
from tabletop import fighter

import turnwright

SWING = "Melee Weapon Attack: +14 to hit, reach 5 ft., one target. Hit: 3 (1d6) slashing damage"
SAVE = "must succeed on a DC 13 Constitution saving throw or be"
REPEAT = (
    "The target can repeat the saving throw at the end of each of its turns, ending the effect on"
    " itself on a success."
)
GAZE = "The newt targets one creature it can see within 30 feet of it. The target"
ACTIONS = {
    "venom": f"{SWING}, and the target must make a DC 11 Constitution saving throw, taking 18 (4d8)"
    " poison damage on a failed save, or half as much damage on a successful one. If the poison"
    " damage reduces the target to 0 hit points, the target is stable but poisoned for 1 hour, even"
    " after regaining hit points, and is paralyzed while poisoned in this way.",
    "numbing": f"{SWING}. If the target is a creature other than an elf or undead, it {SAVE}"
    f" paralyzed for 1 minute. {REPEAT}",
    "coils": f"{SWING}. If the target is Large or smaller, it is grappled (escape DC 13). Until"
    " this grapple ends, the target is restrained and takes 3 (1d6) fire damage at the start of"
    " each of its turns.",
    "stoning": f"{SWING}, and the target {SAVE} restrained. The target must repeat the saving throw"
    " at the end of its next turn. On a success, the effect ends. On a failure, the target is"
    " petrified for 24 hours.",
    "sleep": f"{SWING}, and the target {SAVE} poisoned for 1 hour. Until this poison ends, the"
    " target is unconscious. Another creature can use an action to shake the target awake.",
    "dread": f"{GAZE} {SAVE} frightened for 1 minute. {REPEAT} If a target's saving throw is"
    " successful or the effect ends for it, the target is immune to the gaze for 24 hours.",
    "glare": f"{GAZE} {SAVE} frightened until the end of the newt's next turn. If the target fails"
    " the saving throw by 5 or more, it is also paralyzed for the same duration.",
    "gust": f"{GAZE} {SAVE} pushed 10 feet away and knocked prone.",
}


@pytest.mark.parametrize("name", ACTIONS)
def test_steps_play_as_the_short_keys_do(name):
    imported = from_json(monster(actions=named({name: ACTIONS[name]})))
    long, short = only(imported), imported.suited("newt", steps=(), changes={})
    assert "ruling" not in str(long) and "inflicts" not in str(long) and "inflicts" in str(short)
    hardest = {"venom": "frail", "numbing": "undead", "coils": "huge"}.get(name, "weak")
    for seed, dummy in enumerate([DUMMIES[hardest], DUMMIES["middling"]]):
        assert trial(long, name, dummy, seed) == trial(short, name, dummy, seed)


def facing(table, tmp_path, rules="srd5", newt=None, ana=None, **block):
    path = tmp_path / "newt.json"
    path.write_text(json.dumps(monster(hit_points=40, **block)))
    creatures = {
        "newt": {"from": str(path), "at": [2, 1]} | (newt or {}),
        "ana": fighter("party", (1, 1), **(ana or {})),
        "bo": fighter("party", (6, 1)),
    }
    return table.start(rules, creatures)


def test_an_encounter_can_change_a_short_key(table, tmp_path):
    harder = {"attacks": {"bite": {"then": {"save": "str", "mark": 18, "inflicts": ["stunned"]}}}}
    facing(table, tmp_path, newt=harder, actions=named({"Bite": BITE}))
    table.play("newt attack ana", "roll 15", "roll 1", "roll 17")
    assert (table.ana.conditions, table.asked) == (["stunned"], "turn newt")


def test_a_game_without_the_steps_gets_short_keys(table, tmp_path):
    game = facing(table, tmp_path, "threat", actions=named({"Jab": f"{SWING}, and it is prone."}))
    assert any("the target is prone" in event.text.lower() for event in game.do("help jab"))


def test_braces_in_a_reminder_stay_text(table, tmp_path):
    text = f"{SWING}, and the target {SAVE} cursed. The curse {{of newts}} lasts 3 days."
    game = facing(table, tmp_path, actions=named({"Jab": text}))
    table.play("newt attack ana", "roll 15", "roll 1")
    assert any("(of newts) lasts" in event.text for event in game.do("roll 2"))


def test_a_ruling_comes_after_the_steps(table, tmp_path):
    facing(table, tmp_path, actions=named({"Jab": f"{SWING}, and it is poisoned. It hums 2 bars."}))
    table.play("newt attack ana", "roll 15", "roll 1")
    assert (table.ana.conditions, table.asked) == (["poisoned"], "ruling")


REGENERATION = (
    "The newt regains 5 hit points at the start of its turn. If the newt takes acid or fire damage,"
    " this trait doesn't function at the start of the newt's next turn."
)


@pytest.mark.parametrize(
    ("blow", "regained"),
    [
        ({"damage": 12, "type": "fire"}, 0),
        ({"damage": 12, "type": "cold"}, 5),
        ({"damage": 10, "type": "cold", "extra": [{"damage": 2, "type": "acid"}]}, 0),
        ({"damage": 10, "type": "cold", "on hit": [{"damage": 2, "type": "fire"}]}, 0),
    ],
)
def test_some_damage_stops_regeneration_for_one_turn(table, tmp_path, blow, regained):
    ana = {"attacks": {"rod": {"bonus": 5} | blow}}
    facing(table, tmp_path, ana=ana, special_abilities=named({"Regeneration": REGENERATION}))
    table.play("newt end", "ana attack newt", "roll 15", "ana end", "bo end")
    assert table.newt.hp == 28 + regained
    table.play("newt end", "ana end", "bo end")
    assert table.newt.hp == 33 + regained


STENCH = (
    f"Any creature that starts its turn within 5 ft. of the newt {SAVE} poisoned until the start of"
    " its next turn. On a successful saving throw, the creature is immune to the newt's Stench for"
    " 24 hours."
)


@pytest.mark.parametrize("rules", ["srd5", "psr", "fourslot"])
def test_a_stench_works_by_itself_until_it_is_resisted(table, tmp_path, rules):
    facing(table, tmp_path, rules, special_abilities=named({"Stench": STENCH}))
    assert "by itself" in table.refused("newt ability stench").message
    table.play("newt end", "roll 12", "ana end", "bo end", "newt end", "roll 12")
    assert table.ana.conditions == ["poisoned"]
    table.play("ana end", "bo end", "newt end", "roll 13", "ana end", "bo end", "newt end")
    assert (table.ana.conditions, table.asked) == ([], "turn ana")


def test_an_aura_of_fire_burns_those_beside_it_and_those_who_strike(table, tmp_path):
    text = (
        "At the start of each of the newt's turns, each creature within 5 feet of it takes 3 fire"
        " damage. A creature that touches the newt or hits it with a melee attack while within 5"
        " feet of it takes 2 fire damage."
    )
    facing(table, tmp_path, special_abilities=named({"Fire Aura": text}))
    assert (table.newt.hp, table.ana.hp, table.bo.hp) == (40, 17, 20)
    table.play("newt end", "ana attack newt", "roll 20", "roll 1 1")
    assert (table.newt.hp, table.ana.hp) == (35, 15)


@pytest.mark.parametrize(("glows", "asked"), [(True, "roll 1d20"), (False, "roll 2d20")])
def test_a_creature_that_sheds_light_is_seen_in_the_dark(table, glows, asked):
    text = "The newt sheds bright light in a 10-foot radius and dim light for an additional 10 ft."
    newt = only(from_json(monster(special_abilities=named({"Glow": text} if glows else {}))))
    newt |= {"at": [2, 1], "senses": {"darkvision": 60}}
    table.start("srd5", {"ana": fighter("party", (1, 1)), "newt": newt}, light="dark")
    table.play("ana attack newt")
    assert table.asked == asked


def test_an_aura_that_is_half_understood_stays_a_note():
    made = only(
        from_json(monster(special_abilities=named({"Stench": f"{STENCH} It hums 2 bars."})))
    )
    assert list(made["notes"]) == ["stench"] and "abilities" not in made


@pytest.mark.parametrize("write", [json.dumps, lambda data: f"creatures: {data['creatures']}"])
def test_an_encounter_is_known_whatever_it_calls_defense(write):
    orc = {"hp": 9, "ac": 13, "stats": {"str": 16}, "attacks": {"axe": {"damage": "1d8"}}}
    text = write({"creatures": {"orc": orc}}).replace("creatures: {", "creatures:\n  {")
    made = from_text(text).creatures
    assert made == {"orc": {"name": "orc"} | orc}
    game = turnwright.open({"rules": "srd5", "creatures": made})
    assert game.creature("orc").stats["defense"] == 13
