extends: common-ground
name: three-actions
title: Three actions
text: Three actions and a reaction each turn, and four degrees of success on every check.
rounds: {order: initiative}
bonus types: [circumstance, status, item]

stats:
  perception: {default: 0, rolled: true}
  athletics: {default: 0, rolled: true}
  intimidation: {default: 0, rolled: true}
  reflex: 0
  will: 0

tags: {agile: A weapon whose later attacks suffer less.}
properties:
  bonus: {type: number, aims: true, text: What a weapon adds to its strikes.}
  hardness: {type: number, text: The damage that a shield stops when it blocks.}

budgets:
  action: {size: 3, text: You have three actions on your turn.}
  reaction: {text: "You have one reaction, which comes back when your turn starts."}
counters: {attacks-made: The attacks that you have made on this turn.}

rolls:
  check:
    text: >
      Roll d20 and add your modifier. Reach the mark to succeed. Beat it by 10, or miss it by 10,
      and the result is critical. A natural 20 is one degree better, and a natural 1 one worse.
    add: score(self, stat)
    say: "{self}'s {stat} check"
    outcomes:
      a critical success: total >= mark + 10
      a success: total >= mark
      a failure: total > mark - 10
      a critical failure: otherwise
    succeeds: [critical success, success]
    critical: critical success
    shift: (natural == 20) - (natural == 1)
  strike:
    like: check
    clause: three-actions.attack-roll
    text: A strike is a check with the weapon's bonus, against the target's defense.
    add: weapon.bonus
    against: target.defense
    attack: true
    say: "{self} strikes {target} with {weapon}"

always:
  multiple-attacks:
    text: Your second attack of a turn is at -5, and later ones at -10. If agile, -4 and -8.
    modifiers:
      - roll: check
        if: self.attacks-made > 0 and (action is strike or action is trip)
        add: (-4 if weapon is agile else -5) * min(self.attacks-made, 2)
    triggers: [{on: turn-end, do: [{set: {self.attacks-made: 0}}]}]

conditions:
  frightened:
    text: Its value is a status penalty to your checks and defense. It drops by 1 as your turn ends.
    value: highest
    modifiers:
      - {roll: check, add: -self.frightened, as: status}
      - {stat: defense, add: -self.frightened, as: status}
    triggers: [{on: turn-end by self, once: turn, do: [{reduce: frightened}]}]
  prone:
    text: You have a -2 circumstance penalty to strikes and defense, and must stand before you move.
    forbids: [stride]
    modifiers:
      - {roll: strike, add: -2, as: circumstance}
      - {stat: defense, add: -2, as: circumstance}
  shielded:
    text: A raised shield is a +2 circumstance bonus to defense, until your next turn.
    modifiers: [{stat: defense, add: 2, as: circumstance}]
  guarded:
    text: A guard is a +1 circumstance bonus to defense, so it adds nothing to a raised shield.
    modifiers: [{stat: defense, add: 1, as: circumstance}]
  unshakable: {text: Whoever has tried to frighten you cannot again in this fight., shown: false}

formulas: {own-shield: first belonging where it is shield}
events: {hurting: "{target} is about to take {amount} damage"}
before damage: warn
procedures:
  initiative: {text: A perception check sets the order., do: [{roll: check, stat: perception}]}
  warn: {text: Damage can be blocked before it lands., do: [{announce: hurting}]}

actions:
  stride:
    text: Move up to your speed.
    form: ["to SQUARE [via SQUARES]", to TARGET, away]
    cost: action
    do: [{move: walk, up to: self.speed}]
  strike:
    text: A success deals the weapon's damage, and a critical success twice as much.
    form: TARGET [with WEAPON]
    cost: action
    default item: first weapon
    requires:
      target is not self: "{self} cannot strike itself."
      self owns weapon and weapon is weapon: "{self} has no such weapon."
      target in-range weapon and self sees target: "{target} is out of the reach of {weapon}."
    do:
      - roll: strike
      - set: {self.attacks-made: self.attacks-made + 1}
      - {stop: , if: not success}
      - {throw: weapon.damage, for: damage}
      - {set: {amount: amount * 2}, if: critical}
      - damage: amount
  trip:
    text: An attack of athletics against 10 + reflex. It floors them, or on a critical failure you.
    form: TARGET
    cost: action
    requires: {target is enemy of self and target within self.reach of self: "{target} is too far."}
    do:
      - {roll: check, stat: athletics, mark: 10 + target.reflex}
      - set: {self.attacks-made: self.attacks-made + 1}
      - {apply: prone, to: target, if: success}
      - {apply: prone, if: outcome is critical-failure}
  stand:
    cost: action
    requires: {self is prone: "{self} is not prone."}
    do: [{clear: prone}]
  demoralize:
    text: Intimidation against 10 + will makes a foe frightened 1, or 2 on a critical success.
    form: TARGET
    cost: action
    requires:
      target is enemy of self and target within 30 ft of self: "{target} is no foe within 30 ft."
      target is not unshakable by self: "{target} has heard it all from {self} already."
    do:
      - {roll: check, stat: intimidation, mark: 10 + target.will}
      - {apply: frightened, to: target, level: 2 if critical else 1, if: success}
      - {apply: unshakable, to: target, until: end of fight}
  raise-shield:
    cost: action
    requires: {own-shield: "{self} has no shield.", self is not shielded: It is raised already.}
    do: [{apply: shielded, until: start of own turn}]
  guard: {cost: action, do: [{apply: guarded, until: start of own turn}]}

reactions:
  shield-block:
    text: With your shield raised, take its hardness off the damage of a strike.
    on: hurting against self
    when: weapon is weapon and amount > 0
    while: shielded
    cost: reaction
    do:
      - say: "{self} blocks with {own-shield}."
      - set: {trigger.amount: trigger.amount - own-shield.hardness}
