import pytest
from tabletop import fighter

REST = ("ana break", "bo break")
AREAS = {
    "hall": {"leads-to": ["cellar", "city"], "creatures": ["rat"], "secrets": ["A loose stone."]},
    "cellar": {
        "hazard": {"save": "reflex", "mark": 12, "damage": "1d4"},
        "climate": {"save": "grit", "mark": 10, "damage": 1},
    },
    "shrine": {"danger": False},
    "city": {"needs-secrets": 1},
}


def start(table, **keys):
    items = {
        "torch": {"lit": True, "lasts": "60 min"},
        "mail": {"tags": ["attire", "loud"]},
        "helm": {"tags": ["attire", "head"]},
        "potion": {"heal": 2},
    }
    spells = {
        "alarm": {"tags": ["ritual"], "cost": {"mana": 1}},
        "bolt": {"damage": 1, "range": 30},
    }
    creatures = {
        "ana": fighter("party", hp=3, max_hp=11, items=items),
        "bo": fighter(
            "party",
            stats={"knowledge": 16},
            skills=["saws"],
            items={"saws": {}},
            spells=spells,
            resources={"mana": 1},
        ),
        "mayor": fighter("town"),
        "rat": fighter("foes", hp=1, items={"ring": {}}),
    }
    objects = {"cart": {"hp": 5, "max-hp": 20, "tools": "saws"}}
    table.start("psr", creatures, start="phases", areas=AREAS, objects=objects, **keys)
    return table


@pytest.fixture
def crypt(table):
    return start(table)


@pytest.fixture
def danger(table):
    return start(table, options={"danger": True})


def test_psr_phase_is_ten_minutes(crypt):
    """psr.phase: 24 to a shift, 6 shifts to a day."""
    crypt.play(*REST)
    assert (crypt.game.state["phase"], crypt.game.state["seconds"]) == (2, 600)
    crypt.play("gm skip 28 h")
    assert crypt.game.state["clock"] == {"day": 2, "shift": 2, "phase": 2}


def test_psr_phase_fight_fits_inside_its_phase(crypt):
    """psr.phase.fight: a torch has 49 minutes after a search and ten rounds."""
    crypt.play("ana deduce perception", "bo break", "roll 5", "bo break", "gm fight rat")
    crypt.play(*["ana end", "bo end", "rat end"] * 10)
    assert crypt.game.state["creatures"]["ana"]["lights"] == {"torch": 49 * 60}
    crypt.play("ana gulp potion", "ana move to rat", "ana attack rat", "roll 20")
    assert (crypt.asked, crypt.game.state["phase"], crypt.ana.hp) == ("activity ana", 2, 5)
    crypt.play("ana break")
    assert crypt.game.state["seconds"] == 1200


def test_psr_phase_fight_of_any_length_does_not_stretch_it(crypt):
    """psr.phase.fight: the phase ends 600 seconds after it began."""
    crypt.play("gm fight rat", *["ana end", "bo end", "rat end"] * 103, "gm remove rat", *REST)
    assert crypt.game.state["seconds"] == 600


def test_a_skipped_hour_puts_the_torch_out_once(crypt):
    crypt.play(*REST)
    told = [
        event.text for event in crypt.game.do("gm skip 1 h") + crypt.game.do("gm skip 365 days")
    ]
    assert [text for text in told if "torch" in text] == ["At 1 h: Ana's torch burns out."]


def test_psr_phase_count(crypt):
    """psr.phase.count: an event at 0, which also stops a repeat."""
    crypt.play("gm countdown raid 3", *REST)
    assert "psr.phase.count" in crypt.play("gm repeat 5")
    assert (crypt.game.state["phase"], crypt.game.state["countdowns"]) == (4, {})
    assert crypt.asked == "activity ana bo"


def test_psr_phase_activity_one_each_resolved_in_order(crypt):
    """psr.phase.activity: all are stated first."""
    crypt.play("bo deduce knowledge")
    assert crypt.refused("bo break").rule == "psr.phase.activity"
    assert crypt.refused("mayor break").code == "not-now"
    crypt.play("ana deduce perception")
    assert crypt.game.prompt.who == ["ana"]


