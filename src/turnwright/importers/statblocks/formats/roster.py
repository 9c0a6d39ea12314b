"""A party or roster: a table with a header, and a creature in each row."""

import datetime
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import compress

from turnwright.importers.statblocks.block import Data, Entry, StatBlock, Unreadable
from turnwright.importers.statblocks.formats.roster_attacks import PARTS, add_attacks
from turnwright.importers.statblocks.formats.roster_classes import add_class
from turnwright.importers.statblocks.formats.roster_items import listed, read_items
from turnwright.importers.statblocks.formats.roster_scores import Scores
from turnwright.importers.statblocks.formats.sheets import HEADER_ROWS, Row
from turnwright.importers.statblocks.source import Source
from turnwright.importers.statblocks.values import (
    as_text,
    check_squares,
    hit_points,
    number,
    with_unit,
)
from turnwright.importers.statblocks.words import ABILITIES, ability, slug, tidy
from turnwright.language.files.sides import usual_side
from turnwright.model.sheets import PARTY, SIZES

Texts = dict[tuple[str, str], str]  # A row's cells, by what their columns mean.

_OTHER_STATS = ("knowledge", "perception", "agl", "sdf", "mag", "deflect", "endurance")
_STATS = (*_OTHER_STATS, "charisma", "initiative", "armour", "pb")
_SPELLINGS = {
    "name": "character character-name creature monster npc pc hero combatant id player player-name",
    "side": "team faction",
    "count": "number qty quantity",
    "hp": "hit-points hitpoints health current-hp hp-current",
    "max-hp": "maxhp hp-max maximum-hp max-hit-points hit-point-maximum",
    "defense": "defence ac armor-class armour-class armorclass",
    "speed": "movement move",
    "cr": "challenge challenge-rating",
    "type": "creature-type",
    "saves": "saving-throws",
    "resistances": "damage-resistances resistance",
    "vulnerabilities": "damage-vulnerabilities",
    "immunities": "damage-immunities",
    "features": "feature",
    "items": "equipment gear inventory",
    "initiative": "init initiative-bonus",
    "armour": "armor",
    "pb": "proficiency proficiency-bonus prof",
    "agl": "agility",
    "spells": "spells-known spells-prepared prepared-spells spell-list",
    "cantrips": "cantrips-known",
    "slots": "spell-slots",
    "spell-attack": "spell-attack-bonus spell-bonus",
    "spell-dc": "spell-save-dc save-dc",
    "attack": "attacks weapon weapons attack-name weapon-name actions",
    "bonus": "attack-bonus to-hit tohit hit hit-bonus atk atk-bonus attack-to-hit",
    "damage": "dmg damage-dice attack-damage weapon-damage",
    "damage-type": "dmg-type attack-type",
    "reach": "attack-reach",
    "range": "attack-range",
    **dict.fromkeys(("size", "senses", "skills", "tags", "condition-immunities", "long-range"), ""),
    **{key: name for key, name in ABILITIES.items() if key != "cha"},
    **dict.fromkeys(("cha", "charisma", *_OTHER_STATS), ""),
}
_PLAYERS_ONLY = re.compile(r"(?:character-)?(?:player|class|classes|pc|hero)(?:-name|-level)?")
_ERROR = re.compile(r"#(?:N/A|[A-Z/0]+[!?])")
_MODIFIER = re.compile(r"([a-z]+)-(?:mod|modifier|bonus)")
_COLUMNS = {word: key for key, words in _SPELLINGS.items() for word in (key, *words.split())}


def _column(cell: object) -> tuple[str, str]:
    """What a header means, and which attack it is about: "Damage 2" is `damage` and `2`."""
    title = slug(str(cell)[:100])
    if (found := _MODIFIER.fullmatch(title)) and (key := ability(found[1])):
        return f"{key}-modifier", ""
    asides = r"\([^()]*\)|\[[^][]*\]| (?:in )?(?:ft|feet|m|meters|metres|squares|score)\.?$"
    words = slug(re.sub(asides, "", str(cell)[:100].strip().lower())).split("-")
    bare = "-".join(filter(None, (word.rstrip("0123456789") for word in words)))
    if _COLUMNS.get(bare) in PARTS:
        return _COLUMNS[bare], "".join(re.findall(r"\d", "".join(words)))
    if title == "hp-max":  # "HP (max)"
        return "max-hp", ""
    return _COLUMNS.get("-".join(words), ""), ""


