# Green dragons.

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
    stats: {str: 23, dex: 12, con: 21, int: 18, wis: 15, cha: 17, pb: 5, breathes-water: 1, legendary: 3}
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
        noticed-by: any-sense
        save: wis
        mark: 16
        on fail: [{inflict: frightened, for: 1 min, repeat save: wis, on end: [{immune for: 24 h}]}]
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
    stats: {str: 27, dex: 12, con: 25, int: 20, wis: 17, cha: 19, pb: 7, breathes-water: 1, legendary: 3}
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
        noticed-by: any-sense
        save: wis
        mark: 19
        on fail: [{inflict: frightened, for: 1 min, repeat save: wis, on end: [{immune for: 24 h}]}]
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

  green-dragon-wyrmling:
    hp: 38
    hp-dice: 7d8+7
    defense: 17
    speeds: {fly: 60, swim: 30}
    senses: {blindsight: 10, darkvision: 60}
    cr: 2
    tags: [dragon]
    stats: {str: 15, dex: 12, con: 13, int: 14, wis: 11, cha: 13, pb: 2, breathes-water: 1}
    saves: {dex: 3, con: 3, wis: 2, cha: 3}
    skills: {perception: 4, stealth: 3}
    immunities: [poison]
    condition-immunities: [poisoned]
    attacks:
      bite:
        bonus: 4
        reach: 5
        damage: 1d10+2
        type: piercing
        extra: [{damage: 1d6, type: poison}]
        tags: [natural]
    abilities:
      poison-breath: {area: 15 ft cone, save: con, mark: 11, damage: 6d6, type: poison, half: true, recharge: 5}

  young-green-dragon:
    size: large
    hp: 136
    hp-dice: 16d10+48
    defense: 18
    speed: 40
    speeds: {fly: 80, swim: 40}
    senses: {blindsight: 30, darkvision: 120}
    cr: 8
    tags: [dragon]
    stats: {str: 19, dex: 12, con: 17, int: 16, wis: 13, cha: 15, pb: 3, breathes-water: 1}
    saves: {dex: 4, con: 6, wis: 4, cha: 5}
    skills: {deception: 5, perception: 7, stealth: 4}
    immunities: [poison]
    condition-immunities: [poisoned]
    attacks:
      bite:
        bonus: 7
        reach: 10
        damage: 2d10+4
        type: piercing
        extra: [{damage: 2d6, type: poison}]
        tags: [natural]
      claw: {bonus: 7, reach: 5, damage: 2d6+4, type: slashing, tags: [natural]}
    abilities:
      poison-breath: {area: 30 ft cone, save: con, mark: 14, damage: 12d6, type: poison, half: true, recharge: 5}
      multiattack: {sequence: [bite, claw, claw]}
