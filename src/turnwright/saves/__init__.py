"""What a save holds: its schema, the engine's state to and from that, and older formats."""
