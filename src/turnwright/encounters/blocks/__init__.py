"""Starting a creature from a stat block, and fitting that to a game with other words."""
