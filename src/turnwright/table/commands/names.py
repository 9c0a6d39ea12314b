"""Finding what a word names, among the things that the speaker may know of."""

import re
from functools import cached_property

from turnwright.board.grid import square
from turnwright.encounters.creatures import creature_called, side_called
from turnwright.encounters.sources import Importer
from turnwright.engine import roster
from turnwright.engine.benefits import is_dormant
from turnwright.engine.things import can_afford
from turnwright.importers.maps.sites import site_called, spellings_of
from turnwright.language.files import units
from turnwright.language.files.document import Report, from_data, slug
from turnwright.language.files.mistakes import closest
from turnwright.language.files.spelling import bare
from turnwright.language.rules import Rulebook
from turnwright.language.rules.things import read_thing
from turnwright.model.sheets import ACTIVITY, AREA, KINDS, RIDER, WORKS, Spec
from turnwright.model.state import Creature, State
from turnwright.table.commands.words import Words, unknown
from turnwright.table.errors import Refused
from turnwright.table.seats import Seat
from turnwright.table.shelves import in_play

EVERYONE = ("all", "everyone")
TYPO = 80  # How alike two words must be for an unlisted one to count as a slip.


class GroupNamed(Exception):
    """A group stands where one creature was read, from this word to that."""

    def __init__(self, members: list[Creature], start: int, end: int) -> None:
        self.members, self.start, self.end = members, start, end


