# Spells of 7th level, P to T.

library:
  plane-shift:
    kind: spell
    text: >
      The caster and up to eight others go to another plane. Or a touch sends an enemy there, unless
      it makes a Charisma save.
    level: 7
    cost: {slot-7: 1}
    tags: [conjuration, cleric, druid, sorcerer, warlock, wizard, verbal, somatic, material]
    targets: 8
    provided: (no target where it is enemy of self) or (count target) == 1
    proviso: willing targets, or one enemy
    bonus: spell-attack
    mark: caster-dc
    on hit:
      - {save: cha, on fail: [{do: send-to-a-far-plane}]}
    do:
      - if: target is enemy of self
        meaning: it is aimed at an enemy
        then: [{do: strike}]
        else: [{do: leave-the-scene}]

  prismatic-spray:
    kind: spell
    text: >
      A d8 picks the ray for each creature: 10d6 of fire, acid, lightning, poison or cold, stone,
      banishment, or two rays.
    level: 7
    cost: {slot-7: 1}
    tags: [evocation, sorcerer, wizard, verbal, somatic]
    area: 60 ft cone
    mark: caster-dc
    each target:
      - {save: dex, as: dodged}
      - {throw: 1d8, for: the ray}
      - if: amount < 8
        meaning: the d8 is 1 to 7
        then: [{prismatic ray: amount, saved: dodged}]
        else:
          - repeat: 2
            do:
              - {throw: 1d8, for: the ray}
              - {throw: 1d8, for: the ray, if: amount == 8}
              - {throw: 1d8, for: the ray, if: amount == 8}
              - {throw: 1d7, for: the ray, if: amount == 8}
              - {prismatic ray: amount, saved: dodged}

  project-image:
    kind: spell
    text: The caster's likeness appears far away.
    level: 7
    cost: {slot-7: 1}
    tags: [illusion, bard, wizard, verbal, somatic, material]
    range: 2640000
    concentration: true
    lasts: 24 h
    ruling: A likeness stands in a place that the caster has seen, who can look, listen and speak through it.

  regenerate:
    kind: spell
    text: Wounds close, and go on closing by 1 hit point a turn. Lost limbs grow back.
    level: 7
    cost: {slot-7: 1}
    tags: [transmutation, bard, cleric, druid, verbal, somatic, material]
    time: 1 min
    lasts: 1 h
    heal: 4d8 + 15
    inflicts: [regrowing]

  resurrection:
    kind: spell
    text: One who has been dead for up to a century returns whole, though weak for four long rests.
    level: 7
    cost: {slot-7: 1}
    tags: [necromancy, bard, cleric, verbal, somatic, material]
    time: 1 h
    provided: target is a-corpse
    proviso: a dead creature
    spares: [undead]
    each target:
      - set: {long-dead: time-dead(target) >= 365 days}
      - revive: 36525 * 1 days
      - if: success
        meaning: it lives again
        then:
          - set: {target.hp: target.max-hp}
          - do: cleanse-the-risen
          - {apply: back-from-the-dead, to: target, source: narrator, level: 4}
          - {apply: taxed, source: narrator, until: long rest, if: long-dead, meaning: it had been dead for a year}

  reverse-gravity:
    kind: spell
    text: Those who fail to grab hold fall 100 ft upward, and hang there until they fall back.
    level: 7
    cost: {slot-7: 1}
    tags: [transmutation, druid, sorcerer, wizard, verbal, somatic, material]
    range: 100
    concentration: true
    lasts: 1 min
    house: Everyone has something to grab. The narrator deals the damage of a ceiling.
    area: 50 ft sphere
    tall: 100 ft
    save: dex
    mark: caster-dc
    do:
      - {zone: reversed gravity, height: 100 ft, while: concentrating}
      - all save: dex
        on fail:
          - apply: falling-upward
            to: target
            while: concentrating
            on end: [{do: plummet, amount: 100 ft, if: not mapped}]
          - {place: target, height: 100 ft}

  sequester:
    kind: spell
    text: A willing creature or an object is unseen, and out of time, until it takes damage.
    level: 7
    cost: {slot-7: 1}
    tags: [transmutation, wizard, verbal, somatic, material]
    house: The narrator ends it when a stated thing happens.
    provided: target is not enemy of self
    proviso: a willing target
    each target:
      - {inflict: [invisible, unconscious, beyond-divination], ends on: damage}

  simulacrum:
    kind: spell
    text: A double of snow, with half the hit points and none of the gear, obeys until it melts.
    level: 7
    cost: {slot-7: 1}
    tags: [illusion, wizard, verbal, somatic, material]
    time: 12 h
    house: The narrator repairs it, and takes back the slots that a rest gives it.
    provided: target is humanoid or target is beast
    proviso: a beast or a humanoid
    each target:
      - lift: item
      - summon: simulacrum
        copy of: target
        modifiers: [{stat: max-hp, take: half}, {healing: received, if: actor is not narrator, take: none}]
        ends when: self.hp == 0

  symbol:
    kind: spell
    text: >
      A glyph waits on the floor. Once it is set off, it strikes all within 60 ft, and for 10 minutes
      whoever enters or ends a turn there.
    level: 7
    cost: {slot-7: 1}
    tags: [abjuration, bard, cleric, wizard, verbal, somatic, material]
    time: 1 min
    house: An enemy that steps on it sets it off. Running from its fear is played by whoever has the creature.
    range: 5
    area: 5 ft sphere
    mark: caster-dc
    choices: [death, discord, fear, hopelessness, insanity, pain, sleep, stunning]
    do:
      - choose: Which glyph?
        default: '"death"'
        options:
          death:
            - inscribe: [{save: con, damage: 10d10, type: necrotic, half: true}]
          discord:
            - inscribe: [{save: con, on fail: [{inflict: bickering, for: 1 min}]}]
          fear:
            - inscribe:
                - save: wis
                  on fail:
                    - {inflict: frightened, for: 1 min}
                    - for each: belonging of target where it is held and target is frightened
                      do: [{say: "{target} drops {item}."}, {drop: item, beside: target}]
          hopelessness:
            - inscribe: [{save: cha, on fail: [{inflict: despairing, for: 1 min}]}]
          insanity:
            - inscribe: [{save: int, on fail: [{inflict: insane, for: 1 min}]}]
          pain:
            - inscribe: [{save: con, on fail: [{inflict: incapacitated, for: 1 min}]}]
          sleep:
            - inscribe:
                - {save: wis, if: target is lullable, on fail: [{inflict: unconscious, for: 10 min, ends on: [damage, shaken]}]}
          stunning:
            - inscribe: [{save: wis, on fail: [{inflict: stunned, for: 1 min}]}]

  teleport:
    kind: spell
    text: >
      The caster and up to eight others go to a place on this plane. How well it is known sets the
      odds, and each mishap deals 3d10 force.
    level: 7
    cost: {slot-7: 1}
    tags: [conjuration, bard, sorcerer, wizard, verbal]
    range: 10
    house: Three mishaps are the most. The narrator says where they arrive.
    sight: true
    targets: 8
    choices: [circle, object, familiar, casual, once, description, false]
    do:
      - choose: How well is the place known?
        options:
          circle: [{say: They are on target.}]
          object: [{say: They are on target.}]
          familiar: [{risk a mishap: 5, similar: 13, off target: 24}]
          casual: [{risk a mishap: 33, similar: 43, off target: 53}]
          once: [{risk a mishap: 43, similar: 53, off target: 73}]
          description: [{risk a mishap: 43, similar: 53, off target: 73}]
          false: [{risk a mishap: 50, similar: 100, off target: 100}]
      - do: leave-the-scene

