"""The questions that fights can answer, each with its result."""
