# Elementals.

creatures:
  ice-mephit:
    size: small
    hp: 21
    hp-dice: 6d6
    defense: 11
    speeds: {fly: 30}
    senses: {darkvision: 60}
    cr: 0.5
    tags: [elemental]
    stats: {str: 7, dex: 13, con: 10, int: 9, wis: 11, cha: 12, pb: 2}
    skills: {perception: 2, stealth: 3}
    vulnerabilities: [bludgeoning, fire]
    immunities: [cold, poison]
    condition-immunities: [poisoned]
    attacks:
      claws:
        bonus: 3
        reach: 5
        damage: 1d4+1
        type: slashing
        extra: [{damage: 1d4, type: cold}]
        tags: [natural]
    abilities:
      death-burst:
        {text: It explodes when it dies., passive: on death, area: 5 ft aura, save: dex, mark: 10, damage: 1d8,
         type: slashing, half: true}
      frost-breath: {area: 15 ft cone, save: dex, mark: 10, damage: 2d4, type: cold, half: true, recharge: 6}
    spells: {fog-cloud: {uses: 1, cost: {}}}
    notes: {false-appearance: "While still, it passes for an ordinary thing."}

  invisible-stalker:
    hp: 104
    hp-dice: 16d8+32
    defense: 14
    speed: 50
    speeds: {fly: 50}
    senses: {darkvision: 60}
    cr: 6
    tags: [elemental, hover]
    stats: {str: 16, dex: 19, con: 14, int: 10, wis: 15, cha: 11, pb: 3}
    skills: {perception: 8, stealth: 10}
    resistances: [bludgeoning unless magical, piercing unless magical, slashing unless magical]
    immunities: [poison]
    condition-immunities: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    features: [always-invisible]
    attacks:
      slam: {bonus: 6, reach: 5, damage: 2d6+3, type: bludgeoning, tags: [natural]}
    abilities:
      multiattack: {sequence: [slam, slam]}
    notes: {faultless-tracker: It always knows where its quarry is.}

  magma-mephit:
    size: small
    hp: 22
    hp-dice: 5d6+5
    defense: 11
    speeds: {fly: 30}
    senses: {darkvision: 60}
    cr: 0.5
    tags: [elemental]
    stats: {str: 8, dex: 12, con: 12, int: 7, wis: 10, cha: 10, pb: 2, spell-attack: 2, spell-dc: 10}
    skills: {stealth: 3}
    vulnerabilities: [cold]
    immunities: [fire, poison]
    condition-immunities: [poisoned]
    attacks:
      claws:
        bonus: 3
        reach: 5
        damage: 1d4+1
        type: slashing
        extra: [{damage: 1d4, type: fire}]
        tags: [natural]
    abilities:
      death-burst:
        {text: It explodes when it dies., passive: on death, area: 5 ft aura, save: dex, mark: 11, damage: 2d6,
         type: fire, half: true}
      fire-breath: {area: 15 ft cone, save: dex, mark: 11, damage: 2d6, type: fire, half: true, recharge: 6}
    spells: {heat-metal: {uses: 1, cost: {}}}
    notes: {false-appearance: "While still, it passes for an ordinary thing."}

  magmin:
    size: small
    hp: 9
    hp-dice: 2d6+2
    defense: 14
    senses: {darkvision: 60}
    cr: 0.5
    tags: [elemental]
    stats: {str: 7, dex: 15, con: 12, int: 8, wis: 11, cha: 10, pb: 2}
    resistances: [bludgeoning unless magical, piercing unless magical, slashing unless magical]
    immunities: [fire]
    attacks:
      touch:
        bonus: 4
        reach: 5
        damage: 2d6
        type: fire
        tags: [natural]
        on hit:
          - {stop: , if: target is burning}
          - {inflict: burning}
          - apply: worn-at
            to: target
            ends when: self is not burning
            triggers: [{on: turn-end by self, do: [{damage: 1d6, type: fire, to: self}]}]
    abilities:
      death-burst:
        {text: It explodes when it dies., passive: on death, area: 10 ft aura, save: dex, mark: 11, damage: 2d6,
         type: fire, half: true}
      ignited-illumination:
        time: bonus
        do: [{if: self is ablaze, then: [{clear: ablaze}], else: [{apply: ablaze, light: 10, dim: 10}]}]

  salamander:
    size: large
    hp: 90
    hp-dice: 12d10+24
    defense: 15
    senses: {darkvision: 60}
    cr: 5
    tags: [elemental]
    stats: {str: 18, dex: 14, con: 15, int: 11, wis: 10, cha: 12, pb: 3}
    resistances: [bludgeoning unless magical, piercing unless magical, slashing unless magical]
    vulnerabilities: [cold]
    immunities: [fire]
    attacks:
      spear:
        bonus: 7
        reach: 5
        range: 20
        long-range: 60
        damage: 2d6+4
        type: piercing
        extra: [{damage: 1d6, type: fire}]
      spear-two-handed: {bonus: 7, reach: 5, damage: 2d8+4, type: piercing, extra: [{damage: 1d6, type: fire}]}
      tail:
        bonus: 7
        reach: 10
        damage: 2d6+4
        type: bludgeoning
        extra: [{damage: 2d6, type: fire}]
        auto-hit: true
        holds: 1
        busy: true
        tags: [natural]
        on hit: [{inflict: [grappled, restrained], escape: 14}]
    abilities:
      heated-body: {passive: when hit in melee, area: 5 ft aura, damage: 2d6, type: fire}
      multiattack: {sequence: [spear, tail]}
      multiattack-2: {sequence: [spear-two-handed, tail]}

  steam-mephit:
    size: small
    hp: 21
    hp-dice: 6d6
    defense: 10
    speeds: {fly: 30}
    senses: {darkvision: 60}
    cr: 0.25
    tags: [elemental]
    stats: {str: 5, dex: 11, con: 10, int: 11, wis: 10, cha: 12, pb: 2}
    immunities: [fire, poison]
    condition-immunities: [poisoned]
    attacks:
      claws: {bonus: 2, reach: 5, damage: 1d4, type: slashing, extra: [{damage: 1d4, type: fire}], tags: [natural]}
    abilities:
      death-burst:
        {text: It explodes when it dies., passive: on death, area: 5 ft aura, save: dex, mark: 10, damage: 1d8,
         type: fire}
      steam-breath: {area: 15 ft cone, save: dex, mark: 10, damage: 1d8, type: fire, half: true, recharge: 6}
    spells: {blur: {uses: 1, cost: {}}}

  water-elemental:
    size: large
    hp: 114
    hp-dice: 12d10+48
    defense: 14
    speeds: {swim: 90}
    senses: {darkvision: 60}
    cr: 5
    tags: [elemental, formless]
    stats: {str: 18, dex: 14, con: 18, int: 5, wis: 10, cha: 8, pb: 3, freezes-by: 20}
    resistances: [acid, bludgeoning unless magical, piercing unless magical, slashing unless magical]
    immunities: [poison]
    condition-immunities: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    features: [freeze]
    attacks:
      slam: {bonus: 7, reach: 5, damage: 2d8+4, type: bludgeoning, tags: [natural]}
    abilities:
      whelm:
        recharge: 4
        range: 5
        holds: 2
        each target:
          - in own space:
              - save: str
                mark: 15
                damage: 2d8+4
                type: bludgeoning
                on fail:
                  - if: >
                      target.size <= large and no creature where it is grappled by self and it is not target
                      and (it.size == large or target.size == large)
                    then:
                      - {inflict: [grappled, restrained], escape: 14}
                      - {freed at: 14}
                      - {no air after: target.breath, if: target.breathes-water == 0}
                      - {on own turns: [{damage: 2d8+4, type: bludgeoning}]}
                on success: [{place: target, near: target.square}]
      multiattack: {sequence: [slam, slam]}

  xorn:
    hp: 73
    hp-dice: 7d8+42
    defense: 19
    speed: 20
    speeds: {burrow: 20}
    senses: {darkvision: 60, tremorsense: 60}
    cr: 5
    tags: [elemental, inorganic]
    stats: {str: 17, dex: 10, con: 22, int: 11, wis: 10, cha: 11, pb: 3}
    skills: {perception: 6, stealth: 3}
    resistances: [piercing unless magical or adamantine, slashing unless magical or adamantine]
    attacks:
      bite: {bonus: 6, reach: 5, damage: 3d6+3, type: piercing, tags: [natural]}
      claw: {bonus: 6, reach: 5, damage: 1d6+3, type: slashing, tags: [natural]}
    abilities:
      multiattack: {sequence: [claw, claw, claw, bite]}
    notes:
      {earth-glide: It burrows through natural stone and leaves no trace.,
       stone-camouflage: It hides with advantage among rocks.,
       treasure-sense: It smells gems and precious metal within 60 ft.}
