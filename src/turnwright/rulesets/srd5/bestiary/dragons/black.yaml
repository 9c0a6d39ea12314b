# Black dragons.

creatures:
  adult-black-dragon:
    size: huge
    hp: 195
    hp-dice: 17d12+85
    defense: 19
    speed: 40
    speeds: {fly: 80, swim: 40}
    senses: {blindsight: 60, darkvision: 120}
    cr: 14
    tags: [dragon]
    stats: {str: 23, dex: 14, con: 21, int: 14, wis: 13, cha: 17, pb: 5, breathes-water: 1, legendary: 3}
    saves: {dex: 7, con: 10, wis: 6, cha: 8}
    skills: {perception: 11, stealth: 7}
    immunities: [acid]
    resources: {legendary-resistance: 3}
    features: [legendary-resistance]
    attacks:
      bite:
        bonus: 11
        reach: 10
        damage: 2d10+6
        type: piercing
        extra: [{damage: 1d8, type: acid}]
        tags: [natural]
      claw: {bonus: 11, reach: 5, damage: 2d6+6, type: slashing, tags: [natural]}
      tail: {bonus: 11, reach: 15, damage: 2d8+6, type: bludgeoning, tags: [natural]}
    abilities:
      frightful-presence:
        area: 120 ft aura
        only: enemies
        noticed-by: any-sense
        save: wis
        mark: 16
        on fail: [{inflict: frightened, for: 1 min, repeat save: wis, on end: [{immune for: 24 h}]}]
        on success: [{immune for: 24 h}]
      acid-breath: {area: 60 ft line, save: dex, mark: 18, damage: 12d8, type: acid, half: true, recharge: 5}
      wing-attack:
        time: legendary
        area: 10 ft aura
        save: dex
        mark: 19
        damage: 2d6+6
        type: bludgeoning
        move: 40
        spends: 2
        on fail: [{inflict: prone}]
      multiattack: {sequence: [frightful-presence, bite, claw, claw]}
      detect: {time: legendary, check: {stat: wis, skill: perception}}
      tail-attack: {time: legendary, sequence: [tail]}

  ancient-black-dragon:
    size: gargantuan
    hp: 367
    hp-dice: 21d20+147
    defense: 22
    speed: 40
    speeds: {fly: 80, swim: 40}
    senses: {blindsight: 60, darkvision: 120}
    cr: 21
    tags: [dragon]
    stats: {str: 27, dex: 14, con: 25, int: 16, wis: 15, cha: 19, pb: 7, breathes-water: 1, legendary: 3}
    saves: {dex: 9, con: 14, wis: 9, cha: 11}
    skills: {perception: 16, stealth: 9}
    immunities: [acid]
    resources: {legendary-resistance: 3}
    features: [legendary-resistance]
    attacks:
      bite:
        bonus: 15
        reach: 15
        damage: 2d10+8
        type: piercing
        extra: [{damage: 2d8, type: acid}]
        tags: [natural]
      claw: {bonus: 15, reach: 10, damage: 2d6+8, type: slashing, tags: [natural]}
      tail: {bonus: 15, reach: 20, damage: 2d8+8, type: bludgeoning, tags: [natural]}
    abilities:
      frightful-presence:
        area: 120 ft aura
        only: enemies
        noticed-by: any-sense
        save: wis
        mark: 19
        on fail: [{inflict: frightened, for: 1 min, repeat save: wis, on end: [{immune for: 24 h}]}]
        on success: [{immune for: 24 h}]
      acid-breath:
        {area: 90 ft line, width: 10, save: dex, mark: 22, damage: 15d8, type: acid, half: true, recharge: 5}
      wing-attack:
        time: legendary
        area: 15 ft aura
        save: dex
        mark: 23
        damage: 2d6+8
        type: bludgeoning
        move: 40
        spends: 2
        on fail: [{inflict: prone}]
      multiattack: {sequence: [frightful-presence, bite, claw, claw]}
      detect: {time: legendary, check: {stat: wis, skill: perception}}
      tail-attack: {time: legendary, sequence: [tail]}

  black-dragon-wyrmling:
    hp: 33
    hp-dice: 6d8+6
    defense: 17
    speeds: {fly: 60, swim: 30}
    senses: {blindsight: 10, darkvision: 60}
    cr: 2
    tags: [dragon]
    stats: {str: 15, dex: 14, con: 13, int: 10, wis: 11, cha: 13, pb: 2, breathes-water: 1}
    saves: {dex: 4, con: 3, wis: 2, cha: 3}
    skills: {perception: 4, stealth: 4}
    immunities: [acid]
    attacks:
      bite:
        bonus: 4
        reach: 5
        damage: 1d10+2
        type: piercing
        extra: [{damage: 1d4, type: acid}]
        tags: [natural]
    abilities:
      acid-breath: {area: 15 ft line, save: dex, mark: 11, damage: 5d8, type: acid, half: true, recharge: 5}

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
    stats: {str: 19, dex: 14, con: 17, int: 12, wis: 11, cha: 15, pb: 3, breathes-water: 1}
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
