"""Stat blocks pasted as plain text or Markdown, from a web page, a PDF or a brewing tool."""

import re
from collections import defaultdict
from itertools import pairwise

from turnwright.importers.statblocks.block import Entry, Section, StatBlock, Unreadable
from turnwright.importers.statblocks.values import conditions
from turnwright.importers.statblocks.words import ABILITIES, tidy
from turnwright.model.sheets import SIZES

_LABELS = {
    "defense": r"armou?r class|ac",
    "hp": r"hit points|hp",
    "speed": r"speed",
    "saves": r"saving throws|saves",
    "skills": r"skills",
    "vulnerabilities": r"(?:damage )?vulnerabilit(?:y|ies)",
    "resistances": r"(?:damage )?resistances?",
    "condition_immunities": r"condition immunit(?:y|ies)",
    "immunities": r"(?:damage )?immunit(?:y|ies)",
    "senses": r"senses",
    "cr": r"challenge(?: rating)?|cr",
    "pb": r"proficiency bonus",
    "initiative": r"initiative",
    "unused": r"languages?|gear|alignment|source|environment|habitat",
}
_LABEL = re.compile(
    f"(?:{'|'.join(f'(?P<{key}>{words})' for key, words in _LABELS.items())})(?:[:.]? |[:.]|$)",
    re.I,
)
_NUMERIC = ("defense", "hp", "cr", "pb")
# These labels cannot be mistaken for anything else, even when they share a line.
_INLINE_LABEL = re.compile(
    r"(?<=[\d).])[,;]? (?=(?:hit points|hp|speed|proficiency bonus|initiative):? [+-]?\d)", re.I
)
_SECTIONS: dict[str, Section] = {
    "traits": "trait",
    "special traits": "trait",
    "special abilities": "trait",
    "actions": "action",
    "bonus actions": "bonus",
    "reactions": "reaction",
    "legendary actions": "legendary",
    "lair actions": "other",
    "mythic actions": "other",
    "regional effects": "other",
    "description": "other",
}
_KIND = re.compile(rf"(?:{'|'.join(SIZES)})(?: or \w+)? [a-z][^.]*$", re.I)
_SCORE_NAME = "|".join([*ABILITIES.values(), *ABILITIES])
_SCORE_LINE = re.compile(rf"(?:(?:{_SCORE_NAME}|mod|save|score)\b|[\d()+:,;/ -])+", re.I)
_NAMED = re.compile(r"((?:[^.:()]|\([^()]*\)){1,90}?) ?[.:](?: (.*))?")
_BOLD = re.compile(r"[\s>-]*(?:\*\*|__|<b>|<strong>)")
_MINOR_WORDS = {"of", "the", "and", "or", "in", "on", "a", "an", "to", "with", "from", "for"}
_NOT_NAMES = re.compile(
    r"hit|miss|hit or miss|(?:\w+ )?failures?(?: or success)?|success|trigger|response.*"
    r"|at will|cantrips?.*|\d.*|legendary action uses"
    r"|(?:melee|ranged) .*attack(?: roll)?|\w+ saving throw|.*\(spell save .*",
    re.I,
)
_LEADS_ON = re.compile(
    r"(?:\b(?:its|her|his|the|an?|uses?|of|or|and|to|with|is|casts?|provoking|\d+|[A-Z]\w*)|'s|,)$"
)
_OUTCOME = re.compile(r"(?:Hit|(?:First |Second )?Failure|Success):")
_SPELL_LIST = re.compile(r"(?:At Will|/Day(?: Each)?):[^.]*[^.,]$")
_RUNNING_HEAD = re.compile(
    r"(?:\d{1,3} )?System Reference Document \d[\d.]*(?: \d{1,3})?"
    r"|Not for resale\. Permission granted to .*"
)
_COMPOUND = re.compile(
    r"(?:\d|\b(?:foot|feet|inch|shape|non|half|self|well|one|two|three))-$", re.I
)
_SENTENCE_OPENER = re.compile(r"(?:the|it|its|if|a|an|each|on|until|while|when|this|in|or) ", re.I)


