"""Upgrading a snapshot of format 1, which was the attributes of that release's engine.

Frozen: this goes from plain data to plain data, and every number in it is that release's.
"""

from typing import Any

from turnwright.language.files.document import slug
from turnwright.language.rules import Rulebook
from turnwright.saves.addresses import address
from turnwright.saves.conversion import way_names
from turnwright.saves.format1_steps import programs_of

Data = dict[str, Any]

EVENTS = (
    "fight-start round-start round-end turn-start turn-end phase-end leaving entered damaged downed"
)
TURNS = "waiting active ending done"
ENDINGS = "never turn-start turn-end next-turn-end round-start round-end phase-end fight-end"
STAGES = "opening opened new-round next-turn acting turn-over round-over declaring beats"
MOMENTS = {0: "start", 20: "moves", 21: "arrivals", 22: "mending", 23: "changes", 24: "harm"}
# Numbers for which the rules can give a truth.
NUMBERS = ("amount", "mark", "number")


class Upgrader:
    """For the snapshots of one rule set."""

    def __init__(self, book: Rulebook) -> None:
        sections = book.sections
        self.programs = programs_of(book)
        self.ways = {action.program.key: way_names(action) for action in book.rules.actions}
        self.events = list(dict.fromkeys([*EVENTS.split(), *sections["events"]]))
        self.conditions = list(sections["conditions"])
        self.budgets = [(name, keys.flag("live")) for name, keys in sections["budgets"].items()]
        self.groups = [[*keys.names("group"), cue][0] for cue, keys in sections["cues"].items()]

    def upgrade(self, snapshot: Data) -> Data:
        s = _opened(snapshot)
        grid = s.pop("grid", None)
        doors = int(grid["open"]) if grid else 0
        mapped = [bool(grid) and "at" in c for c in s["creatures"]]

        def frames(old: list[Data]) -> list[Data]:
            return [self.frame(f, mapped) for f in old]

        def parked(stack: list[Data]) -> Data:
            moment, place = divmod(stack[0].get("rank", 0), 100_000)
            return {"until": MOMENTS.get(moment, moment), "place": place, "stack": frames(stack)}

        return _changed(
            s
            | {"format": 2, "open_doors": [n for n in range(doors.bit_length()) if doors >> n & 1]},
            creatures=lambda old: [self.creature(c, mapped) for c in old],
            things=lambda old: [_changed(_opened(thing), at=_square) for thing in old],
            effects=lambda old: [self.effect(e, mapped) for e in old],
            stack=frames,
            parked=lambda old: [parked(stack) for stack in old],
            later=frames,
            offers=frames,
            stage=STAGES.split().__getitem__,
            moment=lambda moment: MOMENTS.get(moment, moment),
        )

    def creature(self, old: Data, mapped: list[bool]) -> Data:
        c = _opened(old, "index", "team", "conditions", "up")
        c["dice"] = [c.pop("s0", 1), c.pop("s1", 0), c.pop("s2", 0), c.pop("s3", 0)]
        for (name, live), left in zip(self.budgets, c.pop("budget", []), strict=True):
            c.setdefault("live_budgets" if live else "budgets", {})[name] = int(left)
        return _changed(
            c,
            at=_square,
            turn=TURNS.split().__getitem__,
            plan=lambda plan: [self.frame(f, mapped, "command") for f in plan],
            activity=lambda f: self.frame(f, mapped, "command"),
            last_activity=lambda f: self.frame(f, mapped, "command"),
        )

    def effect(self, old: Data, mapped: list[bool]) -> Data:
        e: Data = {"name": "", "bearer": 0} | _opened(old)
        e |= {"made_up": e.pop("trait", -1) < 0, "ending": ENDINGS.split()[e.pop("moment", 0)]}
        return _changed(
            e, tie=self.conditions.__getitem__, inner=lambda f: self.frame(f, mapped, "command")
        )

    def frame(self, old: Data, mapped: list[bool], kind: str = "") -> Data:
        """What was one class is a command, a running program, an event or a window."""
        f = _opened(old, "rank")
        key, pc, me = f.pop("program", "idle"), f.pop("pc", 0), f.get("me", 0)
        stage, queue = f.pop("stage", 0), f.pop("queue", [])
        if key == "window":
            window = {"event": self.events[f.get("amount", 0)], "cause": f["cause"], "me": me}
            return window | {"type": "window", "reactors": queue, "next": stage, "dropped": pc > 0}
        f["type"] = kind or ("event" if key == "idle" else "running")
        if f["type"] == "running":
            name, places = self.programs[slug(key)]
            f["program"], f["step"] = {"key": name}, address(places, pc, f.get("cancelled", False))
            f["progress"], f["members"] = stage, queue
        if "inner" in f:
            f["answer" if key == "idle" else "inner"] = self.frame(
                f.pop("inner"), mapped, "command"
            )
        way, ways = f.pop("way", -1), self.ways[f["action"]] if "action" in f else []
        f["way"], f["prepaid"] = ways[way] if way >= 0 and ways else None, way == -2
        if f.get("said") and f["said"][-1].startswith("ruled "):
            f["said"], f["ruled"] = f["said"][:-1], f["said"][-1].removeprefix("ruled ")
        path, costs = f.pop("path", []), f.pop("costs", [])
        if (path or costs) and mapped[me]:
            f["route"] = {"type": "route", "squares": [*map(_square, path)], "costs": costs}
        elif path or costs:
            f["route"] = {"type": "regrouping", "before": costs, "after": path}
        return _changed(
            f,
            square=_square,
            origin=_square,
            via=lambda via: [*map(_square, via)],
            asked=lambda asked: [[n >> 16, self.groups[(n & 0xFFFF) - 1]] for n in asked],
        )


def _opened(old: Data, *derived: str) -> Data:
    """An object's attributes, with dicts, sources, programs and actions out of their wrappers."""
    inside = {"dict": "items", "source": "number", "program": "key", "action": "key"}
    fields = {
        name: value[inside[value["$"]]] if type(value) is dict and value["$"] in inside else value
        for name, value in old.items()
        if name != "$" and name not in derived
    }
    return fields | {name: int(fields[name]) for name in NUMBERS if name in fields}


def _changed(fields: Data, **changes: Any) -> Data:
    """What format 1 left out as its default is left out of format 2 as well."""
    return {name: changes[name](old) if name in changes else old for name, old in fields.items()}


def _square(packed: int) -> list[int]:
    return [packed & 511, packed >> 9]
