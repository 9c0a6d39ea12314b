"""Data as YAML for people to read and edit."""

import io
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.representer import SafeRepresenter


class Drawing(str):
    """Text whose lines stay as they are, so that a map looks like one."""


class _Representer(SafeRepresenter):
    def represent_drawing(self, drawing: Drawing) -> Any:
        return self.represent_scalar("tag:yaml.org,2002:str", str(drawing), style="|")


_Representer.add_representer(Drawing, _Representer.represent_drawing)


def write_yaml(data: object, compact: bool = True) -> str:
    """Keys keep their order. With `compact`, the innermost lists and mappings take one line."""
    # The C emitter is much the faster on a bestiary, but cannot indent a list under its key.
    yaml = YAML(typ="safe", pure=not compact)
    yaml.Representer = _Representer
    yaml.default_flow_style, yaml.width = None if compact else False, 94
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.representer.sort_base_mapping_type_on_output = False
    yaml.dump(data, written := io.BytesIO())
    return written.getvalue().decode()
