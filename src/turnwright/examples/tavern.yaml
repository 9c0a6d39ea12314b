title: Last orders
text: >
  Two thugs and a hexer bar the way out. Spend all four slots: attack, consume the potion as a minor
  action, and swap weapons as an interaction. Bo can Give the potion to whoever comes near, either
  hero can Identify the hexer's spell, and the door's lock takes three turns running to pick.
tips: Beside the door, try "work pick-lock".
rules: fourslot
map: |
  ##########
  #........#
  #.~~..~~.L
  #........#
  #.~~..~~.#
  #........#
  ##########
activities:
  pick-lock: {takes: 3 rounds, kind: continuous, at: [9, 2], unlocks: true}
  copy-the-ledger: {takes: 8 h, kind: cumulative}
creatures:
  ana:
    side: party
    at: [1, 3]
    hp: 24
    defense: 15
    stats: {str: 12, dex: 16, con: 12, int: 12}
    skills: [acrobatics, stealth]
    features: [cunning-action]
    attacks:
      rapier: {bonus: 5, damage: 1d8+3}
      dagger: {bonus: 5, damage: 1d4+3, reach: 5, range: 20}
  bo:
    side: party
    at: [1, 5]
    hp: 16
    defense: 12
    stats: {str: 10, dex: 12, int: 16}
    skills: [esoteric]
    attacks:
      staff: {bonus: 2, damage: 1d6}
    spells:
      bolt: {range: 60, bonus: 5, damage: 1d10}
    items:
      potion: {heal: 2d4+2, weight: 1}
  thug:
    count: 2
    at: [7, 3]
    hp: 11
    defense: 11
    stats: {str: 14}
    attacks:
      cudgel: {bonus: 3, damage: 1d6+1}
    reactions: {give: never, identify: never}
  hexer:
    at: [8, 1]
    hp: 9
    defense: 11
    spells:
      hex: {range: 60, save: wis, mark: 12, damage: 1d6, inflicts: [frightened], until: end of target's next turn}
    reactions: {give: never, identify: never}
