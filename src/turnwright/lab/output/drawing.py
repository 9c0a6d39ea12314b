"""Turning charts into SVG, in a process of its own.

Vega's JavaScript engine reserves a great deal of address space. Where that is limited it ends the
process that it is in, and charts are then drawn as plain bars instead.
"""

import json
import subprocess
import sys
from html import escape
from typing import Any

from turnwright.language.files.mistakes import printable

Spec = dict[str, Any]

PLAIN = "Charts are plain bars, since Vega could not run here. A limit on memory can do that."
CONVERT = """
import json, sys
if sys.platform != "win32":
    import resource
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
import vl_convert
specs = json.load(sys.stdin)
json.dump([vl_convert.vegalite_to_svg(spec, allowed_base_urls=[]) for spec in specs], sys.stdout)
"""
WIDTH, LABELS, NUMBERS, ROW = 460, 190, 60, 20


def draw(specs: list[Spec]) -> tuple[list[str], list[str]]:
    """Each Vega-Lite chart as SVG, and any note for the reader."""
    command = [sys.executable, "-P", "-c", CONVERT]  # -P: nothing from the working folder is run.
    done = subprocess.run(command, input=json.dumps(specs), capture_output=True, text=True)
    if done.returncode == 0:
        return json.loads(done.stdout), []
    return [_bars(spec) for spec in specs], [PLAIN]


def _bars(spec: Spec) -> str:
    rows = [row for row in max(spec["datasets"].values(), key=len) if "value" in row]
    rows = [row for row in rows if row["value"] or "name" in row]
    values = [0, *(row[key] for row in rows for key in ("value", "low", "high") if key in row)]
    scale = (WIDTH - LABELS - NUMBERS) / (max(values) - min(values) or 1)
    marks = []
    for n, row in enumerate(rows):
        keys = ("name", "series") if "name" in row else ("y", "x")
        label = escape(printable(", ".join(str(row[key]) for key in keys if row[key] != "")))
        y, value = n * ROW, row["value"]
        left = LABELS + scale * (min(0, value) - min(values))
        marks += [
            f'<text x="{LABELS - 6}" y="{y + 14}" text-anchor="end">{label}</text>',
            f'<rect x="{left:.1f}" y="{y + 2}" width="{abs(value) * scale:.1f}" height="16"'
            ' fill="#0072b2"/>',
            f'<text x="{WIDTH}" y="{y + 14}" text-anchor="end">{value:.3g}</text>',
        ]
        if "low" in row:
            low, high = (LABELS + scale * (row[key] - min(values)) for key in ("low", "high"))
            marks.append(f'<path d="M{low:.1f} {y + 10}H{high:.1f}" stroke="black"/>')
    size = f'width="{WIDTH}" viewBox="0 0 {WIDTH} {len(rows) * ROW}"'
    return f'<svg {size} font-size="12">{"".join(marks)}</svg>'
