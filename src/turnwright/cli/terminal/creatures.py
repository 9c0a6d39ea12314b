"""Drawing creatures: the order with everyone's budgets, and one creature's sheet."""

import re

from turnwright.cli.terminal.scene import Scene, Shown
from turnwright.cli.terminal.text import GLUE, Line, joined, tabulate
from turnwright.engine.clock import span_of_time
from turnwright.model.rules import Budget
from turnwright.table.views.maps import where_in_words

MOST_PIPS = 6
MOST_BOXES = 10
BAR = 8


def in_order(scene: Scene) -> list[str]:
    return list(dict.fromkeys([*scene.state["order"], *scene.everyone]))


def roster(scene: Scene, names: list[str], width: int) -> list[Line]:
    shown = [scene.everyone[name] for name in names]
    # A budget that only some have, such as legendary actions, gets no column of its own.
    rare = [budget.name for budget in scene.rules.budgets if not budget.shown]
    had = [b for b in _budgets(scene) if any(_has(scene, name, b) for name in names)]
    budgets = [b for b in had if b not in rare]
    tracks = list(dict.fromkeys(track for c in shown for track in c.get("tracks", ())))
    heads = ["", "", "hp" if any("hp" in c for c in shown) else "", *tracks, *budgets, ""]
    rows = [[[("dim", head)] for head in heads]] if any(heads) else []
    for name, c in zip(names, shown, strict=True):
        active = name in scene.state["acting"] or name in scene.prompt.who
        token = [(scene.style(name), scene.tokens[name])] if scene.grid else []
        style = "bold" if active else "dim" if scene.fallen(name) else ""
        own = [b for b in had if b in rare and _has(scene, name, b)]
        spare = [[("dim", f"{b}{GLUE}"), *_pips(scene, c, b)] for b in own]
        rows.append(
            [
                [("bold", "▶ " if active else "  "), *token],
                [(style, name)],
                _health(c),
                *(_boxes(c, track) for track in tracks),
                *(_pips(scene, c, b) if _has(scene, name, b) else [] for b in budgets),
                joined([*_remarks(scene, name), *spare]),
            ]
        )
    return tabulate(rows, width)


def budget_line(scene: Scene, name: str) -> Line:
    c = scene.everyone[name]
    own = [budget for budget in _budgets(scene) if _has(scene, name, budget)]
    return joined(([("dim", f"{budget}{GLUE}"), *_pips(scene, c, budget)] for budget in own), "  ")


def _budgets(scene: Scene) -> list[str]:
    """Budgets count only in a fight."""
    fighting = scene.state["round"] and scene.prompt.kind not in ("activity", "over")
    return [budget.name for budget in budgets_in_order(scene)] if fighting else []


def budgets_in_order(scene: Scene) -> list[Budget]:
    """As the rule set has them, but those that are measured after those that are counted."""
    return sorted(scene.rules.budgets, key=lambda budget: bool(budget.unit))


def _has(scene: Scene, name: str, budget: str) -> bool:
    c = scene.state["creatures"].get(name, {})
    sizes = c.get("budget-size", {}).get(budget) or c.get("budget", {}).get(budget)
    return bool(sizes) and not scene.fallen(name)


def _pips(scene: Scene, c: Shown, name: str) -> Line:
    left = c["budget"][name]
    size = max(left, c["budget-size"][name])
    unit = next(budget.unit for budget in scene.rules.budgets if budget.name == name)
    if unit or size > MOST_PIPS:
        return [("good" if left else "dim", f"{left}{GLUE}{unit}" if unit else f"{left}/{size}")]
    return [("good", "●" * left), ("dim", "○" * (size - left))]


def _health(c: Shown) -> Line:
    if "hp" not in c:
        return []
    style = "bad" if c["hp"] * 4 <= c["max-hp"] else "warn" if c["hp"] * 2 <= c["max-hp"] else ""
    return [(style, f"{c['hp']}/{c['max-hp']}")]


def _boxes(c: Shown, name: str) -> Line:
    if name not in c.get("tracks", ()):
        return []
    track = c["tracks"][name]
    value, most = track["value"], track["max"]
    left = value if "counts" in track else most - value
    style = "bad" if left * 4 <= most else "warn" if left * 2 <= most else ""
    if most > MOST_BOXES:
        return [(style, f"{value}/{most}")]
    return [(style, "■" * value), ("dim", "□" * (most - value))]


def _remarks(scene: Scene, name: str) -> list[Line]:
    c = scene.everyone[name]
    remarks = [("bad", "bloodied")] if c.get("bloodied") and "hp" not in c else []
    remarks += [("warn", _condition(c, condition)) for condition in c["conditions"]]
    remarks += [("", _progress(scene, name, task)) for task in c.get("progress", ())]
    remarks += [("", _light(*lit)) for lit in c.get("lights", {}).items()]
    remarks += [] if scene.fallen(name) else [("dim", each) for each in _resources(scene, c)]
    if c.get("height"):
        remarks.append(("", f"{c['height']}{GLUE}ft{GLUE}up"))
    if c.get("out-of-sight"):
        remarks.append(("dim", "out of sight"))
    if c.get("declared"):
        remarks.append(("good", f"will {'; '.join(c['declared'])}"))
    if c.get("next-to"):
        remarks.append(("dim", f"next to {' '.join(c['next-to'])}"))
    flags = ("hidden", "bot") if name in scene.state["creatures"] else ("hidden",)
    remarks += [("dim", key) for key in flags if c.get(key)]
    return [[remark] for remark in remarks]


