extends: srd5
name: srd52
title: 5e SRD, 2024 revision
edition: "2024"
text: >
  What the System Reference Document 5.2 changes in the rules of a fight, in our own words, as a
  layer over srd5. Its classes, spell list and monsters are not bundled: those that can be had by
  name are the SRD 5.1's. The features and spells whose working it changes play as it has them,
  and it has some of those that it adds.
  This work includes material from the System Reference Document 5.2.1 ("SRD 5.2.1") by Wizards of
  the Coast LLC, available at https://www.dndbeyond.com/srd, and from the System Reference Document
  5.1 ("SRD 5.1") by Wizards of the Coast LLC, available at
  https://dnd.wizards.com/resources/systems-reference-document. Both are licensed under the Creative
  Commons Attribution 4.0 International License, available at
  https://creativecommons.org/licenses/by/4.0/legalcode.

chapters:
  - actions
  - grappling
  - conditions
  - weapons
  - mastery
  - movement
  - recovery

shelves: [spells, classes, gear]
