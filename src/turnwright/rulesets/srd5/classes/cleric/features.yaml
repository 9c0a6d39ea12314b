# The cleric, and the Life Domain.

features:
  turn-undead:
    also: [channel-divinity-turn-undead]
    text: It can channel divinity to drive off the undead.
    gives: {features: [channel-divinity], abilities: [turn-undead]}

  destroy-undead:
    also: [destroy-undead-cr-1-2-or-below, destroy-undead-cr-1-or-below, destroy-undead-cr-2-or-below, destroy-undead-cr-3-or-below, destroy-undead-cr-4-or-below]
    text: >
      Its Turn Undead destroys those of challenge 1/2 or less. That is 1 from level 8, and one more
      at 11, 14 and 17.

  divine-intervention:
    also: [divine-intervention-improvement]
    text: It can call on its god, once between long rests.
    gives: {resources: {divine-intervention: 1}}

  disciple-of-life:
    text: Its spells of 1st level and up heal 2 more, plus their level.
    modifiers: [{healing: given, if: item is spell and spell.level > 0, add: 2 + chosen-level}]

  preserve-life:
    also: [channel-divinity-preserve-life]
    text: It can channel divinity to heal the badly hurt.
    gives: {features: [channel-divinity]}

  blessed-healer:
    text: When its spell of 1st level or up heals another, it regains 2 plus the spell's level.
    triggers:
      - {on: using by self, when: item is spell, do: [{set: {self.others-wounds: wounds-of-others}}]}
      - on: spell-cast by self
        when: spell.level > 0 and wounds-of-others < self.others-wounds and self.hp < self.max-hp
        do: [{do: heal-the-healer, amount: 2 + chosen-level, item: nothing}]

  divine-strike: {text: Its weapon can deal radiant damage once on each of its turns.}

  supreme-healing:
    text: The dice of its healing spells count their maximum.
    modifiers: [{healing: given, if: item is spell, give: maximum}]

counters:
  others-wounds: {text: What all the others lacked of their hit points when its spell began.}
  shares-of-life: {text: How many are still to get a share of it.}
  life-to-share: {text: What is left of a Preserve Life.}

formulas:
  wounds-of-others: sum(it.max-hp - it.hp for creature where it is not self)
  destroyed-by-turning: >
    self has destroy-undead and knows(target, "rated")
    and target.cr-eighths <= (4 if cleric-level < 8 else 8 * min(4, (cleric-level - 5) / 3))
  below-half(who): max(0, who.max-hp / 2 - who.hp)
  preservable(who): >
    who within 30 ft of self and below-half(who) > 0 and who is not dead and who is not object
    and not knows(who, ["undead", "construct"]) and cover(who, self) < 3
  friend-to-preserve(who): who is preservable and (who is self or who is ally of self)

conditions:
  preserving-life: {text: It is sharing out a Preserve Life., shown: false, resets: life-to-share}
  heeded: {text: Its god has answered it within 7 days., shown: false}

library:
  turn-undead:
    kind: ability
    text: The undead nearby must save, or flee until they are hurt.
    tags: [magical, turned]
    cost: {channel-divinity: 1}
    area: 30 ft aura
    affects: [undead]
    mark: 8 + pb + mod(wis)
    each target:
      - {stop: , if: target is deafened and not target sees self}
      - save: wis
        on fail:
          - if: destroyed-by-turning
            meaning: it is weak enough for Destroy Undead
            then: [{do: slay}]
            else: [{inflict: turned, for: 1 min, ends on: damage}]

actions:
  channel-divinity-turn-undead:
    needs: [turn-undead]
    text: Another way to word turn-undead.
    listed: false
    cost: action
    default item: first belonging where it is turn-undead
    requires:
      item and self affords item: {say: "{self} has no channel-divinity left.", code: no-budget}
    do:
      - do: use-ability

  preserve-life:
    needs: [preserve-life]
    also: [channel-divinity-preserve-life]
    text: >
      Share out 5 hit points for each cleric level among the living within 30 ft, but raise none past
      half its maximum. They go evenly to those that you name, or else to all your side. Name one and
      a number to give just so many: you can share the rest this turn, for nothing.
    form: ["[TARGETS]", TARGET NUMBER]
    cost: [{pay: free, if: self is preserving-life}, {pay: action}]
    spends: {channel-divinity: 0 if self is preserving-life else 1}
    requires:
      no target where it is not preservable:
        Preserve Life is for the living within 30 ft who have less than half their hit points.
      target or any creature where it is friend-to-preserve:
        Nobody on this side within 30 ft has less than half their hit points.
      amount >= 0: {say: That is no amount of healing., firm: true}
    do:
      - if: self is not preserving-life
        then:
          - {apply: preserving-life, until: end of own turn}
          - set: {self.life-to-share: "5 * max(2, cleric-level)"}
      - set: {most-each: amount if amount else self.life-to-share}
      - if: target
        then:
          - set: {self.shares-of-life: count target}
          - {for each: target, rising: below-half(target), do: [{do: give-share-of-life}]}
        else:
          - set: {self.shares-of-life: count creature where it is friend-to-preserve}
          - {for each: creature where it is friend-to-preserve, rising: below-half(target), do: [{do: give-share-of-life}]}
      - {clear: preserving-life, if: self.life-to-share == 0}

  divine-intervention:
    needs: [divine-intervention]
    text: >
      Call on your god, who answers on a d100 of your cleric level or less, and always at level 20.
      The narrator says how. You must then wait 7 days.
    form: "[TEXT]"
    cost: action
    spends: {divine-intervention: 1}
    requires:
      self is not heeded: {say: "{self}'s god has answered within the last 7 days.", code: no-budget}
    do:
      - {throw: 1d100, for: Divine Intervention, if: cleric-level < 20}
      - if: cleric-level < 20 and amount > max(10, cleric-level)
        then: [{say: "{self}'s god does not answer."}, stop]
      - {apply: heeded, until: 7 days}
      - ask: "{self}'s god answers, with about the power of a cleric spell.{' ' if text else ''}{text} Is it done?"

reactions:
  divine-strike:
    needs: [divine-strike]
    text: Once on your turn, add 1d8 radiant damage to a hit with a weapon, or 2d8 from level 14.
    on: hit by self
    when: weapon-attack and self is acting
    once: turn
    combines: true
    do:
      - {add damage: (1 + (cleric-level >= 14)) d8, type: radiant}

procedures:
  heal-the-healer:
    text: Self regains the amount.
    do:
      - {heal: amount, to: self}

  give-share-of-life:
    text: The target gets an even share of what is left of a Preserve Life, or as much as it can take.
    do:
      - set: {share: (self.life-to-share + self.shares-of-life - 1) / self.shares-of-life}
      - set: {amount: "min(share, min(most-each, below-half(target)))"}
      - set: {self.life-to-share: self.life-to-share - amount, self.shares-of-life: self.shares-of-life - 1}
      - {heal: amount, if: amount > 0}
