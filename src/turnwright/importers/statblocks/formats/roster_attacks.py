"""The attacks of a roster's row: in columns, in shorthand, or in a stat block's prose."""

import re
from copy import deepcopy

from turnwright.importers.statblocks.block import Data, Entry, StatBlock, Unreadable
from turnwright.importers.statblocks.formats.roster_weapons import Usual, sounds_ranged, usual
from turnwright.importers.statblocks.prose.phrases import dice, pattern
from turnwright.importers.statblocks.values import check_squares, in_feet, number
from turnwright.importers.statblocks.words import DAMAGE_TYPES, PHYSICAL, Namer, ability, slug
from turnwright.language.files.mistakes import closest

PARTS = ("attack", "bonus", "damage", "damage-type", "reach", "range", "long-range")
MAX_CELL_LENGTH = 10_000

_SHORTHAND = (
    r"(?P<attack>[^\W\d][^\d+(:,]{0,60}?(?: \+\d(?=[:(, ]+[+-]\d))?)[:(, ]*"
    r"(?:(?P<bonus>[+-] ?\d\d?|DC ?\d\d?(?: <ability>)?(?: save)?)(?: to hit)?[:(,/ ]+)?"
    r"(?P<damage>\bd?\d.*)"
)
_BETWEEN = (
    r"[;\n|]|, (?=(?!reach|range|thrown|plus|DC|d\d|<type>)[a-z][a-z ]{0,40}[:(]? ?\(?[+-]?\d)"
)
_DAMAGE = r"(?P<amount><amount>)(?: (?P<type><type>))?(?: damage)?(?![\w.]*\d)"
_DISTANCE = (
    r"(?:(reach) (<n>)|(?:(?:ranged?|thrown) )?\(?(<n>)<ft>? ?/ ?(<n>)|range (<n>)"
    r"|\b(<n>)(?=<ft>))<ft>?"
)
_SAVE = r"(?:(<ability>) )?(?:save )?(?:DC ?)?(\d\d?)(?: \(?(<ability>)\)?)?(?: save)?"
_TWO_HANDED = r" ?[/(] ?(<roll>)(?: (?:two-handed|2h|versatile))?\)?"
_THROWING_RANGE = (20, 60)


def add_attacks(block: StatBlock, parts: dict[str, str], spell_dc: str) -> None:
    """Add what one group of attack columns holds."""
    if any(len(text) > MAX_CELL_LENGTH for text in parts.values()):
        raise Unreadable(f"an attack is over the limit of {MAX_CELL_LENGTH:,} characters")
    parts = {key: in_feet(text) for key, text in parts.items()}
    cell = parts.get("attack", "")
    if pattern(r"[+-]? ?\d+").fullmatch(cell) and not parts.get("bonus"):
        cell, parts = "", parts | {"attack": "", "bonus": cell}
    if parts.get("damage"):
        _add(block, parts, spell_dc)
    elif any(text for key, text in parts.items() if key != "attack"):
        block.entries.append(
            Entry("action", cell or "attack", ", ".join(filter(None, parts.values())))
        )
    elif pattern(r"attack(?: roll)?:|saving throw").search(cell):
        for paragraph in cell.split("\n"):
            name, _, text = re.sub(r"^([^.:]*)[.:] ", "\\1\n", paragraph).rpartition("\n")
            block.entries.append(Entry("action", name or "attack", text))
    else:
        for item in filter(None, map(str.strip, pattern(_BETWEEN).split(cell))):
            if found := pattern(_SHORTHAND).fullmatch(item[:300]):
                _add(block, {key: text or "" for key, text in found.groupdict().items()}, spell_dc)
            else:
                names = [item] if re.search(r"[\d.(]", item) else item.split(", ")
                block.entries += [Entry("action", name[:60], name) for name in names]


def _add(block: StatBlock, parts: dict[str, str], spell_dc: str) -> None:
    title = parts.get("attack", "")
    known = usual(title)
    attack = _to_hit(parts.get("bonus", ""), known, title, spell_dc)
    text = _tidy_damage(parts["damage"], block)
    if two_handed := pattern(f"<roll>(?: <type>)?({_TWO_HANDED})").match(text):
        text = text.replace(two_handed[1], "", 1)
    rest = _add_damage(attack, text, parts.get("damage-type", ""))
    for reach, feet, near, far, *only in pattern(_DISTANCE).findall(rest):
        given = {"reach": feet} if reach else {"range": near or max(only), "long-range": far}
        parts = parts | given
    things = block.given.setdefault("abilities" if "save" in attack else "attacks", {})
    name = Namer(things).free(slug(title) or "weapon")
    if warning := _add_distances(attack, parts, known):
        block.warnings.append(f"{name} has no range given, so it gets the usual {warning}")
    if known.spell:
        attack["tags"] = ["spell"]
    if rest := pattern(_DISTANCE).sub("", rest).strip(" ,.()"):
        attack["ruling"] = rest
    things[name] = attack
    if two_handed:
        melee = {key: value for key, value in deepcopy(attack).items() if "range" not in key}
        things[Namer(things).free(f"{name}-two-handed")] = melee | {"damage": dice(two_handed[2])}


