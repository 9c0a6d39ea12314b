"""Small documents in the form of Foundry's dnd5e system."""


def item(name, kind, *activities, effects=(), **system):
    listed = {f"activity{place}": each for place, each in enumerate(activities)}
    system = {"activities": listed} | system
    return {
        "_id": name.replace(" ", ""),
        "name": name,
        "type": kind,
        "system": system,
        "effects": list(effects),
    }


def part(number, faces, kind, bonus="", grows=0):
    scaling = {"mode": "whole", "number": grows} if grows else {}
    return {
        "number": number,
        "denomination": faces,
        "bonus": bonus,
        "types": [kind],
        "scaling": scaling,
    }


def effect(*changes, **keys):
    listed = [{"key": f"system.{key}", "mode": mode, "value": x} for key, mode, x in changes]
    return {"_id": "effect", "name": "Magic", "changes": listed} | keys


def spell(name, level, *activities, feet=60, **system):
    usual = {"level": level, "method": "spell", "prepared": 1, "activation": {"type": "action"}}
    return item(
        name, "spell", *activities, **usual | {"range": {"value": feet, "units": "ft"}} | system
    )


def calling(name, level, rules, progression="none", **system):
    casting = {"progression": progression, "ability": "wis"}
    return item(
        name,
        "class",
        levels=level,
        hd={"denomination": "d8"},
        spellcasting=casting,
        source={"rules": rules},
        **system,
    )


def actor(*items, hp=None, kind="character", **system):
    """Scores of 14, but for a Wisdom of 16."""
    scores = {key: {"value": 14} for key in ("str", "dex", "con", "int", "cha")}
    usual = {
        "abilities": scores | {"wis": {"value": 16, "proficient": 1}},
        "attributes": {"hp": {"value": hp}, "ac": {"calc": "default"}, "spellcasting": "wis"},
        "traits": {
            "size": "med",
            "weaponProf": {"value": ["sim"]},
            "armorProf": {"value": ["lgt"]},
        },
    }
    return {"name": "Ana", "type": kind, "system": usual | system, "items": list(items)}
