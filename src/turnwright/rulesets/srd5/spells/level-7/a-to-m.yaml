# Spells of 7th level, A to M.

library:
  arcane-sword:
    kind: spell
    text: A sword of force attacks. A bonus action moves it 20 ft, and it attacks again.
    level: 7
    cost: {slot-7: 1}
    tags: [evocation, bard, wizard, verbal, somatic, material]
    range: 60
    concentration: true
    lasts: 1 min
    reach: 60
    remote: true
    bonus: spell-attack
    damage: 3d10
    type: force
    do:
      - keep up: wielding-an-arcane-sword
      - {do: call-arcane-sword, square: self.square}
      - {shift: item, beside: target}
      - do: strike

  conjure-celestial:
    kind: spell
    text: A celestial comes to serve.
    level: 7
    cost: {slot-7: 1}
    tags: [conjuration, cleric, verbal, somatic]
    time: 1 min
    range: 90
    concentration: true
    lasts: 1 h
    sight: true
    creature:
      if: chosen is celestial and chosen.cr <= (5 if chosen-level == 9 else 4)
      default: [unicorn, couatl]
      say: a celestial of challenge 4 or less, or 5 from a slot of 9th level
    do:
      - {summon: chosen, rolls: true, while: concentrating, ends when: self.hp == 0}

  delayed-blast-fireball:
    kind: spell
    text: >
      A bead of fire gains 1d6 as each of the caster's turns ends, and bursts when the spell does, as
      with drop-concentration.
    level: 7
    cost: {slot-7: 1}
    tags: [evocation, sorcerer, wizard, verbal, somatic, material]
    range: 150
    concentration: true
    lasts: 1 min
    house: Touching or throwing the bead is the narrator's.
    area: 20 ft sphere
    spreads: true
    save: dex
    mark: caster-dc
    type: fire
    do:
      - set: {self.bead-dice: chosen-level + 5, bead-square: square if square else target.square}
      - {zone: glowing bead, size: 0, while: concentrating, if: mapped}
      - for each: affected where not mapped
        do: [{apply: in-the-blast, to: target, cause: item}]
      - apply: holding-a-bead
        while: concentrating
        triggers:
          - {on: turn-end by self, do: [{set: {self.bead-dice: self.bead-dice + 1}}]}
        on end:
          - say: The bead bursts.
          - {do: mark-the-blast, item: cause, square: bead-square, if: mapped}
          - {do: burst-the-bead, item: cause}

  divine-word:
    kind: spell
    text: >
      A word of creation strikes those who hear it, the harder the fewer hit points they have. It
      sends celestials, elementals, fey and fiends home.
    level: 7
    cost: {slot-7: 1}
    tags: [evocation, cleric, verbal]
    time: bonus
    range: 30
    sight: true
    targets: 99
    noticed-by: hearing
    save: cha
    mark: caster-dc
    on fail:
      - {if: target.hp <= 20, meaning: it has 20 hit points or fewer, then: [{do: kill-outright}, stop]}
      - if: target is celestial or target is elemental or target is fey or target is fiend
        meaning: it is from another plane
        then: [{do: send-to-a-far-plane}, stop]
      - {if: target.hp <= 30, meaning: it has 30 or fewer, then: [{inflict: [blinded, deafened, stunned], for: 1 h}, stop]}
      - {if: target.hp <= 40, meaning: it has 40 or fewer, then: [{inflict: [blinded, deafened], for: 10 min}, stop]}
      - {inflict: deafened, for: 1 min, if: target.hp <= 50, meaning: it has 50 or fewer}

  etherealness:
    kind: spell
    text: The caster steps into the Border Ethereal. Each slot above the 7th takes three, the caster among them.
    level: 7
    cost: {slot-7: 1}
    tags: [transmutation, bard, cleric, sorcerer, warlock, wizard, verbal, somatic, dismissible, from-self]
    lasts: 8 h
    house: Walls still stop an ethereal creature, until the narrator moves it.
    range: 10
    targets: max(1, 3 * (chosen-level - 7))
    provided: no target where it is enemy of self or (chosen-level == 7 and it is not self)
    proviso: willing targets, and a slot of 8th level for any but the caster
    do:
      - {for each: target where it is not bound-to-this-plane, do: [{inflict: in-the-ethereal}]}

  finger-of-death:
    kind: spell
    text: Searing pain. A humanoid that it kills rises as the caster's zombie when the caster's next turn starts.
    level: 7
    cost: {slot-7: 1}
    tags: [necromancy, sorcerer, warlock, wizard, verbal, somatic]
    range: 60
    sight: true
    mark: caster-dc
    type: necrotic
    each target:
      - set: {victim: target}
      - save: con
        damage: 7d8 + 30
        type: necrotic
        half: true
        on down:
          - apply: raising-a-zombie
            if: target is humanoid and target is a-corpse
            meaning: that kills a humanoid
            triggers:
              - on: turn-start by self
                do:
                  - clear: this
                  - {stop: , if: victim is not a-corpse}
                  - set: {grave: victim.square}
                  - send off: victim
                  - {summon: zombie, near: grave}

  fire-storm:
    kind: spell
    text: Sheets of flame, arranged at will.
    level: 7
    cost: {slot-7: 1}
    tags: [evocation, cleric, druid, sorcerer, verbal, somatic]
    range: 150
    house: Its ten cubes of 10 ft are drawn as a wall of the same 40 squares. The narrator spares plants.
    area: 200 ft wall
    save: dex
    mark: caster-dc
    damage: 7d10
    type: fire
    half: true

  forcecage:
    kind: spell
    text: A cage of force 20 ft wide, or a sealed box of 10 ft. Teleporting out takes a Charisma save.
    house: Whoever is in it at all is trapped. The narrator moves out one who is too big for it.
    level: 7
    cost: {slot-7: 1}
    tags: [evocation, bard, warlock, wizard, verbal, somatic, material, lasting-magic]
    range: 100
    lasts: 1 h
    area: 20 ft cube
    save: cha
    mark: caster-dc
    choices: [cage, box]
    do:
      - choose: A cage, or a box?
        default: '"cage"'
        options:
          cage: [{zone: forcecage, blocks: true, inside: [caged], until: item}]
          box: [{zone: forcecage, size: 10 ft, blocks: true, inside: [caged, boxed], until: item}]

  magnificent-mansion:
    kind: spell
    text: A door opens on a dwelling outside the world.
    level: 7
    cost: {slot-7: 1}
    tags: [conjuration, bard, wizard, verbal, somatic, material]
    time: 1 min
    range: 300
    lasts: 24 h
    house: It admits the caster's side, with food and servants. They are put out when it ends.
    do:
      - do: open-a-refuge

  mirage-arcane:
    kind: spell
    text: The land itself seems, and feels, to be other land.
    level: 7
    cost: {slot-7: 1}
    tags: [illusion, bard, druid, wizard, verbal, somatic]
    time: 10 min
    range: 5280
    lasts: 10 days
    ruling: For 10 days, up to a square mile looks and feels as the caster likes, and can hinder as that ground would.
    house: Laid at a square, it makes the 100 ft around that difficult. The narrator lays any more.
    do:
      - {zone: mirage, shape: cube, size: 100, flat: true, difficult: true, until: item, if: square}
      - stage: narrating

