# Spells of 6th level, S to W.

library:
  sunbeam:
    kind: spell
    text: A line of sunlight burns and blinds, and an action makes another. Undead and oozes save with disadvantage.
    level: 6
    cost: {slot-6: 1}
    tags: [evocation, druid, sorcerer, wizard, verbal, somatic, material]
    concentration: true
    lasts: 1 min
    area: 60 ft line
    save: con
    mark: caster-dc
    type: radiant
    more tags: [blinded]
    do:
      - keep up: holding-the-sun
      - {zone: sunlight, follows: self, size: 60 ft, inside: [sunlit], while: concentrating}
      - {apply: shining, light: 30, dim: 30, while: concentrating, quietly: true}
      - do: loose-a-sunbeam

  transport-via-plants:
    kind: spell
    text: A Large plant opens onto another that the caster knows, on this plane.
    level: 6
    cost: {slot-6: 1}
    tags: [conjuration, druid, verbal, somatic]
    range: 10
    lasts: 1 round
    house: The caster and those named go through at once. The narrator says where they arrive.
    targets: 99
    do:
      - do: leave-the-scene

  true-seeing:
    kind: spell
    text: A creature has truesight to 120 ft.
    level: 6
    cost: {slot-6: 1}
    tags: [divination, bard, cleric, sorcerer, warlock, wizard, verbal, somatic, material]
    lasts: 1 h
    inflicts: [seeing-truly]

  wall-of-ice:
    kind: spell
    text: A wall or dome of ice drives out and chills those in its way. Where it is broken, frigid air remains.
    level: 6
    cost: {slot-6: 1}
    tags: [evocation, wizard, verbal, somatic, material]
    range: 120
    concentration: true
    lasts: 10 min
    house: >
      The narrator counts the 30 hit points of a section, whose defense is 12 and which fire hurts
      doubly, and breaks the wall with "gm zone ice off".
    area: 100 ft wall
    save: dex
    mark: caster-dc
    type: cold
    choices: [straight, dome]
    do:
      - choose: In what shape?
        default: '"straight"'
        options:
          straight:
            - {all save: dex, damage: (2 * chosen-level - 2) d6, type: cold, half: true}
            - {zone: ice, solid: true, height: 10 ft, while: concentrating}
            - zone: frigid air
              height: 10 ft
              while: concentrating
              triggers: &chill
                - on: entered by self
                  once: turn
                  do: [{save: con, by: source, target: self, item: cause, mark: cause.mark, damage: (chosen-level - 1) d6, type: cold, half: true}]
          dome:
            - {zone: frigid air, shape: sphere, size: 10 ft, hollow: true, while: concentrating, triggers: *chill}
            - for each: creature where inside(it, item) and mapped
              do: [{save: dex, damage: (2 * chosen-level - 2) d6, type: cold, half: true}]
            - {zone: ice, shape: sphere, size: 10 ft, hollow: true, solid: true, while: concentrating}

  wall-of-thorns:
    kind: spell
    text: A wall or ring of thorns blocks sight. Each foot through it costs four, and it tears those within.
    level: 6
    cost: {slot-6: 1}
    tags: [conjuration, druid, verbal, somatic, material]
    range: 120
    concentration: true
    lasts: 10 min
    area: 60 ft wall
    save: dex
    mark: caster-dc
    type: piercing
    more tags: [entangling]
    choices: [straight, ring]
    do:
      - choose: In what shape?
        default: '"straight"'
        options:
          straight:
            - {all save: dex, damage: (chosen-level + 1) d8, type: piercing, half: true}
            - zone: brambles
              height: 10 ft
              obscures: true
              difficult: true
              while: concentrating
              triggers: &thorns
                - {on: entered by self, when: self is acting, do: [{spend: {move: 10 ft}}]}
                - on: entered by self
                  when: crossing
                  once: turn
                  do: &tear
                    - {save: dex, by: source, target: self, item: cause, mark: cause.mark, damage: (chosen-level + 1) d8, type: slashing, half: true}
                - {on: turn-end by self, do: *tear}
          ring:
            - zone: brambles
              shape: sphere
              size: 10 ft
              hollow: true
              height: 20 ft
              obscures: true
              difficult: true
              while: concentrating
              triggers: *thorns
            - for each: creature where inside(it, item)
              do: [{save: dex, damage: (chosen-level + 1) d8, type: piercing, half: true}]

  wind-walk:
    kind: spell
    text: The caster and up to ten others become clouds that fly 300 ft. Changing back, or again, takes a minute.
    level: 6
    cost: {slot-6: 1}
    tags: [transmutation, druid, verbal, somatic, material]
    time: 1 min
    range: 30
    lasts: 8 h
    sight: true
    targets: 10
    do:
      - each traveller:
          - apply: wind-walking
            to: target
            until: item
            on end: [{place: self, height: 0}]
          - {apply: cloud-form, to: target, cause: item, until: item}

  word-of-recall:
    kind: spell
    text: The caster and up to five others beside it go to their sanctuary.
    level: 6
    cost: {slot-6: 1}
    tags: [conjuration, cleric, verbal]
    range: 5
    targets: 5
    do:
      - do: leave-the-scene

actions:
  sunbeam:
    like: spell-in-play
    needs: sunbeam
    text: Loose another beam.
    form: [at SQUARE, at TARGETS]
    cost: action
    default item: cause-of(self, holding-the-sun) or own-spell("sunbeam")
    requires:
      self is holding-the-sun: {say: "{self} has not cast Sunbeam.", firm: true}
      no target where it is self or not it within 60 ft of self: {say: The beam is 60 ft long., code: out-of-range}
    do:
      - do: loose-a-sunbeam

  change-form:
    text: Spend a minute, helpless, to leave the cloud form of Wind Walk or to take it again.
    cost: action
    requires:
      self is wind-walking: {say: "{self} is not under Wind Walk.", firm: true}
    do:
      - apply: changing-form
        for: 1 min
        on end:
          - if: self is cloud-form
            then: [{place: self, height: 0}, {clear: cloud-form}]
            else: [{apply: cloud-form, if: self is wind-walking, ends when: self is not wind-walking}]

conditions:
  holding-the-sun: {text: Its action can loose another Sunbeam.}
  seeing-truly: {text: It has truesight to 120 ft., gives: {senses: {truesight: 120}}}
  wind-walking: {text: "It can change-form, to or from a cloud."}
  cloud-form:
    text: It flies 300 ft, and resists weapons that are not magical. It can only Dash, or change-form.
    gives: {speeds: {fly: 300, hover: true}}
    forbids: [attack, off-hand, grapple, shove, cast, ability, use, dodge, disengage, help, hide, ready, search, opportunity-attack]
    modifiers: [{damage: taken, if: item is weapon and item is not magical, take: half}]
  changing-form: {text: It is between two forms., implies: [incapacitated], forbids: [moving]}

formulas:
  withered-by-sunlight(who): who is undead or who is ooze

always:
  harsh-sunlight: {modifiers: [{needs: [sunbeam, sunburst], roll: save, give: disadvantage,
    if: self is withered-by-sunlight and (item is sunbeam or item is sunburst)}],
    text: Undead and oozes have disadvantage on the saves against Sunbeam and Sunburst.}

procedures:
  loose-a-sunbeam:
    text: Those in the line save against the beam.
    do:
      - all save: con
        damage: 6d8
        type: radiant
        half: true
        on fail: [{inflict: blinded, until: start of own turn, concentration: false}]
