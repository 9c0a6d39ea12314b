"""Figures from the SRD's own tables, to test against."""

# A class's hit die and saves; then, for each level, its cantrips, spells known and slots.
CLASSES = {
    "barbarian": (12, "str con", ""),
    "bard": (
        8,
        "dex cha",
        "2/4/2 2/5/3 2/6/42 3/7/43 3/8/432 "
        "3/9/433 3/10/4331 3/11/4332 3/12/43331 4/14/43332 "
        "4/15/433321 4/15/433321 4/16/4333211 4/18/4333211 4/19/43332111 "
        "4/19/43332111 4/20/433321111 4/22/433331111 4/22/433332111 4/22/433332211 ",
    ),
    "cleric": (
        8,
        "wis cha",
        "3/0/2 3/0/3 3/0/42 4/0/43 4/0/432 "
        "4/0/433 4/0/4331 4/0/4332 4/0/43331 5/0/43332 "
        "5/0/433321 5/0/433321 5/0/4333211 5/0/4333211 5/0/43332111 "
        "5/0/43332111 5/0/433321111 5/0/433331111 5/0/433332111 5/0/433332211 ",
    ),
    "druid": (
        8,
        "int wis",
        "2/0/2 2/0/3 2/0/42 3/0/43 3/0/432 "
        "3/0/433 3/0/4331 3/0/4332 3/0/43331 4/0/43332 "
        "4/0/433321 4/0/433321 4/0/4333211 4/0/4333211 4/0/43332111 "
        "4/0/43332111 4/0/433321111 4/0/433331111 4/0/433332111 4/0/433332211 ",
    ),
    "fighter": (10, "str con", ""),
    "monk": (8, "str dex", ""),
    "paladin": (
        10,
        "wis cha",
        "0/0/ 0/0/2 0/0/3 0/0/3 0/0/42 "
        "0/0/42 0/0/43 0/0/43 0/0/432 0/0/432 "
        "0/0/433 0/0/433 0/0/4331 0/0/4331 0/0/4332 "
        "0/0/4332 0/0/43331 0/0/43331 0/0/43332 0/0/43332 ",
    ),
    "ranger": (
        10,
        "str dex",
        "0/0/ 0/2/2 0/3/3 0/3/3 0/4/42 "
        "0/4/42 0/5/43 0/5/43 0/6/432 0/6/432 "
        "0/7/433 0/7/433 0/8/4331 0/8/4331 0/9/4332 "
        "0/9/4332 0/10/43331 0/10/43331 0/11/43332 0/11/43332 ",
    ),
    "rogue": (8, "dex int", ""),
    "sorcerer": (
        6,
        "con cha",
        "4/2/2 4/3/3 4/4/42 5/5/43 5/6/432 "
        "5/7/433 5/8/4331 5/9/4332 5/10/43331 6/11/43332 "
        "6/12/433321 6/12/433321 6/13/4333211 6/13/4333211 6/14/43332111 "
        "6/14/43332111 6/15/433321111 6/15/433331111 6/15/433332111 6/15/433332211 ",
    ),
    "warlock": (
        8,
        "wis cha",
        "2/2/1 2/3/2 2/4/02 3/5/02 3/6/002 "
        "3/7/002 3/8/0002 3/9/0002 3/10/00002 4/10/00002 "
        "4/11/00003 4/11/00003 4/12/00003 4/12/00003 4/13/00003 "
        "4/13/00003 4/14/00004 4/14/00004 4/15/00004 4/15/00004 ",
    ),
    "wizard": (
        6,
        "int wis",
        "3/0/2 3/0/3 3/0/42 4/0/43 4/0/432 "
        "4/0/433 4/0/4331 4/0/4332 4/0/43331 5/0/43332 "
        "5/0/433321 5/0/433321 5/0/4333211 5/0/4333211 5/0/43332111 "
        "5/0/43332111 5/0/433321111 5/0/433331111 5/0/433332111 5/0/433332211 ",
    ),
}
PROFICIENCY = [2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6]
# The levels with an improvement to scores.
IMPROVEMENTS = {
    "barbarian": [4, 8, 12, 16, 19],
    "bard": [4, 8, 12, 16, 19],
    "cleric": [4, 8, 12, 16, 19],
    "druid": [4, 8, 12, 16, 19],
    "fighter": [4, 6, 8, 12, 14, 16, 19],
    "monk": [4, 8, 12, 16, 19],
    "paladin": [4, 8, 12, 16, 19],
    "ranger": [4, 8, 12, 16, 19],
    "rogue": [4, 8, 10, 12, 16, 19],
    "sorcerer": [4, 8, 12, 16, 19],
    "warlock": [4, 8, 12, 16, 19],
    "wizard": [4, 8, 12, 16, 19],
}
# Its dice, and the score that it adds: "either" for finesse.
WEAPONS = """
club 1d4 str, dagger 1d4 either, greatclub 1d8 str, handaxe 1d6 str,
javelin 1d6 str, light-hammer 1d4 str, mace 1d6 str, quarterstaff 1d8 str,
sickle 1d4 str, spear 1d8 str, crossbow-light 1d8 dex, dart 1d4 either,
shortbow 1d6 dex, sling 1d4 dex, battleaxe 1d10 str, flail 1d8 str,
glaive 1d10 str, greataxe 1d12 str, greatsword 2d6 str, halberd 1d10 str,
lance 1d12 str, longsword 1d10 str, maul 2d6 str, morningstar 1d8 str,
pike 1d10 str, rapier 1d8 either, scimitar 1d6 either, shortsword 1d6 either,
trident 1d8 str, war-pick 1d8 str, warhammer 1d10 str, whip 1d4 either,
blowgun 1 dex, crossbow-hand 1d6 dex, crossbow-heavy 1d10 dex, longbow 1d8 dex
"""
# The defense that it gives with a Dex of 18.
ARMOUR = {
    "padded-armor": 15,
    "leather-armor": 15,
    "studded-leather-armor": 16,
    "hide-armor": 14,
    "chain-shirt": 15,
    "scale-mail": 16,
    "breastplate": 16,
    "half-plate-armor": 17,
    "ring-mail": 14,
    "chain-mail": 16,
    "splint-armor": 17,
    "plate-armor": 18,
}
