"""What a weapon's or an attack spell's name tells, since party sheets seldom say more."""

import re
from typing import NamedTuple

from turnwright.importers.statblocks.words import slug


class Usual(NamedTuple):
    range: str = ""
    reach: int = 0  # With a range, it is a melee weapon that can be thrown.
    spell: bool = False
    save: str = ""


# By how a name ends, with the longer ending first.
_USUAL = {
    **dict.fromkeys(("elbow", "spike"), Usual()),
    "longbow": Usual("150/600"),
    "heavycrossbow": Usual("100/400"),
    "handcrossbow": Usual("30/120"),
    "bow": Usual("80/320"),
    "sling": Usual("30/120"),
    "blowgun": Usual("25/100"),
    "dart": Usual("20/60"),
    "pistol": Usual("30/90"),
    "musket": Usual("40/120"),
    **dict.fromkeys(
        ("dagger", "knife", "knives", "axe", "hatchet", "hammer", "javelin", "spear", "trident"),
        Usual(reach=5),
    ),
    **dict.fromkeys(("shockinggrasp", "inflictwound", "vampirictouch"), Usual(reach=5, spell=True)),
    "chilltouch": Usual("120", spell=True),
    "thornwhip": Usual(reach=30, spell=True),
    **dict.fromkeys(("glaive", "halberd", "lance", "pike", "whip"), Usual(reach=10)),
    **dict.fromkeys(
        ("firebolt", "eldritchblast", "guidingbolt", "scorchingray"), Usual("120", spell=True)
    ),
    **dict.fromkeys(("acidarrow", "chromaticorb"), Usual("90", spell=True)),
    **dict.fromkeys(("rayoffrost", "rayofsickness"), Usual("60", spell=True)),
    "produceflame": Usual("30", spell=True),
    **dict.fromkeys(("sacredflame", "acidsplash"), Usual("60", spell=True, save="dex")),
    **dict.fromkeys(("viciousmockery", "tollthedead"), Usual("60", spell=True, save="wis")),
    "poisonspray": Usual("10", spell=True, save="con"),
}
_SHOT = re.compile(r"\b(?:bolt|ray|blast|beam|missile|gun|rifle|ranged)s?\b")


def usual(name: str) -> Usual:
    """For "Long Bow +1", "Dagger of Venom" or "Crossbow, heavy"."""
    bare = re.sub(r"\([^()]*\)", "", name)
    words = slug(" ".join(reversed(bare.split(","))))
    for part in (re.sub(r"-of-.*", "", words), words):
        letters = re.sub(r"[\d-]", "", part)
        for end, found in _USUAL.items():
            if letters.endswith((end, f"{end}s")):
                return found
    return Usual()


def sounds_ranged(name: str) -> bool:
    return bool(_SHOT.search(slug(name)))
