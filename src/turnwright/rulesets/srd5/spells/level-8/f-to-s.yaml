# Spells of 8th level, F to S.

library:
  feeblemind:
    kind: spell
    text: A blast that can shatter a mind. The save is repeated every 30 days.
    level: 8
    cost: {slot-8: 1}
    tags: [enchantment, bard, druid, warlock, wizard, verbal, somatic, material]
    range: 150
    sight: true
    mark: caster-dc
    type: psychic
    each target:
      - {damage: 4d6, type: psychic}
      - save: int
        on fail: [{apply: feebleminded, to: target, cause: item}]

  glibness:
    kind: spell
    text: The die of a Charisma check counts as at least 15, and magic finds no lie.
    level: 8
    cost: {slot-8: 1}
    tags: [transmutation, bard, warlock, verbal]
    on-self: true
    lasts: 1 h
    house: The narrator sees to it that magic finds no lie, in a Zone of Truth too.
    inflicts: [glib]

  holy-aura:
    kind: spell
    text: >
      The chosen have advantage on saves, and attacks on them disadvantage. A fiend or undead that
      hits one in melee may be blinded.
    level: 8
    cost: {slot-8: 1}
    tags: [abjuration, cleric, verbal, somatic, material, from-self]
    concentration: true
    lasts: 1 min
    house: With nobody named, it is for all of the caster's side in range.
    range: 30
    targets: 99
    mark: caster-dc
    do:
      - each friend: [{apply: hallowed-by-aura, to: target, light: 0, dim: 5, while: concentrating}]

  incendiary-cloud:
    kind: spell
    text: Smoke and embers hide and burn all in them, and drift 10 ft from the caster each turn.
    level: 8
    cost: {slot-8: 1}
    tags: [conjuration, sorcerer, wizard, verbal, somatic]
    range: 150
    concentration: true
    lasts: 1 min
    area: 20 ft sphere
    spreads: true
    save: dex
    mark: caster-dc
    type: fire
    do:
      - {all save: dex, damage: 10d8, type: fire, half: true}
      - zone: embers
        obscures: true
        while: concentrating
        triggers:
          - on: entered by self
            when: crossing
            once: turn
            do: &burn [{save: dex, by: source, target: self, item: cause, mark: cause.mark, damage: 10d8, type: fire, half: true}]
          - {on: turn-end by self, do: *burn}
      - apply: driving-embers
        while: concentrating
        triggers: [{on: turn-start by self, do: [{shift: cause, away: 10 ft}]}]

  maze:
    kind: spell
    text: A creature is lost in a maze on another plane, with no save, until it finds the way out.
    level: 8
    cost: {slot-8: 1}
    tags: [conjuration, wizard, verbal, somatic]
    range: 60
    concentration: true
    lasts: 10 min
    sight: true
    each target:
      - {if: target is bound-to-this-plane, then: [{say: "{target} is held fast, and stays."}, {clear: concentrating}, stop]}
      - apply: in-a-maze
        to: target
        while: concentrating
        on end: [{place: self, near: self.square}]

  mind-blank:
    kind: spell
    text: A mind is closed to psychic damage, charms and divination.
    level: 8
    cost: {slot-8: 1}
    tags: [abjuration, bard, wizard, verbal, somatic]
    lasts: 24 h
    inflicts: [blank-minded]

  power-word-stun:
    kind: spell
    text: A word stuns one with up to 150 hit points, with no save until its turn ends.
    level: 8
    cost: {slot-8: 1}
    tags: [enchantment, bard, sorcerer, warlock, wizard, verbal]
    range: 60
    sight: true
    hp-at-most: 150
    mark: caster-dc
    each target:
      - {inflict: stunned, repeat save: con, mark: caster-dc}

  sunburst:
    kind: spell
    text: A flash of sunlight burns and blinds, and ends magical darkness. Undead and oozes save with disadvantage.
    level: 8
    cost: {slot-8: 1}
    tags: [evocation, druid, sorcerer, wizard, verbal, somatic, material]
    range: 150
    area: 60 ft sphere
    save: con
    mark: caster-dc
    type: radiant
    do:
      - for each: thing where it is darkness and apart(middle-of(it), square if square else target.square) <= 75 ft
        do: [{lift: item}]
      - all save: con
        damage: 12d6
        type: radiant
        half: true
        on fail: [{inflict: blinded, for: 1 min, repeat save: con}]

actions:
  escape-maze:
    text: An Intelligence check against 20 finds the way out of the maze. A minotaur needs none.
    cost: action
    default item: cause-of(self, in-a-maze)
    requires:
      self is in-a-maze: {say: "{self} is not in a maze.", firm: true}
    do:
      - do: find-the-way-out

conditions:
  feebleminded:
    text: Its Intelligence and Charisma are 1. It has no language, casts no spell and works no magic item.
    forbids: [cast]
    modifiers: [{stat: int, at most: 1}, {stat: cha, at most: 1}]
    triggers:
      - on: using by self
        when: item is magical and (item.granter or (item is item and item is not potion))
        do: [{say: "{self} cannot work {item}."}, cancel]
      - on: long-rest by self
        when: since(self, feebleminded) >= 30 days
        do:
          - {do: make-called-save, target: source, item: cause, stat: int, mark: cause.mark, as: saved}
          - if: saved
            then: [{clear: feebleminded}]
            else: [{apply: feebleminded, source: source, cause: cause, quietly: true}]
  glib:
    text: The die of its Charisma checks counts as at least 15.
    modifiers: [{roll: check, if: stat is cha, at least: 15}]
  hallowed-by-aura:
    text: It has advantage on saves, and attacks on it have disadvantage.
    modifiers:
      - {roll: [save, death-save], give: advantage}
      - {roll: attack against self, give: disadvantage}
    triggers:
      - on: hit against self
        when: (actor is fiend or actor is undead) and not trigger.shooting and weapon is melee and actor is not blinded by cause
        do:
          - set: {attacker: actor}
          - {do: flash-the-aura, by: source, target: attacker, item: cause}
  driving-embers: {text: Its Incendiary Cloud drifts as each of its turns starts., shown: false}
  in-a-maze:
    text: It is on another plane, and can try to `escape`.
    absent: true
    forbids: [moving]
    modifiers: [{stat: ways-to-struggle, add: 1}]
    triggers: [{on: struggling by self, do: [{do: find-the-way-out, target: self, item: cause}]}]
  blank-minded:
    text: It is immune to psychic damage, to being charmed, and to divination spells.
    gives: {immunities: [psychic], condition-immunities: [charmed]}
    triggers:
      - {on: affecting against self, when: item is divination and actor is not self, do: [{do: leave-unaffected}]}

procedures:
  find-the-way-out:
    text: Self tries to leave the maze.
    do:
      - if: knows(self, ["minotaur", "labyrinthine-recall"])
        then: [{set: {success: true}}]
        else: [{roll: check, stat: int, mark: 20}]
      - {if: success, then: [{clear: in-a-maze}, {lift: item}]}

  flash-the-aura:
    text: The attacker saves, or is blinded until the spell ends.
    do:
      - {save: con, against: blinded, on fail: [{inflict: blinded}]}
