"""`turnwright import`: show the creatures in a file as an encounter would have them."""

import io
import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from turnwright.files.mistakes import InvalidFile, Mistake, printable, suggest


def import_creatures(
    file: Annotated[Path, typer.Argument(help="A bestiary, stat block, roster, or folder.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not YAML.")] = False,
    names: Annotated[
        list[str] | None,
        typer.Option("--name", metavar="NAME", help="Only this creature. May be repeated."),
    ] = None,
) -> None:
    """Read creatures from another tool's file, and print them for an encounter."""
    from turnwright.files.statblocks import import_file

    imported = import_file(file)
    creatures, warnings = imported.creatures, imported.warnings
    if names:
        wanted = {imported.find(name) for name in names}
        if None in wanted:
            raise InvalidFile(
                *(
                    Mistake(str(file), 1, 1, f'no creature "{name}"', suggest(name, creatures))
                    for name in names
                    if imported.find(name) is None
                )
            )
        creatures = {key: creature for key, creature in creatures.items() if key in wanted}
        warnings = [warning for key in creatures for warning in imported.warnings_for(key)]
    if as_json:
        print(json.dumps({"creatures": creatures, "warnings": warnings}))
        return
    _print_yaml({"creatures": creatures})
    for warning in warnings:
        print(f"warning: {printable(warning)}", file=sys.stderr)


def _print_yaml(data: object) -> None:
    from ruamel.yaml import YAML

    yaml = YAML(typ="safe")
    yaml.default_flow_style = None
    yaml.width = 100
    yaml.representer.sort_base_mapping_type_on_output = False
    # YAML is UTF-8, whatever the terminal's locale says.
    yaml.dump(data, encoded := io.BytesIO())
    typer.echo(encoded.getvalue(), nl=False)
