"""A stat block's prose, imported and then played."""

import pytest
from statblocks.blocks import BITE, NIMBLE, SPRAY, creature, named
from tabletop import Table, fighter

SWING = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 3 (1d6) slashing damage"
GRAB = (
    f"{SWING}, and the target is grappled (escape DC 13). Until this grapple"
    " ends, the target is restrained"
)
VENOM = f"{SWING}, and the target must succeed on a DC 12 Constitution saving throw"
HIT = ("roll 15", "roll 3")
ROUND = ("newt end", "ana end", "bo end")


def start(table: Table, actions, rules="srd5", ana=None, bo=None, newt=None, **block):
    """The newt goes first, with Ana and Bo beside it."""
    made = creature(actions=named(actions), hit_points=40, **block)
    creatures = {
        "newt": made | {"at": [2, 1]} | (newt or {}),
        "ana": fighter("party", (1, 1)) | (ana or {}),
        "bo": fighter("party", (1, 2)) | (bo or {}),
    }
    assert "ruling" not in str(made)
    return table.start(rules, creatures)


@pytest.mark.parametrize("rules", ["srd5", "psr", "fourslot"])
def test_a_stat_block_plays_in_each_game(table: Table, rules: str) -> None:
    """all.statblock: its Multiattack, its rider and its breath work as written."""
    actions = {
        "Multiattack": "The newt makes two attacks: one with its bite and one with its claws.",
        "Bite": BITE,
        "Claw": SWING,
        "Spray (Recharge 5-6)": SPRAY,
    }
    start(table, actions, rules, bo={"at": [9, 5]})
    table.play("newt ability spray at ana", "roll 3 3", "roll 11", *ROUND, "roll 4")
    assert table.ana.hp == 17
    assert table.refused("newt ability spray at ana").code == "no-budget"
    table.play("newt ability multiattack at ana", "roll 15", "roll 1", "roll 11")
    assert (table.ana.hp, table.ana.conditions) == (13, ["prone"])
    assert table.asked == ("roll 1d20" if rules == "psr" else "roll 2d20")


@pytest.mark.parametrize("rules", ["srd5", "psr", "fourslot"])
def test_a_held_creature_ties_up_the_attack_until_it_escapes(table: Table, rules: str) -> None:
    start(table, {"Bite": f"{GRAB}, and the newt can't bite another target."}, rules)
    table.play("newt attack ana", *HIT, *ROUND)
    assert "holding another" in table.refused("newt attack bo").message
    table.play("newt end", "ana escape", "roll 12")
    assert table.ana.conditions == ["grappled", "restrained"]
    table.play("undo", "roll 13", "ana end", "bo end", "newt attack bo")
    assert table.ana.conditions == []


def test_a_full_grip_still_hurts_but_does_not_grapple(table: Table) -> None:
    text = (
        f"{SWING}. The target is grappled (escape DC 13) if the newt isn't"
        " already grappling a creature."
    )
    start(table, {"Claw": text})
    table.play("newt attack ana", *HIT, *ROUND, "newt attack bo", *HIT)
    assert (table.ana.conditions, table.bo.conditions, table.bo.hp) == (["grappled"], [], 17)


def test_what_comes_with_a_grapple_ends_with_it(table: Table) -> None:
    text = f"{GRAB} and takes 2 (1d4) fire damage at the start of each of its turns."
    start(table, {"Coil": text})
    table.play("newt attack ana", *HIT, "newt end", "roll 2", "gm add newt stunned")
    assert (table.ana.hp, table.ana.conditions) == (15, [])
    table.play("ana end", "bo end", "newt end")
    assert table.asked == "turn ana"


def test_an_automatic_hit_rolls_only_damage(table: Table) -> None:
    start(table, {"Tail": f"{GRAB}, and the newt can automatically hit the target with its tail."})
    table.play("newt attack ana", *HIT, *ROUND, "newt attack ana", "roll 6")
    assert (table.asked, table.ana.hp) == ("turn newt", 11)


SWALLOW = (
    "The newt makes one bite attack against a Medium or smaller target it is grappling. If the"
    " attack hits, the target is swallowed, and the grapple ends. While swallowed, the target is"
    " blinded and restrained, it has total cover against attacks and other effects outside the"
    " newt, and it takes 5 (2d4) acid damage at the start of each of the newt's turns. If the newt"
    " takes 10 damage or more on a single turn from a creature inside it, the newt must succeed on"
    " a DC 14 Constitution saving throw at the end of that turn or regurgitate the creature, which"
    " falls prone in a space within 10 ft. of the newt."
)


