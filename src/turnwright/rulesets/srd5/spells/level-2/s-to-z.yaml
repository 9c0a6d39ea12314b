# Spells of 2nd level, S to Z.

library:
  scorching-ray:
    kind: spell
    text: Rays of fire, each with its own attack.
    tags: [evocation, sorcerer, wizard, verbal, somatic]
    level: 2
    cost: {slot-2: 1}
    range: 120
    times: chosen-level + 1
    targets: chosen-level + 1
    bonus: spell-attack
    damage: 2d6
    type: fire

  see-invisibility:
    kind: spell
    text: The caster sees what is invisible.
    tags: [divination, bard, sorcerer, wizard, verbal, somatic, material]
    level: 2
    cost: {slot-2: 1}
    on-self: true
    lasts: 1 h
    inflicts: [clear-sighted]

  shatter:
    kind: spell
    text: A ringing noise. Creatures of stone or metal save with disadvantage.
    tags: [evocation, bard, sorcerer, warlock, wizard, verbal, somatic, material]
    level: 2
    cost: {slot-2: 1}
    range: 60
    area: 10 ft sphere
    save: con
    mark: caster-dc
    damage: (chosen-level + 1) d8
    type: thunder
    half: true

  silence:
    kind: spell
    text: "A sphere with no sound: no thunder, no hearing and no spoken spell."
    tags: [illusion, bard, cleric, ranger, ritual, verbal, somatic]
    level: 2
    cost: {slot-2: 1}
    range: 120
    house: One who is partly in it is in it.
    area: 20 ft sphere
    concentration: true
    lasts: 10 min
    do:
      - zone: silence
        while: concentrating
        inside: [deafened, silenced]
        modifiers: [{damage: taken, take: none, type: thunder}]

  spider-climb:
    kind: spell
    text: A touch that lets its target walk on walls and ceilings.
    tags: [transmutation, sorcerer, warlock, wizard, verbal, somatic, material]
    level: 2
    cost: {slot-2: 1}
    concentration: true
    lasts: 1 h
    inflicts: [wall-walking]

  spike-growth:
    kind: spell
    text: Thorns cover the ground, and hurt for each 5 ft.
    tags: [transmutation, druid, ranger, verbal, somatic, material, entangling]
    level: 2
    cost: {slot-2: 1}
    range: 150
    area: 20 ft sphere
    concentration: true
    lasts: 10 min
    provided: target or square
    proviso: a creature or a square to aim at
    house: The thorns show on the map. The narrator judges who has not noticed them.
    type: piercing
    do:
      - zone: thorns
        difficult: true
        flat: true
        while: concentrating
        triggers:
          - {on: entered by self, do: [{set: {item: cause}}, {damage: 2d4, type: piercing, to: self}]}

  spiritual-weapon:
    kind: spell
    text: A floating weapon attacks. A bonus action moves it 20 ft, and it attacks again.
    house: It is cast at a creature, and appears beside it.
    tags: [evocation, cleric, verbal, somatic]
    level: 2
    cost: {slot-2: 1}
    time: bonus
    range: 60
    lasts: 1 min
    reach: 60
    remote: true
    bonus: spell-attack
    damage: (chosen-level / 2) d8 + spell-mod
    type: force
    do:
      - lift: item
      - keep up: wielding-a-spirit
      - {do: call-spiritual-weapon, square: self.square}
      - {shift: item, beside: target}
      - do: strike

  suggestion:
    kind: spell
    text: One who fails follows a reasonable course, until your side harms it.
    tags: [enchantment, bard, sorcerer, warlock, wizard, verbal, material]
    level: 2
    house: The narrator spares one who does not understand the words.
    cost: {slot-2: 1}
    range: 30
    sight: true
    concentration: true
    lasts: 8 h
    mark: caster-dc
    each target:
      - save: wis
        if: target is not deafened and not immune(target, charmed)
        on fail:
          - {ask: "{target} follows {self}'s suggestion, if it sounds reasonable. Does it?", default: "yes"}
          - {inflict: persuaded, if: success}

  warding-bond:
    kind: spell
    text: The target is guarded and resists all damage, and the caster takes as much as it does.
    tags: [abjuration, cleric, verbal, somatic, material, dismissible]
    level: 2
    cost: {slot-2: 1}
    lasts: 1 h
    provided: target is not self
    proviso: another creature
    each target:
      - for each: creature where it is bonded and (it is target or it is self or it is bonded by self or it is bonded by target)
        do: [{clear: bonded, from: target}]
      - inflict: bonded

  web:
    kind: spell
    text: Sticky webs hold those who enter them or start a turn there.
    house: The webs are taken to be anchored. Burning them is the narrator's.
    tags: [conjuration, sorcerer, wizard, verbal, somatic, material]
    level: 2
    cost: {slot-2: 1}
    range: 60
    area: 20 ft cube
    concentration: true
    lasts: 1 h
    save: dex
    mark: caster-dc
    do:
      - zone: web
        difficult: true
        spares: '"web-walker"'
        modifiers: [{roll: check, if: skill is perception, give: disadvantage}]
        while: concentrating
        triggers:
          - on: entered by self
            when: crossing and self is acting
            do:
              - {do: stick-in-web, by: source, target: self, item: cause}
          - {on: turn-start by self, do: [{do: stick-in-web, by: source, target: self, item: cause}]}

  zone-of-truth:
    kind: spell
    text: Those in it who fail a save cannot lie there.
    tags: [enchantment, bard, cleric, paladin, verbal, somatic]
    level: 2
    cost: {slot-2: 1}
    range: 60
    area: 15 ft sphere
    lasts: 10 min
    save: cha
    mark: caster-dc
    do:
      - zone: truth
        until: item
        triggers:
          - on: entered by self
            when: crossing
            once: turn
            do: [{do: bind-to-truth, by: source, target: self, item: cause}]
          - {on: turn-start by self, do: [{do: bind-to-truth, by: source, target: self, item: cause}]}

