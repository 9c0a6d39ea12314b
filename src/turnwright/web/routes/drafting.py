"""Drafts, and the parties and imports that are kept for the next one."""

from collections.abc import Callable
from copy import deepcopy
from typing import Any, TypeVar

from fastapi import APIRouter, Response

from turnwright.encounters import bundled_examples
from turnwright.language.files.document import read_file
from turnwright.language.files.mistakes import InvalidFile
from turnwright.web.errors import Denied
from turnwright.web.room import Room
from turnwright.web.routes.common import TheRoom, as_picture
from turnwright.web.routes.sending import FILES, Files
from turnwright.web.setup import cast, packing, parties, shapes
from turnwright.web.setup.draft import Draft
from turnwright.web.setup.editing import Editor
from turnwright.web.setup.forms import forms_of
from turnwright.web.setup.history import History
from turnwright.web.setup.opening import open_encounter, uploaded_encounter
from turnwright.web.setup.reading import NAME, book_of
from turnwright.web.setup.sheet import show
from turnwright.web.setup.starting import new_game, read_draft
from turnwright.web.setup.wording import in_words
from turnwright.web.store import Kept, Kind
from turnwright.web.uploads import fetch, keep

T = TypeVar("T")

router = APIRouter()  # It is a part of the router in `preparing`.

FIRST_RULES = "srd5"
MOST_MISTAKES = 10
KINDS: tuple[Kind, ...] = ("draft", "party", "import")


def _whole(room: Room, job: Callable[[], T]) -> Callable[[], T]:
    """All of it is kept or none. A file's mistakes are worded as on the command line."""

    def work() -> T:
        try:
            with room.uploads.store.together():
                return job()
        except InvalidFile as invalid:
            some = invalid.mistakes[:MOST_MISTAKES]
            said = (in_words(each) if each.file == NAME else str(each) for each in some)
            raise Denied(422, "invalid", "\n".join(said)) from None

    return work


async def _with(room: Room, draft: str, job: Callable[[History], T]) -> T:
    return await room.read(_whole(room, lambda: job(History(room.uploads.store, draft))))


@router.post("/uploads/files", openapi_extra=FILES)
def upload_files(files: Files, room: TheRoom) -> dict[str, str]:
    """An encounter, rules or a map, with the files that it names, for a draft to take."""
    return {"id": keep(room.uploads.parcels, files)}


@router.get("/kept")
def kept(room: TheRoom) -> shapes.Shelf:
    """Drafts, parties and imports, the latest first."""

    def listed(kind: Kind) -> list[dict[str, Any]]:
        found = (each for each in room.uploads.store.all(kind) if not each.discarded)
        return [x.about | {"id": x.id, "name": x.name, "when": x.changed} for x in found]

    return shapes.Shelf(
        drafts=[shapes.KeptDraft(**each) for each in listed("draft")],
        parties=[shapes.KeptParty(**each | {"rules": each["title"]}) for each in listed("party")],
        imports=[shapes.KeptImport(**each) for each in listed("import")],
    )


@router.put("/kept/{name}", status_code=204)
def discard(name: str, given: shapes.Discard, room: TheRoom) -> None:
    """Take one off the lists, or put it back. It is gone for good after 30 days."""
    store = room.uploads.store
    with store.together():
        found: Kept | None = next(filter(None, (store.find(kind, name) for kind in KINDS)), None)
        if found is None:
            raise Denied(404, "unknown", "That is no longer kept.")
        found.discarded = given.discarded
        store.put(found)


@router.post("/drafts", status_code=201)
async def begin(given: shapes.NewDraft, room: TheRoom) -> dict[str, str]:
    """A new draft. No other is touched."""
    store = room.uploads.store

    def make() -> dict[str, str]:
        if given.draft is not None:
            draft = History(store, given.draft).draft
        elif given.upload is not None:
            name, parcel = fetch(room.uploads.parcels, given.upload)
            draft = open_encounter(store, uploaded_encounter(parcel, name))
        elif given.example in bundled_examples():
            draft = open_encounter(store, read_file(bundled_examples()[given.example]))
        elif given.example is None:
            draft = _blank(room, given.party)
        else:
            raise Denied(404, "unknown", "There is no such example.")
        if given.party is not None:
            parties.add_party(store, draft, given.party)
        cast.respell_references(draft)
        is_own = given.upload is not None or given.draft is not None
        return {"id": History.begin(store, draft, listed=is_own).kept.id}

    return await room.read(_whole(room, make))