def swallow_ana(table: Table) -> None:
    start(table, {"Bite": GRAB, "Swallow": SWALLOW})
    assert "grappled" in table.refused("newt attack ana with swallow").message
    table.play(
        "newt attack ana", *HIT, *ROUND, "newt attack ana with swallow", "roll 15 15", "roll 3"
    )
    assert table.ana.conditions == ["swallowed"]


def test_a_swallowed_creature_is_digested_and_carried(table: Table) -> None:
    swallow_ana(table)
    table.play("newt move to 2,2", *ROUND, "roll 1 1")
    assert (table.ana.hp, table.ana.at) == (12, (2, 2))
    table.play("gm force bo attack ana")
    assert (table.asked, table.ana.hp) == ("turn newt", 12)


def test_enough_damage_from_inside_brings_it_up(table: Table) -> None:
    swallow_ana(table)
    table.play("newt end", "ana attack newt", "roll 15 15", "roll 7", "ana end", "roll 12")
    assert table.ana.conditions == ["prone"]
    assert table.ana.at != table.newt.at


def test_it_comes_out_of_a_fallen_swallower(table: Table) -> None:
    swallow_ana(table)
    table.play("newt end", "ana end", "gm set newt hp 1", "bo attack newt", *HIT)
    assert table.ana.conditions == ["prone"]


def test_a_web_is_escaped_with_strength(table: Table) -> None:
    text = (
        "Ranged Weapon Attack: +4 to hit, range 30 ft., one creature. Hit: The target is restrained"
        " by webbing. As an action, the restrained target can make a DC 12 Strength check, bursting"
        " the webbing on a success."
    )
    start(table, {"Web": text})
    table.play("newt attack ana", "roll 15 15", "newt end")
    assert table.ana.conditions == ["restrained"]
    table.play("ana escape", "roll 12")
    assert table.ana.conditions == []


def test_fire_burns_until_it_is_doused(table: Table) -> None:
    text = (
        f"{SWING}. If the target is a creature or a flammable object, it ignites. Until a creature"
        " takes an action to douse the fire, the target takes 2 (1d4) fire damage at the start of"
        " each of its turns."
    )
    start(table, {"Touch": text})
    table.play("newt attack ana", *HIT, "newt end", "roll 4", "ana end", "bo douse ana")
    table.play("bo end", "newt end")
    assert (table.asked, table.ana.hp, table.ana.conditions) == ("turn ana", 13, [])


SLEEP = (
    f"{VENOM} or be poisoned for 1 hour. If the saving throw fails by 5 or more, the target falls"
    " unconscious for the same duration, or until it takes damage or another creature uses an"
    " action to shake it awake."
)


@pytest.mark.parametrize("waking", ["bo wake ana", "gm damage ana 1"])
def test_a_bad_save_brings_a_sleep_that_can_be_broken(table: Table, waking: str) -> None:
    start(table, {"Sting": SLEEP})
    table.play("newt attack ana", *HIT, "roll 8")
    assert table.ana.conditions == ["poisoned"]
    table.play("undo", "roll 7", "newt end", "ana end")
    assert "unconscious" in table.ana.conditions
    table.play(waking)
    assert table.ana.conditions == ["poisoned", "prone"]


def test_a_rolled_duration(table: Table) -> None:
    text = (
        f"{VENOM} or be poisoned for 1 minute. If the saving throw fails by 5 or"
        " more, the target is"
        " instead poisoned for 2 (1d4) minutes and unconscious while poisoned in this way."
    )
    start(table, {"Bite": text})
    table.play("newt attack ana", *HIT, "roll 2", "roll 3", "gm skip 2 min")
    assert "unconscious" in table.ana.conditions
    table.play("gm skip 1 min")
    assert not {"poisoned", "unconscious"} & set(table.ana.conditions)


@pytest.mark.parametrize(("face", "left"), [(12, []), (11, ["petrified"])])
def test_a_second_save_decides_petrification(table: Table, face: int, left: list[str]) -> None:
    text = (
        f"{VENOM}. On a failed save, the creature begins to turn to stone and is"
        " restrained. It must"
        " repeat the saving throw at the end of its next turn. On a success, the effect ends. On a"
        " failure, the creature is petrified for 24 hours."
    )
    start(table, {"Bite": text})
    table.play("newt attack ana", *HIT, "roll 2", "newt end", "ana end", f"roll {face}")
    assert table.ana.conditions == left


