# Spells of 1st level, D to F.

library:
  detect-evil-and-good:
    kind: spell
    text: It senses what is not of this world.
    tags: [divination, cleric, paladin, verbal, somatic]
    level: 1
    cost: {slot-1: 1}
    on-self: true
    concentration: true
    lasts: 10 min
    ruling: The caster knows where aberrations, celestials, elementals, fey, fiends, undead and hallowed or defiled things are, within 30 ft.

  detect-magic:
    kind: spell
    text: It senses magic.
    tags: [divination, bard, cleric, druid, paladin, ranger, sorcerer, wizard, ritual, verbal, somatic]
    level: 1
    cost: {slot-1: 1}
    on-self: true
    concentration: true
    lasts: 10 min
    ruling: The caster senses magic within 30 ft, and for an action sees its aura and school.

  detect-poison-and-disease:
    kind: spell
    text: It senses poison and sickness.
    tags: [divination, cleric, druid, paladin, ranger, ritual, verbal, somatic, material]
    level: 1
    cost: {slot-1: 1}
    on-self: true
    concentration: true
    lasts: 10 min
    ruling: The caster knows the place and kind of each poison, venomous creature and disease within 30 ft.

  disguise-self:
    kind: spell
    text: A false appearance.
    tags: [illusion, bard, sorcerer, wizard, verbal, somatic]
    level: 1
    cost: {slot-1: 1}
    on-self: true
    lasts: 1 h
    ruling: The caster looks like another of its build. Touch, or an Investigation check against its mark, exposes that.

  divine-favor:
    kind: spell
    text: The caster's weapon hits deal 1d4 more, as radiant damage.
    tags: [evocation, paladin, verbal, somatic]
    level: 1
    cost: {slot-1: 1}
    time: bonus
    on-self: true
    concentration: true
    lasts: 1 min
    inflicts: [favored]

  entangle:
    kind: spell
    text: Grasping vines.
    tags: [conjuration, druid, verbal, somatic, entangling]
    against: restrained
    level: 1
    cost: {slot-1: 1}
    range: 90
    area: 20 ft cube
    concentration: true
    lasts: 1 min
    save: str
    mark: caster-dc
    do:
      - {zone: vines, difficult: true, flat: true, while: concentrating}
      - for each: affected where it is caught-by-item and height(it) == 0
        do: [{reveal: target}, {do: work-without-attack}]
    on fail: [{inflict: restrained, escape: caster-dc}]

  expeditious-retreat:
    kind: spell
    text: The caster dashes now, and can Dash as a bonus action.
    tags: [transmutation, sorcerer, warlock, wizard, verbal, somatic]
    level: 1
    cost: {slot-1: 1}
    time: bonus
    on-self: true
    concentration: true
    lasts: 10 min
    inflicts: [fleet-footed]
    each target:
      - gain: {move: self.speed}

  faerie-fire:
    kind: spell
    text: Light outlines those who fail, so they are easier to hit and cannot be invisible.
    tags: [evocation, druid, verbal]
    glow: 10
    level: 1
    cost: {slot-1: 1}
    range: 60
    area: 20 ft cube
    concentration: true
    lasts: 1 min
    save: dex
    mark: caster-dc
    on fail: [{apply: outlined, to: target, until: item, while: concentrating, dim: 10}]

  false-life:
    kind: spell
    text: A semblance of life.
    tags: [necromancy, sorcerer, wizard, verbal, somatic, material]
    level: 1
    cost: {slot-1: 1}
    on-self: true
    lasts: 1 h
    temp-hp: 1d4 + 5 * chosen-level - 1

  feather-fall:
    kind: spell
    text: Up to five who fall together land unhurt.
    tags: [transmutation, bard, sorcerer, wizard, verbal, material]
    level: 1
    cost: {slot-1: 1}
    time: reaction
    range: 60
    lasts: 1 min

  find-familiar:
    kind: spell
    text: A spirit serves in the form of a small animal, which cannot attack.
    house: >
      It counts as a beast. Seeing through it, touch spells that it delivers, and sending it away to be
      called back, are the narrator's.
    tags: [conjuration, wizard, ritual, verbal, somatic, material, dismissible]
    level: 1
    cost: {slot-1: 1}
    time: 1 h
    range: 10
    creature:
      among: [bat, cat, crab, frog, hawk, lizard, octopus, owl, poisonous-snake, quipper, rat, raven, sea-horse, spider, weasel]
      default: [owl]
    do:
      - lift: item
      - {summon: chosen, rolls: true, ends when: self.hp == 0}
      - {for each: ally where it is summoned by item, do: [{apply: harmless, to: target}]}

  floating-disk:
    kind: spell
    text: A disk of force that carries a load.
    tags: [conjuration, wizard, ritual, verbal, somatic, material]
    sight: true
    level: 1
    cost: {slot-1: 1}
    range: 30
    lasts: 1 h
    ruling: It bears 500 pounds, and follows the caster at 20 ft over fairly level ground.

  fog-cloud:
    kind: spell
    text: A thick fog, 20 ft wider for each level of the slot.
    tags: [conjuration, druid, ranger, sorcerer, wizard, verbal, somatic]
    level: 1
    cost: {slot-1: 1}
    range: 120
    area: 20 ft sphere
    concentration: true
    lasts: 1 h
    widens: 20
    spreads: true
    do:
      - {zone: fog, obscures: true, while: concentrating}

conditions:
  favored:
    text: Its weapon hits deal 1d4 radiant damage more.
    modifiers: [{damage: blow, if: weapon-attack, add: 1d4, type: radiant}]

  fleet-footed: {text: It can Dash as a bonus action., gives: {tags: [fleet]}}

  outlined:
    text: Attacks on it have advantage from those who can see it, and it cannot be invisible.
    gives: {condition-immunities: [invisible]}
    modifiers: [{roll: attack against self, if: actor sees self, give: advantage}]

  slowing-falls:
    text: Its Feather Fall can catch this many more.
    shown: false
    ends when: level(self, slowing-falls) == 0
    triggers:
      - on: [falling by self, falling by ally]
        when: actor within 60 ft of self and feet-fallen >= 10 ft
        do: [{do: slow-the-fall}]

reactions:
  feather-fall:
    like: reaction-spell
    text: When you or an ally within 60 ft falls, it lands unhurt. So do up to four more who fall in that turn.
    needs: feather-fall
    on: [falling by self, falling by ally]
    when: actor within 60 ft of self and feet-fallen >= 10 ft
    default item: own-spell("feather-fall")
    do:
      - {do: begin-spell, as: goes-off}
      - {stop: , if: not goes-off}
      - {apply: slowing-falls, level: 5, until: end of turn}
      - do: slow-the-fall

procedures:
  slow-the-fall:
    text: The one who is falling lands unhurt.
    do:
      - say: "{actor} drifts down like a feather."
      - set: {trigger.feet-fallen: 0}
      - {apply: slowing-falls, level: "level(self, slowing-falls) - 1", until: end of turn}
