"""Grapples, bonds and what comes with a condition, in the wording of the 2024 books."""

import pytest
from scripted import foe, hero
from statblocks.blocks import from_text
from statblocks.test_revised import HEAD, ONE, REND, fight

WEB = (
    f"Actions\nWeb. Dexterity Saving Throw: DC 13, {ONE}. Failure: The target has the Restrained"
    " condition until the web is destroyed (AC 10; HP 9; Vulnerability to Fire damage; Immunity to"
    " Bludgeoning and Psychic damage)."
)
GRAB = (
    f"{REND}. If the target is a Large or smaller creature, it has the Grappled condition"
    f" (escape DC 14)."
)


def webbed(kind):
    blade = {"blade": {"bonus": 5, "damage": "1d8+3", "type": kind}}
    return fight(WEB, ana=hero(2, attacks=blade)).do("it web at ana", "it end", d20=2)


@pytest.mark.parametrize(("kind", "cuts"), [("slashing", 2), ("fire", 1)])
def test_a_web_is_cut_by_its_own_numbers(kind, cuts):
    game = webbed(kind).do("ana cut", d20=4)
    for _ in range(cuts):
        assert "restrained" in game.until_turn_of("ana")["ana"].conditions
        game.do("ana cut", d20=5)
    assert not game["ana"].conditions
    assert game.lost("ana") == 0


def test_a_web_is_proof_against_some_damage():
    game = webbed("bludgeoning").do("ana cut", d20=15, face=8)
    assert "restrained" in game["ana"].conditions


def test_to_struggle_in_a_web_is_to_cut_at_it():
    assert not webbed("fire").do("ana escape", d20=15)["ana"].conditions


@pytest.mark.parametrize(
    ("immune", "has"), [([], {"poisoned", "paralyzed"}), (["poisoned"], set())]
)
def test_what_comes_with_a_poison_needs_the_poison(immune, has):
    game = fight(
        f"Actions\nSting. Constitution Saving Throw: DC 13, {ONE}. Failure: The target has the"
        " Poisoned condition for 1 minute. While Poisoned, the target has the Paralyzed condition.",
        ana=hero(2, condition_immunities=immune),
    ).do("it sting at ana", d20=2)
    assert {"poisoned", "paralyzed"} & {*game["ana"].conditions} == has
    if has:
        assert not game.do("gm clear ana poisoned")["ana"].conditions


def test_a_save_for_each_creature_that_it_holds():
    game = fight(
        f"Actions\n{GRAB}\nSlam. Constitution Saving Throw: DC 14, each creature Grappled by the"
        " drake. Failure: 9 (2d8) Bludgeoning damage. Success: Half damage only.",
        bo=hero(2, 1),
    ).do("it attack ana")
    game.until_turn_of("it").do("it slam", d20=2)
    assert (game.lost("ana"), game.lost("bo")) == (16, 0)


def test_one_that_is_held_is_out_of_the_way_of_the_tail():
    game = fight(
        f"Actions\n{GRAB} While Grappled, the target has the Restrained condition and can't be"
        " targeted by the drake's Tail.\nTail. Melee Attack Roll: +7, reach 10 ft. Hit: 4 (1d8)"
        " Bludgeoning damage."
    ).do("it attack ana")
    assert game.until_turn_of("it").refused("it attack ana with tail")


def test_a_swallow_with_no_save():
    game = fight(
        f"Actions\n{GRAB}\nSwallow. The drake swallows a Medium or smaller target it is grappling."
        " While swallowed, the target isn't Grappled but has the Blinded and Restrained conditions,"
        " and it has Total Cover against attacks and other effects outside the drake. In"
        " addition, the target takes 10 (3d6) Acid damage at the end of each of the drake's turns."
        " The drake can have only one target swallowed at a time, and it can't use Rend while it"
        " has a swallowed target.",
        bo=hero(2, 1),
    ).do("it attack ana")
    game.until_turn_of("it").do("it swallow at ana").until_turn_of("it")
    assert ("swallowed" in game["ana"].conditions, game.lost("ana")) == (True, 19)
    assert game.refused("it attack bo")


def test_an_engulfed_creature_goes_along():
    game = fight(
        "Actions\nEngulf. Strength Saving Throw: DC 15, one Medium or smaller creature within 5"
        " feet. Failure: The target is pulled into the drake's space and has the Grappled condition"
        " (escape DC 14). Until the grapple ends, the target has the Blinded and Restrained"
        " conditions, is suffocating unless it can breathe water, and takes 10 (3d6) Lightning"
        " damage at the start of each of its turns. When the drake moves, the Grappled target moves"
        " with it, costing it no extra movement."
    ).do("it engulf at ana", "it move to 5,0", "it end", d20=2)
    assert (game["ana"].at, game.lost("ana")) == (game["it"].at, 9)
    assert "suffocating" in game["ana"].conditions
    assert not game.do("ana escape", d20=20)["ana"].conditions


