# Spells of 2nd level, M to R.

library:
  magic-mouth:
    kind: spell
    text: An object speaks when a cue comes.
    tags: [illusion, bard, wizard, ritual, verbal, somatic, material]
    level: 2
    cost: {slot-2: 1}
    time: 1 min
    range: 30
    sight: true
    ruling: It says up to 25 words when what the caster has described happens within 30 ft.

  magic-weapon:
    kind: spell
    text: The weapon in the target's hand becomes +1, or +2 from a 4th-level slot and +3 from a 6th.
    tags: [transmutation, paladin, wizard, verbal, somatic]
    level: 2
    cost: {slot-2: 1}
    time: bonus
    concentration: true
    lasts: 1 h
    house: The bonus counts only in the hands of the one who held the weapon.
    provided: plain-weapon-of(target) != nothing
    proviso: a target that holds a weapon with no magic
    each target:
      - set: {blade: plain-weapon-of(target), keenness: "min(chosen-level / 2, 3)"}
      - apply: magically-armed
        to: target
        until: item
        while: concentrating
        modifiers:
          - {roll: attack, if: weapon == blade, add: keenness}
          - {damage: blow, if: weapon == blade, add: keenness}
          - {damage: dealt, if: weapon == blade, counts as: magical}

  mirror-image:
    kind: spell
    text: Three doubles draw attacks, and each hit destroys one.
    tags: [illusion, sorcerer, warlock, wizard, verbal, somatic, dismissible]
    level: 2
    cost: {slot-2: 1}
    on-self: true
    lasts: 1 min
    do:
      - set: {self.doubles: 3}
      - {apply: mirrored, cause: item, until: item}

  misty-step:
    kind: spell
    text: A short teleport.
    tags: [conjuration, sorcerer, warlock, wizard, verbal]
    level: 2
    cost: {slot-2: 1}
    time: bonus
    sight: true
    move: 30
    teleport: true

  moonbeam:
    kind: spell
    text: Pale light burns those who enter it or start a turn there. An action moves it.
    tags: [evocation, druid, verbal, somatic, material]
    glow: 5
    level: 2
    cost: {slot-2: 1}
    range: 120
    area: 5 ft sphere
    tall: 40 ft
    concentration: true
    lasts: 1 min
    save: con
    mark: caster-dc
    type: radiant
    do:
      - keep up: guiding-moonlight
      - zone: moonbeam
        height: 40
        while: guiding-moonlight
        dim: 5
        modifiers:
          - {roll: save, if: 'item == cause and knows(self, "shapechanger")', give: disadvantage}
        triggers:
          - on: entered by self
            when: crossing
            once: turn
            do: [{do: moonburn, by: source, target: self, item: cause}]
          - {on: turn-start by self, do: [{do: moonburn, by: source, target: self, item: cause}]}

  pass-without-trace:
    kind: spell
    text: The caster's side adds 10 to Stealth within 30 ft, and leaves no tracks.
    tags: [abjuration, druid, ranger, verbal, somatic, material]
    level: 2
    cost: {slot-2: 1}
    on-self: true
    concentration: true
    lasts: 1 h
    do:
      - zone: shadows
        follows: self
        size: 30
        only: allies
        while: concentrating
        modifiers: [{roll: check, if: skill is stealth, add: 10}]

  prayer-of-healing:
    kind: spell
    text: A long prayer that heals up to six.
    tags: [evocation, cleric, verbal]
    level: 2
    cost: {slot-2: 1}
    time: 10 min
    range: 30
    sight: true
    targets: 6
    heal: chosen-level d8 + spell-mod
    spares: [undead, construct]

  protection-from-poison:
    kind: spell
    text: A touch that ends a poison, and guards against more.
    tags: [abjuration, cleric, druid, paladin, ranger, verbal, somatic]
    level: 2
    cost: {slot-2: 1}
    lasts: 1 h
    house: One who has several poisons is no longer poisoned by any.
    cures: [poisoned]
    inflicts: [proof-against-poison]

  ray-of-enfeeblement:
    kind: spell
    text: A beam that halves the damage of Strength, until a save at the end of a turn.
    tags: [necromancy, warlock, wizard, verbal, somatic]
    level: 2
    cost: {slot-2: 1}
    range: 60
    concentration: true
    lasts: 1 min
    bonus: spell-attack
    mark: caster-dc
    on hit: [{inflict: enfeebled, repeat save: con, mark: caster-dc}]

  rope-trick:
    kind: spell
    text: A rope leads up to a hiding place outside the world.
    tags: [transmutation, wizard, verbal, somatic, material]
    level: 2
    cost: {slot-2: 1}
    lasts: 1 h
    house: It holds eight Medium creatures, as the narrator counts. They drop out when it ends.
    do:
      - do: open-a-refuge

