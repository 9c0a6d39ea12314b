"""Maps: rows of text, Universal VTT files, and the plain data kept in saves."""

from turnwright.importers.maps.data import grid_from_data, grid_to_data
from turnwright.importers.maps.drawn import check_rows_survived, read_drawn
from turnwright.importers.maps.furnishing import MAP, furnish
from turnwright.importers.maps.parts import MapError, MapFile
from turnwright.importers.maps.reading import MAP_LIMIT, read_map
from turnwright.importers.maps.rows import grid_from_rows
from turnwright.importers.maps.sites import SITE, read_site, read_sites
from turnwright.importers.maps.uvtt import picture_type

__all__ = [
    "MAP",
    "MAP_LIMIT",
    "SITE",
    "MapError",
    "MapFile",
    "check_rows_survived",
    "furnish",
    "grid_from_data",
    "grid_from_rows",
    "grid_to_data",
    "picture_type",
    "read_drawn",
    "read_map",
    "read_site",
    "read_sites",
]
