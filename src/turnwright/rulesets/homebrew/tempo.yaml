extends: common-ground
name: tempo
title: Tempo
text: >
  No turns in order: every deed takes ticks, and whoever has spent the fewest acts next. Skills are
  percentages to roll under, blows land on a part of the body, and most fights end when nerve does.

hit points: false
rounds:
  length: 10 s
  clause: tempo.round
  text: A round is 10 ticks, and everyone acts at least once. Ticks past its end carry over.

stats:
  fencing: {default: 40, rolled: true}
  dodging: {default: 30, rolled: true}
  courage: {default: 50, rolled: true}
  armour: 0
  defense: {shown: false}
  speed: {shown: false}

properties:
  ticks: {type: number, default: 4, aims: true, text: The time that a blow with it takes.}

counters: {tick: {shown: true, text: The ticks that you have spent in this round.}}

tracks:
  body: {size: 8, full: fallen, text: "With the body's boxes full, you fall."}
  head: {size: 4, full: fallen, text: "With the head's boxes full, you fall."}
  arms: {size: 4, full: maimed, spills: body, text: Full arms cannot fence well.}
  legs: {size: 5, full: lamed, spills: body, text: Full legs cannot walk.}
  nerve: {size: courage / 10, counts: down, full: yielding, text: You yield when it is gone.}

rolls:
  skill:
    text: >
      Roll d100 under the skill. A fifth of it or less is a masterstroke, and 96 or more is always
      a blunder.
    dice: 1d100
    against: score(self, stat)
    outcomes:
      a masterstroke: total <= mark / 5
      a success: total <= min(mark, 95)
      a failure: total < 96
      a blunder: otherwise
    succeeds: [masterstroke, success]
    critical: masterstroke
    say: "{self} tries {stat}"
  blow:
    like: skill
    attack: true
    say: "{self} attacks {target} with {weapon}"
  location:
    text: A d10 says where a blow lands.
    dice: 1d10
    outcomes:
      the head: total == 10
      the body: total >= 6
      the arms: total >= 4
      the legs: otherwise
    succeeds: all
    say: The blow falls

events: {hit: "{self} is about to hit {target}"}

conditions:
  down: null
  fallen: {out: true}
  yielding: {out: true}
  maimed: {text: Your fencing is halved., modifiers: [{stat: fencing, take: half}]}
  lamed: {text: You cannot step., forbids: [step]}

formulas:
  soonest: lowest(it.tick for creature where it is standing)

procedures:
  take:
    text: Spend the ticks. Whoever has now spent the fewest acts next, unless all are past 10.
    takes: {take: number}
    do:
      - set: {self.tick: self.tick + take}
      - {next: soonest, again: true, if: soonest.tick < 10}
      - end: turn
  land-a-blow:
    text: The roll, the chance to dodge, and the wound.
    do:
      - {roll: blow, stat: fencing, as: blow}
      - {stop: , if: not blow}
      - announce: hit
      - roll: location
      - {throw: weapon.damage, for: damage}
      - {set: {amount: amount - target.armour}, if: not blow.critical}
      - {damage: amount, type: (outcome)}

always:
  new-round:
    triggers:
      - {on: fight-start by anyone, do: [{set: {self.tick: 0}}]}
      - on: round-end by anyone
        do: [{set: {self.tick: "max(0, self.tick - 10)"}}]
      - {on: round-start, do: [{next: soonest}]}
  shock:
    text: Whenever you are wounded, try courage, or lose 1 nerve. A blunder costs 2.
    triggers:
      - on: damaged against self
        when: weapon is weapon and actor is not self and self is standing
        do:
          - {roll: skill, stat: courage}
          - {damage: 2 if outcome is blunder else 1, type: nerve, to: self, if: not success}

actions:
  end:
    text: Wait for 1 tick.
    also: [wait]
    do: [{take: 1}]
  step:
    text: Move up to 10 ft, in 2 ticks.
    also: [move]
    form: [to SQUARE, to TARGET, away]
    do: [{move: walk, up to: 10 ft}, {take: 2}]
  attack:
    text: Try fencing, in the weapon's ticks. Armour lessens any blow but a masterstroke.
    form: TARGET [with WEAPON]
    default item: first weapon
    requires:
      target is not self: "{self} cannot attack itself."
      self owns weapon and weapon is weapon: "{self} has no such weapon."
      target in-range weapon and self sees target: "{target} is out of the reach of {weapon}."
    do:
      - {do: land-a-blow}
      - take: weapon.ticks
  taunt:
    text: In 3 ticks, make a foe within 20 ft try courage, or lose 1 nerve.
    form: TARGET
    requires: {target is enemy of self and target within 20 ft of self: "{target} is too far."}
    do:
      - {roll: skill, by: target, stat: courage}
      - {damage: 1, type: nerve, if: not success}
      - take: 3

reactions:
  dodge:
    text: Spend 2 ticks to try dodging. A success avoids the blow, but no masterstroke.
    on: hit against self
    when: not critical
    do:
      - set: {self.tick: self.tick + 2}
      - {roll: skill, stat: dodging}
      - {cancel: , if: success}
