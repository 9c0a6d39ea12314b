# Spells of 6th level, A to F.

library:
  blade-barrier:
    kind: spell
    text: A wall or ring of whirling blades cuts whoever enters it or starts a turn in it.
    level: 6
    cost: {slot-6: 1}
    tags: [evocation, cleric, verbal, somatic, covering]
    range: 90
    concentration: true
    lasts: 10 min
    area: 100 ft wall
    save: dex
    mark: caster-dc
    type: slashing
    choices: [straight, ring]
    do:
      - choose: In what shape?
        default: '"straight"'
        options:
          straight:
            - zone: blades
              difficult: true
              cover: three-quarters
              while: concentrating
              triggers: &blades
                - {on: entered by self, when: crossing, once: turn, do: [{do: meet-the-blades, by: source, target: self, item: cause}]}
                - {on: turn-start by self, do: [{do: meet-the-blades, by: source, target: self, item: cause}]}
          ring:
            - zone: blades
              shape: sphere
              size: 30 ft
              hollow: true
              height: 20 ft
              difficult: true
              cover: three-quarters
              while: concentrating
              triggers: *blades

  chain-lightning:
    kind: spell
    text: Lightning strikes the first target, and leaps from it to the others.
    level: 6
    cost: {slot-6: 1}
    tags: [evocation, sorcerer, wizard, verbal, somatic, material]
    range: 150
    sight: true
    house: The caster must see every target, and have it in range.
    targets: chosen-level - 2
    provided: no target where not it within 30 ft of target
    proviso: targets within 30 ft of the first
    save: dex
    mark: caster-dc
    type: lightning
    do:
      - {all save: dex, damage: 10d8, type: lightning, half: true}

  circle-of-death:
    kind: spell
    text: A wave of death spreads from a point.
    level: 6
    cost: {slot-6: 1}
    tags: [necromancy, sorcerer, warlock, wizard, verbal, somatic, material]
    range: 150
    area: 60 ft sphere
    save: con
    mark: caster-dc
    damage: (2 * chosen-level - 4) d6
    type: necrotic
    half: true

  conjure-fey:
    kind: spell
    text: A fey or a beast comes to serve. If concentration is broken, it stays and turns hostile.
    level: 6
    cost: {slot-6: 1}
    tags: [conjuration, druid, warlock, verbal, somatic]
    time: 1 min
    range: 90
    concentration: true
    lasts: 1 h
    sight: true
    creature:
      if: (chosen is fey or chosen is beast) and chosen.cr <= chosen-level
      default: [mammoth]
      say: a fey or a beast whose challenge is no more than the slot's level
    do:
      - {summon: chosen, rolls: true, until: item, ends when: self.hp == 0, triggers: [{on: turn-start, do: [{do: slip-the-leash}]}]}
      - {for each: ally where it is summoned by item, do: [{apply: fey-spirit, to: target}]}

  contingency:
    kind: spell
    text: A lesser spell waits on the caster for a stated event.
    level: 6
    cost: {slot-6: 1}
    tags: [evocation, wizard, verbal, somatic, material]
    time: 10 min
    on-self: true
    lasts: 10 days
    ruling: >
      A spell of 5th level or lower, whose slot is spent now too, takes effect on the caster when a
      stated thing happens within 10 days.

  create-undead:
    kind: spell
    text: Corpses rise as ghouls, or from a higher slot as ghasts, wights or mummies, and obey for a day.
    level: 6
    cost: {slot-6: 1}
    tags: [necromancy, cleric, warlock, wizard, verbal, somatic, material]
    time: 1 min
    range: 10
    house: The narrator sees to the corpses and the night. After the day they wander off.
    creature:
      # Of these, only the mummy has 50 hit points.
      among: [ghoul, ghast, wight, mummy]
      if: chosen.cr <= 1 or (chosen-level >= 8 and chosen.max-hp < 50) or chosen-level == 9
      default: [ghoul]
      say: ghouls, or ghasts or wights from a slot of 8th level, or mummies from one of 9th
    do:
      - summon: chosen
        count: chosen-level - 3 if chosen.cr <= 1 else 2 if chosen.max-hp >= 50 else chosen-level - 6
        rolls: true
        for: 24 h

  disintegrate:
    kind: spell
    text: A green ray. One whom it brings to 0 hit points is dust, as is any object up to Large.
    level: 6
    cost: {slot-6: 1}
    tags: [transmutation, sorcerer, wizard, verbal, somatic, material]
    range: 60
    house: The narrator ends a wall of force or a Resilient Sphere that it is meant for.
    sight: true
    save: dex
    mark: caster-dc
    damage: (3 * chosen-level - 8) d6 + 40
    type: force
    on fail:
      - if: target.hp == 0 or (target is object and target.size <= large)
        meaning: that takes it to 0 hit points
        then: [{do: slay}, {apply: disintegrated, to: target, source: narrator}]

  eyebite:
    kind: spell
    text: A dread gaze leaves one creature asleep, panicked or sickened. An action turns it on another.
    level: 6
    cost: {slot-6: 1}
    tags: [necromancy, bard, sorcerer, warlock, wizard, verbal, somatic, from-self]
    concentration: true
    lasts: 1 min
    range: 60
    sight: true
    mark: caster-dc
    choices: [asleep, panicked, sickened]
    each target:
      - keep up: dread-eyed
      - do: fix-with-eyebite

  find-the-path:
    kind: spell
    text: The caster knows the way.
    level: 6
    cost: {slot-6: 1}
    tags: [divination, bard, cleric, druid, verbal, somatic, material]
    time: 1 min
    on-self: true
    concentration: true
    lasts: 24 h
    ruling: The caster knows the shortest way to a familiar, fixed place on this plane, and how far it is.

  flesh-to-stone:
    kind: spell
    text: >
      Flesh hardens. Three more failed saves turn it to stone, and three made end the spell. Held
      for the whole minute, the stone stays.
    level: 6
    cost: {slot-6: 1}
    tags: [transmutation, warlock, wizard, verbal, somatic, material]
    range: 60
    concentration: true
    lasts: 1 min
    sight: true
    spares: [construct, elemental, ooze, plant, incorporeal]
    house: Constructs, elementals, oozes, plants and the incorporeal are taken to have no flesh.
    save: con
    mark: caster-dc
    more tags: [petrified, restrained]
    on fail: [{do: harden-to-stone}]

  forbiddance:
    kind: spell
    text: >
      A great floor is closed to teleporting, and burns celestials, elementals, fey, fiends and undead:
      all of them, or the kind that is named.
    level: 6
    cost: {slot-6: 1}
    tags: [abjuration, cleric, ritual, verbal, somatic, material]
    time: 10 min
    lasts: 24 h
    house: The floor is all within 100 ft of the caster. The narrator spares one who has the password, and keeps out the ethereal.
    area: 100 ft aura
    choices: [all, celestials, elementals, fey, fiends, undead, necrotic]
    do:
      - choose: Against whom?
        default: '"all"'
        as: banned
        options: [all, celestials, elementals, fey, fiends, undead]
      - choose: Radiant or necrotic?
        default: '"radiant"'
        as: harm
        options: [radiant, necrotic]
      - zone: forbiddance
        height: 30 ft
        until: item
        triggers:
          - on: entered by self
            when: crossing and forbidden(banned)
            once: turn
            do: &burn [{burn the forbidden: harm, by: source, target: self, item: cause}]
          - {on: turn-start by self, when: forbidden(banned), do: *burn}
      - do: ward-off-teleporting

  freezing-sphere:
    kind: spell
    text: A globe of cold bursts.
    level: 6
    cost: {slot-6: 1}
    tags: [evocation, wizard, verbal, somatic, material]
    range: 300
    house: It is thrown as it is cast. Ice on water is the narrator's.
    area: 60 ft sphere
    save: con
    mark: caster-dc
    damage: (chosen-level + 4) d6
    type: cold
    half: true

