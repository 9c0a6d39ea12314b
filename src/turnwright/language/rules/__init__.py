"""Rules files: finding them, laying them over one another, and compiling them."""

from turnwright.language.rules.book import Rulebook
from turnwright.language.rules.compiler import compile_rules, with_more
from turnwright.language.rules.layering.layers import Layer, bundled_rules, find_layers

__all__ = ["Layer", "Rulebook", "bundled_rules", "compile_rules", "find_layers", "with_more"]
