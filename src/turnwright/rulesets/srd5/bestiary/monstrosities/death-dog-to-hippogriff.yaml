# Monstrosities.

creatures:
  death-dog:
    hp: 39
    hp-dice: 6d8+12
    defense: 12
    speed: 40
    senses: {darkvision: 120}
    cr: 1
    tags: [monstrosity]
    stats: {str: 15, dex: 14, con: 14, int: 3, wis: 13, cha: 6, pb: 2}
    skills: {perception: 5, stealth: 4}
    features: [many-headed, keen-smell]
    attacks:
      bite:
        bonus: 4
        reach: 5
        damage: 1d6+2
        type: piercing
        tags: [natural]
        on hit:
          - save: con
            against: diseased
            mark: 12
            on fail:
              - {inflict: [poisoned, diseased]}
              - {each day: [{save: con, mark: 12, on fail: [{throw: 1d10}, {wither: amount, until cured: true}]}]}
    abilities:
      multiattack: {sequence: [bite, bite]}

  doppelganger:
    hp: 52
    hp-dice: 8d8+16
    defense: 14
    senses: {darkvision: 60}
    cr: 3
    tags: [monstrosity, shapechanger]
    stats: {str: 11, dex: 18, con: 14, int: 11, wis: 12, cha: 14, pb: 2}
    skills: {deception: 6, insight: 3}
    condition-immunities: [charmed]
    features: [ambusher, surprise-attack]
    attacks:
      slam: {bonus: 6, reach: 5, damage: 1d6+4, type: bludgeoning, tags: [natural]}
    abilities:
      surprise-attack: {passive: always, damage: 3d6}
      read-thoughts:
        range: 60
        concentration: true
        tags: [magical]
        ruling: It learns the surface thoughts of the target, and has the edge in talk with it.
      shapechanger: {on-self: true, toggles: [transformed]}
      multiattack: {sequence: [slam, slam]}

  drider:
    size: large
    hp: 123
    hp-dice: 13d10+52
    defense: 19
    speeds: {climb: 30}
    senses: {darkvision: 120}
    cr: 6
    tags: [monstrosity]
    stats:
      {str: 16, dex: 16, con: 18, int: 13, wis: 14, cha: 12, pb: 3, spell-attack: 5, caster-level: 6, spell-dc: 13}
    skills: {perception: 5, stealth: 9}
    features: [fey-ancestry, sunlight-sensitivity, web-walker]
    attacks:
      bite: {bonus: 6, reach: 5, damage: 1d4, type: piercing, extra: [{damage: 2d8, type: poison}], tags: [natural]}
      longsword: {bonus: 6, reach: 5, damage: 1d8+3, type: slashing}
      longsword-two-handed: {bonus: 6, reach: 5, damage: 1d10+3, type: slashing}
      longbow:
        bonus: 6
        range: 150
        long-range: 600
        damage: 1d8+3
        type: piercing
        extra: [{damage: 1d8, type: poison}]
    abilities:
      multiattack: {sequence: [longsword, longsword, longsword]}
      multiattack-2: {sequence: [longbow, longbow, longbow]}
      multiattack-3: {sequence: [bite, longsword, longsword]}
      multiattack-4: {sequence: [bite, longbow, longbow]}
      multiattack-5: {sequence: [longsword-two-handed, longsword-two-handed, longsword-two-handed]}
      multiattack-6: {sequence: [bite, longsword-two-handed, longsword-two-handed]}
    spells: {dancing-lights: {}, darkness: {uses: 1, cost: {}}, faerie-fire: {uses: 1, cost: {}}}

  ettercap:
    hp: 44
    hp-dice: 8d8+8
    defense: 13
    speeds: {climb: 30}
    senses: {darkvision: 60}
    cr: 2
    tags: [monstrosity]
    stats: {str: 14, dex: 15, con: 13, int: 7, wis: 12, cha: 8, pb: 2}
    skills: {perception: 3, stealth: 4, survival: 3}
    features: [web-walker]
    attacks:
      bite:
        bonus: 4
        reach: 5
        damage: 1d8+2
        type: piercing
        extra: [{damage: 1d8, type: poison}]
        tags: [natural]
        on hit: [{save: con, against: poisoned, mark: 11, on fail: [{inflict: poisoned, for: 1 min, repeat save: con}]}]
      claws: {bonus: 4, reach: 5, damage: 2d4+2, type: slashing, tags: [natural]}
      web:
        bonus: 4
        range: 30
        long-range: 60
        target-size: large
        tags: [natural]
        recharge: 5
        on hit: [{inflict: restrained, escape: 11}]
        reminder: "The web can be cut away: defense 10, 5 hp, vulnerable to fire, and proof against bludgeoning."
    abilities:
      multiattack: {sequence: [bite, claws]}
    notes: {web-sense: It knows where all are that touch its web.}

  gorgon:
    size: large
    hp: 114
    hp-dice: 12d10+48
    defense: 19
    speed: 40
    senses: {darkvision: 60}
    cr: 5
    tags: [monstrosity]
    stats: {str: 20, dex: 11, con: 18, int: 2, wis: 12, cha: 7, pb: 3}
    skills: {perception: 4}
    condition-immunities: [petrified]
    attacks:
      gore:
        bonus: 8
        reach: 5
        damage: 2d12+5
        type: piercing
        tags: [natural]
        run-up: 20
        on charge: [{save: str, against: prone, mark: 16, on fail: [{inflict: prone}]}, {do: follow-through}]
      hooves: {bonus: 8, reach: 5, damage: 2d10+5, type: bludgeoning, tags: [natural]}
    abilities:
      petrifying-breath:
        area: 30 ft cone
        save: con
        against: petrified
        mark: 13
        recharge: 5
        on fail:
          - inflict: restrained
            repeat save: con
            from next turn: true
            on fail: [{clear: restrained, from: target, cause: item}, {inflict: petrified}]
      bonus-hooves: {time: bonus, sequence: [hooves], needs-self: [following-through], needs-target: [prone]}

  grick:
    hp: 27
    hp-dice: 6d8
    defense: 14
    speeds: {climb: 30}
    senses: {darkvision: 60}
    cr: 2
    tags: [monstrosity]
    stats: {str: 14, dex: 14, con: 11, int: 3, wis: 14, cha: 5, pb: 2}
    resistances: [bludgeoning unless magical, piercing unless magical, slashing unless magical]
    attacks:
      tentacles: {bonus: 4, reach: 5, damage: 2d6+2, type: slashing, tags: [natural]}
      beak: {bonus: 4, reach: 5, damage: 1d6+2, type: piercing, tags: [natural]}
    abilities:
      multiattack: {sequence: [tentacles, beak], chained: true}
    notes: {stone-camouflage: It hides with advantage among rocks.}

  griffon:
    size: large
    hp: 59
    hp-dice: 7d10+21
    defense: 12
    speeds: {fly: 80}
    senses: {darkvision: 60}
    cr: 2
    tags: [monstrosity]
    stats: {str: 18, dex: 15, con: 16, int: 2, wis: 13, cha: 8, pb: 2}
    skills: {perception: 5}
    features: [keen-sight]
    attacks:
      beak: {bonus: 6, reach: 5, damage: 1d8+4, type: piercing, tags: [natural]}
      claws: {bonus: 6, reach: 5, damage: 2d6+4, type: slashing, tags: [natural]}
    abilities:
      multiattack: {sequence: [beak, claws]}

  guardian-naga:
    size: large
    hp: 127
    hp-dice: 15d10+45
    defense: 18
    speed: 40
    senses: {darkvision: 60}
    cr: 10
    tags: [monstrosity]
    stats:
      {str: 19, dex: 18, con: 16, int: 16, wis: 19, cha: 18, pb: 4, spell-attack: 8, caster-level: 11, spell-dc: 16}
    saves: {dex: 8, con: 7, int: 7, wis: 8, cha: 8}
    immunities: [poison]
    condition-immunities: [charmed, poisoned]
    resources: {slot-1: 4, slot-2: 3, slot-3: 3, slot-4: 3, slot-5: 2, slot-6: 1}
    attacks:
      bite:
        bonus: 8
        reach: 10
        damage: 1d8+4
        type: piercing
        tags: [natural]
        on hit: [{save: con, mark: 15, damage: 10d8, type: poison, half: true}]
      spit-poison:
        bonus: 8
        range: 15
        long-range: 30
        tags: [natural]
        on hit: [{save: con, mark: 15, damage: 10d8, type: poison, half: true}]
    spells:
      [mending, sacred-flame, thaumaturgy, command, cure-wounds, shield-of-faith, calm-emotions, hold-person,
       bestow-curse, clairvoyance, banishment, freedom-of-movement, flame-strike, geas, true-seeing]
    notes: {rejuvenation: It comes back some days after it is destroyed.}

  gynosphinx:
    size: large
    hp: 136
    hp-dice: 16d10+48
    defense: 17
    speed: 40
    speeds: {fly: 60}
    senses: {truesight: 120}
    cr: 11
    tags: [monstrosity]
    stats:
      {str: 18, dex: 15, con: 16, int: 18, wis: 18, cha: 18, pb: 4, spell-attack: 8, caster-level: 9, legendary: 3,
       spell-dc: 16}
    skills: {arcana: 12, history: 12, perception: 8, religion: 8}
    resistances: [bludgeoning unless magical, piercing unless magical, slashing unless magical]
    immunities: [psychic]
    condition-immunities: [charmed, frightened]
    resources: {slot-1: 4, slot-2: 3, slot-3: 3, slot-4: 3, slot-5: 1}
    features: [legendary-spell]
    attacks:
      claw: {bonus: 9, reach: 5, damage: 2d8+4, type: slashing, tags: [natural, magical]}
    abilities:
      legendary-teleport: {time: legendary, move: 120, teleport: true, sight: true, tags: [magical], spends: 2}
      multiattack: {sequence: [claw, claw]}
      claw-attack: {time: legendary, sequence: [claw]}
    spells:
      [mage-hand, minor-illusion, prestidigitation, detect-magic, identify, shield, darkness, locate-object,
       suggestion, dispel-magic, remove-curse, tongues, banishment, greater-invisibility, legend-lore]
    notes: {inscrutable: Its mind cannot be read or divined.}

  harpy:
    hp: 38
    hp-dice: 7d8+7
    defense: 11
    speed: 20
    speeds: {fly: 40}
    cr: 1
    tags: [monstrosity]
    stats: {str: 12, dex: 13, con: 12, int: 7, wis: 10, cha: 13, pb: 2}
    attacks:
      claws: {bonus: 3, reach: 5, damage: 2d4+1, type: slashing, tags: [natural]}
      club: {bonus: 3, reach: 5, damage: 1d4+1, type: bludgeoning}
    abilities:
      keep-singing: {time: bonus, needs-self: [singing], do: [{apply: singing, until: end of own next turn}]}
      luring-song:
        tags: [magical]
        area: 300 ft aura
        affects: [humanoid, giant]
        noticed-by: hearing
        do:
          - {apply: singing, until: end of own next turn}
          - all save: wis
            mark: 11
            on fail:
              - if: not immune(target, charmed) and target is not charmed
                inflict: [charmed, incapacitated, lured]
                repeat save: wis
                ends when: source is not singing
                each turn: [{do: come-to-the-singer}]
                on success: [{immune for: 24 h}]
            on success: [{immune for: 24 h}]
        save: wis
        mark: 11
      multiattack: {sequence: [claws, club]}

  hippogriff:
    size: large
    hp: 19
    hp-dice: 3d10+3
    defense: 11
    speed: 40
    speeds: {fly: 60}
    cr: 1
    tags: [monstrosity]
    stats: {str: 17, dex: 13, con: 13, int: 2, wis: 12, cha: 8, pb: 2}
    skills: {perception: 5}
    features: [keen-sight]
    attacks:
      beak: {bonus: 5, reach: 5, damage: 1d10+3, type: piercing, tags: [natural]}
      claws: {bonus: 5, reach: 5, damage: 2d6+3, type: slashing, tags: [natural]}
    abilities:
      multiattack: {sequence: [beak, claws]}
