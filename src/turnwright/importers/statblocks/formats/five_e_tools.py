"""Homebrew monsters in the JSON of 5etools, whose text is marked up as `{@hit 5}`."""

import re
from collections.abc import Iterator

from turnwright.importers.statblocks import values
from turnwright.importers.statblocks.block import Entry, Section, StatBlock, Unreadable
from turnwright.importers.statblocks.formats.record import Record
from turnwright.importers.statblocks.words import ABILITIES
from turnwright.model.sheets import SIZES

MAX_NESTING = 5

_SECTIONS: dict[str, Section] = {
    "trait": "trait",
    "action": "action",
    "bonus": "bonus",
    "reaction": "reaction",
    "legendary": "legendary",
    "mythic": "other",
}
_MARK = re.compile(r"\{@(\w+) ?([^{}]*)\}")
_LABELS = {
    "h": "Hit: ",
    "m": "Miss: ",
    "hom": "Hit or Miss: ",
    "actSaveSuccess": "Success:",
    "actSaveSuccessOrFail": "Failure or Success:",
    "actTrigger": "Trigger:",
    "actResponse": "Response:",
    "hitYourSpellAttack": "your spell attack modifier",
}
_NTH = {"": "", "1": "First ", "2": "Second ", "3": "Third "}


def recognises(record: Record) -> bool:
    hp = record.child("hp")
    return (
        "_copy" in record.raw
        or "average" in hp
        or "special" in hp
        or ("formula" in hp and "str" in record)
    )


def read(record: Record) -> StatBlock:
    if copied := record.child("_copy").text("name"):
        raise Unreadable(f'it is a 5etools copy of "{copied[:60]}"; export it in full')
    hp, kind = record.child("hp"), record.child("type")
    size = next((s for s in SIZES if s[0] == record.text("size")[:1].lower()), "")
    tags = f" ({values.as_text(kind.get('tags'))})" if kind.get("tags") else ""
    armour = next(iter(record.values("ac")), None)
    speed = record.child("speed")
    block = StatBlock(
        name=record.text("name"),
        kind=f"{size} {kind.text('type') or record.text('type')}{tags}",
        defense=Record(armour).get("ac", "special") or armour,
        hp=hp.get("average", "formula", "special"),
        hp_dice=hp.get("formula"),
        speed={
            way: speed.child(way).get("number") or speed.get(way)
            for way in ("walk", "fly", "swim", "climb", "burrow")
        }
        | {"hover": speed.get("canHover") is True}
        if speed.raw
        else record.get("speed"),
        senses=_plain(values.as_text(record.get("senses"))),
        cr=record.child("cr").get("cr") or record.get("cr"),
        stats={key: record.get(key) for key in ABILITIES},
        saves=record.get("save"),
        skills=record.get("skill"),
        resistances=_defenses(record, "resist"),
        vulnerabilities=_defenses(record, "vulnerable"),
        immunities=_defenses(record, "immune"),
        condition_immunities=_defenses(record, "conditionImmune"),
        legendary=record.get("legendaryActions"),
        entries=[*_spellcasting(record), *_paragraphs(record)],
    )
    block.stats["initiative"] = _initiative(record, block)
    return block


def _initiative(record: Record, block: StatBlock) -> object:
    given = record.child("initiative")
    if times := given.number("proficiency"):
        bonus = values.proficiency_bonus(values.challenge(block.cr))
        return (record.number("dex", 10) - 10) // 2 + times * bonus
    return given.get("initiative") if given.raw else record.get("initiative")


def _defenses(record: Record, key: str) -> str:
    groups = [
        f"{values.as_text(each.get(key))} {each.text('note', 'special')}" if each.raw else str(raw)
        for raw, each in zip(record.values(key), record.children(key), strict=True)
    ]
    return "; ".join(groups)


def _paragraphs(record: Record) -> Iterator[Entry]:
    for key, section in _SECTIONS.items():
        for part in record.children(key):
            yield Entry(section, _plain(part.text("name")), _text(part.get("entries")))


def _spellcasting(record: Record) -> Iterator[Entry]:
    for part in record.children("spellcasting"):
        lines = [_text(part.get("headerEntries"))]
        lists = {"At will": part.get("will")} if part.get("will") else {}
        for times, names in part.child("daily").raw.items():
            lists[f"{str(times).rstrip('e')}/day each"] = names
        for level, listed in part.child("spells").raw.items():
            ending = {"1": "st", "2": "nd", "3": "rd"}.get(str(level), "th")
            slots = f"{level}{ending} level ({Record(listed).number('slots')} slots)"
            lists["Cantrips" if str(level) == "0" else slots] = Record(listed).get("spells")
        if not part.values("hidden"):  # Else the opening sentence names them.
            lines += [f"{head}: {_plain(values.as_text(names))}" for head, names in lists.items()]
        section = _SECTIONS.get(part.text("displayAs"), "trait")
        yield Entry(section, _plain(part.text("name")), "\n".join(lines))


def _text(entries: object) -> str:
    if isinstance(entries, list):
        return "\n".join(filter(None, map(_text, entries)))
    if isinstance(entries, dict):
        part = Record(entries)
        name = _plain(part.text("name")).rstrip(".")
        return f"{name}. " * bool(name) + _text(part.get("entries", "items", "entry"))
    return _plain(str(entries or ""))


def _plain(text: str) -> str:
    for _ in range(MAX_NESTING):
        text = _MARK.sub(lambda mark: _words_for(mark[1], mark[2]), text)
    return text


def _words_for(tag: str, body: str) -> str:
    first, *rest = body.split("|")
    if tag in ("atk", "atkr"):
        ways = [way for way in ("Melee", "Ranged") if way[0].lower() in first]
        means = "Spell " if "s" in first else "Weapon "
        return f"{' or '.join(ways)} {'Attack Roll' if tag == 'atkr' else means + 'Attack'}:"
    known = _LABELS | {
        "hit": first if first[:1] in "+-" else f"+{first}",
        "dc": f"DC {first}",
        "recharge": f"(Recharge {first or 6})",
        "actSave": f"{ABILITIES.get(first, first).title()} Saving Throw:",
        "actSaveFail": f"{_NTH.get(first, '')}Failure:",
        "actSaveFailBy": f"Failure by {first} or More:",
    }
    return known.get(tag, rest[1] if len(rest) > 1 and rest[1] else first)
