extends: d20
name: sides
title: Side against side
text: Whole sides take turns, so friends can interleave their moves and gang up on one foe.

rounds:
  schedule: sides
  order: initiative
  clause: sides.round
  text: >
    A whole side takes its turn at once. Its members act in any order, and may interleave their
    moves and actions. When the last has ended, the next side goes.
  house: The side of whoever rolls the highest d6 goes first.

rolls:
  initiative: {dice: 1d6, say: "{self} rolls for initiative", clause: sides.round}

procedures:
  initiative:
    text: Each creature rolls a d6 for its side.
    do:
      - roll: initiative

conditions:
  pressed:
    text: One who is hit is pressed until the round ends. The hitter's allies attack it at +2.
    modifiers:
      - {roll: attack against self, if: actor is ally of source, add: 2}

always:
  ganging-up:
    clause: sides.pressed
    triggers:
      - on: hit
        do: [{apply: pressed, to: target, until: end of round}]