def header_score(cells: list[object]) -> int:
    """How many columns are known, if this row can be a header."""
    known = {_column(cell)[0] for cell in cells[:200]} - {""}
    known |= {"class"} & {slug(str(cell)[:100]).removesuffix("-level") for cell in cells[:200]}
    return len(known) if "name" in known and len(known) > 1 else 0


def read(rows: list[Row], source: Source) -> list[StatBlock]:
    rows = [(line, cells) for line, cells in rows if any(map(_has_content, cells))]
    scores = [header_score(cells) for _, cells in rows[:HEADER_ROWS]]
    if not any(scores):
        return []
    start = scores.index(max(scores))
    header = rows[start][1]
    columns = _columns(header, source, rows[start][0])
    of_players = [bool(_PLAYERS_ONLY.fullmatch(slug(str(cell)))) for cell in header]
    blocks, read_rows = [], []
    for line, cells in rows[start + 1 :]:
        if header_score(cells) == max(scores):
            continue  # The header again, at the top of a second page.
        values = dict(zip(columns, cells, strict=False))
        name = tidy(str(values.get(("name", ""), "")))
        filled = [as_text(cell) for cell in cells if as_text(cell)]
        if len(filled) <= 1 or slug(name or filled[0]) in ("total", "totals", "sum", "average"):
            source.warnings.append(
                f"{source.name}:{line}: skipped, as not a creature: {''.join(filled[:1])}"
            )
            continue
        block = StatBlock(name, line, partial=True)
        has_player = any(map(as_text, compress(cells, of_players)))
        if has_player or (any(of_players) and ("side", "") not in columns):
            block.given["side"] = PARTY
        with _faults_of(block):
            if any(map(as_text, cells[len(header) :])):
                raise Unreadable("the row has more cells than the header; quote any with a comma")
            texts = _texts(values, header)
            read_rows.append((block, texts))
        blocks.append(block)
    abilities = Scores([_plain_cells(texts) for _, texts in read_rows])
    for block, texts in read_rows:
        with _faults_of(block):
            abilities.add_to(block, _plain_cells(texts))
            _read_row(block, texts)
            add_class(block, {which: x for (key, which), x in texts.items() if key == "note"})
    if not blocks:
        raise source.invalid("the table has a header but no creatures", line=rows[start][0])
    return blocks


@contextmanager
def _faults_of(block: StatBlock) -> Iterator[None]:
    try:
        yield
    except Unreadable as fault:
        block.fault = str(fault)


def _has_content(cell: object) -> bool:
    return any(character.isalnum() for character in str(cell))


def _columns(header: list[object], source: Source, line: int) -> list[tuple[str, str]]:
    """Each column's meaning. One that has none is `note`, with its heading."""
    columns = [_column(cell) for cell in header]
    titles = [slug(str(cell)) for cell in header]
    keys = {key for key, _ in columns}
    # Of "ID, Name" or "Player, Character", the likelier is the name, and the other a note.
    names = [place for place, (key, _) in enumerate(columns) if key == "name"]
    rank = {"name": 0, "player": 2, "player-name": 2, "id": 3}
    chosen = min(names, key=lambda place: rank.get(titles[place], 1))
    seen: set[tuple[str, str]] = set()
    for place, (key, which) in enumerate(columns):
        if key == "type" and place and columns[place - 1][0] == "damage":
            key, which = "damage-type", columns[place - 1][1]
        elif titles[place] == "attack" and place and columns[place - 1] == ("attack", ""):
            key = "bonus"  # "Weapon, Attack, Damage"
        elif key == "charisma" and "knowledge" not in keys and keys & {"int", "wis", "con"}:
            key = "cha"  # Some rule sets have a stat of this name that is not 5e's.
        if not key or (key == "name" and place != chosen):
            key, which = "note", titles[place] or f"column-{place + 1}"
        if (key, which) in seen:
            if key not in (*PARTS, "note"):
                cause = f'two columns give "{key}"; the second is "{header[place]}"'
                raise source.invalid(cause, "Rename or delete one.", line, place + 1)
            which += "+" * sum(other == key for other, _ in seen)
        columns[place] = key, which
        seen.add((key, which))
    return columns


def _texts(values: dict[tuple[str, str], object], header: list[object]) -> Texts:
    texts = {}
    for ((key, which), value), title in zip(values.items(), header, strict=False):
        if key != "note" and isinstance(value, datetime.date | datetime.time | datetime.timedelta):
            raise Unreadable(
                f"the spreadsheet has turned its {key} into the date {value}."
                " Format the column as text, and type it again"
            )
        text = as_text(value).removeprefix("'")
        if key != "note" and _ERROR.fullmatch(text):
            raise Unreadable(
                f"its {key} is {text}, from a formula that has failed or has not been worked out."
                " Mend it in a spreadsheet program, and save it again"
            )
        texts[key, which] = text if key == "note" else with_unit(text, str(title).strip())
    return texts


