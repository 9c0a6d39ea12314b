"""A result as one HTML page. Its charts are drawn here, so the page has no script at all."""

from collections.abc import Iterable
from html import escape

import vl_convert

from turnwright.lab.charts import Chart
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
    tables: list[tuple[list[str], list[list[str]], int]],
    notes: list[str],
) -> str:
    title, *lead = map(_text, heading)
    return "\n".join(
        [
            '<!doctype html><html lang="en"><meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{title}</title><style>{STYLE}</style>",
            f"<header><h1>{title}</h1>",
            *(f"<p>{line}</p>" for line in lead),
            "</header><main><section>",
            *(_figure(caption, chart) for caption, chart in charts),
            "</section><section>",
            *(_table(*table) for table in tables),
            "</section>",
            *(f"<p>{_text(note)}</p>" for note in notes),
            "</main></html>\n",
        ]
    )


def _text(words: str) -> str:
    return escape(printable(words))


def _figure(caption: str, chart: Chart) -> str:
    svg = vl_convert.vegalite_to_svg(chart.to_dict() | {"config": LOOK}, allowed_base_urls=[])
    return f"<figure><figcaption>{_text(caption)}</figcaption>{svg}</figure>"


def _table(header: list[str], rows: list[list[str]], words: int) -> str:
    """The first `words` columns hold words, and the rest numbers."""

    def row(cells: list[str], tag: str) -> str:
        kinds = [' class="word"' if n < words else "" for n in range(len(cells))]
        marked = (f"<{tag}{kinds[n]}>{_text(cell)}</{tag}>" for n, cell in enumerate(cells))
        return f"<tr>{''.join(marked)}</tr>"

    wide = ' class="wide"' if len(header) >= WIDE else ""
    head, body = row(header, "th"), "\n".join(row(cells, "td") for cells in rows)
    return f"<figure{wide}><table><thead>{head}</thead><tbody>{body}</tbody></table></figure>"
