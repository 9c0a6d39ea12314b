"""Reading Multiattack, and any other action that only calls on the creature's own actions."""

import re
from collections import Counter
from itertools import combinations_with_replacement, islice, product

from turnwright.importers.statblocks.block import Data
from turnwright.importers.statblocks.prose.phrases import dice, pattern, sentences
from turnwright.importers.statblocks.prose.reading import DoesNotFit
from turnwright.importers.statblocks.words import COUNTS, slug

MAX_ALTERNATIVES = 24
MAX_STEPS = 20

Steps = tuple[str, ...]

_COUNTS = COUNTS | {str(n): n for n in COUNTS.values()} | {"a": 1, "an": 1, "once": 1, "twice": 2}
_FILLERS = {
    *("attack", "attacks", "weapon", "with", "using", "its", "her", "his", "their", "to"),
    *("it", "can", "make", "makes", "use", "uses", "either", "then", "of", "the", "times"),
}
_MAKES = r"(?:<me> )(?:can |then |also )*(?P<body>(?:makes?|uses?) .+)"


def _stem(name: str) -> str:
    return "-".join(word.removesuffix("s") for word in slug(name).split("-"))


def _capped(options: list[Steps]) -> list[Steps]:
    """The options without those that differ only in order."""
    distinct: dict[Steps, Steps] = {}
    for steps in options:
        distinct.setdefault(tuple(sorted(steps)), steps)
    if not 0 < len(distinct) <= MAX_ALTERNATIVES or max(map(len, options)) > MAX_STEPS:
        raise DoesNotFit
    return list(distinct.values())


def plainly(text: str) -> tuple[str, Data]:
    """The text as a fixed list of attacks, and the keys for what makes it more than that."""
    if rolled := pattern(r"(<me> makes )(<roll>)( [a-z ]{1,40} attack)s\.?").fullmatch(text):
        return f"{rolled[1]}one{rolled[3]}", {"times": dice(rolled[2])}
    if chained := pattern(
        r"(<me> makes one [a-z ]{1,40})\. If that attack hits, <me> can make (one [a-z ]{1,40})"
        r" against the same target\.?"
    ).fullmatch(text):
        return f"{chained[1]} and {chained[2]}", {"chained": True}
    if apart := pattern(r" <me> can't make both attacks against the same target\.?$").search(text):
        each = {"unless-target": ["already-attacked"]}
        spreading = {"features": ["spreads-its-attacks"], "each attack": each}
        return text[: apart.start()], {"gives": spreading}
    if both := pattern(
        r" If both attacks hit a Medium or smaller target, the target is grappled \(escape DC"
        r" (<n>)\), and <me> uses its Engulf on it\.?$"
    ).search(text):
        gives = {"features": ["engulfing-blows"], "stats": {"engulfing-blows": int(both[1])}}
        return text[: both.start()], {"gives": gives}
    return text, {}


