"""Setting up small games with typed dice, for tests that read like play."""

import pytest

import turnwright

FIELD = "\n".join(["." * 16] * 8)


def fighter(side, at=None, **keys):
    """A creature with 20 hit points, defense 12 and a sword at +5 for 1d8+3."""
    base = {
        "side": side,
        "hp": 20,
        "defense": 12,
        "attacks": {"sword": {"bonus": 5, "damage": "1d8+3"}},
    }
    return (
        base | ({"at": list(at)} if at else {}) | {k.replace("_", "-"): v for k, v in keys.items()}
    )


class Table:
    """Every die is typed in, so a missing or unused roll shows as the wrong prompt."""

    def start(self, rules, creatures, **keys):
        encounter = {"rules": rules, "creatures": creatures, "order": list(creatures)}
        if any("at" in creature for creature in creatures.values()):
            encounter["map"] = FIELD
        self.game = turnwright.open(encounter | keys, dice="manual", seed=1)
        return self.game

    def play(self, *commands):
        """Give the commands, and return the clauses that their events cite."""
        return {event.rule for command in commands for event in self.game.do(command)}

    def refused(self, command):
        """The refusal of a command, which must change nothing."""
        before = self.game.state, self.asked
        with pytest.raises(turnwright.Refused) as caught:
            self.game.do(command)
        assert (self.game.state, self.asked) == before
        return caught.value

    @property
    def asked(self):
        """The prompt in short: "turn ana", "reaction orc", "roll 2d20", "ruling" or "over"."""
        prompt = self.game.prompt
        subject = [prompt.dice] if prompt.dice else [who for who in prompt.who if who != "gm"]
        return " ".join([prompt.kind, *subject])

    def __getattr__(self, name):
        return self.game.creature(name)