def test_venom_knocks_out_and_a_cure_lifts_it(table: Table) -> None:
    text = (
        f"{VENOM} or take 10 (3d6) poison damage. If the poison damage reduces the target to 0 hit"
        " points, the target is stable but poisoned for 1 hour, even after"
        " regaining hit points, and"
        " is paralyzed while poisoned in this way."
    )
    touch = (
        "The newt touches another creature. The target magically regains 2 (1d4) hit points and is"
        " freed from any curse, disease, or poison."
    )
    start(table, {"Bite": text, "Touch": touch}, ana={"hp": 5})
    table.play("newt attack ana", *HIT, "roll 2", "roll 6 6 6", "newt end")
    assert set(table.ana.conditions) >= {"stable", "poisoned", "paralyzed"}
    table.play("bo end", "newt ability touch at ana", "roll 2")
    assert (table.ana.hp, set(table.ana.conditions) - {"prone"}) == (2, set())


@pytest.mark.parametrize(
    ("limit", "tags", "spared"),
    [
        ("a humanoid", [], False),
        ("a humanoid", ["beast"], True),
        ("a creature other than an elf or undead", ["humanoid", "elf"], True),
        ("a creature other than an elf or undead", ["humanoid"], False),
        ("a creature that has 16 hit points or fewer", [], True),
    ],
)
def test_a_rider_may_spare_some(table: Table, limit: str, tags: list[str], spared: bool) -> None:
    text = (
        f"{SWING}. If the target is {limit}, it must succeed on a DC 12"
        " Constitution saving throw or be cursed."
    )
    start(table, {"Bite": text}, ana={"tags": tags})
    table.play("newt attack ana", *HIT)
    assert table.asked == ("turn newt" if spared else "roll 1d20")


def test_a_curse_stops_healing_and_reminds_the_narrator(table: Table) -> None:
    text = (
        f"{VENOM} or be cursed with newt rot. The cursed target can't regain hit points, and it"
        " loses a toe for every 24 hours that elapse."
    )
    game = start(table, {"Bite": text}, ana={"items": ["potion-of-healing"]})
    table.play("newt attack ana", *HIT)
    assert any("loses a toe" in event.text for event in game.do("roll 2"))
    table.play("newt end", "ana use potion-of-healing")
    assert (table.asked, table.ana.hp) == ("turn ana", 17)


def test_a_failed_save_drains_by_the_damage_of_the_hit(table: Table) -> None:
    text = f"{VENOM} or its hit point maximum is reduced by an amount equal to the damage taken."
    start(table, {"Touch": text}, ana={"resistances": ["slashing"]})
    table.play("newt attack ana", "roll 15", "roll 6", "roll 2")
    assert (table.ana.hp, table.ana.max_hp) == (17, 17)


def test_only_one_type_may_drain(table: Table) -> None:
    text = (
        f"{SWING} plus 3 (1d6) necrotic damage. The target's hit point maximum is reduced by an"
        " amount equal to the necrotic damage taken, and the newt regains hit points equal to that"
        " amount."
    )
    start(table, {"Bite": text}, newt={"hp": 30, "max-hp": 40})
    table.play("newt attack ana", "roll 15", "roll 5 2")
    assert (table.ana.hp, table.ana.max_hp, table.newt.hp) == (13, 18, 32)


def test_strength_sapped_to_nothing_kills(table: Table) -> None:
    text = f"{SWING}, and the target's Strength score is reduced by 1d6."
    start(table, {"Touch": text})
    table.play("newt attack ana", *HIT, "roll 6")
    assert table.ana.stats["str"] == 4
    table.play(*ROUND, "newt attack ana", *HIT, "roll 4")
    assert "dead" in table.ana.conditions


def test_a_contest_pulls(table: Table) -> None:
    text = (
        "Ranged Weapon Attack: +4 to hit, range 30 ft., one target. Hit: 3 (1d6) piercing damage."
        " The target must succeed on a Strength contest against the newt or be pulled up to 20"
        " feet toward the newt."
    )
    start(table, {"Hook": text}, newt={"at": [5, 1]})
    table.play("newt attack ana", *HIT, "roll 10", "roll 11")
    assert table.ana.at == (4, 1)