def test_psr_phase_assist_is_decided_before_the_die(crypt):
    """psr.phase.assist: it can be passed up."""
    crypt.play("ana deduce perception", "bo assist ana", "bo pass")
    assert crypt.asked == "roll 1d20"
    crypt.play("undo", "bo react assist")
    assert crypt.asked == "roll 2d20"


def test_psr_phase_break(crypt):
    """psr.phase.break: up to half, rounded down, and never lower."""
    crypt.play(*REST)
    assert (crypt.ana.hp, crypt.bo.hp) == (5, 20)


def test_psr_phase_attire(crypt):
    """psr.phase.attire: in a fight, one Use does only for the head."""
    crypt.play("ana change-attire mail helm", "bo break", "gm fight rat")
    assert crypt.game.state["creatures"]["ana"]["worn"] == ["mail", "helm"]
    assert crypt.refused("ana use mail").rule == "psr.phase.attire"
    crypt.play("ana use helm")
    assert crypt.game.state["creatures"]["ana"]["worn"] == ["mail"]


def test_psr_phase_deduce(crypt):
    """psr.phase.deduce: a whole room."""
    assert "psr.phase.deduce" in crypt.play(
        'ana deduce perception "the room"', "bo break", "roll 9"
    )
    assert crypt.game.state["phase"] == 2


def test_psr_phase_improvise(crypt):
    """psr.phase.improvise: if impossible, another activity is picked."""
    crypt.play('ana improvise "fly"', "bo repair cart", "rule no")
    assert crypt.asked == "activity ana"
    crypt.play("ana break", "roll 8")
    assert (crypt.ana.hp, crypt.cart.hp) == (5, 18)


def test_psr_phase_influence_is_will_once_a_day(crypt):
    """psr.phase.influence: by action or activity, unless forced."""
    crypt.play("ana break", "bo influence mayor", "rule mark 13")
    assert "will check: 13 against 13" in crypt.game.do("roll 10")[0].text
    assert crypt.refused("bo influence mayor").rule == "psr.phase.influence"
    crypt.play("gm fight mayor", "ana end")
    assert crypt.refused("bo influence mayor").rule == "psr.phase.influence"
    crypt.play(
        "gm explore",
        "gm force bo influence mayor",
        "undo",
        "gm skip 1430 min",
        "bo influence mayor",
    )


def test_psr_phase_sort(crypt):
    """psr.phase.sort: loot, hand out, or use."""
    crypt.play("gm fight rat", "gm set rat hp 0", "ana sort potion helm to bo", "bo sort")
    assert set(crypt.bo.items) == {"potion", "helm", "sword", "saws", "ring"}
    crypt.play("gm set bo hp 1", "ana break", "bo sort use potion")
    assert crypt.bo.hp == 3


def test_psr_phase_repair(crypt):
    """psr.phase.repair: the total, up to the maximum, on 10 or more."""
    assert crypt.refused("ana repair cart").rule == "psr.phase.repair"
    crypt.play("ana break", "bo repair cart", "roll 4")
    assert crypt.cart.hp == 5
    crypt.play("undo", "roll 19")
    assert crypt.cart.hp == 20
    assert "not damaged" in crypt.refused("bo repair cart").message


def test_psr_phase_ritual(crypt):
    """psr.phase.ritual: tagged, and free."""
    assert crypt.refused("bo ritual bolt at mayor").rule == "psr.phase.ritual"
    crypt.play("bo ritual alarm", "ana break")
    assert crypt.bo.resources == {"mana": 1}


def test_psr_phase_travel(crypt):
    """psr.phase.travel: a nearby area, or a mile; sneaking hides."""
    assert (
        crypt.refused("ana travel 2 miles").code
        == crypt.refused("ana travel to shrine").code
        == "out-of-range"
    )
    crypt.play("ana travel to cellar sneaking", "bo travel to cellar")
    assert (crypt.game.state["area"], crypt.ana.conditions) == ("cellar", ["hidden"])


