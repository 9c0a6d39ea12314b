# The adventuring gear that matters in a fight.

library:
  potion-of-healing:
    kind: item
    text: A red draught.
    tags: [potion]
    heal: 2d4 + 2

  torch: {kind: item, unless given: [light, lasts], weight: 1, light: 20, dim: 20, lasts: 1 h}
  candle: {kind: item, unless given: [light, lasts], weight: 0, light: 5, dim: 5, lasts: 1 h}
  lamp: {kind: item, unless given: [light, lasts], weight: 1, light: 15, dim: 30, lasts: 6 h}
  lantern-hooded: {kind: item, unless given: [light, lasts], weight: 2, light: 30, dim: 30, lasts: 6 h}
