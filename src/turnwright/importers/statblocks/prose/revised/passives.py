"""Traits that work by themselves: edges that a creature has, and auras."""

from turnwright.importers.statblocks.block import Data
from turnwright.importers.statblocks.prose.phrases import pattern, sentences
from turnwright.importers.statblocks.prose.revised.actions import read_action, read_plain

_ALWAYS = {"passive": "always", "while": "carried"}
_STATES = {
    "bloodied": "self.hp * 2 <= self.max-hp",
    "in sunlight": "self is in-sunlight",
    "in bright light": "self is in-bright-light",
    "in dim light or darkness": "self is not in-bright-light",
    "underwater": "self is in-water",
}
_WHILE = rf"while (?:it is |<me> is )?({'|'.join(_STATES)}|<condition>)"
_STEADY = (
    r"<me> has advantage on saving throws(?: it makes)? (?:to avoid or end|against) the"
    r" (<condition>(?:,? (?:and |or )?<condition>)*) conditions?"
)
_AWAKE = r",? (?:unless <me> has|while it doesn't have) the incapacitated condition"
_EACH_TURN = r"at the (start|end) of each of (?:<me>'s|its) turns, (.+)"
_BURNS = r"\. Creatures and flammable objects in the emanation start burning$"


def read_passive(text: str) -> Data | None:
    text = ". ".join(sentences(text))
    if modifiers := _standing(text):
        return _ALWAYS | {"modifiers": modifiers}
    text, awake = pattern(_AWAKE).subn("", text)
    keys = _aura(text)
    return keys and keys | ({"unless-self": ["incapacitated"]} if awake else {})


def _standing(text: str) -> list[Data]:
    """The modifiers of a trait that says what its creature has, always or at times."""
    if steady := pattern(_STEADY).fullmatch(text):
        named = ", ".join(f'"{x.lower()}"' for x in pattern("<condition>").findall(steady[1]))
        return [{"roll": "save", "if": f"threatens([{named}])", "give": "advantage"}]
    when = pattern(f"^{_WHILE}, | {_WHILE}$").search(text)
    keys = read_plain(text.replace(when[0], "") if when else text)
    steps = keys["each target"] if keys and keys.get("on-self") else []
    if any("modifiers" not in x or x.keys() & {"until", "for"} for x in steps):
        return []
    state = (when[1] or when[2]).lower() if when else ""
    test = state and _STATES.get(state, f"self is {state}")
    return [
        x | ({"if": " and ".join(filter(None, [test, x.get("if")]))} if test else {})
        for step in steps
        for x in step["modifiers"]
    ]


def _aura(text: str) -> Data | None:
    text, dies = pattern(r"^<me> explodes when it dies\. ").subn("", text)
    if aura := pattern(r"<me> emanates an aura in a (<n><ft> emanation)\. ").match(text):
        text = text[aura.end() :].replace("the aura", f"a {aura[1]}", 1)
    text, burns = pattern(_BURNS).subn(", and it starts burning", text)
    if turn := pattern(_EACH_TURN).fullmatch(text):
        keys = read_plain(turn[2]) or {}
        if not keys.get("area", "").endswith("aura"):
            return None
        work = {"for each": "creature", "do": [{"do": "work-passively", "item": "cause"}]}
        on = f"turn-{turn[1].lower()} by self"
        return _ALWAYS | keys | {"triggers": [{"on": on, "when": "self is standing", "do": [work]}]}
    keys, unread = read_action(text) or ({}, [])
    if dies and "area" in keys:
        keys["passive"] = "on death"
    return keys if "passive" in keys and not unread and not burns else None
