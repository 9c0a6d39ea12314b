# The round, and what a turn gives.

rounds: {order: initiative}

budgets:
  action:
    clause: psr.action
    text: Each turn has one action, of those in these rules or granted by a class, feature or stat block.
  bonus: {clause: psr.bonus, text: Each turn has one bonus action.}
  reaction: {clause: psr.reaction, text: The reaction returns at the start of the creature's turn.}

actions:
  ability: {clause: psr.action}

rolls:
  initiative-save: {like: save, add: initiative, say: "{self} rolls initiative"}

procedures:
  initiative:
    clause: psr.round
    text: A turn has a move, an action and a bonus action. Reflex sets the order.
    house: A round is 6 seconds.
    do:
      - {roll: initiative-save, stat: reflex}
