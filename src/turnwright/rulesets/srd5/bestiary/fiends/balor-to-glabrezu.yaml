# Fiends.

creatures:
  balor:
    size: huge
    hp: 262
    hp-dice: 21d12+126
    defense: 19
    speed: 40
    speeds: {fly: 80}
    senses: {truesight: 120}
    cr: 19
    tags: [fiend, demon]
    stats: {str: 26, dex: 15, con: 22, int: 20, wis: 16, cha: 22, pb: 6}
    saves: {str: 14, con: 12, wis: 9, cha: 12}
    resistances: [cold, lightning, bludgeoning unless magical, piercing unless magical, slashing unless magical]
    immunities: [fire, poison]
    condition-immunities: [poisoned]
    features: [magic-resistance]
    attacks:
      longsword:
        bonus: 14
        reach: 10
        damage: 3d8+8
        type: slashing
        extra: [{damage: 3d8, type: lightning}]
        on-critical: {damage: 3d8, type: slashing, extra: [{damage: 3d8, type: lightning}]}
        tags: [magical]
      whip:
        bonus: 14
        reach: 30
        damage: 2d6+8
        type: slashing
        extra: [{damage: 3d6, type: fire}]
        tags: [magical]
        on hit: [{save: str, mark: 20, on fail: [{pull: 25 ft}]}]
    abilities:
      death-burst:
        {text: It explodes when it dies., passive: on death, area: 30 ft aura, save: dex, mark: 20, damage: 20d6,
         type: fire, half: true}
      fire-aura: {passive: on own turn, area: 5 ft aura, damage: 3d6, type: fire}
      fire-aura-when-hit: {passive: when hit in melee, area: 5 ft aura, damage: 3d6, type: fire}
      teleport: {move: 120, teleport: true, sight: true, tags: [magical]}
      multiattack: {sequence: [longsword, whip]}

  barbed-devil:
    hp: 110
    hp-dice: 13d8+52
    defense: 15
    senses: {darkvision: 120}
    cr: 5
    tags: [fiend, devil]
    stats: {str: 16, dex: 17, con: 18, int: 12, wis: 14, cha: 14, pb: 3}
    saves: {str: 6, con: 7, wis: 5, cha: 5}
    skills: {deception: 5, insight: 5, perception: 8}
    resistances:
      [cold, bludgeoning unless magical or silvered, piercing unless magical or silvered,
       slashing unless magical or silvered]
    immunities: [fire, poison]
    condition-immunities: [poisoned]
    features: [barbed-hide, devils-sight, magic-resistance]
    attacks:
      claw: {bonus: 6, reach: 5, damage: 1d6+3, type: piercing, tags: [natural]}
      tail: {bonus: 6, reach: 5, damage: 2d6+3, type: piercing, tags: [natural]}
      hurl-flame: {bonus: 5, range: 150, tags: [spell], damage: 3d6, type: fire}
    abilities:
      barbed-hide: {passive: always, damage: 1d10, type: piercing}
      multiattack: {sequence: [tail, claw, claw]}
      multiattack-2: {sequence: [hurl-flame, hurl-flame]}

  bearded-devil:
    hp: 52
    hp-dice: 8d8+16
    defense: 13
    senses: {darkvision: 120}
    cr: 3
    tags: [fiend, devil]
    stats: {str: 16, dex: 15, con: 15, int: 9, wis: 11, cha: 11, pb: 2}
    saves: {str: 5, con: 4, wis: 2}
    resistances:
      [cold, bludgeoning unless magical or silvered, piercing unless magical or silvered,
       slashing unless magical or silvered]
    immunities: [fire, poison]
    condition-immunities: [poisoned]
    features: [devils-sight, magic-resistance, steadfast]
    attacks:
      beard:
        bonus: 5
        reach: 5
        damage: 1d8+2
        type: piercing
        tags: [natural]
        on hit: [{save: con, against: poisoned, mark: 12, on fail: [{inflict: [poisoned, unhealable], for: 1 min, repeat save: con}]}]
      glaive:
        bonus: 5
        reach: 10
        damage: 1d10+3
        type: slashing
        check: {stat: wis, skill: medicine, mark: 12}
        on hit:
          - if: target is infernal-wound by item
            then: [{wound for: 1d10}]
            else:
              - if: target is not undead and target is not construct
                save: con
                mark: 12
                on fail: [{wound for: 1d10}]
    abilities:
      multiattack: {sequence: [beard, glaive]}

  bone-devil:
    size: large
    hp: 142
    hp-dice: 15d10+60
    defense: 19
    speed: 40
    speeds: {fly: 40}
    senses: {darkvision: 120}
    cr: 9
    tags: [fiend, devil]
    stats: {str: 18, dex: 16, con: 18, int: 13, wis: 14, cha: 16, pb: 4}
    saves: {int: 5, wis: 6, cha: 7}
    skills: {deception: 7, insight: 6}
    resistances:
      [cold, bludgeoning unless magical or silvered, piercing unless magical or silvered,
       slashing unless magical or silvered]
    immunities: [fire, poison]
    condition-immunities: [poisoned]
    features: [devils-sight, magic-resistance]
    attacks:
      claw: {bonus: 8, reach: 10, damage: 1d8+4, type: slashing, tags: [natural]}
      sting:
        bonus: 8
        reach: 10
        damage: 2d8+4
        type: piercing
        extra: [{damage: 5d6, type: poison}]
        tags: [natural]
        on hit: [{save: con, against: poisoned, mark: 14, on fail: [{inflict: poisoned, for: 1 min, repeat save: con}]}]
    abilities:
      multiattack: {sequence: [claw, claw, sting]}

  chain-devil:
    hp: 85
    hp-dice: 10d8+40
    defense: 16
    senses: {darkvision: 120}
    cr: 8
    tags: [fiend, devil]
    stats: {str: 18, dex: 15, con: 18, int: 11, wis: 12, cha: 14, pb: 3}
    saves: {con: 7, wis: 4, cha: 5}
    resistances:
      [cold, bludgeoning unless magical or silvered, piercing unless magical or silvered,
       slashing unless magical or silvered]
    immunities: [fire, poison]
    condition-immunities: [poisoned]
    features: [devils-sight, magic-resistance, unnerving-mask]
    attacks:
      chain:
        bonus: 8
        reach: 10
        damage: 2d6+4
        type: slashing
        holds: 1
        on hit: [{inflict: [grappled, restrained], escape: 14, each turn: [{damage: 2d6, type: piercing}]}]
    abilities:
      animate-chains:
        tags: [magical]
        uses: 1
        restored-by: short-rest
        ruling: Up to four loose chains within 60 ft come alive (defense 20, 20 hp). Each adds a chain attack to its Multiattack.
      unnerving-mask:
        text: The numbers of its reaction of this name.
        passive: always
        range: 30
        save: wis
        mark: 14
        on fail: [{inflict: frightened, until: end of turn}]
      multiattack: {sequence: [chain, chain]}

  dretch:
    size: small
    hp: 18
    hp-dice: 4d6+4
    defense: 11
    speed: 20
    senses: {darkvision: 60}
    cr: 0.25
    tags: [fiend, demon]
    stats: {str: 11, dex: 11, con: 12, int: 5, wis: 8, cha: 3, pb: 2}
    resistances: [cold, fire, lightning]
    immunities: [poison]
    condition-immunities: [poisoned]
    attacks:
      bite: {bonus: 2, reach: 5, damage: 1d6, type: piercing, tags: [natural]}
      claws: {bonus: 2, reach: 5, damage: 2d4, type: slashing, tags: [natural]}
    abilities:
      fetid-cloud:
        uses: 1
        area: 10 ft aura
        do:
          - zone: fetid-cloud
            only: others
            shape: sphere
            size: 10
            for: 1 min
            modifiers: [{roll: check, if: skill is perception, give: disadvantage}]
            triggers: [{on: turn-start by self, do: [{do: work-without-attack, by: source, target: self, item: cause}]}]
        save: con
        against: poisoned
        mark: 11
        on fail: [{inflict: [poisoned, sickened], until: start of target's turn}]
      multiattack: {sequence: [bite, claws]}
    notes: {fetid-cloud: It does not go round corners.}

  erinyes:
    hp: 153
    hp-dice: 18d8+72
    defense: 18
    speeds: {fly: 60}
    senses: {truesight: 120}
    cr: 12
    tags: [fiend, devil, metal-armor]
    stats: {str: 18, dex: 16, con: 18, int: 14, wis: 14, cha: 18, pb: 4, parry: 4}
    saves: {dex: 7, con: 8, wis: 6, cha: 8}
    resistances:
      [cold, bludgeoning unless magical or silvered, piercing unless magical or silvered,
       slashing unless magical or silvered]
    immunities: [fire, poison]
    condition-immunities: [poisoned]
    features: [magic-resistance, parry]
    attacks:
      longsword:
        bonus: 8
        reach: 5
        damage: 1d8+4
        type: slashing
        extra: [{damage: 3d8, type: poison}]
        tags: [magical]
      longsword-two-handed:
        bonus: 8
        reach: 5
        damage: 1d10+4
        type: slashing
        extra: [{damage: 3d8, type: poison}]
        tags: [magical]
      longbow:
        bonus: 7
        range: 150
        long-range: 600
        damage: 1d8+3
        type: piercing
        extra: [{damage: 3d8, type: poison}]
        tags: [magical]
        on hit: [{save: con, against: poisoned, mark: 14, on fail: [{inflict: poisoned}]}]
    abilities:
      multiattack: {sequence: [longsword, longsword, longsword]}
      multiattack-2: {sequence: [longbow, longbow, longbow]}
      multiattack-3: {sequence: [longsword, longsword, longbow]}
      multiattack-4: {sequence: [longsword, longbow, longbow]}
      multiattack-5: {sequence: [longsword-two-handed, longsword-two-handed, longsword-two-handed]}
      multiattack-6: {sequence: [longsword-two-handed, longsword-two-handed, longbow]}
      multiattack-7: {sequence: [longsword-two-handed, longbow, longbow]}

  glabrezu:
    size: large
    hp: 157
    hp-dice: 15d10+75
    defense: 17
    speed: 40
    senses: {truesight: 120}
    cr: 9
    tags: [fiend, demon]
    stats:
      {str: 20, dex: 15, con: 21, int: 19, wis: 17, cha: 16, pb: 4, spell-attack: 8, caster-level: 9, spell-dc: 16}
    saves: {str: 9, con: 9, wis: 7, cha: 7}
    resistances:
      [cold, fire, lightning, bludgeoning unless magical, piercing unless magical, slashing unless magical]
    immunities: [poison]
    condition-immunities: [poisoned]
    features: [magic-resistance]
    attacks:
      pincer:
        bonus: 9
        reach: 10
        damage: 2d10+5
        type: bludgeoning
        holds: 2
        tags: [natural]
        on hit: [{if: target.size <= medium, inflict: grappled, escape: 15}]
      fist: {bonus: 9, reach: 5, damage: 2d4+2, type: bludgeoning, tags: [natural]}
    abilities:
      multiattack: {sequence: [pincer, pincer, fist, fist]}
      multiattack-2: {sequence: [pincer, pincer, then-a-spell]}
      then-a-spell: {do: [{spells to come: 1}]}
    spells:
      {darkness: {cost: {}}, detect-magic: {cost: {}}, dispel-magic: {cost: {}}, confusion: {uses: 1, cost: {}},
       fly: {uses: 1, cost: {}}, power-word-stun: {uses: 1, cost: {}}}
