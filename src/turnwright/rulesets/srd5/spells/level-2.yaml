# Spells of 2nd level.

library:
  hold-person:
    kind: spell
    text: It freezes a humanoid.
    level: 2
    cost: {slot-2: 1}
    range: 60
    affects: [humanoid]
    save: wis
    mark: caster-dc
    inflicts: [paralyzed]
    repeat-save: true
    concentration: true
    lasts: 1 min

  invisibility:
    kind: spell
    text: A touch that hides.
    level: 2
    cost: {slot-2: 1}
    inflicts: [invisible]
    ends-on: [attack, cast]
    concentration: true
    lasts: 1 h

  misty-step:
    kind: spell
    text: A short teleport.
    level: 2
    cost: {slot-2: 1}
    time: bonus
    move: 30
    teleport: true

  scorching-ray:
    kind: spell
    text: Three rays of fire.
    level: 2
    cost: {slot-2: 1}
    range: 120
    bonus: spell-attack
    damage: 2d6
    type: fire
    times: 3
    targets: 3

  shatter:
    kind: spell
    text: A ringing noise.
    level: 2
    cost: {slot-2: 1}
    range: 60
    area: 10 ft sphere
    save: con
    mark: caster-dc
    damage: 3d8
    type: thunder
    half: true

  spike-growth:
    kind: spell
    text: Thorns cover the ground.
    level: 2
    cost: {slot-2: 1}
    range: 150
    area: 20 ft sphere
    concentration: true
    lasts: 10 min
    do:
      - zone: thorns
        difficult: true
        flat: true
        while: concentrating
        triggers:
          - {on: entered by self, do: [{damage: 2d4, type: piercing, to: self}]}
