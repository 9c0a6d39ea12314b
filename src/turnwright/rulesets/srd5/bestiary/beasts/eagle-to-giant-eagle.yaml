# Beasts.

creatures:
  eagle:
    size: small
    hp: 3
    hp-dice: 1d6
    defense: 12
    speed: 10
    speeds: {fly: 60}
    cr: 0
    tags: [beast]
    stats: {str: 6, dex: 15, con: 10, int: 2, wis: 14, cha: 7, pb: 2}
    skills: {perception: 4}
    features: [keen-sight]
    attacks:
      talons: {bonus: 4, reach: 5, damage: 1d4+2, type: slashing, tags: [natural]}

  elephant:
    size: huge
    hp: 76
    hp-dice: 8d12+24
    defense: 12
    speed: 40
    cr: 4
    tags: [beast]
    stats: {str: 22, dex: 9, con: 17, int: 3, wis: 11, cha: 6, pb: 2}
    attacks:
      gore:
        bonus: 8
        reach: 5
        damage: 3d8+6
        type: piercing
        tags: [natural]
        run-up: 20
        on charge: [{save: str, against: prone, mark: 12, on fail: [{inflict: prone}]}, {do: follow-through}]
      stomp: {bonus: 8, reach: 5, needs-target: [prone], damage: 3d10+6, type: bludgeoning, tags: [natural]}
    abilities:
      bonus-stomp: {time: bonus, sequence: [stomp], needs-self: [following-through], needs-target: [prone]}

  elk:
    size: large
    hp: 13
    hp-dice: 2d10+2
    defense: 10
    speed: 50
    cr: 0.25
    tags: [beast]
    stats: {str: 16, dex: 10, con: 12, int: 2, wis: 10, cha: 6, pb: 2}
    attacks:
      ram:
        bonus: 5
        reach: 5
        damage: 1d6+3
        type: bludgeoning
        tags: [natural]
        run-up: 20
        charge-damage: 2d6
        on charge: [{save: str, against: prone, mark: 13, on fail: [{inflict: prone}]}]
      hooves: {bonus: 5, reach: 5, needs-target: [prone], damage: 2d4+3, type: bludgeoning, tags: [natural]}

  flying-snake:
    size: tiny
    hp: 5
    hp-dice: 2d4
    defense: 14
    speeds: {fly: 60, swim: 30}
    senses: {blindsight: 10}
    cr: 0.125
    tags: [beast]
    stats: {str: 4, dex: 18, con: 11, int: 2, wis: 12, cha: 5, pb: 2}
    features: [flyby]
    attacks:
      bite: {bonus: 6, reach: 5, damage: 1, type: piercing, extra: [{damage: 3d4, type: poison}], tags: [natural]}

  frog:
    size: tiny
    hp: 1
    hp-dice: 1d4-1
    defense: 11
    speed: 20
    speeds: {swim: 20}
    senses: {darkvision: 30}
    cr: 0
    tags: [beast]
    stats: {str: 1, dex: 13, con: 8, int: 1, wis: 8, cha: 3, pb: 2, breathes-water: 1, long-jump: 10, high-jump: 5}
    skills: {perception: 1, stealth: 3}
    features: [standing-leap]

  giant-ape:
    size: huge
    hp: 157
    hp-dice: 15d12+60
    defense: 12
    speed: 40
    speeds: {climb: 40}
    cr: 7
    tags: [beast]
    stats: {str: 23, dex: 14, con: 18, int: 7, wis: 12, cha: 7, pb: 3}
    skills: {athletics: 9, perception: 4}
    attacks:
      fist: {bonus: 9, reach: 10, damage: 3d10+6, type: bludgeoning, tags: [natural]}
      rock: {bonus: 9, range: 50, long-range: 100, damage: 7d6+6, type: bludgeoning}
    abilities:
      multiattack: {sequence: [fist, fist]}

  giant-badger:
    hp: 13
    hp-dice: 2d8+4
    defense: 10
    speeds: {burrow: 10}
    senses: {darkvision: 30}
    cr: 0.25
    tags: [beast]
    stats: {str: 13, dex: 10, con: 15, int: 2, wis: 12, cha: 5, pb: 2}
    features: [keen-smell]
    attacks:
      bite: {bonus: 3, reach: 5, damage: 1d6+1, type: piercing, tags: [natural]}
      claws: {bonus: 3, reach: 5, damage: 2d4+1, type: slashing, tags: [natural]}
    abilities:
      multiattack: {sequence: [bite, claws]}

  giant-bat:
    size: large
    hp: 22
    hp-dice: 4d10
    defense: 13
    speed: 10
    speeds: {fly: 60}
    senses: {blindsight: 60}
    cr: 0.25
    tags: [beast]
    stats: {str: 15, dex: 16, con: 11, int: 2, wis: 12, cha: 6, pb: 2}
    features: [echolocation, keen-hearing]
    attacks:
      bite: {bonus: 4, reach: 5, damage: 1d6+2, type: piercing, tags: [natural]}

  giant-boar:
    size: large
    hp: 42
    hp-dice: 5d10+15
    defense: 12
    speed: 40
    cr: 2
    tags: [beast]
    stats: {str: 17, dex: 10, con: 16, int: 2, wis: 7, cha: 5, pb: 2, relentless: 10}
    features: [relentless]
    attacks:
      tusk:
        bonus: 5
        reach: 5
        damage: 2d6+3
        type: slashing
        tags: [natural]
        run-up: 20
        charge-damage: 2d6
        on charge: [{save: str, against: prone, mark: 13, on fail: [{inflict: prone}]}]

  giant-centipede:
    size: small
    hp: 4
    hp-dice: 1d6+1
    defense: 13
    speeds: {climb: 30}
    senses: {blindsight: 30}
    cr: 0.25
    tags: [beast]
    stats: {str: 5, dex: 14, con: 12, int: 1, wis: 7, cha: 3, pb: 2}
    attacks:
      bite:
        bonus: 4
        reach: 5
        damage: 1d4+2
        type: piercing
        tags: [natural]
        on hit:
          - save: con
            mark: 11
            damage: 3d6
            type: poison
            on down: [{do: leave-stable}, {inflict: [poisoned, paralyzed], for: 1 h}]

  giant-constrictor-snake:
    size: huge
    hp: 60
    hp-dice: 8d12+8
    defense: 12
    speeds: {swim: 30}
    senses: {blindsight: 10}
    cr: 2
    tags: [beast]
    stats: {str: 19, dex: 14, con: 12, int: 1, wis: 10, cha: 3, pb: 2}
    skills: {perception: 2}
    attacks:
      bite: {bonus: 6, reach: 10, damage: 2d6+4, type: piercing, tags: [natural]}
      constrict:
        bonus: 6
        reach: 5
        damage: 2d8+4
        type: bludgeoning
        holds: 1
        busy: true
        tags: [natural]
        on hit: [{inflict: [grappled, restrained], escape: 16}]

  giant-crab:
    hp: 13
    hp-dice: 3d8
    defense: 15
    speeds: {swim: 30}
    senses: {blindsight: 30}
    cr: 0.125
    tags: [beast]
    stats: {str: 13, dex: 15, con: 11, int: 1, wis: 9, cha: 3, pb: 2, breathes-water: 1}
    skills: {stealth: 4}
    attacks:
      claw:
        bonus: 3
        reach: 5
        damage: 1d6+1
        type: bludgeoning
        holds: 2
        tags: [natural]
        on hit: [{inflict: grappled, escape: 11}]

  giant-crocodile:
    size: huge
    hp: 85
    hp-dice: 9d12+27
    defense: 14
    speeds: {swim: 50}
    cr: 5
    tags: [beast]
    stats: {str: 21, dex: 9, con: 17, int: 2, wis: 10, cha: 7, pb: 3, breath: 1800}
    skills: {stealth: 5}
    attacks:
      bite:
        bonus: 8
        reach: 5
        damage: 3d10+5
        type: piercing
        holds: 1
        busy: true
        tags: [natural]
        on hit: [{inflict: [grappled, restrained], escape: 16}]
      tail:
        bonus: 8
        reach: 10
        unless-target: [grappled]
        damage: 2d8+5
        type: bludgeoning
        tags: [natural]
        on hit: [{save: str, against: prone, mark: 16, on fail: [{inflict: prone}]}]
    abilities:
      multiattack: {sequence: [bite, tail]}

  giant-eagle:
    size: large
    hp: 26
    hp-dice: 4d10+4
    defense: 13
    speed: 10
    speeds: {fly: 80}
    cr: 1
    tags: [beast]
    stats: {str: 16, dex: 17, con: 13, int: 8, wis: 14, cha: 10, pb: 2}
    skills: {perception: 4}
    features: [keen-sight]
    attacks:
      beak: {bonus: 5, reach: 5, damage: 1d6+3, type: piercing, tags: [natural]}
      talons: {bonus: 5, reach: 5, damage: 2d6+3, type: slashing, tags: [natural]}
    abilities:
      multiattack: {sequence: [beak, talons]}
