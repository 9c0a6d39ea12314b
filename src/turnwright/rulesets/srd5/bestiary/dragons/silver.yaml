# Silver dragons.

creatures:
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
        noticed-by: any-sense
        save: wis
        mark: 18
        on fail: [{inflict: frightened, for: 1 min, repeat save: wis, on end: [{immune for: 24 h}]}]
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
        against: paralyzed
        mark: 20
        recharge: 5
        pool: breath-weapons
        on fail: [{inflict: paralyzed, for: 1 min, repeat save: con}]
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
        noticed-by: any-sense
        save: wis
        mark: 21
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
        against: paralyzed
        mark: 24
        recharge: 5
        pool: breath-weapons
        on fail: [{inflict: paralyzed, for: 1 min, repeat save: con}]
      multiattack: {sequence: [frightful-presence, bite, claw, claw]}
      detect: {time: legendary, check: {stat: wis, skill: perception}}
      tail-attack: {time: legendary, sequence: [tail]}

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
        against: paralyzed
        mark: 13
        recharge: 5
        pool: breath-weapons
        on fail: [{inflict: paralyzed, for: 1 min, repeat save: con}]

  young-silver-dragon:
    size: large
    hp: 168
    hp-dice: 16d10+80
    defense: 18
    speed: 40
    speeds: {fly: 80}
    senses: {blindsight: 30, darkvision: 120}
    cr: 9
    tags: [dragon]
    stats: {str: 23, dex: 10, con: 21, int: 14, wis: 11, cha: 19, pb: 4}
    saves: {dex: 4, con: 9, wis: 4, cha: 8}
    skills: {arcana: 6, history: 6, perception: 8, stealth: 4}
    immunities: [cold]
    attacks:
      bite: {bonus: 10, reach: 10, damage: 2d10+6, type: piercing, tags: [natural]}
      claw: {bonus: 10, reach: 5, damage: 2d6+6, type: slashing, tags: [natural]}
    abilities:
      cold-breath:
        {area: 30 ft cone, save: con, mark: 17, damage: 12d8, type: cold, half: true, recharge: 5,
         pool: breath-weapons}
      paralyzing-breath:
        area: 30 ft cone
        save: con
        against: paralyzed
        mark: 17
        recharge: 5
        pool: breath-weapons
        on fail: [{inflict: paralyzed, for: 1 min, repeat save: con}]
      multiattack: {sequence: [bite, claw, claw]}
