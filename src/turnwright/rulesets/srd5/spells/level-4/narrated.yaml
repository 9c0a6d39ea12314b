# Spells of 4th level that the narrator plays.

library:
  arcane-eye:
    kind: spell
    text: An unseen eye scouts for the caster.
    level: 4
    cost: {slot-4: 1}
    tags: [divination, cleric, wizard, verbal, somatic, material]
    range: 30
    concentration: true
    lasts: 1 h
    ruling: The caster sees through a floating eye with 30 ft of darkvision, which an action moves 30 ft.

  divination:
    kind: spell
    text: A god answers one question.
    level: 4
    cost: {slot-4: 1}
    tags: [divination, druid, ritual, verbal, somatic, material]
    on-self: true
    ruling: One true answer about the next 7 days. Each further casting before a long rest adds 1 in 4 of a false one.

  fabricate:
    kind: spell
    text: Raw materials become a finished thing.
    level: 4
    cost: {slot-4: 1}
    tags: [transmutation, wizard, verbal, somatic]
    time: 10 min
    range: 120
    sight: true
    ruling: Materials in sight become an object of up to 10 ft, or 5 ft of stone or metal. Fine work takes the craft.

  hallucinatory-terrain:
    kind: spell
    text: Land looks like other land.
    level: 4
    cost: {slot-4: 1}
    tags: [illusion, bard, druid, warlock, wizard, verbal, somatic, material]
    time: 10 min
    range: 300
    lasts: 24 h
    ruling: A 150 ft cube of open country looks, sounds and smells like another kind, until it is examined.

  locate-creature:
    kind: spell
    text: The caster senses where a creature is.
    level: 4
    cost: {slot-4: 1}
    tags: [divination, bard, cleric, druid, paladin, ranger, wizard, verbal, somatic, material]
    concentration: true
    lasts: 1 h
    on-self: true
    ruling: The caster knows the way to a familiar creature within 1,000 ft, unless running water lies between.

  private-sanctum:
    kind: spell
    text: A place is shut to spies and travellers.
    level: 4
    cost: {slot-4: 1}
    tags: [abjuration, wizard, verbal, somatic, material, dismissible]
    time: 10 min
    range: 120
    lasts: 24 h
    house: Laid at a square, it is as big as can be, and bars sight, divination and teleporting.
    do:
      - if: square
        meaning: a square is named
        then:
          - set: {side: 100 ft * (chosen-level - 3)}
          - {zone: veil, shape: cube, size: side, hollow: true, obscures: true, until: item}
          - {zone: sanctum, shape: cube, size: side, inside: [plane-bound, beyond-divination], until: item}
          - do: ward-off-teleporting
          - stop
      - {do: note-the-spell, target: self}
      - ask: >
          {self}'s private sanctum: a cube of up to {100 * (chosen-level - 3)} ft bars sound, sight,
          divination or teleporting. Does it take effect?

  secret-chest:
    kind: spell
    text: A chest is hidden on the Ethereal Plane.
    level: 4
    cost: {slot-4: 1}
    tags: [conjuration, wizard, verbal, somatic, material]
    ruling: The chest vanishes, and an action with its replica brings it back or sends it away.

  stone-shape:
    kind: spell
    text: Stone is moulded by hand.
    level: 4
    cost: {slot-4: 1}
    tags: [transmutation, cleric, druid, wizard, verbal, somatic, material]
    ruling: Up to 5 ft of stone takes any rough shape, such as a weapon, a gap or a seal.
