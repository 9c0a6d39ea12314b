"""Stat blocks in the wording of the 2024 books, read and then played."""

import textwrap

import pytest
from scripted import Fight, foe, hero
from statblocks.blocks import PASTED, action, from_json, from_text, only

HEAD = """\
Fen Drake
Large Dragon, Neutral
AC 15 Initiative +7 (17)
HP 100 (10d10 + 45)
Speed 30 ft., Fly 60 ft.
STR 18 +4 +4 DEX 12 +1 +4 CON 16 +3 +3
INT 10 +0 +0 WIS 12 +1 +1 CHA 16 +3 +3
CR 5 (XP 1,800; PB +3)
"""
REND = "Rend. Melee Attack Roll: +7, reach 5 ft. Hit: 11 (2d6 + 4) Slashing damage"
SPELLS = """\
Spellcasting. The drake casts one of the following spells, using Charisma as the spellcasting
ability (spell save DC 14):
At Will: Detect Magic, Magic Missile (level 2 version)
1/Day Each: Shatter, Long-strider
"""
LEGENDARY = "Legendary Actions\nLegendary Action Uses: 2 (3 in Lair). It can expend a use.\n"
ONE = "one creature the drake can see within 60 feet"
ONCE = "The drake can't take this action again until the start of its next turn."


def drake(body):
    imported = from_text(HEAD + body)
    assert imported.warnings == []
    assert imported.coverage("fen-drake")["narrator"] == []
    return only(imported)


def fight(body, apart=0, **others):
    creatures = {"it": drake(body) | {"at": [0, 0]}, "ana": hero(2 + apart), **others}
    return Fight(creatures, rules="srd52")


def test_the_head_and_the_limits_of_a_lair():
    made = drake(
        "Traits\nLegendary Resistance (3/Day, or 4/Day in Lair). If the drake fails a saving throw,"
        f" it can choose to succeed instead.\nActions\n{REND}.\n{LEGENDARY}"
        "Lash. The drake makes one Rend attack."
    )
    assert (made["stats"]["initiative"], made["stats"]["legendary"]) == (7, 2)
    assert (made["resources"], made["edition"]) == ({"legendary-resistance": 3}, 2024)
    assert list(made["abilities"]) == ["lash"]


def test_an_initiative_below_zero_and_a_sight_that_pierces_darkness():
    senses = "Senses Darkvision 120 ft. (unimpeded by magical Darkness); Passive Perception 11\nCR"
    imported = from_text(HEAD.replace("+7 (17)", "\u22121 (9)").replace("CR", senses))
    made = only(imported)
    assert (made["stats"]["initiative"], made["senses"]) == (-1, {"darkvision": 120})
    assert (made["features"], imported.warnings) == (["devils-sight"], [])


def test_an_attack_needs_no_label_for_its_hit():
    assert drake(f"Actions\n{REND.replace('Hit: ', '')}.")["attacks"]["rend"]["damage"] == "2d6+4"


def test_a_blast_can_be_made_from_afar_again_and_again():
    game = fight(
        "Actions\nMultiattack. The drake makes two attacks, using Rend or Burst in any combination."
        f"\n{REND}.\nBurst. Melee or Ranged Attack Roll: +7, reach 5 ft. or range 120 ft. Hit: 4"
        " (1d8) Force damage.",
        apart=9,
    )
    assert game.do(*["it attack ana with burst"] * 2).lost("ana") == 6


def test_a_charge_and_advantage_add_damage():
    game = fight(
        "Traits\nBloodied Fury. While Bloodied, the drake has Advantage on attack rolls.\nActions\n"
        f"{REND}, plus 2 (1d4) Fire damage if the attack roll had Advantage. If the target is a"
        " Large or smaller creature and the drake moved 20+ feet straight toward it immediately"
        " before the hit, the target takes an extra 3 (1d6) Slashing damage and has the Prone"
        " condition.",
        apart=4,
    )
    game.do("gm damage it 50", "it move to ana", "it attack ana")
    assert (game.lost("ana"), list(game["ana"].conditions)) == (16, ["prone"])


def test_a_hindrance_ends_when_the_text_says():
    game = fight(
        f"Actions\n{REND}, and the target has Disadvantage on the next attack roll it makes before"
        " the end of its next turn. If the target is a creature, its Speed decreases by 10 feet"
        " until the end of its next turn."
    ).do("it attack ana", "it end")
    assert game["ana"].budget["move"] == 20
    assert game.do("ana attack it").dice[0] == "2d20"
    assert not game.do("ana end")["ana"].conditions


