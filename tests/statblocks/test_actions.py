"""The reader of an action's prose."""

import pytest
from statblocks.blocks import SPRAY, Data, action, creature, from_json, monster, named

SWING = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) slashing damage"
SWUNG = {"bonus": 4, "reach": 5, "damage": "1d6+2", "type": "slashing"}
MAGICAL = {"tags": ["magical"]}
IMMUNE = {"immune for": "24 h"}
REPEAT = "can repeat the saving throw at the end of each of its turns, ending the effect on itself"


@pytest.mark.parametrize(
    ("ending", "keys"),
    [
        (".", {}),
        (" plus 2 (1d4) fire damage.", {"extra": [{"damage": "1d4", "type": "fire"}]}),
        (
            ", or 2 (1d4) slashing damage if the swarm has half of its hit points or fewer.",
            {"bloodied-damage": "1d4"},
        ),
        (
            ", and the target must make a DC 12 Constitution saving throw, taking 7 (2d6) poison"
            " damage on a failed save, or half as much damage on a successful one.",
            {
                "on hit": [
                    {"save": "con", "mark": 12, "damage": "2d6", "type": "poison", "half": True}
                ]
            },
        ),
        (
            ". If the target is a Medium or smaller creature, it must succeed on a DC 13 Strength"
            " saving throw or be knocked prone.",
            {
                "on hit": [
                    {
                        "if": "target.size <= medium",
                        "save": "str",
                        "mark": 13,
                        "on fail": [{"inflict": "prone"}],
                    }
                ]
            },
        ),
        (
            ". If the target is Large or smaller, it is grappled (escape DC 13). Until this grapple"
            " ends, the target is restrained.",
            {
                "on hit": [
                    {
                        "if": "target.size <= large",
                        "inflict": ["grappled", "restrained"],
                        "escape": 13,
                    }
                ]
            },
        ),
        (
            ". The target must succeed on a DC 10 Constitution saving throw or its hit point"
            " maximum is reduced by an amount equal to the damage taken. This reduction lasts until"
            " the creature finishes a long rest.",
            {"then": {"save": "con", "mark": 10, "drain": True}},
        ),
        (
            ", and the target is stunned until the start of the newt's next turn.",
            {"on hit": [{"inflict": "stunned", "until": "start of own turn"}]},
        ),
    ],
)
def test_what_follows_a_hit(ending: str, keys: Data) -> None:
    assert action(SWING + ending) == SWUNG | keys


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        (
            "Melee or Ranged Weapon Attack: +3 to hit, reach 5 ft. or range 20/60 ft., one target."
            " Hit: 1 piercing damage.",
            {
                "bonus": 3,
                "reach": 5,
                "range": 20,
                "long-range": 60,
                "damage": 1,
                "type": "piercing",
            },
        ),
        (
            "Ranged Spell Attack: +5 to hit, range 90 ft., one prone creature. Hit: 7 (2d6) cold"
            " damage.",
            {"bonus": 5, "range": 90, "tags": ["spell"], "needs-target": ["prone"]}
            | {"damage": "2d6", "type": "cold"},
        ),
        ("Melee Attack Roll: +4, reach 5 ft. Hit: 5 (1d6 + 2) Slashing damage.", SWUNG),
        (
            SPRAY,
            {"area": "15 ft cone", "save": "dex", "mark": 11, "half": True}
            | {"damage": "2d6", "type": "acid"},
        ),
        (
            "Dexterity Saving Throw: DC 11, each creature in a 15-foot Cone. Failure: 7 (2d6) Acid"
            " damage. Success: Half damage.",
            {"area": "15 ft cone", "save": "dex", "mark": 11, "half": True}
            | {"damage": "2d6", "type": "acid"},
        ),
        (
            "The newt flaps about. Each creature within 10 ft. of the newt must succeed on a DC 12"
            " Dexterity saving throw or take 3 (1d6) bludgeoning damage and be knocked prone. The"
            " newt can then fly up to half its flying speed.",
            {"area": "10 ft aura", "save": "dex", "mark": 12, "move": 30}
            | {"on fail": [{"inflict": "prone"}], "damage": "1d6", "type": "bludgeoning"},
        ),
        (
            "The newt fixes its gaze on one creature it can see within 10 feet of it. The target"
            " must succeed on a DC 14 Wisdom saving throw against this magic or become frightened"
            f" for 1 minute. The frightened target {REPEAT} on a success. If a"
            " target's saving throw"
            " is successful or the effect ends for it, the target is immune to the newt's gaze for"
            " the next 24 hours.",
            {"range": 10, "sight": True, "save": "wis", "mark": 14, "on success": [IMMUNE]}
            | MAGICAL
            | {
                "on fail": [
                    {
                        "inflict": "frightened",
                        "for": "1 min",
                        "repeat save": "wis",
                        "on success": [IMMUNE],
                    }
                ]
            },
        ),
        (
            "The newt targets one or more creatures it can see within 10 ft. of it."
            " Each target must"
            " make a DC 13 Wisdom saving throw against this magic. On a failed save, a target can't"
            " use reactions, its speed is halved, and it can't make more than one attack on its"
            " turn. In addition, the target can take either an action or a bonus"
            " action on its turn,"
            " not both. These effects last for 1 minute.",
            {"area": "10 ft aura", "only": "enemies", "save": "wis", "mark": 13}
            | MAGICAL
            | {"on fail": [{"inflict": "slowed", "for": "1 min"}]},
        ),
        (
            "A 10-foot radius of gas extends out from the newt. Each creature in that area must"
            " succeed on a DC 11 Constitution saving throw or be poisoned for 1 minute. While"
            " poisoned in this way, the target can't regain hit points. The effect ends if the"
            " target takes damage.",
            {"area": "10 ft aura", "save": "con", "mark": 11}
            | {
                "on fail": [
                    {"if": "not immune(target, poisoned)", "inflict": ["poisoned", "unhealable"]}
                    | {"for": "1 min", "ends on": ["damage"]}
                ]
            },
        ),
        (
            "The newt exhales acid in a 60-foot line that is 10 feet wide. Each creature in that"
            " line must succeed on a DC 11 Strength saving throw or have disadvantage on"
            " Strength-based attack rolls, Strength checks, and Strength saving throws.",
            {"area": "60 ft line", "width": 10, "save": "str", "mark": 11}
            | {"on fail": [{"inflict": "weakened"}]},
        ),
        (
            "The newt creates two bolts of frost, each of which can strike a target the newt can"
            " see within 30 feet of it. A target must succeed on a DC 11 Constitution saving throw"
            " or drop to 0 hit points.",
            {"range": 30, "times": 2, "targets": 2, "save": "con", "mark": 11, "fells": True},
        ),
        (
            "The newt creates a field around itself or another creature it can see within 30 ft."
            " of it. The target gains a +2 bonus to AC until the end of the newt's next turn.",
            {"range": 30, "guard": 2}
            | {"each target": [{"inflict": "guarded", "until": "end of own next turn"}]},
        ),
        (
            "The newt magically regains 5 (2d4) hit points.",
            {"heal": "2d4", "on-self": True} | MAGICAL,
        ),
        (
            "The newt makes a Wisdom (Perception) check.",
            {"check": {"stat": "wis", "skill": "perception"}},
        ),
    ],
)
def test_whole_actions(text: str, keys: Data) -> None:
    assert action(text) == keys


