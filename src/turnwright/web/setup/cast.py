"""Adding, numbering and removing a draft's creatures, and mending whatever names them."""

import re
from collections.abc import Collection
from copy import deepcopy

from turnwright.encounters.blocks.stock import kind_of
from turnwright.encounters.creatures import RESERVED
from turnwright.language.files import limits
from turnwright.language.files.document import slug
from turnwright.language.files.spelling import bare
from turnwright.web.errors import Denied
from turnwright.web.setup.draft import Data, Draft, listed, mapping, take_out


def id_for(name: str) -> str:
    made = "-".join(re.findall(r"[^\W_]+", slug(name)))[: limits.NAME_LENGTH - 8].strip("-")
    return "creature" if not made else f"the-{made}" if made in RESERVED else made


def count_of(entry: Data) -> int:
    count = str(entry.get("count", 1))
    return min(int(count), limits.CREATURES) if count.isdecimal() else 1


def numbered(stem: str, taken: Collection[str], count: int = 1) -> list[str]:
    """The ids that a `count` would give."""
    joint = "-" if stem[-1].isdigit() else ""
    ids = (f"{stem}{joint}{n}" for n in range(1, len(taken) + count + 1))
    return [name for name in ids if name not in taken][:count]


def members(draft: Draft) -> dict[str, list[str]]:
    """By entry, the ids of those that it makes."""
    found: dict[str, list[str]] = {}
    taken: set[str] = set()
    for _, name, entry in draft.cast():
        found[name] = [name] if count_of(entry) < 2 else numbered(name, taken, count_of(entry))
        taken.update(found[name])
    return found


def _references(draft: Draft) -> list[tuple[Data, str]]:
    """Each list that names creatures, by what holds it and its key."""
    areas = mapping(draft.encounter.get("areas")).values()
    held = [(draft.encounter, "order"), *((mapping(area), "creatures") for area in areas)]
    held += [(entry, "next-to") for _, _, entry in draft.cast()]
    return [(holder, key) for holder, key in held if holder.get(key) is not None]


def respell_references(draft: Draft) -> None:
    """A file can name a creature as the log does. From now on its id stands there."""
    made = members(draft)
    ids = {bare(str(entry["name"])): name for _, name, entry in draft.cast() if "name" in entry}
    ids |= {bare(each): each for name in made for each in (name, *made[name])}
    for holder, key in _references(draft):
        holder[key] = [ids.get(bare(str(word)), slug(str(word))) for word in listed(holder[key])]


def redirect(draft: Draft, changes: dict[str, list[str]]) -> None:
    """Whatever named one of these names the others in its place, or nobody."""
    for holder, key in _references(draft):
        words = (new for word in listed(holder[key]) for new in changes.get(str(word), [str(word)]))
        holder[key] = list(dict.fromkeys(words))
        if not holder[key]:
            del holder[key]


def replace(draft: Draft, name: str, entries: Data) -> None:
    """Put these entries in the place of that one."""
    section = next(section for section, each, _ in draft.cast() if each == name)
    made = members(draft)[name]
    old = draft.encounter[section]
    draft.encounter[section] = {
        key: entry for x in old for key, entry in (entries if x == name else {x: old[x]}).items()
    }
    new = [each for key in entries for each in members(draft)[key]]
    changes = {each: new[n : n + 1] for n, each in enumerate(made)} | {name: list(entries)}
    redirect(draft, changes)
    if (warnings := draft.warnings.pop(name, None)) is not None:
        draft.warnings |= dict.fromkeys(entries, warnings)
    if name in draft.added:
        draft.added = [each for each in draft.added if each != name] + list(entries)
    if (at := draft.aside.squares.pop(name, None)) and entries:
        draft.aside.squares[next(iter(entries))] = at
    initiative = mapping(draft.encounter.get("initiative"))
    if initiative.get(name) == "shared" and entries:
        draft.encounter["initiative"] = {
            kind_of(new[0]) if key == name else key: value for key, value in initiative.items()
        }


def remove(draft: Draft, name: str) -> None:
    sides = {str(entry.get("side")) for _, each, entry in draft.cast() if each == name}
    replace(draft, name, {})
    left = [each for made in members(draft).values() for each in made]
    sides -= {"party", *(str(entry.get("side", "foes")) for _, _, entry in draft.cast())}
    sides |= set() if any("side" not in entry for _, _, entry in draft.cast()) else {"foes"}
    sides -= {str(entry.get("side")) for _, _, entry in draft.cast()}
    lone = {kind_of(name)} if sum(kind_of(each) == kind_of(name) for each in left) < 2 else set()
    for band in sides | lone:
        if mapping(draft.encounter.get("initiative")).get(band) == "shared":
            take_out(draft.encounter, ("initiative", band))


