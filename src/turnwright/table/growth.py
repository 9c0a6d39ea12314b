"""What the next encounter file changes about a member of the party who carries over.

A file is compared with what the files before it said, not with the member as it stands. So a
level gained on paper comes in, while a potion that every file lists is not drunk twice.
"""

from typing import Any

from turnwright.encounters.sheets.reading import SHEET
from turnwright.language.files.document import from_data, slug
from turnwright.model.rules import MAX_HP
from turnwright.model.sheets import PARTY
from turnwright.model.state import Creature, State

Data = dict[str, Any]
# By id: the `sheet`, `things`, `counts` and `resources` that the files have given a member.
Written = dict[str, dict[str, Data]]


def written(s: State, before: Written | None = None) -> Written:
    """What an encounter that has not been run says of its party, over what was said before."""
    found = dict(before or {})
    for c in s.creatures:
        if c.sheet.side == PARTY:
            own = [s.things[item] for item in c.things if s.things[item].spec not in s.rules.innate]
            said: dict[str, Data] = {
                "sheet": sheet_keys(s, c),
                "things": {t.spec.name: t.spec.written() or {} for t in own},
                "counts": {t.spec.name: t.count for t in own},
                "resources": c.resources,
            }
            earlier = found.get(c.sheet.id, {})
            found[c.sheet.id] = {part: earlier.get(part, {}) | said[part] for part in said}
    return found


def sheet_keys(s: State, c: Creature) -> Data:
    """Its sheet's keys in one spelling: each stat by its own name, and each list as a list."""
    data = {slug(key): value for key, value in c.sheet.written().items()}
    named = s.rules.stat_named
    stated = sorted(c.sheet.stated - c.sheet.worked_out)
    stats = {named[name].name: c.sheet.stats[named[name].index] for name in stated}
    keys = {key: value for key, value in data.items() if key not in named and key != "stats"}
    for key, value in keys.items():
        if SHEET[key][0] in ("words", "skills") and not isinstance(value, dict):
            keys[key] = [word.text() for word in from_data(value, key).words()]
    return keys | stats


def grown_sheet(s: State, member: Creature, old: State, was: Data, now: Data) -> Data:
    """The member's sheet, with what the file has changed. Its hit points are never lowered."""
    keys: Data = _revised(sheet_keys(old, member), was, now)
    most = s.rules.stats[MAX_HP].name
    if "class" in now and now["class"] != was.get("class"):
        keys["class"] = now["class"]  # Merged, one class and the next would make two.
    return keys | ({most: max(keys[most], member.sheet.stats[MAX_HP])} if most in keys else {})


def _revised(played: Any, was: Any, now: Any) -> Any:
    if now == was:
        return played
    if isinstance(played, dict) and isinstance(now, dict):
        was = was if isinstance(was, dict) else {}
        changed = (key for key in now if now[key] != was.get(key))
        return played | {key: _revised(played.get(key), was.get(key), now[key]) for key in changed}
    if isinstance(played, list) and isinstance(now, list):
        was = was if isinstance(was, list) else []
        kept = [each for each in played if each in now or each not in was]
        return kept + [each for each in now if each not in was and each not in kept]
    return now


def raised(has: int, was: int, now: int) -> int:
    """What is left, and as many more as the file has added, unless they were gained in play."""
    return max(has, min(has + now - was, now))
