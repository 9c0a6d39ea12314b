"""The parts of a PettingZoo step that take the time. Like the engine, they are compiled."""
