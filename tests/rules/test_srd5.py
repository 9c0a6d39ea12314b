"""srd5, clause by clause."""

import pytest
from tabletop import Table, fighter

import turnwright

BOW = {"bonus": 5, "damage": "1d6", "range": 20, "long-range": 60}
BLAST = {"area": "15 ft cone", "save": "dex", "mark": 12, "damage": "2d6", "half": True}
SLOTS = {f"slot-{level}": 1 for level in (1, 2, 3, 5)}


def start(table: Table, ana=None, orc=None, bo=None, **keys):
    """Ana is next to the orc, and Bo behind her. They go in the order ana, orc, bo."""
    creatures = {
        "ana": fighter("party", (1, 1)) | (ana or {}),
        "orc": fighter("foes", (2, 1)) | (orc or {}),
        "bo": fighter("party", (0, 1)) | (bo or {}),
    }
    return table.start("srd5", creatures, **keys)


def caster(*spells: str, **keys):
    return {"spells": list(spells), "resources": SLOTS, "stats": {"int": 16}} | keys


def attack_dice(table: Table, who: str, whom: str) -> str:
    """ "1d20", "advantage" or "disadvantage", as shown by whether a 19 and a 2 hit."""
    table.play(f"gm force {who} attack {whom}")
    edge = "1d20"
    if table.asked == "roll 2d20":
        table.play("roll 19 2")
        edge = "advantage" if table.asked.startswith("roll") else "disadvantage"
        table.play("undo")
    table.play("undo")
    return edge


def test_a_dexterity_check_sets_the_order(table: Table) -> None:
    """srd5.round: d20 + Dex, and six seconds a round."""
    creatures = {"ana": fighter("party"), "orc": fighter("foes", stats={"dex": 16})}
    table.game = game = turnwright.open({"rules": "srd5", "creatures": creatures}, dice="manual")
    table.play("roll 12", "roll 10", "orc end", "ana end")
    assert (game.state["order"], game.state["seconds"]) == (["orc", "ana"], 6)


def test_one_action_a_turn(table: Table) -> None:
    """srd5.action: the second is refused."""
    start(table)
    table.play("ana dodge")
    refusal = table.refused("ana attack orc")
    assert (refusal.code, refusal.rule) == ("no-budget", "srd5.action")


def test_a_bonus_action_needs_a_feature(table: Table) -> None:
    """srd5.bonus: one a turn, and only for what says so."""
    start(table, ana={"features": ["nimble-escape"]})
    assert table.refused("ana dash as bonus").code == "not-allowed"
    table.play("ana disengage as bonus")
    assert table.refused("ana disengage as bonus").rule == "srd5.bonus"
    assert table.ana.budget["action"] == 1


def test_a_second_interaction_takes_the_action(table: Table) -> None:
    """srd5.interaction: the first is free."""
    start(table, ana={"attacks": {"sword": {"bonus": 5, "damage": "1d8"}, "bow": BOW}})
    table.play("ana sheathe sword")
    assert table.refused("ana attack orc with bow").rule == "srd5.interaction"
    table.play("ana draw bow")
    assert (table.ana.budget["interaction"], table.ana.budget["action"]) == (0, 0)


def test_one_reaction_until_the_next_turn(table: Table) -> None:
    """srd5.reaction: it returns when the creature's own turn starts."""
    start(table, orc={"abilities": {"roar": {"time": "reaction"}}})
    table.play("orc react ability roar")
    assert table.refused("orc react ability roar").rule == "srd5.reaction"
    table.play("ana end")
    assert table.orc.budget["reaction"] == 1


def test_an_attack_draws_its_weapon(table: Table) -> None:
    """srd5.attack: with the turn's interaction."""
    axe = {"bonus": 2, "damage": "1d6"}
    start(table, ana={"attacks": {"bow": BOW, "axe": axe}})
    assert "srd5.attack" in table.play("ana attack orc with axe", "roll 10", "roll 4")
    assert (table.orc.hp, table.ana.budget["interaction"]) == (16, 0)


