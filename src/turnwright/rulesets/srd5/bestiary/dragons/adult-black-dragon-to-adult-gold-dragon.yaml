# Dragons.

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
    stats: {str: 23, dex: 14, con: 21, int: 14, wis: 13, cha: 17, pb: 5, legendary: 3}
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
        save: wis
        mark: 16
        on fail: [{inflict: frightened, for: 1 min, repeat save: wis, on success: [{immune for: 24 h}]}]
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
        save: wis
        mark: 17
        on fail: [{inflict: frightened, for: 1 min, repeat save: wis, on success: [{immune for: 24 h}]}]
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

  adult-brass-dragon:
    size: huge
    hp: 172
    hp-dice: 15d12+75
    defense: 18
    speed: 40
    speeds: {burrow: 40, fly: 80}
    senses: {blindsight: 60, darkvision: 120}
    cr: 13
    tags: [dragon]
    stats: {str: 23, dex: 10, con: 21, int: 14, wis: 13, cha: 17, pb: 5, legendary: 3}
    saves: {dex: 5, con: 10, wis: 6, cha: 8}
    skills: {history: 7, perception: 11, persuasion: 8, stealth: 5}
    immunities: [fire]
    resources: {legendary-resistance: 3}
    features: [legendary-resistance]
    attacks:
      bite: {bonus: 11, reach: 10, damage: 2d10+6, type: piercing, tags: [natural]}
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
      fire-breath:
        {area: 60 ft line, save: dex, mark: 18, damage: 13d6, type: fire, half: true, recharge: 5,
         pool: breath-weapons}
      sleep-breath:
        area: 60 ft cone
        save: con
        mark: 18
        recharge: 5
        pool: breath-weapons
        on fail: [{inflict: unconscious, for: 10 min, ends on: [damage, shaken]}]
      multiattack: {sequence: [frightful-presence, bite, claw, claw]}
      detect: {time: legendary, check: {stat: wis, skill: perception}}
      tail-attack: {time: legendary, sequence: [tail]}

  adult-bronze-dragon:
    size: huge
    hp: 212
    hp-dice: 17d12+102
    defense: 19
    speed: 40
    speeds: {fly: 80, swim: 40}
    senses: {blindsight: 60, darkvision: 120}
    cr: 15
    tags: [dragon]
    stats: {str: 25, dex: 10, con: 23, int: 16, wis: 15, cha: 19, pb: 5, legendary: 3}
    saves: {dex: 5, con: 11, wis: 7, cha: 9}
    skills: {insight: 7, perception: 12, stealth: 5}
    immunities: [lightning]
    resources: {legendary-resistance: 3}
    features: [legendary-resistance]
    attacks:
      bite: {bonus: 12, reach: 10, damage: 2d10+7, type: piercing, tags: [natural]}
      claw: {bonus: 12, reach: 5, damage: 2d6+7, type: slashing, tags: [natural]}
      tail: {bonus: 12, reach: 15, damage: 2d8+7, type: bludgeoning, tags: [natural]}
    abilities:
      frightful-presence:
        area: 120 ft aura
        only: enemies
        save: wis
        mark: 17
        on fail: [{inflict: frightened, for: 1 min, repeat save: wis, on success: [{immune for: 24 h}]}]
        on success: [{immune for: 24 h}]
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
      lightning-breath:
        {area: 90 ft line, save: dex, mark: 19, damage: 12d10, type: lightning, half: true, recharge: 5,
         pool: breath-weapons}
      repulsion-breath:
        area: 30 ft cone
        save: str
        mark: 19
        recharge: 5
        pool: breath-weapons
        on fail: [{push: 60 ft}]
      multiattack: {sequence: [frightful-presence, bite, claw, claw]}
      detect: {time: legendary, check: {stat: wis, skill: perception}}
      tail-attack: {time: legendary, sequence: [tail]}

  adult-copper-dragon:
    size: huge
    hp: 184
    hp-dice: 16d12+80
    defense: 18
    speed: 40
    speeds: {climb: 40, fly: 80}
    senses: {blindsight: 60, darkvision: 120}
    cr: 14
    tags: [dragon]
    stats: {str: 23, dex: 12, con: 21, int: 18, wis: 15, cha: 17, pb: 5, legendary: 3}
    saves: {dex: 6, con: 10, wis: 7, cha: 8}
    skills: {deception: 8, perception: 12, stealth: 6}
    immunities: [acid]
    resources: {legendary-resistance: 3}
    features: [legendary-resistance]
    attacks:
      bite: {bonus: 11, reach: 10, damage: 2d10+6, type: piercing, tags: [natural]}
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
      acid-breath:
        {area: 60 ft line, save: dex, mark: 18, damage: 12d8, type: acid, half: true, recharge: 5,
         pool: breath-weapons}
      slowing-breath:
        area: 60 ft cone
        save: con
        mark: 18
        recharge: 5
        pool: breath-weapons
        on fail: [{inflict: slowed, for: 1 min, repeat save: con}]
      multiattack: {sequence: [frightful-presence, bite, claw, claw]}
      detect: {time: legendary, check: {stat: wis, skill: perception}}
      tail-attack: {time: legendary, sequence: [tail]}

  adult-gold-dragon:
    size: huge
    hp: 256
    hp-dice: 19d12+133
    defense: 19
    speed: 40
    speeds: {fly: 80, swim: 40}
    senses: {blindsight: 60, darkvision: 120}
    cr: 17
    tags: [dragon]
    stats: {str: 27, dex: 14, con: 25, int: 16, wis: 15, cha: 24, pb: 6, legendary: 3}
    saves: {dex: 8, con: 13, wis: 8, cha: 13}
    skills: {insight: 8, perception: 14, persuasion: 13, stealth: 8}
    immunities: [fire]
    resources: {legendary-resistance: 3}
    features: [legendary-resistance]
    attacks:
      bite: {bonus: 14, reach: 10, damage: 2d10+8, type: piercing, tags: [natural]}
      claw: {bonus: 14, reach: 5, damage: 2d6+8, type: slashing, tags: [natural]}
      tail: {bonus: 14, reach: 15, damage: 2d8+8, type: bludgeoning, tags: [natural]}
    abilities:
      frightful-presence:
        area: 120 ft aura
        only: enemies
        save: wis
        mark: 21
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
      fire-breath:
        {area: 60 ft cone, save: dex, mark: 21, damage: 12d10, type: fire, half: true, recharge: 5,
         pool: breath-weapons}
      weakening-breath:
        area: 60 ft cone
        save: str
        mark: 21
        recharge: 5
        pool: breath-weapons
        on fail: [{inflict: weakened, for: 1 min, repeat save: str}]
      multiattack: {sequence: [frightful-presence, bite, claw, claw]}
      detect: {time: legendary, check: {stat: wis, skill: perception}}
      tail-attack: {time: legendary, sequence: [tail]}
