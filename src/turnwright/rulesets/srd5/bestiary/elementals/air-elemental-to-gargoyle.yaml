# Elementals.

creatures:
  air-elemental:
    size: large
    hp: 90
    hp-dice: 12d10+24
    defense: 15
    speed: 0
    speeds: {fly: 90}
    senses: {darkvision: 60}
    cr: 5
    tags: [elemental, hover, formless]
    stats: {str: 14, dex: 20, con: 14, int: 6, wis: 10, cha: 6, pb: 3}
    resistances: [lightning, thunder, bludgeoning unless magical, piercing unless magical, slashing unless magical]
    immunities: [poison]
    condition-immunities: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    attacks:
      slam: {bonus: 8, reach: 5, damage: 2d8+5, type: bludgeoning, tags: [natural]}
    abilities:
      whirlwind:
        recharge: 4
        range: 5
        each target:
          - in own space:
              - {save: str, mark: 13, damage: 3d8+2, type: bludgeoning, half: true, on fail: [{fling: 20 ft}]}
      multiattack: {sequence: [slam, slam]}

  azer:
    hp: 39
    hp-dice: 6d8+12
    defense: 17
    cr: 2
    tags: [elemental]
    stats: {str: 17, dex: 12, con: 15, int: 12, wis: 13, cha: 10, pb: 2}
    saves: {con: 4}
    immunities: [fire, poison]
    condition-immunities: [poisoned]
    attacks:
      warhammer: {bonus: 5, reach: 5, damage: 1d8+3, type: bludgeoning, extra: [{damage: 1d6, type: fire}]}
      warhammer-two-handed:
        bonus: 5
        reach: 5
        damage: 1d10+3
        type: bludgeoning
        extra: [{damage: 1d6, type: fire}]
    abilities:
      heated-body: {passive: when hit in melee, area: 5 ft aura, damage: 1d10, type: fire}
      illumination: {passive: always, light: 10, dim: 10, lit: true}

  djinni:
    size: large
    hp: 161
    hp-dice: 14d10+84
    defense: 17
    speeds: {fly: 90}
    senses: {darkvision: 120}
    cr: 11
    tags: [elemental]
    stats:
      {str: 21, dex: 15, con: 22, int: 15, wis: 16, cha: 20, pb: 4, spell-attack: 9, caster-level: 11, spell-dc: 17}
    saves: {dex: 6, wis: 7, cha: 9}
    immunities: [lightning, thunder]
    attacks:
      scimitar: {bonus: 9, reach: 5, damage: 2d6+5, type: slashing, extra: [{damage: 1d6, type: lightning}]}
      scimitar-thunder: {bonus: 9, reach: 5, damage: 2d6+5, type: slashing, extra: [{damage: 1d6, type: thunder}]}
    abilities:
      move-whirlwind:
        range: 120
        area: 5 ft sphere
        usable-if: any belonging where self is concentrating by it and it has escape
        proviso: a whirlwind
        do: [{move whirlwind: 60 ft}]
      create-whirlwind:
        tags: [magical]
        range: 120
        sight: true
        area: 5 ft sphere
        concentration: true
        save: str
        mark: 18
        escape: 18
        do: [{whirlwind: 30 ft}]
      multiattack: {sequence: [scimitar, scimitar, scimitar]}
      multiattack-2: {sequence: [scimitar-thunder, scimitar-thunder, scimitar-thunder]}
      multiattack-3: {sequence: [scimitar, scimitar, scimitar-thunder]}
      multiattack-4: {sequence: [scimitar, scimitar-thunder, scimitar-thunder]}
    spells:
      detect-evil-and-good: {cost: {}}
      detect-magic: {cost: {}}
      thunderwave: {cost: {}}
      create-food-and-water: {uses: 3, cost: {}}
      tongues: {uses: 3, cost: {}}
      wind-walk: {uses: 3, cost: {}}
      conjure-elemental: {uses: 1, cost: {}, creature: {among: [air-elemental], default: [air-elemental]}}
      creation: {uses: 1, cost: {}}
      gaseous-form: {uses: 1, cost: {}}
      invisibility: {uses: 1, cost: {}}
      major-image: {uses: 1, cost: {}}
      plane-shift: {uses: 1, cost: {}}
    notes:
      elemental-demise: Dying, it leaves only its gear.
      create-whirlwind: One who gets free is put just outside it. It ends if the djinni loses sight of it.

  dust-mephit:
    size: small
    hp: 17
    hp-dice: 5d6
    defense: 12
    speeds: {fly: 30}
    senses: {darkvision: 60}
    cr: 0.5
    tags: [elemental]
    stats: {str: 5, dex: 14, con: 10, int: 9, wis: 11, cha: 10, pb: 2}
    skills: {perception: 2, stealth: 4}
    vulnerabilities: [fire]
    immunities: [poison]
    condition-immunities: [poisoned]
    attacks:
      claws: {bonus: 4, reach: 5, damage: 1d4+2, type: slashing, tags: [natural]}
    abilities:
      death-burst:
        text: It explodes when it dies.
        passive: on death
        area: 5 ft aura
        save: con
        against: blinded
        mark: 10
        on fail: [{inflict: blinded, for: 1 min, repeat save: con}]
      blinding-breath:
        area: 15 ft cone
        save: dex
        against: blinded
        mark: 10
        recharge: 6
        on fail: [{inflict: blinded, for: 1 min, repeat save: dex}]
    spells: {sleep: {uses: 1, cost: {}}}

  earth-elemental:
    size: large
    hp: 126
    hp-dice: 12d10+60
    defense: 17
    speeds: {burrow: 30}
    senses: {darkvision: 60, tremorsense: 60}
    cr: 5
    tags: [elemental, inorganic]
    stats: {str: 20, dex: 8, con: 20, int: 5, wis: 10, cha: 5, pb: 3}
    resistances: [bludgeoning unless magical, piercing unless magical, slashing unless magical]
    vulnerabilities: [thunder]
    immunities: [poison]
    condition-immunities: [exhaustion, paralyzed, petrified, poisoned, unconscious]
    features: [siege-monster]
    attacks:
      slam: {bonus: 8, reach: 10, damage: 2d8+5, type: bludgeoning, tags: [natural]}
    abilities:
      multiattack: {sequence: [slam, slam]}
    notes: {earth-glide: It burrows through natural stone and leaves no trace.}

  efreeti:
    size: large
    hp: 200
    hp-dice: 16d10+112
    defense: 17
    speed: 40
    speeds: {fly: 60}
    senses: {darkvision: 120}
    cr: 11
    tags: [elemental]
    stats:
      {str: 22, dex: 12, con: 24, int: 16, wis: 15, cha: 16, pb: 4, spell-attack: 7, caster-level: 11, spell-dc: 15}
    saves: {int: 7, wis: 6, cha: 7}
    immunities: [fire]
    attacks:
      scimitar: {bonus: 10, reach: 5, damage: 2d6+6, type: slashing, extra: [{damage: 2d6, type: fire}]}
      hurl-flame: {bonus: 7, range: 120, tags: [spell], damage: 5d6, type: fire}
    abilities:
      multiattack: {sequence: [scimitar, scimitar]}
      multiattack-2: {sequence: [hurl-flame, hurl-flame]}
    spells:
      detect-magic: {cost: {}}
      enlarge-reduce: {uses: 3, cost: {}}
      tongues: {uses: 3, cost: {}}
      conjure-elemental: {uses: 1, cost: {}, creature: {among: [fire-elemental], default: [fire-elemental]}}
      gaseous-form: {uses: 1, cost: {}}
      invisibility: {uses: 1, cost: {}}
      major-image: {uses: 1, cost: {}}
      plane-shift: {uses: 1, cost: {}}
      wall-of-fire: {uses: 1, cost: {}}
    notes: {elemental-demise: "Dying, it leaves only its gear."}

  fire-elemental:
    size: large
    hp: 102
    hp-dice: 12d10+36
    defense: 13
    speed: 50
    senses: {darkvision: 60}
    cr: 5
    tags: [elemental, formless]
    stats: {str: 10, dex: 17, con: 16, int: 6, wis: 10, cha: 7, pb: 3}
    resistances: [bludgeoning unless magical, piercing unless magical, slashing unless magical]
    immunities: [fire, poison]
    condition-immunities: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    features: [fire-form, water-susceptibility]
    attacks:
      touch:
        bonus: 6
        reach: 5
        damage: 2d6+3
        type: fire
        tags: [natural]
        on hit: [{inflict: burning, if: target is not burning, each turn: [{damage: 1d10, type: fire}]}]
    abilities:
      fire-form: {passive: when hit in melee, area: 5 ft aura, damage: 1d10, type: fire}
      entering:
        text: It sets alight a creature whose space it enters.
        passive: always
        range: 5
        each target: [{damage: 1d10, type: fire}, {inflict: burning, if: target is not burning, each turn: [{damage: 1d10, type: fire}]}]
      illumination: {passive: always, light: 30, dim: 30, lit: true}
      multiattack: {sequence: [touch, touch]}

  gargoyle:
    hp: 52
    hp-dice: 7d8+21
    defense: 15
    speeds: {fly: 60}
    senses: {darkvision: 60}
    cr: 2
    tags: [elemental, inorganic]
    stats: {str: 15, dex: 11, con: 16, int: 6, wis: 11, cha: 7, pb: 2}
    resistances:
      [bludgeoning unless magical or adamantine, piercing unless magical or adamantine,
       slashing unless magical or adamantine]
    immunities: [poison]
    condition-immunities: [exhaustion, petrified, poisoned]
    attacks:
      bite: {bonus: 4, reach: 5, damage: 1d6+2, type: piercing, tags: [natural]}
      claws: {bonus: 4, reach: 5, damage: 1d6+2, type: slashing, tags: [natural]}
    abilities:
      multiattack: {sequence: [bite, claws]}
    notes: {false-appearance: "While still, it passes for an ordinary thing."}
