title: A brawl
text: Whoever ends a turn picks who goes next, and whoever goes last picks for the next round.
tips: End a turn with "end to bo".
rules: popcorn
order: [ana, bruiser, bo, cutpurse]
creatures:
  ana:
    side: party
    hp: 14
    defense: 12
    next-to: [bruiser]
    attacks:
      fist: {bonus: 4, damage: 1d4+2, tags: [natural]}
  bo:
    side: party
    hp: 12
    defense: 13
    next-to: [cutpurse]
    attacks:
      stool: {bonus: 3, damage: 1d6+1}
  bruiser:
    hp: 18
    attacks:
      fist: {bonus: 4, damage: 1d4+3, tags: [natural]}
  cutpurse:
    hp: 9
    defense: 13
    attacks:
      tankard: {bonus: 3, damage: 1d4+1}
