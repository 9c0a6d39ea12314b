"""A group's party: its sheets, kept for the next encounter, or itself, brought from a game."""

from functools import lru_cache
from pathlib import Path

from turnwright.model.sheets import PARTY
from turnwright.saves.folder import recent_saves
from turnwright.table.game import Game
from turnwright.web.errors import Denied
from turnwright.web.room import Room
from turnwright.web.setup import cast
from turnwright.web.setup.checking import check
from turnwright.web.setup.draft import Draft
from turnwright.web.store import Kept, Store, new_id

PRESENT = "present"
OF_THE_SCENE = ("at", "next-to", "height", "hidden")


def keep_party(store: Store, draft: Draft) -> Kept | None:
    """It takes the place of the party that it was added from, unless someone is missing."""
    done, _ = cast.finished(draft)
    checked = check(store, done)
    made = {name: each[0].sheet for name, each in checked.made.items() if each}
    members = {
        name: {key: value for key, value in entry.items() if key not in OF_THE_SCENE}
        for section, name, entry in done.cast()
        if section == "creatures" and name in made and made[name].side == PARTY
    }
    if not (members and checked.encounter):
        return None
    about = {
        "rules": done.encounter["rules"],
        "title": checked.encounter.book.rules.title,
        "members": members,
        "warnings": {name: done.warnings[name] for name in members if name in done.warnings},
    }
    *others, last = (made[name].name for name in members)
    name = f"{', '.join(others)} and {last}" if others else last
    earlier = (
        kept.id
        for kept in store.all("party")
        if kept.about["rules"] == about["rules"]
        if kept.about["members"] == members
        or (kept.id == draft.party and kept.about["members"].keys() <= members.keys())
    )
    kept = store.put(Kept(next(earlier, new_id("party")), "party", name, about, draft.files))
    draft.party = kept.id
    return kept


def add_party(store: Store, draft: Draft, party: str) -> None:
    """Whoever is there already stays as they are."""
    kept = store.get("party", party)
    here = {name: entry for _, name, entry in cast.finished(draft)[0].cast()}
    for name, entry in kept.about["members"].items():
        if name not in here or here[name].get("side", entry.get("side")) != entry.get("side"):
            own, is_numbered = cast.make_room(draft, name)
            cast.add(draft, "creatures", own, entry, is_numbered)
            if name in kept.about["warnings"]:
                draft.warnings[own] = kept.about["warnings"][name]
    draft.party = party


def game_to_bring(room: Room, name: str) -> Game:
    """The name is only compared with those on offer. It never becomes a path."""
    if name == PRESENT:
        return room.game
    for save in recent_saves():
        if save.path.name == name:
            return _saved(save.path, save.when.timestamp())
    raise Denied(404, "unknown", "That game is no longer among the recent ones.")


@lru_cache(maxsize=1)
def _saved(path: Path, _changed: float) -> Game:
    with Game.resume(path) as game:
        return game.copy()
