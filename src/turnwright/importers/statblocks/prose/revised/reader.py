"""Adding a creature's actions and reactions that are in the 2024 wording."""

import re
from collections.abc import Callable

from turnwright.importers.statblocks.block import Data, Entry, Section
from turnwright.importers.statblocks.prose.clauses.clause import Found
from turnwright.importers.statblocks.prose.phrases import dice, pattern
from turnwright.importers.statblocks.prose.revised.actions import (
    read_action,
    read_plain,
)
from turnwright.importers.statblocks.prose.revised.casting import Caster, known_spell
from turnwright.importers.statblocks.prose.revised.deeds import MOVE, distance, read_deeds
from turnwright.importers.statblocks.prose.revised.passives import read_passive
from turnwright.importers.statblocks.prose.titles import Title
from turnwright.importers.statblocks.words import PHYSICAL, plain, slug, tidy

Store = Callable[[Section, Title, str, Data, list[str]], str]

_LAYOUT = r"attack roll[*_]*:|saving throw[*_]*:[*_]* DC|\btrigger:|casts one of the following"
_NO_HIT = r"(attack roll: [^:]{1,160}?\d ?(?:ft|feet)\.?),? (?=\d+ (?:\(|<type>)|the target )"
_ONCE_A_ROUND = (
    r" ?(?:failure or success: )?<me> can't take this action again until the start of its next"
    r" turn\.?"
)
_SPELL = (
    r"spellcasting to cast "
    r"((?-i:[A-Z][\w'/-]*(?: (?:of |and |with )?[A-Z][\w'/-]*)*)(?: \(level \d version\))?)"
)
# What Open5e's conversion has left in its text.
_SLIPS = {
    r"(?!The |Its |A )(?:[A-Z][a-z]+ ){0,2}[A-Z][a-z]+(?: \[[\w ]+\])?\|[A-Z]{3,5}\|": "",
    r"\|X[A-Z]{2,4}\b": "",
    r"(?<=\.)\n(?!- )": " ",
    r"\b((?:First|Second) Failure|Failure by \d+ or More) (?=[A-Z\d])": r"\1: ",
    r"\bHitom ?": "Hit or Miss: ",
}
_PART = r"\n(?:- )?([A-Z][a-z]+(?: (?:to|the|of|[A-Z][a-z]+)){0,3})\.\s"
_NTH = ("first", "second", "third", "fourth")
_CUE = (
    r"(?P<hit>an attack roll hits <me>|<me> is hit by an? (?:(?P<kind>melee|ranged) )?"
    r"attack(?: roll)?"
    r"|a creature(?: <me> can see)?(?: within (?P<near><n>)<ft>(?: of (?:<me>|it\w*))?)?"
    r" hits (?:<me>|it) with an? (?:(?P<sort>melee|ranged) )?"
    r"attack(?: roll)?)"
    r"|<me> takes damage(?: from a creature(?: it can see)?"
    r"(?: within (?P<feet><n>)<ft>(?: of it\w*)?)?)?"
)
_PARRY = (
    r"<me> (?:adds |gains a \+)(\d\d?)(?: bonus)? to (?:its )?AC against th\w+ attack,"
    r" possibly causing (?:it|the attack) to miss"
)
_DEFENCES: dict[str, tuple[str, Callable[[str], object]]] = {
    r"<me> (halves) the damage(?: \(round down\))?(?: it takes)?(?: from th\w+ attack)?": (
        "halves",
        bool,
    ),
    r"<me> reduces the damage(?: it takes)?(?: from th\w+ attack)? by (<amount>)": (
        "lessens",
        dice,
    ),
    _PARRY: (
        "wards-off",
        int,
    ),
}


def is_revised(entries: list[Entry]) -> bool:
    return any(pattern(_LAYOUT).search(entry.text) for entry in entries)


def with_parts_apart(entries: list[Entry]) -> list[Entry]:
    """Some sources give as one entry what the book prints as a heading and several."""
    apart = []
    for entry in entries:
        opening, *parts = re.split(_PART, tidy(entry.text))
        if not (
            parts and opening.endswith(":") and re.search("weaknesses|detailed below", opening)
        ):
            apart.append(entry)
            continue
        apart.append(Entry(entry.section, entry.name, opening))
        apart += [Entry(entry.section, *part) for part in zip(parts[::2], parts[1::2], strict=True)]
    return apart


