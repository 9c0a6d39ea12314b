"""Reading a whole encounter into the state that a game starts from."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from turnwright.board.grid import Grid
from turnwright.encounters.bestiary import stock_bestiary
from turnwright.encounters.creatures import creature_called, side_called
from turnwright.encounters.foresight import foresee
from turnwright.encounters.recruiting import Recruiter
from turnwright.encounters.sheets.reading import read_sheet
from turnwright.encounters.sources import Importer
from turnwright.engine import occupancy, roster
from turnwright.engine.schedules import entries, meeting, phases
from turnwright.engine.schedules.order import stem_of
from turnwright.engine.steps.definition import Keys
from turnwright.importers.maps import (
    MAP,
    MAP_LIMIT,
    MapError,
    MapFile,
    check_rows_survived,
    furnish,
    grid_from_data,
    picture_type,
    read_drawn,
    read_map,
    read_sites,
)
from turnwright.language.files import limits
from turnwright.language.files.document import (
    TRUTHS,
    Fields,
    Node,
    Report,
    from_data,
    read_bundled,
    read_yaml,
    slug,
)
from turnwright.language.files.memory import remember
from turnwright.language.files.mistakes import InvalidFile, Mistake, suggest
from turnwright.language.files.parcels import encounter_in, unzipped
from turnwright.language.files.spelling import meant
from turnwright.language.files.text import decode, read_bytes
from turnwright.language.rules import Rulebook, bundled_rules, compile_rules, find_layers
from turnwright.language.rules.layering.layers import is_file
from turnwright.language.rules.layering.mentions import Mentions
from turnwright.language.rules.layering.shelves import Shelved, shelves_of
from turnwright.language.rules.things import read_seconds, read_thing
from turnwright.language.syntax.keys import choices
from turnwright.model.fog import UNEXPLORED
from turnwright.model.records import Tally
from turnwright.model.sheets import ACTIVITY, AREA, ITEM, PARTY, RIDER
from turnwright.model.state import Creature, Entry, State, Thing

EXAMPLES = Path(__file__).parents[1] / "examples"
NEW_ENCOUNTER = "To play by a rule set, name it in one: turnwright new encounter --rules NAME"
ENCOUNTER: Keys = {
    "title": ("text", "Its name."),
    "text": ("text", "What the narrator is told at the start."),
    "tips": ("text", "Commands to try, which only the narrator's terminal shows."),
    "rules": ("rules", "A bundled rule set, a path, or house rules written in place."),
    "options": ("map:scalar", "The rule set's options."),
    "map": ("map", "Rows of text; `rows` or a `file`, with what lies on them; or `zones`."),
    "light": ("bright|dim|dark", "In the dark, only lights and senses give sight."),
    "fog": ("flag", "False shows players the whole map, and lets bots know where everyone is."),
    "order": ("words", "The order, if it is not to be rolled."),
    "initiative": (
        "map:initiative",
        "`shared` for a side or a `count`; for any other name, its count.",
    ),
    "start": ("fight|between|phases", "How play opens. With `between`, no fight is on yet."),
    "clock": ("time", "The time on the clock at the start."),
    "creatures": ("map:creature", "The creatures, by id."),
    "objects": ("map:creature", "Objects with hit points."),
    "items": ("map:thing", "Things that lie unattended."),
    "activities": ("map:thing", "Long activities, with what each `takes`."),
    "areas": ("map:thing", "Places to explore. The party starts in the first."),
    "countdowns": ("map:number", "Phases until an event."),
}


@dataclass
class Encounter:
    """An encounter, read and checked. `state` has not been run, and has not been seeded."""

    book: Rulebook
    state: State
    title: str
    text: str
    map: MapFile | None
    warnings: list[Mistake]
    name: str = ""  # Its file's, without the ending.
    tips: str = ""


def bundled_examples() -> dict[str, Path]:
    return {path.stem: path for path in sorted(EXAMPLES.glob("*.yaml"))}


def find_encounter(name: str | Path) -> Path:
    """The file that a path, or the name of a bundled example, stands for."""
    if is_file(path := Path(name)):
        return path
    examples = bundled_examples()
    if slug(str(name)).removesuffix(".yaml") in examples:
        return examples[slug(str(name)).removesuffix(".yaml")]
    cause = "there is no such file, and no bundled example of that name"
    known = [*examples, *_files_like(path)]
    hint = NEW_ENCOUNTER if slug(str(name)) in bundled_rules() else suggest(str(name), known)
    raise InvalidFile(Mistake(str(name), 1, 1, cause, hint))


def _files_like(path: Path) -> list[str]:
    """The file that was meant, if its ending was left off or mistyped."""
    others = (path.parent / f"{path.stem}{ending}" for ending in (".yaml", ".yml", ".zip"))
    return [str(each) for each in others if is_file(each)]


def load_encounter(name: str | Path, manual: bool = False) -> Encounter:
    path = find_encounter(name)
    data = read_bytes(path, MAP_LIMIT if path.suffix.lower() == ".zip" else limits.FILE_BYTES)
    if path.suffix.lower() == ".zip":  # As the browser's set-up writes it.
        return read_encounter(encounter_in(unzipped(data, str(path)), str(path)), None, manual)
    if data.startswith(b"SQLite format 3"):
        hint = f"Go on with it by: turnwright resume {path}"
        raise InvalidFile(Mistake(str(path), 1, 1, "this is a save, not an encounter", hint))
    read = read_bundled if path.parent == EXAMPLES else read_yaml
    return read_encounter(read(decode(data, str(path)), str(path)), path.parent, manual)


def may_be_encounter(node: Node) -> bool:
    """Whether it has either of the keys that every encounter needs."""
    return not {"rules", "creatures"}.isdisjoint(node.by_key())


def read_encounter(
    source: Node | dict[str, Any], folder: Path | None, manual: bool = False
) -> Encounter:
    """With no folder, the encounter can name no file: use that for text from someone else."""
    node = source if isinstance(source, Node) else from_data(source, "encounter")
    report = Report()
    if not may_be_encounter(node):
        node.fail('this is not an encounter: it has no "rules" or "creatures"', NEW_ENCOUNTER)
    check_rows_survived(node)
    fields = node.fields(ENCOUNTER, "an encounter", report)
    for key in ("rules", "creatures"):
        if key not in fields:
            report.add(node.mistake(f'an encounter needs "{key}"', ENCOUNTER[key][1]))
            report.close()
    files, said = Importer(folder), Mentions()
    while True:
        try:
            layers = find_layers(fields["rules"], folder)
            book = compile_rules(layers, foresee(said, shelves_of(layers), fields, files))
            stock_bestiary(book)
        except InvalidFile as error:
            raise InvalidFile(*report.mistakes, *error.mistakes) from None
        try:
            own = Report()
            own.add(*report.mistakes)
            encounter = _Reader(book, own, fields, files, manual).read(node)
        except Shelved as shelved:
            said.add(shelved.mentions.words, shelved.mentions.names)
        else:
            remember()
            return encounter


def read_scene(book: Rulebook, node: Node, folder: Path | None, manual: bool) -> Encounter:
    """An encounter for a game that is under way, and so by that game's rules and on its clock."""
    report = Report()
    check_rows_survived(node)
    fields = node.fields(ENCOUNTER, "an encounter", report)
    book.need(node)
    rules = fields.get("rules")
    named = Path(rules.value).stem if rules and isinstance(rules.value, str) else None
    is_foreign = rules is not None and named not in {layer.stem for layer in book.layers}
    if rules is not None and is_foreign:
        if named in bundled_rules():
            rules.fail(f"that place is for {named}, and this game is {book.rules.title}")
        report.warn(rules, "the game goes on by its own rules, not by that file's")
    if "clock" in fields:
        report.warn(fields["clock"], "the game goes on by its own clock, not by that file's")
    return _Reader(book, report, fields, Importer(folder), manual, has_party=True).read(node)


