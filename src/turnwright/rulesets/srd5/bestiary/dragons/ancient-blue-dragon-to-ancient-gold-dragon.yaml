# Dragons.

creatures:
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
        save: wis
        mark: 20
        on fail: [{inflict: frightened, for: 1 min, repeat save: wis, on success: [{immune for: 24 h}]}]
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

  ancient-brass-dragon:
    size: gargantuan
    hp: 297
    hp-dice: 17d20+119
    defense: 20
    speed: 40
    speeds: {burrow: 40, fly: 80}
    senses: {blindsight: 60, darkvision: 120}
    cr: 20
    tags: [dragon]
    stats: {str: 27, dex: 10, con: 25, int: 16, wis: 15, cha: 19, pb: 6, legendary: 3}
    saves: {dex: 6, con: 13, wis: 8, cha: 10}
    skills: {history: 9, perception: 14, persuasion: 10, stealth: 6}
    immunities: [fire]
    resources: {legendary-resistance: 3}
    features: [legendary-resistance]
    attacks:
      bite: {bonus: 14, reach: 15, damage: 2d10+8, type: piercing, tags: [natural]}
      claw: {bonus: 14, reach: 10, damage: 2d6+8, type: slashing, tags: [natural]}
      tail: {bonus: 14, reach: 20, damage: 2d8+8, type: bludgeoning, tags: [natural]}
    abilities:
      frightful-presence:
        area: 120 ft aura
        only: enemies
        save: wis
        mark: 18
        on fail: [{inflict: frightened, for: 1 min, repeat save: wis, on success: [{immune for: 24 h}]}]
        on success: [{immune for: 24 h}]
      change-shape: {ruling: The narrator judges the rest.}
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
      fire-breath:
        {area: 90 ft line, width: 10, save: dex, mark: 21, damage: 16d6, type: fire, half: true, recharge: 5,
         pool: breath-weapons}
      sleep-breath:
        area: 90 ft cone
        save: con
        mark: 21
        recharge: 5
        pool: breath-weapons
        on fail: [{inflict: unconscious, for: 10 min, ends on: [damage, shaken]}]
      multiattack: {sequence: [frightful-presence, bite, claw, claw]}
      detect: {time: legendary, check: {stat: wis, skill: perception}}
      tail-attack: {time: legendary, sequence: [tail]}

  ancient-bronze-dragon:
    size: gargantuan
    hp: 444
    hp-dice: 24d20+192
    defense: 22
    speed: 40
    speeds: {fly: 80, swim: 40}
    senses: {blindsight: 60, darkvision: 120}
    cr: 22
    tags: [dragon]
    stats: {str: 29, dex: 10, con: 27, int: 18, wis: 17, cha: 21, pb: 7, legendary: 3}
    saves: {dex: 7, con: 15, wis: 10, cha: 12}
    skills: {insight: 10, perception: 17, stealth: 7}
    immunities: [lightning]
    resources: {legendary-resistance: 3}
    features: [legendary-resistance]
    attacks:
      bite: {bonus: 16, reach: 15, damage: 2d10+9, type: piercing, tags: [natural]}
      claw: {bonus: 16, reach: 10, damage: 2d6+9, type: slashing, tags: [natural]}
      tail: {bonus: 16, reach: 20, damage: 2d8+9, type: bludgeoning, tags: [natural]}
    abilities:
      frightful-presence:
        area: 120 ft aura
        only: enemies
        save: wis
        mark: 20
        on fail: [{inflict: frightened, for: 1 min, repeat save: wis, on success: [{immune for: 24 h}]}]
        on success: [{immune for: 24 h}]
      change-shape: {ruling: The narrator judges the rest.}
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
      lightning-breath:
        {area: 120 ft line, width: 10, save: dex, mark: 23, damage: 16d10, type: lightning, half: true, recharge: 5,
         pool: breath-weapons}
      repulsion-breath:
        area: 30 ft cone
        save: str
        mark: 23
        recharge: 5
        pool: breath-weapons
        on fail: [{push: 60 ft}]
      multiattack: {sequence: [frightful-presence, bite, claw, claw]}
      detect: {time: legendary, check: {stat: wis, skill: perception}}
      tail-attack: {time: legendary, sequence: [tail]}

  ancient-copper-dragon:
    size: gargantuan
    hp: 350
    hp-dice: 20d20+140
    defense: 21
    speed: 40
    speeds: {climb: 40, fly: 80}
    senses: {blindsight: 60, darkvision: 120}
    cr: 21
    tags: [dragon]
    stats: {str: 27, dex: 12, con: 25, int: 20, wis: 17, cha: 19, pb: 7, legendary: 3}
    saves: {dex: 8, con: 14, wis: 10, cha: 11}
    skills: {deception: 11, perception: 17, stealth: 8}
    immunities: [acid]
    resources: {legendary-resistance: 3}
    features: [legendary-resistance]
    attacks:
      bite: {bonus: 15, reach: 15, damage: 2d10+8, type: piercing, tags: [natural]}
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
      change-shape: {ruling: The narrator judges the rest.}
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
      acid-breath:
        {area: 90 ft line, width: 10, save: dex, mark: 22, damage: 14d8, type: acid, half: true, recharge: 5,
         pool: breath-weapons}
      slowing-breath:
        area: 90 ft cone
        save: con
        mark: 22
        recharge: 5
        pool: breath-weapons
        on fail: [{inflict: slowed, for: 1 min, repeat save: con}]
      multiattack: {sequence: [frightful-presence, bite, claw, claw]}
      detect: {time: legendary, check: {stat: wis, skill: perception}}
      tail-attack: {time: legendary, sequence: [tail]}

  ancient-gold-dragon:
    size: gargantuan
    hp: 546
    hp-dice: 28d20+252
    defense: 22
    speed: 40
    speeds: {fly: 80, swim: 40}
    senses: {blindsight: 60, darkvision: 120}
    cr: 24
    tags: [dragon]
    stats: {str: 30, dex: 14, con: 29, int: 18, wis: 17, cha: 28, pb: 7, legendary: 3}
    saves: {dex: 9, con: 16, wis: 10, cha: 16}
    skills: {insight: 10, perception: 17, persuasion: 16, stealth: 9}
    immunities: [fire]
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
        mark: 24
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
      fire-breath:
        {area: 90 ft cone, save: dex, mark: 24, damage: 13d10, type: fire, half: true, recharge: 5,
         pool: breath-weapons}
      weakening-breath:
        area: 90 ft cone
        save: str
        mark: 24
        recharge: 5
        pool: breath-weapons
        on fail: [{inflict: weakened, for: 1 min, repeat save: str}]
      multiattack: {sequence: [frightful-presence, bite, claw, claw]}
      detect: {time: legendary, check: {stat: wis, skill: perception}}
      tail-attack: {time: legendary, sequence: [tail]}
