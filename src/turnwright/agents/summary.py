"""A view in few words, for a reader who pays for each. It adds nothing to what the view gives."""

from collections.abc import Iterable
from typing import Any

from turnwright.agents.maps import draw
from turnwright.board.grid import Grid
from turnwright.language.files.mistakes import printable
from turnwright.table.views.logs.log import Event
from turnwright.table.views.maps import where_in_words
from turnwright.table.views.options.prompts import Option, Prompt
from turnwright.table.views.zones import zone_in_words

EXAMPLES = 4  # Of each action, in a brief list of options.
MOST_LISTED = 100


def describe_events(events: Iterable[Event]) -> str:
    return "\n".join("  " * event.depth + event.text for event in events)


def describe_prompt(prompt: Prompt) -> str:
    lines = [f"Awaiting ({prompt.kind}): {prompt.text}"]
    if len(prompt.stack) > 1:
        lines.append("Under way: " + " > ".join(f"{x.who} {x.what}" for x in prompt.stack))
    if prompt.dice:
        lines.append('Ask for the faces of the real dice, then send "roll FACE ...".')
    lines += prompt.reminders
    if prompt.claims:
        lines.append(f"Can still be claimed: {some([each.command for each in prompt.claims])}")
    return "\n".join(lines)


def name_actions(options: list[Option]) -> str:
    """Whole commands if they are few, or else what each creature can do."""
    if len(options) <= 2 * EXAMPLES:
        return "Legal: " + " | ".join(option.command for option in options) if options else ""
    verbs: dict[str, dict[str, None]] = {}
    for option in options:
        verbs.setdefault(option.who, {})[option.action] = None
    alike: dict[str, list[str]] = {}
    for who, actions in verbs.items():
        alike.setdefault(", ".join(actions), []).append(who)
    return "\n".join(f"{', '.join(names)} can: {actions}" for actions, names in alike.items())


def list_options(options: list[Option], most: int = EXAMPLES) -> str:
    """A line for each action, with its cost and some whole commands."""
    groups: dict[tuple[str, str, tuple[str, ...]], list[str]] = {}
    for option in options:
        groups.setdefault((option.who, option.action, option.cost), []).append(option.command)
    lines = [
        some(commands, most) + (f" [{', '.join(cost)}]" if cost else "")
        for (_, _, cost), commands in groups.items()
    ]
    return "\n".join(
        lines[:MOST_LISTED] + ["(+ more: name a creature)"] * (len(lines) > MOST_LISTED)
    )


def some(commands: list[str], most: int = EXAMPLES) -> str:
    more = f" (+{len(commands) - most} more)" if len(commands) > most else ""
    return " | ".join(commands[:most]) + more


def describe_state(state: dict[str, Any], grid: Grid | None) -> str:
    when = [f"{key} {state[key]}" for key in ("phase", "round") if state.get(key)]
    lines = [f"{', '.join(when).capitalize() or 'Start'}. Order: {', '.join(state['order'])}."]
    bodies = state["creatures"] | state["objects"]
    lines += [describe_creature(name, c) for name, c in bodies.items()]
    if state["ground"]:
        lying = (f"{thing['item']}{where_in_words(thing)}" for thing in state["ground"])
        lines.append(f"On the ground: {', '.join(lying)}")
    lines += [f"Burning: {lit['item']}{where_in_words(lit)}" for lit in state.get("lights", ())]
    lines += [f"{key}: {flat(state[key])}" for key in ("area", "countdowns") if state.get(key)]
    for zone in state.get("zones", []):
        lines.append(f"Lasting area: {zone_in_words(zone)}{extent(zone['squares'], grid)}")
    lines += ["It is dark."] * bool(state.get("dark"))
    lines += ["The light is dim."] * bool(state.get("dim"))
    if grid is not None:
        lines += draw(grid, [c["at"] for c in bodies.values() if c["at"]], state)
    return "\n".join(map(printable, lines))


def describe_creature(name: str, c: dict[str, Any]) -> str:
    facts = [f"{name} ({c['side'] or 'object'}){where_in_words(c)}"]
    facts += [f"{c['height']} ft up"] if c.get("height") else []
    facts += ["out of sight"] * bool(c.get("out-of-sight"))
    facts += [f"hp {c['hp']}/{c['max-hp']}"] if "hp" in c else []
    facts += [f"{name} {x['value']}/{x['max']}" for name, x in c.get("tracks", {}).items()]
    facts += ["bloodied"] * bool(c.get("bloodied"))
    levels = c.get("levels", {})
    conditions = [f"{each} {levels.get(each, '')}".strip() for each in c["conditions"]]
    facts += [flat(each) for each in (conditions, c.get("budget"), c.get("resources")) if each]
    facts += [f"{name} lit" for name in c.get("lights", ())]
    facts += [f"next to {flat(c['next-to'])}"] if c.get("next-to") else []
    facts += ["hidden from the players"] * bool(c.get("hidden"))
    return "; ".join(facts)


def describe_sheet(c: dict[str, Any]) -> str:
    return "\n".join(printable(f"{key}: {flat(v)}") for key, v in c.items() if v or v == 0)


def extent(squares: list[list[int]], grid: Grid | None) -> str:
    if not squares:
        return ""
    if grid is not None and grid.sites is not None:
        return f", in {', '.join(grid.sites.word(n) for n, _ in squares)}"
    xs, ys = zip(*squares, strict=True)
    return f", {len(squares)} squares between {min(xs)},{min(ys)} and {max(xs)},{max(ys)}"


def flat(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {flat(each)}" for key, each in value.items())
    if isinstance(value, list):
        return ", ".join(f"({flat(x)})" if isinstance(x, dict) else flat(x) for x in value)
    return str(value)
