extends: d20
name: popcorn
title: Popcorn initiative
text: Whoever has acted picks who goes next, friend or foe.

rounds:
  order: initiative
  clause: popcorn.round
  text: Everyone has one turn a round. Whoever ends a turn picks who has the next.
  house: If nobody is picked, it is the first in the rolled order who has not had a turn.

stats:
  wits: {default: 0, rolled: true}

procedures:
  initiative:
    text: A wits check sets the order, for when nobody is picked.
    do:
      - {roll: check, stat: wits}

formulas:
  last-to-act: no creature where it is standing and it is waiting

actions:
  end:
    clause: popcorn.pick
    also: [hand-over]
    text: >
      End your turn, and pick someone who has not had one this round. The last to act picks who
      opens the next round, and may pick itself.
    form: "[to TARGET]"
    requires:
      not target or (target is standing and target is not object):
        {say: "{target} cannot take a turn.", firm: true}
      not target or target is waiting or last-to-act: "{target} has had a turn this round."
    do:
      - if: target
        then: [{say: "{self} picks {target} to go next."}, {next: target}]
      - end: turn