class SequenceReader:
    """Turns "two with its claws" into the names of one creature's actions."""

    def __init__(self, creature: str, actions: dict[str, Data], variants: dict[str, str]) -> None:
        """`variants` maps a second form, such as `spear-two-handed`, to its attack."""
        self._actions = actions
        self._variants = variants
        form = re.search(r"\b(\w+) form\b", creature.lower())
        self._form = form[1] if form else ""
        names = [name for name in actions if name not in variants]
        self._attacks = [name for name in names if "bonus" in actions[name]]
        # "Its stinger" is the Tail Stinger, as long as no other action has that word.
        words = [(word, name) for name in names for word in set(_stem(name).split("-"))]
        uses = Counter(word for word, _ in words)
        self._names = {word: name for word, name in words if uses[word] == 1}
        for word in (*_FILLERS, *_COUNTS, "or", "and", "melee", "ranged"):
            self._names.pop(_stem(word), None)
        self._names |= {_stem(name): name for name in names}

    def read(self, text: str) -> tuple[list[Steps], list[str]]:
        """Each way to take the action, and the sentences that were not understood."""
        options: list[Steps] = []
        parts = sentences(text)
        if self._form and all(pattern(r"in [\w ,]+ form,").match(part) for part in parts):
            return self._read_forms(parts)
        done = 0
        for sentence in parts:
            try:
                options = _capped(self._read_sentence(options, sentence))
            except DoesNotFit:
                break
            done += 1
        return self._with_variants(options), parts[done:]

    def _read_forms(self, parts: list[str]) -> tuple[list[Steps], list[str]]:
        """A source that lists each form as a creature repeats every form's attacks in each."""
        options: list[Steps] = []
        for sentence in parts:
            body = re.sub(r"attack like an? \w+(?: or an? \w+)?(?: or )?", "", sentence)
            if found := pattern(r"in [\w ,]+ form, " + _MAKES).fullmatch(body):
                try:
                    options += self._options(found["body"])
                except DoesNotFit:
                    if self._form in sentence.split(",")[0].lower():
                        return [], parts
        return self._with_variants(options[:MAX_ALTERNATIVES]), []

    def _read_sentence(self, options: list[Steps], sentence: str) -> list[Steps]:
        sentence = pattern(r",? if (?:it can|available|able),?").sub("", sentence)
        if not options:
            return self._opening(sentence)
        if found := pattern(r"(?:alternatively,|or) " + _MAKES).fullmatch(sentence):
            return options + self._options(found["body"])
        if found := pattern(r"(?:then \w+|<me> (?:can )?then) (?P<body>.+)").fullmatch(sentence):
            return [a + b for a, b in product(options, self._options(found["body"]))]
        if found := pattern(
            r"if <me> (?:has an? \w+ drawn|is (?P<holding>grappling) a creature), " + _MAKES
        ).fullmatch(sentence):
            more = self._options(found["body"])
            if found["holding"] and "needs-target" not in self._actions[more[0][0]]:
                raise DoesNotFit
            return [a + b for a, b in product(options, more)] + options
        for template in (
            r"(?:when <my> <words> is available, |while flying, )?<me> can (?:use|make) (?P<new>.+)"
            r" (?:in place|instead) of (?P<old>.+)",
            r"<me> can replace (?P<old>.+?) with (?P<new>.+)",
        ):
            if found := pattern(template).fullmatch(sentence):
                return options + self._replaced(options, found["old"], found["new"])
        raise DoesNotFit

    def _opening(self, sentence: str) -> list[Steps]:
        found = pattern(_MAKES).fullmatch(sentence)
        if not found:
            raise DoesNotFit
        body, _, proviso = re.sub(
            r", (?=only one of|each of which|each one with)", "\n", found["body"]
        ).partition("\n")
        options = self._options(body)
        if not proviso:
            return options
        if proviso == "each one with a different weapon":
            return [steps for steps in options if len(set(steps)) == len(steps)]
        if limit := pattern(r"only one of which can be (.+)").fullmatch(proviso):
            try:
                name = self._options(limit[1])[0][0]
            except DoesNotFit:
                if self._form:  # This form lacks that attack.
                    return options
                raise
            return [steps for steps in options if steps.count(name) <= 1]
        if swap := pattern(r"each of which \w+ can replace with (.+)").fullmatch(proviso):
            return options + self._replaced(options, "any attack", swap[1])
        raise DoesNotFit

    def _replaced(self, options: list[Steps], old: str, new: str) -> list[Steps]:
        any_number = old.lower().startswith("any ")
        old = pattern(r"^any |\b(?:of those|other) ").sub("", old)
        leaving, coming = self._options(old), self._options(new)
        results: list[Steps] = []
        latest = options
        while latest:
            swapped = []
            for steps, out, into in product(latest, leaving, coming):
                if Counter(out) <= Counter(steps) and not set(out) & set(into):
                    left = list(steps)
                    for name in out:
                        place = left.index(name)
                        del left[place]
                    swapped.append((*left[:place], *into, *left[place:]))
            results = _capped(results + swapped)
            latest = _capped(swapped) if swapped and any_number and len(coming) == 1 else []
        return results

    def _options(self, body: str) -> list[Steps]:
        """The alternatives in "one with its bite and two with its claws or three with its tail"."""
        body = re.sub(r" ?--? ?(?=or )", " ", body.lower()).replace(", either", " either")
        body = re.sub(r"(?<=attacks) ?--? ?", ": ", body)
        options: list[Steps] = []
        for part in re.split(
            rf",? or (?=(?:it |can )*(?:makes?|uses?|{'|'.join(_COUNTS)}) )", body
        ):
            part, tagged = re.subn(r" \(\w+ form\)", "", part)
            if tagged and not self._form:
                raise DoesNotFit
            try:
                options += self._alternative(part)
            except DoesNotFit:
                if not tagged:
                    raise
        return _capped(options)

    def _alternative(self, part: str) -> list[Steps]:
        heading, _, items = part.rpartition(":")
        options: list[Steps] = [()]
        for item in filter(str.strip, re.split(r",|\band\b", items)):
            options = _capped([a + b for a, b in product(options, self._item(item))])
        if not options[0] or (heading and len(options[0]) != self._words(heading)[0]):
            raise DoesNotFit
        return options

    def _item(self, item: str) -> list[Steps]:
        item, among, mixed = item.partition(" among ")
        count, names, kind = self._words(item)
        if among:  # "In any combination".
            names = [name for each in mixed.split("/") for name in self._words(each)[1]]
            mixes = list(islice(combinations_with_replacement(names, count), MAX_ALTERNATIVES + 1))
            return sorted(mixes, key=lambda steps: len(set(steps)))
        if names:
            return [(name,) * count for name in names]
        if "attack" not in item:
            raise DoesNotFit
        names = [name for name in self._attacks if not kind or kind in self._actions[name]]
        mixes = list(islice(combinations_with_replacement(names, count), MAX_ALTERNATIVES + 1))
        return sorted(mixes, key=lambda steps: len(set(steps)))

    def _words(self, item: str) -> tuple[int, list[str], str]:
        """How many times, a choice of actions, and `reach` or `range` for melee or ranged."""
        words = slug(item).split("-")
        counts, names, kind = [], [], ""
        position = 0
        while position < len(words):
            for end in range(min(len(words), position + 5), position, -1):
                if name := self._names.get(_stem(" ".join(words[position:end]))):
                    names.append(name)
                    position = end
                    break
            else:
                word = words[position]
                position += 1
                if word in _COUNTS:
                    counts.append(_COUNTS[word])
                elif word in ("melee", "ranged"):
                    kind = "reach" if word == "melee" else "range"
                elif word not in _FILLERS and word != "or":
                    raise DoesNotFit
        names = list(dict.fromkeys(names))
        if len(counts) > 1 or (len(names) > 1 and "or" not in words):
            raise DoesNotFit
        return (counts[0] if counts else 1), names, kind

    def _with_variants(self, options: list[Steps]) -> list[Steps]:
        """Add each option again with a weapon's other form, unless a hand is needed elsewhere."""
        more = []
        for steps, (variant, base) in product(options, self._variants.items()):
            others = (self._actions[name] for name in steps if name != base)
            armed = any("reach" in one and "natural" not in one.get("tags", ()) for one in others)
            if base in steps and not (armed and variant.endswith("two-handed")):
                more.append(tuple(variant if name == base else name for name in steps))
        return options + more[:MAX_ALTERNATIVES]
