# Potions, oils and dusts. The plain potion of healing is with the adventuring gear.

library:
  potion-of-healing-common: {kind: item, tags: [potion, magical], text: A red draught., heal: 2d4 + 2}
  potion-of-healing-greater: {kind: item, also: [potion-of-greater-healing], tags: [potion, magical], text: A red draught., heal: 4d4 + 4}
  potion-of-healing-superior: {kind: item, also: [potion-of-superior-healing], tags: [potion, magical], text: A red draught., heal: 8d4 + 8}
  potion-of-healing-supreme: {kind: item, also: [potion-of-supreme-healing], tags: [potion, magical], text: A red draught., heal: 10d4 + 20}

  potion-of-giant-strength-hill: {kind: item, also: [potion-of-giant-strength], tags: [potion, magical], text: Strength 21 for an hour.,
    do: [{apply: giant-strong, to: target, for: 1 h, modifiers: [{stat: str, at least: 21}]}]}
  potion-of-giant-strength-stone: {kind: item, tags: [potion, magical], text: Strength 23 for an hour.,
    do: [{apply: giant-strong, to: target, for: 1 h, modifiers: [{stat: str, at least: 23}]}]}
  potion-of-giant-strength-frost: {kind: item, tags: [potion, magical], text: Strength 23 for an hour.,
    do: [{apply: giant-strong, to: target, for: 1 h, modifiers: [{stat: str, at least: 23}]}]}
  potion-of-giant-strength-fire: {kind: item, tags: [potion, magical], text: Strength 25 for an hour.,
    do: [{apply: giant-strong, to: target, for: 1 h, modifiers: [{stat: str, at least: 25}]}]}
  potion-of-giant-strength-cloud: {kind: item, tags: [potion, magical], text: Strength 27 for an hour.,
    do: [{apply: giant-strong, to: target, for: 1 h, modifiers: [{stat: str, at least: 27}]}]}
  potion-of-giant-strength-storm: {kind: item, tags: [potion, magical], text: Strength 29 for an hour.,
    do: [{apply: giant-strong, to: target, for: 1 h, modifiers: [{stat: str, at least: 29}]}]}

  potion-of-resistance-acid: {kind: item, tags: [potion, magical], text: Resistance to acid for an hour.,
    do: [{apply: resisting-acid, to: target, for: 1 h, modifiers: [{damage: taken, take: half, type: acid}]}]}
  potion-of-resistance-cold: {kind: item, tags: [potion, magical], text: Resistance to cold for an hour.,
    do: [{apply: resisting-cold, to: target, for: 1 h, modifiers: [{damage: taken, take: half, type: cold}]}]}
  potion-of-resistance-fire: {kind: item, also: [potion-of-resistance], tags: [potion, magical], text: Resistance to fire for an hour.,
    do: [{apply: resisting-fire, to: target, for: 1 h, modifiers: [{damage: taken, take: half, type: fire}]}]}
  potion-of-resistance-force: {kind: item, tags: [potion, magical], text: Resistance to force for an hour.,
    do: [{apply: resisting-force, to: target, for: 1 h, modifiers: [{damage: taken, take: half, type: force}]}]}
  potion-of-resistance-lightning: {kind: item, tags: [potion, magical], text: Resistance to lightning for an hour.,
    do: [{apply: resisting-lightning, to: target, for: 1 h, modifiers: [{damage: taken, take: half, type: lightning}]}]}
  potion-of-resistance-necrotic: {kind: item, tags: [potion, magical], text: Resistance to necrotic for an hour.,
    do: [{apply: resisting-necrotic, to: target, for: 1 h, modifiers: [{damage: taken, take: half, type: necrotic}]}]}
  potion-of-resistance-poison: {kind: item, tags: [potion, magical], text: Resistance to poison for an hour.,
    do: [{apply: resisting-poison, to: target, for: 1 h, modifiers: [{damage: taken, take: half, type: poison}]}]}
  potion-of-resistance-psychic: {kind: item, tags: [potion, magical], text: Resistance to psychic for an hour.,
    do: [{apply: resisting-psychic, to: target, for: 1 h, modifiers: [{damage: taken, take: half, type: psychic}]}]}
  potion-of-resistance-radiant: {kind: item, tags: [potion, magical], text: Resistance to radiant for an hour.,
    do: [{apply: resisting-radiant, to: target, for: 1 h, modifiers: [{damage: taken, take: half, type: radiant}]}]}
  potion-of-resistance-thunder: {kind: item, tags: [potion, magical], text: Resistance to thunder for an hour.,
    do: [{apply: resisting-thunder, to: target, for: 1 h, modifiers: [{damage: taken, take: half, type: thunder}]}]}

  potion-of-climbing:
    kind: item
    text: For an hour the drinker climbs as fast as it walks.
    tags: [magical, potion]
    do: [{apply: sure-climbing, to: target, for: 1 h}]

  potion-of-diminution:
    kind: item
    text: The drinker is reduced for 1d4 hours.
    tags: [magical, potion]
    do: [{throw: 1d4, for: hours}, {apply: shrunk, to: target, cause: item, for: amount * 1 h}]

  potion-of-growth:
    kind: item
    text: The drinker is enlarged for 1d4 hours.
    tags: [magical, potion]
    do: [{throw: 1d4, for: hours}, {apply: grown, to: target, cause: item, for: amount * 1 h}]

  potion-of-flying:
    kind: item
    text: For an hour the drinker flies as fast as it walks, and can hover.
    tags: [magical, potion]
    do: [{apply: hovering-freely, to: target, for: 1 h}]

  potion-of-gaseous-form:
    kind: item
    text: The drinker is mist for an hour.
    tags: [magical, potion]
    do: [{apply: gaseous, to: target, cause: item, for: 1 h}]

  potion-of-heroism:
    kind: item
    text: For an hour the drinker has 10 temporary hit points, and is blessed.
    tags: [magical, potion]
    on-self: true
    lasts: 1 h
    temp-hp: 10
    inflicts: [blessed]

  potion-of-invisibility:
    kind: item
    text: The drinker is invisible for an hour, or until it attacks or casts.
    tags: [magical, potion]
    do: [{inflict: invisible, for: 1 h, ends on: [attack, cast]}]

  potion-of-poison:
    kind: item
    text: >
      It passes for healing, but deals 3d6 poison. On a failed save that repeats each turn, and each later
      save takes off a die.
    tags: [magical, potion]
    do:
      - {damage: 3d6, type: poison}
      - save: con
        mark: 13
        on fail:
          - apply: poisoned
            to: target
            level: 3
            triggers:
              - on: turn-start by self
                do: [{throw: 1d6, times: self.poison-dice}, {damage: amount, type: poison, to: self}]
              - on: turn-end by self
                do:
                  - {roll: save, stat: con, mark: 13, item: cause}
                  - {set: {self.poison-dice: self.poison-dice - 1}, if: success}
                  - {clear: this, if: self.poison-dice == 0}
          - set: {target.poison-dice: 3}

  potion-of-speed:
    kind: item
    text: The drinker is hasted for a minute, and then worn out for a turn.
    tags: [magical, potion]
    do:
      - {gain: hurry, to: target, if: target is acting and target is not hasted}
      - apply: hasted
        to: target
        for: 1 min
        on end: [{spend: hurry}, {apply: lethargic, until: end of own next turn, if: fighting}]

  potion-of-water-breathing:
    kind: item
    text: The drinker breathes water for an hour.
    tags: [magical, potion]
    do: [{apply: gilled, to: target, for: 1 h, modifiers: [{stat: breathes-water, at least: 1}]}]

  potion-of-animal-friendship:
    kind: item
    text: For an hour the drinker can charm beasts.
    tags: [magical, potion]
    ruling: For an hour the drinker can cast Animal Friendship at will, against a mark of 13.

  potion-of-clairvoyance:
    kind: item
    text: The drinker sees or hears a far place.
    tags: [magical, potion]
    ruling: For 10 minutes the drinker sees or hears a known place within a mile.

  potion-of-mind-reading:
    kind: item
    text: The drinker hears thoughts.
    tags: [magical, potion]
    ruling: For a minute the drinker reads minds as with Detect Thoughts, against a mark of 13.

  philter-of-love:
    kind: item
    text: The drinker dotes on the next creature that it sees.
    tags: [magical, potion]
    do:
      - {choose: "Whom does {target} see first?", among: creature where it is not target and target sees it, as: beloved}
      - {apply: charmed, to: target, source: beloved, for: 1 h, if: beloved}

  oil-of-etherealness:
    kind: item
    text: Ten minutes' rubbing makes a creature ethereal for an hour.
    tags: [magical, potion]
    provided: not fighting
    proviso: 10 quiet minutes
    do: [{pass: 10 min}, {apply: in-the-ethereal, to: target, for: 1 h}]

  oil-of-sharpness:
    kind: item
    text: A minute's work makes the blade in hand +3 for an hour.
    tags: [magical, potion]
    provided: not fighting and ready-weapon is solid
    proviso: a quiet minute and a weapon in hand
    do:
      - pass: 1 min
      - set: {blade: ready-weapon}
      - apply: keen-edged
        for: 1 h
        modifiers:
          - {roll: attack, if: weapon == blade, add: 3 - blade.plus}
          - {damage: blow, if: weapon == blade, add: 3 - blade.plus}
          - {damage: dealt, if: weapon == blade, counts as: magical}

  oil-of-slipperiness:
    kind: item
    text: Ten minutes' rubbing gives Freedom of Movement for 8 hours.
    tags: [magical, potion]
    house: Poured out as grease, it is the narrator's.
    provided: not fighting
    proviso: 10 quiet minutes
    do: [{pass: 10 min}, {apply: free-to-move, to: target, cause: item, for: 8 h}]

  restorative-ointment:
    kind: item
    text: Each dose heals 2d8 + 2, and cures poison and disease.
    tags: [magical]
    uses: 3
    heal: 2d8 + 2
    cures: [poisoned, diseased]

  dust-of-disappearance:
    kind: item
    text: All within 10 ft are invisible for 2d4 minutes, each until it attacks or casts.
    tags: [magical]
    on-self: true
    do:
      - {throw: 2d4, for: minutes, as: minutes-unseen}
      - for each: creature where it within 10 ft of self
        do: [{inflict: invisible, for: minutes-unseen * 1 min, ends on: [attack, cast]}]

  dust-of-dryness:
    kind: item
    text: A pinch dries a 15 ft cube of water, or deals 10d6 necrotic to a water elemental.
    tags: [magical]
    uses: 7
    affects: [elemental]
    save: con
    mark: 13
    damage: 10d6
    type: necrotic
    half: true

  dust-of-sneezing-and-choking:
    kind: item
    text: All who breathe within 30 ft, its user too, may be helpless and choking until they save.
    tags: [magical]
    on-self: true
    do:
      - for each: creature where it within 30 ft of self and it is standing and it is not construct and it is not undead
        do: [{save: con, mark: 15, on fail: [{inflict: [incapacitated, suffocating], repeat save: con}]}]

counters:
  poison-dice: {text: What a Potion of Poison still deals it each turn.}

conditions:
  sure-climbing: {text: It climbs as fast as it walks., gives: {speeds: {climb: speed}}}
  hovering-freely: {text: "It flies as fast as it walks, and can hover.", gives: {speeds: {fly: speed, hover: true}}}
