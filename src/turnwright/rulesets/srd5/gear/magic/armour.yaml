# Magic armour and shields. Give another `base` to a suit that can be of any kind.

library:
  armor-1: {kind: item, also: [armor, armour-1], base: chain-shirt, plus: 1, text: "+1 armour. Its base says which."}
  armor-2: {kind: item, also: [armour-2], base: chain-shirt, plus: 2, text: "+2 armour. Its base says which."}
  armor-3: {kind: item, also: [armour-3], base: chain-shirt, plus: 3, text: "+3 armour. Its base says which."}
  shield-1: {kind: item, base: shield-item, plus: 1, text: A +1 shield.}
  shield-2: {kind: item, base: shield-item, plus: 2, text: A +2 shield.}
  shield-3: {kind: item, base: shield-item, plus: 3, text: A +3 shield.}

  adamantine-armor:
    kind: item
    text: A critical hit on its wearer is a plain one.
    tags: [magical]
    base: half-plate-armor
    while: worn
    triggers:
      - {on: hit against self, when: critical, do: [{set: {trigger.critical: false}}]}

  animated-shield:
    kind: item
    text: A bonus action sets it hovering for a minute, so that it guards with no hand.
    tags: [magical]
    base: shield-item
    while: carried
    attunement: true
    abilities:
      animate-shield:
        text: The shield leaves the hand, and still adds to defense.
        time: bonus
        provided: item.granter is held
        proviso: the shield in hand
        do:
          - set: {buckler: item.granter}
          - set: {buckler.held: false}
          - apply: shield-hovering
            for: 1 min
            ends when: self is incapacitated or buckler is held or buckler is not working
            modifiers: [{stat: defense, if: self is not shield-bearing, add: 2}]
            on end: [{hold: buckler, if: self.free-hands > 0 and self owns buckler}]

  armor-of-invulnerability:
    kind: item
    text: Its wearer resists all damage that is not magical, and once a day is immune to it for 10 minutes.
    tags: [magical]
    base: plate-armor
    while: worn
    attunement: true
    uses: 1
    restored-by: long rest
    modifiers: [{damage: taken, if: item is not magical, take: half}]
    abilities:
      invulnerability:
        text: Only magic can hurt its wearer.
        charges: 1
        do:
          - set: {suit: item.granter}
          - apply: invulnerable
            for: 10 min
            ends when: suit is not working
            modifiers: [{damage: taken, if: item is not magical, take: none}]

  armor-of-resistance-acid: {kind: item, base: chain-shirt, tags: [magical], while: worn, attunement: true,
    text: Its wearer resists acid., modifiers: [{damage: taken, take: half, type: acid}]}
  armor-of-resistance-cold: {kind: item, base: chain-shirt, tags: [magical], while: worn, attunement: true,
    text: Its wearer resists cold., modifiers: [{damage: taken, take: half, type: cold}]}
  armor-of-resistance-fire: {kind: item, also: [armor-of-resistance], base: chain-shirt, tags: [magical], while: worn, attunement: true,
    text: Its wearer resists fire., modifiers: [{damage: taken, take: half, type: fire}]}
  armor-of-resistance-force: {kind: item, base: chain-shirt, tags: [magical], while: worn, attunement: true,
    text: Its wearer resists force., modifiers: [{damage: taken, take: half, type: force}]}
  armor-of-resistance-lightning: {kind: item, base: chain-shirt, tags: [magical], while: worn, attunement: true,
    text: Its wearer resists lightning., modifiers: [{damage: taken, take: half, type: lightning}]}
  armor-of-resistance-necrotic: {kind: item, base: chain-shirt, tags: [magical], while: worn, attunement: true,
    text: Its wearer resists necrotic., modifiers: [{damage: taken, take: half, type: necrotic}]}
  armor-of-resistance-poison: {kind: item, base: chain-shirt, tags: [magical], while: worn, attunement: true,
    text: Its wearer resists poison., modifiers: [{damage: taken, take: half, type: poison}]}
  armor-of-resistance-psychic: {kind: item, base: chain-shirt, tags: [magical], while: worn, attunement: true,
    text: Its wearer resists psychic., modifiers: [{damage: taken, take: half, type: psychic}]}
  armor-of-resistance-radiant: {kind: item, base: chain-shirt, tags: [magical], while: worn, attunement: true,
    text: Its wearer resists radiant., modifiers: [{damage: taken, take: half, type: radiant}]}
  armor-of-resistance-thunder: {kind: item, base: chain-shirt, tags: [magical], while: worn, attunement: true,
    text: Its wearer resists thunder., modifiers: [{damage: taken, take: half, type: thunder}]}

  armor-of-vulnerability:
    kind: item
    text: Its wearer resists slashing, but is cursed to take double from bludgeoning and piercing.
    tags: [magical]
    base: plate-armor
    while: carried
    attunement: true
    confers: [cursed]
    modifiers:
      - {damage: taken, if: cause is worn, take: half, type: slashing}
      - {damage: taken, take: double, type: [bludgeoning, piercing]}

  arrow-catching-shield:
    kind: item
    text: It adds 2 more against ranged attacks, and can draw one that is aimed beside it.
    tags: [magical]
    base: shield-item
    while: held
    attunement: true
    modifiers: [{roll: attack against self, if: shot-at, harder: 2}]

  demon-armor:
    kind: item
    text: "Its wearer's unarmed strikes are +1 claws of 1d8. It is cursed: demons are hard to hit, and to resist."
    tags: [magical]
    base: plate-armor
    plus: 1
    while: worn
    attunement: true
    confers: [cursed]
    modifiers:
      - {roll: attack, if: weapon is unarmed, add: 1}
      - {damage: blow, if: weapon is unarmed, add: 1d8}
      - {damage: dealt, if: weapon is unarmed, counts as: magical}
      - {roll: attack, if: 'knows(target, "demon")', give: disadvantage}
      - {roll: save, if: 'knows(target, "demon")', give: disadvantage}

  dragon-scale-mail-black: {kind: item, base: scale-mail, plus: 1, while: worn, attunement: true,
    text: "Its wearer resists acid, and saves well against a dragon's breath and presence.",
    confers: [dragon-scaled], modifiers: [{damage: taken, take: half, type: acid}]}
  dragon-scale-mail-blue: {kind: item, base: scale-mail, plus: 1, while: worn, attunement: true,
    text: "Its wearer resists lightning, and saves well against a dragon's breath and presence.",
    confers: [dragon-scaled], modifiers: [{damage: taken, take: half, type: lightning}]}
  dragon-scale-mail-brass: {kind: item, base: scale-mail, plus: 1, while: worn, attunement: true,
    text: "Its wearer resists fire, and saves well against a dragon's breath and presence.",
    confers: [dragon-scaled], modifiers: [{damage: taken, take: half, type: fire}]}
  dragon-scale-mail-bronze: {kind: item, base: scale-mail, plus: 1, while: worn, attunement: true,
    text: "Its wearer resists lightning, and saves well against a dragon's breath and presence.",
    confers: [dragon-scaled], modifiers: [{damage: taken, take: half, type: lightning}]}
  dragon-scale-mail-copper: {kind: item, base: scale-mail, plus: 1, while: worn, attunement: true,
    text: "Its wearer resists acid, and saves well against a dragon's breath and presence.",
    confers: [dragon-scaled], modifiers: [{damage: taken, take: half, type: acid}]}
  dragon-scale-mail-gold: {kind: item, base: scale-mail, plus: 1, while: worn, attunement: true,
    text: "Its wearer resists fire, and saves well against a dragon's breath and presence.",
    confers: [dragon-scaled], modifiers: [{damage: taken, take: half, type: fire}]}
  dragon-scale-mail-green: {kind: item, base: scale-mail, plus: 1, while: worn, attunement: true,
    text: "Its wearer resists poison, and saves well against a dragon's breath and presence.",
    confers: [dragon-scaled], modifiers: [{damage: taken, take: half, type: poison}]}
  dragon-scale-mail-red: {kind: item, also: [dragon-scale-mail], base: scale-mail, plus: 1, while: worn, attunement: true,
    text: "Its wearer resists fire, and saves well against a dragon's breath and presence.",
    confers: [dragon-scaled], modifiers: [{damage: taken, take: half, type: fire}]}
  dragon-scale-mail-silver: {kind: item, base: scale-mail, plus: 1, while: worn, attunement: true,
    text: "Its wearer resists cold, and saves well against a dragon's breath and presence.",
    confers: [dragon-scaled], modifiers: [{damage: taken, take: half, type: cold}]}
  dragon-scale-mail-white: {kind: item, base: scale-mail, plus: 1, while: worn, attunement: true,
    text: "Its wearer resists cold, and saves well against a dragon's breath and presence.",
    confers: [dragon-scaled], modifiers: [{damage: taken, take: half, type: cold}]}

  dwarven-plate:
    kind: item
    text: Plate that holds its ground.
    tags: [magical]
    base: plate-armor
    plus: 2
    while: worn
    house: The narrator shortens a push by 10 ft, for the wearer's reaction.

  elven-chain:
    kind: item
    text: Anyone is proficient with it.
    tags: [magical]
    base: chain-shirt
    plus: 1
    while: worn
    modifiers: [{stat: unfit-armour, if: self is not shield-bearing, at most: 0}]

  glamoured-studded-leather-armor:
    kind: item
    text: It can look like any clothes.
    tags: [magical]
    base: studded-leather-armor
    plus: 1

  mithral-armor:
    kind: item
    text: Half plate, unless it is given another base. It needs no Strength, and does not hinder Stealth.
    base: half-plate-armor
    tags: [magical, mithral]
    needs-strength: 0

  plate-armor-of-etherealness:
    kind: item
    text: Once a day its wearer is ethereal for 10 minutes.
    tags: [magical]
    base: plate-armor
    while: worn
    attunement: true
    uses: 1
    restored-by: long rest
    spells:
      etherealness: {lasts: 10 min}

  shield-of-missile-attraction:
    kind: item
    text: Its holder resists ranged weapons, but is cursed to draw those aimed within 10 ft.
    tags: [magical]
    base: shield-item
    while: carried
    attunement: true
    confers: [cursed]
    modifiers: [{damage: taken, if: cause is held and weapon is weapon and shot-at, take: half}]
    triggers:
      - on: attacking by other
        when: weapon is weapon and shot-at and target is not self and target within 10 ft of self
        do: [{say: "The shield draws the shot to {self}."}, {set: {trigger.target: self}}]

  spellguard-shield:
    kind: item
    text: Its holder has advantage on saves against magic, and spell attacks on it have disadvantage.
    tags: [magical]
    base: shield-item
    while: held
    attunement: true
    modifiers:
      - {roll: save, if: item is magical, give: advantage}
      - {roll: attack against self, if: item is spell, give: disadvantage}

reactions:
  catch-arrow:
    text: Become the target of a ranged attack on a friend within 5 ft.
    needs: arrow-catching-shield
    on: attacking against ally
    when: shot-at and target within 5 ft of self and working-item("arrow-catching-shield")
    cost: reaction
    do:
      - set: {trigger.target: self}

conditions:
  dragon-scaled:
    text: It has advantage on saves against a dragon's breath and Frightful Presence.
    shown: false
    modifiers:
      - {roll: save, if: 'target is dragon and item is ability and (item has recharge or threatens("frightened"))', give: advantage}

formulas:
  # Unlike `shooting`, it holds whoever self is.
  shot-at: weapon.range > 0 and not (weapon is melee and distance(actor, target) <= 5 ft)