def test_psr_danger_can_be_off_by_place(danger):
    """psr.danger: a d6 at the end of each phase."""
    danger.play(*REST)
    assert danger.asked == "roll 1d6"
    danger.play("roll 3", "gm arrive shrine", *REST)
    assert danger.game.state["phase"] == 3


def test_psr_danger_expire(danger):
    """psr.danger.expire: lit torches, and spells that can."""
    danger.play(
        "gm set bo spells.ward {expires: true, on-self: true, inflicts: [warded], tags: [ritual]}"
    )
    danger.play("ana break", "bo ritual ward")
    assert danger.bo.conditions == ["warded"]
    assert "psr.danger.expire" in danger.play("roll 1")
    assert "lights" not in danger.game.state["creatures"]["ana"]
    assert danger.bo.conditions == []


def test_psr_danger_hazard(danger):
    """psr.danger.hazard: the area's own, or else a Charisma save."""
    danger.play(*REST, "roll 2", "roll 15", "roll 14", "roll 6")
    assert (danger.ana.hp, danger.bo.hp) == (5, 14)
    danger.play("gm arrive cellar", *REST, "roll 2", "roll 11")
    assert danger.asked == "roll 1d4"


def test_psr_danger_climate(danger):
    """psr.danger.climate: a save only where it is extreme."""
    assert "psr.danger.climate" in danger.play(*REST, "roll 3")
    danger.play("gm arrive cellar", *REST, "roll 3", "roll 9", "roll 10")
    assert (danger.ana.hp, danger.bo.hp) == (4, 20)


def test_psr_danger_encounter_opens_a_fight_and_the_phase_goes_on(danger):
    """psr.danger.encounter: with the area's creatures."""
    danger.play(*REST, "roll 4", "rule yes")
    assert danger.game.state["order"] == ["ana", "bo", "rat"]
    danger.play("gm damage bo 4", "gm set rat hp 0")
    assert (danger.asked, danger.game.state["seconds"], danger.bo.hp) == (
        "activity ana bo",
        600,
        16,
    )


def test_psr_danger_clue(danger):
    """psr.danger.clue: the meeting replaces the d6, unless all travel."""
    danger.play(*REST, "roll 5", "ana travel 1 mile", "bo break")
    assert danger.asked == "ruling"
    danger.play("undo", "bo travel 1 mile")
    assert danger.asked == "roll 1d6"


def test_psr_danger_secret(danger):
    """psr.danger.secret: a hint, safety, a Secret, or the destination."""
    told = [[e.text for e in (danger.play(*REST) and danger.game.do("roll 6"))] for _ in range(2)]
    assert "A loose stone." in told[0]
    assert "The phase is safe." in told[1]
    danger.play("ana travel to city", "bo travel to city", "roll 6")
    assert danger.game.state["area"] == "hall"
    danger.play("gm repeat 1", "roll 6")
    assert danger.game.state["area"] == "city"


def test_an_assist_stands_from_when_it_is_stated_and_through_a_fight(crypt):
    crypt.play("bo assist ana", "gm check ana str mark 10")
    assert crypt.asked == "reaction bo"
    crypt.play("bo pass", "roll 3", "gm fight rat", "gm remove rat")
    assert crypt.asked == "activity ana"


def area_of(table):
    return table.game.state["area"], [
        who for who in ("ana", "bo") if "elsewhere" in getattr(table, who).conditions
    ]


def test_a_party_splits_and_comes_together(crypt):
    crypt.play("ana travel to cellar", "bo break")
    assert area_of(crypt) == ("hall", ["ana"])
    for command in (
        "ana travel to cellar",
        "ana assist bo",
        "ana sort potion to bo",
        "ana influence mayor",
    ):
        crypt.refused(command)
    crypt.play("ana travel to shrine", "bo travel to cellar")
    assert area_of(crypt) == ("cellar", ["ana"])
    crypt.play("ana travel to cellar", "bo break")
    assert area_of(crypt) == ("cellar", [])


def test_the_fallen_are_carried_if_nobody_stays(crypt):
    crypt.play("gm set ana hp 0", "bo travel to cellar")
    assert area_of(crypt) == ("cellar", [])


