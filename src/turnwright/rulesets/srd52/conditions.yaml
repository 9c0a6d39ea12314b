# Surprise, exhaustion and the other conditions.

conditions:
  surprised:
    clause: srd52.surprised
    text: It has disadvantage on initiative, and that is all. So say who is surprised before the order is rolled.
    forbids: []
    modifiers: [{roll: initiative-check, give: disadvantage}]
    triggers: [{on: [fight-start, turn-end by self], do: [{clear: surprised}]}]

  exhausted:
    clause: srd52.exhausted
    text: Each level takes 2 from every d20 roll, and 5 ft from its speed. At 6 it dies.
    modifiers:
      - {roll: [attack, check, save], add: -2 * exhaustion}
      - {stat: speed, add: -5 * exhaustion, at least: 0}

  incapacitated:
    clause: srd52.incapacitated
    text: It takes no action, bonus action or reaction, cannot concentrate, and has disadvantage on initiative.
    modifiers: [{roll: initiative-check, give: disadvantage}]

  invisible:
    clause: srd52.invisible
    text: >
      It has advantage on initiative. Its attacks have advantage, and attacks on it disadvantage,
      except with one who can see it.
    modifiers:
      - {roll: initiative-check, give: advantage}
      - {roll: attack, if: not target sees self, give: advantage}
      - {roll: attack against self, if: not actor sees self, give: disadvantage}

  stunned:
    clause: srd52.stunned
    text: It is incapacitated, though it can move. It fails Str and Dex saves, and attacks on it have advantage.
    implies: [incapacitated]
    modifiers:
      - {roll: save, if: stat is str or stat is dex, give: failure}
      - {roll: attack against self, give: advantage}

  petrified:
    clause: srd52.petrified
    text: It is stone. It is as if stunned, cannot move, resists all damage, and cannot be poisoned.
    blind: false
    gives:
      resistances: [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant, slashing, thunder]
      condition-immunities: [poisoned]

  heroic-inspiration:
    clause: srd52.inspiration
    text: It can spend this to roll a d20 again, and must keep the new roll. The narrator gives it.
    house: It is offered for an attack, a check or a save that has failed.

reactions:
  heroic-inspiration:
    clause: srd52.inspiration
    on: [attack-rolled by self, checked by self, saved by self]
    while: heroic-inspiration
    when: could-reroll
    do: [{clear: heroic-inspiration}, roll again]

clauses:
  srd52.concentration:
    text: The save to keep concentrating is against 30 at most.

formulas:
  concentration-mark: min(30, max(10, self.shock / 2))
