# Magic rings.

library:
  ring-of-animal-influence:
    kind: item
    text: Its charges charm beasts, frighten them, or speak with them.
    tags: [magical]
    while: worn
    uses: 3
    regains: 1d3
    cast with: {dc: 13}
    spells:
      animal-friendship: {}
      fear: {affects: [beast]}
      speak-with-animals: {}

  ring-of-djinni-summoning:
    kind: item
    text: Once a day it calls a djinni, for up to an hour of concentration.
    tags: [magical]
    while: worn
    attunement: true
    uses: 1
    restored-by: long rest
    abilities:
      call-djinni:
        text: The djinni comes.
        charges: 1
        range: 120
        concentration: true
        lasts: 1 h
        do: [{summon: djinni, cause: item, while: concentrating, ends when: self.hp == 0}]

  ring-of-elemental-command-air:
    kind: item
    text: It masters elementals. Its wearer flies, resists lightning, and casts spells of the storm.
    tags: [magical]
    while: worn
    attunement: true
    uses: 5
    regains: 1d4 + 1
    cast with: {dc: 17}
    also: [ring-of-elemental-command]
    house: These rings are taken as fully awakened, and the narrator says which elementals are of their plane.
    confers: [master-of-elementals, hovering-freely, feather-light]
    modifiers: [{damage: taken, take: half, type: lightning}]
    spells: {dominate-monster: {charges: 2, affects: [elemental]}, chain-lightning: {charges: 3}, gust-of-wind: {charges: 2}, wind-wall: {}}

  ring-of-elemental-command-earth:
    kind: item
    text: It masters elementals. Its wearer resists acid, and casts spells of stone.
    tags: [magical]
    while: worn
    attunement: true
    uses: 5
    regains: 1d4 + 1
    cast with: {dc: 17}
    confers: [master-of-elementals]
    modifiers: [{damage: taken, take: half, type: acid}]
    spells: {dominate-monster: {charges: 2, affects: [elemental]}, stone-shape: {charges: 2}, stoneskin: {charges: 3}, wall-of-stone: {charges: 3}}

  ring-of-elemental-command-fire:
    kind: item
    text: It masters elementals. Its wearer is immune to fire, and casts spells of flame.
    tags: [magical]
    while: worn
    attunement: true
    uses: 5
    regains: 1d4 + 1
    cast with: {dc: 17}
    confers: [master-of-elementals]
    modifiers: [{damage: taken, take: none, type: fire}]
    spells: {dominate-monster: {charges: 2, affects: [elemental]}, burning-hands: {}, fireball: {charges: 2}, wall-of-fire: {charges: 3}}

  ring-of-elemental-command-water:
    kind: item
    text: It masters elementals. Its wearer swims, breathes water, and casts spells of water and ice.
    tags: [magical]
    while: worn
    attunement: true
    uses: 5
    regains: 1d4 + 1
    cast with: {dc: 17}
    confers: [master-of-elementals, sure-swimming]
    modifiers: [{stat: breathes-water, at least: 1}]
    spells:
      dominate-monster: {charges: 2, affects: [elemental]}
      create-or-destroy-water: {}
      control-water: {charges: 3}
      ice-storm: {charges: 2}
      wall-of-ice: {charges: 3}

  ring-of-evasion:
    kind: item
    text: A reaction and a charge turn a failed Dexterity save into a success.
    tags: [magical]
    while: worn
    attunement: true
    uses: 3
    regains: 1d3

  ring-of-feather-falling:
    kind: item
    text: Its wearer lands unhurt from any fall.
    tags: [magical]
    while: worn
    attunement: true
    confers: [feather-light]

  ring-of-free-action:
    kind: item
    text: Difficult ground does not slow its wearer, and magic cannot paralyze or restrain it.
    tags: [magical]
    while: worn
    attunement: true
    confers: [sure-of-step]
    triggers:
      - on: [afflicted against self, spell-cast by other, turn-start by self]
        when: self is paralyzed or self is restrained
        do:
          - {clear: paralyzed, if: "cause-of(self, paralyzed) is magical"}
          - {clear: restrained, if: "cause-of(self, restrained) is magical"}

  ring-of-invisibility:
    kind: item
    text: An action makes its wearer invisible, until it attacks or casts.
    tags: [magical]
    while: worn
    attunement: true
    abilities:
      vanish:
        text: The wearer is invisible.
        do:
          - set: {band: item.granter}
          - {inflict: invisible, ends on: [attack, cast], ends when: band is not working}
      reappear: {text: The wearer is seen again., time: bonus, do: [{clear: invisible}]}

  ring-of-jumping:
    kind: item
    text: Its wearer casts Jump on itself as a bonus action.
    tags: [magical]
    while: worn
    attunement: true
    spells:
      jump: {time: bonus, on-self: true, provided: not target or target is self, proviso: its wearer as its target}

  ring-of-protection:
    kind: item
    text: Its wearer has +1 to defense and saves.
    tags: [magical]
    while: worn
    attunement: true
    modifiers: [{stat: defense, add: 1}, {roll: [save, death-save], add: 1}]

  ring-of-regeneration:
    kind: item
    text: Its wearer regains 1d6 hit points every 10 minutes, and lost limbs in days.
    tags: [magical]
    while: worn
    attunement: true
    house: The dice are rolled at the end of a rest.
    triggers:
      - {on: short-rest by self, when: self.hp < self.max-hp, do: [{heal: 6d6, to: self}]}

  ring-of-resistance-acid: {kind: item, tags: [magical], while: worn, attunement: true,
    text: Its wearer resists acid., modifiers: [{damage: taken, take: half, type: acid}]}
  ring-of-resistance-cold: {kind: item, tags: [magical], while: worn, attunement: true,
    text: Its wearer resists cold., modifiers: [{damage: taken, take: half, type: cold}]}
  ring-of-resistance-fire: {kind: item, also: [ring-of-resistance], tags: [magical], while: worn, attunement: true,
    text: Its wearer resists fire., modifiers: [{damage: taken, take: half, type: fire}]}
  ring-of-resistance-force: {kind: item, tags: [magical], while: worn, attunement: true,
    text: Its wearer resists force., modifiers: [{damage: taken, take: half, type: force}]}
  ring-of-resistance-lightning: {kind: item, tags: [magical], while: worn, attunement: true,
    text: Its wearer resists lightning., modifiers: [{damage: taken, take: half, type: lightning}]}
  ring-of-resistance-necrotic: {kind: item, tags: [magical], while: worn, attunement: true,
    text: Its wearer resists necrotic., modifiers: [{damage: taken, take: half, type: necrotic}]}
  ring-of-resistance-poison: {kind: item, tags: [magical], while: worn, attunement: true,
    text: Its wearer resists poison., modifiers: [{damage: taken, take: half, type: poison}]}
  ring-of-resistance-psychic: {kind: item, tags: [magical], while: worn, attunement: true,
    text: Its wearer resists psychic., modifiers: [{damage: taken, take: half, type: psychic}]}
  ring-of-resistance-radiant: {kind: item, tags: [magical], while: worn, attunement: true,
    text: Its wearer resists radiant., modifiers: [{damage: taken, take: half, type: radiant}]}
  ring-of-resistance-thunder: {kind: item, tags: [magical], while: worn, attunement: true,
    text: Its wearer resists thunder., modifiers: [{damage: taken, take: half, type: thunder}]}

  ring-of-shooting-stars:
    kind: item
    text: Its charges make Faerie Fire, ball lightning or bursts of sparks.
    tags: [magical]
    while: worn
    attunement: true
    uses: 6
    regains: 1d6
    cast with: {dc: 15}
    house: Ball lightning is one sphere that strikes at once, and each shooting star is an action of its own.
    spells: {dancing-lights: {charges: 0}, light: {charges: 0}, faerie-fire: {}}
    abilities:
      ball-lightning: {charges: 2, tags: [magical], range: 120, sight: true, save: dex, mark: 15, damage: 4d12, type: lightning}
      shooting-star:
        {charges: 1, tags: [magical], range: 60, area: 15 ft cube, save: dex, mark: 15, damage: 5d4, type: fire, half: true}

  ring-of-spell-storing:
    kind: item
    text: It holds five levels of the `spells` that it is given. Each takes as many charges as its level.
    tags: [magical]
    while: worn
    attunement: true
    uses: 5
    house: The narrator refills it.
    cast with: {charges: max(1, chosen-level)}

  ring-of-spell-turning:
    kind: item
    text: Its wearer has advantage on saves against a spell aimed at it alone.
    tags: [magical]
    while: worn
    attunement: true
    house: On a 20 the narrator is told, to turn a spell of up to 7th level on its caster.
    modifiers: [{roll: save, if: item is spell and not item.shape and (count target) <= 1, give: advantage}]
    triggers:
      - on: saved by self
        when: natural == 20 and item is spell and not item.shape and item.level <= 7
        do: [{say: "{self}'s ring turns {item} back on its caster."}, {set: {trigger.success: true}}]

  ring-of-swimming:
    kind: item
    text: Its wearer swims 40 ft.
    tags: [magical]
    while: worn
    confers: [swimming-40]

  ring-of-telekinesis:
    kind: item
    text: Its wearer moves loose objects with Telekinesis.
    tags: [magical]
    while: worn
    attunement: true
    spells:
      telekinesis: {provided: not target or target is object or target is self, proviso: an object}

  ring-of-the-ram:
    kind: item
    text: For each charge, up to three, a spectral ram deals 2d10 force and pushes 5 ft.
    tags: [magical]
    while: worn
    attunement: true
    uses: 3
    regains: 1d3
    abilities:
      spectral-ram:
        text: The level is the number of charges.
        tags: [magical]
        levels: 1 to 3
        charges: chosen-level
        range: 60
        sight: true
        bonus: 7
        damage: (2 * chosen-level) d10
        type: force
        on hit: [{push: chosen-level * 5 ft}]

  ring-of-three-wishes:
    kind: item
    text: It casts Wish three times.
    tags: [magical]
    while: worn
    uses: 3
    spells: [wish]

  ring-of-warmth:
    kind: item
    text: Its wearer resists cold.
    tags: [magical]
    while: worn
    attunement: true
    modifiers: [{damage: taken, take: half, type: cold}]

reactions:
  ring-of-evasion:
    text: Spend a charge to make a Dexterity save that has failed.
    needs: ring-of-evasion
    on: saved by self
    when: not success and stat is dex and charges-in(working-item("ring-of-evasion")) > 0
    cost: reaction
    default item: working-item("ring-of-evasion")
    do:
      - pay: item
      - set: {trigger.success: true}

conditions:
  feather-light:
    text: It lands unhurt.
    shown: false
    triggers: [{on: falling by self, do: [{say: "{self} floats down."}, cancel]}]
  sure-of-step: {text: No ground slows it., shown: false, gives: {tags: [unhindered]}}
  sure-swimming: {text: It swims as fast as it walks., shown: false, gives: {speeds: {swim: speed}}}
  swimming-40: {text: It swims 40 ft., shown: false, gives: {speeds: {swim: 40}}}
  master-of-elementals:
    text: Its attacks on elementals have advantage, and theirs on it disadvantage.
    shown: false
    modifiers:
      - {roll: attack, if: target is elemental, give: advantage}
      - {roll: attack against self, if: actor is elemental, give: disadvantage}
