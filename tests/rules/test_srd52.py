"""srd52, clause by clause."""

import pytest
from scripted import Fight, caster, foe, hero

import turnwright

STRONG = {"str": 16, "dex": 14}


def fight(**cast):
    return Fight(cast, rules="srd52")


def duel(ana=None, orc=None, **more):
    return fight(ana=hero(0, **ana or {}), orc=foe(1, **orc or {}), **more)


def master(*weapons, **keys):
    return {"attacks": list(weapons), "features": ["weapon-mastery"], "stats": STRONG} | keys


def test_it_credits_both_documents():
    text = duel().game.book.rules.text
    assert "SRD 5.2.1" in text and "SRD 5.1" in text and "creativecommons.org" in text


def test_drawing_is_part_of_the_attack():
    """srd52.attack: it takes no interaction."""
    game = duel({"attacks": ["mace", "longsword"]}).do("ana sheathe mace")
    assert game.do("ana attack orc with longsword").lost("orc") == 3


def test_a_potion_is_a_bonus_action():
    """srd52.potion: other objects take the action."""
    game = duel({"items": ["potion-of-healing", "torch"]}).do("ana drink potion-of-healing")
    assert (game["ana"].budget["bonus"], game["ana"].budget["action"]) == (0, 1)
    assert game.do("ana utilize torch")["ana"].budget["action"] == 0


def test_one_slot_a_turn():
    """srd52.slot: whatever the spells take, and a reaction's too."""
    free = {"range": 60, "damage": 4, "level": 2, "uses": 1}
    zed = caster(0, 0) | {"spells": {key: {} for key in ["misty-step", "magic-missile", "shield"]}}
    zed["spells"]["gift"] = free
    game = fight(zed=zed, orc=foe(9)).do("zed magic misty-step to 3,3")
    assert game.refused("zed cast magic-missile at orc").rule == "srd52.slot"
    assert game.do("gm set orc at 4,3", "gm force orc attack zed").offered == []
    assert game.do("zed cast gift at orc").lost("orc") == 4
    assert game.do("zed end", "orc attack zed").offered == ["shield"]


@pytest.mark.parametrize(("face", "hidden"), [(14, False), (15, True)])
def test_hiding_is_against_15(face, hidden):
    """srd52.hide, srd52.search: the total is the mark to find it."""
    game = duel({"conditions": ["invisible"]}).do("ana hide", "ana end", d20=face)
    assert ("hidden" in game.do("orc search", d20=14)["ana"].conditions) == hidden
    assert "hidden" not in game.do("gm force orc search", d20=15)["ana"].conditions


def test_help_is_with_a_skill():
    """srd52.help: one that the helper is proficient in."""
    game = duel({"skills": ["medicine"]}, bo=hero(0, 1))
    assert game.refused("ana help bo").rule == game.refused("ana help bo arcana").rule
    game.do("ana help bo medicine", "gm check bo int arcana", "gm check bo wis medicine")
    assert game.dice == ["1d20", "2d20"]


def test_study():
    """srd52.study: an Intelligence check, for the action."""
    game = duel({"stats": {"int": 18}, "skills": ["arcana"]}).do("ana study arcana")
    assert "16" in game.log and game["ana"].budget["action"] == 0


@pytest.mark.parametrize(
    ("rule", "face", "yields"),
    [("yes", 1, True), ("no", 20, False), ("mark 15", 15, True), ("mark 15", 14, False)],
)
def test_influence(rule, face, yields):
    """srd52.influence: only one who hesitates calls for a check."""
    game = duel().do("ana influence orc persuasion", rule=rule, d20=face)
    assert ("as it is urged" in game.log, bool(game.dice)) == (yields, "mark" in rule)


def test_a_grapple_calls_for_a_save():
    """srd52.grapple: against 8 + Str + PB, which is the mark to escape too."""
    game = duel({"stats": STRONG}, {"stats": {"dex": 14}})
    assert game.do("ana grapple orc", d20=11)["orc"].conditions == []
    assert game.do("gm force ana grapple orc", d20=10)["orc"].conditions == ["grappled"]
    assert game.do("ana end", "orc escape", d20=10)["orc"].conditions == ["grappled"]
    assert game.do("gm force orc escape", d20=11)["orc"].conditions == []


def test_a_shove_calls_for_a_save():
    """srd52.shove: and can be an opportunity attack."""
    assert duel().do("ana shove orc", d20=9)["orc"].at == (2, 0)
    game = duel().do("ana end", "orc move to 5,0", d20=9, take=["opportunity-shove"])
    assert (game["orc"].at, game["orc"].conditions) == ((1, 0), ["prone"])