def regular(title: Title, text: str, name: str) -> str:
    """The text with the label that Open5e drops. A limit of once a round goes into the title."""
    # Foundry spells out the whole name, whose end a pattern could not find.
    whole = plain(name).lower()
    text = text.replace(f"he {whole}", f"he {whole.partition(' of ')[0].rpartition(' ')[2]}")
    for slip, mended in _SLIPS.items():
        text = re.sub(slip, mended, text)
    text, once = pattern(_ONCE_A_ROUND).subn("", pattern(_NO_HIT).sub(r"\1 Hit: ", text))
    if once:
        title.limits.setdefault("recharge", 1)
    return text


def form_limits(title: Title, creature: Data) -> None:
    """A shape-shifter fights as a hybrid if it can, and else starts in the form of its name."""
    own = {*slug(creature["name"]).split("-"), "true"}
    for proviso in list(title.provisos):
        forms = pattern(r"([\w ,]+) form only").fullmatch(proviso)
        words = set(slug(forms[1]).split("-")) if forms else set()
        if words & {"hybrid", *own}:
            title.provisos.remove(proviso)
            if "hybrid" not in words and len(words) == 1:
                title.limits["unless-self"] = ["transformed"]


def keeps_hold(keys: Data) -> Data:
    """A blast with a reach and a range is no weapon, so it does not leave the hand."""
    is_blast = "range" in keys and "long-range" not in keys and keys.get("type") not in PHYSICAL
    return keys | {"tags": ["natural"], "thrown": False} if "bonus" in keys and is_blast else keys