class Names:
    def __init__(
        self, book: Rulebook, s: State, seat: Seat, importer: Importer | None = None
    ) -> None:
        self.importer = importer or Importer(None)
        self.book = book
        self.s = s
        self.seat = seat
        self.takes_groups = False  # Only the narrator's commands do.
        self.is_for_group = False
        self.creatures = {c.sheet.id: c for c in s.creatures if seat.knows_of(s, c)}

    @cached_property
    def out_of_sight(self) -> list[Creature]:
        return [c for c in self.s.creatures if self.seat.remembers(self.s, c)]

    @cached_property
    def spellings(self) -> set[str]:
        """Each id, and each name as the log has it. The narrator knows those who have left too."""
        cast = (
            self.s.creatures[1:]
            if self.seat.is_narrator
            else [*self.creatures.values(), *self.out_of_sight]
        )
        return {bare(each) for c in cast for each in (c.sheet.id, c.sheet.name)}

    def suggested(self, *timings: int) -> list[str]:
        """The names of the actions that a mistyped one may have meant."""
        actions = in_play(self.book, self.s, self.seat, *timings)
        return [name for action in actions for name in (action.name, *action.aliases)]

    def find(self, name: str) -> Creature | None:
        return self.creatures.get(name) or creature_called(name, self.creatures.values())

    def recalled(self, name: str) -> Creature | None:
        """One that the seat has seen, and has lost sight of."""
        return None if self.find(slug(name)) else creature_called(slug(name), self.out_of_sight)

    def ahead(self, words: Words) -> bool:
        """Whether the next words name a creature."""
        grouped = words.peek() != "all" and words.span(self.groups)  # It can mean the whole map.
        return bool(words.span(self.spellings) or grouped)

    @cached_property
    def groups(self) -> dict[str, list[Creature]]:
        """By `bare` name: each side, those whose ids differ only by a number, and everyone."""
        found: dict[str, list[Creature]] = {}
        for c in self.creatures.values() if self.takes_groups else ():
            words = [] if c.sheet.is_object else [c.sheet.side, *EVERYONE]
            for word in {*map(bare, words), *_stems(c)} - self.spellings - {""}:
                found.setdefault(word, []).append(c)
        return found

    def group(self, words: Words, leave: int = 0) -> list[Creature]:
        """Those that the next words stand for, if they name a group. The words are then taken."""
        start, count = words.position, words.span(self.groups, leave)
        if not self.takes_groups or words.span(self.spellings, leave) > count or not words:
            return []
        name = bare(words.name("", count))
        members = self.groups.get(name) or self.groups.get(bare(side_called(self.s, name)), [])
        if not members or name in self.spellings:
            words.position = start
            return []
        return members

    def several(self, words: Words, offstage: bool = False, leave: int = 0) -> list[Creature]:
        """One creature, or a group's. With `offstage`, a count can still be waiting to come on."""
        if members := self.group(words, leave):
            return members
        if offstage and self.takes_groups and not words.span(self.spellings):
            waiting = [c for c in self.s.creatures if bare(words.peek()) in _stems(c) and c.hp]
            if waiting:
                words.position += 1
                return waiting
        return [self.creature(words, offstage, leave)]

    def split_group(self, words: Words, leave: int = 0) -> None:
        """Raises GroupNamed for one, so that the command is given again for each member."""
        start = words.position
        if members := self.group(words, leave):
            raise GroupNamed(members, start, words.position)

    def creature(self, words: Words, offstage: bool = False, leave: int = 0) -> Creature:
        """`leave` is how many words must follow the name."""
        self.split_group(words, leave)
        return self.called(words.name("a creature", words.span(self.spellings, leave)), offstage)

    def commanded(self, c: Creature) -> Creature:
        if not self.seat.commands(c.index):
            raise Refused("not-allowed", f"You do not play {c.sheet.name}.", "all.refusal")
        return c

    def called(self, name: str, offstage: bool = False) -> Creature:
        name = slug(name)
        found = self.find(name)
        if found is None and self.seat.is_narrator:
            found = creature_called(name, self.s.creatures[1:])
            if found is not None and not offstage:
                raise Refused("not-allowed", f"{found.sheet.name} is not here.", "all.refusal")
        if found is None and (lost := self.recalled(name)):
            raise Refused("unknown", f"{lost.sheet.name} is out of sight.", "all.sight")
        if found is None:
            sides = {c.sheet.side for c in self.creatures.values() if self.takes_groups}
            raise unknown(name, "creature", [*self.creatures, *sorted(sides - {""})])
        return found

    def thing(self, words: Words, who: int, slot: str) -> int:
        """The creature's own first, then what lies about, then anyone's: the rules will say no."""
        s, kind = self.s, {"ACTIVITY": ACTIVITY, "AREA": AREA}.get(slot)
        known = [
            (not thing.count, thing.owner != who, not thing.loose, thing.spec.kind != kind, item)
            for item, thing in enumerate(s.things)
            if item
            and thing.spec.kind != RIDER
            and (thing.spec.kind == kind if kind else thing.spec.kind not in (ACTIVITY, AREA))
            and (thing.owner == 0 or self.seat.reads(s, s.creatures[thing.owner]))
            and self.seat.notices(s, thing)
        ]
        listed = {s.things[rank[-1]].spec.name for rank in known}
        powers = self.powers_of_things(who)
        name = words.among(f"the name of the {slot.lower().removesuffix('s')}", {*listed, *powers})
        matches = [rank for rank in known if s.things[rank[-1]].spec.name == name]
        if name in powers and all(rank[0] or rank[1] for rank in matches):
            return self.power_called(who, powers[name])
        if matches:
            return min(matches)[-1]
        near = [
            s.things[r[-1]].spec.name for r in known if not r[0] and (kind or not (r[1] and r[2]))
        ]
        what = KINDS[kind] if kind else slot.lower().removesuffix("s")
        if slot in ("SPELL", "WEAPON") and not closest(name, near, TYPO):
            alike = {t.spec.name for t in s.things[1:] if KINDS[t.spec.kind] == what}
            near = [each for each in near if each in alike] or near
        if kind is None or closest(name, near, TYPO) or (kind == AREA and near):
            raise unknown(name, what, near if kind != AREA or self.seat.is_narrator else [])
        return self.make_up(name, kind, words)

    def powers_of_things(self, who: int) -> dict[str, list[Spec]]:
        """What the creature's things can give it. A spell goes by its plain name too."""
        found: dict[str, list[Spec]] = {}
        for item in self.s.creatures[who].things:
            for power in self.s.things[item].spec.powers:
                for name in {power.name, power.base}:
                    found.setdefault(name, []).append(power)
        return found

    def power_called(self, who: int, specs: list[Spec]) -> int:
        s, c, names = self.s, self.s.creatures[who], [spec.name for spec in specs]
        if ready := [item for item in c.things if s.things[item].spec.name in names]:
            return max(ready, key=lambda item: can_afford(s, c, item))
        item = next(item for item in c.things if specs[0] in s.things[item].spec.powers)
        giver = s.things[item].spec
        need = "attuned to" if is_dormant(s, item, who) else WORKS[giver.works]
        raise Refused("not-allowed", f"{giver.name} must be {need} first.", "all.refusal")

    def make_up(self, name: str, kind: int, words: Words) -> int:
        """A place, or a task of a stated length, that the encounter did not foresee."""
        data = {}
        if kind == ACTIVITY:
            ahead = Words(words.line, words.words[words.position :])
            if not ahead.accept("for"):
                hint = "List it under activities, or say how long it takes: for 10 min."
                raise Refused("unknown", f'There is no activity "{name}". {hint}')
            data["takes"] = f"{self.time(ahead)} s"
        if not re.fullmatch(r"\w[\w'-]{0,79}", name):
            raise unknown(name, KINDS[kind], [])
        spec = read_thing(self.book, Report(), name, kind, from_data(data, "command"))
        return roster.add_thing(self.s, spec, 0)

    @cached_property
    def site_spellings(self) -> set[str]:
        sites = self.s.grid and self.s.grid.sites
        own = {each for site in (sites.all if sites else []) for each in spellings_of(site)}
        return own | {f"the{each}" for each in own}

    def is_square(self, words: Words) -> bool:
        """Whether the next words name a square, or a zone of the map and no creature."""
        if words.kind() == "square":
            return True
        return words.span(self.site_spellings) > words.span(self.spellings)

    def square(self, words: Words) -> int:
        sites = self.s.grid and self.s.grid.sites
        if sites and words.kind() != "square":
            known = [site.word for site in sites.all]
            if not self.is_square(words) and (not words or self.ahead(words)):
                words.fail(f"a zone such as {known[0]}")
            name = words.name("a zone", words.span(self.site_spellings))
            found = site_called(sites, name)
            found = site_called(sites, name.removeprefix("the-")) if found is None else found
            if found is None:
                raise unknown(name, "zone", known)
            return found
        if words.kind() != "square":
            words.fail("a square such as 4,2")
        raw = words.take("a square").value
        grid = self.s.grid
        if grid is None:
            message = 'There is no map. Name a creature instead, or move "away".'
            raise Refused("not-allowed", message, "all.nomap")
        x, y = (int(part) if len(part) < 12 else -1 for part in raw.split(","))
        if not (0 <= x < grid.width and 0 <= y < grid.height):
            message = f"{raw} is off the map, which runs to {grid.width - 1},{grid.height - 1}."
            if sites:
                message = f"This map has no squares. Name a zone, such as {sites.word(0)}."
            raise Refused("out-of-range", message, "all.grid")
        if not self.seat.has_seen(self.s, square(x, y)):
            raise Refused("not-allowed", f"Nobody on your side has seen {x},{y}.", "all.sight")
        return square(x, y)

    def stat(self, words: Words) -> str:
        name, named = words.name("a stat"), self.s.rules.stat_named
        if name not in named:
            raise unknown(name, "stat", named)
        return named[name].name

    def skill(self, words: Words) -> str:
        """The list of skills is open, so only what looks like a slip is refused."""
        if not re.fullmatch(r"[^\W\d][\w'-]*", words.peek()) or words.peek() == "mark":
            words.fail("a skill")
        own = (c.sheet.skills for c in self.creatures.values() if self.seat.shares(c))
        known = set(self.s.rules.skills).union(*own)
        name = words.among("a skill", known)
        if name not in known and closest(name, [*known, *self.creatures], TYPO):
            raise unknown(name, "skill", [*known, *self.creatures])
        return name

    def damage_type(self, words: Words) -> str:
        """Any word will do in a game that lists none."""
        if not words.peek()[:1].isalpha():
            words.fail("a damage type")
        known = self.book.damage_types
        name = words.among("a damage type", known)
        if known and name not in known:
            raise unknown(name, "damage type", known)
        return name

    def time(self, words: Words) -> int:
        return self._measure(words, "a time such as 10 min", False)

    def distance(self, words: Words) -> int:
        return self._measure(words, "a distance such as 30 ft or 1 mile", True)

    def _measure(self, words: Words, what: str, in_feet: bool) -> int:
        for count in (6, 5, 4, 3, 2, 1):
            text = " ".join(w.value for w in words.words[words.position : words.position + count])
            value = units.feet(text) if in_feet else units.seconds(text, self.s.rules.round_seconds)
            if value is not None:
                words.position = min(len(words.words), words.position + count)
                return value
        words.fail(what)


def _stems(c: Creature) -> list[str]:
    """For goblin2, goblin and goblins."""
    numbered = re.fullmatch(r"(.+?)-?\d+", c.sheet.id)
    return [bare(numbered[1]), bare(f"{numbered[1]}s")] if numbered else []
