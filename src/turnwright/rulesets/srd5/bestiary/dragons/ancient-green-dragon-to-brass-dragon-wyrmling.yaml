# Dragons.

creatures:
  ancient-green-dragon:
    size: gargantuan
    hp: 385
    hp-dice: 22d20+154
    defense: 21
    speed: 40
    speeds: {fly: 80, swim: 40}
    senses: {blindsight: 60, darkvision: 120}
    cr: 22
    tags: [dragon]
    stats: {str: 27, dex: 12, con: 25, int: 20, wis: 17, cha: 19, pb: 7, legendary: 3}
    saves: {dex: 8, con: 14, wis: 10, cha: 11}
    skills: {deception: 11, insight: 10, perception: 17, persuasion: 11, stealth: 8}
    immunities: [poison]
    condition-immunities: [poisoned]
    resources: {legendary-resistance: 3}
    features: [legendary-resistance]
    attacks:
      bite:
        bonus: 15
        reach: 15
        damage: 2d10+8
        type: piercing
        extra: [{damage: 3d6, type: poison}]
        tags: [natural]
      claw: {bonus: 15, reach: 10, damage: 4d6+8, type: slashing, tags: [natural]}
      tail: {bonus: 15, reach: 20, damage: 2d8+8, type: bludgeoning, tags: [natural]}
    abilities:
      frightful-presence:
        area: 120 ft aura
        only: enemies
        save: wis
        mark: 19
        on fail: [{inflict: frightened, for: 1 min, repeat save: wis, on success: [{immune for: 24 h}]}]
        on success: [{immune for: 24 h}]
      poison-breath: {area: 90 ft cone, save: con, mark: 22, damage: 22d6, type: poison, half: true, recharge: 5}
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
        save: wis
        mark: 21
        on fail: [{inflict: frightened, for: 1 min, repeat save: wis, on success: [{immune for: 24 h}]}]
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

  ancient-silver-dragon:
    size: gargantuan
    hp: 487
    hp-dice: 25d20+225
    defense: 22
    speed: 40
    speeds: {fly: 80}
    senses: {blindsight: 60, darkvision: 120}
    cr: 23
    tags: [dragon]
    stats: {str: 30, dex: 10, con: 29, int: 18, wis: 15, cha: 23, pb: 7, legendary: 3}
    saves: {dex: 7, con: 16, wis: 9, cha: 13}
    skills: {arcana: 11, history: 11, perception: 16, stealth: 7}
    immunities: [cold]
    resources: {legendary-resistance: 3}
    features: [legendary-resistance]
    attacks:
      bite: {bonus: 17, reach: 15, damage: 2d10+10, type: piercing, tags: [natural]}
      claw: {bonus: 17, reach: 10, damage: 2d6+10, type: slashing, tags: [natural]}
      tail: {bonus: 17, reach: 20, damage: 2d8+10, type: bludgeoning, tags: [natural]}
    abilities:
      frightful-presence:
        area: 120 ft aura
        only: enemies
        save: wis
        mark: 21
        on fail: [{inflict: frightened, for: 1 min, repeat save: wis, on success: [{immune for: 24 h}]}]
        on success: [{immune for: 24 h}]
      change-shape: {ruling: The narrator judges the rest.}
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
      cold-breath:
        {area: 90 ft cone, save: con, mark: 24, damage: 15d8, type: cold, half: true, recharge: 5,
         pool: breath-weapons}
      paralyzing-breath:
        area: 90 ft cone
        save: con
        mark: 24
        recharge: 5
        pool: breath-weapons
        on fail: [{inflict: paralyzed, for: 1 min, repeat save: con}]
      multiattack: {sequence: [frightful-presence, bite, claw, claw]}
      detect: {time: legendary, check: {stat: wis, skill: perception}}
      tail-attack: {time: legendary, sequence: [tail]}

  ancient-white-dragon:
    size: gargantuan
    hp: 333
    hp-dice: 18d20+144
    defense: 20
    speed: 40
    speeds: {burrow: 40, fly: 80, swim: 40}
    senses: {blindsight: 60, darkvision: 120}
    cr: 20
    tags: [dragon]
    stats: {str: 26, dex: 10, con: 26, int: 10, wis: 13, cha: 14, pb: 6, legendary: 3}
    saves: {dex: 6, con: 14, wis: 7, cha: 8}
    skills: {perception: 13, stealth: 6}
    immunities: [cold]
    resources: {legendary-resistance: 3}
    features: [legendary-resistance]
    attacks:
      bite:
        bonus: 14
        reach: 15
        damage: 2d10+8
        type: piercing
        extra: [{damage: 2d8, type: cold}]
        tags: [natural]
      claw: {bonus: 14, reach: 10, damage: 2d6+8, type: slashing, tags: [natural]}
      tail: {bonus: 14, reach: 20, damage: 2d8+8, type: bludgeoning, tags: [natural]}
    abilities:
      frightful-presence:
        area: 120 ft aura
        only: enemies
        save: wis
        mark: 16
        on fail: [{inflict: frightened, for: 1 min, repeat save: wis, on success: [{immune for: 24 h}]}]
        on success: [{immune for: 24 h}]
      cold-breath: {area: 90 ft cone, save: con, mark: 22, damage: 16d8, type: cold, half: true, recharge: 5}
      wing-attack:
        time: legendary
        area: 15 ft aura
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

  black-dragon-wyrmling:
    hp: 33
    hp-dice: 6d8+6
    defense: 17
    speeds: {fly: 60, swim: 30}
    senses: {blindsight: 10, darkvision: 60}
    cr: 2
    tags: [dragon]
    stats: {str: 15, dex: 14, con: 13, int: 10, wis: 11, cha: 13, pb: 2}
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

  brass-dragon-wyrmling:
    hp: 16
    hp-dice: 3d8+3
    defense: 16
    speeds: {burrow: 15, fly: 60}
    senses: {blindsight: 10, darkvision: 60}
    cr: 1
    tags: [dragon]
    stats: {str: 15, dex: 10, con: 13, int: 10, wis: 11, cha: 13, pb: 2}
    saves: {dex: 2, con: 3, wis: 2, cha: 3}
    skills: {perception: 4, stealth: 2}
    immunities: [fire]
    attacks:
      bite: {bonus: 4, reach: 5, damage: 1d10+2, type: piercing, tags: [natural]}
    abilities:
      fire-breath:
        {area: 20 ft line, save: dex, mark: 11, damage: 4d6, type: fire, half: true, recharge: 5,
         pool: breath-weapons}
      sleep-breath:
        area: 15 ft cone
        save: con
        mark: 11
        recharge: 5
        pool: breath-weapons
        on fail: [{inflict: unconscious, for: 1 min, ends on: [damage, shaken]}]
