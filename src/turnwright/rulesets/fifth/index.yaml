# What srd5 and fourslot share: the six abilities, the conditions, and the standard actions.
# It restates rules of the System Reference Document 5.1 by Wizards of the Coast LLC, which is
# licensed under CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/legalcode).
extends: [monsters, handling]
title: Fifth

chapters:
  - abilities
  - conditions
  - attacks
  - grappling
  - actions
  - objects
