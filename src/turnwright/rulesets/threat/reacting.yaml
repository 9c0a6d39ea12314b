# Reacting: how often, and the AGL check.

clauses:
  threat.own-turn:
    text: A reaction spent on your own turn is gone until your next one starts.
    house: It needs no AGL check.
  threat.check:
    text: >
      Outside your turn, make an AGL check to react. Success spends the reaction, and it happens.
      Failure spends nothing, but the chance is gone until another action provokes.
    house: A whole move is one action, and a named reaction's own trigger counts as provoking.
  threat.unprovoked:
    text: >
      You may try with no provocation, at any moment. The reaction then comes right after the action
      under way, and a failed check loses it.
  threat.timing:
    text: >
      A reaction usually comes before the action that provoked it. The provoker then goes on with
      its move and its primary action, if it is still able.
  threat.together:
    text: >
      A move or spell that provokes happens together with the reaction, even if the provoker is
      killed or incapacitated.
    house: >
      A downed provoker finishes only that step or spell. Counterspell can still stop the spell, and
      a struck caster, even a downed one, still makes its check. A polearm strikes at the square
      entered.

budgets:
  reaction:
    clause: threat.budget
    text: One reaction a round, regained at the start of your turn. Some abilities give more.
    house: All in the Reflexes gives one more.
    size: 2 if self has all-in-the-reflexes else 1
    live: true
  threat:
    clause: threat.once
    text: One threat action a round, unless a rule grants more.
    house: A further reaction alone does not. The round counts from the start of your turn.
    shown: false
    spent: "{self} has already taken a threat action this round."
  first-check: {clause: threat.critical, shown: false}
  second-try:
    clause: threat.critical
    text: After a critical success on your first AGL check to react, you may try a second reaction, with a d12.
    house: >
      It is one try, before your next turn, with the d12 in place of the d20. It costs no reaction,
      and may be a second threat action. "First" counts from the start of your turn.
    size: 0
    shown: false

reactions:
  readied: null

  checked:
    template: true
    gate: react
    cost:
      - {pay: reaction}
      - {pay: second-try, if: self.second-try > 0 and self is not acting}

  at-will:
    template: true
    like: checked
    on: provocation
    unprovoked: after the action

  riposte:
    template: true
    like: checked
    form: "[with WEAPON]"
    default target: actor
    default item: melee-weapon(target)
    requires:
      self owns weapon and weapon is weapon and weapon is melee and weapon is in-hand:
        "{weapon} is not a melee weapon in {self}'s hand."
      # A trigger has judged the longest reach, and a quiet one is claimed after the target has left.
      distance(self, target) <= weapon.reach or (provoked and target is actor and weapon.reach >= self.melee-reach):
        "{target} is out of the reach of {weapon}."
      self affords weapon: {say: "{self} has no use of {weapon} left.", code: no-budget}
    do:
      - set: {at-close-quarters: true}
      - do: strike

rolls:
  second-check: {like: check, clause: threat.critical, dice: 1d12, critical: 0}

formulas:
  # With no provocation, an attack goes at the one who is acting if it can.
  foe-within(feet): >
    actor if provoked or (actor is enemy of self and actor is standing and actor within feet of self)
    else nearest enemy where self sees it

procedures:
  react:
    text: A reaction needs an AGL check, except on self's own turn.
    do:
      - if: self is acting
        then: [{say: "It is {self}'s own turn, so there is no check.", clause: threat.own-turn}]
        else: [{do: check-to-react}, {stop: , if: not success}]

  react-on-any-turn:
    text: This reaction needs an AGL check, whoever's turn it is.
    do:
      - do: check-to-react
      - {stop: , if: not success}

  check-to-react:
    clause: threat.check
    text: Self makes the AGL check to react, with a d12 if it is a second try.
    also: agility
    do:
      - {say: "{self} tries {action} with no provocation.", if: not provoked, clause: threat.unprovoked}
      - if: costs(second-try)
        then: [{spend: second-try}, {roll: second-check, stat: agl, mark: 20, clause: threat.critical}]
        else:
          - {roll: check, stat: agl, mark: 20}
          - if: critical and self.first-check > 0
            then: [{gain: second-try}, {say: "{self} may try a second reaction, with a d12."}]
            clause: threat.critical
          - spend: first-check
      - if: not success and not provoked and not costs(second-try)
        then: [{spend: reaction}, {say: "{self} loses the reaction."}]
        clause: threat.unprovoked
