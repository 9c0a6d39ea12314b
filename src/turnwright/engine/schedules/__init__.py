"""Who is asked next: turns, simultaneous beats, or phases."""
