# Fiends.

creatures:
  hell-hound:
    hp: 45
    hp-dice: 7d8+14
    defense: 15
    speed: 50
    senses: {darkvision: 60}
    cr: 3
    tags: [fiend]
    stats: {str: 17, dex: 12, con: 14, int: 6, wis: 13, cha: 6, pb: 2}
    skills: {perception: 5}
    immunities: [fire]
    features: [keen-smell, pack-tactics]
    attacks:
      bite: {bonus: 5, reach: 5, damage: 1d8+3, type: piercing, extra: [{damage: 2d6, type: fire}], tags: [natural]}
    abilities:
      fire-breath: {area: 15 ft cone, save: dex, mark: 12, damage: 6d6, type: fire, half: true, recharge: 5}

  hezrou:
    size: large
    hp: 136
    hp-dice: 13d10+65
    defense: 16
    senses: {darkvision: 120}
    cr: 8
    tags: [fiend, demon]
    stats: {str: 19, dex: 17, con: 20, int: 5, wis: 12, cha: 13, pb: 3}
    saves: {str: 7, con: 8, wis: 4}
    resistances:
      [cold, fire, lightning, bludgeoning unless magical, piercing unless magical, slashing unless magical]
    immunities: [poison]
    condition-immunities: [poisoned]
    features: [magic-resistance]
    attacks:
      bite: {bonus: 7, reach: 5, damage: 2d10+4, type: piercing, tags: [natural]}
      claws: {bonus: 7, reach: 5, damage: 2d6+4, type: slashing, tags: [natural]}
    abilities:
      stench:
        text: One who starts a turn near it saves or is poisoned.
        passive: on their turn
        area: 10 ft aura
        save: con
        against: poisoned
        mark: 14
        on fail: [{inflict: poisoned, until: start of target's turn}]
        on success: [{immune for: 24 h}]
      multiattack: {sequence: [bite, claws, claws]}

  horned-devil:
    size: large
    hp: 178
    hp-dice: 17d10+85
    defense: 18
    speed: 20
    speeds: {fly: 60}
    senses: {darkvision: 120}
    cr: 11
    tags: [fiend, devil]
    stats: {str: 22, dex: 17, con: 21, int: 12, wis: 16, cha: 17, pb: 4}
    saves: {str: 10, dex: 7, wis: 7, cha: 7}
    resistances:
      [cold, bludgeoning unless magical or silvered, piercing unless magical or silvered,
       slashing unless magical or silvered]
    immunities: [fire, poison]
    condition-immunities: [poisoned]
    features: [devils-sight, magic-resistance]
    attacks:
      fork: {bonus: 10, reach: 10, damage: 2d8+6, type: piercing}
      tail:
        bonus: 10
        reach: 10
        damage: 1d8+6
        type: piercing
        tags: [natural]
        check: {stat: wis, skill: medicine, mark: 12}
        on hit:
          - if: target is infernal-wound by item
            then: [{wound for: 3d6}]
            else:
              - if: target is not undead and target is not construct
                save: con
                mark: 17
                on fail: [{wound for: 3d6}]
      hurl-flame: {bonus: 7, range: 150, tags: [spell], damage: 4d6, type: fire}
    abilities:
      multiattack: {sequence: [fork, fork, tail]}
      multiattack-2: {sequence: [hurl-flame, fork, tail]}
      multiattack-3: {sequence: [fork, fork, hurl-flame]}
      multiattack-4: {sequence: [hurl-flame, hurl-flame, tail]}
      multiattack-5: {sequence: [hurl-flame, fork, hurl-flame]}
      multiattack-6: {sequence: [hurl-flame, hurl-flame, hurl-flame]}

  ice-devil:
    size: large
    hp: 180
    hp-dice: 19d10+76
    defense: 18
    speed: 40
    senses: {blindsight: 60, darkvision: 120}
    cr: 14
    tags: [fiend, devil]
    stats: {str: 21, dex: 14, con: 18, int: 18, wis: 15, cha: 18, pb: 5}
    saves: {dex: 7, con: 9, wis: 7, cha: 9}
    resistances:
      [bludgeoning unless magical or silvered, piercing unless magical or silvered,
       slashing unless magical or silvered]
    immunities: [fire, poison]
    condition-immunities: [poisoned]
    features: [devils-sight, magic-resistance]
    attacks:
      bite:
        bonus: 10
        reach: 5
        damage: 2d6+5
        type: piercing
        extra: [{damage: 3d6, type: cold}]
        tags: [natural]
      claws:
        bonus: 10
        reach: 5
        damage: 2d4+5
        type: slashing
        extra: [{damage: 3d6, type: cold}]
        tags: [natural]
      tail:
        bonus: 10
        reach: 10
        damage: 2d6+5
        type: bludgeoning
        extra: [{damage: 3d6, type: cold}]
        tags: [natural]
    abilities:
      wall-of-ice:
        tags: [magical]
        range: 60
        sight: true
        area: 30 ft wall
        do:
          - {all save: dex, mark: 17, damage: 10d6, type: cold, half: true}
          - zone: wall-of-ice
            solid: true
            obscures: true
            height: 10
            for: 1 min
            ends when: source is incapacitated or source is not standing
      multiattack: {sequence: [bite, claws, tail]}
    notes:
      ice-dome: Its wall can instead be a dome 20 ft across.
      wall-of-ice: Each 10 ft of its wall has defense 5 and 30 hp. Passing a breach deals 5d6 cold, or half on a Constitution save against 17.

  imp:
    size: tiny
    hp: 10
    hp-dice: 3d4+3
    defense: 13
    speed: 20
    speeds: {fly: 40}
    senses: {darkvision: 120}
    cr: 1
    tags: [fiend, devil, shapechanger]
    stats: {str: 6, dex: 17, con: 13, int: 11, wis: 12, cha: 14, pb: 2}
    skills: {deception: 4, insight: 3, persuasion: 4, stealth: 5}
    resistances:
      [cold, bludgeoning unless magical or silvered, piercing unless magical or silvered,
       slashing unless magical or silvered]
    immunities: [fire, poison]
    condition-immunities: [poisoned]
    features: [devils-sight, magic-resistance]
    attacks:
      sting:
        bonus: 5
        reach: 5
        damage: 1d4+3
        type: piercing
        tags: [natural]
        on hit: [{save: con, mark: 11, damage: 3d6, type: poison, half: true}]
    abilities:
      invisibility: {on-self: true, inflicts: [invisible], ends-on: [attack], concentration: true, tags: [magical]}
      shapechanger:
        choices: [rat, raven, spider, own]
        do:
          - choose: Which shape?
            options:
              rat: [{small shape: rat}]
              raven: [{small shape: raven}]
              spider: [{small shape: spider}]
              own: [{small shape: own}]

  lemure:
    hp: 13
    hp-dice: 3d8
    defense: 7
    speed: 15
    senses: {darkvision: 120}
    cr: 0
    tags: [fiend, devil]
    stats: {str: 10, dex: 5, con: 11, int: 1, wis: 11, cha: 3, pb: 2}
    resistances: [cold]
    immunities: [fire, poison]
    condition-immunities: [charmed, frightened, poisoned]
    features: [devils-sight]
    attacks:
      fist: {bonus: 3, reach: 5, damage: 1d4, type: bludgeoning, tags: [natural]}
    notes: {hellish-rejuvenation: "Killed in the Hells, it comes back in 1d10 days."}

  marilith:
    size: large
    hp: 189
    hp-dice: 18d10+90
    defense: 18
    speed: 40
    senses: {truesight: 120}
    cr: 16
    tags: [fiend, demon]
    stats: {str: 18, dex: 20, con: 20, int: 18, wis: 16, cha: 20, pb: 5, parry: 5}
    saves: {str: 9, con: 10, wis: 8, cha: 10}
    resistances:
      [cold, fire, lightning, bludgeoning unless magical, piercing unless magical, slashing unless magical]
    immunities: [poison]
    condition-immunities: [poisoned]
    features: [magic-resistance, reactive, parry]
    attacks:
      longsword: {bonus: 9, reach: 5, damage: 2d8+4, type: slashing, tags: [magical]}
      tail:
        bonus: 9
        reach: 10
        damage: 2d10+4
        type: bludgeoning
        auto-hit: true
        holds: 1
        busy: true
        tags: [natural, magical]
        on hit: [{if: target.size <= medium, inflict: [grappled, restrained], escape: 19}]
    abilities:
      teleport: {move: 120, teleport: true, sight: true, tags: [magical]}
      multiattack: {sequence: [longsword, longsword, longsword, longsword, longsword, longsword, tail]}

  nalfeshnee:
    size: large
    hp: 184
    hp-dice: 16d10+96
    defense: 18
    speed: 20
    speeds: {fly: 30}
    senses: {truesight: 120}
    cr: 13
    tags: [fiend, demon]
    stats: {str: 21, dex: 10, con: 22, int: 19, wis: 12, cha: 15, pb: 5}
    saves: {con: 11, int: 9, wis: 6, cha: 7}
    resistances:
      [cold, fire, lightning, bludgeoning unless magical, piercing unless magical, slashing unless magical]
    immunities: [poison]
    condition-immunities: [poisoned]
    features: [magic-resistance]
    attacks:
      bite: {bonus: 10, reach: 5, damage: 5d10+5, type: piercing, tags: [natural]}
      claw: {bonus: 10, reach: 10, damage: 3d6+5, type: slashing, tags: [natural]}
    abilities:
      horror-nimbus:
        area: 15 ft aura
        noticed-by: sight
        save: wis
        mark: 15
        tags: [magical]
        recharge: 5
        on fail: [{inflict: frightened, for: 1 min, repeat save: wis, on end: [{immune for: 24 h}]}]
        on success: [{immune for: 24 h}]
      teleport: {move: 120, teleport: true, sight: true, tags: [magical]}
      multiattack: {sequence: [horror-nimbus, bite, claw, claw]}
