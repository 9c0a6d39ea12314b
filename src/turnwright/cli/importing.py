"""`turnwright import`: show the creatures in a file as an encounter would have them."""

import json
import sys
from pathlib import Path

from turnwright.cli.flags import Flags
from turnwright.language.files.dumping import write_yaml
from turnwright.language.files.mistakes import InvalidFile, Mistake, printable, suggest


def import_creatures(arguments: list[str]) -> None:
    from turnwright.importers.statblocks import import_file

    about = "Read creatures from another tool's file, and print them for an encounter."
    parser = Flags("import", about)
    parser.add("file", type=Path, metavar="FILE", help="a bestiary, stat block, roster, or folder")
    parser.switch("--json", help="print JSON, not YAML")
    parser.repeated("--name", "NAME", "only this creature")
    flags = parser.read(arguments)
    file, names = flags.file, flags.name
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
    if flags.json:
        coverage = {key: imported.coverage(key) for key in creatures}
        print(json.dumps({"creatures": creatures, "warnings": warnings, "coverage": coverage}))
        return
    # YAML is UTF-8, whatever the terminal's locale says.
    sys.stdout.buffer.write(write_yaml({"creatures": creatures}).encode())
    sys.stdout.flush()
    for warning in warnings:
        print(f"warning: {printable(warning)}", file=sys.stderr)
