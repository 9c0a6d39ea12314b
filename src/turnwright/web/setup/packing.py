"""A draft as a download: one YAML file, or a zip if it has a picture or rules files."""

from turnwright.importers.maps import picture_type
from turnwright.language.files.dumping import Drawing, write_yaml
from turnwright.language.files.parcels import Parcel
from turnwright.web.setup import cast
from turnwright.web.setup.draft import Data, Draft, mapping
from turnwright.web.setup.reading import files_of
from turnwright.web.store import Store


def _has_picture(draft: Draft) -> bool:
    drawn = mapping(draft.encounter.get("map"))
    return bool(draft.picture) and bool(drawn) and "zones" not in drawn


def _stem(draft: Draft) -> str:
    title = str(draft.encounter.get("title") or "")
    return cast.id_for(title) if any(map(str.isalnum, title)) else "encounter"


def file_name(draft: Draft) -> str:
    return f"{_stem(draft)}.{'zip' if draft.files or _has_picture(draft) else 'yaml'}"


def as_yaml(encounter: Data) -> str:
    """A drawn map looks like one."""
    given = encounter.get("map")
    drawn: Data = given if isinstance(given, dict) else {"rows": given}
    if isinstance(drawn.get("rows"), list):
        rows = Drawing("".join(f"{row}\n" for row in drawn["rows"]))
        encounter = encounter | {"map": drawn | {"rows": rows} if len(drawn) > 1 else rows}
    return write_yaml(encounter)


def pack(store: Store, draft: Draft) -> bytes:
    encounter = cast.finished(draft)[0].encounter
    rules = files_of(store, draft)
    files = dict(rules.files) if rules else {}
    if _has_picture(draft):
        picture = store.blob(draft.picture)
        name = f"{_stem(draft)}.{picture_type(picture)}"
        files[name], encounter["map"] = picture, mapping(encounter["map"]) | {"picture": name}
    text = as_yaml(encounter).encode()
    if not files:
        return text
    name = f"{_stem(draft)}.yaml"
    while name in files:
        name = f"encounter-{name}"
    return Parcel({name: text} | files).zipped()
