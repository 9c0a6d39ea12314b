"""A draft as the page is shown it."""

import json
from contextlib import suppress
from hashlib import sha256

from turnwright.board.grid import NOWHERE, x_of, y_of
from turnwright.encounters import Encounter
from turnwright.encounters.blocks.stock import STOCK_KEYS
from turnwright.importers.maps import grid_to_data
from turnwright.language.files.mistakes import InvalidFile, Mistake, printable
from turnwright.model.state import Creature, State
from turnwright.saves.errors import SaveError
from turnwright.table.errors import Refused
from turnwright.table.seats import NARRATOR
from turnwright.table.views.state import show_creature
from turnwright.web.errors import Denied
from turnwright.web.room import Room
from turnwright.web.setup import cast, members, packing, parties, shapes
from turnwright.web.setup.checking import Checked, check
from turnwright.web.setup.draft import CAST, Draft, Path, mapping
from turnwright.web.setup.history import History, title_of
from turnwright.web.setup.reading import NAME
from turnwright.web.setup.wording import in_words, sentence, titled


def square_of(s: State, c: Creature) -> list[int] | str | None:
    """As a file gives it."""
    if c.at == NOWHERE or s.grid is None:
        return None
    return s.grid.sites.all[x_of(c.at)].word if s.grid.sites else [x_of(c.at), y_of(c.at)]


def show(room: Room, history: History) -> shapes.DraftSheet:
    draft = history.draft
    checked, made = check(room.uploads.store, draft), cast.members(draft)
    rules = json.dumps([draft.encounter.get("rules"), draft.files])
    sheet = shapes.DraftSheet(
        id=history.kept.id,
        version=history.kept.about["version"],
        title=title_of(draft),
        encounter=draft.encounter,
        rules=sha256(rules.encode()).hexdigest()[:16],
        picture=draft.picture,
        dice=draft.dice,
        bring=draft.bring,
        undo=history.has(-1),
        redo=history.has(1),
        ready=False,
        mistakes=[],
        warnings=[],
        map=None,
        cast={name: members.unread(name, entry, made[name]) for _, name, entry in draft.cast()},
        tokens={},
        brought=[],
        download=packing.file_name(draft),
    )
    if checked.encounter:
        _fill(room, sheet, draft, checked, checked.encounter)
    names = {name: each.name for name, each in sheet.cast.items()}
    names |= {name: each["name"] for name, each in sheet.tokens.items()}
    names |= {c.sheet.id: c.sheet.name for each in checked.made.values() for c in each}
    sheet.mistakes += [_remark(*each, names) for each in checked.mistakes]
    sheet.warnings += [_remark(*each, names) for each in checked.warnings]
    places: dict[str, list[str | int]] = {name: [x, name] for x, name, _ in draft.cast()}
    for name, warnings in draft.warnings.items():
        if path := places.get(name) or (not name and "map" in draft.encounter and ["map"]):
            sheet.warnings += [shapes.Remark(path=list(path), text=text) for text in warnings]
    sheet.ready = not sheet.mistakes and bool(mapping(draft.encounter.get(CAST[0])))
    return sheet


def _remark(path: Path, mistake: Mistake, names: dict[str, str]) -> shapes.Remark:
    text = in_words(mistake, names) if mistake.file == NAME else str(mistake)
    if len(path) == 2 and mistake.cause.endswith('needs "hp"'):
        path = *path, "hp"
    return shapes.Remark(path=list(path), text=text)


def _fill(
    room: Room, sheet: shapes.DraftSheet, draft: Draft, checked: Checked, encounter: Encounter
) -> None:
    s = own = encounter.state
    sheet.map = grid_to_data(s.grid) if s.grid else None
    if draft.bring:
        s = _with_party(room, sheet, draft, encounter).state
    for c in s.creatures[len(own.creatures) :]:
        sheet.brought.append(c.sheet.id)
        sheet.tokens[c.sheet.id] = _token(s, c)
    for section, name, entry in draft.cast():
        member, made = sheet.cast[name], checked.made.get(name, [])
        for token, c in zip(member.tokens, made, strict=False):
            sheet.tokens[token] = _token(s, s.creatures[c.index])
        if made:
            member.name = printable(made[0].sheet.name) if len(made) == 1 else member.name
            with suppress(InvalidFile):  # A faulty key, which has been left out, and is reported.
                members.member(encounter.book, own, made[0], _token(own, made[0]), member, entry)
            lacking = [x for x in member.costs if x not in made[0].resources]
            is_form_made = name in draft.added and name not in draft.warnings
            if lacking and is_form_made and not entry.keys() & {"class", *STOCK_KEYS}:
                member.lacks = True
                text = f"It has no {' or '.join(map(titled, lacking))} to spend."
                sheet.warnings.append(shapes.Remark(path=[section, name, "resources"], text=text))


def _token(s: State, c: Creature) -> dict[str, object]:
    shown = show_creature(s, NARRATOR, c, [e for e in s.effects if e.bearer == c.index])
    given = c.sheet.written().get("picture")
    at = None if c.at == NOWHERE else [x_of(c.at), y_of(c.at)]
    return shown | {"at": at, "picture": given}


def _with_party(
    room: Room, sheet: shapes.DraftSheet, draft: Draft, encounter: Encounter
) -> Encounter:
    try:
        return parties.game_to_bring(room, draft.bring).brought_to(encounter, draft.arrivals)[0]
    except (Denied, Refused) as refusal:
        text = sentence(refusal.message)
    except (InvalidFile, SaveError):
        text = "That party is of other rules, and cannot play by these."
    sheet.mistakes.append(shapes.Remark(path=["bring"], text=text))
    return encounter
