"""What play leaves behind: lines for the log, and counts for the lab."""

from turnwright.model.fog import NO_FOG
from turnwright.model.rules import RuleSet


class Line:
    """One line of the log, in the three wordings that its readers may see."""

    def __init__(self, text: str, rule: str) -> None:
        self.text = text  # For the narrator.
        self.own = text  # For `side`. Empty means that they are not told.
        self.public = text  # For everyone else.
        self.rule = rule
        self.side = ""
        self.involved: list[int] = []  # Who has a part in it, named or not: the main one first.
        self.veils: dict[int, int] = {}  # Of every creature that had one at the time.
        self.fog = NO_FOG  # What each side could see then.
        self.quoted = ""  # Someone's own words in it, which give nothing away whatever they say.
        self.depth = 0  # How many reactions deep it happened.
        self.details: list[str] = []  # Dice and modifiers, for `side` and the narrator.
        self.secrets: list[str] = []  # More of them, for the narrator alone.
        self.faces: list[int] = []
        self.typed = False
        self.roll: object = None  # The frame of the roll that it tells of,
        self.stems = "", "", ""  # and each wording up to the outcome, which an answer may change.

    def conclude(self, outcome: str, turned: bool) -> None:
        """Others read only of the outcome that stands."""
        text, own, public = self.stems
        ending = f"turned into {outcome}." if turned else f"{outcome}."
        self.text, self.own = f"{text} {ending}", f"{own} {ending}"
        self.public = f"{public} {outcome}."

    def keep_to_side(self, public: str = "") -> None:
        self.public = public

    def keep_to_narrator(self) -> None:
        self.own = self.public = ""


class BudgetUse:
    """An object for each, since adding to a number in a list allocates a new one."""

    def __init__(self) -> None:
        self.spent = 0
        self.wasted = 0


class Toll:
    """What some fights have cost one creature, in all."""

    def __init__(self) -> None:
        self.deaths = 0
        self.flights = 0  # The fights that it left before their end.
        self.hp_before = 0
        self.hp = 0  # Left at their ends.
        self.tracks: dict[str, int] = {}  # The boxes marked on each, at their ends.
        self.spent: dict[str, int] = {}  # Resources, and things or their uses.

    def spend(self, name: str, amount: int) -> None:
        if amount > 0:
            self.spent[name] = self.spent.get(name, 0) + amount


class Tally:
    """Running counts. Copies of a state share one, so it can span any number of fights."""

    def __init__(self, rules: RuleSet) -> None:
        self.attacks = 0
        self.totals_read = False  # Whether a rule has looked at a roll's numbers, for exact odds.
        self.detailed = False  # The counts below are kept only on request.
        self.budgets = [BudgetUse() for _ in rules.budgets]
        self.offered = [0] * len(rules.actions)
        self.taken = [0] * len(rules.actions)
        self.chains: dict[int, int] = {}
        self.falls: dict[tuple[int, int], int] = {}  # By creature and round.
        self.tolls: list[Toll] = []  # By creature.
        self.bereaved: list[int] = []  # For each fight, a bit for each team of which one died.
        self.itemised = False  # And this one, on a further request:
        self.uses: dict[tuple[int, int, int], int] = {}  # By creature, action and thing.

    @property
    def spent(self) -> list[int]:
        return [use.spent for use in self.budgets]

    @property
    def wasted(self) -> list[int]:
        return [use.wasted for use in self.budgets]
