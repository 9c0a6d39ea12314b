"""The wording of the 2024 books, whose labels, such as "Failure:", say where each step belongs."""
