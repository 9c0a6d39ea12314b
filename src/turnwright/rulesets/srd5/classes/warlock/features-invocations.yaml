# Eldritch invocations. The level or the pact that one asks for is in the class table.

features:
  agonizing-blast:
    also: [eldritch-invocation-agonizing-blast]
    text: Each beam of its Eldritch Blast adds its Charisma modifier to the damage.
    modifiers: [{damage: blow, if: item is eldritch-blast, add: mod(cha)}]
  eldritch-spear:
    also: [eldritch-invocation-eldritch-spear]
    text: Its Eldritch Blast reaches 300 ft.
    modifiers: [{stat: spell-range, if: item is eldritch-blast, at least: 300 ft}]
  repelling-blast:
    also: [eldritch-invocation-repelling-blast]
    text: Each beam of its Eldritch Blast can push 10 ft.
  thirsting-blade:
    also: [eldritch-invocation-thirsting-blade]
    text: Its Attack action gives two attacks with its pact weapon.
    house: Only the first is checked for being made with it.
    triggers:
      - on: attacking by self
        when: action is attack and self is acting and costs(action) and weapon is pact-bound and not self has extra-attack
        do: [{gain: {attacks: 1}}]
  lifedrinker:
    also: [eldritch-invocation-lifedrinker]
    text: Its pact weapon adds its Charisma modifier as necrotic damage.
    modifiers: [{damage: blow, if: weapon is pact-bound, add: "max(1, mod(cha))", type: necrotic}]
  beguiling-influence:
    also: [eldritch-invocation-beguiling-influence]
    text: It is proficient in Deception and Persuasion.
    gives: {skills: [deception, persuasion]}
  book-of-ancient-secrets:
    also: [eldritch-invocation-book-of-ancient-secrets]
    text: It casts rituals, among them two from its Book of Shadows that it cannot cast otherwise.
    gives:
      features: [ritual-casting, ritual-book]
      spells: {alarm: {prepared: false, casting-score: cha}, identify: {prepared: false, casting-score: cha}}
  devils-sight:
    also: [eldritch-invocation-devils-sight]
    text: It sees for 120 ft in darkness, magical or not.
    gives: {senses: {devils-sight: 120}}
  witch-sight:
    also: [eldritch-invocation-witch-sight]
    text: Within 30 ft it sees what magic hides, and the narrator tells it any true form.
    gives: {senses: {see-invisibility: 30}}
  eyes-of-the-rune-keeper:
    also: [eldritch-invocation-eyes-of-the-rune-keeper]
    text: It can read any writing.
  voice-of-the-chain-master:
    also: [eldritch-invocation-voice-of-the-chain-master]
    text: It speaks with its familiar, and senses and talks through it, anywhere on one plane.
  gaze-of-two-minds:
    also: [eldritch-invocation-gaze-of-two-minds]
    text: It can borrow a willing humanoid's senses.
  one-with-shadows:
    also: [eldritch-invocation-one-with-shadows]
    text: It can vanish in dim light or darkness.

  # Spells at will. The modifier is for a warlock that also knows the spell in the usual way.
  armor-of-shadows:
    also: [eldritch-invocation-armor-of-shadows]
    text: It casts Mage Armor on itself with no slot.
    gives: {spells: {mage-armor: {cost: {}, casting-score: cha, on-self: true}}}
    modifiers: [{stat: slotless, if: item is mage-armor and at-own-level and (not target or target is self), add: 1}]
  ascendant-step:
    also: [eldritch-invocation-ascendant-step]
    text: It casts Levitate on itself with no slot.
    gives: {spells: {levitate: {cost: {}, casting-score: cha, on-self: true, range: 0}}}
    modifiers: [{stat: slotless, if: item is levitate and at-own-level and (not target or target is self), add: 1}]
  beast-speech:
    also: [eldritch-invocation-beast-speech]
    text: It casts Speak with Animals with no slot.
    gives: {spells: {speak-with-animals: {cost: {}, casting-score: cha}}}
    modifiers: [{stat: slotless, if: item is speak-with-animals and at-own-level, add: 1}]
  eldritch-sight:
    also: [eldritch-invocation-eldritch-sight]
    text: It casts Detect Magic with no slot.
    gives: {spells: {detect-magic: {cost: {}, casting-score: cha}}}
    modifiers: [{stat: slotless, if: item is detect-magic and at-own-level, add: 1}]
  fiendish-vigor:
    also: [eldritch-invocation-fiendish-vigor]
    text: It casts False Life on itself with no slot.
    gives: {spells: {false-life: {cost: {}, casting-score: cha, on-self: true}}}
    modifiers: [{stat: slotless, if: item is false-life and at-own-level and (not target or target is self), add: 1}]
  mask-of-many-faces:
    also: [eldritch-invocation-mask-of-many-faces]
    text: It casts Disguise Self with no slot.
    gives: {spells: {disguise-self: {cost: {}, casting-score: cha}}}
    modifiers: [{stat: slotless, if: item is disguise-self and at-own-level, add: 1}]
  master-of-myriad-forms:
    also: [eldritch-invocation-master-of-myriad-forms]
    text: It casts Alter Self with no slot.
    gives: {spells: {alter-self: {cost: {}, casting-score: cha}}}
    modifiers: [{stat: slotless, if: item is alter-self and at-own-level, add: 1}]
  misty-visions:
    also: [eldritch-invocation-misty-visions]
    text: It casts Silent Image with no slot.
    gives: {spells: {silent-image: {cost: {}, casting-score: cha}}}
    modifiers: [{stat: slotless, if: item is silent-image and at-own-level, add: 1}]
  otherworldly-leap:
    also: [eldritch-invocation-otherworldly-leap]
    text: It casts Jump on itself with no slot.
    gives: {spells: {jump: {cost: {}, casting-score: cha, on-self: true}}}
    modifiers: [{stat: slotless, if: item is jump and at-own-level and (not target or target is self), add: 1}]
  visions-of-distant-realms:
    also: [eldritch-invocation-visions-of-distant-realms]
    text: It casts Arcane Eye with no slot.
    gives: {spells: {arcane-eye: {cost: {}, casting-score: cha}}}
    modifiers: [{stat: slotless, if: item is arcane-eye and at-own-level, add: 1}]
  whispers-of-the-grave:
    also: [eldritch-invocation-whispers-of-the-grave]
    text: It casts Speak with Dead with no slot.
    gives: {spells: {speak-with-dead: {cost: {}, casting-score: cha}}}
    modifiers: [{stat: slotless, if: item is speak-with-dead and at-own-level, add: 1}]
  chains-of-carceri:
    also: [eldritch-invocation-chains-of-carceri]
    text: It casts Hold Monster with no slot on a celestial, fiend or elemental, once on each between long rests.
    gives: {spells: [chains-of-carceri]}
    triggers:
      - on: spell-cast by self
        when: spell.name == "chains-of-carceri"
        do: [{apply: chain-weary, until: long rest}, {apply: once-chained, to: target, while: chain-weary}]

  # Spells that take a slot, once between long rests.
  bewitching-whispers:
    also: [eldritch-invocation-bewitching-whispers]
    text: It can cast Compulsion once.
    gives: {spells: {compulsion: {uses: 1, casting-score: cha}}}
  dreadful-word:
    also: [eldritch-invocation-dreadful-word]
    text: It can cast Confusion once.
    gives: {spells: {confusion: {uses: 1, casting-score: cha}}}
  minions-of-chaos:
    also: [eldritch-invocation-minions-of-chaos]
    text: It can cast Conjure Elemental once.
    gives: {spells: {conjure-elemental: {uses: 1, casting-score: cha}}}
  mire-the-mind:
    also: [eldritch-invocation-mire-the-mind]
    text: It can cast Slow once.
    gives: {spells: {slow: {uses: 1, casting-score: cha}}}
  sculptor-of-flesh:
    also: [eldritch-invocation-sculptor-of-flesh]
    text: It can cast Polymorph once.
    gives: {spells: {polymorph: {uses: 1, casting-score: cha}}}
  sign-of-ill-omen:
    also: [eldritch-invocation-sign-of-ill-omen]
    text: It can cast Bestow Curse once.
    gives: {spells: {bestow-curse: {uses: 1, casting-score: cha}}}
  thief-of-five-fates:
    also: [eldritch-invocation-thief-of-five-fates]
    text: It can cast Bane once.
    gives: {spells: {bane: {uses: 1, casting-score: cha}}}

