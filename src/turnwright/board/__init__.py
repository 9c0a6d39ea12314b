"""Geometry: squares, walls, cover, areas and routes. Compiled."""
