extends: d20
name: action-points
title: Action points
text: Everything costs points, and what you do not spend carries over.

rounds: {order: initiative}

stats:
  agility: {default: 0, rolled: true}

budgets:
  ap:
    text: You gain 4 points at the start of your turn. What is unspent carries over, up to 6.
    size: 6
    regain: 4
    also: [points]
  # Points replace these two, which inherited rules still name.
  action: {size: 0, shown: false}
  move: {size: 0, shown: false}

procedures:
  initiative:
    text: An agility check sets the order.
    do:
      - {roll: check, stat: agility}

actions:
  attack:
    text: Attack one creature or object, for 3 points.
    cost: 3 ap
  move:
    clause: action-points.move
    text: Move up to 15 ft, for 1 point.
    cost: 1 ap
    do:
      - {move: walk, up to: 15 ft, times: self.pace}
  ability: {cost: 3 ap}
  ready: {cost: 2 ap}
  aim:
    text: For 1 point, gain advantage on your next attack in this turn.
    cost: 1 ap
    requires:
      self is not aiming: "{self} is already aiming."
    do:
      - {apply: aiming, until: end of own turn}

conditions:
  aiming:
    clause: action-points.aim
    modifiers:
      - {roll: attack, give: advantage, once: true}

reactions:
  parry:
    text: For 2 saved points, turn aside a melee hit that beat your defense by less than 4.
    on: hit against self
    when: weapon is melee and not critical and total < self.defense + 4
    cost: 2 ap
    do: [{say: "{self} parries."}, cancel]
