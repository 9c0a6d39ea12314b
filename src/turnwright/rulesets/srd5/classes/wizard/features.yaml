# The wizard, and the School of Evocation.

features:
  arcane-recovery:
    text: Once a day, it can recover slots after a short rest.
    gives: {resources: {arcane-recovery: 1}}
    triggers:
      - on: short-rest by self
        when: self.arcane-recovery > 0 and highest-recoverable(arcane-levels) > 0
        do: [{say: "{self} can recover slots: arcane-recovery.", to: own side}]

  spell-mastery:
    text: >
      It casts one spell of 1st level and one of 2nd with no slot. They are the first of those levels
      that it lists, until it studies others.
    modifiers:
      - {stat: slotless, if: named-level <= spell.level and (spell == mastered(1) or spell == mastered(2)), add: 1}

  signature-spell:
    also: [signature-spells]
    text: It casts each of the first two 3rd-level spells that it lists with no slot, once between rests.
    modifiers:
      - {stat: slotless, if: named-level <= 3 and is-signature and self is not signed by spell, add: 1}
    triggers:
      - {on: casting-slotless by self, when: is-signature, do: [{apply: signed, cause: spell, until: short rest}]}

  evocation-savant: {text: Copying an evocation into its book takes half the time and gold.}

  sculpt-spells:
    text: The area of its evocation spares friends that it sees, up to one more than the spell's level.
    triggers:
      - {on: [using by self, turn-start by self], when: self.sculpted > 0, do: [{set: {self.sculpted: 0}}]}
      # It picks them as it casts, so they stay spared if its own spell fells it first.
      - on: using by self
        when: item is spell and spell is evocation and spell.shape
        do:
          - for each: creature where it is ally of self and self sees it
            do: [{apply: in-the-sculptors-eye, to: target, until: end of turn}]
      - on: affecting by self
        when: >
          item is spell and spell is evocation and spell.shape and calls-for-a-save
          and target is ally of self and self.sculpted <= chosen-level
          and (self sees target or (self is not standing and target is in-the-sculptors-eye by self))
        do:
          - set: {self.sculpted: self.sculpted + 1}
          - say: "{self} shapes {spell} around {target}."
          - do: leave-unaffected

  potent-cantrip:
    text: One who saves against its cantrip still takes half the damage.
    modifiers: [{stat: potency, if: spell.level == 0, add: 1}]

  empowered-evocation:
    text: It adds its Intelligence modifier to one damage roll of each wizard evocation.
    triggers:
      - on: [casting by self, using by self]
        when: item is spell and spell is evocation and (spell is wizard or wizard-level >= character-level)
        do: [{apply: evoking, cause: spell, for: "max(1 round, spell.lasts)"}]

  overchannel: {text: "It can force a lesser spell to do its worst, at a growing cost."}

counters:
  arcane-recovery: {shown: true, text: Whether an Arcane Recovery is left today.}
  sculpted: {text: How many friends its present spell has spared.}
  first-mastered: {holds: item, text: The 1st-level spell that it has studied for Spell Mastery.}
  second-mastered: {holds: item, text: The 2nd-level one.}

formulas:
  arcane-levels: max(1, (wizard-level + 1) / 2)
  arcanely-recovering: self is recovering and self.arcane-recovery == 0
  from-own-slots(thing, rank): thing is spell and thing.level == rank and thing is prepared and thing has cost
  mastered(rank): >
    (self.first-mastered if rank == 1 else self.second-mastered) or first belonging where from-own-slots(it, rank)
  first-signature: first belonging where from-own-slots(it, 3)
  is-signature: >
    spell.level == 3 and (spell == first-signature
    or spell == (first belonging where from-own-slots(it, 3) and it != first-signature))

conditions:
  in-the-sculptors-eye: {text: An evoker saw it while casting this turn., shown: false}
  signed: {text: It has cast this signature spell since it last rested., shown: false}
  evoking:
    text: Its Empowered Evocation has not yet added to this spell.
    shown: false
    modifiers: [{damage: dealt, if: self is evoking by item, add: mod(int), once: true, say: Empowered Evocation}]
  overchanneling:
    text: Its spell deals the most that it can.
    shown: false
    modifiers: [{damage: dealt, if: self is overchanneling by item, give: maximum, say: Overchannel}]
  overchanneled: {text: Its level is how often it has overchanneled since a long rest., shown: false}

actions:
  arcane-recovery:
    like: recovery
    needs: [arcane-recovery]
    text: >
      After a short rest, recover slots of up to 5th level, whose levels add up to half your wizard
      level. Name a level to take them one at a time; otherwise the highest come first.
    spends: {arcane-recovery: 0 if arcanely-recovering else 1}
    requires:
      can-recover(self.slot-levels-to-recover if arcanely-recovering else arcane-levels):
        "{self} has no such slot to recover."
    do:
      - if: not arcanely-recovering
        then:
          - apply: recovering
          - set: {self.slot-levels-to-recover: self.slot-levels-to-recover + arcane-levels}
      - do: recover-slots

  spell-mastery:
    needs: [spell-mastery]
    text: Study for 8 hours, to master another spell of 1st or 2nd level in place of the old one.
    timing: outside fights
    form: SPELL
    requires:
      self owns spell and (from-own-slots(spell, 1) or from-own-slots(spell, 2)):
        {say: "{spell} is not a spell of 1st or 2nd level that {self} has prepared.", firm: true}
    do:
      - pass: 8 h
      - if: spell.level == 1
        then: [{set: {self.first-mastered: spell}}]
        else: [{set: {self.second-mastered: spell}}]
      - say: "{self} masters {spell}."

  overchannel:
    like: known-spell
    needs: [overchannel]
    text: >
      Cast a spell of 1st to 5th level for its maximum damage. The second time between long rests, you
      take 2d12 for each of its levels, which nothing resists. Each later time adds 1d12 a level.
    readiable: false
    requires:
      chosen-level >= 1 and chosen-level <= 5 and spell.length == 1 and threatens("damage"):
        Only a harmful spell of 1st to 5th level can be overchanneled.
      spell is wizard or wizard-level >= character-level: Only a wizard's spell can be overchanneled.
    do:
      - {apply: overchanneling, cause: spell}
      - do: cast
      - clear: overchanneling
      - set: {times-before: "level(self, overchanneled)", strain: (times-before + 1) * chosen-level}
      - {apply: overchanneled, level: times-before + 1, until: long rest}
      - {do: suffer-overchannel, item: nothing, if: times-before > 0}

procedures:
  suffer-overchannel:
    text: Self takes a d12 for each point of strain. The damage has no type, so nothing resists it.
    do:
      - {damage: strain d12, to: self}