def test_an_infernal_wound_bleeds_until_it_is_stanched():
    game = fight(
        f"Actions\n{REND}. If the target is a creature and doesn't already have an infernal wound,"
        " it is subjected to the following effect. Constitution Saving Throw: DC 12. Failure: The"
        " target receives an infernal wound. While wounded, the target loses 5 (1d10) Hit Points at"
        " the start of each of its turns. The wound closes after 1 minute, after a spell restores"
        " Hit Points to the target, or after the target or a creature within 5 feet of it takes an"
        " action to stanch the wound, doing so by succeeding on a DC 12 Wisdom (Medicine) check."
    ).do("it attack ana", "it end")
    assert game.lost("ana") == 13
    assert game.do("ana stanch", d20=12).until_turn_of("ana").lost("ana") == 13


@pytest.mark.parametrize(("size", "lost"), [("medium", 13), ("large", 10)])
def test_a_charge_adds_nothing_against_one_too_big(size, lost):
    game = fight(
        f"Actions\n{REND}. If the target is a Medium or smaller creature and the drake moved 20+"
        " feet straight toward it immediately before the hit, the target takes an extra 3 (1d6)"
        " Slashing damage and has the Prone condition.",
        ana=hero(6, size=size),
    )
    assert game.do("it move to ana", "it attack ana").lost("ana") == lost


def test_a_slowed_creature_keeps_its_choice_of_an_action_or_a_bonus_action():
    game = fight(
        f"Actions\nSlow. Constitution Saving Throw: DC 13, {ONE}. Failure: The target can't take"
        " Reactions; its Speed is halved; and it can take either an action or a Bonus Action on its"
        " turn, not both. This effect lasts until the end of its next turn.",
        ana=hero(2, features=["nimble-escape"]),
    ).do("it slow at ana", "it end", d20=2)
    assert game["ana"].budget["move"] == 15
    assert game.do("ana disengage as bonus").refused("ana attack it")


def test_a_time_at_the_head_of_a_sentence_is_for_all_its_clauses():
    game = fight(
        f"Actions\n{REND}. Until the end of its next turn, the target can't take a Bonus Action or"
        " Reaction, its Speed decreases by 10 feet, and it can move or take one action on its turn,"
        " not both."
    ).do("it attack ana", "it end")
    assert game["ana"].budget["move"] == 20
    assert game.do("ana attack it").refused("ana move to 3,0")
    assert not game.do("ana end")["ana"].conditions


def test_a_bigger_die_against_the_bloodied():
    game = fight(f"Actions\n{REND}, or 13 (2d8 + 4) Slashing damage if the target is Bloodied.")
    assert game.do("gm damage ana 100", "it attack ana").dice[-1].startswith("2d8")


BLINK = "Blink. The drake teleports up to 60 feet to an unoccupied space it can see"


def test_a_burst_where_a_teleport_ends():
    game = fight(
        f"Actions\n{BLINK}. Dexterity Saving Throw: DC 15, each creature in a 10-foot Emanation"
        " originating from the drake at its destination space. Failure: 11 (2d10) Radiant damage."
        " Success: Half damage.",
        bo=hero(12),
    ).do("it blink to 9,0")
    assert (game["it"].at, game.lost("ana"), game.lost("bo")) == ((9, 0), 0, 6)


def test_a_burst_where_a_teleport_begins():
    game = fight(
        f"Actions\n{BLINK}, and each creature within 10 feet of the space it left takes 11 (2d10)"
        " Necrotic damage.",
        bo=hero(12),
    ).do("it blink to 9,0")
    assert (game["it"].at, game.lost("ana"), game.lost("bo")) == ((9, 0), 6, 0)


def test_a_spell_that_is_cast_twice():
    game = fight(
        "Actions\nHellfire Spellcasting (Recharge 4-6). The drake casts Shatter (level 3 version)"
        " twice, requiring no Material components and using Charisma as the spellcasting ability"
        " (spell save DC 21). It can replace one Shatter with Hold Person.",
        apart=6,
    ).do("it hellfire-spellcasting at ana")
    assert game.lost("ana") == 24
    assert game.until_turn_of("it", face=1).refused("it hellfire-spellcasting-2 at ana")


def reacting(reaction, **others):
    return fight(f"Actions\n{REND}.\nReactions\n{reaction}", **others).do("it end")


