# Spells that last only while their caster concentrates.

properties:
  concentration:
    type: flag
    text: What it inflicts lasts only while its user concentrates.
    steps:
      starting: [{do: concentrate}]

conditions:
  concentrating: {text: Keeping a spell going., ends when: self is not standing}

formulas:
  kept-up-by(thing): "'concentrating' if thing is concentration else ''"

procedures:
  concentrate:
    text: Self concentrates on the item, and no longer on anything else.
    do:
      - clear: concentrating
      - {apply: concentrating, cause: item, until: item}
