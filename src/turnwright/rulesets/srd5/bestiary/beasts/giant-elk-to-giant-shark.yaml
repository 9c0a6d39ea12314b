# Beasts.

creatures:
  giant-elk:
    size: huge
    hp: 42
    hp-dice: 5d12+10
    defense: 14
    speed: 60
    cr: 2
    tags: [beast]
    stats: {str: 19, dex: 16, con: 14, int: 7, wis: 14, cha: 10, pb: 2}
    skills: {perception: 4}
    attacks:
      ram:
        bonus: 6
        reach: 10
        damage: 2d6+4
        type: bludgeoning
        tags: [natural]
        run-up: 20
        charge-damage: 2d6
        on charge: [{save: str, against: prone, mark: 14, on fail: [{inflict: prone}]}]
      hooves: {bonus: 6, reach: 5, needs-target: [prone], damage: 4d8+4, type: bludgeoning, tags: [natural]}

  giant-fire-beetle:
    size: small
    hp: 4
    hp-dice: 1d6+1
    defense: 13
    senses: {blindsight: 30}
    cr: 0
    tags: [beast]
    stats: {str: 8, dex: 10, con: 12, int: 1, wis: 7, cha: 3, pb: 2}
    attacks:
      bite: {bonus: 1, reach: 5, damage: 1d6-1, type: slashing, tags: [natural]}
    abilities:
      illumination: {passive: always, light: 10, dim: 10, lit: true}

  giant-frog:
    hp: 18
    hp-dice: 4d8
    defense: 11
    speeds: {swim: 30}
    senses: {darkvision: 30}
    cr: 0.25
    tags: [beast]
    stats:
      {str: 12, dex: 13, con: 11, int: 2, wis: 10, cha: 3, pb: 2, breathes-water: 1, long-jump: 20, high-jump: 10}
    skills: {perception: 2, stealth: 3}
    features: [standing-leap]
    attacks:
      bite:
        bonus: 3
        reach: 5
        damage: 1d6+1
        type: piercing
        holds: 1
        busy: true
        tags: [natural]
        on hit: [{inflict: [grappled, restrained], escape: 11}]
      swallow:
        {bonus: 3, reach: 5, damage: 1d6+1, type: piercing, tags: [natural], needs-target: [grappled],
         target-size: small, swallow: {max-size: small, damage: 2d4, type: acid, holds: 1, way-out: 5}}

  giant-goat:
    size: large
    hp: 19
    hp-dice: 3d10+3
    defense: 11
    speed: 40
    cr: 0.5
    tags: [beast]
    stats: {str: 17, dex: 11, con: 12, int: 3, wis: 12, cha: 6, pb: 2}
    features: [keeps-its-footing]
    attacks:
      ram:
        bonus: 5
        reach: 5
        damage: 2d4+3
        type: bludgeoning
        tags: [natural]
        run-up: 20
        charge-damage: 2d4
        on charge: [{save: str, against: prone, mark: 13, on fail: [{inflict: prone}]}]

  giant-hyena:
    size: large
    hp: 45
    hp-dice: 6d10+12
    defense: 12
    speed: 50
    cr: 1
    tags: [beast]
    stats: {str: 16, dex: 14, con: 14, int: 2, wis: 12, cha: 7, pb: 2}
    skills: {perception: 3}
    features: [rampage]
    attacks:
      bite: {bonus: 5, reach: 5, damage: 2d6+3, type: piercing, tags: [natural]}

  giant-lizard:
    size: large
    hp: 19
    hp-dice: 3d10+3
    defense: 12
    speeds: {climb: 30}
    senses: {darkvision: 30}
    cr: 0.25
    tags: [beast]
    stats: {str: 15, dex: 12, con: 13, int: 2, wis: 10, cha: 5, pb: 2}
    attacks:
      bite: {bonus: 4, reach: 5, damage: 1d8+2, type: piercing, tags: [natural]}

  giant-octopus:
    size: large
    hp: 52
    hp-dice: 8d10+8
    defense: 11
    speed: 10
    speeds: {swim: 60}
    senses: {darkvision: 60}
    cr: 1
    tags: [beast]
    stats: {str: 17, dex: 13, con: 13, int: 4, wis: 10, cha: 4, pb: 2, breath: 3600, breathes-water: 1}
    skills: {perception: 4, stealth: 5}
    features: [underwater-camouflage]
    attacks:
      tentacles:
        bonus: 5
        reach: 15
        damage: 2d6+3
        type: bludgeoning
        holds: 1
        busy: true
        tags: [natural]
        on hit: [{inflict: [grappled, restrained], escape: 16}]
    abilities:
      ink-cloud:
        uses: 1
        restored-by: short-rest
        usable-if: self is in-water
        proviso: its user to be under water
        area: 20 ft aura
        do:
          - {zone: ink, shape: sphere, size: 20, obscures: true, for: 1 min}
          - {if: self.bonus > 0, then: [{spend: bonus}, {gain: {move: self.speed}}]}
    notes: {water-breathing: It cannot breathe air.}

  giant-owl:
    size: large
    hp: 19
    hp-dice: 3d10+3
    defense: 12
    speed: 5
    speeds: {fly: 60}
    senses: {darkvision: 120}
    cr: 0.25
    tags: [beast]
    stats: {str: 13, dex: 15, con: 12, int: 8, wis: 13, cha: 10, pb: 2}
    skills: {perception: 5, stealth: 4}
    features: [flyby, keen-hearing, keen-sight]
    attacks:
      talons: {bonus: 3, reach: 5, damage: 2d6+1, type: slashing, tags: [natural]}

  giant-poisonous-snake:
    hp: 11
    hp-dice: 2d8+2
    defense: 14
    speeds: {swim: 30}
    senses: {blindsight: 10}
    cr: 0.25
    tags: [beast]
    stats: {str: 10, dex: 18, con: 13, int: 2, wis: 10, cha: 3, pb: 2}
    skills: {perception: 2}
    attacks:
      bite:
        bonus: 6
        reach: 10
        damage: 1d4+4
        type: piercing
        tags: [natural]
        on hit: [{save: con, mark: 11, damage: 3d6, type: poison, half: true}]

  giant-rat:
    size: small
    hp: 7
    hp-dice: 2d6
    defense: 12
    senses: {darkvision: 60}
    cr: 0.125
    tags: [beast]
    stats: {str: 7, dex: 15, con: 11, int: 2, wis: 10, cha: 4, pb: 2}
    features: [keen-smell, pack-tactics]
    attacks:
      bite: {bonus: 4, reach: 5, damage: 1d4+2, type: piercing, tags: [natural]}

  giant-rat-diseased:
    size: small
    hp: 7
    hp-dice: 2d6
    defense: 12
    senses: {darkvision: 60}
    cr: 0.125
    tags: [beast]
    stats: {str: 7, dex: 15, con: 11, int: 2, wis: 10, cha: 4, pb: 2}
    features: [keen-smell, pack-tactics]
    attacks:
      bite:
        bonus: 4
        reach: 5
        damage: 1d4+2
        type: piercing
        tags: [natural]
        on hit:
          - save: con
            against: diseased
            mark: 10
            on fail: [{inflict: [diseased, festering]}, {each day: [{throw: 1d6}, {wither: amount, until cured: true}]}]

  giant-scorpion:
    size: large
    hp: 52
    hp-dice: 7d10+14
    defense: 15
    speed: 40
    senses: {blindsight: 60}
    cr: 3
    tags: [beast]
    stats: {str: 15, dex: 13, con: 15, int: 1, wis: 9, cha: 3, pb: 2}
    attacks:
      claw:
        bonus: 4
        reach: 5
        damage: 1d8+2
        type: bludgeoning
        holds: 2
        tags: [natural]
        on hit: [{inflict: grappled, escape: 12}]
      sting:
        bonus: 4
        reach: 5
        damage: 1d10+2
        type: piercing
        tags: [natural]
        on hit: [{save: con, mark: 12, damage: 4d10, type: poison, half: true}]
    abilities:
      multiattack: {sequence: [claw, claw, sting]}

  giant-sea-horse:
    size: large
    hp: 16
    hp-dice: 3d10
    defense: 13
    speed: 0
    speeds: {swim: 40}
    cr: 0.5
    tags: [beast]
    stats: {str: 12, dex: 15, con: 11, int: 2, wis: 12, cha: 5, pb: 2, breathes-water: 1}
    attacks:
      ram:
        bonus: 3
        reach: 5
        damage: 1d6+1
        type: bludgeoning
        tags: [natural]
        run-up: 20
        charge-damage: 2d6
        on charge: [{save: str, against: prone, mark: 11, on fail: [{inflict: prone}]}]
    notes: {water-breathing: It cannot breathe air.}

  giant-shark:
    size: huge
    hp: 126
    hp-dice: 11d12+55
    defense: 13
    speed: 0
    speeds: {swim: 50}
    senses: {blindsight: 60}
    cr: 5
    tags: [beast]
    stats: {str: 23, dex: 11, con: 21, int: 1, wis: 10, cha: 5, pb: 3, breathes-water: 1}
    skills: {perception: 3}
    features: [blood-frenzy]
    attacks:
      bite: {bonus: 9, reach: 5, damage: 3d10+6, type: piercing, tags: [natural]}
    notes: {water-breathing: It cannot breathe air.}
