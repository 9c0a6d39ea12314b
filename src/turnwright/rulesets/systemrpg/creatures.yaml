# Stats, and the Flux check.

clauses:
  systemrpg.flux:
    text: >
      A Flux check is 3d6. Each 5 or 6 counts +1 and each 1 or 2 counts -1; the sum is the successes.
      A check bonus (the stat check-bonus) adds to the sum, and a roll bonus (roll-bonus) adds dice.
      With no bonus, at least one success comes 10 times in 27.

stats:
  initiative: {default: 5, rolled: true}
  endurance: {default: 0, rolled: true}
  cas:
    clause: systemrpg.cas
    text: Combat Action Speed is Initiative / 5, rounded down. It is the most actions in a round.
    house: A creature with none is not asked. The option minimum-cas raises it.
    is: max(initiative / 5, minimum-cas)
  chain: {is: cas, shown: false}
  check-bonus: {default: 0, shown: false}
  roll-bonus: {default: 0, shown: false}

innate:
  unarmed: {damage: 1, tags: [natural]}

rolls:
  check:
    clause: systemrpg.flux
    dice: 3d6
    counts: [-1, -1, 0, 0, 1, 1]
    add: check-bonus
    against: mark if mark > -1000 else 1
    say: "{self} makes a Flux check{' to ' if action is not check else ''}{action if action is not check else ''}"

always:
  roll-bonus:
    clause: systemrpg.flux
    modifiers: [{roll: check, if: roll-bonus != 0, dice: roll-bonus}]

narrator:
  check:
    clause: systemrpg.flux
    text: Call for a Flux check, at no cost.
    form: CREATURE [STAT] [mark MARK]
    do:
      - roll: check

procedures:
  make-listed-save:
    text: Self makes a Flux check against the item's mark, or else 1.
    do:
      - do: note-conditions
      - {roll: check, mark: item.mark if item has mark else 1}

  make-called-save:
    text: Self makes a Flux check against the mark.
    do:
      - do: note-conditions
      - roll: check
