# Spells of 9th level, S to W.

library:
  shapechange:
    kind: spell
    text: The caster takes another creature's body, and keeps its own mind and skills. An action changes it again.
    level: 9
    cost: {slot-9: 1}
    tags: [transmutation, druid, wizard, verbal, somatic, material]
    on-self: true
    house: Gear merges into the form. The narrator forbids the spells of a form's own Spellcasting.
    concentration: true
    lasts: 1 h
    creature:
      if: chosen is not construct and chosen is not undead and chosen.cr <= max(17, caster-level)
      default: [adult-red-dragon]
      say: a creature whose challenge is no more than the caster's level, and no construct or undead
    do:
      - do: take-a-new-shape

  storm-of-vengeance:
    kind: spell
    text: Thunder, and then on the caster's turns acid, six bolts of lightning, hail, and a freezing gale.
    level: 9
    cost: {slot-9: 1}
    tags: [conjuration, druid, verbal, somatic]
    range: 5280
    concentration: true
    lasts: 1 min
    house: The bolts strike the first six of the caster's enemies in the order. The narrator blows fogs away.
    sight: true
    area: 360 ft sphere
    save: con
    mark: caster-dc
    type: thunder
    do:
      - zone: storm
        while: concentrating
        modifiers:
          - {roll: attack, if: source.storm-round >= 5 and weapon is weapon and shooting, give: failure}
        triggers:
          - on: turn-start by self
            when: source.storm-round >= 5 and self is concentrating and self is not source
            do: [{roll: save, stat: con, mark: 10, item: nothing}, {clear: concentrating, if: not success}]
      - all save: con
        damage: 2d6
        type: thunder
        on fail: [{inflict: deafened, for: 5 min, concentration: false}]
      - set: {self.storm-round: 1}
      - apply: raising-a-storm
        while: concentrating
        triggers:
          - on: turn-start by self
            do:
              - set: {self.storm-round: self.storm-round + 1}
              - {do: loose-the-storm, item: cause, square: middle-of(cause)}

  time-stop:
    kind: spell
    text: The caster takes 1d4 + 1 more turns in a row, or until it affects another creature.
    level: 9
    cost: {slot-9: 1}
    tags: [transmutation, sorcerer, wizard, verbal]
    on-self: true
    do:
      - {throw: 1d4 + 1, for: turns}
      - set: {self.stolen-turns: amount}
      - apply: outside-time
      - for each: creature where it is not self
        do: [{apply: frozen-in-time, to: target}]

  true-polymorph:
    kind: spell
    text: A creature becomes another of no greater challenge. Held for the whole hour, the change stays.
    level: 9
    cost: {slot-9: 1}
    tags: [transmutation, bard, warlock, wizard, verbal, somatic, material, alters-form]
    range: 30
    concentration: true
    lasts: 1 h
    house: Into an object, it is the narrator's. One made from an object serves for as long as the caster concentrates.
    sight: true
    spares: [shapechanger]
    mark: caster-dc
    creature:
      if: >
        chosen.cr <= 9 and chosen.size <= target.size if target is object
        else chosen.cr-eighths <= max(target.cr-eighths, 8 * target.character-level)
      default: [frog]
      say: a creature whose challenge is no more than the target's, or than its level, or than 9 for an object that is as big
    each target:
      - if: target is object
        then: [{summon: chosen, near: target.square, while: concentrating, ends when: self.hp == 0}, stop]
      - {save: wis, as: unchanged, if: target is enemy of self}
      - {stop: , if: unchanged}
      - set: {lasting-from: seconds + 1 h}
      - become: chosen
        to: target
        called: truly-polymorphed
        ends when: source is not concentrating by cause and seconds < lasting-from

  true-resurrection:
    kind: spell
    text: One who has been dead for up to 200 years returns whole, even from dust.
    level: 9
    cost: {slot-9: 1}
    tags: [necromancy, cleric, druid, verbal, somatic, material]
    time: 1 h
    provided: target is a-corpse
    proviso: a dead creature
    each target:
      - {clear: disintegrated, from: target}
      - revive: 73050 * 1 days
      - if: success
        meaning: it lives again
        then:
          - {do: end-all-from-item, item: "cause-of(target, poisoned)"}
          - {do: end-all-from-item, item: "cause-of(target, diseased)"}
          - {clear: [poisoned, diseased], from: target}
          - do: lift-curses
          - set: {target.drained: 0, target.hp: target.max-hp}

  weird:
    kind: spell
    text: Each who fails sees its worst fear, and as each of its turns starts saves again or takes 4d10 psychic.
    level: 9
    cost: {slot-9: 1}
    tags: [illusion, wizard, verbal, somatic]
    range: 120
    concentration: true
    lasts: 1 min
    area: 30 ft sphere
    save: wis
    mark: caster-dc
    type: psychic
    on fail:
      - inflict: frightened
        each turn:
          - {save: wis, damage: 4d10, type: psychic, on success: [{lift: item, from: target}]}

  wish:
    kind: spell
    text: >
      It copies any spell of 8th level or lower, heals up to twenty in full, gives ten a resistance, or
      does what the narrator allows. All but a copy leaves the caster weak.
    level: 9
    cost: {slot-9: 1}
    tags: [conjuration, sorcerer, wizard, verbal, from-self]
    range: 5280
    sight: true
    targets: 20
    choices: [spell, healing, resistance, other]
    do:
      - choose: What is wished for?
        default: '"spell"'
        options:
          spell:
            - ask: "{self} copies a spell of 8th level or lower. Does it take effect?"
          healing:
            - each friend:
                - {do: end-all-from-item, item: "cause-of(target, charmed)"}
                - {do: end-all-from-item, item: "cause-of(target, petrified)"}
                - {clear: [charmed, petrified, sapped, feebleminded, raving, withered], from: target}
                - {for each: lingering where it.base == "harm", do: [{lift: item, from: target}]}
                - do: lift-curses
                - {exhaust: -1, if: target.exhaustion > 0}
                - set: {target.drained: 0}
                - {heal: target.max-hp - target.hp, if: target is not a-corpse}
            - do: bear-the-stress-of-a-wish
          resistance:
            - choose: To which damage?
              options: [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant, slashing, thunder]
              as: energy
            - set: {self.picked: 0}
            - each friend:
                - {stop: , if: self.picked == 10}
                - set: {self.picked: self.picked + 1}
                - {ward from: energy}
            - do: bear-the-stress-of-a-wish
          other:
            - ask: "{self} makes a wish. Does it take effect?"
            - do: bear-the-stress-of-a-wish

