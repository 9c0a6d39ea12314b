# Spells of 1st level, A to C.

library:
  alarm:
    kind: spell
    text: A ward that tells of intruders.
    tags: [abjuration, ranger, wizard, ritual, verbal, somatic, material]
    level: 1
    cost: {slot-1: 1}
    time: 1 min
    range: 30
    lasts: 8 h
    ruling: A door or a 20 ft cube rings a bell, or warns the caster within a mile, when a stranger comes.
    house: Laid at a square, it rings aloud for the caster's enemies.
    do:
      - {if: not square, meaning: no square is named, then: [{stage: narrating}, stop]}
      - zone: alarm
        shape: cube
        size: 20
        only: enemies
        until: item
        triggers: [{on: entered by self, when: crossing, do: [{reveal: self}, {say: "{self} sets off {source}'s alarm."}]}]

  animal-friendship:
    kind: spell
    text: It charms a beast with an Intelligence of 3 or less, until your side harms it.
    tags: [enchantment, bard, druid, ranger, verbal, somatic, material, charmed]
    level: 1
    cost: {slot-1: 1}
    range: 30
    sight: true
    lasts: 24 h
    affects: [beast]
    mark: caster-dc
    house: An attack, a grapple, a shove or damage ends it. The narrator judges other harm.
    each target:
      - save: wis
        if: target.int <= 3 and target sees self and target is not deafened
        meaning: its Intelligence is 3 or less, and it sees and hears the caster
        on fail: [{do: charm-until-harmed}]

  bane:
    kind: spell
    text: Those who fail take 1d4 off their attacks and saves.
    tags: [enchantment, bard, cleric, verbal, somatic, material]
    level: 1
    cost: {slot-1: 1}
    range: 30
    sight: true
    concentration: true
    lasts: 1 min
    targets: chosen-level + 2
    save: cha
    mark: caster-dc
    inflicts: [baned]

  bless:
    kind: spell
    text: The targets add 1d4 to their attacks and saves.
    tags: [enchantment, cleric, paladin, verbal, somatic, material]
    level: 1
    cost: {slot-1: 1}
    range: 30
    concentration: true
    lasts: 1 min
    targets: chosen-level + 2
    inflicts: [blessed]

  burning-hands:
    kind: spell
    text: A sheet of flame.
    tags: [evocation, sorcerer, wizard, verbal, somatic]
    level: 1
    cost: {slot-1: 1}
    area: 15 ft cone
    save: dex
    mark: caster-dc
    damage: (chosen-level + 2) d6
    type: fire
    half: true

  charm-person:
    kind: spell
    text: It charms a humanoid, until your side harms it. In a fight the save has advantage.
    tags: [enchantment, bard, druid, sorcerer, warlock, wizard, verbal, somatic, charmed]
    level: 1
    cost: {slot-1: 1}
    range: 30
    sight: true
    lasts: 1 h
    targets: chosen-level
    provided: targets-within(30 ft)
    proviso: targets within 30 ft of each other
    affects: [humanoid]
    each target: [{do: brace-if-fighting}]
    save: wis
    mark: caster-dc
    house: An attack, a grapple, a shove or damage ends it. The narrator judges other harm.
    on fail: [{do: charm-until-harmed}]

  color-spray:
    kind: spell
    text: Colors blind 6d10 hit points of creatures, the weakest first, and 2d10 more for each higher level.
    tags: [illusion, sorcerer, wizard, verbal, somatic, material]
    level: 1
    cost: {slot-1: 1}
    area: 15 ft cone
    provided: target or square
    proviso: a creature or a square to aim at
    until: start of own turn
    do:
      - overcome: (2 * chosen-level + 4) d10
        sparing: target is not sighted or immune(target, blinded)
        each: [{inflict: blinded}]

  command:
    kind: spell
    text: One word, which those who fail obey on their next turn.
    tags: [enchantment, cleric, paladin, verbal]
    level: 1
    house: The narrator spares one who does not understand the words.
    cost: {slot-1: 1}
    range: 60
    sight: true
    targets: chosen-level
    provided: targets-within(30 ft)
    proviso: targets within 30 ft of each other
    spares: [undead]
    save: wis
    mark: caster-dc
    choices: [approach, drop, flee, grovel, halt, other]
    do:
      - {choose: "What is the command?", options: [approach, drop, flee, grovel, halt, other], as: order}
      - all save: wis
        on fail:
          - if: order == "other"
            then: [{ask: "Does {target} obey {self}'s command on its next turn?"}, {stop: , if: not success}]
          - {apply: commanded, to: target, note: order, cause: item, until: end of target's next turn}

  comprehend-languages:
    kind: spell
    text: It makes every tongue plain.
    tags: [divination, bard, sorcerer, warlock, wizard, ritual, verbal, somatic, material]
    level: 1
    cost: {slot-1: 1}
    on-self: true
    lasts: 1 h
    ruling: The caster understands all speech, and any writing that it touches, but no cipher.

  create-or-destroy-water:
    kind: spell
    text: It makes water or rain, or does away with water or fog.
    tags: [transmutation, cleric, druid, verbal, somatic, material]
    level: 1
    cost: {slot-1: 1}
    range: 30
    ruling: Ten gallons for each level of the slot, or rain or fog in a 30 ft cube, 5 ft more for each level above 1st.
    house: Aimed at a square of a Fog Cloud, it ends the whole cloud.
    do:
      - if: square and any thing where it.base == "fog-cloud" and square zoned-by it
        meaning: it is aimed at a Fog Cloud
        then: [{for each: thing where it.base == "fog-cloud" and square zoned-by it, do: [{lift: item}]}]
        else: [{stage: narrating}]

  cure-wounds:
    kind: spell
    text: A healing touch.
    tags: [evocation, bard, cleric, druid, paladin, ranger, verbal, somatic]
    level: 1
    cost: {slot-1: 1}
    heal: chosen-level d8 + spell-mod
    spares: [undead, construct]

conditions:
  baned:
    text: It takes 1d4 off its attacks and saves.
    modifiers: [{roll: [attack, save, death-save], add: -1d4}]

  blessed:
    text: It adds 1d4 to its attacks and saves.
    modifiers: [{roll: [attack, save, death-save], add: 1d4}]

  commanded:
    text: On its next turn it obeys a word of command.
    triggers:
      - on: turn-start by self
        when: self is standing and self is not incapacitated and order-given != "other"
        do:
          - if: order-given == "approach"
            then: [{do: walk-up-to, target: source}, {stop: , if: not self within 5 ft of source}]
          - if: order-given == "drop"
            then: [{do: let-all-fall}]
          - {do: run-from, target: source, if: order-given == "flee"}
          - {apply: prone, if: order-given == "grovel"}
          - {apply: obeying, until: end of own turn}
  obeying: {text: A command has taken its turn., forbids: [action, bonus, attacks, moving]}

procedures:
  walk-up-to:
    text: Self walks toward the target, as far as it can.
    do:
      - {move: walk, paying: move, times: self.pace, if: self.speed > 0}
  run-from:
    text: Self dashes away from the target, as far as it can.
    do:
      - {move: walk, away: true, up to: 2 * self.speed, times: self.pace, if: self.speed > 0}

formulas:
  order-given: note(self, commanded)
