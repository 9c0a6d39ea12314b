extends: [d20, gear]
name: threat
title: Threat
text: >
  A move, a primary action and a reaction. Out of turn, a reaction must first pass an AGL check.
  AGL is agility, SDF steadfastness and MAG magic.

chapters:
  - creatures
  - turns
  - reacting
  - provoking
  - blows
  - reactions
  - wounds
  - library
