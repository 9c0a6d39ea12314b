"""Other tools' files: stat blocks, rosters and maps."""
