"""What is asked and what can be done, with its numbers and its prospects."""