@pytest.mark.parametrize(("second", "asleep"), [(2, True), (19, False)])
def test_a_second_failure(second, asleep):
    game = fight(
        "Actions\nSleep Breath. Constitution Saving Throw: DC 11, each creature in a 15-foot Cone."
        " Failure: The target has the Incapacitated condition until the end of its next turn, at"
        " which point it repeats the save. Second Failure: The target has the Unconscious condition"
        " for 1 minute. This effect ends for the target if it takes damage or a creature within 5"
        " feet of it takes an action to wake it."
    ).do("it ability sleep-breath at ana", d20=2)
    assert list(game["ana"].conditions) == ["incapacitated"]
    game.do("it end", d20=second).until_turn_of("it", d20=second)
    assert ("unconscious" in game["ana"].conditions) == asleep
    assert "incapacitated" not in game.do("gm damage ana 1")["ana"].conditions


def test_multiattack_and_legendary_actions_cast_spells():
    game = fight(
        "Actions\nMultiattack. The drake makes two Rend attacks. It can replace one attack with a"
        f" use of Spellcasting to cast Magic Missile (level 2 version).\n{REND}.\n{SPELLS}"
        f"{LEGENDARY}Darts. The drake uses Spellcasting to cast Magic Missile. {ONCE}"
    )
    assert game.do("it ability multiattack-2 at ana").lost("ana") == 10 + 16
    game.do("it end").do("ana end", take=["legendary darts at ana"])
    assert game.lost("ana") == 10 + 32
    assert game.do("it cast shatter at 4,0", d20=13).lost("ana") == 10 + 32 + 9


def test_a_pounce_closes_and_strikes():
    game = fight(
        f"Actions\n{REND}.\n{LEGENDARY}Pounce. The drake moves up to half its Speed, and it makes"
        " one Rend attack.",
        apart=3,
    )
    assert game.do("it end").do("ana end", take=["legendary pounce at ana"]).lost("ana") == 10


def test_the_spells_of_one_bonus_action_share_its_uses():
    game = fight(
        f"Actions\n{SPELLS}Bonus Actions\nAid (1/Day). The drake casts Bless or Cure Wounds, using"
        " the same spellcasting ability as Spellcasting."
    ).do("it cast bless at it")
    assert (game["it"].budget["bonus"], game["it"].budget["action"]) == (0, 1)
    assert game.until_turn_of("it").refused("it cast cure-wounds at it").code == "no-budget"


@pytest.mark.parametrize(
    ("reaction", "name", "losses"),
    [
        ("An attack roll hits the drake. Response: The drake uses Zap.", "answer-the-hit", (6, 3)),
        (
            "The drake is hit by a melee attack roll while holding a weapon. Response: The drake"
            " adds 3 to its AC against that attack, possibly causing it to miss. On a miss, the"
            " drake makes one Pike attack against the triggering creature if within range.",
            "riposte",
            (0, 10),
        ),
    ],
)
def test_a_reaction_is_offered_at_its_trigger(reaction, name, losses):
    game = fight(
        f"Actions\n{REND.replace('Rend', 'Pike')}.\nZap. Dexterity Saving Throw: DC 13, {ONE}."
        f" Failure: 3 (1d6) Fire damage.\nReactions\nAnswer. Trigger: {reaction}"
    )
    game.do("it end", "ana attack it", take=[name])
    assert (game.lost("it"), game.lost("ana")) == losses


def test_an_aura_burns_as_its_owners_turn_ends():
    game = fight(
        "Traits\nFire Aura. At the end of each of the drake's turns, each creature of the drake's"
        " choice in a 5-foot Emanation originating from the drake takes 5 (1d10) Fire damage."
        f"\nActions\n{REND}."
    )
    assert (game.lost("ana"), game.do("it end").lost("ana")) == (0, 3)


def test_a_swallow_is_a_save():
    game = fight(
        f"Actions\n{REND}. If the target is a Large or smaller creature, it has the Grappled"
        " condition (escape DC 14) from one of two claws.\nBonus Actions\nSwallow. Strength Saving"
        " Throw: DC 19, one Large or smaller creature Grappled by the drake (it can have up to"
        " three creatures swallowed at a time). Failure: The target is swallowed by the drake, and"
        " the Grappled condition ends. A swallowed creature has the Blinded and Restrained"
        " conditions, has Total Cover against attacks and other effects outside the drake, and"
        " takes 7 (2d6) Acid damage at the start of each of the drake's turns."
    ).do("it attack ana", "it ability swallow at ana")
    assert "swallowed" in game["ana"].conditions
    assert game.until_turn_of("it").lost("ana") == 16


