"""Turnwright for language models and for learning agents. Each part needs its own extra."""
