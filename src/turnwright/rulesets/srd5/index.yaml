extends: fifth
name: srd5
title: 5e SRD
edition: "2014"
text: >
  The combat chapter of the fifth edition's System Reference Document, in our own words, so that
  published monsters play as written.
  This work includes material taken from the System Reference Document 5.1 ("SRD 5.1") by Wizards
  of the Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document.
  The SRD 5.1 is licensed under the Creative Commons Attribution 4.0 International License
  available at https://creativecommons.org/licenses/by/4.0/legalcode.
  Its tables of difficulty are from the System Reference Document 5.2.1 ("SRD 5.2.1") by Wizards of
  the Coast LLC, available at https://www.dndbeyond.com/srd under the same licence.

chapters:
  - turns
  - characters
  - rolls
  - attacks
  - spellcasting
  - actions
  - damage
  - grappling
  - movement
  - footing
  - mounts
  - underwater
  - conditions
  - resting
  - monsters
  - equipment
  - magic-items
  - difficulty
  - titles

shelves: [classes, races, spells, gear, bestiary]
