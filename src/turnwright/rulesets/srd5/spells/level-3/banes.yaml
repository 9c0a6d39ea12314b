# Spells of 3rd level that hinder creatures, or undo magic.

library:
  bestow-curse:
    kind: spell
    text: A touch curses one score, a creature's attacks on the caster, its will to act, or its flesh.
    level: 3
    cost: {slot-3: 1}
    tags: [necromancy, bard, cleric, wizard, verbal, somatic, curse]
    house: The narrator plays any other curse.
    save: wis
    mark: caster-dc
    choices: [actions, attacks, damage, str, dex, con, int, wis, cha]
    each target:
      - if: chosen-level < 5
        then: [{do: concentrate}, {concentrate for: 10 min if chosen-level == 4 else 1 min}]
    on fail:
      - choose: What does the curse touch?
        options: [actions, attacks, damage, str, dex, con, int, wis, cha]
        default: '"actions"'
        as: woe
      - if: woe == "actions"
        then:
          - apply: cursed
            <<: &while-it-lasts
              to: target
              note: woe
              while: ("concentrating" if chosen-level < 5 else "")
              for: >
                10000 days if chosen-level == 9 else 24 h if chosen-level >= 7 else 8 h if chosen-level >= 5
                else 10 min if chosen-level == 4 else 1 min
            triggers:
              - on: turn-start by self
                when: self is standing
                do:
                  - save: wis
                    by: source
                    target: self
                    item: cause
                    mark: cause.mark
                    on fail: [{spend: action, from: target}, {say: "{target} wastes its action."}]
          - stop
      - if: woe == "damage"
        then:
          - apply: cursed
            <<: *while-it-lasts
            triggers:
              - {on: hit against self, when: actor is source, do: [{add damage: 1d8, type: necrotic}]}
              - on: damaged against self
                when: actor is source and item is spell and not item has bonus and item != cause
                do: [{do: feed-the-curse, by: source, target: self, item: cause}]
        else:
          - apply: cursed
            <<: *while-it-lasts
            modifiers:
              - {roll: [check, save], if: stat == woe, give: disadvantage}
              - {roll: attack, if: woe == "attacks" and target is source, give: disadvantage}

  counterspell:
    kind: spell
    text: It interrupts a spell.
    level: 3
    cost: {slot-3: 1}
    tags: [abjuration, sorcerer, warlock, wizard, somatic]
    time: reaction
    range: 60

  dispel-magic:
    kind: spell
    text: It ends the spells on a creature, or on a square. Those above its own level take a check.
    level: 3
    cost: {slot-3: 1}
    tags: [abjuration, bard, cleric, druid, paladin, sorcerer, warlock, wizard, verbal, somatic]
    range: 120
    do:
      - {say: "There is no spell there to end.", if: no lingering where it is open-to-dispelling}
      - for each: lingering where it is open-to-dispelling
        as: magic
        do:
          - set: {strength-of-it: "max(magic.level, level-used(magic))", success: true}
          - {roll: spellcasting-check, mark: 10 + strength-of-it, if: strength-of-it > chosen-level}
          - if: success
            then: [{say: "{self} dispels {magic}."}, {lift: magic, from: target, at: square}]

  fear:
    kind: spell
    text: A vision of terror makes creatures drop what they hold and run.
    level: 3
    cost: {slot-3: 1}
    tags: [illusion, bard, sorcerer, warlock, wizard, verbal, somatic, material]
    concentration: true
    lasts: 1 min
    area: 30 ft cone
    save: wis
    mark: caster-dc
    on fail:
      - {stop: , if: "immune(target, frightened)", meaning: it cannot be frightened}
      - {do: let-all-fall, by: target}
      - apply: frightened
        to: target
        while: concentrating
        triggers:
          - on: turn-start by self
            when: self is standing and self.speed > 0 and self is not incapacitated
            do:
              - gain: {move: self.speed}
              - set: {target: source}
              - {move: walk, paying: move, times: self.pace, away: true}
              - if: self.move < 2 * self.speed
                meaning: it had somewhere to run
                then: [{spend: action}]
                else: [{spend: {move: self.speed}}]
          - on: turn-end by self
            when: self is standing and not self could-see source
            do:
              - {do: make-called-save, target: source, item: cause, stat: wis, mark: cause.mark, as: saved}
              - {clear: this, if: saved}

  hypnotic-pattern:
    kind: spell
    text: Twisting colours hold those who see them, until they are hurt or shaken.
    level: 3
    cost: {slot-3: 1}
    tags: [illusion, bard, sorcerer, warlock, wizard, somatic, material]
    range: 120
    concentration: true
    lasts: 1 min
    area: 30 ft cube
    mark: caster-dc
    each target:
      - save: wis
        if: target is sighted and not immune(target, charmed)
        meaning: it can see, and can be charmed
        on fail: [{inflict: [charmed, spellbound], ends on: [damage, shaken]}]

  slow:
    kind: spell
    text: Time drags for up to six creatures in a cube.
    level: 3
    cost: {slot-3: 1}
    tags: [transmutation, sorcerer, wizard, verbal, somatic, material]
    range: 120
    concentration: true
    lasts: 1 min
    house: They are the enemies in it, unless several are named.
    area: 40 ft cube
    mark: caster-dc
    do:
      - up to six:
          - save: wis
            on fail: [{inflict: [slowed, out-of-step], repeat save: wis}]
        foes: true

  vampiric-touch:
    kind: spell
    text: A touch drains life into the caster, and can be tried again with each action.
    level: 3
    cost: {slot-3: 1}
    tags: [necromancy, warlock, wizard, verbal, somatic, from-self]
    concentration: true
    lasts: 1 min
    bonus: spell-attack
    damage: chosen-level d6
    type: necrotic
    on hit:
      - {heal: dealt("necrotic") / 2, to: self}
    do:
      - keep up: draining-life
      - do: strike

