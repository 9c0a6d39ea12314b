# Undead.

creatures:
  mummy-lord:
    hp: 97
    hp-dice: 13d8+39
    defense: 17
    speed: 20
    senses: {darkvision: 60}
    cr: 15
    tags: [undead]
    stats:
      {str: 18, dex: 10, con: 17, int: 11, wis: 18, cha: 16, pb: 5, spell-attack: 9, caster-level: 10, legendary: 3,
       spell-dc: 17}
    saves: {con: 8, int: 5, wis: 9, cha: 8}
    skills: {history: 5, religion: 5}
    vulnerabilities: [fire]
    immunities: [necrotic, poison, bludgeoning unless magical, piercing unless magical, slashing unless magical]
    condition-immunities: [charmed, exhaustion, frightened, paralyzed, poisoned]
    resources: {slot-1: 4, slot-2: 3, slot-3: 3, slot-4: 3, slot-5: 2, slot-6: 1}
    features: [magic-resistance]
    attacks:
      rotting-fist:
        bonus: 9
        reach: 5
        damage: 3d6+4
        type: bludgeoning
        extra: [{damage: 6d6, type: necrotic}]
        tags: [natural]
        on hit: [{save: con, mark: 16, on fail: [{inflict: [cursed, unhealable]}]}]
    abilities:
      dreadful-glare:
        range: 60
        save: wis
        mark: 16
        on fail: [{inflict: frightened, until: end of own next turn}]
        on fail by 5: [{inflict: paralyzed, until: end of own next turn}]
        on success: [{immune for: 24 h}]
      blinding-dust:
        time: legendary
        area: 5 ft aura
        save: con
        mark: 16
        on fail: [{inflict: blinded, until: end of target's next turn}]
      blasphemous-word:
        time: legendary
        area: 10 ft aura
        spares: [undead]
        save: con
        mark: 16
        spends: 2
        on fail: [{inflict: stunned, until: end of own next turn}]
      channel-negative-energy:
        time: legendary
        area: 60 ft aura
        spends: 2
        each target: [{inflict: unhealable, until: end of own next turn}]
      whirlwind-of-sand: {time: legendary, spends: 2, ruling: The narrator judges the rest.}
      multiattack: {sequence: [dreadful-glare, rotting-fist]}
      legendary-attack: {time: legendary, sequence: [rotting-fist]}
      legendary-attack-2: {time: legendary, sequence: [dreadful-glare]}
    spells:
      {sacred-flame: {cost: {}}, thaumaturgy: {by-name: true, mark: 17, cost: {}},
       command: {level: 1, cost: {slot-1: 1}, by-name: true, mark: 17}, guiding-bolt: {}, shield-of-faith: {},
       hold-person: {}, silence: {level: 2, cost: {slot-2: 1}, by-name: true, mark: 17},
       spiritual-weapon: {level: 2, cost: {slot-2: 1}, by-name: true, mark: 17},
       animate-dead: {level: 3, cost: {slot-3: 1}, by-name: true, mark: 17},
       dispel-magic: {level: 3, cost: {slot-3: 1}, by-name: true, mark: 17},
       divination: {level: 4, cost: {slot-4: 1}, by-name: true, mark: 17},
       guardian-of-faith: {level: 4, cost: {slot-4: 1}, by-name: true, mark: 17},
       contagion: {level: 5, cost: {slot-5: 1}, by-name: true, mark: 17},
       insect-plague: {level: 5, cost: {slot-5: 1}, by-name: true, mark: 17},
       harm: {level: 6, cost: {slot-6: 1}, by-name: true, mark: 17}}

  ogre-zombie:
    size: large
    hp: 85
    hp-dice: 9d10+36
    defense: 8
    senses: {darkvision: 60}
    cr: 2
    tags: [undead]
    stats: {str: 19, dex: 6, con: 18, int: 3, wis: 6, cha: 5, pb: 2}
    saves: {wis: 0}
    immunities: [poison]
    condition-immunities: [poisoned]
    features: [undead-fortitude]
    attacks:
      morningstar: {bonus: 6, reach: 5, damage: 2d8+4, type: bludgeoning}

  shadow:
    hp: 16
    hp-dice: 3d8+3
    defense: 12
    speed: 40
    senses: {darkvision: 60}
    cr: 0.5
    tags: [undead]
    stats: {str: 6, dex: 14, con: 13, int: 6, wis: 10, cha: 8, pb: 2}
    skills: {stealth: 4}
    resistances:
      [acid, cold, fire, lightning, thunder, bludgeoning unless magical, piercing unless magical,
       slashing unless magical]
    vulnerabilities: [radiant]
    immunities: [necrotic, poison]
    condition-immunities: [exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained]
    attacks:
      strength-drain:
        {bonus: 4, reach: 5, damage: 2d6+2, type: necrotic, saps: 1d4, tags: [natural],
         reminder: The narrator judges the rest.}
    abilities:
      shadow-stealth: {time: bonus, ruling: The narrator judges the rest.}

  skeleton:
    hp: 13
    hp-dice: 2d8+4
    defense: 13
    senses: {darkvision: 60}
    cr: 0.25
    tags: [undead]
    stats: {str: 10, dex: 14, con: 15, int: 6, wis: 8, cha: 5, pb: 2}
    vulnerabilities: [bludgeoning]
    immunities: [poison]
    condition-immunities: [poisoned, exhaustion]
    attacks:
      shortsword: {bonus: 4, reach: 5, damage: 1d6+2, type: piercing}
      shortbow: {bonus: 4, range: 80, long-range: 320, damage: 1d6+2, type: piercing}

  specter:
    hp: 22
    hp-dice: 5d8
    defense: 12
    speed: 0
    speeds: {fly: 50}
    senses: {darkvision: 60}
    cr: 1
    tags: [undead, hover]
    stats: {str: 1, dex: 14, con: 11, int: 10, wis: 10, cha: 11, pb: 2}
    resistances:
      [acid, cold, fire, lightning, thunder, bludgeoning unless magical, piercing unless magical,
       slashing unless magical]
    immunities: [necrotic, poison]
    condition-immunities:
      [charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    attacks:
      life-drain:
        {bonus: 4, reach: 5, tags: [spell], damage: 3d6, type: necrotic, then: {save: con, mark: 10, drain: true}}

  vampire-vampire:
    hp: 144
    hp-dice: 17d8+68
    defense: 16
    senses: {darkvision: 120}
    cr: 13
    tags: [undead, shapechanger]
    stats: {str: 18, dex: 18, con: 18, int: 17, wis: 15, cha: 18, pb: 5, regeneration: 20, legendary: 3}
    saves: {dex: 9, wis: 7, cha: 9}
    skills: {perception: 7, stealth: 9}
    resistances: [necrotic, bludgeoning unless magical, piercing unless magical, slashing unless magical]
    resources: {legendary-resistance: 3}
    features: [legendary-resistance, regeneration]
    attacks:
      unarmed-strike: {bonus: 9, reach: 5, damage: 1d8+4, type: bludgeoning, tags: [natural]}
      unarmed-strike-grapple: {bonus: 9, reach: 5, tags: [natural], on hit: [{inflict: grappled, escape: 18}]}
      bite:
        bonus: 9
        reach: 5
        needs-target: [grappled, incapacitated, restrained]
        damage: 1d6+4
        type: piercing
        extra: [{damage: 3d6, type: necrotic}]
        drain-type: necrotic
        drain: true
        leech: true
        tags: [natural]
        reminder: The narrator judges the rest.
    abilities:
      regeneration: {passive: always, stops-regeneration: [radiant]}
      charm:
        range: 30
        affects: [humanoid]
        save: wis
        mark: 17
        on fail: [{inflict: charmed}]
        ruling: The narrator judges the rest.
      children-of-the-night: {uses: 1, ruling: The narrator judges the rest.}
      legendary-move: {time: legendary, move: 30, unprovoking: true}
      multiattack: {sequence: [unarmed-strike, unarmed-strike]}
      multiattack-2: {sequence: [unarmed-strike, bite]}
      multiattack-3: {sequence: [unarmed-strike-grapple, unarmed-strike-grapple]}
      multiattack-4: {sequence: [unarmed-strike-grapple, bite]}
      legendary-unarmed-strike: {time: legendary, sequence: [unarmed-strike]}
      legendary-unarmed-strike-2: {time: legendary, sequence: [unarmed-strike-grapple]}
      legendary-bite: {time: legendary, sequence: [bite], spends: 2}
