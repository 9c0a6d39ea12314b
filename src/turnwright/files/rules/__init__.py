"""Rules files: finding them, laying them over one another, and compiling them."""

from turnwright.files.rules.book import Rulebook
from turnwright.files.rules.compiler import compile_rules
from turnwright.files.rules.layers import Layer, bundled_rules, find_layers

__all__ = ["Layer", "Rulebook", "bundled_rules", "compile_rules", "find_layers"]
