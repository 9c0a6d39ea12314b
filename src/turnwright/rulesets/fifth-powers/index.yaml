# What fifth-edition stat blocks and spells bring to any game that takes them.
extends: combat-core
title: Legendary actions, recharging and concentration

chapters:
  - legendary-actions
  - lair-actions
  - recharge
  - concentration
