"""A result as one HTML page. Its charts are drawn here, so the page has no script at all."""

from collections.abc import Iterable
from html import escape

from turnwright.lab.output.charts import Chart
from turnwright.lab.output.drawing import draw
from turnwright.lab.output.tables import Table
from turnwright.language.files.mistakes import printable

STYLE = """
body { font: 16px/1.45 system-ui, sans-serif; color: #1f2430; background: #f4f5f7;
  max-width: 72rem; margin: 0 auto; padding: 1.5rem 1rem; overflow-wrap: anywhere }
h1 { margin: 0 0 .4rem; font-size: 1.7rem }
p { margin: .2rem 0 }
section { display: grid; gap: 1rem; margin: 1.2rem 0;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 30rem), 1fr)) }
figure { background: white; border: 1px solid #dcdfe5; border-radius: .5rem; margin: 0;
  padding: 1rem; overflow-x: auto; break-inside: avoid }
figure.wide { grid-column: 1 / -1 }
figcaption { font-weight: 600; margin-bottom: .6rem }
svg { max-width: 100%; height: auto; overflow: visible; margin-left: .3rem }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { padding: .25rem .6rem; text-align: right; white-space: nowrap }
tbody tr { border-top: 1px solid #e8eaee }
.word { text-align: left }
"""
LOOK = {
    "view": {"stroke": None},
    "axis": {"labelFontSize": 12, "titleFontSize": 12, "titleFontWeight": "normal"},
    "legend": {"labelFontSize": 12, "titleFontWeight": "normal", "symbolOpacity": 1},
}
WIDE = 5  # Columns.


def page(
    heading: list[str],
    charts: Iterable[tuple[str, Chart]],
    tables: list[Table],
    notes: list[str],
) -> str:
    title, *lead = map(_text, heading)
    specs = {caption: chart.to_dict() | {"config": LOOK} for caption, chart in charts}
    drawn, apology = draw(list(specs.values()))
    return "\n".join(
        [
            '<!doctype html><html lang="en"><meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{title}</title><style>{STYLE}</style>",
            f"<header><h1>{title}</h1>",
            *(f"<p>{line}</p>" for line in lead),
            "</header><main><section>",
            *map(_figure, specs, drawn),
            "</section><section>",
            *map(_table, tables),
            "</section>",
            *(f"<p>{_text(note)}</p>" for note in notes + apology),
            "</main></html>\n",
        ]
    )


def _text(words: str) -> str:
    return escape(printable(words))


def _figure(caption: str, svg: str) -> str:
    return f"<figure><figcaption>{_text(caption)}</figcaption>{svg}</figure>"


def _table(table: Table) -> str:
    header, rows = table.header, table.rows

    def row(cells: list[str], tag: str) -> str:
        kinds = [' class="word"' if table.is_words(n) else "" for n in range(len(cells))]
        marked = (f"<{tag}{kinds[n]}>{_text(cell)}</{tag}>" for n, cell in enumerate(cells))
        return f"<tr>{''.join(marked)}</tr>"

    wide = ' class="wide"' if len(header) >= WIDE else ""
    head, body = row(header, "th"), "\n".join(row(cells, "td") for cells in rows)
    return f"<figure{wide}><table><thead>{head}</thead><tbody>{body}</tbody></table></figure>"