@pytest.mark.parametrize(("rules", "rolls"), [("srd5", ["roll 1 1"]), ("psr", [])])
def test_extra_critical_dice_are_not_doubled_again(
    table: Table, rules: str, rolls: list[str]
) -> None:
    start(table, {"Axe": f"{SWING} plus 9 (2d8) slashing damage on a critical hit."}, rules)
    table.play("newt attack ana", *HIT)
    assert table.asked == "turn newt"
    table.play(*ROUND, "newt attack ana", "roll 20", *rolls)
    assert table.asked == "roll 2d8"


def test_a_thinned_swarm_does_less_and_is_still_resisted(table: Table) -> None:
    text = f"{SWING}, or 2 (1d4) slashing damage if the newt has half of its hit points or fewer."
    start(table, {"Bites": text}, ana={"resistances": ["slashing"]})
    table.play("gm set newt hp 20", "newt attack ana", "roll 15")
    assert table.asked == "roll 1d4"
    table.play("roll 4")
    assert table.ana.hp == 18


def test_invisibility_lasts_through_the_attack_roll(table: Table) -> None:
    text = "The newt magically turns invisible until it attacks, or until its concentration ends."
    start(table, {"Claw": SWING, "Fade": text})
    table.play("newt ability fade", *ROUND, "newt attack ana", "roll 2 2")
    assert table.newt.conditions == []


def test_the_ethereal_cannot_touch_or_be_touched(table: Table) -> None:
    text = "The newt enters the Ethereal Plane from the Material Plane, or vice versa."
    start(table, {"Spray": SPRAY, "Shift": text})
    table.play("newt ability shift", "newt end", "ana attack newt", "ana end", "bo end")
    table.play("newt ability spray at ana", "roll 6 6", *ROUND, "newt ability shift")
    assert (table.newt.hp, table.ana.hp, table.newt.conditions) == (40, 20, [])


def test_an_attack_of_the_true_form_only(table: Table) -> None:
    text = (
        "The newt magically polymorphs into a frog, or back into its true form. Its statistics are"
        " the same in each form."
    )
    start(table, {"Claw (Newt Form Only)": SWING, "Change Shape": text})
    table.play("newt ability change-shape", *ROUND)
    assert "transformed" in table.refused("newt attack ana").message


def test_enlarging_changes_the_damage(table: Table) -> None:
    actions = {
        "Pick": f"{SWING}, or 7 (2d6) slashing damage while enlarged.",
        "Enlarge": "For 1 minute, the newt magically increases in size.",
    }
    start(table, actions)
    table.play("newt ability enlarge", *ROUND, "newt attack ana", "roll 15")
    assert table.asked == "roll 2d6"


def test_a_rolled_number_of_attacks(table: Table) -> None:
    start(table, {"Multiattack": "The newt makes 1d4 claw attacks.", "Claw": SWING})
    table.play("newt ability multiattack at ana", "roll 3", *HIT, *HIT, *HIT)
    assert (table.asked, table.ana.hp) == ("turn newt", 11)


def test_an_attack_that_needs_the_one_before(table: Table) -> None:
    text = (
        "The newt makes one attack with its claw. If that attack hits, the newt can make one beak"
        " attack against the same target."
    )
    start(table, {"Multiattack": text, "Claw": SWING, "Beak": SWING})
    table.play("newt ability multiattack at ana", "roll 2")
    assert table.asked == "turn newt"
    table.play(*ROUND, "newt ability multiattack at ana", *HIT, *HIT)
    assert table.ana.hp == 14


def test_fear_is_harder_to_shake_in_sight_and_then_wears_off_for_good(table: Table) -> None:
    text = (
        "Each non-undead creature within 30 feet of the newt must succeed on a DC 12 Wisdom saving"
        " throw or be frightened for 1 minute. A creature can repeat the saving throw at the end of"
        " each of its turns, with disadvantage if the newt is within line of sight, ending the"
        " effect on itself on a success. If a creature's saving throw is successful or the effect"
        " ends for it, the creature is immune to the newt's Roar for the next 24 hours."
    )
    start(table, {"Roar": text}, bo={"tags": ["undead"]})
    table.play("newt ability roar", "roll 2", "newt end", "ana end", "roll 12 13", "bo end")
    table.play("newt ability roar")
    assert (table.asked, table.ana.conditions) == ("turn newt", [])