def test_a_critical_hit_doubles_the_dice_and_each_type_is_resisted_alone(table: Table) -> None:
    """srd5.damage: the bonus counts once."""
    flame = {"bonus": 5, "damage": "1d8+3", "type": "slashing"}
    flame["extra"] = [{"damage": "1d6", "type": "fire"}]
    start(table, ana={"attacks": {"flame": flame}}, orc={"resistances": ["fire"]})
    table.play("ana attack orc", "roll 20")
    assert table.asked == "roll 2d8+2d6"
    assert "srd5.damage" in table.play("roll 1 2 4 5")
    assert table.orc.hp == 20 - 6 - 4


def test_extra_attack(table: Table) -> None:
    """srd5.extra-attack: move between them, and shove in place of one."""
    start(table, ana={"features": ["extra-attack"], "stats": {"extra-attacks": 2}})
    table.play("ana attack orc", "roll 2", "ana move to 1,2", "ana attack orc", "roll 2")
    table.play("ana shove orc prone", "roll 15", "roll 2")
    assert table.refused("ana attack orc").code == "no-budget"
    table.play("ana end", "orc end", "bo end", "ana dodge")
    assert table.refused("ana attack orc").code == "no-budget"


def test_the_off_hand_attack_loses_the_modifier(table: Table) -> None:
    """srd5.two-weapons: only after attacking with the other light weapon."""
    blade = {"bonus": 5, "damage": "1d6+3", "tags": ["light", "finesse"], "held": True}
    start(table, ana={"attacks": {"left": blade, "right": blade}, "stats": {"dex": 16}})
    assert table.refused("ana off-hand orc").rule == "srd5.two-weapons"
    table.play("ana attack orc", "roll 2")
    assert table.refused("ana off-hand orc with left").rule == "srd5.two-weapons"
    table.play("ana off-hand orc", "roll 10", "roll 4")
    assert (table.orc.hp, table.ana.budget["bonus"]) == (16, 0)


def test_multiattack_turns_to_the_next_enemy(table: Table) -> None:
    """srd5.multiattack: every attack, for one action."""
    start(
        table,
        ana={"hp": 4},
        bo={"at": [3, 1]},
        orc={"abilities": {"all": {"sequence": ["sword"] * 2}}},
    )
    table.play("ana end")
    cited = table.play("orc ability all at ana", "roll 10", "roll 1", "roll 10", "roll 2")
    assert "srd5.multiattack" in cited
    assert (table.ana.hp, table.bo.hp, table.orc.budget["action"]) == (0, 15, 0)


def test_multiattack_out_of_reach_is_refused(table: Table) -> None:
    start(table, orc={"at": [5, 1]}, ana={"abilities": {"all": {"sequence": ["sword"] * 2}}})
    assert table.refused("ana ability all at orc").code == "out-of-range"


def test_long_range_and_close_enemies(table: Table) -> None:
    """srd5.range: each gives disadvantage."""
    start(table, bo={"attacks": {"bow": BOW}})
    assert attack_dice(table, "bo", "orc") == "1d20"
    for square in ("0,2", "9,1"):
        table.play(f"gm set orc at {square}")
        assert attack_dice(table, "bo", "orc") == "disadvantage"


def test_cover(table: Table) -> None:
    """srd5.cover: it adds to defense and to Dex saves, and total cover stops the attack."""
    ray = {"range": 60, "save": "dex", "mark": 12, "damage": "1d6"}
    ana = {"attacks": {"bow": BOW}, "abilities": {"ray": ray}}
    start(table, ana=ana, orc={"at": [4, 2]}, map=["......", "......", "...#..", "......"])
    table.play("ana attack orc", "roll 7")
    assert table.asked == "turn ana"
    table.play("undo", "undo", "ana ability ray at orc", "roll 10")
    assert (table.asked, table.orc.hp) == ("turn ana", 20)
    start(table, ana=ana, orc={"at": [4, 1]}, map=["...#.."] * 3)
    assert table.refused("ana attack orc").code == "out-of-range"


def test_darkness(table: Table) -> None:
    """srd5.unseen: darkvision has the advantage both ways."""
    start(table, orc={"senses": {"darkvision": 60}}, light="dark")
    assert attack_dice(table, "ana", "orc") == "disadvantage"
    assert attack_dice(table, "orc", "ana") == "advantage"


def test_an_area_is_rolled_once_and_catches_friends(table: Table) -> None:
    """srd5.area: each saves, and a success halves."""
    start(table, ana={"abilities": {"blast": BLAST}}, bo={"at": [3, 1]})
    assert "srd5.area" in table.play("ana ability blast at orc", "roll 4 5", "roll 3", "roll 15")
    assert (table.orc.hp, table.bo.hp) == (11, 16)


