# Dash, Deduce, Dodge and Ready.

clauses:
  psr.dodge.lost:
    text: Both benefits of Dodge are lost on becoming Incapacitated, or at speed 0.
  psr.ready.cast:
    text: A readied Cast must name its spell.
    house: It is the readying turn's one Cast.
  psr.ready.bonus:
    text: A bonus action can be readied, but then no other can be taken in that turn, before or after.

actions:
  dash:
    clause: psr.dash
    text: Gain one more move this turn.

  deduce:
    clause: psr.deduce
    text: >
      A Knowledge check to identify or recall, or a Perception check to notice. The narrator reads
      the total and says what you learn.
    form: STAT [SKILL] [TEXT]
    cost: action
    requires:
      stat is knowledge or stat is perception: Deduce takes knowledge or perception.
    do:
      - do: deduce

  dodge:
    clause: psr.dodge
    text: >
      Until your next turn starts, attackers that you can see have disadvantage, and your Reflex
      saves have advantage.
    cost: action
    do:
      - {apply: dodging, until: start of own turn}

  ready:
    clause: psr.ready
    text: >
      Name an action and a trigger. If the trigger comes before your next turn starts, you may spend
      your reaction on that action.
    house: Declining keeps it readied. A readied Dash moves up to your speed at once.
    requires:
      readied.action is not cast or readied.spell:
        {say: A readied Cast must name its spell., clause: psr.ready.cast, firm: true}
      readied.action is not cast or (self owns readied.spell and readied.spell.length == 1):
        {say: "{self} cannot cast {readied.spell} with one action.", clause: psr.ready.cast}
      not readied costs cast or self.cast > 0:
        {say: "{self} has already cast this turn.", code: no-budget, clause: psr.cast.once}
      not readied costs bonus or self.bonus > 0:
        {say: "{self} has taken a bonus action, so cannot ready one.", code: no-budget, clause: psr.ready.bonus}
    do:
      - say: "{self} readies an action."
      - {apply: readied, until: start of own turn, note: cue, keep: true, quietly: true}
      - if: readied costs cast
        then:
          - spend: cast
          - {say: "That is {self}'s one Cast this turn.", to: own side, clause: psr.ready.cast}
      - if: readied costs bonus
        then:
          - spend: bonus
          - {apply: bonus-readied, until: end of own turn}
          - {say: "{self} can take no bonus action this turn.", to: own side, clause: psr.ready.bonus}

conditions:
  dodging:
    clause: psr.dodge
    ends when: self is incapacitated or self is down or self.speed == 0
    ends clause: psr.dodge.lost
    modifiers:
      - {roll: attack against self, if: self sees actor, give: disadvantage}
      - {roll: save, if: stat is reflex, give: advantage}
  readied: {clause: psr.ready}
  bonus-readied: {clause: psr.ready.bonus, shown: false, forbids: [bonus]}

reactions:
  readied: {clause: psr.ready}

narrator:
  trigger: {clause: psr.ready}

procedures:
  deduce:
    text: Self makes the check, and the narrator says what it learns.
    do:
      - roll: check
      - say: The narrator reads the total, and says what {self} learns.
