"""The table in a terminal: what is drawn, and how lines are typed."""
