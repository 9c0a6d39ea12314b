# Cantrips.

# A creature gets these by naming them, and can change any key: `fireball: {cost: {slot-4: 1}, damage: 9d6}`.
library:
  fire-bolt:
    kind: spell
    text: A mote of fire.
    range: 120
    bonus: spell-attack
    damage: 1d10
    type: fire
    grows: true

  sacred-flame:
    kind: spell
    text: A falling radiance.
    range: 60
    save: dex
    mark: caster-dc
    damage: 1d8
    type: radiant
    grows: true

  poison-spray:
    kind: spell
    text: A puff of foul gas.
    range: 10
    save: con
    mark: caster-dc
    damage: 1d12
    type: poison
    grows: true

  shillelagh:
    kind: spell
    text: Nature's power in a club or staff.
    time: bonus
    on-self: true
    inflicts: [empowered]
    lasts: 1 min
