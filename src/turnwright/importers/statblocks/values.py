"""Reading the values at the head of a stat block: numbers, speeds, senses and resistances.

A reader that can meet wording it does not know returns that wording too, for a note.
"""

import re
from fractions import Fraction

from turnwright.importers.statblocks.block import Unreadable
from turnwright.importers.statblocks.prose.phrases import mean, pattern
from turnwright.importers.statblocks.words import CONDITIONS, DAMAGE_TYPES, PHYSICAL, slug, tidy
from turnwright.model.sheets import SIZES

MAX_NUMBER = 1_000_000
MAX_VALUE_LENGTH = 2_000

_NOTHING = ("", "-", "--", "none", "n/a", "null")
_BRACKETS = re.compile(r"\([^()]*\)|\[[^][]*\]")
_NUMBER = re.compile(
    r"([+-]?) ?(\d{1,3}(?:,\d{3}){1,2}|\d{1,9})(?:[.,]00?)?(?![.,/]?\d| ?[dDwW](?:\d|\b))"
)
_LENGTH = r"\d{1,5}(?:[.,]\d\d?)?"
_DISTANCE = rf"({_LENGTH})(?![.,]?\d) ?(?:ft\b\.?|feet|foot|')?"
_OTHER_UNIT = (
    r"(?:(?P<metres>m|met(?:er|re|ro)s?|mètres?|\u043c)|(?P<yards>yards?|yds?)|squares?|sq)"
)
_IN_OTHER_UNIT = re.compile(
    rf"(?<![\w.+])(?P<lengths>{_LENGTH}(?: ?/ ?{_LENGTH}){{0,2}})(?P<gap>[ -]?){_OTHER_UNIT}"
    r"\b(?! f(?:ee|oo)?t)\.?",
    re.I,
)
_TWICE = re.compile(r"\b(([\d/]{1,12}) ?(?:ft\.?|feet)) ?\(\2 ?(?:ft\.?|feet)\)")  # "30 ft (9 m)"
_SPEED = re.compile(rf"(?:(walk|fly|swim|climb|burrow)(?:m?ing)?(?: speed)?:? ?)?{_DISTANCE}", re.I)
_SENSE = re.compile(rf"(darkvision|blindsight|tremorsense|truesight):? ?{_DISTANCE}", re.I)
_PASSIVE = re.compile(r"passive[ _](?:wisdom \()?perception\)?:? ?\d*", re.I)
_HOVER = re.compile(r"\(hover\)|(?:it can )?\bhover\b", re.I)
_BONUS = re.compile(r"([a-z][a-z _-]{1,30}?):? ?([+-]? ?\d{1,3})", re.I)
_TYPES = re.compile(rf"\b(?:{'|'.join(DAMAGE_TYPES)})\b")
_FILLER = re.compile(r"\b(?:and|damage)\b|[,.&/]")
_NONMAGICAL = re.compile(
    r"(?:from |that is )?non[ -]?magical(?: (?:weapons?|attacks?))*"
    r"(?: (?:that aren't|that are not|not made with) (silver|adamantine)(?:ed)?(?: weapons)?)?"
    r"|unless magical(?: or (silver|adamantine)(?:ed)?)?"
)


def as_text(value: object, separator: str = ", ") -> str:
    """Any value as the words that a printed stat block would have for it."""
    if value is None or value is False:
        return ""
    if isinstance(value, dict):
        parts = (
            str(key) if item is True else f"{key} {text}"
            for key, item in value.items()
            if (text := as_text(item))
        )
        return separator.join(parts)
    if isinstance(value, list):
        return separator.join(filter(None, map(as_text, value)))
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = tidy(str(value))
    return "" if text.lower() in _NOTHING else text


def _line(value: object, what: str, separator: str = ", ") -> str:
    text = as_text(value, separator).replace("\n", separator)
    if len(text) > MAX_VALUE_LENGTH:
        raise Unreadable(f"{what} is over the limit of {MAX_VALUE_LENGTH:,} characters")
    return text


