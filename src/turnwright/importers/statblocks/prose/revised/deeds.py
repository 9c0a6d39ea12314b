"""Actions in which a creature moves, and attacks or bursts before or after."""

from turnwright.importers.statblocks.block import Data
from turnwright.importers.statblocks.prose.clauses.clause import Found, group
from turnwright.importers.statblocks.prose.phrases import count, pattern, sentences
from turnwright.importers.statblocks.prose.revised.actions import read_action, read_plain
from turnwright.importers.statblocks.words import slug

MOVE = (
    r"(?:<me> |it )?(?:can )?(?:(?P<blinks>teleports?)(?: itself or a willing \w+ within <n><ft> of"
    r" itself)? up to (?P<far><n>)<ft> to an unoccupied space (?:it|<me>) can see"
    r"|(?P<verb>moves?|fl(?:y|ies)|swims?|burrows?|climbs?) up to (?:(?P<feet><n>)<ft>"
    r"|(?P<half>half )?its (?:(?P<way>fly|swim|burrow|climb) )?speed)"
    r"(?P<freely> without provoking (?:an )?opportunity attacks?)?)"
)
_AFTER = r"(?:,? and |,? then |\. (?:at the end of this movement, |then )?)"
_STRIKE = r"(?:<me> |it )?(?:can )?makes? (?P<count><count>) (?P<attacks>[\w' -]+?) attacks?"
_WET = {"usable-if": "self is in-water", "proviso": "its user to be under water"}
_BURST = ("mark", "damage", "type", "half", "on fail", "on fail by 5", "on success")
_TOWARD = r"(?: or \w+ speed)? straight toward an enemy it can (?:see|sense)"
_THERE = r" at its destination(?: space)?"


def distance(found: Found, creature: Data) -> int:
    """How far a `MOVE` goes."""
    if stated := found["far"] or found["feet"]:
        return int(stated)
    way = group(found, "way")
    speed: int = creature["speeds"].get(way, 0) if way else creature.get("speed", 30)
    return speed // 10 * 5 if found["half"] else speed


def read_deeds(text: str, creature: Data) -> Data | None:
    """None unless every word is understood."""
    text, wet = pattern(r"^while underwater, ").subn("", ". ".join(sentences(text)))
    found = pattern(MOVE).match(text)
    if not found or not (feet := distance(found, creature)):
        return None
    move: Data = {"move": feet}
    if found["blinks"] or found["freely"]:
        move["teleport" if found["blinks"] else "unprovoking"] = True
    rest = pattern(_AFTER + "(.+)").fullmatch(text, found.end())
    if found.end() == len(text):
        keys: Data | None = move
    elif found["half"] and pattern(_TOWARD).fullmatch(text, found.end()):
        step = {"move": "walk", "up to": f"{feet} ft", "times": "self.pace"}
        keys = {"range": 120, "usable-if": "target is enemy of self", "proviso": "an enemy"}
        keys["each target"] = [step]
    elif rest and (strike := pattern(_STRIKE).fullmatch(rest[1])):
        keys = _strike(move, strike, creature["attacks"])
    else:
        keys = _burst(move, rest[1]) if rest else None
    if keys and "willing" in found[0]:
        keys["reminder"] = "It can send a willing creature that is near, in place of itself."
    return keys and keys | (_WET if wet else {})


def _strike(move: Data, found: Found, attacks: dict[str, Data]) -> Data | None:
    names = [slug(name) for name in found["attacks"].split(" or ")]
    times = count(found["count"])
    if not set(names) <= attacks.keys() or times > 4:
        return None
    if "teleport" in move:
        step = {"blink and strike": f'own-attack("{names[0]}")'}
        return move | {"do": [step]} if len(names) == times == 1 else None
    blows = {
        name: [
            {"close and strike": f'own-attack("{name}")', "going": f"{feet} ft"}
            for feet in (move["move"], *[0] * (times - 1))
        ]
        for name in names
    }
    # The mark shows that it can come to one who is out of reach, so the table is asked.
    steps: list[Data] = [{"apply": "singled-out", "to": "target", "until": "end of turn"}]
    steps += [{"apply": "disengaged", "until": "end of turn"}] * ("unprovoking" in move)
    steps += [{"choose": "Which attack?", "options": blows}] if names[1:] else blows[names[0]]
    reach = max(int(attacks[x].get("reach") or attacks[x].get("range", 5)) for x in names)
    return {"range": move["move"] + reach, "each target": steps}


def _burst(move: Data, text: str) -> Data | None:
    """Around the space that it left, or else the one that it has come to."""
    text, left = pattern(r" of the space it left").subn(" of itself", text)
    text = pattern(_THERE).sub("", text)
    keys, unread = read_action(f"{text}.") or (read_plain(text), [])
    if not keys or unread or not keys.get("area", "").endswith("aura") or "do" in keys:
        return None
    if left:
        return keys | move
    if "save" not in keys or "extra" in keys:
        return None
    burst = {"all save": keys.pop("save")} | {x: keys.pop(x) for x in _BURST if x in keys}
    going: Data = {"move": "teleport" if "teleport" in move else "walk"}
    going |= {"up to": f"{move['move']} ft", "if": "square"}
    going |= {"provokes": False} if "unprovoking" in move else {}
    return keys | move | {"do": [going, burst]}