def read_option(book: Rulebook, name: str, node: Node) -> int:
    """A switch is true or false. A number can be too, as 1 or 0."""
    if isinstance(book.rules.options[name], bool):
        return node.flag()
    return int(node.flag()) if node.text().lower() in TRUTHS else node.number()


def set_light(s: State, node: Node) -> None:
    light = node.choice(["bright", "dim", "dark"], "light")
    s.dark, s.dim, s.dirty = light == "dark", light == "dim", True


def new_state(book: Rulebook) -> State:
    """A state with only the narrator, and the thing that is nothing."""
    s, report = State(book.rules, Tally(book.rules)), Report()
    name = {"name": from_data("The narrator", "")}
    roster.add_creature(s, read_sheet(book, report, "gm", name, [], True))
    s.things.append(Thing(read_thing(book, report, "nothing", RIDER, from_data(None, "")), 0))
    s.things[0].count = 0
    s.options = dict(book.rules.options)
    return s


class _Reader:
    def __init__(
        self,
        book: Rulebook,
        report: Report,
        fields: Fields,
        files: Importer,
        manual: bool,
        has_party: bool = False,
    ) -> None:
        self.has_party = has_party  # One is on its way, so the file needs nobody.
        self.book, self.report, self.fields, self.files = book, report, fields, files
        self.s = new_state(book)
        self.s.creatures[0].manual = manual
        self.recruiter = Recruiter(book, report, self.s, files, manual)
        self.map: MapFile | None = None
        self.groups: dict[str, list[Creature]] = {}

    def read(self, node: Node) -> Encounter:
        fields, report = self.fields, self.report
        if "map" in fields:
            with report.catching():
                self.read_map(fields["map"])
            if self.s.grid is None:
                report.close()  # Every square would be reported too.
        for read in (self.read_settings, self.read_creatures, self.read_things):
            with report.catching():
                read()
        self.recruiter.vet(with_rules=True)
        report.close()
        for read in (self.read_initiative, self.read_order, self.read_start):
            with report.catching():
                read()
        report.close()
        title = fields["title"].text() if "title" in fields else Path(node.source.name).stem
        text = fields["text"].text() if "text" in fields else ""
        text = f"{text} {self.s.things[self.s.area].spec.text}".strip()
        name = slug(Path(node.source.name).stem) if Path(node.source.name).suffix else ""
        tips = " ".join(fields["tips"].text().split()) if "tips" in fields else ""
        return Encounter(self.book, self.s, title, text, self.map, report.warnings, name, tips)

    def named(self, key: str) -> dict[str, Node]:
        return self.fields.named(key, self.report)

    def read_map(self, node: Node) -> None:
        if not isinstance(node.value, dict):
            self.s.grid = read_drawn(node)
            return
        given = node.fields([*MAP, "data"], '"map"', self.report)
        sources = [given[key] for key in ("rows", "file", "data", "zones") if key in given]
        if len(sources) != 1:
            place = sources[1].label if sources else node
            place.fail('"map" needs a "file", "rows" or "zones", and only one of them')
        if "data" in given:
            grid = self.read_map_data(given["data"])
        elif "zones" in given:
            grid = read_sites(given["zones"], self.report)
        elif "rows" in given:
            grid = read_drawn(given["rows"])
        else:
            self.map = read_map(*self.files.content(given["file"], MAP_LIMIT))
            grid, self.s.dark = self.map.grid, self.map.dark
            for warning in self.map.warnings:
                self.report.warn(node.label, warning)
        if grid.sites is not None and len(given) > 1:
            extra = next(key for key in given if given[key] is not sources[0])
            hint = "It is for squares or hexes."
            given[extra].label.fail(f'a map of zones cannot have "{extra}"', hint)
        self.s.grid = furnish(grid, given, self.report) if len(given) > 1 else grid
        if "picture" in given:
            picture, _ = self.files.content(given["picture"], MAP_LIMIT)
            kind = picture_type(picture) or given["picture"].fail("this is no PNG, JPEG or WebP")
            self.map = MapFile(self.s.grid, picture, kind)

    def read_map_data(self, node: Node) -> Grid:
        try:
            return grid_from_data(node.plain())
        except (MapError, ValueError) as error:
            node.fail(f"this is not a map's data: {error}")

    def read_settings(self) -> None:
        s, fields = self.s, self.fields
        for name, node in self.named("options").items():
            with self.report.catching():
                name = node.label.like(name).choice(s.options, "option")
                s.options[name] = read_option(self.book, name, node)
        s.alternate = bool(s.options.get("alternate-diagonals"))
        if "light" in fields:
            set_light(s, fields["light"])
        if s.alternate and s.grid is not None and not s.grid.squared and "options" in fields:
            self.report.warn(fields["options"], "this map has no diagonals to alternate")
        if s.grid is not None and s.grid.sites is not None:
            if fields.flag("fog"):
                fields["fog"].fail("a map of zones has no fog", "Use hidden: true for a creature.")
        elif fields.flag("fog", True) and s.grid is not None:
            s.fog = UNEXPLORED
        if "clock" in fields:
            s.seconds = read_seconds(self.book, fields["clock"])
        s.countdowns = {name: node.number(1) for name, node in self.named("countdowns").items()}

    def read_creatures(self) -> None:
        entries = {**self.named("creatures"), **self.named("objects")}
        if not entries and not self.has_party:
            self.fields["creatures"].fail("an encounter needs at least one creature")
        for key in ("creatures", "objects"):
            for name, node in self.named(key).items():
                with self.report.catching():
                    sites = self.s.grid and self.s.grid.sites
                    if sites and any(site.word == name for site in sites.all):
                        node.label.fail(
                            f'"{name}" is the name of a zone too', "Rename one of them."
                        )
                    self.groups[name] = self.recruiter.add(name, node, key == "objects")
                    roster.take_stock(self.s)
        self.recruiter.place_groups()
        near: dict[str, set[int]] = {name: set() for name in self.groups}
        for name in self.groups:
            with self.report.catching():
                words = entries[name].by_key().words("next-to")
                near[name] = {other.index for word in words for other in self.members(word)}
        # Those who stand next to someone come last, so that this one has a square by then.
        for name in sorted(self.groups, key=lambda name: bool(near[name])):
            for c in self.groups[name]:
                with self.report.catching():
                    self.recruiter.find_room(c, entries[name], near[name])
                    occupancy.set_neighbours(self.s, c, sorted({*c.near, *near[name]} - {c.index}))

    def members(self, word: Node) -> list[Creature]:
        groups = {**{c.sheet.id: [c] for c in self.s.creatures[1:]}, **self.groups}
        creatures = {name: group for name, group in groups.items() if not group[0].sheet.is_object}
        found = creature_called(word.text(), (c for group in creatures.values() for c in group))
        name = meant(slug(word.text()), creatures) or (found and found.sheet.id)
        return creatures[name or word.choice(creatures, "creature")]

    def read_things(self) -> None:
        for key, kind in (("items", ITEM), ("activities", ACTIVITY), ("areas", AREA)):
            if key not in self.fields:
                continue
            node = self.fields[key]
            if kind == AREA:
                node = node.like(
                    {name: self.offstage(area) for name, area in self.named(key).items()}
                )
            for spec, own in self.recruiter.read_things(node, kind):
                item = self.recruiter.add_thing(spec, own, 0)
                if kind == AREA and not self.s.area:
                    self.s.area = item

    def offstage(self, area: Node) -> Node:
        """An area's creatures wait offstage, until the party meets them."""
        if not isinstance(area.value, dict) or "creatures" not in area.value:
            return area
        members = [c for word in area.value["creatures"].words() for c in self.members(word)]
        for c in members:
            c.gone = True
        return area.like({**area.value, "creatures": [c.sheet.id for c in members]})

    def read_initiative(self) -> None:
        s = self.s
        bands = [name for name, group in self.groups.items() if len(group) > 1]
        stems = Counter(stem_of(c) for c in s.creatures[1:])  # As in wolf1 and wolf2.
        bands += [stem for stem, count in stems.items() if count > 1]
        bands += [*{c.sheet.side for c in s.creatures if c.sheet.side}, PARTY]
        for name, node in self.named("initiative").items():
            with self.report.catching():
                if isinstance(node.value, str) and not node.text().lstrip("+-").isdecimal():
                    node.choice(["shared"], "kind of initiative")
                    name = name if name in bands else side_called(s, name)
                    s.sharing = [*s.sharing, node.label.like(name).choice(bands, "side or count")]
                elif name in bands or creature_called(name, s.creatures):
                    hint = 'Write "shared" for one roll, or fix every place with "order".'
                    node.fail(f'"{name}" rolls for its place in the order', hint)
                elif isinstance(node.value, dict):
                    own = node.fields(["at", "text"], f'"{name}"', self.report)
                    count = own["at"] if "at" in own else node.label.fail(f'"{name}" needs "at"')
                    entries.put(s, Entry(name, count.number(), " ".join(own.text("text").split())))
                else:
                    entries.put(s, Entry(name, node.number(), ""))

    def read_order(self) -> None:
        s = self.s
        here = [c.index for c in s.creatures if not c.sheet.is_object and not c.gone]
        given: list[int] = []
        for word in self.fields["order"].words() if "order" in self.fields else []:
            if entry := next((each for each in s.entries if each.name == slug(word.text())), None):
                entry.after = given[-1] if given else 0
                continue
            with self.report.catching():
                group = [c.index for c in self.members(word)]
                if set(group) & set(given):
                    word.fail(f'"{word.text()}" is in the order twice')
                given += group
        if given and not self.report.mistakes and (missing := set(here) - set(given)):
            names = ", ".join(s.creatures[who].sheet.id for who in sorted(missing))
            self.fields["order"].fail(f"the order leaves out {names}", "List every creature.")
        s.order, s.fixed_order = [who for who in given if who in here] or here, bool(given)
        roster.take_stock(s)

    def read_start(self) -> None:
        start = self.fields.get("start")
        if start is None or start.choice(choices(ENCOUNTER, "start"), "start") == "fight":
            return
        if slug(start.text()) == "between" or not self.book.rules.phase_seconds:
            meeting.leave_fight(self.s)
            meeting.accept_company(self.s)
            return
        if not self.has_party and all(c.sheet.side != PARTY for c in self.s.creatures):
            start.fail("phases need a party", "Give the players' creatures side: party.")
        phases.start(self.s)