@pytest.mark.parametrize("minus", ["-", "\u2013", "\u2212", "\u2014"])
def test_a_minus_may_be_any_dash(minus: str) -> None:
    text = (
        f"Melee Weapon Attack: {minus}1 to hit, reach 5 ft., one target."
        f" Hit: 1 (1d4 {minus} 1) slashing damage."
    )
    keys = action(text, f"Jab (Recharge 5{minus}6)")
    assert (keys["bonus"], keys["damage"], keys["recharge"]) == (-1, "1d4-1", 5)


@pytest.mark.parametrize(
    "ending",
    [
        " plus 7 (2d6) slashing damage on a critical hit.",
        ", plus an extra 7 (2d6) slashing damage if the attack is a critical hit.",
        ". On a critical hit, the target takes an extra 7 (2d6) slashing damage.",
    ],
)
def test_extra_critical_dice_never_join_the_dice_that_are_doubled(ending: str) -> None:
    assert action(SWING + ending) == SWUNG | {"on-critical": {"damage": "2d6", "type": "slashing"}}


@pytest.mark.parametrize(
    ("ending", "ruling"),
    [
        (" plus 3 (1d6) radiant damage, if the target is undead.", "if the target is undead"),
        (", and the target is poisoned if it is an elf.", "is poisoned if it is an elf"),
        (
            ", and the target must succeed on a DC 9 Wisdom saving throw or sing. It is deafened.",
            "DC 9 Wisdom saving throw or sing. It is deafened.",
        ),
        (
            ", and the target must make a DC 9 Wisdom saving throw. On a failure, it sings.",
            "DC 9 Wisdom saving throw. On a failure, it sings.",
        ),
        (". If the target is a creature other than a newt, it is stunned.", "other than a newt"),
        (", and the target must succeed on a DC 9 Dexterity saving throw or be swallowed.", "DC 9"),
        (". Roll a d6. On a 6, it hums. The target is stunned.", "The target is stunned."),
    ],
)
def test_what_is_not_understood_is_a_ruling_and_sets_no_keys(ending: str, ruling: str) -> None:
    imported = from_json(monster(actions=named({"Jab": SWING + ending})))
    keys = imported.creatures["newt"]["attacks"]["jab"]
    assert ruling in keys["ruling"]
    assert keys.keys() == {*SWUNG, "text", "ruling"}
    assert ruling in imported.warnings_for("newt")[0]


