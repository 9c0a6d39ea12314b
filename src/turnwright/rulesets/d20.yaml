# Attacks, checks and saves on a d20.
extends: combat
title: d20

clauses:
  all.d20:
    house: >
      An attack is d20 + bonus against the target's defense, and a check is d20 + modifier
      against a mark; equal succeeds. On an attack, a natural 20 is a critical hit and a natural
      1 misses. Where abilities are scores, the modifier is (score - 10) / 2, rounded down, plus
      the proficiency bonus for a proficient skill or tool.
  all.advantage:
    house: >
      Advantage keeps the higher of 2d20, and disadvantage the lower. With both, however many of
      each, one die is rolled. Only the kept die can be critical.

rolls:
  attack:
    clause: all.d20
    add: weapon.bonus
    against: target.defense if target else mark
    critical: 20
    fumble: 1
    attack: true
    say: "{self} attacks{' ' if target else ''}{target.name if target else ''}{' with ' if weapon else ''}{weapon.name if weapon else ''}"
    outcomes: [a miss, a hit, a critical hit]
  check:
    clause: all.d20
    add: score(self, stat)
    say: "{self}'s {stat}{' (' if skill else ''}{skill}{')' if skill else ''} check"
  save:
    clause: all.d20
    add: score(self, stat)
    say: "{self}'s {stat} save"

events:
  attack-made: {say: "{self} has {'hit' if success else 'missed'} {target}"}

always:
  limited-weapons:
    clause: all.d20
    triggers:
      - {on: attacking, needs: [uses, recharge, cost], when: weapon is weapon and not weapon.works, do: [{pay: weapon}]}

procedures:
  make-listed-save:
    text: Self rolls the save that the item's `save` and `mark` call for.
    do:
      - {roll: save, stat: item.save, mark: item.mark}

  make-called-save:
    text: Self rolls a save with the stat, against the mark.
    do:
      - roll: save

  make-listed-check:
    text: Self rolls the check that the item names.
    do:
      - {roll: check, stat: item.stat, skill: item.skill}

  strike:
    text: Self makes an attack roll on the target with the item. It succeeds on a hit.
    do:
      - {announce: attacking, still: in-reach-of-item(target)}
      - {roll: attack, as: hit}
      - do: give-self-away
      - {do: let-fly, if: weapon.range > 0}
      - if: hit
        then: [{announce: hit}, {do: land-the-hit}]
        else: [{announce: missed}]
      - announce: attack-made

  give-self-away:
    text: Attacking, casting or speaking shows where self is.
    also: give-away
    do:
      - reveal: self

formulas:
  longer-weapon: first weapon where target in-range it or (it.long-range > 0 and target within it.long-range of self)

actions:
  attack:
    like: strike
    text: Attack one creature or object.

  strike:
    template: true
    form: TARGET [with WEAPON]
    cost: action
    default item: first-weapon
    requires:
      weapon is weapon or weapon is solid: {say: "{weapon} is not something to attack with.", firm: true}
      target is not self: "{self} cannot attack itself."
      weapon is at-hand: "{self} does not have {weapon}, and it is not lying within 5 ft."
      in-reach-of-item(target):
        say: >-
          {target} is out of the reach of {weapon}.{' It is in reach of ' if longer-weapon else ''}{longer-weapon.name
          if longer-weapon else ''}{'.' if longer-weapon else ''}
        code: out-of-range
      self affords weapon: {say: "{self} has no use of {weapon} left.", code: no-budget}
      has-a-shot: {say: "{self} has no ammunition left for {weapon}.", code: no-budget, clause: all.missiles}
      weapon is plain or (user-qualifies and target-qualifies(target)):
        "{weapon} cannot be used: {why-unqualified}{qualifying-conditions}."
      cover(target, self) < 3: {say: "{self} has no clear line to {target}.", code: out-of-range}
    do:
      - hold: weapon
      - do: strike

narrator:
  check:
    clause: all.d20
    text: Call for a check, at no cost.
    form: CREATURE STAT [SKILL] [mark MARK]
    do:
      - roll: check
  save:
    clause: all.d20
    text: Call for a save, at no cost.
    form: CREATURE STAT [SKILL] [mark MARK]
    do:
      - roll: save
