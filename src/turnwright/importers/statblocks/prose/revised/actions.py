"""Reading an attack or a save, label by label."""

import re

from turnwright.importers.statblocks.block import Data
from turnwright.importers.statblocks.prose.clauses.clause import Found, group
from turnwright.importers.statblocks.prose.effects import MAX_CLAUSES, RULE_WORDS
from turnwright.importers.statblocks.prose.phrases import creature_types, pattern, sentences
from turnwright.importers.statblocks.prose.reading import DoesNotFit
from turnwright.importers.statblocks.prose.revised.aims import BLOODIED, read_aim
from turnwright.importers.statblocks.prose.revised.effects import CLAUSES, WHEN, lasting
from turnwright.importers.statblocks.prose.revised.outcome import Outcome

_ATTACK = (
    r"(?:melee or ranged|melee|ranged) attack roll: (?P<bonus>[+-]\d\d?)(?: to hit)?"
    r"(?: \((?P<aside>[^()]+)\))?, (?:reach (?P<reach><n>)<ft>)?(?:,? (?:or|and) )?"
    r"(?:range (?P<range><n>)(?:/(?P<long><n>))?<ft>)?"
)
_SAVE = r"(?P<ability><ability>) saving throw: DC (?P<dc><n>)(?:, (?P<whom>.+))?"
_LABEL = (
    r"(hit or miss|hit|miss|(?:first |second )?failure(?: by 5 or more| or success)?|success): "
)
_LABELS = {
    "hit": "on hit",
    "miss": "on miss",
    "success": "on success",
    "failure by 5 or more": "on fail by 5",
    **dict.fromkeys(("failure", "first failure", "second failure"), "on fail"),
}
_ADVANTAGES = {
    r"if the target is grappled by <me>": "target is grappled by self",
    r"during the first round of each combat": "round == 1",
    r"if the target doesn't have all its hit points": "target.hp < target.max-hp",
    r"if the target is bloodied": BLOODIED,
}
_GUARD = (
    r"if (?:the )?target is (?:an? )?(?:(?P<size><size>) or smaller(?: creature)?"
    r"|(?P<kind><kind>)|(?:non-(?P<non><kind>) )?creature"
    r"(?: or a flammable object(?: that isn't being worn or carried)?)?)"
    r"(?: (?:and|that) isn't an? (?P<but><word>(?: or (?:an? )?<word>)?))?"
    r"(?P<unwounded> and doesn't already have an infernal wound)?"
    r"(?: and <me> moved (?P<run><n>)\+<ft> straight toward it immediately before the hit)?,"
    r"|if <me> moved (?P<ran><n>)\+<ft> straight toward the target immediately before the hit,"
)
_FRAIL = r"if <them> has (<n>) hit points or fewer,|otherwise,|<them> otherwise"
_ALONG = (
    r"(?:while (?:it has the )?(?P<state><condition>|cursed)(?: condition)?"
    r"|until (?:the (?P<grip>grapple)|the (?P<curse>curse)|this poison) ends),"
)
_SUBJECTED = (
    r"(?:<them> )?(?:is subjected to the following effect|must make the following saving throw)$"
)
_JOINT = re.compile(r"[,;-]? ?(?:and |in addition, )?", re.I)
_CLAUSE_END = r"(?=$|[,;-]| (?:and|plus|or) )"
_ON_WHOM = (
    r"(?:<me>(?: or one (?:creature of its choice|ally)(?: it can see)? within (?P<near><n>)<ft>"
    r"(?: of (?:itself|it))?|(?P<heard> or one creature of its choice that can see or hear"
    r" it))?|each (?:ally|of <me>'s allies) within (?P<friends><n>)<ft>"
    r" of (?:<me>|it)"
    r"|(?P<whom>the triggering creature|(?:one|each) [^.]{1,120}?))"
    r" (?P<rest>(?:gains|has|takes|regains|is (?:pushed|pulled)) [^.]+)"
)
_GULP = r"<me> swallows an? (?P<size><size>) or smaller (?:target|creature) it is grappling"
_RETURNS = (
    r"the \w+ magically returns to <me>'s hand(?: or hovers .+?)? immediately after a ranged attack"
)