def test_an_attack_is_turned_on_an_ally():
    game = reacting(
        "Redirect Attack. Trigger: A creature the drake can see makes an attack roll against it."
        " Response: The drake chooses a Small or Medium ally within 5 feet of itself. The drake and"
        " that ally swap places, and the ally becomes the target of the attack instead.",
        imp=foe(2, 1),
    )
    game.do("gm set it size medium", "gm set it at [1,0]")
    game.do("ana attack it", take=["redirect-attack"])
    assert (game.lost("it"), game.lost("imp"), game["it"].at) == (0, 6, (2, 1))


def test_a_guardian_wards_the_bearer_for_a_round():
    game = reacting(
        "Protection. Trigger: An attack roll hits the wearer of the drake's amulet while the wearer"
        " is within 5 feet of the drake. Response: The wearer gains a +5 bonus to AC, including"
        " against the triggering attack and possibly causing it to miss, until the start of the"
        " drake's next turn.",
        imp=foe(2, 1, conditions=["amulet-bearer"]),
    ).do("ana attack imp", take=["protect-the-bearer"])
    assert (game.lost("imp"), game["imp"].stats["defense"]) == (0, 17)


def test_a_reaction_adds_to_a_failed_save():
    game = reacting(
        "Ingenuity (2/Day). Trigger: The drake or another creature within 30 feet makes an ability"
        " check or a saving throw. Response: The drake adds 2 to the roll."
    ).do("gm save it wis mark 13", take=["lend-a-hand"])
    assert "uses ingenuity" in game.log
    assert not game.until_turn_of("ana").do("gm save it wis mark 14").offered


def test_an_ooze_splits_as_it_is_bloodied():
    game = reacting(
        "Split. Trigger: While the drake is Large or Medium and has 10+ Hit Points, it becomes"
        " Bloodied or is subjected to Lightning or Slashing damage. Response: The drake splits into"
        " two new Drakes. Each new drake is one size smaller than the original drake and"
        " acts on its"
        " Initiative. The original drake's Hit Points are divided evenly between the new drakes"
        " (round down)."
    )
    assert len(game.do("gm damage it 40").game.state["order"]) == 2
    assert (len(game.do("gm damage it 20").game.state["order"]), game["it"].hp) == (3, 20)


@pytest.mark.parametrize(("hp", "left", "asleep"), [(20, 20, True), (24, 9, False)])
def test_one_outcome_for_the_frail_and_another_for_the_rest(hp, left, asleep):
    game = fight(
        f"Actions\nDoom. Wisdom Saving Throw: DC 15, {ONE}. Failure: If the target has 20 Hit"
        f" Points"
        " or fewer, it has the Unconscious condition for 1 hour. Otherwise, the target takes"
        " 9 (2d8)"
        " Psychic damage plus 10 (3d6) Cold damage."
    ).do(f"gm set ana hp {hp}", "it doom at ana")
    assert (game["ana"].hp, "unconscious" in game["ana"].conditions) == (left, asleep)


def test_an_aura_works_as_its_owners_turn_ends():
    game = fight(
        "Traits\nHeat. At the end of each of the drake's turns, each creature of the drake's choice"
        " in a 5-foot Emanation originating from the drake takes 5 (1d10) Fire damage unless the"
        " drake has the Incapacitated condition. Creatures and flammable objects in the Emanation"
        " start burning.",
        imp=foe(2, 1),
    ).do("it end")
    assert (game.lost("ana"), game.lost("imp")) == (3 + 3, 0)
    assert game.do("gm add it incapacitated", "ana douse").until_turn_of("ana").lost("ana") == 6


def test_a_fiery_body_hurts_those_whose_space_it_enters():
    game = fight(
        "Traits\nFire Form. The drake can move through a space as narrow as 1 inch without"
        " expending"
        " extra movement to do so, and it can enter a creature's space and stop there. The"
        " first time"
        " it enters a creature's space on a turn, that creature takes 5 (1d10) Fire damage."
    )
    assert game.do("it move to 2,0").lost("ana") == 3


def test_a_charge_of_half_its_speed():
    game = fight(
        f"Actions\n{REND}.\nBonus Actions\nRush. The drake moves up to half its Speed"
        f" straight toward"
        " an enemy it can see.",
        apart=9,
    )
    assert game.do("it rush at ana")["it"].at[0] == 3


def test_a_known_trait_with_a_proviso_of_its_own_is_not_guessed_at():
    trait = (
        "Traits\nWrecker. The drake deals double damage to objects and structures while it is wet."
    )
    assert from_text(HEAD + trait).coverage("fen-drake")["narrator"] == ["wrecker"]