def _plain_cells(texts: Texts) -> dict[str, str]:
    """The cells of the columns that a roster has only once."""
    return defaultdict(str, {key: text for (key, which), text in texts.items() if not which})


def _read_row(block: StatBlock, texts: Texts) -> None:
    cells = _plain_cells(texts)
    attacks: dict[str, dict[str, str]] = defaultdict(dict)
    for (key, which), text in texts.items():
        if key == "note":
            block.entries.append(Entry("other", which, text))
        elif key in PARTS:
            attacks[which][key] = text
    _read_hit_points(block, cells)
    _read_stats(block, cells)
    _read_spells(block, cells, texts.get(("note", "level"), ""))
    check_squares(cells["speed"], "speed")
    short = slug(cells["size"])
    size = next((size for size in SIZES if short and size.startswith(short)), "")
    if cells["size"] and not size:
        raise Unreadable(f'the size should be one of {", ".join(SIZES)}, not "{cells["size"]}"')
    block.kind = f"{size} {cells['type']} ({', '.join(_names(cells['tags']))})"
    block.defense = cells["defense"]
    block.condition_immunities = cells["condition-immunities"]
    for key in (
        "speed",
        "senses",
        "cr",
        "saves",
        "skills",
        "resistances",
        "vulnerabilities",
        "immunities",
    ):
        setattr(block, key, cells[key])
    block.given["features"] = _names(cells["features"])
    if cells["side"]:
        block.given["side"] = usual_side(slug(cells["side"]))
    if cells["count"] and (count := number(cells["count"].lstrip("xX\u00d7 "), "the count", 1)) > 1:
        block.given["count"] = count
    for parts in attacks.values():
        add_attacks(block, parts, cells["spell-dc"])
    block.given["items"] = read_items(cells["items"], block.given.get("attacks", {}))


def _read_hit_points(block: StatBlock, cells: dict[str, str]) -> None:
    current, most = cells["hp"] or cells["max-hp"], cells["max-hp"]
    if both := re.fullmatch(r"(\d+) ?(?:/|of) ?(\d+)", current):
        current, most = both.groups()
    block.hp = current
    if most:
        now, limit = hit_points(current), hit_points(most)
        if now > limit:
            raise Unreadable(f"it has {now} hit points, more than its maximum of {limit}")
        if now < limit:
            block.given["max-hp"] = limit


def _read_stats(block: StatBlock, cells: dict[str, str]) -> None:
    for key in filter(cells.get, _STATS):
        if key == "armour" and cells[key][0].isalpha():
            block.entries.append(Entry("other", key, cells[key]))  # "Chain mail"
        else:
            block.stats[key] = cells[key]


def _read_spells(block: StatBlock, cells: dict[str, str], level: str) -> None:
    # Without the "(1st)" after a name, and the "1st level:" before a group of them.
    lists = re.sub(
        r"\([^()]*\)|(?<![^,;\n])[^,;\n:]*:", "", f"{cells['cantrips']};{cells['spells']}"
    )
    names = _names(lists)
    if not names:
        return
    keys: Data = {"by-name": True}
    if cells["spell-dc"]:
        keys["mark"] = number(cells["spell-dc"], "the spell DC", 0)
    if cells["spell-attack"] or "mark" in keys:
        block.stats["spell-attack"] = cells["spell-attack"] or keys["mark"] - 8
    if level.isdecimal():
        block.stats["caster-level"] = level
    if not cells["slots"]:
        block.warnings += ["no Spell Slots given, so its spells use none"] * bool(cells["spells"])
    elif re.fullmatch(r"\d\d?(?:[/,; ]+\d\d?){0,8}", cells["slots"]):
        counts = enumerate(re.findall(r"\d+", cells["slots"]), 1)
        block.given["resources"] = {f"slot-{n}": int(count) for n, count in counts}
    else:
        raise Unreadable(f'the spell slots should be such as 4/2, not "{cells["slots"][:40]}"')
    # A spell takes its cost from the rule set's library, unless there are no slots to pay it with.
    block.given["spells"] = {
        name: keys | ({} if cells["slots"] else {"cost": {}}) for name in names
    }


def _names(cell: str) -> list[str]:
    return list(dict.fromkeys(filter(None, map(slug, listed(cell)))))