def _to_hit(text: str, known: Usual, title: str, spell_dc: str) -> Data:
    """An attack bonus, or the save that sheets write in its place: "DC 13 Dex"."""
    found = pattern(_SAVE).fullmatch(text)
    if found and text.isdecimal() and not known.save:
        found = None
    if not found and not (known.save and not text):
        return {"bonus": number(text, "the attack bonus")} if text else {}
    save = ability((found[1] or found[3] or "") if found else "") or known.save
    mark = found[2] if found else spell_dc
    if not (save and mark):
        raise Unreadable(f'give the save of "{title[:40]}" in place of its bonus, as "DC 13 Dex"')
    return {"save": save, "mark": number(mark, "the spell DC", 0)}


def _tidy_damage(text: str, block: StatBlock) -> str:
    def modifier(found: re.Match[str]) -> str:
        score = block.stats.get(found[1][:3].lower())
        return f"{(score - 10) // 2:+}" if isinstance(score, int) else found[0]

    text = re.sub(r"(?i)(?<![\w])d(?=\d)", "1d", text)
    text = re.sub(r"(?i)(?<=\d) ?[dw] ?(?=\d)", "d", text)
    text = pattern(r" ?\+ ?(<ability>)\b(?: mod(?:ifier)?)?").sub(modifier, text)
    # In "1d8+3 + 1d6 fire", the weapon's own damage ends with its bonus.
    text = pattern(r"(d\d+ ?[+-] ?\d+) ?\+ ?(?=\d+d\d+ <type>)").sub(r"\1 plus ", text)
    text = pattern(r"(?<=[\d)] )[a-z]+\b\.?").sub(lambda word: _type(word[0]) or word[0], text)
    return pattern(r"(?<=\d)(?: ?\((<type>)\)|[,/] ?(<type>)\b)").sub(r" \1\2", text)


def _type(word: str) -> str:
    """The damage type that "Piercing", "pierce" or "P" stands for, if any."""
    word = slug(word).removesuffix("-damage")
    kinds, stem = (PHYSICAL, word) if len(word) == 1 else (DAMAGE_TYPES, word.removesuffix("e"))
    found = [kind for kind in kinds if kind.startswith(stem)]
    return found[0] if len(found) == 1 and len(word) != 2 else ""


def _add_damage(attack: Data, text: str, kind: str) -> str:
    """Returns what is left of the text."""
    first = pattern(_DAMAGE).match(text)
    if not first:
        raise Unreadable(f'the damage should be such as 1d8+3, not "{text[:40]}"')
    attack["damage"] = dice(first["amount"])
    if pattern(r"melee|ranged|thrown|spell|weapon").match(kind):
        kind = ""  # Some sheets have the kind of attack under "Type".
    kind = re.split(r"[/,]| or ", kind)[0] or first["type"] or ""
    if known := _type(kind) or closest(slug(kind), DAMAGE_TYPES, 80):
        attack["type"] = known
    rest = text[first.end() :]
    more_damage = pattern(r",? ?(?:\+|plus|and) ?" + _DAMAGE + r"(?=$|[,)]| \+| plus| and)")
    while more := more_damage.match(rest):
        extra = {"type": more["type"].lower()} if more["type"] else {}
        attack.setdefault("extra", []).append({"damage": dice(more["amount"])} | extra)
        rest = rest[more.end() :]
    return rest if known or not kind else f"{rest}, {kind} damage"


def _lengths(text: str, what: str, most: int) -> list[int]:
    """The feet in "20/60", "5 ft or 20/60 ft" or "Melee"."""
    check_squares(text, what)
    words = r"<ft>|'|\b(?:melee|touch|reach|ranged?|thrown|or)\b|[-/,;:()]"
    numbers = pattern(words).sub(" ", text).split()
    if len(numbers) > most or text[:1] == "-" or not all(map(str.isdecimal, numbers)):
        raise Unreadable(f'the {what} should be such as 30, 80/320 or 9 m, not "{text[:40]}"')
    return [feet for part in numbers if (feet := number(part, f"the {what}"))]


def _add_distances(attack: Data, parts: dict[str, str], known: Usual) -> str:
    """Returns the usual range, if it had to be taken for want of one."""
    title, cell = parts.get("attack", ""), parts.get("range", "")
    said = f"{title} {cell} {parts.get('damage-type', '')}".lower()
    reach = _lengths(parts.get("reach", ""), "reach", 3)
    ranges = _lengths(cell, "range", 3) + _lengths(parts.get("long-range", ""), "long range", 1)
    # One column often serves for swords as well as bows.
    if len(reach) > 1 or (reach and known.range and not ranges):
        reach, ranges = [], reach
    if len(ranges) == 3 or (len(ranges) == 1 and ranges[0] <= max(10, known.reach)):
        reach = [ranges.pop(0), *reach][-1:]
    taken = ""
    if not (ranges or reach or re.search("melee|touch", cell.lower())):
        if taken := known.range:
            ranges = _lengths(taken, "range", 2)
        elif "save" in attack or (sounds_ranged(said) and not known.reach):
            raise Unreadable(f'give the range of "{title[:40]}", or 5 if it is used in melee')
    thrown = re.search(r"melee|thrown", said) or tuple(ranges) == _THROWING_RANGE
    if reach or not ranges or known.reach or (thrown and not known.range):
        attack["reach"] = reach[0] if reach else known.reach or 5
    attack |= zip(("range", "long-range"), ranges, strict=False)
    return taken
