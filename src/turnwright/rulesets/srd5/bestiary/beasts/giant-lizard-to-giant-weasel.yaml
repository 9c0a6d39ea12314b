# Beasts.

creatures:
  giant-lizard:
    size: large
    hp: 19
    hp-dice: 3d10+3
    defense: 12
    speeds: {climb: 30}
    senses: {darkvision: 30}
    cr: 0.25
    tags: [beast]
    stats: {str: 15, dex: 12, con: 13, int: 2, wis: 10, cha: 5, pb: 2}
    attacks:
      bite: {bonus: 4, reach: 5, damage: 1d8+2, type: piercing, tags: [natural]}

  giant-octopus:
    size: large
    hp: 52
    hp-dice: 8d10+8
    defense: 11
    speed: 10
    speeds: {swim: 60}
    senses: {darkvision: 60}
    cr: 1
    tags: [beast]
    stats: {str: 17, dex: 13, con: 13, int: 4, wis: 10, cha: 4, pb: 2}
    skills: {perception: 4, stealth: 5}
    attacks:
      tentacles:
        bonus: 5
        reach: 15
        damage: 2d6+3
        type: bludgeoning
        holds: 1
        busy: true
        tags: [natural]
        on hit: [{inflict: [grappled, restrained], escape: 16}]
    abilities:
      ink-cloud: {uses: 1, ruling: The narrator judges the rest.}

  giant-owl:
    size: large
    hp: 19
    hp-dice: 3d10+3
    defense: 12
    speed: 5
    speeds: {fly: 60}
    senses: {darkvision: 120}
    cr: 0.25
    tags: [beast]
    stats: {str: 13, dex: 15, con: 12, int: 8, wis: 13, cha: 10, pb: 2}
    skills: {perception: 5, stealth: 4}
    features: [flyby]
    attacks:
      talons: {bonus: 3, reach: 5, damage: 2d6+1, type: slashing, tags: [natural]}

  giant-poisonous-snake:
    hp: 11
    hp-dice: 2d8+2
    defense: 14
    speeds: {swim: 30}
    senses: {blindsight: 10}
    cr: 0.25
    tags: [beast]
    stats: {str: 10, dex: 18, con: 13, int: 2, wis: 10, cha: 3, pb: 2}
    skills: {perception: 2}
    attacks:
      bite:
        bonus: 6
        reach: 10
        damage: 1d4+4
        type: piercing
        tags: [natural]
        on hit: [{save: con, mark: 11, damage: 3d6, type: poison, half: true}]

  giant-rat:
    size: small
    hp: 7
    hp-dice: 2d6
    defense: 12
    senses: {darkvision: 60}
    cr: 0.125
    tags: [beast]
    stats: {str: 7, dex: 15, con: 11, int: 2, wis: 10, cha: 4, pb: 2}
    features: [pack-tactics]
    attacks:
      bite: {bonus: 4, reach: 5, damage: 1d4+2, type: piercing, tags: [natural]}

  giant-rat-diseased:
    size: small
    hp: 7
    hp-dice: 2d6
    defense: 12
    senses: {darkvision: 60}
    cr: 0.125
    tags: [beast]
    stats: {str: 7, dex: 15, con: 11, int: 2, wis: 10, cha: 4, pb: 2}
    features: [pack-tactics]
    attacks:
      bite:
        {bonus: 4, reach: 5, damage: 1d4+2, type: piercing, tags: [natural], ruling: The narrator judges the rest.}

  giant-scorpion:
    size: large
    hp: 52
    hp-dice: 7d10+14
    defense: 15
    speed: 40
    senses: {blindsight: 60}
    cr: 3
    tags: [beast]
    stats: {str: 15, dex: 13, con: 15, int: 1, wis: 9, cha: 3, pb: 2}
    attacks:
      claw:
        bonus: 4
        reach: 5
        damage: 1d8+2
        type: bludgeoning
        holds: 2
        tags: [natural]
        on hit: [{inflict: grappled, escape: 12}]
      sting:
        bonus: 4
        reach: 5
        damage: 1d10+2
        type: piercing
        tags: [natural]
        on hit: [{save: con, mark: 12, damage: 4d10, type: poison, half: true}]
    abilities:
      multiattack: {sequence: [claw, claw, sting]}

  giant-sea-horse:
    size: large
    hp: 16
    hp-dice: 3d10
    defense: 13
    speed: 0
    speeds: {swim: 40}
    cr: 0.5
    tags: [beast]
    stats: {str: 12, dex: 15, con: 11, int: 2, wis: 12, cha: 5, pb: 2}
    attacks:
      ram: {bonus: 3, reach: 5, damage: 1d6+1, type: bludgeoning, tags: [natural]}

  giant-shark:
    size: huge
    hp: 126
    hp-dice: 11d12+55
    defense: 13
    speed: 0
    speeds: {swim: 50}
    senses: {blindsight: 60}
    cr: 5
    tags: [beast]
    stats: {str: 23, dex: 11, con: 21, int: 1, wis: 10, cha: 5, pb: 3}
    skills: {perception: 3}
    features: [blood-frenzy]
    attacks:
      bite: {bonus: 9, reach: 5, damage: 3d10+6, type: piercing, tags: [natural]}

  giant-spider:
    size: large
    hp: 26
    hp-dice: 4d10+4
    defense: 14
    speeds: {climb: 30}
    senses: {blindsight: 10, darkvision: 60}
    cr: 1
    tags: [beast]
    stats: {str: 14, dex: 16, con: 12, int: 2, wis: 11, cha: 4, pb: 2}
    skills: {stealth: 7}
    attacks:
      bite:
        bonus: 5
        reach: 5
        damage: 1d8+3
        type: piercing
        tags: [natural]
        on hit:
          - save: con
            mark: 11
            damage: 2d8
            type: poison
            half: true
            on down: [{do: leave-stable}, {inflict: [poisoned, paralyzed], for: 1 h}]
      web:
        bonus: 5
        range: 30
        long-range: 60
        tags: [natural]
        recharge: 5
        on hit: [{inflict: restrained, escape: 12}]
        reminder: The narrator judges the rest.

  giant-toad:
    size: large
    hp: 39
    hp-dice: 6d10+6
    defense: 11
    speed: 20
    speeds: {swim: 40}
    senses: {darkvision: 30}
    cr: 1
    tags: [beast]
    stats: {str: 15, dex: 13, con: 13, int: 2, wis: 10, cha: 3, pb: 2}
    attacks:
      bite:
        bonus: 4
        reach: 5
        damage: 1d10+2
        type: piercing
        extra: [{damage: 1d10, type: poison}]
        holds: 1
        busy: true
        tags: [natural]
        on hit: [{inflict: [grappled, restrained], escape: 13}]
      swallow:
        bonus: 4
        reach: 5
        damage: 1d10+2
        type: piercing
        extra: [{damage: 1d10, type: poison}]
        tags: [natural]
        needs-target: [grappled]
        max-size: medium
        swallow: {max-size: medium, damage: 3d6, type: acid, holds: 1}

  giant-vulture:
    size: large
    hp: 22
    hp-dice: 3d10+6
    defense: 10
    speed: 10
    speeds: {fly: 60}
    cr: 1
    tags: [beast]
    stats: {str: 15, dex: 10, con: 15, int: 6, wis: 12, cha: 7, pb: 2}
    skills: {perception: 3}
    features: [pack-tactics]
    attacks:
      beak: {bonus: 4, reach: 5, damage: 2d4+2, type: piercing, tags: [natural]}
      talons: {bonus: 4, reach: 5, damage: 2d6+2, type: slashing, tags: [natural]}
    abilities:
      multiattack: {sequence: [beak, talons]}

  giant-wasp:
    hp: 13
    hp-dice: 3d8
    defense: 12
    speed: 10
    speeds: {fly: 50, swim: 50}
    cr: 0.5
    tags: [beast]
    stats: {str: 10, dex: 14, con: 10, int: 1, wis: 10, cha: 3, pb: 2}
    attacks:
      sting:
        bonus: 4
        reach: 5
        damage: 1d6+2
        type: piercing
        tags: [natural]
        on hit:
          - save: con
            mark: 11
            damage: 3d6
            type: poison
            half: true
            on down: [{do: leave-stable}, {inflict: [poisoned, paralyzed], for: 1 h}]

  giant-weasel:
    hp: 9
    hp-dice: 2d8
    defense: 13
    speed: 40
    senses: {darkvision: 60}
    cr: 0.125
    tags: [beast]
    stats: {str: 11, dex: 16, con: 10, int: 4, wis: 12, cha: 5, pb: 2}
    skills: {perception: 3, stealth: 5}
    attacks:
      bite: {bonus: 5, reach: 5, damage: 1d4+3, type: piercing, tags: [natural]}
