# Equipment.

library:
  potion-of-healing:
    kind: item
    text: A red draught.
    tags: [potion]
    heal: 2d4 + 2