conditions:
  clear-sighted: {text: It sees the invisible., gives: {senses: {see-invisibility: 1000}}}

  wall-walking: {text: It climbs as fast as it walks., gives: {speeds: {climb: speed}}}

  wielding-a-spirit: {text: It can move its Spiritual Weapon and attack with it.}

  persuaded:
    text: It follows a Suggestion, as the narrator plays it.
    triggers:
      - {on: damaged against self, when: actor is source or actor is ally of source, do: [{lift: cause, from: self}]}

  bonded:
    text: It has +1 to defense and saves, and resists all damage. The caster takes what it takes.
    ends when: source.hp == 0 or not self within 60 ft of source
    modifiers:
      - {stat: defense, add: 1}
      - {roll: [save, death-save], add: 1}
      - {damage: taken, take: half}
    triggers:
      - on: damaged against self
        do: [{do: share-the-wound, target: source, item: cause, amount: amount + absorbed}]

  truthful: {text: It cannot tell a deliberate lie., ends when: "not inside(self, cause)"}

actions:
  spiritual-weapon:
    like: spell-in-play
    needs: spiritual-weapon
    text: Move the weapon up to 20 ft, and attack a creature within 5 ft of it.
    form: [at TARGET, to SQUARE]
    cost: bonus
    default item: cause-of(self, wielding-a-spirit) or own-spell("spiritual-weapon")
    requires:
      self is wielding-a-spirit: {say: "{self} has no spiritual weapon.", firm: true}
      target is not self: "{self} cannot attack itself."
      within-reach-of-spell(20 ft): {say: The weapon cannot go that far., code: out-of-range}
    do:
      - set: {chosen-level: "level(self, wielding-a-spirit)"}
      - if: target
        then: [{shift: spell, beside: target}, {do: strike}]
        else: [{shift: spell, to: square}]

formulas:
  brittle-to-thunder(who): knows(who, "inorganic")

always:
  shatter:
    text: Creatures of stone, crystal or metal save against Shatter with disadvantage.
    modifiers:
      - {roll: save, needs: shatter, if: item is shatter and self is brittle-to-thunder, give: disadvantage}

procedures:
  call-spiritual-weapon:
    text: The weapon appears.
    do:
      - {zone: spiritual weapon, size: 0, while: wielding-a-spirit}

  share-the-wound:
    text: The target takes the amount, as damage of no type.
    do:
      - set: {critical: false}
      - {throw: amount, for: the bond, as: shared}
      - damage: shared

  stick-in-web:
    text: The target saves, or is restrained until it breaks free or is out of the webs.
    do:
      - save: dex
        against: restrained
        if: target is not restrained by item
        on fail: [{inflict: restrained, escape: caster-dc, ends when: "not inside(self, cause)"}]

  bind-to-truth:
    text: The target saves, or cannot lie while it is in the zone.
    do:
      - {save: cha, on fail: [{inflict: truthful}], if: target is not truthful}
