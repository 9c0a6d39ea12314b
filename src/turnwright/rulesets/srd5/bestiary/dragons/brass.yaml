# Brass dragons.

creatures:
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
      fire-breath:
        {area: 60 ft line, save: dex, mark: 18, damage: 13d6, type: fire, half: true, recharge: 5,
         pool: breath-weapons}
      sleep-breath:
        area: 60 ft cone
        save: con
        against: unconscious
        mark: 18
        recharge: 5
        pool: breath-weapons
        on fail: [{inflict: unconscious, for: 10 min, ends on: [damage, shaken]}]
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
        noticed-by: any-sense
        save: wis
        mark: 18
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
        against: unconscious
        mark: 21
        recharge: 5
        pool: breath-weapons
        on fail: [{inflict: unconscious, for: 10 min, ends on: [damage, shaken]}]
      multiattack: {sequence: [frightful-presence, bite, claw, claw]}
      detect: {time: legendary, check: {stat: wis, skill: perception}}
      tail-attack: {time: legendary, sequence: [tail]}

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
        against: unconscious
        mark: 11
        recharge: 5
        pool: breath-weapons
        on fail: [{inflict: unconscious, for: 1 min, ends on: [damage, shaken]}]

  young-brass-dragon:
    size: large
    hp: 110
    hp-dice: 13d10+39
    defense: 17
    speed: 40
    speeds: {burrow: 20, fly: 80}
    senses: {blindsight: 30, darkvision: 120}
    cr: 6
    tags: [dragon]
    stats: {str: 19, dex: 10, con: 17, int: 12, wis: 11, cha: 15, pb: 3}
    saves: {dex: 3, con: 6, wis: 3, cha: 5}
    skills: {perception: 6, persuasion: 5, stealth: 3}
    immunities: [fire]
    attacks:
      bite: {bonus: 7, reach: 10, damage: 2d10+4, type: piercing, tags: [natural]}
      claw: {bonus: 7, reach: 5, damage: 2d6+4, type: slashing, tags: [natural]}
    abilities:
      fire-breath:
        {area: 40 ft line, save: dex, mark: 14, damage: 12d6, type: fire, half: true, recharge: 5,
         pool: breath-weapons}
      sleep-breath:
        area: 30 ft cone
        save: con
        against: unconscious
        mark: 14
        recharge: 5
        pool: breath-weapons
        on fail: [{inflict: unconscious, for: 5 min, ends on: [damage, shaken]}]
      multiattack: {sequence: [bite, claw, claw]}
