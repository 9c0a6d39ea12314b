"""Recognising the traits that the rules automate."""

from turnwright.importers.statblocks.block import Data, Section
from turnwright.importers.statblocks.prose.effects import read_effects
from turnwright.importers.statblocks.prose.phrases import dice, pattern, sentences

# A homebrew trait may borrow a name and mean something else, so the wording has to agree too.
FEATURES = {
    "nimble-escape": r"<me> can take the Disengage or Hide action as a bonus action"
    r"(?: on each of <my> turns)?|<me> takes the Disengage or Hide action",
    "cunning-action": r"(?:on each of <my> turns, )?<me> (?:can use a bonus action to take|takes"
    r"|can take) the Dash, (?:the )?Disengage,? or Hide action(?: as a bonus action)?"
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
_HARMFUL = {
    "on own turn": r"at the start of each of (?:<my>|<me>'s) turns, each creature",
    "when hit in melee": r"a creature that touches <me> or hits it with a melee attack while",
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


def regeneration(text: str) -> tuple[int, list[str], bool, bool] | None:
    """Hit points a turn, what stops them, whether it works at 0, and whether there is more."""
    found = pattern(
        r"<me> regains (<n>) hit points at the start of (?:each of )?<my> turns?"
    ).match(text)
    if not found:
        return None
    rest, types = text[found.end() :].replace(".", ""), []
    if stopped := pattern(
        r" if (?:<me>|it) takes (?P<types>(?:<type>(?: damage)?,? (?:or )?)+?)damage"
        r"(?P<more> or damage from [a-z ]{1,30})?, this trait (?:doesn't|does not) function"
        r" (?:at the start of|on) (?:<my>|<me>'s) next turn"
    ).search(rest):
        types = pattern("<type>").findall(stopped["types"].lower())
        rest = rest[: stopped.start()] + (stopped["more"] or "") + rest[stopped.end() :]
    rest, dies_hard = pattern(
        r" <me> dies only if it starts its turn with 0 hit points and doesn't regenerate"
    ).subn("", rest)
    whole = pattern(r"(?: if \w+ has at least 1 hit point)?").fullmatch(rest)
    return int(found[1]), types, bool(dies_hard), not whole


def passives(text: str) -> list[Data]:
    """The abilities that work by themselves. There are none unless all the text is understood."""
    parts = sentences(text)
    if near := pattern(
        r"(?:any|a|each) creature(?P<hostile> hostile to <me>)? that starts its turn"
        r" (?P<within>within <n><ft> of <me>) (?P<rest>must .+)"
    ).fullmatch(". ".join(parts)):
        rest, awake = pattern(r", unless <me> is incapacitated").subn("", near["rest"])
        reading = read_effects(f"Each creature {near['within']} {rest}", {}, {})
        if reading is None or reading.unread:
            return []
        keys = {"passive": "on their turn"} | reading.nested()
        keys |= {"only": "enemies"} if near["hostile"] else {}
        return [keys | ({"unless-self": ["incapacitated"]} if awake else {})]
    found = [_passive(part) for part in parts]
    return found if all(found) else []


def _passive(sentence: str) -> Data:
    if lit := pattern(
        r"<me> sheds bright light in a (<n>)<ft> radius and dim light (?:for|in) an additional"
        r" (<n>)<ft>"
    ).fullmatch(sentence):
        return {"passive": "always", "light": int(lit[1]), "dim": int(lit[2]), "lit": True}
    for when, opening in _HARMFUL.items():
        if found := pattern(
            rf"{opening} within (?P<feet><n>)<ft> of (?:it|<me>) takes (?P<amount><amount>)"
            r" (?P<type><type>) damage(?:, and flammable objects [a-z' ]{1,60} ignite)?"
        ).fullmatch(sentence):
            harm = {"damage": dice(found["amount"]), "type": found["type"].lower()}
            return {"passive": when, "area": f"{found['feet']} ft aura"} | harm
    return {}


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
