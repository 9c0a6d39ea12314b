# Beasts.

creatures:
  pony:
    hp: 11
    hp-dice: 2d8+2
    defense: 10
    speed: 40
    cr: 0.125
    tags: [beast]
    stats: {str: 15, dex: 10, con: 13, int: 2, wis: 11, cha: 7, pb: 2}
    attacks:
      hooves: {bonus: 4, reach: 5, damage: 2d4+2, type: bludgeoning, tags: [natural]}

  quipper:
    size: tiny
    hp: 1
    hp-dice: 1d4-1
    defense: 13
    speed: 0
    speeds: {swim: 40}
    senses: {darkvision: 60}
    cr: 0
    tags: [beast]
    stats: {str: 2, dex: 16, con: 9, int: 1, wis: 7, cha: 2, pb: 2}
    features: [blood-frenzy]
    attacks:
      bite: {bonus: 5, reach: 5, damage: 1, type: piercing, tags: [natural]}

  rat:
    size: tiny
    hp: 1
    hp-dice: 1d4-1
    defense: 10
    speed: 20
    senses: {darkvision: 30}
    cr: 0
    tags: [beast]
    stats: {str: 2, dex: 11, con: 9, int: 2, wis: 10, cha: 4, pb: 2}
    attacks:
      bite: {bonus: 0, reach: 5, damage: 1, type: piercing, tags: [natural]}

  raven:
    size: tiny
    hp: 1
    hp-dice: 1d4-1
    defense: 12
    speed: 10
    speeds: {fly: 50}
    cr: 0
    tags: [beast]
    stats: {str: 2, dex: 14, con: 8, int: 2, wis: 12, cha: 6, pb: 2}
    skills: {perception: 3}
    attacks:
      beak: {bonus: 4, reach: 5, damage: 1, type: piercing, tags: [natural]}

  reef-shark:
    hp: 22
    hp-dice: 4d8+4
    defense: 12
    speed: 0
    speeds: {swim: 40}
    senses: {blindsight: 30}
    cr: 0.5
    tags: [beast]
    stats: {str: 14, dex: 13, con: 13, int: 1, wis: 10, cha: 4, pb: 2}
    skills: {perception: 2}
    features: [pack-tactics]
    attacks:
      bite: {bonus: 4, reach: 5, damage: 1d8+2, type: piercing, tags: [natural]}

  rhinoceros:
    size: large
    hp: 45
    hp-dice: 6d10+12
    defense: 11
    speed: 40
    cr: 2
    tags: [beast]
    stats: {str: 21, dex: 8, con: 15, int: 2, wis: 12, cha: 6, pb: 2}
    attacks:
      gore: {bonus: 7, reach: 5, damage: 2d8+5, type: bludgeoning, tags: [natural]}

  riding-horse:
    size: large
    hp: 13
    hp-dice: 2d10+2
    defense: 10
    speed: 60
    cr: 0.25
    tags: [beast]
    stats: {str: 16, dex: 10, con: 12, int: 2, wis: 11, cha: 7, pb: 2}
    attacks:
      hooves: {bonus: 5, reach: 5, damage: 2d4+3, type: bludgeoning, tags: [natural]}

  saber-toothed-tiger:
    size: large
    hp: 52
    hp-dice: 7d10+14
    defense: 12
    speed: 40
    cr: 2
    tags: [beast]
    stats: {str: 18, dex: 14, con: 15, int: 3, wis: 12, cha: 8, pb: 2}
    skills: {perception: 3, stealth: 6}
    attacks:
      bite: {bonus: 6, reach: 5, damage: 1d10+5, type: piercing, tags: [natural]}
      claw: {bonus: 6, reach: 5, damage: 2d6+5, type: slashing, tags: [natural]}

  scorpion:
    size: tiny
    hp: 1
    hp-dice: 1d4-1
    defense: 11
    speed: 10
    senses: {blindsight: 10}
    cr: 0
    tags: [beast]
    stats: {str: 2, dex: 11, con: 8, int: 1, wis: 8, cha: 2, pb: 2}
    attacks:
      sting:
        bonus: 2
        reach: 5
        damage: 1
        type: piercing
        tags: [natural]
        on hit: [{save: con, mark: 9, damage: 1d8, type: poison, half: true}]

  sea-horse:
    size: tiny
    hp: 1
    hp-dice: 1d4-1
    defense: 11
    speed: 0
    speeds: {swim: 20}
    cr: 0
    tags: [beast]
    stats: {str: 1, dex: 12, con: 8, int: 1, wis: 10, cha: 2, pb: 2}

  spider:
    size: tiny
    hp: 1
    hp-dice: 1d4-1
    defense: 12
    speed: 20
    speeds: {climb: 20}
    senses: {darkvision: 30}
    cr: 0
    tags: [beast]
    stats: {str: 2, dex: 14, con: 8, int: 1, wis: 10, cha: 2, pb: 2}
    skills: {stealth: 4}
    attacks:
      bite:
        bonus: 4
        reach: 5
        damage: 1
        type: piercing
        tags: [natural]
        on hit: [{save: con, mark: 9, damage: 1d4, type: poison}]

  stirge:
    size: tiny
    hp: 2
    hp-dice: 1d4
    defense: 14
    speed: 10
    speeds: {fly: 40}
    senses: {darkvision: 60}
    cr: 0.125
    tags: [beast]
    stats: {str: 4, dex: 16, con: 11, int: 2, wis: 8, cha: 6, pb: 2}
    attacks:
      blood-drain:
        {bonus: 5, reach: 5, damage: 1d4+3, type: piercing, tags: [natural], ruling: The narrator judges the rest.}

  tiger:
    size: large
    hp: 37
    hp-dice: 5d10+10
    defense: 12
    speed: 40
    senses: {darkvision: 60}
    cr: 1
    tags: [beast]
    stats: {str: 17, dex: 15, con: 14, int: 3, wis: 12, cha: 8, pb: 2}
    skills: {perception: 3, stealth: 6}
    attacks:
      bite: {bonus: 5, reach: 5, damage: 1d10+3, type: piercing, tags: [natural]}
      claw: {bonus: 5, reach: 5, damage: 1d8+3, type: slashing, tags: [natural]}

  triceratops:
    size: huge
    hp: 95
    hp-dice: 10d12+30
    defense: 13
    speed: 50
    cr: 5
    tags: [beast]
    stats: {str: 22, dex: 9, con: 17, int: 2, wis: 11, cha: 5, pb: 3}
    attacks:
      gore: {bonus: 9, reach: 5, damage: 4d8+6, type: piercing, tags: [natural]}
      stomp: {bonus: 9, reach: 5, needs-target: [prone], damage: 3d10+6, type: bludgeoning, tags: [natural]}

  tyrannosaurus-rex:
    size: huge
    hp: 136
    hp-dice: 13d12+52
    defense: 13
    speed: 50
    cr: 8
    tags: [beast]
    stats: {str: 25, dex: 10, con: 19, int: 2, wis: 12, cha: 9, pb: 3}
    skills: {perception: 4}
    attacks:
      bite:
        bonus: 10
        reach: 10
        damage: 4d12+7
        type: piercing
        holds: 1
        busy: true
        tags: [natural]
        on hit: [{if: target.size <= medium, inflict: [grappled, restrained], escape: 17}]
      tail: {bonus: 10, reach: 10, damage: 3d8+7, type: bludgeoning, tags: [natural]}
    abilities:
      multiattack: {sequence: [bite, tail], ruling: The narrator judges the rest.}

  vulture:
    hp: 5
    hp-dice: 1d8+1
    defense: 10
    speed: 10
    speeds: {fly: 50}
    cr: 0
    tags: [beast]
    stats: {str: 7, dex: 10, con: 13, int: 2, wis: 12, cha: 4, pb: 2}
    skills: {perception: 3}
    features: [pack-tactics]
    attacks:
      beak: {bonus: 2, reach: 5, damage: 1d4, type: piercing, tags: [natural]}

  warhorse:
    size: large
    hp: 19
    hp-dice: 3d10+3
    defense: 11
    speed: 60
    cr: 0.5
    tags: [beast]
    stats: {str: 18, dex: 12, con: 13, int: 2, wis: 12, cha: 7, pb: 2}
    attacks:
      hooves: {bonus: 6, reach: 5, damage: 2d6+4, type: bludgeoning, tags: [natural]}

  weasel:
    size: tiny
    hp: 1
    hp-dice: 1d4-1
    defense: 13
    cr: 0
    tags: [beast]
    stats: {str: 3, dex: 16, con: 8, int: 2, wis: 12, cha: 3, pb: 2}
    skills: {perception: 3, stealth: 5}
    attacks:
      bite: {bonus: 5, reach: 5, damage: 1, type: piercing, tags: [natural]}

  wolf:
    hp: 11
    hp-dice: 2d8+2
    defense: 13
    speed: 40
    cr: 0.25
    tags: [beast]
    stats: {str: 12, dex: 15, con: 12, int: 3, wis: 12, cha: 6, pb: 2}
    skills: {perception: 3, stealth: 4}
    features: [pack-tactics]
    attacks:
      bite:
        bonus: 4
        reach: 5
        damage: 2d4+2
        type: piercing
        tags: [natural]
        on hit: [{save: str, mark: 11, on fail: [{inflict: prone}]}]