def test_what_is_not_understood_is_a_ruling():
    odd = "The target is turned inside out until it makes an attack."
    made = only(from_text(f"{HEAD}Actions\n{REND}. {odd} The target has the Prone condition."))
    assert odd in made["attacks"]["rend"]["ruling"]
    assert "on hit" not in made["attacks"]["rend"]


def test_a_homebrewery_block_ends_at_its_braces():
    after = "## The Bog\nLore. The newts attack at dusk.\n"
    block = f"{{{{monster,frame\n{PASTED}}}}}\n{after}"
    assert list(from_text(block * 2).creatures.values()) == [only(from_text(PASTED))] * 2


def test_5etools_homebrew_is_read_and_a_copy_is_refused_by_name():
    bite = "{@atkr m} {@hit 4}, reach 5 ft. {@h}5 ({@damage 1d6 + 2}) Piercing damage, and the"
    newt = {
        "name": "Newt",
        "size": ["S"],
        "type": {"type": "beast"},
        "ac": [{"ac": 13, "from": ["hide"]}],
        "hp": {"average": 9, "formula": "2d6 + 2"},
        "speed": {"walk": 20, "fly": {"number": 40, "condition": "(hover)"}, "canHover": True},
        **dict.fromkeys(("str", "dex", "con", "int", "wis", "cha"), 12),
        "resist": ["acid", {"resist": ["slashing"], "note": "from nonmagical attacks"}],
        "cr": "1/4",
        "initiative": {"proficiency": 1},
        "action": [
            {
                "name": "Bite {@recharge 5}",
                "entries": [f"{bite} target has the {{@condition Prone|XPHB}} condition."],
            }
        ],
    }
    copy = {"name": "Old Newt", "_copy": {"name": "Newt"}}
    imported = from_json({"_meta": {}, "monster": [newt, copy], "spell": [{"name": "Zap"}]})
    made, (warning,) = only(imported), imported.warnings
    assert (made["size"], made["defense"], made["hp"], made["speeds"]) == (
        "small",
        13,
        9,
        {"fly": 40},
    )
    assert made["resistances"] == ["acid", "slashing unless magical"]
    assert (made["stats"]["initiative"], made["attacks"]["bite"]["recharge"]) == (3, 5)
    assert made["attacks"]["bite"]["on hit"] == [{"inflict": ["prone"]}]
    assert 'Old Newt: it is a 5etools copy of "Newt"' in warning


def test_a_legendary_spell_with_an_area_is_aimed_at_a_square():
    game = fight(f"Actions\n{SPELLS}{LEGENDARY}Boom. The drake uses Spellcasting to cast Shatter.")
    game.do("it end").do("ana end", take=["legendary boom at 4,0"])
    assert (game.lost("it"), game.lost("ana")) == (0, 9)


def test_failure_or_success_is_for_both():
    game = fight(
        f"Actions\nKiss. Wisdom Saving Throw: DC 13, {ONE}. Failure: 7 (2d6) Psychic damage."
        " Success: Half damage. Failure or Success: The target's Hit Point maximum decreases by an"
        " amount equal to the damage taken."
    ).do("it ability kiss at ana", d20=19)
    assert (game["ana"].max_hp, game["ana"].hp) == (197, 197)


def test_an_aura_of_authority_helps_its_owner_and_allies():
    game = fight(
        "Traits\nAura of Authority. While in a 10-foot Emanation originating from the drake, the"
        " drake and its allies have Advantage on attack rolls and saving throws, provided the drake"
        f" doesn't have the Incapacitated condition.\nActions\n{REND}.",
        imp=foe(3),
    )
    assert game.do("it attack ana").dice[0] == "2d20"
    assert game.do("it end", "ana attack it").dice[0] == "1d20"
    assert game.do("ana end", "imp attack ana").dice[0] == "2d20"


@pytest.mark.parametrize("width", range(30, 90, 7))
def test_wrapped_lines_read_the_same(width):
    body = (
        f"Actions\n{REND}.\n{SPELLS}Cold Breath. Dexterity Saving Throw: DC 14, each creature in a"
        " 30-foot-long, 5-foot-wide Line. Failure: 14 (4d6) Cold damage. Success: Half damage."
    )
    lines = (textwrap.fill(line, width, break_on_hyphens=False) for line in body.split("\n"))
    assert drake("\n".join(lines)) == drake(body)


