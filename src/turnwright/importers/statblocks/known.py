"""Giving a creature what a trait or an action stands for, when its wording is a known one."""

from collections.abc import Callable

from turnwright.importers.statblocks.block import Data
from turnwright.importers.statblocks.prose import wordings
from turnwright.importers.statblocks.prose.phrases import pattern
from turnwright.importers.statblocks.prose.titles import Title
from turnwright.importers.statblocks.steps import IN_FULL
from turnwright.importers.statblocks.words import Namer

_HARMLESS = r"1/turn|[\w ,]+ form only"  # In a trait's brackets.


class Known:
    def __init__(
        self, creature: Data, namer: Namer, note: Callable[[str, str, bool], None]
    ) -> None:
        self._creature = creature
        self._attacks: dict[str, Data] = creature["attacks"]
        self._namer = namer
        self._note = note
        self._waiting: list[tuple[Title, str, Data]] = []  # For the attacks that they add to.

    def add_trait(self, title: Title, text: str) -> bool:
        """False if its wording is not known."""
        if not all(pattern(_HARMLESS).fullmatch(proviso) for proviso in title.provisos):
            return False
        known = wordings.trait(text)
        if known is None or (title.limits and "rests" not in known):
            return False
        if "attacks" in known:
            self._waiting.append((title, text, known))
        else:
            self.give(title, text, known)
        return True

    def add_to_attacks(self) -> None:
        """A charge that does not fit the creature's attacks stays a note."""
        names = {name.removesuffix("s"): name for name in self._attacks}
        for title, text, known in self._waiting:
            ((word, keys),) = known["attacks"].items()
            attack = self._attacks.get(names.get(word.removesuffix("s"), ""), {})
            for follow_up in known.get("abilities", {}).values():
                follow_up["sequence"] = [names.get(follow_up["sequence"][0].removesuffix("s"))]
            if attack and self.suits(known) and keys.pop("type", 0) in (0, attack.get("type")):
                attack.get(IN_FULL, attack).update(keys)
                self.give(title, text, known)
            else:
                self._note(title.name, text, False)

    def suits(self, known: Data) -> bool:
        """Whether the creature has the feature and the attacks that it calls on."""
        things = [known.get("thing", {}), *known.get("abilities", {}).values()]
        called = {name for thing in things for name in thing.get("sequence", ())}
        given = "given" not in known or known["given"] in self._creature["features"]
        return given and called <= self._attacks.keys()

    def give(self, title: Title, text: str, known: Data) -> None:
        """All that comes with it, besides its own `thing`."""
        creature = self._creature
        for key in ("features", "tags"):
            creature[key] += [name for name in known.get(key, ()) if name not in creature[key]]
        creature["stats"] |= known.get("stats", {})
        for attack in self._attacks.values():
            attack.update(known.get("each attack", {}))
        for name, keys in known.get("abilities", {}).items():
            short = {"text": text} | {key: keys[key] for key in ("time", "passive") if key in keys}
            creature["abilities"][self._namer.free(name)] = short | {IN_FULL: keys}
        if "partly" in known:
            self._note(title.name, text, True)

    def proviso(self, text: str, steps: tuple[str, ...]) -> Data:
        """Of a Multiattack: "While flying", or a weapon drawn, which it then starts with."""
        aloft = pattern(r"while flying, <me> can use <my> (<word>)").search(text)
        if aloft and aloft[1].lower() in steps:
            return {"usable-if": "height(self) > 0", "proviso": "its user to be in the air"}
        drawn = pattern(r"if <me> has an? (<word>) drawn").search(text)
        if not drawn or (name := drawn[1].lower()) not in steps or name not in self._attacks:
            return {}
        self._attacks[name]["held"] = True
        held = f'any weapon where it is held and it.name == "{name}"'
        return {"usable-if": held, "proviso": f"the {name} in hand"}
