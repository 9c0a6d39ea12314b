# The traits of monsters.

options:
  sunny: {default: false, text: The sun is on every creature that is not `shaded`., clause: all.statblock}

tags:
  swarm: Many small creatures, which share a space with any other.
  formless: It can stop in another's space, and flows through any gap.
  amorphous: It flows through any gap.
  incorporeal: It passes through creatures and objects.
  when-hit: A reaction to being hit by an attack.
  when-hurt: A reaction to taking damage.

movement:
  enters: [swarm, formless]
  hosts: [swarm]
  passes: [incorporeal]
  seeps: [swarm, formless, amorphous]

features:
  aggressive: {text: "As a bonus action, it can move up to its speed toward an enemy.", clause: all.statblock}
  blood-frenzy:
    text: Advantage on melee attacks against a creature that is hurt.
    clause: all.statblock
    modifiers:
      - {roll: attack, if: target.hp < target.max-hp and not shooting, give: advantage}
  cunning-action: {text: "It can Dash, Disengage or Hide as a bonus action.", clause: all.statblock}
  evasion:
    text: When a Dex save would halve damage, it takes none on a success and half on a failure.
    clause: all.statblock
    triggers:
      - on: harming against self
        when: (item is half and save-tests-agility(item.save)) or (save-halves-it and save-tests-agility(stat))
        do: [{set: {trigger.amount: 0 if success else trigger.amount / 2}}, {say: "{self} evades."}]
  flyby: {text: It provokes no opportunity attack by moving away., clause: all.statblock}
  legendary-resistance: {text: It can turn a failed save into a success., clause: all.statblock}
  magic-resistance:
    text: Advantage on saves against magic.
    clause: all.statblock
    modifiers:
      - {roll: save, if: item is magical or item is spell, give: advantage}
  nimble-escape: {text: It can Disengage or Hide as a bonus action., clause: all.statblock}
  pack-tactics:
    text: Advantage on attacks against a creature that an able ally is within 5 ft of.
    clause: all.statblock
    modifiers:
      - roll: attack
        if: any ally where it within 5 ft of target and it is not incapacitated
        give: advantage
  parry: {text: It can add its parry to its defense against one melee attack., clause: all.statblock}
  reckless: {text: It can trade its defense for advantage., clause: all.statblock}
  regeneration:
    text: It heals as each of its turns starts.
    clause: all.statblock
    triggers:
      - on: turn-start by self
        do:
          - heal: self.regeneration
            to: self
            if: self is standing and self.hp < self.max-hp and self is not unhealable and self is not seared
          - {clear: seared, if: self is standing}
      - on: damaged against self
        when: any belonging where dealt(it.stops-regeneration) > 0
        do: [{apply: seared}]
  undead-fortitude:
    text: >
      Against damage that would down it, a Con save against 5 + the damage leaves it at 1 hit point.
      Radiant damage and critical hits allow no save.
    clause: all.statblock
    triggers:
      - on: harming against self
        when: self.hp > 0 and amount >= damage-to-fell and not critical and dealt("radiant") == 0
        do:
          - {roll: save, stat: con, mark: 5 + trigger.amount, item: nothing}
          - {set: {trigger.amount: damage-to-fell - 1}, if: success}

properties:
  stops-regeneration:
    type: words
    among: damage types
    text: After damage of these types, its owner's regeneration misses a turn.
  absorbs: {type: words, among: damage types, text: "With the feature absorption, the damage that heals its owner."}

  run-up:
    type: distance
    listed: true
    text: How far its user must close on the target, in the same turn, for a charge.
  charge-damage:
    type: dice
    text: What a charge adds to its damage.
    requires: &needs-a-run-up
      item has run-up: A charge needs a "run-up".
    triggers: [{on: hit, when: charging, do: [{say: "{self} strikes at a charge."}, {add damage: item.charge-damage}]}]
  on charge:
    type: steps
    effect: true
    text: What else the hit of a charge does.
    requires: *needs-a-run-up
    steps:
      after-hit:
        - if: charging
          meaning: it has charged
          then: [{set: {follows-a-hit: true}}, {invoke: on charge}, {set: {target.charged-from: 0}}]

formulas:
  damage-to-fell: self.hp
  charging: self is acting and target.charged-from - distance(self, target) >= item.run-up

always:
  charges:
    clause: all.statblock
    text: A charge counts from the farthest that the creature has been from its target this turn.
    triggers:
      - on: turn-start
        needs: run-up
        do: [{for each: enemy, do: [{set: {target.charged-from: "distance(self, target)"}}]}]
      - on: entered
        needs: run-up
        when: self is acting
        do:
          - for each: enemy where distance(self, it) > it.charged-from
            do: [{set: {target.charged-from: "distance(self, target)"}}]
  drain-wears-off:
    clause: all.statblock
    triggers: [{on: long-rest, when: self.drained > 0, do: [{set: {self.drained: 0}}]}]

conditions:
  seared: {text: It does not regenerate at the start of its next turn., clause: all.statblock}

counters:
  charged-from: {clause: all.statblock}
  legendary-resistance: {shown: true, clause: all.statblock}

actions:
  charge:
    text: With the feature aggressive, move up to your speed toward an enemy that you can see.
    clause: all.statblock
    also: [aggressive]
    needs: aggressive
    form: to TARGET
    cost: bonus
    readiable: false
    tags: [moving]
    requires:
      target is enemy of self and self sees target: "{target} is not an enemy that {self} can see."
    do:
      - {move: walk, up to: self.speed, times: self.pace}

  reckless:
    text: Before acting, gain advantage on melee attacks this turn, and give it to attackers until your next.
    clause: all.statblock
    needs: reckless
    readiable: false
    requires:
      self.action > 0 and self is not reckless: It is too late in the turn for that.
    do:
      - {apply: reckless, until: start of own turn}

reactions:
  parry:
    text: Add your parry to your defense against a melee attack that would hit.
    clause: all.statblock
    needs: parry
    on: hit against self
    when: >
      not critical and total < self.defense + self.parry and self sees actor
      and weapon is melee and distance(self, actor) <= max(weapon.reach, actor.melee-reach)
    cost: reaction
    requires:
      self is armed: "{self} needs a weapon in hand."
    do: [{say: "{self} parries."}, cancel]

  legendary-resistance:
    text: Turn a failed save into a success. It costs one of the day's uses, and no reaction.
    clause: all.statblock
    needs: legendary-resistance
    on: saved by self
    when: not success and self.legendary-resistance > 0
    do:
      - set: {trigger.success: true, self.legendary-resistance: self.legendary-resistance - 1}
      - say: "{self} succeeds instead, by its legendary resistance."

procedures:
  fling-the-target:
    step: fling
    text: The target is thrown and lands prone. If something stops it short, it takes 1d6 for each 10 ft flown.
    house: It flies straight away from self, and what it strikes is unhurt.
    takes:
      fling: {type: number, text: How far.}
    do:
      - set: {flown: "-distance(self, target)"}
      - push: fling
      - set: {flown: "flown + distance(self, target)"}
      - {damage: 1d6, times: flown / 10 ft, type: bludgeoning, if: mapped and flown >= 10 ft and flown < fling}
      - inflict: prone
