"""A file's mistakes and warnings, as they are put to someone who sees a form."""

import re
from collections.abc import Mapping

from turnwright.language.files.mistakes import Mistake, printable
from turnwright.model.wording import capitalised

LABELS = {
    "hp": "Hit points",
    "max-hp": "Most hit points",
    "hp-dice": "Hit point dice",
    "temp-hp": "Temporary hit points",
    "count": "How many",
    "cr": "Challenge",
    "at": "Square",
    "text": "Description",
    "type": "Damage type",
    "extra": "Extra damage",
    "do": "Steps",
    "fog": "Fog of war",
    "pb": "PB",
    "dc": "DC",
}
_FRACTIONS = {"0.125": "1/8", "0.25": "1/4", "0.5": "1/2"}
_ID = r"[^\W\dA-Z][^\WA-Z]*(?:[-'][^\WA-Z]+)*"
# A hint that shows what to write in a file is of no use beside a field.
_SYNTAX = re.compile(r"[{}\[\]|]|(?<!from)(?<!rules):\s|turnwright |\bYAML\b")
_SAMPLE = re.compile(r",? (?:as (?:in )?|for |or a )(?:\[\w, \w\]|`[^`]*[:{][^`]*`(?: address)?)")
_PLAINER = {
    r'^".*" needs "hp"': "it needs hit points",
    r"^unknown key (\".*?\") in .*": r"these rules have no use for \1 here",
    r'^(?:the expression )?"" .*': "fill this in",
    r'^(".*") needs "at"': r"\1 needs its count in the order",
    r'^"(.*)" should be (?:text, not a list or mapping|a mapping, .*)': r'"\1" cannot hold this',
    r"^nothing says what the (\w+) .* does$": r"say what this \1 does",
    r"^a square is two numbers.*": "a square is two numbers, its column and its row",
    r'^the id "(.*)" is taken': r'the name "\1" is taken',
}


def titled(name: str, titles: Mapping[str, str] = {}) -> str:
    words = titles.get(name) or re.sub(r"(?<=[^\W\d]{2})-?(\d+)$", r" \1", name).replace("-", " ")
    return capitalised(words)


def spoken(text: str) -> str:
    return re.sub(r"(?<=[^\W\d])-(?=[^\W\d])", " ", text)


def rating(challenge: str) -> str:
    """As a stat block prints it."""
    return f"CR {_FRACTIONS.get(challenge, challenge)}"


def label_of(key: str) -> str:
    return LABELS.get(key) or titled(key)


def plain(text: str, names: Mapping[str, str] = {}) -> str:
    """Ids become words, and those of creatures their `names`."""

    def quoted(found: re.Match[str]) -> str:
        word = found[1]
        # Dice and other things that were typed stand as they are.
        is_id = re.fullmatch(_ID, word) and not re.match(r"d\d", word)
        is_id = is_id and not text.endswith("not ", 0, found.start())
        return f"\u201c{names.get(word) or (label_of(word) if is_id else word)}\u201d"

    def bare(found: re.Match[str]) -> str:
        word = found[0]
        return names[word] if word in names and len(word) > 1 else word.replace("-", " ")

    said = re.sub(
        rf'"([^"]*)"|\b{_ID}\b(?!\.\w)', lambda x: bare(x) if x[1] is None else quoted(x), text
    )
    return printable(capitalised(said))


def sentence(text: str, names: Mapping[str, str] = {}) -> str:
    return f"{plain(text, names).rstrip('.')}."


def in_words(mistake: Mistake, names: Mapping[str, str] = {}) -> str:
    cause = mistake.cause
    for pattern, plainer in _PLAINER.items():
        cause = re.sub(pattern, plainer, cause)
    hints = [x for x in re.split(r"(?<=[.?]) (?=[A-Z])", mistake.hint) if not _SYNTAX.search(x)]
    hints = [] if cause == "fill this in" else [x for x in hints if not x.endswith(", ...")]
    return " ".join([sentence(cause, names), *(plain(hint, names) for hint in hints)]).strip()


def warning_of(name: str, warning: str) -> str:
    """An import's warning starts with whose it is, which its place now shows."""
    return sentence(re.sub(rf"^(?:{re.escape(name)}|{_ID}): (?!and)", "", warning, count=1))


def help_text(text: str) -> str:
    """A key's meaning, without the marks of a manual."""
    text = _SAMPLE.sub("", text)
    return re.sub(r"`([^`]*)`", lambda found: plain(f'"{found[1]}"'), text)