actions:
  shapechange:
    like: spell-in-play
    needs: shapechange
    text: Take another form, with no more hit points than you have now.
    form: "[as CHOICE]"
    cost: action
    creature:
      if: chosen is not construct and chosen is not undead and chosen.cr <= max(17, caster-level)
      default: [adult-red-dragon]
      say: a creature whose challenge is no more than the caster's level, and no construct or undead
    default item: cause-of(self, shapechanged) or own-spell("shapechange")
    requires:
      self is shapechanged: {say: "{self} has not cast Shapechange.", firm: true}
    do:
      - set: {hp-before-change: self.hp}
      - do: take-a-new-shape
      - set: {self.hp: "min(self.hp, hp-before-change)"}

counters:
  storm-round: {text: How many rounds its Storm of Vengeance has blown.}
  bolts-left: {text: Of the six in its Storm of Vengeance.}
  stolen-turns: {text: The turns that its Time Stop has still to give.}

conditions:
  shapechanged: {text: "It has another creature's body, but no legendary action.", forbids: [legendary]}
  truly-polymorphed: {text: It has another creature's body and mind.}
  raising-a-storm: {text: Its storm changes as each of its turns starts., shown: false}
  outside-time:
    text: It takes one turn after another, until they run out or it affects another creature.
    ends when: self is incapacitated or not fighting
    triggers:
      - on: turn-end by self
        do:
          - {if: self.stolen-turns == 0, then: [{clear: outside-time}, stop]}
          - set: {self.stolen-turns: self.stolen-turns - 1}
          - {next: self, again: true}
      - on: [attacking by self, wrestling by self, affecting by self, damaged by self]
        when: target is not self
        do: [{clear: outside-time}]
  frozen-in-time:
    text: It cannot react.
    shown: false
    forbids: [reactions]
    ends when: source is not outside-time
  strained-by-a-wish:
    text: Each spell that it casts deals it 1d10 necrotic for each level.
    triggers:
      - on: casting by self
        when: spell.level > 0
        do: [{throw: (spell.level) d10, for: the strain}, {damage: amount, to: self}]
  weakened-by-a-wish: {text: Its Strength is 3., modifiers: [{stat: str, at most: 3}]}

procedures:
  take-a-new-shape:
    text: Self has the chosen creature's body.
    do:
      - {become: chosen, keeps: [int, wis, cha, pb, features, spells], called: shapechanged, cause: item, while: concentrating}

  loose-the-storm:
    text: The storm does what this round brings.
    do:
      - {storm of: 1d6, type: acid, if: self.storm-round == 2}
      - if: self.storm-round == 3
        then:
          - set: {self.bolts-left: 6}
          - for each: enemy where inside(it, item)
            do:
              - {stop: , if: self.bolts-left == 0}
              - set: {self.bolts-left: self.bolts-left - 1}
              - {save: dex, damage: 10d6, type: lightning, half: true}
      - {storm of: 2d6, type: bludgeoning, if: self.storm-round == 4}
      - {zone: gale, difficult: true, obscures: true, while: concentrating, if: self.storm-round == 5}
      - {storm of: 1d6, type: cold, if: self.storm-round >= 5}

  rain-from-the-storm:
    step: storm of
    text: All under the cloud take this damage, which is rolled once.
    takes: {storm of: dice, type: word}
    do:
      - {throw: storm-of, for: damage, as: downpour}
      - for each: creature where inside(it, item) and it is caught-by-item
        do: [{damage: downpour, type: type}]

  bear-the-stress-of-a-wish:
    text: Self is weak for days, and hurt by its own spells until a long rest. It may never wish again.
    do:
      - {apply: strained-by-a-wish, until: long rest}
      - {throw: 2d4, for: days of weakness}
      - {apply: weakened-by-a-wish, for: amount * 24 h}
      - {throw: 1d100, for: losing the spell}
      - {if: amount <= 33, then: [{say: "{self} can never cast {item} again."}, {consume: item}]}
