"""Reading a creature's stat block against a rule set."""

import json
import re
import zlib

from turnwright.board.treks import FLYING, MODES, WALKING
from turnwright.encounters.characters.gifts import Gifts
from turnwright.encounters.sheets import hit_points
from turnwright.engine.stats import full_budgets
from turnwright.engine.steps.definition import Keys
from turnwright.language.files import limits
from turnwright.language.files.document import Fields, Node, Report, slug
from turnwright.language.files.mistakes import printable
from turnwright.language.files.sides import FOES
from turnwright.language.rules import Rulebook
from turnwright.language.rules.readers.actions import STANDING
from turnwright.language.rules.things import read_feet
from turnwright.model.rules import AGAINST_SELF, AS_REACTION, BY_SELF, MAX_HP, RESTS, SPEED, TERRAIN
from turnwright.model.sheets import SIZES, Sheet
from turnwright.model.wording import capitalised

# What a creature is. Any stat of the rule set can also stand beside these.
SHEET: Keys = {
    "name": ("text", "What the log calls it."),
    "side": ("text", "`party` is the players'; `foes` by default."),
    "class": ("classes", "One of the rule set's, or several with their levels."),
    "level": ("number", "In that class; 1 by default."),
    "subclass": ("words", "One for each class, or `none`; by default each one's first."),
    "race": ("text", "One of the rule set's races or subraces."),
    "feats": ("words", "Features, each in place of one improvement to its scores."),
    "best-scores": ("words", "The scores to pick highest, if not those that its class favours."),
    "without": ("words", "What its class, race or features would give, and it does not have."),
    "size": ("|".join(SIZES), "Large and bigger fill several squares."),
    "max-hp": ("scalar", "If it is more than `hp`."),
    "max-resources": ("map:number", "What a rest fills each up to, if it starts with less."),
    "restored-by": ("map:text", "For a resource: `short rest`, `long rest` or `never`."),
    "regains": ("map:number", "How much of a resource a short rest gives back, if not all."),
    "defense": ("number", "What an attack must reach."),
    "speed": ("distance", "30 by default."),
    "reach": ("distance", "5 by default."),
    "speeds": ("map:distance", "Its other speeds: fly, swim, climb and burrow."),
    "senses": ("map:distance", "Those of the rule set's senses that it has, with their ranges."),
    "stats": ("map:number", "Its stats, by the rule set's names."),
    "saves": ("skills", "A list of proficiencies, or saves with their whole bonus."),
    "skills": ("skills", "A list of proficiencies, or skills with their whole bonus."),
    "expertise": ("words", "Skills in which its proficiency counts double."),
    "proficiencies": ("words", "Others, such as in weapons and armour."),
    "features": ("words", "Those of the rule set's features that it has."),
    "kept": ("words", "In another form: its own features, without what they give, and words."),
    "imported": ("text", "Written by `from`: the stat block as it came, for `gm update`."),
    "tags": ("words", "Any words."),
    "cr": ("scalar", "Its challenge rating, such as 5 or 1/4. It then `knows` the word rated."),
    "resistances": ("words", "Damage types, perhaps with `unless magical or silvered`."),
    "vulnerabilities": ("words", "The same."),
    "immunities": ("words", "The same."),
    "condition-immunities": ("words", "Conditions that it cannot get."),
    "reactions": ("map:ask|always|never|quiet", "Standing orders; `default` covers the rest."),
    "flees-at": ("text", "A bot runs away with this share of its health left, such as `25%`."),
    "routs-at": ("text", "Or with this share of its side still standing."),
    "notes": ("notes", "For the narrator alone: text, or names with text."),
    "picture": ("text", "For its token: a PNG, JPEG or WebP file, or a `data:` address."),
    "tools": ("text", "For an object: the tools that repair it."),
}
SCALES = {"immunities": 0, "resistances": 1, "vulnerabilities": 4}
SPEED_NAMES = {f"{mode}{'m' if mode == 'swim' else ''}ing": mode for mode in MODES}
CHALLENGE = re.compile(r"([0-9]{0,4}\.?[0-9]{1,4})(?:/([1-9]))?")
SPANS = (1, 1, 1, 2, 3, 4)


def read_sheet(
    book: Rulebook,
    report: Report,
    name: str,
    given: dict[str, Node],
    knows: list[str],
    is_object: bool,
) -> Sheet:
    """`knows` is what its things add to the words that rules can ask for."""
    sheet, fields = Sheet(name), Fields(given)
    plain = {key: node.plain() for key, node in fields.items()}
    sheet.is_object, sheet.stream = is_object, zlib.crc32(name.encode())
    sheet.words = set(knows)
    sheet.stats = [stat.default for stat in book.rules.stats]
    for read in _identity, _stats, _skills, _features, _defences, _orders, _nerve:
        with report.catching():
            read(book, report, sheet, fields)
    with report.catching():
        gifts = Gifts(book, fields, sheet)
        if gifts.plan.levels:  # One spelling, so that an edit or a later file changes one key.
            plain["class"] = gifts.plan.levels
            plain = {k: x for k, x in plain.items() if k != "level" or k in book.rules.stat_named}
        fields = _receive(book, report, sheet, fields, gifts)
    for read in _speeds, _senses, _rests:
        with report.catching():
            read(book, report, sheet, fields)
    for tag, bits in book.rules.movement.bodies.items():
        sheet.body |= bits if tag in sheet.words else 0
    sheet.source = json.dumps({"id": name, "sheet": plain, "knows": knows, "object": is_object})
    _listen(book, sheet)
    sheet.full = full_budgets(book.rules, sheet)
    return sheet


