"""Games of srd5 whose dice are scripted, for short tests of many spells, features and monsters."""

import re

import pytest

import turnwright

SLOTS = {f"slot-{level}": 4 for level in range(1, 10)}


def hyphens(keys):
    return {key.rstrip("_").replace("_", "-"): value for key, value in keys.items()}


def hero(x, y=0, **keys):
    """200 hit points, defense 12, scores of 10, and a sword at +5 for 1d8+3."""
    sword = {"sword": {"bonus": 5, "damage": "1d8+3", "type": "slashing"}}
    base = {"side": "party", "at": [x, y], "hp": 200, "defense": 12, "attacks": sword}
    return base | hyphens(keys)


def foe(x, y=0, **keys):
    return hero(x, y, **{"side": "foes", "tags": ["humanoid"]} | keys)


def caster(x, y, *spells, **keys):
    """Four slots of each level, +7 to hit and a mark of 15."""
    stats = {"int": 18, "pb": 3}
    return hero(x, y, **{"spells": list(spells), "resources": SLOTS, "stats": stats} | keys)


def character(x, y, kind, level, **keys):
    return {"side": "party", "at": [x, y], "class": kind, "level": level} | hyphens(keys)


def monster(x, y, name, **keys):
    return {"monster": name, "at": [x, y]} | hyphens(keys)


class Fight:
    """They act in the order given, on an open field unless `map` is given."""

    def __init__(self, creatures, **keys):
        field = ["." * 30] * 14
        encounter = {"rules": "srd5", "map": field, "order": list(creatures)} | hyphens(keys)
        self.game = turnwright.open(encounter | {"creatures": creatures}, dice="manual", seed=1)
        self.do()

    def do(self, *commands, d20=10, face=3, take=(), rule="yes"):
        """Give the commands, and answer all that they ask.

        `d20` is a face, or a list of them whose last is repeated. Every other die shows `face`.
        A reaction is taken if it is in `take`, as a name with any arguments.
        """
        self.dice, self.offered, self.rulings, self.log = [], [], [], ""
        twenties = [d20] if isinstance(d20, int) else list(d20)
        for command in commands or [""]:
            while True:
                if command:
                    self.log += "".join(f"{event.text}\n" for event in self.game.do(command))
                command = self.answer(twenties, face, take, rule)
                if not command:
                    break
        return self

    def answer(self, twenties, face, take, rule):
        prompt = self.game.prompt
        if prompt.kind == "roll":
            faces = []
            for count, sides in re.findall(r"(\d+)d(\d+)", prompt.dice):
                for _ in range(int(count)):
                    twenty = sides == "20" and (twenties.pop(0) if twenties[1:] else twenties[0])
                    faces.append(twenty or min(face, int(sides)))
            self.dice.append(prompt.dice)
            return "roll " + " ".join(map(str, faces))
        if prompt.kind == "reaction":
            who = prompt.who[0]
            names = list(dict.fromkeys(x.action for x in prompt.options if x.action != "pass"))
            self.offered += names
            taken = next((each for each in take if each.split()[0] in names), None)
            return f"{who} react {taken}" if taken else f"{who} pass"
        if prompt.kind == "ruling":
            self.rulings.append(prompt.text)
            return f"rule {rule}"
        return ""

    def until_turn_of(self, who, **answers):
        """End turns, at least one, until it is that creature's."""
        for _ in self.game.state["order"]:
            if self.do(f"{self.game.prompt.who[0]} end", **answers).game.prompt.who[0] == who:
                return self
        raise AssertionError(f"{who} got no turn")

    def refused(self, command):
        with pytest.raises(turnwright.Refused) as caught:
            self.game.do(command)
        assert caught.value.code != "syntax", caught.value
        return caught.value

    def lost(self, who):
        return self[who].max_hp - self[who].hp

    def __getitem__(self, who):
        return self.game.creature(who)
