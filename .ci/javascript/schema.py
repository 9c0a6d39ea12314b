"""Prints the web server's OpenAPI description."""

import json

from turnwright.web.app import make_app
from turnwright.web.network import Site
from turnwright.web.room import Room

print(json.dumps(make_app(Room(saving=False), Site(0)).openapi()))
