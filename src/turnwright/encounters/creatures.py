"""The keys that say how a creature stands, and the readers of their values."""

from collections.abc import Iterable

from turnwright.board.grid import square
from turnwright.engine import conditions, tracks
from turnwright.engine.steps.definition import Keys
from turnwright.importers.maps import read_site
from turnwright.language.files.document import Node, slug
from turnwright.language.files.sides import usual_side
from turnwright.language.files.spelling import bare, meant
from turnwright.language.rules import Rulebook
from turnwright.language.rules.references import read_condition_name
from turnwright.language.rules.things import (
    read_feet,
)
from turnwright.model.rules import Track
from turnwright.model.sheets import (
    ABILITY,
    ITEM,
    SPELL,
    WEAPON,
)
from turnwright.model.state import Creature, Effect, State

BELONGINGS = {"attacks": WEAPON, "items": ITEM, "spells": SPELL, "abilities": ABILITY}
# How a creature stands at the start.
STANDING: Keys = {
    "hp": (
        "scalar",
        "Its hit points, and its maximum unless `max-hp` is given. Dice, as in `2d8+6`, are "
        "rolled; `roll` stands for `hp-dice`.",
    ),
    "hp-dice": ("dice", "A stat block's dice, for `hp: roll`."),
    "at": ("square", "Its square, as [x, y], or its zone. Without it, the nearest to its side."),
    "height": ("scalar", "Its feet above the floor; below 0, it has burrowed."),
    "next-to": ("words", "Whom it starts next to, if it has no square."),
    "conditions": ("words", "Those that it starts with."),
    "resources": ("map:number", "Such as mana, for a `cost`."),
    "attacks": ("map:thing", "Its weapons. The first is the default, and is in hand."),
    "items": ("map:thing", "What else it carries."),
    "spells": ("map:thing", "Its spells."),
    "abilities": ("map:thing", "The other actions of its stat block."),
    "hidden": ("flag", "The players do not know of it."),
    "dice": ("manual|auto", "Whether its dice are typed in."),
    "bot": ("scalar", "True, or the name of the bot that plays it."),
    "from": ("from", "A stat block to start from: its `file` and `name`."),
    "monster": ("text", "Or one of the rule set's own `creatures`."),
    "character": ("text", "The same, for one that a player plays."),
    "edition": ("text", "The revision of the game that its numbers are from."),
    "count": ("number", "Make several, numbered from 1."),
    "spacing": ("distance", "How far apart those stand: 15 ft if there is room, or 5 for a pair."),
}
NEWER = ("height", "edition", "spacing")
BOTS = ("default", "charge", "random", "lookahead")
RESERVED = {"gm", "roll", "rule", "undo", "redo", "why", "help", "quit"}


def read_square(s: State, node: Node) -> int:
    if s.grid is not None and s.grid.sites is not None:
        return read_site(s.grid.sites, node)
    parts = node.words()
    if len(parts) != 2:
        node.fail("a square is two numbers, such as [4, 2]")
    if s.grid is None:
        node.fail("there is no map to stand on", 'Add a "map", or leave the square out.')
    x, y = (part.number(0) for part in parts)
    if x >= s.grid.width or y >= s.grid.height:
        corner = f"{s.grid.width - 1},{s.grid.height - 1}"
        node.fail(f"{x},{y} is off the map", f"Squares run from 0,0 to {corner}.")
    return square(x, y)


def read_height(node: Node) -> int:
    text = node.text().strip().replace("\u2212", "-")
    return -read_feet(node.like(text[1:])) if text.startswith("-") else read_feet(node)


def is_standing_key(book: Rulebook, key: str) -> bool:
    """A rule set's own stat called height is still that stat."""
    if key in book.rules.track_named:
        return True
    return key in STANDING and not (key in NEWER and key in book.rules.stat_named)


def read_effect(book: Rulebook, s: State, c: Creature, word: Node) -> Effect:
    """A condition by its name, and its value if it has one."""
    name, _, value = word.text().rpartition(" ")
    trait = book.rules.condition_named.get(slug(name))
    if trait is None or not (value.isdecimal() and book.rules.valued & trait.bit):
        return conditions.new_effect(s, read_condition_name(book, word), c.index)
    e = conditions.new_effect(s, trait.name, c.index)
    e.number = word.like(value).number(1)
    return e


def set_track(s: State, c: Creature, track: Track, node: Node) -> None:
    if node.number(0) > (size := tracks.size(s, c, track)):
        hint = f'To give it more, set "max-{track.name}".'
        node.fail(f"{c.sheet.id} has only {size} boxes of {track.name}", hint)
    tracks.set_value(s, c, track, node.number())
    conditions.follow_hp(s, c)


def read_bot(node: Node) -> str:
    if isinstance(plain := node.plain(), bool) or plain in ("on", "off", "yes", "no"):
        return "default" if node.flag() else ""
    return node.choice(BOTS, "bot")


def side_called(s: State, word: str) -> str:
    return usual_side(word, {c.sheet.side for c in s.creatures})


def creature_called(name: str, among: Iterable[Creature]) -> Creature | None:
    """By its id, or else as the only one whose id, or else whose name, is spelt like that."""
    by_id = {c.sheet.id: c for c in among}
    if found := meant(name, by_id):
        return by_id[found]
    named = [c for c in by_id.values() if bare(c.sheet.name) == bare(name) != ""]
    return named[0] if len(named) == 1 else None
