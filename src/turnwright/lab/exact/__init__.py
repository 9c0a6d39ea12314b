"""Exact odds, by following every way that an action can go."""