conditions:
  mirrored:
    text: An attack on it may go to a double, whose defense is 10 plus its Dexterity modifier.
    ends when: self.doubles == 0
    resets: doubles
    triggers:
      - on: attacking against self
        when: actor is fooled-by-images and actor sees self
        do:
          - {throw: 1d20, for: the doubles}
          - {stop: , if: amount < (6 if self.doubles == 3 else 8 if self.doubles == 2 else 11)}
          - {roll: attack-on-double, by: actor, target: self, item: item, as: struck}
          - if: struck
            then: [{set: {self.doubles: self.doubles - 1}}, {say: "One of {self}'s doubles vanishes."}]
          - {do: give-self-away, by: actor}
          - {do: let-fly, by: actor, target: self, if: weapon.range > 0}
          - cancel

  guiding-moonlight: {text: It can move its Moonbeam.}

  proof-against-poison:
    text: It resists poison damage, and has advantage on saves against being poisoned.
    modifiers:
      - {damage: taken, take: half, type: poison}
      - {roll: save, if: 'threatens("poisoned")', give: advantage}

  enfeebled:
    text: Its weapon attacks that use Strength deal half damage.
    triggers:
      - on: harming by self
        when: from-a-hit and weapon-attack and not dexterous-blow
        do: [{set: {trigger.amount: trigger.amount / 2}}]

actions:
  moonbeam:
    like: spell-in-play
    needs: moonbeam
    text: Move the beam up to 60 ft.
    form: [at TARGET, to SQUARE]
    cost: action
    default item: cause-of(self, guiding-moonlight) or own-spell("moonbeam")
    requires:
      self is guiding-moonlight: {say: "{self} has no beam to move.", firm: true}
      within-reach-of-spell(60 ft if square else 55 ft): {say: The beam cannot move that far., code: out-of-range}
    do:
      - {shift: spell, to: square if square else target.square}

procedures:
  moonburn:
    text: The target saves against the Moonbeam. A shapechanger that fails takes its true form.
    do:
      - save: con
        damage: chosen-level d10
        type: radiant
        half: true
        on fail: [{do: hold-in-true-form, if: 'knows(target, "shapechanger")', meaning: it is a shapechanger}]

  hold-in-true-form:
    text: The target takes its true form, and keeps it while it is in the item's area.
    do:
      - {clear: transformed, from: target}
      - {for each: belonging of target where it has true-form, do: [{do: take-true-form, by: target}]}
      - apply: held-in-true-form
        to: target
        cause: item
        ends when: not inside(self, cause)
        triggers:
          - on: using by self
            when: 'item.base in ["shapechanger", "shape-shift"]'
            do: [{say: "{self} cannot change its shape in the moonlight."}, cancel]

  take-true-form:
    text: Self takes the form that the item calls its true one.
    do: [{invoke: true form}]

formulas:
  plain-weapon-of(who): first weapon of who where it is held and it is not magical

counters:
  doubles: {shown: true, text: How many mirror images it has left.}

rolls:
  attack-on-double: {like: attack, against: 10 + mod(target.dex), say: "{self} attacks a double of {target}"}
