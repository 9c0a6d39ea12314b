# Beasts.

creatures:
  rhinoceros:
    size: large
    hp: 45
    hp-dice: 6d10+12
    defense: 11
    speed: 40
    cr: 2
    tags: [beast]
    stats: {str: 21, dex: 8, con: 15, int: 2, wis: 12, cha: 6, pb: 2}
    attacks:
      gore:
        bonus: 7
        reach: 5
        damage: 2d8+5
        type: bludgeoning
        tags: [natural]
        run-up: 20
        charge-damage: 2d8
        on charge: [{save: str, against: prone, mark: 15, on fail: [{inflict: prone}]}]

  riding-horse:
    size: large
    hp: 13
    hp-dice: 2d10+2
    defense: 10
    speed: 60
    cr: 0.25
    tags: [beast]
    stats: {str: 16, dex: 10, con: 12, int: 2, wis: 11, cha: 7, pb: 2}
    attacks:
      hooves: {bonus: 5, reach: 5, damage: 2d4+3, type: bludgeoning, tags: [natural]}

  saber-toothed-tiger:
    size: large
    hp: 52
    hp-dice: 7d10+14
    defense: 12
    speed: 40
    cr: 2
    tags: [beast]
    stats: {str: 18, dex: 14, con: 15, int: 3, wis: 12, cha: 8, pb: 2}
    skills: {perception: 3, stealth: 6}
    features: [keen-smell]
    attacks:
      bite: {bonus: 6, reach: 5, damage: 1d10+5, type: piercing, tags: [natural]}
      claw:
        bonus: 6
        reach: 5
        damage: 2d6+5
        type: slashing
        tags: [natural]
        run-up: 20
        on charge: [{save: str, against: prone, mark: 14, on fail: [{inflict: prone}]}, {do: follow-through}]
    abilities:
      bonus-bite: {time: bonus, sequence: [bite], needs-self: [following-through], needs-target: [prone]}

  scorpion:
    size: tiny
    hp: 1
    hp-dice: 1d4-1
    defense: 11
    speed: 10
    senses: {blindsight: 10}
    cr: 0
    tags: [beast]
    stats: {str: 2, dex: 11, con: 8, int: 1, wis: 8, cha: 2, pb: 2}
    attacks:
      sting:
        bonus: 2
        reach: 5
        damage: 1
        type: piercing
        tags: [natural]
        on hit: [{save: con, mark: 9, damage: 1d8, type: poison, half: true}]

  sea-horse:
    size: tiny
    hp: 1
    hp-dice: 1d4-1
    defense: 11
    speed: 0
    speeds: {swim: 20}
    cr: 0
    tags: [beast]
    stats: {str: 1, dex: 12, con: 8, int: 1, wis: 10, cha: 2, pb: 2, breathes-water: 1}
    notes: {water-breathing: It cannot breathe air.}

  spider:
    size: tiny
    hp: 1
    hp-dice: 1d4-1
    defense: 12
    speed: 20
    speeds: {climb: 20}
    senses: {darkvision: 30}
    cr: 0
    tags: [beast]
    stats: {str: 2, dex: 14, con: 8, int: 1, wis: 10, cha: 2, pb: 2, watchfulness: 2}
    skills: {stealth: 4}
    features: [web-walker, watchful]
    attacks:
      bite:
        bonus: 4
        reach: 5
        damage: 1
        type: piercing
        tags: [natural]
        on hit: [{save: con, mark: 9, damage: 1d4, type: poison}]
    notes: {web-sense: It knows where all are that touch its web.}

  stirge:
    size: tiny
    hp: 2
    hp-dice: 1d4
    defense: 14
    speed: 10
    speeds: {fly: 40}
    senses: {darkvision: 60}
    cr: 0.125
    tags: [beast]
    stats: {str: 4, dex: 16, con: 11, int: 2, wis: 8, cha: 6, pb: 2}
    attacks:
      blood-drain:
        bonus: 5
        reach: 5
        damage: 1d4+3
        type: piercing
        tags: [natural]
        unless-self: [attached]
        on hit: [{attach: 0}, {on own turns: [{drink: 1d4+3, fill: 10}]}]

  tiger:
    size: large
    hp: 37
    hp-dice: 5d10+10
    defense: 12
    speed: 40
    senses: {darkvision: 60}
    cr: 1
    tags: [beast]
    stats: {str: 17, dex: 15, con: 14, int: 3, wis: 12, cha: 8, pb: 2}
    skills: {perception: 3, stealth: 6}
    features: [keen-smell]
    attacks:
      bite: {bonus: 5, reach: 5, damage: 1d10+3, type: piercing, tags: [natural]}
      claw:
        bonus: 5
        reach: 5
        damage: 1d8+3
        type: slashing
        tags: [natural]
        run-up: 20
        on charge: [{save: str, against: prone, mark: 13, on fail: [{inflict: prone}]}, {do: follow-through}]
    abilities:
      bonus-bite: {time: bonus, sequence: [bite], needs-self: [following-through], needs-target: [prone]}

  triceratops:
    size: huge
    hp: 95
    hp-dice: 10d12+30
    defense: 13
    speed: 50
    cr: 5
    tags: [beast]
    stats: {str: 22, dex: 9, con: 17, int: 2, wis: 11, cha: 5, pb: 3}
    attacks:
      gore:
        bonus: 9
        reach: 5
        damage: 4d8+6
        type: piercing
        tags: [natural]
        run-up: 20
        on charge: [{save: str, against: prone, mark: 13, on fail: [{inflict: prone}]}, {do: follow-through}]
      stomp: {bonus: 9, reach: 5, needs-target: [prone], damage: 3d10+6, type: bludgeoning, tags: [natural]}
    abilities:
      bonus-stomp: {time: bonus, sequence: [stomp], needs-self: [following-through], needs-target: [prone]}

  tyrannosaurus-rex:
    size: huge
    hp: 136
    hp-dice: 13d12+52
    defense: 13
    speed: 50
    cr: 8
    tags: [beast]
    stats: {str: 25, dex: 10, con: 19, int: 2, wis: 12, cha: 9, pb: 3}
    skills: {perception: 4}
    features: [spreads-its-attacks]
    attacks:
      bite:
        bonus: 10
        reach: 10
        damage: 4d12+7
        type: piercing
        holds: 1
        busy: true
        tags: [natural]
        unless-target: [already-attacked]
        on hit: [{if: target.size <= medium, inflict: [grappled, restrained], escape: 17}]
      tail:
        {bonus: 10, reach: 10, damage: 3d8+7, type: bludgeoning, tags: [natural], unless-target: [already-attacked]}
    abilities:
      multiattack: {sequence: [bite, tail]}

  vulture:
    hp: 5
    hp-dice: 1d8+1
    defense: 10
    speed: 10
    speeds: {fly: 50}
    cr: 0
    tags: [beast]
    stats: {str: 7, dex: 10, con: 13, int: 2, wis: 12, cha: 4, pb: 2}
    skills: {perception: 3}
    features: [keen-smell, pack-tactics]
    attacks:
      beak: {bonus: 2, reach: 5, damage: 1d4, type: piercing, tags: [natural]}

  warhorse:
    size: large
    hp: 19
    hp-dice: 3d10+3
    defense: 11
    speed: 60
    cr: 0.5
    tags: [beast]
    stats: {str: 18, dex: 12, con: 13, int: 2, wis: 12, cha: 7, pb: 2}
    attacks:
      hooves:
        bonus: 6
        reach: 5
        damage: 2d6+4
        type: bludgeoning
        tags: [natural]
        run-up: 20
        on charge: [{save: str, against: prone, mark: 14, on fail: [{inflict: prone}]}, {do: follow-through}]
    abilities:
      bonus-hooves: {time: bonus, sequence: [hooves], needs-self: [following-through], needs-target: [prone]}

  weasel:
    size: tiny
    hp: 1
    hp-dice: 1d4-1
    defense: 13
    cr: 0
    tags: [beast]
    stats: {str: 3, dex: 16, con: 8, int: 2, wis: 12, cha: 3, pb: 2}
    skills: {perception: 3, stealth: 5}
    features: [keen-smell]
    attacks:
      bite: {bonus: 5, reach: 5, damage: 1, type: piercing, tags: [natural]}

  wolf:
    hp: 11
    hp-dice: 2d8+2
    defense: 13
    speed: 40
    cr: 0.25
    tags: [beast]
    stats: {str: 12, dex: 15, con: 12, int: 3, wis: 12, cha: 6, pb: 2}
    skills: {perception: 3, stealth: 4}
    features: [keen-smell, pack-tactics]
    attacks:
      bite:
        bonus: 4
        reach: 5
        damage: 2d4+2
        type: piercing
        tags: [natural]
        on hit: [{save: str, against: prone, mark: 11, on fail: [{inflict: prone}]}]