class Line:
    def __init__(self, number: int, raw: str) -> None:
        self.number = number
        self.bold = bool(_BOLD.match(raw))
        self.heading = raw.lstrip("> ").startswith("#")
        text = " ".join(tidy(raw.replace("|", " ").replace("::", " ")).split())
        text = re.sub(r"^(?:[>#\u2022 ]|- )+|^\{\{.*|\}\}$|^\\\w+$", "", text).strip("#\\ ")
        self.text = text if any(character.isalnum() for character in text) else ""
        label = _LABEL.match(self.text)
        self.label = label.lastgroup if label else None
        self.value = self.text[label.end() :].strip() if label else ""
        # A trait may be called "Challenge Foe", and a sentence may wrap before "hit points".
        if self.label in _NUMERIC and (self.value[:1].isalpha() or self.text == "hit points."):
            self.label = None


def split(text: str) -> list[list[Line]]:
    """The lines of each stat block, from its name on."""
    lines = [Line(number, raw) for number, raw in enumerate(text.split("\n"), 1)]
    lines = _with_whole_words(_without_running_heads([line for line in lines if line.text]))
    closings = _closings(text)
    starts: list[int] = []
    seen: set[str] = set()
    for index, line in enumerate(lines):
        if line.label in ("defense", "hp") and _opens_block(lines, index):
            if not starts or line.label in seen:
                starts.append(_name_before(lines, index, starts[-1] + 1 if starts else 0))
                seen = set()
            seen.add(line.label)
    blocks = [lines[start:end] for start, end in pairwise([*starts, len(lines)])]
    for block, following in pairwise(blocks):
        while len(block) > 2 and _is_group_heading(block[-1], block[-2], following[0]):
            del block[-1]
    return [_within_braces(block, closings) for block in blocks]


def _without_running_heads(lines: list[Line]) -> list[Line]:
    """A PDF's page numbers, and the title beside them, can fall in the middle of a sentence."""
    pages: dict[str, list[tuple[int, Line, Line]]] = defaultdict(list)
    for one, other in pairwise(lines):
        for page, head in ((one, other), (other, one)):
            is_data = head.label or _SCORE_LINE.fullmatch(head.text) or _section(head)
            if re.fullmatch(r"\d{1,3}", page.text) and head.text[0].isupper() and not is_data:
                pages[head.text].append((int(page.text), page, head))
    gone = {
        line
        for title, found in pages.items()
        if _RUNNING_HEAD.fullmatch(title)
        or (len(found) > 2 and all(0 < b[0] - a[0] < 3 for a, b in pairwise(found)))
        for _, *pair in found
        for line in pair
    }
    return [line for line in lines if line not in gone and not _RUNNING_HEAD.fullmatch(line.text)]


def _with_whole_words(lines: list[Line]) -> list[Line]:
    """Mend each word that the end of a line broke. A compound keeps its hyphen."""
    whole: list[Line] = []
    for line in lines:
        if whole and re.fullmatch(r"\w-\w", whole[-1].text[-2:] + line.text[0]):
            last = whole[-1]
            is_compound = _COMPOUND.search(last.text[-12:]) or not line.text[0].islower()
            ending, _, rest = line.text.partition(" ")
            joined = (last.text if is_compound else last.text[:-1]) + ending
            whole[-1] = Line(last.number, "**" * last.bold + joined)
            line = Line(line.number, rest)
        whole += [line] * bool(line.text)
    return whole


def _is_group_heading(line: Line, before: Line, name: Line) -> bool:
    """Such as "Red Dragons", between one block and the name of the next."""
    words = line.text.split()
    if (
        line.label
        or _section(line)
        or not _is_title(line.text)
        or re.search(r"[\d.,:()]", line.text)
    ):
        return False
    shares_a_word = words[0][:4].lower() in name.text.lower() and not before.text.endswith(",")
    return line.heading or shares_a_word or before.text.endswith(".") or before.label == "cr"


def _closings(text: str) -> dict[int, int]:
    """For each line inside a Homebrewery `{{monster`, the number of the line that closes it."""
    closings: dict[int, int] = {}
    start, depth = 0, 0
    for number, raw in enumerate(text.split("\n"), 1):
        if not depth and re.match(r"\s*\{\{[^{}]*\bmonster\b", raw):
            start = number
        if start and (depth := max(0, depth + raw.count("{{") - raw.count("}}"))) == 0:
            closings |= dict.fromkeys(range(start, number), number)
            start = 0
    return closings


