"""A draft's steps in the store, for undo and redo."""

import re

import msgspec
from msgspec import Struct

from turnwright.model.sheets import PARTY
from turnwright.web.errors import Denied
from turnwright.web.setup.draft import Draft
from turnwright.web.setup.wording import titled
from turnwright.web.store import Kept, Store, new_id

KEYS_REMEMBERED = 100
UNTITLED = "Untitled encounter"


class Step(Struct):
    draft: Draft
    stroke: str = ""


class History:
    """Use it inside `Store.together`."""

    def __init__(self, store: Store, name: str) -> None:
        self.store, self.kept = store, store.get("draft", name)
        self.number: int = self.kept.about["step"]
        self.step = self._read(self.number)

    @classmethod
    def begin(cls, store: Store, draft: Draft, listed: bool) -> "History":
        """One that is not `listed` is as good as discarded, until its first edit."""
        about = {"step": 0, "version": 0, "keys": [], "creatures": len(list(draft.cast()))}
        kept = store.put(
            Kept(new_id("draft"), "draft", title_of(draft), about, discarded=not listed)
        )
        _write(store, kept.id, 0, Step(draft))
        return cls(store, kept.id)

    @property
    def draft(self) -> Draft:
        return self.step.draft

    def has(self, offset: int) -> bool:
        return self.store.step(self.kept.id, self.number + offset) is not None

    def is_repeat(self, key: str | None) -> bool:
        """Whether edits have come under this key before."""
        if key is None or key in self.kept.about["keys"]:
            return key is not None
        self.kept.about["keys"] = [*self.kept.about["keys"], key][-KEYS_REMEMBERED:]
        self.store.put(self.kept)
        return False

    def move(self, offset: int) -> None:
        if self.has(offset):
            self.number += offset
            self.step = self._read(self.number)
            self._note()

    def record(self, draft: Draft, stroke: str) -> None:
        """The edits of one stroke, such as a drag or the typing of a name, are one step."""
        if msgspec.json.encode(draft) == msgspec.json.encode(self.draft):
            return
        self.number += not stroke or stroke != self.step.stroke or self.has(1)
        self.step = Step(draft, stroke)
        _write(self.store, self.kept.id, self.number, self.step)
        self._note()

    def amend(self) -> None:
        """Keep a change to `draft` that is no step of the user's."""
        self.store.amend_step(self.kept.id, self.number, msgspec.json.encode(self.step))

    def _note(self) -> None:
        kept = self.kept
        kept.name, kept.discarded = title_of(self.draft), False
        kept.about |= {"step": self.number, "version": kept.about["version"] + 1}
        kept.about["creatures"] = len(list(self.draft.cast()))
        self.store.put(kept)

    def _read(self, number: int) -> Step:
        if (body := self.store.step(self.kept.id, number)) is None:
            raise Denied(404, "unknown", "That draft is no longer kept.")
        return msgspec.json.decode(body, type=Step)


def title_of(draft: Draft) -> str:
    """One that has none goes by whom the party meets."""
    met = dict.fromkeys(
        re.sub(r" \d+$", "", str(entry.get("name") or titled(name)))
        for section, name, entry in draft.cast()
        if section == "creatures" and entry.get("side") != PARTY and "character" not in entry
    )
    return str(draft.encounter.get("title") or ", ".join(list(met)[:3]) or UNTITLED)


def _write(store: Store, name: str, number: int, step: Step) -> None:
    store.put_step(name, number, msgspec.json.encode(step), [step.draft.files, step.draft.picture])
