# Monstrosities.

creatures:
  androsphinx:
    size: large
    hp: 199
    hp-dice: 19d10+95
    defense: 17
    speed: 40
    speeds: {fly: 60}
    senses: {truesight: 120}
    cr: 17
    tags: [monstrosity]
    stats:
      {str: 22, dex: 10, con: 20, int: 16, wis: 18, cha: 23, pb: 6, spell-attack: 10, caster-level: 12,
       legendary: 3, spell-dc: 18}
    saves: {dex: 6, con: 11, int: 9, wis: 10}
    skills: {arcana: 9, perception: 10, religion: 15}
    immunities: [psychic, bludgeoning unless magical, piercing unless magical, slashing unless magical]
    condition-immunities: [charmed, frightened]
    resources: {slot-1: 4, slot-2: 3, slot-3: 3, slot-4: 3, slot-5: 2, slot-6: 1}
    features: [legendary-spell]
    attacks:
      claw: {bonus: 12, reach: 5, damage: 2d10+6, type: slashing, tags: [natural, magical]}
    abilities:
      roar:
        tags: [magical]
        uses: 3
        area: 500 ft aura
        noticed-by: hearing
        do:
          - if: item.used <= 1
            all save: wis
            mark: 18
            on fail: [{inflict: frightened, for: 1 min, repeat save: wis}]
          - if: item.used == 2
            all save: wis
            mark: 18
            on fail:
              - if: not immune(target, frightened)
                inflict: [deafened, frightened, paralyzed]
                for: 1 min
                repeat save: wis
              - {if: "immune(target, frightened)", inflict: deafened, for: 1 min}
          - if: item.used >= 3
            all save: con
            mark: 18
            damage: 8d10
            type: thunder
            half: true
            on fail: [{inflict: prone}]
      legendary-teleport: {time: legendary, move: 120, teleport: true, sight: true, tags: [magical], spends: 2}
      multiattack: {sequence: [claw, claw]}
      claw-attack: {time: legendary, sequence: [claw]}
    spells:
      [sacred-flame, spare-the-dying, thaumaturgy, command, detect-evil-and-good, detect-magic, lesser-restoration,
       zone-of-truth, dispel-magic, tongues, banishment, freedom-of-movement, flame-strike, greater-restoration,
       heroes-feast]
    notes: {inscrutable: Its mind cannot be read or divined.}

  ankheg:
    size: large
    hp: 39
    hp-dice: 6d10+6
    defense: 14
    speeds: {burrow: 10}
    senses: {darkvision: 60, tremorsense: 60}
    cr: 2
    tags: [monstrosity]
    stats: {str: 17, dex: 11, con: 13, int: 1, wis: 13, cha: 6, pb: 2}
    features: [grappling-advantage, soft-belly]
    attacks:
      bite:
        bonus: 5
        reach: 5
        damage: 2d6+3
        type: slashing
        extra: [{damage: 1d6, type: acid}]
        tags: [natural]
        holds: 1
        busy: true
        on hit: [{if: target.size <= large, inflict: grappled, escape: 13}]
    abilities:
      acid-spray:
        {area: 30 ft line, usable-if: no creature where it is grappled by self,
         proviso: its user to be grappling nobody, save: dex, mark: 13, damage: 3d6, type: acid, half: true,
         recharge: 6}

  basilisk:
    hp: 52
    hp-dice: 8d8+16
    defense: 12
    speed: 20
    senses: {darkvision: 60}
    cr: 3
    tags: [monstrosity]
    stats: {str: 16, dex: 8, con: 15, int: 2, wis: 8, cha: 7, pb: 2}
    attacks:
      bite:
        bonus: 5
        reach: 5
        damage: 2d6+3
        type: piercing
        extra: [{damage: 2d6, type: poison}]
        tags: [natural]
    abilities:
      petrifying-gaze:
        text: One who meets its eyes saves or is restrained, and turns to stone on a second failure.
        passive: on their turn
        area: 30 ft aura
        only: enemies
        noticed-by: sight
        tags: [magical]
        each target:
          - gaze:
              - save: con
                against: petrified
                mark: 12
                on fail:
                  - inflict: restrained
                    repeat save: con
                    from next turn: true
                    on fail: [{clear: restrained, from: target, cause: item}, {inflict: petrified}]
    notes: {petrifying-gaze: "In bright light, its reflection within 30 ft turns its gaze on itself."}

  behir:
    size: huge
    hp: 168
    hp-dice: 16d12+64
    defense: 17
    speed: 50
    speeds: {climb: 40}
    senses: {darkvision: 90}
    cr: 11
    tags: [monstrosity]
    stats: {str: 23, dex: 16, con: 18, int: 7, wis: 14, cha: 12, pb: 4}
    skills: {perception: 6, stealth: 7}
    immunities: [lightning]
    attacks:
      bite: {bonus: 10, reach: 10, damage: 3d10+6, type: piercing, tags: [natural]}
      constrict:
        bonus: 10
        reach: 5
        target-size: large
        damage: 2d10+6
        type: bludgeoning
        extra: [{damage: 2d10+6, type: slashing}]
        holds: 1
        tags: [natural]
        on hit: [{inflict: [grappled, restrained], escape: 16}]
      swallow:
        bonus: 10
        reach: 10
        damage: 3d10+6
        type: piercing
        tags: [natural]
        needs-target: [grappled]
        target-size: medium
        swallow:
          {max-size: medium, damage: 6d6, type: acid, holds: 1, gags-at: 30, save: con, mark: 14, way-out: 15}
    abilities:
      lightning-breath:
        {area: 20 ft line, save: dex, mark: 16, damage: 12d10, type: lightning, half: true, recharge: 5}
      multiattack: {sequence: [bite, constrict]}

  bulette:
    size: large
    hp: 94
    hp-dice: 9d10+45
    defense: 17
    speed: 40
    speeds: {burrow: 40}
    senses: {darkvision: 60, tremorsense: 60}
    cr: 5
    tags: [monstrosity]
    stats: {str: 19, dex: 11, con: 21, int: 2, wis: 10, cha: 5, pb: 3, long-jump: 30, high-jump: 15}
    skills: {perception: 6}
    features: [standing-leap]
    attacks:
      bite: {bonus: 7, reach: 5, damage: 4d12+4, type: piercing, tags: [natural]}
    abilities:
      deadly-leap:
        range: 30
        targets: 4
        usable-if: not target or (distance(self, target) >= 15 ft and self.move >= distance(self, target) - 5 ft) or not mapped
        proviso: a leap of 15 ft and the movement for it
        damage: 3d6+4
        type: bludgeoning
        extra: [{damage: 3d6+4, type: slashing}]
        mark: 16
        do: [{do: leap-upon}]

  centaur:
    size: large
    hp: 45
    hp-dice: 6d10+12
    defense: 12
    speed: 50
    cr: 2
    tags: [monstrosity]
    stats: {str: 18, dex: 14, con: 14, int: 9, wis: 13, cha: 11, pb: 2}
    skills: {athletics: 6, perception: 3, survival: 3}
    attacks:
      pike: {bonus: 6, reach: 10, damage: 1d10+4, type: piercing, run-up: 30, charge-damage: 3d6}
      hooves: {bonus: 6, reach: 5, damage: 2d6+4, type: bludgeoning, tags: [natural]}
      longbow: {bonus: 4, range: 150, long-range: 600, damage: 1d8+2, type: piercing}
    abilities:
      multiattack: {sequence: [pike, hooves]}
      multiattack-2: {sequence: [longbow, longbow]}

  chimera:
    size: large
    hp: 114
    hp-dice: 12d10+48
    defense: 14
    speeds: {fly: 60}
    senses: {darkvision: 60}
    cr: 6
    tags: [monstrosity]
    stats: {str: 19, dex: 11, con: 19, int: 3, wis: 14, cha: 10, pb: 3}
    skills: {perception: 8}
    attacks:
      bite: {bonus: 7, reach: 5, damage: 2d6+4, type: piercing, tags: [natural]}
      horns: {bonus: 7, reach: 5, damage: 1d12+4, type: bludgeoning, tags: [natural]}
      claws: {bonus: 7, reach: 5, damage: 2d6+4, type: slashing, tags: [natural]}
    abilities:
      fire-breath: {area: 15 ft cone, save: dex, mark: 15, damage: 7d8, type: fire, half: true, recharge: 5}
      multiattack: {sequence: [bite, horns, claws]}
      multiattack-2: {sequence: [fire-breath, horns, claws]}
      multiattack-3: {sequence: [bite, fire-breath, claws]}

  cockatrice:
    size: small
    hp: 27
    hp-dice: 6d6+6
    defense: 11
    speed: 20
    speeds: {fly: 40}
    senses: {darkvision: 60}
    cr: 0.5
    tags: [monstrosity]
    stats: {str: 6, dex: 12, con: 12, int: 2, wis: 13, cha: 5, pb: 2}
    attacks:
      bite:
        bonus: 3
        reach: 5
        damage: 1d4+1
        type: piercing
        tags: [natural]
        then:
          tags: [magical]
          save: con
          against: petrified
          mark: 11
          on fail:
            - inflict: restrained
              repeat save: con
              from next turn: true
              on fail: [{clear: restrained, from: target, cause: item}, {inflict: petrified, for: 24 h}]

  darkmantle:
    size: small
    hp: 22
    hp-dice: 5d6+5
    defense: 11
    speed: 10
    speeds: {fly: 30}
    senses: {blindsight: 60}
    cr: 0.5
    tags: [monstrosity]
    stats: {str: 16, dex: 12, con: 13, int: 2, wis: 10, cha: 5, pb: 2}
    skills: {stealth: 3}
    features: [echolocation]
    attacks:
      crush:
        bonus: 5
        reach: 5
        damage: 1d6+3
        type: bludgeoning
        tags: [natural]
        on hit: [{attach: 13, blinds: advantage and target.size <= medium}, {no air after: target.breath}]
    abilities:
      darkness-aura:
        tags: [magical]
        uses: 1
        area: 15 ft aura
        concentration: true
        lasts: 10 min
        do:
          - {zone: darkness-aura, follows: self, dark: true, inside: [in-magical-darkness], until: item,
             while: concentrating, cause: item}
          - do: snuff-lesser-lights
    notes: {darkness-aura: It does not go round corners., false-appearance: "While still, it passes for an ordinary thing."}