def test_the_grappled_fight_the_grappler_best():
    """srd52.grappled: disadvantage against anyone else."""
    game = duel(bo=hero(2)).do("ana grapple orc", "ana end", d20=1)
    assert game.do("orc attack bo", "gm force orc attack ana", d20=1).dice == ["2d20", "1d20"]


def test_surprise_is_only_disadvantage_on_initiative():
    """srd52.surprised, srd52.incapacitated, srd52.invisible: each bears on that roll."""
    states = {"ana": "surprised", "bo": "invisible", "cy": "incapacitated"}
    cast = {who: hero(x, conditions=[states[who]]) for x, who in enumerate(states)}
    cast["orc"] = foe(9)
    game = turnwright.open({"rules": "srd52", "map": ["." * 10], "creatures": cast}, dice="manual")
    for faces in ("19 9", "2 5", "3 20", "4"):
        game.do(f"roll {faces}")
    assert game.state["order"] == ["ana", "bo", "orc", "cy"]
    assert game.creature("ana").conditions == [] and not game.check("ana dash")


def test_exhaustion():
    """srd52.exhausted: 2 from each roll and 5 ft from speed, for each level."""
    game = duel().do("gm exhaust ana 4", "ana attack orc", d20=14)
    assert (game.lost("orc"), game["ana"].stats["speed"], game["ana"].max_hp) == (0, 10, 200)
    assert game.do("gm force ana attack orc", d20=15).lost("orc") == 6
    assert "dead" in game.do("gm exhaust ana 6")["ana"].conditions


def test_the_stunned_can_move():
    """srd52.stunned: but not act."""
    game = fight(ana=hero(0, conditions=["stunned"]), orc=foe(9)).do("ana move to 2,0")
    game.refused("ana dodge")
    assert game.do("gm save ana dex mark 2").dice == []


def test_stone_only_resists_poison():
    """srd52.petrified: like any other damage."""
    sting = {"sting": {"bonus": 30, "damage": 8, "type": "poison"}}
    game = duel({"attacks": sting}, {"conditions": ["petrified"]})
    assert game.do("ana attack orc").lost("orc") == 4


def test_heroic_inspiration():
    """srd52.inspiration: one more roll, once."""
    game = duel({"conditions": ["heroic-inspiration"]})
    game.do("ana attack orc", d20=[2, 15], take=["heroic-inspiration"])
    assert (game.lost("orc"), game["ana"].conditions) == (6, [])


def test_concentration_is_against_30_at_most():
    """srd52.concentration: however great the damage."""
    focus = {"focus": {"concentration": True, "on-self": True, "inflicts": ["enlarged"]}}
    game = duel({"abilities": focus}).do("ana ability focus", "gm damage ana 100")
    assert "against 30" in game.log


@pytest.mark.parametrize(("score", "dice"), [(12, "2d20"), (13, "1d20")])
def test_a_heavy_weapon_needs_strength(score, dice):
    """srd52.heavy: and not size."""
    ana = {"side": "party", "at": [0, 0], "class": "fighter", "level": 1, "size": "small"}
    game = fight(ana=ana | {"attacks": ["maul"], "stats": {"str": score}}, orc=foe(1))
    assert game.do("ana attack orc", d20=1).dice == [dice]


@pytest.mark.parametrize(("features", "bonus"), [([], 0), (["weapon-mastery"], 1)])
def test_the_light_attack_and_nick(features, bonus):
    """srd52.light, srd52.mastery: Nick spares the bonus action, for one who has mastered it."""
    game = duel(master(features=features, attacks={"shortsword": {}, "scimitar": {"held": True}}))
    game.do("ana attack orc", "ana off-hand orc").refused("ana off-hand orc")
    assert (game.lost("orc"), game["ana"].budget["bonus"]) == (6 + 3, bonus)


def test_cleave():
    """srd52.mastery.cleave: once a turn, with no modifier to the damage."""
    game = duel(master("greataxe"), rat=foe(1, 1)).do("ana attack orc", take=["cleave"])
    assert (game.lost("orc"), game.lost("rat"), game.offered) == (6, 3, ["cleave"])
    assert duel(master("greataxe"), rat=foe(2)).do("ana attack orc").offered == []


@pytest.mark.parametrize(("mastered", "lost"), [(True, 3), (False, 0)])
def test_graze(mastered, lost):
    """srd52.mastery.graze: the modifier, on a miss."""
    game = duel(master(attacks={"greatsword": {"unmastered": not mastered}}))
    assert game.do("ana attack orc", d20=2).lost("orc") == lost


@pytest.mark.parametrize(("words", "x"), [("push", 3), ("push 5 ft", 2)])
def test_push(words, x):
    """srd52.mastery.push: up to 10 ft."""
    assert duel(master("warhammer")).do("ana attack orc", take=[words])["orc"].at == (x, 0)


