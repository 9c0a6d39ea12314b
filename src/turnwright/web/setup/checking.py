"""What a draft comes to: its mistakes, and as much of the encounter as can be read despite them."""

from copy import deepcopy

from msgspec import Struct

from turnwright.encounters import Encounter
from turnwright.language.files.mistakes import InvalidFile, Mistake
from turnwright.model.state import Creature
from turnwright.web.setup import cast
from turnwright.web.setup.draft import CAST, Data, Draft, Path, mapping, take_out, value_at
from turnwright.web.setup.reading import Traced, book_of, files_of, first_of
from turnwright.web.store import Store

STAND_IN = "nobody-at-all"
TRIES = 5


class Checked(Struct):
    encounter: Encounter | None
    mistakes: list[tuple[Path, Mistake]]
    warnings: list[tuple[Path, Mistake]]
    made: dict[str, list[Creature]]  # By the draft's ids.


def check(store: Store, draft: Draft) -> Checked:
    """Faulty keys are left out and the rest is read again, so one slip does not blank the map."""
    done, former = cast.finished(draft)
    data, files = done.encounter, files_of(store, draft)
    checked = Checked(None, [], [], {})
    try:
        has_hp = book_of(store, draft).rules.has_hp
    except InvalidFile as invalid:  # They were sound for an earlier release.
        return Checked(None, [(("rules",), each) for each in invalid.mistakes], [], {})

    def home(path: Path) -> Path:
        is_cast = len(path) > 1 and path[0] in CAST
        return (path[0], former.get(str(path[1]), path[1]), *path[2:]) if is_cast else path

    for tries in range(TRIES):
        if tries == TRIES - 1:
            data = done.encounter = first_of(data, ["rules", "map"])
        traced = Traced(_peopled(data, has_hp), files)
        try:
            checked.encounter = traced.read()
        except InvalidFile as invalid:
            found = [(traced.path_of(each), each) for each in invalid.mistakes]
            checked.mistakes = checked.mistakes or [(home(path), each) for path, each in found]
            _leave_out(done, [path for path, _ in found])
        else:
            checked.warnings = [(home(traced.path_of(x)), x) for x in checked.encounter.warnings]
            by_id = {c.sheet.id: c for c in checked.encounter.state.creatures}
            for name, ids in cast.members(done).items():
                checked.made[former.get(name, name)] = [by_id[x] for x in ids if x in by_id]
            break
    return checked


def _peopled(data: Data, has_hp: bool) -> Data:
    """A map and its rules are worth showing before anyone is there."""
    if mapping(data.get("creatures")):
        return data
    objects = mapping(data.get("objects")) | {STAND_IN: {"hp": 1} if has_hp else {}}
    rest = {key: value for key, value in data.items() if key not in ("start", "order")}
    return rest | {"creatures": {}, "objects": objects}


def _leave_out(draft: Draft, paths: list[Path]) -> None:
    data = draft.encounter
    # From the end, so that taking one out of a list does not move the next.
    for path in reversed(dict.fromkeys(paths)):
        if len(path) == 2 and draft.has(path):
            cast.remove(draft, str(path[1]))
        elif path[0] == "map" and (
            path[1:2] in ((), ("rows",), ("data",)) or path[1:] == ("zones",)
        ):
            data.pop("map", None)
        elif path != ("rules",):
            while len(path) > 1 and value_at(data, path) is None:
                path = path[:-1]
            take_out(data, path)


def alone(draft: Draft, name: str, entry: Data) -> Draft:
    """A draft with only this creature in it, and no map."""
    own = {key: deepcopy(value) for key, value in entry.items() if key not in ("at", "next-to")}
    data = first_of(draft.encounter, ["rules", "options"]) | {"creatures": {name: own}}
    return Draft(data, draft.files)
