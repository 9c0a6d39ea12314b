"""Each result's charts. Names from files go in only as data and titles, never as field names."""

from collections.abc import Iterator
from typing import Any

import altair as alt

from turnwright.lab.comparison import Comparison
from turnwright.lab.intervals import Estimate
from turnwright.lab.outcomes import Odds
from turnwright.lab.simulation import Simulation
from turnwright.lab.sweeps import Sweep, typed
from turnwright.lab.tables import Result

Chart = Any  # Altair's classes for plain and layered charts share no useful type.
Charts = Iterator[tuple[str, Chart]]
Rows = list[dict[str, Any]]

WIDTH, HEIGHT, ROW = 400, 200, 24
# Okabe and Ito's, which colour-blind readers can tell apart.
COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#777777"]
INK = "#1f2430"
MOST_LABELLED = 12  # Columns of a heat map with room for a number in each cell.


def charts(result: Result) -> Charts:
    """Each chart, with its caption."""
    if isinstance(result, Simulation):
        yield from _of_simulation(result)
    elif isinstance(result, Comparison):
        yield from _of_comparison(result)
    elif isinstance(result, Sweep):
        yield from _curves(result) if len(result.axes) == 1 else _heat_maps(result)
    elif isinstance(result, Odds):
        for name in result.creatures:
            rows = [_row(n, float(chance)) for n, chance in result.damage(name).items()]
            if len(rows) > 1:
                yield f"Hit points that {name} loses", _columns(rows, "hit points", "chance")


def _of_simulation(result: Simulation) -> Charts:
    rows = [_row(name, share) for name, share in result.outcomes.items()]
    yield "Who wins, with 95% intervals", _bars(rows, "share of fights", True)
    yield "How long a fight lasts", _columns(_lengths(result), "rounds", "share of fights")
    last = max(result.counts.lengths)
    falls = [
        {"x": number, "y": name, "value": each["by_round"].get(str(number), 0)}
        for name, each in result.falls().items()
        for number in range(1, last + 1)
    ]
    if any(row["value"] for row in falls):
        yield "Who falls, and when", _heat_map(falls, "round", None, "of fights", ".0%")
    economy = result.economy()
    shares = [
        _row(name, n / sum(each.values()), what)
        for name, each in economy["budgets"].items()
        for what, n in each.items()
    ]
    if shares:
        yield "Budgets, used and wasted", _bars(shares, "share", True)
    for kind in ("actions", "reactions"):
        entries = economy[kind].items()
        if rows := [_row(name, n, what) for name, each in entries for what, n in each.items()]:
            yield kind.capitalize(), _bars(rows, "times in a fight", False)
    if rows := [_row(int(length), share) for length, share in result.chains().items()]:
        yield "Chain lengths", _columns(rows, "actions in a chain", "share of chains")


def _of_comparison(result: Comparison) -> Charts:
    both = {"A": result.a, "B": result.b}
    rows = [_row(name, each) for name, each in result.outcomes.items()]
    base = _chart(rows).encode(y=alt.Y("name:N", sort=None, title=None))
    axis = alt.Axis(
        format="+~%", tickCount=5, title="B less A; a line that crosses 0 shows no difference"
    )
    zero = _chart([{}]).mark_rule(strokeDash=[4, 3], color="#777").encode(x=alt.datum(0))
    lines = base.mark_rule(color=INK, size=2).encode(x=alt.X("low:Q", axis=axis), x2="high:Q")
    points = base.mark_circle(size=90, opacity=1, color=COLOURS[0]).encode(x="value:Q")
    layered = alt.layer(lines, points, zero).properties(width=WIDTH, height=alt.Step(ROW * 2))
    yield "The difference, with 95% intervals", layered
    rows = [_row(n, x, label) for label, each in both.items() for n, x in each.outcomes.items()]
    yield "Who wins", _bars(rows, "share of fights", True)
    rows = [row for label, each in both.items() for row in _lengths(each, label)]
    yield "How long a fight lasts", _columns(rows, "rounds", "share of fights")
    for kind in ("falls", "action taken", "reaction taken"):
        rows = [
            _row(name, value, label)
            for label, each in both.items()
            for (what, name), value in each.measures().items()
            if what == kind
        ]
        if rows:
            yield kind.replace(" ", "s ").capitalize(), _bars(rows, "times in a fight", False)


def _curves(result: Sweep) -> Charts:
    (key, values), points = next(iter(result.axes.items())), result.points.items()
    numeric = all(type(typed(value)) in (int, float) for value in values)
    wins = [
        _row(typed(at) if numeric else at, each.outcomes[name], name)
        for name in result.outcomes
        for (at,), each in points
        if name in each.outcomes
    ]
    rounds = [_row(typed(at) if numeric else at, each.rounds) for (at,), each in points]
    for caption, rows, title in (
        ("Who wins, with 95% intervals", wins, "share of fights"),
        ("How long a fight lasts", rounds, "rounds"),
    ):
        shares = rows is wins
        yield caption, _curve(rows, key, title, shares) if numeric else _bars(rows, title, shares)


