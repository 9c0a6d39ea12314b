# Spells on creatures. Each entry gives only what differs from the 2014 spell of its name.

library:
  magic-weapon:
    text: A plain weapon is magical for an hour, with +1; +2 from level 3, and +3 from level 6.
    concentration: null
    each target:
      - lift: item
      - set: {blade: plain-weapon-of(target), keenness: 3 if chosen-level >= 6 else 2 if chosen-level >= 3 else 1}
      - apply: magically-armed
        to: target
        until: item
        modifiers:
          - {roll: attack, if: weapon == blade, add: keenness}
          - {damage: blow, if: weapon == blade, add: keenness}
          - {damage: dealt, if: weapon == blade, counts as: magical}

  mass-heal:
    spares: null
    do:
      - set: {self.healing-left: 700}
      - each friend:
          - {stop: , if: target is a-corpse or self.healing-left == 0}
          - set: {share: "min(self.healing-left, target.max-hp - target.hp)"}
          - set: {self.healing-left: self.healing-left - share}
          - {heal: share, if: share > 0}
          - {clear: [blinded, deafened, poisoned], from: target}

  maze:
    text: A creature is lost in a maze, until an Investigation check against 20 finds the way out.

  mirror-image:
    text: Three doubles may each take a hit in the caster's place.

  mislead:
    each target:
      - {inflict: invisible, ends on: [attack, cast]}
      - {inflict: doubled}
      - apply: unseen-hand
        quietly: true
        ends when: self is not invisible by cause
        cause: item
        triggers: [{on: damaged by self, do: [{clear: invisible, cause: cause}]}]

  phantasmal-killer:
    text: A nightmare hurts a creature and spoils its attacks and checks. It saves as each of its turns ends, or is hurt again.
    damage: chosen-level d10
    half: true
    on fail:
      - apply: haunted-by-fear
        to: target
        cause: item
        while: concentrating
        modifiers: [{roll: [attack, check], give: disadvantage}]
        triggers:
          - on: turn-end by self
            do:
              - save: wis
                by: source
                target: self
                item: cause
                mark: cause.mark
                damage: chosen-level d10
                on success: [{lift: item}]

  plane-shift:
    text: The caster and up to eight willing creatures go to another plane.
    provided: no target where it is enemy of self
    proviso: willing targets
    bonus: null
    on hit: null
    do: [{do: leave-the-scene}]

  polymorph:
    text: >
      A creature becomes a beast of no higher challenge or level. It keeps its hit points and gains
      the beast's as temporary ones, and the form ends when those are gone. An enemy can save.
    spares: null
    each target:
      - if: target is enemy of self
        meaning: it is unwilling
        then: [{save: wis, as: saved}, {stop: , if: saved}]
      - {do: gain-temporary-hp, amount: chosen.max-hp}
      - become: chosen
        to: target
        keeps: [hp]
        cause: item
        while: concentrating
        ends when: self.temp-hp == 0
        on end: [{clear: bolstered, cause: cause}]

  power-word-kill:
    text: A creature with 100 hit points or fewer dies. Any other takes 12d12 psychic damage.
    hp-at-most: null
    slays: null
    each target:
      - if: target.hp <= 100
        meaning: it has 100 hit points or fewer
        then: [{do: kill-outright}]
        else: [{damage: 12d12, type: psychic}]

  power-word-stun:
    text: A creature with 150 hit points or fewer is stunned. Any other cannot move until your next turn.
    hp-at-most: null
    each target:
      - if: target.hp <= 150
        meaning: it has 150 hit points or fewer
        then: [{inflict: stunned, repeat save: con, mark: caster-dc}]
        else: [{apply: halted, to: target, until: start of own turn}]

  sanctuary:
    text: Whoever would attack or damage a creature must first save. It ends if that one attacks, casts or deals damage.

  shatter:
    text: A ringing noise hurts all in it. A construct saves with disadvantage.

  shillelagh:
    text: A club or quarterstaff uses the spellcasting ability, and its die is a d8 that grows with the caster's level.
    house: In place of force damage, no resistance halves it.
    do:
      - set: {staff: staff-in-hand, knack: "max(0, spell-mod - mod(str))", growth: cantrip-dice}
      - apply: empowered
        until: item
        ends when: staff is not held
        modifiers:
          - {roll: attack, if: weapon == staff, add: knack}
          - {damage: blow, if: weapon == staff, add: knack, die: 6 if growth == 4 else 6 + 2 * growth}
          - {damage: blow, if: weapon == staff and growth == 4, add: 1d6}
          - {damage: dealt, if: weapon == staff, counts as: magical, pierces: true}

  shocking-grasp:
    text: A jolt that stops opportunity attacks until the start of its target's next turn.
    inflicts: [unready]

  sleep:
    text: Enemies in a small sphere save, or are incapacitated. One who fails again, as its next turn ends, falls asleep.
    range: 60
    area: 5 ft sphere
    concentration: true
    only: enemies
    spares: null
    do:
      - for each: affected where it is caught-by-item and it is not sleepless-by-nature
        do:
          - save: wis
            mark: caster-dc
            on fail:
              - inflict: incapacitated
                ends on: [damage, shaken]
                repeat save: wis
                on fail:
                  - {inflict: unconscious, ends on: [damage, shaken]}
                  - {clear: incapacitated, from: target, cause: item}

  slow:
    text: Up to six creatures are slowed, and some of their spells fail.

  spare-the-dying:
    range: 15
    spares: null

  spider-climb: {targets: chosen-level - 1}

  spiritual-weapon:
    concentration: true
    damage: (chosen-level - 1) d8 + spell-mod
    do:
      - keep up: wielding-a-spirit
      - {do: call-spiritual-weapon, square: self.square}
      - {shift: item, beside: target}
      - do: strike

  stoneskin:
    text: A creature resists bludgeoning, piercing and slashing damage.

  suggestion:
    each target:
      - save: wis
        if: target is not deafened and not immune(target, charmed)
        on fail:
          - {ask: "{target} follows {self}'s suggestion, if it sounds achievable. Does it?", default: "yes"}
          - {stop: , if: not success}
          - {inflict: [charmed, persuaded]}

  sunbeam:
    text: A line of sunlight burns and blinds, and an action makes another.

  sunburst:
    text: A flash of sunlight burns and blinds, and ends magical darkness.

  true-strike:
    text: >
      Attack with the weapon in your hand, using your spellcasting ability. From level 5 it deals 1d6
      radiant damage more, 2d6 from 11, and 3d6 from 17.
    house: The weapon keeps its own type of damage.
    concentration: null
    lasts: null
    until: null
    range: 600
    provided: first-weapon is solid and target in-range first-weapon
    proviso: a weapon that reaches the target
    each target: null
    do:
      - set: {blade: first-weapon, growth: cantrip-dice - 1}
      - set: {usual: "max(mod(str), mod(dex)) if blade is finesse else mod(str) if blade is melee else mod(dex)"}
      - set: {knack: spell-mod - usual}
      - apply: true-striking
        until: end of turn
        quietly: true
        modifiers:
          - {roll: attack, add: knack, say: True Strike}
          - {damage: blow, add: knack}
          - {damage: blow, if: growth > 0, add: growth d6, type: radiant}
      - {do: strike, item: blade}
      - {clear: true-striking, quietly: true}
