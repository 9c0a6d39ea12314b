"""The bots themselves: an answer to each kind of prompt."""