def _heat_maps(result: Sweep) -> Charts:
    across, down = result.axes
    points = result.points.items()
    for name in result.outcomes:
        rows = [
            {"x": x, "y": y, "value": each.outcomes[name].value}
            for (x, y), each in points
            if name in each.outcomes
        ]
        yield f"Share of fights: {name}", _heat_map(rows, across, down, "share", ".0%", True)
    rows = [{"x": x, "y": y, "value": each.rounds.value} for (x, y), each in points]
    yield "How long a fight lasts", _heat_map(rows, across, down, "rounds", ".1f")


def _row(name: object, value: Estimate | float, series: str = "") -> dict[str, Any]:
    numbers = value.as_data("value") if isinstance(value, Estimate) else {"value": value}
    return {"name": name, "series": series, **numbers}


def _lengths(result: Simulation, series: str = "") -> Rows:
    lengths = sorted(result.counts.lengths.items())
    return [_row(rounds, times / result.fights, series) for rounds, times in lengths]


def _chart(rows: Rows) -> Chart:
    return alt.Chart({"values": rows})


def _series(rows: Rows) -> list[str]:
    return list(dict.fromkeys(row["series"] for row in rows))


def _colour(rows: Rows) -> Any:
    if len(series := _series(rows)) == 1:
        return alt.value(COLOURS[0])
    scale = alt.Scale(domain=series, range=COLOURS)
    return alt.Color("series:N", scale=scale, legend=alt.Legend(title=None, orient="top"))


def _bars(rows: Rows, title: str, shares: bool) -> Chart:
    series = _series(rows)
    base = _chart(rows).encode(
        y=alt.Y("name:N", sort=None, title=None), yOffset=alt.YOffset("series:N", sort=series)
    )
    axis = alt.Axis(title=title, format="%" if shares else "~f", tickCount=6)
    scale = alt.Scale(domain=[0, 1]) if shares else alt.Undefined
    chart = base.mark_bar().encode(x=alt.X("value:Q", axis=axis, scale=scale), color=_colour(rows))
    if "low" in rows[0]:
        chart += base.mark_rule(color=INK, size=2).encode(x="low:Q", x2="high:Q")
    names = len({row["name"] for row in rows})
    return chart.properties(width=WIDTH, height=names * (ROW + 14 * len(series)))


def _columns(rows: Rows, across: str, up: str) -> Chart:
    """A histogram of whole numbers, with each series side by side."""
    series = _series(rows)
    width = 0.9 / len(series)
    edges = [row["name"] - 0.45 + width * series.index(row["series"]) for row in rows]
    placed = [row | {"x": x, "x2": x + width} for row, x in zip(rows, edges, strict=True)]
    ticks = min(10, round(max(edges) - min(edges)) + 1)
    axis = alt.Axis(title=across, format="d", tickMinStep=1, tickCount=ticks, grid=False)
    return (
        _chart(placed)
        .mark_rect()
        .encode(
            x=alt.X("x:Q", axis=axis, scale=alt.Scale(zero=False, nice=False)),
            x2="x2:Q",
            y=alt.Y("value:Q", axis=alt.Axis(title=up, format="~%", tickCount=5)),
            y2=alt.datum(0),
            color=_colour(rows),
        )
        .properties(width=WIDTH, height=HEIGHT)
    )


def _curve(rows: Rows, across: str, up: str, shares: bool) -> Chart:
    ticks = sorted({row["name"] for row in rows})
    along = alt.Axis(title=across, values=ticks, format="~f", labelOverlap=True)
    x = alt.X("name:Q", axis=along, scale=alt.Scale(zero=False, nice=False))
    axis = alt.Axis(title=up, format="%" if shares else "~f")
    base = _chart(rows).encode(x=x, color=_colour(rows))
    band = base.mark_area(opacity=0.25).encode(y=alt.Y("low:Q", axis=axis), y2="high:Q")
    line = base.mark_line(point=True).encode(y="value:Q")
    return (line + band).properties(width=WIDTH, height=HEIGHT + 60)


def _heat_map(
    rows: Rows, across: str, down: str | None, title: str, form: str, shares: bool = False
) -> Chart:
    base = _chart(rows).encode(
        x=alt.X("x:O", sort=None, axis=alt.Axis(title=across, labelAngle=0, labelOverlap=True)),
        y=alt.Y("y:O", sort=None, title=down),
    )
    top = 1 if shares else max(row["value"] for row in rows)
    scale = alt.Scale(scheme="blues", domain=[0, top])
    legend = alt.Legend(title=title, format=form, gradientLength=100)
    chart = base.mark_rect().encode(color=alt.Color("value:Q", scale=scale, legend=legend))
    if len({row["x"] for row in rows}) <= MOST_LABELLED:
        ink = (
            alt.when(alt.datum.value > top * 0.55)
            .then(alt.value("white"))
            .otherwise(alt.value(INK))
        )
        chart += base.mark_text(fontSize=11).encode(
            text=alt.Text("value:Q", format=form), color=ink
        )
    return chart.properties(width=WIDTH - 40, height=alt.Step(ROW))