def read_action(text: str) -> tuple[Data, list[str]] | None:
    """Its keys and steps, and the sentences that are left. None if it is wholly the narrator's."""
    parts = sentences(text)
    while parts and not pattern(RULE_WORDS).search(parts[0].replace("a creature", "")):
        del parts[0]  # "The devil conjures a fiery chain to bind a creature."
    if parts and (gulp := pattern(_GULP).fullmatch(parts[0])):
        aim: Data = {"range": 5, "needs-target": ["grappled"], "target-size": group(gulp, "size")}
        aim["swallow"] = {}
        return _read_rest(Outcome(aim, aim, "each target"), parts[1:], [])
    if not 1 < len(parts) <= MAX_CLAUSES:
        return None
    unread: list[str] = []
    outcome = _open(parts[0], unread)
    return _read_rest(outcome, parts[1:], unread) if outcome else None


def _read_rest(
    outcome: Outcome, parts: list[str], unread: list[str]
) -> tuple[Data, list[str]] | None:
    lost = False
    for sentence in parts:
        label = pattern(_LABEL).match(sentence)
        if label and pattern(_RETURNS).fullmatch(sentence, label.end()):
            outcome.thing["thrown"] = False
            continue
        # What follows a sentence that was not understood may hang on it, until the next label.
        lost = lost and not (label and outcome.part is outcome.thing)
        if not lost:
            try:
                outcome = _read_sentence(outcome.copy(), sentence, label)
            except DoesNotFit:
                lost = True
        unread += [sentence] * lost
    thing = _finished(outcome.thing)
    return (thing, unread) if thing.keys() & {"damage", "on hit", "on fail", "swallow"} else None


def read_plain(text: str) -> Data | None:
    """An action with no roll, whose one sentence starts with whom it works on."""
    found = pattern(_ON_WHOM).fullmatch(text.strip().rstrip("."))
    if not found:
        return None
    aim: Data | None = {"on-self": True}
    if found["near"]:
        aim = {"range": int(found["near"])}
    elif found["heard"]:
        aim = {"range": 120}
    elif found["friends"]:
        aim = {"area": f"{found['friends']} ft aura"}
    elif found["whom"]:
        aim = read_aim(found["whom"])
    if aim is None:
        return None
    outcome = Outcome(aim, aim, "each target")
    # For its user, "its next turn" is the same as for any target.
    rest = found["rest"] if not aim.get("on-self") else pattern("<me>'s").sub("its", found["rest"])
    try:
        keys = _read_clauses(outcome, f"the target {rest}", 0).thing
    except DoesNotFit:
        return None
    if found["friends"]:
        keys["each target"].insert(0, {"stop": None, "if": "target is enemy of self"})
    return keys if "each target" in keys else None


def _open(sentence: str, unread: list[str]) -> Outcome | None:
    if found := pattern(_SAVE).fullmatch(sentence):
        aim = read_aim(found["whom"] or "")
        if aim is None:
            return None
        thing = aim | _save(found)
        return Outcome(thing, thing, "on fail")
    if not (found := pattern(_ATTACK).fullmatch(sentence)) or not (
        found["reach"] or found["range"]
    ):
        return None
    numbers = {"bonus": "bonus", "reach": "reach", "range": "range", "long-range": "long"}
    thing = {key: int(found[name]) for key, name in numbers.items() if found[name]}
    outcome = Outcome(thing, thing, "on hit")
    if found["aside"]:
        for words, test in _ADVANTAGES.items():
            if pattern(f"with advantage {words}").fullmatch(found["aside"]):
                edge = {"roll": "attack", "if": f"weapon == cause and {test}", "give": "advantage"}
                outcome.while_owned("modifiers", edge)
                break
        else:
            unread.append(found["aside"])
    return outcome


def _save(found: Found) -> Data:
    return {"save": found["ability"][:3].lower(), "mark": int(found["dc"])}


