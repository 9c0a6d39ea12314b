"""The `state` of a reply. A seat's is built from an allowlist, never by stripping."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from turnwright.board.grid import NOWHERE, x_of, y_of
from turnwright.engine import conditions, stats, tracks
from turnwright.engine.clock import span_of_time
from turnwright.engine.roster import is_suspended
from turnwright.engine.schedules import entries
from turnwright.language.files.mistakes import printable
from turnwright.model import rules as r
from turnwright.model.knowledge import in_sight
from turnwright.model.rules import MOMENTS
from turnwright.model.sheets import ABILITY, SIZES, SPELL, WEAPON
from turnwright.model.state import ACTIVE, Creature, Effect, Entry, RulesLoop, State
from turnwright.saves.fog import indexes
from turnwright.table.commands import forms
from turnwright.table.seats import Seat
from turnwright.table.views import maps, zones
from turnwright.table.views.logs.mentions import as_known
from turnwright.table.views.maps import placed

BLOODIED = "show-bloodied"  # The option.
MAPPINGS = ("budget", "stats", "resources", "progress", "levels", "tracks")


@dataclass(frozen=True)
class CreatureView:
    """A creature as a seat knows it. What the seat may not know is None, or empty."""

    id: str
    name: str
    side: str
    at: tuple[int, int] | None
    at_name: str | None  # On a map of zones, the one that it is in.
    conditions: list[str]
    hp: int | None
    max_hp: int | None
    items: list[str]
    budget: dict[str, int]
    stats: dict[str, int]
    resources: dict[str, int]
    progress: dict[str, int]
    levels: dict[str, int]
    tracks: dict[str, dict[str, Any]]


def creature_view(s: State, seat: Seat, c: Creature) -> CreatureView:
    shown = show_creature(s, seat, c, [e for e in s.effects if e.bearer == c.index])
    return CreatureView(
        c.sheet.id,
        shown["name"],
        shown["side"],
        shown["at"] and tuple(shown["at"]),
        shown.get("at-name"),
        shown["conditions"],
        shown.get("hp"),
        shown.get("max-hp"),
        shown.get("items", []),
        *(shown.get(key, {}) for key in MAPPINGS),
    )


def place(at: int) -> list[int] | None:
    return None if at == NOWHERE else [x_of(at), y_of(at)]


def show_state(s: State, seat: Seat) -> dict[str, Any]:
    known = [c for c in s.creatures if seat.knows_of(s, c) or seat.remembers(s, c)]
    effects: dict[int, list[Effect]] = {}
    for e in s.effects:
        effects.setdefault(e.bearer, []).append(e)
    shown = {c.sheet.id: show_creature(s, seat, c, effects.get(c.index, [])) for c in known}
    ordered = [s.creatures[who] for who in s.order if s.creatures[who].sheet.id in shown]
    acting = [c for c in ordered if c.turn == ACTIVE and seat.knows_of(s, c)]
    state: dict[str, Any] = {
        "round": s.round,
        "seconds": s.seconds,
        "order": [c.sheet.id for c in ordered],
        "acting": [c.sheet.id for c in acting if s.fighting and not s.over],
        "creatures": {c.sheet.id: shown[c.sheet.id] for c in known if not c.sheet.is_object},
        "objects": {c.sheet.id: shown[c.sheet.id] for c in known if c.sheet.is_object},
        "ground": [
            {"item": s.things[item].spec.name, **placed(s, s.things[item].at)}
            for item in s.creatures[0].things
            if s.things[item].loose and seat.notices(s, s.things[item])
        ],
    }
    lying = (s.things[item] for item in s.creatures[0].things)
    if burning := [t for t in lying if t.loose and t.lit and seat.notices(s, t)]:
        state["lights"] = [
            {"item": t.spec.name, **placed(s, t.at), "left": None if t.fuel < 0 else t.fuel}
            for t in burning
        ]
    if s.grid is not None:
        state["dark"] = s.dark
        state["open-doors"] = maps.open_doors(s, seat, s.grid)
        extras: dict[str, Any] = {"dim": s.dim, "fog": s.fog.on}
        extras["sight"] = maps.show_sight(s, seat, s.grid)
        if seat.is_narrator:
            extras["locked-doors"] = indexes(s.grid.locked)
            extras["secret-doors"] = indexes(s.grid.secret)
        state |= {key: value for key, value in extras.items() if value}
    if s.zoned and (laid := zones.known_zones(s, seat)):
        state["zones"] = [
            (show_effect(s, seat, e) if seat.shares(s.creatures[e.source]) else {})
            | zones.show_zone(s, e, squares)
            for e, squares in laid
        ]
    if s.phase:
        state |= {"phase": s.phase, "clock": calendar(s)}
        state["countdowns"] = dict(s.countdowns) if seat.is_narrator else {}
        state["area"] = s.things[s.area].spec.name if s.area else None
    if seat.is_narrator:
        state["options"] = dict(s.options)
        if s.entries:
            state["entries"] = [show_entry(s, entry) for entry in s.entries]
        if s.place.others:
            state["place"] = s.place.name
            state["places"] = [left.place.name for left in reversed(s.place.others)]
    return state


def show_entry(s: State, entry: Entry) -> dict[str, Any]:
    """`before` is the creature that it comes just ahead of, unless it is last."""
    behind = [s.creatures[who] for who in s.order[entries.place_of(s, entry) :]]
    before = next((c.sheet.id for c in behind if not c.gone), None)
    return {
        "name": entry.name,
        "count": entry.count,
        "text": printable(entry.text),
        "before": before,
    }


def calendar(s: State) -> dict[str, int]:
    length, per_shift = s.rules.phase_seconds, s.rules.phases_per_shift
    day, second = divmod(s.phase_start, r.DAY)
    shift, phase = divmod(second // length, per_shift)
    return {"day": day + 1, "shift": shift + 1, "phase": phase + 1}


def show_creature(s: State, seat: Seat, c: Creature, effects: list[Effect]) -> dict[str, Any]:
    sheet, rules = c.sheet, s.rules
    seen = seat.pierces(s, c)
    visible = [e for e in effects if seen and conditions.is_shown(s, e)]
    visible = [e for e in visible if zones.is_told(s, seat, e) and not is_suspended(s, e)]
    shown: dict[str, Any] = {
        "name": printable(sheet.name),
        "side": sheet.side,
        "size": SIZES[sheet.size],
        **placed(s, c.at if seen else NOWHERE, sheet.span),
        "conditions": list(dict.fromkeys(e.name for e in visible)),
    }
    if seen and s.grid is not None and s.rules.movement.fall is not None:
        shown["height"] = c.height
    if not seen:
        shown["out-of-sight"] = True
    if s.grid is None:
        near = [s.creatures[who] for who in c.near]
        shown["next-to"] = [other.sheet.id for other in near if seat.knows_of(s, other)]
    if seen and s.options.get(BLOODIED) and not sheet.is_object and _is_bloodied(s, c):
        shown["bloodied"] = True
    if seen and rules.tracked and not c.up:
        shown["out"] = True
    valued = {
        e.name: conditions.value_of(s, c, rules.conditions[e.trait])
        for e in visible
        if conditions.is_valued(s, e)
    }
    if not seat.shares(c):
        shown |= {"levels": valued} if valued else {}
        # Anyone can see a light, but not how long it has left.
        lit = [s.things[item].spec.name for item in c.things if seen and s.things[item].lit]
        return shown | ({"lights": dict.fromkeys(lit)} if lit else {})
    values = {
        each.name: _value(stats.stat_of, s, s.blank, c, each) for each in rules.stats if each.shown
    }
    own = [s.things[item] for item in c.things]
    carried = [thing for thing in own if thing.spec.solid]
    budgets = shown_budgets(s, c)
    sizes = {budget.name: _value(stats.size_of, s, c, budget) for budget in budgets}
    if rules.has_hp:
        shown |= {"hp": c.hp, "max-hp": values.pop("max-hp")}
    if rules.tracked:
        shown["tracks"] = show_tracks(s, c)
    shown |= {
        "effects": [show_effect(s, seat, e) for e in visible],
        "levels": {
            e.name: e.number for e in sorted(visible, key=lambda e: e.number) if _has_level(s, e)
        }
        | valued,
        "items": [thing.spec.name for thing in carried],
        "budget": {b.name: _value(stats.left, s, c, b) for b in budgets},
        "budget-size": sizes,
        "stats": values,
        "resources": {k: n for k, n in c.resources.items() if rules.counters.get(k, True)},
        "progress": {
            s.things[e.item].spec.name: e.number
            for e in effects
            if e.trait >= 0 and rules.conditions[e.trait].progress
        },
    }
    extras: dict[str, Any] = {
        "character": sheet.title,
        "held": [thing.spec.name for thing in carried if thing.held],
        "worn": [thing.spec.name for thing in carried if thing.worn],
        "attuned": [thing.spec.name for thing in carried if thing.attuned == c.index],
        "counts": {thing.spec.name: thing.count for thing in carried if thing.count > 1},
        "lights": {
            thing.spec.name: None if thing.fuel < 0 else thing.fuel for thing in own if thing.lit
        },
        "uses": {t.spec.name: max(0, t.spec.uses - t.used) for t in own if t.spec.uses},
        "choices": {t.spec.name: t.spec.choices for t in own if t.spec.choices},
        "attacks": [thing.spec.name for thing in own if thing.spec.kind == WEAPON],
        "spells": [thing.spec.name for thing in own if thing.spec.kind == SPELL],
        "abilities": [thing.spec.name for thing in own if thing.spec.kind == ABILITY],
        "features": sorted(
            {t.name for t in rules.features.values() if t.shown and t.bit & sheet.features}
        )
        if sheet.features
        else [],
        "skills": sorted(sheet.skills),
        "dice": "manual" if c.manual else None,
        "bot": c.bot,
    }
    if seat.commands(c.index):
        extras["declared"] = [
            as_known(s, seat, forms.write(s, f), f) for f in c.plan or filter(None, [c.activity])
        ]
    if seat.is_narrator:
        extras |= {
            "hidden": c.hidden,
            "notes": {printable(k): printable(v) for k, v in sheet.notes.items()},
        }
    return shown | {key: value for key, value in extras.items() if value}


def show_tracks(s: State, c: Creature) -> dict[str, dict[str, Any]]:
    return {
        track.name: {"value": _value(tracks.value, s, c, track), "max": size}
        | ({"counts": "down"} if track.counts_down else {})
        for track in s.rules.tracks
        if (size := _value(tracks.size, s, c, track))
    }


def shown_budgets(s: State, c: Creature) -> list[r.Budget]:
    """One that only some have is shown for a creature whose things spend it."""
    spent = {s.things[item].spec.budget for item in c.things}
    return [b for b in s.rules.budgets if b.shown or (b.fixed < 0 and b in spent)]


def _has_level(s: State, e: Effect) -> bool:
    """One who is inside a zone keeps its square in the number, and work its progress."""
    return e.number > 0 and not (
        e.within or (e.trait >= 0 and s.rules.conditions[e.trait].progress)
    )


def _is_bloodied(s: State, c: Creature) -> bool:
    return 0 < 2 * c.hp <= _value(stats.stat_of, s, s.blank, c, s.rules.stats[r.MAX_HP])


def _value(work_out: Callable[..., int], *given: object) -> int:
    """One that is worked out from itself shows as 0. A command that needs it is refused."""
    try:
        return int(work_out(*given))
    except RulesLoop:
        return 0


def show_effect(s: State, seat: Seat, e: Effect) -> dict[str, str]:
    shown = {"name": e.name}
    if e.ends_at >= 0:
        shown["ends"] = f"in {span_of_time(e.ends_at - s.seconds)}"
    elif e.moment in MOMENTS:
        anchor = s.creatures[e.anchor]
        met = in_sight(s.fog, anchor.index, seat.side or "") or seat.remembers(s, anchor)
        if (met and not anchor.hidden) or seat.pierces(s, anchor) or not anchor.index:
            shown["ends"] = printable(f"at {MOMENTS[e.moment].format(anchor.sheet.name)}")
    if e.inner is not None:
        readied = as_known(s, seat, forms.write(s, e.inner), e.inner)
        shown["note"] = f"{readied} when {e.word or e.text}"
    elif e.word:
        shown["note"] = as_known(s, seat, e.word)
    return shown
