title: The gatehouse
text: >
  Everything provokes here, and each reaction must first pass an AGL check. Walk the raider past
  Bo's spear, or let the warlock cast beside Ana, and watch the stack grow. Mind the pit.
tips: When a reaction is offered, try "react move-5-feet".
rules: threat
map: |
  ####....####
  ............
  .....OO.....
  ............
  ............
objects:
  cart: {hp: 15, defense: 5, at: [2, 4]}
creatures:
  ana:
    side: party
    at: [3, 1]
    hp: 24
    defense: 14
    stats: {agl: 11, sdf: 10, deflect: 8}
    features: [counterattack, all-in-the-reflexes, wheat-from-the-chaff]
    attacks:
      sword: {bonus: 5, damage: 1d8+3}
  bo:
    side: party
    at: [3, 3]
    hp: 22
    defense: 13
    stats: {agl: 9, sdf: 12, deflect: 8, armour: 1}
    attacks:
      spear: {bonus: 4, damage: 1d8+1, reach: 10, tags: [polearm]}
    items:
      shield: {tags: [shield], held: true}
  raider:
    at: [9, 3]
    hp: 24
    defense: 13
    stats: {agl: 9, sdf: 10, deflect: 6}
    features: [counterattack]
    attacks:
      axe: {bonus: 4, damage: 1d6+2}
      knife: {bonus: 4, damage: 1d4, tags: [off-hand]}
  warlock:
    at: [9, 1]
    hp: 14
    defense: 11
    stats: {agl: 6, sdf: 14, mag: 11}
    spells:
      blast: {range: 30, damage: 2d6, tags: [provokes]}
      spark: {range: 30, damage: 1d4}
