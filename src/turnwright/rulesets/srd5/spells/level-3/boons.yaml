# Spells of 3rd level that heal, protect or summon.

library:
  animate-dead:
    kind: spell
    text: Bones or corpses rise to serve the caster.
    level: 3
    cost: {slot-3: 1}
    tags: [necromancy, cleric, wizard, verbal, somatic, material, lasting-magic]
    time: 1 min
    range: 10
    house: The narrator says whether there are remains at hand. They obey freely, and leave after a day.
    creature: {among: [skeleton, zombie], default: skeleton}
    do:
      - {summon: chosen, count: 1 + 2 * (chosen-level - 3), for: 24 h}

  beacon-of-hope:
    kind: spell
    text: Hope steadies the caster's friends, and makes the most of all their healing.
    level: 3
    cost: {slot-3: 1}
    tags: [abjuration, cleric, verbal, somatic]
    range: 30
    concentration: true
    lasts: 1 min
    targets: 99
    inflicts: [hopeful]

  blink:
    kind: spell
    text: After each turn, the caster may slip out of the world until its next.
    level: 3
    cost: {slot-3: 1}
    tags: [transmutation, sorcerer, wizard, verbal, somatic, dismissible]
    lasts: 1 min
    on-self: true
    do:
      - keep up: blinking

  conjure-animals:
    kind: spell
    text: "Fey spirits take the shape of beasts: one of challenge 2, or more of lesser ones."
    level: 3
    cost: {slot-3: 1}
    tags: [conjuration, druid, ranger, verbal, somatic]
    range: 60
    concentration: true
    lasts: 1 h
    house: They are all of one kind.
    sight: true
    creature: {if: chosen is beast and chosen.cr <= 2, default: dire-wolf, say: a beast of challenge 2 or less}
    do:
      - conjure: 3 if chosen-level >= 7 else 2 if chosen-level >= 5 else 1
      - {for each: ally where it is summoned by item, do: [{apply: fey-spirit, to: target}]}

  fly:
    kind: spell
    text: A touch gives flight.
    level: 3
    cost: {slot-3: 1}
    tags: [transmutation, sorcerer, warlock, wizard, verbal, somatic, material]
    concentration: true
    lasts: 10 min
    targets: chosen-level - 2
    inflicts: [flying]

  gaseous-form:
    kind: spell
    text: A willing creature turns to mist.
    level: 3
    cost: {slot-3: 1}
    tags: [transmutation, sorcerer, warlock, wizard, verbal, somatic, material]
    concentration: true
    lasts: 1 h
    provided: target is not enemy of self and not knows(target, "incorporeal")
    proviso: a willing target that has a body
    inflicts: [gaseous]

  haste:
    kind: spell
    text: A willing creature moves twice as fast, and is worn out afterwards.
    level: 3
    cost: {slot-3: 1}
    tags: [transmutation, sorcerer, wizard, verbal, somatic, material]
    range: 30
    concentration: true
    lasts: 1 min
    sight: true
    provided: target is not enemy of self
    proviso: a willing target
    each target:
      - {gain: hurry, to: target, if: target is acting and target is not hasted}
      - apply: hasted
        to: target
        while: concentrating
        on end:
          - spend: hurry
          - {apply: lethargic, until: end of own next turn, if: fighting}

  mass-healing-word:
    kind: spell
    text: A word mends up to six creatures.
    level: 3
    cost: {slot-3: 1}
    tags: [evocation, cleric, verbal]
    time: bonus
    range: 60
    sight: true
    targets: 6
    spares: [undead, construct]
    heal: (chosen-level - 2) d4 + spell-mod
    do:
      - do: roll-healing-once
      - for each: target
        do: [{do: share-healing}]

  meld-into-stone:
    kind: spell
    text: The caster steps into stone, and is out of reach until it steps out with `dismiss`.
    level: 3
    cost: {slot-3: 1}
    tags: [transmutation, cleric, ritual, verbal, somatic, dismissible, stepped-out-of]
    lasts: 8 h
    house: The narrator says whether there is stone to hand, and what breaking it does.
    on-self: true
    do:
      - {apply: melded, cause: item, until: item, on end: [{place: self, near: self.square}]}

  phantom-steed:
    kind: spell
    text: A swift, half-real horse, which fades if it is hurt.
    level: 3
    cost: {slot-3: 1}
    tags: [illusion, wizard, ritual, verbal, somatic, dismissible]
    time: 1 min
    range: 30
    lasts: 1 h
    house: It goes at once when the spell ends.
    do:
      - summon: shadowy-steed
        until: item
        triggers: [{on: damaged against self, do: [{clear: this}]}]

  protection-from-energy:
    kind: spell
    text: A touch gives resistance to one type of damage.
    level: 3
    cost: {slot-3: 1}
    tags: [abjuration, cleric, druid, ranger, sorcerer, wizard, verbal, somatic]
    concentration: true
    lasts: 1 h
    choices: [acid, cold, fire, lightning, thunder]
    each target:
      - {choose: "Against which damage?", options: [acid, cold, fire, lightning, thunder], as: energy}
      - ward from: energy

  remove-curse:
    kind: spell
    text: A touch ends every curse on a creature.
    level: 3
    cost: {slot-3: 1}
    tags: [abjuration, cleric, paladin, warlock, wizard, verbal, somatic]
    each target:
      - do: lift-curses

  revivify:
    kind: spell
    text: A touch brings back one who died within the last minute.
    level: 3
    cost: {slot-3: 1}
    tags: [conjuration, cleric, paladin, verbal, somatic, material]
    provided: target is a-corpse
    proviso: a dead creature
    each target:
      - revive: 1 min

  water-breathing:
    kind: spell
    text: Up to ten creatures can breathe under water.
    level: 3
    cost: {slot-3: 1}
    tags: [transmutation, druid, ranger, sorcerer, wizard, ritual, verbal, somatic, material]
    range: 30
    lasts: 24 h
    sight: true
    targets: 10
    each target:
      - {apply: breathing-water, to: target, until: item, modifiers: [{stat: breathes-water, at least: 1}]}

  water-walk:
    kind: spell
    text: Up to ten creatures walk on any liquid.
    level: 3
    cost: {slot-3: 1}
    tags: [transmutation, cleric, druid, ranger, sorcerer, ritual, verbal, somatic, material]
    range: 30
    lasts: 1 h
    house: They cross water at their full speed, as swimmers do.
    sight: true
    targets: 10
    cures: [underwater]
    inflicts: [walking-on-water]