def test_recharge(table: Table) -> None:
    """srd5.recharge: a d6 at the start of each turn, only while it is spent."""
    start(table, ana={"attacks": {"web": {"bonus": 5, "damage": 1, "recharge": 5}}})
    table.play("ana attack orc", "roll 2", "ana end", "orc end", "bo end", "roll 4")
    assert table.refused("ana attack orc").code == "no-budget"
    assert "srd5.recharge" in table.play("ana end", "orc end", "bo end", "roll 5")
    table.play("ana end", "orc end", "bo end", "ana attack orc")


def test_uses_a_day(table: Table) -> None:
    """srd5.uses: they do not come back in a fight."""
    start(table, ana={"hp": 5, "max-hp": 20, "abilities": {"mend": {"heal": 3, "uses": 1}}})
    table.play("ana ability mend", "ana end", "orc end", "bo end")
    refusal = table.refused("ana ability mend")
    assert (table.ana.hp, refusal.code, refusal.rule) == (8, "no-budget", "srd5.uses")


def test_legendary_actions(table: Table) -> None:
    """srd5.legendary: one at the end of another's turn, until they are spent."""
    lash = {"time": "legendary", "sequence": ["sword"], "spends": 2}
    start(
        table,
        orc={"stats": {"legendary": 3}, "abilities": {"lash": lash}},
        order=["orc", "ana", "bo"],
    )
    assert table.refused("orc ability lash at ana").code == "not-allowed"
    table.play("orc end", "ana end")
    assert table.asked == "reaction orc"
    table.play("orc react legendary lash at ana", "roll 10", "roll 1", "bo end")
    assert (table.asked, table.ana.hp, table.orc.budget["reaction"]) == ("turn orc", 16, 1)
    table.play("orc end", "ana end")
    assert table.asked == "reaction orc"


def test_dash(table: Table) -> None:
    """srd5.dash: the speed once more."""
    start(table)
    table.play("ana dash")
    assert table.ana.budget["move"] == 60


def test_an_opportunity_attack_comes_before_the_step(table: Table) -> None:
    """srd5.opportunity: on leaving reach, not on moving within it."""
    start(table)
    table.play("ana move to 1,2", "ana move to 1,4")
    assert (table.asked, table.ana.at) == ("reaction orc", (1, 2))
    table.play("orc react opportunity-attack", "roll 10", "roll 1")
    assert (table.ana.hp, table.ana.at) == (16, (1, 4))


def test_disengage(table: Table) -> None:
    """srd5.disengage: no opportunity attack this turn."""
    start(table)
    table.play("ana disengage", "ana move to 1,4")
    assert table.asked == "turn ana"


def test_dodge(table: Table) -> None:
    """srd5.dodge: it is lost at speed 0."""
    start(table)
    table.play("ana dodge")
    assert attack_dice(table, "orc", "ana") == "disadvantage"
    table.play("gm save ana dex mark 10", "roll 1 15", "gm add ana grappled")
    assert table.ana.conditions == ["grappled"]


def test_help(table: Table) -> None:
    """srd5.help: an ally's attack on the enemy, or a friend's check."""
    start(table, bo={"at": [1, 2]})
    table.play("ana help orc")
    assert attack_dice(table, "bo", "orc") == "advantage"
    assert attack_dice(table, "ana", "orc") == "1d20"
    table.play("undo", "ana help bo")
    assert attack_dice(table, "bo", "orc") == "1d20"
    table.play("gm check bo str mark 10")
    assert table.asked == "roll 2d20"


def hide_behind_a_wall(table: Table) -> None:
    start(table, orc={"at": [4, 1]}, map=["...#.."] * 3)
    table.play("ana hide", "roll 15")


def test_hide(table: Table) -> None:
    """srd5.hide: out of sight, with a check against passive Perception."""
    start(table)
    assert table.refused("ana hide").rule == "srd5.hide"
    hide_behind_a_wall(table)
    assert table.ana.conditions == ["hidden"]
    table.play("undo", "roll 9")
    assert table.ana.conditions == []


def test_search(table: Table) -> None:
    """srd5.search: it must reach the Stealth check."""
    hide_behind_a_wall(table)
    table.play("ana end", "orc search", "roll 14")
    assert table.ana.conditions == ["hidden"]
    table.play("undo", "roll 15")
    assert table.ana.conditions == []


