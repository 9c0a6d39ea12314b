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
    stats:
      {str: 20, dex: 12, con: 20, int: 2, wis: 10, cha: 7, pb: 3, breath: 3600, heads: 5, head-toughness: 25,
       head-healing: 10}
    skills: {perception: 6}
    features: [multiple-heads, many-headed, reactive-heads]
    attacks:
      bite: {bonus: 8, reach: 10, damage: 1d10+5, type: piercing, tags: [natural]}
    abilities:
      multiattack: {sequence: [bite], times: heads-left}
    notes: {wakeful: One head is always awake.}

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
    stats: {str: 30, dex: 11, con: 25, int: 22, wis: 18, cha: 20, pb: 7, breathes-water: 1, legendary: 3}
    saves: {str: 17, dex: 7, con: 14, int: 13, wis: 11}
    immunities: [lightning, bludgeoning unless magical, piercing unless magical, slashing unless magical]
    condition-immunities: [frightened, paralyzed]
    features: [unhindered, siege-monster]
    attacks:
      bite:
        bonus: 7
        reach: 5
        damage: 3d8+10
        type: piercing
        swallow: {max-size: large, damage: 12d6, type: acid, gags-at: 50, save: con, mark: 25, way-out: 15}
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
      fling:
        range: 30
        needs-target: [grappled]
        target-size: large
        each target: [{clear: grappled, from: target}, {fling: 60 ft}]
      lightning-storm:
        {range: 120, sight: true, times: 3, targets: 3, save: dex, mark: 23, damage: 4d10, type: lightning, half: true,
         tags: [magical]}
      ink-cloud:
        time: legendary
        spends: 3
        usable-if: self is in-water
        proviso: its user to be under water
        area: 60 ft aura
        save: con
        mark: 23
        damage: 3d10
        type: poison
        half: true
        do:
          - zone: ink
            shape: sphere
            size: 60
            only: others
            obscures: true
            until: end of own next turn
            triggers: [{on: turn-end by self, do: [{do: work-without-attack, by: source, target: self, item: cause}]}]
      multiattack: {sequence: [tentacle, tentacle, tentacle]}
      multiattack-2: {sequence: [fling, tentacle, tentacle]}
      multiattack-3: {sequence: [fling, fling, tentacle]}
      multiattack-4: {sequence: [fling, fling, fling]}
      legendary-tentacle: {time: legendary, sequence: [tentacle]}
      legendary-fling: {time: legendary, sequence: [fling]}
      legendary-lightning-storm: {time: legendary, sequence: [lightning-storm], spends: 2}
    notes: {ink-cloud: It does not go round corners. The kraken sees through it.}

  lamia:
    size: large
    hp: 97
    hp-dice: 13d10+26
    defense: 13
    senses: {darkvision: 60}
    cr: 4
    tags: [monstrosity]
    stats:
      {str: 16, dex: 13, con: 15, int: 14, wis: 15, cha: 16, pb: 2, spell-attack: 5, caster-level: 4, spell-dc: 13}
    skills: {deception: 7, insight: 4, stealth: 3}
    attacks:
      claws: {bonus: 5, reach: 5, damage: 2d10+3, type: slashing, tags: [natural]}
      dagger: {bonus: 5, reach: 5, damage: 1d4+3, type: piercing}
      intoxicating-touch: {bonus: 5, reach: 5, tags: [spell], on hit: [{inflict: [cursed, addled], for: 1 h}]}
    abilities:
      multiattack: {sequence: [claws, dagger]}
      multiattack-2: {sequence: [claws, intoxicating-touch]}
    spells:
      {disguise-self: {cost: {}}, major-image: {cost: {}}, charm-person: {uses: 3, cost: {}},
       mirror-image: {uses: 3, cost: {}}, scrying: {uses: 3, cost: {}}, suggestion: {uses: 3, cost: {}},
       geas: {uses: 1, cost: {}}}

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
      tail-spike: {bonus: 5, range: 100, long-range: 200, damage: 1d8+3, type: piercing, tags: [natural], uses: 24}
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
      petrifying-gaze:
        text: One who meets its eyes saves or is restrained, and turns to stone on a second failure.
        passive: on their turn
        area: 30 ft aura
        only: enemies
        noticed-by: sight
        each target:
          - gaze:
              - save: con
                against: petrified
                mark: 14
                on fail:
                  - inflict: restrained
                    repeat save: con
                    from next turn: true
                    on fail: [{clear: restrained, from: target, cause: item}, {inflict: petrified}]
                on fail by 5: [{clear: restrained, from: target, cause: item}, {inflict: petrified}]
      multiattack: {sequence: [snake-hair, shortsword, shortsword]}
      multiattack-2: {sequence: [longbow, longbow]}
    notes: {petrifying-gaze: "In bright light, its reflection within 30 ft turns its gaze on itself."}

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
    stats: {str: 18, dex: 10, con: 15, int: 8, wis: 10, cha: 9, pb: 2, breathes-water: 1}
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
    features: [grappling-advantage]
    attacks:
      pseudopod:
        bonus: 5
        reach: 5
        damage: 1d8+3
        type: bludgeoning
        tags: [natural]
        on hit:
          - if: self is transformed and own-trait("adhesive")
            do: work-without-attack
            item: own-trait("adhesive")
      bite: {bonus: 5, reach: 5, damage: 1d8+3, type: piercing, extra: [{damage: 1d8, type: acid}], tags: [natural]}
    abilities:
      adhesive:
        text: As an object, it grips what touches it.
        passive: when hit in melee
        area: 5 ft aura
        needs-self: [transformed]
        each target:
          - {if: target.size <= huge and not attacked-with-a-weapon, inflict: [grappled, stuck-fast], escape: 13}
      shapechanger: {on-self: true, toggles: [transformed]}
    notes: {adhesive: A weapon that strikes it as an object sticks to it., false-appearance: "While still, it passes for an ordinary thing."}

  minotaur:
    size: large
    hp: 76
    hp-dice: 9d10+27
    defense: 14
    speed: 40
    senses: {darkvision: 60}
    cr: 3
    tags: [monstrosity, minotaur]
    stats: {str: 18, dex: 11, con: 16, int: 6, wis: 16, cha: 9, pb: 2}
    skills: {perception: 7}
    features: [reckless]
    attacks:
      greataxe: {bonus: 6, reach: 5, damage: 2d12+4, type: slashing}
      gore:
        bonus: 6
        reach: 5
        damage: 2d8+4
        type: piercing
        tags: [natural]
        run-up: 10
        charge-damage: 2d8
        on charge: [{save: str, mark: 14, on fail: [{push: 10 ft}, {inflict: prone}]}]
    notes: {labyrinthine-recall: It remembers every path that it has taken.}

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
    features: [keen-smell]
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
    features: [web-walker]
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
      ethereal-jaunt: {time: bonus, on-self: true, toggles: [ethereal], tags: [magical]}
