# The traits of the races. Brave, Fey Ancestry and Gnome Cunning are shared with monsters.

features:
  dwarven-resilience:
    text: It resists poison damage, and has advantage on saves against poison.
    gives: {resistances: [poison]}
    modifiers: [{roll: save, if: 'threatens(["poison", "poisoned"])', give: advantage}]
  dwarven-toughness:
    text: It has one more hit point for each level.
    gives: {raises: {max-hp: character-level}}
  stonecunning:
    text: A History check about stonework adds twice its proficiency bonus.
    house: 'The narrator calls for that as "gm check ana int stonework".'
    gives: {expertise: [stonework]}

  trance: {text: Four hours of meditation serve it as a night's sleep.}
  high-elf-cantrip:
    shown: false
    text: It knows a wizard cantrip, which it casts by Intelligence.
    house: That is Ray of Frost. For another, give it under `spells`, and this feature under `without`.
    gives: {spells: {ray-of-frost: {casting-score: int}}}

  lucky:
    text: It rolls a 1 on an attack, a check or a save again, and keeps the new roll.
    modifiers: [{roll: [attack, check, save, death-save], reroll: 1}]
  halfling-nimbleness:
    text: It can move through the space of any larger creature.
    gives: {tags: [nimble]}
  naturally-stealthy:
    text: It can hide behind a creature that is larger than it.
    gives: {tags: [slight]}

  artificers-lore:
    text: A History check about magic items, alchemy or devices adds twice its proficiency bonus.
    house: 'The narrator calls for that as "gm check ana int devices".'
    gives: {expertise: [devices]}
  tinker:
    text: In an hour it can build a clockwork toy, a fire starter or a music box.
    gives: {abilities: [tinker]}

  relentless-endurance:
    text: Once between long rests, damage that would drop it, and not kill it outright, leaves it 1 hit point.
    gives: {resources: {relentless-endurance: 1}}
    triggers:
      - on: felling against self
        when: >
          self.relentless-endurance > 0 and self.hp > 0 and amount - self.temp-hp - self.hp < self.max-hp
        do:
          - set: {trigger.amount: self.hp + self.temp-hp - 1, self.relentless-endurance: self.relentless-endurance - 1}
          - say: "{self} will not go down."
  savage-attacks:
    text: A critical hit with a melee weapon rolls one more of the weapon's dice.
    modifiers: [{damage: blow, if: critical and melee-weapon-attack, dice: 1}]

  hellish-resistance:
    text: It resists fire.
    gives: {resistances: [fire]}
  infernal-legacy:
    text: >
      It knows Thaumaturgy. Once between long rests it can cast Hellish Rebuke as a 2nd-level spell,
      from level 3, and Darkness, from level 5. It casts them by Charisma.
    house: One that lists either under its own `spells` casts that with slots instead.
    gives:
      spells:
        thaumaturgy: {casting-score: cha}
        hellish-rebuke: {if: character-level >= 3, casting-score: cha, level: 2, cost: {}, uses: 1}
        darkness: {if: character-level >= 5, casting-score: cha, cost: {}, uses: 1}

  draconic-ancestry-black:
    text: It resists acid, and breathes a line of it.
    gives: {resistances: [acid], abilities: {breath-weapon: {type: acid, area: 30 ft line, save: dex}}}
  draconic-ancestry-blue:
    text: It resists lightning, and breathes a line of it.
    gives: {resistances: [lightning], abilities: {breath-weapon: {type: lightning, area: 30 ft line, save: dex}}}
  draconic-ancestry-brass:
    text: It resists fire, and breathes a line of it.
    gives: {resistances: [fire], abilities: {breath-weapon: {type: fire, area: 30 ft line, save: dex}}}
  draconic-ancestry-bronze:
    text: It resists lightning, and breathes a line of it.
    gives: {resistances: [lightning], abilities: {breath-weapon: {type: lightning, area: 30 ft line, save: dex}}}
  draconic-ancestry-copper:
    text: It resists acid, and breathes a line of it.
    gives: {resistances: [acid], abilities: {breath-weapon: {type: acid, area: 30 ft line, save: dex}}}
  draconic-ancestry-gold:
    text: It resists fire, and breathes a cone of it.
    gives: {resistances: [fire], abilities: {breath-weapon: {type: fire, area: 15 ft cone, save: dex}}}
  draconic-ancestry-green:
    text: It resists poison, and breathes a cone of it.
    gives: {resistances: [poison], abilities: {breath-weapon: {type: poison, area: 15 ft cone, save: con}}}
  draconic-ancestry-red:
    text: It resists fire, and breathes a cone of it.
    gives: {resistances: [fire], abilities: {breath-weapon: {type: fire, area: 15 ft cone, save: dex}}}
  draconic-ancestry-silver:
    text: It resists cold, and breathes a cone of it.
    gives: {resistances: [cold], abilities: {breath-weapon: {type: cold, area: 15 ft cone, save: con}}}
  draconic-ancestry-white:
    text: It resists cold, and breathes a cone of it.
    gives: {resistances: [cold], abilities: {breath-weapon: {type: cold, area: 15 ft cone, save: con}}}

counters:
  relentless-endurance: {shown: true}

library:
  breath-weapon:
    kind: ability
    unless given: [damage, ruling, do]
    text: A dragonborn's breath. A short rest gives it back.
    area: 15 ft cone
    save: dex
    mark: 8 + con + pb
    damage: (2 + (character-level >= 6) + (character-level >= 11) + (character-level >= 16)) d6
    type: fire
    half: true
    uses: 1
    restored-by: short-rest
  tinker:
    kind: ability
    text: An hour's work on a small clockwork device.
    time: 1 h
    ruling: It builds a toy, a fire starter or a music box, which runs for a day.