@pytest.mark.parametrize("rules", ["psr", "fourslot", "d20"])
@pytest.mark.parametrize("pasted", [True, False])
def test_a_game_that_lacks_a_step_gets_a_ruling(rules, pasted, tmp_path):
    text = (
        f"{HEAD}Traits\nAura. At the end of each of the drake's turns, each creature in a 5-foot"
        " Emanation originating from the drake takes 5 (1d10) Fire damage.\nActions\n"
        f"{REND}, and the target gains 1 Exhaustion level.\n{SPELLS}"
        "Bonus Actions\nSlip. The drake takes the Disengage action."
    )
    (tmp_path / "drake.txt").write_text(text)
    it = only(from_text(text)) if pasted else {"from": str(tmp_path / "drake.txt")}
    game = Fight({"it": it | {"at": [0, 0]}, "ana": hero(2)}, rules=rules).do("it attack ana")
    assert game.lost("ana") == 10
    assert "Exhaustion" in game.rulings[0]


def test_the_pages_of_a_pdf_read_as_the_block_does():
    body = f"Actions\n{REND}, and the target has the Prone condition.\n{SPELLS}"
    paged = (HEAD + body).replace("STR", "262\nSystem Reference Document 5.2.1\nSTR")
    paged = paged.replace("Slashing", "Slash-\ning").replace("+7,", "+7 ,")
    paged = paged.replace("WIS 12 +1 +1", "WIS 12 +1 1").replace("the Prone", "the\nProne")
    first, _ = from_text(f"{paged}Fen Drakes\n{HEAD}Actions\n{REND}.").creatures.values()
    first["attacks"]["rend"]["text"] = first["attacks"]["rend"]["text"].replace(" ,", ",")
    assert first == drake(body)


def test_the_links_that_open5e_has_left_in_are_their_labels():
    hit = "Melee Attack Roll: +7, reach 5 ft. 5 Cold damage, and the drake gains 4 {}."
    linked = action(hit.format("Temporary Hit Points|XPHB|Temporary Hit Points"))
    assert linked == action(hit.format("Temporary Hit Points|XPHB"))
    assert "ruling" not in linked


def struck(reaction, take, d20=12, **more):
    """Ana hits a drake that has the reaction, for 4 a die."""
    game = fight(f"Actions\n{REND}.\nReactions\n{reaction}")
    game.do("it end")
    game.do("ana attack it", d20=d20, face=4, take=[take], **more)
    return game


HIT = "Trigger: The drake is hit by an attack roll. Response: The drake"


def test_a_reaction_may_take_something_off_a_hit():
    plain = struck(f"Shell. {HIT} halves the damage.", "nothing").lost("it")
    assert struck(f"Shell. {HIT} halves the damage.", "soften-the-hit").lost("it") == plain // 2
    less = struck(f"Shell. {HIT} reduces the damage by 2 (1d4).", "soften-the-hit")
    assert less.lost("it") == plain - 4


def test_a_reaction_may_raise_defense_against_any_attack():
    shell = f"Shell. {HIT} adds 4 to its AC against that attack, possibly causing it to miss."
    assert struck(shell, "ward-off-the-hit").lost("it") == 0
    assert struck(shell, "ward-off-the-hit", d20=19).lost("it") > 0


def test_a_reaction_may_be_a_teleport_to_a_chosen_square():
    slip = (
        "Slip. Trigger: The drake takes damage. Response: The drake teleports up to 30 feet to an"
        " unoccupied space it can see."
    )
    assert struck(slip, "nothing").do("it react answer-the-harm to 0,4")["it"].at == (0, 4)
    assert struck(slip, "nothing").do("it react answer-the-harm")["it"].at != (0, 0)


def test_a_miss_may_do_damage():
    game = fight(f"Actions\n{REND}. Miss: 4 Slashing damage.")
    game.do("it attack ana", d20=2)
    assert game.lost("ana") == 4


def test_temporary_hit_points_may_come_of_a_hit():
    game = fight(f"Actions\n{REND}, and the drake gains 5 Temporary Hit Points.")
    game.do("it attack ana", d20=19)
    assert "5 temporary" in game.log


def test_a_save_may_be_for_the_bloodied_only():
    game = fight(
        f"Actions\n{REND}.\nFinish. Constitution Saving Throw: DC 16, one Bloodied creature the"
        " drake can see within 30 feet. Failure: 27 (6d8) Necrotic damage. Success: Half damage."
    )
    assert game.refused("it finish at ana")
    game.do("gm set ana hp 5", "it finish at ana", face=1)
    assert game["ana"].hp < 5
