extends: [monsters, arms]
name: psr
title: PSR
text: >
  A move, an action, a bonus action and a reaction; Help in three forms, a Stealth mark, tossed
  items, 10-minute phases and the Danger d6.

chapters:
  - creatures
  - turns
  - attacks
  - spells
  - actions
  - conditions
  - help
  - hiding
  - improvising
  - items
  - phases
  - travel
  - danger
  - library
