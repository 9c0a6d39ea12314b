title: An evening at the old mill
text: >
  Four characters of 5th level, two fights and a rest. Gnolls hold the mill, and a troll has the
  cellar behind its far door. Walk up and open the near door.
tips: >
  Try "brom move to 6,3" and then "brom open 7,3". After the gnolls, "gm rest short" lets the hurt
  "spend-hit-die".
rules: srd5
start: between
map: |
  .......##########........
  ..#....#........#########
  .......#..#..#..#.......#
  .......+........#..~~...#
  ...~~..#........+..~~~..#
  ..~~~..#..#..#..#.......#
  ..~~...#........#.......#
  .......##################
creatures:
  brom: {side: party, class: fighter, level: 5, race: hill-dwarf, at: [2, 3], items: [potion-of-healing]}
  vex: {side: party, class: rogue, level: 5, race: lightfoot-halfling, at: [1, 2]}
  ilse: {side: party, class: cleric, level: 5, race: human, at: [1, 4]}
  zed: {side: party, class: wizard, level: 5, race: high-elf, at: [0, 3]}
  gnoll: {count: 4, at: [12, 3]}
  ogre: {at: [14, 2]}
  troll: {at: [22, 4]}
  giant-rat: {count: 3, at: [19, 2]}
