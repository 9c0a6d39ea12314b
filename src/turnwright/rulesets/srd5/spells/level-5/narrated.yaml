# Spells of 5th level that the narrator plays.

library:
  commune:
    kind: spell
    text: A god answers three questions.
    level: 5
    cost: {slot-5: 1}
    tags: [divination, cleric, ritual, verbal, somatic, material]
    time: 1 min
    lasts: 1 min
    on-self: true
    ruling: Three true answers of yes or no. Each further casting before a long rest adds 1 in 4 of silence.

  commune-with-nature:
    kind: spell
    text: The land tells of itself.
    level: 5
    cost: {slot-5: 1}
    tags: [divination, druid, ranger, ritual, verbal, somatic]
    time: 1 min
    on-self: true
    ruling: The caster learns three facts about the wilds within 3 miles, or 300 ft under ground.

  contact-other-plane:
    kind: spell
    text: The caster risks its mind to question a being from beyond.
    level: 5
    cost: {slot-5: 1}
    tags: [divination, warlock, wizard, ritual, verbal]
    time: 1 min
    lasts: 1 min
    on-self: true
    do:
      - save: int
        mark: 15
        damage: 6d6
        type: psychic
        on fail: [{apply: raving, cause: item, until: long rest}]
        on success:
          - ask: "{self} can ask five questions, each answered in one word. Does it take effect?"

  creation:
    kind: spell
    text: An object is spun from shadow.
    level: 5
    cost: {slot-5: 1}
    tags: [illusion, sorcerer, wizard, verbal, somatic, material]
    time: 1 min
    range: 30
    ruling: An object of up to 5 ft, and 5 more for each higher slot. It lasts from a day for wood to a minute for mithral.

  dream:
    kind: spell
    text: A messenger enters a sleeper's dreams.
    level: 5
    cost: {slot-5: 1}
    tags: [illusion, bard, warlock, wizard, verbal, somatic, material]
    time: 1 min
    lasts: 8 h
    house: Cast at an enemy, it is a nightmare, whose damage comes at once.
    range: 1000 miles
    mark: caster-dc
    do:
      - ask: "{self}'s dream reaches a sleeper on this plane, who will remember it. Does it take effect?"
      - save: wis
        if: success and target is enemy of self
        meaning: it is an enemy
        damage: 3d6
        type: psychic
        on fail: [{apply: slept, to: target, until: 24 h}, {say: "{target} gains nothing by this night's rest."}]

  legend-lore:
    kind: spell
    text: The lore of a famous thing comes to mind.
    level: 5
    cost: {slot-5: 1}
    tags: [divination, bard, cleric, wizard, verbal, somatic, material]
    time: 10 min
    on-self: true
    ruling: The caster learns true, perhaps riddling, lore of a legendary person, place or object.

  passwall:
    kind: spell
    text: A passage opens in a wall.
    level: 5
    cost: {slot-5: 1}
    tags: [transmutation, wizard, verbal, somatic, material]
    range: 30
    lasts: 1 h
    sight: true
    ruling: A passage 5 ft wide and up to 20 ft deep opens in wood, plaster or stone, for an hour.

  scrying:
    kind: spell
    text: The caster watches a creature or place from afar.
    level: 5
    cost: {slot-5: 1}
    tags: [divination, bard, cleric, druid, warlock, wizard, verbal, somatic, material]
    time: 10 min
    concentration: true
    lasts: 10 min
    on-self: true
    ruling: An unseen sensor follows a creature on this plane that fails a Wisdom save, made harder by knowing it or having something of it.

  seeming:
    kind: spell
    text: Any number of creatures look like others.
    level: 5
    cost: {slot-5: 1}
    tags: [illusion, bard, sorcerer, wizard, verbal, somatic, dismissible]
    range: 30
    lasts: 8 h
    sight: true
    targets: 99
    mark: caster-dc
    each target:
      - if: target is enemy of self
        meaning: it is unwilling
        then: [{save: cha, as: saved}, {stop: , if: saved}]
      - do: note-the-spell
    reminder: It looks as the caster chooses. A touch or an Investigation check gives it away.

  telepathic-bond:
    kind: spell
    text: Up to eight minds are linked.
    level: 5
    cost: {slot-5: 1}
    tags: [divination, wizard, ritual, verbal, somatic, material]
    range: 30
    lasts: 1 h
    targets: 8
    each target: [{do: note-the-spell, if: target.int > 2, meaning: its Intelligence is above 2}]
    reminder: It can speak in thought with the others, anywhere on this plane.

  teleportation-circle:
    kind: spell
    text: A portal opens to a permanent circle that the caster knows, on this plane.
    level: 5
    cost: {slot-5: 1}
    tags: [conjuration, bard, sorcerer, wizard, verbal, material]
    time: 1 min
    range: 10
    lasts: 1 round
    house: The caster and those named go through at once. The narrator says where they arrive.
    targets: 99
    do:
      - do: leave-the-scene

conditions:
  raving:
    text: It cannot act, read or make sense, until a long rest or Greater Restoration.
    forbids: [action, bonus, attacks]