def test_sap():
    """srd52.mastery.sap: the next attack only."""
    game = duel(master("mace")).do("ana attack orc", "ana end")
    assert game.do("orc attack ana", "gm force orc attack ana", d20=1).dice == ["2d20", "1d20"]


def test_slow():
    """srd52.mastery.slow: 10 ft, however many hits."""
    game = duel(master("club")).do("ana attack orc", "gm force ana attack orc", "ana end")
    assert game["orc"].stats["speed"] == 20
    assert game.do("orc end")["orc"].stats["speed"] == 30


@pytest.mark.parametrize(("face", "conditions"), [(12, ["prone"]), (13, [])])
def test_topple(face, conditions):
    """srd52.mastery.topple: a Constitution save against 8 + modifier + PB."""
    assert duel(master("maul")).do("ana attack orc", d20=[15, face])["orc"].conditions == conditions


def test_vex():
    """srd52.mastery.vex: advantage on the attacker's own next attack."""
    game = duel(master("rapier"), bo=hero(2)).do("ana attack orc", "ana end", "orc end")
    assert game.do("bo attack orc", "bo end", "ana attack orc", d20=1).dice == ["1d20", "2d20"]


def test_a_trident_has_its_new_die():
    assert duel({"attacks": ["trident"]}).do("ana attack orc").dice == ["1d20", "1d10"]


def test_moving():
    """srd52.moving: a friend's space costs no more."""
    cast = {"ana": hero(0), "bo": hero(1), "orc": foe(9)}
    game = Fight(cast, rules="srd52", map=["." * 10]).do("ana move to 2,0")
    assert game["ana"].budget["move"] == 20
    assert game.do("gm add ana restrained").refused("ana drop-prone").rule == "srd52.moving"


@pytest.mark.parametrize(("face", "conditions"), [(9, ["prone"]), (10, ["mounted"])])
def test_a_rider_saves_when_its_mount_falls(face, conditions):
    """srd52.mount: with no reaction."""
    game = fight(ana=hero(0), horse=hero(1, size="large"), orc=foe(9)).do("ana mount horse")
    assert game.do("gm topple horse", d20=face)["ana"].conditions == conditions


@pytest.mark.parametrize(
    ("weapon", "apart", "dice"), [("rapier", 1, "1d20"), ("mace", 1, "2d20"), ("dart", 3, "2d20")]
)
def test_under_water(weapon, apart, dice):
    """srd52.underwater: only piercing melee weapons work well."""
    game = fight(ana=hero(0, attacks=[weapon], conditions=["underwater"]), orc=foe(apart))
    assert game.do("ana attack orc", d20=1).dice == [dice]


def test_suffocating():
    """srd52.suffocating: a level of exhaustion a turn, until there is air."""
    game = duel().do("gm exhaust ana 1", "gm add ana suffocating", "ana end", "orc end", "ana end")
    assert (game["ana"].stats["speed"], game.lost("ana")) == (15, 0)
    assert game.do("gm clear ana suffocating", "orc end")["ana"].stats["speed"] == 25


@pytest.mark.parametrize("waking", ["gm heal orc 1", "gm skip 1 h", "ana first-aid orc"])
def test_knocking_out(waking):
    """srd52.knock-out: at 1 hit point, until it is tended or has rested."""
    game = duel(orc={"hp": 3, "max_hp": 9}).do("ana attack orc", "ana react knock-out")
    assert (game["orc"].hp, game.game.prompt.kind) == (1, "over")
    assert game.do(waking, rule="no")["orc"].conditions == ["prone"]


def test_rests():
    """srd52.rest: a hit die heals at least 1, and all come back."""
    game = fight(ana=hero(0, hp=1, max_hp=20, stats={"con": 4, "hit-dice": 4})).do("gm rest short")
    assert game.do(*["ana spend-hit-die"] * 4, face=1)["ana"].hp == 5
    assert not game.do("gm rest long")["ana"].resources.get("hit-dice-spent")


def test_bots_fight_with_every_mastery():
    weapons = ["greataxe", "glaive", "scimitar", "pike", "mace", "club", "maul", "rapier"]
    cast = {f"p{y}": hero(0, y, hp=20, **master(each)) for y, each in enumerate(weapons)}
    cast["troll"] = {"monster": "troll", "at": [4, 2], "count": 2}
    bots = {who: keys | {"bot": True} for who, keys in cast.items()}
    encounter = {"rules": "srd52", "map": ["." * 9] * 9, "creatures": bots}
    for seed in range(3):
        game = turnwright.open(encounter, seed=seed)
        assert game.prompt.kind == "over"