def test_ready(table: Table) -> None:
    """srd5.ready: the action comes with the reaction."""
    start(table, orc={"at": [4, 1]})
    table.play("ana ready attack when enemy-in-reach", "ana end", "orc move to 2,1")
    table.play("ana react readied", "roll 10", "roll 1")
    assert (table.orc.hp, table.ana.budget["reaction"]) == (16, 0)


def test_use(table: Table) -> None:
    """srd5.use: a potion, for oneself or another."""
    start(table, ana={"items": ["potion-of-healing", "shield"]}, bo={"hp": 0, "max-hp": 20})
    table.play("ana use potion-of-healing on bo", "roll 1 2")
    assert (table.bo.hp, table.ana.items) == (5, ["sword", "shield"])


def test_improvise(table: Table) -> None:
    """srd5.improvise: what is ruled out costs nothing."""
    start(table)
    table.play('ana improvise "fly"', "rule no", 'ana improvise "swing"', "rule yes")
    assert table.ana.budget["action"] == 0


def test_grapple(table: Table) -> None:
    """srd5.grapple: a contest, which a tie loses."""
    start(table, bo={"size": "tiny", "at": [2, 2]}, orc={"size": "medium"})
    table.play("ana grapple orc", "roll 10", "roll 10")
    assert table.orc.conditions == []
    table.play("undo", "roll 9", "ana end", "orc end")
    assert table.orc.conditions == ["grappled"]
    assert table.refused("bo grapple orc").rule == "srd5.grapple"


def test_a_grapple_ends_out_of_reach(table: Table) -> None:
    """srd5.grappled: speed 0, while the grappler is able and near."""
    start(table, orc={"reactions": {"default": "never"}})
    table.play("ana grapple orc", "roll 10", "roll 9")
    assert table.orc.stats["speed"] == 0
    table.play("ana move to 1,3")
    assert table.orc.conditions == []


def test_escape(table: Table) -> None:
    """srd5.escape: against the grappler's Athletics."""
    start(table)
    table.play(
        "ana grapple orc", "roll 10", "roll 9", "ana end", "orc escape", "roll 11", "roll 11"
    )
    assert table.orc.conditions == ["grappled"]
    table.play("undo", "roll 10")
    assert table.orc.conditions == []


def test_drag(table: Table) -> None:
    """srd5.drag: at half speed."""
    start(table)
    table.play("ana grapple orc", "roll 10", "roll 9", "ana drag to 1,4")
    assert (table.ana.at, table.ana.budget["move"]) == ((1, 4), 0)
    assert (table.orc.at[1], table.orc.conditions) == (3, ["grappled"])


def test_shove(table: Table) -> None:
    """srd5.shove: 5 ft away, or prone."""
    start(table)
    table.play("ana shove orc", "roll 10", "roll 9")
    assert (table.orc.at, table.asked) == ((3, 1), "turn ana")


def test_jump(table: Table) -> None:
    """srd5.jump: the Strength score in feet, out of the turn's movement."""
    start(table, orc={"at": [9, 1]})
    assert table.refused("ana jump to 4,1").code == "no-budget"
    table.play("ana move to 3,1", "ana jump to 5,1")
    assert table.ana.budget["move"] == 10


def test_mount(table: Table) -> None:
    """srd5.mount: half the speed."""
    start(table, bo={"size": "large", "at": [0, 2]})
    table.play("ana mount bo")
    assert (table.ana.budget["move"], table.ana.conditions) == (15, ["mounted"])


def test_prone(table: Table) -> None:
    """srd5.prone: easy to hit from near, hard from far, and half the speed to stand."""
    start(table, orc={"conditions": ["prone"]}, bo={"attacks": {"bow": BOW}})
    assert attack_dice(table, "ana", "orc") == "advantage"
    assert attack_dice(table, "bo", "orc") == "disadvantage"
    table.play("ana end", "orc stand")
    assert table.orc.budget["move"] == 15


@pytest.mark.parametrize(
    ("condition", "by", "against"),
    [
        ("blinded", "disadvantage", "advantage"),
        ("deafened", "1d20", "1d20"),
        ("invisible", "advantage", "disadvantage"),
        ("poisoned", "disadvantage", "1d20"),
        ("restrained", "disadvantage", "advantage"),
    ],
)
def test_conditions_on_attacks(table: Table, condition: str, by: str, against: str) -> None:
    start(table, ana={"conditions": [condition]})
    assert (attack_dice(table, "ana", "orc"), attack_dice(table, "orc", "ana")) == (by, against)