def test_an_action_for_the_narrator_keeps_its_text_and_cost() -> None:
    text = "The newt calls up a fog."
    made = creature(legendary_actions=named({"Fog (Costs 2 Actions)": text}))
    assert made["abilities"] == {
        "fog": {"text": text, "time": "legendary", "spends": 2, "ruling": text}
    }
    assert made["stats"]["legendary"] == 3


@pytest.mark.parametrize(
    ("name", "keys"),
    [
        ("Jab (Recharge 6)", {"recharge": 6}),
        ("Jab (3/Day)", {"uses": 3}),
        ("Jab (Recharges after a Short or Long Rest)", {"uses": 1, "restored-by": "short-rest"}),
        ("Jab (Hybrid Form Only)", {"ruling": "Hybrid Form Only."}),
    ],
)
def test_limits_in_a_name(name: str, keys: Data) -> None:
    assert action(SWING, name) == SWUNG | keys


def test_two_breaths_share_one_recharge() -> None:
    text = (
        f"The newt uses one of the following breath weapons.\nAcid Breath. {SPRAY}\nOdd Breath. Hm."
    )
    made = creature(actions=named({"Breath Weapons (Recharge 5-6)": text}))
    assert {name: (one["pool"], one["recharge"]) for name, one in made["abilities"].items()} == {
        "acid-breath": ("breath-weapons", 5),
        "odd-breath": ("breath-weapons", 5),
    }


def test_a_versatile_weapon_has_a_second_form_that_cannot_be_thrown() -> None:
    text = (
        "Melee or Ranged Weapon Attack: +4 to hit, reach 5 ft. or range 20/60 ft., one target."
        " Hit: 5 (1d6 + 2) piercing damage, or 6 (1d8 + 2) piercing damage if used with two hands"
        " to make a melee attack, plus 2 (1d4) fire damage."
    )
    one, two = creature(actions=named({"Spear": text}))["attacks"].values()
    assert (one["damage"], one["range"], two["damage"]) == ("1d6+2", 20, "1d8+2")
    assert "range" not in two
    assert one["extra"] == two["extra"] == [{"damage": "1d4", "type": "fire"}]


def test_a_weapon_that_is_weaker_at_range_is_two_attacks() -> None:
    text = (
        "Melee or Ranged Weapon Attack: +4 to hit, reach 5 ft. or range 30/120 ft., one target."
        " Hit: 9 (2d6 + 2) piercing damage in melee or 5 (1d6 + 2) piercing damage at range."
    )
    near, far = creature(actions=named({"Dart": text}))["attacks"].values()
    assert (near["damage"], near.get("range"), near.get("ruling")) == ("2d6+2", None, None)
    assert (far["damage"], far["range"], far.get("reach")) == ("1d6+2", 30, None)


def test_dice_that_miss_their_average_are_reported() -> None:
    imported = from_json(monster(actions=named({"Jab": SWING.replace("5 (", "15 (")})))
    assert "another average" in imported.warnings[0]


@pytest.mark.parametrize("hit", [".Hit: ", " Hit ", ", Hit:", " . *Hit:* "])
def test_careless_punctuation_before_the_hit(hit: str) -> None:
    assert action(SWING.replace(". Hit: ", hit)) == SWUNG


def test_a_remark_after_the_damage_does_not_cost_the_attack_its_damage() -> None:
    assert action(SWING + " (halved in water).") == SWUNG | {"ruling": "... (halved in water)."}


def test_a_choice_of_damage_type_is_two_attacks() -> None:
    text = SWING + " plus 3 (1d6) cold or fire damage (newt's choice)."
    attacks = creature(actions=named({"Jab": text}))["attacks"]
    types = {name: attack["extra"][0]["type"] for name, attack in attacks.items()}
    assert types == {"jab": "cold", "jab-fire": "fire"}


@pytest.mark.parametrize("others", [{}, {"Scare": "The newt hisses."}])
def test_an_effect_ends_only_on_the_use_of_what_the_block_has(others):
    text = "The newt magically turns invisible until it attacks or uses Scare, or until its"
    actions = named({"Vanish": f"{text} concentration ends.", **others})
    vanish = creature(actions=actions)["abilities"]["vanish"]
    assert ("scare" in str(vanish.get("do", vanish.get("ends-on")))) == bool(others)
    assert vanish.get("ruling") == (None if others else "It also ends on using scare.")
