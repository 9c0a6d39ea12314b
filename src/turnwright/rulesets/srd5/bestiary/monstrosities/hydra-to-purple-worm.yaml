# Monstrosities.

creatures:
  hydra:
    size: huge
    hp: 172
    hp-dice: 15d12+75
    defense: 15
    speeds: {swim: 30}
    senses: {darkvision: 60}
    cr: 8
    tags: [monstrosity]
    stats: {str: 20, dex: 12, con: 20, int: 2, wis: 10, cha: 7, pb: 3}
    skills: {perception: 6}
    attacks:
      bite: {bonus: 8, reach: 10, damage: 1d10+5, type: piercing, tags: [natural]}
    abilities:
      multiattack: {ruling: The narrator judges the rest.}

  kraken:
    size: gargantuan
    hp: 472
    hp-dice: 27d20+189
    defense: 18
    speed: 20
    speeds: {swim: 60}
    senses: {truesight: 120}
    cr: 23
    tags: [monstrosity, titan]
    stats: {str: 30, dex: 11, con: 25, int: 22, wis: 18, cha: 20, pb: 7, legendary: 3}
    saves: {str: 17, dex: 7, con: 14, int: 13, wis: 11}
    immunities: [lightning, bludgeoning unless magical, piercing unless magical, slashing unless magical]
    condition-immunities: [frightened, paralyzed]
    attacks:
      bite:
        bonus: 7
        reach: 5
        damage: 3d8+10
        type: piercing
        swallow: {max-size: large, damage: 12d6, type: acid, gags-at: 50, save: con, mark: 25}
        tags: [natural]
      tentacle:
        bonus: 7
        reach: 30
        damage: 3d6+10
        type: bludgeoning
        holds: 10
        tags: [natural]
        on hit: [{inflict: [grappled, restrained], escape: 18}]
    abilities:
      fling: {ruling: The narrator judges the rest.}
      lightning-storm:
        {range: 120, times: 3, targets: 3, save: dex, mark: 23, damage: 4d10, type: lightning, half: true}
      ink-cloud: {time: legendary, spends: 3, ruling: The narrator judges the rest.}
      multiattack: {sequence: [tentacle, tentacle, tentacle]}
      multiattack-2: {sequence: [fling, tentacle, tentacle]}
      multiattack-3: {sequence: [fling, fling, tentacle]}
      multiattack-4: {sequence: [fling, fling, fling]}
      tentacle-attack-or-fling: {time: legendary, sequence: [tentacle]}
      tentacle-attack-or-fling-2: {time: legendary, sequence: [fling]}
      legendary-lightning-storm: {time: legendary, sequence: [lightning-storm], spends: 2}

  lamia:
    size: large
    hp: 97
    hp-dice: 13d10+26
    defense: 13
    senses: {darkvision: 60}
    cr: 4
    tags: [monstrosity]
    stats: {str: 16, dex: 13, con: 15, int: 14, wis: 15, cha: 16, pb: 2, spell-attack: 5}
    skills: {deception: 7, insight: 4, stealth: 3}
    attacks:
      claws: {bonus: 5, reach: 5, damage: 2d10+3, type: slashing, tags: [natural]}
      dagger: {bonus: 5, reach: 5, damage: 1d4+3, type: piercing}
      intoxicating-touch: {bonus: 5, reach: 5, tags: [spell], ruling: The narrator judges the rest.}
    abilities:
      multiattack: {sequence: [claws, dagger]}
      multiattack-2: {sequence: [claws, intoxicating-touch]}
    spells:
      {disguise-self: {by-name: true, mark: 13, cost: {}}, major-image: {by-name: true, mark: 13, cost: {}},
       charm-person: {uses: 3, by-name: true, mark: 13, cost: {}},
       mirror-image: {uses: 3, by-name: true, mark: 13, cost: {}},
       scrying: {uses: 3, by-name: true, mark: 13, cost: {}},
       suggestion: {uses: 3, by-name: true, mark: 13, cost: {}}, geas: {uses: 1, by-name: true, mark: 13, cost: {}}}

  manticore:
    size: large
    hp: 68
    hp-dice: 8d10+24
    defense: 14
    speeds: {fly: 50}
    senses: {darkvision: 60}
    cr: 3
    tags: [monstrosity]
    stats: {str: 17, dex: 16, con: 17, int: 7, wis: 12, cha: 8, pb: 2}
    attacks:
      bite: {bonus: 5, reach: 5, damage: 1d8+3, type: piercing, tags: [natural]}
      claw: {bonus: 5, reach: 5, damage: 1d6+3, type: slashing, tags: [natural]}
      tail-spike: {bonus: 5, range: 100, long-range: 200, damage: 1d8+3, type: piercing, tags: [natural]}
    abilities:
      multiattack: {sequence: [bite, claw, claw]}
      multiattack-2: {sequence: [tail-spike, tail-spike, tail-spike]}

  medusa:
    hp: 127
    hp-dice: 17d8+51
    defense: 15
    senses: {darkvision: 60}
    cr: 6
    tags: [monstrosity]
    stats: {str: 10, dex: 15, con: 16, int: 12, wis: 13, cha: 15, pb: 3}
    skills: {deception: 5, insight: 4, perception: 4, stealth: 5}
    attacks:
      snake-hair:
        bonus: 5
        reach: 5
        damage: 1d4+2
        type: piercing
        extra: [{damage: 4d6, type: poison}]
        tags: [natural]
      shortsword: {bonus: 5, reach: 5, damage: 1d6+2, type: piercing}
      longbow:
        bonus: 5
        range: 150
        long-range: 600
        damage: 1d8+2
        type: piercing
        extra: [{damage: 2d6, type: poison}]
    abilities:
      multiattack: {sequence: [snake-hair, shortsword, shortsword]}
      multiattack-2: {sequence: [longbow, longbow]}

  merrow:
    size: large
    hp: 45
    hp-dice: 6d10+12
    defense: 13
    speed: 10
    speeds: {swim: 40}
    senses: {darkvision: 60}
    cr: 2
    tags: [monstrosity]
    stats: {str: 18, dex: 10, con: 15, int: 8, wis: 10, cha: 9, pb: 2}
    attacks:
      bite: {bonus: 6, reach: 5, damage: 1d8+4, type: piercing, tags: [natural]}
      claws: {bonus: 6, reach: 5, damage: 2d4+4, type: slashing, tags: [natural]}
      harpoon:
        {bonus: 6, reach: 5, range: 20, long-range: 60, damage: 2d6+4, type: piercing,
         then: {contest: str, max-size: huge, pull: 20}}
    abilities:
      multiattack: {sequence: [bite, claws]}
      multiattack-2: {sequence: [bite, harpoon]}

  mimic:
    hp: 58
    hp-dice: 9d8+18
    defense: 12
    speed: 15
    senses: {darkvision: 60}
    cr: 2
    tags: [monstrosity, shapechanger]
    stats: {str: 17, dex: 12, con: 15, int: 5, wis: 13, cha: 8, pb: 2}
    skills: {stealth: 5}
    immunities: [acid]
    condition-immunities: [prone]
    attacks:
      pseudopod:
        {bonus: 5, reach: 5, damage: 1d8+3, type: bludgeoning, tags: [natural],
         ruling: The narrator judges the rest.}
      bite: {bonus: 5, reach: 5, damage: 1d8+3, type: piercing, extra: [{damage: 1d8, type: acid}], tags: [natural]}
    abilities:
      shapechanger: {ruling: The narrator judges the rest.}

  minotaur:
    size: large
    hp: 76
    hp-dice: 9d10+27
    defense: 14
    speed: 40
    senses: {darkvision: 60}
    cr: 3
    tags: [monstrosity]
    stats: {str: 18, dex: 11, con: 16, int: 6, wis: 16, cha: 9, pb: 2}
    skills: {perception: 7}
    features: [reckless]
    attacks:
      greataxe: {bonus: 6, reach: 5, damage: 2d12+4, type: slashing}
      gore: {bonus: 6, reach: 5, damage: 2d8+4, type: piercing, tags: [natural]}

  owlbear:
    size: large
    hp: 59
    hp-dice: 7d10+21
    defense: 13
    speed: 40
    senses: {darkvision: 60}
    cr: 3
    tags: [monstrosity]
    stats: {str: 20, dex: 12, con: 17, int: 3, wis: 12, cha: 7, pb: 2}
    skills: {perception: 3}
    attacks:
      beak: {bonus: 7, reach: 5, damage: 1d10+5, type: piercing, tags: [natural]}
      claws: {bonus: 7, reach: 5, damage: 2d8+5, type: slashing, tags: [natural]}
    abilities:
      multiattack: {sequence: [beak, claws]}

  phase-spider:
    size: large
    hp: 32
    hp-dice: 5d10+5
    defense: 13
    speeds: {climb: 30}
    senses: {darkvision: 60}
    cr: 3
    tags: [monstrosity]
    stats: {str: 15, dex: 15, con: 12, int: 6, wis: 10, cha: 6, pb: 2}
    skills: {stealth: 6}
    attacks:
      bite:
        bonus: 4
        reach: 5
        damage: 1d10+2
        type: piercing
        tags: [natural]
        on hit:
          - save: con
            mark: 11
            damage: 4d8
            type: poison
            half: true
            on down: [{do: leave-stable}, {inflict: [poisoned, paralyzed], for: 1 h}]
    abilities:
      ethereal-jaunt: {time: bonus, on-self: true, toggles: [ethereal]}

  purple-worm:
    size: gargantuan
    hp: 247
    hp-dice: 15d20+90
    defense: 18
    speed: 50
    speeds: {burrow: 30}
    senses: {blindsight: 30, tremorsense: 60}
    cr: 15
    tags: [monstrosity]
    stats: {str: 28, dex: 7, con: 22, int: 1, wis: 8, cha: 4, pb: 5}
    saves: {con: 11, wis: 4}
    attacks:
      bite:
        bonus: 9
        reach: 10
        damage: 3d8+9
        type: piercing
        tags: [natural]
        then:
          save: dex
          mark: 19
          swallow: {max-size: large, damage: 6d6, type: acid, gags-at: 30, save: con, mark: 21}
      tail-stinger:
        bonus: 9
        reach: 10
        damage: 3d6+9
        type: piercing
        tags: [natural]
        on hit: [{save: con, mark: 19, damage: 12d6, type: poison, half: true}]
    abilities:
      multiattack: {sequence: [bite, tail-stinger]}
