"""Notes for Obsidian's Fantasy Statblocks: a `statblock` code block, or front matter."""

import re
from contextlib import suppress

from turnwright.importers.statblocks.block import Entry, StatBlock, Unreadable
from turnwright.importers.statblocks.formats.record import Record
from turnwright.importers.statblocks.source import Source
from turnwright.importers.statblocks.values import as_text
from turnwright.importers.statblocks.words import ABILITIES, slug
from turnwright.language.files.mistakes import InvalidFile

MAX_ANCESTORS = 10

_OPENING = re.compile(r"([ >]*)(?:```+|~~~+) ?statblock\s*", re.I)
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.*?)\n---", re.S)
_PARENT_KEYS = ("monster", "creature", "extends")

Fields = dict[str, object]


def recognises(record: Record) -> bool:
    return "hp" in record and ("ac" in record or "stats" in record)


def notes_in(source: Source) -> list[tuple[Record, int]]:
    """Each stat block's fields, with its line."""
    notes = []
    lines = iter(enumerate(source.text.split("\n"), 1))
    for number, line in lines:
        if opening := _OPENING.fullmatch(line):
            body = []
            for _, inner in lines:
                if inner.lstrip(" >").startswith(("```", "~~~")):
                    break
                body.append(inner.removeprefix(opening[1]))  # It may be inside a callout.
            notes.append((_parse(source, "\n".join(body), number), number))
    front = _FRONT_MATTER.match(source.text)
    if front and re.search(r"^statblock: *[\"']?true", front[1], re.M | re.I):
        record = _parse(source, front[1], source.text.count("\n", 0, front.start(1)))
        # Such a note usually has a code block that only displays its front matter.
        notes = [(record, 1), *(note for note in notes if len(note[0].raw) > 1)]
    return notes


def _parse(source: Source, text: str, lines_before: int) -> Record:
    # The plugin lets links go unquoted, which YAML would take for nested lists.
    text = re.sub(r"!?\[\[(?:[^][|\n]{0,200}\|)?([^][|\n]{1,200})\]\]", r"\1", text)
    return Record(source.yaml(text, lines_before))


class Vault:
    """The notes that `monster:` and `extends:` can name: this file's, then its folder's."""

    def __init__(self, source: Source, notes: list[Record]) -> None:
        self._source = source
        self._own: dict[str, Record] = {}
        for note in notes:
            self._own.setdefault(slug(note.text("name")), note)
        self._resolved: dict[int, Fields] = {}

    def read(self, note: Record) -> StatBlock:
        return read(Record(self._resolve(note, ())))

    def _resolve(self, note: Record, heirs: tuple[Record, ...]) -> Fields:
        if id(note) in self._resolved:
            return self._resolved[id(note)]
        if note in heirs or len(heirs) > MAX_ANCESTORS:
            raise Unreadable(f"it extends itself, or more than {MAX_ANCESTORS} others in a row")
        fields: Fields = {}
        for name in (as_text(name) for key in _PARENT_KEYS for name in note.values(key)):
            fields |= self._resolve(self._find(name, note), (*heirs, note))
        for raw_key, value in note.raw.items():
            key = str(raw_key).lower()
            if key.endswith(("+", "-")):
                fields[key[:-1]] = _edited(fields.get(key[:-1]), value, adding=key[-1] == "+")
            else:
                fields[key] = value
        self._resolved[id(note)] = fields
        return fields

    def _find(self, name: str, heir: Record) -> Record:
        parent = self._own.get(slug(name))
        if parent is None or parent is heir:
            parent = self._neighbours().get(slug(name))
        if parent is None:
            raise Unreadable(
                f'it is based on "{name}", which is in neither this note nor another in its'
                " folder. Add that stat block to either"
            )
        return parent

    def _neighbours(self) -> dict[str, Record]:
        notes = self._source.shared.setdefault(self._source.folder, {})
        if not notes:
            for other in self._source.neighbours(lambda path: path.suffix == ".md", faulty=False):
                # A fault in an unrelated note is not this one's concern.
                with suppress(InvalidFile):
                    for note, _ in notes_in(other):
                        name = slug(note.text("name"))
                        if name not in notes or recognises(note):
                            notes[name] = note
        return notes


def _edited(inherited: object, change: object, *, adding: bool) -> list[object]:
    """A list after `traits+:` or `traits-:`."""
    old, new = (Record({"list": value}).values("list") for value in (inherited, change))
    if adding:
        return old + new
    names = {slug(Record(item).text("name") or as_text(item)) for item in new}
    return [item for item in old if slug(Record(item).text("name") or as_text(item)) not in names]


def read(record: Record) -> StatBlock:
    stats = record.values("stats")
    if len(stats) not in (0, len(ABILITIES)):
        raise Unreadable(f"stats should list six ability scores, not {len(stats)}")
    block = StatBlock(
        name=record.text("name"),
        kind=f"{record.text('size')} {record.text('type')} ({record.text('subtype')})",
        defense=record.get("ac"),
        hp=record.get("hp"),
        hp_dice=record.get("hit_dice"),
        speed=record.get("speed"),
        senses=record.get("senses"),
        cr=record.get("cr"),
        stats=dict(zip(ABILITIES, stats, strict=False)),
        saves=_bonuses(record, "saves"),
        skills=_bonuses(record, "skillsaves"),
        resistances=record.get("damage_resistances"),
        vulnerabilities=record.get("damage_vulnerabilities"),
        immunities=record.get("damage_immunities"),
        condition_immunities=record.get("condition_immunities"),
        legendary=record.get("legendary_description"),
        entries=[
            *record.entries("traits", "trait"),
            *record.entries("actions", "action"),
            *record.entries("bonus_actions", "bonus"),
            *record.entries("reactions", "reaction"),
            *record.entries("legendary_actions", "legendary"),
        ],
    )
    for key in ("lair_actions", "mythic_actions", "regional_effects"):
        block.entries.append(Entry("other", key, record.text(key)))
    lines = [
        "\n".join(f"{level}: {as_text(names)}" for level, names in line.items())
        if isinstance(line, dict)
        else as_text(line)
        for line in record.values("spells")
    ]
    if lines:
        block.entries.append(Entry("trait", "Spellcasting", "\n".join(lines)))
    return block


def _bonuses(record: Record, key: str) -> list[object]:
    """Bonuses are written both as `dexterity: 9` and as a `name` with a `desc`."""
    return [
        {item.text("name"): item.get("desc")} if "name" in (item := Record(value)) else value
        for value in record.values(key)
    ]
