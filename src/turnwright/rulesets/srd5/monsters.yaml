# What stat blocks add.

budgets:
  legendary: {clause: srd5.legendary}

actions:
  ability:
    clause: srd5.uses
    text: Use an action from the stat block. One with uses a day is refused once they are spent.

reactions:
  legendary:
    clause: srd5.legendary
    text: >
      At the end of another creature's turn, take one legendary action. Some cost more than one, and
      all come back when the creature's own turn starts.

  ability: {clause: srd5.reaction}

always:
  recharge:
    clause: srd5.recharge
    text: A spent ability with a recharge comes back on a high enough d6, at the start of the creature's turn.

procedures:
  run-sequence:
    clause: srd5.multiattack
    text: Multiattack makes all the attacks that it lists, for one action.
    house: >
      They go at the first creature named that they can reach, and once none is left standing, at
      the nearest enemy in reach. The attacker does not move between them.
