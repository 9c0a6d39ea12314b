title: Ambush at the ford
text: Two bandits and their hound hold the ford.
tips: Try dodge, setup, or "ana toss potion to bo".
rules: psr
map: |
  ....~~......
  ....~~..##..
  ....~~..##..
  ....~~......
  .#..~~......
  ....~~...#..
creatures:
  ana:
    side: party
    at: [1, 2]
    hp: 20
    defense: 15
    stats: {str: 15, dex: 14, con: 13, knowledge: 10, perception: 12, charisma: 10}
    skills: [athletics, medicine]
    features: [opportunity-attack]
    attacks:
      sword: {bonus: 4, damage: 1d8+2}
      bow: {bonus: 4, damage: 1d6+2, range: 80, tags: [two-handed]}
    items:
      potion: {heal: 2d4+2}
      rope: {weight: 10}
      arrows: {count: 12}
  bo:
    side: party
    at: [0, 3]
    hp: 13
    defense: 12
    stats: {str: 8, dex: 14, con: 12, knowledge: 16, perception: 13, charisma: 12}
    skills: [stealth]
    resources: {mana: 4}
    attacks:
      staff: {bonus: 1, damage: 1d6-1}
    spells:
      bolt: {range: 60, bonus: 5, damage: 1d10}
      storm: {time: 2 actions, range: 60, area: 5 ft sphere, damage: 3d6, save: reflex, mark: 13, half: true, cost: {mana: 2}}
      mend: {time: bonus, range: 30, heal: 1d4+3, cost: {mana: 1}}
  bandit:
    count: 2
    at: [10, 3]
    hp: 11
    defense: 12
    stats: {str: 11, dex: 12}
    features: [opportunity-attack]
    attacks:
      scimitar: {bonus: 3, damage: 1d6+1}
      sling: {bonus: 3, damage: 1d4+1, range: 30}
  hound:
    at: [7, 3]
    hp: 8
    defense: 12
    speed: 40
    stats: {str: 13, dex: 14, perception: 14}
    attacks:
      bite: {bonus: 3, damage: 1d6+1, tags: [natural], then: {save: scuffle, mark: 11, inflicts: [prone]}}
