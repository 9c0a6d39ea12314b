# Wondrous items that bring creatures.

library:
  bag-of-tricks-gray:
    kind: item
    also: [bag-of-tricks]
    text: Three times a day, a d8 picks a beast that serves until dawn.
    tags: [magical]
    range: 20
    uses: 3
    restored-by: long rest
    do:
      - {throw: 1d8, for: the beast}
      - {summon: weasel, if: amount == 1, until: end of day, ends when: self.hp == 0}
      - {summon: giant-rat, if: amount == 2, until: end of day, ends when: self.hp == 0}
      - {summon: badger, if: amount == 3, until: end of day, ends when: self.hp == 0}
      - {summon: boar, if: amount == 4, until: end of day, ends when: self.hp == 0}
      - {summon: panther, if: amount == 5, until: end of day, ends when: self.hp == 0}
      - {summon: giant-badger, if: amount == 6, until: end of day, ends when: self.hp == 0}
      - {summon: dire-wolf, if: amount == 7, until: end of day, ends when: self.hp == 0}
      - {summon: giant-elk, if: amount == 8, until: end of day, ends when: self.hp == 0}

  bag-of-tricks-rust:
    kind: item
    text: Three times a day, a d8 picks a beast that serves until dawn.
    tags: [magical]
    range: 20
    uses: 3
    restored-by: long rest
    do:
      - {throw: 1d8, for: the beast}
      - {summon: rat, if: amount == 1, until: end of day, ends when: self.hp == 0}
      - {summon: owl, if: amount == 2, until: end of day, ends when: self.hp == 0}
      - {summon: mastiff, if: amount == 3, until: end of day, ends when: self.hp == 0}
      - {summon: goat, if: amount == 4, until: end of day, ends when: self.hp == 0}
      - {summon: giant-goat, if: amount == 5, until: end of day, ends when: self.hp == 0}
      - {summon: giant-boar, if: amount == 6, until: end of day, ends when: self.hp == 0}
      - {summon: lion, if: amount == 7, until: end of day, ends when: self.hp == 0}
      - {summon: brown-bear, if: amount == 8, until: end of day, ends when: self.hp == 0}

  bag-of-tricks-tan:
    kind: item
    text: Three times a day, a d8 picks a beast that serves until dawn.
    tags: [magical]
    range: 20
    uses: 3
    restored-by: long rest
    do:
      - {throw: 1d8, for: the beast}
      - {summon: jackal, if: amount == 1, until: end of day, ends when: self.hp == 0}
      - {summon: ape, if: amount == 2, until: end of day, ends when: self.hp == 0}
      - {summon: baboon, if: amount == 3, until: end of day, ends when: self.hp == 0}
      - {summon: axe-beak, if: amount == 4, until: end of day, ends when: self.hp == 0}
      - {summon: black-bear, if: amount == 5, until: end of day, ends when: self.hp == 0}
      - {summon: giant-weasel, if: amount == 6, until: end of day, ends when: self.hp == 0}
      - {summon: giant-hyena, if: amount == 7, until: end of day, ends when: self.hp == 0}
      - {summon: tiger, if: amount == 8, until: end of day, ends when: self.hp == 0}

  bowl-of-commanding-water-elementals:
    kind: item
    text: Once a day it conjures a water elemental.
    tags: [magical]
    range: 90
    concentration: true
    lasts: 1 h
    uses: 1
    restored-by: long rest
    do:
      - {summon: water-elemental, rolls: true, until: item, ends when: self.hp == 0, triggers: [{on: turn-start, do: [{do: slip-the-leash}]}]}

  brazier-of-commanding-fire-elementals:
    kind: item
    text: Once a day it conjures a fire elemental.
    tags: [magical]
    range: 90
    concentration: true
    lasts: 1 h
    uses: 1
    restored-by: long rest
    do:
      - {summon: fire-elemental, rolls: true, until: item, ends when: self.hp == 0, triggers: [{on: turn-start, do: [{do: slip-the-leash}]}]}

  censer-of-controlling-air-elementals:
    kind: item
    text: Once a day it conjures an air elemental.
    tags: [magical]
    range: 90
    concentration: true
    lasts: 1 h
    uses: 1
    restored-by: long rest
    do:
      - {summon: air-elemental, rolls: true, until: item, ends when: self.hp == 0, triggers: [{on: turn-start, do: [{do: slip-the-leash}]}]}

  stone-of-controlling-earth-elementals:
    kind: item
    text: Once a day it conjures an earth elemental.
    tags: [magical]
    range: 90
    concentration: true
    lasts: 1 h
    uses: 1
    restored-by: long rest
    do:
      - {summon: earth-elemental, rolls: true, until: item, ends when: self.hp == 0, triggers: [{on: turn-start, do: [{do: slip-the-leash}]}]}

  elemental-gem-air:
    kind: item
    text: Broken, it conjures an air elemental.
    tags: [magical]
    range: 90
    concentration: true
    lasts: 1 h
    on-self: true
    do:
      - {summon: air-elemental, rolls: true, until: item, ends when: self.hp == 0, triggers: [{on: turn-start, do: [{do: slip-the-leash}]}]}

  elemental-gem-earth:
    kind: item
    also: [elemental-gem]
    text: Broken, it conjures an earth elemental.
    tags: [magical]
    range: 90
    concentration: true
    lasts: 1 h
    on-self: true
    do:
      - {summon: earth-elemental, rolls: true, until: item, ends when: self.hp == 0, triggers: [{on: turn-start, do: [{do: slip-the-leash}]}]}

  elemental-gem-fire:
    kind: item
    text: Broken, it conjures a fire elemental.
    tags: [magical]
    range: 90
    concentration: true
    lasts: 1 h
    on-self: true
    do:
      - {summon: fire-elemental, rolls: true, until: item, ends when: self.hp == 0, triggers: [{on: turn-start, do: [{do: slip-the-leash}]}]}

  elemental-gem-water:
    kind: item
    text: Broken, it conjures a water elemental.
    tags: [magical]
    range: 90
    concentration: true
    lasts: 1 h
    on-self: true
    do:
      - {summon: water-elemental, rolls: true, until: item, ends when: self.hp == 0, triggers: [{on: turn-start, do: [{do: slip-the-leash}]}]}

  summoning-trinket:
    kind: item
    text: What figurines and horns are made from.
    tags: [magical]
    range: 60
    provided: self is not waiting-on-item by item
    proviso: more days of rest

  figurine-of-wondrous-power-bronze-griffon: {kind: item, also: [figurine-of-wondrous-power], base: summoning-trinket,
    text: "It becomes a griffon for 6 h, once in 5 days.",
    do: [{summon: griffon, for: 6 h, ends when: self.hp == 0}, {rest for: 5 days}]}
  figurine-of-wondrous-power-golden-lions: {kind: item, base: summoning-trinket,
    text: "It becomes two lions for 1 h, once in 7 days.",
    do: [{summon: lion, count: 2, for: 1 h, ends when: self.hp == 0}, {rest for: 7 days}]}
  figurine-of-wondrous-power-ebony-fly: {kind: item, base: summoning-trinket,
    text: "It becomes a giant fly for 12 h, once in 2 days.",
    do: [{summon: giant-fly, for: 12 h, ends when: self.hp == 0}, {rest for: 2 days}]}
  figurine-of-wondrous-power-marble-elephant: {kind: item, base: summoning-trinket,
    text: "It becomes an elephant for 24 h, once in 7 days.",
    do: [{summon: elephant, for: 24 h, ends when: self.hp == 0}, {rest for: 7 days}]}
  figurine-of-wondrous-power-obsidian-steed: {kind: item, base: summoning-trinket,
    text: "It becomes a nightmare for 24 h, once in 5 days.",
    do: [{summon: nightmare, for: 24 h, ends when: self.hp == 0}, {rest for: 5 days}]}
  figurine-of-wondrous-power-onyx-dog: {kind: item, base: summoning-trinket,
    text: "It becomes a mastiff for 6 h, once in 7 days.",
    do: [{summon: mastiff, for: 6 h, ends when: self.hp == 0}, {rest for: 7 days}]}
  figurine-of-wondrous-power-serpentine-owl: {kind: item, base: summoning-trinket,
    text: "It becomes a giant owl for 8 h, once in 2 days.",
    do: [{summon: giant-owl, for: 8 h, ends when: self.hp == 0}, {rest for: 2 days}]}
  figurine-of-wondrous-power-silver-raven: {kind: item, base: summoning-trinket,
    text: "It becomes a raven for 12 h, once in 2 days.",
    do: [{summon: raven, for: 12 h, ends when: self.hp == 0}, {rest for: 2 days}]}

  horn-of-valhalla-silver: {kind: item, also: [horn-of-valhalla], base: summoning-trinket,
    text: "It calls 2d4 + 2 berserkers for an hour, once in 7 days.",
    do: [{throw: 2d4 + 2, for: warriors}, {summon: berserker, count: amount, for: 1 h, ends when: self.hp == 0}, {rest for: 7 days}]}
  horn-of-valhalla-brass: {kind: item, base: summoning-trinket,
    text: "It calls 3d4 + 3 berserkers for an hour, once in 7 days.",
    provided: (self is not classed or self proficient "simple-weapons") and self is not waiting-on-item by item,
    proviso: a rested horn and a blower trained in simple weapons,
    do: [{throw: 3d4 + 3, for: warriors}, {summon: berserker, count: amount, for: 1 h, ends when: self.hp == 0}, {rest for: 7 days}]}
  horn-of-valhalla-bronze: {kind: item, base: summoning-trinket,
    text: "It calls 4d4 + 4 berserkers for an hour, once in 7 days.",
    provided: (self is not classed or self proficient "medium-armor") and self is not waiting-on-item by item,
    proviso: a rested horn and a blower trained in medium armor,
    do: [{throw: 4d4 + 4, for: warriors}, {summon: berserker, count: amount, for: 1 h, ends when: self.hp == 0}, {rest for: 7 days}]}
  horn-of-valhalla-iron: {kind: item, base: summoning-trinket,
    text: "It calls 5d4 + 5 berserkers for an hour, once in 7 days.",
    provided: (self is not classed or self proficient "martial-weapons") and self is not waiting-on-item by item,
    proviso: a rested horn and a blower trained in martial weapons,
    do: [{throw: 5d4 + 5, for: warriors}, {summon: berserker, count: amount, for: 1 h, ends when: self.hp == 0}, {rest for: 7 days}]}

  pipes-of-the-sewers:
    kind: item
    text: Each charge, up to three, calls a swarm of rats.
    tags: [magical]
    while: carried
    attunement: true
    uses: 3
    regains: 1d3
    house: The narrator says whether there are rats near. They obey for a minute.
    abilities:
      call-rats:
        levels: 1 to 3
        charges: chosen-level
        do: [{summon: swarm-of-rats, count: chosen-level, for: 1 min, ends when: self.hp == 0}]

creatures:
  giant-fly:
    size: large
    tags: [beast]
    cr: 0
    hp: 19
    defense: 11
    speeds: {fly: 60}
    senses: {darkvision: 60}
    stats: {str: 14, dex: 13, con: 13, int: 2, wis: 10, cha: 3}
