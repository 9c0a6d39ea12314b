# Swarms.

creatures:
  swarm-of-bats:
    hp: 22
    hp-dice: 5d8
    defense: 12
    speed: 0
    speeds: {fly: 30}
    senses: {blindsight: 60}
    cr: 0.25
    tags: [swarm, beast]
    stats: {str: 5, dex: 15, con: 10, int: 2, wis: 12, cha: 4, pb: 2}
    resistances: [bludgeoning, piercing, slashing]
    condition-immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    features: [echolocation, keen-hearing, swarm]
    attacks:
      bites: {bonus: 4, reach: 0, damage: 2d4, type: piercing, bloodied-damage: 1d4, tags: [natural]}

  swarm-of-beetles:
    hp: 22
    hp-dice: 5d8
    defense: 12
    speed: 20
    speeds: {burrow: 5, climb: 20}
    senses: {blindsight: 10}
    cr: 0.5
    tags: [swarm, beast]
    stats: {str: 3, dex: 13, con: 10, int: 1, wis: 7, cha: 1, pb: 2}
    resistances: [bludgeoning, piercing, slashing]
    condition-immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    features: [swarm]
    attacks:
      bites: {bonus: 3, reach: 0, damage: 4d4, type: piercing, bloodied-damage: 2d4, tags: [natural]}

  swarm-of-centipedes:
    hp: 22
    hp-dice: 5d8
    defense: 12
    speed: 20
    speeds: {climb: 20}
    senses: {blindsight: 10}
    cr: 0.5
    tags: [swarm, beast]
    stats: {str: 3, dex: 13, con: 10, int: 1, wis: 7, cha: 1, pb: 2}
    resistances: [bludgeoning, piercing, slashing]
    condition-immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    features: [swarm]
    attacks:
      bites:
        {bonus: 3, reach: 0, damage: 4d4, type: piercing, bloodied-damage: 2d4,
         knockout: {inflicts: [poisoned, paralyzed], lasts: 1 h}, tags: [natural]}

  swarm-of-insects:
    hp: 22
    hp-dice: 5d8
    defense: 12
    speed: 20
    speeds: {climb: 20}
    senses: {blindsight: 10}
    cr: 0.5
    tags: [swarm, beast]
    stats: {str: 3, dex: 13, con: 10, int: 1, wis: 7, cha: 1, pb: 2}
    resistances: [bludgeoning, piercing, slashing]
    condition-immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    features: [swarm]
    attacks:
      bites: {bonus: 3, reach: 0, damage: 4d4, type: piercing, bloodied-damage: 2d4, tags: [natural]}

  swarm-of-poisonous-snakes:
    hp: 36
    hp-dice: 8d8
    defense: 14
    speeds: {swim: 30}
    senses: {blindsight: 10}
    cr: 2
    tags: [swarm, beast]
    stats: {str: 8, dex: 18, con: 11, int: 1, wis: 10, cha: 3, pb: 2}
    resistances: [bludgeoning, piercing, slashing]
    condition-immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    features: [swarm]
    attacks:
      bites:
        bonus: 6
        reach: 0
        damage: 2d6
        type: piercing
        bloodied-damage: 1d6
        tags: [natural]
        on hit: [{save: con, mark: 10, damage: 4d6, type: poison, half: true}]

  swarm-of-quippers:
    hp: 28
    hp-dice: 8d8-8
    defense: 13
    speed: 0
    speeds: {swim: 40}
    senses: {darkvision: 60}
    cr: 1
    tags: [swarm, beast]
    stats: {str: 13, dex: 16, con: 9, int: 1, wis: 7, cha: 2, pb: 2, breathes-water: 1}
    resistances: [bludgeoning, piercing, slashing]
    condition-immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    features: [blood-frenzy, swarm]
    attacks:
      bites: {bonus: 5, reach: 0, damage: 4d6, type: piercing, bloodied-damage: 2d6, tags: [natural]}
    notes: {water-breathing: It cannot breathe air.}

  swarm-of-rats:
    hp: 24
    hp-dice: 7d8-7
    defense: 10
    senses: {darkvision: 30}
    cr: 0.25
    tags: [swarm, beast]
    stats: {str: 9, dex: 11, con: 9, int: 2, wis: 10, cha: 3, pb: 2}
    resistances: [bludgeoning, piercing, slashing]
    condition-immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    features: [keen-smell, swarm]
    attacks:
      bites: {bonus: 2, reach: 0, damage: 2d6, type: piercing, bloodied-damage: 1d6, tags: [natural]}

  swarm-of-ravens:
    hp: 24
    hp-dice: 7d8-7
    defense: 12
    speed: 10
    speeds: {fly: 50}
    cr: 0.25
    tags: [swarm, beast]
    stats: {str: 6, dex: 14, con: 8, int: 3, wis: 12, cha: 6, pb: 2, watchfulness: 4}
    resistances: [bludgeoning, piercing, slashing]
    condition-immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    features: [swarm, watchful]
    attacks:
      beaks: {bonus: 4, reach: 5, damage: 2d6, type: piercing, bloodied-damage: 1d6, tags: [natural]}

  swarm-of-spiders:
    hp: 22
    hp-dice: 5d8
    defense: 12
    speed: 20
    speeds: {climb: 20}
    senses: {blindsight: 10}
    cr: 0.5
    tags: [swarm, beast]
    stats: {str: 3, dex: 13, con: 10, int: 1, wis: 7, cha: 1, pb: 2}
    resistances: [bludgeoning, piercing, slashing]
    condition-immunities: [charmed, frightened, paralyzed, petrified, prone, restrained, stunned]
    features: [swarm, web-walker]
    attacks:
      bites: {bonus: 3, reach: 0, damage: 4d4, type: piercing, bloodied-damage: 2d4, tags: [natural]}
    notes: {web-sense: It knows where all are that touch its web.}

  swarm-of-wasps:
    hp: 22
    hp-dice: 5d8
    defense: 12
    speed: 5
    speeds: {fly: 30}
    senses: {blindsight: 10}
    cr: 0.5
    tags: [swarm, beast]
    stats: {str: 3, dex: 13, con: 10, int: 1, wis: 7, cha: 1, pb: 2}
    resistances: [bludgeoning, piercing, slashing]
    condition-immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    features: [swarm]
    attacks:
      bites: {bonus: 3, reach: 0, damage: 4d4, type: piercing, bloodied-damage: 2d4, tags: [natural]}
