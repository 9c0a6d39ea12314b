# Fiends.

creatures:
  night-hag:
    hp: 112
    hp-dice: 15d8+45
    defense: 17
    senses: {darkvision: 120}
    cr: 5
    tags: [fiend]
    stats: {str: 18, dex: 15, con: 16, int: 16, wis: 14, cha: 16, pb: 3, spell-attack: 6, spell-dc: 14}
    skills: {deception: 7, insight: 6, perception: 6, stealth: 6}
    resistances:
      [cold, fire, bludgeoning unless magical or silvered, piercing unless magical or silvered,
       slashing unless magical or silvered]
    condition-immunities: [charmed]
    features: [magic-resistance]
    attacks:
      claws: {bonus: 7, reach: 5, damage: 2d8+4, type: slashing, tags: [natural], unless-self: [transformed]}
    abilities:
      change-shape: {on-self: true, toggles: [transformed]}
      etherealness: {on-self: true, toggles: [ethereal], reminder: The narrator judges the rest.}
      nightmare-haunting: {uses: 1, ruling: The narrator judges the rest.}
    spells:
      {detect-magic: {by-name: true, mark: 14, cost: {}}, magic-missile: {cost: {}},
       plane-shift: {uses: 2, by-name: true, mark: 14, cost: {}},
       ray-of-enfeeblement: {uses: 2, by-name: true, mark: 14, cost: {}},
       sleep: {uses: 2, by-name: true, mark: 14, cost: {}}}

  nightmare:
    size: large
    hp: 68
    hp-dice: 8d10+24
    defense: 13
    speed: 60
    speeds: {fly: 90}
    cr: 3
    tags: [fiend]
    stats: {str: 18, dex: 15, con: 16, int: 10, wis: 13, cha: 15, pb: 2}
    immunities: [fire]
    attacks:
      hooves:
        bonus: 6
        reach: 5
        damage: 2d8+4
        type: bludgeoning
        extra: [{damage: 2d6, type: fire}]
        tags: [natural]
    abilities:
      illumination: {passive: always, light: 10, dim: 10, lit: true}
      ethereal-stride: {ruling: The narrator judges the rest.}

  pit-fiend:
    size: large
    hp: 300
    hp-dice: 24d10+168
    defense: 19
    speeds: {fly: 60}
    senses: {truesight: 120}
    cr: 20
    tags: [fiend, devil]
    stats: {str: 26, dex: 14, con: 24, int: 22, wis: 18, cha: 24, pb: 6, spell-attack: 13, spell-dc: 21}
    saves: {dex: 8, con: 13, wis: 10}
    resistances:
      [cold, bludgeoning unless magical or silvered, piercing unless magical or silvered,
       slashing unless magical or silvered]
    immunities: [fire, poison]
    condition-immunities: [poisoned]
    features: [magic-resistance]
    attacks:
      bite:
        bonus: 14
        reach: 5
        damage: 4d6+8
        type: piercing
        tags: [natural, magical]
        on hit:
          - save: con
            mark: 21
            on fail: [{inflict: [poisoned, unhealable], each turn: [{damage: 6d6, type: poison}], repeat save: con}]
      claw: {bonus: 14, reach: 10, damage: 2d8+8, type: slashing, tags: [natural, magical]}
      mace:
        bonus: 14
        reach: 10
        damage: 2d6+8
        type: bludgeoning
        extra: [{damage: 6d6, type: fire}]
        tags: [magical]
      tail: {bonus: 14, reach: 10, damage: 3d10+8, type: bludgeoning, tags: [natural, magical]}
    abilities:
      fear-aura:
        passive: on their turn
        area: 20 ft aura
        save: wis
        mark: 21
        only: enemies
        unless-self: [incapacitated]
        on fail: [{inflict: frightened, until: start of target's turn}]
        on success: [{immune for: 24 h}]
      multiattack: {sequence: [bite, claw, mace, tail]}
    spells:
      {detect-magic: {by-name: true, mark: 21, cost: {}}, fireball: {cost: {}}, hold-monster: {uses: 3, cost: {}},
       wall-of-fire: {uses: 3, by-name: true, mark: 21, cost: {}}}

  quasit:
    size: tiny
    hp: 7
    hp-dice: 3d4
    defense: 13
    speed: 40
    senses: {darkvision: 120}
    cr: 1
    tags: [fiend, demon]
    stats: {str: 5, dex: 17, con: 10, int: 7, wis: 10, cha: 10, pb: 2}
    skills: {stealth: 5}
    resistances:
      [cold, fire, lightning, bludgeoning unless magical, piercing unless magical, slashing unless magical]
    immunities: [poison]
    condition-immunities: [poisoned]
    features: [magic-resistance]
    attacks:
      claw:
        bonus: 4
        reach: 5
        damage: 1d4+3
        type: piercing
        tags: [natural]
        on hit:
          - save: con
            mark: 10
            damage: 2d4
            type: poison
            on fail: [{inflict: poisoned, for: 1 min, repeat save: con}]
    abilities:
      scare:
        {range: 20, save: wis, mark: 10, inflicts: [frightened], lasts: 1 min, repeat-save: true, daunting: true,
         uses: 1}
      invisibility: {on-self: true, inflicts: [invisible], ends-on: [attack, scare], concentration: true}
      shapechanger: {ruling: The narrator judges the rest.}

  rakshasa:
    hp: 110
    hp-dice: 13d8+52
    defense: 16
    speed: 40
    senses: {darkvision: 60}
    cr: 13
    tags: [fiend]
    stats: {str: 14, dex: 17, con: 18, int: 13, wis: 16, cha: 20, pb: 5, spell-attack: 10, spell-dc: 18}
    skills: {deception: 10, insight: 8}
    immunities: [bludgeoning unless magical, piercing unless magical, slashing unless magical]
    attacks:
      claw:
        bonus: 7
        reach: 5
        damage: 2d6+2
        type: slashing
        tags: [natural]
        on hit: [{inflict: cursed}]
        reminder: The narrator judges the rest.
    abilities:
      multiattack: {sequence: [claw, claw]}
    spells:
      {detect-thoughts: {by-name: true, mark: 18, cost: {}}, disguise-self: {by-name: true, mark: 18, cost: {}},
       mage-hand: {by-name: true, mark: 18, cost: {}}, minor-illusion: {by-name: true, mark: 18, cost: {}},
       charm-person: {uses: 3, by-name: true, mark: 18, cost: {}},
       detect-magic: {uses: 3, by-name: true, mark: 18, cost: {}}, invisibility: {uses: 3, cost: {}},
       major-image: {uses: 3, by-name: true, mark: 18, cost: {}},
       suggestion: {uses: 3, by-name: true, mark: 18, cost: {}},
       dominate-person: {uses: 1, by-name: true, mark: 18, cost: {}},
       fly: {uses: 1, by-name: true, mark: 18, cost: {}}, plane-shift: {uses: 1, by-name: true, mark: 18, cost: {}},
       true-seeing: {uses: 1, by-name: true, mark: 18, cost: {}}}

  succubus-incubus:
    hp: 66
    hp-dice: 12d8+12
    defense: 15
    speeds: {fly: 60}
    senses: {darkvision: 60}
    cr: 4
    tags: [fiend, shapechanger]
    stats: {str: 8, dex: 17, con: 13, int: 15, wis: 12, cha: 20, pb: 2}
    skills: {deception: 9, insight: 5, perception: 5, persuasion: 9, stealth: 7}
    resistances:
      [cold, fire, lightning, poison, bludgeoning unless magical, piercing unless magical, slashing unless magical]
    attacks:
      claw:
        {bonus: 5, reach: 5, damage: 1d6+3, type: slashing, tags: [natural], ruling: The narrator judges the rest.}
    abilities:
      charm:
        range: 30
        affects: [humanoid]
        save: wis
        mark: 15
        on fail: [{inflict: charmed, for: 1 days}]
        ruling: The narrator judges the rest.
      draining-kiss: {ruling: The narrator judges the rest.}
      etherealness: {on-self: true, toggles: [ethereal]}
      shapechanger: {ruling: The narrator judges the rest.}

  vrock:
    size: large
    hp: 104
    hp-dice: 11d10+44
    defense: 15
    speed: 40
    speeds: {fly: 60}
    senses: {darkvision: 120}
    cr: 6
    tags: [fiend, demon]
    stats: {str: 17, dex: 15, con: 18, int: 8, wis: 13, cha: 8, pb: 3}
    saves: {dex: 5, wis: 4, cha: 2}
    resistances:
      [cold, fire, lightning, bludgeoning unless magical, piercing unless magical, slashing unless magical]
    immunities: [poison]
    condition-immunities: [poisoned]
    features: [magic-resistance]
    attacks:
      beak: {bonus: 6, reach: 5, damage: 2d6+3, type: piercing, tags: [natural]}
      talons: {bonus: 6, reach: 5, damage: 2d10+3, type: slashing, tags: [natural]}
    abilities:
      spores: {recharge: 6, ruling: The narrator judges the rest.}
      stunning-screech:
        area: 20 ft aura
        save: con
        mark: 14
        uses: 1
        on fail: [{inflict: stunned, until: end of own next turn}]
        ruling: The narrator judges the rest.
      multiattack: {sequence: [beak, talons]}
