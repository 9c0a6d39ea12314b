"""What carries the rules out: expressions, steps and schedules. Compiled; no I/O."""