def _within_braces(lines: list[Line], closings: dict[int, int]) -> list[Line]:
    end = closings.get(lines[min(1, len(lines) - 1)].number, lines[-1].number)
    return [line for line in lines if line.number <= end]


def _opens_block(lines: list[Line], index: int) -> bool:
    """Whether other labels are near, as a wrapped sentence can also begin with "hit points"."""
    line = lines[index]
    near = {other.label for other in lines[max(0, index - 4) : index + 5]} - {None, line.label}
    return bool(near & {"defense", "hp", "speed"} or _INLINE_LABEL.search(line.text))


def _name_before(lines: list[Line], index: int, floor: int) -> int:
    above = range(index - 1, max(floor, index - 6) - 1, -1)
    for place in above:
        if place > floor and _KIND.match(lines[place].text):
            return place - 1
    return next((place for place in above if not lines[place].label), index)


def read(lines: list[Line]) -> StatBlock:
    if lines[0].label in _NUMERIC:
        raise Unreadable("the stat block should have a name on the line above it")
    name = re.sub(r"(?i)^name: ", "", lines[0].text)
    block = StatBlock(name.title() if name.isupper() else name, lines[0].number)
    rest = [part for line in _with_whole_brackets(lines[1:]) for part in _one_label_each(line)]
    _read_body(block, _read_head(block, rest))
    return block


def _with_whole_brackets(lines: list[Line]) -> list[Line]:
    """Rejoin a name that wraps, as "Chill (Recharges after a Short or Long Rest)" often does."""
    whole: list[Line] = []
    for line in lines:
        last = whole[-1].text if whole else ""
        if last.count("(") > last.count(")") and len(last) < 200 and ")" in line.text.split("(")[0]:
            whole[-1] = Line(whole[-1].number, f"{'**' * whole[-1].bold}{last} {line.text}")
        else:
            whole.append(line)
    return whole


def _one_label_each(line: Line) -> list[Line]:
    parts = _INLINE_LABEL.split(line.text) if line.label else []
    return [Line(line.number, part) for part in parts] if len(parts) > 1 else [line]


def _read_head(block: StatBlock, lines: list[Line]) -> list[Line]:
    """Fill in the labelled values and the ability scores, and give back the other lines."""
    fields: dict[str, str] = {}
    scores, body = [], []
    latest = ""
    for index, line in enumerate(lines):
        if _section(line):
            body += lines[index:]
            break
        is_scores = _SCORE_LINE.fullmatch(line.text)
        if (
            line.label
            and (line.label not in fields or line.label == "unused")
            and not (body and "cr" in fields and line.label != "pb")
        ):
            latest = line.label
            fields[latest] = line.value
        elif (
            latest
            and not fields[latest]
            and not (is_scores and line.text[0].isalpha())
            and not _name(line)
        ):
            fields[latest] = line.text  # A web page's table puts the value below its label.
        elif is_scores and not body and latest not in ("saves", "skills", "senses"):
            scores.append(line.text)
            latest = ""
        elif fields.keys() <= {"unused", "initiative"}:
            block.kind += f" {line.text}"
        elif latest and latest not in _NUMERIC and not _name(line):
            fields[latest] += f" {line.text}"
        else:
            body.append(line)
            latest = ""
    _read_scores(block, " ".join(scores))
    if "pb" in fields:
        block.stats["pb"] = fields.pop("pb")
    elif printed := re.search(r"\bPB \+(\d\d?)", fields.get("cr", "")):
        block.stats["pb"] = printed[1]
        block.revised = True
    if printed := re.match(r"[+-] ?\d\d?\b", fields.pop("initiative", "")):
        block.stats["initiative"] = printed[0]
    fields.pop("unused", None)
    # The 2024 layout lists damage types and conditions under the one label.
    damage, _, last = fields.get("immunities", "").rpartition(";")
    if "condition_immunities" not in fields and conditions(last)[0]:
        fields |= {"immunities": damage, "condition_immunities": last}
    for key, value in fields.items():
        setattr(block, key, value)
    return body


