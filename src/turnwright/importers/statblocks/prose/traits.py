"""Recognising the traits that the rules automate."""

from turnwright.importers.statblocks.block import Section
from turnwright.importers.statblocks.prose.phrases import pattern, sentences

# A homebrew trait may borrow a name and mean something else, so the wording has to agree too.
FEATURES = {
    "nimble-escape": r"<me> can take the Disengage or Hide action as a bonus action"
    r"(?: on each of <my> turns)?|<me> takes the Disengage or Hide action",
    "cunning-action": r"(?:on each of <my> turns, )?<me> (?:can use a bonus action to take|takes"
    r"|can take) the Dash, Disengage,? or Hide action(?: as a bonus action)?"
    r"(?: on each of <my> turns)?",
    "pack-tactics": r"<me> has advantage on (?:an )?attack rolls? against a (?:creature|target) if"
    r" at least one of (?:<me>'s|<my>) allies is within 5<ft> of the (?:creature|target) and the"
    r" ally (?:isn't incapacitated|doesn't have the incapacitated condition)",
    "legendary-resistance": r"if <me> fails a saving throw, \w+ can choose to succeed instead",
    "magic-resistance": r"<me> has advantage on saving throws against spells and other magic(?:al)?"
    r" effects",
    "flyby": r"<me> doesn't provoke (?:an )?opportunity attacks? when \w+ flies out of an enemy's"
    r" reach",
    "aggressive": r"as a bonus action, <me> can move up to <my> speed toward a hostile creature"
    r" (?:that )?\w+ can see",
    "undead-fortitude": r"if damage reduces <me> to 0 hit points, it must make a Constitution"
    r" saving throw with a DC of 5 ?\+ ?the damage taken, unless the damage is radiant or from a"
    r" critical hit\. On a success, <me> drops to 1 hit point instead",
    "blood-frenzy": r"<me> has advantage on melee attack rolls against any creature that doesn't"
    r" have all its hit points",
    "evasion": r"if <me> is subjected to an effect that allows \w+ to make a Dexterity saving throw"
    r" to take only half damage, <me> instead takes no damage if \w+ succeeds on the saving throw,"
    r" and only half damage if \w+ fails",
    "reckless": r"at the start of <my> turn, <me> can gain advantage on all melee weapon attack"
    r" rolls (?:\w+ makes )?during that turn, but attack rolls against \w+ have advantage until the"
    r" start of <my> next turn",
}
_COSTS: dict[str, Section] = {"action": "action", "bonus action": "bonus", "reaction": "reaction"}


def _says(template: str, text: str) -> bool:
    return bool(pattern(template).fullmatch(". ".join(sentences(text))))


def is_feature(name: str, text: str) -> bool:
    return name in FEATURES and (not text or _says(FEATURES[name], text))


def parry_bonus(text: str) -> int | None:
    found = pattern(
        r"<me> adds \+?(\d\d?) to <my> AC against one melee attack that would hit \w+"
        r"(?:\. To do so, <me> must see the attacker and be wielding a melee weapon)?"
    ).fullmatch(". ".join(sentences(text)))
    return int(found[1]) if found else None


def regeneration(text: str) -> tuple[int, bool] | None:
    """Hit points a turn, and whether something can stop them."""
    found = pattern(r"<me> regains (<n>) hit points at the start of <my> turn").match(text)
    if not found:
        return None
    rest = text[found.end() :].replace(".", "")
    return int(found[1]), not pattern(r"(?: if \w+ has at least 1 hit point)?").fullmatch(rest)


def magic_weapons(text: str) -> tuple[bool, bool]:
    """Whether the trait makes weapon attacks magical, and whether it does no more."""
    found = pattern(r"<me>'s weapon attacks are magical\.?").match(text)
    rest = sentences(text[found.end() :]) if found else [text]
    return bool(found), all(map(pattern(r"\(included in the attacks?\)$").search, rest))


def cost_of(text: str) -> Section:
    """What it takes to use a trait: "trait" if it is passive or sets itself off."""
    if pattern(r"if |when ").match(text):
        return "trait"
    opening = "".join(sentences(text)[:1])
    found = pattern(
        r"\b(?:as an?|can (?:use|take) (?:an?|<my>)) (bonus action|reaction|action)\b"
    ).search(opening)
    return _COSTS[found[1].lower()] if found else "trait"
