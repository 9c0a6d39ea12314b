"""Policies that play any rule set by reading it. Compiled."""