def _read_sentence(outcome: Outcome, sentence: str, label: Found | None) -> Outcome:
    if rider := pattern(_SAVE).fullmatch(sentence):
        if rider["whom"] or outcome.label != "on hit":
            raise DoesNotFit
        outcome.part, outcome.label = outcome.add(_save(rider)), "on fail"
        outcome.guard = ""
        return outcome
    if label:
        outcome.either_way = label[1].lower() == "failure or success"
    if outcome.either_way:
        return _either_way(outcome, sentence, label.end() if label else 0)
    if label:
        _turn_to(outcome, label[1].lower())
    return _read_clauses(outcome, sentence, label.end() if label else 0)


def _either_way(outcome: Outcome, sentence: str, position: int) -> Outcome:
    """The same steps under both outcomes. Of the short keys, only a drain can be for both."""
    steps = {"on fail": None, "on success": None}
    before = outcome.copy().thing | steps
    for label in ("failure", "success"):
        _turn_to(outcome, label)
        outcome = _read_clauses(outcome, sentence, position)
    if outcome.thing | steps == before | {"drain": True} and "half" in before:
        outcome.add({"do": "drain-the-amount"})
    elif outcome.thing | steps != before:
        raise DoesNotFit
    return outcome


def _turn_to(outcome: Outcome, label: str) -> None:
    if label not in _LABELS or ("save" in outcome.part) == (label in ("hit", "miss")):
        raise DoesNotFit
    outcome.label, outcome.second = _LABELS[label], {}
    if label == "second failure":
        if "repeat save" not in outcome.last:
            raise DoesNotFit
        outcome.second = outcome.last
        outcome.add({"clear": list(outcome.inflicted()), "from": "target", "cause": "item"})


def _read_clauses(outcome: Outcome, sentence: str, position: int) -> Outcome:
    label, outcome.guard, outcome.along = outcome.label, "", ""
    if early := pattern(f"(?:{WHEN}),").match(sentence, position):
        outcome.time, position = lasting(early), early.end()
    if guard := pattern(_GUARD).match(sentence, position):
        _set_guard(outcome, guard)
        position = guard.end()
    elif frail := pattern(_FRAIL).match(sentence, position):
        # It is judged once, as the first of the steps may change the answer.
        if frail[1]:
            outcome.add({"set": {"frail": f"target.hp <= {frail[1]}"}})
        elif not any("set" in step for step in outcome.part.get(label, ())):
            raise DoesNotFit
        outcome.guard, position = "frail" if frail[1] else "not frail", frail.end()
    elif along := pattern(_ALONG).match(sentence, position):
        outcome.along = "grappled" if along["grip"] else group(along, "state") or "poisoned"
        outcome.along = "cursed" if along["curse"] else outcome.along
        outcome.inflicted(outcome.along)
        position = along.end()
    for _ in range(MAX_CLAUSES):
        joint = _JOINT.match(sentence, position)
        position = joint.end() if joint else position
        if pattern(_SUBJECTED).match(sentence, position):
            return outcome  # The guard is for the save that follows.
        if position == len(sentence):
            outcome.label, outcome.guard, outcome.along, outcome.time = label, "", "", {}
            return outcome
        for template, apply in CLAUSES:
            if found := pattern(f"(?:{template}){_CLAUSE_END}").match(sentence, position):
                apply(outcome, found)
                position = found.end()
                break
        else:
            break
    raise DoesNotFit


def _set_guard(outcome: Outcome, found: Found) -> None:
    spared = f"{group(found, 'but')} {group(found, 'non')}"
    tests = [f"target is not {kind}" for kind in creature_types(spared)]
    if found["but"] and not tests:
        raise DoesNotFit
    if found["unwounded"]:
        tests.append("target is not infernal-wound")
    if kind := group(found, "kind"):
        tests.append(f"target is {kind}")
    if size := group(found, "size"):
        tests.append(f"target.size <= {size}")
    outcome.guard = " and ".join(tests)
    if run := found["run"] or found["ran"]:
        if outcome.label != "on hit":
            raise DoesNotFit
        outcome.thing["run-up"], outcome.label = int(run), "on charge"


def _finished(thing: Data) -> Data:
    if thing.pop("fresh", False):
        for step in thing.get("on fail", ()):
            step.setdefault("if", "target is not put-off by item")
    return thing
