"""The bundled evening, and finding one's way about the library."""

import turnwright
from turnwright.authoring.describing import page_for
from turnwright.authoring.pages import Table


def told(game, line):
    return "\n".join(event.text for event in game.do(line))


def test_the_mill_is_two_fights_and_a_rest():
    game = turnwright.open("mill", seed=3)
    for line in ("brom move to 6,3", "brom open 7,3", "rule yes"):
        game.do(line)
    assert "ogre" in game.state["order"]
    assert "troll" not in game.state["order"]
    for line in ("gm damage brom 20", "gm damage gnoll 99", "gm damage ogre 99", "gm rest short"):
        game.do(line)
    hurt = game.creature("brom").hp
    for line in ("brom spend-hit-die", "brom move to 15,4", "brom open 16,4", "rule yes"):
        game.do(line)
    assert game.creature("brom").hp > hurt
    assert "troll" in game.state["order"]


def test_help_tells_of_what_is_not_in_the_game():
    game = turnwright.open("mill", seed=3)
    assert "defense 15" in told(game, "help goblin")
    assert "1d6+2 slashing" in told(game, "help goblin")
    assert "Level 2: evocation-savant, sculpt-spells." in told(game, "help wizard")
    assert "darkvision 60" in told(game, "help elf")
    assert game.view("vex").check("help goblin").code == "unknown"


def test_the_library_page_tells_what_is_carried_out_from_what_is_not():
    page = page_for("srd5", "library", sheet=False)
    (table,) = (block for block in page if isinstance(block, Table))
    assert next(row[1] for row in table.rows if row[0] == "Spells") == "319"
    lists = [block.rstrip(".").split(": ", 1) for block in page if isinstance(block, str)]
    verdicts = {name: each[0] for each in lists[1:] for name in each[-1].split(", ")}
    assert (verdicts["fireball"], verdicts["augury"]) == ("Carried out", "Left to the narrator")
