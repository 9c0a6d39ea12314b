"""The terminal's own commands, which show the game and never change it."""

import os
import sys
from copy import copy

from msgspec import Struct

from turnwright.cli import odds
from turnwright.cli.terminal import asking, board, creatures, shorthand
from turnwright.cli.terminal.maps import MARGIN, drawing
from turnwright.cli.terminal.scene import Scene
from turnwright.cli.terminal.text import GLUE, Line, say, tabulate, wrap
from turnwright.importers.maps.sites import site_called
from turnwright.table.commands.words import Words, unknown
from turnwright.table.errors import Refused
from turnwright.table.game import Game
from turnwright.table.view import View

COMMANDS = {
    "look": ("look [CREATURE]", "Show the board again, or all that you know of one creature."),
    "map": (
        "map [CREATURE | X,Y | all] [as CREATURE]",
        "Show the map, around a place or whole, or as a player sees it.",
    ),
    "preview": ("preview ACTION ...", "Show its area or route, and whom it would catch."),
    "options": ("options [CREATURE] [ACTION]", "List in full what can be done now."),
    "log": ("log [COUNT | all]", "Show what has happened."),
    "odds": (odds.USAGE, "Give the exact chances of an action, without taking it."),
    "quit": ("quit", "Leave. Every command has been saved already."),
}
LOG_EVENTS = 20


class Looking(Struct):
    """One such command, being answered. Each public method is named after one."""

    game: Game
    view: View
    scene: Scene
    words: Words
    size: os.terminal_size

    def look(self) -> list[Line]:
        scene, width = self.scene, self.size.columns
        self.words.accept("at")
        if self.words:
            name = self._creature()
            things = self.view.do(f"help {name}") if scene.everyone[name].get("attacks") else []
            return [*creatures.sheet(scene, name, width), *asking.story(things, width)]
        return [*board.board(scene, self.size, everyone=True), *asking.question(scene, width)]

    def map(self) -> list[Line]:
        scene, words, (columns, rows) = self.scene, self.words, self.size
        if scene.grid is None:
            raise Refused("not-now", "This game has no map. Type look for who is next to whom.")
        centre, rows = board.centre_on(scene), rows - 5
        whole = words.accept("all")
        if words.kind() == "square":
            x, y = (int(part[:10]) for part in words.take("").value.split(","))
            if not (0 <= x < scene.grid.width and 0 <= y < scene.grid.height):
                last = f"{scene.grid.width - 1},{scene.grid.height - 1}"
                raise Refused("out-of-range", f"The map runs from 0,0 to {last}.")
            centre = x, y
        elif scene.grid.sites and site_called(scene.grid.sites, words.peek()) is not None:
            words.take("")
        elif words and words.peek() != "as":
            centre = board.centre_on(scene, self._creature())
        if words.accept("as"):
            scene = self._as_player()
            centre = centre if words.position > 3 else board.centre_on(scene)
        return self._drawn(scene, centre, (sys.maxsize,) * 2 if whole else (columns, rows))

    def preview(self) -> list[Line]:
        scene, (columns, rows) = copy(self.scene), self.size
        if not self.words:
            raise Refused("syntax", f"A preview of what? The form is: {COMMANDS['preview'][0]}")
        seen = shorthand.carry_out(scene, self.words.rest(), self.view.preview)
        facts = {
            "Costs": [*[seen.distance] * bool(seen.feet), *seen.cost] or ["nothing"],
            "Goes through": seen.crosses,
            "Provokes": list(dict.fromkeys(who for each in seen.provokes for who in each.who)),
            "Affects": seen.targets or ["nobody in sight"] * bool(seen.area),
        }
        told = " ".join(f"{lead}: {', '.join(rest)}." for lead, rest in facts.items() if rest)
        scene.aimed = seen.area or seen.path
        if not scene.aimed:
            return say(told, columns)
        centre = scene.aimed[len(scene.aimed) // 2]
        return [*self._drawn(scene, centre, (columns, rows - 7)), *say(told, columns)]

    def _drawn(self, scene: Scene, centre: tuple[int, int], room: tuple[int, int]) -> list[Line]:
        assert scene.grid is not None
        columns = self.size.columns
        drawn = drawing(scene, scene.grid, centre, *room)
        key = [
            span
            for name in drawn.in_sight
            for span in [(scene.style(name), scene.tokens[name]), ("", f"{GLUE}{name}   ")]
        ]
        lead: Line = [("", " " * MARGIN)]
        notes = [line for part in (key, drawn.legend) if part for line in wrap(lead, part, columns)]
        return [*drawn.strips(columns), *notes]

    def options(self) -> list[Line]:
        scene, words, width = self.scene, self.words, self.size.columns
        who = scene.focus if scene.focus in scene.own else next(iter(scene.own), None)
        if words.span(scene.spellings) or scene.nicknamed(words.peek()):
            who = self._creature()
        if who is None or (not words and scene.prompt.kind in ("roll", "ruling")):
            return asking.question(scene, width)
        actions = self.view.actions(who)
        if words:
            name = words.name("an action")
            if name not in (names := [action.name for action in actions]):
                raise unknown(name, "action", names)
            actions = [action for action in actions if action.name == name]
        rows: list[list[Line]] = [
            [
                [("", f"  {option.command}")],
                [("dim", asking.cost_name(option.cost) + asking.levels_of(option))],
            ]
            for action in actions
            for option in action.options
        ]
        if not rows and len(actions) == 1 and actions[0].refusal:
            return say(actions[0].refusal.message, width)
        lines = tabulate(rows, width) or say(f"There is nothing that {who} can do now.", width)
        for item, kinds in actions[0].creatures.items() if len(actions) == 1 else ():
            lines += say(f"{item or actions[0].name} as: {', '.join(kinds)}.", width)
        return lines

    def log(self) -> list[Line]:
        words = self.words
        last = (
            None if words.accept("all") else abs(words.number("a count")) if words else LOG_EVENTS
        )
        return asking.story(self.view.log(last), self.size.columns)

    def _as_player(self) -> Scene:
        if not self.view.seat.is_narrator:
            raise Refused("not-allowed", "That is for the narrator.", "all.narrator")
        players = [] if self.words.accept("party", "players") else [self._creature()]
        return Scene(self.game, self.game.view(*players), self.scene.tokens)

    def _creature(self) -> str:
        word = self.words.name("a creature", self.words.span(self.scene.spellings))
        return self.view.creature(self.scene.nicknamed(word) or word).id
