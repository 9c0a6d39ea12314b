# Dragons.

creatures:
  bronze-dragon-wyrmling:
    hp: 32
    hp-dice: 5d8+10
    defense: 17
    speeds: {fly: 60, swim: 30}
    senses: {blindsight: 10, darkvision: 60}
    cr: 2
    tags: [dragon]
    stats: {str: 17, dex: 10, con: 15, int: 12, wis: 11, cha: 15, pb: 2}
    saves: {dex: 2, con: 4, wis: 2, cha: 4}
    skills: {perception: 4, stealth: 2}
    immunities: [lightning]
    attacks:
      bite: {bonus: 5, reach: 5, damage: 1d10+3, type: piercing, tags: [natural]}
    abilities:
      lightning-breath:
        {area: 40 ft line, save: dex, mark: 12, damage: 3d10, type: lightning, half: true, recharge: 5,
         pool: breath-weapons}
      repulsion-breath:
        area: 30 ft cone
        save: str
        mark: 12
        recharge: 5
        pool: breath-weapons
        on fail: [{push: 30 ft}]

  copper-dragon-wyrmling:
    hp: 22
    hp-dice: 4d8+4
    defense: 16
    speeds: {climb: 30, fly: 60}
    senses: {blindsight: 10, darkvision: 60}
    cr: 1
    tags: [dragon]
    stats: {str: 15, dex: 12, con: 13, int: 14, wis: 11, cha: 13, pb: 2}
    saves: {dex: 3, con: 3, wis: 2, cha: 3}
    skills: {perception: 4, stealth: 3}
    immunities: [acid]
    attacks:
      bite: {bonus: 4, reach: 5, damage: 1d10+2, type: piercing, tags: [natural]}
    abilities:
      acid-breath:
        {area: 20 ft line, save: dex, mark: 11, damage: 4d8, type: acid, half: true, recharge: 5,
         pool: breath-weapons}
      slowing-breath:
        area: 15 ft cone
        save: con
        mark: 11
        recharge: 5
        pool: breath-weapons
        on fail: [{inflict: slowed, for: 1 min, repeat save: con}]

  dragon-turtle:
    size: gargantuan
    hp: 341
    hp-dice: 22d20+110
    defense: 20
    speed: 20
    speeds: {swim: 40}
    senses: {darkvision: 120}
    cr: 17
    tags: [dragon]
    stats: {str: 25, dex: 10, con: 20, int: 10, wis: 12, cha: 12, pb: 6}
    saves: {dex: 6, con: 11, wis: 7}
    resistances: [fire]
    attacks:
      bite: {bonus: 13, reach: 15, damage: 3d12+7, type: piercing, tags: [natural]}
      claw: {bonus: 13, reach: 10, damage: 2d8+7, type: slashing, tags: [natural]}
      tail:
        bonus: 13
        reach: 15
        damage: 3d12+7
        type: bludgeoning
        tags: [natural]
        on hit: [{save: str, mark: 20, on fail: [{push: 10 ft}, {inflict: prone}]}]
    abilities:
      steam-breath: {area: 60 ft cone, save: con, mark: 18, damage: 15d6, type: fire, half: true, recharge: 5}
      multiattack: {sequence: [bite, claw, claw]}
      multiattack-2: {sequence: [bite, tail]}

  gold-dragon-wyrmling:
    hp: 60
    hp-dice: 8d8+24
    defense: 17
    speeds: {fly: 60, swim: 30}
    senses: {blindsight: 10, darkvision: 60}
    cr: 3
    tags: [dragon]
    stats: {str: 19, dex: 14, con: 17, int: 14, wis: 11, cha: 16, pb: 2}
    saves: {dex: 4, con: 5, wis: 2, cha: 5}
    skills: {perception: 4, stealth: 4}
    immunities: [fire]
    attacks:
      bite: {bonus: 6, reach: 5, damage: 1d10+4, type: piercing, tags: [natural]}
    abilities:
      fire-breath:
        {area: 15 ft cone, save: dex, mark: 13, damage: 4d10, type: fire, half: true, recharge: 5,
         pool: breath-weapons}
      weakening-breath:
        area: 15 ft cone
        save: str
        mark: 13
        recharge: 5
        pool: breath-weapons
        on fail: [{inflict: weakened, for: 1 min, repeat save: str}]

  green-dragon-wyrmling:
    hp: 38
    hp-dice: 7d8+7
    defense: 17
    speeds: {fly: 60, swim: 30}
    senses: {blindsight: 10, darkvision: 60}
    cr: 2
    tags: [dragon]
    stats: {str: 15, dex: 12, con: 13, int: 14, wis: 11, cha: 13, pb: 2}
    saves: {dex: 3, con: 3, wis: 2, cha: 3}
    skills: {perception: 4, stealth: 3}
    immunities: [poison]
    condition-immunities: [poisoned]
    attacks:
      bite:
        bonus: 4
        reach: 5
        damage: 1d10+2
        type: piercing
        extra: [{damage: 1d6, type: poison}]
        tags: [natural]
    abilities:
      poison-breath: {area: 15 ft cone, save: con, mark: 11, damage: 6d6, type: poison, half: true, recharge: 5}

  pseudodragon:
    size: tiny
    hp: 7
    hp-dice: 2d4+2
    defense: 13
    speed: 15
    speeds: {fly: 60}
    senses: {blindsight: 10, darkvision: 60}
    cr: 0.25
    tags: [dragon]
    stats: {str: 6, dex: 15, con: 13, int: 10, wis: 12, cha: 10, pb: 2}
    skills: {perception: 3, stealth: 4}
    features: [magic-resistance]
    attacks:
      bite: {bonus: 4, reach: 5, damage: 1d4+2, type: piercing, tags: [natural]}
      sting:
        bonus: 4
        reach: 5
        damage: 1d4+2
        type: piercing
        tags: [natural]
        on hit:
          - save: con
            mark: 11
            on fail: [{inflict: poisoned, for: 1 h}]
            on fail by 5: [{inflict: unconscious, for: 1 h, ends on: [damage, shaken]}]

  red-dragon-wyrmling:
    hp: 75
    hp-dice: 10d8+30
    defense: 17
    speeds: {climb: 30, fly: 60}
    senses: {blindsight: 10, darkvision: 60}
    cr: 4
    tags: [dragon]
    stats: {str: 19, dex: 10, con: 17, int: 12, wis: 11, cha: 15, pb: 2}
    saves: {dex: 2, con: 5, wis: 2, cha: 4}
    skills: {perception: 4, stealth: 2}
    immunities: [fire]
    attacks:
      bite:
        bonus: 6
        reach: 5
        damage: 1d10+4
        type: piercing
        extra: [{damage: 1d6, type: fire}]
        tags: [natural]
    abilities:
      fire-breath: {area: 15 ft cone, save: dex, mark: 13, damage: 7d6, type: fire, half: true, recharge: 5}

  silver-dragon-wyrmling:
    hp: 45
    hp-dice: 6d8+18
    defense: 17
    speeds: {fly: 60}
    senses: {blindsight: 10, darkvision: 60}
    cr: 2
    tags: [dragon]
    stats: {str: 19, dex: 10, con: 17, int: 12, wis: 11, cha: 15, pb: 2}
    saves: {dex: 2, con: 5, wis: 2, cha: 4}
    skills: {perception: 4, stealth: 2}
    immunities: [cold]
    attacks:
      bite: {bonus: 6, reach: 5, damage: 1d10+4, type: piercing, tags: [natural]}
    abilities:
      cold-breath:
        {area: 15 ft cone, save: con, mark: 13, damage: 4d8, type: cold, half: true, recharge: 5,
         pool: breath-weapons}
      paralyzing-breath:
        area: 15 ft cone
        save: con
        mark: 13
        recharge: 5
        pool: breath-weapons
        on fail: [{inflict: paralyzed, for: 1 min, repeat save: con}]

  white-dragon-wyrmling:
    hp: 32
    hp-dice: 5d8+10
    defense: 16
    speeds: {burrow: 15, fly: 60, swim: 30}
    senses: {blindsight: 10, darkvision: 60}
    cr: 2
    tags: [dragon]
    stats: {str: 14, dex: 10, con: 14, int: 5, wis: 10, cha: 11, pb: 2}
    saves: {dex: 2, con: 4, wis: 2, cha: 2}
    skills: {perception: 4, stealth: 2}
    immunities: [cold]
    attacks:
      bite:
        bonus: 4
        reach: 5
        damage: 1d10+2
        type: piercing
        extra: [{damage: 1d4, type: cold}]
        tags: [natural]
    abilities:
      cold-breath: {area: 15 ft cone, save: con, mark: 12, damage: 5d8, type: cold, half: true, recharge: 5}

  wyvern:
    size: large
    hp: 110
    hp-dice: 13d10+39
    defense: 13
    speed: 20
    speeds: {fly: 80}
    senses: {darkvision: 60}
    cr: 6
    tags: [dragon]
    stats: {str: 19, dex: 10, con: 16, int: 5, wis: 12, cha: 6, pb: 3}
    skills: {perception: 4}
    attacks:
      bite: {bonus: 7, reach: 10, damage: 2d6+4, type: piercing, tags: [natural]}
      claws: {bonus: 7, reach: 5, damage: 2d8+4, type: slashing, tags: [natural]}
      stinger:
        bonus: 7
        reach: 10
        damage: 2d6+4
        type: piercing
        tags: [natural]
        on hit: [{save: con, mark: 15, damage: 7d6, type: poison, half: true}]
    abilities:
      multiattack: {sequence: [bite, stinger], ruling: The narrator judges the rest.}

  young-black-dragon:
    size: large
    hp: 127
    hp-dice: 15d10+45
    defense: 18
    speed: 40
    speeds: {fly: 80, swim: 40}
    senses: {blindsight: 30, darkvision: 120}
    cr: 7
    tags: [dragon]
    stats: {str: 19, dex: 14, con: 17, int: 12, wis: 11, cha: 15, pb: 3}
    saves: {dex: 5, con: 6, wis: 3, cha: 5}
    skills: {perception: 6, stealth: 5}
    immunities: [acid]
    attacks:
      bite:
        bonus: 7
        reach: 10
        damage: 2d10+4
        type: piercing
        extra: [{damage: 1d8, type: acid}]
        tags: [natural]
      claw: {bonus: 7, reach: 5, damage: 2d6+4, type: slashing, tags: [natural]}
    abilities:
      acid-breath: {area: 30 ft line, save: dex, mark: 14, damage: 11d8, type: acid, half: true, recharge: 5}
      multiattack: {sequence: [bite, claw, claw]}
