# Undead.

creatures:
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
    tags: [undead, amorphous]
    stats: {str: 6, dex: 14, con: 13, int: 6, wis: 10, cha: 8, pb: 2, shadow-stealth: 6}
    skills: {stealth: 4}
    resistances:
      [acid, cold, fire, lightning, thunder, bludgeoning unless magical, piercing unless magical,
       slashing unless magical]
    vulnerabilities: [radiant]
    immunities: [necrotic, poison]
    condition-immunities: [exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained]
    features: [shadow-stealth, sunlight-weakness]
    attacks:
      strength-drain:
        bonus: 4
        reach: 5
        damage: 2d6+2
        type: necrotic
        saps: 1d4
        tags: [natural]
        reminder: A humanoid that is not evil and dies of this rises as a shadow in 1d4 hours.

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
    tags: [undead, hover, incorporeal, specter]
    stats: {str: 1, dex: 14, con: 11, int: 10, wis: 10, cha: 11, pb: 2}
    resistances:
      [acid, cold, fire, lightning, thunder, bludgeoning unless magical, piercing unless magical,
       slashing unless magical]
    immunities: [necrotic, poison]
    condition-immunities:
      [charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    features: [incorporeal-movement, sunlight-sensitivity]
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
    stats:
      {str: 18, dex: 18, con: 18, int: 17, wis: 15, cha: 18, pb: 5, regeneration: 20, vampire-burn: 20,
       legendary: 3}
    saves: {dex: 9, wis: 7, cha: 9}
    skills: {perception: 7, stealth: 9}
    resistances: [necrotic, bludgeoning unless magical, piercing unless magical, slashing unless magical]
    resources: {legendary-resistance: 3}
    features: [legendary-resistance, misty-escape, regeneration, vampire-weaknesses]
    attacks:
      unarmed-strike: {bonus: 9, reach: 5, damage: 1d8+4, type: bludgeoning, tags: [natural]}
      unarmed-strike-grapple: {bonus: 9, reach: 5, tags: [natural], on hit: [{inflict: grappled, escape: 18}]}
      bite:
        bonus: 9
        reach: 5
        needs-target: [grappled, incapacitated, restrained, charmed]
        damage: 1d6+4
        type: piercing
        extra: [{damage: 3d6, type: necrotic}]
        drain-type: necrotic
        drain: true
        leech: true
        tags: [natural]
        reminder: A humanoid that dies of this and is buried rises as its spawn.
    abilities:
      regeneration: {passive: always, stops-regeneration: [radiant]}
      charm:
        tags: [magical, charmed, ended-at-will]
        range: 30
        sight: true
        affects: [humanoid]
        noticed-by: sight
        save: wis
        mark: 17
        on fail: [{beguile: charmed, for: 24 h, repeat save: wis, own side: true}]
      children-of-the-night:
        tags: [magical, ended-at-will]
        uses: 1
        usable-if: not sunny
        proviso: the sun to be down
        choices: [bats, rats, wolves]
        do:
          - choose: What does it call?
            default: '"bats"'
            options:
              bats:
                - in a few rounds:
                    - {throw: 2d4}
                    - {summon: swarm-of-bats, count: amount, for: 1 h, ends when: source is not standing}
              rats:
                - in a few rounds:
                    - {throw: 2d4}
                    - {summon: swarm-of-rats, count: amount, for: 1 h, ends when: source is not standing}
              wolves:
                - in a few rounds:
                    - {throw: 3d6}
                    - {summon: wolf, count: amount, for: 1 h, ends when: source is not standing}
      legendary-move: {time: legendary, move: 30, unprovoking: true}
      multiattack: {sequence: [unarmed-strike, unarmed-strike]}
      multiattack-2: {sequence: [unarmed-strike, bite]}
      multiattack-3: {sequence: [unarmed-strike-grapple, unarmed-strike-grapple]}
      multiattack-4: {sequence: [unarmed-strike-grapple, bite]}
      multiattack-5: {sequence: [unarmed-strike, unarmed-strike-grapple]}
      legendary-unarmed-strike: {time: legendary, sequence: [unarmed-strike]}
      legendary-unarmed-strike-grapple: {time: legendary, sequence: [unarmed-strike-grapple]}
      legendary-bite: {time: legendary, sequence: [bite], spends: 2}
      shapechanger:
        usable-if: self is not out-of-its-element
        proviso: shelter from sun and running water
        creature: {among: [vampire-bat, vampire-mist], default: [vampire-bat]}
        do: [{become: chosen, keeps: [hp]}]
    notes:
      spider-climb: It climbs any wall or ceiling with no check.
      misty-escape: In its resting place it lies paralyzed, and regains 1 hit point after an hour.
      vampire-weaknesses: It enters no home unasked. A wooden stake through the heart stops it in its resting place.

  vampire-bat:
    hp: 144
    hp-dice: 17d8+68
    defense: 16
    speed: 5
    speeds: {fly: 30}
    senses: {darkvision: 120}
    cr: 13
    tags: [undead, shapechanger]
    stats:
      {str: 18, dex: 18, con: 18, int: 17, wis: 15, cha: 18, pb: 5, regeneration: 20, vampire-burn: 20,
       legendary: 3}
    saves: {dex: 9, wis: 7, cha: 9}
    skills: {perception: 7, stealth: 9}
    resistances: [necrotic, bludgeoning unless magical, piercing unless magical, slashing unless magical]
    resources: {legendary-resistance: 3}
    features: [legendary-resistance, misty-escape, regeneration, vampire-weaknesses]
    attacks:
      bite:
        bonus: 9
        reach: 5
        needs-target: [grappled, incapacitated, restrained, charmed]
        damage: 1d6+4
        type: piercing
        extra: [{damage: 3d6, type: necrotic}]
        drain-type: necrotic
        drain: true
        leech: true
        tags: [natural]
        reminder: A humanoid that dies of this and is buried rises as its spawn.
    abilities:
      regeneration: {passive: always, stops-regeneration: [radiant]}
      charm:
        tags: [magical, charmed, ended-at-will]
        range: 30
        sight: true
        affects: [humanoid]
        noticed-by: sight
        save: wis
        mark: 17
        on fail: [{beguile: charmed, for: 24 h, repeat save: wis, own side: true}]
      children-of-the-night:
        tags: [magical, ended-at-will]
        uses: 1
        usable-if: not sunny
        proviso: the sun to be down
        choices: [bats, rats, wolves]
        do:
          - choose: What does it call?
            default: '"bats"'
            options:
              bats:
                - in a few rounds:
                    - {throw: 2d4}
                    - {summon: swarm-of-bats, count: amount, for: 1 h, ends when: source is not standing}
              rats:
                - in a few rounds:
                    - {throw: 2d4}
                    - {summon: swarm-of-rats, count: amount, for: 1 h, ends when: source is not standing}
              wolves:
                - in a few rounds:
                    - {throw: 3d6}
                    - {summon: wolf, count: amount, for: 1 h, ends when: source is not standing}
      legendary-move: {time: legendary, move: 30, unprovoking: true}
      legendary-bite: {time: legendary, sequence: [bite], spends: 2}
      shapechanger:
        usable-if: self is not out-of-its-element
        proviso: shelter from sun and running water
        creature: {among: [vampire-vampire, vampire-mist], default: [vampire-vampire]}
        do: [{become: chosen, keeps: [hp]}]
        true form: [{become: vampire-vampire, keeps: [hp]}]
    notes:
      spider-climb: It climbs any wall or ceiling with no check.
      misty-escape: In its resting place it lies paralyzed, and regains 1 hit point after an hour.
      vampire-weaknesses: It enters no home unasked. A wooden stake through the heart stops it in its resting place.
