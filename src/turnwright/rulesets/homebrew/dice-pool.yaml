extends: downtime
name: dice-pool
title: Dice pool
text: Pools of d6 against each other, wound boxes, zones, and whoever acts picks who is next.

hit points: false
rounds: {order: initiative}

stats:
  might: {default: 2, rolled: true}
  agility: {default: 2, rolled: true}
  wits: {default: 2, rolled: true}
  armour: {default: 0, text: It comes off every blow but for the last wound.}
  speed: {default: 30, shown: false}
  defense: {default: 0, shown: false}
  reach: {default: 5, shown: false}

properties:
  dice: {type: number, aims: true, text: The dice that a weapon adds to its attacks.}
  wounds: {type: number, default: 1, text: The wounds that it deals at the least.}

tracks:
  wounds:
    text: You have 4 wound boxes, and one for each point of might. With all marked, you are out.
    size: 4 + might
    full: taken-out
  stress:
    text: You have a stress box for each point of wits. Stress with no box to go in is a wound.
    size: wits
    spills: wounds

budgets:
  action: {text: You have one action on your turn.}
  move: {clause: dice-pool.move}

rolls:
  test:
    text: >
      Roll a d6 for each point of the stat. Each 5 or 6 is a hit, and you need as many hits as the
      mark. A pushed roll adds a d8, which hits on 5 or more. If half the dice are 1s, you glitch.
    dice:
      skill: (score(self, stat) + weapon.dice) d6
      push: (1 if self is pushing else 0) d8
    counts: {hits: 5 or more, ones: 1, thrown: any}
    natural: hits
    outcomes:
      a success: total >= mark and not glitch
      a success with a glitch: total >= mark
      a failure: not glitch
      a failure with a glitch: otherwise
    succeeds: [success, success with a glitch]
    say: "{self} tests {stat}"
    after: tested
  attack:
    like: test
    clause: dice-pool.attack-test
    text: An attack is a test of might, or of agility at range, with the weapon's dice.
    attack: true
    say: "{self} attacks {target} with {weapon}"

events: {tested: "{self} has rolled {hits} hits"}
formulas:
  glitch: thrown > 0 and ones * 2 >= thrown
  last-to-act: no creature where it is standing and it is waiting

always:
  glitches:
    text: A glitch costs you 1 stress, whether or not you succeed.
    triggers:
      - on: tested
        when: glitch and fighting
        do: [{say: "{self} glitches."}, {damage: 1, type: stress, to: self}]
  rests:
    text: Any rest clears your stress, and a long one your wounds.
    triggers:
      - {on: short-rest, when: self.stress, do: [{heal: self.stress, track: stress, to: self}]}
  pain:
    text: For every 3 wounds you have, you roll one die fewer.
    modifiers:
      - {roll: test, if: self.wounds >= 3, dice: -(self.wounds / 3)}

conditions:
  down: null
  taken-out: {text: You take no turns. A fight ends when one side alone is left., out: true}
  pushing: {text: You add a d8 to your tests until your turn ends.}
  covered:
    text: You defend with 2 more dice until your next turn.
    modifiers: [{roll: test, if: self is not acting, dice: 2}]

procedures:
  initiative: {text: A test of wits says who opens the fight., do: [{roll: test, stat: wits}]}

actions:
  move:
    text: Cross into a neighbouring zone.
    form: [to SQUARE, to TARGET, away]
    cost: move
    do: [{move: walk, up to: 1 zone}]
  attack:
    text: Beat the hits of its agility test to deal the weapon's wounds, and 1 for each spare hit.
    form: TARGET [with WEAPON]
    cost: action
    default item: first weapon
    requires:
      target is not self: "{self} cannot attack itself."
      self owns weapon and weapon is weapon: "{self} has no such weapon."
      target in-range weapon and self sees target: "{target} is out of the reach of {weapon}."
    do:
      - {roll: test, by: target, stat: agility, item: nothing, as: dodge}
      - {roll: attack, stat: might if weapon is melee else agility, mark: dodge.hits + 1}
      - if: success
        then: [{damage: "max(1, weapon.wounds + hits - dodge.hits - 1 - target.armour)"}]
  push:
    text: Take 1 stress to push your tests for the rest of your turn.
    requires: {self is not pushing: "{self} is pushing already."}
    do: [{damage: 1, type: stress, to: self}, {apply: pushing, until: end of own turn}]
  take-cover:
    text: You are covered until your next turn.
    cost: action
    do: [{apply: covered, until: start of own turn}]
  patch-up:
    text: Once a fight, test wits. Each hit clears a wound from one in your zone.
    form: TARGET
    cost: action
    once: fight
    requires:
      target within 0 zones of self: "{target} is in another zone."
      target.wounds > 0: "{target} has no wounds."
    do: [{roll: test, stat: wits}, {heal: hits, track: wounds}]
  end:
    also: [hand-over]
    clause: dice-pool.pick
    text: End your turn, and pick who is next. The last to act picks who opens the next round.
    form: "[to TARGET]"
    requires:
      not target or (target is standing and target is not object):
        {say: "{target} cannot take a turn.", firm: true}
      not target or target is waiting or last-to-act: "{target} has had a turn this round."
    do:
      - {if: target, then: [{say: "{self} picks {target} to go next."}, {next: target}]}
      - end: turn

narrator:
  test:
    clause: dice-pool.call
    text: Call for a test.
    form: CREATURE STAT [mark MARK]
    do: [{roll: test}]
