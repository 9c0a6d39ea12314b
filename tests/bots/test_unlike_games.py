"""Bots work towards whatever takes a creature out, with whatever a game gives them."""

import pytest

import turnwright

KNOCKOUT = """
rules:
  hit points: false
  stats: {toughness: {default: 5, rolled: true}}
  budgets: {action: 1}
  rolls:
    resist:
      add: toughness - self.bruised
      outcomes: {unhurt: total >= mark, a bruise: total > mark - 12, a knockout: otherwise}
      succeeds: unhurt
  conditions: {bruised: {value: total}, senseless: {out: true}}
  actions:
    punch:
      form: TARGET
      cost: action
      do:
        - {roll: resist, by: target, mark: 18}
        - {apply: bruised, to: target, if: not success}
        - {apply: senseless, to: target, if: outcome is knockout}
creatures: {ana: {side: party, toughness: 9}, brute: {toughness: 6}}
"""
CLOCK = """
rules:
  hit points: false
  stats: {segments: 0}
  tracks:
    clock: {size: segments, full: overcome}
    harm: {size: 0 if segments else 4, full: down}
  conditions: {overcome: {out: true}}
  budgets: {action: {size: 0 if segments else 1}}
  actions:
    fight:
      form: TARGET
      cost: action
      do: [{damage: 1, type: clock}, {damage: 1, type: harm, to: self}]
creatures: {ana: {side: party}, bo: {side: party}, guards: {segments: 6}}
"""
COUNTED = """
rules:
  hit points: false
  budgets: {action: 1}
  counters: {touches: How often it has been touched.}
  conditions: {beaten: {out: true}}
  actions:
    touch:
      form: TARGET
      cost: action
      do:
        - set: {target.touches: target.touches + 1}
        - {apply: beaten, to: target, if: target.touches >= 3}
creatures: {ana: {side: party}, bo: {}}
"""


@pytest.mark.parametrize("text", [KNOCKOUT, CLOCK, COUNTED], ids=["knockout", "clock", "counted"])
@pytest.mark.parametrize("bot", ["default", "charge"])
def test_a_fight_is_finished(tmp_path, text, bot):
    (path := tmp_path / "game.yaml").write_text(text)
    result = turnwright.simulate(path, fights=5, seed=1, workers=1, bots=[bot])
    assert result.as_data()["draws"] == 0


@pytest.mark.parametrize(
    ("example", "signs"),
    [
        ("three-actions-fight", ["is shielded", "blocks with", "is frightened", "is prone"]),
        ("dice-pool-fight", ["is pushing", "to go next", "clears"]),
        ("tempo-fight", ["tries dodging"]),
    ],
)
def test_a_game_is_played_with_more_than_its_attack(example, signs):
    games = [turnwright.open(example, seed=1, fight=n, bots=["all"]) for n in range(6)]
    log = " ".join(line.text for game in games for line in game.log())
    assert [sign for sign in signs if sign not in log] == []
