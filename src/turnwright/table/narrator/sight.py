"""The narrator's commands for the fog, and for locked and secret doors."""

from turnwright.board.grid import Grid, x_of, y_of
from turnwright.engine.fog import look
from turnwright.engine.steps.routing import coordinates
from turnwright.language.files.document import from_data
from turnwright.model.fog import NO_FOG, UNEXPLORED, Outlook
from turnwright.model.sheets import PARTY
from turnwright.model.state import State
from turnwright.table.commands.edits import note_down
from turnwright.table.commands.names import Names
from turnwright.table.commands.words import Words
from turnwright.table.errors import Refused
from turnwright.table.narrator import creatures

RULE = "all.sight"


def fog(names: Names, words: Words) -> None:
    s, wanted = names.s, from_data(words.name("on or off"), "command").flag()
    if _grid(names).sites is not None:
        raise Refused("not-allowed", "A map of zones has no fog. Hide a creature instead.", RULE)
    if wanted == s.fog.on:
        raise Refused("not-allowed", f"The fog is already {'on' if wanted else 'off'}.", RULE)
    s.fog, s.dirty = UNEXPLORED if wanted else NO_FOG, True
    s.lurking = any(c.hidden for c in s.creatures)
    told = "see only what they can see from where they stand" if wanted else "see the whole map"
    note_down(names, f"The players {told}.", RULE)


def reveal(names: Names, words: Words) -> None:
    if words.kind() != "square" and (words.peek() != "all" or names.ahead(words)):
        creatures.reveal(names, words)
        return
    squares, outlook = _ground(names, words), _outlook(names)
    note_down(
        names, f"Squares shown to the players: {(squares & ~outlook.ground).bit_count()}.", RULE
    )
    grid, new = _grid(names), squares & ~outlook.ground
    for n, door in enumerate(grid.doors):
        if any(grid.masks.has(new, sq) for sq in door.squares):
            outlook.doors = outlook.doors & ~(1 << n) | grid.open_doors & 1 << n
    outlook.ground |= squares


def cover(names: Names, words: Words) -> None:
    squares, outlook = _ground(names, words), _outlook(names)
    covered = squares & outlook.ground & ~outlook.view
    if not covered:
        message = "The players have not seen that ground, or can see it now."
        raise Refused("not-allowed", message, RULE)
    kept = " They still see those in view." * bool(squares & outlook.view)
    note_down(names, f"Squares that the players forget: {covered.bit_count()}.{kept}", RULE)
    outlook.ground &= ~covered
    outlook.searched &= ~covered


def lock(names: Names, words: Words) -> None:
    grid, door, where = _door(names, words)
    if grid.locked & door or grid.open_doors & door:
        state = "locked already" if grid.locked & door else "open; close it first"
        raise Refused("not-allowed", f"The door at {where} is {state}.", RULE)
    names.s.grid = grid.with_latches(grid.open_doors, grid.locked | door, grid.secret)
    note_down(names, f"The door at {where} is locked.", RULE)


def unlock(names: Names, words: Words) -> None:
    grid, door, where = _door(names, words)
    if not grid.locked & door:
        raise Refused("not-allowed", f"The door at {where} is not locked.", RULE)
    names.s.grid = grid.with_latches(grid.open_doors, grid.locked & ~door, grid.secret)
    note_down(names, f"The door at {where} is unlocked.", RULE)


def find(names: Names, words: Words) -> None:
    grid, door, where = _door(names, words)
    if not grid.secret & door:
        raise Refused("not-allowed", f"The door at {where} is no secret.", RULE)
    names.s.grid = grid.with_latches(grid.open_doors, grid.locked, grid.secret & ~door)
    names.s.tell(None, f"A secret door is found at {where}.", RULE)


def refuse_secret_door(s: State, at: int) -> None:
    """To the rules it is wall, but the narrator can see it and needs a better reason."""
    if s.grid is not None and s.grid.door_at(at) != s.grid.door_at(at, secrets=True):
        where = coordinates(at)
        raise Refused("not-allowed", f"The door at {where} is secret: gm find {where} first.", RULE)


def _grid(names: Names) -> Grid:
    if names.s.grid is None:
        raise Refused("not-allowed", "There is no map.", "all.nomap")
    return names.s.grid


def _door(names: Names, words: Words) -> tuple[Grid, int, str]:
    """The map, the door's bit, and its square in words."""
    grid = _grid(names)
    words.accept("door")
    words.accept("at")
    at = names.square(words)
    door = grid.door_at(at, secrets=True)
    if door < 0:
        raise Refused("not-allowed", f"There is no door at {grid.layout.title(at)}.", RULE)
    names.s.dirty = True
    return grid, 1 << door, coordinates(at)


def _ground(names: Names, words: Words) -> int:
    masks = _grid(names).masks
    if words.accept("all"):
        return masks.all
    a = names.square(words)
    b = names.square(words) if words.accept("to") else a
    (left, right), (top, bottom) = sorted([x_of(a), x_of(b)]), sorted([y_of(a), y_of(b)])
    return masks.of_rows(top, [masks.columns(left, right)] * (bottom - top + 1))


def _outlook(names: Names) -> Outlook:
    """The party's, as a copy that this state alone holds and may alter."""
    s = names.s
    look(s)
    if s.fog.clear:
        why = "Nothing on this map is out of sight" if s.fog.on else "The fog is off"
        raise Refused("not-allowed", f"{why}, so the players see all of it.", RULE)
    outlook = s.fog.of(PARTY).copy()
    s.fog, s.dirty = s.fog.replacing(PARTY, outlook), True
    return outlook