class Revised:
    def __init__(self, creature: Data, store: Store) -> None:
        self._creature = creature
        self._store = store
        self.caster = Caster(creature)
        self._in_turn: dict[str, Data] = {}  # The limits of a Roar, for its First Roar and so on.

    def add(self, section: Section, title: Title, text: str) -> bool:
        """Add an action that is no attack or save. False if its wording is not known."""
        if section == "reaction" and pattern(r"trigger: ").match(text):
            return self._add_reaction(title, text)
        if pattern(r"whenever it \w+, the \w+ has a different effect").search(text) and (
            "uses" in title.limits
        ):
            self._in_turn[title.name] = title.shared_limits()
            return "saving throw" not in text.lower()
        nth, _, name = title.name.partition("-")
        if nth in _NTH and name in self._in_turn:
            turn = {"usable-if": f"item.used == {_NTH.index(nth)}", "proviso": "its turn to come"}
            title.limits |= self._in_turn[name] | turn
        if section in ("action", "bonus", "legendary") and (keys := read_plain(text)):
            self._store(section, title, text, keys, [])
            return True
        return self.caster.add_list(text) or self.caster.add_action(section, title, text)

    def add_passive(self, title: Title, text: str) -> bool:
        """False if the trait's wording is not known."""
        if keys := read_passive(text):
            self._store("action", title, text, keys, [])
        return bool(keys)

    def plainly(self, text: str) -> str:
        """A Multiattack in the older wording, with its spells by name."""
        text = self.caster.twice(text)
        text = pattern(_SPELL).sub(lambda spell: self.caster.called(spell[1]), text)
        for action, spell in self.caster.by_action.items():
            text = pattern(rf"\b{action.replace('-', '[ -]')}\b").sub(spell, text)
        for name in self._in_turn:
            turns = [
                f"{nth}-{name}" for nth in _NTH if f"{nth}-{name}" in self._creature["abilities"]
            ]
            text = pattern(rf"\b{name}\b").sub(" or ".join(turns) or name, text)
        text = pattern(r"\([A-D]\) |a use of |\beither | if available").sub("", text)
        text = pattern(r"(<count>) (?:other )?attacks, using (.+?) in any combination").sub(
            lambda mix: f"{mix[1]} attacks among {re.sub(r',? (?:or|and) |, ', ' / ', mix[2])}",
            text,
        )
        text = pattern(r", (?=[\w ]+, or (?!it |uses? |makes? ))|, or (?!it |uses? |makes? )").sub(
            " or ", text
        )
        if spells := self.caster.for_an_action():
            text = pattern(r"\bspellcasting\b").sub(" or ".join(spells), text)
        return text

    def add_caller(self, section: Section, title: Title, text: str) -> bool:
        """An action that uses another, and does a little more."""
        creature = self._creature
        keys: Data
        if deeds := read_deeds(text, creature):
            keys = deeds
        elif found := pattern(
            rf"<me> uses (?:{_SPELL} on itself, and it can fly up to half its"
            r" fly speed)\.?"
        ).fullmatch(text):
            cast = {"do": "cast", "item": f'own-spell("{self.caster.called(found[1])}")'}
            feet = creature["speeds"].get("fly", 0) // 10 * 5
            steps = [cast | {"target": "self"}, {"do": "take-granted-move"}]
            keys = {"move": feet, "do": steps}
        elif found := pattern(
            r"<me> pulls one creature within (<n>)<ft> of itself that is (grappled|restrained) by"
            r" its [\w ]+? up to (<n>)<ft> straight toward itself\.?"
        ).fullmatch(text):
            keys = {"range": int(found[1]), "usable-if": f"target is {found[2].lower()} by self"}
            keys |= {"proviso": "one that it holds", "each target": [{"pull": f"{found[3]} ft"}]}
        elif section == "legendary" and (spell := self.caster.cast_by(text)):
            known = known_spell(spell) or {}
            keys = {"sequence": [spell]}
            if known.keys() >= {"area", "range"} and "prepared" not in creature["spells"][spell]:
                # So that it can be aimed at a square, which a sequence cannot.
                cast = {"do": "cast", "item": f'own-spell("{spell}")'}
                keys = {"area": known["area"], "range": known["range"], "do": [cast]}
        elif found := pattern(
            r"if <me> has at least one creature [\w ]+, it uses (?P<name>[\w ]+) and regains"
            r" (?P<amount><amount>) hit points\.?"
        ).fullmatch(text):
            used = creature["abilities"].get(slug(found["name"]), {})
            if "needs-target" not in used or used.keys() & {"uses", "recharge", "ruling"}:
                return False
            heal = [{"heal": dice(found["amount"]), "to": "self"}]
            keys = {key: value for key, value in used.items() if key != "text"}
            keys |= {key: [*used.get(key, ()), *heal] for key in ("on fail", "on success")}
        else:
            return False
        self._store(section, title, text, keys, [])
        return True

    def _add_reaction(self, title: Title, text: str) -> bool:
        creature = self._creature
        found = pattern(r"trigger: (.+?)\.\s+response ?[:-] ?(.+?)\.?").fullmatch(
            text.replace("\n", " ")
        )
        if not found:
            return False
        cue, response = found.groups()
        parry = pattern(
            _PARRY
            + r"(?:\. On a miss, <me> makes one ([\w ]+) attack against the triggering creature if"
            r" within range)?"
        ).fullmatch(response)
        armed = pattern(r"<me> is hit by a melee attack roll while holding a weapon").fullmatch(cue)
        if parry and armed and not title.limits:
            creature["stats"]["parry"] = int(parry[1])
            creature["features"].append("ripostes" if parry[2] else "parry")
            if parry[2]:
                keys: Data = {"passive": "always", "sequence": [slug(parry[2])]}
                self._store("action", Title("riposte"), text, keys, [])
            return True
        when = pattern(_CUE).fullmatch(cue)
        keys, unread = read_action(f"{response}.") or (self._response(response, when), [])
        if not keys or unread:
            return False
        if near := pattern(
            r"a creature <me> can see starts its turn within (<n>)<ft> of <me> and can see <me>"
        ).fullmatch(cue):
            creature["features"].append("unnerving-mask")
            keys |= {"passive": "always", "range": int(near[1])}
            self._store("action", Title("unnerving-mask"), text, keys, [])
        elif when:
            if kind := when["kind"] or when["sort"]:
                keys["answers"] = kind.lower()
            if (feet := when["feet"] or when["near"]) and "area" not in keys:
                keys["range"] = int(feet)
            is_defence = any(key in keys for key, _ in _DEFENCES.values())
            tags = {} if is_defence else {"tags": ["when-hit" if when["hit"] else "when-hurt"]}
            creature["features"] += ["answers-blows"] * (
                "answers-blows" not in creature["features"]
            )
            self._store("reaction", title, text, keys | tags, [])
        return bool(near or when)

    def _response(self, response: str, when: Found | None) -> Data:
        """The keys of one that is no attack or save of its own."""
        creature = self._creature
        for words, (key, value) in _DEFENCES.items():
            if (found := pattern(words).fullmatch(response)) and when and when["hit"]:
                return {key: value(found[1])}
        if used := pattern(
            r"<me> (?:uses ([\w ]+)|makes one ([\w ]+?) attack(?: against th\w+"
            r" (?:triggering creature|creature|attacker)(?: if within range)?)?)"
        ).fullmatch(response):
            name = slug(used[1] or used[2])
            return (
                {"sequence": [name]} if name in creature["attacks"] | creature["abilities"] else {}
            )
        if moves := pattern(MOVE).fullmatch(response):
            feet = distance(moves, creature)
            if moves["blinks"]:
                return {"move": feet, "teleport": True}
            step = {"move": "walk", "up to": f"{feet} ft", "away": True}
            return {"do": [step | ({"provokes": False} if moves["freely"] else {})]}
        return read_plain(response) or {}
