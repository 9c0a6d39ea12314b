# Other dragons.

creatures:
  dragon-turtle:
    size: gargantuan
    hp: 341
    hp-dice: 22d20+110
    defense: 20
    speed: 20
    speeds: {swim: 40}
    senses: {darkvision: 120}
    cr: 17
    tags: [dragon]
    stats: {str: 25, dex: 10, con: 20, int: 10, wis: 12, cha: 12, pb: 6, breathes-water: 1}
    saves: {dex: 6, con: 11, wis: 7}
    resistances: [fire]
    features: [scalding-steam]
    attacks:
      bite: {bonus: 13, reach: 15, damage: 3d12+7, type: piercing, tags: [natural]}
      claw: {bonus: 13, reach: 10, damage: 2d8+7, type: slashing, tags: [natural]}
      tail:
        bonus: 13
        reach: 15
        damage: 3d12+7
        type: bludgeoning
        tags: [natural]
        on hit: [{save: str, mark: 20, on fail: [{push: 10 ft}, {inflict: prone}]}]
    abilities:
      steam-breath: {area: 60 ft cone, save: con, mark: 18, damage: 15d6, type: fire, half: true, recharge: 5}
      multiattack: {sequence: [bite, claw, claw]}
      multiattack-2: {sequence: [bite, tail]}

  pseudodragon:
    size: tiny
    hp: 7
    hp-dice: 2d4+2
    defense: 13
    speed: 15
    speeds: {fly: 60}
    senses: {blindsight: 10, darkvision: 60}
    cr: 0.25
    tags: [dragon]
    stats: {str: 6, dex: 15, con: 13, int: 10, wis: 12, cha: 10, pb: 2}
    skills: {perception: 3, stealth: 4}
    features: [keen-smell, magic-resistance]
    attacks:
      bite: {bonus: 4, reach: 5, damage: 1d4+2, type: piercing, tags: [natural]}
      sting:
        bonus: 4
        reach: 5
        damage: 1d4+2
        type: piercing
        tags: [natural]
        on hit:
          - save: con
            mark: 11
            on fail: [{inflict: poisoned, for: 1 h}]
            on fail by 5: [{inflict: unconscious, for: 1 h, ends on: [damage, shaken]}]
    notes: {limited-telepathy: It trades simple thoughts as far as 100 ft.}

  wyvern:
    size: large
    hp: 110
    hp-dice: 13d10+39
    defense: 13
    speed: 20
    speeds: {fly: 80}
    senses: {darkvision: 60}
    cr: 6
    tags: [dragon]
    stats: {str: 19, dex: 10, con: 16, int: 5, wis: 12, cha: 6, pb: 3}
    skills: {perception: 4}
    attacks:
      bite: {bonus: 7, reach: 10, damage: 2d6+4, type: piercing, tags: [natural]}
      claws: {bonus: 7, reach: 5, damage: 2d8+4, type: slashing, tags: [natural]}
      stinger:
        bonus: 7
        reach: 10
        damage: 2d6+4
        type: piercing
        tags: [natural]
        on hit: [{save: con, mark: 15, damage: 7d6, type: poison, half: true}]
    abilities:
      multiattack: {sequence: [bite, stinger]}
      multiattack-2: {sequence: [claws, stinger], usable-if: height(self) > 0, proviso: its user to be in the air}
      multiattack-3: {sequence: [bite, claws], usable-if: height(self) > 0, proviso: its user to be in the air}