def _blank(room: Room, party: str | None) -> Draft:
    """A group mostly goes on by the rules of its last party."""
    kept = room.uploads.store.all("party")
    last = next((x for x in kept if (x.id == party if party else not x.discarded)), None)
    rules = last.about["rules"] if last else FIRST_RULES
    return Draft({"rules": rules, "creatures": {}}, last.blob if last else "")


@router.get("/drafts/{draft}")
async def read(draft: str, room: TheRoom) -> shapes.DraftSheet:
    """The draft, its mistakes, and what it comes to."""
    return await _with(room, draft, lambda history: show(room, history))


@router.post("/drafts/{draft}/edits")
async def edit(draft: str, given: shapes.Edits, room: TheRoom) -> shapes.DraftSheet:
    """An edit that leaves a mistake is kept. One that is refused changes nothing."""

    def carry_out(history: History) -> shapes.DraftSheet:
        editor = Editor(room.uploads, deepcopy(history.draft))
        for each in [] if history.is_repeat(given.key) else given.edits:
            if isinstance(each, shapes.Move):
                history.record(editor.draft, given.stroke)
                history.move(-1 if each.do == "undo" else 1)
                editor = Editor(room.uploads, deepcopy(history.draft))
            else:
                editor.do(each)
        history.record(editor.draft, given.stroke)
        return show(room, history).model_copy(update={"added": editor.added})

    return await _with(room, draft, carry_out)


@router.get("/drafts/{draft}/forms")
async def draft_forms(draft: str, room: TheRoom) -> shapes.Forms:
    """The keys that its rule set allows, and the names to pick from."""
    return await _with(room, draft, lambda x: forms_of(book_of(room.uploads.store, x.draft)))


@router.get("/forms")
async def game_forms(room: TheRoom) -> shapes.Forms:
    """The same, for the game that is being served."""
    return await room.read(lambda: forms_of(room.game.book))


@router.get("/drafts/{draft}/picture", response_class=Response)
async def picture(draft: str, room: TheRoom) -> Response:
    """The picture under its map."""
    return as_picture(await _with(room, draft, lambda x: room.uploads.store.blob(x.draft.picture)))


@router.get("/drafts/{draft}/file", response_class=Response)
async def file(draft: str, room: TheRoom) -> Response:
    """All of it, mistakes too: YAML, or a zip if it has a picture or rules files."""
    content = await _with(room, draft, lambda x: packing.pack(room.uploads.store, x.draft))
    kind = "zip" if content.startswith(b"PK") else "yaml"
    return Response(content, media_type=f"application/{kind}")


@router.post("/drafts/{draft}/place")
async def as_place(draft: str, room: TheRoom) -> dict[str, str]:
    """An upload of it, for `gm go UPLOAD`."""

    def file(history: History) -> tuple[str, bytes]:
        return packing.file_name(history.draft), packing.pack(room.uploads.store, history.draft)

    return {"id": keep(room.uploads.sent, await _with(room, draft, file))}


@router.post("/drafts/{draft}/party")
async def keep_party(draft: str, room: TheRoom) -> dict[str, str]:
    """Keep its party for other drafts. Starting it does that too."""
    found = await _with(room, draft, lambda history: _keep_party(room, history))
    if found is None:
        raise Denied(409, "not-allowed", "There is nobody in the party yet.")
    return {"id": found.id, "name": found.name}


def _keep_party(room: Room, history: History) -> Kept | None:
    found = parties.keep_party(room.uploads.store, history.draft)
    history.amend()
    return found


@router.post("/drafts/{draft}/game", status_code=201)
async def start(draft: str, given: shapes.Launch, room: TheRoom) -> dict[str, Any]:
    """Serve it as a game. The present one stays in its save, and the draft is kept."""

    def host() -> dict[str, Any]:
        history = History(room.uploads.store, draft)
        if not history.is_repeat(given.key):
            own = history.draft
            party = parties.game_to_bring(room, own.bring) if own.bring else None
            game = new_game(room, read_draft(room, own), room.seed, own.dice, party, own.arrivals)
            if history.number or not history.kept.discarded:  # Not an example's, untouched.
                _keep_party(room, history)
            room.host(game)
        return {"game": room.game_id}

    return await room.change(_whole(room, host))
