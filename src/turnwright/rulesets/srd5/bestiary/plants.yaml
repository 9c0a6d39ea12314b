# Plants.

creatures:
  awakened-shrub:
    size: small
    hp: 10
    hp-dice: 3d6
    defense: 9
    speed: 20
    cr: 0
    tags: [plant]
    stats: {str: 3, dex: 8, con: 11, int: 10, wis: 10, cha: 6, pb: 2}
    resistances: [piercing]
    vulnerabilities: [fire]
    attacks:
      rake: {bonus: 1, reach: 5, damage: 1d4-1, type: slashing, tags: [natural]}
    notes: {false-appearance: "While still, it passes for an ordinary thing."}

  awakened-tree:
    size: huge
    hp: 59
    hp-dice: 7d12+14
    defense: 13
    speed: 20
    cr: 2
    tags: [plant]
    stats: {str: 19, dex: 6, con: 15, int: 10, wis: 10, cha: 7, pb: 2}
    resistances: [bludgeoning, piercing]
    vulnerabilities: [fire]
    attacks:
      slam: {bonus: 6, reach: 10, damage: 3d6+4, type: bludgeoning, tags: [natural]}
    notes: {false-appearance: "While still, it passes for an ordinary thing."}

  shambling-mound:
    size: large
    hp: 136
    hp-dice: 16d10+48
    defense: 15
    speed: 20
    speeds: {swim: 20}
    senses: {blindsight: 60}
    cr: 5
    tags: [plant]
    stats: {str: 18, dex: 8, con: 16, int: 5, wis: 10, cha: 5, pb: 3, blind-beyond: 60, engulfing-blows: 14}
    skills: {stealth: 2}
    resistances: [cold, fire]
    immunities: [lightning]
    condition-immunities: [blinded, exhaustion]
    features: [sightless, absorption, engulfing-blows]
    attacks:
      slam: {bonus: 7, reach: 5, damage: 2d8+4, type: bludgeoning, tags: [natural]}
    abilities:
      lightning-absorption: {passive: always, absorbs: [lightning]}
      engulf:
        range: 5
        needs-target: [grappled]
        target-size: medium
        usable-if: no creature where it is engulfed by self
        proviso: room inside
        each target:
          - {inflict: [blinded, restrained], ends when: self is not grappled by source}
          - {do: take-inside}
          - {no air after: target.breath}
          - {on own turns: [{save: con, mark: 14, damage: 2d8+4, type: bludgeoning}]}
      multiattack: {sequence: [slam, slam]}

  shrieker:
    hp: 13
    hp-dice: 3d8
    defense: 5
    speed: 0
    senses: {blindsight: 30}
    cr: 0
    tags: [plant]
    stats: {str: 1, dex: 1, con: 10, int: 1, wis: 3, cha: 1, pb: 2, blind-beyond: 30}
    condition-immunities: [blinded, frightened]
    features: [sightless, shriek]
    notes: {false-appearance: "While still, it passes for an ordinary thing."}

  treant:
    size: huge
    hp: 138
    hp-dice: 12d12+60
    defense: 16
    cr: 9
    tags: [plant]
    stats: {str: 23, dex: 8, con: 21, int: 12, wis: 16, cha: 12, pb: 4}
    resistances: [bludgeoning, piercing]
    vulnerabilities: [fire]
    features: [siege-monster]
    attacks:
      slam: {bonus: 10, reach: 5, damage: 3d6+6, type: bludgeoning, tags: [natural]}
      rock: {bonus: 10, range: 60, long-range: 180, damage: 4d10+6, type: bludgeoning}
    abilities:
      animate-trees:
        do:
          - summon: animated-tree
            count: 2
            for: 24 h
            ends when: source is not standing or not self within 120 ft of source
        tags: [magical, ended-at-will]
        uses: 1
      multiattack: {sequence: [slam, slam]}
    notes: {false-appearance: "While still, it passes for an ordinary thing."}

  violet-fungus:
    hp: 18
    hp-dice: 4d8
    defense: 5
    speed: 5
    senses: {blindsight: 30}
    cr: 0.25
    tags: [plant]
    stats: {str: 3, dex: 1, con: 10, int: 1, wis: 3, cha: 1, pb: 2, blind-beyond: 30}
    condition-immunities: [blinded, frightened]
    features: [sightless]
    attacks:
      rotting-touch: {bonus: 2, reach: 10, damage: 1d8, type: necrotic, tags: [natural]}
    abilities:
      multiattack: {sequence: [rotting-touch], times: 1d4}
    notes: {false-appearance: "While still, it passes for an ordinary thing."}
