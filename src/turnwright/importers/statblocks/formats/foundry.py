"""Actors of Foundry VTT's dnd5e system, which stores how to work out a number, not the number."""

from turnwright.importers.statblocks.block import Entry, Section, StatBlock, Unreadable
from turnwright.importers.statblocks.formats.foundry_effects import with_effects
from turnwright.importers.statblocks.formats.foundry_items import Item, Scores
from turnwright.importers.statblocks.formats.record import Record
from turnwright.importers.statblocks.values import challenge, proficiency_bonus
from turnwright.importers.statblocks.words import ABILITIES, PHYSICAL, SKILLS, slug

_SIZES = {"sm": "small", "med": "medium", "lg": "large", "grg": "gargantuan"}
_SKILLS = {name[:3]: name for name in SKILLS} | {
    "itm": "intimidation",
    "prc": "perception",
    "prf": "performance",
    "per": "persuasion",
    "slt": "sleight-of-hand",
}
_SECTIONS: dict[str, Section] = {
    "action": "action",
    "bonus": "bonus",
    "reaction": "reaction",
    "legendary": "legendary",
    "lair": "other",
    "mythic": "other",
}
_UNARMORED = {
    "mage": "13 + @abilities.dex.mod",
    "draconic": "13 + @abilities.dex.mod",
    "unarmoredmonk": "10 + @abilities.dex.mod + @abilities.wis.mod",
    "unarmoredbarb": "10 + @abilities.dex.mod + @abilities.con.mod",
}


def recognises(record: Record) -> bool:
    return "abilities" in record.child("system") or "abilities" in record.child("data")


def read(actor: Record) -> StatBlock:
    system, warnings = with_effects(actor)
    attributes, details, traits = (system.child(key) for key in ("attributes", "details", "traits"))
    scores = _scores(actor, system)
    items = [Item(item, scores) for item in actor.children("items")]
    kind, size = details.child("type"), traits.text("size")
    creature_type = kind.text("value") if kind.raw else details.text("type")
    swarm = "swarm of " if kind.text("swarm") else ""
    block = StatBlock(
        name=actor.text("name"),
        kind=f"{_SIZES.get(size, size)} {swarm}{creature_type} ({kind.text('subtype')})",
        defense=_armor_class(attributes.child("ac"), items, scores),
        hp=attributes.child("hp").get("max", "value"),
        hp_dice=attributes.child("hp").get("formula"),
        speed=_distances(attributes.child("movement"), "walk fly swim climb burrow"),
        senses=_distances(
            attributes.child("senses"), "blindsight darkvision tremorsense truesight"
        ),
        cr=details.get("cr"),
        stats={**scores.abilities, "pb": scores.proficiency},
        saves=_saves(system, scores),
        skills=_skills(system, scores),
        resistances=_damage_trait(traits.child("dr")),
        vulnerabilities=_damage_trait(traits.child("dv")),
        immunities=_damage_trait(traits.child("di")),
        condition_immunities=[traits.child("ci").get(key) for key in ("value", "custom")],
        legendary=system.child("resources", "legact").get("max"),
        entries=_entries(system, items, scores),
        warnings=warnings,
    )
    if bonuses := system.text("bonuses"):
        block.warnings.append(f"these bonuses are not applied: {' '.join(bonuses.split())}")
    return block


def _scores(actor: Record, system: Record) -> Scores:
    rating = system.child("details").text("cr")
    classes = [item for item in actor.children("items") if item.text("type") == "class"]
    level = sum(Record(item.get("system", "data")).number("levels") for item in classes)
    return Scores(
        actor.text("name"),
        {key: system.child("abilities", key).number("value", 10) for key in ABILITIES},
        proficiency_bonus(max(level, challenge(rating) if rating else 0)),
        system.child("attributes").text("spellcasting"),
    )


