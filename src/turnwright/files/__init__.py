"""Reading rules, encounters, stat blocks and maps, with errors that give positions."""