def _read_scores(block: StatBlock, text: str) -> None:
    """Scores may follow their own names, or all come in a row below the names."""
    text = re.sub(r"\([^()]*\)", " ", text)
    # A table that was drawn from a PDF can repeat a cell, as in "CON 29 CON 29 +9 +9".
    text = re.sub(r"\b([A-Za-z]{3}(?: \d+)?) (?=\1\b)", "", text)
    # A save that has lost its sign, as one in the SRD has, is the modifier that stands before it.
    text = re.sub(r"(\d ([+-])(\d+)) \3\b(?= [A-Za-z]|$)", r"\1 \2\3", text)
    names = list(dict.fromkeys(name[:3].lower() for name in re.findall(f"(?i){_SCORE_NAME}", text)))
    scores = re.findall(r"(?<![\d+-])\d+", re.sub(r"([+-]) ", r"\1", text))
    if len(scores) != len(names or (ABILITIES if scores else ())):
        raise Unreadable(f"it has {len(scores)} ability scores for {len(names) or 6} abilities")
    block.stats |= dict(zip(names or ABILITIES, scores, strict=False))
    # The 2024 layout gives each score's modifier, then its save.
    rows = re.findall(r"([A-Za-z]{3}) \d+ ([+-]\d+) ([+-]\d+)", text)
    block.saves = {name: save for name, modifier, save in rows if save != modifier}


def _section(line: Line) -> Section | None:
    if line.text.endswith(".") and not line.bold:
        return None
    name = re.sub(r" ?\([^()]*\)", "", line.text).lower().strip(":.")
    return _SECTIONS.get(name) or (_SECTIONS.get(f"{name}s") if name != "description" else None)


def _is_title(text: str) -> bool:
    return all(word[0].isupper() or word in _MINOR_WORDS for word in text.split())


def _name(line: Line) -> re.Match[str] | None:
    """The name and text of a line that opens a paragraph, as in "Keen Smell. The wolf has"."""
    found = _NAMED.fullmatch(line.text)
    if not found or _NOT_NAMES.fullmatch(found[1]):
        return None
    bare = re.sub(r"\([^()]*\)", "", found[1])
    words = bare.split()
    if not words or len(words) > 6 or re.search(r"\d|\bft$", bare, re.I):
        return None
    if line.bold or (_is_title(bare) and bare[0].isupper() and not bare.isupper()):
        return found
    # Without the help of capitals, a name is a few words that do not open like a sentence.
    brief = len(words) <= 3 and "," not in bare and not _SENTENCE_OPENER.match(bare)
    return found if brief and found[2] and (bare[0].isupper() or line.text.islower()) else None


def _read_body(block: StatBlock, lines: list[Line]) -> None:
    section: Section = "trait"
    paragraphs: list[tuple[Section, str, list[str]]] = []
    words: list[str] | None = None
    preamble: list[str] = [line.text for line in lines if _section(line) == "legendary"]
    for line in lines:
        if heading := _section(line):
            section, words = heading, preamble if heading == "legendary" else None
            if heading == "other":
                paragraphs.append((section, line.text, words := []))
            continue
        named = _name(line) if section != "other" else None
        if named and words and words is not preamble and not _begins_anew(line, named, words):
            named = None
        if named:
            paragraphs.append((section, named[1], words := [named[2] or ""]))
        elif line.heading and section != "other":
            paragraphs.append((section, line.text, words := []))
        elif words is None:
            paragraphs.append(("other", "Description", words := [line.text]))
        else:
            words.append(line.text)
    block.legendary = " ".join(preamble)
    block.entries = [Entry(kind, name, " ".join(text).strip()) for kind, name, text in paragraphs]


def _begins_anew(line: Line, named: re.Match[str], before: list[str]) -> bool:
    """Whether a line that looks like a name is not just the next line of this paragraph."""
    if re.search(r"one of the following breath", " ".join(before[:4]), re.I):
        return not named[1].lower().endswith("breath")
    if line.bold:
        return True
    if _OUTCOME.match(named[2] or "") or re.search(r"\(\d+d\d[\d +-]*\)$", before[-1]):
        return False
    # A list of spells ends with no full stop.
    if before[-1].endswith((".", "!", ")")) or _SPELL_LIST.search(" ".join(before[-4:])):
        return True
    # The line before has no full stop: either it was left off, or the sentence wraps.
    is_title = _is_title(re.sub(r"\([^()]*\)", "", named[1]))
    opens_text = named[2] and named[2][0].isupper() and named[1][0].isupper() and is_title
    return bool(opens_text) and not _LEADS_ON.search(before[-1][-30:])