conditions:
  regrowing:
    text: It regains 1 hit point as each of its turns starts.
    triggers:
      - {on: turn-start by self, when: self.hp < self.max-hp and self is not a-corpse, do: [{heal: 1, to: self}]}
  falling-upward:
    text: It hangs at the top of the reversed gravity.
    gives: {speeds: {fly: 5, hover: true}}
    forbids: [moving]
  bickering:
    text: It can only argue, and has disadvantage on attacks and checks.
    modifiers: [{roll: [attack, check], give: disadvantage}]
  despairing:
    text: It cannot attack, or aim harm at anyone.
    implies: [harmless]
    triggers:
      - {on: attacking by self, do: [cancel]}
      - {on: affecting by self, when: item has damage or item has save or item has mark, do: [{do: leave-unaffected}]}
  insane: {text: "It takes no actions, and the narrator moves it.", forbids: [action, bonus]}
  bound-for-another-plane:
    text: As its source's next turn starts, a Wisdom save frees it, or else it is sent to another plane.
    triggers:
      - on: turn-start by anyone
        when: actor is source
        do:
          - {do: make-called-save, target: source, item: cause, stat: wis, mark: cause.mark, as: saved}
          - {clear: [blinded, bound-for-another-plane], cause: cause}
          - {do: send-to-a-far-plane, by: source, if: not saved}
  taxed:
    text: It casts no spell, and has disadvantage on attacks, checks and saves.
    forbids: [cast]
    modifiers: [{roll: [attack, check, save], give: disadvantage}]

