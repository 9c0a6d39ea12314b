# Damage, temporary hit points, and dropping to 0.

clauses:
  srd5.death-saves: &death-saves
    text: >
      At 0 hit points a creature is unconscious, and rolls a d20 as each of its turns starts. Three
      rolls of 10 or more make it stable, and three lower ones kill it. A 1 counts twice, and a 20
      gives it 1 hit point. Damage counts as a failure, or two from a critical hit.
    house: Only the party, and creatures with the feature death-saves, roll. Others just stay down.
  srd5.massive-damage:
    text: If the damage left over at 0 hit points is as much as the creature's maximum, it dies.
  srd5.blow:
    text: >
      However many parts a blow has, it calls for one save to keep concentrating, against its whole
      damage, and is one failed death save, or two if it is critical.
  srd5.temporary-hp:
    text: >
      Temporary hit points are lost before real ones. They do not add up, and do not wake a creature
      that is down. Those from a spell end with it.
    house: Of the old and the new, the higher are kept.

qualified resistance: item is weapon or item has bonus or critical

events:
  felling: {say: "{amount} damage is about to drop {target}"}
  died: {say: "{self} has died"}
  steadied: {say: "{self} is stable"}

counters:
  shock: {clause: srd5.blow}
  temp-hp: {shown: true, clause: srd5.temporary-hp}
  death-successes: {shown: true, clause: srd5.death-saves}
  death-failures: {shown: true, clause: srd5.death-saves}

properties:
  temp-hp:
    type: dice
    effect: true
    text: The temporary hit points that it gives.
    clause: srd5.temporary-hp
    was: temporary-hp
    steps:
      afflicted: [{throw: item.temp-hp, for: temporary hit points}, {do: gain-temporary-hp}]

survives: self is clings-to-life

always:
  death-saves:
    <<: *death-saves
    clause: srd5.death-saves
    triggers:
      - on: damaged against self
        needs: [party, death-saves]
        when: self.hp == 0 and self is not dead
        do:
          - set: {struck-before: self is reeling, overkill: "excess + level(self, reeling)"}
          - if: overkill >= self.max-hp
            then: [{apply: dead, clause: srd5.massive-damage}, stop]
          - {apply: reeling, level: overkill, until: end of turn, if: self is mid-blow}
          - {stop: , if: struck-before or excess < amount}
          - set: {self.death-failures: self.death-failures + (2 if critical else 1)}
          - do: count-death-saves
      - on: turn-start
        needs: [party, death-saves]
        when: self is down and self is not dead and self is not stable
        do:
          - {roll: death-save, mark: 10}
          - {if: natural == 20, then: [{do: come-round}, stop]}
          - {set: {self.death-successes: self.death-successes + 1}, if: success}
          - {set: {self.death-failures: self.death-failures + (2 if natural == 1 else 1)}, if: not success}
          - do: count-death-saves

features:
  death-saves: {clause: srd5.death-saves, shown: false}

rolls:
  death-save: {like: save, add: 0, clause: srd5.death-saves, say: "{self} makes a death save"}

formulas:
  concentration-mark: max(10, self.shock / 2)
  health(who): who.hp + who.temp-hp
  # At 0 hit points, others are as good as dead.
  clings-to-life(who): (who is protagonist or who has death-saves or who is stable) and who is not dead
  affected-while-down(who): who is clings-to-life or ((item has heal or knows(who, "dies-hard")) and who is not dead)

conditions:
  down: {implies: [unconscious], resets: [death-successes, death-failures]}
  dead: {clause: srd5.death-saves, announces: died}
  # Its level is the damage that has been left over so far.
  reeling:
    clause: srd5.blow
    shown: false
    triggers: [{on: blow-ended against self, do: [{clear: reeling}]}]
  stable:
    clause: srd5.stabilize
    announces: steadied
    triggers:
      - {on: damaged against self, do: [{clear: stable}]}
      - {on: steadied by self, do: [{do: reset-death-saves}, {apply: out-cold, until: 1 h}]}
      - on: turn-start by self
        clause: srd5.rest.stable
        when: self is not out-cold and self is not dead
        do:
          - {throw: 1d4, for: the hours until it comes round, as: hours, if: self is not stirring}
          - if: self is stirring or hours == 1
            then: [{do: come-round}]
            else: [{apply: stirring}, {apply: out-cold, for: (hours - 1) * 1 h}]
  out-cold: &waiting {clause: srd5.rest.stable, shown: false, ends when: self is not stable}
  stirring: *waiting
  lately-down: {clause: srd5.rest.long, shown: false}
  bolstered: {clause: srd5.temporary-hp, shown: false, resets: temp-hp}