def test_danger_is_rolled_for_each_area_and_strikes_only_there(danger):
    danger.play("ana travel to cellar", "bo break", "roll 2", "roll 1", "roll 2")  # The darts.
    assert (danger.ana.hp, danger.asked) == (1, "roll 1d6")
    danger.play("roll 1")
    assert (danger.bo.hp, danger.asked) == (20, "activity ana bo")
    danger.play("ana travel to shrine", "bo break")
    assert "goes out" not in str(danger.game.log)
    danger.play("roll 4", "rule yes")  # Only in the hall.
    assert sorted(danger.game.state["order"]) == ["bo", "rat"]


def test_creatures_met_in_peace_can_be_influenced_until_they_are_left(danger):
    danger.play(*REST, "roll 4", "rule no", "ana influence rat", "bo break", "rule mark 10")
    danger.play("roll 12", "roll 3", "gm arrive shrine")
    assert "not here" in danger.refused("bo influence rat").message
    danger.play("gm arrive hall", "gm meet", "bo influence rat")


@pytest.mark.parametrize("face", [4, 5])
def test_the_dead_are_not_met_again(danger, face):
    danger.play("gm meet", "gm set rat hp 0", *REST, f"roll {face}", *REST)
    assert danger.asked == "roll 1d6"


@pytest.mark.parametrize(
    "words", ["potion to bo", "give potion to bo", "hand potion and helm to bo"]
)
def test_sort_hands_things_over(crypt, words):
    crypt.play(f"ana sort {words}", "bo break")
    assert "potion" in crypt.bo.items


def test_sort_drinks_drops_and_loots(crypt):
    crypt.play("gm meet", "gm set rat hp 0", "ana sort gulp potion", "bo sort loot rat")
    assert (crypt.ana.hp, "ring" in crypt.bo.items, "potion" in crypt.ana.items) == (5, True, False)
    crypt.play("ana sort drop helm", "bo break", "ana break", "bo sort take helm")
    assert "helm" in crypt.bo.items


@pytest.mark.parametrize(
    "words", ["potoin to bo", "potion to nobody", "throw potion at bo", "ring"]
)
def test_sort_takes_no_slip_for_free_text(crypt, words):
    crypt.refused(f"ana sort {words}")


def test_a_small_deed_leaves_the_phase_to_be_used(crypt):
    crypt.play("bo break", "gm give ana potion", "ana gulp potion", "ana gulp potion")
    crypt.play("bo hand saws to ana")
    assert (crypt.ana.hp, crypt.asked, crypt.game.state["seconds"]) == (7, "activity ana", 0)
    assert crypt.refused("ana dodge").code == "not-now"


@pytest.mark.parametrize("verb", ["aid", "help"])
def test_a_downed_ally_is_aided_in_a_phase(crypt, verb):
    crypt.play("gm set ana hp 0", f"bo {verb} ana", "roll 7")
    assert (crypt.ana.hp, crypt.asked) == (1, "activity ana bo")


def test_coming_together_is_told_once(crypt):
    crypt.play("gm arrive cellar ana")
    assert [event.text for event in crypt.game.do("gm arrive cellar")] == [
        "The party reaches cellar."
    ]


def test_a_split_party_is_together_in_the_next_encounter(crypt):
    crypt.play("gm arrive cellar ana", "gm go ambush")
    assert crypt.ana.conditions == []


def test_no_time_passes_while_a_meeting_waits_for_its_ruling(danger):
    danger.play(*REST, "roll 4")
    for command in "gm rest short", "gm skip 10 min":
        assert "Does it come to a fight?" in danger.refused(command).message
    danger.play("gm fight")
    assert sorted(danger.game.state["order"]) == ["ana", "bo", "rat"]


def test_with_no_party_left_the_prompt_cites_no_question_from_before(crypt):
    crypt.play('ana improvise "fly"', "bo break", "gm remove party")
    assert (crypt.asked, crypt.game.prompt.rule) == ("over", "psr.phase")
