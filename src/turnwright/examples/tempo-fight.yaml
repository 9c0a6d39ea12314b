title: An affair of honour
text: Whoever has spent the fewest ticks acts next.
tips: Try "ana step to captain" and "captain attack ana".
rules: tempo
map:
  hexes: rows
  rows: |
    . . . . . . .
     . . . # . . .
    . . . . . . .
     . . . . . . .
creatures:
  ana:
    side: party
    at: [1, 2]
    stats: {fencing: 70, dodging: 50, courage: 60}
    attacks:
      rapier: {damage: 1d6, ticks: 3}
  captain:
    at: [4, 2]
    stats: {fencing: 60, dodging: 25, courage: 70, armour: 1}
    attacks:
      broadsword: {damage: 1d8+1, ticks: 5}
