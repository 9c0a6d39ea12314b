"""Drawing charts. Names from files go in only as data and titles, never as field names."""

from collections.abc import Mapping
from typing import Any

import altair as alt

from turnwright.lab.intervals import Estimate

Chart = Any  # Altair's classes for plain and layered charts share no useful type.
Rows = list[dict[str, Any]]

WIDTH, HEIGHT, ROW = 400, 200, 24
# Okabe and Ito's, which colour-blind readers can tell apart.
COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#777777"]
INK = "#1f2430"
MOST_LABELLED = 12  # Columns of a heat map with room for a number in each cell.


def row(name: object, value: Estimate | float, series: str = "") -> dict[str, Any]:
    numbers = value.as_data("value") if isinstance(value, Estimate) else {"value": value}
    return {"name": name, "series": series, **numbers}


def histogram(counts: Mapping[int, int], series: str = "") -> Rows:
    whole = sum(counts.values())
    return [row(name, times / whole, series) for name, times in sorted(counts.items())]


def _chart(rows: Rows) -> Chart:
    return alt.Chart({"values": rows})


def _series(rows: Rows) -> list[str]:
    return list(dict.fromkeys(row["series"] for row in rows))


def _colour(rows: Rows) -> Any:
    if len(series := _series(rows)) == 1:
        return alt.value(COLOURS[0])
    scale = alt.Scale(domain=series, range=COLOURS)
    return alt.Color("series:N", scale=scale, legend=alt.Legend(title=None, orient="top"))


def bars(rows: Rows, title: str, shares: bool) -> Chart:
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


def columns(rows: Rows, across: str, up: str) -> Chart:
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


def curve(rows: Rows, across: str, up: str, shares: bool) -> Chart:
    ticks = sorted({row["name"] for row in rows})
    along = alt.Axis(title=across, values=ticks, format="~f", labelOverlap=True)
    x = alt.X("name:Q", axis=along, scale=alt.Scale(zero=False, nice=False))
    axis = alt.Axis(title=up, format="%" if shares else "~f")
    base = _chart(rows).encode(x=x, color=_colour(rows))
    band = base.mark_area(opacity=0.25).encode(y=alt.Y("low:Q", axis=axis), y2="high:Q")
    line = base.mark_line(point=True).encode(y="value:Q")
    return (line + band).properties(width=WIDTH, height=HEIGHT + 60)


def heat_map(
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


def differences(rows: Rows, title: str = "B less A", lines_each: int = 2) -> Chart:
    base = _chart(rows).encode(y=alt.Y("name:N", sort=None, title=None))
    axis = alt.Axis(
        format="+~%", tickCount=5, title=f"{title}; a line that crosses 0 shows no difference"
    )
    zero = _chart([{}]).mark_rule(strokeDash=[4, 3], color="#777").encode(x=alt.datum(0))
    lines = base.mark_rule(color=INK, size=2).encode(x=alt.X("low:Q", axis=axis), x2="high:Q")
    points = base.mark_circle(size=90, opacity=1, color=COLOURS[0]).encode(x="value:Q")
    return alt.layer(lines, points, zero).properties(width=WIDTH, height=alt.Step(ROW * lines_each))