conditions:
  hopeful:
    text: It has advantage on Wisdom saves and death saves, and healing gives it the most that it can.
    modifiers:
      - {roll: save, if: stat is wis, give: advantage}
      - {roll: death-save, give: advantage}
      - {healing: received, give: maximum}
  blinking:
    text: As each of its turns ends, 11 or more on a d20 takes it off the board until its next.
    triggers:
      - on: turn-end by self
        when: self is standing and fighting
        do:
          - {throw: 1d20, for: blinking}
          - apply: blinked-out
            if: amount >= 11 and self is not bound-to-this-plane
            cause: cause
            until: start of own turn
            while: blinking
            on end:
              - {place: self, near: self.square}
              - {apply: blinking-back, until: end of turn}
  blinked-out: {text: It is on the Ethereal Plane., absent: true}
  blinking-back:
    text: Until it moves, it can still choose where it came back, with `reappear`.
    triggers: [{on: [entered by self, attacking by self, using by self], do: [{clear: blinking-back, quietly: true}]}]
  flying:
    text: It can fly 60 ft.
    gives: {speeds: {fly: 60}}
  gaseous:
    text: >
      It is a mist that flies 10 ft and seeps through anything. It cannot attack, cast or handle things.
      It resists nonmagical damage, and has advantage on Strength, Dexterity and Constitution saves.
    ends when: self.hp == 0
    gives: {speeds: {fly: speed}, tags: [gaseous, hover, formless, amorphous, incorporeal]}
    forbids: [attack, off-hand, opportunity-attack, grapple, shove, cast, ability, use, drop, interaction]
    modifiers:
      - {stat: speed, at most: 10}
      - {damage: taken, take: half, if: not from-magic}
      - {roll: save, if: stat is str or stat is dex or stat is con, give: advantage}
  hasted:
    text: >
      Its speed is doubled, and it has 2 more defense and advantage on Dexterity saves. Each turn it has
      one more action, for one attack or to dash, disengage, hide or use an object.
    modifiers:
      - {stat: speed, take: double}
      - {stat: defense, add: 2}
      - {roll: save, if: stat is dex, give: advantage}
    triggers:
      - {on: turn-start by self, once: turn, do: [{gain: hurry}]}
      - {on: turn-end by self, do: [{spend: hurry}]}
  lethargic:
    text: It cannot move or take actions.
    forbids: [action, bonus, attacks, hurry, moving]
  melded: {text: It is inside stone., absent: true, forbids: [moving]}
  walking-on-water:
    text: Liquids bear it like solid ground.
    gives: {speeds: {swim: speed}, condition-immunities: [underwater]}

actions:
  reappear:
    text: On blinking back, be anywhere within 10 ft of where you vanished.
    needs: blink
    form: to SQUARE
    readiable: false
    requires:
      self is blinking-back: {say: "{self} has not just blinked back.", firm: true}
      self sees-square square: "{self} cannot see {square}."
    do:
      - {move: teleport, up to: 10 ft}

  leave-stone:
    text: Step out of the stone, which ends the spell.
    needs: meld-into-stone
    readiable: false
    requires:
      self is melded: {say: "{self} is not in stone.", firm: true}
    do:
      - clear: melded

creatures:
  shadowy-steed:
    size: large
    hp: 13
    defense: 10
    speed: 100
    cr: 0.25
    stats: {str: 16, dex: 10, con: 12, int: 2, wis: 11, cha: 7, pb: 2}
    attacks:
      hooves: {bonus: 5, damage: 2d4+3, type: bludgeoning, tags: [natural]}
