# Fey.

creatures:
  blink-dog:
    hp: 22
    hp-dice: 4d8+4
    defense: 13
    speed: 40
    cr: 0.25
    tags: [fey]
    stats: {str: 12, dex: 17, con: 12, int: 10, wis: 13, cha: 11, pb: 2}
    skills: {perception: 3, stealth: 5}
    features: [keen-smell]
    attacks:
      bite: {bonus: 3, reach: 5, damage: 1d6+1, type: piercing, tags: [natural]}
    abilities:
      teleport:
        tags: [magical]
        recharge: 4
        move: 40
        teleport: true
        sight: true
        do: [{blink and strike: own-attack("bite")}]

  dryad:
    hp: 22
    hp-dice: 5d8
    defense: 11
    senses: {darkvision: 60}
    cr: 1
    tags: [fey]
    stats: {str: 10, dex: 12, con: 11, int: 14, wis: 15, cha: 18, pb: 2, spell-attack: 6, spell-dc: 14}
    skills: {perception: 4, stealth: 5}
    features: [magic-resistance]
    attacks:
      club: {bonus: 2, reach: 5, damage: 1d4, type: bludgeoning}
      club-shillelagh:
        {bonus: 6, reach: 5, damage: 1d8+4, type: bludgeoning, needs-self: [empowered], tags: [magical]}
    abilities:
      fey-charm:
        tags: [magical, charmed, ended-at-will]
        range: 30
        sight: true
        affects: [humanoid, beast]
        noticed-by: sight
        save: wis
        mark: 14
        on fail: [{beguile: charmed, for: 24 h, repeat save: wis, own side: true, then immune: true}]
        on success: [{immune for: 24 h}]
    spells:
      {druidcraft: {}, entangle: {uses: 3, cost: {}}, goodberry: {uses: 3, cost: {}}, barkskin: {uses: 1, cost: {}},
       pass-without-trace: {uses: 1, cost: {}}, shillelagh: {uses: 1}}
    notes: {fey-charm: "She keeps one humanoid and three beasts charmed at most, and can talk with beasts and plants.", tree-stride: "Once a turn, 10 ft of movement takes her from one big tree to another within 60 ft."}

  green-hag:
    hp: 82
    hp-dice: 11d8+33
    defense: 17
    senses: {darkvision: 60}
    cr: 3
    tags: [fey]
    stats:
      {str: 18, dex: 12, con: 16, int: 13, wis: 14, cha: 14, pb: 2, breathes-water: 1, spell-attack: 4,
       caster-level: 3, spell-dc: 12}
    skills: {arcana: 3, deception: 4, perception: 4, stealth: 3}
    attacks:
      claws: {bonus: 6, reach: 5, damage: 2d8+4, type: slashing, tags: [natural]}
    abilities:
      illusory-appearance:
        {tags: [magical], ruling: She looks like another humanoid until touched or studied closely.}
      invisible-passage:
        {on-self: true, inflicts: [invisible], ends-on: [attack, cast], concentration: true, tags: [magical]}
    spells: [dancing-lights, minor-illusion, vicious-mockery]
    notes: {mimicry: It can imitate sounds.}

  satyr:
    hp: 31
    hp-dice: 7d8
    defense: 14
    speed: 40
    cr: 0.5
    tags: [fey]
    stats: {str: 12, dex: 16, con: 11, int: 12, wis: 10, cha: 14, pb: 2}
    skills: {perception: 2, performance: 6, stealth: 5}
    features: [magic-resistance]
    attacks:
      ram: {bonus: 3, reach: 5, damage: 2d4+1, type: bludgeoning, tags: [natural]}
      shortsword: {bonus: 5, reach: 5, damage: 1d6+3, type: piercing}
      shortbow: {bonus: 5, range: 80, long-range: 320, damage: 1d6+3, type: piercing}

  sea-hag:
    hp: 52
    hp-dice: 7d8+21
    defense: 14
    speeds: {swim: 40}
    senses: {darkvision: 60}
    cr: 2
    tags: [fey]
    stats: {str: 16, dex: 13, con: 16, int: 12, wis: 12, cha: 13, pb: 2, breathes-water: 1}
    attacks:
      claws: {bonus: 5, reach: 5, damage: 2d6+3, type: slashing, tags: [natural]}
    abilities:
      horrific-appearance:
        text: A humanoid that looks at her saves or is frightened.
        passive: on their turn
        area: 30 ft aura
        only: enemies
        noticed-by: sight
        affects: [humanoid]
        unless-self: [transformed]
        each target:
          - if: target is not frightened by item
            gaze:
              - save: wis
                against: frightened
                mark: 11
                on fail:
                  - {inflict: frightened, for: 1 min, repeat save: wis, on end: [{immune for: 24 h}]}
                  - {inflict: daunted, ends when: self is not frightened by cause}
                on success: [{immune for: 24 h}]
      death-glare:
        {range: 30, sight: true, needs-target: [frightened], noticed-by: sight, save: wis, mark: 11, fells: true,
         tags: [magical]}
      illusory-appearance:
        text: She looks like an ugly humanoid. Touch, or an Investigation check against 16, exposes that.
        tags: [magical]
        do: [{apply: transformed}]
      end-illusion: {time: bonus, needs-self: [transformed], do: [{clear: transformed}]}

  sprite:
    size: tiny
    hp: 2
    hp-dice: 1d4
    defense: 15
    speed: 10
    speeds: {fly: 40}
    cr: 0.25
    tags: [fey]
    stats: {str: 3, dex: 18, con: 10, int: 14, wis: 13, cha: 11, pb: 2}
    skills: {perception: 3, stealth: 8}
    attacks:
      longsword: {bonus: 2, reach: 5, damage: 1, type: slashing}
      shortbow:
        bonus: 6
        range: 40
        long-range: 160
        damage: 1
        type: piercing
        on hit:
          - save: con
            against: poisoned
            mark: 10
            on fail: [{inflict: poisoned, for: 1 min}]
            on fail by 5: [{inflict: unconscious, for: 1 min, ends on: [damage, shaken]}]
    abilities:
      heart-sight:
        range: 5
        tags: [magical]
        ruling: It reads the target's mood, and its alignment too unless that makes a Charisma save against 10.
      invisibility:
        {on-self: true, inflicts: [invisible], ends-on: [attack, cast], concentration: true, tags: [magical]}