actions:
  eyebite:
    like: spell-in-play
    needs: eyebite
    text: Turn the gaze on another creature within 60 ft.
    form: at TARGET [with CHOICE]
    cost: action
    default item: cause-of(self, dread-eyed) or own-spell("eyebite")
    requires:
      self is dread-eyed: {say: "{self} has not cast Eyebite.", firm: true}
      target is not self and target within 60 ft of self and self sees target:
        {say: "{self} must see {target} within 60 ft.", code: out-of-range}
      target is not inured by spell: "{target} has withstood the gaze."
    do:
      - do: fix-with-eyebite

conditions:
  dread-eyed: {text: Its action can turn Eyebite on another creature.}
  forbidding: {text: It keeps a floor closed to teleporting., shown: false}
  queasy:
    text: It has disadvantage on attacks and checks.
    modifiers: [{roll: [attack, check], give: disadvantage}]
  panicked:
    text: As its turn starts it Dashes away from the source of its fear, if it can.
    implies: [frightened]
    triggers:
      - on: turn-start by self
        when: self is standing and self.speed > 0 and self is not incapacitated
        do:
          - gain: {move: self.speed}
          - set: {target: source}
          - {move: walk, paying: move, times: self.pace, away: true}
          - {if: self.move < 2 * self.speed, then: [{spend: action}], else: [{spend: {move: self.speed}}]}

formulas:
  forbidden(kind): >
    self is celestial and kind in ["all", "celestials"] or self is elemental and kind in ["all", "elementals"]
    or self is fey and kind in ["all", "fey"] or self is fiend and kind in ["all", "fiends"]
    or self is undead and kind in ["all", "undead"]

procedures:
  meet-the-blades:
    text: The target saves against the blades.
    do:
      - {save: dex, damage: 6d10, type: slashing, half: true}

  burn-the-forbidden:
    step: burn the forbidden
    text: The ward burns the target.
    takes: {burn the forbidden: {type: word, text: The type of damage.}}
    do:
      - {damage: 5d10, type: burn-the-forbidden}

  fix-with-eyebite:
    text: The target saves against the gaze. One who does so is safe from this casting.
    do:
      - choose: What does the gaze do?
        default: '"asleep"'
        options:
          asleep: [{meet the gaze: [{inflict: unconscious, if: target is lullable, ends on: [damage, shaken]}]}]
          panicked:
            - meet the gaze:
                - inflict: panicked
                  if: not immune(target, frightened)
                  ends when: distance(self, source) >= 60 ft and not self sees source
          sickened: [{meet the gaze: [{do: sicken-with-a-gaze}]}]

  sicken-with-a-gaze:
    text: The target is sickened by Eyebite.
    do: [{inflict: queasy, repeat save: wis}]

  save-against-the-gaze:
    step: meet the gaze
    takes: {meet the gaze: steps}
    do:
      - save: wis
        on success: [{apply: inured, to: target, cause: item, while: concentrating}]
        on fail: [{do: meet-the-gaze}]