def test_blinded(table: Table) -> None:
    """srd5.blinded: it cannot see an enemy leave."""
    start(table, orc={"conditions": ["blinded"]})
    table.play("ana move to 1,4")
    assert table.asked == "turn ana"


def test_deafened(table: Table) -> None:
    """srd5.deafened: it is kept for the narrator, and an immune creature is spared."""
    din = {"reach": 5, "inflicts": ["deafened"]}
    start(table, ana={"abilities": {"din": din}}, bo={"condition-immunities": ["deafened"]})
    table.play("ana ability din at orc", "gm force ana ability din at bo")
    assert (table.orc.conditions, table.bo.conditions) == (["deafened"], [])


def test_invisible(table: Table) -> None:
    """srd5.invisible: it is no help against blindsight."""
    start(table, ana={"conditions": ["invisible"]}, orc={"senses": {"blindsight": 10}})
    assert attack_dice(table, "ana", "orc") == attack_dice(table, "orc", "ana") == "1d20"


def test_poisoned(table: Table) -> None:
    """srd5.poisoned: checks have disadvantage, and saves do not."""
    start(table, ana={"conditions": ["poisoned"]})
    table.play("gm check ana str mark 10", "roll 5 5", "gm save ana str mark 10")
    assert table.asked == "roll 1d20"


def test_restrained(table: Table) -> None:
    """srd5.restrained: no moving, and disadvantage on Dex saves."""
    start(table, ana={"conditions": ["restrained"]})
    assert table.refused("ana move to 1,2").rule == "srd5.restrained"
    table.play("gm save ana dex mark 10")
    assert table.asked == "roll 2d20"


def inflict(table: Table, condition: str, **keys) -> None:
    """Ana gives the orc a condition, and its turn comes."""
    start(table, ana={"abilities": {"gaze": {"range": 60, "inflicts": [condition]}}}, **keys)
    table.play("ana ability gaze at orc", "ana end")


def test_charmed(table: Table) -> None:
    """srd5.charmed: it cannot attack the charmer."""
    inflict(table, "charmed", bo={"at": [3, 1]})
    assert table.refused("orc attack ana").rule == "srd5.charmed"
    table.play("orc attack bo")


def test_frightened(table: Table) -> None:
    """srd5.frightened: disadvantage, and no step closer."""
    inflict(table, "frightened", orc={"at": [4, 1]})
    assert table.refused("orc move to 3,1").rule == "srd5.frightened"
    assert table.refused("orc move to ana").rule == "srd5.frightened"
    table.play("orc move to 5,1", "gm check orc str mark 10")
    assert table.asked == "roll 2d20"


def test_incapacitated(table: Table) -> None:
    """srd5.incapacitated: no action or reaction, though it can move."""
    start(table, orc={"conditions": ["incapacitated"]})
    table.play("ana move to 1,4", "ana end", "orc move to 3,1")
    assert table.refused("orc dodge").rule == "srd5.incapacitated"


def test_stunned(table: Table) -> None:
    """srd5.stunned: it fails Dex saves with no roll, and cannot move."""
    start(table, ana={"abilities": {"blast": BLAST}}, orc={"conditions": ["stunned"]})
    assert attack_dice(table, "ana", "orc") == "advantage"
    table.play("ana ability blast at orc", "roll 1 1", "ana end")
    assert (table.orc.hp, table.refused("orc move to 3,1").rule) == (18, "srd5.stunned")


def test_paralyzed(table: Table) -> None:
    """srd5.paralyzed: a hit from within 5 ft is critical."""
    start(table, orc={"conditions": ["paralyzed"]})
    table.play("ana attack orc", "roll 2 10")
    assert table.asked == "roll 2d8"


def test_petrified(table: Table) -> None:
    """srd5.petrified: it takes half of all damage."""
    start(table, orc={"conditions": ["petrified"]})
    table.play("ana attack orc", "roll 2 10", "roll 6")
    assert table.orc.hp == 16


