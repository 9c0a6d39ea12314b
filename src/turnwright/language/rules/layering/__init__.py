"""Finding a rule set's files and shelves, and which of their entries a game names."""
