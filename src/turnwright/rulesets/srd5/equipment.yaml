# Equipment.

library:
  potion-of-healing:
    kind: item
    text: A red draught.
    tags: [potion]
    heal: 2d4 + 2

  torch: &light {kind: item, unless given: [light, lasts], weight: 1, light: 20, dim: 20, lasts: 1 h}
  candle: {<<: *light, weight: 0, light: 5, dim: 5}
  lamp: {<<: *light, light: 15, dim: 30, lasts: 6 h}
  lantern-hooded: {<<: *light, weight: 2, light: 30, dim: 30, lasts: 6 h}