def test_unconscious(table: Table) -> None:
    """srd5.unconscious: helpless, and prone to one who shoots from afar."""
    start(table, orc={"conditions": ["unconscious"]}, bo={"attacks": {"bow": BOW}})
    assert attack_dice(table, "bo", "orc") == "1d20"
    table.play("ana attack orc", "roll 2 10")
    assert table.asked == "roll 2d8"


def test_exhaustion(table: Table) -> None:
    """srd5.exhausted: six levels, each worse."""
    start(table, orc={"at": [9, 1]})
    table.play("gm exhaust ana 2", "ana move to 2,1")
    assert (table.ana.budget["move"], attack_dice(table, "ana", "orc")) == (10, "1d20")
    table.play("gm exhaust ana 4")
    assert (table.ana.hp, table.ana.max_hp) == (10, 10)
    assert attack_dice(table, "ana", "orc") == "disadvantage"
    table.play("gm exhaust ana 0")
    assert (table.ana.max_hp, table.ana.conditions) == (20, [])
    table.play("gm exhaust ana 6")
    assert "dead" in table.ana.conditions


def test_surprised(table: Table) -> None:
    """srd5.surprised: nothing until its first turn is over."""
    start(table, orc={"conditions": ["surprised"]})
    table.play("ana move to 1,4", "ana end")
    assert (
        table.refused("orc dash").rule == table.refused("orc move to 3,1").rule == "srd5.surprised"
    )
    table.play("orc end")
    assert table.orc.conditions == []


def fell_bo(table: Table, *death_saves: int) -> None:
    start(table)
    table.play("gm damage bo 20")
    for face in death_saves:
        table.play("ana end", "orc end", f"roll {face}")


@pytest.mark.parametrize(
    ("faces", "hp", "conditions"),
    [
        ((10, 9, 10, 10), 0, {"down", "prone", "stable"}),
        ((9, 10, 1), 0, {"down", "prone", "dead"}),
        ((9, 20), 1, {"prone"}),
    ],
)
def test_death_saves(table: Table, faces: tuple[int], hp: int, conditions: set[str]) -> None:
    """srd5.death-saves: three of a kind settle it; a 1 is two failures, and a 20 is 1 hp."""
    fell_bo(table, *faces)
    assert (table.bo.hp, set(table.bo.conditions)) == (hp, conditions)
    assert table.asked == ("turn bo" if hp else "turn ana")


def test_a_blow_from_beside_a_dying_creature_is_two_failures(table: Table) -> None:
    fell_bo(table)
    table.play("ana attack bo", "roll 10 10", "roll 1 1")
    assert table.bo.resources["death-failures"] == 2


@pytest.mark.parametrize(("features", "asked"), [([], "turn bo"), (["death-saves"], "roll 1d20")])
def test_a_foe_makes_death_saves_only_with_the_feature(table: Table, features, asked) -> None:
    start(table, orc={"features": features}, bo={"side": "foes"})
    table.play("gm damage orc 20", "ana end")
    assert table.asked == asked


def test_massive_damage(table: Table) -> None:
    """srd5.massive-damage: the maximum again, left over."""
    start(table)
    table.play("gm damage bo 39")
    assert "dead" not in table.bo.conditions
    assert "srd5.massive-damage" in table.play("undo", "gm damage bo 40")
    assert "dead" in table.bo.conditions


def test_stabilize(table: Table) -> None:
    """srd5.stabilize: no more death saves, until it is hurt."""
    fell_bo(table)
    table.play("ana stabilize bo", "roll 10", "ana end", "orc end")
    assert table.asked == "turn ana"
    table.play("gm damage bo 1")
    assert "stable" not in table.bo.conditions


def test_temporary_hit_points(table: Table) -> None:
    """srd5.temporary-hp: they go first, and do not add up."""
    start(table, ana=caster("false-life"))
    table.play("ana cast false-life", "roll 2", "gm temp ana 3", "gm damage ana 4")
    assert (table.ana.hp, table.ana.resources["temp-hp"]) == (20, 2)
    table.play("gm damage ana 5")
    assert table.ana.hp == 17


def test_cast(table: Table) -> None:
    """srd5.cast: it takes a slot, and the caster's own numbers."""
    start(table, ana=caster("burning-hands"))
    table.play("ana cast burning-hands at orc", "roll 2 2 2", "roll 12")
    assert (table.orc.hp, table.ana.resources["slot-1"]) == (14, 0)
    table.play("undo", "roll 13", "ana end", "orc end", "bo end")
    assert table.orc.hp == 17
    assert table.refused("ana cast burning-hands at orc level 1").code == "no-budget"


