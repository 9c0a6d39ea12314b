extends: [handling, gear]
name: systemrpg
title: SystemRPG
text: >
  Everyone acts at once, in rounds of one second. Each declares a chain of up to Initiative / 5
  actions, and a chain ends at its first failed Flux check.

chapters:
  - rounds
  - creatures
  - attacks
  - actions
  - waiting
  - reactions
  - conditions
  - library