def _condition(c: Shown, name: str) -> str:
    """With its value, and its note, and its end unless one of its kind has none."""
    effects = [effect for effect in c.get("effects", ()) if effect["name"] == name]
    ends = [effect.get("ends", "") for effect in effects]
    if len(effects) == 1 and not ends[0] and "note" in effects[0]:
        return f"{_valued(c, name)} ({effects[0]['note']})"
    if not (ends and all(ends)):
        return _valued(c, name)
    until = re.sub("^at the", "to", ends[-1]).removeprefix("in ")
    note = effects[0].get("note", "") if len(effects) == 1 else ""
    return f"{_valued(c, name)} ({f'{note}, ' if note and ' ' not in note else ''}{until})"


def _valued(c: Shown, name: str) -> str:
    level = c.get("levels", {}).get(name)
    return f"{name}{GLUE}{level}" if level else name


def _resources(scene: Scene, c: Shown) -> list[str]:
    """Those that are numbered alike share a name: slot 1:4 2:3."""
    rows: dict[str, list[str]] = {}
    for name, left in c.get("resources", {}).items():
        if not left and name in scene.rules.counters:  # Such as temporary hit points that are gone.
            continue
        numbered = re.fullmatch(r"(.+)-(\d+)", name)
        stem, rung = (numbered[1], f"{numbered[2]}:") if numbered else (name, "")
        rows.setdefault(stem, []).append(f"{rung}{left}")
    return [GLUE.join([stem, *sorted(counts)]) for stem, counts in rows.items()]


def _progress(scene: Scene, name: str, task: str) -> str:
    done = scene.everyone[name]["progress"][task]
    length = max(scene.length(name, task), done, 1)
    if length <= MOST_PIPS:
        return f"{task} {'█' * done}{'░' * (length - done)} {done}/{length}"
    full, left = done * BAR // length, span_of_time((length - done) * scene.rules.round_seconds)
    return f"{task} {'█' * full}{'░' * (BAR - full)} {left} to go"


def _light(name: str, seconds: int | None) -> str:
    return f"{name} lit" if seconds is None else f"{name} {span_of_time(seconds)} left"


def sheet(scene: Scene, name: str, width: int) -> list[Line]:
    """All that the seat knows of one creature."""
    c = scene.everyone[name]
    where = [where_in_words(c).strip()] if c["at"] else []
    where += [f"{c['height']} ft up"] if c.get("height") else []
    where += ["out of sight"] * bool(c.get("out-of-sight"))
    where += ["bloodied"] * bool(c.get("bloodied"))
    about = ", ".join(filter(None, [name, c.get("character"), c["side"], c["size"], *where]))
    effects = [" ".join(filter(None, _effect(c, effect))) for effect in c.get("effects", ())]
    facts: dict[str, list[str]] = {
        "conditions": effects or [_valued(c, each) for each in c["conditions"]],
        "progress": [_progress(scene, name, task) for task in c.get("progress", ())],
        "lights": [_light(*lit) for lit in c.get("lights", {}).items()],
        "items": [_thing(c, item) for item in dict.fromkeys(c.get("items", ()))],
    }
    for key in ("attacks", "spells", "abilities"):
        facts[key] = [_thing(c, thing) for thing in c.get(key, ())]
    for key in ("features", "skills", "next-to", "declared"):
        facts[key] = c.get(key, [])
    for key in ("resources", "stats", "notes"):
        facts[key] = [f"{each}{GLUE}{value}" for each, value in c.get(key, {}).items()]
    facts |= {key: [c[key]] for key in ("dice", "bot") if key in c}
    rows = {"hp": _health(c), **{track: _boxes(c, track) for track in c.get("tracks", ())}}
    rows["budget"] = budget_line(scene, name)
    rows |= {key: [("", ", ".join(values))] for key, values in facts.items() if values}
    table = [[[("dim", f"  {key}")], line] for key, line in rows.items() if line]
    return [[(scene.style(name), c["name"]), ("", f"  {about}")], *tabulate(table, width)]


def _effect(c: Shown, effect: dict[str, str]) -> list[str]:
    note, ends = effect.get("note", ""), effect.get("ends", "")
    return [_valued(c, effect["name"]), note and f"({note})", ends and f"(ends {ends})"]


def _thing(c: Shown, name: str) -> str:
    notes = [key for key in ("held", "worn", "attuned") if name in c.get(key, ())]
    notes += [f"x{c['counts'][name]}"] if name in c.get("counts", ()) else []
    notes += [f"{c['uses'][name]} left"] if name in c.get("uses", ()) else []
    return f"{name} ({', '.join(notes)})" if notes else name
