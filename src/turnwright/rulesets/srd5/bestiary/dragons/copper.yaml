# Copper dragons.

creatures:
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
        noticed-by: any-sense
        save: wis
        mark: 16
        on fail: [{inflict: frightened, for: 1 min, repeat save: wis, on end: [{immune for: 24 h}]}]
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
        noticed-by: any-sense
        save: wis
        mark: 19
        on fail: [{inflict: frightened, for: 1 min, repeat save: wis, on end: [{immune for: 24 h}]}]
        on success: [{immune for: 24 h}]
      change-shape:
        tags: [magical]
        creature:
          {if: beast-or-humanoid-chosen and chosen.cr <= self.cr, default: [commoner],
           say: a beast or humanoid of no higher challenge}
        do: [{change shape: body}]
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

  young-copper-dragon:
    size: large
    hp: 119
    hp-dice: 14d10+42
    defense: 17
    speed: 40
    speeds: {climb: 40, fly: 80}
    senses: {blindsight: 30, darkvision: 120}
    cr: 7
    tags: [dragon]
    stats: {str: 19, dex: 12, con: 17, int: 16, wis: 13, cha: 15, pb: 3}
    saves: {dex: 4, con: 6, wis: 4, cha: 5}
    skills: {deception: 5, perception: 7, stealth: 4}
    immunities: [acid]
    attacks:
      bite: {bonus: 7, reach: 10, damage: 2d10+4, type: piercing, tags: [natural]}
      claw: {bonus: 7, reach: 5, damage: 2d6+4, type: slashing, tags: [natural]}
    abilities:
      acid-breath:
        {area: 40 ft line, save: dex, mark: 14, damage: 9d8, type: acid, half: true, recharge: 5,
         pool: breath-weapons}
      slowing-breath:
        area: 30 ft cone
        save: con
        mark: 14
        recharge: 5
        pool: breath-weapons
        on fail: [{inflict: slowed, for: 1 min, repeat save: con}]
      multiattack: {sequence: [bite, claw, claw]}