conditions:
  spellbound:
    text: It is incapacitated, and its speed is 0.
    implies: [incapacitated]
    forbids: [moving]
    modifiers: [{stat: speed, at most: 0}]
  out-of-step:
    text: It has 2 less defense and Dexterity saves. Half its spells of one action need its next action too.
    modifiers:
      - {stat: defense, add: -2}
      - {roll: save, if: stat is dex, add: -2}
    triggers:
      - on: casting by self
        when: spell.time is action and spell.length == 1 and fighting
        do:
          - {throw: 1d20, for: whether the spell drags}
          - {stop: , if: amount < 11}
          - say: "{self} must cast {spell} again next turn to finish it, with no new slot."
          - {apply: holding-spell, cause: spell, level: chosen-level, until: end of own next turn}
          - cancel
  draining-life: {text: It can make its vampiric touch again as an action.}

actions:
  vampiric-touch:
    like: spell-in-play
    text: Try your draining touch again.
    needs: vampiric-touch
    form: "[at] TARGET"
    cost: action
    default item: cause-of(self, draining-life) or own-spell("vampiric-touch")
    requires:
      self is draining-life: {say: "{self} is not keeping up a vampiric touch.", firm: true}
      target is not self and in-reach-of-item(target): {say: "{target} is out of reach.", code: out-of-range}
    do:
      - set: {chosen-level: "level(self, draining-life)"}
      - do: strike

reactions:
  counterspell:
    like: reaction-spell
    clause: srd5.counterspell
    text: >
      Stop a spell that you see cast within 60 ft. One above your slot's level takes a spellcasting
      check against 10 + its level.
    needs: counterspell
    on: casting by enemy
    when: actor within 60 ft of self and self sees actor and cover(actor, self) < 3
    default item: own-spell("counterspell")
    do:
      - {do: begin-spell, as: goes-off}
      - {stop: , if: not goes-off}
      - if: trigger.chosen-level > chosen-level
        then: [{roll: spellcasting-check, mark: 10 + trigger.chosen-level}, {stop: , if: not success}]
      - say: "{actor}'s {trigger.spell} fails."
      - cancel

formulas:
  open-to-dispelling(magic): magic is spell and magic is not lasting-magic and (magic is not stubborn-magic or chosen-level == 9)

procedures:
  feed-the-curse:
    text: The target takes 1d8 necrotic damage.
    do:
      - {damage: 1d8, type: necrotic}

  let-all-fall:
    text: Self drops what it holds, but for a shield, which is strapped on.
    do:
      - for each: belonging where it is held and it.base != "shield"
        do: [{say: "{self} drops {item}."}, {drop: item}]
