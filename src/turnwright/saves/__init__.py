"""Saves: their schema, the SQLite file, and older formats."""
