"""No hidden name reaches a player's terminal or JSON lines, whenever the creature was hidden."""

from hiding import play_with_hiding

import turnwright


def test_no_hidden_name_is_printed_for_a_player(run, tmp_path):
    save, asked = tmp_path / "game", ["why", "ana attack zz", "odds ana dodge"]
    with turnwright.open("tavern", seed=2, save=save) as game:
        for secret in play_with_hiding(game, 2, 15):
            printed = [
                run("resume", save, "--as", "ana", "--json", lines=asked),
                run("resume", save, "--as", "ana", lines=[*asked, "log all", "look", "options"]),
                run("resume", save, "--as", "zz"),
                run("log", save),
            ]
            assert [each.status for each in printed] == [0, 0, 1, 0]
            assert not secret.search(str(printed).replace("\\n", " "))