def number_and_rest(value: object, what: str, least: int = -MAX_NUMBER) -> tuple[int, str]:
    """The whole number that opens a value such as "15 (leather armor)", and what follows."""
    text = _line(value, what)
    if not text:
        raise Unreadable(f"{what} is missing")
    found = _NUMBER.match(text)
    if not found or re.match(r" ?[-+/]? ?\d|e[+-]?\d|-$", text[found.end() :], re.I):
        raise Unreadable(f'{what} should be a whole number, not "{text[:40]}"')
    result = int(found[1] + found[2].replace(",", ""))
    if not least <= result <= MAX_NUMBER:
        raise Unreadable(f"{what} should be from {least:,} to {MAX_NUMBER:,}, not {result:,}")
    return result, text[found.end() :].strip()


def number(value: object, what: str, least: int = -MAX_NUMBER) -> int:
    result, rest = number_and_rest(value, what, least)
    if re.search(r"\d", _BRACKETS.sub("", rest)):
        raise Unreadable(f'{what} should be one number, not "{as_text(value)[:40]}"')
    return result


def hit_points(value: object) -> int:
    """A number, or the average of dice, rounded down as the books do."""
    what = "the number of hit points"
    if rolled := pattern(r"(<roll>)(?: ?\((<n>)\))?").fullmatch(_line(value, what)):
        return int(rolled[2] or max(1, mean(rolled[1])))
    return number(value, what, 0)


def hit_dice(value: object, hp: int) -> str:
    """The dice behind the hit points. A bonus that the source leaves out is what they lack."""
    found = re.search(r"\b([1-9]\d{0,2})d([1-9]\d{0,2})\b(?: ?([-+]) ?(\d{1,4}))?", as_text(value))
    if not found:
        return ""
    dice = f"{found[1]}d{found[2]}"
    bonus = int(found[3] + found[4]) if found[3] else hp - int(mean(dice))
    return f"{dice}{bonus:+}" if bonus else dice


def challenge(value: object) -> int | float:
    """A challenge rating from 0.125, "1/8", "0,125" or "1/8 (25 XP)"."""
    text = _line(value, "the challenge rating")
    found = re.match(
        r"(?:cr ?)?(\d ?/ ?[1-9]|(?:\d{0,2}[.,]\d{1,6}|\d\d?)(?:e[+-]0?[01])?)(?=$| ?[(;]| xp)",
        text,
        re.I,
    )
    if not found:
        raise Unreadable(f'the challenge rating should be such as 2 or 1/8, not "{text[:40]}"')
    rating = Fraction(found[1].replace(" ", "").replace(",", "."))
    return int(rating) if rating.denominator == 1 else float(rating)


def proficiency_bonus(rating: float) -> int:
    return 2 + max(0, int(rating) - 1) // 4


def size_and_tags(kind: str) -> tuple[str, list[str]]:
    """The parts of "Medium swarm of Tiny beasts, unaligned" that rules can refer to."""
    kind = _line(kind, "the type").lower()
    subtypes = [part for group in _BRACKETS.findall(kind) for part in group[1:-1].split(",")]
    words = slug(_BRACKETS.sub("", kind).split(",")[0]).split("-")
    size = words[0] if words and words[0] in SIZES else ""
    words = [word for word in words if word not in (*SIZES, "or", "of")]
    if "swarm" in words:
        words = [re.sub("ies$", "y", word).removesuffix("s") for word in words]
    tags = (slug(word) for word in words + subtypes)
    return size, list(dict.fromkeys(tag for tag in tags if tag and not tag.startswith("any")))


def in_feet(text: str) -> str:
    """The text with its metres, yards and squares as feet: "6/18 m" is "20/60 ft."."""

    def convert(found: re.Match[str]) -> str:
        # Translated books write a square as 1.5 metres.
        side = 1.5 if found["metres"] else 5 / 3 if found["yards"] else 1
        lengths = (float(part.replace(",", ".")) for part in found["lengths"].split("/"))
        feet = (5 * max(round(length / side), length > 0) for length in lengths)
        return "/".join(map(str, feet)) + ("-foot" if found["gap"] == "-" else " ft.")

    return _TWICE.sub(r"\1", _IN_OTHER_UNIT.sub(convert, text))


