"""State, frames, schedules, effects, expressions, dice and the grid. Compiled; no I/O."""
