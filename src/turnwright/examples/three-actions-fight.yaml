title: The toll bridge
text: Three actions a turn, and four degrees of success.
tips: Try "ana demoralize ogre", "ana stride to ogre" and "ana raise-shield".
rules: three-actions
order: [ana, ogre, bo, goblin]
map: |
  ..........
  ..........
  ...####...
  ..........
  ..........
creatures:
  ana:
    side: party
    at: [1, 3]
    hp: 32
    defense: 18
    speed: 25
    stats: {perception: 6, athletics: 8, intimidation: 6, reflex: 6, will: 4}
    attacks:
      longsword: {bonus: 10, damage: 1d8+4}
    items:
      steel-shield: {tags: [shield], hardness: 5}
  bo:
    side: party
    at: [1, 1]
    hp: 26
    defense: 18
    stats: {perception: 8, athletics: 4, intimidation: 7, reflex: 10, will: 6}
    attacks:
      shortsword: {bonus: 9, damage: 1d6+4, tags: [agile]}
      shortbow: {bonus: 9, damage: 1d6, range: 60}
  ogre:
    at: [7, 3]
    hp: 50
    defense: 17
    speed: 25
    stats: {perception: 5, athletics: 12, intimidation: 9, reflex: 6, will: 5}
    attacks:
      hook: {bonus: 11, damage: 1d10+5, reach: 10}
  goblin:
    at: [8, 1]
    hp: 8
    defense: 16
    speed: 25
    stats: {perception: 2, athletics: 2, reflex: 7, will: 3}
    attacks:
      cleaver: {bonus: 7, damage: 1d6, tags: [agile]}
