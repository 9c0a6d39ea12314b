"""What a creature's class, race and features give it. What it says of itself wins."""

from collections.abc import Iterator

from turnwright.encounters.characters.plans import (
    CHARACTER,
    THINGS,
    Plan,
    amount_of,
    make_plan,
    names_in,
    plain_keys,
    read_gift,
)
from turnwright.encounters.characters.scores import racial_points
from turnwright.engine import roster
from turnwright.engine.stats import value_for
from turnwright.language.files import limits
from turnwright.language.files.document import WHOLE, Fields, Node, from_data, slug
from turnwright.language.rules import Rulebook
from turnwright.language.rules.expressions import Scope
from turnwright.language.syntax import characters as keys
from turnwright.language.syntax import vocabulary as v
from turnwright.model.records import Tally
from turnwright.model.rules import AT_LONG_REST, MAX_HP, NEVER, RESTS, Stat
from turnwright.model.sheets import RIDER, Sheet, Spec
from turnwright.model.state import State, Thing

LISTS = [key for key, (kind, _) in keys.GIVES.items() if kind == "words"]


def value_of(book: Rulebook, s: State, who: int, node: Node, want: str = v.NUMBER) -> int:
    if WHOLE.fullmatch(node.text()):
        return node.number()
    parts = book.parts
    expr = Scope(book, node).compile(want)
    book.parts = parts  # The rule set outlives the creature.
    return max(-limits.NUMBER, min(value_for(s, s.blank, who, expr), limits.NUMBER))


class Gifts:
    """For one creature's own keys. Its numbers are worked out on `sheet`, as that stands."""

    def __init__(self, book: Rulebook, own: Fields, sheet: Sheet) -> None:
        self.book, self.own, self.sheet = book, own, sheet
        self.without = {*own.names("without"), *map(self.feature, own.names("without"))}
        said = Fields({key: n for key, n in own.items() if key not in book.rules.stat_named})
        is_character = any(key in said for key in CHARACTER)
        if is_character and "features" in own:
            said["features"] = own["features"].like([*map(self.feature, own.names("features"))])
        self.plan = make_plan(book.classes, book.races, said) if is_character else Plan()
        if is_character:
            book.need(from_data(plain_keys(self.plan), ""))
        self.all = list(self.plan.gifts)
        self.alone: State | None = None
        seen: set[str] = set()
        waiting = self.words("features") + own.words("features")
        for word in waiting:
            feature = book.rules.features.get(slug(word.text()))
            if feature is not None and feature.name not in seen:
                seen.add(feature.name)
                if given := book.sections["features"][feature.name].get("gives"):
                    self.all.append(read_gift(given))
                    waiting += self.kept(self.all[-1].words("features"))

    def feature(self, name: str) -> str:
        """Its proper name, if this is another."""
        features = self.book.rules.features
        return features[name].name if name in features else name

    def kept(self, words: list[Node]) -> list[Node]:
        return [word for word in words if slug(word.text()) not in self.without]

    def words(self, key: str) -> list[Node]:
        return self.kept([word for gift in self.all for word in gift.words(key)])

    def names(self) -> set[str]:
        """All that it could be `without`."""
        named = (
            names_in(Fields(row), key)
            for row in (*plain_keys(self.plan), *self.all)
            for key in (*LISTS, *THINGS)
        )
        return {slug(word.text()) for words in named for word in words}

    def lists(self) -> Fields:
        """The words that are given, as a creature's keys."""
        found = Fields(("size", gift["size"]) for gift in self.all if "size" in gift)
        for key in LISTS:
            if words := {slug(word.text()): word for word in self.words(key)}:
                found[key] = next(iter(words.values())).like(list(words.values()))
        return found

    def value(self, node: Node, want: str = v.NUMBER) -> int:
        if self.alone is None:
            self.alone = State(self.book.rules, Tally(self.book.rules))
            self.alone.options = dict(self.book.rules.options)
            populate(self.book, self.alone, self.sheet)
        return value_of(self.book, self.alone, 1, node, want)

    def entries(self, key: str) -> Iterator[tuple[str, Node]]:
        for gift in self.all:
            yield from (each for each in gift.by_key(key).items() if each[0] not in self.without)

    def highest(self, key: str) -> dict[str, int]:
        found: dict[str, int] = {}
        for name, node in self.entries(key):
            found[name] = max(found.get(name, 0), amount_of(node, self.value))
        return found

    def stat(self, name: str, node: Node) -> Stat:
        named = self.book.rules.stat_named
        return named[node.label.like(name).choice(named, "stat")]

    def give_stats(self) -> None:
        sheet, named, plan = self.sheet, self.book.rules.stat_named, self.plan
        stated, settled = set(sheet.stated), set()

        def put(stat: Stat, value: int) -> None:
            if stat.name not in stated:
                sheet.stats[stat.index] = value
                sheet.stated.add(stat.name)
                sheet.worked_out.add(stat.name)

        for name, value in plan.stats.items():
            put(self.stat(name, self.own["class"]), value)
        for name, points in ({} if plan.levels else racial_points(plan.race, [])).items():
            stat = self.stat(name, self.own["race"])
            put(stat, stat.default + points)
        given = [(self.stat(name, n), n, False) for name, n in self.entries("stats")]
        given += [(named[name], n, True) for name, n in self.entries("raises") if name in named]
        # Hit points hang on the other stats, so they come last.
        for stat, node, adds in sorted(given, key=lambda each: each[0].index == MAX_HP):
            value, had = amount_of(node, self.value), sheet.stats[stat.index]
            if adds and stat.derived is not None:
                hint = f"Use a modifier: {{stat: {stat.name}, add: 1}}."
                node.label.fail(f'"{stat.name}" is worked out in play, so cannot be raised', hint)
            put(stat, had + value if adds else max(had, value) if stat in settled else value)
            settled.add(stat)

    def give_resources(self) -> None:
        sheet, most = self.sheet, self.highest("resources")
        for name, node in self.entries("raises"):
            if name not in self.book.rules.stat_named:
                most[name] = most.get(name, 0) + amount_of(node, self.value)
        sheet.most = {name: amount for name, amount in most.items() if amount > 0}
        sheet.stocked = list(sheet.most)
        sheet.regains = {name: n for name, n in self.highest("regains").items() if n > 0}
        for name, node in self.entries("restored-by"):
            rest, other = RESTS[node.choice(RESTS, "rest")], sheet.restored_by.get(name, NEVER)
            sheet.restored_by[name] = min({rest, other} - {NEVER}, default=NEVER)
        sheet.restored_by = dict.fromkeys(sheet.most, AT_LONG_REST) | sheet.restored_by

    def distances(self, key: str) -> Fields:
        """The speeds or senses that are given, under the creature's own, as that key."""
        places = dict(self.entries(key))
        given = {name: places[name].like(n) for name, n in self.highest(key).items() if n > 0}
        whole = given | self.own.by_key(key)
        return Fields({key: next(iter(given.values())).like(whole)} if given else {})


def populate(book: Rulebook, s: State, sheet: Sheet) -> None:
    """The narrator, the creature, and the thing that is nothing: all that an expression needs."""
    nobody, nothing = Sheet(""), Spec("nothing", RIDER)
    nobody.stats = [stat.default for stat in book.rules.stats]
    nothing.values = [declared.default for declared in book.properties.values()]
    roster.add_creature(s, nobody)
    roster.add_creature(s, sheet)
    s.things.append(Thing(nothing, 0))
