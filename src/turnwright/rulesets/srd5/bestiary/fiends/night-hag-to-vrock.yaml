# Fiends.

creatures:
  night-hag:
    hp: 112
    hp-dice: 15d8+45
    defense: 17
    senses: {darkvision: 120}
    cr: 5
    tags: [fiend]
    stats:
      {str: 18, dex: 15, con: 16, int: 16, wis: 14, cha: 16, pb: 3, spell-attack: 6, caster-level: 5, spell-dc: 14}
    skills: {deception: 7, insight: 6, perception: 6, stealth: 6}
    resistances:
      [cold, fire, bludgeoning unless magical or silvered, piercing unless magical or silvered,
       slashing unless magical or silvered]
    condition-immunities: [charmed]
    features: [magic-resistance]
    attacks:
      claws: {bonus: 7, reach: 5, damage: 2d8+4, type: slashing, tags: [natural], unless-self: [transformed]}
    abilities:
      change-shape: {on-self: true, toggles: [transformed], tags: [magical]}
      etherealness:
        {on-self: true, toggles: [ethereal], tags: [magical], reminder: She needs her heartstone for this.}
      nightmare-haunting:
        tags: [magical]
        uses: 1
        range: 5
        needs-self: [ethereal]
        provided: target is not self and target is humanoid and target is not warded-from-evil
        proviso: a humanoid that is not warded from evil
        # Its own steps, since it reaches out of the Ethereal Plane.
        do:
          - ask: Does {target} sleep through an hour of haunting?
          - {if: success, then: [{apply: sleepless, to: target, for: 9 h}, {throw: 1d10}, {wither: amount}]}
    spells:
      {detect-magic: {cost: {}}, magic-missile: {cost: {}}, plane-shift: {uses: 2, cost: {}, on-self: true},
       ray-of-enfeeblement: {uses: 2, cost: {}}, sleep: {uses: 2, cost: {}}}
    notes: {night-hag-items: She carries a heartstone and a soul bag.}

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
    features: [confer-fire-resistance]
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
      ethereal-stride:
        tags: [magical]
        range: 5
        targets: 3
        do:
          - {for each: target where it is ally of self, do: [{do: cross-the-border, by: target}]}
          - {do: cross-the-border}

  pit-fiend:
    size: large
    hp: 300
    hp-dice: 24d10+168
    defense: 19
    speeds: {fly: 60}
    senses: {truesight: 120}
    cr: 20
    tags: [fiend, devil]
    stats:
      {str: 26, dex: 14, con: 24, int: 22, wis: 18, cha: 24, pb: 6, spell-attack: 13, caster-level: 20,
       spell-dc: 21}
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
            against: poisoned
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
        text: An enemy that starts a turn near it saves or is frightened.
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
      {detect-magic: {cost: {}}, fireball: {cost: {}}, hold-monster: {uses: 3, cost: {}},
       wall-of-fire: {uses: 3, cost: {}}}

  quasit:
    size: tiny
    hp: 7
    hp-dice: 3d4
    defense: 13
    speed: 40
    senses: {darkvision: 120}
    cr: 1
    tags: [fiend, demon, shapechanger]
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
      invisibility:
        {on-self: true, inflicts: [invisible], ends-on: [attack, scare], concentration: true, tags: [magical]}
      shapechanger:
        choices: [bat, centipede, toad, own]
        do:
          - choose: Which shape?
            options:
              bat: [{small shape: bat}]
              centipede: [{small shape: centipede}]
              toad: [{small shape: toad}]
              own: [{small shape: own}]

  rakshasa:
    hp: 110
    hp-dice: 13d8+52
    defense: 16
    speed: 40
    senses: {darkvision: 60}
    cr: 13
    tags: [fiend]
    stats:
      {str: 14, dex: 17, con: 18, int: 13, wis: 16, cha: 20, pb: 5, ignores-spells-to: 6, spell-attack: 10,
       caster-level: 13, spell-dc: 18}
    skills: {deception: 10, insight: 8}
    immunities: [bludgeoning unless magical, piercing unless magical, slashing unless magical]
    features: [limited-magic-immunity, magic-resistance]
    attacks:
      claw:
        bonus: 7
        reach: 5
        damage: 2d6+2
        type: slashing
        tags: [natural]
        on hit: [{inflict: [cursed, sleepless]}]
    abilities:
      multiattack: {sequence: [claw, claw]}
    spells:
      {detect-thoughts: {cost: {}}, disguise-self: {cost: {}}, mage-hand: {}, minor-illusion: {},
       charm-person: {uses: 3, cost: {}}, detect-magic: {uses: 3, cost: {}}, invisibility: {uses: 3, cost: {}},
       major-image: {uses: 3, cost: {}}, suggestion: {uses: 3, cost: {}}, dominate-person: {uses: 1, cost: {}},
       fly: {uses: 1, cost: {}}, plane-shift: {uses: 1, cost: {}}, true-seeing: {uses: 1, cost: {}}}
    notes: {vulnerabilities: Piercing damage is doubled from a magic weapon in the hands of a good creature.}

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
      claw: {bonus: 5, reach: 5, damage: 1d6+3, type: slashing, tags: [natural], unless-self: [transformed]}
    abilities:
      charm:
        tags: [magical, charmed]
        range: 30
        sight: true
        affects: [humanoid]
        save: wis
        mark: 15
        on fail: [{beguile: [charmed, obedient], for: 24 h, repeat save: wis, alone: true, afterwards: [{immune for: 24 h}]}]
        on success: [{immune for: 24 h}]
      draining-kiss:
        tags: [magical]
        range: 5
        needs-target: [charmed]
        save: con
        mark: 15
        damage: 5d10+5
        type: psychic
        half: true
        drain: true
        on success: [{do: drain-the-amount}]
      etherealness: {on-self: true, toggles: [ethereal], tags: [magical]}
      shapechanger: {on-self: true, toggles: [transformed, wingless]}
    notes: {telepathic-bond: "It speaks in thought with one that it has charmed, at any distance."}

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
      spores:
        recharge: 6
        area: 15 ft aura
        save: con
        against: poisoned
        mark: 14
        on fail:
          - {inflict: poisoned, repeat save: con, each turn: [{damage: 1d10, type: poison}]}
          - {apply: spore-ridden, to: target, cause: item, if: target is poisoned by item}
      stunning-screech:
        area: 20 ft aura
        noticed-by: hearing
        spares: [demon]
        save: con
        against: stunned
        mark: 14
        uses: 1
        on fail: [{inflict: stunned, until: end of own next turn}]
      multiattack: {sequence: [beak, talons]}
    notes: {spores: It does not go round corners.}
