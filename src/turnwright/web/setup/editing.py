"""Carrying out one edit to a draft."""

import json
from functools import cached_property

from turnwright.encounters.creatures import BELONGINGS
from turnwright.importers.maps import picture_type
from turnwright.language.files import limits
from turnwright.language.files.document import from_data
from turnwright.language.files.mistakes import InvalidFile
from turnwright.language.files.parcels import Sent
from turnwright.language.rules import Rulebook, bundled_rules, compile_rules, find_layers
from turnwright.language.rules.shorthand import without_plus
from turnwright.web.errors import Denied
from turnwright.web.setup import cast, maps, parties, shapes
from turnwright.web.setup.belongings import Belongings
from turnwright.web.setup.checking import check
from turnwright.web.setup.draft import CAST, Draft, Path, listed, mapping, put, take_out, value_at
from turnwright.web.setup.opening import adopt, rules_in, take_rules
from turnwright.web.setup.reading import NAME, book_of
from turnwright.web.setup.sheet import square_of
from turnwright.web.setup.tidying import stat_block
from turnwright.web.uploads import Uploads, fetch


class Editor:
    """It changes the draft that it is given, so give it a copy."""

    def __init__(self, uploads: Uploads, draft: Draft) -> None:
        self.uploads, self.store, self.draft = uploads, uploads.store, draft
        self.added = ""

    @cached_property
    def book(self) -> Rulebook:
        return book_of(self.store, self.draft)

    def do(self, edit: shapes.Edit) -> None:
        draft = self.draft
        match edit:
            case shapes.Set():
                self.set(self._own(edit.path), edit.value)
            case shapes.Remove():
                self.remove(self._own(edit.path))
            case shapes.Rename():
                self.rename(self._own(edit.path), edit.name)
            case shapes.Add():
                self.add(edit)
            case shapes.Copy(do="copy"):
                self._own([edit.section, edit.name, "name"])
                self.added = cast.copy(draft, edit.section, edit.name)
            case shapes.Copy():
                self._own([edit.section, edit.name, "name"])
                self.separate(edit.name)
            case shapes.Place():
                self.place(edit.token, edit.at if isinstance(edit.at, str) else list(edit.at))
            case shapes.Resize():
                maps.resize(draft, edit.width, edit.height)
                maps.settle_squares(draft)
            case shapes.Take():
                self.take(edit.do, edit.id)
            case shapes.Dice():
                draft.dice = edit.dice

    def _own(self, keys: list[str | int]) -> Path:
        """An edit from another tab may come for a creature that has gone."""
        path = tuple(keys)
        if path[0] == "rules" or isinstance(path[0], int) or (path[0] in CAST and len(path) < 2):
            raise Denied(400, "syntax", "That key cannot be set by its path.")
        if path[0] in CAST and not self.draft.has(path):
            raise Denied(409, "stale", "That creature is no longer in the encounter.")
        return path

    def _belongings(self, path: Path) -> Belongings | None:
        if len(path) < 4 or path[0] not in CAST or path[2] not in BELONGINGS:
            return None
        return Belongings(self.store, self.draft, self.book, tuple(map(str, path[:3])))

    def set(self, path: Path, value: object) -> None:
        draft, things = self.draft, self._belongings(path)
        try:
            from_data(value, NAME).like(value, len(path) + 2)
            json.dumps(value, allow_nan=False, ensure_ascii=False).encode()
        except ValueError:
            raise Denied(400, "syntax", "That value cannot be kept.") from None
        if path[0] in CAST and len(path) == 2:
            raise Denied(400, "syntax", "A creature is added, or its keys are set.")
        before = cast.members(draft).get(str(path[1]), []) if path[2:] == ("count",) else []
        if things:
            things.claim(str(path[3]))
        if value is None:
            take_out(draft.encounter, path)
        elif not (things and len(path) == 4 and value == {}):
            put(draft.encounter, path, value)
        if things:
            things.keep_base(str(path[3]))
        if before:
            cast.recount(draft, str(path[1]), before)
        if path[0] == "map" and path[1:2] in ((), ("zones",)):
            self._remapped(is_new=len(path) == 1)

    def _remapped(self, is_new: bool) -> None:
        if is_new:
            self.draft.aside.rows = []
            self.draft.warnings.pop("", None)
        maps.settle_squares(self.draft)

    def remove(self, path: Path) -> None:
        draft, things = self.draft, self._belongings(path)
        if path[0] in CAST and len(path) == 2:
            cast.remove(draft, str(path[1]))
        elif things and len(path) == 4:
            things.remove(str(path[3]))
        elif path[0] in CAST and len(path) in (3, 4) and self._is_inherited(path):
            put(draft.encounter, path, None)
        else:
            self.set(path, None)
            if path[0] == "areas" and len(path) == 2:
                self._unlink(("areas",), str(path[1]), self._naming("areas"))
            elif path[:2] == ("map", "zones") and len(path) == 3:
                self._unlink(("map", "zones"), str(path[2]), ["links"])
            elif path[0] == "initiative" and len(path) == 2 and path[1] not in cast.members(draft):
                cast.redirect(draft, {str(path[1]): []})

    def rename(self, path: Path, name: str) -> None:
        things = self._belongings(path)
        if things is None or len(path) != 4:
            raise Denied(400, "syntax", "Only a creature's things can be renamed.")
        things.rename(str(path[3]), from_data(without_plus(name), NAME).name())

    def _is_inherited(self, path: Path) -> bool:
        block = stat_block(self.book, str(path[1]), value_at(self.draft.encounter, path[:2]))
        return isinstance(path[-1], str) and value_at(block, path[2:]) is not None

    def _naming(self, kind: str) -> list[str]:
        properties = self.book.sections["properties"]
        return [name for name in properties if kind in properties[name].names("among")]

    def _unlink(self, section: Path, gone: str, keys: list[str]) -> None:
        for entry in mapping(value_at(self.draft.encounter, section)).values():
            for key in mapping(entry).keys() & keys:
                entry[key] = [word for word in listed(entry[key]) if word != gone]

    def add(self, edit: shapes.Add) -> None:
        draft = self.draft
        name, is_numbered = cast.make_room(draft, cast.id_for(edit.name))
        node = from_data(edit.creature, NAME)
        entry = adopt(draft, self.book, name, node, self.uploads)
        # An import keeps its name, whatever id it gets.
        if "from" in edit.creature and "name" not in entry:
            entry = {"name": edit.name[: limits.NAME_LENGTH]} | entry
        cast.add(draft, edit.section, name, entry, is_numbered)
        draft.added.append(name)
        self.added = name

    def separate(self, name: str) -> None:
        checked = check(self.store, self.draft)
        made = zip(cast.members(self.draft)[name], checked.made.get(name, []), strict=False)
        s = checked.encounter.state if checked.encounter else None
        squares = {own: at for own, c in made if s and (at := square_of(s, c))}
        cast.separate(self.draft, name, squares)

    def place(self, token: str, at: object) -> None:
        """Placing one of a group sets them all apart, where they stand."""
        draft = self.draft
        name = next((name for name, ids in cast.members(draft).items() if token in ids), None)
        if name is None and not draft.bring:
            raise Denied(409, "stale", "That creature is no longer in the encounter.")
        if name is None:
            draft.arrivals[token] = at
            return
        checked = check(self.store, draft)
        before = {path for path, _ in checked.mistakes if path[2:] == ("at",)}
        # Those with no square stand by the others, and would jump as this one moves.
        for _, each, entry in draft.cast():
            made = checked.made.get(each)
            if made and checked.encounter and not entry.keys() & {"at", "next-to"}:
                stands = square_of(checked.encounter.state, made[0])
                entry |= {"at": stands} if stands else {}
        if name != token:
            self.separate(name)
        next(entry for _, each, entry in draft.cast() if each == token)["at"] = at
        for path, mistake in check(self.store, draft).mistakes:
            if path[2:] == ("at",) and (path[1] == token or path not in before):
                why = "Someone is already there." if "already" in mistake.cause else mistake.hint
                raise Denied(409, "not-allowed", why or "It does not fit there.")

    def take(self, what: str, name: str) -> None:
        draft, store = self.draft, self.store
        if what == "bring":
            draft.bring = name
        elif what == "party":
            parties.add_party(store, draft, name)
        elif what == "rules":
            if name not in bundled_rules():
                raise Denied(404, "unknown", "There is no such rule set.")
            draft.encounter["rules"], draft.files = name, ""
            self._reruled()
        elif what == "rules-files":
            _, parcel = fetch(self.uploads.parcels, name)
            top = rules_in(parcel)
            if "rules" in mapping(parcel.node(top).plain()):
                raise Denied(422, "invalid", f"{top} is an encounter. Open it from the games.")
            named = from_data(None, NAME).like(top)
            named.source = Sent(NAME, "", parcel)
            take_rules(store, draft, compile_rules(find_layers(named, None)), named)
            # Some of their mistakes are found only when an encounter is read by them.
            bare = Draft({"rules": draft.encounter["rules"]}, draft.files)
            if mistakes := check(store, bare).mistakes:
                raise InvalidFile(*(mistake for _, mistake in mistakes))
            self._reruled()
        elif name:
            self._take_map(name)
        else:
            draft.picture = ""

    def _take_map(self, upload: str) -> None:
        """A map, a picture to go under it, or both."""
        draft, (_, parcel) = self.draft, fetch(self.uploads.parcels, upload)
        pictures = {name: x for name, x in parcel.files.items() if picture_type(x)}
        drawn = [name for name in parcel.files if name not in pictures]
        if len(drawn) > 1 or len(pictures) > 1:
            raise Denied(422, "invalid", "Pick one map, one picture, or one of each.")
        for name in drawn:
            maps.import_map(self.store, draft, parcel.files[name], name)
        for name, picture in pictures.items():
            maps.import_picture(self.store, draft, picture, name)
            if "zones" in draft.encounter.setdefault("map", maps.grid_for(picture)):
                raise Denied(409, "not-allowed", "A map of zones cannot have a picture.")
        maps.settle_squares(draft)

    def _reruled(self) -> None:
        """Options that these rules lack wait for rules that have them."""
        self.__dict__.pop("book", None)
        draft = self.draft
        options = draft.aside.options | mapping(draft.encounter.pop("options", None))
        known = {name: x for name, x in options.items() if name in self.book.rules.options}
        draft.aside.options = {name: x for name, x in options.items() if name not in known}
        draft.encounter |= {"options": known} if known else {}
