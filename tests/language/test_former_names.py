"""House rules that were written against earlier names and layers of the bundled rules."""

import pytest
from tabletop import fighter

import turnwright
from turnwright.authoring.checking import load_rules
from turnwright.authoring.describing import topics
from turnwright.language.rules import bundled_rules
from turnwright.language.rules.layering.layers import BUNDLED

FORMER = {
    "procedures": {
        "srd5": "resist strike fall topple wound afflict take-effect follow-up follow-on affect"
        " mend activate work-effect concentrate burst travel run-sequence test-self handle"
        " give-away soften hurt slay lift break-spell gulp-down come-out hold-out struggle contest"
        " use-ability initiative absorb bolster rally count-death-saves begin-spell cast",
        "psr": "don endure arrive enter use-item deduce improvise influence hide danger expire",
        "threat": "agility react react-on-any-turn soak deflect hold-spell narrators-effect",
        "systemrpg": "take-stock link carry-on guard",
        "fourslot": "work-on",
    },
    "formulas": {
        "srd5": "travels unwritten unbounded within-aim aimed-well usable suits hindrance lacking"
        " clings altered-dice fits-size catches fair-game agile mighty full meets-need tied-up"
        " typed wrong-type let-go binding bonds can-escape slippery feared",
        "psr": "spoils",
        "systemrpg": "hits hindrances",
    },
}


def start(table, sword=None, **rules):
    attacks = {"sword": {"bonus": 5, "damage": 3} | (sword or {})}
    abilities = {"hex": {"range": 10, "damage": 1}}
    creatures = {
        "ana": fighter("party", (1, 1), attacks=attacks, abilities=abilities),
        "orc": fighter("foes", (2, 1)),
        "imp": fighter("foes", (9, 1)),
    }
    return table.start({"extends": "srd5"} | rules, creatures)


@pytest.mark.parametrize(
    ("section", "game"), [(section, game) for section in FORMER for game in FORMER[section]]
)
def test_every_released_name_is_still_known(section, game):
    book = load_rules(game)
    known = {*book.former[section], *getattr(book, section)}
    assert set(FORMER[section][game].split()) <= known & topics(book).keys()


def test_a_procedure_is_replaced_and_called_by_a_former_name(table):
    start(table, procedures={"wound": [{"do": "hurt"}, {"do": "hurt"}]})
    table.play("ana attack orc", "roll 15")
    assert table.orc.hp == 14


def test_a_formula_is_replaced_and_used_by_a_former_name(table):
    start(table, {"push": 5}, formulas={"fits-size": "catches-on", "catches-on": "not usable"})
    table.play("ana attack orc", "roll 15")
    assert (table.orc.hp, table.orc.at) == (17, (2, 1))


def test_a_requirement_is_taken_out_by_its_former_test(table):
    requires = {"sequence-reaches if item has sequence else aimed-well": None}
    woken = {'listed-in("shaken", cause-of(target, fleeting).ends-on)': "Let it lie."}
    start(table, actions={"ability": {"requires": requires}, "wake": {"requires": woken}})
    assert table.refused("ana wake orc").message == "Let it lie."
    table.play("ana ability hex at imp")
    assert table.imp.hp == 19


def test_a_former_test_means_what_it_says_in_an_action_that_never_had_it(table):
    """Wrestling once asked this, and now asks for a distance that ignores the weapon."""
    poke = {
        "form": "TARGET with WEAPON",
        "requires": {"self reaches target": "Too far."},
        "do": [{"damage": 1}],
    }
    start(table, {"reach": 40}, actions={"poke": poke})
    table.play("ana poke imp with sword")
    assert table.imp.hp == 19


def test_one_name_cannot_be_given_under_two_of_its_names(table):
    with pytest.raises(turnwright.InvalidFile, match="given twice, once under a former name"):
        start(table, procedures={"wound": ["stop"], "deal-hit-damage": ["stop"]})


def test_keys_keep_their_steps_where_a_house_rule_announces_the_event_itself(table):
    start(table, {"slays": True}, procedures={"afflict": [{"announce": "afflicted"}]})
    table.play("ana attack orc", "roll 15")
    assert table.orc.hp == 0


@pytest.mark.parametrize(
    ("draining", "hp"),
    [
        (None, 17),
        ({"triggers": [{"on": "afflicted", "needs": "slays", "do": [{"damage": 5}]}]}, 12),
        ({"text": "Dire."}, 0),
    ],
)
def test_replacing_the_entry_that_a_key_was_in_replaces_its_steps(table, draining, hp):
    start(table, {"slays": True}, always={"draining": draining})
    table.play("ana attack orc", "roll 15")
    assert table.orc.hp == hp


def test_an_authors_own_names_win_over_the_long_hand(table):
    start(
        table,
        {"on-hit": 4},
        properties={"on-hit": "number"},
        procedures={"save": [{"damage": "item.on-hit"}], "inflict": [{"do": "save"}]},
        always={"barbs": {"triggers": [{"on": "hit", "do": [{"do": "inflict"}]}]}},
    )
    table.play("ana attack orc", "roll 15")
    assert table.orc.hp == 13


@pytest.mark.parametrize("name", bundled_rules())
def test_every_bundled_procedure_has_text(name):
    procedures = load_rules(name).sections["procedures"]
    assert [each for each, fields in procedures.items() if "text" not in fields] == []


def test_a_game_that_extends_nothing_has_the_keys_that_combat_gives_steps():
    def keys(name):
        found = load_rules(name).properties.values()
        return {x.name: (x.kind, x.effect, x.aims) for x in found if x.kind != "steps"}

    def in_order(name, stage):
        staged = load_rules("combat").properties
        return [key for key in keys(name) if stage in staged[key].steps]

    assert keys("common") == keys("combat")
    for stage in load_rules("combat").stages:
        assert in_order("common", stage) == in_order("combat", stage)


def test_the_core_names_nothing_of_the_fifth_edition(table):
    for path in [BUNDLED / "common-ground.yaml", *(BUNDLED / "combat-core").glob("*.yaml")]:
        text = path.read_text(encoding="utf-8").lower()
        assert [w for w in ("legendary", "recharg", "concentrat", "multiattack") if w in text] == []
    creatures = {"ana": fighter("party", abilities={"hex": {"damage": 1, "recharge": 5}})}
    with pytest.raises(turnwright.InvalidFile, match='unknown key "recharge"'):
        table.start("combat-core", creatures)
