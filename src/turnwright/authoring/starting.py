"""New files, from commented templates that run as they are."""

import json
import os
import re
from pathlib import Path

from turnwright.authoring.checking import load_rules, locate
from turnwright.language.files.document import slug
from turnwright.language.files.mistakes import InvalidFile, Mistake
from turnwright.language.files.writing import drafting, publish
from turnwright.language.rules import bundled_rules

TEMPLATES = {path.stem: path for path in sorted((Path(__file__).parent / "templates").iterdir())}
PLAIN = re.compile(r"[\w./-]+")


def start_file(kind: str, path: Path | None, rules: str) -> Path:
    """Write the template of this kind, and say where. It never replaces a file."""
    template = TEMPLATES[kind]
    path = path or Path(f"my-{template.name}")
    path = path if path.suffix else path.parent / f"{path.name or kind}{template.suffix}"
    load_rules(rules)
    if slug(rules) not in bundled_rules():  # A file names others from its own folder.
        rules = Path(os.path.relpath(locate(rules), path.parent)).as_posix()
    values = {
        "file": path.name,
        "rules": rules,
        "name": re.sub(r"[\W_]+", "-", path.stem.lower()).strip("-") or "game",
    }
    text = re.sub(
        r"\{(file|rules|name)\}",
        lambda found: _quoted(values[found[1]]),
        template.read_text(encoding="utf-8"),
    )
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with drafting(path, text.encode()) as draft:
            publish(draft, path)
    except FileExistsError:
        cause = "this exists already, and has not been touched"
        raise InvalidFile(Mistake(str(path), 1, 1, cause, "Give another name.")) from None
    return path


def _quoted(text: str) -> str:
    return text if PLAIN.fullmatch(text) else json.dumps(text, ensure_ascii=False)
