# What several magic items have in common.

formulas:
  working-item(name): first belonging where it is working and (it.name == name or it.base == name)
  charges-in(thing): thing.uses - thing.used
  # Who can attune. A creature with no class is taken at its word.
  suits-any-item: self is not classed or knows(self, "use-magic-device")
  spellcaster: suits-any-item or highest-spell-level > 0 or any belonging where it is spell
  arcanist: suits-any-item or sorcerer-level + warlock-level + wizard-level > 0
  full-caster: arcanist or bard-level + cleric-level + druid-level > 0
  highest-spell-level: >
    max((max(max(bard-level, cleric-level), max(max(druid-level, sorcerer-level), max(warlock-level, wizard-level))) + 1) / 2,
    (max(paladin-level, ranger-level) + 3) / 4 if max(paladin-level, ranger-level) > 1 else 0)
  struck-with-this: weapon == cause
  aimed-at-self-alone: item is spell and not item.shape and actor is not self and (count target) == 1

conditions:
  hardier:
    text: Its hit points follow its raised Constitution.
    shown: false
    modifiers: [{stat: max-hp, add: "(mod(con) - mod(unmodified(self, con))) * character-level"}]
  waiting-on-item: {text: The item has still to regain its power., shown: false}

procedures:
  rest-the-item:
    step: rest for
    text: Self cannot use the item again for this long.
    takes:
      rest for: {type: number, text: Such as 7 days.}
    do:
      - {apply: waiting-on-item, cause: item, for: rest-for}

  spend-a-charge:
    text: The item has one charge fewer.
    do:
      - set: {item.used: item.used + 1}

  put-to-flight:
    text: The target is frightened for a minute, can only Dash, and saves again as each of its turns ends.
    do:
      - {inflict: [panicked, too-scared-to-react], for: 1 min, repeat save: wis, if: "not immune(target, frightened)"}
