# House rules. To play by them, put this line in an encounter:   rules: {file}
# After each change:      turnwright check {file}
# Try them on any encounter:   turnwright play ENCOUNTER --rules {file}
# See what has changed:   turnwright rules {rules} {file}
extends: {rules}

actions:
  # A new action. In play, type: ana catch-breath
  catch-breath:
    clause: house.catch-breath          # The id that the log and refusals cite.
    house: Once a fight, catch your breath to regain 1d6 hit points.
    cost: breath
    requires:                           # Each test, with the words that refuse it.
      self.hp < self.max-hp: "{self} is not hurt."
    do:
      - say: "{self} takes a breath."
      - heal: 1d6
        to: self

  # To change an action, name it and give only the keys that differ. This shows it as it is:
  #   turnwright rules {rules} attack
  # attack: {cost: free}

  # To take one out:
  # ready: null

budgets:
  breath:
    clause: house.catch-breath
    size: 1
    refresh: never                      # Or: start of own turn, start of round.
    spent: "{self} has no breath left to catch."
