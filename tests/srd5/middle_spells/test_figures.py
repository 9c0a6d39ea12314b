"""Every spell of 3rd to 5th level against the SRD's figures, and in a bot's hands."""

import re
from collections import Counter
from pathlib import Path

import pytest
from scripted import Fight, caster, foe, hero

import turnwright

ROWS = (Path(__file__).parent / "figures.txt").read_text(encoding="utf-8").splitlines()[1:]
SPELLS = {name: rest for name, *rest in map(str.split, ROWS)}
# These drop their concentration at higher slots, so their steps see to it.
BY_SLOT = ("bestow-curse", "major-image")

# The commands that bring each spell's dice, the dice at its own level, and what each slot adds.
DICE = """
arcane-hand | cast arcane-hand at orc | 4d8 | 2d8
black-tentacles | cast black-tentacles at orc; end | 3d6 |
blight | cast blight at orc | 8d8 | 1d8
call-lightning | cast call-lightning at 5,5 | 3d10 | 1d10
cloudkill | cast cloudkill at 7,5; end | 5d8 | 1d8
cone-of-cold | cast cone-of-cold at orc | 8d8 | 1d8
control-water | cast control-water at 8,5 with whirlpool; end | 2d8 |
fireball | cast fireball at 7,5 | 8d6 | 1d6
flame-strike | cast flame-strike at 6,5 | 8d6 | 1d6
ice-storm | cast ice-storm at 7,5 | 2d8+4d6 | 1d8
insect-plague | cast insect-plague at 7,5 | 4d10 | 1d10
lightning-bolt | cast lightning-bolt at orc | 8d6 | 1d6
mass-cure-wounds | cast mass-cure-wounds at ana | 3d8 | 1d8
mass-healing-word | cast mass-healing-word at ana | 1d4 | 1d4
phantasmal-killer | cast phantasmal-killer at orc; end | 4d10 | 1d10
spirit-guardians | cast spirit-guardians; end | 3d8 | 1d8
vampiric-touch | cast vampiric-touch at orc | 3d6 | 1d6
wall-of-fire | cast wall-of-fire at orc | 5d8 | 1d8
wind-wall | cast wind-wall at orc | 3d8 |
"""


def counted(dice):
    found = Counter()
    for count, sides in re.findall(r"(\d+)d(\d+)", dice):
        found[int(sides)] += int(count)
    return found


@pytest.fixture(scope="module")
def table():
    ana = hero(2, 4, hp=1, max_hp=200)
    return Fight({"zed": caster(3, 5, *SPELLS), "orc": foe(4, 5), "ana": ana})


@pytest.fixture
def fight(table):
    fresh = object.__new__(Fight)
    fresh.game = table.game.copy()
    return fresh


def test_all_are_there():
    assert Counter(level for level, *_ in SPELLS.values()) == {"3": 42, "4": 31, "5": 37}


@pytest.mark.parametrize("name", SPELLS)
def test_level_time_range_and_duration(table, name):
    level, time, reach, lasts, flags = SPELLS[name]
    spec = next(thing.spec for thing in table.game.position.things if thing.spec.name == name)
    assert (spec.level, list(spec.costs)) == (int(level), list(range(int(level), 10)))
    assert 6 * spec.length == int(time) if time.isdecimal() else spec.budget.name == time
    assert ("ritual" in spec.tags) == ("R" in flags)
    if reach.isdecimal() and name != "dimension-door":
        assert spec.range == int(reach)
    elif reach in ("touch", "self"):
        assert spec.range in (0, 5, spec.extent)
    if name not in BY_SLOT:
        assert ("concentration" in spec.stated) == ("C" in flags)
        assert (spec.duration.seconds if spec.duration else 0) == int(lasts)


@pytest.mark.parametrize("row", DICE.strip().splitlines(), ids=lambda row: row.split()[0])
def test_dice_at_every_slot(fight, row):
    name, commands, dice, more = (part.strip() for part in row.split("|"))
    cast, *rest = (f"zed {command.strip()}" for command in commands.split(";"))
    start, expected = fight.game, counted(dice)
    for slot in range(int(SPELLS[name][0]), 10):
        fight.game = start.copy()
        fight.do(f"{cast} level {slot}", *rest, d20=8)
        rolled = counted(" ".join(each for each in fight.dice if "d20" not in each))
        assert (rolled, fight["zed"].resources[f"slot-{slot}"]) == (expected, 3)
        amount = sum(3 * count for count in rolled.values())
        assert fight["ana"].hp == 5 + amount if "mass" in name else fight.lost("orc") == amount
        expected += counted(more)


# These need a corpse, a witless beast or another's spell, and have tests of their own.
PARTICULAR = ("awaken", "counterspell", "raise-dead", "reincarnate", "revivify")


@pytest.mark.parametrize("name", [name for name in SPELLS if name not in PARTICULAR])
def test_a_plain_cast_takes_its_slot_and_play_goes_on(fight, name):
    level, time, _, _, flags = SPELLS[name]
    aims = (f"zed cast {name} {aim}" for aim in ("at 12,5", "at ana", ""))
    command = next(command for command in aims if not fight.game.check(command))
    if time.isdecimal():
        fight.do("gm remove orc")
    stays = "no" if name == "teleportation-circle" else "yes"
    fight.do(command + " with fire" * (name == "protection-from-energy"), rule=stays)
    assert fight["zed"].resources[f"slot-{level}"] == 3
    assert ("concentrating" in fight["zed"].conditions) == ("C" in flags)
    if not time.isdecimal():
        fight.until_turn_of("zed")


def test_a_bot_weighs_them_all_and_plays():
    creatures = {"zed": caster(0, 4, *SPELLS, hp=40), "ana": hero(1, 5, hp=20)}
    creatures |= {"orc": foe(7, 3, hp=40, count=2)}
    encounter = {"rules": "srd5", "map": ["." * 14] * 10, "creatures": creatures}
    game = turnwright.open(encounter, bots="all", seed=2)
    assert (game.prompt.kind, "casts" in game.export()) == ("over", True)


@pytest.mark.parametrize(
    ("name", "told", "untold"),
    [
        ("haste", "Hasted: Its speed is doubled", "proviso"),
        ("call-lightning", "On a failure: the target takes 3d10 lightning", "chooses"),
        ("hallow", '"with courage"; or choose darkness', "holy darkness"),
        ("dominate-beast", "The target is dominated", "If saved"),
        ("fire-shield", "the target takes 2d8 fire", "narrator"),
        ("fireball", "level 3 to 9", "level 3)"),
        ("wall-of-fire", "House ruling: The hot side", "Otherwise"),
    ],
)
def test_help_reads_plainly(fight, name, told, untold):
    text = fight.do(f"help {name}").log
    assert told in text
    assert untold not in text


def test_an_area_at_range_must_be_aimed(fight):
    assert "Say where" in fight.refused("zed cast cloudkill").message