def test_a_cantrip_grows_with_its_caster(table: Table) -> None:
    start(table, bo=caster("fire-bolt", stats={"caster-level": 11}), orc={"resistances": ["fire"]})
    table.play("ana end", "orc end", "bo cast fire-bolt at orc", "roll 12", "roll 2 3 4")
    assert table.orc.hp == 16


def test_darts_are_shared_out(table: Table) -> None:
    start(table, ana=caster("magic-missile", "fire-bolt"))
    assert table.refused("ana cast fire-bolt at orc bo").code == "not-allowed"
    table.play("ana cast magic-missile at orc bo", "roll 1", "roll 2", "roll 3")
    assert (table.orc.hp, table.bo.hp) == (15, 16)


def test_a_bonus_action_spell_leaves_only_a_cantrip(table: Table) -> None:
    """srd5.cast.bonus: in either order."""
    start(table, ana=caster("misty-step", "burning-hands", "fire-bolt"))
    table.play("ana cast misty-step to 6,1")
    assert table.ana.at == (6, 1)
    assert table.refused("ana cast burning-hands at 5,1").rule == "srd5.cast.bonus"
    table.play("ana cast fire-bolt at orc", "undo", "undo")
    table.play("ana cast burning-hands at orc", "roll 1 1 1", "roll 1")
    assert table.refused("ana cast misty-step to 6,1").rule == "srd5.cast.bonus"


def test_concentration(table: Table) -> None:
    """srd5.concentration: against 10, or half the damage."""
    start(table, ana=caster("hold-person", hp=60))
    table.play("ana cast hold-person at orc", "roll 2", "gm damage ana 3", "roll 10")
    assert table.orc.conditions == ["paralyzed"]
    table.play("gm temp ana 30", "gm damage ana 24", "roll 11")
    assert (table.orc.conditions, table.ana.conditions) == ([], [])
    table.play("ana end", "orc end")
    assert table.asked == "turn bo"


def test_shield(table: Table) -> None:
    """srd5.shield: it turns the hit and the darts, until the caster's turn."""
    start(table, orc=caster("shield"), bo=caster("magic-missile"))
    table.play("ana attack orc", "roll 11", "orc react shield")
    assert (table.asked, table.orc.stats["defense"]) == ("turn ana", 17)
    table.play("gm force bo cast magic-missile at orc", "ana end")
    assert (table.orc.hp, table.orc.stats["defense"], table.orc.resources["slot-1"]) == (20, 12, 0)


def test_a_carried_shield_is_not_the_spell(table: Table) -> None:
    start(table, orc={"items": ["shield"]})
    table.play("ana attack orc", "roll 11")
    assert table.asked == "roll 1d8"


def test_counterspell(table: Table) -> None:
    """srd5.counterspell: it can itself be countered, and a high spell takes a check."""
    start(table, ana=caster("cone-of-cold"), orc=caster("counterspell"), bo=caster("counterspell"))
    table.play("ana cast cone-of-cold at orc", "orc react counterspell", "bo react counterspell")
    assert table.asked == "roll 8d8"
    table.play("undo", "bo pass", "roll 11")
    assert table.asked == "roll 8d8"
    table.play("undo", "roll 12")
    assert (table.asked, table.ana.resources["slot-5"]) == ("turn ana", 0)


def test_death_saves_start_afresh_as_soon_as_a_creature_is_healed(table):
    game = start(table)
    for command in ("gm damage ana 20", "gm damage ana 1"):
        game.do(command)
    assert game.creature("ana").resources["death-failures"] == 1
    game.do("gm heal ana 3")
    assert not game.creature("ana").resources.get("death-failures")


def test_a_torch_by_name_lights_the_dark():
    cast = {"ana": fighter("party", (0, 0), items=["torch"]), "orc": fighter("foes", (7, 0))}
    encounter = {"rules": "srd5", "light": "dark", "map": ["." * 12], "order": list(cast)}
    game = turnwright.open(encounter | {"creatures": cast}, seed=1)
    assert "orc" not in game.view("ana").state["creatures"]
    game.do("ana use torch")
    assert game.view("ana").state["creatures"]["orc"]["at"] == [7, 0]
