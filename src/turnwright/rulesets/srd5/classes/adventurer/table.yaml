# What all classes share.

classes:
  adventurer:
    template: true
    top level: 20
    array: [15, 14, 13, 12, 10, 8]
    improvements: {4: 2, 8: 2, 12: 2, 16: 2, 19: 2}
    top score: 20
    gives:
      features: [adventurer, death-saves]
      tags: [classed, humanoid]
      stats:
        pb: 2 + (character-level - 1) / 4
        hit-dice: character-level
        # Each level gives the die's fixed value, and at least 1. The first class adds the rest of one die.
        max-hp: >
          hit-dice-d6 * max(1, 4 + mod(con)) + hit-dice-d8 * max(1, 5 + mod(con))
          + hit-dice-d10 * (6 + mod(con)) + hit-dice-d12 * (7 + mod(con))
    kit:
      weapons: [{attacks: [dagger]}]
      armour:
        - if: self is suit-of-armour or not self proficient "light-armor"
        - {if: self proficient "heavy-armor" and str >= 15 and character-level >= 8, items: [plate-armor]}
        - {if: self proficient "heavy-armor" and str >= 13 and dex < 16, items: [chain-mail]}
        - {if: self proficient "medium-armor" and dex < 15 and character-level >= 8, items: [half-plate-armor]}
        - {if: self proficient "medium-armor" and dex < 15, items: [scale-mail]}
        - {if: character-level >= 3, items: [studded-leather-armor]}
        - items: [leather-armor]
      shield:
        - if: self is suit-of-armour or any belonging where it is shield and it.protects > 0
        - if: any weapon where it.hands == 2 or it is ammunition or it is off-hand or it is lance
        - {if: self proficient "shields" and (count weapon where it is light) < 2, items: [shield]}

features:
  adventurer:
    shown: false
    clause: srd5.armour
    modifiers:
      - {stat: unfit-armour, if: in-unfit-armour, at least: 1}
      - {roll: attack, if: weapon is not spell and in-unfit-armour, give: disadvantage, say: unfamiliar armour}
      - {roll: [check, save], if: (stat is str or stat is dex) and in-unfit-armour, give: disadvantage, say: unfamiliar armour}
      - {stat: speed, if: str < suit-worn.needs-strength and not self proficient "any-weight", add: -10}

  spell-slots:
    shown: false
    text: >
      Its slots go by its levels in classes that cast. A paladin's and a ranger's count half: rounded
      up if it casts by one class, and down if by several.
    gives:
      resources:
        slot-1: {by: slot-row, 1: 2, 2: 3, 3: 4}
        slot-2: {by: slot-row, 3: 2, 4: 3}
        slot-3: {by: slot-row, 5: 2, 6: 3}
        slot-4: {by: slot-row, 7: 1, 8: 2, 9: 3}
        slot-5: {by: slot-row, 9: 1, 10: 2, 18: 3}
        slot-6: {by: slot-row, 11: 1, 19: 2}
        slot-7: {by: slot-row, 13: 1, 20: 2}
        slot-8: {by: slot-row, 15: 1}
        slot-9: {by: slot-row, 17: 1}

stats:
  casting-classes: {default: 0, shown: false, text: How many of its classes add to its slots.}
  casting-halves: {default: 0, shown: false, text: "Their levels, counted in halves."}
  slot-row: {is: (casting-halves + (casting-classes == 1)) / 2, shown: false, text: Its row in the table of slots.}

formulas:
  on-own-list: >
    (item is bard and bard-level) or (item is cleric and cleric-level) or (item is druid and druid-level)
    or (item is paladin and paladin-level > 1) or (item is ranger and ranger-level > 1)
    or (item is sorcerer and sorcerer-level) or (item is warlock and warlock-level) or (item is wizard and wizard-level)
  in-unfit-armour: >
    (self is shield-bearing and not self proficient "shields") or (self is armored and not
    (self proficient "heavy-armor" if suit-worn is heavy-armor
    else self proficient "medium-armor" if suit-worn is medium-armor else self proficient "light-armor"))
