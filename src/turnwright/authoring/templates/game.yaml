# A whole game. To play it, put this line in an encounter:   rules: {file}
# After each change:   turnwright check {file}
# Read it back:        turnwright rules {file}
#
# It starts from almost nothing: sides, hit points, the map, and "end". For d20 attacks, spells,
# items and readied actions ready made, start from house rules that extend d20 instead.
name: {name}
title: My game
text: Two actions a turn, and 2d6 to hit.

rounds:
  schedule: turns               # Or: sides, simultaneous.
  length: 6 s
  order: initiative             # A procedure below. The highest total goes first.

# Every creature also has max-hp, defense, speed and reach. An encounter gives its own values.
stats:
  wits: {default: 0, rolled: true}

# What a creature spends.
budgets:
  action:
    text: You have two actions a turn.
    size: 2
    refresh: start of own turn
  reaction:
    text: You have one reaction a round.
    refresh: start of round

rolls:
  initiative: {dice: 2d6, add: self.wits}
  attack:
    text: An attack is 2d6 + the weapon's bonus + 3, and hits if it reaches the target's defense.
    dice: 2d6
    add: weapon.bonus + 3
    against: target.defense
    critical: 12
    attack: true
    say: "{self} attacks {target} with {weapon}"
    outcomes: [a miss, a hit, a critical hit]

# Moments that reactions can answer. Some are built in, such as turn-start, leaving and damaged.
events:
  hit: {say: "{self} has hit {target}"}

# Steps with a name.
procedures:
  initiative:
    - roll: initiative

actions:
  move:
    text: Move up to your speed.
    form: [to SQUARE, to TARGET, away]      # How it is typed: ana move to 4,2
    cost: action
    do:
      - move: walk
        up to: self.speed

  attack:
    text: Attack a creature in range. A critical hit rolls twice the dice.
    form: TARGET [with WEAPON]
    cost: action
    default item: first weapon
    requires:                               # Each test, with the words that refuse it.
      target is not self: "{self} cannot attack itself."
      self owns weapon and weapon is weapon: "{self} has no such weapon."
      target in-range weapon: "{target} is out of the reach of {weapon}."
      self sees target: "{self} cannot see {target}."
    do:
      - roll: attack
      - if: success
        then:
          - announce: hit                   # If a reaction cancels it, the steps end here.
          - damage: weapon.damage
            doubled if: critical

  guard:
    text: Until your next turn, your defense is 2 higher.
    cost: action
    do:
      - apply: guarding
        until: start of own turn

conditions:
  guarding:
    text: Its defense is 2 higher.
    modifiers:
      - {stat: defense, add: 2}

reactions:
  block:
    text: While guarding, give up your guard to stop a hit.
    on: hit against self
    while: guarding
    cost: reaction
    do:
      - say: "{self} blocks the blow."
      - clear: guarding
      - cancel
