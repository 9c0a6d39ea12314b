"""The warlock's features, pacts and invocations."""

import pytest
from scripted import Fight, foe, hero


def start(*features, level=5, spells="eldritch-blast", own=(), **others):
    stats = {"cha": 18, "pb": 3, "warlock-level": level}
    wyn = hero(0, features=["pact-magic", *features], stats=stats, spells=spells, **dict(own))
    return Fight({"wyn": wyn, "orc": foe(2)} | others)


def test_dark_ones_blessing():
    fight = start("dark-ones-blessing", orc=foe(1, hp=1), imp=foe(9)).do("wyn attack orc")
    assert fight["wyn"].resources["temp-hp"] == 9


def test_dark_ones_own_luck():
    fight = start("dark-ones-own-luck")
    assert "a success" in fight.do("gm save wyn dex mark 13", take=["dark-ones-own-luck"]).log
    assert not fight.do("gm save wyn dex mark 13").offered


def test_fiendish_resilience():
    axes = {"axe": {"damage": 10}, "bane": {"damage": 10, "tags": ["silvered"]}}
    axes = {name: keys | {"bonus": 9, "type": "slashing"} for name, keys in axes.items()}
    axes["torch"] = {"bonus": 9, "damage": 10, "type": "fire"}
    fight = start("fiendish-resilience", orc=foe(1, attacks=axes))
    assert fight.do("gm force orc attack wyn with torch").lost("wyn") == 5
    fight.refused("wyn fiendish-resilience with slashing")
    fight.do("gm set orc side party", "gm rest long", "wyn fiendish-resilience with slashing")
    fight.do(*(f"gm force orc attack wyn with {name}" for name in axes))
    assert fight.lost("wyn") == 25


@pytest.mark.parametrize(("kind", "lost"), [("humanoid", 36), ("fiend", 6)])
def test_hurl_through_hell(kind, lost):
    fight = start("hurl-through-hell", orc=foe(1, tags=[kind]))
    fight.do("wyn attack orc", take=["hurl-through-hell"]).until_turn_of("wyn")
    assert "banished" in fight["orc"].conditions
    assert (fight.do("wyn end").lost("orc"), fight["orc"].conditions) == (lost, [])


def test_mystic_arcanum():
    spells = {
        f"of-{n}": {"level": n, "cost": {f"slot-{n}": 1}, "tags": ["warlock"], "heal": 1}
        for n in (6, 7, 8)
    }
    fight = start("mystic-arcanum", level=13, spells=spells)
    assert fight.refused("wyn cast of-8").code == "no-budget"
    fight.do("wyn cast of-6", "gm explore", "wyn cast of-7", "gm rest short")
    fight.refused("wyn cast of-6")
    assert fight.do("gm rest long", "wyn cast of-6")["wyn"].resources["slot-5"] == 3


def test_eldritch_master():
    fight = start("eldritch-master", level=20, own={"resources": {"slot-5": 0}})
    assert fight.do("gm explore", "wyn eldritch-master")["wyn"].resources["slot-5"] == 4


def test_the_blasts():
    fight = start("agonizing-blast", "repelling-blast", "eldritch-spear", far=foe(29))
    assert not fight.game.check("wyn cast eldritch-blast at far")
    fight.do("wyn cast eldritch-blast at orc", take=["repelling-blast"])
    assert (fight.lost("orc"), fight["orc"].at) == (7, (4, 0))


def test_the_pact_of_the_blade():
    orc = foe(1, resistances=["piercing unless magical"])
    fight = start("pact-of-the-blade", "thirsting-blade", "lifedrinker", orc=orc)
    fight.do("wyn pact-weapon").until_turn_of("wyn")
    fight.do("wyn attack orc with pact-weapon", "wyn attack orc with pact-weapon")
    assert fight.lost("orc") == 2 * (3 + 4)
    fight.until_turn_of("wyn").do("wyn attack orc with sword").refused("wyn attack orc")


def test_a_magic_weapon_can_be_bound():
    axe = {"axe": {"bonus": 5, "damage": 1, "tags": ["magical"]}}
    fight = start("pact-of-the-blade", "lifedrinker", own={"attacks": axe}, orc=hero(1))
    assert fight.do("wyn bind-weapon axe", "wyn attack orc with axe").lost("orc") == 5


