# Constructs.

creatures:
  animated-armor:
    hp: 33
    hp-dice: 6d8+6
    defense: 18
    speed: 25
    senses: {blindsight: 60}
    cr: 1
    tags: [construct, metal-armor, inorganic]
    stats: {str: 14, dex: 11, con: 13, int: 1, wis: 3, cha: 1, pb: 2, blind-beyond: 60}
    immunities: [poison, psychic]
    condition-immunities: [blinded, charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned]
    features: [sightless, antimagic-susceptibility]
    attacks:
      slam: {bonus: 4, reach: 5, damage: 1d6+2, type: bludgeoning, tags: [natural]}
    abilities:
      multiattack: {sequence: [slam, slam]}
    notes: {false-appearance: "While still, it passes for an ordinary thing."}

  clay-golem:
    size: large
    hp: 133
    hp-dice: 14d10+56
    defense: 14
    speed: 20
    senses: {darkvision: 60}
    cr: 9
    tags: [construct, inorganic]
    stats: {str: 20, dex: 9, con: 18, int: 3, wis: 8, cha: 1, pb: 4, berserk-at: 60}
    immunities:
      [acid, poison, psychic, bludgeoning unless magical or adamantine, piercing unless magical or adamantine,
       slashing unless magical or adamantine]
    condition-immunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
    features: [absorption, berserk, immutable-form, magic-resistance]
    attacks:
      slam:
        bonus: 8
        reach: 5
        damage: 2d10+5
        type: bludgeoning
        tags: [natural, magical]
        on hit: [{set: {taken: amount}}, {save: con, mark: 15, on fail: [{wither: taken}]}]
    abilities:
      acid-absorption: {passive: always, absorbs: [acid]}
      bonus-slam: {time: bonus, sequence: [slam], needs-self: [quickened]}
      haste:
        tags: [magical]
        recharge: 5
        on-self: true
        guard: 2
        each target: [{inflict: [quickened, guarded], until: end of own next turn}]
      multiattack: {sequence: [slam, slam]}

  flesh-golem:
    hp: 93
    hp-dice: 11d8+44
    defense: 9
    senses: {darkvision: 60}
    cr: 5
    tags: [construct]
    stats: {str: 19, dex: 9, con: 18, int: 6, wis: 10, cha: 5, pb: 3, berserk-at: 40}
    immunities:
      [lightning, poison, bludgeoning unless magical or adamantine, piercing unless magical or adamantine,
       slashing unless magical or adamantine]
    condition-immunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
    features: [berserk, aversion-of-fire, immutable-form, absorption, magic-resistance]
    attacks:
      slam: {bonus: 7, reach: 5, damage: 2d8+4, type: bludgeoning, tags: [natural, magical]}
    abilities:
      lightning-absorption: {passive: always, absorbs: [lightning]}
      multiattack: {sequence: [slam, slam]}
    notes: {berserk: "Its maker, within 60 ft, can calm it with a Persuasion check against 15."}

  flying-sword:
    size: small
    hp: 17
    hp-dice: 5d6
    defense: 17
    speed: 0
    speeds: {fly: 50}
    senses: {blindsight: 60}
    cr: 0.25
    tags: [construct, hover, inorganic]
    stats: {str: 12, dex: 15, con: 11, int: 1, wis: 5, cha: 1, pb: 2, blind-beyond: 60}
    saves: {dex: 4}
    immunities: [poison, psychic]
    condition-immunities: [blinded, charmed, frightened, paralyzed, petrified, poisoned]
    features: [sightless, antimagic-susceptibility]
    attacks:
      longsword: {bonus: 3, reach: 5, damage: 1d8+1, type: slashing}
    notes: {false-appearance: "While still, it passes for an ordinary thing."}

  homunculus:
    size: tiny
    hp: 5
    hp-dice: 2d4
    defense: 13
    speed: 20
    speeds: {fly: 40}
    senses: {darkvision: 60}
    cr: 0
    tags: [construct]
    stats: {str: 4, dex: 15, con: 11, int: 10, wis: 10, cha: 7, pb: 2}
    immunities: [poison]
    condition-immunities: [charmed, poisoned]
    attacks:
      bite:
        bonus: 4
        reach: 5
        damage: 1
        type: piercing
        tags: [natural]
        on hit:
          - save: con
            against: poisoned
            mark: 10
            on fail: [{inflict: poisoned, for: 1 min}]
            on fail by 5: [{throw: 1d10, as: minutes}, {inflict: [poisoned, unconscious], for: minutes * 1 min}]
    notes: {telepathic-bond: "It shares its thoughts and senses with its master, anywhere on one plane."}

  iron-golem:
    size: large
    hp: 210
    hp-dice: 20d10+100
    defense: 20
    senses: {darkvision: 120}
    cr: 16
    tags: [construct, inorganic]
    stats: {str: 24, dex: 9, con: 20, int: 3, wis: 11, cha: 1, pb: 5}
    immunities:
      [fire, poison, psychic, bludgeoning unless magical or adamantine, piercing unless magical or adamantine,
       slashing unless magical or adamantine]
    condition-immunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
    features: [absorption, immutable-form, magic-resistance]
    attacks:
      slam: {bonus: 13, reach: 5, damage: 3d8+7, type: bludgeoning, tags: [natural, magical]}
      sword: {bonus: 13, reach: 10, damage: 3d10+7, type: slashing, tags: [magical]}
    abilities:
      fire-absorption: {passive: always, absorbs: [fire]}
      poison-breath: {area: 15 ft cone, save: con, mark: 19, damage: 10d8, type: poison, half: true, recharge: 5}
      multiattack: {sequence: [slam, slam]}
      multiattack-2: {sequence: [sword, sword]}
      multiattack-3: {sequence: [slam, sword]}

  rug-of-smothering:
    size: large
    hp: 33
    hp-dice: 6d10
    defense: 12
    speed: 10
    senses: {blindsight: 60}
    cr: 2
    tags: [construct]
    stats: {str: 17, dex: 14, con: 10, int: 1, wis: 3, cha: 1, pb: 2, blind-beyond: 60}
    immunities: [poison, psychic]
    condition-immunities: [blinded, charmed, frightened, paralyzed, petrified, poisoned]
    features: [sightless, antimagic-susceptibility, damage-transfer]
    attacks:
      smother:
        bonus: 5
        reach: 5
        target-size: medium
        holds: 1
        busy: true
        tags: [natural]
        on hit:
          - {inflict: [grappled, restrained, blinded], escape: 13, each turn: [{damage: 2d6+3, type: bludgeoning}]}
          - {no air after: target.breath}
    notes: {false-appearance: "While still, it passes for an ordinary thing."}

  shield-guardian:
    size: large
    hp: 142
    hp-dice: 15d10+60
    defense: 17
    senses: {blindsight: 10, darkvision: 60}
    cr: 7
    tags: [construct]
    stats: {str: 18, dex: 8, con: 18, int: 7, wis: 10, cha: 3, pb: 3, regeneration: 10}
    immunities: [poison]
    condition-immunities: [charmed, exhaustion, frightened, paralyzed, poisoned]
    features: [bound-guardian, regeneration, guardian-shield]
    attacks:
      fist: {bonus: 7, reach: 5, damage: 2d6+4, type: bludgeoning, tags: [natural]}
    abilities:
      multiattack: {sequence: [fist, fist]}
    notes: {spell-storing: "It can hold one of its master's spells, of level 4 or lower, and cast it when told."}

  stone-golem:
    size: large
    hp: 178
    hp-dice: 17d10+85
    defense: 17
    senses: {darkvision: 120}
    cr: 10
    tags: [construct, inorganic]
    stats: {str: 22, dex: 9, con: 20, int: 3, wis: 11, cha: 1, pb: 4}
    immunities:
      [poison, psychic, bludgeoning unless magical or adamantine, piercing unless magical or adamantine,
       slashing unless magical or adamantine]
    condition-immunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
    features: [immutable-form, magic-resistance]
    attacks:
      slam: {bonus: 10, reach: 5, damage: 3d8+6, type: bludgeoning, tags: [natural, magical]}
    abilities:
      slow:
        area: 10 ft aura
        only: enemies
        mark: 17
        tags: [magical]
        recharge: 5
        each target:
          - {if: self sees target, save: wis, on fail: [{inflict: slowed, for: 1 min, repeat save: wis}]}
      multiattack: {sequence: [slam, slam]}
