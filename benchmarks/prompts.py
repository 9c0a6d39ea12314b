"""Count the reaction prompts in two examples, with and without the setting `quiet`.

Every creature is played as a person would: it strikes a foe if it can, and else closes in. It takes
half of the reactions that are aimed at someone.
"""

import random
import tempfile
from pathlib import Path

import turnwright
from turnwright import Game

EXAMPLES = Path(turnwright.__file__).with_name("examples")
RULES = {"dragon": "srd5", "gatehouse": "threat"}
FIGHTS, ROUNDS = 10, 3


def command(game: Game, rng: random.Random, moved: set[tuple[str, int]]) -> str:
    prompt, state = game.prompt, game.state
    who, creatures = prompt.who[0], state["creatures"]
    if prompt.kind == "reaction":
        aimed = [option for option in prompt.options if option.target and option.item]
        return rng.choice(aimed).command if aimed and rng.random() < 0.5 else f"{who} pass"
    if prompt.kind != "turn":
        return prompt.options[0].command
    foes = [
        name for name, c in creatures.items() if c["side"] != creatures[who]["side"] and c["hp"]
    ]
    aimed = [option for option in prompt.options if option.target in foes]
    if blows := [option for option in aimed if option.action in ("attack", "cast", "ability")]:
        return rng.choice(blows).command
    moves = [option for option in aimed if option.action == "move"]
    if moves and (who, state["round"]) not in moved and creatures[who]["budget"]["action"]:
        moved.add((who, state["round"]))
        return rng.choice(moves).command
    return f"{who} end"


def count(example: str, quiet: bool, folder: Path) -> int:
    rules, path = RULES[example], folder / f"{example}.yaml"
    (folder / "house.yaml").write_text(f"extends: {rules}\nasking: {{quiet: {quiet}}}")
    text = (EXAMPLES / path.name).read_text()
    path.write_text(text.replace(f"rules: {rules}", "rules: house.yaml"))
    asked = 0
    for seed in range(FIGHTS):
        game, rng, moved = turnwright.open(path, seed=seed), random.Random(seed), set()
        while game.prompt.kind != "over" and game.state["round"] <= ROUNDS:
            asked += game.prompt.kind == "reaction"
            game.do(command(game, rng, moved))
    return asked


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for name in RULES:
            every, needed = (count(name, quiet, Path(scratch)) for quiet in (False, True))
            print(f"{name}: {every} reaction prompts with quiet off, {needed} with it on")
