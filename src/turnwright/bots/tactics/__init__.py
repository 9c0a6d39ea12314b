"""The parts of a turn: whom to go for, how to get there, and how to aim."""
