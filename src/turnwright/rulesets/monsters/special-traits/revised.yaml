# What the stat blocks of the 2024 books add. The thing that gives a condition holds its numbers.

conditions:
  hampered: {text: Its speed is lowered.}
  laid-open: {text: It is easier to hit or to hurt.}
  put-off: {text: Its rolls are the worse for what has struck it.}
  fired-up: {text: Its rolls are the better for it.}
  warded: {text: It is harder to hit or to hurt.}
  unready: {text: The narrator allows it no opportunity attacks. Stat blocks inflict it.}
  dragged-down: {text: Its speed is halved., modifiers: [{stat: speed, take: half}]}
  flustered: {text: It takes no bonus action and no reaction., forbids: [bonus, reaction]}
  hurried: {text: "It takes an action or a bonus action, not both.", either: [action, bonus]}
  torn: {text: "It moves or takes an action, not both.", either: [action, move]}
  restless: {text: A long rest does it no good. Stat blocks inflict it.}
  anchored:
    text: It cannot teleport.
    triggers:
      - {on: using by self, when: item is teleport, do: [{say: "{self} cannot teleport."}, cancel]}
  tied:
    text: What holds it has this many hit points. It, or a creature in reach, can `cut` at that.
    ends when: self is not restrained by cause and self is not grappled by cause
    modifiers: [{stat: ways-to-struggle, add: 1}]
    triggers: [{on: struggling by self, do: [{set: {target: self}}, {announce: cutting}]}]

events:
  cutting: {say: "{self} is cutting at what holds {target}"}

counters:
  cut-depth: {text: The damage of its latest cut at a bond.}

stats:
  bearer-protection: {default: 5, shown: false, text: What it adds to the defense of its amulet's bearer.}

properties:
  works-if:
    type: number
    default: 1
    text: A test of each creature that it reaches. It does nothing to one who fails it.
    steps:
      affecting: [{do: have-no-effect, if: not item.works-if}]
  adds-to-a-roll: {type: number, effect: true, text: "In a reaction, what it adds to a save or check that has failed."}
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
  helper: first belonging where it has adds-to-a-roll and self affords it and actor within it.range of self
  softener: first belonging where (it has lessens or it is halves) and it is answers-this-attack
  deflector: first belonging where it has wards-off and it is answers-this-attack

features:
  ripostes: {text: "When it parries, it strikes back with the attack of its ability riposte."}
  answers-blows: {text: It has a reaction to being hit or hurt.}
  abduct: {text: It drags those that it grapples at its full speed.}
  redirect-attack: {text: It can put an ally in the way of an attack.}
  protects-the-bearer: {text: It can shield an ally that is `amulet-bearer`.}
  lends-a-hand: {text: It can add to a roll that is made near it.}

actions:
  cut:
    text: Attack the web, rope or limb that holds you, or that holds a creature in your reach.
    form: "[TARGET] [with WEAPON]"
    cost: action
    default target: self
    default item: first-weapon
    requires:
      target is tied: {say: "Nothing holds {target} that can be cut.", firm: true}
      target is self or target in-range weapon: "{target} is out of the reach of {weapon}."
    do:
      - announce: cutting

reactions:
  redirect-attack:
    text: Change places with a Small or Medium ally within 5 ft, which is then attacked in your stead.
    needs: redirect-attack
    on: attacking against self
    when: self sees actor
    form: "[TARGET]"
    cost: reaction
    default target: first ally where it within 5 ft of self and it.size <= medium and it.size >= small
    requires:
      target is ally of self and target within 5 ft of self and target.size <= medium and target.size >= small:
        It needs a Small or Medium ally within 5 ft.
    do:
      - say: "{self} pulls {target} into the way."
      - if: mapped
        then:
          - set: {stood-on: self.square}
          - {place: self, at: target.square}
          - {place: target, at: stood-on}
      - set: {trigger.target: target}

  protect-the-bearer:
    text: The amulet's bearer, within 5 ft, has a higher defense against this hit and until your next turn.
    needs: protects-the-bearer
    on: hit against ally
    when: target is amulet-bearer and target within 5 ft of self
    cost: reaction
    do:
      - set: {ward: self.bearer-protection}
      - {apply: warded, to: trigger.target, until: start of own turn, modifiers: [{stat: defense, add: ward}]}
      - if: not trigger.critical and trigger.total < trigger.target.defense
        then: [{say: "{self} turns the blow aside."}, cancel]

  lend-a-hand:
    text: Add to the failed save of yourself or an ally in range, if that makes it succeed.
    house: For a check, the narrator adds it.
    needs: lends-a-hand
    on: saved
    when: not success and actor is not enemy of self and helper and total + helper.adds-to-a-roll >= needed
    cost: reaction
    default item: first belonging where it has adds-to-a-roll and self affords it
    do: [{pay: item}, {say: "{self} uses {item}."}, {amend: item.adds-to-a-roll}]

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

  make-breakable:
    step: breaks at
    text: What the item holds the target with can be attacked. When it is destroyed, the target is free.
    takes:
      breaks at: {type: number, text: Its hit points.}
      defense: {type: number, text: What an attack on it must reach.}
      proof against: {type: words, text: The types of damage that do nothing to it.}
      weak to: {type: words, text: Those that count twice.}
    do:
      - {stop: , if: target is not restrained by item and target is not grappled by item}
      - {apply: tied, to: target, cause: item, level: breaks-at}
      - apply: worn-at
        to: target
        cause: item
        note: '"tied"'
        ends when: self is not tied by cause
        triggers:
          - on: cutting against self
            do:
              - set: {blade: item if item is weapon else first weapon of actor}
              - {roll: attack, by: actor, target: narrator, item: blade, mark: defense, as: struck}
              - {stop: , if: not struck or blade.type in proof-against}
              - {do: roll-for-a-cut, by: actor, item: blade, as: cut}
              - set: {left: "level(self, tied, cause) - actor.cut-depth * (2 if blade.type in weak-to else 1)"}
              - if: left > 0
                then: [{apply: tied, source: source, cause: cause, level: left}]
                else: [{clear: everything, cause: cause}]

  roll-for-a-cut:
    text: Self rolls the item's damage.
    do:
      - {throw: item.damage, for: damage}
      - set: {self.cut-depth: amount}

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
