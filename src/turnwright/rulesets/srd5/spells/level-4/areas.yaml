library:
  greater-invisibility:
    kind: spell
    text: A touch that hides even an attacker.
    level: 4
    cost: {slot-4: 1}
    inflicts: [invisible]
    concentration: true
    lasts: 1 min