def _receive(book: Rulebook, report: Report, sheet: Sheet, own: Fields, gifts: Gifts) -> Fields:
    """Add what it is given. Returns its keys, with the speeds and senses that it is given."""
    given, sheet.title = gifts.lists(), gifts.plan.title
    sheet.words |= set(given.names("tags"))
    if "size" in given and "size" not in own:
        _size(book, sheet, given)
    for read in _skills, _features, _defences:
        read(book, report, sheet, given)
    gifts.give_stats()
    gifts.give_resources()
    return Fields(own | gifts.distances("speeds") | gifts.distances("senses"))


def _size(book: Rulebook, sheet: Sheet, fields: Fields) -> None:
    sheet.size = SIZES.index(fields["size"].choice(SIZES, "size")) if "size" in fields else 2
    sheet.span = SPANS[sheet.size]
    if sheet.span > 1 and book.rules.movement.squeeze >= 0:
        sheet.words.add("bulky")


def _identity(book: Rulebook, report: Report, sheet: Sheet, fields: Fields) -> None:
    kind, space, number = re.sub(r"(?<=\D)-?(\d+)$", r" \1", sheet.id).partition(" ")
    title = book.titles.get(kind) or kind.replace("-", " ").lower()
    spoken = f"{capitalised(title)}{space}{number}"
    sheet.name = printable(fields["name"].text()) if "name" in fields else spoken
    if len(sheet.name) > limits.NAME_LENGTH + 10:
        fields["name"].fail(f"a name can have at most {limits.NAME_LENGTH} characters")
    sheet.side = fields["side"].name() if "side" in fields else "" if sheet.is_object else FOES
    sheet.words |= {sheet.side, *(word.name() for word in fields.words("tags"))}
    _size(book, sheet, fields)
    sheet.challenge = read_challenge(fields)
    sheet.words |= {"rated"} if "cr" in fields else set()
    for word in fields.names("kept"):
        sheet.words.add(word)
        sheet.features |= book.rules.features[word].bit if word in book.rules.features else 0
    sheet.tools = fields["tools"].name() if "tools" in fields else ""
    if notes := fields.get("notes"):
        entries = notes.value if isinstance(notes.value, dict) else {"note": notes}
        sheet.notes = {name: "" if node.is_null else node.text() for name, node in entries.items()}


def read_challenge(fields: Fields) -> int:
    """In eighths. A rating that is no number counts as 0."""
    found = CHALLENGE.match(fields.text("cr"))
    return round(8 * float(found[1]) / int(found[2] or 1)) if found else 0


def _stats(book: Rulebook, report: Report, sheet: Sheet, fields: Fields) -> None:
    named = book.rules.stat_named
    given = {key: node for key, node in fields.items() if key in named}
    for name, node in {**given, **fields.named("stats", report)}.items():
        with report.catching():
            stat = named[node.label.like(name).choice(named, "stat")]
            if stat.index == MAX_HP:
                hit_points.require(book.rules, node)
            in_feet = stat.name in ("speed", "reach")
            read = (
                hit_points.read if stat.index == MAX_HP else read_feet if in_feet else Node.number
            )
            sheet.stats[stat.index] = read(node)
            sheet.stated.add(stat.name)


def _senses(book: Rulebook, report: Report, sheet: Sheet, fields: Fields) -> None:
    for name, node in fields.named("senses", report).items():
        sense = node.label.like(name).choice(book.rules.senses, "sense")
        if feet := read_feet(node):
            sheet.senses[sense] = feet


def _speeds(book: Rulebook, report: Report, sheet: Sheet, fields: Fields) -> None:
    """The stat `speed` is the best that works anywhere, or failing that the best of all."""
    given, stats = fields.named("speeds", report), sheet.stats
    if book.rules.movement.fall is None:
        stats[SPEED] = stats[SPEED] or max(map(read_feet, given.values()), default=0)
        return
    speeds = [stats[SPEED], *[0] * (len(MODES) - 1)]
    for name, node in given.items():
        if name == "hover":
            sheet.words |= {name} if node.flag() else set()
            continue
        mode = MODES.index(node.label.like(SPEED_NAMES.get(name, name)).choice(MODES, "speed"))
        if mode == WALKING and "speed" in sheet.stated and read_feet(node) != stats[SPEED]:
            node.label.fail('"speed" gives another walking speed', "Keep one of the two.")
        speeds[mode] = read_feet(node)
    stats[SPEED] = max(speeds[WALKING], speeds[FLYING]) or max(speeds)
    sheet.speeds = speeds if any(speeds[WALKING + 1 :]) else []