def check_squares(text: str, what: str) -> None:
    """Refuse a bare 9 or 24/96, which as feet would be no whole number of squares."""
    if re.fullmatch(r"[\d/ ]{1,20}", text) and any(int(n) % 5 for n in re.findall(r"\d+", text)):
        raise Unreadable(f'the {what} "{text}" needs its unit: ft, m or squares')


def with_unit(text: str, header: str) -> str:
    """A cell's bare numbers in the unit that its header gives, as in "Speed (m)"."""
    unit = re.search(rf"[(\[ ]{_OTHER_UNIT}\.?[)\]]?$", header, re.I)
    bare = rf"(?<![\d.]){_LENGTH}(?= ?(?:$|[;()]|,(?!\d)))"
    return re.sub(bare, rf"\g<0> {unit[0].strip(' ([.])')}", text) if unit else text


def _distances(text: str, kind: re.Pattern[str]) -> tuple[dict[str, int], bool]:
    """The distances by name, and whether they are all that the text says."""
    outside = _BRACKETS.sub("", text)
    found: dict[str, int] = {}
    matches = kind.findall(outside)
    for name, amount in matches:
        found.setdefault(name.lower() or "walk", round(float(amount.replace(",", "."))))
    leftover = kind.sub("", outside).strip(" ,;.")
    return found, outside == text and not leftover and len(matches) == len(found)


def speeds(value: object) -> tuple[dict[str, int], bool, str]:
    """Feet by way of moving, whether it hovers, and the text if it says more than that."""
    text = in_feet(_line(value, "the speed"))
    without_hover = _HOVER.sub("", text)
    found, complete = _distances(without_hover, _SPEED)
    if text and (not found or re.match(r"-\d", text)):
        raise Unreadable(f'the speed should be such as "30 ft., fly 60 ft.", not "{text[:40]}"')
    return found, without_hover != text, "" if complete else text


def senses(value: object) -> tuple[dict[str, int], str]:
    text = _PASSIVE.sub("", in_feet(_line(value, "the senses"))).strip(" ,;")
    found, complete = _distances(text, _SENSE)
    return found, "" if complete else text


def bonuses(value: object, what: str) -> tuple[dict[str, int], list[str]]:
    """The bonuses in "Dex +7, Con -1" by name, and the parts that have none."""
    found: dict[str, int] = {}
    others = []
    for part in re.split(r"[,;]|(?<=\d) (?=[A-Za-z])", _line(value, what)):
        if pair := _BONUS.fullmatch(part.strip(" .")):
            found[slug(pair[1])] = int(pair[2].replace(" ", ""))
        elif part.strip(" ."):
            others.append(part.strip(" ."))
    return found, others


def damage_types(value: object, what: str) -> tuple[list[str], str]:
    """Entries such as `cold` and `slashing unless magical`, and any that has another proviso."""
    found: list[str] = []
    unread = []
    for group in _line(value, what).lower().split(";"):
        types = _TYPES.findall(group)
        proviso = " ".join(_FILLER.sub(" ", _TYPES.sub("", group)).split())
        # Some sources lose the semicolon in "cold; piercing and slashing from nonmagical...".
        limited = [name for name in types if name in PHYSICAL] or types
        if not proviso:
            found += types
        elif types and (known := _NONMAGICAL.fullmatch(proviso)):
            metal = {"silver": " or silvered", "adamantine": " or adamantine"}
            ending = " unless magical" + metal.get(known[1] or known[2], "")
            found += [name + ending if name in limited else name for name in types]
        else:
            whole = [part.strip() for part in group.split(",") if part.strip() in DAMAGE_TYPES]
            found += [name for name in whole if name not in PHYSICAL]
            unread.append(group.strip())
    return list(dict.fromkeys(found)), "; ".join(unread)


def conditions(value: object) -> tuple[list[str], str]:
    text = _line(value, "the condition immunities").lower()
    text = text.replace("paralysed", "paralyzed").replace("exhausted", "exhaustion")
    parts = [part.strip(" .") for part in re.split(r"[,;]|\band\b", text)]
    known = list(dict.fromkeys(part for part in parts if part in CONDITIONS))
    return known, ", ".join(part for part in parts if part and part not in CONDITIONS)
