# What the words of a published stat block mean. The importer writes these features and properties.
extends: scores
title: d20 with published stat blocks

stats:
  spell-attack: {default: 0, shown: false, text: The attack bonus of the library's spells.}

properties:
  level: {type: number, text: A spell's level; 0 is a cantrip.}

events:
  harming: {say: "{target} is about to take {amount} damage"}

before damage: soften

procedures:
  soften:
    - announce: harming

conditions:
  dead: {text: Only the narrator can bring it back., ends when: self.hp > 0}
  stable: {text: It makes no death saves., ends when: self.hp > 0}
