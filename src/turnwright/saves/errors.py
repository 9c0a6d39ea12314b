"""What a save can come back with instead of a result."""


class SaveError(Exception):
    """A save cannot be made, opened or written. The file and the game are as they were."""