def _called(entry: Data, name: str) -> Data:
    """An entry with no name of its own is called by its id, number and all."""
    if "name" not in entry:
        return entry
    number = name.removeprefix(kind_of(name)).lstrip("-")
    return entry | {"name": f"{re.sub(r' [0-9]+$', '', str(entry['name']))} {number}"}


def follow_name(draft: Draft, name: str) -> str:
    """Give one who was added here the id that its name now gives. Returns its id."""
    entry = next((entry for _, each, entry in draft.cast() if each == name), {})
    wanted = re.sub(r"(?<=\D)-(\d+)$", r"\1", id_for(str(entry.get("name") or name)))
    if name not in draft.added or not entry or bare(wanted) == bare(name):
        return name
    taken = {x for each, made in members(draft).items() for x in (each, *made)}
    wanted = numbered(wanted, taken)[0] if wanted in taken else wanted
    replace(draft, name, {wanted: entry})
    return wanted


def make_room(draft: Draft, stem: str) -> tuple[str, bool]:
    """An id for one more of this kind, and whether it has a number. A lone Wolf becomes Wolf 1."""
    follow_name(draft, stem)
    entries = {name: entry for _, name, entry in draft.cast()}
    if len(entries) >= limits.CREATURES:
        raise Denied(409, "not-allowed", f"A game can have at most {limits.CREATURES} creatures.")
    taken = {*entries, *(each for made in members(draft).values() for each in made)}
    if stem not in taken and not any(kind_of(each) == stem for each in taken):
        return stem, False
    if stem in entries and count_of(lone := entries[stem]) < 2:
        (first,) = numbered(stem, taken)
        is_renamed = "name" in lone and id_for(str(lone["name"])) != stem
        replace(draft, stem, {first: lone if is_renamed else _called(lone, first)})
        taken.add(first)
    return numbered(stem, taken)[0], True


def add(draft: Draft, section: str, name: str, entry: Data, is_numbered: bool) -> None:
    """It comes last in a fixed order."""
    entries = draft.encounter[section] = mapping(draft.encounter.get(section))
    entries[name] = _called(entry, name) if is_numbered else entry
    if section == "creatures" and draft.encounter.get("order"):
        draft.encounter["order"] = [*listed(draft.encounter["order"]), name]


def copy(draft: Draft, section: str, name: str) -> str:
    name = follow_name(draft, name)
    entry = deepcopy(draft.encounter[section][name])
    warnings, follows = draft.warnings.get(name), name in draft.added
    entry = {key: value for key, value in entry.items() if key not in ("at", "count")}
    new, is_numbered = make_room(draft, kind_of(name) or name)
    add(draft, section, new, entry, is_numbered)
    draft.warnings |= {} if warnings is None else {new: warnings}
    draft.added += [new] if follows else []
    return new


def separate(draft: Draft, name: str, squares: Data) -> None:
    """Each of a group gets an entry of its own, and stays on its square."""
    entry = next(entry for _, each, entry in draft.cast() if each == name)
    if count_of(entry) > 1:
        one = {key: value for key, value in entry.items() if key not in ("at", "count")}
        entries = {each: _called(deepcopy(one), each) for each in members(draft)[name]}
        for each in entries.keys() & squares.keys():
            entries[each]["at"] = squares[each]
        replace(draft, name, entries)


def recount(draft: Draft, name: str, before: list[str]) -> None:
    """After a change of `count`, what named its members one by one names those that there are."""
    now = members(draft).get(name, [])
    if before and now and before != now:
        changes = {each: now[n : n + 1] for n, each in enumerate(before) if each != name}
        changes[before[-1]] = now[len(before) - 1 :] if before[-1] != name else [name]
        redirect(draft, changes)


def finished(draft: Draft) -> tuple[Draft, dict[str, str]]:
    """A copy in which those who were added here have the ids that their names now give.

    With it, by those ids, the ones that they have in the draft.
    """
    done = deepcopy(draft)
    former = {follow_name(done, name): name for _, name, _ in draft.cast()}
    return done, former
