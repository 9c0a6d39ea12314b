# Spells of 4th level that work on creatures, or summon them.

library:
  banishment:
    kind: spell
    text: A creature is sent out of the world. One from another plane stays there if the spell runs its course.
    level: 4
    cost: {slot-4: 1}
    tags: [abjuration, cleric, paladin, sorcerer, warlock, wizard, verbal, somatic, material]
    range: 60
    concentration: true
    lasts: 1 min
    house: Celestials, elementals, fey and fiends are taken to be from another plane.
    sight: true
    targets: chosen-level - 3
    save: cha
    mark: caster-dc
    on fail:
      - banish: 1 min
        for good: knows(target, ["celestial", "elemental", "fey", "fiend"])

  blight:
    kind: spell
    text: Life is wrung out of a creature. A plant saves at disadvantage, and takes the most.
    level: 4
    cost: {slot-4: 1}
    tags: [necromancy, druid, sorcerer, warlock, wizard, verbal, somatic]
    range: 30
    sight: true
    spares: [undead, construct]
    mark: caster-dc
    type: necrotic
    each target:
      - apply: withering
        if: target is plant
        to: target
        until: end of turn
        quietly: true
        modifiers: [{roll: save, give: disadvantage, once: true, say: it is a plant}]
      - save: con
        damage: 8 * (chosen-level + 4) if target is plant else (chosen-level + 4) d8
        half: true

  compulsion:
    kind: spell
    text: Those who fail must walk wherever the caster points with a bonus action.
    level: 4
    cost: {slot-4: 1}
    tags: [enchantment, bard, verbal, somatic, charmed]
    range: 30
    concentration: true
    lasts: 1 min
    house: They walk as their turn starts, toward a square that the caster names, and then act.
    sight: true
    targets: 99
    noticed-by: hearing
    mark: caster-dc
    each target:
      - {stop: , if: "immune(target, charmed)", meaning: it cannot be charmed}
      - {save: wis, on fail: [{inflict: compelled}]}

  death-ward:
    kind: spell
    text: A touch turns aside, once, a fall to 0 hit points or a killing spell.
    level: 4
    cost: {slot-4: 1}
    tags: [abjuration, cleric, paladin, verbal, somatic]
    lasts: 8 h
    inflicts: [death-warded]

  dimension-door:
    kind: spell
    text: "The caster teleports, alone or `with friend`: one beside it who is no larger."
    level: 4
    cost: {slot-4: 1}
    tags: [conjuration, bard, sorcerer, warlock, wizard, verbal]
    house: A square that is known to be taken is refused. One with a hidden creature hurts those who try it.
    move: 500
    teleport: true
    choices: [alone, friend]
    do:
      - {choose: "Does anyone come along?", options: [alone, friend], default: '"alone"', as: company}
      - set: {passenger: narrator}
      - if: company == "friend"
        then:
          - {choose: "Who comes along?", among: ally where it within 5 ft of self and it.size <= self.size, as: friend}
          - set: {passenger: friend}
      - {move: teleport, up to: 500 ft}
      - if: success
        meaning: there is room
        then: [{do: bring-along, target: passenger}]
        else: [{do: jolt-travellers, target: passenger}]

  dominate-beast:
    kind: spell
    text: A beast's will becomes the caster's.
    level: 4
    cost: {slot-4: 1}
    tags: [enchantment, druid, sorcerer, verbal, somatic, charmed]
    range: 60
    concentration: true
    lasts: 1 min
    sight: true
    affects: [beast]
    each target: [{do: brace-if-fighting}]
    save: wis
    mark: caster-dc
    on fail:
      - dominate: 8 h if chosen-level >= 7 else 1 h if chosen-level == 6 else 10 min if chosen-level == 5 else 1 min

  fire-shield:
    kind: spell
    text: "Flames wreathe the caster: warm ones ward off cold and burn attackers, chill ones ward off fire and freeze them."
    level: 4
    cost: {slot-4: 1}
    tags: [evocation, wizard, verbal, somatic, material, dismissible]
    lasts: 10 min
    on-self: true
    choices: [warm, chill]
    do:
      - {choose: "Which shield?", options: [warm, chill], default: '"warm"', as: kind}
      - apply: wreathed-in-flame
        until: item
        light: 10
        dim: 10
        modifiers:
          - {damage: taken, take: half, type: cold, if: kind == "warm"}
          - {damage: taken, take: half, type: fire, if: kind == "chill"}
        triggers:
          - on: attack-made against self
            when: success and weapon is melee and actor within 5 ft of self
            do:
              - set: {item: cause, critical: false}
              - if: kind == "warm"
                then: [{damage: 2d8, type: fire, to: actor}]
                else: [{damage: 2d8, type: cold, to: actor}]

  freedom-of-movement:
    kind: spell
    text: A touch frees a creature from all that would slow or hold it.
    level: 4
    cost: {slot-4: 1}
    tags: [abjuration, bard, cleric, druid, ranger, verbal, somatic, material]
    lasts: 1 h
    house: Nothing paralyzes or restrains it, magical or not. It is proof against all of Slow.
    inflicts: [free-to-move]

  greater-invisibility:
    kind: spell
    text: A touch that hides even an attacker.
    level: 4
    cost: {slot-4: 1}
    tags: [illusion, bard, sorcerer, wizard, verbal, somatic]
    concentration: true
    lasts: 1 min
    inflicts: [invisible]

  phantasmal-killer:
    kind: spell
    text: A creature's worst nightmare hunts it, until it sees through it.
    level: 4
    cost: {slot-4: 1}
    tags: [illusion, wizard, verbal, somatic]
    range: 120
    concentration: true
    lasts: 1 min
    sight: true
    save: wis
    against: frightened
    mark: caster-dc
    type: psychic
    on fail:
      - inflict: [frightened, haunted]
        each turn:
          - save: wis
            damage: chosen-level d10
            on success: [{lift: item, from: target}]

  resilient-sphere:
    kind: spell
    text: A globe of force shuts a creature in. An enemy can save.
    level: 4
    cost: {slot-4: 1}
    tags: [evocation, wizard, verbal, somatic, material]
    range: 30
    concentration: true
    lasts: 1 min
    house: It rolls the globe at half its speed, with no action.
    provided: target.size <= large
    proviso: a target that is Large or smaller
    mark: caster-dc
    each target:
      - if: target is enemy of self
        meaning: it is unwilling
        then: [{save: dex, as: saved}, {stop: , if: saved}]
      - inflict: in-a-globe

  stoneskin:
    kind: spell
    text: A touch makes flesh as hard as stone.
    level: 4
    cost: {slot-4: 1}
    tags: [abjuration, druid, ranger, sorcerer, wizard, verbal, somatic, material]
    concentration: true
    lasts: 1 h
    inflicts: [stoneskin]

