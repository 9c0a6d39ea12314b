# Improvise and Influence.

actions:
  improvise:
    clause: psr.improvise
    text: >
      Try anything. The narrator allows it, asks for a roll, or rules it impossible, and then the
      action is not spent.
    form: TEXT
    cost: action
    do:
      - do: improvise

  influence:
    clause: psr.influence
    text: >
      A Charisma check to sway one or more creatures, usually with Persuasion, Intimidation,
      Deception, Performance or Wilderness. The narrator sets the mark first, and says what follows.
    form: TARGETS [SKILL] [TEXT]
    cost: action
    requires:
      target is not self and target is not object: {say: "{target} cannot be swayed.", firm: target is self}
      no target where it is swayed by self:
        {say: "{self} has already tried that today.", clause: psr.phase.influence}
    do:
      - {do: influence, stat: charisma, skill: skill}

conditions:
  swayed: {clause: psr.phase.influence, shown: false}

procedures:
  improvise:
    text: The narrator allows it, asks for a roll, or rules it out, which spends nothing.
    do:
      - ask: '{self} tries this: "{text}". Can it be done?'
        answers: [yes, no, roll]
      - if: ruled-no
        then: [refund, {say: "That cannot be done, and {self} may choose again."}]
        else: [{say: "{self} {'succeeds' if success else 'fails'}: {text}."}]

  influence:
    text: The narrator sets the mark, self makes the check, and the narrator says how each responds.
    do:
      - ask: "{self} tries to sway {target}{' and others' if (count target) > 1 else ''}. What is the mark?"
        answers: [mark, no]
        default: mark 15
      - if: ruled-no
        then: [refund, stop]
      - for each: target
        do: [{apply: swayed, to: target, until: end of day}]
      - roll: check
      - for each: target
        do: [{say: "The narrator says how {target} responds."}]
