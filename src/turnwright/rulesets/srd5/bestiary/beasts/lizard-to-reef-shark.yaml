# Beasts.

creatures:
  lizard:
    size: tiny
    hp: 2
    hp-dice: 1d4
    defense: 10
    speed: 20
    speeds: {climb: 20}
    senses: {darkvision: 30}
    cr: 0
    tags: [beast]
    stats: {str: 2, dex: 11, con: 10, int: 1, wis: 8, cha: 3, pb: 2}
    attacks:
      bite: {bonus: 0, reach: 5, damage: 1, type: piercing, tags: [natural]}

  mammoth:
    size: huge
    hp: 126
    hp-dice: 11d12+55
    defense: 13
    speed: 40
    cr: 6
    tags: [beast]
    stats: {str: 24, dex: 9, con: 21, int: 3, wis: 11, cha: 6, pb: 3}
    attacks:
      gore:
        bonus: 10
        reach: 10
        damage: 4d8+7
        type: piercing
        tags: [natural]
        run-up: 20
        on charge: [{save: str, against: prone, mark: 18, on fail: [{inflict: prone}]}, {do: follow-through}]
      stomp: {bonus: 10, reach: 5, needs-target: [prone], damage: 4d10+7, type: bludgeoning, tags: [natural]}
    abilities:
      bonus-stomp: {time: bonus, sequence: [stomp], needs-self: [following-through], needs-target: [prone]}

  mastiff:
    hp: 5
    hp-dice: 1d8+1
    defense: 12
    speed: 40
    cr: 0.125
    tags: [beast]
    stats: {str: 13, dex: 14, con: 12, int: 3, wis: 12, cha: 7, pb: 2}
    skills: {perception: 3}
    features: [keen-smell]
    attacks:
      bite:
        bonus: 3
        reach: 5
        damage: 1d6+1
        type: piercing
        tags: [natural]
        on hit: [{save: str, against: prone, mark: 11, on fail: [{inflict: prone}]}]

  mule:
    hp: 11
    hp-dice: 2d8+2
    defense: 10
    speed: 40
    cr: 0.125
    tags: [beast]
    stats: {str: 14, dex: 10, con: 13, int: 2, wis: 10, cha: 5, pb: 2}
    features: [keeps-its-footing]
    attacks:
      hooves: {bonus: 2, reach: 5, damage: 1d4+2, type: bludgeoning, tags: [natural]}
    notes: {beast-of-burden: It carries as much as a Large animal.}

  octopus:
    size: small
    hp: 3
    hp-dice: 1d6
    defense: 12
    speed: 5
    speeds: {swim: 30}
    senses: {darkvision: 30}
    cr: 0
    tags: [beast]
    stats: {str: 4, dex: 15, con: 11, int: 3, wis: 10, cha: 4, pb: 2, breath: 1800, breathes-water: 1}
    skills: {perception: 2, stealth: 4}
    features: [underwater-camouflage]
    attacks:
      tentacles:
        bonus: 4
        reach: 5
        damage: 1
        type: bludgeoning
        holds: 1
        busy: true
        tags: [natural]
        on hit: [{inflict: grappled, escape: 10}]
    abilities:
      ink-cloud:
        uses: 1
        restored-by: short-rest
        usable-if: self is in-water
        proviso: its user to be under water
        area: 5 ft aura
        do:
          - {zone: ink, shape: sphere, size: 5, obscures: true, for: 1 min}
          - {if: self.bonus > 0, then: [{spend: bonus}, {gain: {move: self.speed}}]}
    notes: {water-breathing: It cannot breathe air.}

  owl:
    size: tiny
    hp: 1
    hp-dice: 1d4-1
    defense: 11
    speed: 5
    speeds: {fly: 60}
    senses: {darkvision: 120}
    cr: 0
    tags: [beast]
    stats: {str: 3, dex: 13, con: 8, int: 2, wis: 12, cha: 7, pb: 2}
    skills: {perception: 3, stealth: 3}
    features: [flyby, keen-hearing, keen-sight]
    attacks:
      talons: {bonus: 3, reach: 5, damage: 1, type: slashing, tags: [natural]}

  panther:
    hp: 13
    hp-dice: 3d8
    defense: 12
    speed: 50
    speeds: {climb: 40}
    cr: 0.25
    tags: [beast]
    stats: {str: 14, dex: 15, con: 10, int: 3, wis: 14, cha: 7, pb: 2}
    skills: {perception: 4, stealth: 6}
    features: [keen-smell]
    attacks:
      bite: {bonus: 4, reach: 5, damage: 1d6+2, type: piercing, tags: [natural]}
      claw:
        bonus: 4
        reach: 5
        damage: 1d4+2
        type: slashing
        tags: [natural]
        run-up: 20
        on charge: [{save: str, against: prone, mark: 12, on fail: [{inflict: prone}]}, {do: follow-through}]
    abilities:
      bonus-bite: {time: bonus, sequence: [bite], needs-self: [following-through], needs-target: [prone]}

  plesiosaurus:
    size: large
    hp: 68
    hp-dice: 8d10+24
    defense: 13
    speed: 20
    speeds: {swim: 40}
    cr: 2
    tags: [beast]
    stats: {str: 18, dex: 15, con: 16, int: 2, wis: 12, cha: 5, pb: 2, breath: 3600}
    skills: {perception: 3, stealth: 4}
    attacks:
      bite: {bonus: 6, reach: 10, damage: 3d6+4, type: piercing, tags: [natural]}

  poisonous-snake:
    size: tiny
    hp: 2
    hp-dice: 1d4
    defense: 13
    speeds: {swim: 30}
    senses: {blindsight: 10}
    cr: 0.125
    tags: [beast]
    stats: {str: 2, dex: 16, con: 11, int: 1, wis: 10, cha: 3, pb: 2}
    attacks:
      bite:
        bonus: 5
        reach: 5
        damage: 1
        type: piercing
        tags: [natural]
        on hit: [{save: con, mark: 10, damage: 2d4, type: poison, half: true}]

  polar-bear:
    size: large
    hp: 42
    hp-dice: 5d10+15
    defense: 12
    speed: 40
    speeds: {swim: 30}
    cr: 2
    tags: [beast]
    stats: {str: 20, dex: 10, con: 16, int: 2, wis: 13, cha: 7, pb: 2}
    skills: {perception: 3}
    features: [keen-smell]
    attacks:
      bite: {bonus: 7, reach: 5, damage: 1d8+5, type: piercing, tags: [natural]}
      claws: {bonus: 7, reach: 5, damage: 2d6+5, type: slashing, tags: [natural]}
    abilities:
      multiattack: {sequence: [bite, claws]}

  pony:
    hp: 11
    hp-dice: 2d8+2
    defense: 10
    speed: 40
    cr: 0.125
    tags: [beast]
    stats: {str: 15, dex: 10, con: 13, int: 2, wis: 11, cha: 7, pb: 2}
    attacks:
      hooves: {bonus: 4, reach: 5, damage: 2d4+2, type: bludgeoning, tags: [natural]}

  quipper:
    size: tiny
    hp: 1
    hp-dice: 1d4-1
    defense: 13
    speed: 0
    speeds: {swim: 40}
    senses: {darkvision: 60}
    cr: 0
    tags: [beast]
    stats: {str: 2, dex: 16, con: 9, int: 1, wis: 7, cha: 2, pb: 2, breathes-water: 1}
    features: [blood-frenzy]
    attacks:
      bite: {bonus: 5, reach: 5, damage: 1, type: piercing, tags: [natural]}
    notes: {water-breathing: It cannot breathe air.}

  rat:
    size: tiny
    hp: 1
    hp-dice: 1d4-1
    defense: 10
    speed: 20
    senses: {darkvision: 30}
    cr: 0
    tags: [beast]
    stats: {str: 2, dex: 11, con: 9, int: 2, wis: 10, cha: 4, pb: 2}
    features: [keen-smell]
    attacks:
      bite: {bonus: 0, reach: 5, damage: 1, type: piercing, tags: [natural]}

  raven:
    size: tiny
    hp: 1
    hp-dice: 1d4-1
    defense: 12
    speed: 10
    speeds: {fly: 50}
    cr: 0
    tags: [beast]
    stats: {str: 2, dex: 14, con: 8, int: 2, wis: 12, cha: 6, pb: 2}
    skills: {perception: 3}
    attacks:
      beak: {bonus: 4, reach: 5, damage: 1, type: piercing, tags: [natural]}
    notes: {mimicry: It can imitate sounds.}

  reef-shark:
    hp: 22
    hp-dice: 4d8+4
    defense: 12
    speed: 0
    speeds: {swim: 40}
    senses: {blindsight: 30}
    cr: 0.5
    tags: [beast]
    stats: {str: 14, dex: 13, con: 13, int: 1, wis: 10, cha: 4, pb: 2, breathes-water: 1}
    skills: {perception: 2}
    features: [pack-tactics]
    attacks:
      bite: {bonus: 4, reach: 5, damage: 1d8+2, type: piercing, tags: [natural]}
    notes: {water-breathing: It cannot breathe air.}