conditions:
  withering: {text: It is a plant that Blight has reached., shown: false}
  compelled: {text: It walks where its source points.}
  death-warded:
    text: Damage that would take its last hit point leaves it 1, or what would slay it outright fails. Either ends this.
    triggers:
      - on: felling against self
        when: self.hp > 0 and amount >= self.hp + self.temp-hp
        do:
          - set: {trigger.amount: self.hp + self.temp-hp - 1}
          - clear: death-warded
      - on: affecting against self
        when: item is slays and not success and not item has save
        do: [{do: leave-unaffected}, {clear: death-warded}]
  free-to-move:
    text: Difficult ground, water and magic do not slow it, and it can `slip-free` of a grapple.
    gives: {condition-immunities: [paralyzed, restrained, slowed], speeds: {swim: speed}, tags: [unhindered]}
    modifiers: [{stat: fights-in-water, at least: 1}]
  haunted: {text: A phantasm that only it can see is hunting it.}
  in-a-globe:
    text: Nothing passes between it and the world outside, and its speed is halved.
    sealed: true
    modifiers: [{stat: speed, take: half}]
  stoneskin:
    text: It resists bludgeoning, piercing and slashing damage that is not magical.
    modifiers: [{damage: taken, take: half, type: [bludgeoning, piercing, slashing], if: not from-magic}]

actions:
  compulsion:
    text: Point the way for all whom you have compelled. Each walks there on its next turn, and then saves again.
    needs: compulsion
    form: to SQUARE
    cost: bonus
    readiable: false
    requires:
      any creature where it is compelled by self: {say: "{self} is compelling nobody.", firm: true}
    do:
      - set: {goal: square}
      - for each: creature where it is compelled by self
        do:
          - apply: driven
            to: target
            cause: cause-of(target, compelled)
            while: concentrating
            triggers:
              - on: turn-start by self
                do:
                  - clear: this
                  - {move: walk, paying: move, times: self.pace, toward: goal}
                  - spend: {move: self.move}
                  - {do: make-called-save, target: source, item: cause, stat: wis, mark: cause.mark, as: saved}
                  - {lift: cause, from: self, if: saved}

  slip-free:
    text: Get out of a grapple, for 5 ft of movement.
    readiable: false
    requires:
      self is free-to-move and self is grappled: {say: "{self} has no grapple that it can slip.", firm: true}
    do:
      - clear: grappled
      - spend: {move: 5}

procedures:
  bring-along:
    text: The target, if there is one, is set down beside self.
    do:
      - {stop: , if: not target}
      - {place: target, near: self.square}
      - say: "{target} comes along."

  jolt-travellers:
    text: Self, and the target if there is one, take 4d6 force damage.
    do:
      - {throw: 4d6, for: damage, as: jolt}
      - {damage: jolt, type: force, to: self}
      - {damage: jolt, type: force, if: target}