procedures:
  strike-with-a-prismatic-ray:
    step: prismatic ray
    text: One of the seven colours strikes the target.
    takes:
      prismatic ray: {type: number, text: "From 1, for red, to 7, for violet."}
      saved: {type: flag, text: It has made its Dexterity save.}
    do:
      - {damage after save: 10d6, type: fire, half: true, saved: saved, stat: dex, if: prismatic-ray == 1}
      - {damage after save: 10d6, type: acid, half: true, saved: saved, stat: dex, if: prismatic-ray == 2}
      - {damage after save: 10d6, type: lightning, half: true, saved: saved, stat: dex, if: prismatic-ray == 3}
      - {damage after save: 10d6, type: poison, half: true, saved: saved, stat: dex, if: prismatic-ray == 4}
      - {damage after save: 10d6, type: cold, half: true, saved: saved, stat: dex, if: prismatic-ray == 5}
      - {do: harden-to-stone, if: prismatic-ray == 6 and not saved}
      - {apply: [blinded, bound-for-another-plane], to: target, cause: item, if: prismatic-ray == 7 and not saved}

  inscribe-a-symbol:
    step: inscribe
    text: A glyph waits for an enemy to step on it, and then does this to all around it.
    takes: {inscribe: steps}
    do:
      - set: {glyph-square: square if square else target.square}
      - zone: glyph
        only: enemies
        flat: true
        triggers:
          - on: [entered by self, turn-end by self]
            do:
              - clear: this
              - {awaken symbol: [{do: inscribe}], by: source, target: self, item: cause, square: glyph-square}

  awaken-a-symbol:
    step: awaken symbol
    text: The glyph glows for 10 minutes.
    takes: {awaken symbol: steps}
    do:
      - zone: symbol
        size: 60 ft
        dim: 60
        for: 10 min
        triggers:
          - on: entered by self
            when: crossing
            once: turn
            do: [{do: awaken-symbol, by: source, target: self, item: cause}]
          - {on: turn-end by self, do: [{do: awaken-symbol, by: source, target: self, item: cause}]}
      - for each: creature where inside(it, item)
        do: [{do: awaken-symbol}]

  roll-for-a-teleport:
    step: risk a mishap
    text: A d100 says how the journey goes. After a mishap it is rolled again.
    takes: {risk a mishap: number, similar: number, off target: number}
    do:
      - {throw: 1d100, for: the journey}
      - {do: suffer-a-mishap, if: amount <= risk-a-mishap}
      - {do: suffer-a-mishap, if: amount <= risk-a-mishap}
      - {do: suffer-a-mishap, if: amount <= risk-a-mishap}
      - say: "They are {'in a similar place' if amount <= similar else 'off target' if amount <= off-target else 'on target'}."

  suffer-a-mishap:
    text: Each traveller is hurt, and the journey is rolled again.
    do:
      - each traveller: [{damage: 3d10, type: force}]
      - {throw: 1d100, for: the journey}
