# Celestials.

creatures:
  couatl:
    hp: 97
    hp-dice: 13d8+39
    defense: 19
    speeds: {fly: 90}
    senses: {truesight: 120}
    cr: 4
    tags: [celestial]
    stats:
      {str: 16, dex: 20, con: 17, int: 18, wis: 20, cha: 18, pb: 2, spell-attack: 6, caster-level: 4, spell-dc: 14}
    saves: {con: 5, wis: 7, cha: 6}
    resistances: [radiant]
    immunities: [psychic, bludgeoning unless magical, piercing unless magical, slashing unless magical]
    attacks:
      bite:
        bonus: 8
        reach: 5
        damage: 1d6+5
        type: piercing
        tags: [natural, magical]
        on hit:
          - save: con
            against: poisoned
            mark: 13
            on fail: [{inflict: poisoned, for: 24 h}, {inflict: unconscious, for: 24 h, ends on: [shaken]}]
      constrict:
        bonus: 6
        reach: 10
        target-size: medium
        damage: 2d6+3
        type: bludgeoning
        holds: 1
        busy: true
        tags: [natural, magical]
        on hit: [{inflict: [grappled, restrained], escape: 15}]
    abilities:
      change-shape:
        tags: [magical]
        creature:
          {if: beast-or-humanoid-chosen and chosen.cr <= self.cr, default: [commoner],
           say: a beast or humanoid of no higher challenge}
        do: [{change shape: limbs}]
    spells:
      {detect-evil-and-good: {cost: {}}, detect-magic: {cost: {}}, detect-thoughts: {cost: {}},
       bless: {uses: 3, cost: {}}, create-food-and-water: {uses: 3, cost: {}}, cure-wounds: {uses: 3, cost: {}},
       lesser-restoration: {uses: 3, cost: {}}, protection-from-poison: {uses: 3, cost: {}},
       sanctuary: {uses: 3, cost: {}}, shield: {uses: 3, cost: {}}, dream: {uses: 1, cost: {}},
       greater-restoration: {uses: 1, cost: {}}, scrying: {uses: 1, cost: {}}}
    notes: {shielded-mind: "It cannot be scried, and its mind cannot be read."}

  deva:
    hp: 136
    hp-dice: 16d8+64
    defense: 17
    speeds: {fly: 90}
    senses: {darkvision: 120}
    cr: 10
    tags: [celestial]
    stats:
      {str: 18, dex: 18, con: 18, int: 17, wis: 20, cha: 20, pb: 4, spell-attack: 9, caster-level: 10, spell-dc: 17}
    saves: {wis: 9, cha: 9}
    skills: {insight: 9, perception: 9}
    resistances: [radiant, bludgeoning unless magical, piercing unless magical, slashing unless magical]
    condition-immunities: [charmed, exhaustion, frightened]
    features: [magic-resistance]
    attacks:
      mace:
        bonus: 8
        reach: 5
        damage: 1d6+4
        type: bludgeoning
        extra: [{damage: 4d8, type: radiant}]
        tags: [magical]
    abilities:
      healing-touch:
        {range: 5, provided: target and target is not self, heal: 4d8+2, proviso: another creature, cures: [cursed, diseased, poisoned, blinded, deafened], tags: [magical], uses: 3}
      change-shape:
        tags: [magical]
        creature:
          {if: beast-or-humanoid-chosen and chosen.cr <= self.cr, default: [commoner],
           say: a beast or humanoid of no higher challenge}
        do: [{change shape: limbs}]
      multiattack: {sequence: [mace, mace]}
    spells: {detect-evil-and-good: {cost: {}}, commune: {uses: 1, cost: {}}, raise-dead: {uses: 1, cost: {}}}

  pegasus:
    size: large
    hp: 59
    hp-dice: 7d10+21
    defense: 12
    speed: 60
    speeds: {fly: 90}
    cr: 2
    tags: [celestial]
    stats: {str: 18, dex: 15, con: 16, int: 10, wis: 15, cha: 13, pb: 2}
    saves: {dex: 4, wis: 4, cha: 3}
    skills: {perception: 6}
    attacks:
      hooves: {bonus: 6, reach: 5, damage: 2d6+4, type: bludgeoning, tags: [natural]}

  planetar:
    size: large
    hp: 200
    hp-dice: 16d10+112
    defense: 19
    speed: 40
    speeds: {fly: 120}
    senses: {truesight: 120}
    cr: 16
    tags: [celestial]
    stats:
      {str: 24, dex: 20, con: 24, int: 19, wis: 22, cha: 25, pb: 5, spell-attack: 12, caster-level: 16,
       spell-dc: 20}
    saves: {con: 12, wis: 11, cha: 12}
    skills: {perception: 11}
    resistances: [radiant, bludgeoning unless magical, piercing unless magical, slashing unless magical]
    condition-immunities: [charmed, exhaustion, frightened]
    features: [magic-resistance]
    attacks:
      greatsword:
        bonus: 12
        reach: 5
        damage: 4d6+7
        type: slashing
        extra: [{damage: 5d8, type: radiant}]
        tags: [magical]
    abilities:
      healing-touch:
        {range: 5, provided: target and target is not self, heal: 6d8+3, proviso: another creature, cures: [cursed, diseased, poisoned, blinded, deafened], tags: [magical], uses: 4}
      multiattack: {sequence: [greatsword, greatsword]}
    spells:
      {detect-evil-and-good: {cost: {}}, invisibility: {cost: {}, on-self: true},
       blade-barrier: {uses: 3, cost: {}}, dispel-evil-and-good: {uses: 3, cost: {}},
       flame-strike: {uses: 3, cost: {}}, raise-dead: {uses: 3, cost: {}}, commune: {uses: 1, cost: {}},
       control-weather: {uses: 1, cost: {}}, insect-plague: {uses: 1, cost: {}}}
    notes: {divine-awareness: It knows a lie when it hears one.}

  solar:
    size: large
    hp: 243
    hp-dice: 18d10+144
    defense: 21
    speed: 50
    speeds: {fly: 150}
    senses: {truesight: 120}
    cr: 21
    tags: [celestial]
    stats:
      {str: 26, dex: 22, con: 26, int: 25, wis: 25, cha: 30, pb: 7, spell-attack: 17, legendary: 3,
       caster-level: 21, spell-dc: 25}
    saves: {int: 14, wis: 14, cha: 17}
    skills: {perception: 14}
    resistances: [radiant, bludgeoning unless magical, piercing unless magical, slashing unless magical]
    immunities: [necrotic, poison]
    condition-immunities: [charmed, exhaustion, frightened, poisoned]
    features: [magic-resistance]
    attacks:
      greatsword:
        bonus: 15
        reach: 5
        damage: 4d6+8
        type: slashing
        extra: [{damage: 6d8, type: radiant}]
        tags: [magical]
        unless-self: [sword-aloft]
      slaying-longbow:
        bonus: 13
        range: 150
        long-range: 600
        damage: 2d8+6
        type: piercing
        extra: [{damage: 6d8, type: radiant}]
        tags: [magical]
        on hit: [{if: target.hp <= 190, save: con, mark: 15, on fail: [{do: kill-outright}]}]
    abilities:
      command-sword:
        time: bonus
        range: 50
        needs-self: [sword-aloft]
        each target: [{do: strike, item: own-attack("greatsword")}]
      recall-sword: {time: bonus, needs-self: [sword-aloft], do: [{clear: sword-aloft}]}
      flying-sword: {tags: [magical], unless-self: [sword-aloft], do: [{apply: sword-aloft}]}
      healing-touch:
        {range: 5, provided: target and target is not self, heal: 8d8+4, proviso: another creature, cures: [cursed, diseased, poisoned, blinded, deafened], tags: [magical], uses: 4}
      legendary-teleport: {time: legendary, move: 120, teleport: true, sight: true, tags: [magical]}
      searing-burst:
        time: legendary
        area: 10 ft aura
        only: enemies
        save: dex
        mark: 23
        damage: 4d6
        type: fire
        extra: [{damage: 4d6, type: radiant}]
        half: true
        tags: [magical]
        spends: 2
      blinding-gaze:
        time: legendary
        range: 30
        sight: true
        noticed-by: sight
        save: con
        against: blinded
        mark: 15
        spends: 3
        on fail: [{inflict: blinded}]
      multiattack: {sequence: [greatsword, greatsword], unless-self: [sword-aloft]}
    spells:
      {detect-evil-and-good: {cost: {}}, invisibility: {cost: {}, on-self: true},
       blade-barrier: {uses: 3, cost: {}}, dispel-evil-and-good: {uses: 3, cost: {}},
       resurrection: {uses: 3, cost: {}}, commune: {uses: 1, cost: {}}, control-weather: {uses: 1, cost: {}}}
    notes:
      divine-awareness: It knows a lie when it hears one.
      flying-sword: The sword has no square, and strikes within 50 ft of the solar, which must be able to see it.

  unicorn:
    size: large
    hp: 67
    hp-dice: 9d10+18
    defense: 12
    speed: 50
    senses: {darkvision: 60}
    cr: 5
    tags: [celestial]
    stats:
      {str: 18, dex: 14, con: 15, int: 11, wis: 17, cha: 16, pb: 3, spell-attack: 6, legendary: 3, caster-level: 5,
       spell-dc: 14, subtlety: 1}
    immunities: [poison]
    condition-immunities: [charmed, paralyzed, poisoned]
    features: [magic-resistance]
    attacks:
      hooves: {bonus: 7, reach: 5, damage: 2d6+4, type: bludgeoning, tags: [natural, magical]}
      horn:
        bonus: 7
        reach: 5
        damage: 1d8+4
        type: piercing
        tags: [natural, magical]
        run-up: 20
        charge-damage: 2d8
        on charge: [{save: str, against: prone, mark: 15, on fail: [{inflict: prone}]}]
    abilities:
      healing-touch: {range: 5, provided: target and target is not self, heal: 2d8+2, proviso: another creature, cures: [diseased, poisoned], tags: [magical], uses: 3}
      teleport:
        tags: [magical]
        uses: 1
        ruling: It and up to three willing creatures next to it go to a place that it knows, within a mile.
      shimmering-shield:
        time: legendary
        range: 60
        sight: true
        guard: 2
        tags: [magical]
        spends: 2
        each target: [{inflict: guarded, until: end of own next turn}]
      heal-self: {time: legendary, heal: 2d8+2, on-self: true, tags: [magical], spends: 3}
      multiattack: {sequence: [hooves, horn]}
      legendary-hooves: {time: legendary, sequence: [hooves]}
    spells:
      {detect-evil-and-good: {cost: {}}, druidcraft: {}, pass-without-trace: {cost: {}},
       calm-emotions: {uses: 1, cost: {}}, dispel-evil-and-good: {uses: 1, cost: {}}, entangle: {uses: 1, cost: {}}}
