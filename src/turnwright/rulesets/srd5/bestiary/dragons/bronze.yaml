# Bronze dragons.

creatures:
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
    stats: {str: 25, dex: 10, con: 23, int: 16, wis: 15, cha: 19, pb: 5, breathes-water: 1, legendary: 3}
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
        noticed-by: any-sense
        save: wis
        mark: 17
        on fail: [{inflict: frightened, for: 1 min, repeat save: wis, on end: [{immune for: 24 h}]}]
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
    stats: {str: 29, dex: 10, con: 27, int: 18, wis: 17, cha: 21, pb: 7, breathes-water: 1, legendary: 3}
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
        noticed-by: any-sense
        save: wis
        mark: 20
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

  bronze-dragon-wyrmling:
    hp: 32
    hp-dice: 5d8+10
    defense: 17
    speeds: {fly: 60, swim: 30}
    senses: {blindsight: 10, darkvision: 60}
    cr: 2
    tags: [dragon]
    stats: {str: 17, dex: 10, con: 15, int: 12, wis: 11, cha: 15, pb: 2, breathes-water: 1}
    saves: {dex: 2, con: 4, wis: 2, cha: 4}
    skills: {perception: 4, stealth: 2}
    immunities: [lightning]
    attacks:
      bite: {bonus: 5, reach: 5, damage: 1d10+3, type: piercing, tags: [natural]}
    abilities:
      lightning-breath:
        {area: 40 ft line, save: dex, mark: 12, damage: 3d10, type: lightning, half: true, recharge: 5,
         pool: breath-weapons}
      repulsion-breath:
        area: 30 ft cone
        save: str
        mark: 12
        recharge: 5
        pool: breath-weapons
        on fail: [{push: 30 ft}]

  young-bronze-dragon:
    size: large
    hp: 142
    hp-dice: 15d10+60
    defense: 18
    speed: 40
    speeds: {fly: 80, swim: 40}
    senses: {blindsight: 30, darkvision: 120}
    cr: 8
    tags: [dragon]
    stats: {str: 21, dex: 10, con: 19, int: 14, wis: 13, cha: 17, pb: 3, breathes-water: 1}
    saves: {dex: 3, con: 7, wis: 4, cha: 6}
    skills: {insight: 4, perception: 7, stealth: 3}
    immunities: [lightning]
    attacks:
      bite: {bonus: 8, reach: 10, damage: 2d10+5, type: piercing, tags: [natural]}
      claw: {bonus: 8, reach: 5, damage: 2d6+5, type: slashing, tags: [natural]}
    abilities:
      lightning-breath:
        {area: 60 ft line, save: dex, mark: 15, damage: 10d10, type: lightning, half: true, recharge: 5,
         pool: breath-weapons}
      repulsion-breath:
        area: 30 ft cone
        save: str
        mark: 15
        recharge: 5
        pool: breath-weapons
        on fail: [{push: 40 ft}]
      multiattack: {sequence: [bite, claw, claw]}
