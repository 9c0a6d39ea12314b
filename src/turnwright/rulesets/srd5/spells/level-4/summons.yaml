# Spells of 4th level that bring on creatures, or change their form.

library:
  conjure-minor-elementals:
    kind: spell
    text: "Elementals answer: one of challenge 2, or more of lesser ones."
    level: 4
    cost: {slot-4: 1}
    tags: [conjuration, druid, wizard, verbal, somatic]
    time: 1 min
    range: 90
    concentration: true
    lasts: 1 h
    house: They are all of one kind.
    sight: true
    creature: {if: chosen is elemental and chosen.cr <= 2, default: gargoyle, say: an elemental of challenge 2 or less}
    do:
      - conjure: 3 if chosen-level >= 8 else 2 if chosen-level >= 6 else 1

  conjure-woodland-beings:
    kind: spell
    text: "Fey answer: one of challenge 2, or more of lesser ones."
    level: 4
    cost: {slot-4: 1}
    tags: [conjuration, druid, ranger, verbal, somatic, material]
    range: 60
    concentration: true
    lasts: 1 h
    house: They are all of one kind.
    sight: true
    creature: {if: chosen is fey and chosen.cr <= 2, default: satyr, say: a fey of challenge 2 or less}
    do:
      - conjure: 3 if chosen-level >= 8 else 2 if chosen-level >= 6 else 1

  giant-insect:
    kind: spell
    text: "Small vermin grow huge: ten centipedes, five wasps, three spiders or a scorpion."
    level: 4
    cost: {slot-4: 1}
    tags: [transmutation, druid, verbal, somatic, dismissible]
    range: 30
    concentration: true
    lasts: 10 min
    house: The narrator says whether there are any at hand.
    creature: {among: [giant-centipede, giant-wasp, giant-spider, giant-scorpion], default: giant-scorpion}
    do:
      - summon: chosen
        count: 1 if chosen.cr == 3 else 3 if chosen.cr == 1 else 5 if chosen.fly > 0 else 10
        while: concentrating
        ends when: self.hp == 0

  polymorph:
    kind: spell
    text: A creature becomes a beast of no higher challenge or level. An enemy can save, and a shapechanger is safe.
    level: 4
    cost: {slot-4: 1}
    tags: [transmutation, bard, druid, sorcerer, wizard, verbal, somatic, material, alters-form]
    range: 60
    concentration: true
    lasts: 1 h
    sight: true
    spares: [shapechanger]
    mark: caster-dc
    creature:
      if: chosen is beast and chosen.cr-eighths <= max(target.cr-eighths, 8 * target.character-level)
      say: a beast whose challenge is no higher than the target's challenge or level
      default: [tyrannosaurus-rex, giant-ape, mammoth, elephant, polar-bear, brown-bear, wolf, cat, rat]
      default if: target is not enemy of self or chosen.max-hp == 1
    each target:
      - if: target is enemy of self
        meaning: it is unwilling
        then: [{save: wis, as: saved}, {stop: , if: saved}]
      - {become: chosen, to: target, cause: item, while: concentrating}
