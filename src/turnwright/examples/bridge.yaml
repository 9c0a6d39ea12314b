title: Duel on the bridge
text: An attack costs 3 of your 4 points. Save some, and you can parry or attack twice.
rules: action-points
map: |
  ..######..
  ..........
  ..........
  ..######..
order: [ana, knight]
creatures:
  ana:
    side: party
    at: [2, 1]
    hp: 24
    defense: 13
    stats: {agility: 3}
    attacks:
      rapier: {bonus: 5, damage: 1d8+2}
  knight:
    at: [6, 1]
    hp: 24
    defense: 14
    attacks:
      mace: {bonus: 4, damage: 1d6+3}
