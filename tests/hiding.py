"""Seeded random play in which the narrator hides anyone at any moment."""

import random
import re


def first_player(game):
    return next(name for name, c in game.state["creatures"].items() if c["side"] == "party")


def play_with_hiding(game, seed, steps, do=None):
    """Yields after each command, with a pattern for whatever names a creature now hidden."""
    rng, player, do = random.Random(seed), first_player(game), do or game.reply
    for _ in range(steps):
        do(next_command(game, rng, player))
        words = [
            word
            for name, c in game.state["creatures"].items()
            if c.get("hidden")
            for word in (name, c["name"])
        ]
        names = "|".join(map(re.escape, words)) or "(?!)"
        yield re.compile(rf"(?<![\w-])({names})(?![\w-])", re.IGNORECASE)


def next_command(game, rng, player):
    prompt, creatures, luck = game.prompt, game.state["creatures"], rng.random()
    other = rng.choice([name for name in creatures if name != player])
    hidden = [name for name, c in creatures.items() if c.get("hidden")]
    if luck < 0.2:
        return f"gm {'reveal' if other in hidden and len(hidden) > 1 else 'hide'} {other}"
    if luck < 0.3:
        return rng.choice(
            [
                *["undo", f"gm damage {other} 1", f"gm check {other} dex mark 10"],
                f"gm add {player} frightened from {other} until the end of {other}'s next turn",
                f"gm force {player} ready attack {other} when enemy-attacks",
                f"gm force {rng.choice(list(creatures))} attack {other}",
            ]
        )
    if prompt.kind == "roll":
        dice = [term.split("d") for term in prompt.dice.split("+")]
        faces = [rng.randint(1, int(sides)) for count, sides in dice for _ in range(int(count))]
        return f"roll {' '.join(map(str, faces))}"
    options = prompt.options + prompt.claims
    if hidden and luck < 0.45:
        options += [o for action in game.actions(rng.choice(hidden)) for o in action.options]
    aimed = [option for option in options if option.target or option.action == "end"]
    return rng.choice(rng.choice([aimed or options, options])).command if options else "undo"
