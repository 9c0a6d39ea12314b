# Undead.

creatures:
  ghast:
    hp: 36
    hp-dice: 8d8
    defense: 13
    senses: {darkvision: 60}
    cr: 2
    tags: [undead]
    stats: {str: 16, dex: 17, con: 10, int: 11, wis: 10, cha: 8, pb: 2}
    resistances: [necrotic]
    immunities: [poison]
    condition-immunities: [poisoned, charmed, exhaustion]
    features: [turn-defiance]
    attacks:
      bite: {bonus: 3, reach: 5, damage: 2d8+3, type: piercing, tags: [natural]}
      claws:
        bonus: 5
        reach: 5
        damage: 2d6+3
        type: slashing
        tags: [natural]
        on hit:
          - if: target is not undead
            save: con
            against: paralyzed
            mark: 10
            on fail: [{inflict: paralyzed, for: 1 min, repeat save: con}]
    abilities:
      stench:
        text: One who starts a turn near it saves or is poisoned.
        passive: on their turn
        area: 5 ft aura
        save: con
        against: poisoned
        mark: 10
        on fail: [{inflict: poisoned, until: start of target's turn}]
        on success: [{immune for: 24 h}]

  ghost:
    hp: 45
    hp-dice: 10d8
    defense: 11
    speed: 0
    speeds: {fly: 40}
    senses: {darkvision: 60}
    cr: 4
    tags: [undead, hover, incorporeal]
    stats: {str: 7, dex: 13, con: 10, int: 10, wis: 12, cha: 17, pb: 2}
    resistances:
      [acid, fire, lightning, thunder, bludgeoning unless magical, piercing unless magical, slashing unless magical]
    immunities: [cold, necrotic, poison]
    condition-immunities:
      [charmed, exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained]
    features: [incorporeal-movement]
    attacks:
      withering-touch: {bonus: 5, reach: 5, damage: 4d6+3, type: necrotic, tags: [natural]}
    abilities:
      etherealness: {on-self: true, toggles: [ethereal]}
      horrifying-visage:
        area: 60 ft aura
        noticed-by: sight
        spares: [undead]
        save: wis
        mark: 13
        on fail: [{inflict: frightened, for: 1 min, repeat save: wis, on end: [{immune for: 24 h}]}]
        on fail by 5:
          - say: "{item}, on {target}: It ages by 10 to 40 years, which Greater Restoration undoes within a day."
            to: narrator
        on success: [{immune for: 24 h}]
      leave-the-body: {time: bonus, needs-self: [possessing], do: [{clear: possessing}]}
      possession:
        recharge: 6
        range: 5
        sight: true
        affects: [humanoid]
        save: cha
        mark: 13
        on fail: [{do: possess}]
        on success: [{immune for: 24 h}]
    notes: {ethereal-sight: It sees 60 ft into the other plane.}

  ghoul:
    hp: 22
    hp-dice: 5d8
    defense: 12
    senses: {darkvision: 60}
    cr: 1
    tags: [undead, ghoul]
    stats: {str: 13, dex: 15, con: 10, int: 7, wis: 10, cha: 6, pb: 2}
    immunities: [poison]
    condition-immunities: [poisoned, charmed, exhaustion]
    attacks:
      bite: {bonus: 2, reach: 5, damage: 2d6+2, type: piercing, tags: [natural]}
      claws:
        bonus: 4
        reach: 5
        damage: 2d4+2
        type: slashing
        tags: [natural]
        on hit:
          - if: target is not elf and target is not undead
            save: con
            against: paralyzed
            mark: 10
            on fail: [{inflict: paralyzed, for: 1 min, repeat save: con}]

  lich:
    hp: 135
    hp-dice: 18d8+54
    defense: 17
    senses: {truesight: 120}
    cr: 21
    tags: [undead]
    stats:
      {str: 11, dex: 16, con: 16, int: 20, wis: 14, cha: 16, pb: 7, spell-attack: 12, caster-level: 18,
       legendary: 3, spell-dc: 20}
    saves: {con: 10, int: 12, wis: 9}
    skills: {arcana: 18, history: 12, insight: 9, perception: 9}
    resistances: [cold, lightning, necrotic]
    immunities: [poison, bludgeoning unless magical, piercing unless magical, slashing unless magical]
    condition-immunities: [charmed, exhaustion, frightened, paralyzed, poisoned]
    resources:
      {legendary-resistance: 3, slot-1: 4, slot-2: 3, slot-3: 3, slot-4: 3, slot-5: 3, slot-6: 1, slot-7: 1,
       slot-8: 1, slot-9: 1}
    features: [legendary-resistance, turn-resistance, legendary-cantrip]
    attacks:
      paralyzing-touch:
        bonus: 12
        reach: 5
        tags: [spell]
        damage: 3d6
        type: cold
        on hit: [{save: con, against: paralyzed, mark: 18, on fail: [{inflict: paralyzed, for: 1 min, repeat save: con}]}]
    abilities:
      frightening-gaze:
        time: legendary
        range: 10
        sight: true
        save: wis
        mark: 18
        tags: [magical]
        spends: 2
        on fail: [{inflict: frightened, for: 1 min, repeat save: wis, on end: [{immune for: 24 h}]}]
        on success: [{immune for: 24 h}]
      disrupt-life:
        {time: legendary, area: 20 ft aura, spares: [undead, construct], save: con, mark: 18, damage: 6d6,
         type: necrotic, half: true, tags: [magical], spends: 3}
      legendary-paralyzing-touch: {time: legendary, sequence: [paralyzing-touch], spends: 2}
    spells:
      [mage-hand, prestidigitation, ray-of-frost, detect-magic, magic-missile, shield, thunderwave, acid-arrow,
       detect-thoughts, invisibility, mirror-image, animate-dead, counterspell, dispel-magic, fireball, blight,
       dimension-door, cloudkill, scrying, disintegrate, globe-of-invulnerability, finger-of-death, plane-shift,
       dominate-monster, power-word-stun, power-word-kill]
    notes: {rejuvenation: It comes back some days after it is destroyed.}

  minotaur-skeleton:
    size: large
    hp: 67
    hp-dice: 9d10+18
    defense: 12
    speed: 40
    senses: {darkvision: 60}
    cr: 2
    tags: [undead]
    stats: {str: 18, dex: 11, con: 15, int: 6, wis: 8, cha: 5, pb: 2}
    vulnerabilities: [bludgeoning]
    immunities: [poison]
    condition-immunities: [exhaustion, poisoned]
    attacks:
      greataxe: {bonus: 6, reach: 5, damage: 2d12+4, type: slashing}
      gore:
        bonus: 6
        reach: 5
        damage: 2d8+4
        type: piercing
        tags: [natural]
        run-up: 10
        charge-damage: 2d8
        on charge: [{save: str, mark: 14, on fail: [{push: 10 ft}, {inflict: prone}]}]

  mummy:
    hp: 58
    hp-dice: 9d8+18
    defense: 11
    speed: 20
    senses: {darkvision: 60}
    cr: 3
    tags: [undead]
    stats: {str: 16, dex: 8, con: 15, int: 6, wis: 10, cha: 12, pb: 2}
    saves: {wis: 2}
    resistances: [bludgeoning unless magical, piercing unless magical, slashing unless magical]
    vulnerabilities: [fire]
    immunities: [necrotic, poison]
    condition-immunities: [charmed, exhaustion, frightened, paralyzed, poisoned]
    attacks:
      rotting-fist:
        bonus: 5
        reach: 5
        damage: 2d6+3
        type: bludgeoning
        extra: [{damage: 3d6, type: necrotic}]
        tags: [natural]
        on hit:
          - save: con
            mark: 12
            on fail: [{inflict: [cursed, unhealable]}, {each day: [{throw: 3d6}, {wither: amount}]}]
    abilities:
      dreadful-glare:
        tags: [magical]
        range: 60
        sight: true
        noticed-by: sight
        save: wis
        mark: 11
        on fail: [{inflict: frightened, until: end of own next turn}]
        on fail by 5: [{inflict: paralyzed, until: end of own next turn}]
        on success: [{do: inure-to-all-alike}]
      multiattack: {sequence: [dreadful-glare, rotting-fist]}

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
        on hit:
          - save: con
            mark: 16
            on fail: [{inflict: [cursed, unhealable]}, {each day: [{throw: 3d6}, {wither: amount}]}]
    abilities:
      dreadful-glare:
        tags: [magical]
        range: 60
        sight: true
        noticed-by: sight
        save: wis
        mark: 16
        on fail: [{inflict: frightened, until: end of own next turn}]
        on fail by 5: [{inflict: paralyzed, until: end of own next turn}]
        on success: [{do: inure-to-all-alike}]
      blinding-dust:
        time: legendary
        area: 5 ft aura
        save: con
        against: blinded
        mark: 16
        tags: [magical]
        on fail: [{inflict: blinded, until: end of target's next turn}]
      blasphemous-word:
        time: legendary
        area: 10 ft aura
        noticed-by: hearing
        spares: [undead]
        save: con
        against: stunned
        mark: 16
        tags: [magical]
        spends: 2
        on fail: [{inflict: stunned, until: end of own next turn}]
      channel-negative-energy:
        time: legendary
        area: 60 ft aura
        tags: [magical]
        spends: 2
        # No wall stops it.
        do:
          - for each: creature where it is not self and it is not dead and (it within 60 ft of self or not mapped)
            do: [{inflict: unhealable, until: end of own next turn}]
      whirlwind-of-sand: {time: legendary, tags: [magical], spends: 2, move: 60, unprovoking: true}
      multiattack: {sequence: [dreadful-glare, rotting-fist]}
      legendary-attack: {time: legendary, sequence: [rotting-fist]}
      legendary-dreadful-glare: {time: legendary, sequence: [dreadful-glare]}
    spells:
      [sacred-flame, thaumaturgy, command, guiding-bolt, shield-of-faith, hold-person, silence, spiritual-weapon,
       animate-dead, dispel-magic, divination, guardian-of-faith, contagion, insect-plague, harm]
    notes: {rejuvenation: It comes back some days after it is destroyed.}
