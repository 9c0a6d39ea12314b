library:
  power-word-kill:
    kind: spell
    text: A word of death.
    level: 9
    cost: {slot-9: 1}
    range: 60
    hp-at-most: 100
    slays: true
