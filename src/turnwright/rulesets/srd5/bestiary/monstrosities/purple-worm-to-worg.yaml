# Monstrosities.

creatures:
  purple-worm:
    size: gargantuan
    hp: 247
    hp-dice: 15d20+90
    defense: 18
    speed: 50
    speeds: {burrow: 30}
    senses: {blindsight: 30, tremorsense: 60}
    cr: 15
    tags: [monstrosity]
    stats: {str: 28, dex: 7, con: 22, int: 1, wis: 8, cha: 4, pb: 5}
    saves: {con: 11, wis: 4}
    attacks:
      bite:
        bonus: 9
        reach: 10
        damage: 3d8+9
        type: piercing
        tags: [natural]
        then:
          save: dex
          mark: 19
          swallow: {max-size: large, damage: 6d6, type: acid, gags-at: 30, save: con, mark: 21, way-out: 20}
      tail-stinger:
        bonus: 9
        reach: 10
        damage: 3d6+9
        type: piercing
        tags: [natural]
        on hit: [{save: con, mark: 19, damage: 12d6, type: poison, half: true}]
    abilities:
      multiattack: {sequence: [bite, tail-stinger]}
    notes: {tunneler: "It bores a tunnel 10 ft wide through rock, at half speed."}

  remorhaz:
    size: huge
    hp: 195
    hp-dice: 17d12+85
    defense: 17
    speeds: {burrow: 20}
    senses: {darkvision: 60, tremorsense: 60}
    cr: 11
    tags: [monstrosity]
    stats: {str: 24, dex: 13, con: 21, int: 4, wis: 10, cha: 5, pb: 4}
    immunities: [cold, fire]
    attacks:
      bite:
        bonus: 11
        reach: 10
        damage: 6d10+7
        type: piercing
        extra: [{damage: 3d6, type: fire}]
        holds: 1
        busy: true
        tags: [natural]
        on hit: [{inflict: [grappled, restrained], escape: 17}]
      swallow:
        bonus: 11
        reach: 10
        damage: 6d10+7
        type: piercing
        extra: [{damage: 3d6, type: fire}]
        tags: [natural]
        needs-target: [grappled]
        target-size: medium
        swallow: {max-size: medium, damage: 6d6, type: acid, gags-at: 30, save: con, mark: 15, way-out: 15}
    abilities:
      heated-body: {passive: when hit in melee, area: 5 ft aura, damage: 3d6, type: fire}

  roc:
    size: gargantuan
    hp: 248
    hp-dice: 16d20+80
    defense: 15
    speed: 20
    speeds: {fly: 120}
    cr: 11
    tags: [monstrosity]
    stats: {str: 28, dex: 10, con: 20, int: 3, wis: 10, cha: 9, pb: 4}
    saves: {dex: 4, con: 9, wis: 4, cha: 3}
    skills: {perception: 4}
    features: [keen-sight]
    attacks:
      beak: {bonus: 13, reach: 10, damage: 4d8+9, type: piercing, tags: [natural]}
      talons:
        bonus: 13
        reach: 5
        damage: 4d6+9
        type: slashing
        holds: 1
        busy: true
        tags: [natural]
        on hit: [{inflict: [grappled, restrained], escape: 19}]
    abilities:
      multiattack: {sequence: [beak, talons]}

  roper:
    size: large
    hp: 93
    hp-dice: 11d10+33
    defense: 20
    speed: 10
    speeds: {climb: 10}
    senses: {darkvision: 60}
    cr: 5
    tags: [monstrosity]
    stats: {str: 18, dex: 8, con: 17, int: 7, wis: 16, cha: 6, pb: 3}
    skills: {perception: 6, stealth: 5}
    attacks:
      bite: {bonus: 7, reach: 5, damage: 4d8+4, type: piercing, tags: [natural]}
      tendril:
        bonus: 7
        reach: 50
        tags: [natural]
        holds: 6
        unless-target: [grappled]
        on hit: [{inflict: [grappled, restrained, gripped-fast], escape: 15}]
    abilities:
      reel:
        usable-if: any creature where it is grappled by self
        proviso: a creature in its grip
        do: [{for each: creature where it is grappled by self, do: [{pull: 25 ft}]}]
      multiattack: {sequence: [tendril, tendril, tendril, tendril, reel, bite]}
    notes:
      false-appearance: While still, it passes for an ordinary thing.
      grasping-tendrils: A tendril can be cut (defense 20, 10 hp), or broken with a Strength check against 15.

  rust-monster:
    hp: 27
    hp-dice: 5d8+5
    defense: 14
    speed: 40
    senses: {darkvision: 60}
    cr: 0.5
    tags: [monstrosity]
    stats: {str: 13, dex: 12, con: 13, int: 2, wis: 13, cha: 6, pb: 2}
    features: [corrodes-metal]
    attacks:
      bite: {bonus: 3, reach: 5, damage: 1d8+1, type: piercing, tags: [natural]}
    abilities:
      antennae: {range: 5, sight: true, save: dex, mark: 11, on fail: [{do: rust-something}]}
    notes: {iron-scent: It smells iron within 30 ft.}

  spirit-naga:
    size: large
    hp: 75
    hp-dice: 10d10+20
    defense: 15
    speed: 40
    senses: {darkvision: 60}
    cr: 8
    tags: [monstrosity]
    stats:
      {str: 18, dex: 17, con: 14, int: 16, wis: 15, cha: 16, pb: 3, spell-attack: 6, caster-level: 10, spell-dc: 14}
    saves: {dex: 6, con: 5, wis: 5, cha: 6}
    immunities: [poison]
    condition-immunities: [charmed, poisoned]
    resources: {slot-1: 4, slot-2: 3, slot-3: 3, slot-4: 3, slot-5: 2}
    attacks:
      bite:
        bonus: 7
        reach: 10
        damage: 1d6+4
        type: piercing
        tags: [natural]
        on hit: [{save: con, mark: 13, damage: 7d8, type: poison, half: true}]
    spells:
      [mage-hand, minor-illusion, ray-of-frost, charm-person, detect-magic, sleep, detect-thoughts, hold-person,
       lightning-bolt, water-breathing, blight, dimension-door, dominate-person]
    notes: {rejuvenation: It comes back some days after it is destroyed.}

  tarrasque:
    size: gargantuan
    hp: 676
    hp-dice: 33d20+330
    defense: 25
    speed: 40
    senses: {blindsight: 120}
    cr: 30
    tags: [monstrosity, titan]
    stats: {str: 30, dex: 11, con: 30, int: 3, wis: 11, cha: 11, pb: 9, legendary: 3}
    saves: {int: 5, wis: 9, cha: 9}
    immunities: [fire, poison, bludgeoning unless magical, piercing unless magical, slashing unless magical]
    condition-immunities: [charmed, frightened, paralyzed, poisoned]
    resources: {legendary-resistance: 3}
    features: [legendary-resistance, magic-resistance, reflective-carapace, siege-monster]
    attacks:
      bite:
        bonus: 19
        reach: 10
        damage: 4d12+10
        type: piercing
        holds: 1
        busy: true
        tags: [natural]
        on hit: [{inflict: [grappled, restrained], escape: 20}]
      claw: {bonus: 19, reach: 15, damage: 4d8+10, type: slashing, tags: [natural]}
      horns: {bonus: 19, reach: 10, damage: 4d10+10, type: piercing, tags: [natural]}
      tail:
        bonus: 19
        reach: 20
        damage: 4d6+10
        type: bludgeoning
        tags: [natural]
        on hit: [{save: str, against: prone, mark: 20, on fail: [{inflict: prone}]}]
      swallow:
        bonus: 19
        reach: 10
        damage: 4d12+10
        type: piercing
        tags: [natural]
        needs-target: [grappled]
        target-size: large
        swallow: {max-size: large, damage: 16d6, type: acid, gags-at: 60, save: con, mark: 20, way-out: 30}
    abilities:
      frightful-presence:
        area: 120 ft aura
        only: enemies
        noticed-by: any-sense
        save: wis
        against: frightened
        mark: 17
        on fail:
          - {inflict: frightened, for: 1 min, repeat save: wis, on end: [{immune for: 24 h}]}
          - {inflict: daunted, ends when: self is not frightened by cause}
        on success: [{immune for: 24 h}]
      legendary-move: {time: legendary, move: 20}
      multiattack: {sequence: [frightful-presence, bite, claw, claw, horns, tail]}
      multiattack-2: {sequence: [frightful-presence, swallow, claw, claw, horns, tail]}
      legendary-attack: {time: legendary, sequence: [claw]}
      legendary-tail: {time: legendary, sequence: [tail]}
      chomp: {time: legendary, sequence: [bite], spends: 2}
      legendary-swallow: {time: legendary, sequence: [swallow], spends: 2}

  winter-wolf:
    size: large
    hp: 75
    hp-dice: 10d10+20
    defense: 13
    speed: 50
    cr: 3
    tags: [monstrosity]
    stats: {str: 18, dex: 13, con: 14, int: 7, wis: 12, cha: 8, pb: 2}
    skills: {perception: 5, stealth: 3}
    immunities: [cold]
    features: [keen-smell, pack-tactics]
    attacks:
      bite:
        bonus: 6
        reach: 5
        damage: 2d6+4
        type: piercing
        tags: [natural]
        on hit: [{save: str, against: prone, mark: 14, on fail: [{inflict: prone}]}]
    abilities:
      cold-breath: {area: 15 ft cone, save: dex, mark: 12, damage: 4d8, type: cold, half: true, recharge: 5}
    notes: {snow-camouflage: It hides with advantage in snow.}

  worg:
    size: large
    hp: 26
    hp-dice: 4d10+4
    defense: 13
    speed: 50
    senses: {darkvision: 60}
    cr: 0.5
    tags: [monstrosity]
    stats: {str: 16, dex: 13, con: 13, int: 7, wis: 11, cha: 8, pb: 2}
    skills: {perception: 4}
    features: [keen-smell]
    attacks:
      bite:
        bonus: 5
        reach: 5
        damage: 2d6+3
        type: piercing
        tags: [natural]
        on hit: [{save: str, against: prone, mark: 13, on fail: [{inflict: prone}]}]
