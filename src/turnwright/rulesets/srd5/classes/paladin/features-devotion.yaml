# The Oath of Devotion.

features:
  channel-divinity-sacred-weapon:
    also: [sacred-weapon]
    text: You can channel divinity to make a weapon in your hand sacred for a minute.

  channel-divinity-turn-the-unholy:
    also: [turn-the-unholy]
    text: You can channel divinity to turn the fiends and undead within 30 ft.
    gives: {abilities: [turn-the-unholy]}

  aura-of-devotion:
    text: While you are conscious, you and your allies within 10 ft cannot be charmed.
    triggers:
      - on: [fight-start, turn-start by anyone, entered by anyone, using by anyone, attacking by anyone]
        when: any creature where in-aura-of(it, self) and it is not devoted by self
        do:
          - for each: creature where in-aura-of(it, self)
            do: [{apply: devoted, to: target}]

  purity-of-spirit:
    text: >
      Aberrations, celestials, elementals, fey, fiends and undead have disadvantage on attacks against you,
      and cannot charm, frighten or possess you.
    triggers:
      - on: [fight-start, turn-start by anyone, using by anyone, attacking against self]
        when: self is not warded-from-evil by self
        do: [{apply: warded-from-evil, quietly: true}]

  holy-nimbus:
    text: As an action, you can shine with sunlight for a minute. A long rest gives it back.
    gives:
      resources: {holy-nimbus: 1}

conditions:
  devoted:
    text: It cannot be charmed.
    shown: false
    ends when: not in-aura-of(self, source)
    gives: {condition-immunities: [charmed]}
  wielding-sacred-weapon: {text: Its weapon shines and strikes true., ends when: self is unconscious}

actions:
  sacred-weapon:
    text: >
      For a minute, a weapon in your hand is magical, sheds bright light for 20 ft, and adds your Charisma
      modifier, or at least 1, to its attacks. That ends if you part with it or fall unconscious.
    needs: channel-divinity-sacred-weapon
    also: [channel-divinity-sacred-weapon]
    form: "[WEAPON]"
    cost: action
    spends: {channel-divinity: 1}
    default item: first weapon where it is held
    requires:
      weapon and self owns weapon and weapon is weapon and weapon is held: {say: "{self} needs a weapon in hand.", firm: true}
    do:
      - apply: wielding-sacred-weapon
        until: 1 min
        ends when: not self owns cause
        light: 20
        dim: 20
        modifiers:
          - {roll: attack, if: weapon == cause, add: "max(1, mod(cha))", say: sacred weapon}
          - {damage: dealt, if: weapon == cause, counts as: magical}

  end-sacred-weapon:
    text: Let your weapon's light go out.
    needs: channel-divinity-sacred-weapon
    readiable: false
    requires:
      self is wielding-sacred-weapon: {say: "{self} has no sacred weapon.", firm: true}
    do:
      - clear: wielding-sacred-weapon

  holy-nimbus:
    text: >
      For a minute you shed sunlight for 30 ft. An enemy that starts its turn in it takes 10 radiant, and
      you have advantage on saves against the spells of fiends and undead.
    needs: holy-nimbus
    cost: action
    spends: {holy-nimbus: 1}
    do:
      - apply: haloed
        until: 1 min
        light: 30
        dim: 30
        modifiers:
          - {roll: save, if: item is spell and (item.owner is fiend or item.owner is undead), give: advantage}
      - zone: holy-nimbus
        follows: self
        shape: aura
        size: 30
        inside: [sunlit]
        until: 1 min
        triggers:
          - on: turn-start by self
            when: self is standing and self is enemy of source
            do: [{do: burn-in-the-nimbus, by: source}]

procedures:
  burn-in-the-nimbus:
    text: The target takes 10 radiant.
    do:
      - {damage: 10, type: radiant}

library:
  turn-the-unholy:
    kind: ability
    text: >
      Each fiend and undead within 30 ft that can see or hear you makes a Wisdom save, or is turned for a
      minute or until it takes damage.
    cost: {channel-divinity: 1}
    area: 30 ft aura
    affects: [fiend, undead]
    tags: [magical, turned]
    mark: 8 + pb + mod(cha)
    each target:
      - save: wis
        if: target is not deafened or target sees self
        on fail: [{inflict: turned, for: 1 min, ends on: damage}]