actions:
  stabilize:
    clause: srd5.stabilize
    text: A Medicine check against 10 makes a dying creature within 5 ft stable, until it takes damage.
    also: [stabilise]
    form: TARGET
    cost: action
    requires:
      target is down and target is not stable and target is not dead:
        {say: "{target} is not dying.", firm: true}
      target within 5 ft of self: "{target} is not within 5 ft."
    do:
      - {roll: check, stat: wis, skill: medicine, mark: 10}
      - {apply: stable, to: target, if: success}

reactions:
  knock-out:
    clause: srd5.knock-out
    text: When your melee attack takes a creature to 0 hit points, you can leave it unconscious and stable.
    house: Nobody is asked. Claim it straight after the blow, or give the standing order always.
    on: downed by self
    standing: quiet
    when: (item is weapon or item has bonus) and not shooting and target is not object and target.hp == 0
    do:
      - {clear: dead, from: trigger.target, quietly: true}
      - say: "{self} knocks {trigger.target} out."
      - {apply: stable, to: trigger.target}

procedures:
  deal-hit-damage:
    clause: srd5.damage
    text: >
      A critical hit rolls all of the attack's damage dice twice, and adds its bonuses once.
      Resistance to a type of damage halves it, vulnerability doubles it, and immunity stops it.

  before-harm:
    text: Whatever changes damage has its say, and then temporary hit points are lost first.
    do:
      - announce: harming
      - {announce: felling, if: amount >= target.hp + target.temp-hp}
      - {do: spend-temporary-hp, if: target.temp-hp > 0}

  spend-temporary-hp:
    clause: srd5.temporary-hp
    text: The target's temporary hit points take as much of the damage as they can.
    also: absorb
    do:
      - set: {absorbed: "min(amount, target.temp-hp)"}
      - set: {target.temp-hp: target.temp-hp - absorbed, amount: amount - absorbed}
      - say: "{target}'s temporary hit points take {absorbed}."
      - {announce: damaged, if: amount == 0 and absorbed > 0}

  gain-temporary-hp:
    clause: srd5.temporary-hp
    text: The target gains the amount as temporary hit points, unless it has more.
    also: bolster
    do:
      - if: amount >= target.temp-hp and target is not swarm
        then:
          - set: {target.temp-hp: 0}
          - {clear: bolstered, from: target}
          - set: {target.temp-hp: amount}
          - {apply: bolstered, to: target, cause: item, until: item, while: kept-up-by(item), if: item}
      - {say: "{target} has {target.temp-hp} temporary hit points.", to: own side}

  reset-death-saves:
    text: Self's death saves, made and failed, go back to none.
    also: rally
    do:
      - set: {self.death-successes: 0, self.death-failures: 0}

  count-death-saves:
    text: Three failed death saves kill self, and three that are made leave it stable.
    do:
      - {say: "{self}'s death saves: {self.death-successes} made, {self.death-failures} failed.", to: own side}
      - {apply: dead, if: self.death-failures >= 3}
      - {apply: stable, if: self.death-successes >= 3}

  come-round:
    text: Self regains 1 hit point by itself. If that is during a long rest, the rest does it no good.
    do:
      - {heal: 1, to: self}
      - {apply: lately-down, for: long-rest-length}

  keep-concentration:
    clause: srd5.concentration
    text: Self saves against 10, or half the damage of the blow, to keep concentrating.
    do:
      - set: {mark: concentration-mark, self.shock: 0}
      - {roll: save, stat: con, item: nothing}
      - {clear: concentrating, if: not success}

narrator:
  temp:
    clause: srd5.temporary-hp
    text: Give temporary hit points.
    form: TARGET NUMBER
    do:
      - do: gain-temporary-hp