def _skills(book: Rulebook, report: Report, sheet: Sheet, fields: Fields) -> None:
    if "skills" in fields and isinstance(fields["skills"].value, dict):
        sheet.totals = {
            name: node.number() for name, node in fields["skills"].named(report).items()
        }
        sheet.skills = set(sheet.totals)
    else:
        sheet.skills |= set(fields.names("skills"))
    stats = book.rules.stat_named
    for key, names in (("expertise", sheet.expert), ("proficiencies", sheet.trained)):
        names.update(() if key in stats else fields.names(key))  # An author's stat comes first.
    sheet.skills |= sheet.expert

    def stat_for(word: Node) -> str:
        return book.saves.get(word.name()) or stats[word.choice(stats, "stat")].name

    if "saves" in fields and isinstance(fields["saves"].value, dict):
        for name, node in fields["saves"].named(report).items():
            stat = stat_for(node.label.like(name))
            sheet.totals[stat] = max(node.number(), sheet.totals.get(stat, -limits.NUMBER))
    else:
        sheet.trained |= {stat_for(word) for word in fields.words("saves")}


def _features(book: Rulebook, report: Report, sheet: Sheet, fields: Fields) -> None:
    for word in fields.words("features"):
        with report.catching():
            known = book.rules.features
            if slug(word.text()) not in known:  # The hint is drawn from the shelves too.
                word.choice([*known, *book.shelves.names("features")], "feature")
            feature = known[word.choice(known, "feature")]
            sheet.features |= feature.bit
            sheet.words.add(feature.name)


def split_defence(word: Node) -> tuple[str, list[str]]:
    """The damage type of a resistance or the like, and the tags that get past it."""
    kind, _, unless = word.text().lower().partition(" unless ")
    return slug(kind), [slug(tag) for tag in unless.split(" or ") if tag]


def _defences(book: Rulebook, report: Report, sheet: Sheet, fields: Fields) -> None:
    for key, halves in SCALES.items():
        for word in fields.words(key):
            kind, tags = split_defence(word)
            if (halves, tags) not in sheet.scales.setdefault(kind, []):
                sheet.scales[kind].append((halves, tags))
    for word in fields.words("condition-immunities"):
        # Immunity to a condition that this game lacks is simply never needed.
        if trait := book.rules.condition_named.get(word.name()):
            sheet.immune |= trait.bit


def _orders(book: Rulebook, report: Report, sheet: Sheet, fields: Fields) -> None:
    actions = book.rules.actions
    sheet.orders = [action.standing for action in actions]
    reactions = {n: a for a in actions if a.timing == AS_REACTION for n in [a.name, *a.aliases]}
    given = fields.named("reactions", report)
    if default := given.pop("default", None):
        sheet.orders = [default.choice(STANDING, "standing order")] * len(actions)
    for name, node in given.items():
        with report.catching():
            action = reactions[node.label.like(name).choice(reactions, "reaction")]
            sheet.orders[action.index] = node.choice(STANDING, "standing order")


def _nerve(book: Rulebook, report: Report, sheet: Sheet, fields: Fields) -> None:
    def share(key: str) -> int:
        if key not in fields or key in book.rules.stat_named:
            return 0
        found = re.fullmatch(r"([0-9]{1,3}) ?%", fields[key].text())
        if found is None or int(found[1]) > 100:
            fields[key].fail(f'"{key}" should be a share from 0% to 100%, such as 25%')
        return int(found[1])

    sheet.flees_at, sheet.routs_at = share("flees-at"), share("routs-at")


def _rests(book: Rulebook, report: Report, sheet: Sheet, fields: Fields) -> None:
    for name, node in fields.named("max-resources", report).items():
        sheet.most[name] = node.number(0)
    for name, node in fields.named("restored-by", report).items():
        sheet.restored_by[name] = RESTS[node.choice(RESTS, "rest")]
    if "regains" not in book.rules.stat_named:
        for name, node in fields.named("regains", report).items():
            sheet.regains[name] = node.number(0)


def _listen(book: Rulebook, sheet: Sheet) -> None:
    """Work out now which events the creature can answer, so that play need not."""
    anywhere = {*sheet.words, *TERRAIN}
    for event in book.rules.events:
        heard = [
            listener
            for listener in event.listeners
            if (not listener.needs or anywhere.intersection(listener.needs))
            and not (listener.reaction and (sheet.is_object or not sheet.side))
        ]
        sheet.listeners.append(heard)
        own = [each for each in heard if not each.needs or sheet.words.intersection(each.needs)]
        if any(listener.condition is None for listener in own):
            sheet.listening |= event.bit
        if any(not each.condition and each.role not in (BY_SELF, AGAINST_SELF) for each in heard):
            sheet.overhearing |= event.bit
