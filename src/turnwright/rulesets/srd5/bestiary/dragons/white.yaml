# White dragons.

creatures:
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
        noticed-by: any-sense
        save: wis
        mark: 14
        on fail: [{inflict: frightened, for: 1 min, repeat save: wis, on end: [{immune for: 24 h}]}]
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
    notes: {ice-walk: Ice and snow do not hinder it.}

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
        noticed-by: any-sense
        save: wis
        mark: 16
        on fail: [{inflict: frightened, for: 1 min, repeat save: wis, on end: [{immune for: 24 h}]}]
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
    notes: {ice-walk: Ice and snow do not hinder it.}

  white-dragon-wyrmling:
    hp: 32
    hp-dice: 5d8+10
    defense: 16
    speeds: {burrow: 15, fly: 60, swim: 30}
    senses: {blindsight: 10, darkvision: 60}
    cr: 2
    tags: [dragon]
    stats: {str: 14, dex: 10, con: 14, int: 5, wis: 10, cha: 11, pb: 2}
    saves: {dex: 2, con: 4, wis: 2, cha: 2}
    skills: {perception: 4, stealth: 2}
    immunities: [cold]
    attacks:
      bite:
        bonus: 4
        reach: 5
        damage: 1d10+2
        type: piercing
        extra: [{damage: 1d4, type: cold}]
        tags: [natural]
    abilities:
      cold-breath: {area: 15 ft cone, save: con, mark: 12, damage: 5d8, type: cold, half: true, recharge: 5}

  young-white-dragon:
    size: large
    hp: 133
    hp-dice: 14d10+56
    defense: 17
    speed: 40
    speeds: {burrow: 20, fly: 80, swim: 40}
    senses: {blindsight: 30, darkvision: 120}
    cr: 6
    tags: [dragon]
    stats: {str: 18, dex: 10, con: 18, int: 6, wis: 11, cha: 12, pb: 3}
    saves: {dex: 3, con: 7, wis: 3, cha: 4}
    skills: {perception: 6, stealth: 3}
    immunities: [cold]
    attacks:
      bite:
        bonus: 7
        reach: 10
        damage: 2d10+4
        type: piercing
        extra: [{damage: 1d8, type: cold}]
        tags: [natural]
      claw: {bonus: 7, reach: 5, damage: 2d6+4, type: slashing, tags: [natural]}
    abilities:
      cold-breath: {area: 30 ft cone, save: con, mark: 15, damage: 10d8, type: cold, half: true, recharge: 5}
      multiattack: {sequence: [bite, claw, claw]}
    notes: {ice-walk: Ice and snow do not hinder it.}