formulas:
  at-own-level: named-level <= spell.level

library:
  chains-of-carceri:
    kind: spell
    base: hold-monster
    text: Hold Monster, for a celestial, a fiend or an elemental.
    cost: {}
    casting-score: cha
    provided: knows(target, ["celestial", "fiend", "elemental"]) and target is not once-chained by self
    proviso: a celestial, fiend or elemental that it has not been tried on since a long rest

conditions:
  chain-weary: {text: It has used Chains of Carceri since its last long rest., shown: false}
  once-chained: {text: Chains of Carceri has been tried on it., shown: false}
  gazing:
    text: It senses what another does, and nothing of its own.
    implies: [blinded, deafened]

actions:
  gaze-of-two-minds:
    needs: [gaze-of-two-minds]
    text: >
      Touch a willing humanoid, and sense through it until your next turn ends. You are blind and deaf
      meanwhile. An action keeps it up, at any distance. The narrator tells you what it senses.
    form: TARGET
    cost: action
    requires:
      target is ally of self and target is humanoid: "{target} is not a willing humanoid."
      target within 5 ft of self or self is gazing by target: "{target} is not within 5 ft."
    do:
      - {apply: gazing, source: target, until: end of own next turn}

  one-with-shadows:
    needs: [one-with-shadows]
    text: In dim light or darkness, turn invisible until you move, act or react.
    cost: action
    requires:
      not in-bright-light(self): "{self} is in bright light."
    do:
      - set: {faded-at: seconds}
      - apply: invisible
        triggers:
          - {on: [entered by self, attack-made by self, using by self], do: [{clear: this}]}
          - {on: turn-end by self, when: seconds > faded-at and self.action == 0, do: [{clear: this}]}

reactions:
  repelling-blast:
    needs: [repelling-blast]
    text: Push one that your Eldritch Blast has hit 10 ft away.
    on: attack-made by self
    when: success and item is eldritch-blast and target is standing and target is not object
    default target: trigger.target
    combines: true
    do:
      - push: 10 ft
