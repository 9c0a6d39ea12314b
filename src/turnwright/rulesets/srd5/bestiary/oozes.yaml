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
    tags: [ooze, amorphous]
    stats: {str: 16, dex: 5, con: 16, int: 1, wis: 6, cha: 1, pb: 2, blind-beyond: 60}
    immunities: [acid, cold, lightning, slashing]
    condition-immunities: [blinded, charmed, exhaustion, frightened, prone]
    features: [sightless, corrodes-metal, corrodes-wood, split]
    attacks:
      pseudopod:
        bonus: 5
        reach: 5
        damage: 1d6+3
        type: bludgeoning
        extra: [{damage: 4d8, type: acid}]
        tags: [natural]
        on hit: [{corrode: any armour}]
    abilities:
      corrosive-form: {passive: when hit in melee, area: 5 ft aura, damage: 1d8, type: acid}

  gelatinous-cube:
    size: large
    hp: 84
    hp-dice: 8d10+40
    defense: 6
    speed: 15
    senses: {blindsight: 60}
    cr: 2
    tags: [ooze]
    stats: {str: 14, dex: 3, con: 20, int: 1, wis: 6, cha: 1, pb: 2, blind-beyond: 60}
    condition-immunities: [blinded, charmed, deafened, exhaustion, frightened, prone]
    features: [sightless, ooze-cube]
    attacks:
      pseudopod: {bonus: 4, reach: 5, damage: 3d6, type: acid, tags: [natural]}
    abilities:
      ooze-cube: {passive: always, damage: 3d6, type: acid}
      engulf:
        range: 15
        targets: 4
        target-size: large
        each target:
          - {gain: {move: self.speed}, if: target == (first target)}
          - {move: walk, paying: move, times: self.pace, if: not target within 5 ft of self and self.move > 0}
          - if: target within 5 ft of self and target is not engulfed and has-room-inside
            save: dex
            mark: 12
            damage: 3d6
            type: acid
            on fail:
              - {inflict: restrained, escape: 12}
              - {do: take-inside}
              - {no air after: target.breath}
              - {inflict: enveloped}
              - {freed at: 12}
              - {on own turns: [{damage: 6d6, type: acid}]}
            on success: [{push: 5 ft}]
    notes:
      {ooze-cube: One who walks into it saves against Engulf with disadvantage.,
       transparent: "Until it moves, spotting it takes a Perception check against 15."}

  gray-ooze:
    hp: 22
    hp-dice: 3d8+9
    defense: 8
    speed: 10
    speeds: {climb: 10}
    senses: {blindsight: 60}
    cr: 0.5
    tags: [ooze, amorphous]
    stats: {str: 12, dex: 6, con: 16, int: 1, wis: 6, cha: 2, pb: 2, blind-beyond: 60}
    skills: {stealth: 2}
    resistances: [acid, cold, fire]
    condition-immunities: [blinded, charmed, deafened, exhaustion, frightened, prone]
    features: [sightless, corrodes-metal]
    attacks:
      pseudopod:
        bonus: 3
        reach: 5
        damage: 1d6+1
        type: bludgeoning
        extra: [{damage: 2d6, type: acid}]
        tags: [natural]
        on hit: [{corrode: metal armour}]
    notes: {false-appearance: "While still, it passes for an ordinary thing."}

  ochre-jelly:
    size: large
    hp: 45
    hp-dice: 6d10+12
    defense: 8
    speed: 10
    speeds: {climb: 10}
    senses: {blindsight: 60}
    cr: 2
    tags: [ooze, amorphous]
    stats: {str: 15, dex: 6, con: 14, int: 2, wis: 6, cha: 1, pb: 2, blind-beyond: 60}
    resistances: [acid]
    immunities: [lightning, slashing]
    condition-immunities: [blinded, charmed, exhaustion, frightened, prone]
    features: [sightless, split]
    attacks:
      pseudopod:
        bonus: 4
        reach: 5
        damage: 2d6+2
        type: bludgeoning
        extra: [{damage: 1d6, type: acid}]
        tags: [natural]
