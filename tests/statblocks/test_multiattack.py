"""Multiattack, and legendary actions that call on other actions."""

import pytest
from statblocks.blocks import SPRAY, Data, creature, named

MELEE = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 1 slashing damage."
RANGED = "Ranged Weapon Attack: +4 to hit, range 30/60 ft., one target. Hit: 1 piercing damage."
ACTIONS = {"Bite": MELEE, "Claw": MELEE, "Tail Spike": RANGED, "Acid Breath": SPRAY}


def multiattacks(text: str, name: str = "Newt") -> list[Data]:
    abilities = creature(name=name, actions=named({"Multiattack": text} | ACTIONS))["abilities"]
    return [thing for key, thing in abilities.items() if key.startswith("multiattack")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The newt makes two claw attacks.", "claw claw"),
        ("Old Slimy makes two attacks with his claws.", "claw claw"),
        (
            "The newt makes three attacks: one with its bite and two with its claws.",
            "bite claw claw",
        ),
        (
            "The newt can use its Acid Breath. It then makes two attacks: one with its bite and one"
            " with its claws.",
            "acid-breath bite claw",
        ),
        ("The newt uses Acid Breath if it can. It then makes one bite attack.", "acid-breath bite"),
        (
            "The newt makes one bite attack and, if it can, uses its Acid Breath.",
            "bite acid-breath",
        ),
        (
            "The newt makes two attacks: one with its bite and one with its claws or two with its"
            " tail spikes.",
            "bite claw, tail-spike tail-spike",
        ),
        (
            "The newt makes two melee attacks or two ranged attacks.",
            "bite bite, claw claw, bite claw, tail-spike tail-spike",
        ),
        ("The newt makes two attacks, either with its claws or its bite.", "claw claw, bite bite"),
        (
            "The newt makes two claw attacks. Or the newt makes two ranged attacks"
            " with its spikes.",
            "claw claw, tail-spike tail-spike",
        ),
        (
            "The newt makes two claw attacks. It can use its Bite in place of one claw attack.",
            "claw claw, bite claw",
        ),
        (
            "The newt makes two attacks: one with its bite and one with its claws. It can use Tail"
            " Spike in place of any melee attack.",
            "bite claw, tail-spike claw, bite tail-spike, tail-spike tail-spike",
        ),
        (
            "The newt makes two attacks: one with its bite and one with its claws. When its acid"
            " breath is available, it can use the breath in place of its bite or claws.",
            "bite claw, acid-breath claw, bite acid-breath",
        ),
        (
            "The newt makes two melee attacks, only one of which can be a bite attack.",
            "claw claw, bite claw",
        ),
        (
            "The newt makes either two melee attacks\u2014one with its bite and one with its"
            " claws\u2014or one ranged attack with its tail spike.",
            "bite claw, tail-spike",
        ),
    ],
)
def test_each_alternative_is_a_sequence(text: str, expected: str) -> None:
    found = multiattacks(text)
    assert ", ".join(" ".join(thing["sequence"]) for thing in found) == expected
    assert not any("ruling" in thing for thing in found)


@pytest.mark.parametrize(
    "text",
    [
        "The newt makes as many bite attacks as it has heads.",
        "The newt makes two sword attacks.",
        "The newt makes three attacks: one with its bite and one with its claws.",
        "The newt makes ten attacks.",
    ],
)
def test_a_sequence_that_cannot_be_known_is_the_narrators(text: str) -> None:
    assert multiattacks(text) == [{"text": text, "ruling": text}]


def test_a_proviso_is_kept_as_a_ruling() -> None:
    (found,) = multiattacks("The newt makes two claw attacks. Both must be against one target.")
    assert (found["sequence"], found["ruling"]) == (
        ["claw"] * 2,
        "Both must be against one target.",
    )


def test_a_creature_that_is_one_form_has_only_that_forms_attacks() -> None:
    text = "In newt form, it makes two claw attacks. In humanoid form, it makes two axe attacks."
    assert [one["sequence"] for one in multiattacks(text, "Werenewt, Newt Form")] == [["claw"] * 2]


def test_a_legendary_action_does_not_take_the_name_of_an_attack() -> None:
    legendary = named({"Bite (Costs 2 Actions)": "The newt makes one bite attack."})
    made = creature(actions=named(ACTIONS), legendary_actions=legendary)
    found = made["abilities"]["legendary-bite"]
    assert (found["sequence"], found["time"], found["spends"]) == (["bite"], "legendary", 2)


@pytest.mark.parametrize(("limit", "pool"), [("Costs 2 Actions", None), ("1/Day", "snap")])
def test_the_ways_of_one_action_share_a_pool_only_if_it_has_uses(limit, pool):
    legendary = named({f"Snap ({limit})": "The newt makes one bite attack or one claw attack."})
    made = creature(actions=named(ACTIONS), legendary_actions=legendary)["abilities"]
    assert [made[name].get("pool") for name in ("snap", "snap-2")] == [pool, pool]
