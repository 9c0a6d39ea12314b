"""The Game: commands in words, history, saves and views."""
