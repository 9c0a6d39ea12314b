"""What a rule set says about sparing its players. Each setting left out means that they are not."""


class Asking:
    def __init__(self) -> None:
        self.quiet = False
        self.postures = 0  # A mask of conditions.
        self.cheapest = False
        self.together = False
