"""Drawing the board: the clock, the map and the order."""

import os
import sys

from turnwright.cli.terminal import creatures
from turnwright.cli.terminal.maps import Place, drawing
from turnwright.cli.terminal.scene import Scene
from turnwright.cli.terminal.text import Line, beside, say, width_of, wrap
from turnwright.engine.clock import span_of_time
from turnwright.table.views.maps import where_in_words
from turnwright.table.views.zones import zone_in_words

MOST_LISTED = 16
ROOM_FOR_CONDITIONS = 12


def board(scene: Scene, size: os.terminal_size, everyone: bool = False) -> list[Line]:
    width = size.columns
    names = creatures.in_order(scene)
    listed = names if everyone else _next_up(scene, names)
    order = creatures.roster(scene, listed, width)
    lines = order
    if scene.grid is not None:
        drawn = drawing(scene, scene.grid, centre_on(scene), width, max(size.lines - 24, 10))
        offset = max(map(width_of, drawn.lines)) + 2
        # By the shortest row, so that the layout does not jump as conditions come and go.
        columns = min(map(width_of, creatures.roster(scene, listed, sys.maxsize)), default=0)
        legend = wrap([("", "    ")], drawn.legend, width) if drawn.legend else []
        lines = [*drawn.lines, *legend, *order]
        if offset + columns + ROOM_FOR_CONDITIONS < width:
            order = creatures.roster(scene, listed, width - offset)
            lines = [*beside(drawn.lines, order, offset), *legend]
    if len(listed) < len(names):
        lines += say(f"and {len(names) - len(listed)} more: see look", width, "dim", 2)
    return [_heading(scene, width), *lines, *_surroundings(scene, width)]


def changes(before: Scene, scene: Scene, size: os.terminal_size) -> list[Line]:
    """The board if much has changed; otherwise only the rows of the creatures that have."""
    if _outline(before) != _outline(scene):
        return board(scene, size)
    watched = ["hp", "max-hp", "conditions", "progress", "lights", "next-to", "hidden"]
    watched += ["tracks", "levels", "effects", "resources", "bloodied"]
    changed = [
        name
        for name in creatures.in_order(scene)
        if any(before.everyone[name].get(key) != scene.everyone[name].get(key) for key in watched)
    ]
    return creatures.roster(scene, changed, size.columns) if changed else []


def _outline(scene: Scene) -> object:
    keys: tuple[str, ...] = (
        "round",
        "seconds",
        "phase",
        "order",
        "acting",
        "open-doors",
        "countdowns",
        "entries",
        "place",
        "dark",
    )
    keys += ("lights", "dim", "sight", "locked-doors", "secret-doors")
    laid = [(zone["name"], zone["squares"]) for zone in scene.state.get("zones", [])]
    places = {name: (shown["at"], shown.get("height")) for name, shown in scene.everyone.items()}
    return [scene.state.get(key) for key in keys], places, laid, scene.prompt.kind == "over"


def centre_on(scene: Scene, name: str | None = None) -> Place:
    candidates = [scene.everyone[each] for each in (name, scene.focus) if each]
    x, y = next((c["at"] for c in (*candidates, *scene.everyone.values()) if c["at"]), (0, 0))
    return x, y


def _next_up(scene: Scene, names: list[str]) -> list[str]:
    if len(names) <= MOST_LISTED:
        return names
    start = names.index(scene.focus) if scene.focus else 0
    return (names[start:] + names[:start])[:MOST_LISTED]


def _heading(scene: Scene, width: int) -> Line:
    state = scene.state
    parts = []
    if clock := state.get("clock"):
        parts.append("Day {day}, shift {shift}, phase {phase}".format_map(clock))
    if state["round"] and scene.prompt.kind != "activity":
        parts.append(f"Round {state['round']}")
    elif scene.prompt.kind == "over" and not parts:
        parts.append("Between fights")
    if state["seconds"]:
        parts.append(span_of_time(state["seconds"]))
    parts += filter(
        None,
        [
            state.get("place"),
            state.get("area"),
            *(key for key in ("dark", "dim") if state.get(key)),
        ],
    )
    line = [("dim", "── "), ("bold", " · ".join(parts) or "Before the first round"), ("", " ")]
    return [*line, ("dim", "─" * (min(width, 120) - 1 - width_of(line)))]


def _lying(scene: Scene) -> list[str]:
    lights, found = list(scene.state.get("lights", ())), []
    for thing in scene.state["ground"]:
        text = thing["item"] + where_in_words(thing)
        if lit := next((each for each in lights if thing.items() <= each.items()), None):
            lights.remove(lit)
            text += " (lit)" if lit["left"] is None else f" (lit, {span_of_time(lit['left'])} left)"
        found.append(text)
    return found


def _surroundings(scene: Scene, width: int) -> list[Line]:
    facts = {
        "Also in the order": [
            "{name} at {count}, ".format_map(each)
            + (f"before {each['before']}" if each["before"] else "last")
            for each in scene.state.get("entries", [])
            if scene.state["round"] and scene.prompt.kind != "over"
        ],
        "Countdowns": [
            f"{name} in {phases} phase{'s' * (phases != 1)}"
            for name, phases in scene.state.get("countdowns", {}).items()
        ],
        "Lasting areas": [zone_in_words(z) for z in scene.state.get("zones", []) if not scene.grid],
        "On the ground": _lying(scene),
    }
    return [
        line
        for title, items in facts.items()
        if items
        for line in wrap([("dim", f"{title}: ")], [("", "; ".join(items))], width)
    ]
