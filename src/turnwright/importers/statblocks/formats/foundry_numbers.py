"""The numbers of a Foundry actor, which stores how to work each out, and not the number."""

from turnwright.importers.statblocks.block import StatBlock
from turnwright.importers.statblocks.formats.foundry_effects import SKILL_KEYS
from turnwright.importers.statblocks.formats.foundry_items import Actor, Item
from turnwright.importers.statblocks.formats.foundry_scores import Scores
from turnwright.importers.statblocks.formats.record import Record
from turnwright.importers.statblocks.words import ABILITIES, PHYSICAL

_SIZES = {"sm": "small", "med": "medium", "lg": "large", "grg": "gargantuan"}
_UNARMORED = {
    "mage": "13 + @abilities.dex.mod",
    "draconic": "13 + @abilities.dex.mod",
    "unarmoredmonk": "10 + @abilities.dex.mod + @abilities.wis.mod",
    "unarmoredbarb": "10 + @abilities.dex.mod + @abilities.con.mod",
    "unarmoredbard": "10 + @abilities.dex.mod + @abilities.cha.mod",
}


def read_numbers(actor: Actor) -> StatBlock:
    system, scores, items = actor.system, actor.scores, actor.items
    attributes, details, traits = (system.child(key) for key in ("attributes", "details", "traits"))
    kind, size = details.child("type"), traits.text("size")
    kind = next((item.system.child("type") for item in items if item.kind == "race"), kind)
    creature_type = kind.text("value") if kind.raw else details.text("type")
    swarm = "swarm of " if kind.text("swarm") else ""
    block = StatBlock(
        name=scores.name,
        kind=f"{_SIZES.get(size, size)} {swarm}{creature_type} ({kind.text('subtype')})",
        defense=max(
            _armor_class(attributes.child("ac"), items, scores),
            attributes.child("ac").number("min"),
        ),
        hp=attributes.child("hp").get("max", "value"),
        hp_dice=attributes.child("hp").get("formula"),
        speed=_distances(attributes.child("movement"), "walk fly swim climb burrow"),
        senses=_distances(
            attributes.child("senses"), "blindsight darkvision tremorsense truesight"
        ),
        cr=details.get("cr"),
        stats={**scores.abilities, "pb": scores.proficiency},
        saves=_saves(system, scores),
        skills=_skills(actor),
        resistances=_damage_trait(traits.child("dr")),
        vulnerabilities=_damage_trait(traits.child("dv")),
        immunities=_damage_trait(traits.child("di")),
        condition_immunities=[traits.child("ci").get(key) for key in ("value", "custom")],
        legendary=system.child("resources", "legact").get("max"),
    )
    start = attributes.child("init")
    bonus = scores.modifier(start.text("ability") or "dex") + scores.total(start.get("bonus"))
    if bonus != scores.modifier("dex"):
        block.stats["initiative"] = bonus
    return block


def _armor_class(armor: Record, items: list[Item], scores: Scores) -> int:
    method = armor.text("calc").lower()
    if method == "flat" or (not method and armor.text("flat", "value")):
        return armor.number("flat") or armor.number("value")
    worn = {item.armor_kind: item.system.child("armor") for item in items if item.is_equipped}

    def rating(piece: Record) -> int:
        return piece.number("value") + scores.total(piece.get("magical_bonus"))

    added = rating(worn["shield"]) if "shield" in worn else 0
    added += scores.total(armor.get("bonus"))
    if method == "natural":
        return armor.number("flat", 10) + added
    if method not in ("", "default"):
        suit = next(
            (rating(worn[kind]) for kind in ("heavy", "medium", "light") if kind in worn), 10
        )
        local = {"attributes.ac.armor": suit, "attributes.ac.dex": scores.modifier("dex")}
        base = scores.total(_UNARMORED.get(method) or str(armor.get("formula") or "?"), local)
        return base + added
    dexterity = scores.modifier("dex")
    for kind, most in (("heavy", 0), ("medium", 2), ("light", dexterity), ("natural", dexterity)):
        if kind in worn:
            bonus = 0 if kind == "heavy" else min(dexterity, worn[kind].number("dex", most))
            return rating(worn[kind]) + bonus + added
    return 10 + dexterity + added


def _distances(record: Record, names: str) -> list[str]:
    unit = record.text("units") or "ft"
    found = [f"{name} {record.text(name)} {unit}" for name in names.split() if record.text(name)]
    return [*found, "hover" if record.get("hover") else "", record.text("special")]


def _saves(system: Record, scores: Scores) -> dict[str, int]:
    saves = {}
    for key in ABILITIES:
        ability = system.child("abilities", key)
        extra = scores.total(str(ability.child("bonuses").get("save") or ""))
        if extra or ability.number("proficient"):
            trained = scores.proficiency * ability.number("proficient")
            saves[key] = scores.modifier(key) + trained + extra
    return saves


def _skills(actor: Actor) -> dict[str, int]:
    given = {key: actor.system.child("skills", key) for key in SKILL_KEYS}
    return {
        SKILL_KEYS[key]: actor.skill(key)
        for key, skill in given.items()
        if skill.text("value") not in ("", "0")
        or skill.child("bonuses").text("check") not in ("", "0")
    }


def _damage_trait(trait: Record) -> str:
    types = [str(name) for name in trait.values("value")]
    bypasses = trait.values("bypasses")
    if "physical" in types:  # before bypasses existed
        types, bypasses = [*(name for name in types if name != "physical"), *PHYSICAL], ["mgc"]
    names = {"mgc": "magical", "sil": "silvered", "ada": "adamantine"}
    unless = " or ".join(word for key, word in names.items() if key in bypasses)
    listed = [f"{name} unless {unless}" if unless and name in PHYSICAL else name for name in types]
    return "; ".join([*listed, trait.text("custom")])
