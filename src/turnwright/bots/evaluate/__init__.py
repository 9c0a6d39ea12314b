"""What a command, a condition or a creature is worth."""
