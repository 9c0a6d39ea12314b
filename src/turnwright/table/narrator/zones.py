"""`gm zone`: a lasting area that the narrator lays by hand, or takes away."""

from turnwright.board.grid import WALL
from turnwright.board.squares import square, x_of, y_of
from turnwright.engine import conditions, zones
from turnwright.engine.steps.zoning import TRAITS, WIDEST, begin, fill, traited
from turnwright.language.files.document import from_data
from turnwright.model.sheets import ABILITY, Spec
from turnwright.model.state import Effect
from turnwright.model.zones import EVERYONE, Zone
from turnwright.table.commands.names import Names
from turnwright.table.commands.words import Words, unknown
from turnwright.table.errors import Refused
from turnwright.table.narrator.creatures import set_lasting

RULE = "all.zone"
USAGE = (
    "gm zone NAME (SQUARE [to SQUARE] | DISTANCE around SQUARE|CREATURE | off) "
    f"{' '.join(f'[{trait}]' for trait in TRAITS)} [until ... | for TIME]"
)
SKY = 1 << 20  # A level above any.


def zone(names: Names, words: Words) -> None:
    s, laid = names.s, zones.all_zones(names.s)
    name = from_data(words.among("a name for it", [e.name for e in laid]), "command").name()
    if words.accept("off"):
        ended = [e for e in laid if e.name == name]
        if not ended:
            raise unknown(name, "zone", [e.name for e in laid])
        for e in ended:
            conditions.end(s, e, RULE)
        return
    e, area = Effect(name, 0), Zone()
    is_round = any(word.value == "around" for word in words.words[words.position :])
    if names.is_square(words) and not is_round:
        _box(names, words, area)
    else:
        e.bearer = _round(names, words, area)
    traits = []
    while words.peek() in TRAITS:
        traits.append(words.name("a trait"))
    e.zone = traited(area, traits, EVERYONE)
    set_lasting(names, words, e)
    begin(s, e, RULE)


def _box(names: Names, words: Words, area: Zone) -> None:
    a = names.square(words)
    b = names.square(words) if words.accept("to") else a
    area.bottom, area.top = -SKY, SKY
    if names.s.grid is not None and names.s.grid.sites is not None:
        area.squares = sorted([a, *names.s.grid.sites.line(a, b)])
        return
    (left, right), (top, bottom) = sorted([x_of(a), x_of(b)]), sorted([y_of(a), y_of(b)])
    area.squares = [square(x, y) for y in range(top, bottom + 1) for x in range(left, right + 1)]
    if names.s.grid is not None and all(names.s.grid.terrain(sq) == WALL for sq in area.squares):
        raise Refused("not-allowed", "There is only wall there.", RULE)


def _round(names: Names, words: Words, area: Zone) -> int:
    """Returns whom it follows, if anyone."""
    sphere = Spec("", ABILITY)
    sphere.shape, sphere.extent = "sphere", names.distance(words)
    if not 0 <= sphere.extent <= WIDEST:
        raise Refused("not-allowed", f"A zone's radius is from 0 to {WIDEST} ft.", RULE)
    if not words.accept("around"):
        words.fail('"around"')
    if not names.is_square(words):
        area.radius = sphere.extent
        return int(names.creature(words).index)
    fill(names.s, area, sphere, names.s.creatures[0], names.square(words), 0)
    if not area.squares:
        raise Refused("not-allowed", "There is no room for it there.", RULE)
    return 0
