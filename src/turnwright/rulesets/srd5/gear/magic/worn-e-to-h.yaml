# Wondrous items that are worn, E to H.

library:
  eyes-of-charming:
    kind: item
    text: Three times a day they cast Charm Person.
    tags: [magical]
    while: worn
    attunement: true
    uses: 3
    restored-by: long rest
    cast with: {dc: 13}
    spells: [charm-person]

  eyes-of-minute-seeing:
    kind: item
    text: Their wearer has advantage on Investigation.
    tags: [magical]
    while: worn
    modifiers: [{roll: check, if: skill is investigation, give: advantage}]

  eyes-of-the-eagle:
    kind: item
    text: Their wearer has advantage on Perception.
    tags: [magical]
    while: worn
    attunement: true
    modifiers: [{roll: check, if: skill is perception, give: advantage}]

  gauntlets-of-ogre-power:
    kind: item
    text: Their wearer's Strength is at least 19.
    tags: [magical]
    while: worn
    attunement: true
    modifiers: [{stat: str, at least: 19}]

  gloves-of-missile-snaring:
    kind: item
    text: A reaction and a free hand take 1d10 + Dexterity off a missile's damage.
    tags: [magical]
    while: worn
    attunement: true

  gloves-of-swimming-and-climbing:
    kind: item
    text: Their wearer swims and climbs as fast as it walks.
    tags: [magical]
    while: worn
    attunement: true
    house: The narrator adds 5 to the checks for those.
    confers: [sure-climbing, sure-swimming]

  goggles-of-night:
    kind: item
    text: Their wearer has darkvision to 60 ft.
    tags: [magical]
    while: worn
    house: They do not lengthen a darkvision of the wearer's own.
    confers: [night-eyed]

  hat-of-disguise:
    kind: item
    text: It casts Disguise Self at will.
    tags: [magical]
    while: worn
    attunement: true
    spells: [disguise-self]

  headband-of-intellect:
    kind: item
    text: Its wearer's Intelligence is at least 19.
    tags: [magical]
    while: worn
    attunement: true
    modifiers: [{stat: int, at least: 19}]

  helm-of-brilliance:
    kind: item
    text: >
      Its gems cast spells of light and fire. Its wearer resists fire, can set a weapon alight, and burns
      undead within 30 ft.
    tags: [magical]
    while: worn
    attunement: true
    cast with: {dc: 18}
    house: It has an average number of gems. Its bursting is the narrator's.
    modifiers: [{damage: taken, take: half, type: fire}]
    triggers:
      - on: turn-start by other
        when: actor is undead and actor is standing and actor within 30 ft of self
        do: [{damage: 1d6, type: radiant, to: actor}]
    spells:
      daylight: {uses: 22, restored-by: never}
      fireball: {uses: 16, restored-by: never}
      wall-of-fire: {uses: 11, restored-by: never}
      prismatic-spray: {uses: 5, restored-by: never}
    abilities:
      kindle-weapon:
        provided: ready-weapon is solid
        proviso: a weapon in hand
        do:
          - set: {blade: ready-weapon}
          - apply: kindled
            light: 10
            dim: 10
            ends when: blade is not held
            modifiers: [{damage: blow, if: weapon == blade, add: 1d6, type: fire}]

  helm-of-comprehending-languages:
    kind: item
    text: It casts Comprehend Languages at will.
    tags: [magical]
    while: worn
    spells: [comprehend-languages]

  helm-of-telepathy:
    kind: item
    text: It casts Detect Thoughts at will, and Suggestion once a day.
    tags: [magical]
    while: worn
    attunement: true
    uses: 1
    restored-by: long rest
    cast with: {dc: 13}
    spells: {detect-thoughts: {charges: 0}, suggestion: {}}

  helm-of-teleportation:
    kind: item
    text: A charge casts Teleport.
    tags: [magical]
    while: worn
    attunement: true
    uses: 3
    regains: 1d3
    spells: [teleport]

  horseshoes-of-a-zephyr:
    kind: item
    text: No ground slows a steed that wears them.
    tags: [magical]
    while: worn
    confers: [sure-of-step]

  horseshoes-of-speed:
    kind: item
    text: A steed that wears them is 30 ft faster.
    tags: [magical]
    while: worn
    modifiers: [{stat: speed, if: self is not grappled and self is not restrained and self is not helpless, add: 30}]

reactions:
  snare-missile:
    text: Take 1d10 + your Dexterity modifier off the damage of a ranged weapon's hit.
    needs: gloves-of-missile-snaring
    on: harming against self
    when: >
      from-a-hit and amount > 0 and weapon is weapon and shot-at and self.free-hands > 0
      and working-item("gloves-of-missile-snaring")
    cost: reaction
    do:
      - {throw: 1d10 + mod(dex), for: the catch}
      - set: {trigger.amount: "max(0, trigger.amount - amount)"}
