# Blue dragons.

creatures:
  adult-blue-dragon:
    size: huge
    hp: 225
    hp-dice: 18d12+108
    defense: 19
    speed: 40
    speeds: {burrow: 30, fly: 80}
    senses: {blindsight: 60, darkvision: 120}
    cr: 16
    tags: [dragon]
    stats: {str: 25, dex: 10, con: 23, int: 16, wis: 15, cha: 19, pb: 5, legendary: 3}
    saves: {dex: 5, con: 11, wis: 7, cha: 9}
    skills: {perception: 12, stealth: 5}
    immunities: [lightning]
    resources: {legendary-resistance: 3}
    features: [legendary-resistance]
    attacks:
      bite:
        bonus: 12
        reach: 10
        damage: 2d10+7
        type: piercing
        extra: [{damage: 1d10, type: lightning}]
        tags: [natural]
      claw: {bonus: 12, reach: 5, damage: 2d6+7, type: slashing, tags: [natural]}
      tail: {bonus: 12, reach: 15, damage: 2d8+7, type: bludgeoning, tags: [natural]}
    abilities:
      frightful-presence:
        area: 120 ft aura
        only: enemies
        noticed-by: any-sense
        save: wis
        mark: 17
        on fail: [{inflict: frightened, for: 1 min, repeat save: wis, on end: [{immune for: 24 h}]}]
        on success: [{immune for: 24 h}]
      lightning-breath:
        {area: 90 ft line, save: dex, mark: 19, damage: 12d10, type: lightning, half: true, recharge: 5}
      wing-attack:
        time: legendary
        area: 10 ft aura
        save: dex
        mark: 20
        damage: 2d6+7
        type: bludgeoning
        move: 40
        spends: 2
        on fail: [{inflict: prone}]
      multiattack: {sequence: [frightful-presence, bite, claw, claw]}
      detect: {time: legendary, check: {stat: wis, skill: perception}}
      tail-attack: {time: legendary, sequence: [tail]}

  ancient-blue-dragon:
    size: gargantuan
    hp: 481
    hp-dice: 26d20+208
    defense: 22
    speed: 40
    speeds: {burrow: 40, fly: 80}
    senses: {blindsight: 60, darkvision: 120}
    cr: 23
    tags: [dragon]
    stats: {str: 29, dex: 10, con: 27, int: 18, wis: 17, cha: 21, pb: 7, legendary: 3}
    saves: {dex: 7, con: 15, wis: 10, cha: 12}
    skills: {perception: 17, stealth: 7}
    immunities: [lightning]
    resources: {legendary-resistance: 3}
    features: [legendary-resistance]
    attacks:
      bite:
        bonus: 16
        reach: 15
        damage: 2d10+9
        type: piercing
        extra: [{damage: 2d10, type: lightning}]
        tags: [natural]
      claw: {bonus: 16, reach: 10, damage: 2d6+9, type: slashing, tags: [natural]}
      tail: {bonus: 16, reach: 20, damage: 2d8+9, type: bludgeoning, tags: [natural]}
    abilities:
      frightful-presence:
        area: 120 ft aura
        only: enemies
        noticed-by: any-sense
        save: wis
        mark: 20
        on fail: [{inflict: frightened, for: 1 min, repeat save: wis, on end: [{immune for: 24 h}]}]
        on success: [{immune for: 24 h}]
      lightning-breath:
        {area: 120 ft line, width: 10, save: dex, mark: 23, damage: 16d10, type: lightning, half: true, recharge: 5}
      wing-attack:
        time: legendary
        area: 15 ft aura
        save: dex
        mark: 24
        damage: 2d6+9
        type: bludgeoning
        move: 40
        spends: 2
        on fail: [{inflict: prone}]
      multiattack: {sequence: [frightful-presence, bite, claw, claw]}
      detect: {time: legendary, check: {stat: wis, skill: perception}}
      tail-attack: {time: legendary, sequence: [tail]}

  blue-dragon-wyrmling:
    hp: 52
    hp-dice: 8d8+16
    defense: 17
    speeds: {burrow: 15, fly: 60}
    senses: {blindsight: 10, darkvision: 60}
    cr: 3
    tags: [dragon]
    stats: {str: 17, dex: 10, con: 15, int: 12, wis: 11, cha: 15, pb: 2}
    saves: {dex: 2, con: 4, wis: 2, cha: 4}
    skills: {perception: 4, stealth: 2}
    immunities: [lightning]
    attacks:
      bite:
        bonus: 5
        reach: 5
        damage: 1d10+3
        type: piercing
        extra: [{damage: 1d6, type: lightning}]
        tags: [natural]
    abilities:
      lightning-breath:
        {area: 30 ft line, save: dex, mark: 12, damage: 4d10, type: lightning, half: true, recharge: 5}

  young-blue-dragon:
    size: large
    hp: 152
    hp-dice: 16d10+64
    defense: 18
    speed: 40
    speeds: {burrow: 20, fly: 80}
    senses: {blindsight: 30, darkvision: 120}
    cr: 9
    tags: [dragon]
    stats: {str: 21, dex: 10, con: 19, int: 14, wis: 13, cha: 17, pb: 4}
    saves: {dex: 4, con: 8, wis: 5, cha: 7}
    skills: {perception: 9, stealth: 4}
    immunities: [lightning]
    attacks:
      bite:
        bonus: 9
        reach: 10
        damage: 2d10+5
        type: piercing
        extra: [{damage: 1d10, type: lightning}]
        tags: [natural]
      claw: {bonus: 9, reach: 5, damage: 2d6+5, type: slashing, tags: [natural]}
    abilities:
      lightning-breath:
        {area: 60 ft line, save: dex, mark: 16, damage: 10d10, type: lightning, half: true, recharge: 5}
      multiattack: {sequence: [bite, claw, claw]}
