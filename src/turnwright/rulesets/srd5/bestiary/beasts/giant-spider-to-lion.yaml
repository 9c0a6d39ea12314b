# Beasts.

creatures:
  giant-spider:
    size: large
    hp: 26
    hp-dice: 4d10+4
    defense: 14
    speeds: {climb: 30}
    senses: {blindsight: 10, darkvision: 60}
    cr: 1
    tags: [beast]
    stats: {str: 14, dex: 16, con: 12, int: 2, wis: 11, cha: 4, pb: 2}
    skills: {stealth: 7}
    features: [web-walker]
    attacks:
      bite:
        bonus: 5
        reach: 5
        damage: 1d8+3
        type: piercing
        tags: [natural]
        on hit:
          - save: con
            mark: 11
            damage: 2d8
            type: poison
            half: true
            on down: [{do: leave-stable}, {inflict: [poisoned, paralyzed], for: 1 h}]
      web:
        bonus: 5
        range: 30
        long-range: 60
        tags: [natural]
        recharge: 5
        on hit: [{inflict: restrained, escape: 12}]
        reminder: "The web can be cut away: defense 10, 5 hp, vulnerable to fire, and proof against bludgeoning."
    notes: {web-sense: It knows where all are that touch its web.}

  giant-toad:
    size: large
    hp: 39
    hp-dice: 6d10+6
    defense: 11
    speed: 20
    speeds: {swim: 40}
    senses: {darkvision: 30}
    cr: 1
    tags: [beast]
    stats:
      {str: 15, dex: 13, con: 13, int: 2, wis: 10, cha: 3, pb: 2, breathes-water: 1, long-jump: 20, high-jump: 10}
    features: [standing-leap]
    attacks:
      bite:
        bonus: 4
        reach: 5
        damage: 1d10+2
        type: piercing
        extra: [{damage: 1d10, type: poison}]
        holds: 1
        busy: true
        tags: [natural]
        on hit: [{inflict: [grappled, restrained], escape: 13}]
      swallow:
        bonus: 4
        reach: 5
        damage: 1d10+2
        type: piercing
        extra: [{damage: 1d10, type: poison}]
        tags: [natural]
        needs-target: [grappled]
        target-size: medium
        swallow: {max-size: medium, damage: 3d6, type: acid, holds: 1, way-out: 5}

  giant-vulture:
    size: large
    hp: 22
    hp-dice: 3d10+6
    defense: 10
    speed: 10
    speeds: {fly: 60}
    cr: 1
    tags: [beast]
    stats: {str: 15, dex: 10, con: 15, int: 6, wis: 12, cha: 7, pb: 2}
    skills: {perception: 3}
    features: [keen-smell, pack-tactics]
    attacks:
      beak: {bonus: 4, reach: 5, damage: 2d4+2, type: piercing, tags: [natural]}
      talons: {bonus: 4, reach: 5, damage: 2d6+2, type: slashing, tags: [natural]}
    abilities:
      multiattack: {sequence: [beak, talons]}

  giant-wasp:
    hp: 13
    hp-dice: 3d8
    defense: 12
    speed: 10
    speeds: {fly: 50, swim: 50}
    cr: 0.5
    tags: [beast]
    stats: {str: 10, dex: 14, con: 10, int: 1, wis: 10, cha: 3, pb: 2}
    attacks:
      sting:
        bonus: 4
        reach: 5
        damage: 1d6+2
        type: piercing
        tags: [natural]
        on hit:
          - save: con
            mark: 11
            damage: 3d6
            type: poison
            half: true
            on down: [{do: leave-stable}, {inflict: [poisoned, paralyzed], for: 1 h}]

  giant-weasel:
    hp: 9
    hp-dice: 2d8
    defense: 13
    speed: 40
    senses: {darkvision: 60}
    cr: 0.125
    tags: [beast]
    stats: {str: 11, dex: 16, con: 10, int: 4, wis: 12, cha: 5, pb: 2}
    skills: {perception: 3, stealth: 5}
    features: [keen-smell]
    attacks:
      bite: {bonus: 5, reach: 5, damage: 1d4+3, type: piercing, tags: [natural]}

  giant-wolf-spider:
    hp: 11
    hp-dice: 2d8+2
    defense: 13
    speed: 40
    speeds: {climb: 40}
    senses: {blindsight: 10, darkvision: 60}
    cr: 0.25
    tags: [beast]
    stats: {str: 12, dex: 16, con: 13, int: 3, wis: 12, cha: 4, pb: 2}
    skills: {perception: 3, stealth: 7}
    features: [web-walker]
    attacks:
      bite:
        bonus: 3
        reach: 5
        damage: 1d6+1
        type: piercing
        tags: [natural]
        on hit:
          - save: con
            mark: 11
            damage: 2d6
            type: poison
            half: true
            on down: [{do: leave-stable}, {inflict: [poisoned, paralyzed], for: 1 h}]
    notes: {web-sense: It knows where all are that touch its web.}

  goat:
    hp: 4
    hp-dice: 1d8
    defense: 10
    speed: 40
    cr: 0
    tags: [beast]
    stats: {str: 12, dex: 10, con: 11, int: 2, wis: 10, cha: 5, pb: 2}
    features: [keeps-its-footing]
    attacks:
      ram:
        bonus: 3
        reach: 5
        damage: 1d4+1
        type: bludgeoning
        tags: [natural]
        run-up: 20
        charge-damage: 1d4
        on charge: [{save: str, against: prone, mark: 10, on fail: [{inflict: prone}]}]

  hawk:
    size: tiny
    hp: 1
    hp-dice: 1d4-1
    defense: 13
    speed: 10
    speeds: {fly: 60}
    cr: 0
    tags: [beast]
    stats: {str: 5, dex: 16, con: 8, int: 2, wis: 14, cha: 6, pb: 2}
    skills: {perception: 4}
    features: [keen-sight]
    attacks:
      talons: {bonus: 5, reach: 5, damage: 1, type: slashing, tags: [natural]}

  hunter-shark:
    size: large
    hp: 45
    hp-dice: 6d10+12
    defense: 12
    speed: 0
    speeds: {swim: 40}
    senses: {darkvision: 30}
    cr: 2
    tags: [beast]
    stats: {str: 18, dex: 13, con: 15, int: 1, wis: 10, cha: 4, pb: 2, breathes-water: 1}
    skills: {perception: 2}
    features: [blood-frenzy]
    attacks:
      bite: {bonus: 6, reach: 5, damage: 2d8+4, type: piercing, tags: [natural]}
    notes: {water-breathing: It cannot breathe air.}

  hyena:
    hp: 5
    hp-dice: 1d8+1
    defense: 11
    speed: 50
    cr: 0
    tags: [beast]
    stats: {str: 11, dex: 13, con: 12, int: 2, wis: 12, cha: 5, pb: 2}
    skills: {perception: 3}
    features: [pack-tactics]
    attacks:
      bite: {bonus: 2, reach: 5, damage: 1d6, type: piercing, tags: [natural]}

  jackal:
    size: small
    hp: 3
    hp-dice: 1d6
    defense: 12
    speed: 40
    cr: 0
    tags: [beast]
    stats: {str: 8, dex: 15, con: 11, int: 3, wis: 12, cha: 6, pb: 2}
    skills: {perception: 3}
    features: [keen-smell, pack-tactics]
    attacks:
      bite: {bonus: 1, reach: 5, damage: 1d4-1, type: piercing, tags: [natural]}

  killer-whale:
    size: huge
    hp: 90
    hp-dice: 12d12+12
    defense: 12
    speed: 0
    speeds: {swim: 60}
    senses: {blindsight: 120}
    cr: 3
    tags: [beast]
    stats: {str: 19, dex: 10, con: 13, int: 3, wis: 12, cha: 7, pb: 2, breath: 1800}
    skills: {perception: 3}
    features: [echolocation, keen-hearing]
    attacks:
      bite: {bonus: 6, reach: 5, damage: 5d6+4, type: piercing, tags: [natural]}

  lion:
    size: large
    hp: 26
    hp-dice: 4d10+4
    defense: 12
    speed: 50
    cr: 1
    tags: [beast]
    stats: {str: 17, dex: 15, con: 13, int: 3, wis: 12, cha: 8, pb: 2, long-jump: 25}
    skills: {perception: 3, stealth: 6}
    features: [keen-smell, pack-tactics]
    attacks:
      bite: {bonus: 5, reach: 5, damage: 1d8+3, type: piercing, tags: [natural]}
      claw:
        bonus: 5
        reach: 5
        damage: 1d6+3
        type: slashing
        tags: [natural]
        run-up: 20
        on charge: [{save: str, against: prone, mark: 13, on fail: [{inflict: prone}]}, {do: follow-through}]
    abilities:
      bonus-bite: {time: bonus, sequence: [bite], needs-self: [following-through], needs-target: [prone]}
