# Oozes.

creatures:
  black-pudding:
    size: large
    hp: 85
    hp-dice: 10d10+30
    defense: 7
    speed: 20
    speeds: {climb: 20}
    senses: {blindsight: 60}
    cr: 4
    tags: [ooze]
    stats: {str: 16, dex: 5, con: 16, int: 1, wis: 6, cha: 1, pb: 2}
    immunities: [acid, cold, lightning, slashing]
    condition-immunities: [blinded, charmed, exhaustion, frightened, prone]
    attacks:
      pseudopod:
        bonus: 5
        reach: 5
        damage: 1d6+3
        type: bludgeoning
        extra: [{damage: 4d8, type: acid}]
        tags: [natural]
        ruling: The narrator judges the rest.
    abilities:
      split: {time: reaction, ruling: The narrator judges the rest.}

  gelatinous-cube:
    size: large
    hp: 84
    hp-dice: 8d10+40
    defense: 6
    speed: 15
    senses: {blindsight: 60}
    cr: 2
    tags: [ooze]
    stats: {str: 14, dex: 3, con: 20, int: 1, wis: 6, cha: 1, pb: 2}
    condition-immunities: [blinded, charmed, deafened, exhaustion, frightened, prone]
    attacks:
      pseudopod: {bonus: 4, reach: 5, damage: 3d6, type: acid, tags: [natural]}
    abilities:
      engulf: {move: 15, ruling: The narrator judges the rest.}

  gray-ooze:
    hp: 22
    hp-dice: 3d8+9
    defense: 8
    speed: 10
    speeds: {climb: 10}
    senses: {blindsight: 60}
    cr: 0.5
    tags: [ooze]
    stats: {str: 12, dex: 6, con: 16, int: 1, wis: 6, cha: 2, pb: 2}
    skills: {stealth: 2}
    resistances: [acid, cold, fire]
    condition-immunities: [blinded, charmed, deafened, exhaustion, frightened, prone]
    attacks:
      pseudopod:
        bonus: 3
        reach: 5
        damage: 1d6+1
        type: bludgeoning
        extra: [{damage: 2d6, type: acid}]
        tags: [natural]
        ruling: The narrator judges the rest.

  ochre-jelly:
    size: large
    hp: 45
    hp-dice: 6d10+12
    defense: 8
    speed: 10
    speeds: {climb: 10}
    senses: {blindsight: 60}
    cr: 2
    tags: [ooze]
    stats: {str: 15, dex: 6, con: 14, int: 2, wis: 6, cha: 1, pb: 2}
    resistances: [acid]
    immunities: [lightning, slashing]
    condition-immunities: [blinded, charmed, exhaustion, frightened, prone]
    attacks:
      pseudopod:
        bonus: 4
        reach: 5
        damage: 2d6+2
        type: bludgeoning
        extra: [{damage: 1d6, type: acid}]
        tags: [natural]
    abilities:
      split: {time: reaction, ruling: The narrator judges the rest.}
