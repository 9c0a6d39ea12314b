# The actions, potions, and one slot a turn.

clauses:
  srd52.slot:
    text: In any one turn, a creature spends no more than one spell slot on casting.

actions:
  cast: {also: [magic]}

  spell:
    requires:
      may-cast: &one-slot {say: "{self} has already spent a slot this turn.", clause: srd52.slot}
      spell.time is not action or self.action == 0 or self.action > spell-less-actions or action is not cast:
        {say: "The action that {self} has left cannot be a spell.", code: no-budget}

  use:
    clause: srd52.potion
    text: Use an object, for the action. To drink a potion, or give one to another, is a bonus action.
    also: [drink, utilize]
    cost: [{pay: action, if: item is not potion}, {pay: bonus, if: item is potion}]

  hide:
    clause: srd52.hide
    text: >
      Out of your enemies' sight, make a Stealth check against 15. You count as invisible until you
      attack, cast a spell with words, or are found. The total is the mark to find you.
    house: With no map, only the check is needed.
    do:
      - {roll: check, stat: dex, skill: stealth, mark: 15}
      - {apply: hidden, level: total, if: success}

  help:
    clause: srd52.help
    text: >
      Give a friend advantage on its next check with a skill in which you are proficient. Or distract
      an enemy within 5 ft, so that the next attack on it by one of your allies has advantage. Either
      lapses when your next turn starts.
    form: TARGET [SKILL]
    requires:
      target is enemy of self or (skill and self proficient skill):
        Name a skill in which {self} is proficient.
    do:
      - if: target is enemy of self
        then: [{apply: distracted, to: target, until: start of own turn}]
        else: [{apply: helped, to: target, note: skill, until: start of own turn}]

  search:
    clause: srd52.search
    text: Make a Wisdom check, by default with Perception, which finds each enemy whose Stealth check it reaches.
    form: "[SKILL]"
    do:
      - {if: skill and skill is not perception, then: [{roll: check, stat: wis, skill: skill}, stop]}
      - {roll: check, stat: wis, skill: perception}
      - for each: enemy where it is hidden and level(it, hidden) <= total
        do: [{clear: hidden, from: target}]

  study:
    clause: srd52.study
    text: Make an Intelligence check to recall or work something out. The narrator says what you learn.
    form: "[SKILL]"
    cost: action
    do:
      - {roll: check, stat: int, skill: skill}

  influence:
    clause: srd52.influence
    text: >
      Urge a creature to do something. The narrator says yes if it is willing, no if it is unwilling,
      or the mark of a check if it hesitates: as a rule 15, or its Intelligence if that is more. The
      check is of Charisma, or of Wisdom with Animal Handling.
    form: TARGET [SKILL]
    cost: action
    requires:
      target is not self and target is standing and target is not object: {say: "{target} cannot be urged.", firm: true}
    do:
      - ask: "{self} urges {target}. Is it willing? If it hesitates, the usual mark is {max(15, target.int)}."
        answers: [yes, no, mark]
      - if: not (ruled-yes or ruled-no)
        then:
          - {roll: check, stat: wis, skill: skill, if: skill is animal-handling}
          - {roll: check, stat: cha, skill: skill, if: skill is not animal-handling}
      - say: "{target} {'does as it is urged' if success else 'will not'}."

reactions:
  reaction-spell:
    requires:
      self is not cast-quickly: null
      may-cast: *one-slot

stats:
  spell-less-actions: {default: 0, shown: false, text: How many of the actions that it has left cannot be spells.}
  passive-perception: {clause: srd52.search}

formulas:
  takes-a-slot: priced-in(spell, "slot") and slotless == 0 and not as-ritual
  may-cast: self is not slot-spent or not takes-a-slot or self is holding-spell by spell or action is ritual

always:
  one-slot:
    clause: srd52.slot
    triggers:
      - on: [casting, spell-cast]
        needs: spell
        when: fighting and takes-a-slot and not (provoked and action is cast)
        do: [{apply: slot-spent, until: end of turn}]

conditions:
  slot-spent: {clause: srd52.slot, shown: false}
  hidden: {clause: srd52.hide}
  distracted: {clause: srd52.help}
  helped:
    clause: srd52.help
    modifiers: [{roll: check, if: "skill == note(self, helped)", give: advantage, once: true}]

procedures:
  give-self-away:
    text: An attack roll ends hiding, and so does a spell with words.
    do:
      - reveal: self
      - {clear: hidden, if: item is not spell or item has bonus or (item is verbal and subtlety == 0)}
