# What the words of a published stat block mean. The importer writes these features and properties.
# Each rule hangs on a condition, a feature or a key, so it costs nothing in a game without it.
# It restates rules of the System Reference Document 5.1 by Wizards of the Coast LLC, which is
# licensed under CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/legalcode).
extends: scores
title: d20 with published stat blocks

chapters:
  - stat-blocks
  - conditions
  - limits
  - grappling
  - swallowing
  - afflictions
  - inflicting
  - effects
  - traits
  - passives

shelves: [special-traits]
