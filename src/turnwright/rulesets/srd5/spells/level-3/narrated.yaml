# Spells of 3rd level that the narrator plays.

library:
  clairvoyance:
    kind: spell
    text: The caster sees or hears a distant place.
    level: 3
    cost: {slot-3: 1}
    tags: [divination, bard, cleric, sorcerer, wizard, verbal, somatic, material]
    time: 10 min
    range: 5280
    concentration: true
    lasts: 10 min
    ruling: The caster sees, or hears, through an unseen sensor in a known or obvious place within a mile.

  create-food-and-water:
    kind: spell
    text: A day's plain fare.
    level: 3
    cost: {slot-3: 1}
    tags: [conjuration, cleric, druid, paladin, verbal, somatic]
    range: 30
    ruling: Food and clean water for fifteen people appear. The food keeps for a day.

  major-image:
    kind: spell
    text: An illusion with sound, smell and warmth.
    level: 3
    cost: {slot-3: 1}
    tags: [illusion, bard, sorcerer, warlock, wizard, verbal, somatic, material]
    range: 120
    sight: true
    mark: caster-dc
    do:
      - if: chosen-level < 6
        then: [{do: concentrate}, {concentrate for: 10 min}]
      - ask: >
          {self}'s major image: a lifelike illusion fills up to a 20 ft cube, and an Investigation check
          against {item.mark} sees through it. Does it take effect?

  nondetection:
    kind: spell
    text: A touch hides a creature from divination.
    level: 3
    cost: {slot-3: 1}
    tags: [abjuration, bard, ranger, wizard, verbal, somatic, material]
    lasts: 8 h
    each target:
      - do: note-the-spell
      - {apply: beyond-divination, to: target, cause: item, until: item}
    ruling: No divination can target it, and no scrying sensor sees it.

  sending:
    kind: spell
    text: A short message, at any distance.
    level: 3
    cost: {slot-3: 1}
    tags: [evocation, bard, cleric, wizard, verbal, somatic, material]
    lasts: 1 round
    ruling: Someone whom the caster knows hears 25 words, and can answer. To another plane, 1 in 20 is lost.

  speak-with-dead:
    kind: spell
    text: A corpse answers questions.
    level: 3
    cost: {slot-3: 1}
    tags: [necromancy, bard, cleric, verbal, somatic, material]
    range: 10
    lasts: 10 min
    ruling: A corpse with a mouth answers five questions from what it knew in life, if it cares to.

  speak-with-plants:
    kind: spell
    text: Plants talk, and do small favours.
    level: 3
    cost: {slot-3: 1}
    tags: [transmutation, bard, druid, ranger, verbal, somatic]
    lasts: 10 min
    on-self: true
    choices: [talk, tangle, release]
    ruling: Plants within 30 ft tell of the past day, and can clear or tangle the ground.
    do:
      - do: note-the-spell
      - choose: What do the plants do?
        default: '"talk"'
        options:
          talk: [{stage: narrating}]
          tangle: [{zone: undergrowth, shape: aura, size: 30, flat: true, difficult: true, until: item}]
          release:
            - for each: creature where it within 30 ft of self and cause-of(it, restrained) is entangling
              do: [{clear: restrained, from: target, cause: "cause-of(target, restrained)"}]

  tongues:
    kind: spell
    text: A touch lifts the barrier of language.
    level: 3
    cost: {slot-3: 1}
    tags: [divination, bard, cleric, sorcerer, warlock, wizard, verbal, material]
    lasts: 1 h
    each target: [{do: note-the-spell}]
    ruling: It understands any speech, and anyone who has a language understands it.
