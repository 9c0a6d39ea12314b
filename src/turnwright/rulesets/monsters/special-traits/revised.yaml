# What the stat blocks of the 2024 books add. The thing that gives a condition holds its numbers.

conditions:
  hampered: {text: Its speed is lowered.}
  laid-open: {text: Its defense is lowered.}
  put-off: {text: Its rolls are the worse for what has struck it.}
  fired-up: {text: It has advantage on attacks.}

features:
  ripostes: {text: "When it parries, it strikes back with the attack of its ability riposte."}
  answers-blows: {text: It has a reaction to being hit or hurt.}

reactions:
  riposte:
    text: Add your parry to your defense against a melee attack that would hit, and then strike back.
    needs: ripostes
    on: hit against self
    when: >
      not critical and total < self.defense + self.parry
      and weapon is melee and distance(self, actor) <= max(weapon.reach, actor.melee-reach)
    cost: reaction
    default target: actor
    requires:
      self is armed: "{self} needs a weapon in hand."
    do:
      - say: "{self} parries."
      - set: {item: own-trait("riposte")}
      - {for each: part, do: [{do: strike, if: target in-range item}]}
      - cancel

  answer-the-hit:
    text: Use your reaction to being hit, on the attacker.
    needs: answers-blows
    on: attack-made against self
    when: success and first belonging where it is when-hit and self affords it
    cost: reaction
    default target: actor
    default item: first belonging where it is when-hit and self affords it
    requires:
      item is not aimed or item.shape or target in-range item: "{target} is out of reach."
    do: [{do: use-ability}]

  answer-the-harm:
    text: Use your reaction to taking damage, on whoever dealt it.
    needs: answers-blows
    on: damaged against self
    when: actor is enemy of self and first belonging where it is when-hurt and self affords it
    cost: reaction
    default target: actor
    default item: first belonging where it is when-hurt and self affords it
    requires:
      item is not aimed or item.shape or target in-range item: "{target} is out of reach."
    do: [{do: use-ability}]

procedures:
  close-and-strike:
    step: close and strike
    text: Self moves toward the target and attacks it.
    house: It moves only as far as it must, and before the attack.
    takes:
      close and strike: {type: item, text: The attack.}
      going: {type: number, text: How far it can move.}
    do:
      - {move: walk, up to: going, times: self.pace, if: not target in-range close-and-strike and self.speed > 0}
      - {do: strike, item: close-and-strike, if: self is standing and target in-range close-and-strike}
