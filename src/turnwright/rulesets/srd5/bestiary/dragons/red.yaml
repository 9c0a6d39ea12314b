# Red dragons.

creatures:
  adult-red-dragon:
    size: huge
    hp: 256
    hp-dice: 19d12+133
    defense: 19
    speed: 40
    speeds: {climb: 40, fly: 80}
    senses: {blindsight: 60, darkvision: 120}
    cr: 17
    tags: [dragon]
    stats: {str: 27, dex: 10, con: 25, int: 16, wis: 13, cha: 21, pb: 6, legendary: 3}
    saves: {dex: 6, con: 13, wis: 7, cha: 11}
    skills: {perception: 13, stealth: 6}
    immunities: [fire]
    resources: {legendary-resistance: 3}
    features: [legendary-resistance]
    attacks:
      bite:
        bonus: 14
        reach: 10
        damage: 2d10+8
        type: piercing
        extra: [{damage: 2d6, type: fire}]
        tags: [natural]
      claw: {bonus: 14, reach: 5, damage: 2d6+8, type: slashing, tags: [natural]}
      tail: {bonus: 14, reach: 15, damage: 2d8+8, type: bludgeoning, tags: [natural]}
    abilities:
      frightful-presence:
        area: 120 ft aura
        only: enemies
        noticed-by: any-sense
        save: wis
        mark: 19
        on fail: [{inflict: frightened, for: 1 min, repeat save: wis, on end: [{immune for: 24 h}]}]
        on success: [{immune for: 24 h}]
      fire-breath: {area: 60 ft cone, save: dex, mark: 21, damage: 18d6, type: fire, half: true, recharge: 5}
      wing-attack:
        time: legendary
        area: 10 ft aura
        save: dex
        mark: 22
        damage: 2d6+8
        type: bludgeoning
        move: 40
        spends: 2
        on fail: [{inflict: prone}]
      multiattack: {sequence: [frightful-presence, bite, claw, claw]}
      detect: {time: legendary, check: {stat: wis, skill: perception}}
      tail-attack: {time: legendary, sequence: [tail]}

  ancient-red-dragon:
    size: gargantuan
    hp: 546
    hp-dice: 28d20+252
    defense: 22
    speed: 40
    speeds: {climb: 40, fly: 80}
    senses: {blindsight: 60, darkvision: 120}
    cr: 24
    tags: [dragon]
    stats: {str: 30, dex: 10, con: 29, int: 18, wis: 15, cha: 23, pb: 7, legendary: 3}
    saves: {dex: 7, con: 16, wis: 9, cha: 13}
    skills: {perception: 16, stealth: 7}
    immunities: [fire]
    resources: {legendary-resistance: 3}
    features: [legendary-resistance]
    attacks:
      bite:
        bonus: 17
        reach: 15
        damage: 2d10+10
        type: piercing
        extra: [{damage: 4d6, type: fire}]
        tags: [natural]
      claw: {bonus: 17, reach: 10, damage: 2d6+10, type: slashing, tags: [natural]}
      tail: {bonus: 17, reach: 20, damage: 2d8+10, type: bludgeoning, tags: [natural]}
    abilities:
      frightful-presence:
        area: 120 ft aura
        only: enemies
        noticed-by: any-sense
        save: wis
        mark: 21
        on fail: [{inflict: frightened, for: 1 min, repeat save: wis, on end: [{immune for: 24 h}]}]
        on success: [{immune for: 24 h}]
      fire-breath: {area: 90 ft cone, save: dex, mark: 24, damage: 26d6, type: fire, half: true, recharge: 5}
      wing-attack:
        time: legendary
        area: 15 ft aura
        save: dex
        mark: 25
        damage: 2d6+10
        type: bludgeoning
        move: 40
        spends: 2
        on fail: [{inflict: prone}]
      multiattack: {sequence: [frightful-presence, bite, claw, claw]}
      detect: {time: legendary, check: {stat: wis, skill: perception}}
      tail-attack: {time: legendary, sequence: [tail]}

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

  young-red-dragon:
    size: large
    hp: 178
    hp-dice: 17d10+85
    defense: 18
    speed: 40
    speeds: {climb: 40, fly: 80}
    senses: {blindsight: 30, darkvision: 120}
    cr: 10
    tags: [dragon]
    stats: {str: 23, dex: 10, con: 21, int: 14, wis: 11, cha: 19, pb: 4}
    saves: {dex: 4, con: 9, wis: 4, cha: 8}
    skills: {perception: 8, stealth: 4}
    immunities: [fire]
    attacks:
      bite:
        bonus: 10
        reach: 10
        damage: 2d10+6
        type: piercing
        extra: [{damage: 1d6, type: fire}]
        tags: [natural]
      claw: {bonus: 10, reach: 5, damage: 2d6+6, type: slashing, tags: [natural]}
    abilities:
      fire-breath: {area: 30 ft cone, save: dex, mark: 17, damage: 16d6, type: fire, half: true, recharge: 5}
      multiattack: {sequence: [bite, claw, claw]}
