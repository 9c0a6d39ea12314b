# Undead.

creatures:
  vampire-mist:
    hp: 144
    hp-dice: 17d8+68
    defense: 16
    speed: 0
    speeds: {fly: 20}
    senses: {darkvision: 120}
    cr: 13
    tags: [undead, shapechanger, formless]
    stats:
      {str: 18, dex: 18, con: 18, int: 17, wis: 15, cha: 18, pb: 5, regeneration: 20, vampire-burn: 20,
       legendary: 3}
    saves: {dex: 9, wis: 7, cha: 9}
    skills: {perception: 7, stealth: 9}
    resistances: [necrotic, bludgeoning unless magical, piercing unless magical, slashing unless magical]
    resources: {legendary-resistance: 3}
    features: [legendary-resistance, misty-escape, regeneration, vampire-weaknesses, mist-form]
    abilities:
      regeneration: {passive: always, stops-regeneration: [radiant]}
      legendary-move: {time: legendary, move: 20, unprovoking: true}
      shapechanger:
        usable-if: self is not out-of-its-element
        proviso: shelter from sun and running water
        creature: {among: [vampire-vampire, vampire-bat], default: [vampire-vampire]}
        do: [{become: chosen, keeps: [hp]}]
        true form: [{become: vampire-vampire, keeps: [hp]}]
    notes:
      shapechanger: The mist cannot pass through water.
      spider-climb: It climbs any wall or ceiling with no check.
      misty-escape: In its resting place it lies paralyzed, and regains 1 hit point after an hour.
      vampire-weaknesses: It enters no home unasked. A wooden stake through the heart stops it in its resting place.

  vampire-spawn:
    hp: 82
    hp-dice: 11d8+33
    defense: 15
    senses: {darkvision: 60}
    cr: 5
    tags: [undead]
    stats: {str: 16, dex: 16, con: 16, int: 11, wis: 10, cha: 12, pb: 3, regeneration: 10, vampire-burn: 20}
    saves: {dex: 6, wis: 3}
    skills: {perception: 3, stealth: 6}
    resistances: [necrotic, bludgeoning unless magical, piercing unless magical, slashing unless magical]
    features: [regeneration, vampire-weaknesses]
    attacks:
      bite:
        bonus: 6
        reach: 5
        needs-target: [grappled, incapacitated, restrained]
        damage: 1d6+3
        type: piercing
        extra: [{damage: 2d6, type: necrotic}]
        drain-type: necrotic
        drain: true
        leech: true
        tags: [natural]
      claws: {bonus: 6, reach: 5, damage: 2d4+3, type: slashing, tags: [natural]}
      claws-grapple: {bonus: 6, reach: 5, tags: [natural], on hit: [{inflict: grappled, escape: 13}]}
    abilities:
      regeneration: {passive: always, stops-regeneration: [radiant]}
      multiattack: {sequence: [claws, claws]}
      multiattack-2: {sequence: [bite, claws]}
      multiattack-3: {sequence: [claws-grapple, claws-grapple]}
      multiattack-4: {sequence: [bite, claws-grapple]}
      multiattack-5: {sequence: [claws, claws-grapple]}
    notes:
      spider-climb: It climbs any wall or ceiling with no check.
      vampire-weaknesses: It enters no home unasked. A wooden stake through the heart stops it in its resting place.

  warhorse-skeleton:
    size: large
    hp: 22
    hp-dice: 3d10+6
    defense: 13
    speed: 60
    senses: {darkvision: 60}
    cr: 0.5
    tags: [undead]
    stats: {str: 18, dex: 12, con: 15, int: 2, wis: 8, cha: 5, pb: 2}
    vulnerabilities: [bludgeoning]
    immunities: [poison]
    condition-immunities: [exhaustion, poisoned]
    attacks:
      hooves: {bonus: 6, reach: 5, damage: 2d6+4, type: bludgeoning, tags: [natural]}

  wight:
    hp: 45
    hp-dice: 6d8+18
    defense: 14
    senses: {darkvision: 60}
    cr: 3
    tags: [undead]
    stats: {str: 15, dex: 14, con: 16, int: 10, wis: 13, cha: 15, pb: 2}
    skills: {perception: 3, stealth: 4}
    resistances:
      [necrotic, bludgeoning unless magical or silvered, piercing unless magical or silvered,
       slashing unless magical or silvered]
    immunities: [poison]
    condition-immunities: [exhaustion, poisoned]
    features: [sunlight-sensitivity]
    attacks:
      life-drain:
        bonus: 4
        reach: 5
        damage: 1d6+2
        type: necrotic
        tags: [natural]
        then:
          {save: con, mark: 13, drain: true,
           reminder: A humanoid that dies of this rises as its zombie after a day.}
      longsword: {bonus: 4, reach: 5, damage: 1d8+2, type: slashing}
      longsword-two-handed: {bonus: 4, reach: 5, damage: 1d10+2, type: slashing}
      longbow: {bonus: 4, range: 150, long-range: 600, damage: 1d8+2, type: piercing}
    abilities:
      multiattack: {sequence: [longsword, longsword]}
      multiattack-2: {sequence: [longbow, longbow]}
      multiattack-3: {sequence: [life-drain, longsword]}
      multiattack-4: {sequence: [longsword-two-handed, longsword-two-handed]}
      multiattack-5: {sequence: [life-drain, longsword-two-handed]}

  will-o-wisp:
    size: tiny
    hp: 22
    hp-dice: 9d4
    defense: 19
    speed: 0
    speeds: {fly: 50}
    senses: {darkvision: 120}
    cr: 2
    tags: [undead, hover, incorporeal]
    stats: {str: 1, dex: 28, con: 10, int: 13, wis: 14, cha: 11, pb: 2}
    resistances:
      [acid, cold, fire, necrotic, thunder, bludgeoning unless magical, piercing unless magical,
       slashing unless magical]
    immunities: [lightning, poison]
    condition-immunities: [exhaustion, grappled, paralyzed, poisoned, prone, restrained, unconscious]
    features: [incorporeal-movement]
    attacks:
      shock: {bonus: 4, reach: 5, tags: [spell], damage: 2d8, type: lightning}
    abilities:
      consume-life:
        time: bonus
        tags: [magical]
        range: 5
        sight: true
        needs-target: [down]
        each target:
          - if: target is not dead
            save: con
            mark: 10
            on fail: [{do: kill-outright}, {heal: 3d6, to: self, if: target is dead}]
      invisibility:
        on-self: true
        concentration: true
        tags: [magical]
        do:
          - inflict: invisible
            ends on: [attack]
          - apply: unlit
            triggers: [{on: using by self, when: 'item.name == "consume-life"', do: [{clear: invisible}]}]
            on end: [{shine: 20 ft - self.dimmed-by}]
          - shine: 0
      illumination: {passive: always, light: 20, dim: 20, lit: true}
      variable-illumination:
        time: bonus
        levels: 1 to 4
        text: It shines 5 ft for each level, and as far again dimly.
        do:
          - set: {self.dimmed-by: 20 ft - 5 ft * chosen-level}
          - {shine: 5 ft * chosen-level, if: self is not unlit}
    notes: {ephemeral: It can wear and carry nothing.}

  wraith:
    hp: 67
    hp-dice: 9d8+27
    defense: 13
    speed: 0
    speeds: {fly: 60}
    senses: {darkvision: 60}
    cr: 5
    tags: [undead, hover, incorporeal]
    stats: {str: 6, dex: 16, con: 16, int: 12, wis: 14, cha: 15, pb: 3}
    resistances:
      [acid, cold, fire, lightning, thunder, bludgeoning unless magical or silvered,
       piercing unless magical or silvered, slashing unless magical or silvered]
    immunities: [necrotic, poison]
    condition-immunities: [charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained]
    features: [incorporeal-movement, sunlight-sensitivity]
    attacks:
      life-drain:
        {bonus: 6, reach: 5, damage: 4d8+3, type: necrotic, tags: [natural],
         then: {save: con, mark: 14, drain: true}}
    abilities:
      create-specter:
        range: 10
        needs-target: [down]
        affects: [humanoid]
        usable-if: (count ally where knows(it, "specter")) < 7
        proviso: fewer than seven specters in its service
        each target:
          - if: target is not inured by item and (target is dead or target is not protagonist) and since(target, down) <= 1 min
            then: [{summon: specter, near: target.square}, {immune for: 1000 days}]

  zombie:
    hp: 22
    hp-dice: 3d8+9
    defense: 8
    speed: 20
    senses: {darkvision: 60}
    cr: 0.25
    tags: [undead]
    stats: {str: 13, dex: 6, con: 16, int: 3, wis: 6, cha: 5, pb: 2}
    saves: {wis: 0}
    immunities: [poison]
    condition-immunities: [poisoned]
    features: [undead-fortitude]
    attacks:
      slam: {bonus: 3, reach: 5, damage: 1d6+1, type: bludgeoning, tags: [natural]}
