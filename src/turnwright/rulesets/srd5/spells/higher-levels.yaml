# Spells of 4th level and above.

library:
  greater-invisibility:
    kind: spell
    text: A touch that hides even an attacker.
    level: 4
    cost: {slot-4: 1}
    inflicts: [invisible]
    concentration: true
    lasts: 1 min

  cone-of-cold:
    kind: spell
    text: A blast of cold air.
    level: 5
    cost: {slot-5: 1}
    area: 60 ft cone
    save: con
    mark: caster-dc
    damage: 8d8
    type: cold
    half: true

  hold-monster:
    kind: spell
    text: It freezes any but the undead.
    level: 5
    cost: {slot-5: 1}
    range: 90
    spares: [undead]
    save: wis
    mark: caster-dc
    inflicts: [paralyzed]
    repeat-save: true
    concentration: true
    lasts: 1 min

  power-word-kill:
    kind: spell
    text: A word of death.
    level: 9
    cost: {slot-9: 1}
    range: 60
    hp-at-most: 100
    slays: true