def _armor_class(armor: Record, items: list[Item], scores: Scores) -> int:
    method = armor.text("calc").lower()
    if method == "flat" or (not method and armor.text("flat", "value")):
        return armor.number("flat") or armor.number("value")
    worn = {item.armor_kind: item.system.child("armor") for item in items if item.is_equipped}

    def rating(piece: Record) -> int:
        return piece.number("value") + piece.number("magical_bonus")

    added = rating(worn["shield"]) if "shield" in worn else 0
    added += armor.number("bonus")
    if method == "natural":
        return armor.number("flat", 10) + added
    if method not in ("", "default"):
        base = scores.total(_UNARMORED.get(method) or str(armor.get("formula") or "?"))
        return base + added
    dexterity = scores.modifier("dex")
    for kind, most in (("heavy", 0), ("medium", 2), ("light", dexterity), ("natural", dexterity)):
        if kind in worn:
            bonus = 0 if kind == "heavy" else min(dexterity, worn[kind].number("dex", most))
            return rating(worn[kind]) + bonus + added
    return 10 + dexterity + added


def _distances(record: Record, names: str) -> list[str]:
    unit = record.text("units") or "ft"
    ranges = record.child("ranges") if "ranges" in record else record
    found = [f"{name} {ranges.text(name)} {unit}" for name in names.split() if ranges.text(name)]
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


def _skills(system: Record, scores: Scores) -> dict[str, int]:
    skills = {}
    for key, name in _SKILLS.items():
        skill = system.child("skills", key)
        extra = scores.total(str(skill.child("bonuses").get("check") or ""))
        half = skill.text("value") == "0.5"
        trained = scores.proficiency // 2 if half else scores.proficiency * skill.number("value")
        if trained or extra:
            skills[name] = scores.modifier(skill.text("ability") or SKILLS[name]) + trained + extra
    return skills


def _damage_trait(trait: Record) -> str:
    types = [str(name) for name in trait.values("value")]
    bypasses = trait.values("bypasses")
    if "physical" in types:  # before bypasses existed
        types, bypasses = [*(name for name in types if name != "physical"), *PHYSICAL], ["mgc"]
    names = {"mgc": "magical", "sil": "silvered", "ada": "adamantine"}
    unless = " or ".join(word for key, word in names.items() if key in bypasses)
    listed = [f"{name} unless {unless}" if unless and name in PHYSICAL else name for name in types]
    return "; ".join([*listed, trait.text("custom")])


def _entries(system: Record, items: list[Item], scores: Scores) -> list[Entry]:
    entries = []
    for item in items:
        if item.kind not in ("weapon", "feat") and not (item.activation and item.kind != "spell"):
            continue
        if slug(item.name) == "legendary-actions":
            continue
        section = _SECTIONS.get(item.activation, "action" if item.attack else "trait")
        name = item.name + item.limits()
        if slug(name) == "legendary-resistance":
            name += f" ({system.child('resources', 'legres').number('max', 3)}/Day)"
        try:
            text, aside = item.prose()
        except Unreadable as fault:
            raise Unreadable(f"{item.name}: {fault}") from None
        entries += [Entry(section, name, text), Entry("other", item.name, aside)]
    spells = [item for item in items if item.kind == "spell"]
    if spells and not any("spellcasting" in slug(entry.name) for entry in entries):
        entries.append(Entry("trait", "Spellcasting", _spell_lists(system, spells, scores)))
    return entries


def _spell_lists(system: Record, spells: list[Item], scores: Scores) -> str:
    """A Spellcasting trait for an actor that has spells and no such trait."""
    bonus = scores.proficiency + scores.modifier("spellcasting")
    lines = [
        f"Its spellcasting ability is {scores.casting or 'int'}"
        f" (spell save DC {8 + bonus}, {bonus:+} to hit with spell attacks)."
    ]
    for spell in spells:
        level = spell.system.number("level")
        slots = system.child("spells", f"spell{level}")
        count = slots.number("override") or slots.number("max") or slots.number("value")
        mode = spell.system.text("method") or spell.system.child("preparation").text("mode")
        if uses := spell.system.child("uses").text("max"):
            heading = f"{uses}/day"
        else:
            free = not level or mode == "atwill"
            heading = "At will" if free else f"{level}th level ({count} slots)"
        lines.append(f"{heading}: {spell.name}")
    return "\n".join(lines)
