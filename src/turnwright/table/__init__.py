"""The Game: commands in words, undo and views."""