actions:
  arcane-sword:
    like: spell-in-play
    needs: arcane-sword
    text: Move the sword up to 20 ft, and attack a creature within 5 ft of it.
    form: [at TARGET, to SQUARE]
    cost: bonus
    default item: cause-of(self, wielding-an-arcane-sword) or own-spell("arcane-sword")
    requires:
      self is wielding-an-arcane-sword: {say: "{self} has no arcane sword.", firm: true}
      target is not self: "{self} cannot attack itself."
      within-reach-of-spell(20 ft): {say: The sword cannot go that far., code: out-of-range}
      not square or self sees-square square: "{self} cannot see {square}."
    do:
      - if: target
        then: [{shift: spell, beside: target}, {do: strike}]
        else: [{shift: spell, to: square}]

counters:
  bead-dice: {text: The dice that its Delayed Blast Fireball has gathered.}

conditions:
  wielding-an-arcane-sword: {text: Its bonus action moves a sword of force and attacks with it.}
  holding-a-bead: {text: Its bead of fire bursts when it stops concentrating.}
  in-the-blast: {text: A blast is about to reach it., shown: false}
  raising-a-zombie: {text: A zombie rises as its next turn starts., shown: false}
  in-the-ethereal:
    text: It is unseen and out of the world's reach, and can move in any direction.
    implies: [ethereal, invisible]
    secret: true
    gives: {tags: [incorporeal], speeds: {fly: speed, hover: true}}
  boxed: {text: Nothing passes between it and the world outside., sealed: true}
  caged:
    text: It cannot walk out of the cage, and teleports out only on a Charisma save.
    triggers:
      - on: leaving by self
        when: not (mapped and square zoned-by cause) and item is not teleport
        do: [{say: "The cage stops {self}."}, {spend: {move: self.move}}, cancel]
      - on: using by self
        when: item is teleport and not (square and square zoned-by cause)
        do:
          - {do: make-called-save, target: source, item: cause, stat: cha, mark: cause.mark, as: saved}
          - {if: not saved, then: [{say: "The cage holds {self}."}, cancel]}

procedures:
  call-arcane-sword:
    text: The sword appears.
    do:
      - {zone: arcane sword, size: 0, while: concentrating}

  mark-the-blast:
    text: Those in the spell's area around the square are about to be caught.
    do:
      - for each: affected where it is caught-by-item
        do: [{apply: in-the-blast, to: target, cause: item}]

  burst-the-bead:
    text: Those in the blast save against the fire that it has gathered.
    do:
      - {throw: (self.bead-dice) d6, for: damage, as: gathered}
      - for each: creature where it is in-the-blast by item
        do:
          - {clear: in-the-blast, from: target, cause: item}
          - {announce: affecting, as: unaffected}
          - {save: dex, damage: gathered, type: fire, half: true, if: not unaffected}
