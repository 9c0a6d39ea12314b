# The order of combat: what a turn gives.

clauses:
  srd5.interaction: &interaction
    text: >
      A turn has one free handling of an object, such as drawing a weapon or opening a door. A
      second takes the action, and so does a shield.
  srd5.reaction: &reaction
    text: After a reaction, a creature has no other until its next turn starts.

rounds:
  clause: srd5.round
  text: A round is 6 seconds. A Dexterity check by each creature sets the order of turns.
  surprise: surprised

budgets:
  action:
    clause: srd5.action
    text: A turn has one action, of those in these rules or in the creature's stat block.
  bonus:
    clause: srd5.bonus
    text: A turn has one bonus action, for a feature or spell that says it takes one.
  hurry:
    clause: srd5.action
    size: 0
    shown: false
  interaction:
    <<: *interaction
    clause: srd5.interaction
  reaction:
    <<: *reaction
    clause: srd5.reaction

actions:
  draw: &unless-a-shield
    clause: srd5.interaction
    cost: [{pay: interaction, if: item.protects == 0}, {pay: action}]
    requires:
      item is not suit-of-armour: {say: "{item} is put on with don, and taken off with doff.", clause: srd5.armour, firm: true}
  sheathe: *unless-a-shield
  swap: *unless-a-shield
  pick-up: &handling {clause: srd5.interaction, cost: [{pay: interaction}, {pay: action}]}
  hand:
    <<: *handling
    requires: &not-worn
      item is not worn or item is not suit-of-armour: {say: "{self} must first doff {item}.", clause: srd5.armour}
  interact: *handling
  drop: {clause: srd5.interaction, requires: *not-worn}

conditions:
  surprised:
    text: It cannot move, act or react until its first turn has ended. The narrator says who is surprised.
    forbids: [action, bonus, interaction, reaction, legendary, lair, attacks, moving]
    triggers: [{on: turn-end by self, do: [{clear: surprised}]}]
