title: The apothecary's back room
text: A house rule of three lines. Here a potion takes the action, so Ana must drink or fight.
rules: slow-potions
map: |
  ........
  .##..##.
  ........
  ........
order: [ana, thug]
creatures:
  ana:
    side: party
    at: [3, 2]
    hp: 9
    max-hp: 20
    defense: 14
    attacks:
      sword: {bonus: 4, damage: 1d8+2}
    items:
      potion: {heal: 2d4+2, count: 2}
  thug:
    at: [4, 2]
    hp: 14
    defense: 11
    attacks:
      club: {bonus: 3, damage: 1d6+1}
