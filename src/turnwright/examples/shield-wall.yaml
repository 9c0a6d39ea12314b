title: The shield wall
text: Each side moves as one. Strike the same foe in turn, and the second blow comes at +2.
rules: sides
map: |
  ........
  ........
  ........
  ........
order: [ana, bo, raider]
creatures:
  ana:
    side: party
    at: [2, 1]
    hp: 16
    defense: 14
    attacks:
      spear: {bonus: 4, damage: 1d6+2}
  bo:
    side: party
    at: [2, 2]
    hp: 16
    defense: 14
    attacks:
      axe: {bonus: 3, damage: 1d8+2}
  raider:
    count: 3
    spacing: 5 ft
    at: [5, 1]
    hp: 10
    defense: 12
    attacks:
      seax: {bonus: 3, damage: 1d6}
