# Spells of 5th level that hold, charm or sicken a creature.

library:
  awaken:
    kind: spell
    text: A beast or plant gains a mind and speech, and is the caster's friend for a month.
    level: 5
    house: Damage ends the charm. The narrator judges other harm.
    cost: {slot-5: 1}
    tags: [transmutation, bard, druid, verbal, somatic, material, lasting-magic]
    time: 8 h
    affects: [beast, plant]
    provided: target.int <= 3 and target.size <= huge
    proviso: a target that is Huge or smaller, with an Intelligence of 3 or less
    each target:
      - {apply: given-a-mind, to: target, modifiers: [{stat: int, at least: 10}]}
      - apply: charmed
        to: target
        for: 30 days
        triggers:
          - {on: damaged against self, when: actor is source or actor is ally of source, do: [{clear: this}]}

  contagion:
    kind: spell
    text: A touch gives a disease. Three saves end it, and three failures make it stay.
    level: 5
    cost: {slot-5: 1}
    tags: [necromancy, cleric, druid, verbal, somatic]
    lasts: 7 days
    bonus: spell-attack
    mark: caster-dc
    choices: [blinding-sickness, filth-fever, flesh-rot, mindfire, seizure, slimy-doom]
    on hit:
      - {stop: , if: "immune(target, diseased)", meaning: it cannot be diseased}
      - choose: Which disease?
        default: '"blinding-sickness"'
        options:
          blinding-sickness: [{inflict: [blinding-sickness, blinded]}]
          filth-fever: [{inflict: filth-fever}]
          flesh-rot: [{inflict: flesh-rot}]
          mindfire: [{inflict: [mindfire, confused]}]
          seizure: [{inflict: seizure}]
          slimy-doom: [{inflict: slimy-doom}]
      - set: {target.contagion-made: 0, target.contagion-failed: 0}
      - apply: diseased
        to: target
        until: item
        on end: [{lift: cause, from: self}]
        triggers:
          - on: turn-end by self
            when: self is standing and self.contagion-failed < 3
            do:
              - {do: make-called-save, target: source, item: cause, stat: con, mark: cause.mark, as: saved}
              - set: {self.contagion-made: self.contagion-made + saved}
              - set: {self.contagion-failed: self.contagion-failed + (not saved)}
              - {clear: this, if: self.contagion-made == 3, meaning: that is the third that it has made}

  dominate-person:
    kind: spell
    text: A humanoid's will becomes the caster's.
    level: 5
    cost: {slot-5: 1}
    tags: [enchantment, bard, sorcerer, wizard, verbal, somatic, charmed]
    range: 60
    concentration: true
    lasts: 1 min
    sight: true
    affects: [humanoid]
    each target: [{do: brace-if-fighting}]
    save: wis
    mark: caster-dc
    on fail:
      - dominate: 8 h if chosen-level >= 8 else 1 h if chosen-level == 7 else 10 min if chosen-level == 6 else 1 min

  geas:
    kind: spell
    text: A command that a creature must obey, or suffer for it.
    level: 5
    cost: {slot-5: 1}
    tags: [enchantment, bard, cleric, druid, paladin, wizard, verbal, curse, dismissible]
    time: 1 min
    range: 60
    lasts: 30 days
    house: >
      When the narrator finds that it has disobeyed, it takes the action `defy-geas`.
      The narrator spares one who does not understand the words.
    sight: true
    save: wis
    mark: caster-dc
    on fail:
      - inflict: [charmed, under-a-geas]
        if: not immune(target, charmed)
        meaning: it can be charmed
        for: 10000 days if chosen-level == 9 else 365 days if chosen-level >= 7 else 30 days

  hold-monster:
    kind: spell
    text: It freezes any but the undead.
    level: 5
    cost: {slot-5: 1}
    tags: [enchantment, bard, sorcerer, warlock, wizard, verbal, somatic, material]
    range: 90
    concentration: true
    lasts: 1 min
    against: paralyzed
    sight: true
    targets: chosen-level - 4
    provided: targets-within(30 ft)
    proviso: targets within 30 ft of each other
    spares: [undead]
    save: wis
    mark: caster-dc
    inflicts: [paralyzed]
    repeat-save: true

  modify-memory:
    kind: spell
    text: A creature stands in a daze while the caster rewrites what it remembers.
    level: 5
    house: The narrator spares one who does not understand the words.
    cost: {slot-5: 1}
    tags: [enchantment, bard, wizard, verbal, somatic, curse]
    range: 30
    concentration: true
    lasts: 1 min
    sight: true
    each target: [{do: brace-if-fighting}]
    save: wis
    mark: caster-dc
    on fail:
      - {stop: , if: "immune(target, charmed)", meaning: it cannot be charmed}
      - apply: [charmed, incapacitated]
        to: target
        while: concentrating
        triggers:
          - {on: damaged against self, do: [{lift: cause}]}
          - {on: affecting against self, when: item is spell and item != cause, do: [{lift: cause}]}
      - ask: >
          {self} rewrites up to 10 minutes of {target}'s memory, from {'any time' if chosen-level == 9
          else 'the last year' if chosen-level == 8 else 'the last 30 days' if chosen-level == 7
          else 'the last 7 days' if chosen-level == 6 else 'the last day'}. Does it take hold?

  planar-binding:
    kind: spell
    text: A creature of another plane is bound to the caster's service.
    level: 5
    cost: {slot-5: 1}
    tags: [abjuration, bard, cleric, druid, wizard, verbal, somatic, material]
    time: 1 h
    range: 60
    lasts: 24 h
    house: One that another spell has summoned still goes when that spell ends.
    affects: [celestial, elemental, fey, fiend]
    save: cha
    mark: caster-dc
    on fail:
      - inflict: bound-to-serve
        for: >
          366 days if chosen-level == 9 else 180 days if chosen-level == 8 else 30 days if chosen-level == 7
          else 10 days if chosen-level == 6 else 24 h

