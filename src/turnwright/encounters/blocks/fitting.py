"""Fitting a stat block's things to a game that lacks some of their words."""

from typing import Any

from msgspec import Struct

from turnwright.encounters.sheets.vetting import is_undefined
from turnwright.language.files.document import Node, Report, slug
from turnwright.language.rules import Rulebook
from turnwright.language.rules.things import read_thing
from turnwright.language.syntax.keys import THING
from turnwright.model.sheets import WEAPON

Thing = dict[str, Any]

_LIMITS = ("text", "uses", "recharge", "pool")
_OF_A_BLOW = ("bonus", "reach", "range", "long-range", "damage", "type", "extra")


class Fitter(Struct):
    """It adds the words that it leaves out to `missing`, and its other changes to `causes`."""

    book: Rulebook
    origin: Node
    is_stranger: bool  # It was written for other rules, so what does not compile is no mistake.
    missing: set[str]
    causes: list[str]

    def fit_all(self, things: dict[str, Any], kind: int) -> dict[str, Any]:
        fitted = {
            name: self._fit(name, kind, x) if isinstance(x, dict) else x
            for name, x in things.items()
        }
        return {name: thing for name, thing in fitted.items() if thing is not None}

    def _fit(self, name: str, kind: int, whole: Thing) -> Thing | None:
        """None if it was to work by itself, and cannot."""
        thing = self._pruned(whole)
        if is_undefined(self.book, name, kind, thing):
            self.causes.append(f'"{name}" is left to the narrator')
            known = {"ruling": "Only its name is known."} if kind == WEAPON else {"by-name": True}
            return thing | self._pruned(known)
        if not self.is_stranger:
            return thing
        if ("passive" in thing or "passive" not in whole) and self._compiles(name, kind, thing):
            return thing
        if "passive" in whole:
            self.missing.add(name)
            return None
        self.causes.append(f'"{name}" is left to the narrator')
        ruling = self._pruned({"ruling": whole.get("text") or name})
        blow = _OF_A_BLOW * ("bonus" in thing)
        for kept in ((*_LIMITS, *blow, "time", "spends"), (*_LIMITS, *blow)):
            plainer = {key: thing[key] for key in kept if key in thing} | ruling
            if self._compiles(name, kind, plainer):
                return plainer
        return ruling

    def _pruned(self, thing: Thing) -> Thing:
        properties, kept = self.book.properties, {}
        for key, value in ((slug(key), value) for key, value in thing.items()):
            if key in properties:
                is_rider = properties[key].kind == "thing" and isinstance(value, dict)
                kept[key] = self._pruned(value) if is_rider else value
            elif key in THING:
                kept[key] = value
            else:
                self.missing.add(key)
        return kept

    def _compiles(self, name: str, kind: int, thing: Thing) -> bool:
        report = Report()
        with report.catching():
            read_thing(self.book, report, name, kind, self.origin.like(thing))
        return not report.mistakes
