# Spells of 1st level, I to P.

library:
  identify:
    kind: spell
    text: It tells what magic a thing holds.
    tags: [divination, bard, wizard, ritual, verbal, somatic, material]
    level: 1
    cost: {slot-1: 1}
    time: 1 min
    ruling: The caster learns the powers and charges of an object, or the spells that lie on an object or a creature.

  illusory-script:
    kind: spell
    text: Writing that only some can read.
    tags: [illusion, bard, warlock, wizard, ritual, somatic, material]
    level: 1
    cost: {slot-1: 1}
    time: 1 min
    lasts: 10 days
    ruling: To all but those named, and those with truesight, it is nonsense or another message.

  inflict-wounds:
    kind: spell
    text: A withering touch.
    tags: [necromancy, cleric, verbal, somatic]
    level: 1
    cost: {slot-1: 1}
    bonus: spell-attack
    damage: (chosen-level + 2) d10
    type: necrotic

  jump:
    kind: spell
    text: A touch that triples jumps.
    tags: [transmutation, druid, ranger, sorcerer, wizard, verbal, somatic, material]
    level: 1
    cost: {slot-1: 1}
    lasts: 1 min
    inflicts: [springy]

  longstrider:
    kind: spell
    text: A touch that adds 10 ft to speed.
    tags: [transmutation, bard, druid, ranger, wizard, verbal, somatic, material]
    level: 1
    cost: {slot-1: 1}
    lasts: 1 h
    targets: chosen-level
    inflicts: [striding]

  mage-armor:
    kind: spell
    text: A touch that makes an unarmored creature's defense 13 + Dex.
    tags: [abjuration, sorcerer, wizard, verbal, somatic, material, dismissible]
    level: 1
    cost: {slot-1: 1}
    lasts: 8 h
    provided: (target or self) is not armored
    proviso: a target that wears no armor
    inflicts: [mage-armored]

  magic-missile:
    kind: spell
    text: Darts that never miss.
    tags: [evocation, sorcerer, wizard, verbal, somatic]
    level: 1
    cost: {slot-1: 1}
    range: 120
    sight: true
    times: chosen-level + 2
    targets: chosen-level + 2
    damage: 1d4 + 1
    type: force

  protection-from-evil-and-good:
    kind: spell
    text: A ward against aberrations, celestials, elementals, fey, fiends and undead.
    tags: [abjuration, cleric, paladin, warlock, wizard, verbal, somatic, material]
    level: 1
    cost: {slot-1: 1}
    concentration: true
    lasts: 10 min
    inflicts: [warded-from-evil]

  purify-food-and-drink:
    kind: spell
    text: It makes a meal safe.
    tags: [transmutation, cleric, druid, paladin, ritual, verbal, somatic]
    level: 1
    cost: {slot-1: 1}
    range: 10
    ruling: Ordinary food and drink within 5 ft of the point lose all poison and disease.

conditions:
  springy:
    text: It jumps three times as far.
    house: What a feature adds to a jump is not tripled.
    modifiers: [{stat: long-jump, add: 2 * str}, {stat: high-jump, add: 2 * (3 + mod(str))}]

  striding:
    text: Its speed is 10 ft higher.
    modifiers: [{stat: speed, first: true, add: 10}]

  mage-armored:
    text: Its defense starts from 13 plus its Dexterity modifier, until it puts on armor.
    ends when: self is armored
    modifiers: [{stat: defense, first: true, at least: 13 + mod(dex) + shield-bonus}]

  warded-from-evil:
    text: Otherworldly creatures attack it with disadvantage, and cannot charm, frighten or possess it.
    modifiers:
      - {roll: attack against self, if: actor is otherworldly, give: disadvantage}
      - {roll: save, if: target is otherworldly and sways-the-mind and not already-swayed, give: success}
      - {roll: save, if: target is otherworldly and already-swayed, give: advantage}

formulas:
  otherworldly(who): knows(who, ["aberration", "celestial", "elemental", "fey", "fiend", "undead"])
  sways-the-mind: threatens(["charmed", "frightened"]) or item.name == "possession"
  already-swayed: self is charmed by item or self is frightened by item
