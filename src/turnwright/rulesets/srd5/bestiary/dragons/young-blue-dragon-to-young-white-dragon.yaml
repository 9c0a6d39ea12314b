# Dragons.

creatures:
  young-blue-dragon:
    size: large
    hp: 152
    hp-dice: 16d10+64
    defense: 18
    speed: 40
    speeds: {burrow: 20, fly: 80}
    senses: {blindsight: 30, darkvision: 120}
    cr: 9
    tags: [dragon]
    stats: {str: 21, dex: 10, con: 19, int: 14, wis: 13, cha: 17, pb: 4}
    saves: {dex: 4, con: 8, wis: 5, cha: 7}
    skills: {perception: 9, stealth: 4}
    immunities: [lightning]
    attacks:
      bite:
        bonus: 9
        reach: 10
        damage: 2d10+5
        type: piercing
        extra: [{damage: 1d10, type: lightning}]
        tags: [natural]
      claw: {bonus: 9, reach: 5, damage: 2d6+5, type: slashing, tags: [natural]}
    abilities:
      lightning-breath:
        {area: 60 ft line, save: dex, mark: 16, damage: 10d10, type: lightning, half: true, recharge: 5}
      multiattack: {sequence: [bite, claw, claw]}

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
        mark: 14
        recharge: 5
        pool: breath-weapons
        on fail: [{inflict: unconscious, for: 5 min, ends on: [damage, shaken]}]
      multiattack: {sequence: [bite, claw, claw]}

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
    stats: {str: 21, dex: 10, con: 19, int: 14, wis: 13, cha: 17, pb: 3}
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
    stats: {str: 23, dex: 14, con: 21, int: 16, wis: 13, cha: 20, pb: 4}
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
    stats: {str: 19, dex: 12, con: 17, int: 16, wis: 13, cha: 15, pb: 3}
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

  young-red-dragon:
    size: large
    hp: 178
    hp-dice: 17d10+85
    defense: 18
    speed: 40
    speeds: {climb: 40, fly: 80}
    senses: {blindsight: 30, darkvision: 120}
    cr: 10
    tags: [dragon]
    stats: {str: 23, dex: 10, con: 21, int: 14, wis: 11, cha: 19, pb: 4}
    saves: {dex: 4, con: 9, wis: 4, cha: 8}
    skills: {perception: 8, stealth: 4}
    immunities: [fire]
    attacks:
      bite:
        bonus: 10
        reach: 10
        damage: 2d10+6
        type: piercing
        extra: [{damage: 1d6, type: fire}]
        tags: [natural]
      claw: {bonus: 10, reach: 5, damage: 2d6+6, type: slashing, tags: [natural]}
    abilities:
      fire-breath: {area: 30 ft cone, save: dex, mark: 17, damage: 16d6, type: fire, half: true, recharge: 5}
      multiattack: {sequence: [bite, claw, claw]}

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
        mark: 17
        recharge: 5
        pool: breath-weapons
        on fail: [{inflict: paralyzed, for: 1 min, repeat save: con}]
      multiattack: {sequence: [bite, claw, claw]}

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
