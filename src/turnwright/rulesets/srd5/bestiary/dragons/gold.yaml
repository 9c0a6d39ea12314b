# Gold dragons.

creatures:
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
    stats: {str: 27, dex: 14, con: 25, int: 16, wis: 15, cha: 24, pb: 6, breathes-water: 1, legendary: 3}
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
        noticed-by: any-sense
        save: wis
        mark: 21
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
    stats: {str: 30, dex: 14, con: 29, int: 18, wis: 17, cha: 28, pb: 7, breathes-water: 1, legendary: 3}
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
        noticed-by: any-sense
        save: wis
        mark: 24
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

  gold-dragon-wyrmling:
    hp: 60
    hp-dice: 8d8+24
    defense: 17
    speeds: {fly: 60, swim: 30}
    senses: {blindsight: 10, darkvision: 60}
    cr: 3
    tags: [dragon]
    stats: {str: 19, dex: 14, con: 17, int: 14, wis: 11, cha: 16, pb: 2, breathes-water: 1}
    saves: {dex: 4, con: 5, wis: 2, cha: 5}
    skills: {perception: 4, stealth: 4}
    immunities: [fire]
    attacks:
      bite: {bonus: 6, reach: 5, damage: 1d10+4, type: piercing, tags: [natural]}
    abilities:
      fire-breath:
        {area: 15 ft cone, save: dex, mark: 13, damage: 4d10, type: fire, half: true, recharge: 5,
         pool: breath-weapons}
      weakening-breath:
        area: 15 ft cone
        save: str
        mark: 13
        recharge: 5
        pool: breath-weapons
        on fail: [{inflict: weakened, for: 1 min, repeat save: str}]

  young-gold-dragon:
    size: large
    hp: 178
    hp-dice: 17d10+85
    defense: 18
    speed: 40
    speeds: {fly: 80, swim: 40}
    senses: {blindsight: 30, darkvision: 120}
    cr: 10
    tags: [dragon]
    stats: {str: 23, dex: 14, con: 21, int: 16, wis: 13, cha: 20, pb: 4, breathes-water: 1}
    saves: {dex: 6, con: 9, wis: 5, cha: 9}
    skills: {insight: 5, perception: 9, persuasion: 9, stealth: 6}
    immunities: [fire]
    attacks:
      bite: {bonus: 10, reach: 10, damage: 2d10+6, type: piercing, tags: [natural]}
      claw: {bonus: 10, reach: 5, damage: 2d6+6, type: slashing, tags: [natural]}
    abilities:
      fire-breath:
        {area: 30 ft cone, save: dex, mark: 17, damage: 10d10, type: fire, half: true, recharge: 5,
         pool: breath-weapons}
      weakening-breath:
        area: 30 ft cone
        save: str
        mark: 17
        recharge: 5
        pool: breath-weapons
        on fail: [{inflict: weakened, for: 1 min, repeat save: str}]
      multiattack: {sequence: [bite, claw, claw]}
