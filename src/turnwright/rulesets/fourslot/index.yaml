extends: [fifth, arms]
name: fourslot
title: Four Slots
text: >
  An action, a minor action, an interaction and a reaction; reactions to give, identify and speak;
  and long activities. What it leaves unsaid is as in the 5e SRD, so an imported stat block keeps
  its scores and saves, its bonus actions are minor actions, and a Reflex save is a Dex save.

chapters:
  - turns
  - actions
  - minor-actions
  - reactions
  - activities
  - library