def test_the_pact_of_the_chain():
    fight = start("pact-of-the-chain", orc=foe(2, 1)).do(
        "gm explore", "wyn cast find-familiar at 1,0 as imp"
    )
    fight.do("gm fight", "gm order wyn imp1 orc")
    if fight.game.prompt.who != ["wyn"]:
        fight.until_turn_of("wyn")
    assert "sting" in fight.do("wyn familiar-attack orc").log
    assert fight["wyn"].budget["action"] == fight["imp1"].budget["reaction"] == 0


def test_the_pact_of_the_tome():
    fight = start("pact-of-the-tome", "book-of-ancient-secrets")
    assert "against 15" in fight.do("wyn cast sacred-flame at orc", "gm explore").log
    fight.refused("wyn cast identify")
    assert fight.do("wyn cast identify as ritual")["wyn"].resources["slot-3"] == 2


AT_WILL = {
    "armor-of-shadows": "mage-armor",
    "ascendant-step": "levitate",
    "beast-speech": "speak-with-animals",
    "eldritch-sight": "detect-magic",
    "fiendish-vigor": "false-life",
    "mask-of-many-faces": "disguise-self",
    "master-of-myriad-forms": "alter-self",
    "misty-visions": "silent-image",
    "otherworldly-leap": "jump",
    "visions-of-distant-realms": "arcane-eye",
    "whispers-of-the-grave": "speak-with-dead",
}
ONCE = {
    "bewitching-whispers": "compulsion",
    "dreadful-word": "confusion",
    "minions-of-chaos": "conjure-elemental",
    "mire-the-mind": "slow",
    "sculptor-of-flesh": "polymorph",
    "sign-of-ill-omen": "bestow-curse",
    "thief-of-five-fates": "bane",
}


def test_invocations_give_spells():
    fight = start(*AT_WILL, *ONCE, level=15, orc=foe(1), bo=hero(0, 1))
    wyn = fight.game.state["creatures"]["wyn"]
    assert {*AT_WILL.values(), *ONCE.values()} < set(wyn["spells"])
    assert wyn["uses"] == dict.fromkeys(ONCE.values(), 1)
    fight.refused("wyn cast mage-armor at bo")
    assert fight.do("wyn cast false-life")["wyn"].resources["temp-hp"] == 7
    assert fight.until_turn_of("wyn").do("wyn cast bane at orc")["wyn"].resources["slot-5"] == 2
    assert fight.until_turn_of("wyn").refused("wyn cast bane at orc").code == "no-budget"


def test_a_known_spell_is_free_on_oneself():
    fight = start("armor-of-shadows", spells="mage-armor", orc=hero(1))
    assert fight.do("wyn cast mage-armor at wyn")["wyn"].resources["slot-3"] == 2
    assert fight.do("wyn cast mage-armor at orc")["wyn"].resources["slot-3"] == 1


def test_chains_of_carceri():
    fight = start("chains-of-carceri", imp=foe(3, tags=["fiend"]))
    fight.refused("wyn cast chains-of-carceri at orc")
    assert "paralyzed" in fight.do("wyn cast chains-of-carceri at imp", d20=1)["imp"].conditions
    fight.until_turn_of("wyn").refused("wyn cast chains-of-carceri at imp")
    fight.do("gm explore", "gm rest long", "wyn cast chains-of-carceri at imp")


def test_devils_sight_and_witch_sight():
    fight = start("devils-sight", spells=["eldritch-blast", "darkness"]).do(
        "wyn cast darkness at wyn"
    )
    assert fight.until_turn_of("wyn").do("wyn eldritch-blast orc").dice[0] == "2d20"
    assert fight.lost("orc") and "advantage" in str(fight.game.do("why"))
    fight = start("witch-sight", spells=["hold-person"], orc=foe(6, conditions=["invisible"]))
    assert not fight.game.check("wyn cast hold-person at orc")


def test_one_with_shadows():
    start("one-with-shadows").refused("wyn one-with-shadows")
    wyn = hero(0, features=["one-with-shadows"])
    fight = Fight({"wyn": wyn, "orc": foe(1)}, light="dim").do("wyn one-with-shadows")
    assert fight.until_turn_of("wyn")["wyn"].conditions == ["invisible"]
    assert not fight.do("wyn move to 0,1")["wyn"].conditions


def test_gaze_of_two_minds():
    fight = start("gaze-of-two-minds", bo=hero(1)).do(
        "wyn gaze-of-two-minds bo", "gm set bo at 9,9"
    )
    fight.until_turn_of("wyn").do("wyn gaze-of-two-minds bo").until_turn_of("wyn")
    assert "gazing" in fight["wyn"].conditions and not fight.do("wyn end")["wyn"].conditions
