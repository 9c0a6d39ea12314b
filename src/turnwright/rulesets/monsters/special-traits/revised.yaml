# What the stat blocks of the 2024 books add. The thing that gives a condition holds its numbers.

conditions:
  hampered: {text: Its speed is lowered.}
  laid-open: {text: It is easier to hit or to hurt.}
  put-off: {text: Its rolls are the worse for what has struck it.}
  fired-up: {text: Its rolls are the better for it.}
  warded: {text: It is harder to hit or to hurt.}
  unready: {text: The narrator allows it no opportunity attacks. Stat blocks inflict it.}

properties:
  floor-only:
    type: flag
    listed: true
    text: It works only on those who are on the floor.
    steps:
      affecting: [{do: have-no-effect, if: height(target) > 0}]
  answers:
    type: word
    among: [melee, ranged]
    text: For a reaction to being hit, the only kind of attack that it answers.
  lessens: {type: dice, effect: true, text: "In a reaction, what it takes off the damage of a hit."}
  halves: {type: flag, effect: true, text: "In a reaction, it halves the damage of a hit."}
  wards-off: {type: number, effect: true, text: "In a reaction, what it adds to defense against a hit."}

formulas:
  struck-in-melee: weapon is melee and distance(self, actor) <= max(weapon.reach, actor.melee-reach)
  answers-this-attack(thing): >
    self affords thing and (not thing has answers or (thing.answers == "melee") == struck-in-melee)
  answer-to-the-hit: first belonging where it is when-hit and it is answers-this-attack
  softener: first belonging where (it has lessens or it is halves) and it is answers-this-attack
  deflector: first belonging where it has wards-off and it is answers-this-attack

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
    when: success and answer-to-the-hit
    form: "[to SQUARE]"
    cost: reaction
    default target: actor
    default item: first belonging where it is when-hit and self affords it
    requires:
      item is not aimed or item.shape or target in-range item: "{target} is out of reach."
      not square or item is teleport: "{item} goes to no square."
      not square or (has-room-at(self, square) and distance-to(self, square) <= item.move):
        "Name a free square within {item.move} ft."
    do: [{do: answer-with-it}]

  soften-the-hit:
    text: Use your reaction to take less damage from an attack.
    needs: answers-blows
    on: harming against self
    when: amount > 0 and (item is weapon or item has bonus) and not stat and actor is not self and softener
    cost: reaction
    default item: first belonging where (it has lessens or it is halves) and self affords it
    do:
      - pay: item
      - {throw: item.lessens, for: what it takes off, if: item has lessens}
      - set: {trigger.amount: "trigger.amount / 2 if item is halves else max(0, trigger.amount - amount)"}
      - say: "{self} uses {item}."

  ward-off-the-hit:
    text: Use your reaction to raise your defense against an attack that would hit.
    needs: answers-blows
    on: hit against self
    when: not critical and deflector and total < self.defense + deflector.wards-off
    cost: reaction
    default item: first belonging where it has wards-off and self affords it
    do: [{pay: item}, {say: "{self} uses {item}, and the attack misses."}, cancel]

  answer-the-harm:
    text: Use your reaction to taking damage, on whoever dealt it.
    needs: answers-blows
    on: damaged against self
    when: actor is enemy of self and first belonging where it is when-hurt and self affords it
    form: "[to SQUARE]"
    cost: reaction
    default target: actor
    default item: first belonging where it is when-hurt and self affords it
    requires:
      item is not aimed or item.shape or target in-range item: "{target} is out of reach."
      not square or item is teleport: "{item} goes to no square."
      not square or (has-room-at(self, square) and distance-to(self, square) <= item.move):
        "Name a free square within {item.move} ft."
    do: [{do: answer-with-it}]

procedures:
  answer-with-it:
    text: Self uses the item, in answer to the target.
    house: A teleport that names no square goes as far from the target as a walk of that length would.
    do:
      - if: item is teleport and not square
        then:
          - pay: item
          - say: "{self} uses {item}."
          - {move: walk, up to: item.move, away: true, provokes: false}
        else: [{do: use-ability}]

  bolster-someone:
    step: bolster by
    text: A creature gains temporary hit points. A game that has none only says so.
    takes:
      bolster by: {type: number, text: How many.}
      whom: {type: creature, text: Who gains them.}
    do:
      - say: "{whom} gains {bolster-by} temporary hit points, which the narrator keeps count of."

  rout-someone:
    step: rout
    text: The target spends its reaction, if it has one, to get as far from this creature as it can.
    takes: {rout: creature}
    do: [{do: flee-at-once, by: target, target: rout}]

  flee-at-once:
    text: Self spends its reaction, if it has one, to get as far from the target as it can.
    do:
      - {stop: , if: self.reaction == 0 or self is not standing or self.speed == 0}
      - spend: reaction
      - {move: walk, up to: self.speed, times: self.pace, away: true}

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
