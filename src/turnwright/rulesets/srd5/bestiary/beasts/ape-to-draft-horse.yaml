# Beasts.

creatures:
  ape:
    hp: 19
    hp-dice: 3d8+6
    defense: 12
    speeds: {climb: 30}
    cr: 0.5
    tags: [beast]
    stats: {str: 16, dex: 14, con: 14, int: 6, wis: 12, cha: 7, pb: 2}
    skills: {athletics: 5, perception: 3}
    attacks:
      fist: {bonus: 5, reach: 5, damage: 1d6+3, type: bludgeoning, tags: [natural]}
      rock: {bonus: 5, range: 25, long-range: 50, damage: 1d6+3, type: bludgeoning}
    abilities:
      multiattack: {sequence: [fist, fist]}

  axe-beak:
    size: large
    hp: 19
    hp-dice: 3d10+3
    defense: 11
    speed: 50
    cr: 0.25
    tags: [beast]
    stats: {str: 14, dex: 12, con: 12, int: 2, wis: 10, cha: 5, pb: 2}
    attacks:
      beak: {bonus: 4, reach: 5, damage: 1d8+2, type: slashing, tags: [natural]}

  baboon:
    size: small
    hp: 3
    hp-dice: 1d6
    defense: 12
    speeds: {climb: 30}
    cr: 0
    tags: [beast]
    stats: {str: 8, dex: 14, con: 11, int: 4, wis: 12, cha: 6, pb: 2}
    features: [pack-tactics]
    attacks:
      bite: {bonus: 1, reach: 5, damage: 1d4-1, type: piercing, tags: [natural]}

  badger:
    size: tiny
    hp: 3
    hp-dice: 1d4+1
    defense: 10
    speed: 20
    speeds: {burrow: 5}
    senses: {darkvision: 30}
    cr: 0
    tags: [beast]
    stats: {str: 4, dex: 11, con: 12, int: 2, wis: 12, cha: 5, pb: 2}
    features: [keen-smell]
    attacks:
      bite: {bonus: 2, reach: 5, damage: 1, type: piercing, tags: [natural]}

  bat:
    size: tiny
    hp: 1
    hp-dice: 1d4-1
    defense: 12
    speed: 5
    speeds: {fly: 30}
    senses: {blindsight: 60}
    cr: 0
    tags: [beast]
    stats: {str: 2, dex: 15, con: 8, int: 2, wis: 12, cha: 4, pb: 2}
    features: [echolocation, keen-hearing]
    attacks:
      bite: {bonus: 0, reach: 5, damage: 1, type: piercing, tags: [natural]}

  black-bear:
    hp: 19
    hp-dice: 3d8+6
    defense: 11
    speed: 40
    speeds: {climb: 30}
    cr: 0.5
    tags: [beast]
    stats: {str: 15, dex: 10, con: 14, int: 2, wis: 12, cha: 7, pb: 2, watchfulness: 2}
    features: [keen-smell, watchful]
    attacks:
      bite: {bonus: 3, reach: 5, damage: 1d6+2, type: piercing, tags: [natural]}
      claws: {bonus: 3, reach: 5, damage: 2d4+2, type: slashing, tags: [natural]}
    abilities:
      multiattack: {sequence: [bite, claws]}

  blood-hawk:
    size: small
    hp: 7
    hp-dice: 2d6
    defense: 12
    speed: 10
    speeds: {fly: 60}
    cr: 0.125
    tags: [beast]
    stats: {str: 6, dex: 14, con: 10, int: 3, wis: 14, cha: 5, pb: 2}
    skills: {perception: 4}
    features: [keen-sight, pack-tactics]
    attacks:
      beak: {bonus: 4, reach: 5, damage: 1d4+2, type: piercing, tags: [natural]}

  boar:
    hp: 11
    hp-dice: 2d8+2
    defense: 11
    speed: 40
    cr: 0.25
    tags: [beast]
    stats: {str: 13, dex: 11, con: 12, int: 2, wis: 9, cha: 5, pb: 2, relentless: 7}
    features: [relentless]
    attacks:
      tusk:
        bonus: 3
        reach: 5
        damage: 1d6+1
        type: slashing
        tags: [natural]
        run-up: 20
        charge-damage: 1d6
        on charge: [{save: str, against: prone, mark: 11, on fail: [{inflict: prone}]}]

  brown-bear:
    size: large
    hp: 34
    hp-dice: 4d10+12
    defense: 11
    speed: 40
    speeds: {climb: 30}
    cr: 1
    tags: [beast]
    stats: {str: 19, dex: 10, con: 16, int: 2, wis: 13, cha: 7, pb: 2}
    skills: {perception: 3}
    features: [keen-smell]
    attacks:
      bite: {bonus: 5, reach: 5, damage: 1d8+4, type: piercing, tags: [natural]}
      claws: {bonus: 5, reach: 5, damage: 2d6+4, type: slashing, tags: [natural]}
    abilities:
      multiattack: {sequence: [bite, claws]}

  camel:
    size: large
    hp: 15
    hp-dice: 2d10+4
    defense: 9
    speed: 50
    cr: 0.125
    tags: [beast]
    stats: {str: 16, dex: 8, con: 14, int: 2, wis: 8, cha: 5, pb: 2}
    attacks:
      bite: {bonus: 5, reach: 5, damage: 1d4, type: bludgeoning, tags: [natural]}

  cat:
    size: tiny
    hp: 2
    hp-dice: 1d4
    defense: 12
    speed: 40
    speeds: {climb: 30}
    cr: 0
    tags: [beast]
    stats: {str: 3, dex: 15, con: 10, int: 3, wis: 12, cha: 7, pb: 2}
    skills: {perception: 3, stealth: 4}
    features: [keen-smell]
    attacks:
      claws: {bonus: 0, reach: 5, damage: 1, type: slashing, tags: [natural]}

  constrictor-snake:
    size: large
    hp: 13
    hp-dice: 2d10+2
    defense: 12
    speeds: {swim: 30}
    senses: {blindsight: 10}
    cr: 0.25
    tags: [beast]
    stats: {str: 15, dex: 14, con: 12, int: 1, wis: 10, cha: 3, pb: 2}
    attacks:
      bite: {bonus: 4, reach: 5, damage: 1d6+2, type: piercing, tags: [natural]}
      constrict:
        bonus: 4
        reach: 5
        damage: 1d8+2
        type: bludgeoning
        holds: 1
        busy: true
        tags: [natural]
        on hit: [{inflict: [grappled, restrained], escape: 14}]

  crab:
    size: tiny
    hp: 2
    hp-dice: 1d4
    defense: 11
    speed: 20
    speeds: {swim: 20}
    senses: {blindsight: 30}
    cr: 0
    tags: [beast]
    stats: {str: 2, dex: 11, con: 10, int: 1, wis: 8, cha: 2, pb: 2, breathes-water: 1}
    skills: {stealth: 2}
    attacks:
      claw: {bonus: 0, reach: 5, damage: 1, type: bludgeoning, tags: [natural]}

  crocodile:
    size: large
    hp: 19
    hp-dice: 3d10+3
    defense: 12
    speed: 20
    speeds: {swim: 20}
    cr: 0.5
    tags: [beast]
    stats: {str: 15, dex: 10, con: 13, int: 2, wis: 10, cha: 5, pb: 2, breath: 900}
    skills: {stealth: 2}
    attacks:
      bite:
        bonus: 4
        reach: 5
        damage: 1d10+2
        type: piercing
        holds: 1
        busy: true
        tags: [natural]
        on hit: [{inflict: [grappled, restrained], escape: 12}]

  deer:
    hp: 4
    hp-dice: 1d8
    defense: 13
    speed: 50
    cr: 0
    tags: [beast]
    stats: {str: 11, dex: 16, con: 11, int: 2, wis: 14, cha: 5, pb: 2}
    attacks:
      bite: {bonus: 2, reach: 5, damage: 1d4, type: piercing, tags: [natural]}

  dire-wolf:
    size: large
    hp: 37
    hp-dice: 5d10+10
    defense: 14
    speed: 50
    cr: 1
    tags: [beast]
    stats: {str: 17, dex: 15, con: 15, int: 3, wis: 12, cha: 7, pb: 2}
    skills: {perception: 3, stealth: 4}
    features: [keen-smell, pack-tactics]
    attacks:
      bite:
        bonus: 5
        reach: 5
        damage: 2d6+3
        type: piercing
        tags: [natural]
        on hit: [{save: str, against: prone, mark: 13, on fail: [{inflict: prone}]}]

  draft-horse:
    size: large
    hp: 19
    hp-dice: 3d10+3
    defense: 10
    speed: 40
    cr: 0.25
    tags: [beast]
    stats: {str: 18, dex: 10, con: 12, int: 2, wis: 11, cha: 7, pb: 2}
    attacks:
      hooves: {bonus: 6, reach: 5, damage: 2d4+4, type: bludgeoning, tags: [natural]}
