# Dragons.

creatures:
  adult-green-dragon:
    size: huge
    hp: 207
    hp-dice: 18d12+90
    defense: 19
    speed: 40
    speeds: {fly: 80, swim: 40}
    senses: {blindsight: 60, darkvision: 120}
    cr: 15
    tags: [dragon]
    stats: {str: 23, dex: 12, con: 21, int: 18, wis: 15, cha: 17, pb: 5, legendary: 3}
    saves: {dex: 6, con: 10, wis: 7, cha: 8}
    skills: {deception: 8, insight: 7, perception: 12, persuasion: 8, stealth: 6}
    immunities: [poison]
    condition-immunities: [poisoned]
    resources: {legendary-resistance: 3}
    features: [legendary-resistance]
    attacks:
      bite:
        bonus: 11
        reach: 10
        damage: 2d10+6
        type: piercing
        extra: [{damage: 2d6, type: poison}]
        tags: [natural]
      claw: {bonus: 11, reach: 5, damage: 2d6+6, type: slashing, tags: [natural]}
      tail: {bonus: 11, reach: 15, damage: 2d8+6, type: bludgeoning, tags: [natural]}
    abilities:
      frightful-presence:
        area: 120 ft aura
        only: enemies
        save: wis
        mark: 16
        on fail: [{inflict: frightened, for: 1 min, repeat save: wis, on success: [{immune for: 24 h}]}]
        on success: [{immune for: 24 h}]
      poison-breath: {area: 60 ft cone, save: con, mark: 18, damage: 16d6, type: poison, half: true, recharge: 5}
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
        save: wis
        mark: 19
        on fail: [{inflict: frightened, for: 1 min, repeat save: wis, on success: [{immune for: 24 h}]}]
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

  adult-silver-dragon:
    size: huge
    hp: 243
    hp-dice: 18d12+126
    defense: 19
    speed: 40
    speeds: {fly: 80}
    senses: {blindsight: 60, darkvision: 120}
    cr: 16
    tags: [dragon]
    stats: {str: 27, dex: 10, con: 25, int: 16, wis: 13, cha: 21, pb: 5, legendary: 3}
    saves: {dex: 5, con: 12, wis: 6, cha: 10}
    skills: {arcana: 8, history: 8, perception: 11, stealth: 5}
    immunities: [cold]
    resources: {legendary-resistance: 3}
    features: [legendary-resistance]
    attacks:
      bite: {bonus: 13, reach: 10, damage: 2d10+8, type: piercing, tags: [natural]}
      claw: {bonus: 13, reach: 5, damage: 2d6+8, type: slashing, tags: [natural]}
      tail: {bonus: 13, reach: 15, damage: 2d8+8, type: bludgeoning, tags: [natural]}
    abilities:
      frightful-presence:
        area: 120 ft aura
        only: enemies
        save: wis
        mark: 18
        on fail: [{inflict: frightened, for: 1 min, repeat save: wis, on success: [{immune for: 24 h}]}]
        on success: [{immune for: 24 h}]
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
      cold-breath:
        {area: 60 ft cone, save: con, mark: 20, damage: 13d8, type: cold, half: true, recharge: 5,
         pool: breath-weapons}
      paralyzing-breath:
        area: 60 ft cone
        save: con
        mark: 20
        recharge: 5
        pool: breath-weapons
        on fail: [{inflict: paralyzed, for: 1 min, repeat save: con}]
      multiattack: {sequence: [frightful-presence, bite, claw, claw]}
      detect: {time: legendary, check: {stat: wis, skill: perception}}
      tail-attack: {time: legendary, sequence: [tail]}

  adult-white-dragon:
    size: huge
    hp: 200
    hp-dice: 16d12+96
    defense: 18
    speed: 40
    speeds: {burrow: 30, fly: 80, swim: 40}
    senses: {blindsight: 60, darkvision: 120}
    cr: 13
    tags: [dragon]
    stats: {str: 22, dex: 10, con: 22, int: 8, wis: 12, cha: 12, pb: 5, legendary: 3}
    saves: {dex: 5, con: 11, wis: 6, cha: 6}
    skills: {perception: 11, stealth: 5}
    immunities: [cold]
    resources: {legendary-resistance: 3}
    features: [legendary-resistance]
    attacks:
      bite:
        bonus: 11
        reach: 10
        damage: 2d10+6
        type: piercing
        extra: [{damage: 1d8, type: cold}]
        tags: [natural]
      claw: {bonus: 11, reach: 5, damage: 2d6+6, type: slashing, tags: [natural]}
      tail: {bonus: 11, reach: 15, damage: 2d8+6, type: bludgeoning, tags: [natural]}
    abilities:
      frightful-presence:
        area: 120 ft aura
        only: enemies
        save: wis
        mark: 14
        on fail: [{inflict: frightened, for: 1 min, repeat save: wis, on success: [{immune for: 24 h}]}]
        on success: [{immune for: 24 h}]
      cold-breath: {area: 60 ft cone, save: con, mark: 19, damage: 12d8, type: cold, half: true, recharge: 5}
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
    stats: {str: 27, dex: 14, con: 25, int: 16, wis: 15, cha: 19, pb: 7, legendary: 3}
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
        save: wis
        mark: 19
        on fail: [{inflict: frightened, for: 1 min, repeat save: wis, on success: [{immune for: 24 h}]}]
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