def test_a_legendary_action_can_end_with_a_move(table: Table) -> None:
    text = (
        "Each creature within 5 ft. of the newt must succeed on a DC 12 Dexterity saving throw or"
        " be knocked prone. The newt can then fly up to half its flying speed."
    )
    dart = "The newt moves up to its speed without provoking opportunity attacks."
    never = {"reactions": {"default": "never"}}
    start(
        table,
        {},
        ana=never,
        legendary_actions=named({"Wings (Costs 2 Actions)": text, "Dart": dart}),
    )
    table.play("newt end", "ana end")
    assert table.refused("newt react legendary wings to 9,1").code == "out-of-range"
    table.play("newt react legendary dart to 5,1")
    assert (table.asked, table.newt.at) == ("turn bo", (5, 1))
    table.play("undo", "newt react legendary wings to 8,1", "roll 2", "roll 12", "bo pass")
    assert (table.newt.at, table.ana.conditions, table.bo.conditions) == ((8, 1), ["prone"], [])


def with_trait(table: Table, name: str, text: str, rules: str = "srd5", **keys) -> None:
    blast = {"range": 30, "save": "dex", "mark": 15, "damage": "2d6", "half": True}
    ana = {"abilities": {"blast": blast}}
    start(table, {"Sword": SWING}, rules, ana, special_abilities=named({name: text}), **keys)


@pytest.mark.parametrize("rules", ["srd5", "psr", "fourslot"])
def test_legendary_resistance_needs_no_reaction(table: Table, rules: str) -> None:
    text = "If the newt fails a saving throw, it can choose to succeed instead."
    with_trait(table, "Legendary Resistance (1/Day)", text, rules)
    table.play("newt end", "gm add newt stunned", "ana ability blast at newt")
    table.play("newt react legendary-resistance", "roll 4 4", "gm save newt con mark 30", "roll 2")
    assert (table.asked, table.newt.hp) == ("turn ana", 36)


@pytest.mark.parametrize("rules", ["srd5", "psr"])
@pytest.mark.parametrize(("face", "hp"), [(19, 40), (2, 36)])
def test_evasion(table: Table, rules: str, face: int, hp: int) -> None:
    with_trait(table, "Evasion", "", rules)
    table.play("newt end", "ana ability blast at newt", f"roll {face}", "roll 4 4")
    assert table.newt.hp == hp


def test_undead_fortitude(table: Table) -> None:
    with_trait(table, "Undead Fortitude", "", newt={"hp": 5})
    table.play("newt end", "ana attack newt", *HIT, "roll 10")
    assert table.newt.hp == 1
    table.play("ana end", "bo attack newt", "roll 20", "roll 1 1")
    assert table.asked == "over"


def test_nimble_escape(table: Table) -> None:
    with_trait(table, "Nimble Escape", NIMBLE)
    table.play("newt attack ana", "roll 2", "newt disengage", "newt move to 6,1")
    assert table.asked == "turn newt"


def test_aggressive(table: Table) -> None:
    with_trait(table, "Aggressive", "", newt={"at": [8, 1]})
    table.play("newt charge to ana")
    assert (table.newt.at[0], table.newt.budget["move"], table.newt.budget["bonus"]) == (2, 60, 0)


def test_reckless(table: Table) -> None:
    with_trait(table, "Reckless", "")
    table.play("newt reckless", "newt attack ana", "roll 2 2", "newt end", "ana attack newt")
    assert table.asked == "roll 2d20"


def test_parry_is_offered_only_when_it_would_help(table: Table) -> None:
    text = "The newt adds 2 to its AC against one melee attack that would hit it."
    start(table, {"Sword": SWING}, reactions=named({"Parry": text}))
    table.play("newt end", "ana attack newt", "roll 9")
    assert table.asked == "roll 1d8"
    table.play("undo", "roll 8", "newt react parry")
    assert (table.asked, table.newt.hp) == ("turn ana", 40)


@pytest.mark.parametrize(("rules", "fireball"), [("srd5", "roll 8d6"), ("psr", "ruling")])
def test_spells_that_the_rules_lack_go_to_the_narrator(
    table: Table, rules: str, fireball: str
) -> None:
    text = (
        "The newt's innate spellcasting ability is Charisma (spell save DC 12, +4 to hit with spell"
        " attacks). It can innately cast the following spells:\n1/day each: fireball, odd hex"
    )
    with_trait(table, "Innate Spellcasting", text, rules, bo={"at": [12, 5]})
    table.play("newt cast fireball at bo")
    assert table.asked == fireball
    table.play("undo", "newt cast odd-hex at bo", "rule yes", *ROUND)
    assert table.refused("newt cast odd-hex at bo").code == "no-budget"