counters:
  contagion-made: {text: The saves that it has made against Contagion.}
  contagion-failed: {text: And those that it has failed.}

conditions:
  blinding-sickness:
    text: It has disadvantage on Wisdom checks and saves.
    modifiers: [{roll: [check, save], if: stat is wis, give: disadvantage}]
  filth-fever:
    text: It has disadvantage on checks, saves and attacks that use Strength.
    modifiers:
      - {roll: [check, save], if: stat is str, give: disadvantage}
      - {roll: attack, if: weapon is not spell and not dexterous-blow, give: disadvantage}
  flesh-rot:
    text: It has disadvantage on Charisma checks, and takes double damage.
    modifiers:
      - {roll: check, if: stat is cha, give: disadvantage}
      - {damage: taken, take: double}
  mindfire:
    text: It has disadvantage on Intelligence checks and saves.
    modifiers: [{roll: [check, save], if: stat is int, give: disadvantage}]
  seizure:
    text: It has disadvantage on checks, saves and attacks that use Dexterity.
    modifiers:
      - {roll: [check, save], if: stat is dex, give: disadvantage}
      - {roll: attack, if: weapon is not spell and dexterous-blow, give: disadvantage}
  slimy-doom:
    text: It has disadvantage on Constitution checks and saves, and damage stuns it until its next turn ends.
    modifiers: [{roll: [check, save], if: stat is con, give: disadvantage}]
    triggers: [{on: damaged against self, do: [{apply: stunned, until: end of own next turn}]}]
  under-a-geas: {text: "Disobeying its command hurts it, once a day."}
  punished-by-a-geas: {text: It has paid for disobeying today., shown: false}
  bound-to-serve: {text: "It must follow its binder's orders, and fights on that side.", serves: true}

actions:
  defy-geas:
    text: Act against your geas, and take 5d10 psychic damage.
    timing: any time
    requires:
      self is under-a-geas: {say: "{self} is under no geas.", firm: true}
      self is not punished-by-a-geas: A geas hurts only once a day.
    do:
      - {apply: punished-by-a-geas, until: 24 h}
      - {damage: 5d10, type: psychic, to: self}
