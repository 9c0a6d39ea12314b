# Aberrations.

creatures:
  aboleth:
    size: large
    hp: 135
    hp-dice: 18d10+36
    defense: 17
    speed: 10
    speeds: {swim: 40}
    senses: {darkvision: 120}
    cr: 10
    tags: [aberration]
    stats: {str: 21, dex: 9, con: 15, int: 18, wis: 15, cha: 18, pb: 4, breathes-water: 1, legendary: 3}
    saves: {con: 6, int: 8, wis: 6}
    skills: {history: 12, perception: 10}
    attacks:
      tentacle:
        bonus: 9
        reach: 10
        damage: 2d6+5
        type: bludgeoning
        tags: [natural]
        on hit:
          - save: con
            against: diseased
            mark: 14
            on fail:
              - {inflict: diseased}
              - say: "{item}, on {target}: After a minute it heals only under water, dry skin takes 1d12 acid every 10 minutes, and a cure needs a spell of 6th level."
                to: narrator
      tail: {bonus: 9, reach: 10, damage: 3d6+5, type: bludgeoning, tags: [natural]}
    abilities:
      mucous-cloud:
        text: Under water, one who strikes it saves or loses the use of air.
        passive: when hit in melee
        area: 5 ft aura
        usable-if: self is in-water
        save: con
        against: diseased
        mark: 14
        on fail: [{throw: 1d4, as: hours}, {inflict: [diseased, water-bound], for: hours * 1 h}]
      enslave:
        tags: [magical, charmed]
        uses: 3
        range: 30
        sight: true
        save: wis
        mark: 14
        on fail: [{beguile: [charmed, enslaved], repeat save: wis}]
      psychic-drain:
        {time: legendary, range: 5280, needs-target: [charmed], damage: 3d6, type: psychic, leech: true, spends: 2}
      multiattack: {sequence: [tentacle, tentacle, tentacle]}
      detect: {time: legendary, check: {stat: wis, skill: perception}}
      tail-swipe: {time: legendary, sequence: [tail]}
    notes: {probing-telepathy: It learns the deepest wish of one that it sees and who speaks to it by telepathy.}

  chuul:
    size: large
    hp: 93
    hp-dice: 11d10+33
    defense: 16
    speeds: {swim: 30}
    senses: {darkvision: 60}
    cr: 4
    tags: [aberration]
    stats: {str: 19, dex: 10, con: 16, int: 5, wis: 11, cha: 5, pb: 2, breathes-water: 1}
    skills: {perception: 4}
    immunities: [poison]
    condition-immunities: [poisoned]
    attacks:
      pincer:
        bonus: 6
        reach: 10
        damage: 2d6+4
        type: bludgeoning
        holds: 2
        tags: [natural]
        on hit: [{if: target.size <= large, inflict: grappled, escape: 14}]
    abilities:
      tentacles:
        range: 10
        needs-target: [grappled]
        save: con
        against: poisoned
        mark: 13
        on fail: [{inflict: [poisoned, paralyzed], for: 1 min, repeat save: con}]
      multiattack: {sequence: [pincer, pincer, tentacles]}
      multiattack-2: {sequence: [pincer, pincer]}
    notes: {sense-magic: It senses magic within 120 ft.}

  cloaker:
    size: large
    hp: 78
    hp-dice: 12d10+12
    defense: 14
    speed: 10
    speeds: {fly: 40}
    senses: {darkvision: 60}
    cr: 8
    tags: [aberration]
    stats: {str: 17, dex: 15, con: 12, int: 13, wis: 12, cha: 14, pb: 3}
    skills: {stealth: 5}
    features: [damage-transfer, light-sensitivity]
    attacks:
      bite:
        bonus: 6
        reach: 5
        damage: 2d6+3
        type: piercing
        tags: [natural]
        on hit: [{if: target.size <= large, attach: 16, blinds: advantage}, {no air after: target.breath}]
      tail: {bonus: 6, reach: 10, damage: 1d8+3, type: slashing, tags: [natural]}
    abilities:
      moan:
        area: 60 ft aura
        noticed-by: hearing
        spares: [aberration]
        save: wis
        mark: 13
        on fail: [{inflict: frightened, until: end of own next turn}]
        on success: [{immune for: 24 h}]
      phantasms:
        tags: [magical]
        uses: 1
        restored-by: short-rest
        usable-if: self is not in-bright-light
        proviso: dim light or darkness
        do: [{apply: phantasms, level: 3, cause: item}]
      multiattack: {sequence: [bite, tail]}
    notes: {phantasms: "A harmful spell with no attack roll can go to a double too, which vanishes if it fails its save.", false-appearance: "While still, it passes for an ordinary thing."}

  gibbering-mouther:
    hp: 67
    hp-dice: 9d8+27
    defense: 9
    speed: 10
    speeds: {swim: 10}
    senses: {darkvision: 60}
    cr: 2
    tags: [aberration]
    stats: {str: 10, dex: 8, con: 16, int: 3, wis: 10, cha: 6, pb: 2}
    condition-immunities: [prone]
    features: [aberrant-ground]
    attacks:
      bites:
        bonus: 2
        reach: 5
        damage: 5d6
        type: piercing
        tags: [natural]
        on hit: [{if: target.size <= medium, save: str, against: prone, mark: 10, on fail: [{inflict: prone}]}]
        reminder: One whom this kills is absorbed.
    abilities:
      aberrant-ground:
        text: One who starts a turn near it saves or cannot move.
        passive: on their turn
        area: 10 ft aura
        save: str
        mark: 10
        on fail: [{inflict: mired, until: start of target's turn}]
      gibbering:
        text: One who hears it saves or acts at random.
        passive: on their turn
        area: 20 ft aura
        noticed-by: hearing
        unless-self: [incapacitated]
        save: wis
        mark: 10
        on fail: [{do: bewilder}]
      blinding-spittle:
        recharge: 5
        range: 15
        sight: true
        area: 5 ft sphere
        save: dex
        against: blinded
        mark: 13
        on fail: [{inflict: blinded, until: end of own next turn}]
      multiattack: {sequence: [bites, blinding-spittle]}

  otyugh:
    size: large
    hp: 114
    hp-dice: 12d10+48
    defense: 14
    senses: {darkvision: 120}
    cr: 5
    tags: [aberration]
    stats: {str: 16, dex: 11, con: 19, int: 6, wis: 13, cha: 6, pb: 3}
    saves: {con: 7}
    attacks:
      bite:
        bonus: 6
        reach: 5
        damage: 2d8+3
        type: piercing
        tags: [natural]
        on hit:
          - save: con
            against: diseased
            mark: 15
            on fail:
              - {inflict: [poisoned, diseased]}
              - each day:
                  - save: con
                    mark: 15
                    on fail: [{throw: 1d10}, {wither: amount, until cured: true}]
                    on success: [{do: end-all-from-item}]
      tentacle:
        bonus: 6
        reach: 10
        damage: 1d8+3
        type: bludgeoning
        extra: [{damage: 1d8, type: piercing}]
        holds: 2
        tags: [natural]
        on hit: [{if: target.size <= medium, inflict: [grappled, restrained], escape: 13}]
    abilities:
      tentacle-slam:
        usable-if: any creature where it is grappled by self
        proviso: a creature in its grip
        do:
          - for each: creature where it is grappled by self
            do:
              - save: con
                mark: 14
                damage: 2d6+3
                type: bludgeoning
                half: true
                on fail: [{inflict: stunned, until: end of own next turn}]
      multiattack: {sequence: [bite, tentacle, tentacle]}
    notes: {limited-telepathy: It sends simple thoughts as far as 120 ft.}
