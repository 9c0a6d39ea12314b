library:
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
